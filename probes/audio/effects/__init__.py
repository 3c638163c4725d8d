"""What a room, a microphone or a network does to audio."""

from voiceprobe.probes.audio.effects.catalogue import EFFECTS, Effect, EffectKind

__all__ = ["EFFECTS", "Effect", "EffectKind"]
