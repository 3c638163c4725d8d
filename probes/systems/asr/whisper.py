"""Whisper through faster-whisper, on the best device that CTranslate2 can use.

There is no sampling, so that a clip always gives the same text.
"""

import ctypes
import math
from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.runtime.builds import CUBLAS, find_cublas
from voiceprobe.probes.runtime.devices import cpu_threads, is_out_of_memory
from voiceprobe.probes.runtime.downloads import way_out_if_damaged
from voiceprobe.probes.runtime.extras import can_install, how_to_add, require
from voiceprobe.probes.runtime.installing import InstallError
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.asr.vocabulary import AllowedValues, vocabulary_hint
from voiceprobe.probes.systems.asr.whisper_decoding import (
    Decode,
    Windows,
    best_reading,
    needs_second_pass,
)
from voiceprobe.probes.systems.asr.whisper_files import (
    fetch_whisper,
    whisper_name,
    whisper_revision,
)
from voiceprobe.probes.systems.base import Batcher, Recogniser, Transcript, Utterance, batch_size_on
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.spec import Device, SystemSpec, WhisperSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

# Whisper loops in a window of 8 s, or when speech runs up to the window's edge.
MIN_WINDOW_S = 10
# Measured on whisper-base: noise that passes the gate is above this, and usable speech below.
NO_SPEECH_PROBABILITY = 0.4
_HINTS_KEPT = 256
_VALUE_SETS_KEPT = 32

_FULL_WINDOW_S = 30
_WINDOW_MARGIN_S = 2
# Less doubt is enough against a decode that Whisper's own threshold calls poor.
_NO_SPEECH_PROBABILITY_IF_POOR = 0.2
_POOR_LOG_PROBABILITY = -1.0
_LOOPED_NOTE = "The short window looped, so Whisper ran again on its full window."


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


class WhisperRecogniser(Recogniser):
    def __init__(self, spec: WhisperSpec, system: SystemSpec) -> None:
        self._spec = spec
        self._system = system
        self._batcher = Batcher()

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        with self._model(progress) as model:
            model.check_language(self._system.language)
            self._hint(model, tools)
            if self._system.aids.second_pass:
                model.allowed_values(tools)
            self.revision = model.placement.revision
            self.batch_size = batch_size_on(model.placement.device)

    def follow(self, system: SystemSpec) -> None:
        self._system = system

    def transcribe(self, speech: Speech, tools: Registry) -> Transcript:
        """No text, if the speech gate was in doubt and Whisper finds no speech either."""
        clip, language, window_s = speech.clip, self._system.language, self._window_s(speech)
        listens_again = self._system.aids.second_pass
        with self._model() as model:
            hint = self._hint(model, tools)
            wordless = Transcript("", model.notes, hint, model.placement.device)
            if clip.duration_s > _FULL_WINDOW_S:
                text = model.decode_long(clip, hint, language, drops_noise=not speech.is_certain)
                return replace(wordless, text=text)
            window = model.encode([clip], window_s, language)
            doubt = 0 if speech.is_certain else window.no_speech_probabilities()[0]
            if doubt > NO_SPEECH_PROBABILITY:
                return wordless
            (decode,) = window.decode(hint, weighs_words=listens_again)
            if _is_noise(decode, doubt):
                return wordless
            if decode.loops and window_s < _FULL_WINDOW_S:
                wordless = replace(wordless, notes=(*wordless.notes, _LOOPED_NOTE))
                (decode,) = model.encode([clip], _FULL_WINDOW_S, language).decode(hint)
            elif listens_again:
                text = best_reading(window, hint, decode, model.allowed_values(tools))
                if text != decode.text:
                    note = f"Before its second pass, Whisper heard: {decode.text}"
                    return replace(wordless, text=text, notes=(*wordless.notes, note))
        return replace(wordless, text=decode.text)

    def transcribe_batch(self, utterances: Sequence[Utterance]) -> list[Transcript | Exception]:
        return self._batcher.run(self._transcribe_together, utterances, self._kind_of)

    def _kind_of(self, utterance: Utterance) -> Hashable | None:
        """A batch has one length of window, and CTranslate2 cannot pad its hints."""
        speech, tools = utterance
        if speech.clip.duration_s > _FULL_WINDOW_S:
            return None
        return self._window_s(speech), self._system.aids.use_the_registry and tools.fingerprint

    def _transcribe_together(self, utterances: Sequence[Utterance]) -> list[Transcript]:
        speeches, (first, tools) = [speech for speech, _ in utterances], utterances[0]
        if len(speeches) == 1:
            return [self.transcribe(first, tools)]
        with self._model(can_shrink=True) as model:
            hint = self._hint(model, tools)
            wordless = Transcript("", model.notes, hint, model.placement.device)
            clips = [speech.clip for speech in speeches]
            windows = model.encode(clips, self._window_s(first), self._system.language)
            is_certain = all(speech.is_certain for speech in speeches)
            doubts = [0.0] * len(clips) if is_certain else windows.no_speech_probabilities()
            allowed = model.allowed_values(tools) if self._system.aids.second_pass else None
            decodes = windows.decode(hint, weighs_words=allowed is not None)
        transcripts = []
        for speech, decode, doubt in zip(speeches, decodes, doubts, strict=True):
            if decode.loops or (allowed and needs_second_pass(decode, allowed)):
                # Alone, it has its own limit on tokens, and its second try.
                transcripts.append(self.transcribe(speech, tools))
            elif not speech.is_certain and _is_noise(decode, doubt):
                transcripts.append(wordless)
            else:
                transcripts.append(replace(wordless, text=decode.text))
        return transcripts

    def _window_s(self, speech: Speech) -> int:
        window_s = max(MIN_WINDOW_S, math.ceil(speech.clip.duration_s) + _WINDOW_MARGIN_S)
        return min(window_s, _FULL_WINDOW_S) if self._system.aids.short_window else _FULL_WINDOW_S

    def _hint(self, model: WhisperModel, tools: Registry) -> str:
        return model.hint(tools) if self._system.aids.vocabulary_hints else ""

    def _model(
        self, progress: Progress = no_progress, can_shrink: bool = False
    ) -> AbstractContextManager[WhisperModel]:
        spec, device = self._spec, self._system.device
        key = "whisper", spec.model, device
        return POOL.use(key, lambda: load_whisper(spec, device, progress), can_shrink)


def _is_noise(decode: Decode, doubt: float) -> bool:
    is_poor = decode.loops or decode.mean_log_probability < _POOR_LOG_PROBABILITY
    return doubt > (_NO_SPEECH_PROBABILITY_IF_POOR if is_poor else NO_SPEECH_PROBABILITY)
