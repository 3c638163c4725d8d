"""What an answer decided to do, by a plain rule that stands in for the publishers' judges."""

from collections.abc import Sequence
from typing import Literal

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.scoring import reasons
from voiceprobe.tools_registry.scoring.comparison import Answer, Comparison
from voiceprobe.tools_registry.scoring.marking import accepted_calls
from voiceprobe.tools_registry.scoring.tally import with_unpaired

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
        reason = reasons.CRASHED if answer.crashed else reasons.UNREADABLE
    elif act == "call":
        reason = reasons.UNWANTED_CALL
    else:
        reason = reasons.NO_CALL if "call" in accepted else reasons.WRONG_REPLY
    calls = with_unpaired({}, made, expectation.calls)
    return Comparison(rules, calls, None, 0, None, reason=reason)
