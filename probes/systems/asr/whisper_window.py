"""One encoder window of any length. faster-whisper's `transcribe` always pads to 30 s."""

import re
import zlib
from typing import Any, NamedTuple

import numpy as np

from probes.audio.clip import Clip, sample_count
from probes.runtime.devices import single_threaded_numpy

# Faster than anyone speaks: a decode that gets this far is looping.
_MAX_TOKENS_PER_S = 8
# Whisper has 448 positions, half for the prompt and half for the text.
_MAX_TOKENS = 220
_MAX_COMPRESSION_RATIO = 2.4
_REPEATED_PHRASE = re.compile(r"(\b\w.{11,}?)\W+\1", re.IGNORECASE)


class Decode(NamedTuple):
    text: str
    loops: bool
    mean_log_probability: float


class Window:
    def __init__(self, whisper: Any, clip: Clip, window_s: int, language: str) -> None:
        from faster_whisper.tokenizer import Tokenizer

        self._model = whisper.model
        self._tokenizer = Tokenizer(
            whisper.hf_tokenizer, self._model.is_multilingual, "transcribe", language
        )
        self._max_tokens = min(round(_MAX_TOKENS_PER_S * (clip.duration_s + 2)), _MAX_TOKENS)
        padded = np.pad(clip.samples, (0, sample_count(window_s) - len(clip.samples)))
        with single_threaded_numpy():
            features = whisper.feature_extractor(padded, padding=0)
        self._encoded = whisper.encode(features)

    def no_speech_probability(self) -> float:
        """Asked without hints, which make Whisper surer that noise is speech."""
        return float(self._generate("", max_tokens=1).no_speech_prob)

    def decode(self, hint: str) -> Decode:
        result = self._generate(hint, self._max_tokens)
        tokens = result.sequences_ids[0]
        text = self._tokenizer.decode(tokens).strip()
        loops = len(tokens) >= self._max_tokens - 1 or is_repetitive(text)
        return Decode(text, loops, result.scores[0])

    def _generate(self, hint: str, max_tokens: int) -> Any:
        tokenizer = self._tokenizer
        prompt = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
        if hint:
            prompt[:0] = [tokenizer.sot_prev, *tokenizer.encode(f" {hint}")[-_MAX_TOKENS:]]
        (result,) = self._model.generate(
            self._encoded,
            [prompt],
            beam_size=1,
            # CTranslate2 writes at most half of this, and at most what the prompt leaves.
            max_length=max_tokens + max(max_tokens, len(prompt)),
            return_scores=True,
            return_no_speech_prob=True,
        )
        return result


def is_repetitive(text: str) -> bool:
    encoded = text.encode()
    compresses_well = len(encoded) > _MAX_COMPRESSION_RATIO * len(zlib.compress(encoded))
    return compresses_well or bool(_REPEATED_PHRASE.search(text))
