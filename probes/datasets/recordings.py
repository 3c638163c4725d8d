"""A bare folder of recordings, as an unlabelled data set."""

from pathlib import Path

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets.audio_paths import recordings_in
from voiceprobe.probes.datasets.native import SETTINGS_FILE, RowTools, read_settings
from voiceprobe.probes.datasets.readers.base import Reader
from voiceprobe.probes.datasets.readers.table import note_unread_tools, tables_in
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry


def read_recordings(folder: Path, tools: Registry | None = None) -> Dataset:
    """A sample for each recording. Its id is its path, and its subfolder is the tag `folder`."""
    registry = RowTools(folder, tools).of(None, str(folder))
    samples = []
    for path in recordings_in(folder):
        name = path.relative_to(folder).as_posix().encode(errors="backslashreplace").decode()
        tags = {"folder": name.rpartition("/")[0]} if "/" in name else {}
        samples.append(Sample(name, (SampleTurn(audio=path),), registry, tags=tags))
    if not samples:
        raise VoiceprobeError(
            f"{folder} holds no recordings. Their names should end in {', '.join(AUDIO_SUFFIXES)}."
        )
    settings = read_settings(folder / SETTINGS_FILE)
    note = "The recordings have no labels, so calls are checked for validity and not scored."
    if tables := sorted(table.name for table in tables_in(folder).values()):
        note += f" To use a table's labels, name it in place of the folder: {', '.join(tables)}."
    notes = (note, *note_unread_tools(folder, registry))
    return Dataset(
        str(folder), tuple(samples), settings.rules, settings.language, "recordings", notes
    )


RECORDINGS = Reader(
    "a folder of recordings",
    lambda folders, builder: read_recordings(folders[0], builder.tools),
    find=lambda path: [path] if any(recordings_in(path)) else [],
    kind="recordings",
    is_benchmark=False,
)
