"""Putting speech in its scene, with noise at a requested SNR or at its recorded level."""

import math
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import (
    Clip,
    Samples,
    sample_count,
    seeded_generator,
    too_long_error,
    without_offset,
)
from voiceprobe.probes.audio.condition import Condition, SnrMethod
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.effect_processing import at_rate, in_space, through_channel
from voiceprobe.probes.audio.noise_sources import Recording, choose_recording, choose_stretch
from voiceprobe.probes.runtime.files import file_version
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_CLIP_S

# Far under one step of 24-bit audio.
_SILENT_RANGE = 1e-12

_FULL_SCALE = 32767 / 32768
_SCALED_PEAK = 0.99
# Noise that is already 6 dB under the added noise takes 1 dB off the true SNR.
_OWN_NOISE_MARGIN_DB = 6.0
# An offset with this share of the speech's power shifts its level by 0.04 dB.
_MAX_OFFSET_POWER_RATIO = 0.01


@dataclass(frozen=True, eq=False)
class Voices:
    """Tracks of one length."""

    speaker: Samples
    second: Samples | None = None
    lead_samples: int = 0
    """How long after the start the speaker's recording begins."""


def generator(condition: Condition, speech: Clip, purpose: int | str) -> np.random.Generator:
    """One for each purpose, so that adding an effect changes no other draw."""
    return seeded_generator(f"{condition.seed} {speech.digest} {purpose}")


def is_silent(samples: Samples) -> bool:
    return float(np.ptp(samples)) < _SILENT_RANGE


def stage(voice: Samples, other: Samples | None, condition: Condition, original: Clip) -> Voices:
    """The voices placed on one timeline, before noise is added."""
    effects, second = condition.effects, condition.second_speaker
    voice = in_space(at_rate(voice, effects), effects, generator(condition, original, "space"))
    voices = Voices(voice)
    if second and other is not None:
        # They sit elsewhere in the same space, so their echoes differ.
        other = in_space(other, effects, generator(condition, original, "second space"))
        offset = sample_count(second.offset_s)
        lead = max(0, -offset)
        length = lead + max(len(voice), offset + len(other))
        voice, other = _placed(voice, lead, length), _placed(other, lead + offset, length)
        gain = 10 ** ((second.level_db - level_db(other, voice)) / 20)
        voices = Voices(voice, other * np.float32(gain), lead)
    if len(voices.speaker) > max(len(original.samples), sample_count(MAX_CLIP_S)):
        raise too_long_error("With its effects and second speaker, the audio")
    return voices


def level_db(second: Samples, speaker: Samples) -> float:
    """One voice against the other, each while it speaks."""
    return levels.decibels(
        levels.speech_power(second, "active") / levels.speech_power(speaker, "active")
    )


def second_recording(condition: Condition) -> Samples | None:
    if condition.second_speaker is None:
        return None
    try:
        path = condition.second_speaker.path
        version = file_version(path)
    except (OSError, ValueError, RuntimeError):
        raise VoiceprobeError(
            f"The second speaker {condition.second_speaker.source} cannot be found. "
            "Give a recording, or a bundled sample such as direct/01."
        ) from None
    return _decoded(path, version)


@lru_cache(maxsize=2)
def _decoded(path: Path, _version: tuple[int, ...]) -> Samples:
    samples = decode_file(path).samples
    if is_silent(samples):
        raise VoiceprobeError(
            f"{path} is silent, so it cannot be a second speaker. Choose a file with speech in it."
        )
    return without_offset(samples)


def _placed(samples: Samples, start: int, length: int) -> Samples:
    return np.pad(samples, (start, length - start - len(samples)))


