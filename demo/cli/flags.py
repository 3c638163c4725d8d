"""A command's flags, made from its options."""

import re
from argparse import ArgumentParser, HelpFormatter, Namespace
from dataclasses import MISSING
from functools import cache
from typing import Any

from voiceprobe.probes.options import Option, Options, option, options_in_order, options_of


class Command(Options):
    """One that is not a run."""

    def execute(self) -> int:
        """Do it, and give the exit status."""
        raise NotImplementedError


class Printing(Command):
    json: bool = option(False, "print the result as JSON, and nothing else")


def add_flags(parser: ArgumentParser, group: type[Options]) -> None:
    """Under the heading of the class that declares each, where that has one."""
    # argparse would take "-5,0" and "-10:20" for options. None of ours starts with a digit.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    positional = [o for o in options_of(group).values() if o.is_positional and o.flags is None]
    for described in positional:
        _add_positional(parser, described)
    section = cache(parser.add_argument_group)
    for heading, described in options_in_order(group):
        if described.spellings and described not in positional:
            (section(heading) if heading else parser).add_argument(
                *described.spellings, dest=described.name, **_settings(described)
            )


def short_usage(parser: ArgumentParser) -> str:
    """Only what has to be given. Forty flags would push the example and any error out of sight."""
    needed = [each for each in parser._actions if each.required or not each.option_strings]
    formatter = HelpFormatter(parser.prog, width=200)
    formatter.add_usage(None, needed, [], prefix="")
    return f"{formatter.format_help().strip()} [options]"


def values_given(flags: Namespace, group: type[Options]) -> dict[str, Any]:
    values = {}
    for name, described in options_of(group).items():
        if (value := getattr(flags, name, None)) not in (None, []):
            values[name] = described.from_flags(value) if described.from_flags else value
    return values


def _add_positional(parser: ArgumentParser, described: Option) -> None:
    is_required = described.default is MISSING
    count = ("+" if is_required else "*") if described.many else (None if is_required else "?")
    settings = _settings(described)
    settings.update(nargs=count, action=None)
    del settings["required"]
    parser.add_argument(described.name, **settings)


def _settings(described: Option) -> dict[str, Any]:
    """A flag that is left out gives None, so that the field's own default applies."""
    settings: dict[str, Any] = {"help": described.explained.replace("%", "%%"), "default": None}
    if described.kind is bool:
        return settings | {"action": "store_true"}
    return settings | {
        "type": described.kind,
        "metavar": described.metavar,
        "choices": described.choices or None,
        "required": described.default is MISSING,
        "nargs": described.nargs,
        "action": ("extend" if described.nargs else "append") if described.many else None,
    }
