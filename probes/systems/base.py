"""What every system, recogniser and caller offers, for one request and for a batch.

In a batch, a bad item fails no other.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.runtime.pool import OutOfMemoryError
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.spec import CallerSpec, SystemSpec
from voiceprobe.tools_registry.tools import Registry

Given = TypeVar("Given")
Made = TypeVar("Made")

GPU_BATCH_SIZE = 8
# One very long request should not keep the batches small for the rest of a run.
_BATCHES_BEFORE_GROWING = 32

Utterance = tuple[Speech, Registry]


@dataclass(frozen=True)
class Abilities:
    """Of a caller. Most specs say all of it, but the user's code must be asked."""

    takes_audio: bool
    takes_text: bool
    runs_own_tools: bool
    read_tools: Callable[[], Registry | None]

    @cached_property
    def tools(self) -> Registry | None:
        """Those that it brings, if they are known. A file or a server may be read for them."""
        return self.read_tools()

    @classmethod
    def of(cls, spec: CallerSpec) -> "Abilities":
        return cls(spec.takes_audio, spec.takes_text, spec.runs_own_tools, spec.own_tools)


class Part:
    """`load` sets these, where the defaults do not hold."""

    batch_size: int = 1
    """How many requests are worth giving at once."""
    revision: str = ""
    """Which weights it loaded, or a plug-in's code. Empty if that cannot be known."""

    def follow(self, system: SystemSpec) -> None:
        """Take up a change in the system's aids or prompt."""


def batch_size_on(device: str) -> int:
    """On a CPU, the padding costs about what a batch saves."""
    return GPU_BATCH_SIZE if device.startswith("cuda") else 1


def one_by_one(work: Callable[[Given], Made], items: Iterable[Given]) -> list[Made | Exception]:
    outcomes: list[Made | Exception] = []
    for item in items:
        try:
            outcomes.append(work(item))
        except Exception as error:
            outcomes.append(error)
    return outcomes


def sole(outcomes: Sequence[Made | Exception]) -> Made:
    """What a batch of one made. Its error is raised."""
    (outcome,) = outcomes
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def passing_errors(
    work: Callable[[list[Given]], Sequence[Made | Exception]], items: Sequence[Given | Exception]
) -> list[Made | Exception]:
    """The work's outcome for each item, but for those that have already failed."""
    sound = [item for item in items if not isinstance(item, Exception)]
    outcomes = iter(work(sound) if sound else ())
    return [item if isinstance(item, Exception) else next(outcomes) for item in items]


class Batcher:
    """Halves a batch that fails, until it fits in memory or the bad item stands alone."""

    def __init__(self) -> None:
        self._most_that_fit: int | None = None
        self._batches_since_full = 0

    def run(
        self,
        work: Callable[[Sequence[Given]], Sequence[Made]],
        items: Sequence[Given],
        kind_of: Callable[[Given], Hashable | None],
    ) -> list[Made | Exception]:
        """Items of one kind go to `work` together. One whose kind is None goes alone."""
        groups: dict[Hashable, list[int]] = {}
        for index, item in enumerate(items):
            kind = kind_of(item)
            groups.setdefault(object() if kind is None else kind, []).append(index)
        outcomes: dict[int, Made | Exception] = {}
        for indices in groups.values():
            made = self._in_halves(work, [items[index] for index in indices])
            outcomes.update(zip(indices, made, strict=True))
        return [outcomes[index] for index in range(len(items))]

    def _in_halves(
        self, work: Callable[[Sequence[Given]], Sequence[Made]], items: Sequence[Given]
    ) -> list[Made | Exception]:
        half = (len(items) + 1) // 2
        if len(items) <= (self._most_that_fit or len(items)):
            try:
                made = work(items)
            except Exception as error:
                if len(items) == 1:
                    return [error]
                if isinstance(error, OutOfMemoryError):
                    self._most_that_fit, self._batches_since_full = half, 0
            else:
                self._count_success()
                return list(made)
        return self._in_halves(work, items[:half]) + self._in_halves(work, items[half:])

    def _count_success(self) -> None:
        self._batches_since_full += 1
        if self._batches_since_full >= _BATCHES_BEFORE_GROWING:
            self._most_that_fit = None


class System(ABC):
    def __init__(self, spec: SystemSpec) -> None:
        self.spec = spec

    def load(  # noqa: B027
        self, tools: Registry, progress: Progress = no_progress, hears: bool = True
    ) -> None:
        """Get warm for these tools, so that `predict` can be timed. Cheap when already warm.

        Without `hears`, only text will come, and a recogniser need not load.
        """

    @abstractmethod
    def predict(self, request: Request) -> Prediction: ...

    def predict_batch(self, requests: Sequence[Request]) -> list[Prediction | Exception]:
        """An answer or an error for each request, in order. A bad one fails no other."""
        return one_by_one(self.predict, requests)

    @property
    def batch_size(self) -> int:
        """How many requests are worth giving to `predict_batch` at once. Valid after `load`."""
        return 1

    def revisions(self) -> dict[str, str]:
        """What each part loaded: a Hub commit, or a fingerprint of its weights or its code.

        Valid after `load`. It makes no network call.
        """
        return {}

    def abilities(self) -> Abilities:
        """It may import the user's code, and raise as `load` would."""
        return Abilities.of(self.spec.caller)

    def language_warning(self, language: str, hears: bool = True) -> str | None:
        return self.spec.language_warning(language, hears)


@dataclass(frozen=True)
class Transcript:
    text: str
    notes: tuple[str, ...] = ()
    hint: str = ""
    device: str | None = None
    """Where it really ran, for a local model."""
    confidence: float | None = field(default=None, compare=False)
    """That the words were heard well enough to act on."""


class Recogniser(Part, ABC):
    @abstractmethod
    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        """Get warm, or raise a `VoiceprobeError` that says what is lacking. Cheap when warm."""

    @abstractmethod
    def transcribe(self, speech: Speech, tools: Registry) -> Transcript: ...

    def transcribe_batch(self, utterances: Sequence[Utterance]) -> list[Transcript | Exception]:
        return one_by_one(lambda utterance: self.transcribe(*utterance), utterances)


class Caller(Part, ABC):
    @abstractmethod
    def load(self, tools: Registry, progress: Progress = no_progress) -> None: ...

    @abstractmethod
    def call(self, request: Request) -> Prediction: ...

    def call_batch(self, requests: Sequence[Request]) -> list[Prediction | Exception]:
        return one_by_one(self.call, requests)

    def abilities(self, spec: CallerSpec) -> Abilities:
        return Abilities.of(spec)

    def code_revision(self) -> str:
        """Its `revision`, where that is known with nothing loaded."""
        return ""
