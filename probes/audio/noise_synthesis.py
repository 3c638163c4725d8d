"""A recipe for each built-in noise, and the parts that they are made of.

Each signal lasts `DURATION_S`. Spectra map Hz to dB; the parts' levels are in dB too.
"""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples, sample_count, seeded_generator
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.effect_processing import room_response

Signal: TypeAlias = NDArray[np.float64]
Spectrum: TypeAlias = Mapping[float, float]
"""Power density in dB at frequencies in Hz, joined by straight lines on a log axis."""

DURATION_S = 20
LENGTH = sample_count(DURATION_S)


def amplitude(level_db: float) -> float:
    return float(10 ** (level_db / 20))


def at_level(signal: Signal, level_db: float) -> Signal:
    """Scaled to a power, where 0 dB is a power of 1."""
    return signal * (amplitude(level_db) / float(np.sqrt(np.mean(signal**2))))


def filtered(signal: Signal, spectrum: Spectrum) -> Signal:
    log_hz = np.log(np.maximum(np.fft.rfftfreq(len(signal), 1 / SAMPLE_RATE_HZ), 1))
    levels_db = np.interp(log_hz, np.log(list(spectrum)), list(spectrum.values()))
    gains = np.exp(levels_db * (np.log(10) / 20))
    return np.fft.irfft(np.fft.rfft(signal) * gains, len(signal))


def coloured(rng: Generator, spectrum: Spectrum, level_db: float = 0.0) -> Signal:
    """Steady noise with this spectrum."""
    return at_level(filtered(rng.standard_normal(LENGTH), spectrum), level_db)


