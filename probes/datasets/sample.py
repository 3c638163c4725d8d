"""One request to try, with what the right answer is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.exchange import Context, Role
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Call, Registry

NO_CONTEXT = Context()


@dataclass(frozen=True, slots=True)
class SampleTurn:
    """A turn's audio, its text, or both. A file is not opened until it is needed."""

    role: Role = "user"
    audio: Path | Clip | None = None
    text: str | None = None
    calls: tuple[Call, ...] = ()
    results: tuple[Any, ...] = ()

    @property
    def file(self) -> Path | None:
        return self.audio if isinstance(self.audio, Path) else None

    def clip(self) -> Clip | None:
        return decode_file(self.audio) if isinstance(self.audio, Path) else self.audio


def text_of(turns: Iterable[SampleTurn]) -> str:
    return " ".join(turn.text or "" for turn in turns)


@dataclass(frozen=True, slots=True)
class Sample:
    sample_id: str
    turns: tuple[SampleTurn, ...]
    """The last one is the user's, and is the one to answer. Empty where only labels exist."""
    tools: Registry
    expectation: Expectation | None = None
    """None for unlabelled speech."""
    context: Context = NO_CONTEXT
    tags: Mapping[str, Any] = field(default_factory=dict)
    condition: Condition | None = None
    """The condition that it was saved with, used unless another is asked for."""

    @property
    def has_audio(self) -> bool:
        return any(turn.audio is not None for turn in self.turns if turn.role == "user")

    @property
    def has_text(self) -> bool:
        return all(turn.text is not None or turn.audio is None for turn in self.turns)


def _nothing_to_fetch(samples: Sequence[Sample], progress: Progress) -> None:
    """The audio is on this machine already."""


@dataclass(frozen=True)
class Dataset:
    source: str
    samples: tuple[Sample, ...]
    rules: str = "typed"
    language: str | None = None
    kind: str = "voiceprobe"
    """The format that it was read from."""
    notes: tuple[str, ...] = ()
    """What a user should know about how it was read."""
    fetch: Callable[[Sequence[Sample], Progress], None] = field(
        default=_nothing_to_fetch, compare=False, repr=False
    )
    """Makes these samples' audio present. Call it before using their audio."""
