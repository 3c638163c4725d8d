"""Prose that a limit on tokens ended, told from a choice to make no call."""

import re
from collections.abc import Iterable

from voiceprobe.tools_registry.parsing import Parsed
from voiceprobe.tools_registry.parsing.scanner import scan
from voiceprobe.tools_registry.tools import Registry

CUT_OFF_NOTE = "The output was cut off at the limit on tokens. Raise max_tokens."

# A stored result knows how it ended only by its notes. A local model's say "reply".
_NOTE = re.compile(r"The (?:output|reply) was cut off (?:at|after) ")
_DECLARED_CHOICE = re.compile(r"NO_CALL|ASK:|\[\s*\]")


def cut_off_notes(notes: Iterable[str]) -> tuple[str, ...]:
    return tuple(filter(_NOTE.match, notes))


def why_unanswered(parsed: Parsed, raw: str, notes: Iterable[str]) -> str | None:
    """Why an output holds no answer yet. `notes` are empty where no call could have followed."""
    if parsed.is_only_unfinished_thought:
        return parsed.error
    if parsed.calls or parsed.error or not (cut_off := cut_off_notes(notes)):
        return None
    if _DECLARED_CHOICE.match(parsed.reply) or scan(raw, Registry(())).lists_no_calls:
        return None
    return f"The model had not yet chosen whether to call a tool. {cut_off[0]}"
