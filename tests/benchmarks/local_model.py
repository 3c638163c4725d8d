"""`smol` with its aids against transformers' plain `generate` on the prompt with all 152 tools.

Run it on an idle machine: python -m tests.benchmarks.local_model
"""

import sys
import time
from dataclasses import replace
from statistics import median

import torch
from transformers import AutoModelForCausalLM, AutoTokenizer

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.chat.prompts import build_chat
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.trial import prepare, run_prepared

TARGET_RATIO = 0.1
PLAIN_RUNS = 3


def plain_first_token_ms(spec, trials):
    tokenizer = AutoTokenizer.from_pretrained(spec.caller.model)
    model = AutoModelForCausalLM.from_pretrained(spec.caller.model, dtype=torch.float32)
    model.generate(**tokenizer("warm up", return_tensors="pt"), max_new_tokens=1)
    times_ms = []
    for trial in trials[:PLAIN_RUNS]:
        text = trial.sample.turns[-1].text
        chat = build_chat(replace(trial.request, turns=(Turn("user", text=text),)), spec.plain())
        messages = [{"role": "system", "content": chat.system}, {"role": "user", "content": text}]
        started_s = time.perf_counter()
        inputs = tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, return_tensors="pt", return_dict=True
        )
        model.generate(**inputs, max_new_tokens=1, do_sample=False)
        times_ms.append((time.perf_counter() - started_s) * 1000)
    return median(times_ms), inputs["input_ids"].shape[1]


def aided_ms(spec, trials):
    """From the transcript to the first token, shortlist included; and from audio to call."""
    system = build_system(spec)
    timings = [run_prepared(trial, system).prediction.timing_ms for trial in trials]
    first_token = median(t["first_token"] + t.get("shortlist", 0) for t in timings)
    return first_token, median(t["total"] for t in timings)


def main():
    (spec,) = find_specs(["smol"], prompt="default", device="cpu")
    short = [s for s in bundled_samples() if s.tags["tier"] in ("direct", "parametric")]
    trials = [prepare(sample, Condition()) for sample in short]
    rows = {
        "All three aids": aided_ms(spec, trials),
        "Without the shortlist": aided_ms(
            revise(spec, {"aids": {"tool_shortlist": False}}, "benchmark"), trials[:6]
        ),
    }
    plain_ms, tokens = plain_first_token_ms(spec, trials)
    print(f"Plain generate on {tokens} tokens, first token, p50: {plain_ms:.0f} ms")
    for name, (first_ms, take_ms) in rows.items():
        print(
            f"{name}, p50: first token {first_ms:.0f} ms ({first_ms / plain_ms:.3f} of plain, "
            f"target {TARGET_RATIO}), whole take {take_ms:.0f} ms"
        )
    return int(rows["All three aids"][0] / plain_ms > TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
