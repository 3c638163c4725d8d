import os
import tracemalloc

import numpy as np
import pytest
import soundfile

from tests.probes.audio.signals import av_file, hiss, rms, sound_file, tone
from voiceprobe.probes.audio.decoding import decode_beginning, decode_bytes, decode_file
from voiceprobe.probes.audio.streams import EncodedAudio
from voiceprobe.tools_registry.errors import VoiceprobeError

TONE_48K = tone(3, 48000)
FILES = {
    "wav 8-bit": lambda: sound_file(tone(3, 8000), 8000, subtype="PCM_U8"),
    "wav mu-law": lambda: sound_file(tone(3, 8000), 8000, subtype="ULAW"),
    "wav 24-bit": lambda: sound_file(tone(3, 96000), 96000, subtype="PCM_24"),
    "wav double": lambda: sound_file(tone(3, 22050), 22050, subtype="DOUBLE"),
    "wav 16 channels": lambda: sound_file(np.tile(TONE_48K[:, None], 16), 48000),
    "rf64": lambda: sound_file(TONE_48K, 48000, "RF64"),
    "aiff": lambda: sound_file(TONE_48K, 48000, "AIFF"),
    "flac": lambda: sound_file(tone(3, 44100), 44100, "FLAC"),
    "flac 8 channels": lambda: sound_file(np.tile(TONE_48K[:, None], 8), 48000, "FLAC"),
    "vorbis 8 channels": lambda: sound_file(np.tile(TONE_48K[:, None], 8), 48000, "OGG"),
    "mp3 lame": lambda: sound_file(tone(3, 44100), 44100, "MP3"),
    "mp3 with a tag": lambda: av_file(TONE_48K, 48000, "mp3", "libmp3lame"),
    "opus": lambda: av_file(TONE_48K, 48000, "ogg", "libopus"),
    "m4a": lambda: av_file(TONE_48K, 48000, "ipod", "aac"),
    "m4a in fragments": lambda: av_file(TONE_48K, 48000, "mp4", "aac", movflags="empty_moov"),
    "webm": lambda: av_file(TONE_48K, 48000, "webm", "libopus"),
    "webm without duration": lambda: av_file(TONE_48K, 48000, "webm", "libopus", live="1"),
}


@pytest.fixture(autouse=True)
def nothing_is_printed(capfd):
    yield
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("kind", FILES)
def test_each_format_is_read_by_its_content(kind, tmp_path):
    path = tmp_path / "wrongly named é.mp3"
    path.write_bytes(FILES[kind]())
    clip = decode_file(path)
    assert clip.duration_s == pytest.approx(3, abs=0.06)
    assert rms(clip.samples) == pytest.approx(rms(TONE_48K), rel=0.15)
    assert np.abs(np.fft.rfft(clip.samples[16000:32000])).argmax() == 440


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("share", [0.3, 0.8])
def test_a_cut_off_file_is_refused(kind, share):
    data = FILES[kind]()
    with pytest.raises(VoiceprobeError, match="take is cut off"):
        decode_bytes(data[: int(len(data) * share)], "take")


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("copies", [3, pytest.param(10, marks=pytest.mark.acceptance)])
def test_damage_gives_audio_or_a_message(kind, copies):
    rng = np.random.default_rng(0)
    original = np.frombuffer(FILES[kind](), np.uint8)
    for _ in range(copies):
        data = original.copy()
        data[rng.integers(120, size=3)] = rng.integers(256, size=3)
        try:
            assert decode_bytes(data.tobytes(), "take").duration_s > 0
        except VoiceprobeError as error:
            assert str(error).startswith("take ")


@pytest.mark.parametrize(
    ("kind", "subtype"), [("WAV", "PCM_16"), ("WAV", "FLOAT"), ("FLAC", "PCM_24")]
)
def test_16_khz_mono_keeps_its_samples(kind, subtype):
    samples = np.rint(hiss(2.503) * 32768) / 32768
    clip = decode_bytes(sound_file(samples, 16000, kind, subtype), "take")
    assert np.array_equal(clip.samples, samples)


@pytest.mark.parametrize("length", [0, 0xFFFFFFFF, 0x7FFFF000])
def test_a_streamed_wav_with_no_length_is_whole(length):
    whole = sound_file(tone())
    streamed = bytearray(whole)
    streamed[4:8] = streamed[40:44] = length.to_bytes(4, "little")
    assert decode_bytes(bytes(streamed), "take") == decode_bytes(whole, "take")


def test_an_mp3_with_no_length_header_and_a_closing_tag_is_whole():
    data = av_file(TONE_48K, 48000, "mp3", "libmp3lame", write_xing="0") + b"TAG" + bytes(125)
    assert decode_bytes(data, "take").duration_s == pytest.approx(3, abs=0.06)


@pytest.mark.parametrize("gains", [(1, 0), (0, 1), (1, -1), (1, 1), (0, 0, 1, 0, 0, 0)])
def test_the_downmix_keeps_the_speech_at_its_level(gains):
    clip = decode_bytes(sound_file(np.outer(tone(), gains), subtype="FLOAT"), "take")
    assert np.array_equal(clip.samples, tone())


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (sound_file(np.zeros(0)), "empty"),
        (sound_file(tone())[:30], "cut off"),
        (b"not a sound\n" * 100, "not audio"),
        ("not a sound\n".encode("utf-16") * 100, "not audio"),
        (np.random.default_rng(0).bytes(50_000), "not audio"),
        (sound_file(np.array([0.1, np.nan] * 99), subtype="FLOAT"), "NaN"),
        (sound_file(np.zeros(99), 5), "sample rate"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_content_is_named_with_its_cause(data, cause):
    with pytest.raises(VoiceprobeError, match=f"^take.wav .*{cause}"):
        decode_bytes(data, "take.wav")


def test_paths_that_are_not_files(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for name, cause in [("gone.wav", "does not exist"), ("", "is a folder"), ("pipe", "is a pipe")]:
        with pytest.raises(VoiceprobeError, match=cause):
            decode_file(tmp_path / name)


@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile other.wav\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nother.wav\n#EXT-X-ENDLIST\n",
    ],
)
def test_a_playlist_is_not_followed(playlist, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(sound_file(tone()))
    (tmp_path / "list.m3u8").write_text(playlist)
    with pytest.raises(VoiceprobeError, match="not audio"):
        decode_file(tmp_path / "list.m3u8")


def test_a_large_file_is_refused_by_its_size(tmp_path):
    with (tmp_path / "large.wav").open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(VoiceprobeError, match="200 MB"):
        decode_file(tmp_path / "large.wav")


@pytest.fixture(scope="module")
def two_hours(tmp_path_factory):
    path = tmp_path_factory.mktemp("long") / "two hours.flac"
    with soundfile.SoundFile(path, "w", 4000, 1) as file:
        for _ in range(120):
            file.write(np.zeros(60 * 4000, np.int16))
    return path


def test_a_small_file_that_decodes_to_hours_is_refused_before_the_memory_is_spent(two_hours):
    tracemalloc.start()
    try:
        with pytest.raises(VoiceprobeError, match="15 minutes"):
            decode_file(two_hours)
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()


def test_a_header_that_understates_the_length_does_not_lift_the_limit(two_hours, monkeypatch):
    monkeypatch.setattr(EncodedAudio, "length_s", lambda *_: 1)
    with pytest.raises(VoiceprobeError, match="15 minutes"):
        decode_file(two_hours)


def test_the_beginning_of_a_long_file_can_be_read(two_hours):
    assert decode_beginning(two_hours, 20).duration_s == 20
