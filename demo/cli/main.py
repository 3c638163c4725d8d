"""Reads the command line, and turns every expected fault into one message."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from voiceprobe.demo.cli import (
    bench,
    breaking_point,
    compare,
    converse,
    dataset,
    demo,
    diagnose,
    doctor,
    draft,
    endpointing,
    evaluate,
    false_actions,
    judge,
    latency,
    listen,
    mix,
    report,
    run,
    score,
    speak,
    submit,
    sweep,
    systems,
    tools,
    voices,
    wording_probe,
)
from voiceprobe.demo.cli.stopping import report_stop, stopping_on_sigterm
from voiceprobe.demo.cli.terminal import print_error, printing_notes
from voiceprobe.tools_registry.errors import VoiceprobeError

_COMMANDS = {
    "demo": demo,
    "run": run,
    "listen": listen,
    "mix": mix,
    "dataset": dataset,
    "draft": draft,
    "eval": evaluate,
    "score": score,
    "submit": submit,
    "speak": speak,
    "sweep": sweep,
    "breakpoint": breaking_point,
    "diagnose": diagnose,
    "voices": voices,
    "wording": wording_probe,
    "false-actions": false_actions,
    "endpointing": endpointing,
    "converse": converse,
    "judge": judge,
    "latency": latency,
    "compare": compare,
    "report": report,
    "tools": tools,
    "systems": systems,
    "doctor": doctor,
    "bench": bench,
}
_BAD_INPUT = 2
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    if options.command is None:
        parser.print_help()
        return 0
    try:
        with stopping_on_sigterm(), printing_notes():
            status = int(_COMMANDS[options.command].execute(options))
        sys.stdout.flush()
    except VoiceprobeError as error:
        print_error(str(error))
        return _BAD_INPUT
    except KeyboardInterrupt as interrupt:
        return report_stop(interrupt)
    except BrokenPipeError:
        # Python would otherwise complain while flushing the closed pipe at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED
    except (MemoryError, ImportError) as error:
        from voiceprobe.probes.runtime.memory import address_limit_in_words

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
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, module in _COMMANDS.items():
        # Were abbreviations allowed, each new option could break somebody's script.
        command = commands.add_parser(
            name, help=module.__doc__, description=module.__doc__, allow_abbrev=False
        )
        module.add_options(command)
    return parser
