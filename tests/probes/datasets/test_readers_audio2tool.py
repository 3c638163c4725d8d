import json

import pytest

from tests.benchmarks.large_sets import write_audio2tool
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, GoldCall
from voiceprobe.tools_registry.tools import Registry, Tool

REGISTRY = "tool_id,tool_name,signature,description\n1,setFan,setFan(level: Int),Sets the fan\n"
DIALOGUE = "USER: Cold.\nAGENT: Which fan?\n1) Left\nUSER: Left."


def row(number=0, **fields):
    return {
        "id": number,
        "tier": "tier1_direct",
        "query_idx": number,
        "query": "Fan up",
        "tool_name": "setFan",
        "extracted_params": {"level": "3"},
        "path": f"tier1_direct_audios/query_{number:05d}/a.wav",
    } | fields


def row_b(**fields):
    return {k: v for k, v in row(**fields).items() if k not in ("id", "path")}


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def layout_a(root, rows, tier="tier1_direct"):
    write(root / "tools_registry.csv", REGISTRY)
    return write(root / f"public/{tier}_data/{tier}.json", json.dumps(rows, indent=2))


def lines(folder, rows):
    return write(folder / "metadata.jsonl", "".join(json.dumps(row) + "\n" for row in rows))


def only_sample(root, **fields):
    (sample,) = open_dataset(layout_a(root, [row(**fields)])).samples
    return sample


def heard(sample):
    return [(turn.role, turn.audio and turn.audio.name, turn.text) for turn in sample.turns]


def test_the_real_clips_open_with_every_turn(shared_data):
    dataset = open_dataset(shared_data / "audio2tool-sample")
    assert (len(dataset.samples), dataset.rules) == (23, "audio2tool")
    assert len({sample.tags["tier"] for sample in dataset.samples}) == 8
    assert "bundled registry stands in" in dataset.notes[0]
    assert all(turn.audio.is_file() for sample in dataset.samples for turn in sample.turns)
    (dialogue,) = (s for s in dataset.samples if s.sample_id == "tier7_multiturn/00001")
    assert [turn.role for turn in dialogue.turns] == ["user", "assistant", "user"]


@pytest.mark.parametrize("levels_up", range(4))
def test_it_opens_from_any_level_with_its_own_registry(tmp_path, levels_up):
    file = layout_a(tmp_path, [row(42, domain="smart_car", speaker_id="ann")])
    dataset = open_dataset([file, *file.parents][levels_up])
    (sample,) = dataset.samples
    assert (sample.sample_id, dataset.notes) == ("tier1_direct/00042", ())
    assert [tool.name for tool in sample.tools] == ["setFan"]
    assert sample.turns[0].audio == tmp_path / "public/tier1_direct_audios/query_00042/a.wav"
    assert sample.tags == {
        "tier": "tier1_direct",
        "domain": "smart_car",
        "speaker": "ann",
        "utterance": "tier1_direct/42",
        "recording": 0,
        "speech": "synthetic",
    }


def test_it_opens_from_inside_a_tiers_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(layout_a(tmp_path, [row()]).parent)
    (sample,) = open_dataset("tier1_direct.json").samples
    assert sample.turns[0].audio.is_relative_to(tmp_path / "public/tier1_direct_audios")
    assert len(sample.tools) == 1


def test_the_users_tools_and_filters_apply(tmp_path):
    layout_a(tmp_path, [row(0), row(1, query_idx=0), row(2)])
    tools = Registry([Tool("other")])
    samples = open_dataset(tmp_path, tools, {"recording": ["0"], "tier": ["1"]}).samples
    assert [sample.sample_id[-1] for sample in samples] == ["0", "2"]
    assert samples[0].tools is tools


def test_fields_that_reveal_the_answer_go_nowhere(tmp_path):
    sample = only_sample(
        tmp_path, functions=[{"tool_name": "SECRET"}], instruction="SECRET", reasoning="SECRET"
    )
    request = prepare(sample, Condition(as_text=True)).request
    assert "SECRET" not in repr((request, list(request.tools), sample.tags))


