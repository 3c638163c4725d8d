"""Putting a run's results to a judge. Only what has no verdict yet is asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from voiceprobe.probes.judging.alignment import conversations
from voiceprobe.probes.judging.judge import Judge
from voiceprobe.probes.judging.question import Question
from voiceprobe.probes.judging.tasks import chosen_tasks
from voiceprobe.probes.judging.tasks.task import Task
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.runtime.folder_lock import saying_how_to_resume
from voiceprobe.probes.runtime.outages import OutageWatch
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

_KINDS = ("converse", "eval", "score")


@dataclass
class Judged:
    """Counts of questions."""

    asked: int = 0
    kept: int = 0
    """The run had their verdicts already."""
    unheard: int = 0
    """They have audio, and the judge only reads."""
    causes: list[str] = field(default_factory=list)
    """One for each that was asked and not judged."""


def require_judgeable(run: SavedRun) -> None:
    if run.kind not in _KINDS:
        raise VoiceprobeError(
            f"{run.path} is a run of `{run.kind}`. Only those of converse, eval and score can be "
            "judged."
        )


def judge_run(
    run: SavedRun,
    judge: Judge,
    tasks: Sequence[str] | None = None,
    progress: Progress = no_progress,
) -> Judged:
    """`tasks` are names. By default, every one that applies."""
    require_judgeable(run)
    with saying_how_to_resume("judge the run again."):
        return _judged(run, judge, chosen_tasks(tasks), progress)


def _judged(run: SavedRun, judge: Judge, chosen: Sequence[Task], progress: Progress) -> Judged:
    verdicts, judged, watch = RunVerdicts(run), Judged(), OutageWatch()
    results = list(_results(run))
    for done, (record, earlier) in enumerate(results):
        for question in _questions(chosen, run, record, earlier):
            if question.audio and not judge.hears:
                judged.unheard += 1
                continue
            fingerprint = judge.fingerprint(question)
            known = verdicts.get(judge.name, question.task, record)
            if known and known["choice"] is not None and known.get("question") == fingerprint:
                judged.kept += 1
                continue
            judge.load(progress)
            progress(f"Judging with {judge.name}", done / len(results))
            said = judge.ask(question)
            verdicts.add(
                judge.name, question.task, record, said.choice, said.reason, said.raw, fingerprint
            )
            judged.asked += 1
            if said.choice is None:
                judged.causes.append(said.reason)
            watch.note(
                said.reason if said.choice is None else None, known["reason"] if known else None
            )
    return judged


def _results(run: SavedRun) -> Iterator[tuple[Record, Sequence[Record]]]:
    for system in run.systems:
        for records in conversations(run, system):
            for index, record in enumerate(records):
                yield record, records[:index]


def _questions(
    tasks: Sequence[Task], run: SavedRun, record: Record, earlier: Sequence[Record]
) -> Iterator[Question]:
    return filter(None, (task.question(run, record, earlier) for task in tasks))
