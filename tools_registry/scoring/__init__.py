"""Scoring an answer against the ground truth, by a named set of rules."""

from collections.abc import Mapping
from dataclasses import replace

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.schema_checks import SlowPatternError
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
    Reason,
    RuleSet,
    with_unpaired,
)
from voiceprobe.tools_registry.scoring.dialog_acts import CONFETTI, WHEN2CALL
from voiceprobe.tools_registry.scoring.picovoice import PICOVOICE
from voiceprobe.tools_registry.scoring.questions import asks_something, claims_to_have_acted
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
    "Reason",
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
    try:
        result = rule_set(rules).compare(answer, expectation, registry)
    except SlowPatternError:
        calls = with_unpaired({}, answer.calls, expectation.calls)
        return Comparison(rules, calls, 0, 0, 0.0, reason=Reason.SLOW_PATTERN)
    # Only these two publishers label questions, and each has its own rule for them.
    is_ours = rules not in (WHEN2CALL.name, CONFETTI.name)
    if is_ours and result.passed and not result.calls and _fails_to_ask(answer, expectation):
        return replace(
            result, tool_accuracy=0, exact_match=0, param_f1=0.0, reason=Reason.NO_QUESTION
        )
    return result


def _fails_to_ask(answer: Answer, expectation: Expectation) -> bool:
    decisions = expectation.decisions
    if "ask" not in decisions or "no_call" in decisions or () in expectation.accepted_alternatives:
        return False
    reply = parse_output(answer.raw).reply
    return claims_to_have_acted(reply) if "decline" in decisions else not asks_something(reply)
