"""The results of a run that went wrong, small enough to keep them all and filter them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from voiceprobe.probes.record import Record, Verdict
from voiceprobe.tools_registry.tools import Call


@dataclass(frozen=True, slots=True)
class Miss:
    sample_id: str
    system: str
    verdict: Verdict
    tier: str | None
    tools: tuple[str, ...]
    """Those expected, and those called."""
    said: str
    heard: str
    calls: list[Call]
    expect: dict[str, Any] | None
    why: str
    """The error, or what the rules or the registry have against it."""
    condition: dict[str, Any]
    reply: str = ""
    passed_by: tuple[str, ...] = ()
    """The run's other systems that got this sample right."""

    @classmethod
    def of(cls, record: Record) -> "Miss":
        reason = record.comparison.reason if record.comparison else ""
        return cls(
            record.sample_id,
            record.system,
            record.verdict,
            record.tag("tier"),
            tuple(dict.fromkeys([*record.expected_tools, *record.called_tools])),
            record.text or "",
            record.transcript or "",
            record.calls,
            record.expect,
            record.error or reason or next((each.message for each in record.problems), ""),
            record.recipe,
            record.reply if record.expect and not record.calls else "",
        )

    @property
    def text(self) -> str:
        return f"{self.sample_id} {self.said} {self.heard} {' '.join(self.tools)} {self.why}"


def misses_in(records: Iterable[Record]) -> list[Miss]:
    misses, passes = [], defaultdict[str, list[str]](list)
    for record in records:
        if record.is_miss:
            misses.append(Miss.of(record))
        elif record.exact_match:
            passes[record.sample_id].append(record.system)
    return [
        replace(miss, passed_by=tuple(s for s in passes[miss.sample_id] if s != miss.system))
        for miss in misses
    ]


def disagreements(misses: Iterable[Miss]) -> list[Miss]:
    """Wrong answers to samples that another system got right, a sample's together."""
    found = (miss for miss in misses if miss.passed_by and miss.verdict != "failed")
    return sorted(found, key=lambda miss: miss.sample_id)


def filter_misses(
    misses: Sequence[Miss],
    *,
    systems: Collection[str] = (),
    tiers: Collection[str] = (),
    tools: Collection[str] = (),
    verdicts: Collection[str] = (),
    query: str = "",
) -> list[Miss]:
    """An empty filter lets everything through."""
    words = query.casefold().split()
    return [
        miss
        for miss in misses
        if (not systems or miss.system in systems)
        and (not tiers or miss.tier in tiers)
        and (not tools or any(tool in tools for tool in miss.tools))
        and (not verdicts or miss.verdict in verdicts)
        and all(word in miss.text.casefold() for word in words)
    ]
