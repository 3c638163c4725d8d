"""Two runs on the same samples, in words."""

import json
from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

from voiceprobe.probes.blocks import Block, Case, Cases, Finding, Note, Rate, Table
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    Tone,
    calls_in_words,
    count_in_words,
    label_of,
    shortened,
)
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.comparison import Change, RunComparison, Side
from voiceprobe.probes.runs.statistics import LEVEL
from voiceprobe.probes.suite.findings import method, points_in_words
from voiceprobe.probes.suite.running import repeat_command
from voiceprobe.probes.systems.chat.prompts import PROMPTS, prompt_text
from voiceprobe.tools_registry.errors import VoiceprobeError

_CHANGE_WORDS: dict[Change, str] = {
    "broken": "Newly broken",
    "fixed": "Fixed",
    "still_wrong": "Unchanged, still wrong",
    "still_right": "Unchanged, still right",
}
_UNPAIRED_WORDS = {
    "only_before": "only in the first",
    "only_after": "only in the second",
    "other_label": "with another label",
    "other_audio": "with other audio, words or noise recordings",
    "unlabelled": "with no label",
}
_LONGEST_SETTING = 200
_WORDS_AROUND_AN_EDIT = 5
_DEPENDENT_TURNS = (
    "The turns of a continuous conversation are not independent: one early slip can cost many "
    "later turns. So the test counts each conversation once, and gives no verdict until six "
    "differ. The counts show where these differed. To test turn by turn, run both in the "
    "rehydrated mode."
)
_ONE_SCRIPT = (
    "Each turn began from the script's correct history, so no slip carried over. The test speaks "
    "for turns like those of this script, and not for how a system recovers from its own mistakes."
)


def blocks(before: Side, after: Side) -> list[Block]:
    return blocks_from(RunComparison(before, after))


def blocks_from(comparison: RunComparison) -> list[Block]:
    found = comparison.findings(repeat_command)
    counts = found["counts"]
    changes = Finding(
        f"The second run fixed {count_in_words(counts['fixed'], 'answer')} and broke "
        f"{counts['broken']:,}.",
        "bad" if counts["broken"] else "neutral",
        f"Of {count_in_words(found['paired'], 'paired result')}: {counts['fixed']} fixed, "
        f"{counts['broken']} newly broken, {counts['still_right']} still right and "
        f"{counts['still_wrong']} still wrong.",
    )
    return [
        _verdict(found),
        *([changes] if found["paired"] else []),
        *_warnings(found),
        _figures(found),
        _settings(found["settings"], comparison),
        *(_cases(comparison, change) for change in _CHANGE_WORDS if counts[change]),
        *_commands(found),
    ]


def _verdict(found: Mapping[str, Any]) -> Finding:
    test = found["difference"]
    if found["verdict"] is None:
        return Finding("The two runs share no scored sample, so there is no verdict.", "doubtful")
    first, second = _names(found)
    if first == second:
        first, second = "the first", "The second run"
    openings: dict[str, tuple[str, Tone]] = {
        "better": (f"{second} is better than {first}", "good"),
        "worse": (f"{second} is worse than {first}", "bad"),
        "too_close": (
            "Too close to call: this test does not show that either is better",
            "doubtful",
        ),
    }
    opening, tone = openings[found["verdict"]]
    chance = "p < 0.001" if test["p_value"] < 0.001 else f"p = {test['p_value']:.3f}"
    change = points_in_words(test, _unit(found))
    key = "turn, on the first attempt" if found["paired_by_turn"] else "id"
    return Finding(
        f"{opening}{'' if tone == 'doubtful' else ', by more than chance would explain'}.",
        tone,
        f"From the first to the second, accuracy changes by {change}.",
        f"Results are paired by {key}{' and condition' * found['paired_by_condition']}, and scored "
        f"by the “{found['rules']}” rules. An exact paired test, which counts each {_unit(found)} "
        f"once however often it ran, gives {chance}; a verdict needs {LEVEL} or less.",
    )


def _names(found: Mapping[str, Any]) -> list[str]:
    """With their builds, where those differ."""
    builds = {each["setting"]: each for each in found["settings"]}.get("build", {})
    return [
        " @ ".join(filter(None, [label_of(found[side]), builds.get(side)]))
        for side in ("before", "after")
    ]


def _unit(found: Mapping[str, Any]) -> str:
    return "sample" if found["independent"] else "conversation"