def test_untidy_labels_are_kept_and_read_as_far_as_they_go(tmp_path):
    others = ["bare", "smart_home.a(x='1')b(y=2) c()", "broken(x='1) d(y", ""]
    gold = only_sample(
        tmp_path,
        extracted_params={"days": '["Weekdays"]', "on": True},
        expected_tool_call="another(z=1)",
        additional_tool_calls=others,
        original_tool_call="smart_car.setFan(level=1)",
    ).expectation
    assert gold.calls == (
        GoldCall("setFan", {"days": Accepted.of('["Weekdays"]'), "on": Accepted.of(True)}),
        GoldCall("bare"),
        GoldCall("a", {"x": Accepted.of("1")}),
        GoldCall("b", {"y": Accepted.of(2)}),
        GoldCall("c", {}),
        GoldCall("broken"),
        GoldCall("d"),
    )
    assert gold.published == {"additional_tool_calls": others}
    assert str(gold.rival) == "setFan(level=1)"
    plain = only_sample(tmp_path, extracted_params=None, background_tool_name="x").expectation
    assert (plain.calls, plain.rival) == ((GoldCall("setFan", {}),), GoldCall("x"))
    assert plain.published is None


def test_labels_that_python_calls_equal_are_not_shared(tmp_path):
    rows = [row(n, extracted_params={"level": value}) for n, value in enumerate([1, 1.0, True])]
    samples = open_dataset(layout_a(tmp_path, rows)).samples
    assert [str(s.expectation)[13:-1] for s in samples] == ["1", "1.0", "true"]


def test_an_agents_last_word_is_cut(tmp_path):
    history = [
        {"role": "user", "content": "Cold.", "path": "u.wav"},
        {"role": "agent", "content": "I set the fan.", "path": "a.wav"},
    ]
    dataset = open_dataset(layout_a(tmp_path, [row(path=None, chat_history=history)]))
    assert heard(dataset.samples[0]) == [("user", "u.wav", "Cold.")]
    assert "cut after the user's last turn: 1" in dataset.notes[0]


def test_layout_b_follows_the_official_loader(tmp_path):
    folder = tmp_path / "public/tier1_direct"
    rows = [
        row_b(audio="audio/0.wav", speech_synthesis_success=False),
        row_b(audio="audio/1.wav", extracted_params="{'on': True}", additional_tool_calls="['f']"),
        row_b(audio="audio/2.wav", extracted_params='{"on": true}', speech_synthesis_success=None),
        row_b(audio=None),
    ]
    lines(folder, rows)
    for source in (tmp_path, folder):
        dataset = open_dataset(source)
        assert [(s.sample_id, str(s.expectation)) for s in dataset.samples] == [
            ("tier1_direct/00000-0", "setFan(on=true), f"),
            ("tier1_direct/00000-1", "setFan()"),
        ]
    assert dataset.samples[0].turns[0].audio == folder / "audio/1.wav"
    for words in ("synthesis failed: 1", "takes as empty: 1", "name no audio: 1"):
        assert words in " ".join(dataset.notes)


@pytest.mark.parametrize(
    "audios", [[["q/turn_00.wav", "q/turn_02.wav"]], ["q/turn_02.wav", "q/turn_00.wav"]]
)
def test_layout_b_dialogues_are_a_list_or_a_row_for_each_turn(tmp_path, audios):
    lines(tmp_path, [row_b(tier="tier7_multiturn", query=DIALOGUE, audio=a) for a in audios])
    (sample,) = open_dataset(tmp_path).samples
    assert heard(sample) == [
        ("user", "turn_00.wav", "Cold."),
        ("assistant", None, "Which fan?\n1) Left"),
        ("user", "turn_02.wav", "Left."),
    ]


