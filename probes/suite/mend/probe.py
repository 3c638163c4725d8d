"""What every fix shares: it is chosen on half of a run's rows, and both halves are tried with it.

The new run holds copies of the earlier results, so that its findings need only its own folder.
"""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar, Self

from voiceprobe.probes.blocks import Block, Note
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.execution.run_writer import about_run
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.options import derived, path_from
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.comparable import check_same_rules
from voiceprobe.probes.runs.folder import Loaded, RunFolder
from voiceprobe.probes.runs.hashes import rows_hash
from voiceprobe.probes.runs.held_out import held_out_ids, pairs_of
from voiceprobe.probes.runs.replay import sample_as_run
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import expanded, refuse_part_of_a_run, write_atomically
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.stored import as_json
from voiceprobe.probes.suite.mend.proof import Mended, Notes
from voiceprobe.probes.suite.probe_options import MendOptions
from voiceprobe.probes.suite.running import Outcome, Setup, agent_warnings, saved_systems, warn
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.trial import in_another_language, rescored, stand_in
from voiceprobe.tools_registry.errors import VoiceprobeError


class Mend(MendOptions):
    """A subclass gives `fix`, and `changes` or `worked_out` to try it."""

    takes_tools: ClassVar[bool] = False

    @property
    def fix(self) -> dict[str, Any]:
        """As plain JSON. Of the run's results, it may read none of the held-out rows."""
        raise NotImplementedError

    def changes(self) -> dict[str, Any] | None:
        """To the system's settings. None if there is nothing that we can try."""
        raise NotImplementedError

    def worked_out(self) -> list[Record] | None:
        """The results with the fix, where they follow from those without it."""
        return None

    def file(self) -> tuple[str, bytes] | None:
        """The name and content of what the user takes away."""
        return None

    def notes(self) -> dict[str, Any]:
        """More of `Notes`."""
        return {}

    def next_step(self, run: SavedRun) -> str:
        """For a terminal, where it can name flags."""
        raise NotImplementedError

    def how_to_prove(self, change: str) -> str:
        again = [self.kind().name, str(self.subject)]
        again += ["--system", self.system] if self.system else []
        again += [f"--seed={self.seed}"] if self.seed else []
        return (
            f"{change}, repeat the first run's command with --out NEW, and then:\n"
            f"voiceprobe {shlex.join(again)} --after NEW"
        )

    def blocks_after(self, outcome: Outcome) -> list[Block]:
        step = self.next_step(outcome.run)
        return [*self.blocks(outcome.run), *([Note(f"\n{step}")] if step else [])]

    @derived
    def source(self) -> SavedRun:
        if self.tools is not None and not self.takes_tools:
            raise VoiceprobeError(f"A run has its own tools. Leave out {self.named('tools')}.")
        source = _finished_run(self.subject, "subject")
        if source.traits.mends and self.seed not in (0, source.settings["seed"]):
            raise VoiceprobeError(
                f"{source.path} has split its rows already, and a second fix is proved on the "
                f"same half. Leave out {self.named('seed')}."
            )
        return source

    @cached_property
    def stages(self) -> list[str]:
        """The system as it first ran, then with each earlier fix."""
        if self.source.traits.mends:
            return Mended(self.source).stages_tried
        return [self.source.one_system(self.system)]

    @cached_property
    def held_out(self) -> frozenset[str]:
        if self.source.traits.mends:
            return Mended(self.source).held_out
        return held_out_ids(self.source.dataset.samples, self.seed)

    @cached_property
    def before(self) -> list[Record]:
        return _scored(self.source, self.stages[-1])

    @cached_property
    def choosing(self) -> list[Record]:
        return [record for record in self.before if record.sample_id not in self.held_out]

    @cached_property
    def earlier(self) -> list[Record]:
        """The results from before the last of the earlier fixes."""
        return [record for stage in self.stages[:-1] for record in _scored(self.source, stage)]

    def open(self, progress: Progress = no_progress) -> Dataset:
        return self.source.dataset

    def warnings(self, dataset: Dataset, systems: Sequence[System]) -> list[str]:
        return []

    def size(self, dataset: Dataset, systems: Sequence[System]) -> str:
        return count_in_words(len(dataset.samples), "row")

    def check(self, setup: Setup) -> None:
        source = self.source
        for run in filter(None, [source, self._after_run]):
            if setup.out.resolve().is_relative_to(run.path.resolve()):
                raise VoiceprobeError(
                    f"{setup.out} is within {run.path}, which is only read. Name a new folder."
                )
        if not self.before:
            raise VoiceprobeError(
                f"{source.path} has no scored result of {self.stages[-1]}. A fix needs labelled "
                "rows that ran."
            )
        if len(self.choosing) in (0, len(self.before)):
            raise VoiceprobeError(
                f"{source.path} has too few rows to choose a fix on some and prove it on others. "
                "The voices of one sentence and the turns of one conversation stay together, so "
                "run more sentences or conversations."
            )
        file = self.file()
        if file and (setup.out / file[0]).exists() and not RunFolder(setup.out).exists:
            raise VoiceprobeError(f"{setup.out} has a {file[0]} already. Name a new folder.")
        _ = self.fix, self._given, self._system

    def run(self, setup: Setup) -> SavedRun:
        source, system, name = self.source, self._system, self._name
        setup = replace(setup, rules=source.rules)
        specs = {stage: source.manifest.systems[stage] for stage in self.stages}
        copies = [*self.earlier, *self.before]
        if system:
            specs[name] = system.spec.settings()
        elif self._given:
            specs[name] = self._given[0] | {"name": name}
            copies += [record.updated(system=name) for record in self._given[1]]
        settings = {
            "dataset": rows_hash(setup.dataset.samples),
            "rules": source.rules,
            "source_run": str(source.path.resolve()),
            "seed": source.settings["seed"] if source.traits.mends else self.seed,
            "stages": self.stages,
            "fix": self.fix,
        }
        self._copy(setup, settings, specs, copies)
        if system:
            warn(agent_warnings([system]))
            samples = {sample.sample_id: sample for sample in setup.dataset.samples}
            # The proof first, for whoever stops it early.
            trials = sorted(self.before, key=lambda record: record.sample_id not in self.held_out)
            planned = [(samples[record.sample_id], record.condition) for record in trials]
            with setup.recording(settings, [system]) as recorder:
                recorder.ensure(system, planned, setup.progress)
        return SavedRun(setup.out)

    @staticmethod
    def is_whole(run: SavedRun) -> bool:
        return Mended(run).is_whole

    @classmethod
    def stored_options(cls, run: SavedRun) -> list[dict[str, Any]]:
        """None repeats it on its samples alone."""
        return []

    @classmethod
    def repeating(cls, run: SavedRun, **changes: Any) -> Self:
        """With the options that made this run."""
        notes, settings = Mended(run).notes, run.settings
        given = {"system": settings["stages"][-1], "seed": settings["seed"]}
        files = {"after": notes.after_run, "tools": notes.tools_file}
        given |= {name: path for name, path in files.items() if path}
        return cls(settings["source_run"], **given | settings["fix"]["options"] | changes)

    @classmethod
    def resume(cls, run: SavedRun, setup: Setup) -> None:
        probe = cls.repeating(run)
        probe.check(setup)
        probe.run(replace(setup, dataset=probe.open()))

    @property
    def _name(self) -> str:
        return f"{self.stages[-1]} + {self.kind().name}"

    @cached_property
    def _after_run(self) -> SavedRun | None:
        after = getattr(self, "after", None)
        return None if after is None else _finished_run(after, "after")

    @cached_property
    def _given(self) -> tuple[dict[str, Any], list[Record]] | None:
        """The system with the fix and its results, where none has to run."""
        if (after := self._after_run) is None:
            stored, results = self.source.manifest.systems[self.stages[-1]], self.worked_out()
            return None if results is None else (stored | (self.changes() or {}), results)
        check_same_rules([self.source, after])
        is_same = after.path.resolve() == self.source.path.resolve()
        names = [name for name in after.systems if not (is_same and name in self.stages)]
        names = [self.stages[0]] if self.stages[0] in names else names
        if len(names) != 1:
            raise VoiceprobeError(
                f"It is not clear which results in {after.path} are those with the fix. Run your "
                "mended agent alone, in a new folder."
            )
        pairs = pairs_of(self.before, _scored(after, names[0]))
        if not any(record.sample_id in self.held_out for record, _ in pairs):
            raise VoiceprobeError(
                f"{after.path} shares no held-out trial with {self.source.path}. Run the same "
                "rows, with the same labels, noise and seed."
            )
        return after.manifest.systems[names[0]], [later for _, later in pairs]

    @cached_property
    def _system(self) -> System | None:
        if self._given or (changes := self.changes()) is None:
            return None
        for record in {(r.sample_id, r.background_hash): r for r in self.before}.values():
            try:
                sample_as_run(self.source, record)
            except VoiceprobeError as error:
                raise VoiceprobeError(
                    f"{record.sample_id} cannot be run again on the same audio. {error}"
                ) from None
        (system,) = saved_systems(self.source, self.stages[-1:])
        if any(in_another_language(record, system.spec) for record in self.before):
            raise VoiceprobeError(
                f"{self.source.path} was made before each row was taken in its own language, and "
                "that change would pass for the fix. Run it again first."
            )
        return build_system(system.spec.model_copy(update=changes | {"name": self._name}))

    def _copy(
        self,
        setup: Setup,
        settings: Mapping[str, Any],
        specs: Mapping[str, Any],
        copies: Sequence[Record],
    ) -> None:
        """Not through `recording`, which would trust the systems of a run that may be anyone's."""
        folder, source, after = RunFolder(setup.out), self.source, self._after_run
        if not folder.exists:
            refuse_part_of_a_run(folder.path, "the run")
        with folder.writing(settings, specs, about_run(setup.kind, setup.dataset)):
            held = folder.results
            after_run = after and str(after.path.resolve())
            has_results = any(key[1] == self._name for key in held.stored_keys())
            if has_results and folder.manifest().part(Notes).after_run != after_run:
                raise VoiceprobeError(
                    f"{folder.path} holds the test of another fix. Use a new folder."
                )
            folder.note(
                held_out=sorted(self.held_out),
                results_due=len(copies) + (len(self.before) if self._system else 0),
                after_run=after_run,
                not_run=sum(record.failed_to_run for record in source.records(self.stages[-1])),
                **self.notes(),
            )
            folder.keep_samples(setup.dataset)
            loaded = {stage: source.manifest.loaded.get(stage, Loaded()) for stage in self.stages}
            if self._given and not after:
                loaded[self._name] = loaded[self.stages[-1]]
            for name, facts in loaded.items():
                folder.note_loaded(name, **as_json(facts))
            # One that is there stays: the user may have added to it.
            if (file := self.file()) and not (folder.path / file[0]).exists():
                with folder.naming_disk_faults():
                    folder.refuse_links(file[0])
                    folder.note(file=file[0])
                    write_atomically(folder.path / file[0], file[1])
            folder.append(*[each for each in copies if held.get(held.key_of(each)) != each])


def _finished_run(path: object, argument: str) -> SavedRun:
    run = SavedRun(expanded(path_from(path, argument)))
    if not (run.traits.asks_once or run.traits.mends):
        raise VoiceprobeError(
            f"{run.path} holds a run of `{run.kind}`. Give a run of `eval` or `sweep`."
        )
    run.require_results()
    if run.is_being_written or (run.traits.mends and not Mended(run).is_whole):
        raise VoiceprobeError(f"{run.path} is not finished. Finish it first.")
    return run


def _scored(run: SavedRun, system: str) -> list[Record]:
    """By today's scoring, as new results will be. Text that ran beside audio was a control."""
    spec = run.spec(system) or stand_in(system)
    ran = [record for record in run.records(system) if record.score and not record.failed_to_run]
    kept = [record for record in ran if not record.oracle] if run.traits.has_grid else ran
    return [rescored(r, run.sample(r.sample_id), spec, run.rules) for r in kept or ran]
