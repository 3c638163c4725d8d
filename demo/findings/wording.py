"""What corrections, hesitations, rambling, sound-alikes and missing values did to a system."""

from collections.abc import Mapping
from typing import Any

from voiceprobe.demo.findings.blocks import Block, Case, Cases, Cell, Finding, Note, Rate, Table
from voiceprobe.demo.findings.copies import coverage_notes, hits, name_of, tally
from voiceprobe.probes.runs.outcomes import as_counted
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.wording.analysis import Pair, findings, pairs_of
from voiceprobe.probes.suite.wording.probe import HOW_TO_MARK
from voiceprobe.probes.suite.wording.variants import NOTHING_TO_STATE

VARIANT_NAMES = {
    "correction": "Self-correction",
    "hesitation": "Hesitation",
    "rambling": "Rambling",
    "sound_alike": "Sound-alike",
    "ambiguity": "Missing value",
}
_RESPONSES = {
    "asked": "Asked",
    "did_nothing": "Did nothing",
    "guessed": "Guessed a value",
    "other_action": "Other action",
    "unparsable": "Unparsable",
}
_RIVALS = {"correction": "the withdrawn value", "sound_alike": "the value that sounds alike"}

_Systems = Mapping[str, Mapping[str, Any]]


def blocks(run: SavedRun) -> list[Block]:
    found = findings(run)
    systems = {name_of(name, own): own["variants"] for name, own in found["systems"].items()}
    shown: list[Block] = [
        _finding(system, kind, figures)
        for system, own in systems.items()
        for kind, figures in own.items()
    ]
    shown += coverage_notes(found)
    heard = "in the same synthetic voice" if found["speech"] else "as text, with no audio"
    shown.append(Note(f"Variants are templated. Each ran beside its unchanged command, {heard}."))
    if NOTHING_TO_STATE in found["skipped"].get("ambiguity", ()):
        shown.append(Note(f"The missing-value test needs a value that is required. {HOW_TO_MARK}"))
    tables = [_accuracy(systems), _by_argument(systems), _responses(systems), _skipped(found)]
    return [*shown, *(table for table in tables if table.rows), *_cases(run)]


def _finding(system: str, kind: str, figures: Mapping[str, Any]) -> Finding:
    opening = f"{VARIANT_NAMES[kind]}: {system}"
    if kind == "ambiguity":
        others = "".join(
            f" {words}: {hits(figures[name])}."
            for name, words in _RESPONSES.items()
            if name != "asked" and hits(figures[name])
        )
        has_acted = hits(figures["guessed"]) or hits(figures["other_action"])
        text = f"{opening} asked in {tally(figures['asked'])}.{others}"
        return Finding(text, "bad" if has_acted else "doubtful" if others else "good")
    accuracy, control, broken = (figures[name] for name in ("accuracy", "control", "broken"))
    text = f"{opening} was right in {tally(accuracy)}, against {tally(control)} unchanged."
    if kind in _RIVALS and hits(figures["took_rival"]):
        text += f" It took {_RIVALS[kind]} in {hits(figures['took_rival'])}."
    if not broken["count"]:
        return Finding(f"{text} It fails without the rewording too.", "doubtful")
    return Finding(text, "bad" if hits(broken) else "good")


def _accuracy(systems: _Systems) -> Table:
    rows: list[list[Cell]] = [
        [system, VARIANT_NAMES[kind], *(Rate.of(own[n]) for n in ("control", "accuracy", "broken"))]
        for system, kinds in systems.items()
        for kind, own in kinds.items()
        if kind != "ambiguity"
    ]
    return Table(
        "Accuracy",
        ["System", "Variant", "Unchanged", "Reworded", "Broken"],
        rows,
        "Broken: wrong when reworded, of those that were right unchanged.",
    )


def _by_argument(systems: _Systems) -> Table:
    rows: list[list[Cell]] = []
    for system, kinds in systems.items():
        arguments = kinds.get("sound_alike", {}).get("by_argument", {})
        for name, own in sorted(arguments.items(), key=lambda item: -hits(item[1]["errors"])):
            taken = (f"{c['said']} as {c['taken']} ({c['count']})" for c in own["confusions"])
            rows.append([system, name, Rate.of(own["errors"]), "; ".join(taken)])
    return Table(
        "Sound-alikes by argument",
        ["System", "Argument", "Errors", "Taken"],
        rows,
        "Both ways round: the unchanged command says one value, and its variant the other.",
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


def _skipped(found: Mapping[str, Any]) -> Table:
    rows: list[list[Cell]] = [
        [VARIANT_NAMES[kind], str(count), reason]
        for kind, reasons in found["skipped"].items()
        for reason, count in reasons.items()
    ]
    caption = "A variant is made only where its label is sure."
    return Table("Skipped", ["Variant", "Commands", "Why"], rows, caption)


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
    record = as_counted(pair.variant, run.kind)
    if kind == "ambiguity":
        remark = f"{_RESPONSES[pair.response]}, where it should ask for {pair.argument}."
    else:
        remark = f"Unchanged, it was {'right' if pair.control.is_right else 'wrong too'}."
        if kind in _RIVALS and pair.took_rival:
            remark = f"It took {_RIVALS[kind]}, {record.tags['rival']}. {remark}"
    return Case(run, record, f"{record.text} ({record.system})", remark)
