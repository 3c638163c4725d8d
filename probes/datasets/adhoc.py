"""A sample made on the spot, from a recording or from typed words."""

from collections.abc import Sequence
from pathlib import Path

from probes.audio.clip import Clip
from probes.datasets.sample import Sample, SampleTurn
from tools_registry.errors import VoiceprobeError
from tools_registry.expectations import Expectation
from tools_registry.json_values import repair_surrogates
from tools_registry.limits import MAX_TEXT_BYTES
from tools_registry.tools import Registry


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
    name = sample_id or (repair_surrogates(last.stem) if isinstance(last, Path) else "audio")
    return Sample(name, tuple(SampleTurn(audio=audio) for audio in recordings), tools, expectation)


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
    return Sample("text", (SampleTurn(text=text),), tools, expectation)
