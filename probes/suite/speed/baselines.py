"""Whisper as its libraries run it. Each baseline only transcribes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.runtime.devices import cpu_threads
from voiceprobe.probes.runtime.downloads import fetch_checkpoint
from voiceprobe.probes.runtime.extras import require
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.asr.whisper_files import fetch_whisper, original_of
from voiceprobe.probes.systems.spec import WhisperSpec

Transcribe = Callable[[Clip], str]

BASELINES: Mapping[str, str] = {
    "defaults": "faster-whisper, its defaults",
    "greedy": "faster-whisper, greedy, language given",
    "transformers": "transformers pipeline",
}
_WINDOW_S = 30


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