@pytest.mark.parametrize("field", ["audio", "file_name", "wav_paths"])
def test_the_private_set_is_read_whatever_it_calls_its_audio(tmp_path, field):
    write(tmp_path / "tools_registry.csv", REGISTRY)
    turns = ["t_0_user_x.wav", "t_1_agent_y.wav", "t_2_user_x.wav"]
    rows = [{"sample_id": "tier1_direct/7", field: "a.wav"}, {"sample_id": "Zq", field: turns}]
    lines(tmp_path, rows)
    dataset = open_dataset(tmp_path)
    one, dialogue = dataset.samples
    assert (one.sample_id, dialogue.sample_id, one.expectation) == ("tier1_direct/7", "Zq", None)
    assert (one.tags["tier"], len(one.tools), dataset.rules) == ("tier1_direct", 1, "audio2tool")
    assert [turn.role for turn in dialogue.turns] == ["user", "assistant", "user"]
    assert "unverified" in dataset.notes[0]


@pytest.mark.parametrize("fields", [{"calls": []}, {"text": "Fan up"}])
def test_our_own_rows_are_not_taken_for_audio2tools(tmp_path, fields):
    write(tmp_path / "tools_registry.csv", REGISTRY)
    lines(tmp_path, [row(sample_id="tier1_direct/1", file_name="a.wav") | fields])
    assert open_dataset(tmp_path).kind == "voiceprobe"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"id": 0}, "'tier1_direct/00000' is used twice"),
        ({"tool_name": None}, "tool_name: expected str, got null"),
        ({"duration": float("nan")}, "duration: a number is NaN"),
        ({"tool_name": " "}, "tool_name: it is empty"),
        ({"extracted_params": [1]}, "extracted_params: expected"),
        ({"path": "http://127.0.0.1:9/a.wav"}, "path: .* is an address"),
        ({"path": None, "chat_history": [{"role": "cat"}]}, "chat_history: a role is"),
        ({"path": None, "chat_history": [{"role": 1}]}, r"chat_history\[0\].role: expected"),
    ],
)
def test_a_bad_row_is_named(tmp_path, fields, cause):
    layout_a(tmp_path, [row(0), row(1) | fields])
    with pytest.raises(VoiceprobeError, match=rf"tier1_direct\.json, row 2.*{cause}"):
        open_dataset(tmp_path)


def test_a_tier_that_did_not_download_is_not_passed_over_in_silence(tmp_path):
    layout_a(tmp_path, [row()])
    other = write(tmp_path / "public/tier2_x_data/tier2_x.json", "version git-lfs\noid sha256:1")
    assert str(other) in open_dataset(tmp_path).notes[0]
    other.write_text(json.dumps([row(1)])[:-20])
    with pytest.raises(VoiceprobeError, match=r"tier2_x\.json, line 1.*ends too soon"):
        open_dataset(tmp_path)


def test_a_generated_set_shares_what_its_rows_repeat(tmp_path):
    first, second, *rest = open_dataset(write_audio2tool(tmp_path, 200)).samples
    assert len(rest) == 198
    assert first.expectation is second.expectation
    assert first.turns[0].text is second.turns[0].text


def test_the_users_unlabelled_recordings_stay_theirs_beside_a_csv_registry(tmp_path):
    write(tmp_path / "tools_registry.csv", REGISTRY)
    lines(tmp_path, [{"sample_id": "a", "file_name": "a.wav", "seat": "rear"}])
    dataset = open_dataset(tmp_path)
    assert (dataset.rules, dataset.samples[0].tags) == ("typed", {"seat": "rear"})
    assert "--tools" in dataset.notes[0]
    lines(tmp_path, [{"sample_id": "tier1_direct/1", "file_name": "a.wav", "text": None}])
    assert len(open_dataset(tmp_path).samples[0].tools) == 1


def test_a_dialogue_in_one_file_loses_the_agents_closing_words_from_its_text(tmp_path):
    query = "USER: hot\nAGENT: fan?\nUSER: yes\nAGENT: Setting the fan to 3."
    one = {"query_idx": 0, "tool_name": "setFanSpeed", "audio": "all.wav", "query": query}
    lines(tmp_path, [one | {"tier": "tier7_multiturn"}])
    dataset = open_dataset(tmp_path)
    assert dataset.samples[0].turns[0].text == "USER: hot\nAGENT: fan?\nUSER: yes"
    assert any("one file" in note for note in dataset.notes)
