"""Growing a set from a user's own requests, drafting in other languages, and offering a writer."""

import json

import pytest

import voiceprobe
from tests.mock_server import MockServer
from tests.probes.authoring.test_draft import FAN, HEAT, HORN, assert_all_valid, lines, tool
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.authoring.draft import writer
from voiceprobe.probes.authoring.draft.english import is_stated
from voiceprobe.probes.authoring.draft.languages import Language
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.systems.catalogue import find_specs, presets
from voiceprobe.tools_registry.errors import VoiceprobeError

CALL = tool("call", "Call a contact.", contact={"type": "string"})
OWN = {
    "warm": ("I'm freezing, get it up to twenty-two in here", "setTemperature", {"degrees": 22}),
    "ring": ("give Siobhan a bell", "call", {"contact": "Siobhan"}),
    "toot": ("beep at him", "honkHorn", {}),
}


@pytest.fixture
def own(tmp_path):
    rows = [
        {"sample_id": name, "text": text, "calls": [{"name": called, "arguments": values}]}
        for name, (text, called, values) in OWN.items()
    ]
    (folder := tmp_path / "own").mkdir()
    (folder / "tools.json").write_text(json.dumps([HEAT, HORN, CALL]))
    rows.append({"sample_id": "bare", "text": "nice day"})
    (folder / "metadata.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return folder


def test_grown_rows_state_their_labels_and_name_their_parent(own, tmp_path, capsys):
    command = ["draft", "--from", str(own), "--out", str(out := tmp_path / "grown")]
    assert main(command) == 0
    assert "bare was not grown: it has no label" in capsys.readouterr().out
    assert_all_valid(grown := read_native(out))
    for row in grown.samples:
        (call,) = row.expectation.calls
        assert call.name == OWN[row.tags["grown_from"]][1]
        assert is_stated(call.example().arguments, row.turns[0].text)
    texts = [row.turns[0].text for row in grown.samples]
    assert len(set(texts)) == len(texts) >= 13
    assert not {text for text, _, _ in OWN.values()} & set(texts)
    assert sum(text.startswith("I'm freezing") and "twenty" not in text for text in texts) >= 2
    assert sum(text.endswith(" a bell") for text in texts) >= 2
    assert voiceprobe.draft(grow_from=own, out=out)["added"] == 0


def test_a_writer_sees_the_request_and_its_row_is_checked(own, tmp_path):
    def reply(request):
        return "Sound the horn." if b"beep at him" in request.body else "Do that thing."

    with MockServer(reply) as server:
        found = voiceprobe.draft(grow_from=own, out=tmp_path / "out", writer=server.url, per_row=1)
    (row,) = lines(tmp_path / "out" / "metadata.jsonl")
    assert (row["grown_from"], row["label"]) == ("toot", "model-labelled")
    assert found["dropped"]["unstated_value"] == 2


def test_a_set_with_no_labels_is_refused_before_a_folder_is_made(own, tmp_path):
    (own / "metadata.jsonl").write_text('{"sample_id": "a", "text": "nice day"}')
    with pytest.raises(VoiceprobeError, match="In a, it has no label"):
        voiceprobe.draft(grow_from=own, out=tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_german_rows_are_kept_and_english_or_untrue_ones_are_not(tmp_path):
    replies = {
        "Stell den Lüfter auf drei.": None,
        "Gebläse Stufe 3": None,
        "Set the fan to 3.": "wrong_language",
        "Fan speed 3": "wrong_language",
        "Pon el ventilador en 3, por favor.": "wrong_language",
        "Stell den Lüfter auf 5.": "unstated_value",
    }
    with MockServer(list(replies)) as server:
        voiceprobe.draft(
            [FAN], out=tmp_path, writer=server.url, language="German", tier="direct", per_tool=6
        )
    assert b"German" in server.requests[0].body
    assert [row["language"] for row in lines(tmp_path / "metadata.jsonl")] == ["de", "de"]
    dropped = {row["text"]: row["check"] for row in lines(tmp_path / "dropped.jsonl")}
    assert dropped == {text: check for text, check in replies.items() if check}


def test_free_text_is_translated_and_a_choice_is_checked_in_english(tmp_path):
    light = tool(
        "setLight",
        "Switch a light.",
        room={"type": "string", "examples": ["kitchen"]},
        state={"enum": ["off"]},
    )
    script = ["Küche", "Mach das Licht in der Küche aus.", "Turn off the kitchen light."]
    script += ["Schalte in der Küche das Licht ein.", "Switch on the light in the kitchen."]
    with MockServer(script) as server:
        voiceprobe.draft([light], out=tmp_path, writer=server.url, language="de", tier="direct")
    (kept,), (dropped,) = lines(tmp_path / "metadata.jsonl"), lines(tmp_path / "dropped.jsonl")
    assert kept["calls"][0]["arguments"] == {"room": "Küche", "state": "off"}
    assert (dropped["text"], dropped["check"]) == (script[3], "unstated_value")


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("nl", "Stop de timer"),
        ("zh", "把风扇调到3档"),
        ("pl", "Ustaw wentylator na 3"),
        ("fr", "Klaxonne"),
        ("pt-BR", "Ligue o ventilador no 3"),
    ],
)
def test_a_short_command_counts_as_its_own_language(language, text):
    assert Language.named(language).mismatch(text, {"timer"}) is None
    assert Language.named(language).mismatch("Stop the timer", {"timer"})


@pytest.mark.parametrize(("language", "message"), [("de", "only English"), ("xx", "Choose from")])
def test_templates_refuse_another_language(tmp_path, language, message):
    with pytest.raises(VoiceprobeError, match=message):
        voiceprobe.draft([FAN], out=tmp_path / "set", language=language)
    assert not (tmp_path / "set").exists()


def test_a_capable_local_model_is_offered_and_not_used(tmp_path, monkeypatch, capsys):
    tags = ("qwen3:8b", "qwen3:0.6b", "smollm2:360m")
    served = {
        f"ollama/{tag}": find_specs(["http://127.0.0.1:9/v1"], models=[tag])[0].model_copy(
            update={"name": f"ollama/{tag}"}
        )
        for tag in tags
    }
    monkeypatch.setattr("voiceprobe.probes.systems.servers.ollama.ollama_systems", lambda: served)
    monkeypatch.setattr(writer, "available", lambda: {"smol": presets()["smol"], **served})
    assert [spec.name for spec in writer.ready_writers()] == ["ollama/qwen3:8b"]
    (tools := tmp_path / "fan.json").write_text(json.dumps([FAN]))
    assert main(["draft", "--tools", str(tools), "--out", str(tmp_path / "set")]) == 0
    assert "--writer ollama/qwen3:8b" in " ".join(capsys.readouterr().out.split())
    assert {row["label"] for row in lines(tmp_path / "set" / "metadata.jsonl")} == {"templated"}
