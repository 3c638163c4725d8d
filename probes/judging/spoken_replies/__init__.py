"""How clear, how natural and how prompt the speech is that systems returned."""

from voiceprobe.probes.judging.spoken_replies.analysis import findings
from voiceprobe.probes.judging.spoken_replies.measuring import measure_speech

__all__ = ["findings", "measure_speech"]
