"""The language that a writer is asked for, and whether its line is in it."""

from dataclasses import dataclass
from datetime import date
from typing import Any

import regex

from voiceprobe.probes.authoring.draft.english import CLOCK, DATE, said, says
from voiceprobe.probes.authoring.draft.lexicon import VERBS, table, words
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.words import reads_numbers

# Each has its name, its script and, for Latin letters, small words that English lacks.
_KNOWN = table(
    """
en: English, Latin
de: German, Latin, der das den dem ein eine einen bitte und auf ich mir mich mein meine für zu im
es: Spanish, Latin, el la los las un una por favor y de del que para al en mi con pon
fr: French, Latin, le la les un une des du de et je moi mon ma à au pour sur vous plaît en mets
it: Italian, Latin, il lo la le gli un una di del della e per favore che al alle mi con
pt: Portuguese, Latin, o os um uma de da e por favor para que em na meu minha com
nl: Dutch, Latin, de het een en op van ik mijn naar voor zet aan uit je alsjeblieft
sv: Swedish, Latin, och på ett en jag till för av min
da: Danish, Latin, og på et en jeg til af min
no: Norwegian, Latin, og på et en jeg til av min
pl: Polish, Latin, na w z się proszę mi o
cs: Czech, Latin, na v se prosím mi o
ro: Romanian, Latin, la în și de te rog un o
fi: Finnish, Latin, ja ole kiitos
hu: Hungarian, Latin, az és egy kérlek
tr: Turkish, Latin, ve bir lütfen için
id: Indonesian, Latin, ke di dan tolong saya yang
ms: Malay, Latin, ke di dan tolong saya yang
vi: Vietnamese, Latin, và cho tôi
ca: Catalan, Latin, el la els les de un una per al
hr: Croatian, Latin, na u molim za
sk: Slovak, Latin, na v sa prosím mi o
sw: Swahili, Latin, na kwa ya tafadhali
ru: Russian, Cyrillic
uk: Ukrainian, Cyrillic
bg: Bulgarian, Cyrillic
el: Greek, Greek
ar: Arabic, Arabic
fa: Persian, Arabic
ur: Urdu, Arabic
he: Hebrew, Hebrew
hi: Hindi, Devanagari
mr: Marathi, Devanagari
bn: Bengali, Bengali
ta: Tamil, Tamil
te: Telugu, Telugu
th: Thai, Thai
zh: Chinese, Han
ja: Japanese, Han Hiragana Katakana
ko: Korean, Hangul
"""
)
LANGUAGE_NAMES = list(dict.fromkeys(entry[0] for entry in _KNOWN.values()))
_SMALL_WORDS = {code: words(" ".join(entry[2:])) for code, entry in _KNOWN.items()}
_ANY_FOREIGN = frozenset().union(*_SMALL_WORDS.values())
_ONLY_ENGLISH = words(
    "the my please you your what and with turn up off can could would it this that from how make "
    "some about tell show switch put give thanks"
)
_SHARED = words("a an in on so me no to is of i at for set")
"""English, and words of other languages too."""
_CLEAR_LEAD = 2


@dataclass(frozen=True)
class Language:
    tag: str = "en"
    """As rows carry it, with any region."""

    @classmethod
    def named(cls, given: object) -> "Language":
        """By its code, such as de or pt-BR, or by its name."""
        text = str(given).strip()
        code, region = language_code(text), regex.split("[-_]", text)[1:]
        if code not in _KNOWN:
            raise VoiceprobeError(
                f"Rows cannot be drafted in {text!r}. Choose from {', '.join(sorted(_KNOWN))}."
            )
        return cls("-".join([code, *region]))

    @property
    def code(self) -> str:
        return language_code(self.tag)

    @property
    def is_english(self) -> bool:
        return self.code == "en"

    @property
    def name(self) -> str:
        return _KNOWN[self.code][0] + (f" ({self.tag})" if "-" in self.tag else "")

    def mismatch(self, text: str, english_words: set[str]) -> str | None:
        """Why the text is not in this language. `english_words` are those of the tools."""
        scripts = _KNOWN[self.code][1].split()
        if not regex.search("|".join(rf"\p{{{script}}}" for script in scripts), text):
            return f"It is not in the script of {self.name}."
        found = regex.findall(r"\p{L}+", text.lower())
        english = sum(word in _ONLY_ENGLISH for word in found)
        foreign = sum(word in _ANY_FOREIGN or not word.isascii() for word in found)
        known = english_words | VERBS | _SHARED
        is_all_known = sum(word in known for word in found) > len(found) * 2 / 3
        if not self.is_english and (english > foreign or (is_all_known and not foreign)):
            return f"It is in English, and not in {self.name}."
        counts = {code: len(small & set(found)) for code, small in _SMALL_WORDS.items()}
        counts["en"] = len((_ONLY_ENGLISH | known) & set(found))
        rival = max(counts.keys() - {"en"}, key=lambda code: (counts[code], code))
        if scripts == ["Latin"] and counts[rival] >= max(counts[self.code], 1) + _CLEAR_LEAD:
            return f"It reads as {_KNOWN[rival][0]}, and not as {self.name}."
        return None

    def states(self, value: Any, text: str, is_choice: bool, today: date | None) -> bool:
        """False only where a value can be looked for in this language, and is not there."""
        if is_number(value):
            # Without digits, a number may be there in words that cannot be read.
            is_unreadable = not (reads_numbers(self.code) or regex.search(r"\d", text))
            pointed = regex.sub(
                r"(?<=\d),(?=\d\d?\b)", ".", regex.sub(r"(?<=\d)[. ](?=\d{3}\b)", "", text)
            )
            return is_unreadable or any(
                says([value, abs(value)], each, self.code) for each in (text, pointed)
            )
        if is_choice or not isinstance(value, str) or DATE.fullmatch(value):
            return True
        if clock := CLOCK.fullmatch(value):
            hours = [int(clock[1]), int(clock[1]) % 12 or 12]
            spaced = regex.sub(r"(?<=\d)\.(?=\d)", " ", text)
            return not regex.search(r"\d", text) or says(hours, spaced, self.code)
        if said(value, today) != value or regex.fullmatch(r"\d+ \w+s", value):
            return True  # A code, such as USD or 10m, which each language says in its own way.
        # Many languages change a word's ending, a name's too.
        stems = (word[: max(3, len(word) - 2)] for word in value.casefold().split())
        return says([value], text, self.code) or all(stem in text.casefold() for stem in stems)


ENGLISH = Language()