def _warnings(found: Mapping[str, Any]) -> Iterator[Note]:
    if not found["independent"]:
        yield Note(_DEPENDENT_TURNS, is_warning=True)
    elif found["paired_by_turn"]:
        yield Note(_ONE_SCRIPT)
    unpaired = [f"{n} {_UNPAIRED_WORDS[why]}" for why, n in found["unpaired"].items() if n]
    if unpaired:
        yield Note(f"Results that are not compared: {', '.join(unpaired)}.", is_warning=True)
    if unseen := len(found["regressions"]) - found["counts"]["broken"]:
        yield Note(f"Of those, {unseen} were right before and are not now.", is_warning=True)
    if failed := found["difference"]["failed_to_run"]:
        yield Note(
            f"In {failed} of the pairs, a system failed to run or gave no prediction. That counts "
            "as wrong, but is left out of the verdict and the change in accuracy.",
            is_warning=True,
        )
    for side, which in (found["before"], "first"), (found["after"], "second"):
        if side["lacking"]:
            yield Note(f"The {which} run is unfinished: {side['lacking']} to go.", is_warning=True)


def _figures(found: Mapping[str, Any]) -> Table:
    rows = [
        (when, name, Rate.of(side["right"]), str(side["failed_to_run"]), side["run"])
        for when, name, side in zip(
            ("Before", "After"), _names(found), (found["before"], found["after"]), strict=True
        )
    ]
    return Table("On the same samples", ("", "System", "Right", "Failed to run", "Run"), rows)


def _settings(differences: list[dict[str, Any]], comparison: RunComparison) -> Block:
    if not differences:
        return Note("No stored setting differs between the two.")
    rows = []
    for each in differences:
        values = [each["before"], each["after"]]
        if each["setting"] == "prompt":
            values = _edited_words(comparison) or values
        elif each["setting"] in ("system_prompt", "earlier_turns") and all(values):
            values = _around_the_edit(*values) or values
        name = each["setting"]
        if count := each.get("samples"):
            name += f", in {count_in_words(count, 'sample')} (shown: {each['sample_id']})"
        rows.append((name, *map(_shown, values)))
    return Table("What differed", ("Setting", "Before", "After"), rows)


def _edited_words(comparison: RunComparison) -> list[str] | None:
    sides = comparison.before, comparison.after
    specs = [spec for side in sides if (spec := side.run.spec(side.system)) and spec.is_prompted]
    if len(specs) < 2 or all(spec.prompt in PROMPTS for spec in specs):
        return None
    try:
        return _around_the_edit(*map(prompt_text, specs))
    except VoiceprobeError:
        return None


def _around_the_edit(before: str, after: str) -> list[str] | None:
    """An edit may lie far past what a cell can show."""
    first, second = before.split(), after.split()
    if first == second:
        return None
    same_start = _shared_count(first, second)
    same_end = _shared_count(first[same_start:][::-1], second[same_start:][::-1])
    start, end = (max(same - _WORDS_AROUND_AN_EDIT, 0) for same in (same_start, same_end))
    return [
        " ".join(
            ["…" if start else "", *words[start : len(words) - end], "…" if end else ""]
        ).strip()
        for words in (first, second)
    ]


def _shared_count(first: list[str], second: list[str]) -> int:
    return sum(1 for _ in takewhile(bool, map(str.__eq__, first, second)))


def _shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "not set", True: "on", False: "off"}[value]
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return shortened(text, _LONGEST_SETTING)


def _commands(found: Mapping[str, Any]) -> Iterator[Note]:
    for side, which in (found["before"], "first"), (found["after"], "second"):
        if side["command"]:
            yield method(f"To repeat the {which}: {side['command']}")
        else:
            yield method(
                f"No command can be rebuilt for the {which}. Its run.json has its settings. If "
                "they were changed in the app, keep them on the Systems page to get one."
            )


def _cases(comparison: RunComparison, change: Change) -> Cases:
    cases = [
        Case(comparison.after.run, after, remark=_as_before(before))
        for before, after in comparison.groups[change]
    ]
    return Cases(f"{_CHANGE_WORDS[change]} ({len(cases)})", cases, "As in the second run.")


def _as_before(record: Record) -> str:
    calls = record.calls
    parts = [
        VERDICT_BADGES[record.verdict].word.lower(),
        calls_in_words(calls) if calls else "",
        record.transcript and f'hearing "{record.transcript}"',
    ]
    return f"Before: {', '.join(filter(None, parts))}"
