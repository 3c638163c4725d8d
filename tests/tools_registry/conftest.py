"""A small registry for the parsing, validation and scoring tests."""

import pytest

from voiceprobe.tools_registry.tools import Registry, Tool


def _tool(tool_name, required=(), **properties):
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return Tool(tool_name, parameters=parameters)


@pytest.fixture
def registry():
    return Registry(
        [
            _tool(
                "setZone",
                required=["temperature"],
                zone={"type": "string", "enum": ["Driver", "Rear_Left"], "default": "Driver"},
                temperature={"type": "number", "minimum": 15, "maximum": 30},
            ),
            _tool("setFan", level={"type": "integer"}, quiet={"type": "boolean"}),
            _tool(
                "setAlarm",
                time={"type": "string"},
                label={"type": ["string", "null"]},
                days={"type": "array", "items": {"enum": ["Mon", "Tue"]}, "uniqueItems": True},
            ),
            _tool("door"),
        ]
    )
