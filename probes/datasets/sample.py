"""A request with its right answer: in a data set, made on the spot, or a conversation's turn."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.audio.segment import Audio, Segment, decoded
from voiceprobe.probes.exchange import Context, Role
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES
from voiceprobe.tools_registry.tools import Call, Registry

NO_CONTEXT = Context()

TAKE_KIND = "take"
UNNAMED_RECORDING, TYPED_TEXT = "audio", "text"
"""The ids of takes that came from no file."""

PLAIN_SUCCESS = {"status": "success"}


@dataclass(frozen=True, slots=True)
class SampleTurn:
    """A turn's audio, its text, or both. A file is not opened until it is needed."""

    role: Role = "user"
    audio: Audio | None = None
    text: str | None = None
    calls: tuple[Call, ...] = ()
    results: tuple[Any, ...] = ()

    @property
    def file(self) -> Path | None:
        """Where the audio is. It may hold more than this turn, so listen with `clip`."""
        if isinstance(self.audio, Segment):
            return self.audio.path
        return self.audio if isinstance(self.audio, Path) else None

    def clip(self) -> Clip | None:
        return None if self.audio is None else decoded(self.audio)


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

    def __post_init__(self) -> None:
        # Here, so that a label follows its row's date however the two came together.
        if self.context.date and self.expectation:
            object.__setattr__(self, "expectation", self.expectation.on_date(self.context.date))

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


def spoken_sample(
    recordings: Sequence[Path | Clip],
    tools: Registry,
    expectation: Expectation | None = None,
    sample_id: str | None = None,
) -> Sample:
    """The recordings as successive turns of the user."""
    if not recordings:
        raise VoiceprobeError("There is no audio. Give an audio file, or text instead.")
    last = recordings[-1]
    name = repair_surrogates(last.stem) if isinstance(last, Path) else UNNAMED_RECORDING
    turns = tuple(SampleTurn(audio=audio) for audio in recordings)
    return Sample(sample_id or name, turns, tools, expectation)


def typed_sample(text: str, tools: Registry, expectation: Expectation | None = None) -> Sample:
    if not isinstance(text, str):
        raise VoiceprobeError(f"The text is a {type(text).__name__}. Give a string.")
    text = repair_surrogates(text).strip()
    if not text:
        raise VoiceprobeError("The text is empty. Type a command.")
    if len(text.encode()) > MAX_TEXT_BYTES:
        raise VoiceprobeError(
            f"The text is over the limit of {MAX_TEXT_BYTES // 10**6} MB. Shorten it."
        )
    return Sample(TYPED_TEXT, (SampleTurn(text=text),), tools, expectation)


def take_dataset(
    recordings: Sequence[Path | Clip],
    text: str | None,
    tools: Registry,
    expectation: Expectation | None,
) -> Dataset:
    """One take, heard or typed. Beside recordings, `text` is what the last one says."""
    if not recordings and text is not None:
        return dataset_of(typed_sample(text, tools, expectation))
    sample = spoken_sample(recordings, tools, expectation)
    # A file that cannot be decoded is one bad input, and not a failure of every trial.
    for turn in sample.turns:
        turn.clip()
    words = None if text is None else typed_sample(text, tools).turns[0].text
    return dataset_of(
        replace(sample, turns=(*sample.turns[:-1], replace(sample.turns[-1], text=words)))
    )


def dataset_of(sample: Sample) -> Dataset:
    """So that a probe need not tell one take from many."""
    return Dataset(sample.sample_id, (sample,), kind=TAKE_KIND)


def names_audio(name: str) -> bool:
    """Whether a name that could be a recording's or a data set's is a recording's."""
    return Path(name).suffix.lower() in AUDIO_SUFFIXES and not Path(name).is_dir()


def conversation_of(sample: Sample) -> str | None:
    name = sample.tags.get("conversation")
    return None if name is None else str(name)


def conversations_in(dataset: Dataset) -> list[list[Sample]]:
    """Each in the order of its turns, which all have their number and their gold history."""
    by_name: dict[str, list[Sample]] = {}
    for sample in dataset.samples:
        name = conversation_of(sample)
        if name is None or not sample.turns:
            raise VoiceprobeError(
                f"{dataset.source}: {sample.sample_id} is not a turn of a conversation. Give each "
                'row what the user says and a "conversation" name, or run single requests with '
                "`voiceprobe eval`."
            )
        by_name.setdefault(name, []).append(sample)
    return [with_gold_history(_numbered(turns, dataset.source)) for turns in by_name.values()]


def with_gold_history(samples: Sequence[Sample]) -> list[Sample]:
    """A sample that brings earlier turns of its own keeps them."""
    history: tuple[SampleTurn, ...] = ()
    whole = []
    for sample in samples:
        turns = sample.turns if len(sample.turns) > 1 else history + sample.turns
        whole.append(replace(sample, turns=turns))
        # The gold history is written, and is heard only where its words are withheld.
        asked = replace(turns[-1], audio=None) if turns[-1].text else turns[-1]
        history = (*turns[:-1], asked, *_gold_answer(sample.expectation))
    return whole


def scripted_results(label: Expectation) -> tuple[object, ...]:
    """One for each gold call."""
    missing = [PLAIN_SUCCESS] * len(label.calls)
    return (*label.results, *missing)[: len(label.calls)]


def _gold_answer(label: Expectation | None) -> list[SampleTurn]:
    if label is None or not (label.calls or label.reference_reply):
        return []
    calls = tuple(call.example() for call in label.calls)
    return [SampleTurn("assistant", None, label.reference_reply, calls, scripted_results(label))]


def _numbered(samples: Sequence[Sample], source: str) -> list[Sample]:
    by_number: dict[int, Sample] = {}
    for position, sample in enumerate(samples):
        given = sample.tags.get("turn", position)
        if not str(given).isdecimal() or int(given) in by_number:
            raise VoiceprobeError(
                f"{source}: {sample.sample_id} has the turn {given!r}. Give each turn of a "
                "conversation a whole number of its own, or leave them all out."
            )
        by_number[int(given)] = replace(sample, tags={**sample.tags, "turn": int(given)})
    return [by_number[number] for number in sorted(by_number)]
