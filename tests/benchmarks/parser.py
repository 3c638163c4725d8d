"""The call parser's time on repeats that would trap a backtracking one.

Run it on an idle machine: python -m tests.benchmarks.parser
"""

import sys
import timeit

from voiceprobe.tools_registry.parsing import parse_output

UNITS = (
    *("a.", "a(", "f(a=", "f(a='x' ", 'f(a="', '{"a":', "{a", "[", " ", "f() ", "f(a=1, ", "`"),
    *("<think>", "<think><tool_call>", "f(a=\u201c</think>", "<function=f><parameter=a>"),
    *("<a ", "<|start|>", "<|think|><tool_call>", "to=a ", "<tool_call>f<a>", "f json "),
)
SMALL_BYTES, LARGE_BYTES = 10_000, 160_000
# In proportion would be 16 times, and quadratic 256.
MAX_RATIO = 40


def repeated(unit, size_bytes):
    return "x " + unit * (size_bytes // len(unit.encode())) + " x"


def best_s(raw):
    return min(timeit.repeat(lambda: parse_output(raw), number=1, repeat=5))


def main():
    ratio, unit = max(
        (best_s(repeated(unit, LARGE_BYTES)) / best_s(repeated(unit, SMALL_BYTES)), unit)
        for unit in UNITS
    )
    print(
        f"16 times the text takes at most {ratio:.0f} times as long ({unit!r}; limit {MAX_RATIO})"
    )
    return int(ratio > MAX_RATIO)


if __name__ == "__main__":
    sys.exit(main())
