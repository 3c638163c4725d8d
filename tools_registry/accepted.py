"""The values that a gold argument accepts, and their JSON form."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show

_ACCEPT = "$accept"
_LITERAL = "$literal"
_FLAGS = ("omissible", "free_text")


@dataclass(frozen=True)
class Accepted:
    """The right values for one argument."""

    values: tuple[Any, ...] = ()
    """JSON values, the preferred one first. A member of a list or object may be an `Accepted`."""
    omissible: bool = False
    """Whether leaving the argument out is right too."""
    free_text: bool = False
    """Whether any wording is right. The values are then examples."""

    @classmethod
    def of(cls, value: Any) -> Self:
        return cls((value,))

    @classmethod
    def from_json(cls, value: Any, source: str) -> "Accepted":
        """Read a plain value, or `{"$accept": [...], "omissible": true, "free_text": true}`."""
        decoded = _decode(value, source)
        return decoded if isinstance(decoded, Accepted) else cls.of(decoded)

    def to_json(self) -> Any:
        return _encode(self.values[0] if self.is_plain else self)

    @property
    def is_plain(self) -> bool:
        """Whether this is just one value that has to be given."""
        if len(self.values) != 1 or isinstance(self.values[0], Accepted):
            return False
        return not (self.omissible or self.free_text)

    @property
    def example(self) -> Any:
        """The preferred value as plain JSON, or None if no value is listed."""
        return _example(self.values[0]) if self.values else None

    def takes_as_free_text(self, value: Any) -> bool:
        return self.free_text and isinstance(value, str) and bool(value.strip())

    def __str__(self) -> str:
        options = ["any text"] if self.free_text else [_in_words(value) for value in self.values]
        return " or ".join([*options, "left out"] if self.omissible else options)


def _encode(value: Any) -> Any:
    if isinstance(value, str | int):  # The commonest, and a check for a mapping is slow.
        return value
    if isinstance(value, Accepted):
        flags = {flag: True for flag in _FLAGS if getattr(value, flag)}
        return {_ACCEPT: _encode(value.values), **flags}
    if isinstance(value, list | tuple):
        return [_encode(item) for item in value]
    if isinstance(value, Mapping):
        members = {key: _encode(item) for key, item in value.items()}
        return {_LITERAL: members} if _ACCEPT in value or _LITERAL in value else members
    return value


def _decode(value: Any, source: str) -> Any:
    if isinstance(value, list | tuple):
        return [_decode(item, source) for item in value]
    if not isinstance(value, Mapping):
        return value
    if _ACCEPT in value:
        flags = {key: item for key, item in value.items() if key != _ACCEPT}
        flags_fit = all(key in _FLAGS and isinstance(item, bool) for key, item in flags.items())
        if not (isinstance(value[_ACCEPT], list) and flags_fit):
            raise VoiceprobeError(
                f'{source}: cannot read {show(value)}. Give "{_ACCEPT}" a list of values, '
                'with only "omissible" or "free_text" (true or false) beside it.'
            )
        return Accepted(tuple(_decode(value[_ACCEPT], source)), **flags)
    members = value[_LITERAL] if isinstance(value.get(_LITERAL), Mapping) else value
    return {key: _decode(item, source) for key, item in members.items()}


def _example(value: Any) -> Any:
    if isinstance(value, Accepted):
        return value.example
    if isinstance(value, list | tuple):
        return [_example(item) for item in value]
    if isinstance(value, Mapping):
        return {
            key: _example(item)
            for key, item in value.items()
            if not isinstance(item, Accepted) or item.values
        }
    return value


def _in_words(value: Any) -> str:
    if isinstance(value, Accepted):
        return str(value)
    if isinstance(value, list | tuple):
        return "[" + ", ".join(_in_words(item) for item in value) + "]"
    if isinstance(value, Mapping):
        return (
            "{"
            + ", ".join(f"{_in_words(key)}: {_in_words(item)}" for key, item in value.items())
            + "}"
        )
    return json.dumps(value, ensure_ascii=False)
