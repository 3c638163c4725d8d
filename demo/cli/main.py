"""Reads the command line, and turns every expected fault into one message."""

import argparse
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from importlib.metadata import version
from typing import Any

from voiceprobe.probes.kinds import KINDS, kind_named
from voiceprobe.tools_registry.errors import VoiceprobeError

# Those that are not runs: where each is, and what it does.
_BEFORE_RUNS = {
    "demo": ("machine:Demo", "Open the app in the browser, or share it with a team."),
    "run": ("takes:Run", "Send one request through one system or several, and check the calls."),
    "listen": (
        "takes:Listen",
        "Listen to this machine's microphone, and check each command as it is spoken.",
    ),
    "mix": (
        "takes:Mix",
        "Write the audio that a model would get: 16 kHz mono, with the noise and effects.",
    ),
    "dataset": (
        "datasets:Describe",
        "Say what a data set holds: its samples, its tags, and the labels that break its registry.",
    ),
    "draft": (
        "datasets:Draft",
        "Write a labelled test set for any tools, with a chat model or from templates.",
    ),
    "import": (
        "call_logs:Import",
        "Turn recordings of real calls, with or without their traces, into a test set.",
    ),
    "speak": ("datasets:Speak", "Turn a text data set into an audio one, with synthetic voices."),
}
_AFTER_RUNS = {
    "check": (
        "runs:CheckSuite",
        "Hold a system to the requirements in a suite file, for CI. It is always asked afresh.",
    ),
    "judge": (
        "runs:Judge",
        "Have a chat model judge a run's replies and calls, and see how far it can be trusted.",
    ),
    "compare": (
        "runs:Compare",
        "Show what changed between two runs, or which of any number of systems to ship.",
    ),
    "report": (
        "runs:Report",
        "Write runs' findings as one HTML file that opens offline, or their results as CSV.",
    ),
    "submit": ("runs:Submit", "Write a run's answers as the Audio2Tool leaderboard's JSON Lines."),
    "tools": ("machine:Tools", "List a registry's tools, checking the file on the way."),
    "systems": (
        "systems:ListSystems",
        "List the systems and whether each can run here, or check one's wiring.",
    ),
    "mcp": (
        "systems:Mcp",
        "Serve simulated tools to your agent over MCP, and check each call that it makes.",
    ),
    "doctor": ("machine:Doctor", "Say what works on this machine, and how to mend what does not."),
    "bench": (
        "systems:Bench",
        "Time a cascade beside the usual ways of running its Whisper model.",
    ),
}
_BAD_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141
_TERMINATED = 143


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if options.command is None:
        parser.print_help()
        return 0
    # Late, since `--help` has no use for rich.
    from voiceprobe.demo.render.console import print_error, print_line, printing_notes

    try:
        with _stopping_on_sigterm(), printing_notes():
            status = _execute(options)
        sys.stdout.flush()
    except VoiceprobeError as error:
        print_error(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt as interrupt:
        for note in getattr(interrupt, "__notes__", [])[:1]:  # It says how to resume.
            print_line(f"Stopped. {note}", "yellow", stderr=True)
        return _TERMINATED if isinstance(interrupt, _Terminated) else _INTERRUPTED
    except BrokenPipeError:
        # Python would otherwise complain while flushing the closed pipe at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except (MemoryError, ImportError) as error:
        from voiceprobe.probes.runtime.devices import address_limit_in_words

        limit = address_limit_in_words()
        # Under such a limit, a compiled library that does not fit fails to import.
        if isinstance(error, ImportError) and not (limit and "failed to map" in str(error)):
            raise
        print_error(
            f"The memory ran out under {limit}. Raise it." if limit else "The memory ran out."
        )
        return _BAD_INPUT
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print_error(f"{where}{error.strerror or error}. Check the path, its rights and the disk.")
        return _BAD_INPUT
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="voiceprobe",
        description="Test voice agents that call tools: speak a command, add noise, and see the "
        "call checked against the tool registry and the ground truth.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('voiceprobe')}")
    subparsers = parser.add_subparsers(dest="command", metavar="COMMAND", parser_class=_Subcommand)
    for name, about in commands().items():
        # Were abbreviations allowed, each new option could break somebody's script.
        subparsers.add_parser(name, help=about, description=about, allow_abbrev=False).name = name
    return parser


def commands() -> dict[str, str]:
    """What each does, by name."""
    before, after = (
        {n: about for n, (_, about) in each.items()} for each in (_BEFORE_RUNS, _AFTER_RUNS)
    )
    return before | {kind.name: kind.about for kind in KINDS} | after


def _class_of(command: str) -> Any:
    """A `Command`, or a `Probe`."""
    if listed := (_BEFORE_RUNS | _AFTER_RUNS).get(command):
        module, _, name = listed[0].partition(":")
        return getattr(import_module(f"{__package__}.{module}"), name)
    from voiceprobe.probes.suite.probe import probe_of

    return probe_of(kind_named(command))


def _options_of(command: str) -> Any:
    """As `_class_of`, but without a probe's work where its options are declared apart."""
    module, _, name = kind_named(command).options.partition(":")
    if not name:
        return _class_of(command)
    return getattr(import_module(module, "voiceprobe.probes.suite"), name)


class _Subcommand(argparse.ArgumentParser):
    """It gets its flags only once it is chosen, so that no other command's modules are imported."""

    name = ""

    def parse_known_args(self, *arguments: Any, **keywords: Any) -> Any:
        from voiceprobe.demo.cli.flags import Command, Printing, add_flags

        if self.name:
            group, self.name = _options_of(self.name), ""
            add_flags(self, group)
            if not issubclass(group, Command):
                add_flags(self, Printing)
        return super().parse_known_args(*arguments, **keywords)


def _execute(flags: argparse.Namespace) -> int:
    from voiceprobe.demo.cli.flags import Command, values_given
    from voiceprobe.probes.options import naming_flags

    group = _class_of(flags.command)
    with naming_flags():
        options = group(**values_given(flags, group))
        if isinstance(options, Command):
            return options.execute()
        from voiceprobe.demo.cli.runs import execute_probe

        return execute_probe(options, as_json=flags.json)


class _Terminated(KeyboardInterrupt):
    """The SIGTERM of a scheduler or a container, which stops the work as tidily as Ctrl-C."""


@contextmanager
def _stopping_on_sigterm() -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    if not is_main or signal.getsignal(signal.SIGTERM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGTERM, _terminate)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _terminate(*_: object) -> None:
    # A second one ends the process at once.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    raise _Terminated
