"""Whisper through faster-whisper, decoding greedily so that a clip always gives the same text."""

import math
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

import numpy as np

from probes.audio.clip import Clip
from probes.runtime.devices import cpu_threads
from probes.runtime.memory import is_out_of_memory
from probes.runtime.pool import POOL, Placement
from probes.runtime.progress import Progress, no_progress
from probes.systems.asr.hints import vocabulary_hint
from probes.systems.asr.recogniser import Transcript
from probes.systems.asr.whisper_files import fetch_whisper, whisper_name
from probes.systems.asr.whisper_window import Window
from probes.systems.spec import Device, SystemSpec, WhisperSpec
from probes.systems.speech_gate import Speech
from tools_registry.errors import VoiceprobeError
from tools_registry.tools import Registry

_FULL_WINDOW_S = 30
# Whisper loops in a window of 8 s, or when speech runs up to the window's edge.
_MIN_WINDOW_S = 10
_WINDOW_MARGIN_S = 2
# Measured on whisper-base: noise that passes the gate is above this, and usable speech below.
_NO_SPEECH_PROBABILITY = 0.4
# Less doubt is enough against a decode that Whisper's own threshold calls poor.
_NO_SPEECH_PROBABILITY_IF_POOR = 0.2
_POOR_LOG_PROBABILITY = -1.0
_LOOPED_NOTE = "The short window looped, so Whisper ran again on its full window."


class WhisperRecogniser:
    def __init__(self, spec: WhisperSpec, system: SystemSpec) -> None:
        self._spec = spec
        self._system = system

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        with self._model(progress) as model:
            model.check_language(self._system.language)
            self._hint(model, tools)

    def transcribe(self, speech: Speech, tools: Registry) -> Transcript:
        """No text, if the speech gate was in doubt and Whisper finds no speech either."""
        clip, language = speech.clip, self._system.language
        window_s = max(_MIN_WINDOW_S, math.ceil(clip.duration_s) + _WINDOW_MARGIN_S)
        if not self._system.aids.short_window or window_s > _FULL_WINDOW_S:
            window_s = _FULL_WINDOW_S
        with self._model() as model:
            hint = self._hint(model, tools)
            wordless = Transcript("", model.notes, hint, model.placement.device)
            if clip.duration_s > _FULL_WINDOW_S:
                text = model.decode_long(clip, hint, language, drops_noise=not speech.is_certain)
                return replace(wordless, text=text)
            window = model.encode(clip, window_s, language)
            doubt = 0 if speech.is_certain else window.no_speech_probability()
            if doubt > _NO_SPEECH_PROBABILITY:
                return wordless
            decode = window.decode(hint)
            is_poor = decode.loops or decode.mean_log_probability < _POOR_LOG_PROBABILITY
            if is_poor and doubt > _NO_SPEECH_PROBABILITY_IF_POOR:
                return wordless
            if decode.loops and window_s < _FULL_WINDOW_S:
                wordless = replace(wordless, notes=(*wordless.notes, _LOOPED_NOTE))
                decode = model.encode(clip, _FULL_WINDOW_S, language).decode(hint)
        return replace(wordless, text=decode.text)

    def _hint(self, model: "_Model", tools: Registry) -> str:
        return model.hint(tools) if self._system.aids.vocabulary_hints else ""

    def _model(self, progress: Progress = no_progress) -> AbstractContextManager["_Model"]:
        spec, device = self._spec, self._system.device
        return POOL.use(("whisper", spec.model, device), lambda: _load(spec, device, progress))


def _load(spec: WhisperSpec, device: Device, progress: Progress) -> "_Model":
    import ctranslate2

    has_gpu = device in ("auto", "cuda") and ctranslate2.get_cuda_device_count() > 0
    if device == "cuda" and not has_gpu:
        raise VoiceprobeError("No CUDA device was found. Use the device auto or cpu.")
    folder, name = fetch_whisper(spec.model, progress, spec.download_gb), whisper_name(spec.model)
    progress(f"Loading {name}")
    notes: tuple[str, ...] = ()
    if device == "mps":
        notes = ("faster-whisper cannot use MPS, so Whisper ran on the CPU.",)
    if has_gpu:
        try:
            return _Model(name, folder, "cuda")
        except (RuntimeError, ValueError) as error:
            if is_out_of_memory(error):
                raise
            cause = f"Whisper cannot use the GPU ({error}). It needs cuBLAS for CUDA 12."
            if device == "cuda":
                raise VoiceprobeError(f"{cause} Install it, or use the device cpu.") from error
            notes = (f"{cause} It ran on the CPU.",)
    try:
        return _Model(name, folder, "cpu", notes)
    except Exception as error:  # the tokenizer raises bare Exceptions
        if isinstance(error, VoiceprobeError) or is_out_of_memory(error):
            raise
        raise VoiceprobeError(
            f"Could not load {name} ({error}). Delete {folder} to fetch it again."
        ) from error


class _Model:
    def __init__(self, name: str, folder: Path, device: str, notes: tuple[str, ...] = ()) -> None:
        import ctranslate2
        from faster_whisper import WhisperModel

        # Without it, the library would download another model's tokenizer in silence.
        if not (folder / "tokenizer.json").is_file():
            raise VoiceprobeError(f"{folder} lacks tokenizer.json. Copy it from the original.")
        has_half = device == "cuda" and "float16" in ctranslate2.get_supported_compute_types(device)
        precision = "float16" if has_half else "int8"
        size_bytes = (folder / "model.bin").stat().st_size
        self.placement = Placement(name, device, size_bytes, precision)
        self.notes = notes
        self._hints: dict[str, str] = {}
        with POOL.room_for(name, size_bytes, device):
            self._whisper = WhisperModel(
                str(folder), device=device, compute_type=precision, cpu_threads=cpu_threads()
            )
        # A missing CUDA library shows only at the first encode.
        self.encode(Clip(np.zeros(1, np.float32)), _MIN_WINDOW_S, "en").no_speech_probability()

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

    def encode(self, clip: Clip, window_s: int, language: str) -> Window:
        return Window(self._whisper, clip, window_s, language)

    def decode_long(self, clip: Clip, hint: str, language: str, drops_noise: bool) -> str:
        """The library's own way through a clip of several windows."""
        segments, _ = self._whisper.transcribe(
            clip.samples,
            language=language,
            beam_size=1,
            temperature=0,
            condition_on_previous_text=False,
            # Hints make Whisper surer that noise is speech.
            hotwords=None if drops_noise else hint or None,
        )
        return "".join(
            segment.text
            for segment in segments
            if not (drops_noise and segment.no_speech_prob > _NO_SPEECH_PROBABILITY)
        ).strip()
