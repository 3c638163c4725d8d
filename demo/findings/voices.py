"""Accuracy by speaker, with human and synthetic voices apart."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from voiceprobe.demo.charts.look import styled
from voiceprobe.demo.findings.blocks import (
    Block,
    Case,
    Cases,
    Cell,
    Chart,
    Finding,
    Note,
    Rate,
    Table,
)
from voiceprobe.demo.findings.copies import coverage_notes, name_of, tally
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.voices import NOT_STATED, SPEECH, findings, speaker_of, speech_of

if TYPE_CHECKING:
    import altair

_TITLES = {
    "human": "human voices",
    NOT_STATED: "recordings not marked as human or synthetic",
    "synthetic": "synthetic voices",
}
_MOST_CHARTED = 30


def blocks(run: SavedRun) -> list[Block]:
    found = findings(run)
    systems = {name_of(name, own): own["speech"] for name, own in found["systems"].items()}
    shown: list[Block] = [
        _finding(system, speech, figures)
        for system, own in systems.items()
        for speech, figures in own.items()
    ]
    shown += coverage_notes(found)
    shown += [Note(f"Left out: {count}. {why}") for why, count in found["left_out"].items()]
    for speech in SPEECH:
        if groups := {system: own[speech] for system, own in systems.items() if speech in own}:
            shown += _group(speech, groups)
    misses = [r for r in run.records() if not r.is_right and not r.failed_to_run]
    cases = [Case(run, r, _title(r), f"Said: {r.text}" if r.text else "") for r in misses]
    return [*shown, Cases("Misses", cases)] if cases else shown


def _finding(system: str, speech: str, figures: Mapping[str, Any]) -> Finding:
    accuracy = figures["accuracy"]
    text = f"{system} was right in {tally(accuracy)} trials with {_TITLES[speech]}."
    ranked = sorted(figures["by_speaker"].items(), key=lambda item: item[1]["value"])
    (lowest, low), (highest, high) = ranked[0], ranked[-1]
    if low["value"] < high["value"]:
        text += f" Lowest: {lowest}, {tally(low)}. Highest: {highest}, {tally(high)}."
        if low["interval"][1] >= high["interval"][0]:
            text += " Their intervals overlap, so the order may be chance."
    is_clean = accuracy["value"] == 1
    return Finding(text, "good" if is_clean else "doubtful" if accuracy["value"] else "bad")


def _group(speech: str, groups: Mapping[str, Any]) -> list[Block]:
    caption = {
        "synthetic": "Synthetic speech is cleaner than people's, and does not stand for it.",
        NOT_STATED: "To count a data set's recordings as human, tag them `speech: human`.",
    }.get(speech, "")
    speakers = _table(f"By speaker: {_TITLES[speech]}", "Speaker", "by_speaker", groups, caption)
    shown: list[Block] = [speakers]
    if 1 < len(speakers.rows) <= _MOST_CHARTED:
        shown.append(Chart(f"Accuracy with {_TITLES[speech]}", partial(_chart, groups)))
    rates = _table("By speaking rate", "Rate", "by_rate", groups, "1 is the voice's own pace.")
    return [*shown, rates] if len(rates.rows) > 1 else shown


def _table(title: str, heading: str, key: str, groups: Mapping[str, Any], caption: str) -> Table:
    names = sorted({name for figures in groups.values() for name in figures[key]})
    rows: list[list[Cell]] = [
        [name, *(Rate.of(figures[key].get(name)) for figures in groups.values())] for name in names
    ]
    return Table(title, [heading, *groups], rows, caption)


def _chart(groups: Mapping[str, Any]) -> "altair.TopLevelMixin":
    import altair as alt

    points = [
        {"system": system, "speaker": speaker, "accuracy": rate["value"]}
        | dict(zip(("low", "high"), rate["interval"], strict=True))
        for system, figures in groups.items()
        for speaker, rate in figures["by_speaker"].items()
    ]
    base = alt.Chart({"values": points}).encode(
        y=alt.Y("speaker:N", title=None),
        yOffset="system:N",
        color=alt.Color("system:N", title=None, sort=list(groups)),
    )
    axis = alt.X("low:Q", title="Accuracy, with 95% interval").axis(format="%").scale(domain=[0, 1])
    intervals = base.mark_rule(strokeWidth=2).encode(x=axis, x2="high:Q")
    dots = base.mark_point(filled=True, size=90, opacity=1).encode(x="accuracy:Q")
    return styled(alt.LayerChart(layer=[intervals, dots], height=alt.Step(28)))


def _title(record: Record) -> str:
    tags = record.tags
    rate = "" if tags.get("recorded") else f" at rate {tags['rate']:g}"
    mark = " (synthetic)" * (speech_of(record) == "synthetic")
    return f"{tags['source']}, {speaker_of(record)}{mark}{rate}, {record.system}"
