"""The words and numbers of a text: for counting word errors, and for comparing free text.

Spelling does not settle whether two numbers are the same: "730" may be "seven thirty" or "seven
hundred thirty", which are not each other. So a number keeps its readings, and two are the same if
a reading fits both.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from itertools import islice, product
from typing import Self

from rapidfuzz.distance import Levenshtein
from text_to_num import alpha2digit

MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
SLOT = re.compile("\ue000([0-9]+)\ue001")
"""Where a number was taken out of a text. It holds the number's index."""

_MAX_READINGS = 16
# Digits that were written are made wide, to tell them from those that were spelt out.
_WIDEN = {ord("0") + digit: 0xFF10 + digit for digit in range(10)}
_NARROW = {wide: narrow for narrow, wide in _WIDEN.items()}
# Marks between a reading's digits: "|" parts two numbers, "=" is within a spelt one, and "!" is
# a decimal point that stands for a gap, as in "7.30". With no mark, either may have been said.
_GAP = re.compile(r"([|=!]?)[^|=!]")
_CLASHES = ({"|", "="}, {"!", "="}, {"!", ""}, {"!"})

_TENS = "twent|thirt|fort|fift|sixt|sevent|eight|ninet"
_DIGIT_WORDS = "zero|one|two|three|four|five|six|seven|eight|nine"
_SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
_SCALE = "|".join(_SCALES)
_WORDS = rf"{_DIGIT_WORDS}|ten|eleven|twelve|[a-z]{{3,5}}teen|(?:{_TENS})y|{_SCALE}"
_MONTH = "|".join(MONTHS)
_AMOUNT = r"\d++(?:\.\d++)?"
_ATOM = r"\d++(?:[.:]\d++)*+"
_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro", "¥": "yen", "₹": "rupee"}
_SYMBOLS = {name: symbol for symbol, name in _CURRENCIES.items()} | {"percent": "%", "lb": "lb"}
_FRACTIONS = {"1/2": "half", "1/3": "3rd", "2/3": "2 3rds", "1/4": "quarter", "3/4": "3 quarters"}
_PARTS = {"half": ".5", "quarter": ".25", "3 quarters": ".75"}
_UNITS = {
    "°": "degree", "deg": "degree", "ms": "millisecond", "s": "second", "sec": "second",
    "min": "minute", "h": "hour", "hr": "hour", "mm": "millimeter", "cm": "centimeter",
    "m": "meter", "km": "kilometer", "mi": "mile", "ft": "foot", "yd": "yard", "mg": "milligram",
    "g": "gram", "kg": "kilogram", "oz": "ounce", "ml": "milliliter", "l": "liter",
    "tsp": "teaspoon", "tbsp": "tablespoon", "w": "watt", "kw": "kilowatt", "v": "volt",
    "db": "decibel", "hz": "hertz", "khz": "kilohertz", "mhz": "megahertz", "kb": "kilobyte",
    "mb": "megabyte", "gb": "gigabyte", "tb": "terabyte",
}  # fmt: skip
_COMPOUND_UNITS = {
    "mph": "mi per hour", "kph": "km per hour", "kmh": "km per hour", "km/h": "km per hour",
    "kwh": "kw hours", "bpm": "beats per minute", "per cent": "percent", "%": "percent",
}  # fmt: skip
_LOCAL_WORDS = {
    "da": ("minus", "procent"),
    "de": ("minus", "prozent"),
    "es": ("menos", "por ciento"),
    "fr": ("moins", "pour cent"),
    "it": ("meno", "per ?cento"),
    "nl": ("min(?:us)?", "procent"),
    "pt": ("menos", "por cento"),
}
"""For "minus" and "percent", in the other languages whose number words text2num reads."""

MINUS_SIGN = re.compile(r"(?<![^\s(\[=:,;\"'\u3000-\u9fff])[-\u2212\u2013](?=[$£€¥₹]?\.?\d)")
_NUMBER = re.compile(
    rf"(?:\b(?P<sign>minus|negative|plus) )?(?P<run>{_ATOM}(?:(?:[-/,]|[,.]? ){_ATOM})*+)"
    rf"(?:(?P<ending>st|nd|rds?|ths?|'?s)\b|[ -]?(?P<symbol>{'|'.join(_SYMBOLS)})s?\b"
    rf"|[ -]?(?P<unit>°|(?:{'|'.join(_UNITS)})\b(?!')|(?:sec|min|hr|kg|km)s\b))?"
)

