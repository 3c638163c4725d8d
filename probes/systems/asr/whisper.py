"""Whisper through faster-whisper, decoding greedily so that a clip always gives the same text."""

import math
import re
import zlib
from contextlib import AbstractContextManager
from dataclasses import dataclass

import numpy as np

from probes.audio.clip import Clip, sample_count
from probes.runtime.devices import cpu_threads, single_threaded_numpy
from probes.runtime.pool import POOL
from probes.runtime.progress import Progress, no_progress
from probes.systems.asr.hints import vocabulary_hint
from probes.systems.asr.whisper_files import fetch_whisper
from probes.systems.spec import Device, SystemSpec
from tools_registry.errors import VoiceprobeError
from tools_registry.tools import Registry

_FULL_WINDOW_S = 30
# Whisper loops in a window of 8 s, or when speech runs up to the window's edge.
_MIN_WINDOW_S = 10
_WINDOW_MARGIN_S = 2
# Faster than anyone speaks: a decode that gets this far is looping.
_MAX_TOKENS_PER_S = 8
_MAX_PROMPT_TOKENS = 223
_MAX_COMPRESSION_RATIO = 2.4
_REPEATED_PHRASE = re.compile(r"(\b\w.{11,}?)\W+\1", re.IGNORECASE)
# Whisper's own thresholds for a segment that it made up.
_MIN_MEAN_LOG_PROBABILITY = -1.0
_MAX_NO_SPEECH_PROBABILITY = 0.6


@dataclass(frozen=True)
class Transcript:
    text: str
    doubts_speech: bool = False
    """The recogniser itself thinks that the clip may hold no speech."""
    notes: tuple[str, ...] = ()
    hint: str = ""


@dataclass(frozen=True)
class _Decode:
    text: str
    loops: bool
    doubts_speech: bool


class WhisperRecogniser:
    def __init__(self, system: SystemSpec) -> None:
        self._size = system.recogniser.model
        self._system = system

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        with self._model(progress) as model:
            model.check_language(self._system.language)
            self._hint(model, tools)

    def transcribe(self, clip: Clip, tools: Registry) -> Transcript:
        language = self._system.language
        window_s = max(_MIN_WINDOW_S, math.ceil(clip.duration_s) + _WINDOW_MARGIN_S)
        with self._model() as model:
            hint, notes = self._hint(model, tools), model.notes
            if clip.duration_s > _FULL_WINDOW_S:
                return Transcript(model.decode_long(clip, hint, language), notes=notes, hint=hint)
            if self._system.aids.short_window and window_s < _FULL_WINDOW_S:
                decode = model.decode(clip, window_s, hint, language)
                if not decode.loops:
                    return Transcript(decode.text, decode.doubts_speech, notes, hint)
                notes += ("The short window looped, so Whisper ran again on its full window.",)
            decode = model.decode(clip, _FULL_WINDOW_S, hint, language)
        return Transcript(decode.text, decode.doubts_speech, notes, hint)

    def _hint(self, model: "_Model", tools: Registry) -> str:
        return model.hint(tools) if self._system.aids.vocabulary_hints else ""

    def _model(self, progress: Progress = no_progress) -> AbstractContextManager["_Model"]:
        size, device = self._size, self._system.device
        return POOL.use(("whisper", size, device), lambda: _load(size, device, progress))


def _load(size: str, device: Device, progress: Progress) -> "_Model":
    import ctranslate2

    has_gpu = device != "cpu" and ctranslate2.get_cuda_device_count() > 0
    if device == "cuda" and not has_gpu:
        raise VoiceprobeError("No CUDA device was found. Use the device auto or cpu.")
    folder = fetch_whisper(size, progress)
    progress(f"Loading whisper-{size}")
    notes: tuple[str, ...] = ()
    if has_gpu:
        try:
            return _Model(str(folder), "cuda")
        except (RuntimeError, ValueError) as error:
            cause = f"Whisper cannot use the GPU ({error}). It needs cuBLAS for CUDA 12."
            if device == "cuda":
                raise VoiceprobeError(f"{cause} Install it, or use the device cpu.") from error
            notes = (f"{cause} It ran on the CPU.",)
    try:
        return _Model(str(folder), "cpu", notes)
    except Exception as error:  # the tokenizer raises bare Exceptions
        raise VoiceprobeError(
            f"Could not load whisper-{size} ({error}). Delete {folder} to fetch it again."
        ) from error


