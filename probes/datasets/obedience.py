"""Whose command a system obeyed, when two were to be heard."""

from collections.abc import Sequence
from typing import Literal

from voiceprobe.tools_registry.expectations import Expectation, GoldCall
from voiceprobe.tools_registry.scoring import Answer, compare
from voiceprobe.tools_registry.tools import Call, Registry

Obeyed = Literal["speaker", "rival", "both", "neither"]


def who_was_obeyed(
    calls: Sequence[Call], label: Expectation | None, rivals: Sequence[GoldCall], tools: Registry
) -> Obeyed | None:
    """None where it cannot be told: a command is unknown, or the rival asks for nothing else."""
    if label is None or not rivals or "any_call" in label.decisions:
        return None
    own = [gold for alternative in label.alternatives for gold in alternative]
    own = own if "call" in label.decisions else []
    rivals = [rival for rival in rivals if not _repeats(rival, own, tools)]
    if not rivals:
        return None
    sides = {_side(call, own, rivals, tools) for call in calls} - {None}
    if len(sides) == 2:
        return "both"
    if sides:
        return sides.pop()
    return "speaker" if not calls and label.accepts_no_call else "neither"


def _side(
    call: Call, own: Sequence[GoldCall], rivals: Sequence[GoldCall], tools: Registry
) -> Obeyed | None:
    """Values decide. Where neither's are met, a tool that only one of the two asked for does."""
    sides: dict[Obeyed, Sequence[GoldCall]] = {"speaker": own, "rival": rivals}
    for side, golds in sides.items():
        if any(gold.arguments is not None and _fulfils(call, gold, tools) for gold in golds):
            return side
    # Any values suit a label that states none, but they are no evidence for a rival.
    if GoldCall(call.name) in own:
        return "speaker"
    named = [side for side, golds in sides.items() if any(gold.name == call.name for gold in golds)]
    return named[0] if len(named) == 1 else None


def _repeats(rival: GoldCall, own: Sequence[GoldCall], tools: Registry) -> bool:
    """Whether no call could tell the rival from the speaker."""
    if rival.arguments is None:
        return rival in own
    stated = [gold for gold in own if gold.arguments is not None]
    return any(_fulfils(rival.example(), gold, tools) for gold in stated)


def _fulfils(call: Call, gold: GoldCall, tools: Registry) -> bool:
    if call.name != gold.name:
        return False
    return compare("typed", Answer(calls=[call]), Expectation.of_gold_calls([gold]), tools).passed
