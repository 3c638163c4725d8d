"""An open run: it runs a trial only if its folder lacks the result, and saves each at once."""

import copy
import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.batching import HERE, Pacing, Planned, Runner
from voiceprobe.probes.record import Record
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.builds import Labelling
from voiceprobe.probes.runs.folder import (
    FRONT_END_FOLDER,
    MATCHER,
    REPLIES_FOLDER,
    SERVED_MODEL,
    WAYS_OUT,
    Key,
    RunFolder,
    keep_reply_audio,
    new_run_path,
)
from voiceprobe.probes.runs.gates import check_gate, remembering_finished
from voiceprobe.probes.runs.hashes import (
    audio_hash,
    background_hash,
    refuse_reordered_tools,
    source_setting,
)
from voiceprobe.probes.runs.saved import SavedRun, twin_name
from voiceprobe.probes.runs.saved_systems import remember_named
from voiceprobe.probes.runtime.files import refuse_part_of_a_run
from voiceprobe.probes.runtime.folder_lock import StoppedError
from voiceprobe.probes.runtime.http import NOT_SENT, OutageWatch
from voiceprobe.probes.runtime.masking import without
from voiceprobe.probes.runtime.printable import printable
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.systems.revisions import our_code
from voiceprobe.probes.trial import failure, in_another_language, rescored, stand_in
from voiceprobe.tools_registry.errors import VoiceprobeError

_LOG = logging.getLogger("voiceprobe")
# A gateway that picks one of three models at random is missed once in 130 times.
_TRIES_FOR_THE_EARLIER_MODEL = 12