_Rule = tuple[str, str | Callable[[re.Match[str]], str]]
_compiled = cache(re.compile)  # Late, since most commands read no numbers.

_SIGNS: Sequence[_Rule] = (
    ("[\ue000\ue001]", ""),
    ("\u2019", "'"),
    ("\u00ba(?= ?[cf]\\b)", "°"),
    (r"(?<=\d)(?=[¼-¾])", " "),
    (r"\((\+?\d++)\) ?(?=\d)", r"\1 "),
    (r"([$£€¥₹])[-\u2212](?=\d)", r"-\1"),
    (MINUS_SIGN.pattern, "minus "),
    (r"(?<![^\s(])\+ ?(?=\d)", "plus "),
    (r"(?<!\S)#(?=[1-9]\d{0,3}\b)", "number "),
    (r"(?<=\d)\u2013(?=\d)", "-"),
)

_DECIMAL_COMMAS: Sequence[_Rule] = (
    (r"(?<![\d,.])\d{1,3}(?:[. ]\d{3})++(?!\d)", lambda found: re.sub("[. ]", "", found[0])),
    (r"(?<=\d),(?=\d)", "."),
    (r"(?<=\d) ?€", " euro"),
)

# These are written without spaces, so their errors are counted by character.
_UNSPACED_LANGUAGES = ("zh", "yue", "ja", "th", "lo", "my")
_KEPT_MINUS = "\ue002"
# The marks of a sentence. Within a word, or before one, a mark has meaning: 1.5, ".env", C#.
_PUNCTUATION = re.compile(
    r"""(?<!\S)["'“\u2018«¿¡]++|(?<![.,;:!?"'”»])[.,;:!?"'”»]++(?!\S)|[。、]"""
)
_ADDRESS_MARK = re.compile(r"[@\\_]|[./][^\W\d]{2}")


class Spelling(str):
    """A number or an abbreviated unit, with the ways in which it can be said."""

    readings: tuple[str, ...]
    is_in_words: bool
    """False for digits, where "1.10" need not mean "1.1", nor "5-10" mean "510"."""

    def __new__(cls, text: str, readings: Iterable[str] = (), is_in_words: bool = True) -> Self:
        spelling = super().__new__(cls, text)
        spelling.readings, spelling.is_in_words = tuple(readings), is_in_words
        return spelling


def take_numbers(text: str, language: str = "en") -> tuple[str, list[Spelling]]:
    """The text in lower case with a `SLOT` for each run of adjacent numbers, and those runs."""
    taken: list[Spelling] = []

    def slot(spelling: Spelling) -> str:
        taken.append(spelling)
        return f"\ue000{len(taken) - 1}\ue001"

    def take(found: re.Match[str]) -> str:
        number = slot(_number(found))
        return f"{number} {slot(_unit(found['unit']))}" if found["unit"] else number

    text = _rewritten(" ".join(text.lower().split()), _SIGNS)
    text = unicodedata.normalize("NFKC", text).replace("\u2044", "/")
    text = re.sub(r"\d", lambda digit: chr(0xFF10 + int(digit[0])), text)
    if language == "en":
        text = alpha2digit(_rewritten(text, _BEFORE_WORDS), "en", 0).replace("&", "and")
        if re.search(r"\d", text):
            text = _rewritten(text, _AFTER_WORDS)
    elif language in _LOCAL_WORDS:
        minus, percent = _LOCAL_WORDS[language]
        text = re.sub(rf"\b{percent}\b|%", " percent", text)
        text = re.sub(rf"\b{minus} (?=\d)", "minus ", alpha2digit(text, language, 0))
        text = _rewritten(" ".join(text.split()), _DECIMAL_COMMAS)
    return _NUMBER.sub(take, text), taken


def reads_numbers(language: str) -> bool:
    return language == "en" or language in _LOCAL_WORDS


def read_alike(one: str, other: str) -> bool:
    """Whether two words can have been said the same way."""
    return one == other or any(
        _letters(ours) == _letters(theirs)
        and all(
            {*gaps} not in _CLASHES
            for gaps in zip(_GAP.findall(ours), _GAP.findall(theirs), strict=True)
        )
        for ours, theirs in product(_readings(one), _readings(other))
    )


