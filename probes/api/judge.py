"""`voiceprobe.judge`."""

from collections.abc import Sequence

from voiceprobe.probes.api.arguments import FilePath, path_from, run_from, texts_from
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.api.unattended import downloads_allowed
from voiceprobe.probes.judging.review import review
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.tools_registry.errors import VoiceprobeError


def judge(
    run: Run | FilePath,
    *,
    judge: FilePath | Sequence[FilePath] = (),
    model: str | Sequence[str] = (),
    task: str | Sequence[str] = (),
    import_file: FilePath | None = None,
    import_as: str | None = None,
    whisper: str | None = None,
    device: str | None = None,
    allow_download: bool = False,
) -> Run:
    """Judge a run's replies and calls. Only what has no verdict yet is asked."""
    if (import_file is None) != (import_as is None):
        raise VoiceprobeError("import_file and import_as go together. Give both.")
    saved = run_from(run, "run")
    specs = find_specs(texts_from(judge), models=texts_from(model or ()), device=device)
    imported = (
        None if import_file is None else (path_from(import_file, "import_file"), str(import_as))
    )
    with downloads_allowed(allow_download):
        reviewed = review(saved, specs, texts_from(task or ()), imported, whisper=whisper)
    return Run(saved.path, reviewed.summary(), saved.records())
