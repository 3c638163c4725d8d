"""`voiceprobe.endpointing`."""

from collections.abc import Iterable, Sequence

from voiceprobe.probes.api.arguments import (
    Audio,
    FilePath,
    Filter,
    Tools,
    noises_from,
    out_from,
    subject_from,
)
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.api.sweep import levels_from
from voiceprobe.probes.api.unattended import downloads_allowed
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.audio.condition import Condition, SnrMethod
from voiceprobe.probes.live.endpointing import DEFAULT_PAUSE_S
from voiceprobe.probes.suite import endpointing as probe
from voiceprobe.probes.suite.sweep import Grid


def endpointing(
    subject: Audio = "bundled",
    *,
    noise: FilePath | Sequence[FilePath] | None = None,
    snr_db: float | str | Iterable[float] | None = None,
    snr_method: SnrMethod = "active",
    seed: int = 0,
    seeds: int = 1,
    pause_s: float = DEFAULT_PAUSE_S,
    tools: Tools | None = None,
    limit: int | None = None,
    where: Filter | None = None,
    out: FilePath | None = None,
    fresh: bool = False,
    allow_download: bool = False,
    sample_rate_hz: int = SAMPLE_RATE_HZ,
) -> Run:
    """Stream one take or a data set through the microphone's cutter, clean and in noise.

    No model runs. The same `out` again resumes the run, and may add noises, SNRs and seeds.
    """
    scene = Condition(snr_method=snr_method)
    grid = Grid.of(noises_from(noise), levels_from(snr_db), seed, seeds, scene=scene)
    with downloads_allowed(allow_download):
        dataset = subject_from(subject, None, None, tools, where, limit, seed, sample_rate_hz)
        folder = out_from(out, fresh, subject, noise)
        run = probe.endpointing(dataset, grid, pause_s=pause_s, out=folder)
    return Run(run.path, probe.findings(run), run.records())
