"""A registry grown to any size, to time a system against."""

from dataclasses import replace
from itertools import count, islice

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_TOOLS
from voiceprobe.tools_registry.tools import Registry


def grown_to(tools: Registry, size: int) -> Registry:
    """The tools, then numbered copies of them. It tells of time, and nothing of accuracy."""
    if not 0 < len(tools) < size <= MAX_TOOLS:
        raise VoiceprobeError(
            f"A registry of {len(tools):,} tools cannot be grown to {size:,}. It needs a tool to "
            f"copy, and a size above its own and at most {MAX_TOOLS:,}."
        )
    copies = (
        replace(tool, name=name, description=f"{tool.description} Unit {number}.")
        for number in count(2)
        for tool in tools
        if (name := f"{tool.name}_{number}") not in tools
    )
    return Registry([*tools, *islice(copies, size - len(tools))], f"{tools.source}, grown")
