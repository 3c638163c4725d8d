"""`voiceprobe.voices`."""

from collections.abc import Sequence

from voiceprobe.probes.api.arguments import (
    Audio,
    Effects,
    FilePath,
    Filter,
    Tools,
    condition_from,
    out_from,
    subject_from,
    systems_from,
    texts_from,
)
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.api.unattended import downloads_allowed
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.audio.condition import SnrMethod
from voiceprobe.probes.authoring.speak.synthesis import PIPER
from voiceprobe.probes.execution.batching import Pacing
from voiceprobe.probes.suite.spoken_copies import Synthesis
from voiceprobe.probes.suite.voices import findings, probe
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM


def voices(
    subject: Audio | Sequence[Audio] | None = None,
    *,
    text: str | None = None,
    expect: object = None,
    tools: Tools | None = None,
    where: Filter | None = None,
    limit: int | None = None,
    sample_rate_hz: int = SAMPLE_RATE_HZ,
    rate: float | Sequence[float] = (),
    voice: str | Sequence[str] = (),
    engine: str = PIPER,
    engine_model: str | None = None,
    api_key_env: str | None = None,
    noise: FilePath | None = None,
    snr_db: float | None = None,
    snr_method: SnrMethod = "active",
    effects: Effects = (),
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
    batch: int | None = None,
    in_flight: int | None = None,
) -> Run:
    """Try commands in many voices. The same `out` again resumes the run."""
    with downloads_allowed(allow_download):
        dataset = subject_from(subject, text, expect, tools, where, limit, seed, sample_rate_hz)
        run = probe(
            dataset,
            systems_from(
                system,
                model,
                plain=plain,
                prompt=prompt,
                language=language or dataset.language,
                device=device,
            ),
            condition_from(noise, snr_db, snr_method, seed, False, effects),
            rates=rate if isinstance(rate, Sequence) else [rate],
            synthesis=Synthesis(tuple(texts_from(voice)), engine, engine_model, api_key_env),
            rules=rules,
            out=out_from(out, fresh, subject, noise),
            pacing=Pacing(batch, in_flight),
        )
    return Run(run.path, findings(run), run.records())
