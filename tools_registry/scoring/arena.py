"""The `arena` rules: fixed tolerances in place of Audio Arena's judge of tool use."""

import re
import string
from dataclasses import replace
from functools import partial
from typing import Any

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    Comparison,
    Reason,
    RuleSet,
    signature,
)
from voiceprobe.tools_registry.scoring.marking import (
    Matcher,
    Verdict,
    equal,
    mark_arguments,
    match,
    read,
)
from voiceprobe.tools_registry.scoring.typed import values_match
from voiceprobe.tools_registry.tools import Call, Registry

ID_NAME = re.compile(r"(?:^|_)ids?$|[a-z]I[dD]s?$")
_CLOCK = re.compile(r"([0-9]{1,2})(?::([0-5][0-9]))? ?(?:([ap])\.?m\.?)?")
# Inside a word, or as a sign, punctuation carries meaning: ann.lee@x.org, -1.5.
_PUNCTUATION = string.punctuation.replace("-", "").replace("+", "")


def _compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    result = match(
        Matcher(ARENA.name, partial(_judge, registry)), read(answer, expectation), expectation
    )
    if result.exact_match and not result.calls:
        return replace(result, tool_accuracy=None, exact_match=None, param_f1=None)
    return result


def _judge(registry: Registry, call: Call, gold: GoldCall) -> Verdict:
    return mark_arguments(call, gold, _fault, free_extras=signature(registry, gold.name).schemas)


def _fault(name: str, value: Any, accepted: Accepted) -> str | None:
    same = _same_id if ID_NAME.search(name) else _equivalent
    return None if equal(value, accepted, same) else Reason.WRONG_VALUE


def _same_id(made: Any, wanted: Any) -> bool:
    return str(made).strip() == str(wanted).strip()


def _equivalent(made: Any, wanted: Any) -> bool:
    if isinstance(made, str) and isinstance(wanted, str):
        return (_time_of_day(made) or _words(made)) == (_time_of_day(wanted) or _words(wanted))
    return values_match(made, wanted, {})


def _words(text: str) -> list[str]:
    words = (word.strip(_PUNCTUATION) for word in text.casefold().split())
    return [word for word in words if word.strip("-")]


def _time_of_day(text: str) -> tuple[int, int] | None:
    clock = _CLOCK.fullmatch(text.strip().lower())
    if not clock or not (clock[2] or clock[3]):
        return None
    hour = int(clock[1]) % 12 + 12 * (clock[3] == "p") if clock[3] else int(clock[1])
    return hour, int(clock[2] or 0)


ARENA = RuleSet(
    "arena",
    "An approximation of Audio Arena's tool use: the right calls with equivalent values.",
    _compare,
    caveat=(
        "An approximation: the publisher's score comes from an LLM judge, which also accepts "
        "paraphrases and calls a turn early or late. A turn that rightly has no call is not "
        "counted."
    ),
)
