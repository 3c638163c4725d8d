"""The `when2call` rules: whether to call, ask or decline. Tools and arguments are not scored."""

from dataclasses import replace

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring.comparison import Answer, Comparison
from voiceprobe.tools_registry.scoring.decisions import Act, act_of, compare_act, wants_call
from voiceprobe.tools_registry.scoring.figures import Figure, TierSums, mean, ratio, total
from voiceprobe.tools_registry.tools import Registry

NAME = "when2call"
DESCRIPTION = "When2Call: only the decision counts, and an exact match is call against no call."
CAVEAT = (
    "For macro F1, a plain rule stands in for the publisher's LLM judge: a reply that starts with "
    "ASK: or holds a question mark asks, and any other declines, even one that makes up an answer."
)
_CLASSES: tuple[Act, ...] = ("call", "ask", "decline")
_ACTS: tuple[Act, ...] = (*_CLASSES, "nothing")


def compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    act = act_of(answer)
    accepted: list[Act] = ["call"] if wants_call(expectation) else []
    accepted += ["ask", "decline"] if expectation.accepts_no_call else []
    gold = _gold_class(expectation, act)
    counts = {f"{gold}_as_{act}": 1}
    if not registry and expectation.decisions == {"decline"}:
        # A failure would otherwise lower the rate.
        is_held = act in ("ask", "decline")
        counts |= {"no_tools": 1} if is_held else {"no_tools": 1, "no_tools_called": 1}
    return replace(compare_act(NAME, answer, expectation, act, accepted), counts=counts)


def _gold_class(expectation: Expectation, act: Act) -> Act:
    """Other data sets may accept several classes. The answer's own is then the one to count."""
    classes: list[Act] = ["call"] if wants_call(expectation) else []
    classes += [c for c in ("decline", "ask") if expectation.decisions & {c, "no_call"}]
    return act if act in classes else next(iter(classes), "decline")


def figures(sums: TierSums) -> list[Figure]:
    table = {(gold, act): total(sums, f"{gold}_as_{act}") for gold in _CLASSES for act in _ACTS}
    wanted = {gold: sum(table[gold, act] for act in _ACTS) for gold in _CLASSES}
    made = {act: sum(table[gold, act] for gold in _CLASSES) for act in _CLASSES}
    class_f1s = [ratio(2 * table[name, name], wanted[name] + made[name]) for name in _CLASSES]
    macro_f1 = mean(class_f1s) if all(wanted.values()) else None
    # A failure where no call was wanted would otherwise cost nothing.
    failures = table["ask", "nothing"] + table["decline", "nothing"]
    call_f1 = ratio(2 * table["call", "call"], wanted["call"] + made["call"] + failures)
    count, no_tools = round(sum(wanted.values())), round(total(sums, "no_tools"))
    return [
        Figure("call_f1", "F1, call or no call", call_f1 if wanted["call"] else None, count, True),
        Figure("macro_f1", "Macro F1: call, ask, decline", macro_f1, count, True),
        Figure(
            "tool_hallucination_rate",
            "Tool hallucination rate (lower is better)",
            ratio(total(sums, "no_tools_called"), no_tools),
            no_tools,
            True,
        ),
    ]
