"""The `picovoice` rules: the right intent, and every labelled slot word for word."""

from typing import Any

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring.comparison import Answer, Comparison, Reason, RuleSet
from voiceprobe.tools_registry.scoring.marking import (
    Matcher,
    Verdict,
    equal,
    mark_arguments,
    match,
    read,
)
from voiceprobe.tools_registry.tools import Call, Registry


def _compare(answer: Answer, expectation: Expectation, _registry: Registry) -> Comparison:
    return match(Matcher(PICOVOICE.name, _judge), read(answer, expectation), expectation)


def _judge(call: Call, gold: GoldCall) -> Verdict:
    return mark_arguments(call, gold, _fault, free_extras=call.arguments)


def _fault(_name: str, value: Any, accepted: Accepted) -> str | None:
    return None if equal(value, accepted, _same) else Reason.WRONG_VALUE


def _same(made: Any, wanted: Any) -> bool:
    if isinstance(made, str) and isinstance(wanted, str):
        return made.strip() == wanted.strip()
    return made == wanted and isinstance(made, bool) == isinstance(wanted, bool)


PICOVOICE = RuleSet(
    "picovoice",
    "Picovoice's acceptance: every labelled slot exactly, and extra slots cost nothing.",
    _compare,
    caveat="The publisher's engines return one intent, so a second call fails here.",
)
