"""A short spoken conversation by two scripted systems, and a judge for it on a mock server."""

import json

from tests.conversations import gold_run
from tests.mock_server import MockServer, completion
from tests.support import sample_audio, write_rows
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.tools import Call

INVENTED = "Your range is <b>900</b> miles."
REASON = "The tool gave <i>212</i> miles."


def short_script(folder):
    def row(number, audio, text, reply, name=None, results=(), **arguments):
        calls = [[{"name": name, "arguments": arguments}]] if name else []
        decision = "call" if name else "no_call"
        expect = {"decisions": [decision], "alternatives": calls, "reference_reply": reply}
        return {
            "sample_id": f"turn_{number}",
            "conversation": "drive",
            "turn": number,
            "file_name": str(sample_audio(audio)),
            "speech": "synthetic",
            "text": text,
            "categories": ["tool_use" if name else "long_range_memory"],
            "expect": expect | {"results": list(results)},
        }

    rows = [
        row(0, "direct/01", "Pop the frunk for me.", "It is open.", "openFrontTrunk"),
        row(1, "direct/02", "Check our internet speed.", "It is fast.", "runNetworkSpeedTest"),
        row(2, "direct/03", "Range?", "212 miles.", "getRemainingRange", [{"miles": 212}]),
        row(3, "direct/04", "What did I ask for first?", "The frunk."),
    ]
    return write_rows(folder / "drive" / "metadata.jsonl", rows).parent


def two_systems(folder, mode="continuous"):
    """`sloppy` honks in turn 1 and then retries. In turn 2 its call is right, and its words not."""
    dataset = open_dataset(short_script(folder))
    script = {1: ([Call("honkHorn")], "It is fast."), 2: ([Call("getRemainingRange")], INVENTED)}
    gold_run(folder, dataset=dataset, mode=mode)
    return gold_run(folder, dataset=dataset, mode=mode, name="sloppy", script=script, retries=True)


def judge_server():
    """Fails only the invented range, in its own turn."""

    def answer(request):
        question = request.json["messages"][-1]["content"]
        is_invented = "900" in question and "What did I ask" not in question
        options = question.rpartition("The verdict is one of")[2].split('"')[1::2]
        best = "pass" if "pass" in options else options[-1]
        verdict, reason = ("fail", REASON) if is_invented else (best, "It is as asked.")
        return completion(json.dumps({"verdict": verdict, "reason": reason}))

    return MockServer(answer)


def judge_toml(server):
    return f'[referee]\ncaller = {{ kind = "server", url = "{server.url}", model = "referee" }}\n'
