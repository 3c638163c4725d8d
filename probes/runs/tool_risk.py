"""What the user has said of their tools: how risky each is, and which values must be stated.

It is kept apart from the registry, by tool name, so that a change of mind reruns nothing.
"""

from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.json_files import JsonFile
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.tools import Registry, Risk, Tool

FORMAT_VERSION = 1


class ToolMark(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    risk: Risk | None = None
    """None leaves it to the registry."""
    must_state: tuple[str, ...] = ()
    """Arguments that a speaker has to give, though the schema does not require them."""


class Marks(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    format_version: int = Field(default=FORMAT_VERSION, ge=1)
    tools: dict[str, ToolMark] = {}

    def risk_of(self, name: str, registry: Registry) -> Risk | None:
        mark, tool = self.tools.get(name), registry.get(name)
        return (mark.risk if mark else None) or (tool.risk if tool else None)

    def must_state(self, tool: Tool) -> tuple[str, ...]:
        marked = self.tools.get(tool.name, ToolMark()).must_state
        wanted = {*required_arguments(tool), *marked}
        return tuple(name for name in argument_schemas(tool) if name in wanted)


def marks_file() -> Path:
    return data_folder() / "tool_marks.json"


def load_marks() -> Marks:
    return _stored().read()


def save_mark(name: str, mark: ToolMark) -> None:
    def with_mark(marks: Marks) -> Marks:
        tools = marks.tools | {name: mark}
        return Marks(tools={tool: each for tool, each in tools.items() if each != ToolMark()})

    _stored().update(with_mark, "tool_marks.lock")


def _stored() -> JsonFile[Marks]:
    return JsonFile(marks_file(), Marks.model_validate, FORMAT_VERSION)
