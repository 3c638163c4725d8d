"""Audio2Tool's labels. What its scorer reads is kept as published; the rest is best effort."""

import ast
import json
import re
import warnings
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.gathering import Gathering
from voiceprobe.probes.datasets.readers.rows import storable
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES
from voiceprobe.tools_registry.parsing.call_list import read_call_list
from voiceprobe.tools_registry.parsing.values import NAME, UnreadableError

_CALLED_NAME = re.compile(rf"(?<![\w.-])({NAME})\s*+\(")
_ANY_NAME = re.compile(NAME)


class Labels(msgspec.Struct, kw_only=True, gc=False):
    tool_name: str
    extracted_params: dict[str, Any] | str | None = None
    additional_tool_calls: list[str] | str | None = None
    original_tool_call: str | None = None
    background_tool_call: str | None = None
    background_tool_name: str | None = None


class GoldReader:
    """Equal labels, calls and values are built once, and shared."""

    def __init__(self, gathering: Gathering) -> None:
        self._gathering = gathering
        self._expectations: dict[bytes, Expectation] = {}
        self._calls: dict[str, tuple[GoldCall, ...]] = {}
        self._texts: dict[str, Accepted] = {}

    def expectation(self, row: Labels, place: str) -> Expectation:
        arguments, additional = row.extracted_params, row.additional_tool_calls
        if isinstance(arguments, str):
            arguments = self._literal(arguments, dict, "extracted_params", place)
        if isinstance(additional, str):
            listed = self._literal(additional, list, "additional_tool_calls", place)
            additional = [str(item) for item in listed]
        rival = row.original_tool_call or row.background_tool_call or row.background_tool_name
        key = msgspec.json.encode((row.tool_name, arguments, additional, rival))
        if (known := self._expectations.get(key)) is None:
            primary = self._call(row.tool_name, arguments or {}, f"{place}, extracted_params")
            others = [call for text in additional or () for call in self._read(text, place)]
            rivals = self._read(rival, place) if rival else ()
            known = self._expectations[key] = Expectation(
                alternatives=((primary, *others),),
                rival=rivals[0] if rivals else None,
                published={"additional_tool_calls": additional} if additional else None,
            )
        return known

    def _literal(self, text: str, kind: type, field: str, place: str) -> Any:
        """As the official loader: a Python literal, or else nothing, even if it is good JSON."""
        value = None
        try:
            if text.strip() and len(text) <= MAX_TEXT_BYTES:
                with warnings.catch_warnings(action="ignore"):
                    value = json.loads(json.dumps(ast.literal_eval(text.strip()), allow_nan=False))
        except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            pass
        if isinstance(value, kind):
            return storable(value, f"{place}, {field}")
        if text.strip() not in ("", "None"):
            oddity = f"Rows whose {field} the official loader cannot read, and takes as empty"
            self._gathering.count(oddity, place)
        return kind()

    def _call(self, name: str, arguments: dict[str, Any], place: str) -> GoldCall:
        accepted = {}
        for key, value in arguments.items():
            if not isinstance(value, str):
                accepted[key] = Accepted.of(storable(value, place))
            elif value in self._texts:
                accepted[key] = self._texts[value]
            else:
                accepted[key] = self._texts[value] = Accepted.of(value)
        return GoldCall(name, accepted)

    def _read(self, text: str, place: str) -> tuple[GoldCall, ...]:
        """A bare name, one call, or several run together, each perhaps with a domain in front."""
        if text not in self._calls:
            try:
                calls = read_call_list(text, None)
            except UnreadableError:
                names = _CALLED_NAME.findall(text) or _ANY_NAME.findall(text)[:1]
                calls = [(name, None) for name in names]
            self._calls[text] = tuple(
                GoldCall(tool) if arguments is None else self._call(tool, arguments, place)
                for name, arguments in calls
                if (tool := name.rpartition(".")[2])
            )
        return self._calls[text]
