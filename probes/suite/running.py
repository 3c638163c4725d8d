"""Running any probe, for the command line, Python and the page alike, and running one again."""

import logging
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, Self

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.datasets.labels import faulty_labels
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.batching import HERE, Pacing, Planned, Runner
from voiceprobe.probes.execution.run_writer import Recorder, only, recording
from voiceprobe.probes.options import command_line, listed, options_of, path_from
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.builds import Labelling
from voiceprobe.probes.runs.comparison import RunComparison, Side
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.gates import Floor, check_gate, set_aside
from voiceprobe.probes.runs.hashes import anchored, condition_setting, rows_hash
from voiceprobe.probes.runs.repro_command import system_options
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.probes.runs.summary import Authorship
from voiceprobe.probes.runtime.printable import printable
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.options import Gate, OnCluster, Pace, Scoring, Systems
from voiceprobe.probes.suite.probe import Probe, probe_of
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.pipeline import build_system, refuse_what_it_cannot_take
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.probes.trial import condition_in_effect
from voiceprobe.tools_registry.errors import VoiceprobeError

_FAULTY_LABELS_NAMED = 3


@dataclass(frozen=True)
class Setup:
    """What a probe runs with, once its options have been opened, built and checked."""

    kind: str
    dataset: Dataset
    undrawn: Dataset
    """Before the limit. A run that is known by this one can go on with a higher limit."""
    systems: Sequence[System]
    rules: str
    out: Path
    progress: Progress
    pacing: Pacing = field(default_factory=Pacing)
    runner: Runner = HERE
    is_gated: bool = False
    resumed: SavedRun | None = None
    """A run that goes on from its folder alone, and so with the settings that it has."""
    labelling: Labelling = field(default_factory=Labelling)

    def planned(self, asked: Condition) -> list[Planned]:
        """Each sample once."""
        return [(sample, condition_for(sample, asked)) for sample in self.dataset.samples]

    def settings(self, condition: Condition, **more: Any) -> dict[str, Any]:
        """The usual ones. A run is resumed only with the same."""
        rows = rows_hash(self.undrawn.samples)
        return {
            "dataset": rows,
            **more,
            "condition": condition_setting(condition),
            "rules": self.rules,
        }

    def load(self, planned: Sequence[Planned]) -> None:
        """Before the folder is made, so that a lone system that cannot load leaves no empty run."""
        if len(self.systems) == 1:
            self.runner.load(self.systems[0], planned, self.progress)
        self.fetch(planned)

    def fetch(self, planned: Sequence[Planned]) -> None:
        self.dataset.fetch([sample for sample, how in planned if not how.as_text], self.progress)

    def recording(
        self, settings: Mapping[str, Any], with_twins: Sequence[System] = ()
    ) -> AbstractContextManager[Recorder]:
        """Start the run, or resume it. `with_twins` lists its systems, if it adds copies."""
        return recording(
            self.kind,
            self.dataset,
            with_twins or self.systems,
            self.resumed.settings if self.resumed else settings,
            self.out,
            self.pacing,
            self.runner,
            self.is_gated,
            self.labelling,
        )

    def part(self, start: float, share: float, step: str = "") -> Progress:
        """For trials that are this share of the whole, from `start` on. `step` renames them."""
        reached = 0.0

        def report(told: str, fraction: float | None = None, /) -> None:
            nonlocal reached
            # Loading reports fractions of its own, which are no part of the trials.
            if fraction is not None and told.startswith("Running"):
                reached, told = fraction, step or told
            self.progress(told, start + share * reached)

        return report

    def saved(self) -> SavedRun:
        """With any audio that is only in memory."""
        return SavedRun(self.out, self.dataset)

    def with_samples(self, samples: Sequence[Sample]) -> Self:
        return replace(self, dataset=only(self.dataset, samples))

    def with_only(self, names: Sequence[str] | None) -> Self:
        return replace(self, systems=[s for s in self.systems if not names or s.spec.name in names])


class Outcome:
    """What one command gave. Nothing is worked out until it is asked for."""

    def __init__(self, run: SavedRun, systems: Sequence[System] = ()) -> None:
        self.run, self.systems = run, [system.spec.name for system in systems]
        self.folder: Path | None = run.path

    warnings: Sequence[str] = ()
    floor: Floor | None = None

    @cached_property
    def summaries(self) -> list[dict[str, Any]]:
        """One for the whole run, or one for each system."""
        return [probe_of(self.run.traits).summarise(self.run) | {"run": str(self.folder)}]

    def records(self) -> Iterator[Record]:
        return self.run.records()

    @property
    def has_failures(self) -> bool:
        return any(record.failed_to_run for record in self.records())

    @cached_property
    def gates_missed(self) -> list[str]:
        return self._missed(self.floor) if self.floor else []

    @property
    def exit_status(self) -> int:
        return int(bool(self.gates_missed) or self.has_failures)

    def _missed(self, floor: Floor) -> list[str]:
        sides = (Side(self.run, name) for name in self.systems)
        return [
            why for side in sides for why in RunComparison(side, side).gates_missed(floor, False)
        ]


