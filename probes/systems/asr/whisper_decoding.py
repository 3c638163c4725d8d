"""Decoding Whisper's encoder windows, with a second pass over a doubtful decode.

A window may have any length, where faster-whisper's `transcribe` always pads to 30 s. The decoder
learns from the last frame of those 30 s that nothing more is said, and without it repeats itself.
So a very short one is given that frame, from a window of silence.
"""

import re
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.runtime.devices import single_threaded_numpy
from voiceprobe.probes.systems.asr.vocabulary import AllowedValues, near_misses
from voiceprobe.probes.systems.confidence import hearing_confidence
from voiceprobe.probes.systems.text.words import split_words

FULL_WINDOW_S = 30
# With fewer, Whisper loops; with more, it takes unclear speech for silence.
_ENDING_FRAMES = 2

# Faster than anyone speaks: a decode that gets this far is looping.
_MAX_TOKENS_PER_S = 8
# Whisper has 448 positions, half for the prompt and half for the text.
_MAX_TOKENS = 220
_MAX_COMPRESSION_RATIO = 2.4
_REPEATED_PHRASE = re.compile(r"(\b\w.{11,}?)\W+\1", re.IGNORECASE)

_DOUBTFUL_LOG_PROBABILITY = -0.35
_POOR_MEAN_LOG_PROBABILITY = -0.6
# What a hint may add to a text's log probability before the text is taken for its echo.
_HINT_ALLOWANCE = 3
_BEAMS = 8
# A reading that stops early has fewer words to doubt, and so looks likelier than it is.
_MIN_SHARE_OF_LETTERS = 0.7
# Each takes a pass of the decoder.
_NEAR_MISSES_TRIED = 3


class Decode(NamedTuple):
    text: str
    loops: bool
    mean_log_probability: float
    log_probability: float
    least_word_log_probability: float
    """Of any token of a word after the first; 0 unless it was asked for."""
    no_speech_probability: float = 0
    """0 after a hint, which makes Whisper surer that noise is speech."""

    @property
    def confidence(self) -> float | None:
        """A loop makes Whisper sure of itself."""
        return 0 if self.loops else hearing_confidence([self.log_probability])

    @property
    def is_doubtful(self) -> bool:
        return not self.loops and self.least_word_log_probability <= _DOUBTFUL_LOG_PROBABILITY


class Reading(NamedTuple):
    text: str
    log_probability: float


def encode(whisper: Any, clips: Sequence[Clip], window_s: int) -> NDArray[np.float32]:
    """By clip, frame and feature."""
    from ctranslate2 import StorageView

    padded = [np.pad(c.samples, (0, sample_count(window_s) - len(c.samples))) for c in clips]
    with single_threaded_numpy():
        features = np.stack([whisper.feature_extractor(samples, padding=0) for samples in padded])
    return np.array(whisper.model.encode(StorageView.from_array(features), to_cpu=True), np.float32)


