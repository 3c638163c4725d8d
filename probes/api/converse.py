"""`voiceprobe.converse`."""

from collections.abc import Sequence

from voiceprobe.probes.api.arguments import (
    Effects,
    FilePath,
    Tools,
    condition_from,
    name_from,
    out_from,
    path_from,
    registry_from,
    systems_from,
)
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.api.unattended import downloads_allowed, log_warnings
from voiceprobe.probes.audio.condition import SnrMethod
from voiceprobe.probes.datasets.readers.audio_arena import Variant
from voiceprobe.probes.suite.conversation import running
from voiceprobe.probes.suite.conversation.findings import findings
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
from voiceprobe.tools_registry.io.text_files import read_text


def converse(
    dataset: FilePath,
    *,
    mode: str = "continuous",
    as_text: bool = False,
    speaker: str | None = None,
    audio_only: bool = False,
    preamble: FilePath | None = None,
    tools: Tools | None = None,
    limit: int | None = None,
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
) -> Run:
    """Hold a scripted conversation, and score each turn. The same `out` again resumes the run."""
    opening = None if preamble is None else read_text(path_from(preamble, "preamble"))
    condition = condition_from(noise, snr_db, snr_method, seed, as_text, effects)
    with downloads_allowed(allow_download):
        opened = running.open_conversations(
            name_from(dataset, "dataset"),
            None if tools is None else registry_from(tools),
            Variant(speaker, audio_only, opening),
        )
        systems = systems_from(
            system,
            model,
            plain=plain,
            prompt=prompt,
            language=language or opened.language,
            device=device,
        )
        warnings = running.conversation_warnings(opened, systems, as_text)
        log_warnings(warnings)
        run = running.converse(
            opened,
            systems,
            condition,
            mode=mode,
            rules=rules,
            limit=limit,
            out=out_from(out, fresh, dataset, noise),
        )
    return Run(run.path, findings(run) | {"warnings": warnings}, run.records())
