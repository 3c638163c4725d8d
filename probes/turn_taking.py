"""Whether a spoken reply came when a listener would want it, by Audio Arena's limits."""

from dataclasses import dataclass

from voiceprobe.probes.audio.vad import speech_spans
from voiceprobe.probes.exchange import Prediction

LONGEST_WAIT_S = 15
LONGEST_LEADING_SILENCE_S = 5
NOT_MEASURED = ("overlap", "early start", "drift", "reconnect")
"""The rules that need one open call. Here a turn is sent whole, and only then is a reply read."""


@dataclass(frozen=True)
class TurnTaking:
    passed: bool
    reason: str


def turn_taking(prediction: Prediction, is_speech_due: bool) -> TurnTaking | None:
    """None where there is no speech and none was due."""
    if prediction.reply_audio is None:
        return TurnTaking(False, "No speech came back.") if is_speech_due else None
    if not (spans := speech_spans(prediction.reply_audio)):
        return TurnTaking(False, "The reply's audio has no speech in it.")
    if (silence_s := spans[0][0]) > LONGEST_LEADING_SILENCE_S:
        return TurnTaking(
            False,
            f"The reply opens with {silence_s:.1f} s of silence, "
            f"past the limit of {LONGEST_LEADING_SILENCE_S} s.",
        )
    timing = prediction.speech_timing
    # Audio that was not streamed came when the whole answer did.
    wait_ms = timing.first_audio_ms if timing else prediction.timing_ms.get("total")
    if wait_ms is None:
        return None
    came = f"The audio came {wait_ms / 1000:.1f} s after the turn"
    if wait_ms > LONGEST_WAIT_S * 1000:
        return TurnTaking(False, f"{came}, past the limit of {LONGEST_WAIT_S} s.")
    return TurnTaking(True, f"{came}, and opens with {silence_s:.1f} s of silence.")
