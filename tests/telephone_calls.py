"""Telephone calls whose truth is known: real coffee orders on one side, Piper on the other."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.tts import VOICES, speak

RATE_HZ = 8000
GREETING = "Hello, what can I get you?"
REPLIES = ("Coming right up. Anything else?", "Certainly. What else would you like?", "Got it.")
_FRAME = RATE_HZ // 50
# What a recording keeps around its words: breaths, clicks and the room.
_KEPT_S = 0.5


@dataclass(frozen=True)
class TrueTurn:
    sample_id: str
    start_s: float
    end_s: float
    calls: list


@dataclass(frozen=True)
class TelephoneCall:
    recording: Path
    trace: Path | None
    channel: int
    turns: list[TrueTurn]


def barista_orders(barista):
    """The set's rows, in order. Slice them to choose the orders of each call."""
    lines = (barista / "metadata.jsonl").read_text().splitlines()
    return [row | {"path": barista / row["file_name"]} for row in map(json.loads, lines)]


def make_call(folder, name, orders, *, trace=True, channel=0, noise_dbfs=-60, echo_db=None):
    """Writes NAME.wav, stereo 8 kHz µ-law with the caller on `channel`, and perhaps NAME.json.

    The trace has the true times and calls, and no words of the caller, as the set has none.
    `echo_db` leaks the agent into the caller's side, 0.12 s late. `noise_dbfs=None` is silence.
    """
    rng = np.random.default_rng(list(name.encode()))
    placed, messages, turns, now_s = [], [], [], 0.3

    def say(side, samples, bounds_s):
        nonlocal now_s
        placed.append((side, round(now_s * RATE_HZ), samples))
        start_s, end_s = (round(now_s + each, 2) for each in bounds_s)
        now_s += len(samples) / RATE_HZ + rng.uniform(0.3, 1.0)
        return {"start": start_s, "end": end_s}

    def answer(text, **more):
        times = say(1 - channel, _agent()[text], speech_bounds_s(_agent()[text]))
        messages.append({"role": "assistant", "content": text, **times, **more})

    answer(GREETING)
    for number, order in enumerate(orders):
        samples = _on_the_line(decode_file(order["path"]).samples)
        start_s, end_s = speech_bounds_s(samples)
        first_s = max(0, start_s - _KEPT_S)
        kept = samples[round(first_s * RATE_HZ) : round((end_s + _KEPT_S) * RATE_HZ)]
        times = say(channel, kept, (start_s - first_s, end_s - first_s))
        messages.append({"role": "user", "content": None, **times})
        turns.append(TrueTurn(order["sample_id"], times["start"], times["end"], order["calls"]))
        calls = [
            {"id": f"c{number}", "type": "function", "function": _as_logged(call)}
            for call in order["calls"]
        ]
        answer(REPLIES[number % len(REPLIES)], tool_calls=calls)

    sound = np.zeros((round((now_s + 0.5) * RATE_HZ), 2), np.float32)
    for side, start, samples in placed:
        sound[start : start + len(samples), side] += samples
    if echo_db is not None:
        sound[:, channel] += np.roll(sound[:, 1 - channel], 960) * 10 ** (echo_db / 20)
    if noise_dbfs is not None:
        sound[:, channel] += rng.normal(0, 10 ** (noise_dbfs / 20), len(sound))
    folder.mkdir(parents=True, exist_ok=True)
    soundfile.write(recording := folder / f"{name}.wav", sound.clip(-1, 1), RATE_HZ, "ULAW")
    if trace:
        logged = {"call_id": name, "recording": recording.name, "messages": messages}
        recording.with_suffix(".json").write_text(json.dumps(logged, indent=1))
    return TelephoneCall(
        recording, recording.with_suffix(".json") if trace else None, channel, turns
    )


def speech_bounds_s(samples):
    """By level alone, unlike the importer: 0.1 s on end within 28 dB of the peak, above 200 Hz."""
    frames = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME)
    power = np.square(np.abs(np.fft.rfft(frames * np.hanning(_FRAME))[:, 4:])).sum(axis=1)
    loud = power > max(power.max() * 10**-2.8, np.percentile(power, 20) * 10)
    held = np.flatnonzero(np.convolve(loud, np.ones(5), "valid") == 5)
    return held[0] * _FRAME / RATE_HZ, (held[-1] + 5) * _FRAME / RATE_HZ


def boundary_errors_s(call, samples):
    """For each true turn, the larger error of its two ends. Infinite if not just one row has it."""
    found = [
        each.turns[-1].audio for each in samples if each.tags["conversation"] == call.recording.stem
    ]
    errors = []
    for turn in call.turns:
        near = [part for part in found if part.start_s < turn.end_s and turn.start_s < part.end_s]
        ends = [max(abs(p.start_s - turn.start_s), abs(p.end_s - turn.end_s)) for p in near]
        errors.append(ends[0] if len(near) == 1 else np.inf)
    return errors


def _as_logged(call):
    return {"name": call["name"], "arguments": json.dumps(call["arguments"])}


def _on_the_line(samples):
    narrow = soxr.resample(samples, 16000, RATE_HZ)
    return 0.5 * narrow / np.abs(narrow).max()


@cache
def _agent():
    texts = (GREETING, *REPLIES)
    clips = speak(texts, VOICES[0])
    return {text: _on_the_line(clip.samples) for text, clip in zip(texts, clips, strict=True)}
