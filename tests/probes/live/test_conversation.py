"""Devices and threads from take to take, and drafts."""

import gc
import threading
import weakref

import numpy as np
import pytest

from tests.scripted import Scripted
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.save_failure import keep
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import spoken_sample, typed_sample
from voiceprobe.probes.devices import initial_state
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.live.conversation import EXCHANGES_KEPT, Reply, reply_to
from voiceprobe.probes.live.takes import TakeLog, by_earlier_turns
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.expectations import Expectation

TOOLS = bundled_registry("smart_car")
LOUDER = 'adjustVolume(direction="Up", amount=5)'


def fan(level):
    return f"setFanSpeed(level={level})"


def named(name, *answers, kind=Scripted):
    system = kind(*answers)
    system.spec = system.spec.model_copy(update={"name": name})
    return system


def spoken(label=None):
    tone = np.sin(np.arange(4000, dtype=np.float32) * 0.2) * np.float32(0.3)
    return spoken_sample([Clip(tone)], TOOLS, label and Expectation.from_text(label))


def run(log, system, take=None, snr_db=5):
    take = take or log.current
    return log.attempt(take, log.prepare(take, TOOLS, Condition("white", snr_db)), system)


def say(log, system, sample=None):
    return run(log, system, log.add(sample or spoken(), "test"))


def state(log, attempt, path="car.fan"):
    return log.consequence(attempt)[0].state[path]


@pytest.fixture
def log():
    log = TakeLog()
    log.follows_up = True
    return log


def test_a_rerun_starts_from_the_state_before_its_take():
    log, system, volume = TakeLog(), Scripted(LOUDER), initial_state()["car.volume"]
    first = say(log, system)
    assert state(log, run(log, system, snr_db=0), "car.volume") == volume + 5
    assert state(log, say(log, system), "car.volume") == volume + 10
    assert state(log, first, "car.volume") == volume + 5
    assert len(system.requests[-1].turns) == 1


def test_the_next_take_builds_on_the_attempt_shown_last_and_the_past_stays_as_it_was(log):
    system = Scripted(fan(4), fan(9), "honkHorn()", fan(7), "honkHorn()")
    first = say(log, system)
    run(log, system, snr_db=0)
    assert run(log, system) is first
    second = say(log, system)
    assert system.requests[-1].turns[1].calls == first.result.calls
    run(log, system, first.take, snr_db=-5)
    assert [state(log, second), state(log, say(log, system))] == [4, 4]


class Held(Scripted):
    def __init__(self, *answers):
        super().__init__(*answers)
        self.is_running, self.may_end = threading.Event(), threading.Event()

    def predict(self, request):
        self.is_running.set()
        assert self.may_end.wait(60)
        return super().predict(request)


def test_a_run_that_ends_after_the_slider_moved_back_is_not_built_on(log):
    system = Held(fan(4), fan(9))
    system.may_end.set()
    first = say(log, system)
    system.may_end.clear()
    late = log.start(first.take, log.prepare(first.take, TOOLS, Condition()), system)
    log.build_on(first)
    system.may_end.set()
    assert state(log, late.result()) == 9
    assert log.standing(system.spec).state["car.fan"] == 4


def test_each_system_gets_what_it_heard_and_did_and_never_the_label(log):
    cascade = named("cascade", Prediction(fan(4), transcript="fan to for"))
    listener = named("listener", fan(99))
    first = say(log, cascade, spoken(fan(7)))
    run(log, listener)
    attempts = [say(log, cascade, typed_sample("more", TOOLS)), run(log, listener)]
    heard, answer, _ = cascade.requests[-1].turns
    assert (heard.text, heard.audio) == ("fan to for", None)
    assert answer.results == ({"status": "ok", "fan": 4},)
    heard, answer, _ = listener.requests[-1].turns
    assert (heard.text, heard.audio) == (None, listener.requests[0].turns[0].audio)
    assert (str(*answer.calls), answer.results[0]["status"]) == (fan(99), "error")
    assert log.standing(listener.spec).state == initial_state()
    assert [side.state["car.fan"] for side in log.consequence(first)] == [4, 7]
    assert len(by_earlier_turns(attempts)) == 2


