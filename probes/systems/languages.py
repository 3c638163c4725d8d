"""Which languages a system is known not to take."""

import re

from voiceprobe.probes.systems.asr.whisper_files import whisper_name
from voiceprobe.probes.systems.spec import (
    CallerSpec,
    MatcherSpec,
    PluginSpec,
    RecogniserSpec,
    SystemSpec,
    WhisperSpec,
)

_ENGLISH_ONLY = re.compile(
    r"whisper-.*\.en\b|distil-whisper/|-960h\b|-ls960\b|smollm2?-|/moonshine-(tiny|base)$",
    re.IGNORECASE,
)
_UNSTATED = ("", "auto")
# SeamlessM4T and some data sets write three letters.
_TWO_LETTER_CODES = {"eng": "en", "cmn": "zh", "zho": "zh"}


def language_warning(system: SystemSpec, language: str, hears: bool = True) -> str | None:
    """Without `hears`, only text will come, and the recogniser does not count."""
    if (code := _code(language)) in _UNSTATED:
        return None
    recogniser = system.recogniser if hears else None
    warnings = [_refusal(part, language) for part in (recogniser, system.caller) if part]
    if recogniser and _code(system.language) not in (code, *_UNSTATED):
        warnings.append(
            f"The recogniser is set to {system.language!r}, and the speech is in {language!r}."
        )
    return " ".join(filter(None, warnings)) or None


def _refusal(part: RecogniserSpec | CallerSpec, language: str) -> str | None:
    if isinstance(part, MatcherSpec):
        # Whatever its embedding model knows, its rules for numbers and clauses are English.
        return None if _code(language) == "en" else f"The matcher reads English, not {language!r}."
    if isinstance(part, PluginSpec):
        name, known = part.entry_point, part.languages
    else:
        name = whisper_name(part.model) if isinstance(part, WhisperSpec) else part.model
        known = part.languages or (("en",) if _ENGLISH_ONLY.search(name) else ())
    if not known or _code(language) in map(_code, known):
        return None
    listed = "English" if known == ("en",) else ", ".join(known)
    return f"{name or 'The model'} is made for {listed}, not {language!r}."


def _code(language: str) -> str:
    """`zh` for `zh-CN` and `zh_Hans`."""
    code = re.split("[-_]", language.strip().lower())[0]
    return _TWO_LETTER_CODES.get(code, code)
