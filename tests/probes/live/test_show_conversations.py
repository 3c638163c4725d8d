"""What a presenter's keys and talk do to a conversation."""

import gc
import threading
import weakref

import pytest

from tests.mock_server import MockServer, call, completion, failure
from tests.probes.audio.signals import hiss
from tests.probes.live.test_show import (
    DRIVER_21,
    SAMPLE,
    card_of,
    casting_of,
    playlist_of,
    rehearsed,
)
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.devices import apply_calls, initial_state
from voiceprobe.probes.live.endpointer import StreamSettings
from voiceprobe.probes.live.listening import ListeningSession
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.playlist import shipped_playlist
from voiceprobe.probes.live.playlists.show import Show
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call

DRIVER = "car.temperature.Driver"
FAN = completion(calls=[call("setFanSpeed", {"level": 3})])
GUEST = {"live": {"expect": 'setZoneTemperature(zone="Driver", temperature=21)'}}
FOLLOW_UP = {"live": {"expect": "setFanSpeed(level=3)"}, "follows_up": True}


@pytest.fixture
def server():
    with MockServer([DRIVER_21]) as running:
        yield running


def driver_to(degrees):
    arguments = {"zone": "Driver", "temperature": degrees}
    return completion(calls=[call("setZoneTemperature", arguments)])


def answer(show, server, reply):
    server.replies = [reply]
    show.type_in("some words")
    return card_of(show)


def roles(server):
    return [message["role"] for message in server.requests[-1].json["messages"]]


def speak(listening, show):
    listening.direct(show.log, show.cast.tools, show.cast.label)
    listening.start(StreamSettings(is_push_to_talk=True))
    listening.feed(hiss(0.5, 0.05))
    listening.release()
    return listening.state.next_number


def test_the_preflight_of_a_live_moment_finds_a_server_that_has_died():
    with MockServer([DRIVER_21]) as server:
        assert rehearsed(playlist_of(GUEST), casting_of(server)).faults == 0
        assert len(server.requests[-1].wavs) == 1
    assert rehearsed(playlist_of(GUEST), casting_of(server)).checks[0].problem.startswith("ours: ")


def test_a_follow_up_builds_on_a_recorded_answer_and_says_so(server):
    show = rehearsed(playlist_of(SAMPLE, FOLLOW_UP), casting_of(server)).new_show()
    server.replies = [failure(500)]
    card_of(show)
    show.play_recorded()
    assert not card_of(show).builds_on_recording
    show.step(1)
    card = answer(show, server, FAN)
    assert (card.did.state[DRIVER], card.builds_on_recording, card.recorded) == (21, True, None)
    assert "tool" in roles(server)


def test_a_late_live_answer_takes_over_from_the_recording(server):
    show = rehearsed(playlist_of(SAMPLE, FOLLOW_UP), casting_of(server)).new_show()
    released = threading.Event()
    server.replies = lambda request: released.wait(60) and driver_to(30)
    show.cards()
    show.play_recorded()
    card = card_of(show)
    released.set()
    assert card.recorded and card.is_working
    card = card_of(show, lambda card: not card.is_working)
    assert (card.result.verdict, card.recorded) == ("wrong", None)
    show.step(1)
    card = answer(show, server, FAN)
    assert (card.before[DRIVER], card.builds_on_recording) == (30, False)


def test_a_follow_up_waits_for_the_answer_before_it(server):
    released = threading.Event()
    server.replies = lambda request: released.wait(60) and driver_to(30)
    show = Show(playlist_of(SAMPLE, SAMPLE | {"follows_up": True}), casting_of(server), {})
    show.cards()
    show.step(1)
    show.cards()
    released.set()
    assert card_of(show).before[DRIVER] == 30


def test_a_new_take_starts_from_the_moment_before_and_drops_those_after(server):
    show = Show(playlist_of(GUEST, FOLLOW_UP), casting_of(server), {})
    answer(show, server, driver_to(25))
    show.step(1)
    answer(show, server, driver_to(19))
    assert answer(show, server, FAN).before[DRIVER] == 25
    assert roles(server).count("user") == 2
    show.step(-1)
    assert answer(show, server, driver_to(28)).before == initial_state()
    assert roles(server).count("user") == 1
    show.step(1)
    assert (show.perform(), show.cards()[0].before[DRIVER]) == (None, 28)


