"""`voiceprobe.decide`."""

from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.probes.api.arguments import FilePath, listed, name_from, run_from, texts_from
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.runs.decision import table
from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
from voiceprobe.tools_registry.errors import VoiceprobeError


def decide(
    runs: Run | FilePath | Sequence[Run | FilePath],
    *,
    system: str | Sequence[str] = (),
    min_accuracy: float | str | None = None,
    at_noise: FilePath | None = None,
    at_snr_db: float | None = None,
    max_p95_ms: float | None = None,
    max_memory_gb: float | None = None,
    max_false_actions: float | str | None = None,
    prices: Mapping[str, str | Sequence[str]] | None = None,
) -> dict[str, Any]:
    """Who meets what, and which system to ship: what `voiceprobe compare --decide --json` prints.

    `prices` is such as `{"ours": "1.20/hour"}`. `report(runs, decision=...)` opens with the result.
    `gates_missed` says why no system can pass the requirements, and is empty if one may.
    """
    if not isinstance(prices, Mapping | None):
        raise VoiceprobeError(f"prices is {prices!r}. Give a dict such as {{'ours': '1.20/hour'}}.")
    noise = None if at_noise is None else str(name_from(at_noise, "at_noise"))
    shares: dict[str, Any] = {"accuracy": min_accuracy, "false_actions": max_false_actions}
    requirements = Requirements(
        noise=noise, snr_db=at_snr_db, p95_ms=max_p95_ms, memory_gb=max_memory_gb, **shares
    )
    priced = (f"{name}={each}" for name, own in (prices or {}).items() for each in texts_from(own))
    saved = [run_from(each, "A run") for each in listed(runs)]
    return table.decide(saved, requirements, Prices.parse(priced), texts_from(system))