class _Model:
    def __init__(self, folder: str, device: str, notes: tuple[str, ...] = ()) -> None:
        from faster_whisper import WhisperModel

        self.notes = notes
        self._hints: dict[str, str] = {}
        self._whisper = WhisperModel(
            folder, device=device, compute_type="int8", cpu_threads=cpu_threads()
        )
        # A missing CUDA library shows only at the first encode.
        self.decode(Clip(np.zeros(sample_count(0.1), np.float32)), _MIN_WINDOW_S, "", "en")

    def check_language(self, language: str) -> None:
        known = self._whisper.supported_languages
        if language not in known:
            raise VoiceprobeError(
                f"Whisper has no language {language!r}. Use one of: {', '.join(sorted(known))}."
            )

    def hint(self, tools: Registry) -> str:
        if tools.fingerprint not in self._hints:
            self._hints[tools.fingerprint] = vocabulary_hint(tools, self._count_tokens)
        return self._hints[tools.fingerprint]

    def _count_tokens(self, text: str) -> int:
        return len(self._whisper.hf_tokenizer.encode(f" {text}", add_special_tokens=False))

    def decode(self, clip: Clip, window_s: int, hint: str, language: str) -> _Decode:
        """Decode one window. The library's `transcribe` would always pad it to 30 s."""
        from faster_whisper.tokenizer import Tokenizer

        whisper = self._whisper
        tokenizer = Tokenizer(
            whisper.hf_tokenizer, whisper.model.is_multilingual, "transcribe", language
        )
        prompt = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
        if hint:
            prompt[:0] = [tokenizer.sot_prev, *tokenizer.encode(f" {hint}")[-_MAX_PROMPT_TOKENS:]]
        padded = np.pad(clip.samples, (0, sample_count(window_s) - len(clip.samples)))
        with single_threaded_numpy():
            features = whisper.feature_extractor(padded, padding=0)
        encoded = whisper.encode(features)
        max_tokens = min(round(_MAX_TOKENS_PER_S * (clip.duration_s + 2)), 220)
        (result,) = whisper.model.generate(
            encoded,
            [prompt],
            beam_size=1,
            # CTranslate2 writes at most half of this, and at most what the prompt leaves.
            max_length=max_tokens + max(max_tokens, len(prompt)),
            return_scores=True,
            return_no_speech_prob=True,
        )
        tokens = result.sequences_ids[0]
        text = tokenizer.decode(tokens).strip()
        return _Decode(
            text,
            loops=len(tokens) >= max_tokens - 1 or _is_repetitive(text),
            doubts_speech=result.scores[0] < _MIN_MEAN_LOG_PROBABILITY
            and result.no_speech_prob > _MAX_NO_SPEECH_PROBABILITY,
        )

    def decode_long(self, clip: Clip, hint: str, language: str) -> str:
        segments, _ = self._whisper.transcribe(
            clip.samples,
            language=language,
            beam_size=1,
            temperature=0,
            condition_on_previous_text=False,
            hotwords=hint or None,
        )
        return "".join(segment.text for segment in segments).strip()


def _is_repetitive(text: str) -> bool:
    encoded = text.encode()
    compresses_well = len(encoded) > _MAX_COMPRESSION_RATIO * len(zlib.compress(encoded))
    return compresses_well or bool(_REPEATED_PHRASE.search(text))
