"""Which system to ship, from run folders and the user's requirements."""

from voiceprobe.probes.runs.decision.deciding import decide, holds_rivals, is_a_choice
from voiceprobe.probes.runs.decision.evidence import DECIDING_KINDS
from voiceprobe.probes.runs.decision.prices import Prices
from voiceprobe.probes.runs.decision.requirements import Requirements

__all__ = ["DECIDING_KINDS", "Prices", "Requirements", "decide", "holds_rivals", "is_a_choice"]
