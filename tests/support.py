"""Helpers for the whole suite."""

import io
import json
import os
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import numpy as np
import pytest
import soundfile
import soxr

from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.audio.decoding import decode_file

ROOT = Path(__file__).parent.parent
SHARED_DATA = ROOT.parent / "shared" / "data"
COMMAND = [str(Path(sys.executable).with_name("voiceprobe"))]
DRIVER_TO_21 = "setZoneTemperature(zone=Driver, temperature=21)"


def require(present, reason):
    """Skip for want of an optional resource, or fail where all of them should be installed."""
    if present:
        return
    if os.environ.get("VOICEPROBE_TEST_NO_SKIPS"):
        pytest.fail(reason)
    pytest.skip(reason)


def voiceprobe(*arguments, status=0, **options):
    """Run the installed command as a user would, and check how it ended."""
    finished = subprocess.run(
        [*COMMAND, *map(str, arguments)], capture_output=True, text=True, **options
    )
    assert "Traceback" not in finished.stderr, finished.stderr
    assert finished.returncode == status, finished.stdout + finished.stderr
    return finished


def in_process(*arguments, status=0):
    """As `voiceprobe`, and seconds quicker: the imports and the loaded models are shared."""
    out, err, words = io.StringIO(), io.StringIO(), [*map(str, arguments)]
    with redirect_stdout(out), redirect_stderr(err):
        ended = main(words)
    assert ended == status, out.getvalue() + err.getvalue()
    return subprocess.CompletedProcess(words, ended, out.getvalue(), err.getvalue())


def sample_audio(sample_id):
    """The file of a bundled sample, such as "parametric/01"."""
    return ROOT / "probes/datasets/bundled/audio" / f"{sample_id.replace('/', '-')}.ogg"


def tool(name, description="", required=(), **arguments):
    """A tool in the bare OpenAI format."""
    parameters = {"type": "object", "properties": arguments, "required": list(required)}
    return {"name": name, "description": description, "parameters": parameters}


def write_systems(toml):
    """The user's own systems, in the test's private data folder."""
    path = Path(os.environ["VOICEPROBE_HOME"], "systems.toml")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(toml)
    return path


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def write_microphone_wav(path, *recordings, pause_s=1.5):
    """The recordings with pauses around them, at the 48 kHz that fake microphones take."""
    pause = np.zeros(round(pause_s * SAMPLE_RATE_HZ), np.float32)
    parts = [part for file in recordings for part in (decode_file(file).samples, pause)]
    soundfile.write(path, soxr.resample(np.concatenate([pause, *parts]), 16000, 48000), 48000)
    return path
