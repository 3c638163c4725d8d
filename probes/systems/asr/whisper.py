"""Whisper through faster-whisper, on the best device that CTranslate2 can use.

There is no sampling, so that a clip always gives the same text.
"""

import ctypes
import hashlib
import math
import re
from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.runtime.builds import CUBLAS, find_cublas
from voiceprobe.probes.runtime.devices import cpu_threads, is_out_of_memory
from voiceprobe.probes.runtime.downloads import way_out_if_damaged
from voiceprobe.probes.runtime.extras import can_install, how_to_add, require
from voiceprobe.probes.runtime.files import replacing
from voiceprobe.probes.runtime.folders import cache_folder
from voiceprobe.probes.runtime.installing import InstallError
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.own_words import Vocabulary
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.asr.vocabulary import AllowedValues, Hints, hint_of
from voiceprobe.probes.systems.asr.whisper_decoding import (
    FULL_WINDOW_S,
    Decode,
    Windows,
    best_reading,
    encode,
    needs_second_pass,
)
from voiceprobe.probes.systems.asr.whisper_files import (
    fetch_whisper,
    whisper_name,
    whisper_revision,
)
from voiceprobe.probes.systems.base import Batcher, Recogniser, Transcript, Utterance, batch_size_on
from voiceprobe.probes.systems.confidence import hearing_confidence
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.spec import Device, SystemSpec, WhisperSpec
from voiceprobe.probes.systems.spec.languages import unknown_language
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

# Without an ending, Whisper loops in a window of 8 s, or when speech runs up to its edge.
_SAFE_WINDOW_S = 10
# For speech that fits. It is measured on this model alone: whisper-small still loops in it.
_COMMAND_WINDOW_S = 6
_COMMAND_WINDOW_MODEL = "base"
# Measured on whisper-base: noise that passes the gate is above this, and usable speech below.
NO_SPEECH_PROBABILITY = 0.4
_NARROWBAND_SHARE = 1e-6
_HINTS_KEPT = 256
_VALUE_SETS_KEPT = 32

_WINDOW_MARGIN_S = 2
# Less doubt is enough against a decode that Whisper's own threshold calls poor.
_NO_SPEECH_PROBABILITY_IF_POOR = 0.2
_POOR_LOG_PROBABILITY = -1.0
# Whisper has this much doubt of a lone word. Any short decode looks poor.
_NO_SPEECH_PROBABILITY_OF_A_WORD = 0.6
# What Whisper writes for a knock or a tick.
_FILLER = re.compile(r"\W*(you|bye|thanks|I)?\W*", re.IGNORECASE)
_NO_TOOLS = Registry([])
_SILENCE = Clip(np.zeros(1, np.float32))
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
        self._hints: Recent[Hints] = Recent(_HINTS_KEPT)
        self._allowed: Recent[AllowedValues] = Recent(_VALUE_SETS_KEPT)
        with POOL.room_for(name, size_bytes, device):
            self._whisper = faster_whisper.WhisperModel(
                str(folder), device=device, compute_type=precision, cpu_threads=cpu_threads()
            )
        # A missing CUDA library shows only at the first encode.
        Windows(self._whisper, [_SILENCE], 1, "en").no_speech_probabilities()

    @cached_property
    def ending(self) -> NDArray[np.float32]:
        """The last frame of a silent window. It is stored, since it costs several takes."""
        key = repr([self.placement.revision, self.placement.device, self.placement.precision])
        path = cache_folder() / "endings" / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.npy"
        with suppress(OSError, ValueError, EOFError):
            return np.asarray(np.load(path), np.float32)
        frame = encode(self._whisper, [_SILENCE], FULL_WINDOW_S)[0, -1].copy()
        with suppress(OSError), replacing(path) as file:
            np.save(file, frame)
        return np.asarray(frame)

    def check_language(self, language: str) -> None:
        if language not in (known := self._whisper.supported_languages):
            raise unknown_language("Whisper", language, known)

    @property
    def is_multilingual(self) -> bool:
        return bool(self._whisper.model.is_multilingual)

    def hints(self, tools: Registry) -> Hints:
        return self._hints.made(tools.fingerprint, lambda: Hints(tools, self.count_tokens))

    def allowed_values(self, tools: Registry) -> AllowedValues:
        return self._allowed.made(tools.fingerprint, lambda: AllowedValues(tools))

    def count_tokens(self, text: str) -> int:
        return len(self._whisper.hf_tokenizer.encode(f" {text}", add_special_tokens=False))

    def encode(self, clips: Sequence[Clip], window_s: int, language: str) -> Windows:
        ending = self.ending if window_s < _SAFE_WINDOW_S else None
        return Windows(self._whisper, clips, window_s, language, ending)

    def decode_long(self, clip: Clip, hint: str, language: str, drops_noise: bool) -> Transcript:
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
        kept = [
            segment
            for segment in segments
            if not (drops_noise and segment.no_speech_prob > NO_SPEECH_PROBABILITY)
        ]
        text = "".join(segment.text for segment in kept).strip()
        confidence = hearing_confidence([each.avg_logprob * len(each.tokens) for each in kept])
        return Transcript(text, hint=hint, confidence=confidence)


