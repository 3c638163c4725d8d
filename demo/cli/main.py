"""Reads the command line, and turns every expected fault into one message."""

import argparse
import os
import shutil
import signal
import sys
import textwrap
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any

from voiceprobe.demo.cli.commands import class_of, commands, groups, options_class_of
from voiceprobe.tools_registry.errors import VoiceprobeError

_ABOUT = """Test voice agents that call tools: speak a command, add noise, and check the call.

A system is the model or agent under test. A data set holds samples: requests, each with
the calls that it should lead to (its label). A run is the folder of one test's results."""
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
        usage="%(prog)s [-h] [--version] COMMAND ...",
        description=f"{_ABOUT}\n\n{_listing()}",
        epilog="New here? Start with: voiceprobe demo\n"
        "For a command's options and an example: voiceprobe COMMAND --help",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('voiceprobe')}")
    subparsers = parser.add_subparsers(
        prog=parser.prog,
        dest="command",
        metavar="COMMAND",
        help=argparse.SUPPRESS,
        parser_class=_Subcommand,
    )
    for name, listed in commands().items():
        example = f"\n\nexample:\n  voiceprobe {name} {listed.example}" if listed.example else ""
        subparsers.add_parser(
            name,
            description=_wrapped(listed.about) + example,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,  # Or each new option could break somebody's script.
        ).name = name
    return parser


def _listing() -> str:
    """argparse's own list of commands has no groups."""
    lines = []
    for title, group in groups().items():
        lines += ["", f"{title}:"]
        lines += [_wrapped(listed.about, f"    {name:<14} ") for name, listed in group.items()]
    return "\n".join(lines[1:])


def _wrapped(text: str, start: str = "") -> str:
    width = max(shutil.get_terminal_size().columns - 2, 40)
    return textwrap.fill(text, width, initial_indent=start, subsequent_indent=" " * len(start))


class _Subcommand(argparse.ArgumentParser):
    """It gets its flags only once it is chosen, so that no other command's modules are imported."""

    name = ""

    def parse_known_args(self, *arguments: Any, **keywords: Any) -> Any:
        from voiceprobe.demo.cli.flags import Command, Printing, add_flags, short_usage

        if self.name:
            group, self.name = options_class_of(self.name), ""
            add_flags(self, group)
            if not issubclass(group, Command):
                add_flags(self, Printing)
            self.usage = short_usage(self)
        return super().parse_known_args(*arguments, **keywords)


def _execute(flags: argparse.Namespace) -> int:
    from voiceprobe.demo.cli.flags import Command, values_given
    from voiceprobe.probes.options import naming

    group = class_of(flags.command)
    with naming("flags"):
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
