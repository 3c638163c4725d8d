"""A recogniser followed by a caller."""

from dataclasses import replace

from probes.audio.clip import Clip
from probes.exchange import Prediction, Request, Turn
from probes.runtime.progress import Progress, no_progress
from probes.runtime.stopwatch import Stopwatch
from probes.systems.asr.whisper import Transcript, WhisperRecogniser
from probes.systems.base import System
from probes.systems.callers.matcher.caller import MatcherCaller
from probes.systems.spec import SystemSpec
from probes.systems.speech_gate import Speech, gate, load_speech_gate
from tools_registry.tools import Registry


class Cascade(System):
    def __init__(self, spec: SystemSpec) -> None:
        super().__init__(spec)
        self._recogniser = WhisperRecogniser(spec)
        self._caller = MatcherCaller(spec.caller)

    def load(self, tools: Registry, progress: Progress = no_progress, hears: bool = True) -> None:
        if hears:
            self._recogniser.load(tools, progress)
            if self.spec.aids.speech_gate:
                load_speech_gate()
        self._caller.load(tools, progress)

    def predict(self, request: Request) -> Prediction:
        stopwatch = Stopwatch()
        turns: list[Turn] = []
        notes: list[str] = []
        hint = ""
        for turn in request.turns:
            if turn.audio is not None:
                heard = self._hear(turn.audio, request.tools, stopwatch)
                notes += heard.notes
                hint = heard.hint
                turn = replace(turn, audio=None, text=heard.text)
            turns.append(turn)
        transcript = turns[-1].text if request.turns[-1].audio is not None else None
        if transcript == "":
            prediction = Prediction(no_speech=True)
        else:
            with stopwatch.stage("call"):
                prediction = self._caller.call(replace(request, turns=tuple(turns)))
        return replace(
            prediction,
            transcript=transcript,
            prompt="\n\n".join(
                filter(None, [hint and f"To the recogniser: {hint}", prediction.prompt])
            ),
            timing_ms=stopwatch.stages_ms,
            notes=tuple(dict.fromkeys([*notes, *prediction.notes])),
        )

    def _hear(self, clip: Clip, tools: Registry, stopwatch: Stopwatch) -> Transcript:
        speech: Speech | None = Speech(clip, is_certain=True)
        if self.spec.aids.speech_gate:
            with stopwatch.stage("gate"):
                speech = gate(clip)
        if speech is None:
            return Transcript("")
        with stopwatch.stage("recognise"):
            return self._recogniser.transcribe(speech, tools)
