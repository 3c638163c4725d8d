"""`instant` against its baselines, and against itself with 1,500 tools or a core taken.

Run it on an idle machine: python -m tests.benchmarks.speed
"""

import subprocess
import sys

from tests.support import SHARED_DATA
from voiceprobe.demo.cli.systems import print_speed
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.suite.speed import measure_speed
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.pipeline import build_system

MAX_RATIOS = {"defaults": 0.12, "greedy": 0.25}
MAX_RATIO_WITH_MORE_TOOLS = 1.2
MAX_RATIO_WITH_A_CORE_TAKEN = 2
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


def misses_with_a_core_taken(dataset, system):
    def take_ms():
        return measure_speed(dataset, system, Condition(), baselines=())["rows"]["system"]["p50_ms"]

    quiet_ms = take_ms()
    # It ends by itself if this process is killed.
    spinning = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: sum(range(10**6))"
    with subprocess.Popen([sys.executable, "-c", spinning]) as other:
        try:
            busy_ms = take_ms()
        finally:
            other.kill()
    ratio = busy_ms / quiet_ms
    print(f"With a core taken: {busy_ms:.0f} ms, {ratio:.2f} times the quiet {quiet_ms:.0f} ms")
    if ratio > MAX_RATIO_WITH_A_CORE_TAKEN:
        yield f"With a core taken, a take needs over {MAX_RATIO_WITH_A_CORE_TAKEN} times as long"


def main():
    system = build_system(*find_specs(device="cpu"))
    short = open_dataset("bundled", where={"tier": ["direct", "parametric"]})
    missed = [*misses(short, system, tool_count=1500), *misses_with_a_core_taken(short, system)]
    if SHARED_DATA.is_dir():
        missed += misses(open_dataset(SHARED_DATA / "home-spoken"), system)
    print("\n".join(missed) or "Every target is met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
