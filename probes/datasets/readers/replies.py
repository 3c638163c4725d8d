"""Telling which set of reply tasks a path holds, among those that are not rows of JSON."""

from pathlib import Path

from voiceprobe.probes.datasets.readers.common_voice import common_voice_files, read_common_voice
from voiceprobe.probes.datasets.readers.gathering import Gathering
from voiceprobe.probes.datasets.readers.librispeech import librispeech_files, read_librispeech
from voiceprobe.probes.datasets.readers.openaudiobench import (
    openaudiobench_files,
    read_openaudiobench,
)
from voiceprobe.probes.datasets.readers.voicebench import read_voicebench, voicebench_files
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.tools_registry.tools import Registry

_FORMATS = (
    (common_voice_files, read_common_voice),
    (openaudiobench_files, read_openaudiobench),
    (voicebench_files, read_voicebench),
    (librispeech_files, read_librispeech),
)


def read_replies(source: Path, tools: Registry | None) -> Dataset | None:
    """The set that this file or folder is. None if it is none of them."""
    for find, read in _FORMATS:
        if files := find(source):
            return read(files, Gathering(source, tools))
    return None
