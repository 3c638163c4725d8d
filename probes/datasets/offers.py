"""The data sets and tools that the host of a shared server offers to visitors."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from voiceprobe.probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from voiceprobe.probes.datasets.hub import is_hub_source
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.runtime import path_allowlist
from voiceprobe.probes.runtime.folders import hosts_folder, hosts_path, visitors_folder
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry

_offered_tools: dict[str, Registry] = {}


def make_offers(datasets: Sequence[Path], tools: Sequence[Path]) -> None:
    """Before the server is shared. Each is read now, so that a fault is the host's to see."""
    by_name: dict[str, Path] = {}
    for given in (*datasets, *tools):
        path = _offerable(given)
        if by_name.setdefault(path.name, path) != path:
            raise VoiceprobeError(
                f"{by_name[path.name]} and {path} would both be offered as {path.name}. Rename one."
            )
    registries = {path.name: load_registry(path) for path in map(_offerable, tools)}
    named = [file for path in map(_offerable, datasets) for file in _files_of(open_dataset(path))]
    path_allowlist.offer(by_name, [BUNDLED_SAMPLES_FOLDER, *named])
    _offered_tools.clear()
    _offered_tools.update(
        {f"{path_allowlist.OFFERED}/{name}": found for name, found in registries.items()}
    )


def offered_tools() -> dict[str, Registry]:
    return dict(_offered_tools)


def offered_datasets() -> list[str]:
    return [name for name in path_allowlist.offered() if name not in _offered_tools]


def _offerable(given: Path) -> Path:
    if is_hub_source(str(given)):
        raise VoiceprobeError(
            f"{given} is on the Hub, and a shared server downloads nothing. Download it, and "
            "offer its folder."
        )
    path = path_allowlist.plain(hosts_path(given))
    real, visitors = path.resolve(), visitors_folder().resolve()
    if hosts_folder().resolve().is_relative_to(real) or real == visitors:
        raise VoiceprobeError(
            f"{path} holds the visitors' own work, which all of them could then read. Offer a "
            "folder with only the data set."
        )
    return path


def _files_of(dataset: Dataset) -> Iterator[Path]:
    for sample in dataset.samples:
        yield from (turn.file for turn in sample.turns if turn.file)
        yield from sample.condition.files if sample.condition else ()
