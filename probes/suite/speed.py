"""A cascade's speed beside the usual ways of running its Whisper model, on the same clips."""

import platform
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count, islice
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.contents import take_evenly
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.runtime.devices import cpu_threads
from voiceprobe.probes.runtime.downloads import fetch_checkpoint
from voiceprobe.probes.runtime.extras import require
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.whisper_files import fetch_whisper, original_of
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import WhisperSpec
from voiceprobe.probes.transcripts import word_errors
from voiceprobe.probes.trial import Trial, prepare, run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_TOOLS
from voiceprobe.tools_registry.tools import Registry

Transcribe = Callable[[Clip], str]

BASELINES: Mapping[str, str] = {
    "defaults": "faster-whisper, its defaults",
    "greedy": "faster-whisper, greedy, language given",
    "transformers": "transformers pipeline",
}
_WINDOW_S = 30

DEFAULT_CLIPS = 16
# Lets the threads of the one before stop spinning.
_REST_S = 0.2


def load_baselines(
    names: Sequence[str], spec: WhisperSpec, device: str, language: str, progress: Progress
) -> dict[str, Transcribe]:
    """On the device that the system uses, and with as many threads."""
    loaded: dict[str, Transcribe] = {}
    if {"defaults", "greedy"} & {*names}:
        from faster_whisper import WhisperModel

        folder = fetch_whisper(spec.model, progress, spec.download_gb)
        progress("Loading faster-whisper")
        model = WhisperModel(str(folder), device, cpu_threads=cpu_threads())
        loaded["defaults"] = _faster_whisper(model)
        loaded["greedy"] = _faster_whisper(model, beam_size=1, language=language)
    if "transformers" in names:
        loaded["transformers"] = _pipeline(spec, device, progress)
    return {name: loaded[name] for name in names}


def _faster_whisper(model: Any, **options: object) -> Transcribe:
    def transcribe(clip: Clip) -> str:
        segments, _ = model.transcribe(clip.samples, **options)
        return "".join(segment.text for segment in segments)

    return transcribe


def _pipeline(spec: WhisperSpec, device: str, progress: Progress) -> Transcribe:
    require("The transformers baseline", "torch", "transformers", progress=progress)
    folder = fetch_checkpoint(original_of(spec.model), progress, download_gb=spec.download_gb)
    progress("Loading the transformers pipeline")
    import torch
    import transformers

    torch.set_num_threads(cpu_threads())
    transformers.logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    recognise: Any = transformers.pipeline(
        "automatic-speech-recognition", str(folder), device=device
    )

    def transcribe(clip: Clip) -> str:
        audio = {"raw": clip.samples.copy(), "sampling_rate": SAMPLE_RATE_HZ}
        # It refuses a clip of several windows without timestamps.
        options = {"return_timestamps": True} if clip.duration_s > _WINDOW_S else {}
        return str(recognise(audio, **options)["text"])

    return transcribe


def grown_to(tools: Registry, size: int) -> Registry:
    """The tools, then numbered copies of them. It tells of time, and nothing of accuracy."""
    if not 0 < len(tools) < size <= MAX_TOOLS:
        raise VoiceprobeError(
            f"A registry of {count_in_words(len(tools), 'tool')} cannot be grown to {size:,}. It "
            f"needs a tool to copy, and a size above its own and at most {MAX_TOOLS:,}."
        )
    copies = (
        replace(tool, name=name, description=f"{tool.description} Unit {number}.")
        for number in count(2)
        for tool in tools
        if (name := f"{tool.name}_{number}") not in tools
    )
    return Registry([*tools, *islice(copies, size - len(tools))], f"{tools.source}, grown")


@dataclass(frozen=True)
class _Take:
    time_ms: float
    heard: str
    device: str = ""


_Runner = Callable[[Trial], _Take]


