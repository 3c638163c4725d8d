"""Colours in what was said, by their CSS names."""

import colorsys
from collections.abc import Iterator

from PIL import ImageColor

from voiceprobe.probes.systems.callers.matcher.values.slots import Mention, Slot
from voiceprobe.probes.systems.callers.matcher.words import Words, written


def takes_colour(slot: Slot) -> bool:
    return slot.type == "string" and not {"color", "colour"}.isdisjoint(slot.name_words)


def colour_mentions(slot: Slot, words: Words, tool_stems: frozenset[str]) -> Iterator[Mention]:
    """Each colour, as a name, a hex code or hue, saturation and brightness, as the slot wants."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + 2, len(words)) + 1):
            name = "".join(word.text for word in words[start:end])
            if name not in ImageColor.colormap and not (name[0] == "#" and end == start + 1):
                continue
            # In "make the light blue", "light" is the thing and not the shade.
            if end > start + 1 and words[start].stem in tool_stems:
                continue
            red, green, blue = ImageColor.getrgb(name)[:3]
            hue, saturation, brightness = colorsys.rgb_to_hsv(red, green, blue)
            as_hex = f"#{red:02X}{green:02X}{blue:02X}"
            as_hsb = f"{hue * 360:.0f},{saturation * 100:.0f},{brightness / 2.55:.0f}"
            as_name = written(words[start:end]).lower()
            default = str(slot.schema.get("default", ""))
            wants_hex = default.startswith("#") or "hex" in slot.stems
            preferred = as_hex if wants_hex else as_hsb if default.count(",") == 2 else as_name
            if value := slot.first_that_fits(preferred, as_name, as_hex, as_hsb):
                yield Mention(slot, value, start, end, len(name))
