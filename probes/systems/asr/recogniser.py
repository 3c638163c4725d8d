"""What every recogniser offers."""

from dataclasses import dataclass
from typing import Protocol

from probes.runtime.progress import Progress, no_progress
from probes.systems.speech_gate import Speech
from tools_registry.tools import Registry


@dataclass(frozen=True)
class Transcript:
    text: str
    notes: tuple[str, ...] = ()
    hint: str = ""
    device: str | None = None
    """Where it really ran, for a local model."""


class Recogniser(Protocol):
    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        """Get warm, or raise a `VoiceprobeError` that says what is lacking. Cheap when warm."""

    def transcribe(self, speech: Speech, tools: Registry) -> Transcript: ...
