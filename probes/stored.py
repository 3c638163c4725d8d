"""A typed JSON object that is written back as it was read."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, Self, TypeVar

import msgspec

from voiceprobe.tools_registry.errors import VoiceprobeError

Part = TypeVar("Part", bound=msgspec.Struct)


class Stored(msgspec.Struct, frozen=True, kw_only=True, dict=True):
    """It keeps its keys' order, leaves absent keys absent, and carries those it does not know.

    A probe adds fields by declaring a `msgspec.Struct` of them, for `with_part` and `part`.
    """

    stored_keys: tuple[str, ...] = ()
    extra: dict[str, Any] = {}
    """The keys that the class does not declare."""

    @classmethod
    def of(cls, **fields: Any) -> Self:
        """Only these fields are stored, in this order."""
        return cls(**fields, stored_keys=tuple(map(_keys_of(cls).__getitem__, fields)))

    @classmethod
    def from_dict(cls, stored: Any) -> Self:
        """A field of the wrong type raises `msgspec.ValidationError`, for `describe_fault`."""
        if isinstance(stored, dict):
            declared = _fields_of(cls)
            extra = {key: value for key, value in stored.items() if key not in declared}
            stored = stored | {"stored_keys": tuple(stored), "extra": extra}
        return msgspec.convert(stored, cls)

    def to_dict(self, *keys: str) -> dict[str, Any]:
        """A copy in JSON's types: of these keys, or of all."""
        return dict(as_json(self._by_key(keys)))

    def to_json(self) -> bytes:
        try:
            return msgspec.json.encode(self._by_key(), enc_hook=_plain)
        except UnicodeEncodeError:  # half a surrogate pair
            return json.dumps(self.to_dict(), ensure_ascii=False).encode(errors="replace")

    def updated(self, **fields: Any) -> Self:
        """A copy with these fields. Those that were absent are stored after the others."""
        keys, held = _keys_of(type(self)), self.stored_keys
        added = tuple(keys[name] for name in fields if keys[name] not in held)
        return msgspec.structs.replace(self, **fields, stored_keys=held + added)

    def with_part(self, part: msgspec.Struct) -> Self:
        return self.from_dict(self.to_dict() | as_json(part))

    def has_part(self, kind: type[msgspec.Struct]) -> bool:
        return any(key in self.extra for key in kind.__struct_encode_fields__)

    def part(self, kind: type[Part]) -> Part:
        try:
            return msgspec.convert(self.extra, kind)
        except msgspec.ValidationError as error:
            raise VoiceprobeError(
                f"A file of the run is damaged. {describe_fault(error)}. Correct it, or run it "
                "again."
            ) from None

    def _by_key(self, keys: tuple[str, ...] = ()) -> dict[str, Any]:
        declared = _fields_of(type(self))
        return {
            key: getattr(self, declared[key]) if key in declared else self.extra[key]
            for key in keys or self.stored_keys
        }


def as_json(value: object) -> Any:
    """With a dict for each struct and dataclass."""
    return msgspec.to_builtins(value, enc_hook=_plain)


def describe_fault(error: msgspec.ValidationError) -> str:
    return str(error).replace("`$.", "`").replace(" - at ", " at ")


@cache
def _keys_of(kind: type[Stored]) -> dict[str, str]:
    """The JSON key of each field."""
    keys = zip(kind.__struct_fields__, kind.__struct_encode_fields__, strict=True)
    return {name: key for name, key in keys if name not in Stored.__struct_fields__}


@cache
def _fields_of(kind: type[Stored]) -> dict[str, str]:
    return {key: name for name, key in _keys_of(kind).items()}


def _plain(value: Any) -> Any:
    """For read-only mappings, and subclasses such as NumPy's float."""
    if isinstance(value, Mapping):
        return dict(value)
    for kind in float, int, str:
        if isinstance(value, kind):
            return kind(value)
    raise TypeError(f"{type(value).__name__} cannot be written as JSON")