class WhisperRecogniser(Recogniser):
    def __init__(self, spec: WhisperSpec, system: SystemSpec) -> None:
        self._spec = spec
        self._system = system
        self._batcher = Batcher()
        self._vocabulary = Vocabulary(system.vocabulary)

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        with self._model(progress) as model:
            model.check_language(self._system.language_of(None))
            self._hints(model, tools)
            if self._system.aids.second_pass:
                model.allowed_values(tools)
            self.revision = model.placement.revision
            self.batch_size = batch_size_on(model.placement.device)
            if self._has_command_window:
                model.ending  # noqa: B018 - made now, so that no take waits for it

    def follow(self, system: SystemSpec) -> None:
        self._system = system

    def transcribe(self, speech: Speech, tools: Registry) -> Transcript:
        """No text, if the speech gate was in doubt and Whisper finds no speech either."""
        with self._model() as model:
            is_long = speech.clip.duration_s > FULL_WINDOW_S
            hear = self._hear_long if is_long else self._hear_window
            heard = hear(model, speech, tools)
            return replace(heard, notes=model.notes + heard.notes, device=model.placement.device)

    def _hear_long(self, model: WhisperModel, speech: Speech, tools: Registry) -> Transcript:
        hints, language = self._hints(model, tools), self._language(model, speech)
        listen = partial(model.decode_long, speech.clip, language=language, drops_noise=False)
        heard = listen(hints.fixed, drops_noise=not speech.is_certain)
        if hints.names:
            names = hints.names_like(heard.text) if speech.is_certain else []
            heard = listen(hint_of(names)) if names else heard
            heard = replace(heard, notes=(_names_note(hints, names),))
        return self._vocabulary.improved(heard, listen, model.count_tokens, language)

    def _hear_window(self, model: WhisperModel, speech: Speech, tools: Registry) -> Transcript:
        hints, language = self._hints(model, tools), self._language(model, speech)
        hint, window_s = hints.fixed, self._window_s(speech)
        listens_again = self._system.aids.second_pass
        weighs_words = listens_again or bool(hints.names)
        window = model.encode([speech.clip], window_s, language)
        # With no hint, the decode itself gives the doubt.
        doubt = window.no_speech_probabilities()[0] if hint and not speech.is_certain else 0
        if doubt > NO_SPEECH_PROBABILITY:
            if not speech.stands_out:
                return Transcript("", hint=hint)
            hint = ""
        (decode,) = window.decode(hint, weighs_words)
        if _is_noise(speech, decode, doubt):
            return Transcript("", hint=hint)
        if not speech.is_certain and decode.no_speech_probability > NO_SPEECH_PROBABILITY:
            # A hint or a second pass could make a bark a command.
            return Transcript(decode.text, confidence=decode.confidence)
        notes = []
        if decode.loops and window_s < FULL_WINDOW_S:
            notes.append(_LOOPED_NOTE)
            window = model.encode([speech.clip], FULL_WINDOW_S, language)
            (decode,) = window.decode(hint, weighs_words)
        if hints.names and decode.is_doubtful:
            names = hints.names_like(decode.text)
            notes.append(_names_note(hints, names))
            if hint := hint_of(names):
                (hinted,) = window.decode(hint, weighs_words=listens_again)
                decode = decode if hinted.loops else hinted
        text = decode.text
        if listens_again:
            text = best_reading(window, hint, decode, model.allowed_values(tools))
        if text != decode.text:
            notes.append(f"Before its second pass, Whisper heard: {decode.text}")
        heard = Transcript(text, tuple(notes), hint, confidence=decode.confidence)
        if decode.no_speech_probability > _NO_SPEECH_PROBABILITY_OF_A_WORD:
            return heard
        listen = partial(self._vocabulary.best_reading, window, text)
        return self._vocabulary.improved(heard, listen, model.count_tokens, language)

    def transcribe_batch(self, utterances: Sequence[Utterance]) -> list[Transcript | Exception]:
        return self._batcher.run(self._transcribe_together, utterances, self._kind_of)

    def _kind_of(self, utterance: Utterance) -> Hashable | None:
        """A batch has one language and length of window, and CTranslate2 cannot pad its hints."""
        speech, tools = utterance
        if speech.clip.duration_s > FULL_WINDOW_S or self._system.vocabulary:
            return None
        registry = self._system.aids.use_the_registry and tools.fingerprint
        return self._window_s(speech), speech.language, registry

    def _transcribe_together(self, utterances: Sequence[Utterance]) -> list[Transcript]:
        speeches, (first, tools) = [speech for speech, _ in utterances], utterances[0]
        if len(speeches) == 1:
            return [self.transcribe(first, tools)]
        with self._model(can_shrink=True) as model:
            hints = self._hints(model, tools)
            wordless = Transcript("", model.notes, hints.fixed, model.placement.device)
            clips = [speech.clip for speech in speeches]
            windows = model.encode(clips, self._window_s(first), self._language(model, first))
            asks = hints.fixed and not all(speech.is_certain for speech in speeches)
            doubts = windows.no_speech_probabilities() if asks else [0.0] * len(clips)
            allowed = model.allowed_values(tools) if self._system.aids.second_pass else None
            decodes = windows.decode(hints.fixed, weighs_words=bool(allowed or hints.names))
        transcripts = []
        for speech, decode, doubt in zip(speeches, decodes, doubts, strict=True):
            wants_more = (hints.names and decode.is_doubtful) or (
                allowed and needs_second_pass(decode, allowed)
            )
            if decode.loops or wants_more or (speech.stands_out and doubt > NO_SPEECH_PROBABILITY):
                # Alone, it has its own limit on tokens, and its second try.
                transcripts.append(self.transcribe(speech, tools))
            elif _is_noise(speech, decode, doubt):
                transcripts.append(wordless)
            else:
                transcripts.append(
                    replace(wordless, text=decode.text, confidence=decode.confidence)
                )
        return transcripts

    @property
    def _has_command_window(self) -> bool:
        """A batch has one length of window, and on a GPU the length costs little."""
        is_measured = self._spec.model == _COMMAND_WINDOW_MODEL
        return is_measured and self._system.aids.short_window and self.batch_size == 1

    def _window_s(self, speech: Speech) -> int:
        if not self._system.aids.short_window:
            return FULL_WINDOW_S
        needed_s = math.ceil(speech.clip.duration_s) + _WINDOW_MARGIN_S
        fits = needed_s <= _COMMAND_WINDOW_S and self._has_command_window
        if fits and not _is_narrowband(speech.clip):
            return _COMMAND_WINDOW_S
        return min(max(needed_s, _SAFE_WINDOW_S), FULL_WINDOW_S)

    def _language(self, model: WhisperModel, speech: Speech) -> str:
        """An English-only model hears any row as English, and the result has a warning."""
        if not model.is_multilingual:
            return "en"
        model.check_language(language := self._system.language_of(speech.language))
        return language

    def _hints(self, model: WhisperModel, tools: Registry) -> Hints:
        return model.hints(tools if self._system.aids.vocabulary_hints else _NO_TOOLS)

    def _model(
        self, progress: Progress = no_progress, can_shrink: bool = False
    ) -> AbstractContextManager[WhisperModel]:
        spec, device = self._spec, self._system.device
        key = "whisper", spec.model, device
        return POOL.use(key, lambda: load_whisper(spec, device, progress), can_shrink)


