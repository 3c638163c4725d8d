"""What is to be said for a sample, and the sample that comes of it."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.datasets.store import AUDIO_FOLDER, audio_stem
from voiceprobe.tools_registry.json_values import show

_UNSPACED_SCRIPT = re.compile("[\u3040-\u9fff\uac00-\ud7af]")
_UNSPACED_LANGUAGES = ("zh", "ja", "ko")
_TAGS_OF_OLD_AUDIO = ("lost_values", "heard_back", "cloned", "clone_doubt")


@dataclass(frozen=True)
class Line:
    """One turn of the user's."""

    text: str
    file: Path


@dataclass(frozen=True)
class Script:
    sample: Sample
    voice: str
    rate: float
    language: str
    lines: Mapping[int, Line]
    """By the turn's index."""

    @classmethod
    def of(cls, sample: Sample, voice: str, rate: float, language: str, folder: Path) -> "Script":
        lines = {}
        # A conversation's earlier turns are samples themselves, and are spoken there.
        first = len(sample.turns) - 1 if {"conversation", "turn"} <= sample.tags.keys() else 0
        for index, turn in enumerate(sample.turns):
            if index >= first and turn.role == "user" and turn.text:
                # The name tells whether a clip is still right for a row that has been edited.
                digest = hashlib.sha256(ascii((turn.text, voice, rate)).encode()).hexdigest()[:8]
                name = f"{audio_stem(sample.sample_id, index)}-{digest}.wav"
                lines[index] = Line(turn.text, folder / AUDIO_FOLDER / name)
        return cls(sample, voice, rate, language, lines)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines.values())

    def fault(self, voice_language: str | None) -> str | None:
        """Why it cannot be spoken, as far as that shows beforehand."""
        users = (turn for turn in self.sample.turns if turn.role == "user")
        if not self.lines or any(turn.audio is not None and not turn.text for turn in users):
            return "A turn of the user's has no text to speak."
        for line in self.lines.values():
            letters = sum(map(str.isalnum, line.text))
            if not letters:
                return f"The text {show(line.text)} has nothing to say."
            is_unspaced = len(_UNSPACED_SCRIPT.findall(line.text)) > letters / 2
            if is_unspaced and voice_language not in (None, *_UNSPACED_LANGUAGES):
                return f"The text {show(line.text)} is not in the voice's language."
        return None

    def spoken(self, more_tags: Mapping[str, Any]) -> Sample:
        """The sample with its new audio. A tag that is replaced stays as `original_<name>`."""
        speaker = Path(self.voice).stem if self.voice.endswith(".onnx") else self.voice
        added = {"speech": "synthetic", "speaker": speaker, "voice": speaker, "rate": self.rate}
        tags = dict(self.sample.tags)
        for name, value in {**added, **dict.fromkeys(_TAGS_OF_OLD_AUDIO), **more_tags}.items():
            if name in tags and tags[name] != value:
                kept_as = name
                while kept_as in tags:
                    kept_as = f"original_{kept_as}"
                tags[kept_as] = tags.pop(name)
            if value is not None:
                tags[name] = value
        turns = list(self.sample.turns)
        for index, turn in enumerate(turns):
            if turn.text:  # An assistant's turn is read if it has text, so its audio can go.
                line = self.lines.get(index)
                turns[index] = replace(turn, audio=line.file if line else None)
        return replace(self.sample, turns=tuple(turns), tags=tags)
