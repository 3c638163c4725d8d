"""Values with a fixed form: spelt-out codes and addresses, CSS colours, and ids like `light_2`."""

import colorsys
import re
from collections.abc import Iterator, Set

from PIL import ImageColor

from voiceprobe.probes.systems.matcher.values.phrases import is_verb
from voiceprobe.probes.systems.text import lexicon
from voiceprobe.probes.systems.text.slots import Mention, Slot
from voiceprobe.probes.systems.text.words import (
    Words,
    is_minor,
    phrase_length_at,
    stem,
    text_at,
    written,
)

_STRENGTH = 3.0
_SHAPE_SUPPORT = 3.0
_MAX_DIGITS = 15
_MAX_LETTERS = 4
_MARKS = ("-", "_", "/", ".")

_ID = re.compile(r"[a-z]+(?:_[a-z\d]+)+")


def digit_runs(words: Words) -> Iterator[tuple[int, int, list[str]]]:
    """Start, end and pieces of each "four oh two", "double seven one" or "nineteen eighty"."""
    start = 0
    while start < len(words):
        end, pieces = start, list[str]()
        while end < len(words) and (piece := _digits_at(words, end, is_first=not pieces)):
            # A recogniser may put commas between single digits.
            if pieces and words[end].follows_pause and len(piece + pieces[-1]) > 2:
                break
            pieces.append(piece)
            end += 1 + (words[end].text in lexicon.REPEATS)
        is_listed = end - start == 2 and words[end - 1].follows_pause
        if end - start > 1 and not is_listed and len("".join(pieces)) <= _MAX_DIGITS:
            yield start, end, pieces
        start = max(end, start + 1)


def takes_code(slot: Slot) -> bool:
    """Whether a string is a number or a code, by its name, its pattern or its examples."""
    if slot.type != "string" or slot.choices:
        return False
    if slot.examples:
        return any(_is_code(example) for example in slot.examples)
    says_digits = re.search(r"\bdigits?\b|\bcode\b|\bnumber$", slot.description.lower())
    has_digits = re.search(r"\\d|\d-\d", str(slot.schema.get("pattern", "")))
    is_a_name = "name" in slot.description.lower()
    return slot.is_named(lexicon.CODE_NAMES) or (bool(says_digits or has_digits) and not is_a_name)


def code_mentions(slot: Slot, words: Words) -> Iterator[Mention]:
    """Each run of digits and letters, spelt as the slot's pattern or examples are."""
    shapes = {_shape(example) for example in slot.examples}
    for start, end, pieces in _code_runs(slot, words):
        spellings = _spellings(slot, pieces)
        shaped = [spelling for spelling in spellings if _shape(spelling) in shapes]
        if not (value := slot.first_that_fits(*shaped, *spellings)):
            continue
        is_shaped = value in shaped or "pattern" in slot.schema
        support = slot.support_near(words, start, end)
        is_mixed = not value.isdigit()
        strength = _STRENGTH + support + _SHAPE_SUPPORT * is_shaped + end - start - 1
        if support >= 1 or (is_shaped and is_mixed) or slot.is_required:
            yield Mention(slot, value, start, end, strength + 0.1 * min(len(value), 5))


def takes_email(slot: Slot) -> bool:
    is_described = (
        slot.description.lower().startswith("email") or "email address" in slot.description
    )
    is_email = slot.schema.get("format") == "email" or slot.name_words[-1:] == ["email"]
    return slot.type == "string" and not slot.choices and (is_email or is_described)


def email_mentions(slot: Slot, words: Words) -> Iterator[Mention]:
    """Each address, as written or as spoken: "ana dot ruiz at example dot org"."""
    for index, word in enumerate(words):
        if "@" in word.text:
            yield Mention(slot, word.written, index, index + 1, len(word.text))
        elif word.text == "at" and 0 < index < len(words) - 1:
            start, end = index - 1, index + 2
            while start > 1 and text_at(words, start - 1) in lexicon.SPOKEN_MARKS:
                start -= 2
            while end < len(words) and (words[end].text == "dot" or words[end].gap == "."):
                end = min(len(words), end + 1 + (words[end].text == "dot"))
            marks = lexicon.SPOKEN_MARKS | {"at": "@"}
            address = "".join(
                w.gap.strip(" ,") + marks.get(w.text, w.text) for w in words[start:end]
            )
            if "." in address.partition("@")[2]:
                yield Mention(slot, address, start, end, len(address))


