"""What a system did when it should have done nothing, and what its gate saves and costs."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from voiceprobe.demo.charts.look import styled
from voiceprobe.demo.findings import false_actions_wording as wording
from voiceprobe.demo.findings.blocks import Block, Case, Cases, Cell, Chart, Rate, Table
from voiceprobe.demo.findings.false_actions_wording import KIND_NAMES, Figures
from voiceprobe.demo.findings.titles import label_of
from voiceprobe.demo.wording import Badge
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.false_actions import findings, sounds
from voiceprobe.probes.suite.false_actions.commands import HEAVY_SNR_DB
from voiceprobe.probes.suite.false_actions.plan import Notes

if TYPE_CHECKING:
    import altair

_Records = Mapping[tuple[str, str], Record]

_LEVEL_NAMES = {"clean": "Clean", "quiet": "Quiet", "noisy": "Heavy noise"}
_TOOLS_SHOWN = 20


def blocks(run: SavedRun) -> list[Block]:
    found = findings(run)
    records = {(record.system, record.sample_id): record for record in run.records()}
    shown: list[Block] = [f for each in found["systems"] for f in wording.system_findings(each)]
    shown += wording.warnings(found, run.manifest.part(Notes).piper_fault)
    for system in found["systems"]:
        shown += [*_figures(system, found["rates_risk"]), *_cases(run, system, records)]
    unread = [
        Case(run, r, f"{r.system}: {r.sample_id}") for r in records.values() if not r.has_answered
    ]
    if unread:
        shown.append(Cases("Failed or unparsable", unread))
    return [*shown, *wording.method(found)]


def _gates(system: Figures) -> dict[str, str]:
    """Each side's name, the user's own first."""
    own = system["own_gate"]
    other = "off" if own == "on" else "on"
    return {f"gate_{own}": f"{own} (yours)", f"gate_{other}": other}


def _figures(system: Figures, rates_risk: bool) -> Iterator[Block]:
    name, gates = label_of(system), _gates(system)
    rows = [
        (title, "none (text)" if each["as_text"] and not each["audio_s"] else gate, each)
        for kind, title in KIND_NAMES.items()
        for side, gate in gates.items()
        if (each := system[side]["by_kind"].get(kind))
    ]
    if rows:
        yield Table(
            f"False actions of {name}, by kind",
            ["Kind", "Gate", "Actions", "High risk", "Per trial", "Audio", "Per hour"],
            [[title, gate, *_kind_cells(each, rates_risk)] for title, gate, each in rows],
            ""
            if rates_risk
            else "No tool has a risk. Set one on the Tools page, or in the registry.",
        )
    if any(each["actions"] for *_, each in rows):
        yield Chart(f"Share of trials in which {name} acted", partial(_chart, rows))
        yield _tools_table(system)
    if (cost := system["commands"]) and cost["trials"]:
        yield Table(
            f"Real commands through {name}",
            ["Level", "Shut out", "Of those, right with gate off"]
            + [f"Right, gate {gate}" for gate in gates.values()],
            [
                [
                    _LEVEL_NAMES[level],
                    Rate.of(each["dropped_rate"]),
                    f"{each['dropped_right_off']} of {each['dropped']}"
                    if each["dropped"]
                    else "n/a",
                    *(Rate.of(each[side.replace("gate", "right")]) for side in gates),
                ]
                for level, each in cost["by_level"].items()
            ],
            f"Quiet is speech at {sounds.QUIET_SPEECH_DBFS} dBFS over a room floor at "
            f"{sounds.QUIET_FLOOR_DBFS} dBFS. Heavy noise is at an SNR of {HEAVY_SNR_DB:g} dB.",
        )


def _kind_cells(each: Figures, rates_risk: bool) -> list[Cell]:
    if not each["trials"]:
        return ["no answer", "n/a", Rate.of(each["per_trial"]), "n/a", "n/a"]
    asides = {"invalid": each["invalid"], "more unknown": wording.unanswered(each)}
    aside = ", ".join(f"{count} {words}" for words, count in asides.items() if count)
    return [
        f"{each['actions']} ({aside})" if aside else str(each["actions"]),
        str(each["high_risk"]) if rates_risk else "not rated",
        Rate.of(each["per_trial"]),
        wording.audio_in_words(each["audio_s"]) if each["audio_s"] else "n/a",
        wording.hourly(each["per_hour"]),
    ]


def _tools_table(system: Figures) -> Table:
    gates = _gates(system)
    own, other = ({tool["tool"]: tool for tool in system[side]["by_tool"]} for side in gates)
    tools = [*own.values(), *(tool for name, tool in other.items() if name not in own)]
    tools.sort(key=lambda tool: tool["risk"] != "high")
    rows: list[list[Cell]] = []
    for tool in tools[:_TOOLS_SHOWN]:
        sides = [side.get(tool["tool"], {}) for side in (own, other)]
        kinds = dict.fromkeys(kind for side in sides for kind in side.get("kinds", ()))
        risk = Badge("high", "!", "bad") if tool["risk"] == "high" else tool["risk"] or "not set"
        counts = [
            str(side.get("actions", 0)) if _has_met(system[gate], kinds) else "not run"
            for gate, side in zip(gates, sides, strict=True)
        ]
        rows.append([tool["tool"], risk, *counts, ", ".join(kinds)])
    captions = [f"And {len(tools) - len(rows)} more tools."] * (len(tools) > len(rows))
    if wording.own_variant(system)["overall"]["as_text"]:
        captions.append("Trials that went as text are counted only under your own setting.")
    return Table(
        f"False actions of {label_of(system)}, by tool",
        ["Tool", "Risk", *(f"Gate {gate}" for gate in gates.values()), "On"],
        rows,
        " ".join(captions),
    )


def _has_met(variant: Figures, kinds: Iterable[str]) -> bool:
    return any(variant["by_kind"].get(kind, {}).get("trials") for kind in kinds)


def _cases(run: SavedRun, system: Figures, records: _Records) -> Iterator[Cases]:
    name, seen = label_of(system), set()
    for index, (side, gate) in enumerate(_gates(system).items()):
        cases = [
            Case(run, records[key], _title(action), _remark(action))
            for action in system[side]["actions"]
            if (key := (system[side]["system"], action["sample_id"])) in records
            if (action["sample_id"], str(action["calls"])) not in seen
        ]
        seen |= {(action["sample_id"], str(action["calls"])) for action in system[side]["actions"]}
        if cases:
            title = f"{'Other false' if index else 'False'} actions of {name}, gate {gate}"
            yield Cases(title, cases, "High-risk tools first.")
    dropped = []
    for command in (system["commands"] or {}).get("dropped_commands", ()):
        if record := records.get((system["gate_on"]["system"], command["sample_id"])):
            condition = record.condition
            level = condition.label if condition.noise else _LEVEL_NAMES[command["level"]]
            remark = f"With the gate off it was {'right' if command['right_off'] else 'wrong too'}."
            dropped.append(
                Case(run, record, f"{level}: {command['text'] or command['source']}", remark)
            )
    if dropped:
        yield Cases(f"Real commands that the gate of {name} shut out", dropped)


def _title(action: Figures) -> str:
    return f"{KIND_NAMES[action['kind']]}: {action['text'] or action['source']}"


def _remark(action: Figures) -> str:
    risk = ["A high-risk tool."] * (action["risk"] == "high")
    return " ".join(risk + ["The call is invalid, and still an attempt."] * action["invalid"])


def _chart(rows: list[tuple[str, str, Figures]]) -> "altair.TopLevelMixin":
    import altair as alt

    values = [
        {"kind": kind, "gate": gate, "rate": rate["value"]}
        | dict(zip(("low", "high"), rate["interval"], strict=True))
        for kind, gate, each in rows
        if (rate := each["per_trial"])["count"]
    ]
    base = alt.Chart({"values": values}).encode(
        y=alt.Y("kind:N", sort=None, title=None),
        yOffset=alt.YOffset("gate:N", sort=None),
        color=alt.Color("gate:N", sort=None, title="Speech gate"),
    )
    axis = alt.X("rate:Q", title="Trials with a call, and 95% interval").axis(format="%")
    points = base.mark_point(filled=True, size=80, opacity=1).encode(x=axis.scale(domain=[0, 1]))
    ranges = base.mark_rule(strokeWidth=2).encode(x="low:Q", x2="high:Q")
    chart: altair.TopLevelMixin = styled(alt.layer(points, ranges).properties(height=260))
    return chart
