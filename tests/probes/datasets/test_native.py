from collections import Counter

import pytest

from tests.support import ROOT, write_rows
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.contents import take_evenly
from voiceprobe.probes.datasets.opening import bundled_samples, open_dataset
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call

VERSION_1 = ROOT / "tests/fixtures/dataset-v1"


def test_version_1_opens_whole():
    dataset = open_dataset(VERSION_1)
    short, nothing, unlabelled, whole = dataset.samples
    assert (dataset.rules, dataset.language) == ("typed", "en")
    assert (str(short.expectation), short.tags) == (
        "set_kiln(celsius=900)",
        {"tier": "direct", "speaker": "a"},
    )
    assert str(nothing.expectation) == "no call"
    assert unlabelled.expectation is None
    assert unlabelled.turns[0].audio == VERSION_1 / "audio/absent.wav"
    assert unlabelled.condition == Condition("rain", 3, "rms", 7)
    assert [tool.name for tool in whole.tools] == ["fire"]
    assert whole.context == Context("Be brief.", "2026-01-02")
    assert whole.turns[1].calls == (Call("fire", {"celsius": 900}),)
    assert whole.turns[1].results == ({"ok": True},)
    assert str(whole.expectation) == "fire(celsius=950 or 955) or a question back"


def test_the_users_tools_replace_every_rows_own():
    tools = bundled_registry("wearables")
    assert all(sample.tools is tools for sample in open_dataset(VERSION_1, tools).samples)


@pytest.mark.parametrize(
    ("earlier", "texts"),
    [
        ([{"text": "a"}, {"role": "agent", "text": "b"}], ["a", "b", "c"]),
        ([{"text": "a"}], ["a", "c"]),
        ([{"text": "a"}, {"text": "c"}], ["a", "c"]),
    ],
)
def test_a_rows_own_text_is_its_last_turn(tmp_path, earlier, texts):
    rows = write_rows(tmp_path / "rows.jsonl", [{"turns": earlier, "text": "c"}])
    assert [turn.text for turn in open_dataset(rows).samples[0].turns] == texts


def test_windows_paths_and_numeric_ids(tmp_path):
    rows = write_rows(tmp_path / "rows.jsonl", [{"sample_id": 7, "file_name": "audio\\a b.wav"}])
    (sample,) = open_dataset(rows).samples
    assert (sample.sample_id, sample.turns[0].audio) == ("7", tmp_path / "audio" / "a b.wav")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"sample_id": "a", "text": "again"}, "used twice"),
        ({"sample_id": "b"}, "no audio and no text"),
        ({"text": ["words"]}, "text: Input should be a valid string"),
        ({"text": "x", "calls": "setFanSpeed"}, "calls"),
        ({"turns": [{"role": "robot", "text": "x"}]}, "turns.0.role"),
        ({"text": "x", "condition": {"snr": 3}}, "condition"),
        ({"text": "x", "tools": [{"description": "no name"}]}, "tools"),
        ({"text": "  "}, "no audio and no text"),
        ({"text": "x", "call": []}, "Did you mean 'calls'"),
        ({"turns": [{"text": "x", "calls": []}]}, "a system would see"),
        ([1], "expected a JSON object"),
    ],
)
def test_a_bad_row_is_named(tmp_path, row, cause):
    rows = write_rows(tmp_path / "rows.jsonl", [{"sample_id": "a", "text": "fine"}, row])
    with pytest.raises(VoiceprobeError, match=rf"rows\.jsonl, line 2.*{cause}"):
        open_dataset(rows)


def test_what_is_no_data_set_is_refused(tmp_path):
    with pytest.raises(VoiceprobeError, match="does not exist"):
        open_dataset(tmp_path / "absent")
    with pytest.raises(VoiceprobeError, match=r"has no metadata\.jsonl"):
        open_dataset(tmp_path)
    write_rows(tmp_path / "metadata.jsonl", [])
    with pytest.raises(VoiceprobeError, match="has no rows"):
        open_dataset(tmp_path)
    (tmp_path / "dataset.json").write_text('{"format_version": 99}')
    with pytest.raises(VoiceprobeError, match="Upgrade voiceprobe"):
        open_dataset(tmp_path)


def test_a_limit_draws_evenly_by_seed():
    def drawn(count, seed):
        return [sample.sample_id for sample in take_evenly(bundled_samples(), count, seed)]

    assert set(Counter(name.split("/")[0] for name in drawn(16, 0)).values()) == {2}
    assert set(drawn(11, 0)) < set(drawn(16, 0))
    assert drawn(16, 0) != drawn(16, 1)