def run_probe(
    probe: Probe, progress: Progress = no_progress, project: Path | None = None
) -> Outcome:
    """Warnings go to the logger `voiceprobe` before the work starts.

    `project` is a suite's folder, whose commit is the default build label.
    """
    undrawn = probe.open(progress)
    dataset = probe.draw(undrawn)
    systems = probe.systems(dataset.language) if isinstance(probe, Systems) else []
    scoring = probe if isinstance(probe, Scoring) else Scoring()
    rules = scoring.rules_for(dataset if probe.keeps_datasets_rules else None)
    _check_agents(probe, dataset, systems)
    warnings = [*probe.warnings(dataset, systems), *_overruled_language(probe, dataset, systems)]
    warn(warnings)
    out = new_run_path() if probe.out is None else path_from(probe.out, "out")
    pacing = probe.pacing if isinstance(probe, Pace) else Pacing()
    setup = Setup(probe.kind().name, dataset, undrawn, systems, rules, out, progress, pacing)
    setup = replace(setup, labelling=Labelling(probe.build_label, project))
    probe.check(setup)
    # Last, so that a mistake in another option leaves the earlier run where it is.
    if probe.fresh:
        set_aside(out, _inputs_of(probe))
    floor = probe.floor if isinstance(probe, Gate) else None
    if floor:
        check_gate(out, [system.spec for system in systems])
    with _runner_for(probe, out) as runner:
        done = probe.run(replace(setup, runner=runner, is_gated=floor is not None))
    outcome = Outcome(done, systems) if isinstance(done, SavedRun) else done
    outcome.warnings, outcome.floor = warnings, floor
    return outcome


def resume(path: Path, progress: Progress = no_progress, take: Dataset | None = None) -> SavedRun:
    """Finish a run of any kind, and retry its failures. `take` is one that is only in memory."""
    run = SavedRun(path)
    probe, systems = probe_of(run.traits), saved_systems(run)
    turns = {sample.sample_id: sample.turns for sample in take.samples} if take else {}
    if not turns and (run.settings.get("audio") or run.settings.get("clips")):
        raise take_is_gone(run)
    samples = [replace(s, turns=turns.get(s.sample_id, s.turns)) for s in run.dataset.samples]
    dataset = only(run.dataset, samples)
    setup = Setup(run.kind, dataset, dataset, systems, run.rules, path, progress, resumed=run)
    probe.resume(run, setup)
    return SavedRun(path, dataset if take else None)


def why_no_resume(run: SavedRun, take: Dataset | None = None) -> str:
    """Empty if it can go on from its folder, as far as its manifest tells."""
    if not all(map(run.spec, run.systems)):
        return "Its answers were made elsewhere, so it cannot go on here."
    if take is None and (run.settings.get("audio") or run.settings.get("clips")):
        return str(take_is_gone(run))
    if run.manifest.samples is None:
        return "It was stopped before it had saved its samples. Start it again."
    return ""


def take_is_gone(run: SavedRun) -> VoiceprobeError:
    return VoiceprobeError(
        f"{run.name} is of a recording that was never saved, so it cannot go on. Record it again."
    )


def saved_systems(run: SavedRun, names: Sequence[str] = ()) -> list[System]:
    """Those named, or all, as the run defines them. Each must be one that the user has named."""
    systems = []
    for name in dict.fromkeys(names) or run.own_systems:
        if (spec := runnable_spec(run, run.one_system(name))) is None:
            raise VoiceprobeError(
                f"{run.path} does not define {name}, so it cannot be run again. Give its data "
                "set, and name a system."
            )
        systems.append(build_system(spec))
    return systems


def repeat_command(run: SavedRun, system: str) -> str | None:
    """On the run's own copy of its rows. None where no flags give the same system or trials."""
    probe, spec, samples = probe_of(run.traits), run.spec(system), run.path.absolute() / "samples"
    # A live take's audio is gone.
    if spec is None or not samples.is_dir() or run.settings.get("audio"):
        return None
    commands = [
        each for each in probe.stored_options(run) if system in each.get("system", [system])
    ]
    # A sweep that grew took several commands.
    if len(commands) != 1 or (named := system_options(spec)) is None:
        return None
    values = {probe.subject_name(): samples, **named, **commands[0], **named, "rules": run.rules}
    return command_line(run.kind, probe, values)


def warnings_before(dataset: Dataset, systems: Sequence[System], as_text: bool) -> list[str]:
    samples = dataset.samples
    warnings = [*dataset.notes, *agent_warnings(systems, samples)]
    stated = (str(s.tags.get("language") or dataset.language or "") for s in samples)
    languages = Counter(map(language_code, stated))
    hears = not as_text and any(sample.has_audio for sample in samples)
    for system in systems:
        authorship = Authorship(system.spec)
        for sample in samples:
            authorship.add(sample.tags)
        warnings += authorship.own_rows()
        warnings += authorship.logged_rows() if system is systems[0] else []
        for language, count in languages.items():
            named = language or system.spec.language
            if sentence := system.language_warning(named, hears):
                warnings.append(f"{count} of {len(samples)} samples are in {named!r}. {sentence}")
    faults = faulty_labels(samples if systems else ())
    if first := list(islice(faults, _FAULTY_LABELS_NAMED)):
        count = len(first) + sum(1 for _ in faults)
        examples = " ".join(f"{sample_id}: {messages[0]}" for sample_id, messages in first)
        warnings.append(
            f"{count} of {len(samples)} labels break the registry, and are kept as they are. "
            f"`voiceprobe dataset` lists them. {examples}"
        )
    return warnings


