"""Finding the user's data sets, and starting an empty one."""

from dataclasses import replace
from pathlib import Path

from voiceprobe.probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from voiceprobe.probes.datasets.native import METADATA_FILE
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.datasets.store import DatasetStore, naming_faults, write_dataset
from voiceprobe.probes.experiments.collecting.cards import VOICE_TAGS
from voiceprobe.probes.experiments.drafting.running import draft
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.folders import data_folder, visitors_folder
from voiceprobe.probes.runtime.path_allowlist import writable_set
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_OF_A_TAKE = ("speaker", "speech", *VOICE_TAGS)


def own_sets() -> list[str]:
    """The names of those in the data folder."""
    return sorted(path.parent.name for path in _sets_folder().glob(f"*/{METADATA_FILE}"))


def visitors_sets() -> list[str]:
    """For the host: the paths of those that visitors made while the app was shared."""
    found = () if is_shared() else visitors_folder().glob(f"*/datasets/*/{METADATA_FILE}")
    return sorted(str(path.parent) for path in found)


def set_folder(name: str) -> Path:
    """A bare name is a set in the data folder, unless only the working folder has such a set."""
    if not (name := name.strip().strip('"')) or "\0" in name:
        raise VoiceprobeError("The data set needs a name, or the path of its folder.")
    if is_shared():
        return writable_set(_sets_folder() / name)
    path = expanded(name)
    with naming_faults(path):
        path = path.parent if path.name == METADATA_FILE else path
        if path.name == name and (name in own_sets() or not (path / METADATA_FILE).exists()):
            path = _sets_folder() / name
        if path.resolve() == BUNDLED_SAMPLES_FOLDER.resolve():
            raise VoiceprobeError("The bundled set cannot be changed. Copy its folder first.")
    return path.absolute()


def _check_unused(folder: Path) -> None:
    with naming_faults(folder):
        if DatasetStore(folder).visible_names():
            raise VoiceprobeError(f"{folder} is not empty. Open it, or choose another name.")


def start(folder: Path, tools: Registry) -> None:
    _check_unused(folder)
    with naming_faults(folder):
        store = DatasetStore(folder)
        store.write_tools(tools)
        store.rows_file.touch()


def start_drafted(folder: Path, tools: Registry) -> None:
    """From templates, with one row for each tool and tier: few enough to read aloud."""
    _check_unused(folder)
    draft(tools, folder, per_tool=1)


def start_from(folder: Path, source: str) -> None:
    """With another set's words and labels, to be read aloud. Its recordings are left behind."""
    _check_unused(folder)
    dataset = open_dataset(source)
    scripts: dict[str, Sample] = {}
    for sample in dataset.samples:
        if sample.turns and sample.has_text:
            turns = tuple(replace(turn, audio=None) for turn in sample.turns)
            tags = {name: value for name, value in sample.tags.items() if name not in _OF_A_TAKE}
            utterance = str(sample.tags.get("utterance") or sample.sample_id)
            script = replace(sample, sample_id=utterance, turns=turns, tags=tags, condition=None)
            scripts.setdefault(utterance, script)
    if not scripts:
        raise VoiceprobeError(f"{source} has no words to read out. Choose another data set.")
    write_dataset(replace(dataset, samples=tuple(scripts.values())), folder, audio="copy")


def _sets_folder() -> Path:
    return data_folder() / "datasets"
