"""`instant` against its baselines, and against itself with 1,500 tools.

Run it on an idle machine: python -m tests.benchmarks.speed
"""

import sys

from tests.support import SHARED_DATA
from voiceprobe.demo.cli.systems import print_speed
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.suite.speed import measure_speed
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.pipeline import build_system

MAX_RATIOS = {"defaults": 0.2, "greedy": 0.4}
MAX_RATIO_WITH_MORE_TOOLS = 1.2
MAX_ADDED_WER = 0.01


def misses(dataset, system, tool_count=None):
    speed = measure_speed(dataset, system, Condition(), tool_count=tool_count)
    print_speed(speed)
    rows = speed["rows"]
    for name, most in MAX_RATIOS.items():
        if rows[name]["ratio"] > most:
            yield f"{dataset.source}: over {most} of the time of {name}"
        if rows["system"]["wer"] > rows[name]["wer"] + MAX_ADDED_WER:
            yield f"{dataset.source}: over a point of WER above {name}"
    if tool_count and rows["more_tools"]["ratio"] > MAX_RATIO_WITH_MORE_TOOLS:
        yield f"{tool_count} tools take over {MAX_RATIO_WITH_MORE_TOOLS} times as long"


def main():
    system = build_system(*find_specs(device="cpu"))
    short = open_dataset("bundled", where={"tier": ["direct", "parametric"]})
    missed = [*misses(short, system, tool_count=1500)]
    if SHARED_DATA.is_dir():
        missed += misses(open_dataset(SHARED_DATA / "home-spoken"), system)
    print("\n".join(missed) or "Every target is met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
