"""Hearing a spoken sample back, to find the arguments' values that did not survive."""

import contextlib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from decimal import Decimal
from itertools import accumulate
from typing import Any

from text_to_num import alpha2digit

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.asr.whisper import WhisperRecogniser
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM, find_specs
from voiceprobe.probes.systems.spec import Aids, WhisperSpec
from voiceprobe.tools_registry.expectations import Accepted, Expectation
from voiceprobe.tools_registry.json_values import is_number, show
from voiceprobe.tools_registry.tools import Registry

_WHISPER_MODEL = "base"
_NO_TOOLS = Registry(())
_NUMBER = re.compile(r"((?<![\w.])-|\b(?:minus|negative|menos?|moins) )?(\d+(?:\.\d+)?)")
_NUMERAL = re.compile(r"-?(?:0|[1-9]\d*)(?:\.\d+)?")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}(?!\d))")
_THOUSANDS_POINT = re.compile(r"(?<=\d)\.(?=\d{3}(?!\d))")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")
_POINT_LANGUAGES = ("en", "zh", "ja", "ko", "hi", "ar", "he", "th")
"""The others write 1.000,5 for 1,000.5."""
_SCALED = re.compile(r"(\d+(?:\.\d+)?) (million|billion)\b")
_SCALES = {"million": 10**6, "billion": 10**9}
# Chinese and Japanese have no spaces, so each of their characters is a token.
_TOKEN = re.compile(r"\d+|[\u3040-\u9fff]|[^\W\d_\u3040-\u9fff]+")


class Listener:
    """Whisper with no hints, which would put back the very values that are looked for."""

    def __init__(self, language: str, progress: Progress) -> None:
        (system,) = find_specs([DEFAULT_SYSTEM], language=language)
        system = system.model_copy(update={"aids": Aids(short_window=True)})
        self._whisper = WhisperRecogniser(WhisperSpec(model=_WHISPER_MODEL), system)
        self._whisper.load(_NO_TOOLS, progress)

    def hear(self, clip: Clip) -> str:
        return self._whisper.transcribe(Speech(clip, is_certain=True), _NO_TOOLS).text


def stated_values(label: Expectation | None, text: str, language: str) -> list[tuple[str, Any]]:
    """Each argument and value of the label that the text says in so many words."""
    words = _Words(text, language)
    return [
        (name, value)
        for call in (label.calls if label else ())
        for name, accepted in (call.arguments or {}).items()
        for value in _stated(accepted, words)
    ]


def lost_values(label: Expectation | None, text: str, heard: str, language: str) -> list[str]:
    """The stated values that were not heard, as `name=value`."""
    words = _Words(heard, language)
    stated = stated_values(label, text, language)
    lost = (f"{name}={show(value)}" for name, value in stated if not words.says(value))
    return list(dict.fromkeys(lost))


def _stated(value: Any, words: "_Words") -> Iterator[Any]:
    if isinstance(value, Accepted):
        options = () if value.free_text else value.said
        yield from max((list(_stated(option, words)) for option in options), key=len, default=[])
    elif isinstance(value, Mapping | list | tuple):
        for item in value.values() if isinstance(value, Mapping) else value:
            yield from _stated(item, words)
    elif words.says(value):
        yield value


class _Words:
    """A text in which case, spacing, marks and the spelling of numbers do not count."""

    def __init__(self, text: str, language: str) -> None:
        self._language = language
        plain = self._plain(text)
        self._numbers = {
            -Decimal(digits) if sign else Decimal(digits) for sign, digits in _NUMBER.findall(plain)
        }
        tokens = _TOKEN.findall(plain)
        self._joined = "".join(tokens)
        self._edges = set(accumulate(map(len, tokens), initial=0))

    def says(self, value: Any) -> bool:
        if is_number(value):
            return Decimal(str(value)) in self._numbers
        if not isinstance(value, str):
            return False
        if _NUMERAL.fullmatch(value) and Decimal(value) in self._numbers:
            return True
        if _NUMERAL.fullmatch(value) and not value.isdigit():
            return False
        wanted = "".join(_TOKEN.findall(self._plain(value)))
        return bool(wanted) and any(
            self._joined.startswith(wanted, start) and start + len(wanted) in self._edges
            for start in self._edges
        )

    def _plain(self, text: str) -> str:
        letters = unicodedata.normalize("NFKC", text).lower().replace("\N{MINUS SIGN}", "-")
        has_point = self._language in _POINT_LANGUAGES
        plain = (_THOUSANDS_COMMA if has_point else _THOUSANDS_POINT).sub("", letters)
        plain = _SCALED.sub(lambda match: f"{Decimal(match[1]) * _SCALES[match[2]]:f}", plain)
        with contextlib.suppress(ValueError):  # It knows the number words of a few languages.
            plain = alpha2digit(plain, self._language, threshold=0)
        plain = (plain if has_point else _DECIMAL_COMMA.sub(".", plain)).casefold()
        return "".join(
            c for c in unicodedata.normalize("NFD", plain) if not unicodedata.combining(c)
        )
