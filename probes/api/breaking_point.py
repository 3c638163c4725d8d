"""The noise level at which a command fails."""

from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.probes.api.arguments import (
    Audio,
    Effects,
    FilePath,
    Filter,
    Speaker,
    Tools,
    condition_from,
    out_from,
    subject_from,
    systems_from,
)
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.api.unattended import downloads_allowed, log_warnings
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.audio.condition import SnrMethod
from voiceprobe.probes.suite import breaking_point as probe
from voiceprobe.probes.suite.breaking_point.search import (
    DEFAULT_MAX_SNR_DB,
    DEFAULT_MIN_SNR_DB,
    Span,
)
from voiceprobe.probes.suite.evaluate import warnings_before
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.tools_registry.scoring import DEFAULT_RULES
from voiceprobe.tools_registry.tools import Call


def breaking_point(
    subject: Audio | Sequence[Audio],
    *,
    expect: str | Sequence[Call | Mapping[str, Any]] | None = None,
    tools: Tools | None = None,
    noise: FilePath = probe.DEFAULT_NOISE,
    min_snr_db: int = DEFAULT_MIN_SNR_DB,
    max_snr_db: int = DEFAULT_MAX_SNR_DB,
    snr_method: SnrMethod = "active",
    seed: int = 0,
    seeds: int = 1,
    effects: Effects = (),
    second_speaker: Speaker | None = None,
    where: Filter | None = None,
    limit: int | None = None,
    out: FilePath | None = None,
    fresh: bool = False,
    system: FilePath | Sequence[FilePath] = DEFAULT_SYSTEM,
    model: str | None = None,
    prompt: str | None = None,
    rules: str = DEFAULT_RULES,
    plain: bool = False,
    language: str | None = None,
    device: str | None = None,
    allow_download: bool = False,
    sample_rate_hz: int = SAMPLE_RATE_HZ,
) -> Run:
    """Search for the highest SNR at which a take, or each sample of a data set, fails.

    `summary["breaking_snr_db"]` is that level for a take, and `summary["outcome"]` says why it
    may be None. Without `expect`, the clean prediction is the reference.
    """
    span = Span.of(min_snr_db, max_snr_db)
    condition = condition_from(noise, None, snr_method, seed, False, effects, second_speaker)
    with downloads_allowed(allow_download):
        dataset = subject_from(subject, None, expect, tools, where, limit, seed, sample_rate_hz)
        language = language or dataset.language
        systems = systems_from(
            system, model, plain=plain, prompt=prompt, language=language, device=device
        )
        log_warnings(warnings_before(dataset, systems))
        run = probe.breaking_point(
            dataset,
            systems,
            condition,
            span=span,
            seeds=seeds,
            rules=rules,
            out=out_from(out, fresh, subject, noise),
        )
    return Run(run.path, probe.findings(run), run.records())
