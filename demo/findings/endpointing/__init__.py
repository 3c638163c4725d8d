"""Endpointing under noise, in words, tables, charts and streams to hear."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from voiceprobe.demo.charts.sweep_marks import Dot, Line
from voiceprobe.demo.findings.blocks import Block, Cases, Cell, Chart, Rate, Table
from voiceprobe.demo.findings.endpointing import sentences
from voiceprobe.demo.findings.endpointing.cases import CAPTION, case_of, spread
from voiceprobe.demo.findings.endpointing.sentences import GROUP_WORDS, Found
from voiceprobe.demo.findings.sweep.words import level
from voiceprobe.demo.wording import decibels
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.endpointing.analysis import Results, faults_in, findings_of
from voiceprobe.probes.suite.endpointing.faults import GROUPS
from voiceprobe.probes.suite.endpointing.trials import StreamsOf

Levels = Mapping[float | None, Sequence[Record]]


def blocks(run: SavedRun) -> list[Block]:
    results, streams = Results(run), StreamsOf(run)
    found = findings_of(results)
    shown: list[Block] = [*sentences.headlines(found), *sentences.cautions(found)]
    every = list(results.clean)
    for curve, noisy in zip(found["curves"], results.noisy.values(), strict=True):
        points = [found["clean"], *curve["points"]]
        levels: dict[float | None, Sequence[Record]] = {None: results.clean}
        levels.update(noisy.items())
        every += [record for records in noisy.values() for record in records]
        if any(point["any_fault"]["count"] for point in curve["points"]):
            shown.append(_chart(curve["noise"], points, levels, streams))
            shown += [_faults(curve["noise"], points), _delays(curve["noise"], points)]
    lists = [
        Cases("What went wrong, in the mildest noise first", spread(streams, every), CAPTION),
        Cases(
            "Split in quiet too",
            [case_of(streams, r) for r in results.clean if "own_pause" in faults_in(r)],
            "A longer pause keeps these whole, and makes every answer later.",
        ),
        Cases("Failed to run", [case_of(streams, r) for r in results.clean if r.error]),
    ]
    return [*shown, *(each for each in lists if each.cases), *sentences.methods(found)]


def _faults(noise: str, points: Sequence[Found]) -> Table:
    rows: list[list[Cell]] = [
        [level(point["snr_db"]), *(Rate.of(point[group]) for group in GROUP_WORDS)]
        for point in points
    ]
    caption = "One stream can have several faults. A speaker's own pause is not among them."
    return Table(f"Faults: {noise}", ["SNR", *GROUP_WORDS.values()], rows, caption)


def _delays(noise: str, points: Sequence[Found]) -> Table:
    headings = ["SNR", "Measured", "Delay p50", "Delay p95", "Ends caught", "Own pause"]
    rows = [
        [
            level(point["snr_db"]),
            "" if point["measured_snr_db"] is None else decibels(point["measured_snr_db"]),
            *(sentences.delay(point["delay_ms"][name]) for name in ("p50", "p95")),
            f"{point['delay_ms']['count']} of {point['any_fault']['count']}",
            str(point["own_pause"]["times"]),
        ]
        for point in points
    ]
    caption = (
        "From the true end of the speech to the cut, where the end was caught and the cut came. "
        "It is under the pause when noise hides the last sounds."
    )
    return Table(f"Delay at the end: {noise}", headings, rows, caption)


def _chart(noise: str, points: Sequence[Found], levels: Levels, streams: StreamsOf) -> Chart:
    lines = [Line(words, list(_dots(group, points))) for group, words in GROUP_WORDS.items()]
    behind = {_name(group, snr_db): (group, snr_db) for group in GROUPS for snr_db in levels}

    def draw() -> Any:
        from voiceprobe.demo.charts.sweep_curves import curves

        return curves(lines, "Share of commands")

    def opens(fields: Mapping[str, Any]) -> Cases:
        group, snr_db = behind[fields["id"]]
        hit = (r for r in levels[snr_db] if set(faults_in(r)) & set(GROUPS[group]))
        return Cases(fields["id"], [case_of(streams, record) for record in hit], CAPTION)

    names = {dot.name: {"id": dot.name} for line in lines for dot in line.dots if dot.value}
    caption = "Lower is better. The bars are 95% intervals."
    return Chart(f"Endpointing faults: {noise}", draw, caption, opens, names)


def _dots(group: str, points: Sequence[Found]) -> Iterator[Dot]:
    for point in points:
        rate, snr_db = point[group], point["snr_db"]
        if rate["count"]:
            words = sentences.out_of(rate)
            yield Dot(_name(group, snr_db), snr_db, rate["value"], rate["interval"], words)


def _name(group: str, snr_db: float | None) -> str:
    return f"{GROUP_WORDS[group]}, {level(snr_db)}"