def _is_narrowband(clip: Clip) -> bool:
    """As telephone speech is, in which the shortest window gives more word errors."""
    powers = np.abs(np.fft.rfft(clip.samples * np.hanning(len(clip.samples)))) ** 2
    above_4_khz = powers[round(len(powers) * 0.53) :]
    return bool(above_4_khz.sum() < _NARROWBAND_SHARE * powers.sum())


def _names_note(hints: Hints, names: Sequence[str]) -> str:
    chosen = f"It got the {len(names)} nearest to what it heard." if names else "None sounded near."
    return f"The tools' {len(hints.names):,} rare names are too many for Whisper's hint. {chosen}"


def _is_noise(speech: Speech, decode: Decode, doubt: float) -> bool:
    doubt = max(doubt, decode.no_speech_probability)
    if speech.is_certain:
        return False
    if speech.stands_out:
        is_one_word = " " not in decode.text and not _FILLER.fullmatch(decode.text)
        return doubt > (_NO_SPEECH_PROBABILITY_OF_A_WORD if is_one_word else NO_SPEECH_PROBABILITY)
    is_poor = decode.loops or decode.mean_log_probability < _POOR_LOG_PROBABILITY
    return doubt > (_NO_SPEECH_PROBABILITY_IF_POOR if is_poor else NO_SPEECH_PROBABILITY)
