"""Matching a schema's `pattern`, which may backtrack for hours in Python's own `re`."""

import re
from functools import lru_cache
from re import _parser

import regex

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show

_FOREIGN_SYNTAX = re.compile(r"(\\[^pP])|(\(\?<(?=\w))|\\[pP]\{[\w=^ -]++\}")
_MAX_MATCH_S = 1.0
# `regex` writes out each repeat that must be there, at about 300 bytes a character.
_MAX_UNROLLED_LENGTH = 100_000


class SlowPatternError(VoiceprobeError):
    """The pattern could not be checked against a text."""


def fits_pattern(text: str, pattern: str) -> bool:
    """As `re.search`, which may backtrack for hours, but with a time limit.

    Raises `re.error` for what is no pattern.
    """
    shortest = shortest_match(pattern)
    if len(text) < shortest:
        return False
    if shortest <= _MAX_UNROLLED_LENGTH:
        try:
            # With the interpreter's lock kept, waiting for other threads uses up none of the time.
            return regex.search(pattern, text, timeout=_MAX_MATCH_S, concurrent=False) is not None
        except regex.error as error:
            raise re.error(str(error)) from None
        except TimeoutError:
            pass
    raise SlowPatternError(
        f"the pattern {show(pattern)} takes too long on {show(text)}. "
        "Rewrite it without a repeat inside a repeat, or choices that overlap."
    )


def _for_pythons_parser(pattern: str) -> str:
    """As long a pattern, without JavaScript's `\\p{L}` and `(?<name>`, which only `regex` reads."""
    return _FOREIGN_SYNTAX.sub(lambda found: found[1] or ("(?P<" if found[2] else "x"), pattern)


@lru_cache(maxsize=1024)
def shortest_match(pattern: str) -> int:
    """The fewest characters that can fit. Raises `re.error` for what is no pattern."""
    try:
        return int(_parser.parse(_for_pythons_parser(pattern)).getwidth()[0])
    except (OverflowError, RecursionError) as error:
        raise re.error(str(error)) from None
