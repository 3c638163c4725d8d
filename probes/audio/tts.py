"""Speech from text, by Piper. It is GPL, so it is run as a separate program and never imported."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from probes.audio.clip import Clip
from probes.audio.decoding import decode_file
from probes.runtime.downloads import fetch
from probes.runtime.progress import Progress, no_progress
from tools_registry.errors import VoiceprobeError

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")

_VOICES_REPO = "rhasspy/piper-voices"
_PIPER_VARIABLE = "VOICEPROBE_PIPER"
_HOW_TO_INSTALL = (
    "Install it apart from voiceprobe with `pipx install piper-tts`, then put `piper` on PATH "
    f"or set {_PIPER_VARIABLE} to its path."
)
# Piper has no seed: only without its noise does a text give the same speech twice.
_REPEATABLE = ("--noise-scale", "0", "--noise-w-scale", "0")
_SENTENCE_PAUSE_S = 0.2


def find_piper() -> str:
    """The Piper program: the one that VOICEPROBE_PIPER names, or else the one on PATH."""
    named = os.environ.get(_PIPER_VARIABLE)
    if program := shutil.which(named or "piper"):
        return program
    if named:
        raise VoiceprobeError(
            f"{_PIPER_VARIABLE} is {named}, which is not a program. Set it to the path of `piper`."
        )
    raise VoiceprobeError(f"Speech from text needs Piper, which was not found. {_HOW_TO_INSTALL}")


def speak(texts: Sequence[str], voice: str, progress: Progress = no_progress) -> list[Clip]:
    """A clip for each text, in order. Give many at once: every call loads the voice again."""
    # Piper speaks a file for each line, and skips blank ones.
    lines = [" ".join(text.split()) for text in texts]
    for line in lines:
        if not any(character.isalnum() for character in line):
            raise VoiceprobeError(f"The text {line!r} has nothing to say. Give it some words.")
    if not lines:
        return []
    piper = find_piper()
    model = _fetch_voice(voice, progress)
    progress(f"Speaking as {voice}")
    with tempfile.TemporaryDirectory(prefix="voiceprobe-tts-") as folder:
        _run_piper(piper, model, lines, folder)
        # The files are named by a monotonic clock, which is the only record of their order.
        files = sorted(Path(folder).glob("*.wav"), key=lambda file: (len(file.name), file.name))
        if len(files) != len(lines):
            raise VoiceprobeError(
                f"{piper} wrote {len(files)} audio files for {len(lines)} texts, so it may not be "
                f"the Piper that makes speech. {_HOW_TO_INSTALL}"
            )
        return [decode_file(file) for file in files]


def _fetch_voice(voice: str, progress: Progress) -> Path:
    if voice not in VOICES:
        raise VoiceprobeError(f"There is no voice {voice!r}. Choose from {', '.join(VOICES)}.")
    locale, speaker, quality = voice.split("-")
    model = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    return fetch(_VOICES_REPO, [model, f"{model}.json"], progress) / model


def _run_piper(piper: str, model: Path, lines: Sequence[str], folder: str) -> None:
    command = [piper, "--model", str(model), "--output-dir", folder, *_REPEATABLE]
    try:
        finished = subprocess.run(
            [*command, "--sentence-silence", str(_SENTENCE_PAUSE_S)],
            input="\n".join(lines) + "\n",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        )
    except OSError as error:
        raise VoiceprobeError(f"{piper} cannot run: {error.strerror}. {_HOW_TO_INSTALL}") from None
    if finished.returncode:
        last_line = finished.stderr.strip().rpartition("\n")[2]
        cause = last_line or f"exit status {finished.returncode}"
        raise VoiceprobeError(f"{piper} failed ({cause}). {_HOW_TO_INSTALL}")
