"""What a result would have meant for the person who spoke."""

from typing import Literal, get_args

from voiceprobe.probes.record import Record, Score
from voiceprobe.probes.runs.marks import Marks
from voiceprobe.probes.runs.questions import asks_something
from voiceprobe.tools_registry.tools import Registry

Outcome = Literal[
    "right", "asked", "did_nothing", "wrong_action", "wrong_high_risk", "unparsable", "failed"
]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)


def has_asked(record: Record) -> bool:
    return not record.calls and asks_something(record.reply)


def as_counted(record: Record, run_kind: str) -> Record:
    """Where `wording` left out a value, only asking is right, though the rules pass any silence."""
    lacks_value = run_kind == "wording" and record.tags.get("variant") == "ambiguity"
    if not (lacks_value and record.score and record.is_right) or has_asked(record):
        return record
    verdict = "no_speech" if record.status == "no_speech" else "no_call"
    zeros = (None if value is None else 0 for value in record.score.by_metric().values())
    return record.updated(verdict=verdict, score=Score(*zeros))


def unwanted_tools(record: Record) -> list[str]:
    """The tools of the calls that were made and are not right. Without a label, of all calls."""
    if record.comparison is None:
        return record.called_tools
    return [pair.made.name for pair in record.compared_calls if pair.made and pair.mark != "right"]


def outcome_of(record: Record, tools: Registry, marks: Marks) -> Outcome:
    """Of a labelled result. Doing only a part of what was asked is a wrong action too."""
    if record.verdict in ("failed", "unparsable"):
        return "failed" if record.verdict == "failed" else "unparsable"
    if record.is_right:
        return "right"
    # With no call, "wrong" is a wrong answer to a question.
    if not record.calls and record.verdict != "wrong":
        return "asked" if has_asked(record) else "did_nothing"
    is_risky = any(marks.risk_of(name, tools) == "high" for name in unwanted_tools(record))
    return "wrong_high_risk" if is_risky else "wrong_action"
