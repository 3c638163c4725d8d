"""From the end of speech to the call: starting in the pause, against waiting for its end.

Clips are streamed in real time through the app's listening session, at the app's defaults. A call
counts once its take is current, so never before the pause has passed.

Run it on an idle machine: python -m tests.benchmarks.hands_free [CLIPS_OF_EACH_SET]
"""

import sys
import time
from statistics import median

import numpy as np

from tests.probes.audio.signals import hiss, silence
from tests.support import SHARED_DATA
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.audio.vad import FRAME_S, FRAME_SAMPLES, SpeechTracker
from voiceprobe.probes.datasets.opening import bundled_samples, open_dataset
from voiceprobe.probes.live.endpointer import StreamSettings
from voiceprobe.probes.live.listening import ListeningSession
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.live.warm_up import warm_up
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.pipeline import build_system

TARGET_RATIO = 0.7
APP_NOISE = Condition((NoiseLayer("highway"),), 15)


def frames_of(sample):
    """The clip in a quiet room, as a microphone's 20 ms blocks."""
    samples = np.concatenate([silence(0.4), sample.turns[-1].clip().samples, silence(2)])
    samples += hiss(len(samples) / SAMPLE_RATE_HZ, 0.0005)
    return samples[: len(samples) // FRAME_SAMPLES * FRAME_SAMPLES].reshape(-1, FRAME_SAMPLES)


def speech_end_s(frames):
    tracker = SpeechTracker()
    return max(end for end, frame in enumerate(frames, 1) if tracker.push(frame)) * FRAME_S


def stream(frames, tools, system, starts_early):
    """The calls of each utterance, and the wait for those of the last."""
    log, session = TakeLog(), ListeningSession()
    session.aim(log, tools, [system] if starts_early else [], APP_NOISE)
    session.start(StreamSettings())
    end_s, calls, started_s = speech_end_s(frames), [], time.perf_counter()
    for count, frame in enumerate(frames, 1):
        time.sleep(max(0, started_s + count * FRAME_S - time.perf_counter()))
        session.feed(frame)
        if number := session.state.next_number:
            take = session.deliver(number)
            calls.append(
                log.attempt(take, log.prepare(take, tools, APP_NOISE), system).result.calls
            )
            if count * FRAME_S > end_s:
                return calls, (time.perf_counter() - started_s - end_s) * 1000
    raise AssertionError("The last utterance never ended.")


def compare(name, samples, system):
    """The two take turns on each clip, so that a slow spell of the machine hits both."""
    tools = samples[0].tools
    warm_up(system, tools).wait(600)
    stream(frames_of(samples[0]), tools, system, False)
    waits_ms, differing = {True: [], False: []}, 0
    for index, sample in enumerate(samples):
        calls = {}
        for is_early in (True, False) if index % 2 else (False, True):
            calls[is_early], wait_ms = stream(frames_of(sample), tools, system, is_early)
            waits_ms[is_early].append(wait_ms)
        differing += calls[True] != calls[False]
    report(name, waits_ms[True], waits_ms[False])
    return waits_ms[True], waits_ms[False], differing


def report(name, early_ms, late_ms):
    ratio = median(early_ms) / median(late_ms)
    print(
        f"{name}, {len(early_ms)} clips, p50: starting early {median(early_ms):.0f} ms, "
        f"pause then recognise {median(late_ms):.0f} ms: {ratio:.3f}"
    )
    return ratio


def main(limit=None):
    system = build_system(*find_specs(device="cpu"))
    short = [s for s in bundled_samples() if s.tags["tier"] in ("direct", "parametric")]
    sets = {"Bundled short commands": short}
    if SHARED_DATA.is_dir():
        sets["Recorded home commands"] = open_dataset(SHARED_DATA / "home-spoken").samples
    measured = [compare(name, samples[:limit], system) for name, samples in sets.items()]
    early_ms, late_ms, differing = zip(*measured, strict=True)
    ratio = report("All", np.concatenate(early_ms), np.concatenate(late_ms))
    print(f"Target {TARGET_RATIO}. Clips whose calls differ: {sum(differing)} (target 0)")
    return int(ratio > TARGET_RATIO or any(differing))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