@dataclass(frozen=True)
class Mix:
    """What a model gets, with the two stems that sum to it."""

    clip: Clip
    speech: Clip
    """The speaker as mixed: at their speaking rate, with their echoes."""
    noise: Clip
    """All the rest: noise, a second speaker, and what effects on the mix changed."""
    snr_method: SnrMethod = "active"
    measured_snr_db: float | None = None
    """Measured at the point of mixing. None when no noise was added."""
    original_snr_db: float | None = None
    """An estimate of the input's SNR against its own background, where one can be made."""
    warnings: tuple[str, ...] = ()
    second: Clip | None = None
    """The second speaker as mixed."""
    added_noise: Clip | None = None
    """The noise layers alone, where the `noise` stem holds more."""
    original: Clip | None = None
    """The input, where the `speech` stem may differ from it by more than a gain."""
    recipe: tuple[Clip, Condition, int] | None = field(default=None, compare=False, repr=False)
    """The input, the condition and the voices' lead, from which `noise_around` draws more."""

    @cached_property
    def a_weighted_snr_db(self) -> float | None:
        """The SNR of the A-weighted stems: nearer to how loud the noise sounds."""
        if self.measured_snr_db is None:
            return None
        stems = self.speech, self.added_noise or self.noise
        speech, noise = (levels.a_weighted(stem.samples) for stem in stems)
        return levels.snr_db(speech, noise, self.snr_method)

    @cached_property
    def second_level_db(self) -> float | None:
        """The second speaker against the speaker, as measured."""
        return level_db(self.second.samples, self.speech.samples) if self.second else None


def mix(speech: Clip, condition: Condition) -> Mix:
    """The speech under the condition. Under a clean one, the speech itself."""
    method = condition.snr_method
    original_snr_db = levels.own_snr_db(speech.samples, method)
    if condition.is_clean:
        return _unchanged(speech, method, original_snr_db)
    # Read first, so that a bad recording is reported whatever the speech is.
    other = second_recording(condition)
    if is_silent(speech.samples):
        _draw_noise(speech, condition, Voices(speech.samples))
        return _unchanged(speech, method, None, _silence_warning(condition))

    voice, cautions = _centred(speech.samples)
    voices = stage(voice, other, condition, speech)
    if condition.cabin:
        voices = _at_level(voices, condition.cabin.speech_dbfs)
    voice = voices.speaker
    noise, warnings = _draw_noise(speech, condition, voices)
    if condition.snr_db is not None:
        if not noise.any():
            return _unchanged(speech, method, None, _silence_warning(condition))
        cautions += _own_noise_warnings(original_snr_db, condition.snr_db)
        wanted_power = levels.speech_power(voice, method) / 10 ** (condition.snr_db / 10)
        noise = noise * np.float32(math.sqrt(wanted_power / levels.noise_power(noise, method)))

    second = voices.second
    scale = _headroom(voice + noise if second is None else voice + noise + second)
    voice, noise = voice * scale, noise * scale
    mixed = Mix(
        clip=Clip(voice + noise),
        speech=Clip(voice),
        noise=Clip(noise),
        snr_method=method,
        measured_snr_db=levels.snr_db(voice, noise, method),
        original_snr_db=original_snr_db,
        warnings=(*warnings, *cautions),
        second=None if second is None else Clip(second * scale),
        recipe=(speech, condition, voices.lead_samples),
    )
    if condition.cabin:
        mixed = replace(mixed, warnings=(*mixed.warnings, *_cabin_warnings(mixed, scale)))
    return _as_received(mixed, condition, speech) if condition.has_scene else mixed


def noise_around(mixed: Mix, margin: int) -> tuple[Samples, Samples]:
    """The `margin` samples that the microphone would pick up before the mix, and those after it."""
    added = (mixed.added_noise or mixed.noise).samples
    if mixed.recipe is None or not added.any():
        return np.zeros(margin, np.float32), np.zeros(margin, np.float32)
    (speech, condition, lead), inside = mixed.recipe, slice(margin, -margin)
    sound, _ = _draw_noise(speech, condition, Voices(added, None, lead), margin)
    sound *= np.float32(math.sqrt(levels.power(added) / (levels.power(sound[inside]) or 1)))
    sound[inside] = mixed.speech.samples + added + (mixed.second.samples if mixed.second else 0)
    # The clipping effect goes by the peak, which must stay that of the mix.
    is_clipped = any(effect.name == "clipping" for effect in condition.effects)
    peak = np.abs(sound[inside]).max() if is_clipped else np.float32(_FULL_SCALE)
    rng = generator(condition, speech, "channel around")
    heard = through_channel(np.clip(sound, -peak, peak), condition.effects, rng)
    return heard[:margin], heard[-margin:]


def _at_level(voices: Voices, speech_dbfs: float) -> Voices:
    power = levels.speech_power(voices.speaker, "active")
    gain = np.float32(math.sqrt(10 ** (speech_dbfs / 10) / power))
    second = None if voices.second is None else voices.second * gain
    return replace(voices, speaker=voices.speaker * gain, second=second)


