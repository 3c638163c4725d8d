"""What is said back after a take, and its sound."""

from dataclasses import dataclass

from voiceprobe.probes.audio import tts
from voiceprobe.probes.live.devices import Consequence
from voiceprobe.probes.runtime.progress import Progress, no_progress

# A model can answer with pages, and the microphone is deaf for as long as they are read.
_MOST_SPOKEN_CHARACTERS = 300


@dataclass(frozen=True)
class Reply:
    text: str
    is_ours: bool
    """Whether the simulated devices worded it, since the system said nothing."""


def reply_to(own_words: str, did: Consequence) -> Reply | None:
    text = own_words or did.reply
    return Reply(text, is_ours=not own_words) if text else None


def spoken_part(text: str) -> str:
    """The start of a long reply, cut between words."""
    words = " ".join(text.split())
    if len(words) <= _MOST_SPOKEN_CHARACTERS:
        return words
    return words[:_MOST_SPOKEN_CHARACTERS].rsplit(" ", 1)[0]


def reply_wav(text: str, progress: Progress = no_progress) -> bytes:
    """By Piper. Raises VoiceprobeError where it or its voice cannot be had."""
    return tts.speak([text], tts.VOICES[0], progress)[0].to_wav_bytes()
