"""Scoring an answer against the ground truth, by a named set of rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import (
    acebench,
    arena,
    audio2tool,
    bfcl,
    confetti,
    picovoice,
    replies,
    speechfceval,
    typed,
    when2call,
)
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    ArgumentComparison,
    CallComparison,
    Comparison,
    Mark,
)
from voiceprobe.tools_registry.scoring.figures import Figure, TierSums, no_figures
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
    "TierSums",
    "compare",
    "rule_set",
]


@dataclass(frozen=True)
class RuleSet:
    """One way to score. It gets the untouched output too, so it may bring its own parser."""

    description: str
    compare: Callable[[Answer, Expectation, Registry], Comparison]
    figures: Callable[[TierSums], list[Figure]] = no_figures
    """The publisher's aggregate figures. Pure and quick, so that it can be bootstrapped."""
    caveat: str = ""
    """Where we depart from the publisher, to be shown with every summary."""


DEFAULT_RULES = typed.NAME
RULE_SETS: Mapping[str, RuleSet] = {
    typed.NAME: RuleSet(
        "Values compare by schema type, and all calls count, in any order.", typed.compare
    ),
    audio2tool.NAME: RuleSet(
        audio2tool.DESCRIPTION, audio2tool.compare, audio2tool.figures, audio2tool.CAVEAT
    ),
    bfcl.NAME: RuleSet(bfcl.DESCRIPTION, bfcl.compare, bfcl.figures, bfcl.CAVEAT),
    acebench.NAME: RuleSet(acebench.DESCRIPTION, acebench.compare, caveat=acebench.CAVEAT),
    speechfceval.NAME: RuleSet(
        speechfceval.DESCRIPTION, speechfceval.compare, speechfceval.figures, speechfceval.CAVEAT
    ),
    when2call.NAME: RuleSet(
        when2call.DESCRIPTION, when2call.compare, when2call.figures, when2call.CAVEAT
    ),
    confetti.NAME: RuleSet(
        confetti.DESCRIPTION, confetti.compare, confetti.figures, confetti.CAVEAT
    ),
    arena.NAME: RuleSet(arena.DESCRIPTION, arena.compare, caveat=arena.CAVEAT),
    picovoice.NAME: RuleSet(picovoice.DESCRIPTION, picovoice.compare, caveat=picovoice.CAVEAT),
    replies.NAME: RuleSet(replies.DESCRIPTION, replies.compare, caveat=replies.CAVEAT),
}


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise VoiceprobeError(
            f"There are no scoring rules named {name!r}. Choose from: {', '.join(RULE_SETS)}."
        )
    return RULE_SETS[name]


def compare(rules: str, answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    """The other rules know only calls, so a label that expects a reply always goes to `replies`."""
    if expectation.reply_task:
        return replies.compare(answer, expectation, registry)
    return rule_set(rules).compare(answer, expectation, registry)
