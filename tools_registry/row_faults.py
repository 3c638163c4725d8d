"""Naming several faulty rows of a file at once, so that they can be mended in one go."""

from collections.abc import Callable, Iterable, Iterator
from time import thread_time
from typing import TypeVar

from voiceprobe.tools_registry.errors import VoiceprobeError

MAX_FAULTS_NAMED = 10
# A refusal must come soon, however long the file is.
LOOK_ON_S = 0.5

_Row = TypeVar("_Row")
_Value = TypeVar("_Value")


def read_each(rows: Iterable[_Row], read: Callable[[_Row], _Value], place: str) -> Iterator[_Value]:
    """`place` begins the message of a row's own fault. Any other is the whole file's."""
    remaining = iter(rows)
    for row in remaining:
        began_s = thread_time()
        try:
            value = read(row)
        except VoiceprobeError as error:
            if not str(error).startswith(place):
                raise
            later = _later_faults(remaining, read, place, began_s + LOOK_ON_S)
            raise VoiceprobeError("\n".join([str(error), *later])) from None
        yield value


def _later_faults(
    rows: Iterator[_Row], read: Callable[[_Row], object], place: str, until_s: float
) -> Iterator[str]:
    named = 1
    try:
        for row in rows:
            if thread_time() > until_s:
                yield "Later rows were not checked."
                return
            try:
                read(row)
            except VoiceprobeError as error:
                if not str(error).startswith(place):
                    raise
                if named == MAX_FAULTS_NAMED:
                    yield "Later rows have faults too."
                    return
                named += 1
                yield str(error)
    except VoiceprobeError as error:
        yield str(error)
