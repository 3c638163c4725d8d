"""Whether words point to another tool than the labelled one.

This is a coarse count of shared words, kept apart from the `instant` matcher on purpose: a set
filtered by a system would hold only what that system gets right.
"""

import math
from collections import Counter

from voiceprobe.probes.experiments.drafting.english import stems_in
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Registry, Tool

_NAME_WEIGHT = 2
_CLEAR_LEAD = 1.5


class Vocabulary:
    def __init__(self, tools: Registry) -> None:
        self._tools = tools
        self._names = {tool.name: stems_in(tool.name) for tool in tools}
        self._stems = {tool.name: _stems_of(tool) for tool in tools}
        counts = Counter(stem for stems in self._stems.values() for stem in stems)
        self._rarity = {stem: math.log(1 + len(tools) / count) for stem, count in counts.items()}

    def stems_of(self, name: str) -> set[str]:
        return self._stems[name]

    def score(self, name: str, stems: set[str]) -> float:
        return math.fsum(
            self._rarity[stem] * (_NAME_WEIGHT if stem in self._names[name] else 1)
            for stem in stems & self._stems[name]
        )

    def nearest(self, stems: set[str], count: int) -> list[Tool]:
        return sorted(self._tools, key=lambda tool: -self.score(tool.name, stems))[:count]

    def better_tool(self, name: str, stems: set[str]) -> str | None:
        (best,) = self.nearest(stems, 1)
        names_it = (self._names[best.name] - self._stems[name]) & stems
        leads = self.score(best.name, stems) > _CLEAR_LEAD * self.score(name, stems)
        return best.name if names_it and leads else None


def _stems_of(tool: Tool) -> set[str]:
    parts = [tool.name, tool.description]
    for name, schema in argument_schemas(tool).items():
        parts += [name, *map(str, schema.get("enum", ()))]
    return stems_in(" ".join(parts))
