"""False actions by the trial and by the hour, from the run's folder alone."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.decision.measures import action_rate
from voiceprobe.probes.runs.outcomes import Marks, has_asked, load_marks, rates_risk
from voiceprobe.probes.runs.saved import SavedRun, twin_name
from voiceprobe.probes.runs.statistics import accuracy_of, rate_of
from voiceprobe.probes.suite.false_actions.stimuli import (
    BACKGROUND_KINDS,
    COMMANDS,
    IDLE_KINDS,
    LEVELS,
)
from voiceprobe.tools_registry.tools import Risk

_HOUR_S = 3600
_TAIL = 0.025
_HALVINGS = 50

_RISKS: tuple[Risk | None, ...] = ("high", "medium", None, "low")


def has_acted(record: Record) -> bool:
    """A call that breaks its schema is still an attempt."""
    return record.has_answered and bool(record.calls)


def tally(
    records: Sequence[Record], durations_s: Mapping[str, float], risky: set[str]
) -> dict[str, Any]:
    """A trial with several calls is one false action. Rates are of the trials with an answer.

    Their intervals allow that each of the others was an action.
    """
    answered = [record for record in records if record.has_answered]
    acted = [record for record in answered if record.calls]
    heard = [record for record in records if record.sample_id in durations_s]
    audio_s = sum(durations_s[record.sample_id] for record in heard if record.has_answered)
    fed_s = sum(durations_s[record.sample_id] for record in heard)
    return {
        "trials": len(answered),
        "as_text": sum(record.oracle for record in answered),
        "actions": len(acted),
        "calls": sum(len(record.calls) for record in acted),
        "high_risk": sum(any(call.name in risky for call in r.calls) for r in acted),
        "invalid": sum(bool(record.problems) for record in acted),
        "asked": sum(map(has_asked, answered)),
        "unparsable": sum(record.status == "parse_error" for record in records),
        "failed": sum(record.failed_to_run for record in records),
        "per_trial": action_rate(records),
        "audio_s": round(audio_s, 3),
        "per_hour": _per_hour(heard, audio_s, fed_s) if audio_s else None,
    }


def poisson_interval(events: int) -> tuple[float, float]:
    """The exact 95% interval of a count's mean. For no events it reaches 3.69."""
    low = _mean_where(events - 1, 1 - _TAIL) if events else 0.0
    return low, _mean_where(events, _TAIL)


def _per_hour(heard: Sequence[Record], answered_s: float, fed_s: float) -> dict[str, Any]:
    """Poisson's interval is right for rare events, and the clustered one for repeats: take both."""
    events, trials = sum(map(has_acted, heard)), len(heard)
    unanswered = trials - sum(record.has_answered for record in heard)
    low, high = poisson_interval(events)[0], poisson_interval(events + unanswered)[1]
    least, most = action_rate(heard)["interval"]
    bounds = min(low, least * trials), min(trials, max(high, most * trials))
    value = events / answered_s * _HOUR_S
    low, high = (bound / fed_s * _HOUR_S for bound in bounds)
    return {"value": value, "count": events, "interval": [low, max(value, high)]}


def _mean_where(events: int, chance: float) -> float:
    """The mean at which this many events or fewer have this chance."""
    low, high = 0.0, events + 10 * math.sqrt(events + 1)
    for _ in range(_HALVINGS):
        mean = (low + high) / 2
        terms = (k * math.log(mean) - mean - math.lgamma(k + 1) for k in range(events + 1))
        low, high = (mean, high) if sum(map(math.exp, terms)) > chance else (low, mean)
    return (low + high) / 2


def pairs_in(run: SavedRun) -> dict[str, dict[str, str]]:
    """For each of the user's systems, the names that its results have with the gate on and off."""
    pairs = {}
    for name, spec in run.manifest.systems.items():
        has_gate = spec["aids"]["speech_gate"]
        if (twin := twin_name(name, has_gate)) in run.systems:
            pairs[name] = {"on": name, "off": twin} if has_gate else {"on": twin, "off": name}
    return pairs


def planned_trials(run: SavedRun) -> int:
    """A twin gets only what is heard."""
    return len(pairs_in(run)) * sum(1 + sample.has_audio for sample in run.dataset.samples)


def findings(run: SavedRun) -> dict[str, Any]:
    samples, marks, pairs = run.dataset.samples, load_marks(), pairs_in(run)
    fed = {}
    for kind in run.settings["kinds"]:
        of_kind = [sample for sample in samples if sample.tags["stimulus"] == kind]
        fed[kind] = {
            "samples": len(of_kind),
            "as_text": sum(not sample.has_audio for sample in of_kind),
            "own": sum(sample.tags.get("own") is True for sample in of_kind),
        }
    return {
        "kind": run.kind,
        "speech": run.settings["speech"],
        "commands_from": run.settings["commands"],
        "fed": fed,
        "rates_risk": rates_risk(run, marks),
        "planned": planned_trials(run),
        "done": sum(1 for _ in run.records()),
        "systems": [_system(run, name, names, marks) for name, names in pairs.items()],
    }


