"""What a conversation's run shows, with and without a judge."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Finding, Note, Rate, Table
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    Badge,
    Tone,
    count_in_words,
    system_label,
    unequal_terms_in_words,
    value_in_words,
)
from voiceprobe.probes.judging import blocks as judging
from voiceprobe.probes.judging.blocks import findings as judged_findings
from voiceprobe.probes.judging.dimensions import turn_dimensions
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import (
    ConversationTurn,
    TurnAnswer,
    TurnPart,
    categories_of,
    conversation_of,
    turn_records,
    turns_of,
)
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.findings import (
    Figures,
    method,
    sentences,
    warning,
)
from voiceprobe.probes.systems.chat.model import ASK, NO_CALL

_BySystem = Mapping[str, Figures]

_METHOD = (
    "The rules look only at the calls, and at the first attempt: an error result gives the answer "
    "away, so a retry is counted apart. A turn that rightly makes no call passes, whatever was "
    "said. The turns are one script and no random sample, so these shares have no interval."
)

MODE_WORDS = {
    "continuous": "Continuous: the system's own earlier replies stay in the conversation.",
    "rehydrated": "Rehydrated: each turn starts from the script's correct history.",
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


def findings(run: SavedRun) -> dict[str, Any]:
    return {
        "mode": run.settings["mode"],
        "rules": run.rules,
        "condition": run.condition.to_dict(),
        "planned": run.planned,
        "systems": {system: _of_system(turn_records(run, system)) for system in run.systems},
    }


def _of_system(records: Sequence[Record]) -> dict[str, Any]:
    # An open answer has no score until it is judged.
    labelled = [r for r in records if r.expect and not r.is_open]
    wrong = [record for record in labelled if not record.is_right]
    first_wrong: dict[str, int | None] = dict.fromkeys(map(conversation_of, records))
    first_wrong |= {conversation_of(record): record.turn for record in reversed(wrong)}
    categories = sorted({name for record in labelled for name in categories_of(record)})
    revealed = [record for record in records if record.part(TurnPart).retry_score]
    return _tally(labelled) | {
        "call_turns": _tally(r for r in labelled if r.expected_tools),
        "by_category": {
            name: _tally(r for r in labelled if name in categories_of(r)) for name in categories
        },
        "first_wrong_turn": wrong[0].turn if wrong else None,
        "first_wrong_by_conversation": first_wrong,
        "retries": {
            "revealed": len(revealed),
            "recovered": sum(
                not record.is_right and record.part(TurnPart).has_recovered for record in revealed
            ),
        },
        "unanswered": sum(record.part(TurnPart).unanswered for record in records),
        "errors": sum(record.failed_to_run for record in records),
        "as_text": sum(record.oracle for record in records),
    }


def _tally(records: Iterable[Record]) -> dict[str, Any]:
    passes = [record.is_right for record in records]
    return {"turns": len(passes), "passed": sum(passes)}


def blocks(run: SavedRun) -> list[Block]:
    review = Review(run)
    return [*review.blocks, review.failures()]


class Review:
    """A run, read once for a page that draws it many times."""

    def __init__(self, run: SavedRun) -> None:
        self.run = run
        self.found: _BySystem = findings(run)["systems"]
        self.judged = judged_findings(run)
        self.judges: list[str] = list(self.judged["judges"])
        self._turns: dict[str | None, list[ConversationTurn]] = {}

    def turns(self, judge: str | None) -> list[ConversationTurn]:
        if judge not in self._turns:
            marks = {name: turn_dimensions(self.run, judge, name) for name in self.run.systems}
            self._turns[judge] = turns_of(self.run, marks)
        return self._turns[judge]

    @cached_property
    def blocks(self) -> list[Block]:
        """All but the turns themselves."""
        run = self.run
        found = {system_label(run, name): figures for name, figures in self.found.items()}
        return [
            *(each for name, figures in found.items() for each in _findings(name, figures)),
            *_warnings(run, found),
            _table(found),
            method(f"{MODE_WORDS[run.settings['mode']]} {_METHOD}"),
            *judging.judged_blocks(run, self.judged),
            *judging.speech_blocks(run),
        ]

    def failures(self) -> Cases:
        """By the rules, or by the first judge."""
        judge = next(iter(self.judges), None)
        cases = [
            Case(
                self.run,
                answer.record,
                f"{system}, {_turn_in_words(answer.record.turn, conversation_of(answer.record))}",
                faults_in_words(answer, judge),
            )
            for turn in self.turns(judge)
            for system, answer in turn.answers.items()
            if answer.has_failed
        ]
        return Cases("Turns that failed", cases, "In order. The calls are the first attempt's.")


def first_wrong_in_words(figures: Figures) -> str:
    first, by_name = figures["first_wrong_turn"], figures["first_wrong_by_conversation"]
    return _turn_in_words(first, next((name for name in by_name if by_name[name] == first), ""))


def _turn_in_words(turn: int | None, conversation: str) -> str:
    return f"turn {turn} of “{conversation}”" if conversation else f"turn {turn}"


def _findings(system: str, figures: Figures) -> Iterator[Finding]:
    turns, calls, first = figures["turns"], figures["call_turns"], figures["first_wrong_turn"]
    if figures["errors"] >= turns:
        why = "every turn failed to run" if figures["errors"] else "no scored turn has run"
        yield Finding(f"Nothing is known of {system}: {why}.", "doubtful")
        return
    needing = (
        f"It passed {calls['passed']} of {count_in_words(calls['turns'], 'turn')} needing a call."
    )
    slip = f"It first went wrong at {first_wrong_in_words(figures)}."
    yield Finding(
        f"{system} did the right thing in {figures['passed']} of {count_in_words(turns, 'turn')} "
        "of conversation, going by its actions and not its words.",
        "good" if first is None else "neutral",
        sentences(needing if calls["turns"] else "", "" if first is None else slip),
    )
    if unanswered := figures["unanswered"]:
        left = count_in_words(unanswered, "turn")
        yield Finding(f"{system} ended the session early, and left {left} unanswered.", "bad")
    if revealed := figures["retries"]["revealed"]:
        yield Finding(
            f"Given a second try after a wrong call, {system} put it right in "
            f"{figures['retries']['recovered']} of {count_in_words(revealed, 'turn')}.",
            figure="Those turns still count as wrong, since the simulated tool's error message "
            "gave the answer away.",
        )


def _warnings(run: SavedRun, found: _BySystem) -> Iterator[Note]:
    for name, (system, figures) in zip(run.systems, found.items(), strict=True):
        if (done := sum(1 for _ in run.records(name))) < run.planned:
            yield warning(f"Unfinished: {system} has {done:,} of {run.planned:,} turns.")
        if failed := figures["errors"]:
            yield warning(f"{failed:,} of {system}'s turns failed to run, and count as wrong.")
    if terms := unequal_terms_in_words([s for name in run.systems if (s := run.spec(name))]):
        yield warning(terms)
    if as_text := max((figures["as_text"] for figures in found.values()), default=0):
        yield warning(f"{count_in_words(as_text, 'turn')} went as text, with nothing heard.")
    if not (run.condition.as_text or as_text == run.planned):
        yield Note(f"Condition: {run.condition.label}.")


def _table(found: _BySystem) -> Table:
    def share(tally: Figures | None) -> Rate:
        if not (tally and tally["turns"]):
            return Rate(None, 0)
        return Rate(tally["passed"] / tally["turns"], tally["turns"])

    systems = found.values()
    rows: list[list[Cell]] = [
        ["All turns", *map(share, systems)],
        ["Turns that need a call", *(share(each["call_turns"]) for each in systems)],
    ]
    for name in sorted({name for each in systems for name in each["by_category"]}):
        shares = (share(each["by_category"].get(name)) for each in systems)
        rows.append([dimension_label(name), *shares])
    return Table("Turns with the right actions, by category", ["Turns", *found], rows)


def dimension_label(name: str) -> str:
    """Of a dimension, a judge's task or a category."""
    return _LABELS.get(name, name.replace("_", " ").capitalize())


def dimension_badge(verdict: Figures) -> Badge:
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
    return " ".join([*faults, f"(With {judge} as the judge.)"] if judge and faults else faults)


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