def spelt_alike(first: Sequence[str], second: Sequence[str]) -> tuple[list[str], list[str]]:
    """Two texts' words, with one spelling for any that can have been said the same way."""
    first, second = _with_ranges(first, second), _with_ranges(second, first)
    by_letters: dict[str, list[str]] = defaultdict(list)
    for word in dict.fromkeys(first):
        for reading in _readings(word):
            by_letters[_letters(reading)].append(word)
    shared: dict[str, str] = {}
    for word in dict.fromkeys(second):
        near = (each for reading in _readings(word) for each in by_letters[_letters(reading)])
        if alike := [each for each in near if read_alike(each, word)]:
            spelling = next((shared[each] for each in alike if each in shared), alike[0])
            shared |= {each: shared.get(each, spelling) for each in (word, *alike)}
    return [shared.get(word, word) for word in first], [shared.get(word, word) for word in second]


def _with_ranges(words: Sequence[str], others: Sequence[str]) -> list[str]:
    """With "5 to 10" for "5-10" if the other text has that. It may as well be a code."""
    ranges = {
        f"{low}-{high}": [low, to, high]
        for low, to, high in zip(others, others[1:], others[2:], strict=False)
        if to == "to" and isinstance(low, Spelling)
    }
    return [part for word in words for part in ranges.get(word.replace(":00", ""), [word])]


def _readings(word: str) -> tuple[str, ...]:
    return word.readings if isinstance(word, Spelling) else (word,)


def _letters(reading: str) -> str:
    return reading.replace("|", "").replace("=", "").replace("!", "")


def _number(found: re.Match[str]) -> Spelling:
    run, symbol = found["run"], _SYMBOLS.get(found["symbol"], "")
    before = {None: "", "plus": "+"}.get(found["sign"], "-")
    after = (found["ending"] or "").lstrip("'")
    text = re.sub(r"[,.]? ", ",", run).translate(_NARROW)
    is_in_words = run.isascii() and not re.search("[,.] ", run)
    if is_in_words and re.fullmatch(r"(?:[1-9]|1[0-2]),[0-5][0-9]", text):
        text = text.replace(",", ":")
    ways = islice(product(*map(_atom_readings, re.findall(_ATOM, run))), _MAX_READINGS)
    # "Pounds" are said alike, whether of weight or of money.
    said = symbol.replace("lb", "£")
    readings = [f"{before}{said}{'|'.join(way)}{after}" for way in ways]
    if symbol in _CURRENCIES:
        # A price is often said without its currency: "nineteen ninety-nine".
        readings += [each.replace(symbol, "") for each in readings if "!" in each]
        before, text = before + symbol, text.removesuffix(".00")
    else:
        after += symbol
    return Spelling(before + text + after, readings, is_in_words)


def _atom_readings(atom: str) -> list[str]:
    text = atom.translate(_NARROW)
    whole, mark, rest = re.split("([.:]|$)", text, maxsplit=1)
    if atom.isascii():
        zeros = len(whole) - len(whole.lstrip("0"))
        whole = whole[:zeros] + "=".join(whole[zeros:])
    hours = [whole.removeprefix("0") or "0", whole]
    if mark == ":" and rest == "00":
        if atom.endswith("00"):  # Narrow, so it was "o'clock".
            return [f"{hours[0]}:00"]
        is_24_hour = len(whole) == 2 and not "10" <= whole <= "12"
        return [hours[0], f"{hours[0]}:00", *([f"{whole}00"] if is_24_hour else [])]
    if mark == ":":
        return [f"{hour}|{rest.replace(':', '|')}" for hour in dict.fromkeys(hours)]
    if not mark or "." in rest:
        return [whole + mark + rest]
    exact = f"{whole}.{rest.rstrip('0')}".removesuffix(".")
    if len(rest) != 2:
        return [exact]
    return [exact, f"{hours[0]}:00" if rest == "00" else f"{hours[0]}!{rest}"]


def _unit(short: str) -> Spelling:
    name = _UNITS.get(short) or _UNITS[short.removesuffix("s")]
    plural = "feet" if name == "foot" else name if name.endswith("hertz") else f"{name}s"
    british = [re.sub("(met|lit)er", r"\1re", each) for each in (name, plural)]
    return Spelling(plural, (name, plural, *british, short))


def _scaled(amount: str, zeros: int) -> str:
    whole, _, fraction = amount.partition(".")
    fraction = fraction.ljust(zeros, "0")
    scaled = f"{whole}{fraction[:zeros]}.{fraction[zeros:]}".translate(_NARROW)
    return (scaled.removesuffix(".").lstrip("0") or "0").translate(_WIDEN)


def _oh_as_zero(found: re.Match[str]) -> str:
    return re.sub(r"\boh?\b", "zero", found[0])


