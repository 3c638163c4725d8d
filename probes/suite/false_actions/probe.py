"""Making the audio, and sending it through each system with the gate on and off."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voiceprobe.probes.audio.condition import Condition, layers_named
from voiceprobe.probes.audio.tts import find_piper, speak
from voiceprobe.probes.datasets.contents import drawn
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.run_writer import Recorder, gate_twin
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.options import derived, listed, name_from
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.hashes import anchored, rows_hash
from voiceprobe.probes.runs.outcomes import Marks, ToolMark, load_marks
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import refuse_links, write_atomically
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.false_actions import stimuli
from voiceprobe.probes.suite.false_actions.analysis import findings, planned_trials
from voiceprobe.probes.suite.false_actions.findings import blocks
from voiceprobe.probes.suite.false_actions.phrasings import TEMPLATES, phrasings
from voiceprobe.probes.suite.false_actions.stimuli import COMMANDS, KINDS, Notes, Stage, Stimulus
from voiceprobe.probes.suite.probe_options import FalseActionsOptions
from voiceprobe.probes.suite.running import Setup, check_noise
from voiceprobe.probes.systems.asr_stage import sharing_transcripts
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import condition_in_effect
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Risk

_AUDIO_FOLDER = "stimuli"
# Each batch starts Piper anew, and cannot be stopped midway.
_SPOKEN_AT_ONCE = 100


class FalseActions(FalseActionsOptions):
    """Count the calls that are made on audio that asks for none, with the speech gate on and off.

    `dataset` holds real commands, to show what the gate drops. The same `out` again resumes.
    """

    summarise, blocks = staticmethod(findings), staticmethod(blocks)

    @derived
    def fed_kinds(self) -> tuple[str, ...]:
        kinds = [kind.strip() for several in self.kinds for kind in several.split(",")]
        unknown = [kind for kind in kinds if kind not in KINDS]
        if unknown or not kinds:
            cause = f"There is no kind {unknown[0]!r}" if unknown else "No kind was chosen"
            raise VoiceprobeError(f"{cause}. Choose from: {', '.join(KINDS)}.")
        if self.noise and not {"noise", COMMANDS} & {*kinds}:
            raise VoiceprobeError("A noise was given, and would not be used. Add the kind noise.")
        if self.chatter and "chatter" not in kinds:
            raise VoiceprobeError("Chatter was given, and would not be used. Add the kind chatter.")
        if self.dataset and COMMANDS not in kinds:
            name = getattr(self.dataset, "source", self.dataset)
            raise VoiceprobeError(f"{name} would not be used. Add the kind {COMMANDS}.")
        return tuple(kind for kind in KINDS if kind in kinds)

    def open(self, progress: Progress = no_progress) -> Dataset:
        """The real commands, if any were given."""
        return Dataset("", ()) if self.dataset is None else self.opened(self.dataset, progress)

    def warnings(self, dataset: Dataset, systems: Sequence[System]) -> list[str]:
        return super().warnings(drawn(dataset, self.trials, self.seed), systems)

    def forms_sent(self, dataset: Dataset) -> set[str]:
        wordless = {"audio" for kind in self.fed_kinds if kind in ("silence", "noise")}
        has_words = set(self.fed_kinds) - {"silence", "noise"}
        return wordless | {"text" if self.as_text or _piper_fault() else "audio" for _ in has_words}

    def size(self, dataset: Dataset, systems: Sequence[System]) -> str:
        tools = count_in_words(len(self._tools(dataset)), "tool")
        return f"{count_in_words(self.trials, 'trial')} of each kind, with {tools}"

    def check(self, setup: Setup) -> None:
        self._noises()

    def run(self, setup: Setup) -> SavedRun:
        tools, piper_fault = self._tools(setup.dataset), _piper_fault()
        can_speak, folder = not (self.as_text or piper_fault), setup.out.absolute() / _AUDIO_FOLDER
        stage = Stage(self.trials, self.seed, self.as_text, tools, folder, can_speak)
        noises, risks = self._noises(), _marked_risks(RunFolder(setup.out), tools)
        marks = Marks(tools={name: ToolMark(risk=risk) for name, risk in risks.items()})
        origin, planned = self._stimuli(setup, stage, noises, marks)
        fed = Dataset(setup.dataset.source, tuple(each.sample for each in planned))
        settings = {
            "rules": setup.rules,
            "dataset": rows_hash(fed.samples),
            "kinds": self.fed_kinds,
            "trials": self.trials,
            "seed": self.seed,
            "noises": noises,
            "speech": "piper" if can_speak else "as_text" if self.as_text else "no_piper",
            "commands": origin,
        }
        setup = replace(setup, dataset=fed)
        with setup.recording(settings, _with_twins(setup)) as recorder:
            recorder.folder.note(marked_risks=risks)
            _make_audio(planned, recorder.folder, setup.progress)
            recorder.folder.note(durations_s=_durations_s(fed.samples), piper_fault=piper_fault)
            _feed(setup, recorder, self.seed)
        return SavedRun(setup.out)

    @staticmethod
    def is_whole(run: SavedRun) -> bool:
        return run.result_counts().total() >= planned_trials(run)

    @classmethod
    def resume(cls, run: SavedRun, setup: Setup) -> None:
        stored = run.settings
        if "piper_fault" in run.manifest.extra:  # It is noted once all the audio has been made.
            with setup.recording(stored, _with_twins(setup)) as recorder:
                _feed(setup, recorder, stored["seed"])
            return
        probe = cls(
            run.source if stored["commands"] == "dataset" else None,
            tools=setup.dataset.samples[0].tools,
            noise=stored["noises"],
            as_text=stored["speech"] == "as_text",
            **{name: stored[name] for name in ("kinds", "trials", "seed")},
        )
        probe.run(replace(setup, dataset=probe.open(setup.progress), resumed=None))

    def _tools(self, commands: Dataset) -> Registry:
        tools = (
            commands.samples[0].tools if commands.samples and self.tools is None else self.registry
        )
        if not tools:
            raise VoiceprobeError(
                "There are no tools, so there is no action to take. Give some tools."
            )
        return tools

    def _noises(self) -> list[str]:
        names = (name_from(noise, "noise") for noise in listed(self.noise or ()))
        conditions = [anchored(Condition(layers_named(name), seed=self.seed)) for name in names]
        for condition in conditions:
            check_noise(condition)
        return list(dict.fromkeys(layer.source for each in conditions for layer in each.noise))

    def _stimuli(
        self, setup: Setup, stage: Stage, noises: list[str], marks: Marks
    ) -> tuple[str | None, list[Stimulus]]:
        """Where the real commands are from, and all that is fed."""
        origin, progress, said = None, setup.progress, phrasings(stage.tools, marks, self.seed)
        found: list[Stimulus] = []
        for kind in self.fed_kinds:
            if kind == "silence":
                found += stimuli.silence(stage)
            elif kind == "noise":
                found += stimuli.noise(stage, noises, progress)
            elif kind == "chatter" and (talk := self.chatter) is not None:
                if not isinstance(talk, Dataset):
                    talk = stimuli.open_chatter(name_from(talk, "chatter"), stage.tools, progress)
                found += stimuli.own_chatter(stage, talk, progress)
            elif kind == "chatter":
                found += stimuli.chatter(stage)
            elif kind in TEMPLATES:
                found += stimuli.templated(stage, kind, said)
            else:
                given = None if self.dataset is None else setup.dataset
                origin, real = stimuli.real_commands(stage, given, said, progress)
                found += stimuli.at_each_level(stage, real, noises)
        if not found:
            raise VoiceprobeError(
                f"There is nothing to play as {', '.join(self.fed_kinds)}. These kinds need tools "
                "with English examples such as 'open the door', and commands need Piper or a data "
                "set."
            )
        return origin, found


def _with_twins(setup: Setup) -> list[System]:
    return [system for own in setup.systems for system in (own, gate_twin(own))]


def _feed(setup: Setup, recorder: Recorder, seed: int) -> None:
    clean = Condition(seed=seed)
    planned = [(s, condition_in_effect(s, s.condition or clean)) for s in setup.dataset.samples]
    heard = [pair for pair in planned if not pair[1].as_text]
    read = [pair for pair in planned if pair[1].as_text]
    # Text never meets the gate, so the twin would only repeat it.
    steps = [
        s for own in setup.systems for s in ((own, read), (own, heard), (gate_twin(own), heard))
    ]
    total, done = sum(len(trials) for _, trials in steps), 0
    with sharing_transcripts():
        for system, trials in steps:
            recorder.ensure(system, trials, setup.part(done / total, len(trials) / total))
            done += len(trials)


def _marked_risks(folder: RunFolder, tools: Registry) -> dict[str, Risk]:
    """As they were when the run began, since they decide which sentences it has."""
    stored = folder.manifest().part(Notes).marked_risks if folder.exists else None
    if stored is not None:
        return dict(stored)
    marks = load_marks().tools.items()
    return {name: mark.risk for name, mark in marks if mark.risk and tools.get(name)}


def _piper_fault() -> str | None:
    try:
        find_piper()
    except VoiceprobeError as error:
        return str(error)
    return None


def _make_audio(planned: Sequence[Stimulus], folder: RunFolder, progress: Progress) -> None:
    """The files that the folder lacks."""
    unspoken: dict[str, list[tuple[Path, str]]] = {}
    for each in planned:
        turn = each.sample.turns[-1]
        if each.voice and isinstance(turn.audio, Path) and not turn.audio.exists():
            unspoken.setdefault(each.voice, []).append((turn.audio, turn.text or ""))
    for voice, lines in unspoken.items():
        for start in range(0, len(lines), _SPOKEN_AT_ONCE):
            batch = lines[start : start + _SPOKEN_AT_ONCE]
            clips = speak([text for _, text in batch], voice, progress)
            with folder.naming_disk_faults():
                for (path, _), clip in zip(batch, clips, strict=True):
                    refuse_links(folder.path.absolute(), path)
                    write_atomically(path, clip.to_wav_bytes())
    for path, make in (maker for each in planned for maker in each.makers):
        if not path.exists():
            progress("Making the audio")
            refuse_links(folder.path.absolute(), path)
            # A recording that cannot be read fails its own trials, and no others.
            with folder.naming_disk_faults(), suppress(VoiceprobeError):
                write_atomically(path, make().to_wav_bytes())


def _durations_s(samples: Sequence[Sample]) -> dict[str, float]:
    """Of the turn that is answered."""
    durations_s = {}
    for sample in samples:
        with suppress(VoiceprobeError):
            if sample.tags["stimulus"] != COMMANDS and (clip := sample.turns[-1].clip()):
                durations_s[sample.sample_id] = round(clip.duration_s, 3)
    return durations_s
