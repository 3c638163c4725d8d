"""What judges made of a run, how far to trust them, and how its spoken replies measure."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.probes.blocks import Block, Cell, Finding, Note, Rate, Table
from voiceprobe.probes.format import count_in_words, system_label
from voiceprobe.probes.judging import spoken_replies
from voiceprobe.probes.judging.agreement import agreements, own_answer_warnings
from voiceprobe.probes.judging.figures import Figure
from voiceprobe.probes.judging.importing import RULES, lines_of
from voiceprobe.probes.judging.tasks import FIGURES, TASKS
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import grouped
from voiceprobe.probes.runs.verdicts import RunVerdicts

Figures = Mapping[str, Mapping[str, Mapping[str, Any]]]
"""By system, and then by name."""


def findings(run: SavedRun) -> dict[str, Any]:
    verdicts = RunVerdicts(run)
    agreement = agreements(run)
    warnings = [entry["warning"] for entry in agreement if entry["warning"]]
    for judge in verdicts.judges:
        warnings += [*own_answer_warnings(run, judge), *_gaps(run, verdicts, judge)]
    return {
        "judges": {
            judge: {system: _figures(run, judge, system) for system in run.systems}
            for judge in verdicts.judges
        },
        "agreement": agreement,
        "warnings": list(dict.fromkeys(warnings)),
    }


def _figures(run: SavedRun, judge: str, system: str) -> dict[str, Figure]:
    return {name: f for figures in FIGURES for name, f in figures(run, judge, system).items()}


def _gaps(run: SavedRun, verdicts: RunVerdicts, judge: str) -> list[str]:
    lines = lines_of(run, verdicts, judge)
    causes = Counter(line["reason"] for line in lines if line["choice"] is None)
    return [
        f"{judge} left {causes.total():,} of its questions not judged, {count:,} of them for this "
        f"cause: {cause}"
        for cause, count in causes.most_common(1)
    ]


def blocks(run: SavedRun) -> list[Block]:
    """Empty for a run that nobody judged, and in which nobody spoke."""
    return [*judged_blocks(run, findings(run)), *speech_blocks(run)]


def judged_blocks(run: SavedRun, found: Mapping[str, Any]) -> list[Block]:
    """Warnings precede the tables, since they say whether the figures mean anything."""
    caption = (
        "A model's verdicts, or imported ones. Each figure counts only the results that it applies "
        "to. One that was not judged is neither a pass nor a failure."
    )
    tables = [
        *(figure_table(f"Judged by {j}", run, f, caption) for j, f in found["judges"].items()),
        _agreement(run, found["agreement"]),
    ]
    return [
        *_headlines(found["agreement"]),
        *(Note(warning, is_warning=True) for warning in found["warnings"]),
        *(table for table in tables if table.rows),
    ]


def _headlines(agreements: list[dict[str, Any]]) -> Iterator[Finding]:
    """For each judge, the task on which it agrees least with the rules."""
    checked = (each for each in agreements if each["second"] == RULES and each["count"])
    for judge, own in grouped(checked, lambda each: each["first"]).items():
        least = min(own, key=lambda each: each["share"])
        low, high = least["interval"]
        yield Finding(
            f"The judge {judge} agreed with the automatic scoring on "
            f"{round(least['share'] * least['count']):,} of "
            f"{count_in_words(least['count'], 'answer')}.",
            "doubtful" if least["warning"] else "neutral",
            f"That is {least['share']:.0%} (95% interval {low:.0%} to {high:.0%}), on "
            f"“{TASKS[least['task']].label}”{', where it agrees least' * (len(own) > 1)}.",
        )


def speech_blocks(run: SavedRun) -> Iterator[Block]:
    found = spoken_replies.findings(run)
    figures = {system: each["figures"] for system, each in found["systems"].items()}
    heard = f"Heard by {found['recogniser']}, whose own slips count too. A lower rate is better."
    table = figure_table("Spoken replies", run, figures, heard if found["recogniser"] else "")
    if table.rows:
        yield table
    yield from map(Note, found["notes"])


def figure_table(title: str, run: SavedRun, figures: Figures, caption: str = "") -> Table:
    labels = {
        name: figure["label"]
        for each in figures.values()
        for name, figure in each.items()
        if figure["count"] or figure.get("not_judged")
    }
    rows: list[list[Cell]] = []
    has_gaps = any(f.get("not_judged") for each in figures.values() for f in each.values())
    for name, label in labels.items():
        row = [each.get(name) for each in figures.values()]
        gaps = " and ".join(f"{(figure or {}).get('not_judged', 0):,}" for figure in row)
        rows.append([label, *map(_cell, row), *([gaps] if has_gaps else [])])
    systems = [system_label(run, system) for system in figures]
    return Table(title, ["Figure", *systems, *(["Not judged"] if has_gaps else [])], rows, caption)


def _cell(figure: Mapping[str, Any] | None) -> Cell:
    if figure is None or figure["value"] is None or figure.get("scale") != "1-5":
        return Rate.of(figure)
    spread = (
        "95% interval {:.1f} to {:.1f}; ".format(*figure["interval"]) if figure["interval"] else ""
    )
    return f"{figure['value']:.2f} out of 5 ({spread}{figure['count']:,} rated)"


def _agreement(run: SavedRun, agreements: list[dict[str, Any]]) -> Table:
    names_system = len(run.systems) > 1
    rows: list[list[Cell]] = [
        [
            f"{each['first']} and {'the rules' if each['second'] == RULES else each['second']}",
            TASKS[each["task"]].label,
            *([each["system"] or "All"] if names_system else []),
            Rate(each["share"], each["count"], each["interval"]),
            "n/a" if each["kappa"] is None else f"{each['kappa']:.2f}",
        ]
        for each in agreements
    ]
    return Table(
        "How far the judges agree",
        ["Between", "On", *(["System"] if names_system else []), "Same verdict", "Kappa"],
        rows,
        "Kappa is agreement beyond chance: 1 is perfect, and 0 is no better than guessing.",
    )
