"""Audio files into clips. The content decides the format, never the name."""

import io
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from voiceprobe.probes.audio.channels import Downmix, lone_channel
from voiceprobe.probes.audio.clip import (
    SAMPLE_RATE_HZ,
    Clip,
    Samples,
    dominant_offset,
    sample_count,
    too_long_error,
)
from voiceprobe.probes.audio.containers import recordings_in
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_CLIP_BYTES, MAX_CLIP_S

if TYPE_CHECKING:
    from voiceprobe.probes.audio.streams import EncodedAudio

AUDIO_SUFFIXES = (
    *(".wav", ".flac", ".mp3", ".ogg", ".oga", ".opus"),
    *(".m4a", ".mp4", ".aac", ".webm", ".aif", ".aiff"),
)
# Encoders pad a little, and a clip of exactly the limit is allowed.
_LIMIT_S = MAX_CLIP_S + 0.25
# Float files may pass full scale, but not by 40 dB.
_MAX_PEAK = 100

_Fold = Callable[[Samples], Samples]
"""From a block of several channels to one."""


def decode_file(path: str | Path) -> Clip:
    """The file's audio as 16 kHz mono. Audio that is already so keeps its samples."""
    with _open(Path(path)) as file:
        return _decode_whole(file, str(path))


def decode_bytes(data: bytes, name: str) -> Clip:
    """As `decode_file`, for an upload or a recording. The name is used only in messages."""
    return _decode_whole(io.BytesIO(data), name)


def decode_beginning(path: str | Path, duration_s: float) -> Clip:
    """Up to `duration_s` from the start of a file, which may itself be past the limits."""
    pieces, left = [], sample_count(duration_s)
    with _open(Path(path)) as file:
        for audio in _recordings(file, str(path)):
            downmix = _study_channels(audio.blocks(duration_s))
            pieces.append(_to_mono_16k(audio.blocks(duration_s), _mean(downmix))[:left])
            if not (left := left - len(pieces[-1])):
                break
    return _joined(pieces, str(path))


@contextmanager
def opened_recordings(path: Path) -> Iterator[list["EncodedAudio"]]:
    """For reading a file of any length in pieces."""
    with _open(path) as file:
        yield _recordings(file, str(path))


def _decode_whole(file: BinaryIO, name: str) -> Clip:
    if file.seek(0, os.SEEK_END) > MAX_CLIP_BYTES:
        raise VoiceprobeError(
            f"{name} is larger than the limit of {MAX_CLIP_BYTES // 1_000_000} MB. "
            "Cut it into shorter clips, or save it as 16 kHz mono."
        )
    recordings, left_s = _recordings(file, name), _LIMIT_S
    for audio in recordings:
        if (left_s := left_s - audio.length_s(left_s)) < 0:
            raise too_long_error(name)
    pieces, left_s = [], _LIMIT_S
    for audio in recordings:
        pieces.append(_heard(audio, left_s, name))
        left_s -= len(pieces[-1]) / SAMPLE_RATE_HZ
    return _joined(pieces, name)


def _recordings(file: BinaryIO, name: str) -> list["EncodedAudio"]:
    # PyAV is slow to import, and most commands decode nothing.
    from voiceprobe.probes.audio.streams import EncodedAudio

    if file.seek(0, os.SEEK_END) == 0:
        raise VoiceprobeError(f"{name} is empty (0 bytes). Record or copy it again.")
    return [EncodedAudio(recording, name) for recording in recordings_in(file, name)]


def _joined(pieces: list[Samples], name: str) -> Clip:
    if not any(piece.size for piece in pieces):
        raise VoiceprobeError(f"{name} is empty: it has a header but no sound. Record it again.")
    return Clip(pieces[0] if len(pieces) == 1 else np.concatenate(pieces))


def _heard(audio: "EncodedAudio", limit_s: float, name: str) -> Samples:
    downmix = _study_channels(audio.blocks(limit_s))

    def heard(fold: _Fold, offset: float = 0.0) -> Samples:
        return _to_mono_16k(audio.blocks(limit_s), fold, offset)

    fold = _mean(downmix)
    if not (samples := heard(fold)).size:
        return samples
    if len(samples) >= sample_count(limit_s):  # Its header understated the length.
        raise too_long_error(name)
    lone = lone_channel(downmix, lambda side: heard(_only(side)), name) if downmix else None
    if lone is not None:
        fold = _only(lone)
        samples = heard(fold)
    if (peak := float(np.abs(samples).max())) > _MAX_PEAK:
        raise VoiceprobeError(
            f"{name} has samples up to {peak:.0f}, where full scale is 1: integers were probably "
            "saved as floats. Scale them to between -1 and 1, or save them as integers."
        )
    if offset := dominant_offset(samples):
        samples = heard(fold, offset)
    return samples


def _open(path: Path) -> BinaryIO:
    try:
        if path.is_dir():
            raise VoiceprobeError(f"{path} is a folder, not an audio file. Name a file inside it.")
        if path.exists() and not path.is_file():
            raise VoiceprobeError(f"{path} is a pipe or a device. Save the audio to a file first.")
        return path.open("rb")
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise VoiceprobeError(f"{path} does not exist. Check the path.") from None
    except OSError as error:
        raise VoiceprobeError(
            f"{path} cannot be read: {error.strerror}. Check the path and its permissions."
        ) from None


def _study_channels(blocks: Iterator[tuple[Samples, int]]) -> Downmix | None:
    """A pass of its own, so that only one channel is ever held in memory. None for mono."""
    downmix = None
    for block, _ in blocks:
        if block.shape[1] == 1:
            return None
        downmix = downmix or Downmix(block.shape[1])
        downmix.observe(block)
    return downmix


def _mean(downmix: Downmix | None) -> _Fold:
    return downmix.apply if downmix else _only(0)


def _only(channel: int) -> _Fold:
    return lambda block: np.ascontiguousarray(block[:, channel])


def _to_mono_16k(
    blocks: Iterator[tuple[Samples, int]], fold: _Fold, offset: float = 0.0
) -> Samples:
    import soxr

    nothing = np.zeros(0, np.float32)
    pieces = [nothing]
    resampler = None
    for block, rate_hz in blocks:
        mono = fold(block)
        if rate_hz != SAMPLE_RATE_HZ:
            resampler = resampler or soxr.ResampleStream(rate_hz, SAMPLE_RATE_HZ, 1)
            mono = resampler.resample_chunk(mono - offset)
        pieces.append(mono)
    if resampler:
        pieces.append(resampler.resample_chunk(nothing, last=True))
    samples = np.concatenate(pieces)
    return samples + offset if resampler and offset else samples