class Recorder:
    def __init__(
        self,
        folder: RunFolder,
        rules: str,
        pacing: Pacing,
        runner: Runner = HERE,
        is_gated: bool = False,
    ) -> None:
        self.folder, self.rules, self.runner = folder, rules, runner
        self._pacing, self._is_gated = pacing, is_gated
        self._models: dict[str, set[str]] = {}
        """By system, those that its server's replies have named."""
        self._witnesses: dict[str, Planned] = {}
        """By system, a trial that one of those answered."""
        self._served: dict[str, list[str]] = {}
        self.has_asked = False
        self._placed: set[str] = set()
        self._watches: dict[str, OutageWatch] = defaultdict(OutageWatch)

    def ensure(
        self, system: System, planned: Sequence[Planned], progress: Progress = no_progress
    ) -> int:
        """Run what is missing, failed or has new audio or language, and say how many that was."""
        waiting = [pair for pair in planned if not self._has(system, *pair)]
        name, rules = system.spec.name, self.rules
        if not waiting:
            if self._is_gated and planned and name not in self._served:
                # Only loading tells whether the stored answers are those of today's weights.
                self.runner.load(system, planned, progress)
                self._refuse_another_model(system, self.runner.served(system))
            return 0
        self.has_asked = True
        if self._watches[name].has_given_up:
            return self._pass_over(system, waiting)
        try:
            self.runner.load(system, waiting, progress)
            served = self._served[name] if name in self._served else self.runner.served(system)
        except StoppedError:
            raise  # A cluster's fault is not the system's, and fails no sample.
        except VoiceprobeError as error:
            self.folder.append(
                *(self._record(failure(*pair, system.spec, error, rules)) for pair in waiting)
            )
            return len(waiting)
        self._refuse_another_model(system, served)
        step, done = f"Running the samples through {system.spec.label}", len(planned) - len(waiting)
        progress(step, done / len(planned))
        for results in filter(None, self.runner.run(waiting, system, rules, self._pacing)):
            self._admit(system, results)
            self._save(system, [self._record(result) for result in results])
            if self._watches[name].has_given_up:
                return self._pass_over(system, waiting)
            for result in results:
                if result.prediction.devices and name not in self._placed:
                    self._placed.add(name)
                    self.folder.note_loaded(name, devices=result.prediction.devices)
            if (done := done + len(results)) < len(planned):
                progress(step, done / len(planned))
        return len(waiting)

    def record(self, system: System, sample: Sample, condition: Condition) -> Record:
        """One trial's result, for a probe that chooses each trial by the last."""
        self.ensure(system, [(sample, condition)])
        (record,) = self.records(system, [(sample, condition)])
        return record

    def records(self, system: System, planned: Sequence[Planned]) -> Iterator[Record]:
        return self.folder.results.records(self._key(system, *pair) for pair in planned)

    def _admit(self, system: System, results: Sequence[Result]) -> None:
        """Refuse an answer from a model that has taken the place of the run's own."""
        name = system.spec.name
        for result in (result for result in results if result.prediction.served_model):
            model, known = _served_model(result), self._models_of(name)
            witness = self._witnesses.setdefault(name, (result.sample, result.condition))
            if model in known:
                continue
            if known and not self._still_serves(system, known, witness):
                raise VoiceprobeError(
                    f"{self.folder.path} holds answers of {', '.join(sorted(known))}, and the "
                    f"server of {name} now answers with {model}. {WAYS_OUT}"
                )
            known.add(model)
            self.folder.note_loaded(name, revisions={SERVED_MODEL: ", ".join(sorted(known))})
            if len(known) > 1:
                _LOG.warning(printable(f"The server of {name} hands some requests to {model}."))

    def _models_of(self, name: str) -> set[str]:
        if name not in self._models:
            own = self.folder.results.records_of(name)
            self._models[name] = {record.served_model for record in own} - {""}
        return self._models[name]

    def _still_serves(self, system: System, models: set[str], witness: Planned) -> bool:
        """A gateway has several models at once, and goes back to one that it has used."""
        return any(
            _served_model(result) in models
            for _ in range(_TRIES_FOR_THE_EARLIER_MODEL)
            for results in self.runner.run([witness], system, self.rules, self._pacing)
            for result in results
        )

    def _save(self, system: System, records: Sequence[Record]) -> None:
        """A server that has gone stops the run, unless the run has other systems to go on with."""
        earlier = [self._earlier_error(record) for record in records]
        self.folder.append(*records)
        try:
            for record, before in zip(records, earlier, strict=True):
                error = record.error if record.failed_to_run else None
                self._watches[system.spec.name].note(error, before)
        except StoppedError:
            if len(self.folder.manifest().systems) == 1:
                raise

    def _earlier_error(self, record: Record) -> str | None:
        results = self.folder.results
        saved = results.get(results.key_of(record)) if record.failed_to_run else None
        return saved.error if saved else None

    def _pass_over(self, system: System, waiting: Sequence[Planned]) -> int:
        # A failure stays as it is, since the next run goes by its cause.
        unsent = [
            pair
            for pair in waiting
            if not self._has(system, *pair)
            and all(not saved.failed_to_run for saved in self.records(system, [pair]))
        ]
        self.folder.append(
            *(self._record(failure(*pair, system.spec, NOT_SENT, self.rules)) for pair in unsent)
        )
        return len(waiting)

    def _key(self, system: System, sample: Sample, condition: Condition) -> Key:
        return self.folder.results.key(sample.sample_id, system.spec.name, condition.to_dict())

    def _has(self, system: System, sample: Sample, condition: Condition) -> bool:
        record = self.folder.results.get(self._key(system, sample, condition))
        if record is None or record.failed_to_run or in_another_language(record, system.spec):
            return False
        if record.served_model:
            self._witnesses.setdefault(system.spec.name, (sample, condition))
        # Audio that has gone since cannot be run again, and its result is all that is left of it.
        backgrounds = {background_hash(condition), record.background_hash} - {None}
        return len(backgrounds) < 2 and audio_hash(sample) in (None, record.audio_hash)

    def _record(self, result: Result) -> Record:
        record = result.to_record().updated(
            audio_hash=audio_hash(result.sample),
            background_hash=background_hash(result.condition),
            reply_audio=self._keep(result.prediction.reply_audio),
            served=self._served.get(result.system.name, []),
        )
        if (version := result.system.caller.rules_version) is not None:
            record = record.updated(matcher_version=version)
        # A front end's output is kept, so that playing it runs no code. A microphone's take is not.
        output = result.prediction.front_end_audio
        if output is None or any(isinstance(turn.audio, Clip) for turn in result.sample.turns):
            return record
        return record.updated(front_end_audio=self._keep(output, FRONT_END_FOLDER))

    def _keep(self, speech: Clip | None, folder: str = REPLIES_FOLDER) -> str | None:
        with self.folder.naming_disk_faults():
            return keep_reply_audio(self.folder.path, speech, folder) if speech else None

    def _refuse_another_model(self, system: System, served: list[str]) -> None:
        name = system.spec.name
        if name in self._served:
            return
        secrets = system.spec.secrets
        served = without(secrets, served)
        for record in self.folder.results.records() if served else ():
            before = without(secrets, record.served) if record.system == name else None
            if before and before != served:
                raise VoiceprobeError(
                    f"{self.folder.path} holds results of {', '.join(before)}, and the server now "
                    f"serves {', '.join(served)}. Name the model, or use a new folder, or --fresh."
                )
        self.folder.refuse_other_revisions(name, {MATCHER: str(system.spec.caller.rules_version)})
        self.folder.note_loaded(name, revisions=self.runner.revisions(system))
        self._served[name] = served


def _served_model(result: Result) -> str:
    """As its record has it. A name that is also in the server's address may pass for a secret."""
    return str(without(result.system.secrets, result.prediction.served_model or ""))


