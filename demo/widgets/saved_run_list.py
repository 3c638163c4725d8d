"""The saved runs, for a menu."""

from collections.abc import Iterator

from voiceprobe.probes.format import title_of
from voiceprobe.probes.runs.saved import SavedRun, saved_runs
from voiceprobe.tools_registry.errors import VoiceprobeError

_MOST_LISTED = 200


def listed_runs() -> Iterator[tuple[SavedRun, str]]:
    """Newest first, each with its label. One that cannot be read is left to its own page."""
    for folder in saved_runs()[:_MOST_LISTED]:
        try:
            run = SavedRun(folder)
        except VoiceprobeError:
            continue
        yield run, f"{title_of(run)} · {run.name}"
