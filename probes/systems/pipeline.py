"""Every system: the speech gate if it is on, a recogniser if there is one, then the caller."""

from dataclasses import replace
from typing import Protocol

from probes.exchange import Prediction, Request, Turn
from probes.runtime.progress import Progress, no_progress
from probes.runtime.stopwatch import Stopwatch
from probes.systems.asr.recogniser import Recogniser, Transcript
from probes.systems.base import System
from probes.systems.spec import LocalChatSpec, MatcherSpec, SystemSpec
from probes.systems.speech_gate import Speech, gate, load_speech_gate
from tools_registry.errors import VoiceprobeError
from tools_registry.tools import Registry


class Caller(Protocol):
    def load(self, tools: Registry, progress: Progress = no_progress) -> None: ...

    def call(self, request: Request) -> Prediction: ...


class Pipeline(System):
    def __init__(self, spec: SystemSpec, recogniser: Recogniser | None, caller: Caller) -> None:
        super().__init__(spec)
        self._recogniser = recogniser
        self._caller = caller

    def load(self, tools: Registry, progress: Progress = no_progress, hears: bool = True) -> None:
        if hears and self._recogniser:
            self._recogniser.load(tools, progress)
        elif hears and isinstance(self.spec.caller, MatcherSpec | LocalChatSpec):
            raise VoiceprobeError(
                f"{self.spec.name} reads text and cannot hear. Give it a recogniser, or send text."
            )
        if hears and self.spec.aids.speech_gate:
            load_speech_gate()
        self._caller.load(tools, progress)

    def predict(self, request: Request) -> Prediction:
        stopwatch = Stopwatch()
        heard = [self._hear(turn, request.tools, stopwatch) for turn in request.turns]
        turns = tuple(turn for turn, _ in heard)
        transcripts = [transcript for _, transcript in heard if transcript]
        if turns[-1].audio is None and not turns[-1].text:
            prediction = Prediction(no_speech=True)
        else:
            with stopwatch.stage("call"):
                prediction = self._caller.call(replace(request, turns=turns))
        prediction = replace(prediction, timing_ms={**stopwatch.stages_ms, **prediction.timing_ms})
        if not transcripts:
            return prediction
        hint, device = transcripts[-1].hint, transcripts[-1].device
        prompts = [hint and f"[to the recogniser]\n{hint}", prediction.prompt]
        return replace(
            prediction,
            transcript=turns[-1].text if request.turns[-1].audio else None,
            prompt="\n\n".join(filter(None, prompts)),
            devices={**({"recogniser": device} if device else {}), **prediction.devices},
            notes=(
                *dict.fromkeys(note for t in transcripts for note in t.notes),
                *prediction.notes,
            ),
        )

    def _hear(
        self, turn: Turn, tools: Registry, stopwatch: Stopwatch
    ) -> tuple[Turn, Transcript | None]:
        """The turn as the caller gets it. One with no speech becomes empty text."""
        if turn.audio is None:
            return turn, None
        speech: Speech | None = Speech(turn.audio, is_certain=True)
        if self.spec.aids.speech_gate:
            with stopwatch.stage("gate"):
                speech = gate(turn.audio)
        if speech is None:
            return replace(turn, audio=None, text=""), Transcript("")
        if self._recogniser is None:
            return replace(turn, audio=speech.clip), None
        with stopwatch.stage("recognise"):
            transcript = self._recogniser.transcribe(speech, tools)
        return replace(turn, audio=None, text=transcript.text), transcript