def _past_the_hour(found: re.Match[str]) -> str:
    minutes = {"half": 30, "quarter": 15}.get(found[1]) or int(found[1])
    if found[2] == "to":
        return f"{int(found[3]) - 1 or 12} 45" if found[1] == "quarter" else found[0]
    return f"{int(found[3])} {minutes:02d}"


def _second(found: re.Match[str]) -> str:
    """In "a thirty second timer" there is no 32nd, so "second" is always a word of its own."""
    tens = found[1].translate(_NARROW)
    return found[0] if tens.endswith("1") else f"{found[1]}0 second" if tens else "second"


def _rewritten(text: str, rules: Iterable[_Rule]) -> str:
    for pattern, replacement in rules:
        text = _compiled(pattern).sub(replacement, text)
    return text


_BEFORE_WORDS: Sequence[_Rule] = (
    (r"(?<![\d,.])\d{1,3}(?:,\d{3})++(?!,?\d)", lambda found: found[0].replace(",", "")),
    (r"(?<=\d) (?=\uff10{3}\b)", ""),
    (r"([$£€][\d.]++)k\b", r"\1 thousand"),
    (r"(?<![^\s$£€])\.(?=\d)", "\uff10."),
    (
        rf"(?<![\d.])({_AMOUNT}) ({_SCALE})\b",
        lambda found: _scaled(found[1], _SCALES[found[2]]),
    ),
    (rf"([$£€¥₹]) ?({_AMOUNT})", lambda found: f"{found[2]} {_CURRENCIES[found[1]]}"),
    (r"(?<=\d) ?([$£€¥₹])", lambda found: f" {_CURRENCIES[found[1]]}"),
    (rf"\b({_WORDS}|oh)-(?=[a-z])", r"\1 "),
    (r"\bo[' ]?clock\b", "oclock"),
    (rf"\ba (?=(?:{_SCALE}|dollar|euro)\b)", "one "),
    (rf"(?:\b(?:{_WORDS}|point|double|triple)|\d)(?: oh?\b(?!'))++", _oh_as_zero),
    (rf"\boh?(?= (?:(?:{_WORDS})\b ?){{3}}| (?:{_DIGIT_WORDS}) (?:{_WORDS})\b)", "zero"),
    (rf"(?<=hundred)(?=(?: (?:{_DIGIT_WORDS})\b){{3}})", ","),  # 1-800-555.
    (rf"\bdouble ({_DIGIT_WORDS})\b", r"\1 \1"),
    (rf"\btriple ({_DIGIT_WORDS})\b", r"\1 \1 \1"),
    (rf"\b({_TENS})ies\b", r"\1y ~s"),
    # text2num would read "twenty and one" as 21, and "hundreds" as 100.
    (r"(?<!hundred)(?<!thousand)(?<!illion) and |(?<=hundred) and (?=\w+ hundred)", " & "),
    (rf"\b({_SCALE})s\b", r"\1 ~s"),
)
_AFTER_WORDS: Sequence[_Rule] = (
    (" ~s", "s"),
    (r"(?<=\d) (?:point|dot) (?=\d)", "."),
    (r"\bpoint (?=\d)", "0."),
    (r"(?<=\d) (?=\uff11/\uff14\b)", " and "),
    (r"(?<![\d/])\d/\d(?![\d/])", lambda f: _FRACTIONS.get(f[0].translate(_NARROW), f[0])),
    (r"\b(?:a|1)[ -](half|quarter|3rd)\b", r"\1"),
    (
        r"(?<![\d.])(\d{1,2}|half|quarter) (past|to) (\d{1,2})\b(?![.:]\d)",
        _past_the_hour,
    ),
    (
        r"(?<![\d.])(\d++) (?:and )?(half|3 quarters)\b|(?<![\d.])(\d++) and (quarter)\b",
        lambda found: (found[1] or found[3]) + _PARTS[found[2] or found[4]],
    ),
    (
        r"(?<![\d.])(\d++\.\d++) 1((?:000)++)\b",
        lambda found: _scaled(found[1], len(found[2])),
    ),
    (rf"\b({_MONTH}) (\d\d?)(?:st|nd|rd|th)\b", r"\1 \2"),
    (rf"\b(\d\d?)(?:st|nd|rd|th)(?= (?:{_MONTH})\b)", r"\1"),
    (r"(?<!\d)(\d*)[2\uff12]nd\b", _second),
    (r"(?<=\d)(?:(?:[.:]\uff10\uff10| oclock)? ?([ap])(?:\. ?m\b\.?| ?m\b))", r" \1m"),
    (r"(?<=\d)(?:[.:]\uff10\uff10)? oclock\b", ":00"),
    (
        r"(?<![\d.])(\d++) (dollar|pound|euro)s?,? (?:and (?=\d\d? (?:cent|pen)))?"
        r"(\d\d?)\b(?!\.\d)(?: cents?\b| pence\b)?",
        lambda found: f"{found[1].translate(_NARROW)}.{int(found[3]):02d} {found[2]}",
    ),
    (
        r"(?<![\d.])(\d\d?)(?: ?(¢| cents?\b)|p\b| pence\b)",
        lambda found: f"0.{int(found[1]):02d} {'dollar' if found[2] else 'pound'}",
    ),
    (
        rf"(?<=\d) ?({'|'.join(_COMPOUND_UNITS)})(?![a-z])",
        lambda found: f" {_COMPOUND_UNITS[found[1]]}",
    ),
    (r"(°|\bdegrees?) ?([cf])\b", lambda f: f"{f[1]} {'celsius' if f[2] == 'c' else 'fahrenheit'}"),
)


