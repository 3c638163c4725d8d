"""`replies/measures.json`: what was measured of each audio file, by its path in the run."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict

from voiceprobe.probes.runs.folder import REPLIES_FOLDER, RunFolder
from voiceprobe.probes.runtime.json_files import JsonFile

FORMAT_VERSION = 1
_FILE = f"{REPLIES_FOLDER}/measures.json"


class Measures(BaseModel):
    """`replies/measures.json`: what was measured of each audio file, by its path in the run."""

    model_config = ConfigDict(allow_inf_nan=False)

    format_version: int = FORMAT_VERSION
    whisper: str | None = None
    """The size or the model that heard the speech."""
    revision: str = ""
    heard: dict[str, dict[str, str]] = {}
    """By language, then by file."""
    utmos: dict[str, float] = {}
    notes: list[str] = []
    """What the last measuring could not do."""

    @classmethod
    def read(cls, run_path: Path) -> Self:
        return cls._file(run_path).read()

    def write(self, run_path: Path) -> None:
        with RunFolder(run_path).naming_disk_faults():
            self._file(run_path).write(self)

    @classmethod
    def _file(cls, run_path: Path) -> JsonFile[Self]:
        advice = "It is damaged. Delete it, and run `voiceprobe judge` again."
        return JsonFile(run_path / _FILE, cls.model_validate, FORMAT_VERSION, advice)