def _digits_at(words: Words, index: int, is_first: bool) -> str:
    word, following = words[index], text_at(words, index + 1)
    if word.text in lexicon.REPEATS and (len(following) == 1 or following == "oh"):
        digit = "0" if following in lexicon.SPOKEN_ZEROS else following
        return digit * lexicon.REPEATS[word.text] if digit.isdecimal() else ""
    if word.text in lexicon.SPOKEN_ZEROS:
        is_inside = not is_first and not word.follows_pause
        return "0" if is_inside or (following.isdecimal() and words[index + 1].gap == " ") else ""
    is_short = len(word.text.lstrip("0")) <= 2
    return word.text if word.text.isdecimal() and is_short else ""


def _is_code(example: str) -> bool:
    return bool(re.fullmatch(r"[A-Z\d#+][A-Z\d /-]*", example) and re.search(r"\d", example))


def _shape(code: str) -> str:
    return re.sub(r"\d+", "9", re.sub(r"[A-Z]+", "A", code))


def _code_runs(slot: Slot, words: Words) -> Iterator[tuple[int, int, list[str]]]:
    """Stretches of digits, letters and marks that hold a digit."""
    start = 0
    while start < len(words):
        end, pieces = start, list[str]()
        while end < len(words) and (piece := _piece_at(slot, words, end, pieces)):
            is_parted = bool(pieces) and words[end].follows_pause and words[end].gap != "."
            if is_parted and len(piece + pieces[-1]) > 2:
                break
            pieces += [words[end].gap, piece] if pieces and words[end].gap in _MARKS else [piece]
            end += 1 + (words[end].text in lexicon.REPEATS)
        if any(piece.isdecimal() for piece in pieces):
            yield start, end, pieces
        start = max(end, start + 1)


def _piece_at(slot: Slot, words: Words, index: int, pieces: list[str]) -> str:
    word = words[index]
    if word.text.isdecimal():
        # After a code in digits, a second number is another matter.
        is_second = bool(pieces) and len(pieces[-1]) > 2 and pieces[-1].isdecimal()
        is_second = is_second and word.gap == " " and not word.written.isdecimal()
        return "" if is_second or word.written[0].lower() == "a" else word.text
    if digits := _digits_at(words, index, is_first=not pieces):
        return digits
    if word.text in lexicon.SPOKEN_MARKS:
        return lexicon.SPOKEN_MARKS[word.text] if pieces else ""
    if word.stem in slot.name_stems and word.text not in _prefixes(slot):
        return ""
    if word.text in lexicon.SPELLING_ALPHABET:
        return word.text[0].upper()
    return word.text.upper() if _is_letters(slot, words, index) else ""


def _is_letters(slot: Slot, words: Words, index: int) -> bool:
    word = words[index]
    if not word.text.isalpha() or word.text in ("am", "pm"):
        return False
    after = words[index + 1 : index + 2]
    touches = any(other.gap in ("", "-") and other.text.isdecimal() for other in after)
    if (touches or (index and not word.gap)) and len(word.text) <= _MAX_LETTERS:
        return len(word.text) == 1 or not is_minor(word)
    if word.text in ("a", "i"):
        return word.written == "A" and not word.starts_sentence and index > 0
    is_acronym = word.written.isupper() and len(word.text) <= _MAX_LETTERS
    has_no_vowel = len(word.text) <= 3 and not re.search("[aeiouy]", word.text)
    return len(word.text) == 1 or is_acronym or has_no_vowel or word.text in _prefixes(slot)


def _prefixes(slot: Slot) -> list[str]:
    return [m[0].lower() for example in slot.examples if (m := re.match("[A-Z]{2,}", example))]


def _spellings(slot: Slot, pieces: list[str]) -> list[str]:
    as_said = "".join(pieces).strip("".join(_MARKS))
    groups = re.findall(r"[A-Z]+|\d+", re.sub(r"\W|_", "", as_said))
    spellings = [as_said, "".join(groups), "-".join(groups), " ".join(groups), as_said.lower()]
    # People leave out a prefix that every such code has, and its leading zeros.
    fixed = re.match(r"\^([A-Za-z]+[-_]?)(?:\\d|\[0-9)", str(slot.schema.get("pattern", "")))
    shown = [re.fullmatch(r"([A-Z]{2,}-|[A-Z]-)\d+", example) for example in slot.examples]
    prefixes = {match[1] for match in (fixed, *shown) if match}
    if len(prefixes) == 1 and as_said.isdecimal():
        spellings += [f"{min(prefixes)}{as_said.zfill(width)}" for width in range(8)]
    return spellings + [as_said.zfill(width) for width in range(8) if as_said.isdecimal()]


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


