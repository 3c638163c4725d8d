"""Whether drafting is linear in the tools: the CPU time of a row, for few tools and for many.

Run it with: python -m tests.benchmarks.drafting [TOOLS]
"""

import sys
import tempfile
import time
from dataclasses import replace
from itertools import cycle, islice, product
from pathlib import Path

from voiceprobe.probes.authoring.draft.drafter import draft
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.tools import Registry

FEW_TOOLS, MOST_RATIO = 150, 1.5


def cpu_ms_per_row(count):
    """The bundled tools over and over, each with a made-up word of its own in its name."""
    words = (
        "".join(parts) for parts in product("BDFGKLMNPRSTVZ", "aeiou", "bdgkmnp", "aiou", "klmrx")
    )
    tools = Registry(
        replace(tool, name=tool.name.partition("_")[0] + word)
        for tool, word in islice(zip(cycle(bundled_registry()), words), count)
    )
    with tempfile.TemporaryDirectory() as folder:
        started_s = time.process_time()
        rows = draft(tools, Path(folder), per_tool=1)["rows"]
        row_ms = (time.process_time() - started_s) * 1000 / rows
    print(f"{count:,} tools: {rows:,} rows, {row_ms:.2f} ms of CPU a row")
    return row_ms


def main(many_tools=9000):
    cpu_ms_per_row(10)  # Imports and caches.
    few_ms = cpu_ms_per_row(FEW_TOOLS)
    ratio = cpu_ms_per_row(many_tools) / few_ms
    print(f"A row costs {ratio:.2f} times as much (at most {MOST_RATIO}).")
    return int(ratio > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