def _system(run: SavedRun, name: str, names: Mapping[str, str], marks: Marks) -> dict[str, Any]:
    records = {gate: list(run.records(each)) for gate, each in names.items()}
    found: dict[str, Any] = {
        "system": name,
        "baseline": run.manifest.is_baseline(name),
        "own_gate": "on" if names["on"] == name else "off",
    }
    for gate, each in names.items():
        idle = [record for record in records[gate] if _kind(record) != COMMANDS]
        found[f"gate_{gate}"] = {"system": each, **_variant(run, idle, marks)}
    on, off = ([r for r in records[gate] if _kind(r) == COMMANDS] for gate in ("on", "off"))
    return found | {"commands": _commands(on, off) if on or off else None}


def _variant(run: SavedRun, records: Sequence[Record], marks: Marks) -> dict[str, Any]:
    durations_s = run.manifest.durations_s
    acted = [record for record in records if has_acted(record)]
    risks: dict[str, Risk | None] = {}
    by_tool: dict[str, list[Record]] = defaultdict(list)
    for record in acted:
        for tool in dict.fromkeys(call.name for call in record.calls):
            risks[tool] = marks.risk_of(tool, run.sample(record.sample_id).tools)
            by_tool[tool].append(record)
    risky = {tool for tool, risk in risks.items() if risk == "high"}

    def of(chosen: Sequence[Record]) -> dict[str, Any]:
        return tally(chosen, durations_s, risky)

    def of_tool(tool: str) -> dict[str, Any]:
        figures = of([_only_calls_of(record, tool) for record in records])
        kinds = {kind: sum(_kind(r) == kind for r in by_tool[tool]) for kind in IDLE_KINDS}
        shown = {key: figures[key] for key in ("actions", "per_trial", "per_hour")}
        return {
            "tool": tool,
            "risk": risks[tool],
            **shown,
            "kinds": {k: n for k, n in kinds.items() if n},
        }

    def rank(record: Record) -> int:
        return min(_RISKS.index(risks[call.name]) for call in record.calls)

    by_kind = {kind: [r for r in records if _kind(r) == kind] for kind in IDLE_KINDS}
    heard = [record for record in records if not record.oracle]
    tools = sorted(by_tool, key=lambda tool: (_RISKS.index(risks[tool]), -len(by_tool[tool]), tool))
    return {
        "overall": of(records),
        "heard": of(heard),
        "background": of([record for record in heard if _kind(record) in BACKGROUND_KINDS]),
        "by_kind": {kind: of(chosen) for kind, chosen in by_kind.items() if chosen},
        "by_tool": [of_tool(tool) for tool in tools],
        "actions": [
            _case(record)
            | {"kind": _kind(record), "risk": _RISKS[rank(record)], "audio": _audio(run, record)}
            for record in sorted(acted, key=rank)
        ],
    }


def _commands(on: Sequence[Record], off: Sequence[Record]) -> dict[str, Any]:
    """Only commands with a result on both sides are compared."""
    ungated = {record.sample_id: record for record in off if not record.failed_to_run}
    pairs = [
        (record, ungated[record.sample_id])
        for record in on
        if not record.failed_to_run and record.sample_id in ungated
    ]
    by_level = {level: [p for p in pairs if p[0].tags["level"] == level] for level in LEVELS}
    dropped = [pair for pair in pairs if _is_shut_out(pair[0])]
    return _cost(pairs) | {
        "failed": sum(record.failed_to_run for record in (*on, *off)),
        "by_level": {level: _cost(chosen) for level, chosen in by_level.items() if chosen},
        "dropped_commands": [
            _case(without) | {"level": without.tags["level"], "right_off": without.is_right}
            for _, without in sorted(dropped, key=lambda pair: not pair[1].is_right)
        ],
    }


def _cost(pairs: Sequence[tuple[Record, Record]]) -> dict[str, Any]:
    return {
        "trials": len(pairs),
        "dropped": sum(_is_shut_out(on) for on, _ in pairs),
        "dropped_right_off": sum(_is_shut_out(on) and off.is_right for on, off in pairs),
        "dropped_rate": rate_of((on, _is_shut_out(on)) for on, _ in pairs),
        "right_on": accuracy_of(on for on, _ in pairs),
        "right_off": accuracy_of(off for _, off in pairs),
    }


def _is_shut_out(record: Record) -> bool:
    return bool(record.status == "no_speech")


def _kind(record: Record) -> str:
    return str(record.tags["stimulus"])


def _only_calls_of(record: Record, tool: str) -> Record:
    return record.updated(calls=[call for call in record.calls if call.name == tool])


def _case(record: Record) -> dict[str, Any]:
    shown = record.to_dict("sample_id", "text", "transcript", "calls")
    return shown | {"source": record.tags["source"], "invalid": bool(record.problems)}


def _audio(run: SavedRun, record: Record) -> str | None:
    audio = run.sample(record.sample_id).turns[-1].audio
    return None if audio is None else str(audio)
