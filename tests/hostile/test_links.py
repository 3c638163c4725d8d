"""A link in someone else's folder does not take a write out of it."""

import pytest

from tests.reports import own_sample
from voiceprobe.probes.authoring.collection import keep_audio
from voiceprobe.probes.authoring.draft.drafter import DraftFolder
from voiceprobe.probes.authoring.speak.folder import SpokenFolder
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.datasets.store import add_sample, audio_stem, write_dataset
from voiceprobe.probes.runtime.files import refuse_links
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Tool

FAN = Registry([Tool("fan")])


def copy_rows(folder, sample):
    (folder / "tools.json").write_text('[{"name": "other"}]')
    write_dataset(Dataset("set", (sample,)), folder, audio="copy")


def draft(folder, sample):
    drafted = DraftFolder(folder, FAN)
    drafted.keep(sample, "key")
    drafted.drop(sample, "check", "reason")


def speak(folder, sample):
    spoken = SpokenFolder(folder, Dataset("set", (sample,)), {})
    with spoken.claimed():
        spoken.add_transcript("a.wav", "fan")


def collect(folder, sample):
    keep_audio(folder, sample.sample_id, b"sound", ".wav")


@pytest.mark.parametrize(
    ("write", "name"),
    [
        (copy_rows, "tools/"),
        (copy_rows, "audio/"),
        (copy_rows, f"audio/{audio_stem('one')}.ogg"),
        (add_sample, "audio/"),
        (draft, "metadata.jsonl"),
        (draft, ".drafted"),
        (speak, ".heard"),
        (collect, "audio/"),
    ],
)
def test_a_link_that_leads_out_is_refused(tmp_path, write, name):
    folder, outside = tmp_path / "theirs", tmp_path / "outside"
    outside.mkdir()
    (folder / name).parent.mkdir(parents=True)
    (folder / name).symlink_to(outside if name.endswith("/") else outside / "file")
    with pytest.raises(VoiceprobeError, match="link"):
        write(folder, own_sample(tmp_path, tools=FAN))
    assert not list(outside.iterdir())


def test_the_folder_itself_may_be_a_link_and_so_may_what_stays_within_it(tmp_path):
    (tmp_path / "disk" / "takes").mkdir(parents=True)
    (tmp_path / "set").symlink_to(tmp_path / "disk")
    (tmp_path / "set" / "audio").symlink_to("takes")
    (tmp_path / "set" / "loop").symlink_to("loop")
    refuse_links(tmp_path / "set", "audio/a.wav", "loop", "new/b.wav")
