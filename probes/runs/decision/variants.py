"""The candidates of a decision: each build of a system, and each way that it was set up."""

from collections.abc import Mapping, Sequence
from pathlib import PurePath
from typing import Any

from voiceprobe.probes.runs.builds import Renamed, by_build
from voiceprobe.probes.runs.decision.evidence import other_settings, settings_in_use
from voiceprobe.probes.runs.saved import SavedRun

_SETTINGS_NAMED = 2
_LONGEST_VALUE = 30


def as_candidates(
    runs: Sequence[SavedRun], systems: Sequence[str] = ()
) -> tuple[list[SavedRun], list[str]]:
    """The runs and the names that were asked for, with each candidate as a system of its own."""
    runs, systems = by_build(runs, systems)
    names: dict[SavedRun, dict[str, str]] = {run: {n: n for n in run.own_systems} for run in runs}
    for system in dict.fromkeys(name for run in runs for name in run.own_systems):
        for run, name in _variants([r for r in runs if system in r.own_systems], system).items():
            names[run][system] = name
    views = [Renamed(r, own) if [*own] != [*own.values()] else r for r, own in names.items()]
    asked = ([own[name] for own in names.values() if name in own] or [name] for name in systems)
    return views, [name for each in asked for name in each]


def _variants(runs: Sequence[SavedRun], system: str) -> dict[SavedRun, str]:
    """Only a run of accuracy makes one. Any other goes with its like, or is left out later."""
    firsts: list[SavedRun] = []
    for run in runs:
        is_scored = run.traits.evidence == "accuracy"
        if is_scored and all(other_settings(first, run, system) for first in firsts):
            firsts.append(run)
    if len(firsts) < 2:
        return {}
    differing = [
        *dict.fromkeys(n for run in firsts for n in other_settings(firsts[0], run, system))
    ]
    specs = filter(None, (run.spec(system) for run in firsts))
    marks = [_in_words(settings_in_use(spec), differing) for spec in specs]
    if len(set(marks) - {""}) < len(firsts):
        what = _plain(differing[0]) if len(differing) == 1 else "settings"
        marks = [f"{what} {number}" for number in range(1, len(firsts) + 1)]
    names = {first: f"{system} ({mark})" for first, mark in zip(firsts, marks, strict=True)}
    return {
        run: names[next((f for f in firsts if not other_settings(f, run, system)), firsts[0])]
        for run in runs
    }


def _in_words(settings: Mapping[str, Any], differing: Sequence[str]) -> str:
    """Empty if a value is too long to stand in a name."""
    aids = [name for name in differing if name.startswith("aids.")]
    values = {
        _plain(name): settings.get(name) for name in differing if [name] == aids or name not in aids
    }
    # A style only goes with its prompt.
    if "prompt" in values:
        values.pop("prompt style", None)
    words = {name: _value(value) for name, value in [*values.items()][:_SETTINGS_NAMED]}
    if any(len(each) > _LONGEST_VALUE or not each.isprintable() for each in words.values()):
        return ""
    marks = [f"{name}: {each}" for name, each in words.items()]
    if len(aids) > 1:
        count = sum(bool(on) for name, on in settings.items() if name.startswith("aids."))
        marks.append(f"with {count} aid{'s' * (count > 1)}" if count else "without aids")
    return ", ".join(marks[:_SETTINGS_NAMED])


def _plain(setting: str) -> str:
    return setting.rpartition(".")[2].replace("_", " ")


def _value(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, list | tuple):
        return f"{len(value):,} listed"
    text = "none" if value is None else str(value)
    return PurePath(text).name if PurePath(text).is_absolute() else text
