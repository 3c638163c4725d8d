"""Adding noise to speech at a requested signal-to-noise ratio."""

import hashlib
import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from probes.audio import levels
from probes.audio.clip import Clip, Samples
from probes.audio.condition import Condition, SnrMethod
from probes.audio.noise.sources import choose_recording
from probes.audio.noise.stretches import choose_stretch

_FULL_SCALE = 32767 / 32768
_SCALED_PEAK = 0.99
# Far under one step of 24-bit audio.
_SILENT_RANGE = 1e-12
# Noise that is already 6 dB under the added noise takes 1 dB off the true SNR.
_OWN_NOISE_MARGIN_DB = 6.0
# An offset with this share of the speech's power shifts its level by 0.04 dB.
_MAX_OFFSET_POWER_RATIO = 0.01


@dataclass(frozen=True)
class Mix:
    """What a model gets, with the two stems that sum to it."""

    clip: Clip
    speech: Clip
    noise: Clip
    snr_method: SnrMethod = "active"
    measured_snr_db: float | None = None
    """Measured from the stems. None when no noise was added."""
    original_snr_db: float | None = None
    """An estimate of the input's SNR against its own background, where one can be made."""
    warnings: tuple[str, ...] = ()

    @cached_property
    def a_weighted_snr_db(self) -> float | None:
        """The SNR of the A-weighted stems: nearer to how loud the noise sounds."""
        if self.measured_snr_db is None:
            return None
        speech, noise = (levels.a_weighted(stem.samples) for stem in (self.speech, self.noise))
        return levels.snr_db(speech, noise, self.snr_method)


def mix(speech: Clip, condition: Condition) -> Mix:
    """The speech under the condition's noise. Without noise, the speech itself."""
    method = condition.snr_method
    original_snr_db = levels.own_snr_db(speech.samples, method)
    if condition.snr_db is None:
        return _unchanged(speech, method, original_snr_db)
    # Drawn first, so that a bad noise is reported whatever the speech is.
    noise, warnings = _draw_noise(speech, condition)
    if float(np.ptp(speech.samples)) < _SILENT_RANGE or not noise.any():
        warning = "No noise was added: the audio is silent, so it has no level to set an SNR by."
        return _unchanged(speech, method, None, warning)

    voice = speech.samples
    offset = float(voice.mean(dtype=np.float64))
    if offset**2 > _MAX_OFFSET_POWER_RATIO * levels.speech_power(voice, "active"):
        voice = voice - np.float32(offset)
        warnings.append(f"A DC offset of {offset:.2g} was removed, so as not to count as speech.")
    if original_snr_db is not None and condition.snr_db > original_snr_db - _OWN_NOISE_MARGIN_DB:
        warnings.append(
            f"The original has noise of its own, at an SNR of about {original_snr_db:.0f} dB, "
            f"so the mix is noisier than the {condition.snr_db:g} dB asked for."
        )

    wanted_noise_power = levels.speech_power(voice, method) / 10 ** (condition.snr_db / 10)
    noise = noise * np.float32(math.sqrt(wanted_noise_power / levels.noise_power(noise, method)))
    peak = float(np.abs(voice + noise).max())
    if peak > _FULL_SCALE:
        scale = np.float32(_SCALED_PEAK / peak)
        voice, noise = voice * scale, noise * scale
    return Mix(
        clip=Clip(voice + noise),
        speech=Clip(voice),
        noise=Clip(noise),
        snr_method=method,
        measured_snr_db=levels.snr_db(voice, noise, method),
        original_snr_db=original_snr_db,
        warnings=tuple(warnings),
    )


def _unchanged(
    speech: Clip, method: SnrMethod, original_snr_db: float | None, *warnings: str
) -> Mix:
    silence = Clip(np.zeros_like(speech.samples))
    return Mix(speech, speech, silence, method, None, original_snr_db, warnings)


def _draw_noise(speech: Clip, condition: Condition) -> tuple[Samples, list[str]]:
    """The layers summed, at no particular level, and warnings about the files passed over."""
    noise = np.zeros_like(speech.samples)
    warnings: list[str] = []
    for position, layer in enumerate(condition.noise):
        key = hashlib.sha256(f"{condition.seed} {speech.digest} {position}".encode()).digest()
        # A generator each, so that a folder of one file gives the same stretch as the file.
        file_rng, stretch_rng = np.random.default_rng(int.from_bytes(key)).spawn(2)
        recording, passed_over = choose_recording(layer.source, condition.seed, file_rng)
        noise += choose_stretch(recording, len(noise), stretch_rng) * 10 ** (layer.gain_db / 20)
        warnings += passed_over
    return noise, warnings