class Windows:
    """One for each clip, all of one length."""

    def __init__(
        self,
        whisper: Any,
        clips: Sequence[Clip],
        window_s: int,
        language: str,
        ending: NDArray[np.float32] | None = None,
    ) -> None:
        from ctranslate2 import StorageView
        from faster_whisper.tokenizer import Tokenizer

        self._model = whisper.model
        self._tokenizer = Tokenizer(
            whisper.hf_tokenizer, self._model.is_multilingual, "transcribe", language
        )
        self._max_tokens = [
            min(round(_MAX_TOKENS_PER_S * (clip.duration_s + 2)), _MAX_TOKENS) for clip in clips
        ]
        self._frames = encode(whisper, clips, window_s)
        if ending is not None:
            endings = np.tile(ending, (len(clips), _ENDING_FRAMES, 1))
            self._frames = np.concatenate([self._frames, endings], axis=1)
        self._encoded = StorageView.from_array(self._frames)

    def no_speech_probabilities(self) -> list[float]:
        """Asked without hints, which make Whisper surer that noise is speech."""
        return [float(result.no_speech_prob) for result in self._generate("", max_tokens=1)]

    def decode(self, hint: str, weighs_words: bool = False) -> list[Decode]:
        """One that loops may run on as far as the longest clip allows."""
        decodes = []
        results = self._generate(hint, max(self._max_tokens), return_logits_vocab=weighs_words)
        for result, max_tokens in zip(results, self._max_tokens, strict=True):
            tokens = result.sequences_ids[0]
            text = self._tokenizer.decode(tokens).strip()
            loops = len(tokens) >= max_tokens - 1 or is_repetitive(text)
            least = self._least_word_log_probability(result) if weighs_words else 0
            mean, no_speech = result.scores[0], result.no_speech_prob
            decodes.append(Decode(text, loops, mean, mean * len(tokens), least, no_speech))
        return decodes

    def readings(self, hint: str, beams: int) -> list[Reading]:
        """What a beam search makes of a single clip, less any reading that loops."""
        (max_tokens,) = self._max_tokens
        (result,) = self._generate(hint, max_tokens, beams)
        readings = [
            Reading(self._tokenizer.decode(tokens).strip(), mean * len(tokens))
            for tokens, mean in zip(result.sequences_ids, result.scores, strict=True)
            if 0 < len(tokens) < max_tokens - 1
        ]
        return [reading for reading in readings if not is_repetitive(reading.text)]

    def weigh(self, text: str, hint: str = "") -> Reading:
        """How likely it is that a single clip says this. For enums, a hint measured no better."""
        start, tokens = self._start(hint), self._tokenizer.encode(f" {text}")
        # Only the probabilities are wanted, so there is next to nothing to align.
        (result,) = self._model.align(self._encoded, start, [tokens], 2, median_filter_width=1)
        return Reading(text, float(np.log(np.maximum(result.text_token_probs, 1e-30)).sum()))

    def _least_word_log_probability(self, result: Any) -> float:
        """Doubt about punctuation, or about the first word's capital, changes no call."""
        import ctranslate2

        least = 0.0
        for token, step in list(zip(result.sequences_ids[0], result.logits[0], strict=False))[1:]:
            if any(map(str.isalnum, self._tokenizer.decode([token]))):
                on_cpu = step if step.device == "cpu" else step.to_device(ctranslate2.Device.cpu)
                logits = np.array(on_cpu, np.float32).ravel()
                least = min(least, -float(np.log(np.exp(logits - logits[token]).sum())))
        return least

    def _start(self, hint: str) -> list[int]:
        tokenizer = self._tokenizer
        before = [tokenizer.sot_prev, *tokenizer.encode(f" {hint}")[-_MAX_TOKENS:]] if hint else []
        return [*before, *tokenizer.sot_sequence]

    def _generate(
        self, hint: str, max_tokens: int, beams: int = 1, return_logits_vocab: bool = False
    ) -> Any:
        prompt = [*self._start(hint), self._tokenizer.no_timestamps]
        return self._model.generate(
            self._encoded,
            [prompt] * len(self._max_tokens),
            beam_size=beams,
            num_hypotheses=beams,
            # CTranslate2 writes at most half of this, and at most what the prompt leaves.
            max_length=max_tokens + max(max_tokens, len(prompt)),
            return_scores=True,
            return_no_speech_prob=not hint,
            return_logits_vocab=return_logits_vocab,
        )


def is_repetitive(text: str) -> bool:
    encoded = text.encode()
    compresses_well = len(encoded) > _MAX_COMPRESSION_RATIO * len(zlib.compress(encoded))
    return compresses_well or bool(_REPEATED_PHRASE.search(text))


def needs_second_pass(decode: Decode, allowed: AllowedValues) -> bool:
    return _is_poor(decode) or bool(tools_in_doubt(decode, allowed))


def tools_in_doubt(decode: Decode, allowed: AllowedValues) -> list[int]:
    """The tools to listen again for. None for talk that is about no tool, which so stays talk."""
    return allowed.likely_tools(split_words(decode.text)) if decode.is_doubtful else []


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
