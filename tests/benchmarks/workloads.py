"""Ordinary work of any size, for measuring how its cost grows."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import soxr

from tests.oversized import registry_text, sheet_row, workbook
from tests.probes.audio.signals import hiss, sound_file
from tests.support import sample_audio
from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.predictions import read_predictions
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.parsing import parse_output


@dataclass(frozen=True)
class Workload:
    name: str
    usual: int
    unit: str
    prepare: Callable
    """From a size and a scratch folder to the work, as a function of no arguments."""


def reading(name, usual, unit, content, read):
    def prepare(size, folder):
        made, path = content(size), folder / name
        path.write_bytes(made.encode() if isinstance(made, str) else made)
        return partial(read, path)

    return Workload(name, usual, unit, prepare)


def speech(duration_s):
    return np.resize(decode_file(sample_audio("parametric/01")).samples, sample_count(duration_s))


def recording(duration_s, kind="WAV", beside_hiss=False):
    left = speech(duration_s)
    channels = np.stack([left, hiss(duration_s) if beside_hiss else left], axis=1)
    return sound_file(soxr.resample(channels, 16000, 48000), 48000, kind)


def mixing(duration_s, _):
    return partial(mix, Clip(speech(duration_s)), Condition("highway", 5))


def json_rows(count):
    calls = ([{"name": "setFanSpeed", "arguments": {"level": n}}] for n in range(count))
    return "".join(json.dumps({"text": f"Fan {call}", "calls": call}) + "\n" for call in calls)


def csv_rows(count):
    rows = (f"Fan to {n};setFanSpeed(level={n});{n},5\n" for n in range(count))
    return "text;expected call;snr\n" + "".join(rows)


def sheet_rows(count):
    return workbook(sheet_row(n + 2, f"Fan to {n}") for n in range(count))


def json_predictions(count):
    return "".join(json.dumps({"id": n, "prediction": f"f(a={n})"}) + "\n" for n in range(count))


def csv_predictions(count):
    return "id,prediction\n" + "".join(f"{n},f(a={n})\n" for n in range(count))


def parsing(unit):
    return lambda size_kb, _: partial(parse_output, unit * (size_kb * 1000 // len(unit)))


WORKLOADS = (
    *(
        reading(f"registry.{suffix}", 150, "tools", partial(registry_text, suffix), load_registry)
        for suffix in ("json", "jsonl", "yaml", "csv")
    ),
    reading("decode.wav", 30, "s", recording, decode_file),
    reading("decode.flac", 30, "s", partial(recording, kind="FLAC"), decode_file),
    reading("decode-one-side.wav", 10, "s", partial(recording, beside_hiss=True), decode_file),
    Workload("mix", 30, "s", mixing),
    reading("data-set.jsonl", 1000, "rows", json_rows, open_dataset),
    reading("data-set.csv", 1000, "rows", csv_rows, open_dataset),
    reading("data-set.xlsx", 1000, "rows", sheet_rows, open_dataset),
    reading("predictions.jsonl", 1000, "rows", json_predictions, read_predictions),
    reading("predictions.csv", 1000, "rows", csv_predictions, read_predictions),
    Workload("output-calls", 10, "kB", parsing('setFan(level=3, zone="rear")\n')),
    Workload("output-json", 10, "kB", parsing('<tool_call>{"name": "f"}</tool_call>')),
    Workload("output-prose", 10, "kB", parsing("Let me think (slowly) about [it]. ")),
)