@pytest.mark.parametrize("transcript", ["fan to four", None])
@pytest.mark.parametrize("is_typed", [True, False])
def test_a_kept_follow_up_replays_the_same_request(log, tmp_path, transcript, is_typed):
    system, label = Scripted(Prediction(fan(4), transcript=transcript)), fan(6)
    say(log, system)
    typed = typed_sample("six", TOOLS, Expectation.from_text(label))
    keep(*say(log, system, typed if is_typed else spoken(label)).replay, tmp_path / "kept")
    (kept,) = read_native(tmp_path / "kept").samples
    assert prepare(kept, kept.condition or Condition()).request.turns == system.requests[-1].turns


def test_silence_and_failures_are_no_turns_and_a_sample_with_its_own_stands_alone(log):
    system = Scripted(fan(4), Prediction(no_speech=True), RuntimeError("down"), "honkHorn()")
    for _ in range(4):
        say(log, system)
    assert len(system.requests[-1].turns) == 3
    dialogue = next(sample for sample in bundled_samples() if len(sample.turns) == 5)
    assert state(log, say(log, system, dialogue)) == 4
    assert len(system.requests[-1].turns) == 5


def test_a_question_is_answered_from_the_state(log):
    system = Scripted('setLockState(state="Locked")', "getLockStatus()")
    say(log, system)
    did, _ = log.consequence(say(log, system))
    assert "are locked" in reply_to("", did).text and reply_to("", did).is_ours
    assert reply_to("All shut.", did) == Reply("All shut.", is_ours=False)


def test_a_reset_is_not_undone_by_looking_back(log):
    system = Scripted(fan(4), "honkHorn()")
    first = say(log, system)
    log.reset()
    log.build_on(first)
    assert state(log, first) == 4
    assert state(log, say(log, system)) == initial_state()["car.fan"]
    assert len(system.requests[-1].turns) == 1


def test_a_draft_shows_nowhere_until_it_is_accepted(log):
    system = Scripted(fan(9), fan(4))
    dropped, draft = log.draft(spoken(), "test"), log.draft(spoken(), "test")
    run(log, system, dropped)
    log.discard(dropped)
    run(log, system, dropped, snr_db=0)
    early = run(log, system, draft)
    assert (log.current, log.history, log.standing(system.spec).thread) == (None, [], ())
    log.accept(draft)
    assert run(log, system) is early
    assert (draft.number, log.history, len(system.requests)) == (1, [early], 2)
    assert log.standing(system.spec).state["car.fan"] == 4


@pytest.mark.parametrize("is_done", [True, False])
def test_a_draft_runs_again_if_a_reset_came_before_it_was_accepted(log, is_done):
    system = Held(fan(4), "honkHorn()")
    system.may_end.set()
    say(log, system)
    system.is_running.clear()
    if not is_done:
        system.may_end.clear()
    draft = log.draft(spoken(), "test")
    early = log.start(draft, log.prepare(draft, TOOLS, Condition("white", 5)), system)
    assert early.result() if is_done else system.is_running.wait(60)
    log.reset()
    log.accept(draft)
    system.may_end.set()
    assert state(log, run(log, system)) == initial_state()["car.fan"]
    assert [len(request.turns) for request in system.requests] == [1, 3, 1]


def test_old_recordings_are_let_go(log):
    system, recordings = Scripted(fan(4)), []
    for _ in range(200):
        dropped, sample = log.draft(spoken(), "test"), spoken()
        log.discard(dropped)
        recordings += [
            weakref.ref(each.turns[0].audio.samples) for each in (dropped.sample, sample)
        ]
        say(log, system, sample)
        assert len(system.requests.pop().turns) <= 2 * EXCHANGES_KEPT + 1
    gc.collect()
    assert sum(recording() is not None for recording in recordings) <= 40
