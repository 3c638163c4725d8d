"""Whisper through faster-whisper, with no sampling, so that a clip always gives the same text."""

import math
from collections.abc import Hashable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace

from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.recogniser import Recogniser, Transcript, Utterance
from voiceprobe.probes.systems.asr.whisper_decoding import Decode, best_reading, needs_second_pass
from voiceprobe.probes.systems.asr.whisper_model import (
    MIN_WINDOW_S,
    NO_SPEECH_PROBABILITY,
    WhisperModel,
    load_whisper,
)
from voiceprobe.probes.systems.base import Batcher, batch_size_on
from voiceprobe.probes.systems.spec import SystemSpec, WhisperSpec
from voiceprobe.probes.systems.speech_gate import Speech
from voiceprobe.tools_registry.tools import Registry

_FULL_WINDOW_S = 30
_WINDOW_MARGIN_S = 2
# Less doubt is enough against a decode that Whisper's own threshold calls poor.
_NO_SPEECH_PROBABILITY_IF_POOR = 0.2
_POOR_LOG_PROBABILITY = -1.0
_LOOPED_NOTE = "The short window looped, so Whisper ran again on its full window."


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
