"""Values that fit a tool's schema speak for it, and values that it lacks against it."""

from voiceprobe.probes.systems.callers.matcher.choosing.acts import from_first_telling_word
from voiceprobe.probes.systems.callers.matcher.english import grammar, meanings, sentences
from voiceprobe.probes.systems.callers.matcher.values.filling import Filling, ToolFiller
from voiceprobe.probes.systems.callers.matcher.words import Words, content_stems, stem
from voiceprobe.probes.systems.identifiers import spoken_form

_MAX_VALUES_COUNTED = 3
_PLAIN_WORDS = grammar.FUNCTION_WORDS | sentences.IMPERATIVES | grammar.PREPOSITIONS


def argument_evidence(filler: ToolFiller, filling: Filling, words: Words) -> dict[str, float]:
    filled = [slot for slot in filler.slots if slot.name in filling.arguments]
    stated = [slot for slot in filled if slot.name in filling.stated]
    free_text = [
        slot for slot in filled if slot.type == "string" and not slot.choices and slot not in stated
    ]
    choices = sum(bool(slot.choices) for slot in stated)
    missing = filler.missing(filling.arguments)
    missing_numbers = sum(slot.type in ("integer", "number") for slot in missing)
    sets = not meanings.SETTING_VERBS.isdisjoint(spoken_form(filler.tool.name).lower().split())
    names_tool = stem(from_first_telling_word(words)[0]) in content_stems(filler.tool.name)
    names = {
        w for slot in free_text for w in str(filling.arguments[slot.name]).split() if w.istitle()
    }
    others = {
        word.text
        for word in words
        if word.text not in _PLAIN_WORDS and word.stem not in filler.subject_stems
    }
    return {
        "only_a_name": words[0].text in sentences.IMPERATIVES
        and bool(others)
        and others <= {name.lower() for name in names},
        "stated_choices": min(choices, _MAX_VALUES_COUNTED),
        "stated_values": min(len(stated) - choices, _MAX_VALUES_COUNTED),
        "free_text": bool(free_text),
        # In "page Ruth that the boat is in", only the verb can resemble the tool.
        "verb_and_free_text": names_tool and bool(free_text),
        "missing_number": bool(missing_numbers),
        "missing_value": len(missing) > missing_numbers,
        "nothing_to_set": sets and bool(filler.slots) and not missing and filled == free_text,
        "unused_number": any(
            word.number is not None and index not in filling.taken
            for index, word in enumerate(words)
        ),
    }
