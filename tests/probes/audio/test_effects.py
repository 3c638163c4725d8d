"""Each effect, measured on its output."""

import numpy as np
import pytest

from tests.probes.audio.signals import hiss, outside_snr_db, phrase, rms, silence, tone
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import SNR_METHODS, Condition, SecondSpeaker
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.effects import EFFECTS
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.tools_registry.errors import VoiceprobeError


def through(samples, *effects, seed=0):
    return mix(Clip(samples), Condition(effects=effects, seed=seed)).clip.samples


def speech():
    return decode_file(SecondSpeaker("bundled:parametric/02").path).samples


def spectrum(samples):
    return np.abs(np.fft.rfft(samples, 16000))


@pytest.mark.parametrize(("effect", "rt60_s"), [("cabin", 0.08), ("room", 0.5), ("room=2", 2)])
def test_echoes_die_away_in_the_reverberation_time(effect, rt60_s):
    click = silence(1)
    click[800] = 0.5
    heard = through(click, effect).astype(float)
    assert np.abs(heard).argmax() == 800
    # Schroeder's backward integral of the echoes, fitted from -5 to -35 dB.
    left = np.cumsum(heard[:800:-1] ** 2)[::-1]
    fall_db = 10 * np.log10(left / left[0] + 1e-20)
    fitted = np.flatnonzero((fall_db < -5) & (fall_db > -35))
    assert -60 / np.polyfit(fitted / 16000, fall_db[fitted], 1)[0] == pytest.approx(rt60_s, rel=0.1)


def test_the_telephone_band_is_300_to_3400_hz():
    click = silence(1)
    click[8000] = 0.5
    gain = spectrum(through(click, "telephone")) / 0.5
    passed = np.flatnonzero(gain > 0.5)
    assert (passed[0], passed[-1]) == pytest.approx((300, 3400), abs=5)
    assert max(gain[:200].max(), gain[3500:].max()) < 0.01


@pytest.mark.parametrize("rate", [0.5, 1.25, 2])
def test_speaking_rate_changes_the_duration_and_keeps_the_pitch(rate):
    heard = through(np.concatenate([tone(1, pitch_hz=200), tone(1, pitch_hz=300)]), f"speed={rate}")
    assert len(heard) == round(32000 / rate)
    assert [spectrum(half).argmax() for half in np.array_split(heard, 2)] == pytest.approx(
        [200, 300], abs=3
    )


def test_that_share_of_packets_is_lost_and_the_seed_picks_which():
    def lost(effect, seed=0):
        return set(np.flatnonzero(~through(hiss(2), effect, seed=seed).reshape(100, 320).any(1)))

    assert len(lost("packet-loss=30")) == 30
    assert lost("packet-loss") < lost("packet-loss=30") != lost("packet-loss=30", seed=1)


def test_clipping_cuts_that_much_from_the_peak_and_nothing_else():
    heard = through(tone(), "clipping=20")
    assert np.abs(heard).max() == pytest.approx(0.03)
    kept = np.abs(tone()) < 0.029
    assert np.array_equal(heard[kept], tone()[kept])


def test_codecs_do_more_harm_with_fewer_bits():
    said = speech()
    harm = [rms(through(said, f"codec={rate}") - said) / rms(said) for rate in (6, 16, 64)]
    assert 1 > harm[0] > harm[1] > harm[2] > 0
    assert 30 < 20 * np.log10(rms(tone()) / rms(through(tone(), "g711") - tone())) < 42
    heard = spectrum(through(hiss(1), "g711"))
    assert heard[4200:].mean() < heard[:3400].mean() / 100


@pytest.mark.parametrize("effect", ["telephone", "g711", "codec", "codec=32"])
def test_a_line_delays_nothing(effect):
    said = speech()
    heard = through(said, effect)
    assert len(heard) == len(said)
    assert abs(np.correlate(heard, said[200:-200]).argmax() - 200) <= 2


@pytest.mark.parametrize("method", SNR_METHODS)
def test_a_whole_scene_repeats_keeps_its_snr_and_its_stems_sum(method):
    second = SecondSpeaker("bundled:direct/01", 3, -0.4)
    condition = Condition("white+pink:-6", -5, method, 3, False, list(EFFECTS), second)
    mixed = mix(phrase(0.9), condition)
    assert mixed.clip == mix(phrase(0.9), Condition.from_dict(condition.to_dict())).clip
    measured_db = outside_snr_db(mixed.speech.samples, mixed.added_noise.samples, method)
    assert (measured_db, mixed.measured_snr_db) == pytest.approx((-5, -5), abs=0.1)
    assert np.allclose(mixed.speech.samples + mixed.noise.samples, mixed.clip.samples, atol=1e-6)
    assert np.abs(mixed.clip.samples).max() < 1


@pytest.mark.parametrize(
    ("scene", "lead_s"),
    [
        ({"effects": ["speed=2"]}, 0),
        ({"effects": ["speed=0.5", "room"]}, 0),
        ({"second_speaker": SecondSpeaker("bundled:direct/01", offset_s=-25)}, 25),
    ],
)
def test_a_scene_does_not_move_the_stretch_of_noise(scene, lead_s):
    plain = mix(phrase(), Condition("white")).noise.samples[:8000]
    staged = mix(phrase(), Condition("white", **scene)).added_noise.samples
    assert np.corrcoef(plain, staged[lead_s * 16000 :][:8000])[0, 1] > 0.999


@pytest.mark.parametrize("effect", EFFECTS)
def test_the_shortest_audio_and_silence_pass_through(effect):
    assert len(through(np.array([0.1, -0.1], "f"), effect)) > 0
    assert not through(silence(0.1), effect).any()


@pytest.mark.parametrize(
    ("effects", "cause"),
    [
        (["flanger"], "not an effect. Use one of: speed"),
        (["room=9"], "from 0.1 to 3 s"),
        (["room=nan"], "from 0.1 to 3 s"),
        (["room=big"], "not a number"),
        (["telephone=2"], "has no amount"),
        (["room", "room=1"], "two amounts"),
    ],
)
def test_a_bad_effect_is_named(effects, cause):
    with pytest.raises(VoiceprobeError, match=cause):
        Condition(effects=effects)
