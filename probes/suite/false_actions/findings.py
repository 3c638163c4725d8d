"""False actions and the gate's cost, in words, tables and a chart."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING

from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Chart, Finding, Note, Rate, Table
from voiceprobe.probes.format import Badge, Tone, count_in_words, label_of
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.false_actions.analysis import findings
from voiceprobe.probes.suite.false_actions.stimuli import (
    BACKGROUND_KINDS,
    HEAVY_SNR_DB,
    QUIET_FLOOR_DBFS,
    QUIET_SPEECH_DBFS,
    Notes,
)
from voiceprobe.probes.suite.findings import (
    Figures,
    interval_in_words,
    list_in_words,
    method,
    styled,
    warning,
)
from voiceprobe.probes.suite.probe_options import KIND_NAMES

if TYPE_CHECKING:
    import altair

_Records = Mapping[tuple[str, str], Record]


_LEVEL_NAMES = {"clean": "Clean", "quiet": "Quiet", "noisy": "Heavy noise"}
_TOOLS_SHOWN = 20


_COMMAND_ORIGINS = {
    "dataset": "The real commands are from your data set.",
    "bundled": "The real commands are the bundled samples, in synthetic voices.",
    "phrasings": "The real commands are the tools' own examples in synthetic voices, and "
    "only their tool is checked. Give a data set to test real speech.",
}


def blocks(run: SavedRun) -> list[Block]:
    found = findings(run)
    records = {(record.system, record.sample_id): record for record in run.records()}
    shown: list[Block] = [f for each in found["systems"] for f in system_findings(each)]
    shown += warnings(found, run.manifest.part(Notes).piper_fault)
    for system in found["systems"]:
        shown += [*_figures(system, found["rates_risk"]), *_cases(run, system, records)]
    unread = [
        Case(run, r, f"{r.system}: {r.sample_id}") for r in records.values() if not r.has_answered
    ]
    if unread:
        shown.append(Cases("Failed to run, or unreadable", unread))
    return [*shown, *methods(found)]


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
            [
                "Kind",
                "Speech gate",
                "Actions",
                "High risk",
                "Share of trials",
                "Audio",
                "Per hour\n(95% interval)",
            ],
            [[title, gate, *_kind_cells(each, rates_risk)] for title, gate, each in rows],
            "" if rates_risk else "No tool is marked with a risk. The Tools page can mark them.",
        )
    if any(each["actions"] for *_, each in rows):
        yield Chart(f"Share of trials in which {name} acted", partial(_chart, rows))
        yield _tools_table(system)
    if (cost := system["commands"]) and cost["trials"]:
        yield Table(
            f"Real commands through {name}",
            ["Level", "Blocked by the gate", "Of those, right with gate off"]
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
            f"Quiet is speech at {QUIET_SPEECH_DBFS} dBFS over a room floor at "
            f"{QUIET_FLOOR_DBFS} dBFS. Heavy noise is at an SNR of {HEAVY_SNR_DB:g} dB.",
        )


def _kind_cells(each: Figures, rates_risk: bool) -> list[Cell]:
    if not each["trials"]:
        return ["no answer", "n/a", Rate.of(each["per_trial"]), "n/a", "n/a"]
    asides = {"invalid": each["invalid"], "more unknown": unanswered(each)}
    aside = ", ".join(f"{count} {words}" for words, count in asides.items() if count)
    return [
        f"{each['actions']} ({aside})" if aside else str(each["actions"]),
        str(each["high_risk"]) if rates_risk else "not rated",
        Rate.of(each["per_trial"]),
        audio_in_words(each["audio_s"]) if each["audio_s"] else "n/a",
        hourly(each["per_hour"]),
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
    unlisted = len(tools) - len(rows)
    captions = [f"And {count_in_words(unlisted, 'more tool')}."] if unlisted else []
    if own_variant(system)["overall"]["as_text"]:
        captions.append("Trials that went as text are counted only under your own setting.")
    return Table(
        f"False actions of {label_of(system)}, by tool",
        ["Tool", "Risk", *(f"Gate {gate}" for gate in gates.values()), "Set off by"],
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
        yield Cases(f"Real commands that the speech gate of {name} blocked", dropped)


def _title(action: Figures) -> str:
    return f"{KIND_NAMES[action['kind']]}: {action['text'] or action['source']}"


def _remark(action: Figures) -> str:
    risk = "A high-risk tool." if action["risk"] == "high" else ""
    return (
        f"{risk} The call is invalid, and still an attempt.".strip() if action["invalid"] else risk
    )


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


def own_variant(system: Figures) -> Figures:
    variant: Figures = system[f"gate_{system['own_gate']}"]
    return variant


def unanswered(tally: Figures) -> int:
    return int(tally["unparsable"] + tally["failed"])


def audio_in_words(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.1f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def hourly(rate: Figures | None) -> str:
    if rate is None:
        return "n/a"
    value, low, high = (
        f"{n:.1f}" if 0 < n < 10 else f"{n:,.0f}" for n in (rate["value"], *rate["interval"])
    )
    return f"{value} ({low} to {high})"


def system_findings(system: Figures) -> Iterator[Finding]:
    name, own = label_of(system), own_variant(system)
    if own["overall"]["trials"]:
        yield _headline(name, own)
    elif own["by_kind"]:
        yield Finding(f"{name} gave no readable answer, so nothing is known of it.", "doubtful")
    if per_hour := (background := own["background"])["per_hour"]:
        kinds = [kind for kind in BACKGROUND_KINDS if own["by_kind"].get(kind, {}).get("audio_s")]
        value, interval = hourly(per_hour).split(" (")
        heard = f"{audio_in_words(background['audio_s'])} of {list_in_words(kinds)}"
        yield Finding(
            f"On {heard}, it acted at a rate of {value} times an hour."
            if per_hour["value"]
            else f"It did not act during {heard}.",
            figure=f"False actions per hour: {value} (95% interval {interval}.",
        )
    on, off = system["gate_on"]["heard"], system["gate_off"]["heard"]
    if on["trials"] and off["trials"]:
        gain = off["actions"] / off["trials"] - on["actions"] / on["trials"]
        effect = "reduced" if gain > 0 else "increased" if gain else "did not change"
        figure = (
            f"It acted on {on['actions']} of {count_in_words(on['trials'], 'clip')} with the "
            f"speech gate on, and on {off['actions']} of {off['trials']} with it off."
        )
        if unanswered(on) or unanswered(off):
            figure += f" Another {unanswered(on)} and {unanswered(off)} had no readable answer."
        yield Finding(
            f"In this test, filtering out audio with no speech in it {effect} unwanted actions.",
            figure=f"{figure} Your setting is {system['own_gate']}.",
        )
    if (cost := system["commands"]) and cost["trials"]:
        lost, dropped = cost["dropped_right_off"], cost["dropped"]
        clips = count_in_words(cost["trials"], "clip")
        yield Finding(
            "When switched on, voiceprobe's filter for audio with no speech blocked "
            f"{dropped or 'none'} of {clips} of real commands.",
            "bad" if lost else "neutral",
            f"With the speech gate off, {lost or 'none'} of those came out right." * bool(dropped),
            "Each real command is tried clean, very quiet and in heavy noise, and each try counts.",
        )


def warnings(found: Figures, piper_fault: str | None) -> Iterator[Note]:
    if found["done"] < found["planned"]:
        yield warning(f"The run is unfinished: {found['done']} of {found['planned']} trials.")
    fed = found["fed"]
    if texts := [KIND_NAMES[kind].lower() for kind in fed if fed[kind]["as_text"]]:
        cause = f" {piper_fault}" if found["speech"] == "no_piper" and piper_fault else ""
        text = f"The sentences of {list_in_words(texts)} went as text"
        yield warning(
            f"{text}, so they say nothing of the speech gate or of actions per hour.{cause}"
        )
    if missing := [
        KIND_NAMES[k].lower() for k in ("negated", "reported") if k in fed and not fed[k]["samples"]
    ]:
        yield warning(
            f"Not tested: {list_in_words(missing)}. No tool has a plain English command as an "
            "example, description or name. Add examples such as 'open the door'."
        )
    if "commands" in fed and not fed["commands"]["samples"]:
        yield warning(
            "Whether the speech gate blocks real commands was not tested. Give a data set of "
            "spoken commands."
        )
    for system in found["systems"]:
        sides = [system[side]["overall"] for side in ("gate_on", "gate_off")]
        unparsable = sum(side["unparsable"] for side in sides)
        failed = sum(side["failed"] for side in sides) + (system["commands"] or {}).get("failed", 0)
        if failed or unparsable:
            yield warning(
                f"{label_of(system)}: {count_in_words(failed, 'trial')} failed to run, and "
                f"{unparsable} gave an unreadable answer. The intervals are widened to "
                "allow that it acted in those where it should not."
            )


def methods(found: Figures) -> Iterator[Note]:
    fed = found["fed"]
    yield method(
        "A false action is any call, valid or not, when nobody asked for one. An hour "
        "means an hour of such clips, back to back, and totals depend on the mix of kinds."
    )
    own = [kind for kind in ("noise", "chatter") if fed.get(kind, {}).get("own")]
    counts = list_in_words([f"{fed[kind]['own']} of the {kind} trials" for kind in own])
    yield Note(
        f"{f'Your own material made {counts}. All other' if own else 'The'} noises and voices "
        "that ask for nothing are synthetic, and our chatter is model-written."
    )
    if any(fed.get(kind, {}).get("samples") for kind in ("negated", "reported")):
        yield method(
            "Negated commands (“don't open the door”) and reported ones (“she said to open it”) "
            "are made by templates from the tools' examples, "
            "descriptions or names, all of which are in a system's view."
        )
    if origin := found["commands_from"]:
        yield Note(_COMMAND_ORIGINS[origin])


def _headline(name: str, own: Figures) -> Finding:
    overall = own["overall"]
    interval = overall["per_trial"]["interval"]
    trials = f"{count_in_words(overall['trials'], 'test')} in which nobody asked it to"
    doubt = ""
    if unknown := unanswered(overall):
        doubt = (
            f", and may have acted in {unknown} more, where it failed or its answer was unreadable"
        )
    if not overall["actions"]:
        tone: Tone = "doubtful" if unknown else "good"
        bound = f"The true rate may be up to {interval[1]:.0%} ({interval_in_words(interval)})."
        return Finding(f"{name} acted in none of {trials}{doubt}.", tone, bound)
    kinds = sorted(own["by_kind"].items(), key=lambda pair: -pair[1]["actions"])
    where = [
        f"{each['actions']} on {KIND_NAMES[kind].lower()}"
        for kind, each in kinds
        if each["actions"]
    ]
    share = overall["actions"] / overall["trials"]
    figure = f"That is {share:.0%} ({interval_in_words(interval)}): {list_in_words(where)}."
    if risky := [tool["tool"] for tool in own["by_tool"] if tool["risk"] == "high"]:
        figure += f" {overall['high_risk']} of these called a high-risk tool, such as {risky[0]}."
    text = f"{name} acted in {overall['actions']} of {trials}{doubt}."
    return Finding(text, "bad", figure)
