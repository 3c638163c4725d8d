"""A run's results by what they would have meant, and the failures most worth hearing."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.marks import Marks, load_marks
from voiceprobe.probes.runs.outcomes import OUTCOMES, Outcome, outcome_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import rate_over
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

Judge = Callable[[Record], Outcome | None]

_WORST_FIRST: tuple[Outcome | None, ...] = (
    "wrong_high_risk",
    "wrong_action",
    "did_nothing",
    "asked",
    "unparsable",
    "right",
    None,
    "failed",
)


def judge_of(run: SavedRun) -> Judge:
    """Gives a result's outcome, or None without a label."""
    marks = load_marks()
    try:
        tools = {sample.sample_id: sample.tools for sample in run.dataset.samples}
    except VoiceprobeError:
        tools = {}
    # Without the run's tools, only the user's marks can tell a risk.
    no_tools = Registry(())

    def judge(record: Record) -> Outcome | None:
        if not record.score:
            return None
        return outcome_of(record, tools.get(record.sample_id, no_tools), marks)

    return judge


def rates_risk(run: SavedRun, marks: Marks) -> bool:
    """Whether any tool has a risk. Without one, no count of high-risk actions means anything."""
    registries = {sample.tools for sample in run.dataset.samples}
    return any(marks.risk_of(tool.name, tools) for tools in registries for tool in tools)


def outcome_rates(records: Iterable[Record], judge: Judge) -> dict[Outcome, dict[str, Any]]:
    """Each outcome's share of the labelled results, with `times`, its own count."""
    judged = [(record.cluster, outcome) for record in records if (outcome := judge(record))]
    times = Counter(outcome for _, outcome in judged)
    return {
        outcome: rate_over([(cluster, had == outcome) for cluster, had in judged])
        | {"times": times[outcome]}
        for outcome in OUTCOMES
    }


def spread_failures(records: Iterable[Record], judge: Judge, most: int) -> list[Record]:
    """One of each outcome and system in turn, the worst first, and then by the tool wanted."""
    kinds: dict[tuple[int, str], list[tuple[int, Record]]] = defaultdict(list)
    seen: Counter[tuple[object, ...]] = Counter()
    for record in records:
        if record.is_miss:
            kind = _WORST_FIRST.index(judge(record)), record.system
            alike = (*kind, *record.expected_tools[:1])
            seen[alike] += 1
            kinds[kind].append((seen[alike], record))
            if len(kinds[kind]) > 2 * most:
                kinds[kind] = sorted(kinds[kind], key=lambda pair: pair[0])[:most]
    ranked = [
        (turn, kind, record)
        for kind, failures in kinds.items()
        for turn, (_, record) in enumerate(sorted(failures, key=lambda pair: pair[0]))
    ]
    return [record for *_, record in sorted(ranked, key=lambda each: each[:2])[:most]]
