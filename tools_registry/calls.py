"""A tool call, as a system made it."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

_PLAIN_NAME = re.compile(r"[A-Za-z_]\w*(?:[.-]\w+)*", re.ASCII)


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
