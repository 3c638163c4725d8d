"""From a system's whole output to its calls and its reply. Nothing here evaluates its input."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voiceprobe.tools_registry.json_values import find_fault, repair_surrogates, show
from voiceprobe.tools_registry.limits import TEXT_LIMIT, is_too_long
from voiceprobe.tools_registry.parsing.call_syntax import calls_in
from voiceprobe.tools_registry.parsing.scanner import Attempt, Scan, scan
from voiceprobe.tools_registry.parsing.values import NAME, UnreadableError
from voiceprobe.tools_registry.tools import Call, Registry

_TOO_LONG = f"The output is longer than {TEXT_LIMIT}."
_UNFINISHED_THOUGHT = "The output is cut off in its reasoning, before any answer."
_QUOTED_LENGTH = 300
_FINAL_ANSWER = re.compile(r"^[ \t*#]*+(?:final )?answer\**+:|\bfinal answer\**+:", re.I | re.M)
# Code fences, list brackets and bullets around a call are neither prose nor part of the call.
_OPENING = re.compile(r"(?:```\w*+|print\(|(?m:^)[ \t]*+(?:[-*]|\d++[.)]) |[\s\[`]|\*\*)++\Z")
_CLOSING = re.compile(r"(?:[\s\])`,;.]|\*\*)*+")
_OPENING_REACH = 80
_JOINING_WORDS = ("", "and", "then", "and then", "also", "next", "finally")
# Words that bring in one more call, unless the call is ruled out or only offered.
_ADDING = re.compile(r"\b(?:also|then|next|finally|plus|additionally|after(?:wards| that))\b")
_WITHHOLDING = re.compile(r"\b(?:not?|never|if|can|could|would|may|might|instead)\b|n['\u2019]t")


@dataclass(frozen=True)
class Parsed:
    """What an output amounts to. With an `error` there are no calls."""

    calls: tuple[Call, ...] = ()
    reply: str = ""
    """The prose around the calls, without reasoning or markup."""
    error: str | None = None
    """Set when the output tried to call a tool and could not be read."""
    is_only_unfinished_thought: bool = False
    """Then there is an `error` too, and it is the lack of any answer."""


def parse_output(
    raw: str, native_calls: Sequence[Mapping[str, Any]] = (), registry: Registry | None = None
) -> Parsed:
    """Read a system's text and its native tool calls, which win if there are any. Never raises."""
    if is_too_long(raw):
        return Parsed(error=_TOO_LONG)
    parsed = _parse_text(repair_surrogates(raw).strip(), registry or Registry(()))
    if not native_calls:
        return parsed
    try:
        calls = tuple(call for entry in native_calls for call in _read_native(entry))
    except UnreadableError as error:
        return Parsed(reply=parsed.reply, error=f"A native tool call cannot be read: {error}.")
    return Parsed(calls, parsed.reply)


def without_reasoning(raw: str) -> str:
    """The text of an output in which nothing is a call, less its thoughts and framing tokens."""
    found = scan(repair_surrogates(raw).strip(), Registry(()), reads_calls=False)
    return str(found.pieces[0]).strip()


def _read_native(entry: Mapping[str, Any]) -> list[Call]:
    if fault := find_fault(dict(entry) if isinstance(entry, Mapping) else entry):
        raise UnreadableError(fault)
    if is_too_long(str(entry)):
        raise UnreadableError(f"it is longer than {TEXT_LIMIT}")
    function = entry.get("function", entry) if isinstance(entry, Mapping) else None
    if isinstance(function, Mapping) and (calls := calls_in(function, lambda name: True)):
        return calls
    raise UnreadableError("it names no tool")


