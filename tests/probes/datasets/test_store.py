import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.probes.datasets.comparing import comparable
from tests.support import sample_audio, tool, write_rows
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.datasets.store import add_sample, write_dataset
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Call, Registry

AUDIO = sample_audio("parametric/01")
FAN = [tool("fan", level={"type": "float"})]
HELLO = (SampleTurn(text="hello"),)
LAMP = [tool("lamp")]


def sample(sample_id="x", tools=FAN, turns=HELLO, **fields):
    return Sample(sample_id, turns, registry_from_data(tools, "test"), **fields)


def dataset(*samples):
    return Dataset("test", samples, "bfcl", "de", notes=("A note.",))


def test_everything_about_a_sample_comes_back(tmp_path):
    gold = GoldCall("fan", {"level": Accepted((1, 1.0, {"a": Accepted((2, 3))}), omissible=True)})
    dialogue = (
        SampleTurn(audio=AUDIO, text="first"),
        SampleTurn("assistant", calls=(Call("fan", {"level": 1}),), results=({"ok": True},)),
        SampleTurn(text="second"),
    )
    written = dataset(
        sample("short", expectation=Expectation.of_calls([Call("fan", {"level": True})])),
        sample("nothing", expectation=Expectation.of_calls([])),
        sample(
            "whole",
            turns=dialogue,
            expectation=Expectation(alternatives=((gold,),), rival=gold, published={"a": [1]}),
            context=Context("Be brief.", "2031-01-02"),
            condition=Condition("white", 3),
        ),
        sample("tags", tags={"text": 1, "call": "x", "$tags": [], "tier": None, "tags": {"a": 1}}),
        sample("no turns", tools=[], turns=()),
        sample("empty turn", tools=LAMP, turns=(SampleTurn(), SampleTurn(text=""))),
        sample("ends late", turns=dialogue[:2]),
    )
    write_dataset(written, tmp_path / "set", audio="link")
    read = read_native(tmp_path / "set")
    assert [*map(comparable, read.samples)] == [*map(comparable, written.samples)]
    assert (read.rules, read.language, read.notes) == ("bfcl", "de", ("A note.",))
    lines = (tmp_path / "set/metadata.jsonl").read_text().splitlines()
    assert json.loads(lines[1]) == {"sample_id": "nothing", "text": "hello", "calls": []}
    assert "".join(lines).count('"parameters"') == 1  # Only the registry that one row uses.


def test_a_copy_is_whole_whatever_the_ids(tmp_path):
    clip = decode_file(AUDIO)
    ids = ["../../up", "A", "a", "x" * 400, "con", "你好"]
    samples = [
        sample(name, turns=(SampleTurn(audio=AUDIO), SampleTurn(audio=clip))) for name in ids
    ]
    write_dataset(dataset(*samples), tmp_path / "set", audio="copy")
    moved = shutil.move(tmp_path / "set", tmp_path / "moved")
    files = [turn.audio for read in read_native(moved).samples for turn in read.turns]
    assert len({file.name.lower() for file in files}) == 12
    assert {file.parent for file in files} == {moved / "audio"}
    assert files[0].read_bytes() == AUDIO.read_bytes()
    assert files[1].read_bytes() == clip.to_wav_bytes()


def test_a_link_leaves_out_audio_that_is_only_in_memory(tmp_path):
    heard = sample(turns=(SampleTurn(audio=decode_file(AUDIO)),))
    write_dataset(dataset(heard), tmp_path, audio="link")
    assert read_native(tmp_path).samples[0].turns == (SampleTurn(),)


def test_a_write_that_fails_leaves_the_old_data_set(tmp_path):
    write_dataset(dataset(sample("old")), tmp_path, audio="copy")
    broken = sample("b", tools=LAMP, turns=(SampleTurn(audio=tmp_path / "gone.wav"),))
    with pytest.raises(VoiceprobeError, match=r"gone\.wav does not exist"):
        write_dataset(dataset(sample("a", tools=LAMP), broken), tmp_path, audio="copy")
    assert [*map(comparable, read_native(tmp_path).samples)] == [comparable(sample("old"))]


def test_added_samples_get_their_own_ids_and_keep_their_tools(tmp_path):
    folder = tmp_path / "mine"
    takes = [sample("take", tools, (SampleTurn(audio=AUDIO),)) for tools in (FAN, LAMP, [], FAN)]
    with ThreadPoolExecutor(4) as pool:
        added = list(pool.map(lambda take: add_sample(folder, take), takes))
    assert {take.sample_id for take in added} == {"take", "take-2", "take-3", "take-4"}
    read = {item.sample_id: comparable(item) for item in read_native(folder).samples}
    assert read == {take.sample_id: comparable(take) for take in added}


def test_adding_leaves_the_rows_that_were_there_as_they_read(tmp_path):
    (tmp_path / "metadata.jsonl").write_text('\n{"text": "café"}', encoding="utf-16")
    before = comparable(read_native(tmp_path).samples[0])
    add_sample(tmp_path, sample())
    assert [*map(comparable, read_native(tmp_path).samples)] == [before, comparable(sample())]


def test_adding_does_not_hide_a_table(tmp_path):
    (tmp_path / "metadata.csv").write_text("text\nhello\n")
    with pytest.raises(VoiceprobeError, match=r"holds metadata\.csv"):
        add_sample(tmp_path, sample())


def test_rows_that_repeat_their_tools_share_them_and_others_do_not(tmp_path):
    rows = [{"text": "a", "tools": tools} for tools in [FAN] * 4 + [LAMP] + [FAN] * 3]
    rows += [{"note": {"tools": FAN}, "text": "a", "tools": LAMP}, {"text": "a", "tools": []}]
    samples = read_native(write_rows(tmp_path / "rows.jsonl", rows)).samples
    names = ["".join(item.name for item in read.tools) for read in samples]
    assert names == ["fan"] * 4 + ["lamp"] + ["fan"] * 3 + ["lamp", ""]
    assert samples[0].tools is samples[7].tools
    assert samples[8].tags == {"note": {"tools": FAN}}
    override = Registry([])
    assert all(s.tools is override for s in read_native(tmp_path / "rows.jsonl", override).samples)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_large_file_reads_as_a_small_one_does(tmp_path, encoding):
    path = tmp_path / "rows.jsonl"
    text = f'{{"text": "{"a" * 600_000}"}}\r\n\r\n' * 2 + '{"text": "café"}\r\n'
    path.write_bytes(text.encode(encoding))
    last = read_native(path).samples[-1]
    assert (last.sample_id, last.turns[0].text) == ("line-5", "café")


@pytest.mark.parametrize("value", ["NaN", "1e999", '"\\ud800"', "[" * 64 + "]" * 64])
def test_a_value_that_could_not_be_saved_is_refused(tmp_path, value):
    (tmp_path / "rows.jsonl").write_text(f'{{"text": "a", "tag": {value}}}')
    with pytest.raises(VoiceprobeError, match=r"line 1: .* Change or remove it"):
        read_native(tmp_path / "rows.jsonl")


@pytest.mark.parametrize("name", ["audio2tool-sample", "confetti", "when2call"])
def test_public_sets_come_back_unchanged(shared_data, tmp_path, name):
    written = open_dataset(shared_data / name)
    write_dataset(written, tmp_path, audio="link")
    read = read_native(tmp_path)
    assert [*map(comparable, read.samples)] == [*map(comparable, written.samples)]
    assert replace(read, samples=(), source="", kind="") == replace(
        written, samples=(), source="", kind=""
    )
