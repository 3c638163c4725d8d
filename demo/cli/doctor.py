"""Say what works on this machine, and how to mend what does not."""

from argparse import ArgumentParser, Namespace
from dataclasses import asdict

from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json, print_line, showing_progress

_MARKS = {"ok": ("✓", "green"), "missing": ("-", "yellow"), "broken": ("✗", "red")}


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--fetch", action="store_true", help="download the default models and try them out"
    )
    shared.add_json_option(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.checkup import check_machine, try_default_system

    trials = []
    if options.fetch:
        with showing_progress() as progress:
            trials.append(try_default_system(progress))
    findings = [*check_machine(), *trials]
    if options.json:
        print_json([asdict(finding) for finding in findings])
    else:
        for finding in findings:
            mark, style = _MARKS[finding.state]
            print_line(f"{mark} {finding.subject:<14}{finding.detail}", style)
    return int(any(finding.state == "broken" for finding in findings))
