"""Checking a suite and writing its reports, for the command line and for a test."""

from typing import Any

from voiceprobe.probes.api.functions import taking
from voiceprobe.probes.findings import check as findings
from voiceprobe.probes.options import path_from
from voiceprobe.probes.runtime.files import check_output, expanded, write_atomically
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.check import Check
from voiceprobe.probes.suite.check.running import Checked, check_suite
from voiceprobe.tools_registry.errors import VoiceprobeError


def check_and_report(options: Check, progress: Progress = no_progress) -> Checked:
    reports = {}
    for name, kind, content_of in (
        ("junit", findings.JUNIT, findings.as_junit),
        ("markdown", findings.MARKDOWN, findings.as_markdown),
    ):
        if (given := getattr(options, name)) is not None:
            check_output(file := expanded(path_from(given, name)).absolute(), kind)
            if file in reports:
                raise VoiceprobeError(f"Both reports would be {file}. Name two files.")
            reports[file] = content_of

    def write(outcome: Checked | Exception) -> None:
        for file, content_of in reports.items():
            write_atomically(file, content_of(outcome))

    # First, so that no fault and no kill leaves an earlier pass in their place.
    write(VoiceprobeError("The check did not finish."))
    try:
        checked = check_suite(options, progress)
    except VoiceprobeError as error:
        write(error)
        raise
    write(checked)
    return checked


@taking(Check)
def check(options: Check) -> dict[str, Any]:
    """Ask a suite's system afresh, and return what `voiceprobe check --json` prints.

    Raises `AssertionError`, with the failing rows, if a requirement is missed or a sample fails
    to run. While it runs, the working folder is the suite's.
    """
    __tracebackhide__ = True  # For pytest, which then shows the test's own line.
    checked = check_and_report(options)
    if not checked.has_passed:
        raise AssertionError(findings.as_text(checked))
    return findings.as_json(checked)
