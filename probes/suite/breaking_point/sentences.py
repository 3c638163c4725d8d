"""A search in plain words, and the results on each side of its edge."""

from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Case
from voiceprobe.probes.format import Badge, decibels, tool_in_words, value_in_words
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point.analysis import (
    Change,
    Ending,
    Step,
    Trail,
    changes_at_edge,
)
from voiceprobe.probes.suite.sentences import scene_of, with_obeyed
from voiceprobe.probes.systems.text.identifiers import spoken_form

Searches = Mapping[str, Sequence[list[Trail]]]
"""By system, then by sample, then by seed."""

ENDING_BADGES: dict[Ending, Badge] = {
    "breaks": Badge("Breaks", "↓", "neutral"),
    "never_fails": Badge("Never fails", "✓", "good"),
    "fails_at_mildest": Badge("Fails at the mildest level", "✗", "bad"),
    "fails_clean": Badge("Fails when clean", "✗", "bad"),
    "no_reference": Badge("No reference", "∅", "doubtful"),
    "failed_to_run": Badge("Failed to run", "!", "doubtful"),
    "unfinished": Badge("Unfinished", "…", "doubtful"),
}
_CHANGES = {
    "value": "{argument} {was} becomes {now}",
    "value_lost": "{argument} {was} is lost",
    "value_added": "{argument} {now} is added",
    "tool": "“{was}” becomes “{now}”",
    "call_lost": "the call “{tool}” is lost",
    "call_added": "a call “{tool}” is added",
    "no_speech": "it hears nothing",
    "asks": "it asks a question",
    "no_call": "it makes no call",
    "unparsable": "its output cannot be read",
}


def level_in_words(snr_db: float | None) -> str:
    if snr_db is None:
        return "clean"
    return f"{snr_db:+g} dB" if snr_db else "0 dB"


def scene_in_words(condition: Condition) -> str:
    noise = " + ".join(layer.label for layer in condition.noise)
    return ", ".join(filter(None, [noise, scene_of(condition)]))


def beside_noise(run: SavedRun) -> str:
    """To end a headline, which would otherwise blame the noise alone."""
    return f" The noisy trials also have: {scene_of(run.condition)}." * run.condition.has_scene


def step_badge(step: Step) -> Badge:
    if step.has_passed is not None:
        return Badge("Pass", "✓", "good") if step.has_passed else Badge("Fail", "✗", "bad")
    return ENDING_BADGES["failed_to_run" if step.record.failed_to_run else "no_reference"]


def measured_in_words(step: Step) -> str:
    measured_db = step.record.measured_snr_db
    return "" if measured_db is None else decibels(measured_db)


def change_in_words(trail: Trail) -> str:
    if trail.first_failure is None:
        return ""
    return changes_in_words(changes_at_edge(trail))


def changes_in_words(changes: Sequence[Change]) -> str:
    return " and ".join(map(_one_change, changes)) or "the rules reject its answer"


def ending_in_words(trail: Trail) -> str:
    """To follow a system's name."""
    held, broke = level_in_words(trail.holds_to_db), level_in_words(trail.breaking_snr_db)
    change = change_in_words(trail)
    sentences: dict[Ending, str] = {
        "breaks": f"holds to {held}; at {broke}, {change}.",
        "never_fails": f"never fails: it holds to {held}, the noisiest level searched.",
        "fails_at_mildest": f"passes when clean, and fails already at {broke}, the mildest level "
        f"searched: {change}. No breaking point lies within the range.",
        "fails_clean": "fails with no noise added, so it has no breaking point.",
        "no_reference": "makes no call with clean audio, which is no useful reference. "
        "Give the expected call.",
        "failed_to_run": "failed to run in a trial, so its breaking point is not known.",
        "unfinished": "has not been searched to the end.",
    }
    return sentences[trail.ending]


def spread_in_words(spread: Mapping[str, Any]) -> str:
    """For a spread in which something broke."""
    lowest, highest, median = (spread[key] for key in ("lowest_db", "highest_db", "median_db"))
    never = f", and {spread['never_fails']} never failed" * bool(spread["never_fails"])
    middle = "is below the range searched" if median is None else f"is {level_in_words(median)}"
    reach = " to ".join(map(level_in_words, sorted({lowest, highest})))
    return f"the median breaking point {middle} (range {reach}{never})"


def case_of(run: SavedRun, step: Step, name: str, remark: str = "") -> Case:
    title = f"{name}: {level_in_words(step.snr_db)}"
    return Case(run, step.record, title, with_obeyed(remark, step.record))


def edge_cases(run: SavedRun, trail: Trail, whose: str = "") -> list[Case]:
    """The last pass and the first failure, or the one trial that tells how the search ended."""
    passed, failed = trail.last_pass or trail.clean, trail.first_failure
    if passed is None:
        return []
    name = "Last pass" if failed or trail.last_pass else "Original"
    cases = [case_of(run, passed, whose + name)]
    if failed:
        change = change_in_words(trail)
        cases.append(case_of(run, failed, f"{whose}First failure", f"Here, {change}."))
    return cases


def _one_change(change: Change) -> str:
    in_words = tool_in_words if change["kind"] == "tool" else value_in_words
    return _CHANGES[change["kind"]].format(
        tool=tool_in_words(change["tool"]) if "tool" in change else "",
        argument=spoken_form(change.get("argument", "")).lower(),
        **{side: in_words(change[side]) for side in ("was", "now") if side in change},
    )
