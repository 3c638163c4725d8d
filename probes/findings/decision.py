"""Which system to ship: who meets what, the verdict, the trade-off, and what each costs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from voiceprobe.probes.blocks import Block, Cell, Chart, Figure, Finding, Note, Table
from voiceprobe.probes.findings.trade_off import Candidate, trade_off_chart
from voiceprobe.probes.format import Badge, Tone, count_in_words, label_of
from voiceprobe.probes.runs.decision.measures import MEASURES
from voiceprobe.probes.runs.overview import name_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.findings import interval_in_words, list_in_words

Decision = Mapping[str, Any]
Row = Mapping[str, Any]

TITLE = "Which system to ship"

_METHOD = (
    "A requirement is met when the figure's whole 95% interval is on the right side of it, missed "
    "when all of it is on the wrong side, and unsure otherwise. Of the systems that miss nothing, "
    "the winner must beat each other one on the same samples by more than chance would (a paired "
    "test). p95 latency is the time within which 19 answers in 20 come. A false action is a call "
    "made on silence, noise or talk that asks for nothing."
)

_MARKS = {
    "yes": Badge("Meets", "✓", "good"),
    "no": Badge("Misses", "✗", "bad"),
    "unsure": Badge("Unsure", "?", "doubtful"),
    "not measured": Badge("Not measured", "∅", "doubtful"),
}
_WITHOUT_INTERVAL = {"p95_ms": "may be higher", "memory_gb": "the peak"}
_OVERALL = {
    True: Badge("Yes", "✓", "good"),
    False: Badge("No", "✗", "bad"),
    None: Badge("Unproven", "?", "doubtful"),
}


@dataclass(frozen=True)
class _Measure:
    key: str
    name: str
    bound: str
    number: Callable[[float], str]
    unit: str
    scale: float = 1.0

    def in_words(self, value: float) -> str:
        return self.number(value * self.scale) + self.unit

    def asked(self, value: float) -> str:
        return f"{self.bound} {value * self.scale:,g}{self.unit}"


_MEASURES = (
    _Measure("accuracy", "Accuracy", "at least", "{:.1f}".format, "%", 100),
    _Measure("p95_ms", "p95 latency", "at most", "{:,.0f}".format, " ms"),
    _Measure("memory_gb", "Memory", "at most", "{:.2f}".format, " GB"),
    _Measure("false_actions", "False actions", "at most", "{:.1f}".format, "%", 100),
)


def blocks(decision: Decision, runs: Sequence[SavedRun]) -> list[Block]:
    """`decision` is what `voiceprobe.probes.runs.decision.decide` gave for these runs."""
    return [
        _scorecard(decision),
        verdict_of(decision),
        *_trade_off(decision),
        _costs(decision["systems"]),
        *(Note(warning, True) for warning in decision["warnings"]),
        *_remarks(decision["systems"]),
        Note(f"From {count_in_words(len(runs), 'run')}: {', '.join(map(_named, runs))}."),
    ]


def _named(run: SavedRun) -> str:
    return f"{own} ({run.name})" if (own := name_of(run.path)) else run.name


def _scorecard(decision: Decision) -> Table:
    systems, asked = decision["systems"], decision["requirements"]
    has_requirements = bool(_required(decision))
    headings = ["System", *(["Meets all"] if has_requirements else [])]
    for measure in _MEASURES:
        limit = asked.get(measure.key)
        headings.append(measure.name + ("" if limit is None else f"\n{measure.asked(limit)}"))
    rows: list[list[Cell]] = [
        [
            label_of(system),
            *([_OVERALL[system["meets_all"]]] if has_requirements else []),
            *(_cell(measure, system[measure.key]) for measure in _MEASURES),
        ]
        for system in systems
    ]
    names = [system["system"] for system in systems]
    caption = f"Condition: {decision['condition']}. Under a figure are its 95% interval and count."
    if any(system[m.key]["meets"] == "unsure" for system in systems for m in _MEASURES):
        caption += " Unsure: the results cannot tell yet."
    winners = [names.index(decision["winner"])] if decision["winner"] else []
    return Table("Who meets what", headings, rows, caption, winners)


def _cell(measure: _Measure, figure: Mapping[str, Any]) -> Cell:
    mark = _MARKS.get(figure["meets"])
    if figure["value"] is None:
        return mark or Figure("", "not measured")
    ends = "\N{EN DASH}".join(
        measure.number(end * measure.scale) for end in figure["interval"] or () if end is not None
    )
    spread = ends + measure.unit if ends else _WITHOUT_INTERVAL.get(measure.key)
    basis = (spread, figure["count"] and f"of {figure['count']:,}")
    return Figure(measure.in_words(figure["value"]), " · ".join(filter(None, basis)), mark)


def _trade_off(decision: Decision) -> Iterator[Block]:
    systems, asked = decision["systems"], decision["requirements"]
    drawn = [s for s in systems if None not in (s["accuracy"]["value"], s["p95_ms"]["value"])]
    if not drawn:
        yield Note("Accuracy is plotted against latency once both are measured.")
        return
    candidates = [Candidate.of(label_of(s), s["accuracy"], s["p95_ms"]) for s in drawn]
    limits = asked.get("accuracy"), asked.get("p95_ms")
    caption = "Top left is best. Bars: 95% intervals."
    if limits != (None, None):
        caption += " Shaded: what you require."
    if not all(system["p95_ms"]["interval"] for system in drawn):
        caption += " A latency with no bar rests on too few samples to say how high it may be."
    if left_out := [label_of(system) for system in systems if system not in drawn]:
        caption += f" Not drawn, as one of the two is not measured: {list_in_words(left_out)}."
    yield Chart("Accuracy against latency", partial(trade_off_chart, candidates, *limits), caption)


def _costs(systems: Sequence[Row]) -> Table:
    rows = [
        [label_of(system), system["licence"] or "not known", _cost(system["cost_per_1000"])]
        for system in systems
    ]
    caption = "Costs come from your prices, in their currency."
    return Table("Licence and cost", ["System", "Licence", "Per 1,000 commands"], rows, caption)


def _cost(cost: float | None) -> str:
    if cost is None:
        return "not priced"
    # Two decimals would show a small cost as nothing.
    return f"{cost:.4f}" if 0 < cost < 0.1 else f"{cost:,.2f}"


def _remarks(systems: Sequence[Row]) -> Iterator[Note]:
    """A remark that holds for several systems is made once."""
    about: dict[str, list[str]] = {}
    for system in systems:
        for note in system["notes"]:
            about.setdefault(note, []).append(system["system"])
    return (Note(f"{list_in_words(names)}: {note}") for note, names in about.items())


def _required(decision: Decision) -> list[_Measure]:
    return [each for each in _MEASURES if decision["requirements"].get(each.key) is not None]


def verdict_of(decision: Decision) -> Finding:
    rows = {row["system"]: row for row in decision["systems"]}
    left = [rows[name] for name in decision["contenders"]]
    tone: Tone = "doubtful"
    more = ""
    if decision["verdict"] == "winner":
        text, tone = _winner(rows[decision["winner"]], decision), "good"
    elif decision["verdict"] == "too_close":
        text, more = _too_close(left), _to_settle(left, decision)
    elif decision["verdict"] == "none_meets":
        text, tone = "No system meets every requirement.", "bad"
        more = " ".join(f"{label_of(row)} misses on {_said(row, 'no')}." for row in rows.values())
    elif decision["reason"] == "no_rival":
        text = "No verdict yet: add a second system, or say what this one must achieve."
    elif decision["reason"] == "requirement_not_measured":
        lacking = _said(left[0], "not measured")
        text = f"No verdict yet: {label_of(left[0])} leads, but its {lacking} must be measured."
    else:
        text = "No verdict yet: the systems were not scored on the same samples in the same noise."
    scored = (_accuracy(row) for row in left if row["accuracy"]["count"])
    return Finding(text, tone, " ".join(filter(None, [*scored, more])), _METHOD)


def _accuracy(row: Row) -> str:
    figure = row["accuracy"]
    return (
        f"{label_of(row)} got {figure['value']:.0%} of {figure['count']:,} right "
        f"({interval_in_words(figure['interval'])})."
    )


def _winner(row: Row, decision: Decision) -> str:
    rows = decision["systems"]
    if decision["reason"] == "only_one_meets":
        why = f"it {'alone ' * (len(rows) > 1)}meets every requirement"
    else:
        is_of_all = all(each["meets_all"] is not False for each in rows)
        why = f"it is clearly the most accurate{'' if is_of_all else ' of those not ruled out'}"
        why += ", and meets every requirement" if row["meets_all"] else ""
    return f"The winner is {label_of(row)}: {why}."


def _too_close(left: Sequence[Row]) -> str:
    names = list_in_words([label_of(row) for row in left])
    if len(left) > 1:
        return f"Too close to call between {names}."
    unsure = _said(left[0], "unsure")
    return f"Too close to call: {names} leads, but may miss the requirement on {unsure}."


def _to_settle(left: Sequence[Row], decision: Decision) -> str:
    if samples := decision["samples_to_settle"]:
        return f"About {count_in_words(samples, 'sample')} in all would settle it."
    if decision["reason"] != "never_differ":
        return "These results do not say how many samples would settle it."
    if not any(row["accuracy"]["value"] for row in left):
        return "None of them got a sample right."
    return "The closest never differ on these samples, so add harder ones."


def _said(row: Row, answer: str) -> str:
    return list_in_words([words for key, words in MEASURES.items() if row[key]["meets"] == answer])
