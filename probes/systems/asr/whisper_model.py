"""A Whisper model in memory, on the best device that CTranslate2 can use."""

import ctypes
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.runtime.builds import CUBLAS, find_cublas
from voiceprobe.probes.runtime.devices import cpu_threads
from voiceprobe.probes.runtime.downloads import way_out_if_damaged
from voiceprobe.probes.runtime.extras import can_install, how_to_add, require
from voiceprobe.probes.runtime.installing import InstallError
from voiceprobe.probes.runtime.memory import is_out_of_memory
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.asr.vocabulary import AllowedValues, vocabulary_hint
from voiceprobe.probes.systems.asr.whisper_decoding import Windows
from voiceprobe.probes.systems.asr.whisper_files import (
    fetch_whisper,
    whisper_name,
    whisper_revision,
)
from voiceprobe.probes.systems.recent import Recent
from voiceprobe.probes.systems.spec import Device, WhisperSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

# Whisper loops in a window of 8 s, or when speech runs up to the window's edge.
MIN_WINDOW_S = 10
# Measured on whisper-base: noise that passes the gate is above this, and usable speech below.
NO_SPEECH_PROBABILITY = 0.4
_HINTS_KEPT = 256
_VALUE_SETS_KEPT = 32


def load_whisper(spec: WhisperSpec, device: Device, progress: Progress) -> "WhisperModel":
    import ctranslate2

    has_gpu = device in ("auto", "cuda") and ctranslate2.get_cuda_device_count() > 0
    if device == "cuda" and not has_gpu:
        raise VoiceprobeError("No CUDA device was found. Use the device auto or cpu.")
    folder, name = fetch_whisper(spec.model, progress, spec.download_gb), whisper_name(spec.model)
    revision = whisper_revision(folder)
    progress(f"Loading {name}")
    notes: tuple[str, ...] = ()
    if device == "mps":
        notes = ("faster-whisper cannot use MPS, so Whisper ran on the CPU.",)
    if has_gpu:
        try:
            _load_cublas(name, progress)
            return WhisperModel(name, folder, revision, "cuda")
        except (RuntimeError, ValueError, OSError, InstallError) as error:
            if is_out_of_memory(error):
                raise
            cause = f"Whisper cannot use the GPU ({error})."
            if not find_cublas():
                cause += f" It needs cuBLAS for CUDA 12: {how_to_add(CUBLAS)}."
            if device == "cuda":
                raise VoiceprobeError(f"{cause} The device cpu works without it.") from error
            notes = (f"{cause} It ran on the CPU.",)
    try:
        return WhisperModel(name, folder, revision, "cpu", notes)
    except Exception as error:  # the tokenizer raises bare Exceptions
        if isinstance(error, VoiceprobeError) or is_out_of_memory(error):
            raise
        way_out = way_out_if_damaged(folder) or f"Delete {folder} to fetch it again."
        raise VoiceprobeError(f"Could not load {name} ({error}). {way_out}") from error


def _load_cublas(name: str, progress: Progress) -> None:
    """CTranslate2 asks for it by name alone, which finds pip's copy only once that is loaded."""
    if can_install(CUBLAS):
        require(name, CUBLAS, progress=progress)
    if path := find_cublas():
        # Not globally, where its symbols would stand in for those of torch's cuBLAS 13.
        ctypes.CDLL(str(path))


class WhisperModel:
    def __init__(
        self, name: str, folder: Path, revision: str, device: str, notes: tuple[str, ...] = ()
    ) -> None:
        import ctranslate2
        import faster_whisper

        # Without it, the library would download another model's tokenizer in silence.
        if not (folder / "tokenizer.json").is_file():
            raise VoiceprobeError(f"{folder} lacks tokenizer.json. Copy it from the original.")
        has_half = device == "cuda" and "float16" in ctranslate2.get_supported_compute_types(device)
        precision = "float16" if has_half else "int8"
        size_bytes = (folder / "model.bin").stat().st_size
        self.placement = Placement(name, device, size_bytes, precision, revision)
        self.notes = notes
        self._hints: Recent[str] = Recent(_HINTS_KEPT)
        self._allowed: Recent[AllowedValues] = Recent(_VALUE_SETS_KEPT)
        with POOL.room_for(name, size_bytes, device):
            self._whisper = faster_whisper.WhisperModel(
                str(folder), device=device, compute_type=precision, cpu_threads=cpu_threads()
            )
        # A missing CUDA library shows only at the first encode.
        self.encode([Clip(np.zeros(1, np.float32))], MIN_WINDOW_S, "en").no_speech_probabilities()

    def check_language(self, language: str) -> None:
        known = self._whisper.supported_languages
        if language not in known:
            raise VoiceprobeError(
                f"Whisper has no language {language!r}. Use one of: {', '.join(sorted(known))}."
            )

    def hint(self, tools: Registry) -> str:
        return self._hints.made(
            tools.fingerprint, lambda: vocabulary_hint(tools, self._count_tokens)
        )

    def allowed_values(self, tools: Registry) -> AllowedValues:
        return self._allowed.made(tools.fingerprint, lambda: AllowedValues(tools))

    def _count_tokens(self, text: str) -> int:
        return len(self._whisper.hf_tokenizer.encode(f" {text}", add_special_tokens=False))

    def encode(self, clips: Sequence[Clip], window_s: int, language: str) -> Windows:
        return Windows(self._whisper, clips, window_s, language)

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
            if not (drops_noise and segment.no_speech_prob > NO_SPEECH_PROBABILITY)
        ).strip()
