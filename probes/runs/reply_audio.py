"""The speech that systems returned, in a run's folder. A file is named by its sound alone."""

import re
from pathlib import Path

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.runtime.files import write_atomically

REPLIES_FOLDER = "replies"
FRONT_END_FOLDER = "front-end"

_NAME = re.compile(rf"({REPLIES_FOLDER}|{FRONT_END_FOLDER})/[0-9a-f]{{32}}\.wav")


def keep_reply_audio(run_path: Path, speech: Clip, folder: str = REPLIES_FOLDER) -> str:
    """Save it, and give its path within the run."""
    name = f"{folder}/{speech.digest[:32]}.wav"
    write_atomically(run_path / name, speech.to_wav_bytes())
    return name


def find_reply_audio(run_path: Path, name: object) -> Path | None:
    """A run may be someone else's, so neither a name nor a link may lead out of it."""
    if not (isinstance(name, str) and _NAME.fullmatch(name)):
        return None
    file = run_path / name
    return file if file.is_file() and file.resolve().is_relative_to(run_path.resolve()) else None
