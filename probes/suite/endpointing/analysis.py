"""What the cutter did in each noise, from the run's folder alone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from itertools import product
from typing import Any, get_args

import numpy as np
from msgspec import Struct

from voiceprobe.probes.audio.condition import NoiseLayer
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import rate_of
from voiceprobe.probes.suite.endpointing.faults import GROUPS, Fault
from voiceprobe.probes.suite.endpointing.trials import cut_of
from voiceprobe.probes.suite.sweep.trials import is_synthetic

Layers = tuple[NoiseLayer, ...]


class Plans(Struct, frozen=True):
    """In the manifest: the grid of each command that wrote to the run."""

    plans: list[dict[str, Any]] = []


class Results:
    """A run's records by noise and SNR."""

    def __init__(self, run: SavedRun) -> None:
        self.run = run
        self.clean: list[Record] = []
        self.noisy: dict[Layers, dict[float, list[Record]]] = defaultdict(lambda: defaultdict(list))
        for record in run.records():
            condition = record.condition
            if condition.snr_db is None:
                self.clean.append(record)
            else:
                self.noisy[condition.noise][condition.snr_db].append(record)

    def name(self, layers: Layers) -> str:
        """Two folders of the same name are told apart by their paths."""
        names = {each: " + ".join(layer.label for layer in each) for each in self.noisy}
        if list(names.values()).count(names[layers]) == 1:
            return names[layers]
        return f"{names[layers]} ({', '.join(layer.source for layer in layers)})"


def findings(run: SavedRun) -> dict[str, Any]:
    return findings_of(Results(run))


def findings_of(results: Results) -> dict[str, Any]:
    run = results.run
    clean = _point(None, results.clean)
    curves: list[dict[str, Any]] = [
        {
            "noise": results.name(layers),
            "sources": [layer.source for layer in layers],
            "synthetic": is_synthetic(layers),
            "points": [_point(db, levels[db]) for db in sorted(levels, reverse=True)],
        }
        for layers, levels in results.noisy.items()
    ]
    points = [clean, *(point for curve in curves for point in curve["points"])]
    asked = {
        (str(noise), snr_db, seed)
        for plan in run.manifest.part(Plans).plans
        for noise, snr_db, seed in product(plan["noises"], plan["snrs_db"], plan["seeds"])
    }
    return {
        "kind": run.kind,
        "samples": run.planned,
        "synthetic_voices": sum(r.is_synthetic for r in results.clean),
        "left_out": run.manifest.left_out,
        "trials": sum(point["trials"] for point in points),
        "planned": run.planned * (len(asked) + 1),
        "errors": sum(point["failed"] for point in points),
        **{name: run.settings[name] for name in ("pause_s", "lead_s", "trail_s", "snr_method")},
        "split_in_quiet": [r.sample_id for r in results.clean if "own_pause" in faults_in(r)],
        "clean": clean,
        "curves": curves,
    }


def faults_in(record: Record) -> list[Fault]:
    return cut.faults if (cut := cut_of(record)) else []


def _point(snr_db: float | None, records: Sequence[Record]) -> dict[str, Any]:
    """A trial that failed to run says nothing about noise, so it is in no rate."""
    ran = [record for record in records if cut_of(record)]
    measured_db = [db for r in ran if (db := r.measured_snr_db) is not None]
    delays_ms = [cut.delay_ms for cut in map(cut_of, ran) if cut and cut.delay_ms is not None]
    times = Counter(fault for record in ran for fault in faults_in(record))
    return {
        "snr_db": snr_db,
        "measured_snr_db": round(float(np.mean(measured_db)), 2) if measured_db else None,
        "trials": len(records),
        "failed": len(records) - len(ran),
        "any_fault": _rate(ran, [fault for group in GROUPS.values() for fault in group]),
        **{name: _rate(ran, group) for name, group in GROUPS.items()},
        "own_pause": _rate(ran, ["own_pause"]),
        "faults": {fault: times[fault] for fault in get_args(Fault)},
        "delay_ms": {
            "p50": round(float(np.percentile(delays_ms, 50))) if delays_ms else None,
            "p95": round(float(np.percentile(delays_ms, 95))) if delays_ms else None,
            "count": len(delays_ms),
        },
    }


def _rate(records: Sequence[Record], faults: Collection[Fault]) -> dict[str, Any]:
    hits = [any(fault in faults for fault in faults_in(record)) for record in records]
    return rate_of(zip(records, map(float, hits), strict=True)) | {"times": sum(hits)}
