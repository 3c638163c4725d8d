"""`voiceprobe.report`, which the command calls too."""

import logging
import os
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from voiceprobe.demo.render.chart_files import chart_files, chart_output
from voiceprobe.demo.render.provenance import hiding, places_of
from voiceprobe.demo.render.report import Section, report_html
from voiceprobe.probes.api import tasks
from voiceprobe.probes.api.functions import taking
from voiceprobe.probes.blocks import Block, Chart, Note, flattened
from voiceprobe.probes.findings import builds, comparison
from voiceprobe.probes.findings.decision import TITLE as DECISION_TITLE
from voiceprobe.probes.findings.decision import blocks as decision_blocks
from voiceprobe.probes.format import subject_of, title_of
from voiceprobe.probes.options import listed, path_from
from voiceprobe.probes.runs.comparison import sides_of
from voiceprobe.probes.runs.export import CSV, results_csv
from voiceprobe.probes.runs.fine_tuning import Exported, export_failures
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import (
    Output,
    check_output,
    expanded,
    refuse_part_of_a_run,
    starts_with,
    write_atomically,
)
from voiceprobe.probes.runtime.printable import printable
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.errors import VoiceprobeError

_OPENING = rb"\s*<!doctype html>.{,400}form-action 'none'\">.*<link rel=\"icon\" href=\"data:,\">"
_REPORT = Output("report", (".html", ".htm"), lambda file: starts_with(file, _OPENING))


@taking(tasks.ReportWithDecision)
def report(options: tasks.ReportWithDecision) -> Path:
    """Write the runs' findings as one HTML file that opens offline, and give its path."""
    if exported := write_fine_tuning(options):
        for line in exported.lines(expanded(path_from(options.fine_tuning, "fine_tuning"))):
            logging.getLogger("voiceprobe").warning(printable(line))
    return write_report(options, options.decision)


def write_fine_tuning(options: tasks.Report) -> Exported | None:
    if options.fine_tuning is None:
        if options.all_rows:
            raise VoiceprobeError(
                f"{options.named('all_rows')} is for fine-tuning data. Name a folder for that with "
                f"{options.named('fine_tuning')}."
            )
        return None
    run, *others = opened(options.runs)
    if others:
        raise VoiceprobeError(
            "Fine-tuning data is made from one run, since a row that one holds back might be "
            "trained on from another. Give one run."
        )
    folder = expanded(path_from(options.fine_tuning, "fine_tuning"))
    return export_failures(run, folder, holds_back=not options.all_rows)


def write_report(options: tasks.Report, decision: Mapping[str, Any] | None) -> Path:
    saved, out, charts = opened(options.runs), options.out, options.charts
    file = expanded(saved[0].path / "report.html" if out is None else path_from(out, "out"))
    table = None if options.csv is None else expanded(path_from(options.csv, "csv"))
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
        drawn = (block for block in flattened(blocks) if isinstance(block, Chart))
        for name, content in chart_files(drawn, hiding(places_of(saved))):
            check_output(folder / name, chart_output(content))
            pictures[folder / name] = content
    if is_csv:
        _write(file, results_csv(saved))
    else:
        title = DECISION_TITLE if opening else _title(saved)
        _write(
            file,
            report_html(title, sections, saved, options.with_recordings, options.failures, opening),
        )
    if table:
        _write(table, results_csv(saved))
    for path, content in pictures.items():
        _write(path, content)
    return file


def _opening(decision: object, runs: Sequence[SavedRun]) -> list[Block]:
    if not isinstance(decision, Mapping) or not {"systems", "verdict"} <= decision.keys():
        raise VoiceprobeError("decision must be what `voiceprobe.decide` gave for these runs.")
    return decision_blocks(decision, runs)


def _chart_folder(place: object, written: Sequence[Path]) -> Path:
    folder = expanded(path_from(place, "charts"))
    if folder.is_file() or any(folder.resolve() == file.resolve() for file in written):
        raise VoiceprobeError(f"{folder} is a file. Name a folder for the charts.")
    refuse_part_of_a_run(folder, "the charts")
    return folder


def opened(runs: object) -> list[SavedRun]:
    if not (given := listed(runs)):
        raise VoiceprobeError("There is nothing to report. Give a run, or its folder.")
    folders = [expanded(path_from(run, "A run")) for run in given]
    return [SavedRun(folder) for folder in {f.resolve(): f for f in folders}.values()]


def _write(file: Path, content: bytes) -> None:
    try:
        write_atomically(file, content)
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {file} ({error.strerror}). Name another.") from None


def _title(runs: Sequence[SavedRun]) -> str:
    if len(runs) == 1:
        return title_of(runs[0])
    subjects = {subject_of(run) for run in runs}
    return f"Voice agent tests: {subjects.pop()}" if len(subjects) == 1 else "Voice agent tests"


def sections_of(runs: Sequence[SavedRun], is_for_a_decision: bool) -> list[Section]:
    uses = Counter(map(title_of, runs))
    sections = [
        Section(_told_apart(run) if uses[title_of(run)] > 1 else title_of(run), blocks_of(run))
        for run in runs
    ]
    has_builds = any(run.builds for run in runs)
    trend = builds.blocks(runs) if has_builds or len(runs) > 2 else []
    opening = [Section(builds.TITLE, trend)] if trend else []
    kinds = {run.traits for run in runs}
    # Two different probes, or a decision's candidates, are not a before and an after.
    is_a_pair = len(runs) == 2 and (len(kinds) == 1 or all(kind.is_benchmark for kind in kinds))
    if is_for_a_decision or not is_a_pair:
        return [*opening, *sections]
    return [*opening, *_comparisons(*runs), *sections]


def _told_apart(run: SavedRun) -> str:
    labels = [f"build {label}" for label in run.builds]
    return f"{title_of(run)} ({', '.join([*labels, run.name])})"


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
