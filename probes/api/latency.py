"""`voiceprobe.latency`."""

from collections.abc import Sequence

from voiceprobe.probes.api.arguments import (
    Effects,
    FilePath,
    Filter,
    Speaker,
    Tools,
    condition_from,
    dataset_from,
    out_from,
    systems_from,
)
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.api.unattended import downloads_allowed
from voiceprobe.probes.audio.condition import SnrMethod
from voiceprobe.probes.suite.latency import DEFAULT_LIMIT, findings, measure_latency
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM


def latency(
    dataset: FilePath,
    *,
    tools: Tools | None = None,
    where: Filter | None = None,
    limit: int | None = DEFAULT_LIMIT,
    noise: FilePath | None = None,
    snr_db: float | None = None,
    snr_method: SnrMethod = "active",
    effects: Effects = (),
    second_speaker: Speaker | None = None,
    seed: int = 0,
    out: FilePath | None = None,
    fresh: bool = False,
    system: FilePath | Sequence[FilePath] = DEFAULT_SYSTEM,
    model: str | None = None,
    prompt: str | None = None,
    rules: str | None = None,
    plain: bool = False,
    language: str | None = None,
    device: str | None = None,
    allow_download: bool = False,
) -> Run:
    """Time systems warm, one request at a time, and measure each one's peak memory.

    Each runs in a process of its own. The same `out` again resumes the run.
    """
    condition = condition_from(noise, snr_db, snr_method, seed, False, effects, second_speaker)
    with downloads_allowed(allow_download):
        opened = dataset_from(dataset, tools, where)
        language = language or opened.language
        systems = systems_from(
            system, model, plain=plain, prompt=prompt, language=language, device=device
        )
        folder = out_from(out, fresh, dataset, noise)
        run = measure_latency(opened, systems, condition, rules=rules, limit=limit, out=folder)
    return Run(run.path, findings(run), run.records())
