"""Arguments that are objects, whose members are listened for like any other argument."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from voiceprobe.probes.systems.callers.matcher.values.slots import Slot, slots_in
from voiceprobe.probes.systems.callers.matcher.words import Words


def leaves_of(slots: Sequence[Slot]) -> list[Slot]:
    """The slots, with each object's members in its place, named as `address.city` is."""
    return [leaf for slot in slots for leaf in leaves_of(_members(slot)) or [slot]]


def nested(values: Mapping[str, Any], slots: Sequence[Slot], parent: str = "") -> dict[str, Any]:
    """The values of `leaves_of`, gathered into their objects."""
    arguments = {}
    for slot in slots:
        if slot.name in values:
            arguments[slot.name.removeprefix(parent)] = values[slot.name]
        elif members := nested(values, _members(slot), f"{slot.name}."):
            arguments[slot.name.removeprefix(parent)] = members
    return arguments


def item_ranges(words: Words) -> list[range]:
    """The stretches between the commas and "and"s of a list."""
    cuts = [i for i, word in enumerate(words) if i and (word.follows_pause or word.text == "and")]
    return [range(start, stop) for start, stop in pairwise([0, *cuts, len(words)])]


def _members(slot: Slot) -> list[Slot]:
    if slot.is_list or "properties" not in slot.schema:
        return []
    required = slot.schema.get("required", ()) if slot.is_required else ()
    members = slots_in(slot.schema["properties"], required)
    return [replace(member, name=f"{slot.name}.{member.name}") for member in members]