def _parse_text(text: str, registry: Registry) -> Parsed:
    found = scan(text, registry)
    prose = [piece for piece in found.pieces if isinstance(piece, str)]
    attempts = [piece for piece in found.pieces if isinstance(piece, Attempt)]
    chosen = _choose(prose, attempts)
    reply = _reply(prose, attempts, set(chosen))
    errors = [error for index in chosen if (error := attempts[index].error)]
    if not errors and chosen and _list_is_cut_off(prose, chosen):
        errors = ["The list of calls is cut off before its end."]
    calls = tuple(call for index in chosen for call in attempts[index].calls)
    is_silent = not (attempts or found.lists_no_calls or prose[0].strip())
    if found.ends_in_thought and not (errors or any(attempt.marked for attempt in attempts)):
        return Parsed((), reply, _UNFINISHED_THOUGHT, is_only_unfinished_thought=is_silent)
    error = errors[0] if errors else _unknown_markup(found, calls)
    if not error and is_silent:
        error = _call_in_thought(" ".join(found.thoughts), registry)
    return Parsed(reply=reply, error=error) if error else Parsed(calls, reply)


def _unknown_markup(found: Scan, calls: Sequence[Call]) -> str | None:
    """Markup is let pass only beside a call that accounts for it."""
    explained = {None, *(call.name for call in calls)} if calls else set()
    for tool, markup in found.unknown_markup.items():
        if tool not in explained:
            return f"The output may hold a call, in markup that cannot be read: {show(markup)}."
    return None


def _call_in_thought(thought: str, registry: Registry) -> str | None:
    names_a_tool = any(word in registry for word in re.findall(NAME, thought))
    if not (names_a_tool or len(scan(thought, registry).pieces) > 1):
        return None
    end = " ".join(thought.split())[-_QUOTED_LENGTH:]
    return f"The model gave no answer, and may have meant a call. Its reasoning ends: {end}"


def _choose(prose: list[str], attempts: list[Attempt]) -> list[int]:
    """Which attempts are the answer, as against calls mentioned while thinking aloud.

    `prose[i]` is the text just before `attempts[i]`.
    """
    indices = range(len(attempts))
    if marked := [index for index in indices if attempts[index].marked]:
        return marked
    first = max((index for index in indices if _FINAL_ANSWER.search(prose[index])), default=0)
    set_apart: list[int] = []
    line_is_set_apart = True
    for index in indices[first:]:
        _, line_break, lead_in = prose[index].rpartition("\n")
        lead_in = _without_opening(lead_in).rstrip("* ")
        if lead_in.endswith(":"):
            line_is_set_apart = True
        elif line_break or index == first:
            words = lead_in.strip(" ,").lower()
            adds = words == "and" or (_ADDING.search(words) and not _WITHHOLDING.search(words))
            line_is_set_apart = not words or bool(set_apart and adds)
        # A broken call is never passed over once the answer has begun.
        if line_is_set_apart or (set_apart and attempts[index].error):
            set_apart.append(index)
    return set_apart or list(indices[first:])


def _list_is_cut_off(prose: list[str], chosen: list[int]) -> bool:
    is_list = prose[chosen[0]].rstrip().endswith("[")
    return is_list and not any("]" in text for text in prose[chosen[0] + 1 :])


def _reply(prose: list[str], attempts: list[Attempt], chosen: set[int]) -> str:
    parts = []
    for index, text in enumerate(prose):
        follows_call, precedes_call = index - 1 in chosen, index in chosen
        if precedes_call:
            text = _without_opening(text)
        if follows_call:
            # What trails a broken call is more likely its remains than a reply.
            text = "" if attempts[index - 1].error else _CLOSING.sub("", text, count=1)
        if follows_call and precedes_call and text.lower() in _JOINING_WORDS:
            continue
        parts.append(f" {text}" if follows_call else text)
        if index < len(attempts) and not precedes_call:
            parts.append(attempts[index].text)
    reply = "".join(parts).strip()
    return "" if reply == "[]" else reply


def _without_opening(text: str) -> str:
    text = text.rstrip("\n")
    opening = _OPENING.search(text, max(0, len(text) - _OPENING_REACH))
    return text[: opening.start()] if opening else text
