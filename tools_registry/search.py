"""Finding tools by the words in them."""

from collections.abc import Iterable

from voiceprobe.tools_registry.schemas import argument_schemas, describe_allowed
from voiceprobe.tools_registry.tools import Tool


def search_tools(tools: Iterable[Tool], query: str) -> list[Tool]:
    """The tools that hold every word of the query; those with the words in their name first."""
    words = query.casefold().split()
    if not words:
        return list(tools)
    found = [tool for tool in tools if all(word in _searchable(tool) for word in words)]
    return sorted(found, key=lambda tool: -sum(word in tool.name.casefold() for word in words))


def _searchable(tool: Tool) -> str:
    arguments = [
        f"{name} {describe_allowed(schema)}" for name, schema in argument_schemas(tool).items()
    ]
    fields = [tool.name, tool.description, tool.domain, tool.category, *tool.examples, *arguments]
    return " ".join(filter(None, fields)).casefold()
