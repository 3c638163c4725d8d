"""Drafting a test set: valid gold for any schema, the checks, resuming, and the warnings."""

import json

import pytest

import voiceprobe
from tests.mock_server import MODEL, MockServer, failure
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.authoring.draft.cards import TEMPLATED_TIERS, TIERS, Card, Dealer
from voiceprobe.probes.authoring.draft.checks import Checker
from voiceprobe.probes.authoring.draft.english import is_stated
from voiceprobe.probes.datasets.contents import untested
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Call
from voiceprobe.tools_registry.validation import validate


def tool(name, description, optional=None, **required):
    parameters = {"type": "object", "properties": required | (optional or {})}
    parameters["required"] = list(required)
    return {"name": name, "description": description, "parameters": parameters}


FAN = tool("setFanSpeed", "Set how hard the fan blows.", level={"type": "integer", "enum": [3]})
HORN = tool("honkHorn", "Sound the horn.")
HEAT = tool(
    "setTemperature",
    "Set the cabin temperature.",
    {"zone": {"enum": ["Driver", "Passenger"]}},
    degrees={"type": "integer", "minimum": 16, "maximum": 28},
)


def lines(file):
    return [json.loads(line) for line in file.read_text().splitlines()]


def assert_all_valid(dataset):
    for row in dataset.samples:
        assert not validate([call.example() for call in row.expectation.calls], row.tools)


@pytest.mark.parametrize(
    "domains", [("wearables",), pytest.param((), marks=pytest.mark.acceptance)], ids=str
)
def test_templates_cover_every_bundled_tool_with_valid_gold(tmp_path, domains):
    tools = bundled_registry(*domains)
    found = voiceprobe.draft([each.to_dict() for each in tools], out=tmp_path, per_tool=1)
    dataset = read_native(tmp_path)
    assert_all_valid(dataset)
    assert found["untested"]["tools"] == []
    assert set(found["by_tier"]) == set(TEMPLATED_TIERS)
    assert {row.tags["label"] for row in dataset.samples} == {"templated"}


def test_examples_are_never_used(tmp_path):
    voiceprobe.draft([HORN | {"examples": ["Give it a toot."]}, HEAT], out=tmp_path)
    assert "toot" not in (tmp_path / "metadata.jsonl").read_text()


