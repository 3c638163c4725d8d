"""What the user has said of their tools: how risky each is, and which values must be stated.

It is kept apart from the registry, by tool name, so that a change of mind reruns nothing.
"""

from pathlib import Path

from filelock import FileLock
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.records import describe_invalid, refuse_newer
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.text_files import read_json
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
    path = marks_file()
    stored = read_json(path) if path.exists() else {}
    refuse_newer(stored, FORMAT_VERSION, path)
    try:
        return Marks.model_validate(stored)
    except ValidationError as error:
        raise VoiceprobeError(f"{path}: {describe_invalid(error)}") from None


def save_mark(name: str, mark: ToolMark) -> None:
    path = marks_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            tools = load_marks().tools | {name: mark}
            kept = Marks(tools={tool: each for tool, each in tools.items() if each != ToolMark()})
            write_atomically(path, kept.model_dump_json(indent=2).encode() + b"\n")
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {path} ({error.strerror}).") from None
