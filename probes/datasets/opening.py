"""Opening a data set of any format, which is told from what its path holds."""

from functools import cache
from pathlib import Path

from voiceprobe.probes.datasets import hub
from voiceprobe.probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from voiceprobe.probes.datasets.contents import Where, select
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.datasets.readers.audio_arena import AS_PUBLISHED, Variant
from voiceprobe.probes.datasets.readers.base import DatasetBuilder
from voiceprobe.probes.datasets.readers.catalogue import describe_formats, read_any
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.path_allowlist import check_named
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import TEXT_LIMIT, is_too_long
from voiceprobe.tools_registry.tools import Registry

BUNDLED_NAME = "bundled"


def open_dataset(
    source: str | Path,
    tools: Registry | None = None,
    where: Where | None = None,
    progress: Progress = no_progress,
    variant: Variant = AS_PUBLISHED,
) -> Dataset:
    """A data set by its path, by `hf://owner/name`, or the bundled samples by the word `bundled`.

    `tools` replaces the set's own, and `where` keeps the samples that have those tags. `variant`
    is read by Audio Arena's sets alone.
    """
    if hub.is_hub_source(str(source)):
        dataset = _read_hub(str(source), tools, where or {}, progress, variant)
    else:
        dataset = _read_local(source, tools, progress, variant)
    dataset, holder = select(dataset, where or {}), expanded(source)
    for sample in dataset.samples:
        for turn in sample.turns:
            check_named(holder, turn.file)
            if turn.text and is_too_long(turn.text):
                raise VoiceprobeError(
                    f"{source}, sample {sample.sample_id}: a text is over {TEXT_LIMIT}. Shorten it."
                )
    return dataset


def _read_local(
    source: str | Path, tools: Registry | None, progress: Progress, variant: Variant
) -> Dataset:
    try:
        path = expanded(source) if is_shared() else Path(source).expanduser()
        exists = path.exists()
    except (RuntimeError, ValueError):
        raise VoiceprobeError(
            f"{source} starts with a home folder that is not known here. Give its full path."
        ) from None
    except OSError as error:
        raise VoiceprobeError(f"{source} cannot be read ({error.strerror}). Check it.") from None
    if source == BUNDLED_NAME and not exists:
        return read_native(BUNDLED_SAMPLES_FOLDER, tools)
    if not exists:
        raise VoiceprobeError(f"{path} does not exist. {describe_formats()}")
    progress(f"Reading {source}")
    return read_any(DatasetBuilder(path, tools, variant))


def _read_hub(
    source: str, tools: Registry | None, where: Where, progress: Progress, variant: Variant
) -> Dataset:
    copy = hub.download_index(source, where.get("tier", ()), progress)
    progress(f"Reading {source}")
    return copy.attach(read_any(DatasetBuilder(copy.folder, tools, variant, copy)))


@cache
def bundled_samples() -> tuple[Sample, ...]:
    return read_native(BUNDLED_SAMPLES_FOLDER).samples
