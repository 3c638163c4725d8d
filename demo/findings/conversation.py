"""What a run of `converse` found."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.findings import judging
from voiceprobe.demo.findings.blocks import Block, Case, Cases, Cell, Finding, Note, Rate, Table
from voiceprobe.demo.findings.titles import system_label
from voiceprobe.demo.findings.turn_wording import MODE_WORDS, dimension_label, faults_in_words
from voiceprobe.demo.system_wording import unequal_terms_in_words
from voiceprobe.probes.judging.dimensions import turn_dimensions
from voiceprobe.probes.judging.findings import findings as judged_findings
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.turns import ConversationTurn, turns_of
from voiceprobe.probes.suite.conversation.findings import findings

_BySystem = Mapping[str, Mapping[str, Any]]

_METHOD = (
    "The rules look only at the calls, and at the first attempt: an error result gives the answer "
    "away, so a retry is counted apart. A turn that rightly makes no call passes, whatever was "
    "said. The turns are one script and no random sample, so these shares have no interval."
)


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
            Note(f"{MODE_WORDS[run.settings['mode']]} {_METHOD}"),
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
                f"Turn {answer.record.turn}, {system}",
                faults_in_words(answer, judge),
            )
            for turn in self.turns(judge)
            for system, answer in turn.answers.items()
            if answer.has_failed
        ]
        return Cases("Turns that failed", cases, "In order. The calls are the first attempt's.")


def _findings(system: str, figures: Mapping[str, Any]) -> Iterator[Finding]:
    turns, calls, first = figures["turns"], figures["call_turns"], figures["first_wrong_turn"]
    if figures["errors"] >= turns:
        why = "every turn failed to run" if figures["errors"] else "no labelled turn has run"
        yield Finding(f"Nothing is known of {system}: {why}.", "doubtful")
        return
    yield Finding(
        f"{system} passed {figures['passed']} of {count_in_words(turns, 'turn')} by the rules"
        + f", and {calls['passed']} of the {calls['turns']} that need a call" * bool(calls["turns"])
        + ("." if first is None else f". It first went wrong at turn {first}."),
        "good" if first is None else "neutral",
    )
    if unanswered := figures["unanswered"]:
        left = count_in_words(unanswered, "turn")
        yield Finding(f"{system} ended the session early, and left {left} unanswered.", "bad")
    if revealed := figures["retries"]["revealed"]:
        yield Finding(
            f"An error result gave {system} the answer in {count_in_words(revealed, 'turn')}. It "
            f"then put {figures['retries']['recovered']} right, which earns no pass."
        )


def _warnings(run: SavedRun, found: _BySystem) -> Iterator[Note]:
    for name, (system, figures) in zip(run.systems, found.items(), strict=True):
        if (done := sum(1 for _ in run.records(name))) < run.planned:
            yield Note(f"Unfinished: {system} has {done:,} of {run.planned:,} turns.", True)
        if failed := figures["errors"]:
            yield Note(f"{failed:,} of {system}'s turns failed to run, and count as wrong.", True)
    if terms := unequal_terms_in_words([s for name in run.systems if (s := run.spec(name))]):
        yield Note(terms, True)
    if as_text := max((figures["as_text"] for figures in found.values()), default=0):
        yield Note(f"{count_in_words(as_text, 'turn')} went as text, with nothing heard.", True)
    if not (run.condition.as_text or as_text == run.planned):
        yield Note(f"Heard as: {run.condition.label}.")


def _table(found: _BySystem) -> Table:
    def share(tally: Mapping[str, Any] | None) -> Rate:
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
    return Table("Passed by the rules, by category", ["Turns", *found], rows)
