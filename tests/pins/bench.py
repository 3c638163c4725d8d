"""A folder with a small data set and the scripted systems, and the one way in: the command line."""

import contextlib
import io
import json
import os
import shlex
import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.pins.scripted import COMMANDS, RATE_HZ, tone
from voiceprobe.demo.cli.main import main

_LEVEL = {"type": "integer", "description": "The fan's level", "minimum": 0, "maximum": 7}
_TOOLS = [
    {
        "name": "setFanSpeed",
        "description": "Set the fan's speed.",
        "parameters": {"type": "object", "properties": {"level": _LEVEL}, "required": ["level"]},
    },
    {
        "name": "lockDoors",
        "description": "Lock the doors.",
        "parameters": {"type": "object", "properties": {}},
    },
]
_OUTPUTS = [
    "setFanSpeed(level=3)",
    "setFanSpeed(level=4)",
    "NO_CALL",
    "setFanSpeed(level=",
    "lockDoors()",
]


@dataclass(frozen=True)
class Printed:
    status: int
    out: str
    err: str


def command_line(line):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main(shlex.split(line))
        except SystemExit as stop:
            status = stop.code
    return Printed(status, out.getvalue(), err.getvalue())


@contextlib.contextmanager
def working_in(folder):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.syspath_prepend(folder / "site")
        # `latency` loads each system in a process of its own.
        patch.setenv("PYTHONPATH", f"{folder / 'site'}{os.pathsep}{Path(__file__).parents[2]}")
        patch.setenv("VOICEPROBE_HOME", str(folder / "home"))
        patch.setenv("COLUMNS", "200")
        yield


def furnish(folder):
    _install_plugins(folder / "site")
    rows = []
    for index, (text, pitch_hz, level) in enumerate(COMMANDS):
        call = (
            {"name": "setFanSpeed", "arguments": {"level": level}}
            if level
            else {"name": "lockDoors", "arguments": {}}
        )
        rows.append(
            {
                "sample_id": f"s{index}",
                "file_name": f"{pitch_hz}.wav",
                "text": text,
                "calls": [call],
                "tier": "parametric" if level else "direct",
                "speaker": "ann" if index % 2 else "bob",
            }
        )
    _write_dataset(folder / "set", rows)
    _write_dataset(folder / "talk", [row | {"conversation": "drive"} for row in rows[:5]])
    outputs = [{"sample_id": f"s{i}", "prediction": raw} for i, raw in enumerate(_OUTPUTS)]
    _write_lines(folder / "predictions.jsonl", outputs)
    (folder / "verdicts.csv").write_text("sample_id,verdict\ns0,pass\ns1,fail\ns4,fail\n")
    hiss = np.random.default_rng(0).standard_normal(3 * RATE_HZ)
    soundfile.write(folder / "parked.wav", 0.003 * hiss, RATE_HZ)
    soundfile.write(folder / "fast.wav", 0.2 * hiss, RATE_HZ)


def _install_plugins(site):
    package = site / "pinned_systems-1.0.dist-info"
    package.mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("scripted.py"), site / "pinned_systems.py")
    (package / "METADATA").write_text("Metadata-Version: 2.1\nName: pinned-systems\nVersion: 1.0\n")
    (package / "entry_points.txt").write_text(
        "[voiceprobe.systems]\nsteady = pinned_systems:Steady\nshaky = pinned_systems:Shaky\n"
    )


def _write_dataset(folder, rows):
    folder.mkdir()
    _write_lines(folder / "metadata.jsonl", rows)
    (folder / "tools.json").write_text(json.dumps(_TOOLS))
    for _, pitch_hz, _ in COMMANDS:
        soundfile.write(folder / f"{pitch_hz}.wav", tone(pitch_hz), RATE_HZ)


def _write_lines(path, rows):
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows))
