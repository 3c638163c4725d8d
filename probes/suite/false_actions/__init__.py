"""Whether a system does nothing when it should, with its speech gate on and off."""

from voiceprobe.probes.suite.false_actions.counting import findings
from voiceprobe.probes.suite.false_actions.own import open_chatter
from voiceprobe.probes.suite.false_actions.plan import Plan
from voiceprobe.probes.suite.false_actions.running import probe, tools_for

__all__ = ["Plan", "findings", "open_chatter", "probe", "tools_for"]
