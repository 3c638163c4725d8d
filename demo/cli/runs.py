"""The commands that make a run, which are the probes, and those that read one."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiceprobe.demo.cli.flags import Printing
from voiceprobe.demo.render.console import (
    print_json,
    print_line,
    print_one_or_many,
    print_warnings,
    showing_progress,
)
from voiceprobe.probes.api import tasks
from voiceprobe.probes.options import argument, listed, option
from voiceprobe.probes.suite.check import Check
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.suite.probe import Probe


def execute_probe(probe: "Probe", as_json: bool) -> int:
    from voiceprobe.probes.suite.running import run_probe

    with showing_progress(probe.allow_download) as progress:
        outcome = run_probe(probe, progress)
    if as_json:
        print_one_or_many(outcome.summaries)
    else:
        from voiceprobe.demo.render.terminal import print_blocks

        print_blocks(probe.blocks_after(outcome))
        if outcome.folder:
            print_line(f"\nResults are in {outcome.folder}")
    _print_missed(outcome.gates_missed)
    return outcome.exit_status


class CheckSuite(Printing, Check):
    def execute(self) -> int:
        from voiceprobe.probes.api.check import check_and_report
        from voiceprobe.probes.findings import check as findings

        with showing_progress(self.allow_download) as progress:
            checked = check_and_report(self, progress)
        if self.json:
            print_json(findings.as_json(checked))
            return int(not checked.has_passed)
        # The verdicts come last, since the end of a log is what people read.
        for part in checked.parts:
            if rows := findings.failing_rows(part):
                print_line(f"\nFailing rows of {findings.title(part)}", "bold")
                print_line("\n".join(f"  {row}" for row in rows))
        for part in filter(findings.shown_verdicts, checked.parts):
            print_line(f"\n{findings.title(part)}", "bold")
            for verdict in findings.shown_verdicts(part):
                print_line(f"  {findings.verdict_line(verdict)}", _colour(verdict.is_met))
        print_line("\n".join(["", *checked.notes]), "dim")
        if folders := [str(run.path) for run in checked.runs]:
            print_line(f"To read and hear it all: voiceprobe report {shlex.join(folders)}", "dim")
        print_line(findings.headline(checked), f"bold {_colour(checked.has_passed)}")
        return int(not checked.has_passed)


def _colour(is_met: bool | None) -> str:
    return "green" if is_met else "red"


class Judge(Printing, tasks.Judge):
    def execute(self) -> int:
        from voiceprobe.demo.render.terminal import print_blocks
        from voiceprobe.probes.judging.blocks import blocks

        run = tasks.saved_run(self.run, "run")
        with showing_progress(self.allow_download) as progress:
            reviewed = self.review(run, progress)
        print_warnings(reviewed.notes)
        if self.json:
            print_json(reviewed.summary())
        else:
            print_blocks(blocks(run))
            print_line(f"\nResults are in {run.path}")
        return int(reviewed.not_judged > 0)


class _Choosing(Printing, tasks.Deciding):
    decide: bool = option(
        False, "recommend which system to ship; giving a requirement or a price does so too"
    )


class Compare(_Choosing, tasks.Comparing):
    runs: Sequence[Path] = argument(
        "an earlier and a later run, or one run that holds two systems; to choose what to ship, "
        "any number of runs of `eval`, `score`, `sweep`, `false-actions` or `latency`",
        "RUN",
        kw_only=False,
        many=True,
    )

    def execute(self) -> int:
        from voiceprobe.demo.render.terminal import print_blocks
        from voiceprobe.probes.findings import builds
        from voiceprobe.probes.findings.comparison import blocks_from
        from voiceprobe.probes.runs.decision.verdict import holds_rivals, is_a_choice

        runs = [tasks.saved_run(path, "run") for path in self.runs]
        is_plain = self.changed().keys() == {"runs"}
        if is_plain and len(runs) > 2 and not holds_rivals(runs) and (trend := builds.blocks(runs)):
            print_blocks(trend)
            return 0
        if self.decide or self.has_requirements or is_a_choice(runs, self.system):
            return self._decide(runs)
        comparison = self.comparison(runs[0], runs[1] if len(runs) > 1 else None)
        if self.json:
            print_json(self.found_in(comparison))
        else:
            print_blocks(blocks_from(comparison))
        return _print_missed(comparison.gates_missed(self.floor, self.fail_on_regression))

    def _decide(self, runs: list["SavedRun"]) -> int:
        from voiceprobe.demo.render.terminal import print_blocks
        from voiceprobe.probes.findings.decision import blocks

        if self.fail_under is not None or self.fail_on_regression:
            raise VoiceprobeError(
                "--fail-under and --fail-on-regression are for a before and an after. Give two "
                "runs, or name two systems with --system, and no requirement."
            )
        decision = self.decision(runs)
        if self.json:
            print_json(decision)
        else:
            print_blocks(blocks(decision, runs))
        return _print_missed(decision["gates_missed"])


class Report(_Choosing, tasks.Report):
    system: str | Sequence[str] = option(
        (), "a system to consider when choosing what to ship", "NAME", otherwise="all", many=True
    )

    def execute(self) -> int:
        from voiceprobe.demo.reporting import opened, write_fine_tuning, write_report

        decision = self._decision(opened(self.runs))
        exported = write_fine_tuning(self)
        file = write_report(self, decision)
        status = _print_missed(decision["gates_missed"] if decision else [])
        if self.json:
            csv = self.csv and str(self.csv)
            runs = [*map(str, listed(self.runs))]
            written: dict[str, Any] = {"file": str(file), "csv": csv, "runs": runs}
            written |= {"fine_tuning": vars(exported)} if exported else {}
            print_json(written | ({"decision": decision} if decision else {}))
            return status
        print_line(
            f"The {'results are' if file.suffix.lower() == '.csv' else 'report is'} in {file}"
        )
        if self.csv:
            print_line(f"The results are in {self.csv}")
        if self.charts:
            has_any = any(Path(self.charts).expanduser().glob("*.svg"))
            print_line(
                f"The charts are in {self.charts}" if has_any else "The report has no chart."
            )
        if exported and self.fine_tuning:
            print_line("\n".join(exported.lines(Path(self.fine_tuning).expanduser())))
        return status

    def _decision(self, runs: list["SavedRun"]) -> dict[str, Any] | None:
        """Where none was asked for, runs that cannot be decided on are still reported."""
        from voiceprobe.probes.runs.decision.verdict import holds_rivals, is_a_choice

        if self.system or self.decide or self.has_requirements:
            return self.decision(runs)
        if not (is_a_choice(runs) and holds_rivals(runs)):
            return None
        try:
            return self.decision(runs)
        except VoiceprobeError as error:
            print_warnings([f"The report has no decision. {error}"])
            return None


class Submit(Printing):
    run: Path = argument("the folder of the run to submit", "RUN", kw_only=False)
    out: Path | None = option(
        None, "the file to write", "FILE", otherwise="submission.jsonl in the run's folder"
    )
    system: str | None = option(
        None, "whose answers to write, if the run has several systems", "NAME"
    )
    dataset: str | None = option(
        None,
        "warn if any sample of this data set has no answer",
        "DATASET",
        otherwise="the run's own data set",
    )

    def execute(self) -> int:
        from voiceprobe.probes.datasets.opening import open_dataset
        from voiceprobe.probes.format import count_in_words
        from voiceprobe.probes.runs.saved import SavedRun
        from voiceprobe.probes.suite.benchmark.submission import submission, write_submission

        run = SavedRun(self.run)
        out = self.out or run.path / "submission.jsonl"
        written = submission(run, self.system, open_dataset(self.dataset) if self.dataset else None)
        write_submission(written, out, run)
        print_warnings(written.warnings)
        if self.json:
            found = {"missing": written.missing, "cut": written.cut, "warnings": written.warnings}
            print_json({"file": str(out), "samples": len(written.lines), **found})
        else:
            print_line(f"{out} holds {count_in_words(len(written.lines), 'answer')}")
        return 0


def _print_missed(reasons: Sequence[str]) -> int:
    """Gives the exit status."""
    for reason in reasons:
        print_line(f"Gate missed: {reason}", "red", stderr=True)
    return int(bool(reasons))
