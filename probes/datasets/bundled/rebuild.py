"""Remake the bundled audio from metadata.jsonl: `make samples`."""

import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from voiceprobe.probes.audio.clip import Clip, Samples, sample_count
from voiceprobe.probes.audio.levels import speech_power
from voiceprobe.probes.audio.tts import speak
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from voiceprobe.probes.datasets.store import DatasetStore
from voiceprobe.tools_registry.errors import VoiceprobeError

_QUIET_END_S = 0.25
_AUDIBLE_FRACTION_OF_PEAK = 0.005
# Opus overshoots the peaks that it is given.
_PEAK = 0.7
_BACKGROUND_DB = -8.0
_BACKGROUND_DELAY_S = 0.3


class _Line(NamedTuple):
    voice: str
    text: str


class _Recording(NamedTuple):
    file_name: str
    foreground: _Line
    background: _Line | None


def rebuild(folder: Path) -> list[Path]:
    """Write every audio file that the folder's rows name, and return their paths."""
    rows = DatasetStore(folder).rows().values()
    recordings = [recording for row in rows for recording in _recordings(row)]
    speech = _speak_all(
        line for item in recordings for line in (item.foreground, item.background) if line
    )
    for file_name, foreground, background in recordings:
        samples = speech[foreground]
        if background:
            samples = _blend(samples, speech[background])
        samples = samples * np.float32(_PEAK / np.abs(samples).max())
        write_audio(Clip(np.pad(samples, sample_count(_QUIET_END_S))), folder / file_name)
    return [folder / recording.file_name for recording in recordings]


def _recordings(row: Mapping[str, Any]) -> Iterator[_Recording]:
    background = None
    if "background_text" in row:
        background = _Line(row["background_voice"], row["background_text"])
    for turn in row.get("turns", [row]):
        if "file_name" in turn:
            yield _Recording(turn["file_name"], _Line(row["voice"], turn["text"]), background)


def _speak_all(lines: Iterable[_Line]) -> dict[_Line, Samples]:
    texts_by_voice = defaultdict(list)
    for voice, text in lines:
        texts_by_voice[voice].append(text)
    return {
        _Line(voice, text): _trim(clip.samples)
        for voice, texts in texts_by_voice.items()
        for text, clip in zip(texts, speak(texts, voice), strict=True)
    }


def _trim(samples: Samples) -> Samples:
    """Without the quiet at its ends, of which each voice leaves a different amount."""
    levels = np.abs(samples)
    audible = np.flatnonzero(levels >= levels.max() * _AUDIBLE_FRACTION_OF_PEAK)
    return samples[audible[0] : audible[-1] + 1]


def _blend(foreground: Samples, background: Samples) -> Samples:
    power_ratio = speech_power(foreground, "active") / speech_power(background, "active")
    gain = np.float32(power_ratio**0.5 * 10 ** (_BACKGROUND_DB / 20))
    start = sample_count(_BACKGROUND_DELAY_S)
    end = start + len(background)
    blend = np.pad(foreground, (0, max(0, end - len(foreground))))
    blend[start:end] += gain * background
    return blend


def main() -> int:
    try:
        paths = rebuild(BUNDLED_SAMPLES_FOLDER)
    except VoiceprobeError as error:
        print(error, file=sys.stderr)
        return 2
    size_mb = sum(path.stat().st_size for path in paths) / 1e6
    print(f"Wrote {len(paths)} files, {size_mb:.1f} MB, in {BUNDLED_SAMPLES_FOLDER}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
