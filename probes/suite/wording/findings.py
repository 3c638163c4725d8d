"""What rewording did, with each variant set against its own command."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Finding, Note, Rate, Table
from voiceprobe.probes.format import count_in_words, system_label
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.outcomes import as_counted, has_asked
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import accuracy_of, rate_of
from voiceprobe.probes.suite.findings import (
    Figures,
    hits,
    method,
    out_of,
    rate_in_words,
)
from voiceprobe.probes.suite.probe_options import VARIANT_NAMES
from voiceprobe.probes.suite.spoken_copies import coverage, coverage_notes
from voiceprobe.probes.suite.wording.variants import (
    CONTROL,
    NOTHING_TO_STATE,
    VARIANTS,
)
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, Answer, compare
from voiceprobe.tools_registry.tools import Registry

RESPONSES = ("asked", "did_nothing", "guessed", "other_action", "unparsable")
_NOT_CALLED, _LEFT_OUT = "(tool not called)", "(left out)"

_RESPONSES = {
    "asked": "Asked",
    "did_nothing": "Did nothing",
    "guessed": "Guessed a value",
    "other_action": "Other action",
    "unparsable": "Unreadable answer",
}
_WHEN = {
    "correction": "When speakers correct themselves",
    "hesitation": "When speakers hesitate",
    "rambling": "When the command is buried in small talk",
    "sound_alike": "When a value sounds like another",
    "ambiguity": "When a needed value is left out",
}
_RIVALS = {"correction": "the withdrawn value", "sound_alike": "the value that sounds alike"}

_MARK = "The Tools page can mark a value as one that a speaker has to state."
# Runs store these reasons, so they are reworded only where they are shown.
_REASONS = {
    "It says no value once and plainly that has another allowed value.": "It names no value that "
    "could be swapped for another.",
    "It says no value once and plainly that sounds like an allowed one.": "It names no value that "
    "sounds like another allowed one.",
    NOTHING_TO_STATE: "It has no value that a speaker must state.",
}
_METHOD = "The rewordings are made from templates, and only where the right answer stays certain."

_Systems = Mapping[str, Figures]


@dataclass(frozen=True)
class Pair:
    variant: Record
    control: Record
    tools: Registry

    @property
    def is_broken(self) -> bool:
        return self.control.is_right and not self.variant.is_right

    @property
    def argument(self) -> str:
        tags = self.variant.tags
        return f"{tags['called']}.{tags['argument']}" if tags.get("argument") else "(the tool)"

    @property
    def took_rival(self) -> bool:
        """Whether it gave the withdrawn value, or the one that sounds alike."""
        record, name = self.variant, self.variant.tags.get("argument")
        rival = record.expectation.rival if record.expectation else None
        if rival is None or record.is_right:
            return False
        label = Expectation.of_gold_calls([rival])
        calls = [call for call in record.calls if call.name == rival.name]
        return any(
            name is None
            or any(
                argument.name == name and argument.mark == "right" and not argument.made_by_default
                for pair in compare(DEFAULT_RULES, Answer(calls=[call]), label, self.tools).calls
                for argument in pair.arguments
            )
            for call in calls
        )

    @property
    def response(self) -> str:
        """To a command that lacks a value. The scoring takes any silence for a question."""
        record, tags = self.variant, self.variant.tags
        if record.verdict == "unparsable":
            return "unparsable"
        if not record.calls:
            return "asked" if has_asked(record) else "did_nothing"
        tool, name = self.tools.get(tags["called"]), tags["argument"]
        has_default = tool is not None and "default" in argument_schemas(tool).get(name, {})
        own = [call for call in record.calls if call.name == tags["called"]]
        is_guess = any(has_default or name in call.arguments for call in own)
        return "guessed" if is_guess else "other_action"


def pairs_of(run: SavedRun, system: str) -> dict[str, list[Pair]]:
    """By kind of variant. A pair counts only if both of its trials ran."""
    ran = [record for record in run.records(system) if not record.failed_to_run]
    controls = {r.tags["source"]: r for r in ran if r.tags["variant"] == CONTROL}
    pairs = defaultdict(list)
    for record in ran:
        if control := controls.get(record.tags["source"]):
            tools = run.sample(record.sample_id).tools
            pairs[record.tags["variant"]].append(Pair(record, control, tools))
    return {kind: pairs[kind] for kind in VARIANTS if kind in pairs}


def findings(run: SavedRun) -> dict[str, Any]:
    return coverage(run) | {
        "wording": "templated",
        "speech": None if run.condition.as_text else "synthetic",
        "skipped": run.settings["skipped"],
        "systems": {name: _of_system(run, name) for name in run.systems},
    }


def _of_system(run: SavedRun, name: str) -> dict[str, Any]:
    return {
        "baseline": run.manifest.is_baseline(name),
        "failed": sum(record.failed_to_run for record in run.records(name)),
        "variants": {kind: _of_kind(kind, pairs) for kind, pairs in pairs_of(run, name).items()},
    }


def _of_kind(kind: str, pairs: Sequence[Pair]) -> dict[str, Any]:
    figures = {"control": accuracy_of(pair.control for pair in pairs)}
    if kind == "ambiguity":
        return figures | {
            name: rate_of((pair.variant, pair.response == name) for pair in pairs)
            for name in RESPONSES
        }
    figures["accuracy"] = accuracy_of(pair.variant for pair in pairs)
    figures["broken"] = rate_of((p.variant, p.is_broken) for p in pairs if p.control.is_right)
    if kind in ("correction", "sound_alike"):
        figures["took_rival"] = rate_of((pair.variant, pair.took_rival) for pair in pairs)
    return figures | ({"by_argument": _by_argument(pairs)} if kind == "sound_alike" else {})


def _by_argument(pairs: Sequence[Pair]) -> dict[str, Any]:
    """Both ways round: the control says one of the two values, and the variant the other."""
    trials: dict[str, dict[str, tuple[Record, str, str | None]]] = defaultdict(dict)
    for pair in pairs:
        tags = pair.variant.tags
        name = tags.get("argument")
        for record, said in (pair.variant, tags["meant"]), (pair.control, tags["rival"]):
            taken = _taken(record, tags["called"] if name else said, name)
            trials[pair.argument][record.sample_id] = record, _shown(said), taken
    figures = {}
    for argument, own in sorted(trials.items()):
        wrong = Counter((said, taken) for _, said, taken in own.values() if taken is not None)
        figures[argument] = {
            "errors": rate_of((record, taken is not None) for record, _, taken in own.values()),
            "confusions": [
                {"said": said, "taken": taken, "count": count}
                for (said, taken), count in wrong.most_common()
            ],
        }
    return figures


def _taken(record: Record, tool: str, name: str | None) -> str | None:
    """What stood in place of the value or the tool. None if that was right."""
    if record.is_right:
        return None
    if tool not in record.called_tools:
        others = ", ".join(record.called_tools)
        return _NOT_CALLED if name or not others else others
    for pair in record.compared_calls:
        if pair.wanted and pair.wanted.name == tool:
            for argument in pair.arguments:
                if argument.name == name and argument.mark != "right":
                    is_absent = argument.mark == "missing" or argument.made_by_default
                    return _LEFT_OUT if is_absent else _shown(argument.made)
    return None


def _shown(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value).removesuffix(".0")


def blocks(run: SavedRun) -> list[Block]:
    found = findings(run)
    systems = {system_label(run, name): own["variants"] for name, own in found["systems"].items()}
    shown: list[Block] = [
        _finding(system, kind, figures)
        for system, own in systems.items()
        for kind, figures in own.items()
    ]
    shown += coverage_notes(found)
    heard = "in the same synthetic voice" if found["speech"] else "as text, with no audio"
    shown.append(Note(f"Each rewording ran beside its unchanged command, {heard}."))
    if NOTHING_TO_STATE in found["skipped"].get("ambiguity", ()):
        shown.append(Note(f"The missing-value test needs a value that is required. {_MARK}"))
    tables = [_accuracy(systems), _argument_table(systems), _responses(systems), _skipped(found)]
    return [*shown, *(table for table in tables if table.rows), *_cases(run), method(_METHOD)]


def _finding(system: str, kind: str, figures: Figures) -> Finding:
    opening = f"{_WHEN[kind]}, {system}"
    if kind == "ambiguity":
        others = "".join(
            f" {words}: {hits(figures[name])}."
            for name, words in _RESPONSES.items()
            if name != "asked" and hits(figures[name])
        )
        has_acted = hits(figures["guessed"]) or hits(figures["other_action"])
        return Finding(
            f"{opening} asked for it in {hits(asked := figures['asked'])} of "
            f"{count_in_words(asked['count'], 'command')}.",
            "bad" if has_acted else "doubtful" if others else "good",
            f"{VARIANT_NAMES[kind]}: asked in {rate_in_words(asked)}.{others}",
        )
    accuracy, control, broken = (figures[name] for name in ("accuracy", "control", "broken"))
    figure = (
        f"{VARIANT_NAMES[kind]}: right in {rate_in_words(accuracy)}, against {out_of(control)} "
        "unchanged."
    )
    if kind in _RIVALS and hits(figures["took_rival"]):
        figure += f" It took {_RIVALS[kind]} in {hits(figures['took_rival'])}."
    if not broken["count"]:
        text = f"{opening} cannot be rated: it fails without the rewording too."
        return Finding(text, "doubtful", figure)
    passed = count_in_words(broken["count"], "command")
    text = f"{opening} failed {hits(broken) or 'none'} of {passed} that it otherwise gets right."
    return Finding(text, "bad" if hits(broken) else "good", figure)


def _accuracy(systems: _Systems) -> Table:
    rows: list[list[Cell]] = [
        [system, VARIANT_NAMES[kind], *(Rate.of(own[n]) for n in ("control", "accuracy", "broken"))]
        for system, kinds in systems.items()
        for kind, own in kinds.items()
        if kind != "ambiguity"
    ]
    return Table(
        "Accuracy",
        ["System", "Rewording", "Unchanged", "Reworded", "Broken\nof those right unchanged"],
        rows,
    )


def _argument_table(systems: _Systems) -> Table:
    rows: list[list[Cell]] = []
    for system, kinds in systems.items():
        arguments = kinds.get("sound_alike", {}).get("by_argument", {})
        for name, own in sorted(arguments.items(), key=lambda item: -hits(item[1]["errors"])):
            taken = (f"{c['said']} as {c['taken']} ({c['count']})" for c in own["confusions"])
            rows.append([system, name, Rate.of(own["errors"]), "; ".join(taken)])
    return Table(
        "Sound-alikes by argument",
        ["System", "Argument", "Errors", "Mistaken for"],
        rows,
        "Both ways round: the unchanged command says one value, and the reworded one the other.",
    )


def _responses(systems: _Systems) -> Table:
    tested = {system: own["ambiguity"] for system, own in systems.items() if "ambiguity" in own}
    names = {**_RESPONSES, "control": "Right with the value stated"} if tested else {}
    rows: list[list[Cell]] = [
        [words, *(Rate.of(figures[name]) for figures in tested.values())]
        for name, words in names.items()
    ]
    caption = "Only asking is right here, though the scoring passes any answer without a call."
    return Table("With a value missing", ["Response", *tested], rows, caption)


def _skipped(found: Figures) -> Table:
    rows: list[list[Cell]] = [
        [VARIANT_NAMES[kind], str(count), _REASONS.get(reason, reason)]
        for kind, reasons in found["skipped"].items()
        for reason, count in reasons.items()
    ]
    return Table("Commands that could not be reworded", ["Rewording", "Commands", "Why"], rows)


def _cases(run: SavedRun) -> list[Block]:
    misses: dict[str, list[Pair]] = {kind: [] for kind in VARIANT_NAMES}
    for system in run.systems:
        for kind, pairs in pairs_of(run, system).items():
            misses[kind] += [pair for pair in pairs if _is_miss(kind, pair)]
    return [
        Cases(
            f"Misses: {VARIANT_NAMES[kind].lower()}",
            [_case(run, kind, pair) for pair in sorted(pairs, key=_telling_first)],
        )
        for kind, pairs in misses.items()
        if pairs
    ]


def _is_miss(kind: str, pair: Pair) -> bool:
    return pair.response != "asked" if kind == "ambiguity" else not pair.variant.is_right


def _telling_first(pair: Pair) -> tuple[bool, bool]:
    return not pair.is_broken, not pair.took_rival


def _case(run: SavedRun, kind: str, pair: Pair) -> Case:
    record = as_counted(pair.variant, run)
    if kind == "ambiguity":
        remark = f"{_RESPONSES[pair.response]}, where it should ask for {pair.argument}."
    else:
        remark = f"Unchanged, it was {'right' if pair.control.is_right else 'wrong too'}."
        if kind in _RIVALS and pair.took_rival:
            remark = f"It took {_RIVALS[kind]}, {record.tags['rival']}. {remark}"
    return Case(run, record, f"{record.text} ({record.system})", remark)
