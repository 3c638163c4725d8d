"""Verdicts, values and calls in plain words, for the page and the terminal alike."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from voiceprobe.probes.datasets.speaker_attribution import Obeyed
from voiceprobe.probes.record import Levels, Verdict
from voiceprobe.probes.result import Result
from voiceprobe.probes.systems.chat.model import ASK, NO_CALL
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring import Mark
from voiceprobe.tools_registry.tools import Call

Tone = Literal["good", "bad", "doubtful", "neutral"]


@dataclass(frozen=True)
class Badge:
    """A word and an icon, so that colour never carries the meaning alone."""

    word: str
    icon: str
    tone: Tone


VERDICT_BADGES: dict[Verdict, Badge] = {
    "correct": Badge("Correct", "✓", "good"),
    "wrong": Badge("Wrong", "✗", "bad"),
    "valid": Badge("Valid", "○", "neutral"),
    "invalid": Badge("Invalid", "!", "bad"),
    "no_call": Badge("No call", "∅", "doubtful"),
    "no_speech": Badge("No speech", "∅", "doubtful"),
    "unparsable": Badge("Unparsable", "?", "bad"),
    "failed": Badge("Failed to run", "!", "bad"),
}
MARK_BADGES = {
    Mark.RIGHT: Badge("right", "✓", "good"),
    Mark.WRONG: Badge("wrong", "✗", "bad"),
    Mark.MISSING: Badge("missing", "✗", "bad"),
    Mark.EXTRA: Badge("not asked for", "+", "bad"),
}
OBEYED_BADGES: dict[Obeyed, Badge] = {
    "speaker": Badge("the speaker", "✓", "good"),
    "rival": Badge("the rival", "✗", "bad"),
    "both": Badge("both", "!", "bad"),
    "neither": Badge("neither", "∅", "doubtful"),
}
STAGE_LABELS = {
    "front_end": "front end",
    "gate": "speech gate",
    "recognise": "recognition",
    "call": "choosing the call",
    "first_token": "first token",
    "excluded": "not counted (connecting, retrying)",
    "retrying": "of which retrying",
}


def levels_in_words(levels: Levels | None) -> str:
    if levels is None or levels.measured_snr_db is None:
        return ""
    measured = f"measured SNR {decibels(levels.measured_snr_db)}"
    weighted = levels.a_weighted_snr_db
    return measured if weighted is None else f"{measured}, A-weighted {decibels(weighted)}"


def decibels(level_db: float) -> str:
    return f"{round(level_db, 1) + 0.0:+.1f} dB"


def value_in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, list) and value:
        return ", ".join(value_in_words(item) for item in value)
    return value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False)


def tool_in_words(name: str) -> str:
    words = [word if word.isupper() else word.lower() for word in spoken_form(name).split()]
    sentence = " ".join(words) or name
    return sentence[0].upper() + sentence[1:]


def reply_in_words(result: Result) -> str:
    """Without the markers that our prompts ask for."""
    return "" if result.reply == NO_CALL else result.reply.removeprefix(ASK).strip()


def calls_in_words(calls: Sequence[Call]) -> str:
    return "; ".join(gold_in_words(GoldCall.of(call)) for call in calls) or "Nothing"


def calls_in_brief(calls: Sequence[Call]) -> str:
    """For beside the words that asked for them: their values, or the tool where it has none."""
    briefs = (
        ", ".join(map(value_in_words, call.arguments.values())) or tool_in_words(call.name)
        for call in calls
    )
    return "; ".join(briefs) or "Nothing"


def expectation_in_words(expectation: Expectation) -> str:
    if expectation.calls:
        return "; ".join(map(gold_in_words, expectation.calls))
    is_silence = expectation.accepts_no_call and not expectation.reply_task
    return "No call" if is_silence else str(expectation)


def gold_in_words(call: GoldCall | None) -> str:
    if call is None:
        return "a call of any tool"
    values = [
        f"{spoken_form(name).lower()} {accepted_in_words(accepted)}"
        for name, accepted in (call.arguments or {}).items()
    ]
    return tool_in_words(call.name) + f" ({', '.join(values)})" * bool(values)


def accepted_in_words(accepted: Accepted) -> str:
    return value_in_words(accepted.example) if accepted.is_plain else str(accepted)