def drift(rng: Generator, rate_hz: float) -> Signal:
    """A smooth random curve of unit variance, with nothing faster than `rate_hz`."""
    points = 8192
    count = max(2, round(rate_hz * DURATION_S))
    spectrum = np.zeros(points // 2 + 1, complex)
    spectrum[1 : count + 1] = rng.standard_normal(count) + 1j * rng.standard_normal(count)
    curve = np.fft.irfft(spectrum)
    positions = np.linspace(0, points - 1, LENGTH)
    return np.asarray(np.interp(positions, np.arange(points), curve / curve.std()))


def swell(rng: Generator, rate_hz: float, depth_db: float) -> Signal:
    """A gain that drifts around 1, with a standard deviation of `depth_db`."""
    return np.exp(drift(rng, rate_hz) * (depth_db * float(np.log(10)) / 20))


def harmonics(rng: Generator, pitch_hz: Signal, levels_db: Mapping[int, float]) -> Signal:
    """Multiples of a moving pitch, each at its level, with a total power of 1."""
    phase = np.linspace(0, 2 * np.pi, 8192, endpoint=False)
    cycle = np.zeros(len(phase))
    for multiple, level_db in levels_db.items():
        cycle += amplitude(level_db) * np.sin(multiple * phase + rng.uniform(0, 2 * np.pi))
    position = np.cumsum(pitch_hz) / SAMPLE_RATE_HZ % 1 * len(cycle)
    return at_level(np.interp(position, np.arange(len(cycle) + 1), np.append(cycle, cycle[0])), 0)


def strike(rng: Generator, modes_hz: list[float], decay_s: float, rattle: float = 0.5) -> Signal:
    """One blow on an object: its modes ring and die away, after a burst of noise. Peak 1."""
    time_s = np.arange(sample_count(7 * decay_s)) / SAMPLE_RATE_HZ
    sound = rattle * rng.standard_normal(len(time_s)) * np.exp(-time_s / (decay_s / 3))
    for rank, mode_hz in enumerate(modes_hz, start=1):
        ring = np.sin(2 * np.pi * mode_hz * time_s) * np.exp(-time_s * rank**0.5 / decay_s)
        sound += ring / rank**0.5
    return np.asarray(sound / float(np.abs(sound).max()), np.float64)


def add_at(track: Signal, sound: Signal, start_s: float) -> None:
    """Add a sound to a track, in place, dropping what runs past the end."""
    place = track[sample_count(start_s) :][: len(sound)]
    place += sound[: len(place)]


def convolved(signal: Signal, response: Signal) -> Signal:
    """Circular, so that the start has the echoes of the end and no fade-in."""
    return np.fft.irfft(np.fft.rfft(signal) * np.fft.rfft(response, LENGTH), LENGTH)


def in_room(rng: Generator, signal: Signal, reverb_s: float, echo_db: float) -> Signal:
    """With echoes that fall by 60 dB in `reverb_s`, at `echo_db` against the direct sound."""
    return convolved(signal, room_response(rng, reverb_s, echo_db))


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


def _babble(rng: Generator) -> Signal:
    """Formant-synthesised voices: the pitch, rhythm and spectrum of speech, and no words."""
    hiss = coloured(rng, _FRICATIVE)
    crowd = np.zeros(LENGTH)
    for talker in range(_TALKERS):
        voice = _talker(rng, hiss, high_voice=talker % 2 == 1)
        crowd += at_level(voice, rng.uniform(-7, 0))
    crowd = in_room(rng, filtered(crowd, _VOICE_BAND), reverb_s=0.6, echo_db=0)
    return at_level(crowd, 0) + coloured(rng, _ROOM_TONE, -13)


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
                add_at(track, consonant * 0.25, time_s)
                time_s += 0.7 * length / SAMPLE_RATE_HZ
            pitch_hz = usual_pitch_hz * intonation * rng.uniform(0.92, 1.08)
            vowel = _vowel(rng, pitch_hz, formant_scale)
            add_at(track, at_level(vowel, rng.normal(0, 3.5)), time_s)
            time_s += 0.95 * len(vowel) / SAMPLE_RATE_HZ
        time_s += rng.uniform(0.15, 0.9)
    # Turned, so that the talkers do not all begin a phrase as the recording starts.
    return np.roll(track, rng.integers(LENGTH))


def _vowel(rng: Generator, pitch_hz: float, formant_scale: float) -> Signal:
    """Pulses at a gliding pitch, with some breath, through the resonances of one vowel."""
    length = sample_count(rng.uniform(0.11, 0.29))
    cycles = np.cumsum(np.linspace(pitch_hz, pitch_hz * rng.uniform(0.86, 1.12), length))
    pulses = np.diff(np.floor(cycles / SAMPLE_RATE_HZ), prepend=0)
    breath = 0.02 * rng.standard_normal(length)
    source = (pulses - pulses.mean() + breath) * np.hanning(length) ** 0.6
    formants_hz = rng.choice(_VOWEL_FORMANTS_HZ) * formant_scale * rng.uniform(0.93, 1.07, 4)
    detuning = (_FREQUENCIES_HZ[:, None] - formants_hz) / (_FORMANT_BANDWIDTHS_HZ / 2)
    tract = (_FORMANT_GAINS * [1, -1, 1, -1] / (1 + 1j * detuning)).sum(axis=1)
    return np.fft.irfft(np.fft.rfft(source, _SYLLABLE_FFT_SAMPLES) * tract)[:length]


RADIO_SPEECH_FILE = Path(__file__).with_name("talk-radio.ogg")
CANCEL_SPEECH_FILE = Path(__file__).with_name("cancel.ogg")
_RADIO_BAND: Spectrum = {50: -45, 250: 0, 2500: 3, 4500: 0, 6000: -35, 8000: -50}
_QUIET_ROOM: Spectrum = {10: -25, 50: 0, 200: -10, 1000: -26, 8000: -44}


def synthesise(name: str, seed: int) -> Samples:
    """Twenty seconds of a built-in noise, peaking at half of full scale."""
    signal = _RECIPES[name](seeded_generator(f"{name} {seed}"))
    return (signal * (0.5 / float(np.abs(signal).max()))).astype(np.float32)


def _highway(rng: Generator) -> Signal:
    # The bump near 220 Hz is the air ringing inside the tyres; the one near 900 Hz, their tread.
    road = coloured(rng, {10: -20, 35: 0, 110: -2, 180: -7, 220: -4, 300: -11, 8000: -62})
    tread = coloured(rng, {100: -25, 500: -5, 900: 0, 1500: -8, 4000: -26, 8000: -40}, -9)
    wind = coloured(rng, {100: -12, 600: 0, 2500: -7, 8000: -22}, -16)
    crank_hz = rng.uniform(36, 44) * (1 + 0.01 * drift(rng, 0.15))
    motor = harmonics(rng, crank_hz, {2: 0, 4: -7, 6: -14, 8: -19}) * amplitude(-11)
    joints = np.zeros(LENGTH)
    for start_s in rng.uniform(0, DURATION_S, 4):
        for axle_s in (0, 0.09):
            add_at(joints, 3 * strike(rng, [62, 115, 190], 0.04, rattle=0.05), start_s + axle_s)
    surface = swell(rng, 0.4, 1.0)
    return (road + tread) * surface + wind * swell(rng, 0.8, 2.0) + motor + joints


def _engine(rng: Generator) -> Signal:
    # A cycle is two turns of the crank, in which four cylinders fire: every fourth harmonic leads.
    revs_per_min = rng.uniform(1600, 2000) * (1 + 0.02 * drift(rng, 0.15) + 0.002 * drift(rng, 6))
    cycle_hz = revs_per_min / 120
    orders = {
        order: rng.normal(0 if order % 4 == 0 else -11, 2) - 13 * np.log10(order) - order / 4
        for order in range(3, 120)
    }
    firing = harmonics(rng, cycle_hz, orders) * swell(rng, 3, 0.8)
    rumble = coloured(rng, {10: -20, 50: 0, 150: -4, 600: -20, 2000: -48, 8000: -62}, -8)
    valves = coloured(rng, {100: -20, 650: 0, 2000: -20, 3300: -17, 8000: -32}, -22)
    return firing + rumble + valves * (1 + 0.5 * harmonics(rng, cycle_hz, {4: 0, 8: -6}))


def _wind(rng: Generator) -> Signal:
    gusts = swell(rng, 0.45, 3.5)
    buffeting = coloured(rng, {10: -15, 30: 0, 100: -4, 400: -22, 8000: -70}) * swell(rng, 9, 3)
    rush = coloured(rng, {30: -12, 300: 0, 800: -5, 2500: -18, 8000: -34}, -5)
    whistle = harmonics(rng, 620 * gusts**0.25 + 18 * drift(rng, 60), {1: 0, 2: -12})
    # A gust is brighter as well as louder.
    return buffeting * gusts + (rush + whistle * swell(rng, 20, 4) * amplitude(-25)) * gusts**1.4


def _hvac(rng: Generator) -> Signal:
    air = coloured(rng, {10: -20, 60: 0, 250: -4, 1000: -15, 3000: -26, 8000: -42})
    hum = harmonics(rng, np.full(LENGTH, 60.0), {1: -4, 2: 0, 3: -11, 4: -9, 6: -16, 8: -22})
    blade_hz = rng.uniform(270, 330) * (1 + 0.002 * drift(rng, 1))
    blades = harmonics(rng, blade_hz, {1: 0, 2: -6, 3: -8, 5: -16, 9: -22}) * swell(rng, 2, 1.5)
    return air * swell(rng, 1.5, 0.4) + hum * amplitude(1) + blades * amplitude(-9)


def _fan(rng: Generator) -> Signal:
    air = coloured(rng, {10: -30, 120: -3, 500: 0, 1500: -4, 4000: -14, 8000: -26})
    shaft_hz = rng.uniform(48, 58) * (1 + 0.003 * drift(rng, 0.8))
    whine = harmonics(rng, shaft_hz, {1: -6, 12: 0, 24: -9, 41: -7})
    return air * swell(rng, 4, 0.5) + whine * amplitude(-17)


def _rain(rng: Generator) -> Signal:
    wash = coloured(rng, {10: -25, 100: -3, 600: 0, 2500: -2, 8000: -11})
    drops = np.zeros(LENGTH)
    for pitch_hz in np.geomspace(350, 4500, 7) * rng.uniform(0.9, 1.1, 7):
        arrivals = np.zeros(LENGTH)
        count = 14 * DURATION_S
        arrivals[rng.integers(LENGTH, size=count)] = rng.lognormal(0, 0.7, count)
        drop = strike(rng, [pitch_hz, 1.6 * pitch_hz], 2.5 / pitch_hz, rattle=1.0)
        drops += convolved(arrivals, drop)
    return (wash + at_level(drops, -1)) * swell(rng, 0.3, 1.2)


def _turn_signal(rng: Generator) -> Signal:
    period_s = 60 / rng.uniform(80, 95)
    clicks = np.zeros(LENGTH)
    for start_s in np.arange(0, DURATION_S, period_s).tolist():
        add_at(clicks, strike(rng, [2100, 3300, 1150, 4900], 0.005), start_s)
        add_at(clicks, 0.7 * strike(rng, [1450, 2500, 820], 0.006), start_s + period_s / 2)
    cabin = in_room(rng, clicks, reverb_s=0.09, echo_db=-5)
    return at_level(cabin, 0) + coloured(rng, _QUIET_ROOM, -16)


def _impulsive(rng: Generator) -> Signal:
    # The lowest mode's range in Hz, the decay in seconds and the rattle of a slam, knock and clink.
    objects = [((70, 140), 0.06, 0.3), ((250, 700), 0.025, 0.6), ((1200, 2200), 0.05, 0.4)]
    blows = np.zeros(LENGTH)
    time_s = rng.uniform(0, 0.4)
    while time_s < DURATION_S:
        range_hz, decay_s, rattle = objects[rng.integers(len(objects))]
        modes_hz = rng.uniform(*range_hz) * np.array([1, 1.6, 2.3, 3.2]) * rng.uniform(0.9, 1.1, 4)
        for _ in range(rng.integers(1, 4)):
            blow = strike(rng, modes_hz.tolist(), decay_s, rattle)
            add_at(blows, blow * amplitude(rng.uniform(-8, 0)), time_s)
            time_s += rng.uniform(0.12, 0.22)
        time_s += rng.uniform(0.2, 1.1)
    room = in_room(rng, filtered(blows, {20: -15, 60: 0, 2000: 0, 8000: -10}), 0.35, echo_db=-4)
    return at_level(room, 0) + coloured(rng, _QUIET_ROOM, -25)


def _talk_radio(rng: Generator) -> Signal:
    speech = _radio_speech()
    voice = at_level(speech.take(np.arange(LENGTH) + rng.integers(LENGTH), mode="wrap"), 0)
    # A broadcast is compressed, so its quiet syllables are nearly as loud as the rest.
    voice = filtered(np.tanh(voice / 2.5), _RADIO_BAND)
    cabin = in_room(rng, voice, reverb_s=0.08, echo_db=-8)
    return at_level(cabin, 0) + coloured(rng, _RADIO_BAND, -35)


@cache
def _radio_speech() -> Signal:
    return decode_file(RADIO_SPEECH_FILE).samples.astype(np.float64)


def _white(rng: Generator) -> Signal:
    return rng.standard_normal(LENGTH)


def _pink(rng: Generator) -> Signal:
    # Cut under 20 Hz, where power would count towards the SNR and never be heard.
    return coloured(rng, {10: -40, 20: 0, 8000: -10 * np.log10(8000 / 20)})


_RECIPES: Mapping[str, Callable[[Generator], Signal]] = {
    "highway": _highway,
    "engine": _engine,
    "wind": _wind,
    "hvac": _hvac,
    "fan": _fan,
    "rain": _rain,
    "turn-signal": _turn_signal,
    "babble": _babble,
    "talk-radio": _talk_radio,
    "impulsive": _impulsive,
    "white": _white,
    "pink": _pink,
}
