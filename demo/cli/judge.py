"""Have a chat model judge a run's replies and calls, and see how far it can be trusted."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json, print_line, print_warnings, showing_progress
from voiceprobe.tools_registry.errors import VoiceprobeError


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("run", type=Path, metavar="RUN", help="a run of converse, eval or score")
    parser.add_argument(
        "--judge",
        action="append",
        metavar="NAME|FILE|URL",
        help="a system with a chat model, a .toml file or a server's URL; repeatable",
    )
    shared.add_model_option(parser)
    parser.add_argument(
        "--task", action="append", metavar="NAME", help="repeatable (default: all that apply)"
    )
    parser.add_argument(
        "--import", type=Path, dest="imported", metavar="FILE", help="verdicts given elsewhere"
    )
    parser.add_argument("--as", dest="name", metavar="NAME", help="whose verdicts those are")
    parser.add_argument(
        "--whisper",
        metavar="SIZE|MODEL",
        help="the Whisper that transcribes spoken replies, for ASR-WER (default: base)",
    )
    shared.add_loading_options(parser)
    shared.add_json_option(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.demo.cli.findings_view import print_blocks
    from voiceprobe.demo.findings.judging import blocks
    from voiceprobe.probes.judging.review import review
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.systems.catalogue import find_specs

    if (options.imported is None) != (options.name is None):
        raise VoiceprobeError("--import FILE and --as NAME go together. Give both.")
    run = SavedRun(options.run)
    specs = find_specs(options.judge or (), models=options.model or (), device=options.device)
    imported = (options.imported, options.name) if options.imported else None
    with showing_progress(options.yes) as progress:
        reviewed = review(run, specs, options.task, imported, progress, options.whisper)
    print_warnings(reviewed.notes)
    if options.json:
        print_json(reviewed.summary())
    else:
        print_blocks(blocks(run))
        print_line(f"\nResults are in {run.path}")
    return int(reviewed.not_judged > 0)
