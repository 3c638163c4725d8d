"""What an agent's calls return."""

import pickle

from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.responder import Responder
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Call

RIGHT, WRONG = Call("setFanSpeed", {"level": 3}), Call("setFanSpeed", {"level": 4})


def sample(*results, calls=(RIGHT,), earlier=()):
    label = {"alternatives": [[call.to_dict() for call in calls]], "results": list(results)}
    turns = (*earlier, SampleTurn(text="More air."))
    return Sample("one", turns, bundled_registry(), Expectation.from_dict(label, "label"))


def test_without_a_script_no_result_depends_on_the_label():
    calls = [WRONG, RIGHT, RIGHT, Call("setFanSpeed", {"level": 99}), Call("openFrontTrunk")]
    unlabelled = Sample("one", (), bundled_registry())
    told = [list(map(Responder(each), calls)) for each in (sample(), unlabelled)]
    assert told[0] == told[1]
    assert [result["status"] for result in told[0]] == ["ok", "ok", "ok", "error", "ok"]


def test_only_the_scripted_call_gets_its_result_and_cannot_change_it():
    scripted = sample({"hum": ["low"]})
    respond = Responder(scripted)
    assert respond(WRONG) == {"status": "ok", "fan": 4}
    respond(RIGHT)["hum"].clear()
    assert respond(RIGHT) == Responder(scripted)(RIGHT) == {"hum": ["low"]}


def test_a_call_that_is_scripted_twice_gets_its_results_in_order():
    respond = Responder(sample("first", "second", calls=(RIGHT, RIGHT)))
    assert [respond(RIGHT), respond(RIGHT)] == ["first", "second"]


def test_an_earlier_turns_call_gets_that_turns_result():
    earlier = [SampleTurn("assistant", calls=(WRONG,), results=("as before",))]
    assert Responder(sample(earlier=earlier))(WRONG) == "as before"


def test_devices_keep_their_state_within_a_sample_and_not_beyond():
    respond, status = pickle.loads(pickle.dumps(Responder(sample()))), Call("getLockStatus")
    respond(Call("setLockState", {"state": "Locked"}))
    assert respond(status)["lock"] == "Locked"
    assert Responder(sample())(status)["lock"] == "Unlocked"
