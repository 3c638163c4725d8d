import threading

import numpy as np
import pytest
import soxr

from tests.probes.audio.signals import hiss, silence, word
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.datasets.sample import spoken_sample
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.live.endpointer import Endpointer, MicrophoneStream, StreamSettings
from voiceprobe.probes.live.listening import MAX_WAITING, EarlyRun, ListeningSession, Speculator
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.live.warm_up import warm_up
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import PluginSpec, ServerChatSpec, SystemSpec
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.scoring import DEFAULT_RULES

NOISY = Condition((NoiseLayer("white"),), 10)
PATIENCE_S = 60


class Recorder(System):
    """Notes what it is given, and answers once it is allowed to."""

    def __init__(self, name="recorder", caller=None):
        super().__init__(SystemSpec(name=name, caller=caller or PluginSpec(entry_point="none")))
        self.heard = []
        self.began = threading.Semaphore(0)
        self.may_answer = threading.Event()
        self.may_answer.set()

    def predict(self, request):
        self.heard.append(request.turns[-1].audio)
        self.began.release()
        assert self.may_answer.wait(PATIENCE_S)
        return Prediction(raw="[]")

    def wait_for_run(self):
        assert self.began.acquire(timeout=PATIENCE_S)


def server():
    return Recorder("server", ServerChatSpec(url="http://127.0.0.1:1/v1"))


def room(*parts):
    samples = np.concatenate(parts)
    return samples + hiss(len(samples) / 16000, 0.001)


def blocks(samples, size=320):
    return [samples[start : start + size] for start in range(0, len(samples), size)]


def play(session, *parts):
    for block in blocks(room(*parts)):
        session.feed(block)


def listening(*systems, **settings):
    log, session = TakeLog(), ListeningSession()
    for system in systems:
        assert warm_up(system, bundled_registry()).wait(PATIENCE_S)
    session.aim(log, bundled_registry(), systems, NOISY)
    session.start(StreamSettings(**settings))
    return log, session


def answer(log, session, system):
    take = session.deliver(session.state.next_number)
    return log.attempt(take, log.prepare(take, bundled_registry(), NOISY), system)


@pytest.mark.parametrize("block_size", [37, 320, 333, 4000])
def test_the_early_clip_is_the_finished_clip(block_size):
    stream = room(silence(1), word(), silence(0.5), word(), silence(1), word(), silence(1))
    cutter, early, finished = Endpointer(), [], []
    for block in blocks(stream, block_size):
        for clip in cutter.feed(block):
            assert clip.samples.tobytes() == early[-1].samples.tobytes()
            finished.append(clip)
        early += filter(None, [cutter.early_clip])
    assert finished == Endpointer().feed(stream)
    assert len(finished) == 2


def test_work_starts_in_the_pause_and_is_not_done_again():
    system, remote = Recorder(), server()
    log, session = listening(remote, system)
    play(session, silence(1), word(), silence(0.4))
    system.wait_for_run()
    assert session.state.is_hearing and not session.state.waiting
    assert (log.current, log.history) == (None, [])

    play(session, silence(0.5))
    attempt = answer(log, session, system)
    assert log.history == [attempt]
    assert system.heard == [prepare(attempt.take.sample, NOISY).request.turns[-1].audio]
    assert remote.heard == []


def test_wrong_guesses_show_nowhere_and_at_most_one_holds_up_the_answer():
    first, second = Recorder("first"), Recorder("second")
    log, session = listening(first, second)
    first.may_answer.clear()
    play(session, silence(1), word(), silence(0.5))
    first.wait_for_run()
    play(session, word(), silence(0.5), word(), silence(0.5), word(), silence(1))
    first.may_answer.set()

    attempt = answer(log, session, first)
    second.wait_for_run()
    whole = first.heard[-1]
    assert whole.duration_s > 3
    assert (len(first.heard), second.heard) == (2, [whole])
    assert (attempt.take.number, attempt.number) == (1, 1)
    assert {past.take for past in log.history} == {attempt.take}


def test_commands_wait_in_order_and_asking_twice_skips_none():
    log, session = listening()
    play(session, silence(1), word(0.25), silence(1), word(0.6), silence(1))
    session.stop()
    number = session.state.next_number
    short = session.deliver(number)
    assert session.deliver(number) is None and log.current is short
    long = session.deliver(session.state.next_number)
    assert short.sample.turns[0].clip().duration_s < long.sample.turns[0].clip().duration_s


def test_the_queue_is_bounded_and_closing_empties_it():
    _, session = listening(is_push_to_talk=True)
    with pytest.raises(VoiceprobeError, match="commands were waiting"):
        for _ in range(MAX_WAITING + 1):
            session.feed(word(0.5))
            session.release()
    assert session.state.waiting == MAX_WAITING
    session.close()
    assert session.state.waiting == 0


def test_neither_half_of_an_interrupted_utterance_is_run():
    _, session = listening()
    play(session, silence(1), word())
    session.interrupt()
    play(session, word(0.5)[2000:], silence(0.3), word(), silence(1))
    assert (session.state.waiting, session.state.dropped) == (0, 2)
    session.interrupt()
    play(session, silence(0.3), word(), silence(1))
    assert (session.state.waiting, session.state.dropped) == (1, 2)


def test_the_take_says_that_the_browser_cleaned_it_up():
    _, session = listening(is_processed=True)
    play(session, silence(1), word(), silence(1))
    assert "cleaned up by the browser" in session.deliver(1).origin


def test_push_to_talk_keeps_all_that_was_held_up_to_the_limit():
    stream = MicrophoneStream(StreamSettings(is_push_to_talk=True))
    held = room(word(), silence(2), word())
    assert [clip for block in blocks(held) for clip in stream.feed(block)] == []
    assert stream.release() == [Clip(held)]
    stream.feed(word(0.1))
    assert stream.release() == []
    for _ in range(40):
        stream.feed(silence(1))
    assert stream.release()[0].duration_s == 30


@pytest.mark.parametrize("rate_hz", [44100, 48000])
def test_another_rate_is_resampled_with_no_seams(rate_hz):
    native = soxr.resample(room(silence(1), word(), silence(1)), 16000, rate_hz)
    stream = MicrophoneStream(StreamSettings(rate_hz=rate_hz))
    [clip] = [clip for block in blocks(native, 882) for clip in stream.feed(block)]
    [whole] = Endpointer().feed(soxr.resample(native, rate_hz, 16000))
    assert clip.samples == pytest.approx(whole.samples, abs=1e-4)


def test_in_the_terminal_a_server_hears_only_the_finished_utterance():
    local, remote = Recorder(), server()
    clip = Clip(word())
    speculator = Speculator(
        lambda early: EarlyRun(
            spoken_sample([early], bundled_registry()), NOISY, [remote, local], DEFAULT_RULES
        )
    )
    speculator.follow(clip)
    local.wait_for_run()
    assert remote.heard == []
    results = speculator.claim(Clip(word())).results()
    assert [result.system.name for result in results] == ["server", "recorder"]
    assert len(local.heard) == 1 and local.heard == remote.heard

    speculator.follow(clip)
    assert speculator.claim(Clip(word(0.5))) is None
