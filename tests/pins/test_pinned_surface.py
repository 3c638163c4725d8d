"""No flag or parameter goes away or changes its kind. New ones pass."""

import inspect
import json
import re

import pytest

import voiceprobe
from tests.pins.bench import command_line
from tests.pins.golden import GOLDEN, REWRITING, check, json_text


def pinned(name, read_now):
    if REWRITING:
        check(name, json_text(read_now()) + "\n")
    return json.loads((GOLDEN / name).read_text(encoding="utf-8"))


def flags_of(command):
    """Each flag's kind: a switch, a value, values, or a list of its choices."""
    printed = command_line(f"{command} --help")
    assert printed.status == 0, printed.err
    flags = {}
    for entry in re.findall(r"^  (-\S+(?: \S+)*)", printed.out, flags=re.MULTILINE):
        value = entry.split(", ")[-1].partition(" ")[2]
        if value.startswith("{"):
            kind = value.strip("{}").split(",")
        else:
            kind = "values" if "..." in value else "value" if value else "switch"
        flags |= dict.fromkeys(re.findall(r"(?:^|, )(--?[\w-]+)", entry), kind)
    return {flag: kind for flag, kind in sorted(flags.items()) if flag not in ("-h", "--help")}


def every_commands_flags():
    commands = re.findall(r"^    ([a-z][\w-]+)", command_line("--help").out, flags=re.MULTILINE)
    return {command: flags_of(command) for command in commands}


def parameters_of(name):
    parameters = inspect.signature(getattr(voiceprobe, name)).parameters.values()
    return {
        "positional": [p.name for p in parameters if p.kind is p.POSITIONAL_OR_KEYWORD],
        "required": [
            p.name for p in parameters if p.default is p.empty and p.kind is not p.VAR_KEYWORD
        ],
        "keywords": sorted(p.name for p in parameters if p.kind is p.KEYWORD_ONLY),
    }


def every_functions_parameters():
    names = [name for name in voiceprobe.__all__ if inspect.isfunction(getattr(voiceprobe, name))]
    return {name: parameters_of(name) for name in names}


@pytest.fixture(autouse=True)
def wide_terminal(monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")


def test_every_flag_stays():
    broken = []
    for command, flags in pinned("data/flags.json", every_commands_flags).items():
        now = flags_of(command)
        for flag, kind in flags.items():
            found = now.get(flag)
            has_choices = isinstance(kind, list) and isinstance(found, list)
            if not (set(kind) <= set(found) if has_choices else kind == found):
                broken.append(f"{command} {flag}: was {kind}, is {found}")
    assert broken == []


def test_every_parameter_stays():
    for name, was in pinned("data/parameters.json", every_functions_parameters).items():
        now = parameters_of(name)
        assert now["positional"][: len(was["positional"])] == was["positional"], name
        assert set(was["keywords"]) <= {*now["keywords"], *now["positional"]}, name
        assert set(now["required"]) <= set(was["required"]), name