@pytest.mark.parametrize("first", [driver_to(30), failure(500)], ids=["louder", "retried"])
def test_a_follow_up_runs_again_once_the_answer_before_it_has_changed(server, first):
    show = Show(playlist_of(SAMPLE, SAMPLE | {"follows_up": True}), casting_of(server), {})
    server.replies = [first]
    has_failed = card_of(show).result.verdict == "failed"
    show.step(1)
    server.replies = [FAN]
    card_of(show)
    server.replies = [driver_to(17)]
    show.step(-1)
    if not has_failed:
        show.turn_noise(1)
    card_of(show)
    show.step(1)
    server.replies = [FAN]
    assert card_of(show).did.state[DRIVER] == 17


def test_narration_replaces_no_take_until_the_presenter_listens_again(server):
    show, listening = Show(playlist_of(GUEST), casting_of(server), {}), ListeningSession()
    number = speak(listening, show)
    speak(listening, show)
    guest = listening.deliver(number)
    assert not show.is_listening
    assert listening.deliver(number + 1) is None
    assert speak(listening, show) is None
    assert show.perform().take is guest
    show.listen_again()
    assert show.is_listening and show.perform().take is guest
    again = listening.deliver(speak(listening, show))
    assert show.perform().take is again and not show.is_listening


def test_speech_that_still_waits_does_not_reach_the_next_moment(server):
    show = Show(playlist_of(GUEST, FOLLOW_UP), casting_of(server), {})
    listening = ListeningSession()
    number = speak(listening, show)
    show.step(1)
    listening.direct(show.log, show.cast.tools, show.cast.label)
    assert (listening.deliver(number), show.perform()) == (None, None)


@pytest.mark.parametrize("forget", [Show.reset, Show.close])
def test_reset_and_leave_forget_a_voice_though_the_microphone_holds_the_log(server, forget):
    show = Show(playlist_of(GUEST, FOLLOW_UP), casting_of(server), {})
    listening, voices = ListeningSession(), []
    for places in 0, 1:
        show.step(places)
        voices.append(weakref.ref(listening.deliver(speak(listening, show)).sample.turns[0].audio))
        running = set(threading.enumerate())
        card_of(show)
        for thread in set(threading.enumerate()) - running:
            if thread.name.endswith("(run)"):
                thread.join(60)
    forget(show)
    gc.collect()
    assert [voice() for voice in voices] == [None, None]


@pytest.mark.parametrize(("expect", "cause"), [("levle=3", "levle"), ("level=99", "99")])
def test_an_expected_call_must_fit_its_tool(server, expect, cause):
    moment = playlist_of({"live": {"expect": f"setFanSpeed({expect})"}}).moments[0]
    with pytest.raises(VoiceprobeError, match=cause):
        casting_of(server).cast(moment)


def test_an_unknown_home_folder_is_named():
    with pytest.raises(VoiceprobeError, match="~nouser/x starts with a home folder"):
        open_dataset("~nouser/x")


def test_each_call_of_the_shipped_playlist_changes_something():
    samples = {sample.sample_id: sample for sample in Casting({}).dataset("bundled").samples}
    for source in filter(None, (moment.sample for moment in shipped_playlist().moments)):
        for gold in samples[source.sample_id].expectation.calls:
            assert apply_calls(initial_state(), [gold.example()], bundled_registry()).changed


@pytest.mark.parametrize(
    ("arguments", "why"),
    [
        ({"zone": "Driver", "temperature": 51}, "the temperature must be 15 to 30, not 51"),
        ({"zone": "Roof", "temperature": 21}, "the zone cannot be “Roof”"),
        ({"zone": "Driver", "temperature": ""}, "no temperature was given"),
        ({"zone": "Driver", "temperature": 21, "mood": 1}, "it has no setting called mood"),
    ],
)
def test_an_invalid_call_is_refused_in_plain_words(arguments, why):
    done = apply_calls(initial_state(), [Call("setZoneTemperature", arguments)], bundled_registry())
    assert done.sentences == (f"Could not set zone temperature: {why}.",)
