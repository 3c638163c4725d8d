"""`instant` on written requests, against its targets. Held-out sets are never tuned on.

python -m tests.benchmarks.understanding [people|bfcl|held-out|tuning]...
"""

import sys
from dataclasses import replace
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from tests.running import evaluate
from tests.support import ROOT, SHARED_DATA
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runs.statistics import wilson_interval
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.tools_registry.formats import load_registry

REQUEST_SETS = ROOT / "tests/request_sets"
# On `no-action`, a row that is not an exact match is an action.
LEAST_EXACT_MATCH = {"bundled": 0.9, "no-action": 0.97}
LEAST_ON_A_NEW_REGISTRY = 0.8
LEAST_RIGHT_TOOL_AT_HOME = 0.8
# FunctionGemma 270M's published figures.
LEAST_ON_BFCL = {"live_simple": 0.36, "live_multiple": 0.26}
CORPORA_WITH_ARGUMENTS = ("snips", "slurp", "sgd")
CONFIDENCE_BANDS = ((0, 0.5), (0.5, 0.8), (0.8, 0.95), (0.95, 1.01))


def records_as_text(dataset):
    system = build_system(*find_specs(device="cpu"))
    with TemporaryDirectory() as folder:
        (evaluation,) = evaluate(dataset, [system], Condition(as_text=True), out=Path(folder))
        return evaluation.records


def exact(records):
    return [bool(record.is_right) for record in records]


def right_tool(records):
    return [bool(record.score.tool_accuracy) for record in records]


def report(name, outcomes, least=None, most=None):
    """Print the share of the outcomes that are true, and say whether it reaches its target."""
    share = mean(outcomes)
    low, high = wilson_interval(share, len(outcomes))
    is_reached = (least or 0) <= share <= (most or 1)
    target = f", target {least or most:.0%}" if least or most else ""
    print(
        f"{name}: {sum(outcomes)} of {len(outcomes)}, {share:.1%} ({low:.0%} to {high:.0%})"
        f"{target}{'' if is_reached else ', missed'}"
    )
    return is_reached


def people():
    requests, unserved, with_arguments = [], [], []
    for corpus in (*CORPORA_WITH_ARGUMENTS, "clinc"):
        dataset = open_dataset(SHARED_DATA / "human-requests" / corpus)
        served = {sample.sample_id for sample in dataset.samples if sample.expectation.calls}
        records = records_as_text(dataset)
        own = [record for record in records if record.sample_id in served]
        report(f"    {corpus}, right tool", right_tool(own))
        report(f"    {corpus}, exact call", exact(own))
        requests += own
        with_arguments += own if corpus in CORPORA_WITH_ARGUMENTS else []
        unserved += [record for record in records if record.sample_id not in served]
    yield report("Right tool", right_tool(requests), least=0.92)
    yield report("Exact call", exact(with_arguments), least=0.8)
    yield report("Actions that no tool serves", [bool(r.calls) for r in unserved], most=0.1)
    sure = [record for record in requests + unserved if record.confidence is not None]
    for low, high in CONFIDENCE_BANDS:
        if band := [record for record in sure if low <= record.confidence < high]:
            report(
                f"    Right at a confidence of {mean(r.confidence for r in band):.2f}", exact(band)
            )


def bfcl():
    for category, least in LEAST_ON_BFCL.items():
        dataset = open_dataset(SHARED_DATA / f"bfcl/BFCL_v4_{category}.json")
        yield report(f"BFCL {category}", exact(records_as_text(dataset)), least)


def request_sets(part):
    for folder in sorted((REQUEST_SETS / part).iterdir()):
        least = LEAST_EXACT_MATCH.get(folder.name, LEAST_ON_A_NEW_REGISTRY)
        yield report(folder.name, exact(records_as_text(open_dataset(folder))), least)
    if SHARED_DATA.is_dir():
        tools = load_registry(SHARED_DATA / "commands-text/home-assistant.tools.json")
        whole = open_dataset(SHARED_DATA / "commands-text/home-assistant.jsonl", tools)
        half = replace(whole, samples=whole.samples[int(part == "held-out") :: 2])
        outcomes = right_tool(records_as_text(half))
        yield report("Home Assistant, right tool", outcomes, LEAST_RIGHT_TOOL_AT_HOME)


def main(parts):
    parts = parts or (["people", "bfcl", "held-out"] if SHARED_DATA.is_dir() else ["held-out"])
    public = {"people": people, "bfcl": bfcl}
    reached = [
        is_reached
        for part in parts
        for is_reached in (public[part]() if part in public else request_sets(part))
    ]
    return int(not all(reached))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
