"""What results would have meant for the person who spoke, by how risky each tool is.

The user's marks are kept apart from the registry, so that a change of mind reruns nothing.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field

from voiceprobe.probes.record import Record, Score
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import rate_over
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.json_files import JsonFile
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.schemas import argument_schemas, required_arguments
from voiceprobe.tools_registry.scoring.questions import asks_something
from voiceprobe.tools_registry.tools import Registry, Risk, Tool

FORMAT_VERSION = 1

Outcome = Literal[
    "right", "asked", "did_nothing", "wrong_action", "wrong_high_risk", "unparsable", "failed"
]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)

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
    return _stored().read()


def save_mark(name: str, mark: ToolMark) -> None:
    def with_mark(marks: Marks) -> Marks:
        tools = marks.tools | {name: mark}
        return Marks(tools={tool: each for tool, each in tools.items() if each != ToolMark()})

    _stored().update(with_mark, "tool_marks.lock")


def _stored() -> JsonFile[Marks]:
    return JsonFile(marks_file(), Marks.model_validate, FORMAT_VERSION)


def has_asked(record: Record) -> bool:
    return not record.calls and asks_something(record.reply)


def as_counted(record: Record, run: SavedRun) -> Record:
    """Where `wording` left out a value, only asking is right, though some rules pass silence."""
    lacks_value = record.tags.get(run.traits.gated_by_tag) == "ambiguity"
    if not (lacks_value and record.score and record.is_right) or has_asked(record):
        return record
    verdict = "no_speech" if record.status == "no_speech" else "no_call"
    zeros = (None if value is None else 0 for value in record.score.by_metric().values())
    return record.updated(verdict=verdict, score=Score(*zeros))


def unwanted_tools(record: Record) -> list[str]:
    """The tools of the calls that were made and are not right. Without a label, of all calls."""
    if record.comparison is None:
        return record.called_tools
    return [pair.made.name for pair in record.compared_calls if pair.made and pair.mark != "right"]


def outcome_of(record: Record, tools: Registry, marks: Marks) -> Outcome:
    """Of a labelled result. Doing only a part of what was asked is a wrong action too."""
    if record.verdict in ("failed", "unparsable"):
        return "failed" if record.verdict == "failed" else "unparsable"
    if record.is_right:
        return "right"
    # With no call, "wrong" is a wrong answer to a question.
    if not record.calls and record.verdict != "wrong":
        return "asked" if has_asked(record) else "did_nothing"
    is_risky = any(marks.risk_of(name, tools) == "high" for name in unwanted_tools(record))
    return "wrong_high_risk" if is_risky else "wrong_action"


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
