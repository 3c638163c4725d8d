"""Running the experiments: as text, as clean audio, with the speech gate off, and spoken afresh."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import ClassVar

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.speak.synthesis import (
    PIPER,
    Script,
    open_engine,
    speak_missing,
    voices_by_language,
)
from voiceprobe.probes.authoring.speak.value_check import Listener
from voiceprobe.probes.authoring.speak.voices import language_of
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.store import AUDIO_FOLDER
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.run_writer import Recorder, gate_twin
from voiceprobe.probes.options import derived, listed
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.hashes import audio_hash, clip_digests, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import expanded, refuse_links
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.stored import as_json
from voiceprobe.probes.suite.diagnosis.analysis import (
    AFRESH,
    AS_TEXT,
    AUDIO_ONLY,
    CLEAN,
    Copied,
    Evidence,
    Respoken,
    afresh_run,
    diagnosed_in,
    evidence_in,
    findings,
    samples_to_go,
)
from voiceprobe.probes.suite.diagnosis.findings import blocks
from voiceprobe.probes.suite.probe_options import DiagnoseOptions
from voiceprobe.probes.suite.running import Outcome, Setup, saved_systems
from voiceprobe.probes.suite.spoken_copies import text_copy
from voiceprobe.probes.systems.asr_stage import sharing_transcripts
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import rescored
from voiceprobe.tools_registry.errors import VoiceprobeError

# Where each stage ends, as a share of one system's work. The number of failures is not yet known.
_STAGES = {
    "the samples": (0.0, 0.5),
    "the samples as text": (0.5, 0.6),
    "the failures as clean audio": (0.6, 0.8),
    "the failures with the gate off": (0.8, 0.9),
}


_FOR_A_RUN_TOO = ("subject", "system", "out", "fresh", "batch", "in_flight", "allow_download")


class _Outcome(Outcome):
    @property
    def has_failures(self) -> bool:
        spoken = afresh_run(self.run)
        return super().has_failures or bool(spoken and Outcome(spoken).has_failures)


class Diagnose(DiagnoseOptions):
    """Name one cause for each failure of a take, a data set, or a run of `eval` or `sweep`.

    Beside audio, `text` is what it says. A run's folder, in place of those, is only read. It has
    its own samples and settings, and `system` picks among its systems.
    """

    takes_runs: ClassVar = True
    summarise, blocks = staticmethod(findings), staticmethod(blocks)

    @derived
    def source(self) -> SavedRun | None:
        """The run whose failures are diagnosed."""
        path, *others = listed(self.subject or None)
        if others or not (isinstance(path, str | PathLike) and RunFolder(Path(path)).exists):
            return None
        if extra := [name for name in self.changed() if name not in _FOR_A_RUN_TOO]:
            raise VoiceprobeError(
                "A run is diagnosed with its own samples and settings. "
                f"Leave out {self.named(extra[0])}, or give its data set."
            )
        if not (source := SavedRun(Path(path))).traits.asks_once:
            raise VoiceprobeError(
                f"{source.path} holds a run of `{source.kind}`. Give a run of `eval` or `sweep`, "
                "or a data set."
            )
        return source

    def open(self, progress: Progress = no_progress) -> Dataset:
        return self.source.dataset if self.source else super().open(progress)

    def systems(self, language: str | None = None) -> list[System]:
        given = listed(self.system or ())
        if self.source is None or any(isinstance(each, System) for each in given):
            return super().systems(language)
        return saved_systems(self.source, [*map(str, given)])

    def forms_sent(self, dataset: Dataset) -> set[str]:
        return set() if self.source else super().forms_sent(dataset)

    def run(self, setup: Setup) -> Outcome:
        """Run the samples, then the experiments on those that fail."""
        if self.source:
            return _Outcome(_diagnose_run(self.source, setup), setup.systems)
        planned = setup.planned(self.condition)
        setup.load(planned)
        settings = setup.settings(self.condition, clips=clip_digests(setup.dataset.samples))
        with setup.recording(settings, _with_twins(setup)) as recorder, sharing_transcripts():
            for system in setup.systems:
                recorder.ensure(system, planned, _stage(setup, system, "the samples"))
                _experiment(setup, recorder, system)
            _speak_afresh(setup, recorder)
        return _Outcome(setup.saved(), setup.systems)

    @staticmethod
    def is_whole(run: SavedRun) -> bool:
        return not any(samples_to_go(run, cases) for cases in diagnosed_in(run).values())

    @classmethod
    def resume(cls, run: SavedRun, setup: Setup) -> None:
        if origin := run.settings.get("source_run"):
            _diagnose_run(SavedRun(expanded(origin)), setup)
        else:
            super().resume(run, setup)


def _diagnose_run(source: SavedRun, setup: Setup) -> SavedRun:
    if setup.out.resolve().is_relative_to(source.path.resolve()):
        raise VoiceprobeError(
            f"{setup.out} is within the run to be diagnosed. Give --out a new folder."
        )
    results = {each.spec.name: list(source.records(each.spec.name)) for each in setup.systems}
    _check_audio(source, [record for records in results.values() for record in records])
    origin, rows = str(source.path.resolve()), rows_hash(setup.dataset.samples)
    settings = {"dataset": rows, "rules": source.rules, "source_run": origin}
    with setup.recording(settings, _with_twins(setup)) as recorder, sharing_transcripts():
        for system in setup.systems:
            name = system.spec.name
            # So that experiments on other weights are refused.
            recorder.folder.note_loaded(name, **as_json(source.manifest.loaded.get(name, {})))
            # By today's scoring, as the experiments will be.
            scored = (
                rescored(record, source.sample(record.sample_id), system.spec, source.rules)
                for record in results[name]
            )
            _copy(recorder, [record.with_part(Copied(origin)) for record in scored])
            _experiment(setup, recorder, system)
        _speak_afresh(setup, recorder)
    return setup.saved()


def _with_twins(setup: Setup) -> list[System]:
    return [*setup.systems, *(gate_twin(s) for s in setup.systems if s.spec.aids.speech_gate)]


def _stage(setup: Setup, system: System, name: str) -> Progress:
    (start, end), count = _STAGES[name], len(setup.systems)
    step = f"Running {name} through {system.spec.label}"
    return setup.part((setup.systems.index(system) + start) / count, (end - start) / count, step)


def _experiment(setup: Setup, recorder: Recorder, system: System) -> None:
    samples = {sample.sample_id: sample for sample in setup.dataset.samples}

    def heard() -> list[Evidence]:
        found = evidence_in(SavedRun(recorder.folder.path), system.spec.name)
        return [e for e in found if e.is_heard and e.is_scored and _id(e) in samples]

    def run(step: str, on: System, trials: Sequence[tuple[str, Condition]]) -> None:
        planned: list[Planned] = [(samples[name], how) for name, how in dict.fromkeys(trials)]
        recorder.ensure(on, planned, _stage(setup, system, step))

    cases = heard()
    with_words = [e for e in cases if samples[_id(e)].has_text and not _is_copied(e.text)]
    if system.abilities().takes_text:
        run("the samples as text", system, [(_id(e), AS_TEXT) for e in with_words])
    else:
        known = recorder.folder.manifest().extra.get(AUDIO_ONLY, [])
        recorder.folder.note(**{AUDIO_ONLY: sorted({*known, system.spec.name})})
    noisy = [e for e in cases if e.is_failure and e.is_noisy and not _is_copied(e.clean)]
    run("the failures as clean audio", system, [(_id(e), CLEAN) for e in noisy])
    gated = [e for e in heard() if e.is_failure and e.is_gated]
    trials = [(_id(e), e.condition) for e in gated]
    trials += [(_id(e), CLEAN) for e in gated if e.fails_without_noise_too]
    run("the failures with the gate off", gate_twin(system), trials)


def _speak_afresh(setup: Setup, recorder: Recorder) -> None:
    """The nearest thing to text, for a system that takes none. It is an `eval` run of its own."""
    run, samples = setup.saved(), {sample.sample_id: sample for sample in setup.dataset.samples}
    doubts = {
        system: {
            _id(e): e
            for e in evidence_in(run, system.spec.name)
            if _id(e) in samples and e.needs_fresh_voices(samples[_id(e)])
        }
        for system in setup.systems
    }
    failures = [s for name, s in samples.items() if any(name in own for own in doubts.values())]
    if not failures:
        return
    recorder.folder.refuse_links(AFRESH)
    folder, before = expanded(setup.out).absolute() / AFRESH, run.manifest.part(Respoken)
    # So that a run which is stopped while the voices speak is seen to be unfinished.
    recorder.folder.note(fresh_voices={s.sample_id: 1 for s in failures} | before.fresh_voices)
    our_words = _transcribed(setup, failures)
    recorder.folder.note(our_words=before.our_words | our_words)
    with recorder.folder.naming_disk_faults():
        copies, unspoken = _spoken(setup, failures, our_words, folder)
    counts = dict.fromkeys(unspoken, 0) | Counter(copy.tags["source"] for copy in copies)
    recorder.folder.note(fresh_voices=before.fresh_voices | counts, unspoken=unspoken)
    waiting = {
        system: [
            (copy, CLEAN)
            for copy in copies
            if (found := own.get(copy.tags["source"]))
            and all(r.failed_to_run for r in found.afresh if r.sample_id == copy.sample_id)
        ]
        for system, own in doubts.items()
    }
    if not (systems := [system for system in waiting if waiting[system]]):
        return
    recorder.has_asked = True
    inner = replace(setup.with_samples(copies), kind="eval", out=folder, resumed=None)
    with inner.recording({"rules": setup.rules}, systems) as afresh:
        for system in systems:
            step = f"Running the words, spoken afresh, through {system.spec.label}"
            afresh.ensure(system, waiting[system], setup.part(0.9, 0.1, step))


def _transcribed(setup: Setup, samples: Sequence[Sample]) -> dict[str, str]:
    """Those whose words are not known, by id. Whisper may mishear, so only a pass counts later."""
    listener, found = cache(lambda language: Listener(language, setup.part(0.9, 0.0))), {}
    for sample in samples:
        with suppress(VoiceprobeError):  # It then has no text to speak, which is noted.
            if not sample.has_text and (clip := sample.turns[-1].clip()):
                language = language_of(sample, setup.dataset) or "en"
                found[sample.sample_id] = listener(language).hear(clip).strip()
    return found


def _spoken(
    setup: Setup, samples: Sequence[Sample], our_words: Mapping[str, str], folder: Path
) -> tuple[list[Sample], dict[str, str]]:
    """A copy of each in each default voice of its language, and by id why some have none."""
    refuse_links(folder, AUDIO_FOLDER)
    languages = [language_of(sample, setup.dataset) or "en" for sample in samples]
    scripts: list[Script] = []
    try:
        engine = open_engine(PIPER, None, None, setup.part(0.9, 0.0))
        able, lacking = voices_by_language(engine, (), languages)
        for sample, language in zip(samples, languages, strict=True):
            for number, voice in enumerate(able.get(language, ()), 1):
                copy = text_copy(sample, f"afresh{number}")
                if not sample.has_text:
                    said = SampleTurn(text=our_words.get(sample.sample_id))
                    copy = replace(copy, turns=(said,))
                scripts.append(Script.of(copy, voice, 1.0, language, folder))
        failed = {s.sample.sample_id: fault for s in scripts if (fault := s.fault(s.language))}
        sayable = [script for script in scripts if script.sample.sample_id not in failed]
        speak_missing(engine, sayable, failed, setup.part(0.9, 0.0))
    except VoiceprobeError as error:  # The other experiments still stand.
        return [], {sample.sample_id: str(error) for sample in samples}
    pairs = zip(samples, languages, strict=True)
    unspoken = {sample.sample_id: lacking[each] for sample, each in pairs if each in lacking}
    copies = [script.spoken({}) for script in scripts]
    unspoken |= {c.tags["source"]: failed[c.sample_id] for c in copies if c.sample_id in failed}
    return [copy for copy in copies if copy.sample_id not in failed], unspoken


def _id(evidence: Evidence) -> str:
    return evidence.observed.sample_id


def _is_copied(record: Record | None) -> bool:
    return record is not None and record.has_part(Copied)


def _copy(recorder: Recorder, records: Sequence[Record]) -> None:
    held = recorder.folder.results
    recorder.folder.append(*[each for each in records if held.get(held.key_of(each)) != each])


def _check_audio(source: SavedRun, records: Sequence[Record]) -> None:
    """An experiment on other audio would say nothing about the stored result."""
    if not records:
        raise VoiceprobeError(f"{source.path} holds no results yet. Finish the run first.")
    heard = {
        record.sample_id: record.audio_hash
        for record in records
        if not record.oracle and not record.failed_to_run
    }
    for sample_id, before in heard.items():
        now = audio_hash(source.sample(sample_id))
        if (now is None and not source.sample(sample_id).has_audio) or before not in (None, now):
            raise VoiceprobeError(
                f"The audio of {sample_id} has {'changed' if now else 'gone'} since {source.path} "
                "was run. Put it back, or diagnose the data set or the take itself."
            )
