"""The ways of putting a tool into words, from its name, description, schema and examples."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from voiceprobe.probes.systems.callers.matcher.english import grammar, meanings
from voiceprobe.probes.systems.callers.matcher.values.slots import slots_of
from voiceprobe.probes.systems.identifiers import spoken_form
from voiceprobe.tools_registry.tools import Tool

_VALUES_PER_ARGUMENT = 12
_MIN_TOOLS_TO_SEE_A_PREFIX = 3
_DEVICE = "|".join(sorted(meanings.ANY_DEVICE_WORDS))
_ANY_DEVICE = re.compile(rf"\b(?:{_DEVICE})(?: or (?:{_DEVICE}))?\b", re.IGNORECASE)


@dataclass(frozen=True)
class ToolTexts:
    name: str
    """As it is said, in lower case."""
    description: str
    summary: str
    """The name and the description, with the arguments and their values."""
    phrasings: list[str]
    """What the tool's author wrote of it. There is at least one."""
    variants: list[str]
    """In place of examples: phrasings made for one value or one kind of device."""
    vocabulary: str
    """Every word that may point to the tool."""


def texts_of(tools: Sequence[Tool]) -> list[ToolTexts]:
    return [_texts(tool, name) for tool, name in zip(tools, _spoken_names(tools), strict=True)]


def _spoken_names(tools: Sequence[Tool]) -> list[str]:
    """Without a prefix that all share, such as a product's name, unless it is their verb."""
    names = [spoken_form(tool.name).lower().split() or [tool.name] for tool in tools]
    verbs = grammar.COMMAND_VERBS | meanings.TELLING_VERBS
    while len(names) >= _MIN_TOOLS_TO_SEE_A_PREFIX and all(
        len(name) > 1 and name[0] == names[0][0] and name[0] not in verbs for name in names
    ):
        names = [name[1:] for name in names]
    return [" ".join(name) for name in names]


def _texts(tool: Tool, name: str) -> ToolTexts:
    slots = slots_of(tool)
    arguments = [spoken_form(slot.name).lower() for slot in slots]
    values = [[spoken_form(str(value)).lower() for value in slot.choices] for slot in slots]
    first_values = [value for listed in values for value in listed[:_VALUES_PER_ARGUMENT]]
    phrasings = [text for text in (name, tool.description, *tool.examples) if text]
    kinds = [] if tool.examples else _for_each_kind_of_device(tool.description)
    vocabulary = [
        *phrasings,
        *kinds,
        *arguments,
        *(value for listed in values for value in listed),
        *(str(slot.schema.get("description", "")) for slot in slots),
    ]
    return ToolTexts(
        name,
        tool.description,
        summary=f"{name}: {tool.description} {', '.join([*arguments, *first_values])}",
        phrasings=phrasings,
        variants=[] if tool.examples else [*kinds, *(f"{name} {value}" for value in first_values)],
        vocabulary=", ".join(vocabulary),
    )


def _for_each_kind_of_device(description: str) -> list[str]:
    if not _ANY_DEVICE.search(description):
        return []
    return [_ANY_DEVICE.sub(kind, description) for kind in meanings.DEVICE_KINDS]