def test_awkward_schemas_are_filled_and_hopeless_ones_are_listed():
    awkward = tool(
        "bookTrip",
        "Book a trip.",
        code={"type": "string", "pattern": r"^[A-Z]{2}\d{3}$"},
        share={"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 1},
        depth={"type": "integer", "maximum": -20, "multipleOf": 7},
        stops={"type": "array", "minItems": 3, "uniqueItems": True, "items": {"$ref": "#/$defs/s"}},
        when={"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]},
    )
    stop = {"type": "object", "properties": {"city": {"type": "string"}}, "required": ["city"]}
    awkward["parameters"]["$defs"] = {"s": stop}
    hopeless = tool("sign", "Sign it.", nonce={"type": "string"})
    tools = registry_from_data([awkward, hopeless], "tools")
    dealer = Dealer(tools, seed=1)
    assert dealer.unfillable == {"sign": "no natural value is known for nonce"}
    for number in range(5):
        assert not validate(dealer.card(tools.get("bookTrip"), "parametric", number).calls, tools)


@pytest.mark.parametrize(
    ("value", "says", "does_not"),
    [
        (21, "twenty-one degrees", "210 degrees"),
        ("17:30", "at 5:30 pm", "at 5:30 am"),
        ("10m", "for ten minutes", "for ten hours"),
        ("#FF0000", "make it red", "make it blue"),
        ("Locked", "lock up", "unlock it"),
        (False, "switch it off", "switch it on"),
        (True, "switch it on", "switch it off"),
        (["Kitchen", "Living_Room"], "the kitchen and living room", "the kitchen"),
    ],
)
def test_a_value_counts_as_stated_in_its_spoken_form(value, says, does_not):
    assert is_stated(value, says)
    assert not is_stated(value, does_not)


def test_an_invalid_call_and_a_correction_the_wrong_way_round_are_faults():
    tools = registry_from_data([HEAT], "tools")
    checker, heat = Checker(tools, (), is_confirmed=False), tools.get("setTemperature")
    turns = [SampleTurn(text="Temperature to 20. No, wait, 22.")]
    at = {degrees: Call(heat.name, {"degrees": degrees}) for degrees in (20, 22, 99)}
    assert checker.fault(Card("direct", heat, (at[99],)), turns).check == "invalid_call"
    assert checker.fault(Card("correction", heat, (at[22],), at[20]), turns) is None
    assert (
        checker.fault(Card("correction", heat, (at[20],), at[22]), turns).check == "unstated_value"
    )


def test_scripted_bad_rows_are_each_dropped_with_a_reason(tmp_path):
    replies = {
        "Set the fan speed to three.": None,
        "Turn the fan up a bit.": "unstated_value",
        "Honk the horn three times.": "wrong_tool",
        "Please set the fan speed to three!": "duplicate",
        "setFanSpeed(level=3)": "wrong_form",
        "Whatever you do, keep the fan away from 3.": "unconfirmed",
    }

    def verdict(request):
        return json.dumps({"verdict": "no" if b"Whatever" in request.body else "yes"})

    with MockServer(list(replies)) as writer, MockServer(verdict, ["second"]) as confirmer:
        models = {"writer": writer.url, "writer_model": MODEL, "confirmer_model": "second"}
        found = voiceprobe.draft(
            [FAN, HORN],
            out=tmp_path,
            confirmer=confirmer.url,
            per_tool=6,
            tier="parametric",
            **models,
        )
    (kept,) = lines(tmp_path / "metadata.jsonl")
    assert kept["calls"] == [{"name": "setFanSpeed", "arguments": {"level": 3}}]
    assert (kept["label"], kept["written_by"]) == ("model-labelled", MODEL)
    assert kept["confirmed_by"] == "second"
    dropped = lines(tmp_path / "dropped.jsonl")
    assert {row["text"]: row["check"] for row in dropped} == {t: c for t, c in replies.items() if c}
    assert all(row["reason"] for row in dropped)
    assert found["dropped"] == {"invalid_call": 0, "wrong_language": 0} | dict.fromkeys(
        filter(None, replies.values()), 1
    )


def test_a_run_warns_of_rows_that_its_own_model_wrote(tmp_path):
    dialogue = "USER: Change the fan.\nAGENT: To which level?\nUSER: Three."
    with MockServer([dialogue, "NO_CALL"], [MODEL, "other"]) as server:
        out = tmp_path / "set"
        voiceprobe.draft(
            [FAN], out=out, writer=server.url, writer_model=MODEL, per_tool=1, tier="multi_turn"
        )
        assert [turn.role for turn in read_native(out).samples[0].turns][1] == "assistant"
        for number, model in enumerate([MODEL, "other"]):
            run = voiceprobe.evaluate(
                out, system=server.url, model=model, out=tmp_path / str(number)
            )
            saved = SavedRun(run.folder)
            for summary in (run.summary, saved.summary(next(iter(saved.systems)))):
                notes = " ".join(summary["notes"])
                assert ("1 of 1 samples were written by" in notes) == (model == MODEL)
                assert "1 of 1 samples have drafted labels" in notes


def test_a_failed_writer_loses_nothing_and_the_draft_resumes(tmp_path):
    with MockServer(["Fan to three.", failure(400), "Blow harder, level three."]) as server:
        settings = {"writer": server.url, "writer_model": MODEL, "tier": "direct"}
        with pytest.raises(VoiceprobeError):
            voiceprobe.draft([FAN], out=tmp_path, **settings)
        found = voiceprobe.draft([FAN], out=tmp_path, **settings)
    assert (found["rows"], found["added"], len(server.requests)) == (2, 1, 3)


def test_reviewed_rows_stay_and_rejected_ones_do_not_return(tmp_path):
    voiceprobe.draft([HEAT, HORN], out=tmp_path, per_tool=1)
    file = tmp_path / "metadata.jsonl"
    rejected, corrected, *rest = lines(file)
    reviewed = [corrected | {"text": "My own words.", "label": "accepted"}, *rest]
    file.write_text("\n".join(map(json.dumps, reviewed)))
    assert voiceprobe.draft([HEAT, HORN, FAN], out=tmp_path, per_tool=2)["added"] > 0
    assert lines(file)[: len(reviewed)] == reviewed
    assert rejected["sample_id"] not in [row["sample_id"] for row in lines(file)]
    with pytest.raises(VoiceprobeError, match="setTemperature has changed or gone"):
        voiceprobe.draft([HORN], out=tmp_path)


def test_the_commands_list_what_has_no_test(tmp_path, capsys):
    tools, out = tmp_path / "tools.json", tmp_path / "set"
    tools.write_text(json.dumps([HEAT, tool("sign", "Sign it.", nonce={"type": "string"})]))
    assert main(["draft", "--tools", str(tools), "--out", str(out), "--tier", "no_call"]) == 0
    assert "sign was left out" in capsys.readouterr().out
    assert untested(read_native(out)) == {"tools": ["setTemperature", "sign"], "arguments": []}
    assert main(["draft", "--tools", str(tools), "--out", str(out), "--tier", "correction"]) == 0
    capsys.readouterr()
    assert main(["dataset", str(out)]) == 0
    assert "Tools with no test (1): sign" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"tier": "needle"}, "Templates cannot write"),
        ({"tier": "hard"}, "no tier 'hard'"),
        ({"per_tool": 0}, "choose 1 to"),
        ({"writer": "instant"}, "no chat model"),
        ({"writer": "smol", "confirmer": "smol"}, "cannot confirm its own"),
    ],
)
def test_bad_settings_are_refused_before_a_folder_is_made(tmp_path, settings, message):
    with pytest.raises(VoiceprobeError, match=message):
        voiceprobe.draft([HORN], out=tmp_path / "set", **settings)
    assert not (tmp_path / "set").exists()


@pytest.mark.acceptance
def test_a_blended_row_gets_a_background_speaker(tmp_path):
    with MockServer(["Fan to three.", "Sound the horn."]) as server:
        voiceprobe.draft([FAN, HORN], out=tmp_path, writer=server.url, per_tool=1, tier="blended")
    speaker = read_native(tmp_path).samples[0].condition.second_speaker
    assert speaker.path.is_file()
    assert speaker.call == "honkHorn()"


@pytest.mark.acceptance
def test_smol_writes_rows_for_real(tmp_path):
    names = ("setFanSpeed", "setTrunkState")
    tools = [bundled_registry().get(name).to_dict() for name in names]
    found = voiceprobe.draft(tools, out=tmp_path, writer="smol", per_tool=1)
    print(found)
    assert found["rows"] + sum(found["dropped"].values()) == len(names) * len(TIERS)
    assert found["rows"] > 0
    assert_all_valid(read_native(tmp_path))
