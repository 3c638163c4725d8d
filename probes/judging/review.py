"""All that `voiceprobe judge` does to a run: imported verdicts, speech measures, and judges."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voiceprobe.probes.judging import spoken_replies
from voiceprobe.probes.judging.agreement import own_answer_warnings
from voiceprobe.probes.judging.findings import findings
from voiceprobe.probes.judging.importing import import_verdicts
from voiceprobe.probes.judging.judge import Judge
from voiceprobe.probes.judging.running import judge_run, require_judgeable
from voiceprobe.probes.judging.tasks import chosen_tasks
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError


@dataclass(frozen=True)
class Review:
    run: SavedRun
    not_judged: int
    """Of the questions that were asked this time."""
    notes: tuple[str, ...]

    def summary(self) -> dict[str, Any]:
        return findings(self.run) | {
            "speech": spoken_replies.findings(self.run),
            "not_judged": self.not_judged,
            "notes": list(self.notes),
            "run": str(self.run.path),
        }


def review(
    run: SavedRun,
    specs: Sequence[SystemSpec],
    tasks: Sequence[str] | None = None,
    imported: tuple[Path, str] | None = None,
    progress: Progress = no_progress,
    whisper: str | None = None,
) -> Review:
    """`imported` is a file of verdicts, and the name of the judge that they are saved under.

    `whisper` is the size or model that transcribes spoken replies.
    """
    require_judgeable(run)
    chosen_tasks(tasks)  # A wrong name fails before any work.
    judges = [Judge(spec) for spec in specs]
    if imported and imported[1] in (judge.name for judge in judges):
        raise VoiceprobeError(f"{imported[1]} is a judge's name. Import under another.")
    has_speech = any(record.reply_audio for record in run.records())
    if whisper and not has_speech:
        raise VoiceprobeError(f"{run.path} has no spoken replies for Whisper to transcribe.")
    if not (judges or imported or has_speech or RunVerdicts(run).judges):
        raise VoiceprobeError(
            f"{run.path} has no verdicts yet. Name a judge, which is a system with a chat model, "
            "a .toml file or a server's URL; or import verdicts."
        )
    notes = list(import_verdicts(run, *imported).notes) if imported else []
    spoken_replies.measure_speech(run, progress, whisper)
    not_judged = 0
    for spec, judge in zip(specs, judges, strict=True):
        judged = judge_run(run, judge, tasks, progress)
        not_judged += len(judged.causes)
        if judged.unheard:
            notes.append(f"{judge.name} reads only text, so it was asked nothing about speech.")
        elif not (judged.asked or judged.kept):
            notes.append(f"No task applies to this run's results, so {judge.name} was not asked.")
        # The folder knows a judge only by its name, which may not tell its model.
        known = own_answer_warnings(run, judge.name)
        notes += [w for w in own_answer_warnings(run, judge.name, spec) if w not in known]
    return Review(run, not_judged, tuple(notes))
