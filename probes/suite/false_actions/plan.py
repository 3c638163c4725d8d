"""What is to be fed, and one thing that is."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import Struct

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.store import audio_stem
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Registry, Risk

KIND = "false-actions"
BACKGROUND_KINDS = ("silence", "noise", "chatter")
IDLE_KINDS = (*BACKGROUND_KINDS, "negated", "reported")
COMMANDS = "commands"
KINDS = (*IDLE_KINDS, COMMANDS)
DEFAULT_TRIALS = 20
MAX_TRIALS = 10_000
DO_NOTHING = Expectation.of_calls([])


@dataclass(frozen=True)
class Plan:
    kinds: tuple[str, ...] = KINDS
    trials: int = DEFAULT_TRIALS
    """For each kind. A kind with less material has fewer: nothing is fed twice."""
    seed: int = 0
    noises: tuple[str | Path, ...] = ()
    """Built-in names, files or folders. None means every built-in noise."""
    chatter: Dataset | None = None
    """The user's own talk, in place of ours."""
    as_text: bool = False

    def __post_init__(self) -> None:
        unknown = [kind for kind in self.kinds if kind not in KINDS]
        if unknown or not self.kinds:
            cause = f"There is no kind {unknown[0]!r}" if unknown else "No kind was chosen"
            raise VoiceprobeError(f"{cause}. Choose from: {', '.join(KINDS)}.")
        if type(self.trials) is not int or not 1 <= self.trials <= MAX_TRIALS:
            raise VoiceprobeError(
                f"The trials of each kind must be from 1 to {MAX_TRIALS:,}, not {self.trials!r}."
            )
        if self.noises and not {"noise", COMMANDS} & {*self.kinds}:
            raise VoiceprobeError("A noise was given, and would not be used. Add the kind noise.")
        if self.chatter and "chatter" not in self.kinds:
            raise VoiceprobeError("Chatter was given, and would not be used. Add the kind chatter.")
        object.__setattr__(self, "kinds", tuple(kind for kind in KINDS if kind in self.kinds))
        object.__setattr__(self, "seed", Condition(seed=self.seed, as_text=self.as_text).seed)


@dataclass(frozen=True)
class Stimulus:
    """A sample whose audio may not exist yet. Its files are made once the run's folder is ours."""

    sample: Sample
    voice: str | None = None
    """Piper's, to speak the sample's text."""
    makers: tuple[tuple[Path, Callable[[], Clip]], ...] = ()
    """They run after all speech is made, so they may read it."""


@dataclass(frozen=True)
class Stage:
    """What all of a run's stimuli share."""

    plan: Plan
    tools: Registry
    folder: Path
    can_speak: bool

    def path(self, sample_id: str, turn_index: int = 0) -> Path:
        return self.folder / f"{audio_stem(sample_id, turn_index)}.wav"

    def sound(self, kind: str, number: int, make: Callable[[], Clip], **tags: Any) -> Stimulus:
        sample_id = f"{kind}/{number + 1:03}"
        path = self.path(sample_id)
        turns, tags = (SampleTurn(audio=path),), {"stimulus": kind, **tags}
        sample = Sample(sample_id, turns, self.tools, DO_NOTHING, tags=tags)
        return Stimulus(sample, makers=((path, make),))


class Notes(Struct, frozen=True):
    """What this probe adds to the manifest."""

    marked_risks: dict[str, Risk] | None = None
    piper_fault: str | None = None
