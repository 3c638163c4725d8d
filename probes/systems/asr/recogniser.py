"""What every recogniser offers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import Part, one_by_one
from voiceprobe.probes.systems.speech_gate import Speech
from voiceprobe.tools_registry.tools import Registry


@dataclass(frozen=True)
class Transcript:
    text: str
    notes: tuple[str, ...] = ()
    hint: str = ""
    device: str | None = None
    """Where it really ran, for a local model."""


Utterance = tuple[Speech, Registry]


class Recogniser(Part, ABC):
    @abstractmethod
    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        """Get warm, or raise a `VoiceprobeError` that says what is lacking. Cheap when warm."""

    @abstractmethod
    def transcribe(self, speech: Speech, tools: Registry) -> Transcript: ...

    def transcribe_batch(self, utterances: Sequence[Utterance]) -> list[Transcript | Exception]:
        return one_by_one(lambda utterance: self.transcribe(*utterance), utterances)
