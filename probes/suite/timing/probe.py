"""Choosing the commands, and holding each conversation that the search asks for."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.noise_synthesis import CANCEL_SPEECH_FILE, RADIO_SPEECH_FILE
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.run_writer import Recorder, only
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.options import derived, listed, name_from, path_from
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.hashes import anchored, clips_hash, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.suite.options import noise_name
from voiceprobe.probes.suite.probe_options import QUESTIONS, USUAL_NOISE, TimingOptions
from voiceprobe.probes.suite.running import Setup, check_noise
from voiceprobe.probes.suite.timing.analysis import Plan, Step, Study, summarise
from voiceprobe.probes.suite.timing.findings import blocks
from voiceprobe.probes.suite.timing.stimuli import (
    CLEAR_BREAK_MS,
    Halves,
    noise_over,
    voice_over,
    words_in,
)
from voiceprobe.probes.suite.timing.trials import Conversation
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError

_USUAL_TRIAL_S = 8


class Timing(TimingOptions):
    """Find the pause at which a streaming system ends a turn, and what interrupts its reply.

    It runs at real speed, for about four minutes a system. The same `out` again resumes.
    """

    summarise, blocks = staticmethod(summarise), staticmethod(blocks)

    @derived
    def questions(self) -> list[str]:
        asked = [name.strip() for several in self.ask for name in several.split(",")]
        if unknown := [name for name in asked if name not in QUESTIONS]:
            choices = ", ".join(QUESTIONS)
            raise VoiceprobeError(f"There is no question {unknown[0]!r}. Choose from: {choices}.")
        return [name for name in QUESTIONS if name in asked or not asked]

    @derived
    def noises(self) -> list[Condition]:
        names: list[Any] = [name_from(each, "noise") for each in listed(self.noise or USUAL_NOISE)]
        return [anchored(Condition(name, self.snr_db, seed=self.seed)) for name in names]

    @derived
    def voices(self) -> dict[str, Clip]:
        files = {"cancel": CANCEL_SPEECH_FILE, "passenger": RADIO_SPEECH_FILE}
        return {name: words_in(self._own_voice(name) or ours) for name, ours in files.items()}

    def draw(self, dataset: Dataset) -> Dataset:
        if commands := [sample for sample in dataset.samples if _is_command(sample)]:
            return super().draw(only(dataset, commands))
        raise VoiceprobeError(
            f"{dataset.source} has no spoken command of one turn that asks for a call. Give a "
            "recording of one, or make some with `voiceprobe speak`."
        )

    def warnings(self, dataset: Dataset, systems: Sequence[System]) -> list[str]:
        wait = f"It speaks in real time, so expect {self.size(dataset, systems)}."
        return [*super().warnings(dataset, systems), wait]

    def size(self, dataset: Dataset, systems: Sequence[System]) -> str:
        for system in systems:
            _refuse_unless_streaming(system)
        trials = self._plan(dataset.samples).likely_trials * len(systems)
        return f"about {count_in_words(max(1, round(trials * _USUAL_TRIAL_S / 60)), 'minute')}"

    def check(self, setup: Setup) -> None:
        for system in setup.systems:
            _refuse_unless_streaming(system)
        for noise in self.noises:
            check_noise(noise)

    def run(self, setup: Setup) -> SavedRun:
        samples = setup.dataset.samples
        setup.load(setup.planned(Condition()))
        plan = self._plan(sorted(samples, key=_unsuitability))
        settings = {
            "rules": setup.rules,
            "dataset": rows_hash(samples),
            "audio": clips_hash(samples),
            **msgspec.structs.asdict(plan),
            **{name: getattr(self, name) for name in ("snr_db", "passenger_level_db", "seed")},
            **{name: (own := self._own_voice(name)) and str(own) for name in self.voices},
            "voices": [
                words.digest for name, words in self.voices.items() if self._own_voice(name)
            ],
            "noise_labels": [noise.label for noise in self.noises],
        }
        if setup.resumed:
            plan = msgspec.convert(setup.resumed.settings, Plan)
        with setup.recording(settings) as recorder:
            for number, system in enumerate(setup.systems):
                self._study(setup, recorder, system, plan, number)
        return setup.saved()

    @staticmethod
    def is_whole(run: SavedRun) -> bool:
        return all(Study.of(run, system).is_whole for system in run.systems)

    @classmethod
    def stored_options(cls, run: SavedRun) -> list[dict[str, Any]]:
        (values,) = super().stored_options(run)
        return [values | {"limit": run.planned}]

    def _study(
        self, setup: Setup, recorder: Recorder, system: System, plan: Plan, number: int
    ) -> None:
        samples, held = {sample.sample_id: sample for sample in setup.dataset.samples}, count()
        noises = {f"noise {place}": noise for place, noise in enumerate(self.noises, 1)}

        def ask(step: Step) -> Record:
            share = min(next(held) / plan.likely_trials, 0.99)
            told = f"Talking to {system.spec.label}: {step.sample_id}"
            setup.progress(told, (number + share) / len(setup.systems))
            name, condition = step.disturbance, noises.get(step.disturbance or "", Condition())

            def sound(command: Clip) -> Clip | None:
                if name in self.voices:
                    level_db = self.passenger_level_db if name == "passenger" else 0
                    return voice_over(command, self.voices[name], level_db)
                return noise_over(command, condition) if name else None

            recorder.runner = Conversation(step, sound)
            sample = replace(samples[step.command], sample_id=step.sample_id)
            return recorder.record(system, sample, condition)

        Study(plan, ask)

    def _plan(self, samples: Sequence[Sample]) -> Plan:
        names = [sample.sample_id for sample in samples]
        noises = [noise_name(each.noise) for each in self.noises]
        return Plan(names, self.questions, self.commands, self.max_pause_s, noises)

    def _own_voice(self, name: str) -> Path | None:
        given = getattr(self, name)
        return expanded(str(path_from(given, name))).absolute() if given else None


def _is_command(sample: Sample) -> bool:
    # A greeting is no earlier turn of the user's: the agent will give its own.
    is_single = sample.has_audio and not any(t.role == "user" or t.calls for t in sample.turns[:-1])
    return is_single and (sample.expectation is None or bool(sample.expectation.calls))


def _unsuitability(sample: Sample) -> tuple[bool, float]:
    """Those with a clear break come first, and among them the shortest, which save time."""
    try:
        halves = Halves.of(sample)
    except VoiceprobeError:  # Its trial will say why.
        return True, float("inf")
    return halves.break_ms < CLEAR_BREAK_MS, len(halves.first) + len(halves.second)


def _refuse_unless_streaming(system: System) -> None:
    if getattr(system.spec.caller, "may_hide_calls", False):
        raise VoiceprobeError(
            f"{system.spec.name} may hide its calls over protobuf. Have it report them and set "
            "reports_calls = true, or attach its eval route, /ws."
        )
    spec = system.spec
    if not (spec.caller.has_sessions and spec.caller.takes_audio):
        raise VoiceprobeError(
            f"{spec.name} is given each command whole, so it has no turn-taking to time. Choose a "
            "system that listens as you speak: a WebSocket, Pipecat or LiveKit agent, OpenAI "
            "Realtime or Gemini Live."
        )
    if spec.ask_below is not None:
        raise VoiceprobeError(
            f"{spec.name} is timed as it speaks, so nothing can be withheld from it. Turn off the "
            "aid that asks again."
        )
    if spec.recogniser or spec.front_end or spec.aids.speech_gate:
        raise VoiceprobeError(
            f"{spec.name} has a front end, a speech gate or a recogniser before it, and those "
            "take whole clips. Time it without them."
        )
