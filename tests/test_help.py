"""`--help` answers at once and shows an example, and the reference says the same."""

import re
import shlex
import subprocess
import sys

import pytest

from tests import reference
from tests.pins.golden import REWRITING
from tests.support import ROOT
from voiceprobe.demo.cli.main import _parser, commands, main

EVERY_HELP = """
import contextlib, io, sys
from voiceprobe.demo.cli.main import commands, main
for command in commands():
    with contextlib.suppress(SystemExit), contextlib.redirect_stdout(io.StringIO()) as shown:
        main([command, "--help"])
    assert f"usage: voiceprobe {command}" in shown.getvalue(), command
    if heavy := {"numpy", "pydantic", "torch", "streamlit"} & sys.modules.keys():
        sys.exit(f"{command} --help imports {heavy}")
"""


def test_no_commands_help_imports_a_heavy_library():
    command = [sys.executable, "-c", EVERY_HELP]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("command", commands())
def test_each_commands_help_shows_an_example_that_parses(command, capsys):
    with pytest.raises(SystemExit):
        main([command, "--help"])
    (example,) = re.findall(r"^example:\n  voiceprobe (.+)", capsys.readouterr().out, re.MULTILINE)
    assert _parser().parse_args(shlex.split(example)).command == command


def test_the_commands_are_listed_by_what_one_comes_to_do(capsys):
    assert main([]) == 0
    listed = re.findall(r"^([A-Z][a-z ]+):$|^    ([a-z-]+) ", capsys.readouterr().out, re.MULTILINE)
    titles, names = ([*filter(None, column)] for column in zip(*listed, strict=True))
    assert titles == ["Show it", "Test it", "Mend it", "Read results", "Set up"]
    assert names == [*commands()]


def test_the_reference_is_what_the_options_say():
    if REWRITING:
        reference.write()
    stale = [
        path.name for path, text in reference.pages().items() if path.read_text("utf-8") != text
    ]
    assert stale == [], "Run `make reference`."
