"""Clips into files. The same clip always gives the same bytes."""

import os
import struct
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.audio.mixing import Mix
from voiceprobe.probes.runtime.files import Output, check_output, write_atomically
from voiceprobe.tools_registry.errors import VoiceprobeError

# By suffix: the container, the codec and its bits per second.
_ENCODINGS = {
    ".flac": ("flac", "flac", 0),
    ".mp3": ("mp3", "libmp3lame", 64_000),
    ".webm": ("webm", "libopus", 48_000),
    ".aac": ("adts", "aac", 64_000),
    **dict.fromkeys((".ogg", ".oga", ".opus"), ("ogg", "libopus", 48_000)),
    **dict.fromkeys((".m4a", ".mp4"), ("mp4", "aac", 64_000)),
    **dict.fromkeys((".aif", ".aiff"), ("aiff", "pcm_s16be", 0)),
}
_WAVE_FORMAT_IEEE_FLOAT = 3
# In a mix's comment tag. Nothing else tells it from a recording, which must not be written over.
_MARK = "Written by voiceprobe mix"
_TAGS_WITHIN_BYTES = 8192


def write_audio(clip: Clip, path: str | Path) -> None:
    """Write the format that the suffix names; 16-bit WAV when it names no other."""
    _write(Path(path), _audio_bytes(clip, Path(path), ""))


def write_stems(mix: Mix, folder: str | Path) -> None:
    """Write `speech.wav` and `noise.wav`, float WAVs that sum to the mix."""
    for path, stem in _stem_files(mix, folder).items():
        _write(path, _float_wav(stem))


def _stem_files(mix: Mix, folder: str | Path) -> dict[Path, Clip]:
    return {Path(folder, "speech.wav"): mix.speech, Path(folder, "noise.wav"): mix.noise}


def write_mix(mix: Mix, out: Path, stems: Path | None, inputs: Sequence[Path]) -> None:
    """Write a mix, and its stems if asked, over nothing but an earlier mix or stem."""
    makers = {out: partial(_audio_bytes, mix.clip, out)}
    for path, stem in _stem_files(mix, stems).items() if stems else ():
        if os.path.realpath(out) == os.path.realpath(path):
            raise VoiceprobeError(
                f"{out} is also the name of a part of the mix, and would be lost. Choose another."
            )
        makers[path] = partial(_with_comment, _float_wav(stem))

    def is_earlier(path: Path) -> bool:
        return _is_marked(path) or path.read_bytes() == makers[path]("")

    for path in makers:
        check_output(path, Output("mix", (".wav", *_ENCODINGS), is_earlier), inputs)
    for path, make in makers.items():
        _write(path, make(_MARK))


def _is_marked(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(_TAGS_WITHIN_BYTES)
        file.seek(max(0, path.stat().st_size - _TAGS_WITHIN_BYTES))
        return _MARK.encode() in head + file.read()


def _audio_bytes(clip: Clip, path: Path, comment: str) -> bytes:
    if encoding := _ENCODINGS.get(path.suffix.lower()):
        from voiceprobe.probes.audio.streams import encoded  # PyAV is slow to import.

        return encoded(clip.samples, SAMPLE_RATE_HZ, *encoding, comment=comment)
    return _with_comment(clip.to_wav_bytes(), comment)


def _with_comment(wav: bytes, comment: str) -> bytes:
    """After the samples, which stay where a simple reader expects them."""
    if not comment:
        return wav
    text = comment.encode().ljust(len(comment) // 2 * 2 + 2, b"\0")
    return _chunk(b"RIFF", wav[8:] + _chunk(b"LIST", b"INFO" + _chunk(b"ICMT", text)))


def _write(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        cause = f"{error.filename} is a file" if type(error) is FileExistsError else error.strerror
        raise VoiceprobeError(f"{path} cannot be written: {cause}. Choose another place.") from None


def _float_wav(clip: Clip) -> bytes:
    # Written by hand because libsndfile stamps the time into a float WAV's PEAK chunk.
    layout = struct.pack(
        "<HHIIHHH", _WAVE_FORMAT_IEEE_FLOAT, 1, SAMPLE_RATE_HZ, SAMPLE_RATE_HZ * 4, 4, 32, 0
    )
    chunks = [
        _chunk(b"fmt ", layout),
        _chunk(b"fact", struct.pack("<I", len(clip.samples))),
        _chunk(b"data", clip.samples.astype("<f4").tobytes()),
    ]
    return _chunk(b"RIFF", b"".join([b"WAVE", *chunks]))


def _chunk(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack("<I", len(body)) + body
