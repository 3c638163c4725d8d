"""Noise to mix with speech: synthesised here, or from the user's own recordings."""

from voiceprobe.probes.audio.noise.catalogue import BUILT_IN_NOISES, NoiseKind, built_in_name

__all__ = ["BUILT_IN_NOISES", "NoiseKind", "built_in_name"]
