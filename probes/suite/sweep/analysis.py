"""What a sweep found, from its folder alone."""

from collections.abc import Mapping
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.sweep.halving import halving
from voiceprobe.probes.suite.sweep.point import point_figures
from voiceprobe.probes.suite.sweep.trials import Place, Trials, is_synthetic

CABIN = "Cabin"
"""The name of the one curve that a sweep of cabin recordings has."""


def findings(run: SavedRun) -> dict[str, Any]:
    return findings_of(Trials(run))


def findings_of(trials: Trials) -> dict[str, Any]:
    run = trials.run
    samples = run.dataset.samples
    systems = [_system(trials, name, by_seed=len(samples) == 1) for name in run.systems]
    points = [point for system in systems for point in points_of(system)]
    scene = Condition.from_dict({key: run.settings[key] for key in ("effects", "second_speaker")})
    return {
        "kind": run.kind,
        "measure": "accuracy" if trials.is_labelled else "agreement",
        "samples": len(samples),
        "synthetic_voices": sum(sample.tags.get("speech") == "synthetic" for sample in samples),
        "left_out": run.manifest.left_out,
        "trials": trials.count,
        "planned": trials.planned,
        "mixes_recordings": run.manifest.mixes_recordings,
        "errors": sum(point["failed"] for point in points),
        "rules": run.rules,
        "snr_method": run.settings["snr_method"],
        "speech_dbfs": run.settings.get("speech_dbfs"),
        "scene": scene.label if scene.has_scene else None,
        "preset": next((g["preset"] for g in run.manifest.grids if g["preset"]), None),
        "systems": systems,
    }


def points_of(system: Mapping[str, Any]) -> list[dict[str, Any]]:
    """All of one system's points in the findings, the clean one first."""
    return [system["clean"], *(point for curve in system["curves"] for point in curve["points"])]


def _system(trials: Trials, name: str, by_seed: bool) -> dict[str, Any]:
    clean = point_figures(trials.at(Place(name)), by_seed)
    curves = []
    for layers, noise in trials.noises.items():
        points: list[dict[str, Any]] = [
            {"snr_db": level, **point_figures(trials.at(Place(name, noise, level)), by_seed)}
            for level in trials.levels_db(name, noise)
        ]
        values = [(point["snr_db"], point["accuracy"]["value"]) for point in points]
        if points:
            curves.append(
                {
                    "noise": noise,
                    "sources": [layer.source for layer in layers],
                    "synthetic": is_synthetic(layers),
                    "halving": halving(clean["accuracy"]["value"], values),
                    "points": points,
                }
            )
    if steps := _steps(trials, name, by_seed):
        unknown = halving(None, [])  # Named steps have no scale to interpolate on.
        curves.append(
            {"noise": CABIN, "sources": [], "synthetic": False, "halving": unknown, "points": steps}
        )
    about = trials.run.about(name)
    return {
        "system": name,
        "baseline": about["baseline"],
        "aids": about["aids"],
        "front_end": trials.run.manifest.systems[name].get("front_end"),
        "no_call_when_clean": sum(each.calls == () for each in trials.references(name).values()),
        # The clean transcript is the reference for drift, and is not measured against itself.
        "clean": {"snr_db": None, **clean, "transcript_drift": None},
        "curves": curves,
    }


def _steps(trials: Trials, system: str, by_seed: bool) -> list[dict[str, Any]]:
    steps: list[dict[str, Any]] = [
        {"cabin": name, "snr_db": None, **point_figures(trials.at(Place(system, name)), by_seed)}
        for name in trials.cabins
    ]
    return [step for step in steps if step["trials"]]
