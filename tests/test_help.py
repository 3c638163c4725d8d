"""`--help` answers at once, since it imports none of the work."""

import subprocess
import sys

from tests.support import ROOT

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
