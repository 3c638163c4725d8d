"""A conversation's turns as cards, and its headline figures as tiles."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import Any

from voiceprobe.probes.blocks import ArgumentLine, CallLines, Card, Figure, Line, Tile, Tiles
from voiceprobe.probes.format import MARK_BADGES, count_in_words, system_label, value_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import StoredStep, TurnAnswer, TurnPart
from voiceprobe.probes.suite.conversation.findings import (
    Review,
    dimension_badge,
    dimension_label,
    first_attempt_badge,
    first_wrong_in_words,
    result_in_words,
    retry_badge,
    spoken_reply,
)
from voiceprobe.tools_registry.scoring import Mark


def headline(review: Review, judge: str | None) -> Tiles:
    judged = review.judged["judges"].get(judge) or {}
    by_system = {
        system_label(review.run, system): [*_tiles(figures, judged.get(system, {}).values())]
        for system, figures in review.found.items()
        if figures["turns"]
    }
    source = f"The outlined figures are judged by {judge}." if judge else "No judge has read it."
    return Tiles(
        by_system, f"The rules look only at each turn's calls, on the first attempt. {source}"
    )


def _tiles(by_rule: Mapping[str, Any], judged: Iterable[Mapping[str, Any]]) -> Iterator[Tile]:
    first = by_rule["first_wrong_turn"]
    slip = "No wrong turn" if first is None else f"First wrong: {first_wrong_in_words(by_rule)}"
    yield Tile("Right by the rules", Figure(f"{by_rule['passed']} of {by_rule['turns']}", slip))
    for figure in judged:
        value, gaps = figure["value"], figure["not_judged"]
        if value is None and not gaps:
            continue
        form = ".0%" if figure["scale"] == "rate" else ".1f"
        basis = f"of {count_in_words(figure['count'], 'turn')}"
        basis += f", {gaps} not judged" if gaps else ""
        shown = "n/a" if value is None else format(value, form)
        yield Tile(figure["label"], Figure(shown, basis), is_judged=True)


def request_card(record: Record, reference_reply: str = "") -> Card:
    """What the user said, and what should have come of it."""
    label = record.expectation
    calls = [
        _call(
            call.name,
            {k: v.example if v.is_plain else str(v) for k, v in (call.arguments or {}).items()},
        )
        for call in (label.calls if label else ())
    ]
    lines = [
        Line("Said", record.text, is_quote=True) or Line("Said", "Its words are not given."),
        Line("Expected", "No call: an answer in words" if label and not calls else "", calls=calls),
        Line("Reference", reference_reply),
    ]
    categories = [dimension_label(str(name)) for name in record.tags.get("categories") or ()]
    return Card(None, f"Turn {record.turn:d}", lines=[*filter(None, lines)], facts=categories)


def answer_card(answer: TurnAnswer, system: str, judge: str | None) -> Card:
    record, part = answer.record, answer.record.part(TurnPart)
    nothing = "" if part.unanswered or record.failed_to_run else "Nothing"
    lines = [
        Line("Heard", "" if record.oracle else record.transcript, is_quote=True),
        Line("Called", calls=_made(record)) or Line("Called", nothing),
        _results(step for step in part.steps if not step.after_reveal),
    ]
    retried = [step for step in part.steps if step.after_reveal]
    if calls := [_call(call.name, call.arguments) for step in retried for call in step.calls]:
        why = "after an error gave the answer away"
        lines += (
            Line("Retry", why, retry_badge(record)),
            Line("Called", calls=calls),
            _results(retried),
        )
    lines += [
        Line("Replied", nothing and (spoken_reply(record.reply) or nothing)),
        Line("Error", record.error),
    ]
    # With no judge, a row of "not judged" on every turn would only be noise.
    hidden = ("not applicable",) if judge else ("not applicable", "not judged")
    dimensions = {dimension_label(name): each for name, each in answer.dimensions.items()}
    checks = [
        Line(label, each["reason"], dimension_badge(each))
        for label, each in dimensions.items()
        if each["state"] not in hidden
    ]
    facts = [f"Judged by {judge}" if judge else "No judge: by rule alone"]
    if others := [label for label, each in dimensions.items() if each["state"] == "not applicable"]:
        facts.append(f"Not applicable: {', '.join(others).lower()}")
    badge, shown = first_attempt_badge(record), [*filter(None, lines)]
    return Card(badge, system, lines=shown, checks=checks, facts=facts if checks else ())


def _made(record: Record) -> list[CallLines]:
    marked = [(pair.made, pair.arguments) for pair in record.compared_calls if pair.made]
    if len(marked) != len(record.calls):
        marked = [(call, []) for call in record.calls]
    return [
        _call(call.name, call.arguments, [each.name for each in compared if each.mark != "right"])
        for call, compared in marked
    ]


def _call(tool: str, values: Mapping[str, Any], faulty: Collection[str] = ()) -> CallLines:
    arguments = (
        ArgumentLine(
            name,
            value_in_words(values[name]) if name in values else "left out",
            mark=MARK_BADGES[Mark.WRONG] if name in faulty else None,
        )
        for name in dict.fromkeys([*values, *faulty])
    )
    return CallLines(tool, tuple(arguments))


def _results(steps: Iterable[StoredStep]) -> Line:
    return Line("Got back", " ".join(result_in_words(r) for step in steps for r in step.results))
