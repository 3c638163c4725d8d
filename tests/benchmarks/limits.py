"""How soon input past a limit is refused under a memory cap, and how work grows below it.

Run it on Linux: python -m tests.benchmarks.limits [part of a name ...]
"""

import multiprocessing
import re
import resource
import sys
import tempfile
import time
import timeit
import tracemalloc
from pathlib import Path

from tests.benchmarks.workloads import WORKLOADS
from tests.oversized import CASES
from voiceprobe.tools_registry.errors import VoiceprobeError

CAP_BYTES = 2 * 10**9
MAX_CPU_S, MAX_YAML_CPU_S = 2, 10
# In proportion would be 10 times, and quadratic 100.
MAX_GROWTH = 20


def refuse(case, path):
    """Runs in a process of its own, and exits with 0 if the refusal is right and in time."""
    allowed_s = MAX_YAML_CPU_S if path.suffix == ".yaml" else MAX_CPU_S
    resource.setrlimit(resource.RLIMIT_AS, (CAP_BYTES, CAP_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_CPU, (allowed_s + 1, allowed_s + 1))
    start_s, fault = time.process_time(), "it was accepted"
    try:
        case.read(path)
    except VoiceprobeError as error:
        message = str(error).replace(str(path), "")
        fault = "" if re.search(case.message, message) else f"no limit is stated{message[:120]}"
    except MemoryError:
        fault = "out of memory"
    cpu_s = time.process_time() - start_s
    print(f"{case.file_name:32}{path.stat().st_size / 1e6:6.1f} MB {cpu_s:6.2f} s  {fault}")
    sys.exit(bool(fault) or cpu_s > allowed_s)


def is_refused(case):
    with tempfile.TemporaryDirectory() as folder:
        arguments = case, case.write(Path(folder))
        process = multiprocessing.get_context("fork").Process(target=refuse, args=arguments)
        process.start()
        process.join()
    if process.exitcode < 0:
        print(f"{case.file_name:32}killed by signal {-process.exitcode}, with no refusal")
    return process.exitcode == 0


def cost(work):
    """The least CPU time of three runs, and the peak of what Python and NumPy allocate."""
    cpu_s = min(timeit.repeat(work, timer=time.process_time, number=1, repeat=3))
    tracemalloc.start()
    work()
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return cpu_s, peak_bytes


def grows_in_proportion(load):
    with tempfile.TemporaryDirectory() as folder:
        sizes = load.usual, 10 * load.usual
        usual, large = (cost(load.prepare(size, Path(folder))) for size in sizes)
    slower, larger = large[0] / usual[0], large[1] / usual[1]
    print(
        f"{load.name:20}{f'{sizes[1]:,} {load.unit}':>16}{large[0]:7.2f} s {slower:5.1f} times"
        f"{large[1] / 1e6:8.1f} MB {larger:5.1f} times"
    )
    return max(slower, larger) <= MAX_GROWTH


def main(names):
    def is_chosen(name):
        return not names or any(part in name for part in names)

    refused = [is_refused(case) for case in CASES if is_chosen(case.file_name)]
    allowed = f"{MAX_CPU_S} s of CPU ({MAX_YAML_CPU_S} s for YAML)"
    print(f"{sum(refused)} of {len(refused)} refused within {allowed}")
    grown = [grows_in_proportion(load) for load in WORKLOADS if is_chosen(load.name)]
    print(f"{sum(grown)} of {len(grown)} cost at most {MAX_GROWTH} times a tenth of their size")
    return int(not all(refused + grown))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
