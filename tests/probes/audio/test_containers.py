"""No file is read in part: files joined with `cat`, several tracks, and lengths left unfilled."""

import io
from functools import cache

import av
import numpy as np
import pytest

from tests.probes.audio.signals import av_file, hiss, sound_file, tone
from tests.support import SHARED_DATA, require
from voiceprobe.probes.audio.decoding import decode_beginning, decode_bytes, decode_file
from voiceprobe.tools_registry.errors import VoiceprobeError

CASES = SHARED_DATA.parent / "cases"
SOUND = tone(0.5) + hiss(0.5, 0.01)
KINDS = {
    **{kind: (sound_file, 16000, kind) for kind in ("WAV", "RF64", "AIFF", "AU", "FLAC", "OGG")},
    "WAV at 8 kHz": (sound_file, 8000),
    "MP3": (sound_file, 16000, "MP3"),
    "MP3 with a tag": (av_file, 16000, "mp3", "libmp3lame"),
    "AAC": (av_file, 16000, "adts", "aac"),
    "Opus": (av_file, 16000, "ogg", "libopus"),
    "M4A": (av_file, 16000, "ipod", "aac"),
    "WebM": (av_file, 16000, "webm", "libopus"),
}


@cache
def saved(kind):
    save, *arguments = KINDS[kind]
    return save(SOUND, *arguments)


def heard(data):
    return decode_bytes(data, "take").samples


def with_length(data, position, length, width=4, order="little"):
    return data[:position] + length.to_bytes(width, order) + data[position + width :]


@pytest.mark.parametrize("kind", KINDS)
def test_joined_files_are_heard_one_after_the_other(kind):
    for first, second in (kind, "WAV"), ("FLAC", kind), (kind, kind):
        joined, apart = (
            heard(saved(first) + saved(second)),
            [*map(heard, map(saved, (first, second)))],
        )
        assert len(joined) == sum(map(len, apart))
        # Raw AAC has no seam, so its decoder runs on.
        assert first == second == "AAC" or np.array_equal(joined, np.concatenate(apart))


@pytest.mark.parametrize("kind", ["WAV", "AIFF", "AU", "FLAC", "OGG", "MP3", "M4A", "WebM"])
def test_a_cut_in_either_of_two_joined_files_is_refused(kind):
    whole = saved(kind)
    cut = whole[: len(whole) * (2 if kind == "MP3" else 3) // 4]
    for data in whole + cut, cut + whole:
        with pytest.raises(VoiceprobeError, match=r"take (is cut off|holds more)"):
            heard(data)


def test_the_beginning_runs_on_into_a_joined_file(tmp_path):
    (path := tmp_path / "noise.wav").write_bytes(saved("WAV") * 3)
    assert np.array_equal(decode_beginning(path, 0.75).samples, heard(saved("WAV") * 2)[:12000])


def test_the_limit_is_on_all_joined_files_together():
    with pytest.raises(VoiceprobeError, match="15 minutes"):
        heard(sound_file(np.zeros(500_000, np.int16), 1000) * 2)
    with pytest.raises(VoiceprobeError, match="more than 1000 files joined"):
        heard(sound_file(SOUND[:8]) * 1001)


@pytest.mark.parametrize(
    ("kind", "codec"), [("ipod", "aac"), ("webm", "libopus"), ("ogg", "libopus")]
)
def test_a_file_with_two_tracks_is_refused(kind, codec):
    buffer = io.BytesIO()
    with av.open(buffer, "w", kind) as container:
        for stream in [container.add_stream(codec, rate=16000, layout="mono") for _ in range(2)]:
            frame = av.AudioFrame.from_ndarray(np.float32(SOUND[None]), "fltp", "mono")
            frame.sample_rate, frame.pts = 16000, 0
            container.mux([*stream.encode(frame), *stream.encode(None)])
    with pytest.raises(VoiceprobeError, match="take has 2 audio tracks"):
        heard(buffer.getvalue())


@pytest.mark.parametrize(
    "length", [0, 2**32 - 1, 2**31, 2**31 - 1, 0x7FFFF000, 0x7F000008, 2 * 10**9, 2**28 - 1]
)
def test_a_placeholder_length_gives_the_clean_files_sound(length):
    wav, aiff, au = map(saved, ("WAV", "AIFF", "AU"))
    streamed = with_length(with_length(wav, 4, length), 40, length)
    aiff = with_length(aiff, aiff.find(b"SSND") + 4, length, order="big")
    for data in (
        streamed,
        streamed + b"LIST\x04\0\0\0INFO",
        streamed + wav[:44],  # as GStreamer ends one
        with_length(aiff, 4, length, order="big"),
        with_length(au, 8, length, order="big"),
        with_length(saved("RF64"), 28, length, 8),
        with_length(saved("RF64"), 28, 2**64 - 1, 8),
    ):
        assert np.array_equal(heard(data), heard(wav))
    assert np.array_equal(heard(streamed * 2), heard(wav * 2))


def test_a_long_recording_that_was_cut_is_not_taken_for_a_streamed_one():
    with pytest.raises(VoiceprobeError, match="take is cut off"):
        heard(with_length(saved("WAV"), 40, 345_678_900))


@pytest.mark.parametrize("subtype", ["GSM610", "IMA_ADPCM", "MS_ADPCM", "PCM_16", "PCM_24"])
def test_a_stray_byte_after_the_last_block_is_passed_over(subtype):
    whole = sound_file(SOUND[:7680], 8000, subtype=subtype)
    start = whole.find(b"data") + 8
    stray = with_length(whole + b"\0", start - 4, len(whole) + 1 - start)
    assert np.array_equal(heard(stray), heard(whole))


def test_the_reported_files():
    require(CASES.is_dir(), "needs ../shared/cases")
    folder = CASES / "wav-placeholder-length"
    assert decode_file(folder / "streamed.wav") == decode_file(folder / "good.wav")
    assert decode_file(CASES / "wav-partial-last-block/voicemail.wav").duration_s == 1.64
