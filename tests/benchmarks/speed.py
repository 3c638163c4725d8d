"""`instant`, from audio to call, against faster-whisper's defaults on the same model and clips.

Run it on an idle machine: python -m tests.benchmarks.speed
"""

import sys
import time
from statistics import median

from faster_whisper import WhisperModel

from probes.audio.condition import Condition
from probes.datasets.opening import bundled_samples, open_dataset
from probes.runtime.devices import cpu_threads
from probes.systems.asr.whisper_files import fetch_whisper
from probes.systems.building import build_system
from probes.systems.catalogue import find_specs
from probes.trial import prepare, run_prepared
from tests.support import SHARED_DATA

TARGET_RATIO = 0.35


def transcription_ms(model, clip):
    started_s = time.perf_counter()
    list(model.transcribe(clip.samples)[0])
    return (time.perf_counter() - started_s) * 1000


def compare(name, samples, system, baselines):
    """Systems take turns on each clip, so that a slow spell of the machine hits them all."""
    trials = [prepare(sample, Condition()) for sample in samples]
    ours, theirs = [], {label: [] for label in baselines}
    for trial in [trials[0], *trials]:
        # Lets the threads of the one before stop spinning.
        time.sleep(0.2)
        ours.append(run_prepared(trial, system).prediction.timing_ms["total"])
        for label, model in baselines.items():
            theirs[label].append(transcription_ms(model, trial.mixes[-1].clip))
    our_ms = median(ours[1:])
    their_ms = {label: median(times[1:]) for label, times in theirs.items()}
    ratio = our_ms / min(their_ms.values())
    against = ", ".join(f"{label} {ms:.0f} ms" for label, ms in their_ms.items())
    print(f"{name}, {len(trials)} clips, p50: instant {our_ms:.0f} ms, {against}: {ratio:.2f}")
    return ratio


def main():
    system, folder = build_system(*find_specs(device="cpu")), str(fetch_whisper("base"))
    baselines = {
        "defaults": WhisperModel(folder, device="cpu"),
        "defaults with our thread count": WhisperModel(folder, "cpu", cpu_threads=cpu_threads()),
    }
    short = [s for s in bundled_samples() if s.tags["tier"] in ("direct", "parametric")]
    sets = {"Bundled short commands": short}
    if SHARED_DATA.is_dir():
        sets["Recorded home commands"] = open_dataset(SHARED_DATA / "home-spoken").samples
    worst = max(compare(name, samples, system, baselines) for name, samples in sets.items())
    print(f"Worst ratio to the faster baseline: {worst:.2f} (target {TARGET_RATIO})")
    return int(worst > TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
