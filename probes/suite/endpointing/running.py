"""Streaming each command through the cutter, clean and then in each noise."""

from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.execution.run_writer import only, recording
from voiceprobe.probes.live.endpointing import DEFAULT_PAUSE_S, UtteranceCutter
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.hashes import background_hash, clips_hash, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.endpointing import stream
from voiceprobe.probes.suite.endpointing.analysis import Plans
from voiceprobe.probes.suite.endpointing.trials import CUTTER, Command, command_of, cut_of
from voiceprobe.probes.suite.evaluate import check_noise
from voiceprobe.probes.suite.sweep.grid import Grid
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES

KIND = "endpointing"


def endpointing(
    dataset: Dataset,
    grid: Grid,
    *,
    pause_s: float = DEFAULT_PAUSE_S,
    out: Path | None = None,
    progress: Progress = no_progress,
) -> SavedRun:
    """Run what `out` does not hold yet. It may gain noises, SNRs and seeds."""
    _check(grid, pause_s)
    spoken = only(dataset, [sample for sample in dataset.samples if command_of(sample)])
    if not spoken.samples:
        raise VoiceprobeError(
            f"{dataset.source} has no audio, so there is nothing to cut. "
            "Give a recording, or make some with `voiceprobe speak`."
        )
    spoken.fetch(spoken.samples, progress)
    settings = _settings(spoken, grid, float(pause_s))
    conditions = [Condition(), *grid.conditions()]
    total = len(spoken.samples) * len(conditions)
    with recording(KIND, spoken, [], settings, out) as recorder:
        folder, plan = recorder.folder, grid.to_dict()
        plans = folder.manifest().part(Plans).plans
        folder.note(
            plans=plans if plan in plans else [*plans, plan],
            left_out={"no_audio": len(dataset.samples) - len(spoken.samples)},
        )
        for number, sample in enumerate(spoken.samples):
            command, parts_in_quiet = Command(sample, settings), None
            for done, condition in enumerate(conditions, number * len(conditions)):
                progress("Streaming the commands through the cutter", done / total)
                key = folder.results.key(sample.sample_id, CUTTER, condition.to_dict())
                record = folder.results.get(key)
                if record is None or _is_stale(record, command, condition):
                    record = command.trial(condition, parts_in_quiet)
                    folder.append(record)
                if condition.is_clean and (cut := cut_of(record)):
                    parts_in_quiet = cut.parts
        return SavedRun(folder.path, spoken)


def _check(grid: Grid, pause_s: object) -> None:
    if isinstance(pause_s, bool) or not isinstance(pause_s, int | float):
        raise VoiceprobeError(f"The pause must be a number of seconds, not {pause_s!r}.")
    UtteranceCutter(pause_s)  # It refuses a pause that is out of range.
    for noise in grid.noises:
        if noise.snr_method == "rms":
            raise VoiceprobeError(
                "The rms method would count the silence around the command as speech. "
                "Use active or peak."
            )
        if noise.has_scene:
            raise VoiceprobeError(
                "Effects and a second speaker move the bounds of the speech. Leave them out."
            )
        check_noise(noise)


def _settings(dataset: Dataset, grid: Grid, pause_s: float) -> dict[str, Any]:
    return {
        "dataset": rows_hash(dataset.samples),
        "audio": clips_hash(dataset.samples),
        "rules": DEFAULT_RULES,
        "snr_method": grid.noises[0].snr_method,
        "pause_s": pause_s,
        "lead_s": stream.LEAD_S,
        "trail_s": stream.trail_s(pause_s),
    }


def _is_stale(record: Record, command: Command, condition: Condition) -> bool:
    """Audio that has gone cannot be run again, so its result stands."""
    return (
        record.failed_to_run
        or command.audio_hash not in (None, record.audio_hash)
        or background_hash(condition) not in (None, record.background_hash)
    )
