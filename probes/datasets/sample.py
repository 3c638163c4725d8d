"""One request to try, with what the right answer is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from probes.audio.clip import Clip
from probes.audio.condition import Condition
from probes.audio.decoding import decode_file
from probes.exchange import Context, Role
from tools_registry.calls import Call
from tools_registry.expectations import Expectation
from tools_registry.tools import Registry


@dataclass(frozen=True)
class SampleTurn:
    """A turn's audio, its text, or both. A file is not opened until it is needed."""

    role: Role = "user"
    audio: Path | Clip | None = None
    text: str | None = None
    calls: tuple[Call, ...] = ()
    results: tuple[Any, ...] = ()

    def clip(self) -> Clip | None:
        return decode_file(self.audio) if isinstance(self.audio, Path) else self.audio


@dataclass(frozen=True)
class Sample:
    sample_id: str
    turns: tuple[SampleTurn, ...]
    """The last one is the user's, and is the one to answer."""
    tools: Registry
    expectation: Expectation | None = None
    """None for unlabelled speech."""
    context: Context = field(default_factory=Context)
    tags: Mapping[str, Any] = field(default_factory=dict)
    condition: Condition | None = None
    """The condition that it was saved with, used unless another is asked for."""

    @property
    def has_audio(self) -> bool:
        return any(turn.audio is not None for turn in self.turns if turn.role == "user")

    @property
    def has_text(self) -> bool:
        return all(turn.text is not None or turn.audio is None for turn in self.turns)


@dataclass(frozen=True)
class Dataset:
    source: str
    samples: tuple[Sample, ...]
    rules: str = "typed"
    language: str | None = None
