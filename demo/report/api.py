"""`voiceprobe.report`, which the command calls too."""

import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from voiceprobe.demo.findings import comparison
from voiceprobe.demo.findings.decision import TITLE as DECISION_TITLE
from voiceprobe.demo.findings.decision import blocks as decision_blocks
from voiceprobe.demo.report.chart_files import chart_files, chart_output
from voiceprobe.demo.report.page import DEFAULT_FAILURES, Section, report_html
from voiceprobe.demo.report.provenance import hiding, places_of
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.blocks import Block, Chart, Note
from voiceprobe.probes.format import subject_of, title_of
from voiceprobe.probes.runs.comparison import sides_of
from voiceprobe.probes.runs.export import CSV, results_csv
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import (
    Output,
    check_output,
    expanded,
    refuse_part_of_a_run,
    starts_with,
    write_atomically,
)
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.errors import VoiceprobeError

Place = str | os.PathLike[str]

_OPENING = rb"\s*<!doctype html>.{,400}form-action 'none'\">.*<link rel=\"icon\" href=\"data:,\">"
_REPORT = Output("report", (".html", ".htm"), lambda file: starts_with(file, _OPENING))


def report(
    runs: Run | Place | Sequence[Run | Place],
    *,
    out: Place | None = None,
    with_recordings: bool = False,
    failures: int = DEFAULT_FAILURES,
    csv: Place | None = None,
    decision: Mapping[str, Any] | None = None,
    charts: Place | None = None,
) -> Path:
    """Write the runs' findings as one HTML file that opens offline, and give its path.

    `out` defaults to `report.html` in the first run's folder. One that ends in `.csv` gets the
    results as CSV instead; `csv` writes them beside the report. Audio that may hold a recorded
    voice goes in only `with_recordings`. Each list of failures shows at most `failures`.
    A `decision`, as `decide` gives it for these runs, goes first. `charts` is a folder that gets
    every chart as PNG and SVG.
    """
    if isinstance(failures, bool) or not isinstance(failures, int) or failures < 0:
        raise VoiceprobeError(f"failures must be a whole number, 0 or more, not {failures!r}.")
    saved = _opened(runs)
    file = _path(saved[0].path / "report.html" if out is None else out)
    table = None if csv is None else _path(csv)
    is_csv = file.suffix.lower() == ".csv"
    if table and os.path.realpath(table) == os.path.realpath(file):
        raise VoiceprobeError(f"The report and the CSV would both be {file}. Name two files.")
    check_output(file, CSV if is_csv else _REPORT)
    if table:
        check_output(table, CSV)
    folder = None if charts is None else _chart_folder(charts, [file, table or file])
    opening = [] if decision is None else _opening(decision, saved)
    sections = sections_of(saved, bool(opening)) if folder or not is_csv else []
    pictures = {}
    if folder:
        blocks = [*opening, *(block for section in sections for block in section.blocks)]
        drawn = (block for block in blocks if isinstance(block, Chart))
        for name, content in chart_files(drawn, hiding(places_of(saved))):
            check_output(folder / name, chart_output(content))
            pictures[folder / name] = content
    if is_csv:
        _write(file, results_csv(saved))
    else:
        title = DECISION_TITLE if opening else _title(saved)
        _write(file, report_html(title, sections, saved, with_recordings, failures, opening))
    if table:
        _write(table, results_csv(saved))
    for path, content in pictures.items():
        _write(path, content)
    return file


def _opening(decision: object, runs: Sequence[SavedRun]) -> list[Block]:
    if not isinstance(decision, Mapping) or not {"systems", "verdict"} <= decision.keys():
        raise VoiceprobeError("decision must be what `voiceprobe.decide` gave for these runs.")
    return decision_blocks(decision, runs)


def _chart_folder(place: Place, written: Sequence[Path]) -> Path:
    folder = _path(place)
    if folder.is_file() or any(folder.resolve() == file.resolve() for file in written):
        raise VoiceprobeError(f"{folder} is a file. Name a folder for the charts.")
    refuse_part_of_a_run(folder, "the charts")
    return folder


def _opened(runs: Run | Place | Sequence[Run | Place]) -> list[SavedRun]:
    given = runs if isinstance(runs, Sequence) and not isinstance(runs, str) else [runs]
    if not given:
        raise VoiceprobeError("There is nothing to report. Give a run, or its folder.")
    folders = [_path(run.folder if isinstance(run, Run) else run) for run in given]
    return [SavedRun(folder) for folder in {f.resolve(): f for f in folders}.values()]


def _path(place: object) -> Path:
    if not isinstance(place, str | os.PathLike):
        raise VoiceprobeError(f"{place!r} is not a path. Give a string or a Path.")
    return expanded(place)


def _write(file: Path, content: bytes) -> None:
    try:
        write_atomically(file, content)
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {file} ({error.strerror}). Name another.") from None


def _title(runs: Sequence[SavedRun]) -> str:
    if len(runs) == 1:
        return title_of(runs[0])
    subjects = {subject_of(run) for run in runs}
    return "Voice agent tests" + f": {next(iter(subjects))}" * (len(subjects) == 1)


def sections_of(runs: Sequence[SavedRun], is_for_a_decision: bool) -> list[Section]:
    uses = Counter(map(title_of, runs))
    sections = [
        Section(title_of(run) + f" ({run.name})" * (uses[title_of(run)] > 1), blocks_of(run))
        for run in runs
    ]
    kinds = {run.traits for run in runs}
    # Two different probes, or a decision's candidates, are not a before and an after.
    is_a_pair = len(runs) == 2 and (len(kinds) == 1 or all(kind.is_benchmark for kind in kinds))
    if is_for_a_decision or not is_a_pair:
        return sections
    return [*_comparisons(*runs), *sections]


def _comparisons(before: SavedRun, after: SavedRun) -> Iterator[Section]:
    """Of each system that is in both runs, or else of each run's only one."""
    shared = [[name] for name in before.systems if name in after.systems]
    shared = [] if before.traits.incomparable else shared  # One refusal is enough.
    for systems in shared or [[]]:
        title = f"What changed from {before.name} to {after.name}"
        title += f": {systems[0]}" if len(shared) > 1 else ""
        try:
            blocks = comparison.blocks(*sides_of(before, after, systems))
        except VoiceprobeError as error:
            blocks = [Note(f"They were not compared. {error}", True)]
        yield Section(title, blocks)
