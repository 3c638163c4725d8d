"""`instant` on written requests, against its targets. Held-out sets are never tuned on.

python -m tests.benchmarks.understanding [tuning|held-out]
"""

import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.running import evaluate
from tests.support import ROOT, SHARED_DATA
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.formats import load_registry

REQUEST_SETS = ROOT / "tests/request_sets"
# On `no-action`, a row that is not an exact match is an action.
LEAST_EXACT_MATCH = {"bundled": 0.9, "no-action": 0.97}
LEAST_ON_A_NEW_REGISTRY = 0.8
LEAST_RIGHT_TOOL_AT_HOME = 0.8


def summary_as_text(dataset):
    system = build_system(*find_specs(device="cpu"))
    with TemporaryDirectory() as folder:
        (evaluation,) = evaluate(dataset, [system], Condition(as_text=True), out=Path(folder))
    return evaluation.summary


def is_reached(name, dataset, metric, least):
    summary = summary_as_text(dataset)
    low, high = summary["intervals"][metric]
    print(
        f"{name}: {metric} {summary[metric]:.1%} ({low:.0%} to {high:.0%}) of "
        f"{summary['samples']}, target {least:.0%}; right tool {summary['tool_accuracy']:.1%}"
    )
    for tier, figures in summary["by_tier"].items():
        print(f"    {tier}: {round(figures[metric] * figures['samples'])} of {figures['samples']}")
    return summary[metric] >= least


def home_commands(part):
    folder = SHARED_DATA / "commands-text"
    tools = load_registry(folder / "home-assistant.tools.json")
    whole = open_dataset(folder / "home-assistant.jsonl", tools)
    return replace(whole, samples=whole.samples[int(part == "held-out") :: 2])


def main(part="held-out"):
    reached = [
        is_reached(
            folder.name,
            open_dataset(folder),
            "exact_match",
            LEAST_EXACT_MATCH.get(folder.name, LEAST_ON_A_NEW_REGISTRY),
        )
        for folder in sorted((REQUEST_SETS / part).iterdir())
    ]
    if SHARED_DATA.is_dir():
        home = home_commands(part)
        reached += [is_reached("Home Assistant", home, "tool_accuracy", LEAST_RIGHT_TOOL_AT_HOME)]
    return int(not all(reached))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