def measure_speed(
    dataset: Dataset,
    system: System,
    condition: Condition,
    *,
    baselines: Sequence[str] = tuple(BASELINES),
    limit: int = DEFAULT_CLIPS,
    tool_count: int | None = None,
    progress: Progress = no_progress,
) -> dict[str, Any]:
    """Warm times and word errors.

    A baseline's `ratio` is the system's p50 over its own, and that of `more_tools` is its p50 over
    the system's: either way, less is better for the system.
    """
    spec, whisper = system.spec, system.spec.recogniser
    if not isinstance(whisper, WhisperSpec):
        raise VoiceprobeError(
            f"{spec.name} has no Whisper recogniser, so it has no baselines to be timed against. "
            "`voiceprobe eval` gives the latency of any system."
        )
    trials = _trials(dataset, condition, limit, progress)
    runners: dict[str, _Runner] = {"system": partial(_through_system, system, progress, {})}
    labels = {"system": f"{spec.name}, audio to call", **BASELINES}
    if tool_count is not None:
        registries = {trial.request.tools.fingerprint: trial.request.tools for trial in trials}
        grown = {key: grown_to(tools, tool_count) for key, tools in registries.items()}
        runners["more_tools"] = partial(_through_system, system, progress, grown)
        labels["more_tools"] = f"{spec.name} with {tool_count:,} tools"
    device = runners["system"](trials[0]).device or "cpu"
    loaded = load_baselines(baselines, whisper, device, spec.language, progress)
    runners |= {name: partial(_through_baseline, run) for name, run in loaded.items()}

    takes = _in_turns(runners, trials, progress)
    said = [trial.sample.turns[0].text for trial in trials]
    rows = {name: _figures(takes[name], said, spec.language) for name in runners}
    for name, row in rows.items():
        ratio = rows["system"]["p50_ms"] / row["p50_ms"]
        row["ratio"] = 1 / ratio if name == "more_tools" else ratio
    return {
        "system": spec.name,
        "model": whisper.model,
        "aids": spec.aids_on,
        "clips": len(trials),
        "machine": {"device": device, "threads": cpu_threads(), "platform": platform.platform()},
        "rows": {name: {"label": labels[name], **row} for name, row in rows.items()},
    }


def _trials(dataset: Dataset, condition: Condition, limit: int, progress: Progress) -> list[Trial]:
    spoken = [sample for sample in dataset.samples if sample.has_audio and len(sample.turns) == 1]
    if not spoken:
        raise VoiceprobeError(
            f"{dataset.source} has no sample of one spoken turn to time. "
            "`voiceprobe speak` gives a text data set audio."
        )
    chosen = take_evenly(spoken, limit, condition.seed)
    dataset.fetch(chosen, progress)
    return [prepare(sample, condition) for sample in chosen]


def _in_turns(
    runners: dict[str, _Runner], trials: Sequence[Trial], progress: Progress
) -> dict[str, list[_Take]]:
    """All take turns on each clip, so that a slow spell of the machine hits them alike."""
    progress("Warming up")
    for run in runners.values():
        run(trials[-1])
    takes: dict[str, list[_Take]] = {name: [] for name in runners}
    for index, trial in enumerate(trials):
        progress("Timing", index / len(trials))
        for name, run in runners.items():
            time.sleep(_REST_S)
            takes[name].append(run(trial))
    return takes


def _through_system(
    system: System, progress: Progress, grown: dict[str, Registry], trial: Trial
) -> _Take:
    tools = grown.get(trial.request.tools.fingerprint, trial.request.tools)
    trial = replace(trial, request=replace(trial.request, tools=tools))
    result = run_prepared(trial, system, progress=progress)
    if "total" not in result.prediction.timing_ms or result.status == "error":
        raise VoiceprobeError(
            f"{system.spec.name} failed on {trial.sample.sample_id}, so it cannot be timed: "
            f"{result.error or 'It stayed silent.'}"
        )
    answer = result.prediction
    device = answer.devices.get("recogniser", "")
    return _Take(answer.timing_ms["total"], answer.transcript or "", device)


def _through_baseline(transcribe: Transcribe, trial: Trial) -> _Take:
    started_s = time.perf_counter()
    heard = transcribe(trial.mixes[0].clip)
    return _Take((time.perf_counter() - started_s) * 1000, heard)


def _figures(takes: Sequence[_Take], said: Sequence[str | None], language: str) -> dict[str, Any]:
    p50_ms, p95_ms = np.percentile([take.time_ms for take in takes], [50, 95]).tolist()
    counts = [
        word_errors(text, take.heard, language)
        for text, take in zip(said, takes, strict=True)
        if text
    ]
    errors, words = sum(count.errors for count in counts), sum(count.words for count in counts)
    wer = errors / words if words else None
    return {"p50_ms": p50_ms, "p95_ms": p95_ms, "wer": wer, "word_errors": errors, "words": words}