def _overruled_language(probe: Probe, dataset: Dataset, systems: Sequence[System]) -> Iterator[str]:
    if systems and isinstance(probe, Systems) and probe.language:
        spec, samples = systems[0].spec, dataset.samples
        stated = Counter(spec.language_of(sample.tags.get("language")) for sample in samples)
        del stated[spec.language_of(None)]
        if stated:
            yield (
                f"{stated.total()} of {len(samples)} samples name their own language "
                f"({', '.join(stated)}), and are taken in that, not in {probe.language!r}."
            )


def warn(warnings: Sequence[str]) -> None:
    for warning in warnings:
        logging.getLogger("voiceprobe").warning(printable(warning))


def agent_warnings(systems: Sequence[System], samples: Sequence[Sample] = ()) -> list[str]:
    """Whose own tools will really run, and who lacks tools that the samples ask for."""
    warnings = []
    for system in systems:
        try:
            able, name = system.abilities(), system.spec.name
            tools = able.tools if samples else None
        except VoiceprobeError:
            continue  # Loading it says why.
        if able.runs_own_tools:
            warnings.append(
                f"{name} uses its own tools: whatever it calls may really be carried out, wrong "
                "calls too. Test a copy that can do no harm, or serve it simulated tools over MCP."
            )
        if not able.takes_text and (unspoken := sum(not each.has_audio for each in samples)):
            warnings.append(
                f"{unspoken} of {len(samples)} samples have no audio, and {name} takes no text."
            )
        if tools is None:
            continue
        asked = ({call.name for call in s.expectation.calls} for s in samples if s.expectation)
        lacking = [names for each in asked if (names := {n for n in each if n not in tools})]
        if lacking:
            first = ", ".join(sorted(set().union(*lacking))[:_FAULTY_LABELS_NAMED])
            warnings.append(
                f"{len(lacking)} of {len(samples)} samples ask for tools that {name} does not "
                f"have, such as {first}, so it cannot get them right."
            )
    return warnings


def _check_agents(probe: Probe, dataset: Dataset, systems: Sequence[System]) -> None:
    """Refuse a run that an agent cannot take part in, though the other systems could."""
    agents = [system for system in systems if system.spec.caller.design == "agent"]
    if not (agents and isinstance(probe, Systems)):
        return
    forms = probe.forms_sent(dataset)
    for system in agents:
        if probe.kind().evidence == "latency" and system.spec.caller.is_handed_over:
            raise VoiceprobeError(
                f"{system.spec.name} exists only in this process, and this run takes place in "
                "another. Name it as FILE.py:NAME or module:NAME."
            )
        _ = system.abilities().tools  # They may not be readable.
        for form in sorted(forms):
            try:
                refuse_what_it_cannot_take(system, hears=form == "audio")
            except VoiceprobeError as error:
                raise VoiceprobeError(f"{error}{_other_form(probe, form)}") from None


def _other_form(probe: Probe, form: str) -> str:
    if form == "text":
        return "" if getattr(probe, "as_text", False) else " `voiceprobe speak` can voice a set."
    if "as_text" not in options_of(type(probe)):
        return f" `{probe.kind().name}` needs audio."
    if getattr(probe, "as_text", False):
        return " Leave out silence and noise, which have no words."
    return f" {probe.named('as_text')} sends the words."


def _inputs_of(probe: Probe) -> Iterator[Path]:
    for name, described in options_of(type(probe)).items():
        value = getattr(probe, name) if described.path else ()
        for each in value.values() if isinstance(value, Mapping) else listed(value):
            if isinstance(each, str | PathLike):
                yield Path(each)


def _runner_for(probe: Probe, out: Path) -> AbstractContextManager[Runner]:
    if not (isinstance(probe, OnCluster) and probe.scheduler):
        return nullcontext(HERE)
    from voiceprobe.probes.execution.cluster.address import runner_for

    return runner_for(probe.scheduler, out)


def condition_for(sample: Sample, asked: Condition) -> Condition:
    is_overridden = asked.as_text or not asked.is_clean
    chosen = asked if is_overridden else sample.condition or asked
    return anchored(condition_in_effect(sample, chosen))


def check_noise(condition: Condition) -> None:
    """A recording that cannot be used is one bad input, and not a failure of every sample."""
    if not condition.is_clean:
        mix(Clip(np.sin(np.arange(SAMPLE_RATE_HZ, dtype=np.float32) / 10)), condition)
