"""Reading tool calls out of what models write. Nothing here evaluates its input."""

from voiceprobe.tools_registry.parsing.output import Parsed, parse_output

__all__ = ["Parsed", "parse_output"]
