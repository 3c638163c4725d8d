"""Why a take, a data set's samples or a run's results failed."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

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
    texts_from,
)
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.api.unattended import downloads_allowed
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ
from voiceprobe.probes.audio.condition import SnrMethod
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite import diagnosis
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES


def diagnose(
    subject: Run | Audio | Sequence[Audio] | None = None,
    *,
    text: str | None = None,
    expect: object = None,
    tools: Tools | None = None,
    noise: FilePath | None = None,
    snr_db: float | None = None,
    snr_method: SnrMethod = "active",
    seed: int = 0,
    effects: Effects = (),
    second_speaker: Speaker | None = None,
    where: Filter | None = None,
    limit: int | None = None,
    out: FilePath | None = None,
    fresh: bool = False,
    system: FilePath | Sequence[FilePath] | None = None,
    model: str | None = None,
    prompt: str | None = None,
    rules: str | None = None,
    plain: bool = False,
    language: str | None = None,
    device: str | None = None,
    allow_download: bool = False,
    sample_rate_hz: int = SAMPLE_RATE_HZ,
) -> Run:
    """Name one cause for each failure of a take, a data set, or a run of `evaluate` or `sweep`.

    Beside audio, `text` is what it says. A run has its own settings, and takes only `system`,
    `out`, `fresh` and `allow_download`.
    """
    subject = subject.folder if isinstance(subject, Run) else subject
    with downloads_allowed(allow_download):
        if isinstance(subject, str | PathLike) and RunFolder(Path(subject)).exists:
            settings = (text, expect, tools, noise, snr_db, second_speaker, where, limit)
            is_set = any(each is not None for each in (*settings, model, prompt, rules, language))
            if is_set or device or plain or seed or effects or snr_method != "active":
                raise VoiceprobeError(
                    "A run is diagnosed with its own samples and settings. "
                    "Give only system and out, or give its data set."
                )
            source = SavedRun(Path(subject))
            systems = diagnosis.systems_of(source, texts_from(system or ()))
            run = diagnosis.diagnose_run(source, systems, out=out_from(out, fresh, subject))
        else:
            condition = condition_from(
                noise, snr_db, snr_method, seed, False, effects, second_speaker
            )
            dataset = subject_from(subject, text, expect, tools, where, limit, seed, sample_rate_hz)
            systems = systems_from(
                system or DEFAULT_SYSTEM,
                model,
                plain=plain,
                prompt=prompt,
                language=language or dataset.language,
                device=device,
            )
            rules, folder = rules or DEFAULT_RULES, out_from(out, fresh, subject, noise)
            run = diagnosis.diagnose(dataset, systems, condition, rules=rules, out=folder)
    return Run(run.path, diagnosis.findings(run), run.records())