def words_of(text: str, language: str = "en") -> list[str]:
    """After Whisper's normaliser, but with our own numbers. Adjacent numbers are one word."""
    if not reads_numbers(language):
        kept = _normaliser(False)(MINUS_SIGN.sub(_KEPT_MINUS, text))
        words = kept.replace(_KEPT_MINUS, "-").split()
        return list("".join(words)) if is_unspaced(language) else words
    rest, numbers = take_numbers(text, language)
    normaliser = _normaliser(language == "en", with_numbers=False)
    return _with_numbers(normaliser(SLOT.sub(r" \g<0> ", rest)), numbers)


def compared_words(said: str, heard: str, language: str = "en") -> tuple[list[str], list[str]]:
    """Both texts' words, with a number spelt one way wherever it can have been said alike."""
    return spelt_alike(words_of(said, language), words_of(heard, language))


def count_word_errors(said: str, heard: str, language: str = "en") -> tuple[int, int]:
    """The errors, and the words that were said."""
    reference, hypothesis = compared_words(said, heard, language)
    return Levenshtein.distance(reference, hypothesis), len(reference)


def whisper_normalised(text: str, language: str) -> str:
    return _normaliser(language == "en")(text)


def is_unspaced(language: str) -> bool:
    return language in _UNSPACED_LANGUAGES


def same_wording(one: str, other: str) -> bool:
    """Whether only case, spacing, a sentence's punctuation and the numbers' spelling differ."""
    ours, theirs = plain_words(one), plain_words(other)
    if not ours or len(ours) != len(theirs) or _addresses(one) != _addresses(other):
        return False
    return all(map(same_word, ours, theirs))


def same_word(one: str, other: str) -> bool:
    """Of two `plain_words`."""
    return one == other or ((_is_in_words(one) or _is_in_words(other)) and read_alike(one, other))


@lru_cache(maxsize=4096)
def plain_words(text: str) -> tuple[str, ...]:
    """Unlike Whisper's normaliser, this keeps symbols, accents and what is in brackets."""
    rest, numbers = take_numbers(text.casefold())
    rest = re.sub(r"(?<=\ue001)-(?=[a-z]+[ -])", " ", rest)  # A 10-minute timer.
    return tuple(_with_numbers(_PUNCTUATION.sub("", rest), numbers))


def _addresses(text: str) -> list[str]:
    """Emails, URLs and paths. One that ends a sentence sheds its stop; one alone keeps it."""
    words = text.casefold().split()
    found = [word for word in words if _ADDRESS_MARK.search(word)]
    return [_PUNCTUATION.sub("", word) for word in found] if len(words) > 1 else found


def _is_in_words(word: str) -> bool:
    return isinstance(word, Spelling) and word.is_in_words


def _with_numbers(text: str, numbers: list[Spelling]) -> list[str]:
    return [
        numbers[int(whole[1])]
        if (whole := SLOT.fullmatch(word))
        else SLOT.sub(lambda slot: numbers[int(slot[1])], word)
        for word in text.split()
    ]


@cache
def _normaliser(is_english: bool, with_numbers: bool = True) -> Callable[[str], str]:
    from whisper_normalizer.basic import BasicTextNormalizer
    from whisper_normalizer.english import EnglishTextNormalizer

    normaliser = EnglishTextNormalizer() if is_english else BasicTextNormalizer(preserve_marks=True)
    if not with_numbers:
        normaliser.standardize_numbers = str
    return normaliser  # type: ignore[no-any-return]
