"""A spoken command, saved as people save it, is heard as the clean file is or is refused."""

import io

import numpy as np
import pytest
import soundfile
import soxr

from tests.probes.audio.saved_ways import CHANNELS, WAYS
from tests.probes.audio.signals import hiss, rms, sound_file, tone
from tests.support import ROOT
from voiceprobe.probes.audio import channels as stereo
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_bytes, decode_file
from voiceprobe.probes.audio.streams import EncodedAudio
from voiceprobe.probes.systems.asr.speech_gate import Speech, gate, made_audible
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture(scope="module")
def speech():
    samples = decode_file(ROOT / "probes/datasets/bundled/audio/direct-01.ogg").samples
    return np.pad(samples / np.abs(samples).max() / 2, 16000)


@pytest.mark.parametrize("stride", [4, pytest.param(1, marks=pytest.mark.acceptance)])
def test_each_way_of_saving_gives_the_same_sound(speech, stride):
    misread = []
    for name, save in list(WAYS.items())[::stride]:
        heard = decode_bytes(save(speech), "take.m4a").samples
        count = min(len(heard), len(speech))
        likeness = abs(np.corrcoef(heard[:count], speech[:count])[0, 1])
        # Ways with a comma after the rate change the level themselves.
        keeps_level = "Hz," in name or 0.95 < rms(heard) / rms(speech) < 1.05
        if abs(len(heard) - len(speech)) > 2 or likeness < 0.985 or not keeps_level:
            misread.append(name)
    assert (len(WAYS), misread) == (143, [])


@pytest.mark.parametrize("name", ["beside hiss", "beside far louder hum"])
def test_an_array_is_heard_as_its_file_is(speech, name):
    channels = np.stack(CHANNELS[name](speech), axis=1)
    from_file = decode_bytes(sound_file(channels, subtype="FLOAT"), "take")
    assert Clip.from_array(channels, 16000) == from_file == Clip(channels[:, 0])


def test_ordinary_stereo_is_still_the_mean(speech):
    for left, right in [
        (speech, np.roll(speech, 2) / 2),  # two microphones
        (speech, np.roll(speech, 12000)),  # two people
        (hiss(2), hiss(2, seed=1)),
    ]:
        mean = (left.astype(float) + right) / 2
        assert Clip.from_array(np.stack([left, right], axis=1), 16000) == Clip(mean)


@pytest.mark.parametrize("hum_db", [-2, 20])
@pytest.mark.parametrize("sign", [1, -1])
def test_a_hum_in_the_other_phase_does_not_erase_the_speech(speech, sign, hum_db):
    hum = np.sin(np.arange(len(speech)) * 2 * np.pi * 50 / 16000) * 2**0.5
    hum *= rms(speech) * 10 ** (hum_db / 20)
    channels = np.stack([speech + hum, sign * (speech - hum)], axis=1) / 4
    heard = decode_bytes(sound_file(channels, subtype="FLOAT"), "take").samples
    assert abs(heard @ speech / (speech @ speech)) == pytest.approx(1 / 4, rel=0.1)


def test_faint_speech_beside_what_may_be_speech_is_refused(speech, monkeypatch):
    probabilities = iter([0.9, 0.99])
    monkeypatch.setattr(stereo, "highest_probability", lambda _: next(probabilities))
    with pytest.raises(VoiceprobeError, match="take has clear speech in its right channel"):
        decode_bytes(WAYS["16000 Hz, beside far louder hiss"](speech), "take")


@pytest.mark.parametrize("rate_hz", [8000, 48000])
def test_an_offset_does_not_become_a_click(speech, rate_hz):
    quiet = soxr.resample(speech, 16000, rate_hz) / 100
    clean = Clip.from_array(quiet, rate_hz).samples
    from_file = decode_bytes(sound_file(quiet + 0.3, rate_hz, subtype="FLOAT"), "take")
    for clip in from_file, Clip.from_array(quiet + 0.3, rate_hz):
        assert np.abs(clip.samples - 0.3 - clean).max() < 1e-4


@pytest.mark.parametrize("click", [0, 0.9])
def test_very_quiet_speech_passes_the_gate(speech, click):
    quiet = speech / 1000
    quiet[100] = click
    heard = gate(decode_bytes(sound_file(quiet), "take"))
    assert heard.clip.duration_s == pytest.approx(gate(Clip(speech)).clip.duration_s, abs=0.3)


def test_only_very_quiet_speech_is_raised_and_a_strong_offset_removed(speech):
    ordinary = Speech(Clip(speech / 8), is_certain=True)
    assert made_audible(ordinary) is ordinary
    for untidy in speech / 1000 + 0.1, speech + 0.3:
        mended = made_audible(Speech(Clip(untidy), is_certain=True))
        assert np.abs(mended.clip.samples - speech).max() < 0.001


def test_a_click_over_faint_hiss_does_not_pass_the_gate():
    samples = hiss(2, 1e-4)
    samples[100] = 0.9
    assert gate(Clip(samples)) is None


def test_a_streamed_rf64_is_whole():
    whole = sound_file(tone(), kind="RF64")
    assert decode_bytes(whole[:20] + bytes(24) + whole[44:], "take") == decode_bytes(whole, "take")


def test_a_wav_that_goes_on_past_its_header_is_refused(speech):
    whole = sound_file(speech)
    with pytest.raises(VoiceprobeError, match="take holds more than its header says"):
        decode_bytes(sound_file(speech[:1024])[:44] + whole[44:], "take")


@pytest.mark.parametrize("mark", [b"", b"ID3\x04", b"LIST" + (9000).to_bytes(4, "little")])
def test_padding_and_tags_after_a_wav_are_passed_over(mark):
    whole = sound_file(tone())
    assert decode_bytes(whole + mark + bytes(9000), "take") == decode_bytes(whole, "take")


def test_a_big_endian_wav_is_not_heard_as_noise():
    buffer = io.BytesIO()
    soundfile.write(buffer, tone(), 16000, format="WAV", endian="BIG")
    with pytest.raises(VoiceprobeError, match="take is a big-endian WAV"):
        decode_bytes(buffer.getvalue(), "take")


def test_integers_saved_as_floats_are_refused():
    with pytest.raises(VoiceprobeError, match="saved as floats"):
        decode_bytes(sound_file(tone() * 32768, subtype="FLOAT"), "take")


def test_long_files_that_state_a_short_length_are_refused_undecoded(monkeypatch):
    monkeypatch.delattr(EncodedAudio, "blocks")
    flac = bytearray(sound_file(np.zeros(1_000_000, np.int16), 1000, "FLAC"))
    flac[22:26] = (1000).to_bytes(4, "big")
    joined_ogg = sound_file(np.zeros(80_000), 8000, "OGG", "OPUS") * 100
    for data in bytes(flac), joined_ogg:
        with pytest.raises(VoiceprobeError, match="15 minutes"):
            decode_bytes(data, "take")
