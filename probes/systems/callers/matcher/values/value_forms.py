"""The form that an argument's value takes, and so the way to listen for it."""

from collections.abc import Iterator, Sequence
from typing import Literal

from voiceprobe.probes.systems.callers.matcher.values import codes
from voiceprobe.probes.systems.callers.matcher.values.choices import choice_mentions
from voiceprobe.probes.systems.callers.matcher.values.clock_times import (
    clock_time_mentions,
    takes_clock_time,
)
from voiceprobe.probes.systems.callers.matcher.values.colours import colour_mentions, takes_colour
from voiceprobe.probes.systems.callers.matcher.values.dates import date_mentions, takes_date
from voiceprobe.probes.systems.callers.matcher.values.device_ids import takes_device_id
from voiceprobe.probes.systems.callers.matcher.values.durations import (
    duration_mentions,
    takes_duration,
)
from voiceprobe.probes.systems.callers.matcher.values.free_text import is_prose
from voiceprobe.probes.systems.callers.matcher.values.levels import level_mentions
from voiceprobe.probes.systems.callers.matcher.values.quantities import number_mentions
from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.values.switches import is_switch
from voiceprobe.probes.systems.callers.matcher.words import Words

Form = Literal[
    "flag", "number", "choice", "duration", "time", "date", "colour", "email", "device", "code",
    "prose", "text", "objects", "unknown",
]  # fmt: skip


def form_of(slot: Slot) -> Form:
    if slot.type == "boolean":
        return "flag"
    if slot.is_numeric:
        return "number"
    if slot.choices:
        return "choice"
    if slot.type != "string":
        return "objects" if slot.is_list and slot.schema.get("properties") else "unknown"
    tests: dict[Form, bool] = {
        "duration": takes_duration(slot),
        "time": takes_clock_time(slot),
        "date": takes_date(slot),
        "colour": takes_colour(slot),
        "email": codes.takes_email(slot),
        "device": takes_device_id(slot),
        "code": codes.takes_code(slot),
        "prose": is_prose(slot) and not slot.is_list,
    }
    return next((form for form, holds in tests.items() if holds), "text")


def stated_mentions(
    form: Form, slot: Slot, words: Words, siblings: Sequence[Slot], tool_stems: frozenset[str]
) -> Iterator[Mention]:
    """The places where a value of this form is said outright."""
    if form == "choice":
        yield from choice_mentions(slot, words, tool_stems)
    if form == "number":
        yield from number_mentions(slot, words, siblings)
        yield from level_mentions(slot, words, any(map(is_switch, siblings)))
    if form == "duration" or (form == "number" and takes_duration(slot)):
        yield from duration_mentions(slot, words, siblings)
    if form == "time" or (form == "number" and takes_clock_time(slot)):
        yield from clock_time_mentions(slot, words, siblings)
    if form == "date":
        yield from date_mentions(slot, words)
    if form == "colour":
        yield from colour_mentions(slot, words, tool_stems)
    if form == "email":
        yield from codes.email_mentions(slot, words)
    if form == "code":
        yield from codes.code_mentions(slot, words)
