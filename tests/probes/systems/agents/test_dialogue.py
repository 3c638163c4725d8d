import asyncio

import numpy as np
import pytest

from tests.virtual_clock import run_virtually
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.systems.agents.dialogue import Dialogue
from voiceprobe.probes.systems.agents.session import Event, Session, now_s
from voiceprobe.tools_registry.errors import VoiceprobeError


class Recorder(Session):
    def __init__(self, send_s=0.0):
        super().__init__()
        self.frames, self.send_s, self.is_closed = [], send_s, False

    async def open(self):
        pass

    async def send_audio(self, samples):
        self.frames.append((now_s(), samples))
        await asyncio.sleep(self.send_s)

    async def send_text(self, text):
        pass

    async def close(self):
        self.is_closed = True


def level(value, seconds):
    return np.full(round(seconds * 16000), value, np.float32)


def test_frames_keep_time_though_each_send_is_slow_and_the_background_has_no_gap():
    session = Recorder(send_s=0.007)

    async def script():
        async with Dialogue(session, level(0.1, 0.3)) as dialogue:
            await dialogue.pause(1.01)
            spoken = await dialogue.say(Clip(level(0.5, 2.005)), (0.5, 1.5), then=level(0.2, 0.3))
            await dialogue.pause(60)
            return spoken

    spoken = run_virtually(script())
    times = [at_s for at_s, _ in session.frames]
    assert times == pytest.approx(0.02 * np.arange(1, len(times) + 1))
    assert (spoken.began_s, spoken.ended_s) == pytest.approx((1.5, 2.5))
    sent = np.concatenate([frame for _, frame in session.frames])
    wanted = np.concatenate([level(0.1, 1), level(0.5, 2.005), level(0.2, 60)])
    assert np.array_equal(sent[: len(wanted)], wanted)


def test_a_reply_that_arrives_at_once_plays_at_real_speed_until_it_is_interrupted():
    async def script():
        async with Dialogue(session := Recorder()) as dialogue:
            for value in (0, 0.3, 0.3, 0.3):
                session.events.put_nowait(Event("audio", audio=level(value, 1)))
            await dialogue.pause(2.5)
            assert dialogue.playing_until_s == pytest.approx(4)
            session.events.put_nowait(Event("interrupted"))
            await dialogue.wait_for("interrupted", since_s=0, timeout_s=1)
            return dialogue.played

    assert np.allclose(run_virtually(script()), [(1, 2), (2, 2.5)])


def test_it_has_not_settled_while_it_is_busy_and_a_failure_ends_any_wait():
    session = Recorder()

    async def script():
        async with Dialogue(session) as dialogue:
            session.events.put_nowait(Event("busy"))
            assert not await dialogue.settle(1, timeout_s=10)
            session.events.put_nowait(Event("done"))
            assert await dialogue.settle(1, timeout_s=10)
            assert now_s() == pytest.approx(11)
            session.events.put_nowait(Event("failed", "It hung up."))
            await dialogue.pause(1000)

    with pytest.raises(VoiceprobeError, match="It hung up"):
        run_virtually(script())
    assert session.is_closed
