"""A conversation's turn as HTML. Every string is escaped here."""

from collections.abc import Iterable, Mapping
from html import escape
from typing import Any

from voiceprobe.demo.findings.markup import chip_html, text_html
from voiceprobe.probes.format import tool_in_words, value_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import StoredStep, TurnPart
from voiceprobe.probes.runs.turns import Dimensions, TurnAnswer
from voiceprobe.probes.suite.conversation.findings import (
    dimension_badge,
    dimension_label,
    first_attempt_badge,
    result_in_words,
    retry_badge,
    spoken_reply,
)
from voiceprobe.probes.systems.text.identifiers import spoken_form

_MOST_CHARACTERS = 1500


def request_html(record: Record, reference_reply: str = "") -> str:
    """What the user said, and what should have come of it."""
    tags = "".join(
        f'<span class="vp-category">{escape(dimension_label(str(name)))}</span>'
        for name in record.tags.get("categories") or ()
    )
    said = _text(f"“{record.text}”") if record.text else "Its words are not given."
    rows = {"Expected": _expected(record), "Reference": _muted(reference_reply)}
    return (
        f'<div class="vp-exchange"><header><b>Turn {record.turn:d}</b>{tags}</header>'
        f'<div class="vp-said">{said}</div>{_rows(rows)}</div>'
    )


def answer_html(answer: TurnAnswer, system: str, series: int, judge: str | None) -> str:
    record = answer.record
    is_heard = record.transcript is not None and not record.oracle
    has_run = not record.part(TurnPart).unanswered and not record.failed_to_run
    steps = record.part(TurnPart).steps
    first = [step for step in steps if not step.after_reveal]
    rows = {
        "Heard": is_heard and _muted(f"“{record.transcript}”"),
        "Called": (has_run or record.calls) and _made(record),
        "Got back": _results(first),
    }
    ending = {
        "Replied": has_run and (_text(spoken_reply(record.reply)) or _muted("Nothing")),
        "Error": _text(record.error or ""),
    }
    return (
        f'<div class="vp-answer vp-series-{series % 6}"><header><span><i class="vp-dot"></i>'
        f"{escape(system)}</span>{chip_html(first_attempt_badge(record))}</header>{_rows(rows)}"
        f"{_retry(record)}{_rows(ending)}{_dimensions(answer.dimensions, judge)}</div>"
    )


def _expected(record: Record) -> str:
    if not (label := record.expectation):
        return ""
    calls = (
        _call(
            call.name,
            {k: v.example if v.is_plain else str(v) for k, v in (call.arguments or {}).items()},
        )
        for call in label.calls
    )
    return "".join(calls) or "No call: an answer in words"


def _made(record: Record) -> str:
    """With what was wanted beside each wrong value."""
    marked = [(pair.made, pair.arguments) for pair in record.compared_calls if pair.made]
    if len(marked) != len(record.calls):
        marked = [(call, []) for call in record.calls]
    calls = (
        _call(call.name, call.arguments, {a.name: a.mark for a in compared if a.mark != "right"})
        for call, compared in marked
    )
    return "".join(calls) or _muted("Nothing")


def _call(name: str, arguments: Mapping[str, Any], faults: Mapping[str, str] | None = None) -> str:
    faults = faults or {}
    values = (
        f'<span class="vp-value-pair{" vp-bad" * (key in faults)}">{"✗ " * (key in faults)}'
        f"<span>{escape(spoken_form(key).lower())}</span> "
        f"{_text(value_in_words(arguments[key])) if key in arguments else 'left out'}</span>"
        for key in {**arguments, **faults}
    )
    return f'<div class="vp-call"><b>{escape(tool_in_words(name))}</b>{"".join(values)}</div>'


def _results(steps: Iterable[StoredStep]) -> str:
    return _muted(" ".join(result_in_words(each) for step in steps for each in step.results))


def _retry(record: Record) -> str:
    steps = [step for step in record.part(TurnPart).steps if step.after_reveal]
    calls = "".join(_call(call.name, call.arguments) for step in steps for call in step.calls)
    if not calls:
        return ""
    return (
        f'<div class="vp-retry"><header><span>Retry {_muted("after an error gave the answer away")}'
        f"</span>{chip_html(retry_badge(record))}</header>"
        f"{_rows({'Called': calls, 'Got back': _results(steps)})}</div>"
    )


def _dimensions(dimensions: Dimensions, judge: str | None) -> str:
    # With no judge, a row of "not judged" on every turn would only be noise.
    hidden = ("not applicable",) if judge else ("not applicable", "not judged")
    rows = "".join(
        f"<div><span>{escape(dimension_label(name))}</span>"
        f"<span>{chip_html(dimension_badge(each))}</span>{_muted(each['reason'])}</div>"
        for name, each in dimensions.items()
        if each["state"] not in hidden
    )
    if not rows:
        return ""
    others = [dimension_label(n) for n, d in dimensions.items() if d["state"] == "not applicable"]
    footer = f"Judged by {judge}." if judge else "No judge: by rule alone."
    footer += f" Not applicable: {', '.join(others).lower()}." * bool(others)
    return f'<div class="vp-dimensions">{rows}<footer>{escape(footer)}</footer></div>'


def _rows(rows: Mapping[str, object]) -> str:
    cells = "".join(
        f'<dt class="vp-label">{k}</dt><dd>{html}</dd>' for k, html in rows.items() if html
    )
    return f"<dl>{cells}</dl>" * bool(cells)


def _muted(text: str) -> str:
    return f'<span class="vp-muted">{_text(text)}</span>' * bool(text)


def _text(text: str) -> str:
    return text_html(text, _MOST_CHARACTERS)