@contextmanager
def recording(
    kind: str,
    dataset: Dataset,
    systems: Sequence[System],
    settings: Mapping[str, Any],
    out: Path | None,
    pacing: Pacing | None = None,
    runner: Runner = HERE,
    is_gated: bool = False,
    labelling: Labelling | None = None,
) -> Iterator[Recorder]:
    """Start or resume a run of `dataset`'s samples. `settings` has `rules`, and may not change.

    A caller that `is_gated` has called `check_gate`, before it loaded anything.
    """
    folder = RunFolder(out or new_run_path())
    earlier = SavedRun(folder.path) if folder.exists else None
    if not earlier:
        refuse_part_of_a_run(folder.path, "the run")
    saved = earlier.manifest.systems if earlier else {}
    if earlier:
        refuse_reordered_tools(folder.path, earlier.copied_samples(), dataset.samples)
    for system in systems:
        if isinstance(system, Pipeline) and system.spec.name in saved:
            system.keep_to(saved[system.spec.name])
        system.spec.caller.begin_run()
    specs = {system.spec.name: system.spec.settings() for system in systems}
    front_ends = {s.spec.name: s.code_revisions() for s in systems if isinstance(s, Pipeline)}
    builds = (labelling or Labelling()).builds_for(folder, [system.spec for system in systems])
    with (
        folder.writing(settings, specs, about_run(kind, dataset)),
        remembering_finished(folder, earlier, specs) if earlier else nullcontext(),
    ):
        for name, revision in front_ends.items():
            # Here, so that an edited front end is noticed even if no trial is left to run.
            if revision:
                folder.note_loaded(name, revisions=revision)
        remember_named(system.spec for system in systems)
        folder.keep_samples(dataset)
        if licences := {each.spec.name: each.spec.licence for each in systems if each.spec.licence}:
            folder.note(licences=folder.manifest().licences | licences)
        if earlier:
            _rescore(folder, dataset)
        folder.coming_builds = builds
        for name in [name for name in builds if not folder.results.first_answer(name)]:
            folder.note_build(name)
        held_bytes = folder.results.size_bytes
        recorder = Recorder(folder, settings["rules"], pacing or Pacing(), runner, is_gated)
        yield recorder
        # A trial that fails again as it did before adds no line.
        if 0 < held_bytes == folder.results.size_bytes and not recorder.has_asked:
            if is_gated:
                check_gate(folder.path, [system.spec for system in systems], asked_nothing=True)
            _LOG.warning(
                f"Nothing was asked: every result is an earlier one from {folder.path}. To ask "
                "again, add --fresh (fresh=True in Python)."
            )


def _rescore(folder: RunFolder, dataset: Dataset) -> None:
    """So that a run's verdicts are all of one version of our parsing and scoring."""
    run = SavedRun(folder.path)
    if (writers := run.manifest.code or ["unknown"]) == [our_code()]:
        return
    folder.note(code=list(dict.fromkeys([*writers, our_code()])))
    if run.traits.has_turns:
        return  # What a turn was told depends on its calls, so `TurnRecorder` asks it again.
    given, changed, verdicts = {sample.sample_id: sample for sample in dataset.samples}, [], 0
    for name in run.systems:
        spec = run.spec(name) or stand_in(name)
        for record in run.records(name):
            # A damaged copy may lack the samples that this command leaves out.
            with suppress(VoiceprobeError):
                sample = given.get(record.sample_id) or run.sample(record.sample_id)
                if (anew := rescored(record, sample, spec, run.rules)) != record:
                    changed.append(anew)
                    verdicts += anew.verdict != record.verdict
    if changed:
        folder.append(*changed)
        _LOG.warning(
            f"Another version of voiceprobe had scored {folder.path}. Its stored outputs were "
            f"scored again, which changed {len(changed)} of its results, {verdicts} in the verdict."
        )


def gate_twin(system: System) -> System:
    """With the speech gate the other way. It shares the system's parts, so nothing loads twice."""
    spec, twin = system.spec, copy.copy(system)
    has_gate = spec.aids.speech_gate
    aids = spec.aids.model_copy(update={"speech_gate": not has_gate})
    twin.spec = spec.model_copy(update={"name": twin_name(spec.name, has_gate), "aids": aids})
    return twin


def about_run(kind: str, dataset: Dataset) -> dict[str, Any]:
    return {"kind": kind, "dataset": source_setting(dataset.source)}


def load_for(system: System, planned: Sequence[Planned], progress: Progress) -> None:
    HERE.load(system, planned, progress)


def only(dataset: Dataset, samples: Sequence[Sample]) -> Dataset:
    return replace(dataset, samples=tuple(samples))
