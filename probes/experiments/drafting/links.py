"""Joining one more argument to a command."""

from typing import Any

from voiceprobe.probes.experiments.drafting.english import spoken_name, words_in
from voiceprobe.probes.experiments.drafting.saying import said
from voiceprobe.tools_registry.json_values import is_number

_LINKS = {
    "in the": ("area", "room", "zones"),
    "on the": ("floor", "screen", "source"),
    "to": ("destination", "contact", "recipient", "to"),
    "from": ("origin", "from"),
    "in": ("city", "country", "location", "language"),
    "at": ("time", "place"),
    "on": ("day", "date"),
    "for": ("duration", "period", "hours", "minutes", "seconds", "activity", "service", "category"),
    "saying": ("message", "text", "body"),
    "called": ("name", "label", "title", "routine", "scene"),
    "by": ("amount", "delta", "step", "offset"),
    "because of": ("problem", "reason"),
}
_TIME_UNITS = ("hours", "minutes", "seconds")
_PERIODS = ("trip", "week", "month", "year")


def link_for(name: str) -> str | None:
    """The words that usually come before the value of an argument of this name."""
    last = words_in(name)[-1:]
    if words_in(name)[:1] in (["in"], ["after"], ["delay"]) and last[0] in _TIME_UNITS:
        return "in"
    return next((link for link, names in _LINKS.items() if last and last[0] in names), None)


def with_argument(command: str, name: str, words: str, value: Any) -> str:
    """`words` say the value."""
    label = spoken_name(name)
    is_text = isinstance(value, str)
    head, found, tail = command.partition(f" the {label}")
    if is_text and found and not link_for(name):
        return f"{head} the {words} {label}{tail}"
    if link := link_for(name):
        link = "for" if link == "called" and command.startswith(("check", "tell")) else link
        words = f"this {words}" if words in _PERIODS else words
        return f"{command} everywhere" if words == "all" else f"{command} {link} {words}"
    if isinstance(value, bool):
        return f"{command} {'with' if value else 'without'} {label}"
    if is_number(value):
        return (
            f"{command} at {words}" if words != said(value) else f"{command} with {label} {words}"
        )
    if isinstance(value, dict):
        return f"{command} with {words}"
    if label in ("mode", "style"):
        return f"{command} in {words} {label}"
    return f"{command} in {words}" if label in ("color", "colour") else f"{command} for {words}"
