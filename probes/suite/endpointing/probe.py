"""Streaming each command through the endpointer, clean and then in each noise."""

from collections.abc import Sequence
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.live.endpointer import Endpointer
from voiceprobe.probes.options import derived
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.cuts import cut_of
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.hashes import background_hash, clips_hash, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress, part_of
from voiceprobe.probes.suite.endpointing.findings import Plans, blocks, findings, planned_trials
from voiceprobe.probes.suite.endpointing.trials import CUTTER, LEAD_S, Command, command_of, trail_s
from voiceprobe.probes.suite.probe_options import EndpointingOptions
from voiceprobe.probes.suite.running import Setup, check_noise
from voiceprobe.probes.suite.sweep.grid import Grid, grid_of, grid_options
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError


class Endpointing(EndpointingOptions):
    """Stream one take or a data set through the microphone's cutter, clean and in noise.

    No model runs. The same `out` again resumes the run, and may add noises, SNRs and seeds.
    """

    summarise, blocks = staticmethod(findings), staticmethod(blocks)

    @derived
    def grid(self) -> Grid:
        Endpointer(self.pause_s)  # It refuses a pause that is out of range.
        return grid_of(self, Condition(snr_method=self.snr_method))

    def size(self, dataset: Dataset, systems: Sequence[System]) -> str:
        return f"up to {len(dataset.samples) * (len(self.grid) + 1):,} streams"

    def check(self, setup: Setup) -> None:
        for noise in self.grid.noises:
            check_noise(noise)

    def run(self, setup: Setup) -> SavedRun:
        spoken = [sample for sample in setup.dataset.samples if command_of(sample)]
        if not spoken:
            raise VoiceprobeError(
                f"{setup.dataset.source} has no audio, so there is no start or end to find. "
                "Give a recording, or make some with `voiceprobe speak`."
            )
        left_out = {"no_audio": len(setup.dataset.samples) - len(spoken)}
        setup, conditions = setup.with_samples(spoken), [Condition(), *self.grid.conditions()]
        setup.dataset.fetch(spoken, setup.progress)
        settings = {
            "dataset": rows_hash(spoken),
            "audio": clips_hash(spoken),
            "rules": setup.rules,
            "snr_method": self.snr_method,
            "pause_s": self.pause_s,
            "lead_s": LEAD_S,
            "trail_s": trail_s(self.pause_s),
        }
        with setup.recording(settings) as recorder:
            folder, plan = recorder.folder, self.grid.to_dict()
            if not setup.resumed:
                plans = folder.manifest().part(Plans).plans
                folder.note(plans=plans if plan in plans else [*plans, plan], left_out=left_out)
            for number, sample in enumerate(spoken):
                progress = part_of(setup.progress, number / len(spoken), 1 / len(spoken))
                _stream(Command(sample, settings), sample.sample_id, conditions, folder, progress)
        return setup.saved()

    @staticmethod
    def is_whole(run: SavedRun) -> bool:
        return run.result_counts().total() >= planned_trials(run)

    @classmethod
    def stored_options(cls, run: SavedRun) -> list[dict[str, Any]]:
        (shared,) = super().stored_options(run)
        return [shared | grid_options(plan) for plan in run.manifest.part(Plans).plans]


def _stream(
    command: Command,
    name: str,
    conditions: Sequence[Condition],
    folder: RunFolder,
    progress: Progress,
) -> None:
    """The clean trial comes first, since it tells the speaker's own pauses."""
    parts_in_quiet = None
    for done, condition in enumerate(conditions):
        progress("Streaming the commands through the endpointer", done / len(conditions))
        record = folder.results.get(folder.results.key(name, CUTTER, condition.to_dict()))
        if record is None or _is_stale(record, command, condition):
            record = command.trial(condition, parts_in_quiet)
            folder.append(record)
        if condition.is_clean and (cut := cut_of(record)):
            parts_in_quiet = cut.parts


def _is_stale(record: Record, command: Command, condition: Condition) -> bool:
    """Audio that has gone cannot be run again, so its result stands."""
    return (
        record.failed_to_run
        or command.audio_hash not in (None, record.audio_hash)
        or background_hash(condition) not in (None, record.background_hash)
    )
