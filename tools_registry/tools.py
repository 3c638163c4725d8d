"""Tools, the registry that holds them, and a call to one. Every file format is read into these."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal, get_args

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import wrong_value_error
from voiceprobe.tools_registry.limits import MAX_TOOLS, TEXT_LIMIT, is_too_long

Risk = Literal["low", "medium", "high"]
Schema = Mapping[str, Any]

_PLAIN_NAME = re.compile(r"[A-Za-z_]\w*(?:[.-]\w+)*", re.ASCII)


@dataclass(frozen=True)
class Tool:
    """One function that a system may call."""

    name: str
    description: str = ""
    parameters: Schema = field(default_factory=lambda: {"type": "object", "properties": {}})
    """JSON Schema of the arguments."""
    declared_types: Mapping[str, str] = field(default_factory=dict)
    """The publisher's own type name for each argument, where it is not JSON Schema's."""
    domain: str | None = None
    category: str | None = None
    examples: tuple[str, ...] = ()
    """Ways to ask for the tool. Systems may read them, so never put a test sentence here."""
    risk: Risk | None = None
    """How much harm a wrong call can do."""

    def to_openai(self) -> dict[str, Any]:
        """The tool in OpenAI's function-tool format, with nothing added."""
        function = {
            "name": self.name,
            "description": self.description,
            "parameters": self.parameters,
        }
        return {"type": "function", "function": function}

    def to_dict(self) -> dict[str, Any]:
        """OpenAI's format, with our own fields beside `function`, so that nothing is lost."""
        extras = {
            "domain": self.domain,
            "category": self.category,
            "risk": self.risk,
            "examples": list(self.examples),
            "declared_types": dict(self.declared_types),
        }
        return self.to_openai() | {key: value for key, value in extras.items() if value}


def read_risk(text: str | None, place: str) -> Risk | None:
    risks: dict[str, Risk] = {risk: risk for risk in get_args(Risk)}
    if text and text.lower() not in risks:
        raise wrong_value_error(place, '"risk"', text, f"Use {', '.join(risks)}")
    return risks[text.lower()] if text else None


def check_tool_count(count: int, source: str) -> None:
    if count > MAX_TOOLS:
        raise VoiceprobeError(
            f"{source}: a registry may hold at most {MAX_TOOLS:,} tools. Split the file."
        )


class Registry:
    """Tools with unique names, in their file's order. `source` says where they came from."""

    def __init__(self, tools: Iterable[Tool], source: str = "tools") -> None:
        self.source = source
        self._by_name: dict[str, Tool] = {}
        for tool in tools:
            if tool.name in self._by_name:
                raise VoiceprobeError(
                    f"{source}: two tools are named {tool.name!r}. Rename or remove one."
                )
            check_tool_count(len(self._by_name) + 1, source)
            if is_too_long(tool.description):
                raise VoiceprobeError(
                    f"{source}, tool {tool.name!r}: the description is over {TEXT_LIMIT}. "
                    "Shorten it."
                )
            self._by_name[tool.name] = tool

    def __iter__(self) -> Iterator[Tool]:
        return iter(self._by_name.values())

    def __len__(self) -> int:
        return len(self._by_name)

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def __repr__(self) -> str:
        return f"Registry({self.source!r}, {len(self)} tools)"

    def get(self, name: str) -> Tool | None:
        return self._by_name.get(name)

    @cached_property
    def fingerprint(self) -> str:
        """A hash of the tools' content, equal for equal registries whatever their source."""
        content = json.dumps([tool.to_dict() for tool in self], sort_keys=True)
        return hashlib.sha256(content.encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Call:
    """A tool's name and its arguments, which are JSON values."""

    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name, "arguments": dict(self.arguments)}

    def __str__(self) -> str:
        """The call as text that the parser reads back unchanged."""
        if not _PLAIN_NAME.fullmatch(self.name):
            return json.dumps(self.to_dict(), ensure_ascii=False)
        arguments = ", ".join(
            f"{argument_label(name)}={json.dumps(value, ensure_ascii=False)}"
            for name, value in self.arguments.items()
        )
        return f"{self.name}({arguments})"


def argument_label(name: str) -> str:
    """An argument's name as call text writes it: quoted only if it has to be."""
    return name if _PLAIN_NAME.fullmatch(name) else json.dumps(name, ensure_ascii=False)
