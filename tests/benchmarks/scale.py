"""Opening and scoring 30,000 and 300,000 rows, each in a process of its own.

Run it on an idle machine: python -m tests.benchmarks.scale [ROWS]
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support import COMMAND

MOST_OPEN_S, MOST_SCORE_S, MOST_RATIO, MOST_PEAK_MB = 2, 10, 12, 1000
OPEN = """
import sys, time
from voiceprobe.probes.datasets.opening import open_dataset
started_s = time.perf_counter()
open_dataset(sys.argv[1])
print(time.perf_counter() - started_s)
"""
# Apart, since a child's peak memory starts at its parent's. One answer in four is another row's.
WRITE = """
import json, sys
from pathlib import Path
from voiceprobe.probes.datasets.opening import open_dataset
from tests.benchmarks.large_sets import write_audio2tool
folder = write_audio2tool(Path(sys.argv[1]), int(sys.argv[2]))
samples = open_dataset(folder).samples
with open(sys.argv[3], "w") as file:
    for index, sample in enumerate(samples):
        calls = samples[index - 5 * (index % 4 == 0)].expectation.calls
        text = " ".join(str(call.example()) for call in calls)
        print(json.dumps({"sample_id": sample.sample_id, "prediction": text}), file=file)
"""


def measured(*command):
    """Its output, its seconds and its peak memory in MB."""
    started_s = time.perf_counter()
    child = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    output = child.stdout.read()
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, command
    return output, time.perf_counter() - started_s, usage.ru_maxrss / 1000


def measure(rows):
    with tempfile.TemporaryDirectory() as scratch:
        dataset, answers, run = (Path(scratch, name) for name in ("set", "answers.jsonl", "run"))
        measured(sys.executable, "-c", WRITE, dataset, rows, answers)
        open_s = float(measured(sys.executable, "-c", OPEN, dataset)[0])
        output, score_s, peak_mb = measured(*COMMAND, "score", dataset, answers, "--json")
        _, saved_s, saved_mb = measured(*COMMAND, "score", dataset, answers, "--out", run)
    summary = json.loads(output)
    assert (summary["samples"], summary["missing"]) == (rows, 0)
    print(
        f"{rows:,} rows: open {open_s:.2f} s; the whole `score` command {score_s:.1f} s in "
        f"{peak_mb:.0f} MB, and with --out {saved_s:.1f} s in {saved_mb:.0f} MB"
    )
    return open_s, score_s, max(peak_mb, saved_mb)


def main(rows=30_000):
    """The time to score is the whole command's: starting, opening and printing too."""
    (open_s, score_s, _), large = measure(rows), measure(10 * rows)
    ratios = large[0] / open_s, large[1] / score_s
    print(f"Ten times the rows: open {ratios[0]:.1f} times as long, score {ratios[1]:.1f} times")
    is_quick = open_s < MOST_OPEN_S and score_s < MOST_SCORE_S
    return int(not (is_quick and max(ratios) <= MOST_RATIO and large[2] < MOST_PEAK_MB))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
