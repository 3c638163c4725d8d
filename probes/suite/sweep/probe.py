"""Systems x noises x SNRs x seeds, in an order that lets cascades share what they heard."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.run_writer import Recorder
from voiceprobe.probes.options import derived, options_of, path_from
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.gates import results_lacking
from voiceprobe.probes.runs.hashes import (
    audio_hash,
    background_hash,
    clips_hash,
    hashes_differ,
    rows_hash,
)
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import grouped
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite.options import scene_options
from voiceprobe.probes.suite.probe_options import SweepOptions
from voiceprobe.probes.suite.running import Setup, check_noise
from voiceprobe.probes.suite.sweep.analysis import findings
from voiceprobe.probes.suite.sweep.findings import blocks
from voiceprobe.probes.suite.sweep.grid import (
    Grid,
    cabin_conditions,
    grid_of,
    grid_options,
    refuse_other_recordings,
)
from voiceprobe.probes.systems import asr_stage
from voiceprobe.probes.systems.asr_stage import Shared, share
from voiceprobe.probes.systems.base import System, Transcript
from voiceprobe.probes.systems.revisions import HEARING
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import in_another_language, prepare
from voiceprobe.tools_registry.errors import VoiceprobeError

CLEAN = Condition()
"""The same whatever the seeds, so that it runs once."""


class Sweep(SweepOptions):
    """Send one take or a data set through systems x noises x SNRs x seeds, and once clean.

    The same `out` again resumes the run, and may add to any of the four. `cabins` are
    recordings by name, added at their own levels to speech at `speech_level`.
    """

    is_large: ClassVar = True
    summarise, blocks = staticmethod(findings), staticmethod(blocks)

    @derived
    def grid(self) -> Grid:
        scene, level = self._condition("noise", "snr_db"), self.speech_level
        if not isinstance(self.cabins, Mapping | None):
            raise VoiceprobeError(
                f"cabins is {self.cabins!r}. Give a dict, such as {{'parked': 'a.wav'}}."
            )
        if not self.cabins:
            if level is not None:
                raise VoiceprobeError(
                    "A speech level is for cabin recordings. Name one with --cabin."
                )
            return grid_of(self, scene, self.preset)
        if self.noise or self.snr_db or self.preset:
            raise VoiceprobeError(
                "Cabin recordings keep their own levels, so they take no noise, SNR or preset. "
                "Run those as another sweep."
            )
        steps = [(name, path_from(file, "A cabin")) for name, file in self.cabins.items()]
        calibration = Path(level) if isinstance(level, PathLike) else level
        return Grid(cabin_conditions(steps, calibration, scene), (), self.seed_numbers)

    def size(self, dataset: Dataset, systems: Sequence[System]) -> str:
        return f"up to {len(dataset.samples) * len(systems) * (len(self.grid) + 1):,} trials"

    def check(self, setup: Setup) -> None:
        for noise in self.grid.noises:
            check_noise(noise)

    def run(self, setup: Setup) -> SavedRun:
        """Run what the folder lacks, or holds of older audio."""
        samples, left_out = _sweepable(setup.dataset)
        setup, grid, systems = setup.with_samples(samples), self.grid, setup.systems
        settings = setup.resumed.settings if setup.resumed else _settings(setup, grid)
        refuse_other_recordings(setup.out, grid.to_dict())
        setup.load([(sample, CLEAN) for sample in samples])
        names = [system.spec.name for system in systems]
        # Before the run is opened, so that a refusal adds no system to it.
        outdated = outdated_trials(setup.out, samples, settings, names)
        with setup.recording(settings) as recorder:
            # By what was asked for, an unfinished run is known.
            plans, plan = recorder.folder.manifest().grids, grid.to_dict() | {"systems": names}
            if not setup.resumed:
                recorder.folder.note(
                    grids=plans if plan in plans else [*plans, plan], left_out=left_out
                )
            earlier, total = SavedRun(setup.out), len(systems) * len(samples) * (len(grid) + 1)
            done = _renew(recorder, setup, outdated, total)
            total += done
            for group in _by_recogniser(systems):
                for planned in _stretches(samples, grid):
                    with asr_stage.sharing_transcripts():
                        for system in group:
                            part = setup.part(done / total, len(planned) / total)
                            share_saved(recorder, earlier, system, planned, part)
                            recorder.ensure(system, planned, part)
                            done += len(planned)
        return setup.saved()

    @staticmethod
    def is_whole(run: SavedRun) -> bool:
        held = run.result_counts()
        return not any(results_lacking(run, name, held[name]) for name in run.systems)

    @classmethod
    def stored_options(cls, run: SavedRun) -> list[dict[str, Any]]:
        shared = {name: run.settings[name] for name in run.settings.keys() & options_of(Condition)}
        return [
            {
                "system": grid["systems"],
                "preset": grid["preset"],
                "cabins": {each["name"]: each["source"] for each in grid.get("cabins", ())},
                "speech_level": run.settings.get("speech_dbfs"),
                **grid_options(grid),
                **scene_options(Condition.from_dict(shared)),
            }
            for grid in run.manifest.grids
        ]


def _sweepable(dataset: Dataset) -> tuple[list[Sample], dict[str, int]]:
    """Noise needs audio; and accuracy and agreement are never pooled, so labels win."""
    heard = [sample for sample in dataset.samples if sample.has_audio]
    if not heard:
        raise VoiceprobeError(
            f"{dataset.source} has no audio, and noise can be added only to audio. "
            "Give a recording, or make some with `voiceprobe speak`."
        )
    kept = [sample for sample in heard if sample.expectation] or heard
    left_out = {"no_audio": len(dataset.samples) - len(heard), "no_label": len(heard) - len(kept)}
    return kept, left_out


def _settings(setup: Setup, grid: Grid) -> dict[str, Any]:
    recipe = grid.noises[0].to_dict()
    varied = ("noise", "snr_db", "seed", "as_text", "cabin")
    return {
        "dataset": rows_hash(setup.dataset.samples),
        "audio": clips_hash(setup.dataset.samples),
        "rules": setup.rules,
        "snr_method": recipe["snr_method"],
        "effects": [],
        "second_speaker": None,
        **{name: value for name, value in recipe.items() if name not in varied},
        **({"speech_dbfs": recipe["cabin"]["speech_dbfs"]} if "cabin" in recipe else {}),
    }


def _renew(
    recorder: Recorder, setup: Setup, outdated: Mapping[str, Sequence[Planned]], later: int
) -> int:
    """Run the outdated trials again, and count them. `later` trials make the rest of the job."""
    count, done = sum(map(len, outdated.values())), 0
    # Until it is cleared, a run that was stopped here says that it mixes two recordings.
    recorder.folder.note(mixes_recordings=bool(count))
    with asr_stage.sharing_transcripts():
        for system in setup.systems:
            if planned := outdated.get(system.spec.name):
                part = setup.part(done / (count + later), len(planned) / (count + later))
                recorder.ensure(system, planned, part)
                done += len(planned)
    recorder.folder.note(mixes_recordings=False)
    return count


def _by_recogniser(systems: Sequence[System]) -> list[list[System]]:
    """Only systems that may share take turns, so that the rest need not fit in memory together."""
    groups = grouped(systems, lambda s: repr(s.spec.settings().get("recogniser") or s.spec.name))
    return list(groups.values())


def _stretches(samples: Sequence[Sample], grid: Grid) -> Iterator[list[Planned]]:
    """The clean trials, then the noisy, in stretches whose transcripts can all be remembered."""
    # A tenth of the bound leaves room for systems that hear the same clips with other aids.
    size = max(1, asr_stage.MAX_TRANSCRIPTS // 10 // max(len(sample.turns) for sample in samples))
    parts: list[Iterable[Condition]] = [[CLEAN], grid.conditions()]
    for conditions in parts:
        pairs = ((sample, condition) for condition in conditions for sample in samples)
        while stretch := list(islice(pairs, size)):
            yield stretch


def outdated_trials(
    out: Path, samples: Sequence[Sample], settings: Mapping[str, Any], systems: Sequence[str]
) -> dict[str, list[Planned]]:
    """By system, over every grid of the run. Only `systems` can be run again."""
    if not (folder := RunFolder(out)).exists:
        return {}
    manifest = folder.manifest()
    if not manifest.grids or manifest.settings.get("dataset") != settings["dataset"]:
        return {}  # Another kind of run or other samples, which opening it refuses.
    by_id = {sample.sample_id: sample for sample in samples}
    speech_hash, noise_hash = cache(lambda name: audio_hash(by_id[name])), cache(background_hash)
    found: dict[str, list[Planned]] = defaultdict(list)
    for record in folder.results.records():
        name, condition = record.sample_id, record.condition
        has_new_speech = hashes_differ(speech_hash(name), record.audio_hash)
        if has_new_speech or hashes_differ(noise_hash(condition), record.background_hash):
            found[record.system].append((by_id[name], condition))
    if absent := [name for name in found if name not in systems]:
        raise VoiceprobeError(
            f"{folder.path} holds results of {', '.join(absent)} on speech or noise that has "
            "changed since. Name every system of the run, to run those again, or use a new folder."
        )
    return dict(found)


def share_saved(
    recorder: Recorder,
    earlier: SavedRun,
    system: System,
    planned: Sequence[Planned],
    progress: Progress,
) -> None:
    """Offer saved transcripts for the trials that `system` lacks. It takes those it hears alike."""
    results, recogniser = recorder.folder.results, system.spec.recogniser
    for name in earlier.manifest.loaded:
        spec, revisions = earlier.spec(name), earlier.revisions(name)
        is_known = "recogniser" in revisions
        # Without a revision, as with a server, nothing says that it is still the same model.
        if name == system.spec.name or not (spec and is_known and spec.recogniser == recogniser):
            continue
        if spec.front_end:
            continue  # Its transcripts are not of the audio that the trials give.
        for pair in planned:
            sample, recipe = pair[0], pair[1].to_dict()
            own = results.get(results.key(sample.sample_id, system.spec.name, recipe))
            # A result keeps only its last turn's transcript.
            if len(sample.turns) > 1 or (own and not own.failed_to_run):
                continue
            saved = results.get(results.key(sample.sample_id, name, recipe))
            if saved is None or saved.transcript is None or in_another_language(saved, spec):
                continue
            if system.spec.ask_below is not None and saved.transcript_confidence is None:
                continue  # An earlier release saved none.
            progress("Reading the saved transcripts")
            try:
                recorder.runner.load(system, [pair], progress)
                now = recorder.runner.revisions(system)
                if any(now.get(part) != revisions.get(part) for part in ("recogniser", HEARING)):
                    break
                _offer(spec, pair, saved)
            except VoiceprobeError:
                break  # The trials meet the same fault, and record it.


def _offer(spec: SystemSpec, pair: Planned, saved: Record) -> None:
    sample, trial = pair[0], prepare(*pair)
    # Any other note may be the recogniser's, which would be lost.
    has_notes = set(saved.notes) - {note for mixed in trial.mixes for note in mixed.warnings}
    if not has_notes and saved.audio_hash == audio_hash(sample):
        times_ms = {s: ms for s, ms in saved.timing_ms.items() if s in ("gate", "recognise")}
        heard = Shared(
            Transcript(saved.transcript or "", confidence=saved.transcript_confidence), times_ms
        )
        share(spec, next(turn for turn in trial.request.turns if turn.audio), sample.tools, heard)