def _cabin_warnings(mixed: Mix, scale: np.float32) -> list[str]:
    own_db, measured_db, warnings = mixed.original_snr_db, mixed.measured_snr_db, []
    if own_db and measured_db and measured_db > own_db - _OWN_NOISE_MARGIN_DB:
        warnings.append(
            f"The original has noise of its own, at an SNR of about {own_db:.0f} dB, which the "
            "measured SNR leaves out."
        )
    if scale < 1:
        warnings.append(
            f"The mix would clip, so all of it is {-levels.decibels(float(scale) ** 2):.1f} dB "
            "under its recorded level. The SNR is the same."
        )
    return warnings


def _as_received(mixed: Mix, condition: Condition, original: Clip) -> Mix:
    sent = mixed.clip.samples + mixed.second.samples if mixed.second else mixed.clip.samples
    heard = through_channel(sent, condition.effects, generator(condition, original, "channel"))
    # Filters and codecs overshoot.
    scale = _headroom(heard)
    heard, voice = heard * scale, mixed.speech.samples * scale
    return replace(
        mixed,
        clip=Clip(heard),
        speech=Clip(voice),
        noise=Clip(heard - voice),
        second=Clip(mixed.second.samples * scale) if mixed.second else None,
        added_noise=Clip(mixed.noise.samples * scale),
        original=original,
    )


def _headroom(samples: Samples) -> np.float32:
    """The gain that keeps the samples from clipping."""
    peak = float(np.abs(samples).max())
    return np.float32(_SCALED_PEAK / peak if peak > _FULL_SCALE else 1)


def _centred(voice: Samples) -> tuple[Samples, list[str]]:
    offset = float(voice.mean(dtype=np.float64))
    if offset**2 <= _MAX_OFFSET_POWER_RATIO * levels.speech_power(voice, "active"):
        return voice, []
    warning = f"A DC offset of {offset:.2g} was removed, so as not to count as speech."
    return voice - np.float32(offset), [warning]


def _own_noise_warnings(original_snr_db: float | None, snr_db: float) -> list[str]:
    if original_snr_db is None or snr_db <= original_snr_db - _OWN_NOISE_MARGIN_DB:
        return []
    return [
        f"The original seems to have noise of its own, at an SNR of about {original_snr_db:.0f} "
        f"dB, so the mix may be noisier than the {snr_db:g} dB asked for."
    ]


def _silence_warning(condition: Condition) -> str:
    if condition.has_scene:
        return "Nothing was added or applied: the audio is silent, so it has no level to go by."
    return "No noise was added: the audio is silent, so it has no level to set an SNR by."


def _unchanged(
    speech: Clip, method: SnrMethod, original_snr_db: float | None, *warnings: str
) -> Mix:
    silence = Clip(np.zeros_like(speech.samples))
    return Mix(speech, speech, silence, method, None, original_snr_db, warnings)


def _draw_noise(
    speech: Clip, condition: Condition, voices: Voices, margin: int = 0
) -> tuple[Samples, list[str]]:
    """The layers summed, and warnings about the files passed over. Only a cabin's has a level."""
    length = len(voices.speaker)
    noise = np.zeros(length + 2 * margin, voices.speaker.dtype)
    window = range(-voices.lead_samples, length - voices.lead_samples)
    warnings: list[str] = []
    for position, layer in enumerate(condition.noise):
        # A generator each, so that a folder of one file gives the same stretch as the file.
        file_rng, stretch_rng = generator(condition, speech, position).spawn(2)
        recording, passed_over = choose_recording(layer.source, condition.seed, file_rng)
        if condition.cabin:
            stretch = _as_recorded(recording, length, stretch_rng, margin)
        else:
            stretch = choose_stretch(recording, len(speech.samples), stretch_rng, window, margin)
        noise += stretch * 10 ** (layer.gain_db / 20)
        warnings += passed_over
    return noise, warnings


def _as_recorded(
    recording: Recording, length: int, rng: np.random.Generator, margin: int
) -> Samples:
    """From any place, since a cabin's quiet moments are as real as its loud ones."""
    source = recording.samples
    if len(source) < length:
        # Played forwards and backwards in turn, a short one has no seam and keeps its level.
        source = np.resize(np.concatenate([source, source[::-1]]), length + len(source))
    start = int(rng.integers(len(source) - length + 1))
    if margin:
        mirrored: Samples = np.concatenate([recording.samples, recording.samples[::-1]])
        return mirrored.take(np.arange(start - margin, start + length + margin), mode="wrap")
    return source[start : start + length]
