"""Scoring an answer against the ground truth, by a named set of rules."""

from collections.abc import Mapping

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring.acebench import ACEBENCH, SPEECHFCEVAL
from voiceprobe.tools_registry.scoring.arena import ARENA
from voiceprobe.tools_registry.scoring.audio2tool import AUDIO2TOOL
from voiceprobe.tools_registry.scoring.bfcl import BFCL
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    ArgumentComparison,
    CallComparison,
    Comparison,
    Figure,
    Mark,
    RuleSet,
)
from voiceprobe.tools_registry.scoring.dialog_acts import CONFETTI, WHEN2CALL
from voiceprobe.tools_registry.scoring.picovoice import PICOVOICE
from voiceprobe.tools_registry.scoring.replies import REPLIES
from voiceprobe.tools_registry.scoring.typed import TYPED
from voiceprobe.tools_registry.tools import Registry

__all__ = [
    "DEFAULT_RULES",
    "RULE_SETS",
    "Answer",
    "ArgumentComparison",
    "CallComparison",
    "Comparison",
    "Figure",
    "Mark",
    "RuleSet",
    "compare",
    "rule_set",
]


DEFAULT_RULES = TYPED.name
_BENCHMARKS = (AUDIO2TOOL, BFCL, ACEBENCH, SPEECHFCEVAL, WHEN2CALL, CONFETTI, ARENA, PICOVOICE)
RULE_SETS: Mapping[str, RuleSet] = {rules.name: rules for rules in (TYPED, *_BENCHMARKS, REPLIES)}


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise VoiceprobeError(
            f"There are no scoring rules named {name!r}. Choose from: {', '.join(RULE_SETS)}."
        )
    return RULE_SETS[name]


def compare(rules: str, answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    """The other rules know only calls, so a label that expects a reply always goes to `replies`."""
    if expectation.reply_task:
        return REPLIES.compare(answer, expectation, registry)
    return rule_set(rules).compare(answer, expectation, registry)
