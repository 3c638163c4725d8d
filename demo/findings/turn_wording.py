"""A conversation's turns in plain words."""

from collections.abc import Mapping
from typing import Any

from voiceprobe.demo.wording import VERDICT_BADGES, Badge, Tone, value_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.runs.turns import TurnAnswer
from voiceprobe.probes.systems.chat.model import ASK, NO_CALL

MODE_WORDS = {
    "continuous": "Continuous: the system lives with its own earlier replies.",
    "rehydrated": "Rehydrated: each turn starts from the gold history.",
}
_LABELS = {
    "turn_taking": "Turn-taking",
    "basic_qa": "Basic questions",
    "long_range_memory": "Long-range memory",
}
_REFUSALS = {
    "ARG_MISMATCH": "An error: the values are wrong.",
    "UNEXPECTED_TOOL_CALL": "An error: that is the wrong tool.",
    "not_available": "Refused: no call belongs in this turn.",
    "duplicate_skipped": "Skipped as a repeat.",
}
_PASSED, _FAILED = Badge("Passed", "✓", "good"), Badge("Failed", "✗", "bad")
_MOST_RESULT_CHARACTERS = 200


def dimension_label(name: str) -> str:
    """Of a dimension, a judge's task or a category."""
    return _LABELS.get(name, name.replace("_", " ").capitalize())


def dimension_badge(verdict: Mapping[str, Any]) -> Badge:
    if verdict["passed"] is None:
        return Badge(verdict["state"].capitalize(), "?", "doubtful")
    return _PASSED if verdict["passed"] else _FAILED


def first_attempt_badge(record: Record) -> Badge:
    """The rules look only at the calls, so their word must not seem to praise the reply."""
    if record.part(TurnPart).unanswered:
        return Badge("Unanswered: it had ended the session", "∅", "bad")
    words = {
        "correct": "Right call" if record.calls else "Rightly no call",
        "wrong": "Wrong call",
        "no_call": "Missed the call",
    }
    badge = VERDICT_BADGES[record.verdict]
    tone: Tone = "good" if record.verdict == "correct" else "bad"
    return Badge(words.get(record.verdict, badge.word), badge.icon, tone)


def retry_badge(record: Record) -> Badge:
    is_right = record.part(TurnPart).has_recovered
    return Badge("Right, not counted", "○", "neutral") if is_right else VERDICT_BADGES["wrong"]


def faults_in_words(answer: TurnAnswer, judge: str | None) -> str:
    faults = [
        f"{dimension_label(name)} failed: {mark['reason']}"
        for name, mark in answer.dimensions.items()
        if mark["passed"] is False
    ]
    if answer.record.part(TurnPart).unanswered:
        return "It had ended the session."
    if answer.record.part(TurnPart).retry_score:
        is_right = answer.record.part(TurnPart).has_recovered
        faults.append(f"Once told the answer, it {'put' if is_right else 'did not put'} it right.")
    return " ".join(faults) + f" (With {judge} as the judge.)" * bool(judge and faults)


def spoken_reply(reply: str) -> str:
    """Without the markers that our prompts ask for."""
    return "" if reply == NO_CALL else reply.removeprefix(ASK).strip()


def result_in_words(result: object) -> str:
    """What a tool gave back."""
    if not isinstance(result, Mapping):
        text = value_in_words(result)
    elif known := _REFUSALS.get(str(result.get("error_code") or result.get("status"))):
        return known
    else:
        text = ", ".join(f"{k.replace('_', ' ')}: {value_in_words(v)}" for k, v in result.items())
    return text[:_MOST_RESULT_CHARACTERS] + ("…" if len(text) > _MOST_RESULT_CHARACTERS else ".")
