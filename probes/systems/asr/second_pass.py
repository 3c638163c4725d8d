"""A second look at a doubtful decode, which weighs other readings against the allowed values."""

from voiceprobe.probes.systems.asr.allowed_values import AllowedValues
from voiceprobe.probes.systems.asr.near_misses import near_misses
from voiceprobe.probes.systems.asr.whisper_window import Decode, Reading, Windows
from voiceprobe.probes.systems.callers.matcher.words import split_words

_DOUBTFUL_LOG_PROBABILITY = -0.35
_POOR_MEAN_LOG_PROBABILITY = -0.6
# What a hint may add to a text's log probability before the text is taken for its echo.
_HINT_ALLOWANCE = 3
_BEAMS = 8
# A reading that stops early has fewer words to doubt, and so looks likelier than it is.
_MIN_SHARE_OF_LETTERS = 0.7
# Each takes a pass of the decoder.
_NEAR_MISSES_TRIED = 3


def needs_second_pass(decode: Decode, allowed: AllowedValues) -> bool:
    return _is_poor(decode) or bool(tools_in_doubt(decode, allowed))


def tools_in_doubt(decode: Decode, allowed: AllowedValues) -> list[int]:
    """The tools to listen again for. None for talk that is about no tool, which so stays talk."""
    if decode.loops or decode.least_word_log_probability > _DOUBTFUL_LOG_PROBABILITY:
        return []
    return allowed.likely_tools(split_words(decode.text))


def best_reading(window: Windows, hint: str, decode: Decode, allowed: AllowedValues) -> str:
    """The decode's own text, unless it echoes the hint or a better reading names a new value."""
    if hint and _is_poor(decode) and (unhinted := _in_place_of_an_echo(window, decode, allowed)):
        return unhinted
    if not (tools := tools_in_doubt(decode, allowed)):
        return decode.text

    def merit(reading: Reading) -> float:
        return reading.log_probability + allowed.gain(reading.text, tools)

    shortest = _MIN_SHARE_OF_LETTERS * len(decode.text)
    readings = [each for each in window.readings(hint, _BEAMS) if len(each.text) >= shortest]
    text = max([Reading(decode.text, decode.log_probability), *readings], key=merit).text
    if rivals := near_misses(text, allowed, tools)[:_NEAR_MISSES_TRIED]:
        text = max(map(window.weigh, [text, *rivals]), key=merit).text
    new_values = allowed.named_in(text, tools) - allowed.named_in(decode.text, tools)
    return text if new_values else decode.text


def _is_poor(decode: Decode) -> bool:
    return decode.mean_log_probability < _POOR_MEAN_LOG_PROBABILITY


def _in_place_of_an_echo(window: Windows, hinted: Decode, allowed: AllowedValues) -> str | None:
    """Whisper fills unclear talk with the hint's words. What it hears with no hint shows that."""
    (unhinted,) = window.decode("")
    texts = hinted.text, unhinted.text
    tools = {tool for text in texts for tool in allowed.likely_tools(split_words(text))}
    gain, unhinted_gain = (allowed.gain(text, tools) for text in texts)
    if unhinted.loops or not all(texts) or (gain and unhinted_gain):
        return None
    merit = window.weigh(hinted.text).log_probability + gain + _HINT_ALLOWANCE
    return unhinted.text if unhinted.log_probability + unhinted_gain > merit else None
