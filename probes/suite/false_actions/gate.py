"""A system and its twin, which differs only in the speech gate."""

import copy

from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.base import System


def twin_of(system: System) -> System:
    """It shares the system's parts, none of which knows of the gate, so nothing loads twice."""
    spec, twin = system.spec, copy.copy(system)
    has_gate = spec.aids.speech_gate
    aids = spec.aids.model_copy(update={"speech_gate": not has_gate})
    twin.spec = spec.model_copy(update={"name": _twin_name(spec.name, has_gate), "aids": aids})
    return twin


def pairs_in(run: SavedRun) -> dict[str, dict[str, str]]:
    """For each of the user's systems, the names that its results have with the gate on and off."""
    pairs = {}
    for name, spec in run.manifest.systems.items():
        has_gate = spec["aids"]["speech_gate"]
        if (twin := _twin_name(name, has_gate)) in run.systems:
            pairs[name] = {"on": name, "off": twin} if has_gate else {"on": twin, "off": name}
    return pairs


def _twin_name(name: str, has_gate: bool) -> str:
    return f"{name}, gate {'off' if has_gate else 'on'}"
