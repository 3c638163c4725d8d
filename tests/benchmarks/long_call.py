"""An hour's call against a short one: the memory to import it, and the time to hear one turn.

Run it on an idle machine: python -m tests.benchmarks.long_call
"""

import json
import sys
import time
import tracemalloc
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
import soxr

from tests.support import sample_audio
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.authoring.call_logs.activity import Activity
from voiceprobe.probes.authoring.call_logs.importer import Importer
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runs.hashes import audio_hash

RATE_HZ = 8000
EXCHANGE_S = 20
MOST_RATIO = 2


def write_call(folder, minutes):
    voice = soxr.resample(decode_file(sample_audio("parametric/01")).samples, 16000, RATE_HZ) / 2
    exchange = np.zeros((EXCHANGE_S * RATE_HZ, 2), np.float32)
    exchange[: len(voice), 0] = exchange[10 * RATE_HZ :][: len(voice), 1] = voice
    messages = []
    folder.mkdir()
    with soundfile.SoundFile(folder / "call.wav", "w", RATE_HZ, 2, "ULAW") as file:
        for start_s in range(0, minutes * 60, EXCHANGE_S):
            file.write(exchange)
            times = {"start": start_s, "end": start_s + len(voice) / RATE_HZ}
            messages += [{"role": "user", "content": "fan", **times}]
            messages += [{"role": "assistant", "content": "Done."}]
    (folder / "call.json").write_text(json.dumps({"recording": "call.wav", "messages": messages}))
    return folder


def peak_mb(work):
    """Of Python's and NumPy's memory, which holds all the audio."""
    tracemalloc.start()
    work()
    peak_bytes = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak_bytes / 1e6


def measure(folder, minutes):
    logs, out = write_call(folder, minutes), folder.with_suffix(".set")
    found = {
        "MB to import": peak_mb(lambda: Importer(out).add(logs)),
        "MB to find turns": peak_mb(
            lambda: Activity.of(logs / "call.wav", finds_speech=True).turns(0, 2.5)
        ),
    }
    last, spent_ms = open_dataset(out).samples[-1], []
    for _ in range(20):
        started_s = time.perf_counter()
        last.turns[-1].clip(), audio_hash(last)
        spent_ms.append(1000 * (time.perf_counter() - started_s))
    return found | {"ms to read and hash the last turn": min(spent_ms)}


def main():
    with TemporaryDirectory() as scratch:
        lengths = {"warm-up": 1, "short": 4, "long": 60}
        _, short, long = (measure(Path(scratch, name), each) for name, each in lengths.items())
    for name in short:
        ratio = long[name] / short[name]
        print(
            f"{name}: {short[name]:.1f} for 4 minutes, {long[name]:.1f} for 60 ({ratio:.2f} times)"
        )
    return int(any(long[name] > MOST_RATIO * short[name] for name in short))


if __name__ == "__main__":
    sys.exit(main())
