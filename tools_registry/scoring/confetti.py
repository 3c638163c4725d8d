"""The `confetti` rules: an approximation of its soft match of calls, and of its dialog acts."""

import re
from collections import Counter
from dataclasses import replace
from functools import partial

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import bfcl
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    ArgumentComparison,
    Comparison,
    Mark,
)
from voiceprobe.tools_registry.scoring.decisions import Act, act_of, compare_act, wants_call
from voiceprobe.tools_registry.scoring.figures import Figure, TierSums, ratio, total
from voiceprobe.tools_registry.scoring.marking import Matcher, match
from voiceprobe.tools_registry.scoring.reading import read
from voiceprobe.tools_registry.tools import Registry

NAME = "confetti"
DESCRIPTION = "An approximation of CONFETTI: the BFCL match for calls, and the kind of dialog act."
CAVEAT = (
    "An approximation: the publisher scores text values with the AlignScore model, where we use "
    "BFCL's match and, for the soft figure, word overlap. Dialog acts are sorted only into call, "
    "question and other, by a plain rule."
)
_WORD = re.compile(r"\w+")
_FIGURES = (
    ("call_accuracy", "Call accuracy, strict", "calls_right", "calls"),
    ("soft_call_accuracy", "Call accuracy, soft (word overlap)", "calls_soft", "calls"),
    ("dialog_act_accuracy", "Dialog act accuracy", "acts_right", "acts"),
)


def compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    counts: dict[str, float]
    if "acts" in (expectation.published or {}):
        result = compare_act(NAME, answer, expectation, act_of(answer), _acts(expectation))
        counts = {"acts": 1, "acts_right": result.exact_match or 0}
    else:
        matcher = Matcher(NAME, partial(bfcl.judge_call, registry), _same_name)
        result = match(matcher, read(answer, expectation), expectation)
        counts = {"calls": 1, "calls_right": result.exact_match or 0, "calls_soft": _soft(result)}
    return replace(result, counts={key: count for key, count in counts.items() if count})


def _acts(expectation: Expectation) -> list[Act]:
    """`decline` stands for every reply that asks nothing."""
    acts: list[Act] = ["call"] if wants_call(expectation) else []
    acts += ["ask"] if "ask" in expectation.decisions else []
    acts += ["decline"] if expectation.decisions & {"decline", "no_call"} else []
    return acts


def _same_name(made: str, wanted: str) -> bool:
    """The publisher's own files spell a name both ways."""
    return made.replace(".", "_") == wanted.replace(".", "_")


def _soft(result: Comparison) -> float:
    """The mean credit of the arguments, provided that the tools are right."""
    if result.exact_match or not result.tool_accuracy:
        return result.exact_match or 0
    credits = [_credit(argument) for call in result.calls for argument in call.arguments]
    return ratio(sum(credits), len(credits)) or 0.0


def _credit(argument: ArgumentComparison) -> float:
    if argument.mark is Mark.RIGHT:
        return 1.0
    if not (argument.wanted and isinstance(argument.made, str)):
        return 0.0
    texts = [value for value in argument.wanted.values if isinstance(value, str)]
    return max((_word_f1(argument.made, text) for text in texts), default=0.0)


def _word_f1(made: str, wanted: str) -> float:
    ours, gold = (Counter(_WORD.findall(text.casefold())) for text in (made, wanted))
    return ratio(2 * (ours & gold).total(), ours.total() + gold.total()) or 0.0


def figures(sums: TierSums) -> list[Figure]:
    return [
        Figure(key, label, total(sums, part) / count, count, headline=True)
        for key, label, part, whole in _FIGURES
        if (count := round(total(sums, whole)))
    ]
