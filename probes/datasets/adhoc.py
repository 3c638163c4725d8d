"""A sample made on the spot, from a recording or from typed words."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES
from voiceprobe.tools_registry.tools import Registry

TAKE_KIND = "take"
UNNAMED_RECORDING, TYPED_TEXT = "audio", "text"
"""The ids of takes that came from no file."""


def spoken_sample(
    recordings: Sequence[Path | Clip],
    tools: Registry,
    expectation: Expectation | None = None,
    sample_id: str | None = None,
) -> Sample:
    """The recordings as successive turns of the user."""
    if not recordings:
        raise VoiceprobeError("There is nothing to hear. Give an audio file, or text instead.")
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
