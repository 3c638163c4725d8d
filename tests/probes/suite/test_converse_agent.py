"""`converse` with an agent, which has its own memory and takes its calls' results as it goes."""

import json

import voiceprobe
from voiceprobe.tools_registry.tools import Call


def test_each_turn_is_asked_once_and_no_result_gives_the_label_away(tmp_path):
    conversations, results = [], []

    def counting(request):
        """It sets the fan to the number of turns that it has had."""
        said = [*(request.conversation.kept or ()), *(turn.text for turn in request.unsaid)]
        conversations.append(said)
        request.conversation.kept = said
        call = Call("setFanSpeed", {"level": len(said)})
        results.append(request.respond(call))
        return {"calls": [call.to_dict()], "reply": "Set."}

    def row(name, text, level):
        calls = [{"name": "setFanSpeed", "arguments": {"level": level}}]
        expect = {"alternatives": [calls], "results": [{"scripted": level}]}
        return json.dumps({"conversation": name, "text": text, "expect": expect})

    rows = tmp_path / "rows.jsonl"
    rows.write_text("\n".join([row("a", "one", 1), row("a", "seven", 7), row("b", "anew", 1)]))
    run = voiceprobe.converse(rows, system=counting, out=tmp_path / "run")
    assert [result.verdict for result in run.results] == ["correct", "wrong", "correct"]
    assert conversations == [["one"], ["one", "seven"], ["anew"]]
    assert results[0] == results[2] == {"scripted": 1}
    assert results[1]["status"] == "ok"
    assert "7" not in json.dumps(results[1])
    assert run.results[1].to_dict()["steps"][0]["results"] == [results[1]]
