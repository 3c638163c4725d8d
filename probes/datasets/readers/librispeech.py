"""LibriSpeech as unpacked: `subset/speaker/chapter/` holds the clips and a `.trans.txt`."""

from collections.abc import Sequence
from pathlib import Path

from voiceprobe.probes.datasets.readers.gathering import Gathering, absolute, audio_path
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.text_files import read_lines

_SUFFIX = ".trans.txt"
_MAX_DEPTH = 4


def librispeech_files(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source] * source.name.endswith(_SUFFIX)
    patterns = ("*/" * depth + f"[0-9]*{_SUFFIX}" for depth in range(_MAX_DEPTH + 1))
    return next(filter(None, (sorted(source.glob(pattern)) for pattern in patterns)), [])


def read_librispeech(files: Sequence[Path], gathering: Gathering) -> Dataset:
    for path in files:
        chapter = absolute(path).parent
        for line, content in read_lines(path):
            place = f"{path}, line {line}"
            name, *words = content.split()
            if not (words and name.replace("-", "").isdecimal()):
                raise VoiceprobeError(
                    f"{place}: {show(content)} is not a clip's id and its words. "
                    "Write it as 19-198-0001 THE WORDS."
                )
            speaker = name.partition("-")[0]
            subset = {"tier": chapter.parent.parent.name} if chapter.parent.name == speaker else {}
            sample = Sample(
                name,
                (SampleTurn(audio=audio_path(chapter, f"{name}.flac", place)),),
                gathering.registry([], place),
                Expectation.of_reply(place, "transcribe", answer=" ".join(words), language="en"),
                tags=subset | {"speaker": speaker},
            )
            gathering.add(sample, place)
    return gathering.dataset("LibriSpeech", "replies", "en")
