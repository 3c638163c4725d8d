"""A crowd of formant-synthesised voices: the pitch, rhythm and spectrum of speech, and no words."""

import numpy as np
from numpy.random import Generator

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, sample_count
from voiceprobe.probes.audio.noise import shaping
from voiceprobe.probes.audio.noise.shaping import DURATION_S, LENGTH, Signal, Spectrum

_TALKERS = 8
_SYLLABLE_FFT_SAMPLES = 5120
_FREQUENCIES_HZ = np.linspace(0, SAMPLE_RATE_HZ / 2, _SYLLABLE_FFT_SAMPLES // 2 + 1)
_VOWEL_FORMANTS_HZ = np.array(
    [
        (280, 2250, 2950, 3600),
        (400, 1950, 2550, 3500),
        (540, 1800, 2500, 3500),
        (680, 1700, 2400, 3450),
        (720, 1100, 2450, 3400),
        (570, 860, 2400, 3350),
        (440, 1050, 2250, 3300),
        (310, 900, 2250, 3300),
        (510, 1450, 2450, 3450),
    ]
)
_FORMANT_BANDWIDTHS_HZ = np.array([110, 140, 200, 260])
_FORMANT_GAINS = np.array([1.0, 0.42, 0.2, 0.12])
_FRICATIVE: Spectrum = {100: -50, 1500: -25, 3000: -4, 5000: 0, 8000: -5}
_ROOM_TONE: Spectrum = {20: -10, 80: 0, 500: -8, 8000: -40}
_VOICE_BAND: Spectrum = {40: -20, 110: 12, 220: 8, 450: 0, 1000: -2, 3000: -8, 8000: -3}


def babble(rng: Generator) -> Signal:
    hiss = shaping.coloured(rng, _FRICATIVE)
    crowd = np.zeros(LENGTH)
    for talker in range(_TALKERS):
        voice = _talker(rng, hiss, high_voice=talker % 2 == 1)
        crowd += shaping.at_level(voice, rng.uniform(-7, 0))
    crowd = shaping.in_room(rng, shaping.filtered(crowd, _VOICE_BAND), reverb_s=0.6, echo_db=0)
    return shaping.at_level(crowd, 0) + shaping.coloured(rng, _ROOM_TONE, -13)


def _talker(rng: Generator, hiss: Signal, high_voice: bool) -> Signal:
    """Phrases of syllables, each falling in pitch, with breaths between them."""
    usual_pitch_hz = rng.uniform(175, 240) if high_voice else rng.uniform(100, 145)
    formant_scale = rng.uniform(1.08, 1.2) if high_voice else rng.uniform(0.94, 1.04)
    track = np.zeros(LENGTH)
    time_s = rng.uniform(0, 0.3)
    while time_s < DURATION_S:
        for intonation in np.linspace(1.15, 0.88, rng.integers(4, 15)):
            if rng.random() < 0.3:
                length = sample_count(rng.uniform(0.06, 0.12))
                consonant = hiss[rng.integers(LENGTH - length) :][:length] * np.hanning(length)
                shaping.add_at(track, consonant * 0.25, time_s)
                time_s += 0.7 * length / SAMPLE_RATE_HZ
            pitch_hz = usual_pitch_hz * intonation * rng.uniform(0.92, 1.08)
            vowel = _vowel(rng, pitch_hz, formant_scale)
            shaping.add_at(track, shaping.at_level(vowel, rng.normal(0, 3.5)), time_s)
            time_s += 0.95 * len(vowel) / SAMPLE_RATE_HZ
        time_s += rng.uniform(0.15, 0.9)
    # Turned, so that the talkers do not all begin a phrase as the recording starts.
    return np.roll(track, rng.integers(LENGTH))


def _vowel(rng: Generator, pitch_hz: float, formant_scale: float) -> Signal:
    """Pulses at a gliding pitch, with some breath, through the resonances of one vowel."""
    length = sample_count(rng.uniform(0.11, 0.29))
    cycles = np.cumsum(np.linspace(pitch_hz, pitch_hz * rng.uniform(0.86, 1.12), length))
    pulses = np.diff(np.floor(cycles / SAMPLE_RATE_HZ), prepend=0)
    source = (pulses - pulses.mean() + 0.02 * rng.standard_normal(length)) * np.hanning(
        length
    ) ** 0.6
    formants_hz = rng.choice(_VOWEL_FORMANTS_HZ) * formant_scale * rng.uniform(0.93, 1.07, 4)
    detuning = (_FREQUENCIES_HZ[:, None] - formants_hz) / (_FORMANT_BANDWIDTHS_HZ / 2)
    tract = (_FORMANT_GAINS * [1, -1, 1, -1] / (1 + 1j * detuning)).sum(axis=1)
    return np.fft.irfft(np.fft.rfft(source, _SYLLABLE_FFT_SAMPLES) * tract)[:length]
