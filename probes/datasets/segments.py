"""Which part of its recording a row means, however its times are named and written."""

import re
from collections.abc import Mapping
from contextlib import suppress
from math import isfinite
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.segment import SIDES, Segment, duration_s
from voiceprobe.probes.datasets.table_files import plain_name
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show

SEGMENT_FIELD = "segment"
_TIME_NAME = re.compile(
    r"(?:segment)?(start|begin|offset|end|stop|duration)(?:time)?(s|secs?|seconds|ms)?"
)
_ROLES = {"begin": "start", "offset": "start", "stop": "end"}
_CLOCK = re.compile(r"(?:(?:(\d+):)?(\d+):)?(-?\d*[.,]?\d+)\s*s?")
_SAME_LENGTH_S = 0.1
_EXAMPLE = '{"start_s": 1.0, "end_s": 3.0, "channel": 1}'


def time_role(name: str) -> str | None:
    """`start`, `end` or `duration`, for a field or a column that is named like one."""
    named = _TIME_NAME.fullmatch(plain_name(name))
    return _ROLES.get(named[1], named[1]) if named else None


def seconds(value: object) -> float | None:
    """From 65.2, "65,2" or "1:05.2". None for anything else."""
    if isinstance(value, str) and (clock := _CLOCK.fullmatch(value.strip())):
        hours, minutes, rest = clock.groups("0")
        value = float(hours) * 3600 + float(minutes) * 60 + float(rest.replace(",", "."))
    with suppress(OverflowError):
        if isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value):
            return float(value)
    return None


def channel_number(value: object) -> int | None:
    """From 0, "1", "left" or "right". None for anything else."""
    text = str(value).strip().lower()
    return SIDES.index(text) if text in SIDES else int(text) if text.isdecimal() else None


def times_in(fields: Mapping[str, Any]) -> dict[str, float]:
    """By role, in seconds, those that can be read."""
    return {
        role: time / (1000 if name.lower().rstrip(" )]").endswith("ms") else 1)
        for name, value in fields.items()
        if (role := time_role(name)) and (time := seconds(value)) is not None
    }


def segment_of(path: Path, times: Mapping[str, float], channel: int | None, where: str) -> Segment:
    start_s = times.get("start", 0.0)
    end_s = times.get("end", start_s + times["duration"] if "duration" in times else None)
    if start_s < 0 or (end_s is not None and end_s <= start_s):
        raise VoiceprobeError(
            f"{where}: a segment cannot run from {start_s:g} s to {show(end_s)} s. It starts at 0 "
            "or later, and ends after it starts."
        )
    return Segment(path, round(start_s, 6), end_s and round(end_s, 6), channel)


def stated_segment(path: Path | None, stated: Any, where: str) -> Segment:
    """From a `segment` field."""
    if path is None:
        raise VoiceprobeError(f"{where}: a segment needs a file_name beside it. Add one.")
    if not isinstance(stated, dict):
        raise VoiceprobeError(f"{where}: write the segment like {_EXAMPLE}.")
    for name, value in stated.items():
        read = channel_number if name == "channel" else seconds
        if not (name == "channel" or time_role(name)) or (
            value is not None and read(value) is None
        ):
            raise VoiceprobeError(
                f"{where}: the segment's {name!r}, {show(value)}, cannot be read. "
                f"Write it like {_EXAMPLE}."
            )
    return segment_of(path, times_in(stated), channel_number(stated.get("channel")), where)


def take_segment(path: Path | None, tags: dict[str, Any], where: str) -> Path | Segment | None:
    """The audio that a row means by `start` and `end`, or the like, which then leave its tags.

    They stay tags where the file is just that long: it was cut already, and they say from where.
    """
    if path is None or not (times := times_in(tags)).keys() - {"duration"}:
        return path
    for name, value in tags.items():
        if time_role(name) and value not in (None, "") and seconds(value) is None:
            raise VoiceprobeError(f"{where}: {name} is {show(value)}. Give a time in seconds.")
    segment = segment_of(path, times, channel := channel_number(tags.get("channel")), where)
    if segment.end_s and (segment.start_s or channel is None):
        with suppress(VoiceprobeError, OSError, ValueError):  # It is reported when it is heard.
            if abs(segment.end_s - segment.start_s - duration_s(path)) < _SAME_LENGTH_S:
                return path
    for name in [*filter(time_role, tags), *(["channel"] if channel is not None else [])]:
        del tags[name]
    return segment