def takes_device_id(slot: Slot) -> bool:
    return bool(slot.examples) and all(_ID.fullmatch(example) for example in slot.examples)


def device_id_mention(
    slot: Slot, words: Words, taken: Set[int], known: Set[str], marked: range
) -> Mention | None:
    """An id built as the schema's examples are, from the words that name the device."""
    examples = [example.split("_") for example in slot.examples]
    nouns = {stem(noun := parts[-1 - parts[-1].isdigit()]): noun for parts in examples}
    other = known - {stem(part) for parts in examples for part in parts}
    for index, word in enumerate(words):
        if word.stem in nouns and index not in taken and not is_verb(words, index):
            mention = _around_noun(slot, nouns[word.stem], words, index, taken, other)
            if mention:
                return mention
    for parts in (parts for parts in examples if not parts[-1].isdigit()):
        for index in range(len(words)):
            if (length := phrase_length_at(words, index, [parts[:-1]])) and index not in taken:
                return Mention(slot, "_".join(parts), index, index + length, 0)
    if slot.is_required and (naming := [i for i in marked if _names(words, i, taken, other)]):
        start, end = naming[0], naming[-1] + 1
        said = words[start:end]
        value = _joined(said, "1") if len(said) == 1 else _joined(said[:-1], said[-1].text)
        return Mention(slot, value, start, end, 0)
    room = _room(words, taken, 0) if slot.name_words[:1] == ["device"] else None
    if room and words[room.start].stem not in known and not all(p[-1].isdigit() for p in examples):
        value = _joined(words[room.start : room.stop], next(iter(nouns.values())))
        return Mention(slot, value, room.start, room.stop, 0)
    return None


def _around_noun(
    slot: Slot, noun: str, words: Words, index: int, taken: Set[int], known: Set[str]
) -> Mention | None:
    """As in "light 2", "the second light", "the hall light" and "the light in the hall"."""
    number = index + 1 + (text_at(words, index + 1) == "number")
    if text_at(words, number).isdigit() and number not in taken:
        return Mention(slot, f"{noun}_{words[number].text}", index, number + 1, 0)
    start = index
    while start and _describes(words, start - 1, taken, known):
        start -= 1
    if start == index - 1 and words[start].ordinal:
        return Mention(slot, f"{noun}_{words[start].ordinal}", start, index + 1, 0)
    if start < index:
        return Mention(slot, _joined(words[start:index], noun), start, index + 1, 0)
    if text_at(words, index + 1) == "in" and (room := _room(words, taken, index)):
        return Mention(slot, _joined(words[room.start : room.stop], noun), index, room.stop, 0)
    if f"{noun}_1" in slot.examples and slot.schema.get("default") != f"{noun}_1":
        return Mention(slot, f"{noun}_1", index, index + 1, 0)
    return None


def _names(words: Words, index: int, taken: Set[int], known: Set[str]) -> bool:
    return not (index in taken or is_minor(words[index]) or words[index].stem in known)


def _joined(words: Words, noun: str) -> str:
    return "_".join([*(word.text.removesuffix("'s") for word in words), noun])


def _describes(words: Words, index: int, taken: Set[int], known: Set[str]) -> bool:
    word = words[index]
    if index in taken or words[index + 1].follows_pause:
        return False
    if word.stem in known:
        return (word.text,) in lexicon.ROOMS and (word.text,) != (text_at(words, index + 1),)
    is_side = word.text in ("back", "right") and text_at(words, index - 1) in lexicon.DETERMINERS
    return is_side or not (is_minor(word) or is_verb(words, index) or word.number is not None)


def _room(words: Words, taken: Set[int], start: int) -> range | None:
    for index in range(start, len(words)):
        if index not in taken and (length := phrase_length_at(words, index, lexicon.ROOMS)):
            return range(index, index + length)
    return None
