"""The registry of each row of a data set, read once however many rows name or repeat it."""

import contextlib
import hashlib
import json
import re
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from voiceprobe.probes.datasets.locating import in_folder
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry, registry_from_data
from voiceprobe.tools_registry.text_files import parse_json_line
from voiceprobe.tools_registry.tools import Registry

TOOLS_FILE = "tools.json"
_KEY = '"tools"'
_KEY_AND_COLON = re.compile(rf"{_KEY}\s*:\s*")
# No file has a null in its name, so no row of a user's can mean anything by this.
_REPEATED = "\0repeated"
_REPEATED_FIELD = f"{_KEY}:{json.dumps(_REPEATED)}"


def note_unread_tools(folder: Path, used: Registry) -> tuple[str, ...]:
    """Of a file that looks like the set's registry, while the bundled tools are used."""
    if used is not bundled_registry():
        return ()
    return tuple(
        f"{file.name} is not read, so the bundled tools are used. Give it with --tools."
        for file in sorted(folder.glob("[Tt][Oo][Oo][Ll][Ss].*"))
        if file.suffix.lower() in (".json", ".jsonl", ".yaml", ".yml") and file.name != TOOLS_FILE
    )


class RowTools:
    """A row's tools: the user's, else its own, else the folder's, else the bundled ones."""

    def __init__(self, folder: Path, override: Registry | None, as_saved: bool = False) -> None:
        self._as_saved = as_saved
        self._folder = folder
        self._override = override
        self._by_file: dict[str, Registry] = {}
        self._by_content: dict[bytes, Registry] = {}
        self._line = ""
        self._last_inline: Registry | None = None
        self._repeated_text = ""

    def parse(self, line: str, where: str) -> Any:
        """The line's value. Tools that row after row repeats are most of it, and are skipped."""
        self._line = line
        start = line.find(_KEY) if self._repeated_text else -1
        if start >= 0 and line.startswith(self._repeated_text, start):
            shortened = line[:start] + _REPEATED_FIELD + line[start + len(self._repeated_text) :]
            with contextlib.suppress(VoiceprobeError):  # Raised below, with the true column.
                row = parse_json_line(shortened, where)
                if isinstance(row, dict) and row.get("tools") == _REPEATED:
                    return row | {"tools": self._last_inline}
        return parse_json_line(line, where)

    def of(self, tools: Any, where: str) -> Registry:
        """The registry for the `tools` field of the row that was parsed last."""
        if isinstance(tools, Registry):
            return tools
        if tools is not None and not isinstance(tools, str):
            return self._inline(tools, where)
        if self._override is not None:
            return self._override
        name = tools or TOOLS_FILE
        if name not in self._by_file:
            path = in_folder(self._folder, name)
            is_given = tools or path.exists()
            self._by_file[name] = (
                load_registry(path, as_saved=self._as_saved) if is_given else bundled_registry()
            )
        return self._by_file[name]

    def _inline(self, tools: Any, where: str) -> Registry:
        content = to_json(tools)
        digest = hashlib.sha256(content).digest()
        registry = self._by_content.get(digest)
        if registry is None:
            registry = self._override
            if registry is None:
                registry = registry_from_data(tools, f"{where}, tools", as_saved=self._as_saved)
            self._by_content[digest] = registry
        self._repeated_text = self._field_text(content) if registry is self._last_inline else ""
        self._last_inline = registry
        return registry

    def _field_text(self, content: bytes) -> str:
        """The field as the line spells it, or nothing if the first such key is another's."""
        if key := _KEY_AND_COLON.search(self._line):
            with contextlib.suppress(ValueError):
                value, end = json.JSONDecoder().raw_decode(self._line, key.end())
                if isinstance(value, list | dict) and to_json(value) == content:
                    return self._line[key.start() : end]
        return ""
