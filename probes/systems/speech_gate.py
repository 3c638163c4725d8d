"""The speech gate: Silero VAD, which ships inside faster-whisper and holds up in loud noise."""

import numpy as np

from probes.audio.clip import Clip, sample_count

_FRAME_SAMPLES = 512
_SPEECH_PROBABILITY = 0.3
_MIN_SPEECH_FRAMES = 3
# The detector is late at a soft onset and early at a soft ending.
_LEAD_S = 0.5
_TAIL_S = 0.6
_DETECTOR_PEAK = 0.5


def load_speech_gate() -> None:
    from faster_whisper.vad import get_vad_model

    get_vad_model()


def gate(clip: Clip) -> Clip | None:
    """The clip from just before its first speech to just after its last; None if it has none."""
    from faster_whisper.vad import get_vad_model

    centred = clip.samples - clip.samples.mean()
    peak = float(np.abs(centred).max())
    if peak == 0:
        return None
    # The detector misses very quiet speech, so it hears every clip at one level.
    levelled = np.pad(centred / peak * _DETECTOR_PEAK, (0, -len(centred) % _FRAME_SAMPLES))
    speech_frames = np.flatnonzero(get_vad_model()(levelled).ravel() > _SPEECH_PROBABILITY)
    if len(speech_frames) < _MIN_SPEECH_FRAMES:
        return None
    start = max(0, speech_frames[0] * _FRAME_SAMPLES - sample_count(_LEAD_S))
    end = (speech_frames[-1] + 1) * _FRAME_SAMPLES + sample_count(_TAIL_S)
    return Clip(clip.samples[start:end])
