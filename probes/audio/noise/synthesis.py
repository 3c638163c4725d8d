"""A recipe for each built-in noise. Spectra map Hz to dB; the parts' levels are in dB too."""

import hashlib
from collections.abc import Callable, Mapping

import numpy as np
from numpy.random import Generator

from voiceprobe.probes.audio.clip import Samples
from voiceprobe.probes.audio.noise.babble import babble
from voiceprobe.probes.audio.noise.radio import talk_radio
from voiceprobe.probes.audio.noise.shaping import (
    DURATION_S,
    LENGTH,
    Signal,
    Spectrum,
    add_at,
    amplitude,
    at_level,
    coloured,
    convolved,
    drift,
    filtered,
    harmonics,
    in_room,
    strike,
    swell,
)

_QUIET_ROOM: Spectrum = {10: -25, 50: 0, 200: -10, 1000: -26, 8000: -44}


def synthesise(name: str, seed: int) -> Samples:
    """Twenty seconds of a built-in noise, peaking at half of full scale."""
    key = hashlib.sha256(f"{name} {seed}".encode()).digest()
    signal = _RECIPES[name](np.random.default_rng(int.from_bytes(key)))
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
    "babble": babble,
    "talk-radio": talk_radio,
    "impulsive": _impulsive,
    "white": _white,
    "pink": _pink,
}
