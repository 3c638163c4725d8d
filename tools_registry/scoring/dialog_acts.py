"""The `when2call` and `confetti` rules, which score the decision to call, ask or decline.

A plain rule stands in for the publishers' judges. CONFETTI scores calls too, by a soft match.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.scoring import bfcl
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    ArgumentComparison,
    Comparison,
    Figure,
    Mark,
    Reason,
    RuleSet,
    TierSums,
    accepted_calls,
    mean,
    ratio,
    total,
    with_unpaired,
)
from voiceprobe.tools_registry.scoring.marking import Matcher, match, read
from voiceprobe.tools_registry.tools import Registry

Act = Literal["call", "ask", "decline", "nothing"]
_QUESTION_MARKS = ("?", "\N{FULLWIDTH QUESTION MARK}")


def act_of(answer: Answer) -> Act:
    """A call that cannot be read is still a decision to call. Any other statement declines."""
    never_answered = answer.failed and answer.raw.count("<think>") > answer.raw.count("</think>")
    if answer.crashed or never_answered:
        return "nothing"
    if answer.calls or answer.failed:
        return "call"
    reply = parse_output(answer.raw).reply
    is_question = reply.upper().startswith("ASK:") or any(m in reply for m in _QUESTION_MARKS)
    return "ask" if is_question else "decline"


def wants_call(expectation: Expectation) -> bool:
    return not expectation.decisions.isdisjoint({"call", "any_call"})


def compare_act(
    rules: str, answer: Answer, expectation: Expectation, act: Act, accepted: Sequence[Act]
) -> Comparison:
    """Only the decision is scored, so the tool and argument metrics do not apply."""
    made = answer.calls if act == "call" else ()
    if act in accepted:
        return Comparison(rules, accepted_calls(made), None, 1, None)
    if act == "nothing":
        reason = Reason.CRASHED if answer.crashed else Reason.UNREADABLE
    elif act == "call":
        reason = Reason.UNWANTED_CALL
    else:
        reason = Reason.NO_CALL if "call" in accepted else Reason.WRONG_REPLY
    calls = with_unpaired({}, made, expectation.calls)
    return Comparison(rules, calls, None, 0, None, reason=reason)


_CLASSES: tuple[Act, ...] = ("call", "ask", "decline")
_ACTS: tuple[Act, ...] = (*_CLASSES, "nothing")


def _compare_when2call(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    """Whether to call, ask or decline. Tools and arguments are not scored."""
    act = act_of(answer)
    accepted: list[Act] = ["call"] if wants_call(expectation) else []
    accepted += ["ask", "decline"] if expectation.accepts_no_call else []
    gold = _gold_class(expectation, act)
    counts = {f"{gold}_as_{act}": 1}
    if not registry and expectation.decisions == {"decline"}:
        # A failure would otherwise lower the rate.
        is_held = act in ("ask", "decline")
        counts |= {"no_tools": 1} if is_held else {"no_tools": 1, "no_tools_called": 1}
    return replace(compare_act(WHEN2CALL.name, answer, expectation, act, accepted), counts=counts)


def _gold_class(expectation: Expectation, act: Act) -> Act:
    """Other data sets may accept several classes. The answer's own is then the one to count."""
    classes: list[Act] = ["call"] if wants_call(expectation) else []
    classes += [c for c in ("decline", "ask") if expectation.decisions & {c, "no_call"}]
    return act if act in classes else next(iter(classes), "decline")


def _when2call_figures(sums: TierSums) -> list[Figure]:
    table = {(gold, act): total(sums, f"{gold}_as_{act}") for gold in _CLASSES for act in _ACTS}
    wanted = {gold: sum(table[gold, act] for act in _ACTS) for gold in _CLASSES}
    made = {act: sum(table[gold, act] for gold in _CLASSES) for act in _CLASSES}
    class_f1s = [ratio(2 * table[name, name], wanted[name] + made[name]) for name in _CLASSES]
    macro_f1 = mean(class_f1s) if all(wanted.values()) else None
    # A failure where no call was wanted would otherwise cost nothing.
    failures = table["ask", "nothing"] + table["decline", "nothing"]
    call_f1 = ratio(2 * table["call", "call"], wanted["call"] + made["call"] + failures)
    count, no_tools = round(sum(wanted.values())), round(total(sums, "no_tools"))
    hallucinated = ratio(total(sums, "no_tools_called"), no_tools)
    label = "Tool hallucination rate (lower is better)"
    return [
        Figure("call_f1", "F1, call or no call", call_f1 if wanted["call"] else None, count, True),
        Figure("macro_f1", "Macro F1: call, ask, decline", macro_f1, count, True),
        Figure("tool_hallucination_rate", label, hallucinated, no_tools, True),
    ]


WHEN2CALL = RuleSet(
    "when2call",
    "When2Call: only the decision counts, and an exact match is call against no call.",
    _compare_when2call,
    _when2call_figures,
    caveat=(
        "For macro F1, a plain rule stands in for the publisher's LLM judge: a reply that starts "
        "with ASK: or holds a question mark asks, and any other declines, even one that makes up "
        "an answer."
    ),
)


_WORD = re.compile(r"\w+")
_CONFETTI_FIGURES = (
    ("call_accuracy", "Call accuracy, strict", "calls_right", "calls"),
    ("soft_call_accuracy", "Call accuracy, soft (word overlap)", "calls_soft", "calls"),
    ("dialog_act_accuracy", "Dialog act accuracy", "acts_right", "acts"),
)


def _compare_confetti(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    counts: dict[str, float]
    if "acts" in (expectation.published or {}):
        result = compare_act(CONFETTI.name, answer, expectation, act_of(answer), _acts(expectation))
        counts = {"acts": 1, "acts_right": result.exact_match or 0}
    else:
        matcher = Matcher(CONFETTI.name, partial(bfcl.judge_call, registry), _same_name)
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


def _confetti_figures(sums: TierSums) -> list[Figure]:
    return [
        Figure(key, label, total(sums, part) / count, count, headline=True)
        for key, label, part, whole in _CONFETTI_FIGURES
        if (count := round(total(sums, whole)))
    ]


CONFETTI = RuleSet(
    "confetti",
    "An approximation of CONFETTI: the BFCL match for calls, and the kind of dialog act.",
    _compare_confetti,
    _confetti_figures,
    caveat=(
        "An approximation: the publisher scores text values with the AlignScore model, where we "
        "use BFCL's match and, for the soft figure, word overlap. Dialog acts are sorted only into "
        "call, question and other, by a plain rule."
    ),
)
