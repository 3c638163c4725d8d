"""A system that replays a conversation's gold, and faults to put into it."""

import json
import shutil

from tests.running import converse
from tests.support import SHARED_DATA, require, sample_audio, tool
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.tools_registry.tools import Call

# For assistant-bench. Each takes the gold calls by turn, and gives turns as (calls, reply).
FAULTS = {
    "early_call": lambda gold: {
        8: (gold[9], "I have booked The Manhattan House for you."),
        9: ([], "That room is booked already."),
    },
    "late_call": lambda gold: {
        22: ([], "I will see to that."),
        23: (gold[22], "No, it is in New York. Your reminder is now set."),
    },
    "needless_question": lambda gold: {14: ([], "Which day should that meeting be on?")},
    "forgotten_correction": lambda gold: {13: ([], "I have no record of an email to Maria.")},
    "wrong_id": lambda gold: {
        6: ([Call("send_email", {**gold[6][0].arguments, "to": "alex@example.com"})], "Sent.")
    },
    "early_end": lambda gold: {27: ([Call("end_session")], "Goodbye.")},
}


class Replayer(System):
    """Makes a turn's calls, and gives its reply once it has their results.

    With `retries`, it first makes any call that an error result has revealed.
    """

    def __init__(self, dataset, faults=(), script=None, name="gold", retries=False):
        super().__init__(presets()["instant"].model_copy(update={"name": name}))
        labels = [sample.expectation for sample in dataset.samples]
        gold = [[call.example() for call in label.calls] for label in labels]
        self.script = {n: (gold[n], label.reference_reply) for n, label in enumerate(labels)}
        for fault in [faults] if isinstance(faults, str) else faults:
            self.script |= FAULTS[fault](gold)
        self.script |= script or {}
        self.retries, self.requests = retries, []

    def predict(self, request):
        self.requests.append(request)
        calls, reply = self.script[sum(turn.role == "user" for turn in request.turns) - 1]
        last = request.turns[-1]
        if last.role != "user":
            errors = [r for r in last.results if self.retries and "expected_function" in r]
            calls = [Call(r["expected_function"], r["expected_args"]) for r in errors]
        if not calls:
            return Prediction(raw=reply or "")
        native = [{"name": call.name, "arguments": json.dumps(call.arguments)} for call in calls]
        return Prediction(tool_calls=tuple({"function": call} for call in native))


def arena_set(name="assistant-bench"):
    require(SHARED_DATA.is_dir(), "../shared/data is not here")
    return open_dataset(SHARED_DATA / name)


def gold_run(tmp_path, faults=(), *, mode="continuous", dataset=None, limit=None, **replay):
    """The saved run in `tmp_path / "run"`. A second call with another `name` joins it.

    `dataset` is assistant-bench unless given, and turns that have audio are heard.
    """
    dataset = dataset or arena_set()
    system = Replayer(dataset, faults, **replay)
    return converse(dataset, [system], Condition(), mode=mode, limit=limit, out=tmp_path / "run")


def write_arena_set(folder, text_key="input_text"):
    """Four turns in the published layout. The clips stand in for speech, and say other things."""
    booking = {"name": "book", "args": {"time": "09:00", "guest": "Kim", "note": "window"}}
    turns = [
        ("A table for Kim.", "When?", None),
        ("At nine.", "Booked.", booking),
        ("When was that?", "At nine.", None),
        ("Thanks, bye.", "Goodbye.", {"name": "end_session", "args": {}}),
    ]
    rows = [
        {text_key: text, "golden_text": reply, "required_function_call": call, "category": "basic"}
        for text, reply, call in turns
    ]
    rows[1] |= {"flexible_args": ["note"], "function_call_response": {"status": "booked"}}
    text = {"type": "string"}
    files = {
        "turns.json": rows,
        "hard_turns.json": [row | {text_key: None} for row in rows],
        "tool_schemas.json": [tool("book", time=text, guest=text, note=text), tool("end_session")],
    }
    (folder / "benchmark").mkdir(parents=True)
    for name, content in files.items():
        (folder / "benchmark" / name).write_text(json.dumps(content))
    (folder / "benchmark/knowledge_base.txt").write_text("We open at eight.\n")
    for audio, kind in ("audio", "direct"), ("real_audio/person1", "implicit"):
        (folder / audio).mkdir(parents=True)
        for n in range(len(rows)):
            shutil.copy(sample_audio(f"{kind}/0{n + 1}"), folder / audio / f"turn_00{n}.ogg")
    return folder
