"""Naming several faulty rows of a file at once, so that they can be mended in one go."""

import math
from collections.abc import Callable, Iterable, Iterator
from time import thread_time
from typing import TypeVar

from voiceprobe.tools_registry.errors import VoiceprobeError

MAX_FAULTS_NAMED = 10
# A refusal must come soon, however long the file is.
LOOK_ON_S = 0.5

_Source = TypeVar("_Source")
_Value = TypeVar("_Value")


def read_each(
    rows: Iterable[_Source], read: Callable[[_Source], _Value], place: str
) -> Iterator[_Value]:
    """Names several faulty rows at once, so that they can be mended in one go.

    `place` begins the message of a row's own fault. Any other is the whole file's.
    """
    faults: list[str] = []
    until_s = math.inf
    try:
        for row in rows:
            if (now_s := thread_time()) > until_s:
                faults.append("Later rows were not checked.")
                break
            try:
                value = read(row)
            except VoiceprobeError as error:
                if not str(error).startswith(place):
                    raise
                if len(faults) == MAX_FAULTS_NAMED:
                    faults.append("Later rows have faults too.")
                    break
                faults.append(str(error))
                until_s = min(until_s, now_s + LOOK_ON_S)
            if not faults:
                yield value
    except VoiceprobeError as error:
        if not faults:
            raise
        faults.append(str(error))
    if faults:
        raise VoiceprobeError("\n".join(faults))
