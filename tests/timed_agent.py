"""An agent that ends a turn by energy alone, and commands that it knows: each word is a tone."""

import asyncio
import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import numpy as np
import soundfile
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed

from tests.support import write_rows
from tests.virtual_clock import run_virtually
from voiceprobe.probes.systems.agents.session import Event, Session
from voiceprobe.probes.systems.agents.streaming_spec import WebSocketSpec
from voiceprobe.tools_registry.tools import Call

RATE_HZ = 16000
WORDS_HZ = {20: 400, 30: 600, 1: 1000, 2: 1400}
_LEVEL = {"type": "object", "properties": {"level": {"type": "integer"}}, "required": ["level"]}
_PIECE_S = 0.1


def tone(pitch_hz, duration_s):
    times_s = np.arange(round(duration_s * RATE_HZ)) / RATE_HZ
    return (0.2 * np.sin(2 * np.pi * pitch_hz * times_s)).astype(np.float32)


def write_commands(folder):
    """Twenty-one, thirty-two, and a quick thirty-one that is labelled as it never is heard."""
    rows = []
    for tens, ones, level, word_s in (20, 1, 21, 0.5), (30, 2, 32, 0.5), (30, 1, 99, 0.4):
        words = tone(WORDS_HZ[tens], word_s), np.zeros(2400), tone(WORDS_HZ[ones], word_s)
        folder.mkdir(exist_ok=True)
        soundfile.write(folder / f"{level}.wav", np.pad(np.concatenate(words), 4000), RATE_HZ)
        call = {"name": "setLevel", "arguments": {"level": level}}
        rows.append(
            {"sample_id": str(level), "file_name": f"{level}.wav", "calls": [call]}
            | {"text": f"Set it to {tens + ones}.", "speech": "synthetic"}
        )
    write_rows(folder / "metadata.jsonl", rows)
    (folder / "tools.json").write_text(json.dumps([{"name": "setLevel", "parameters": _LEVEL}]))
    return folder


@dataclass
class Habits:
    pause_s: float = 0.62
    thinking_s: float = 0.1
    reply_s: float = 3.0
    barge_in_s: float | None = 0.2
    """How much sound stops its reply."""
    loud_rms: float = 0.005
    signals: bool = True
    """Whether it says that it is busy, and that it was interrupted."""
    paces_reply: bool = False
    takes_back: bool = False
    """Speech that comes while it thinks joins the turn that it had ended."""
    greets: bool = False
    stalls_s: float = 0
    """How long the first frame of speech holds up those after it."""
    words: str = "The level is set."
    call: Call | None = None
    """What it makes of anything, in place of listening for the tones."""


class EnergyAgent(Session):
    def __init__(self, habits):
        super().__init__()
        self._habits, self._heard, self._taken = habits, [], []
        self._quiet_s = self._loud_s = 0
        self._answering = self._speaking = None

    async def open(self):
        if self._habits.greets:
            self._answering = asyncio.create_task(self._reply())

    async def send_text(self, text):
        raise NotImplementedError

    async def close(self):
        pass

    async def send_audio(self, samples):
        habits, frame_s = self._habits, len(samples) / RATE_HZ
        if np.sqrt(np.mean(samples**2)) < habits.loud_rms:
            self._quiet_s += frame_s
            if self._heard and self._quiet_s >= habits.pause_s - 1e-9:
                self._taken, self._heard, self._loud_s = self._heard, [], 0
                self._answering = asyncio.create_task(self._answer(self._taken))
            return
        if habits.stalls_s and not self._heard:
            await asyncio.sleep(habits.stalls_s)
        if habits.takes_back and self._taken:
            self._answering.cancel()
            self._heard, self._taken = self._taken, []
        self._heard.append(samples)
        self._quiet_s, self._loud_s = 0, self._loud_s + frame_s
        if self._speaking and habits.barge_in_s and self._loud_s >= habits.barge_in_s - 1e-9:
            self._speaking.cancel()
            self._speaking = None
            self._signal("interrupted")
            self.events.put_nowait(Event("done"))

    def _signal(self, kind):
        if self._habits.signals:
            self.events.put_nowait(Event(kind))

    async def _answer(self, frames):
        self._signal("busy")
        await asyncio.sleep(self._habits.thinking_s)
        self._taken = []
        heard = np.concatenate(frames)
        power, hz = np.abs(np.fft.rfft(heard)) ** 2, np.fft.rfftfreq(len(heard), 1 / RATE_HZ)
        said = [n for n, at in WORDS_HZ.items() if power[abs(hz - at) < 20].sum() > power.sum() / 4]
        if self._habits.call or sum(said) >= 20:
            call = self._habits.call or Call("setLevel", {"level": sum(said)})
            self.events.put_nowait(Event("call", call=call))
            await self._reply()
        else:
            self.events.put_nowait(Event("done"))

    async def _reply(self):
        habits, self._speaking = self._habits, asyncio.current_task()
        self.events.put_nowait(Event("reply", habits.words))
        for _ in range(round(habits.reply_s / _PIECE_S)):
            self.events.put_nowait(Event("audio", audio=tone(200, _PIECE_S)))
            await asyncio.sleep(_PIECE_S if habits.paces_reply else 0)
        self.events.put_nowait(Event("done"))


def attach(monkeypatch, folder, habits_of=Habits):
    """A system's file. Its sessions are in this process, on a clock that never waits."""
    monkeypatch.setattr(asyncio, "run", run_virtually)
    monkeypatch.setattr(WebSocketSpec, "session", lambda *_: EnergyAgent(habits_of()))
    file = folder / "agent.toml"
    file.write_text(
        '[ours.caller]\nkind = "websocket"\nurl = "ws://127.0.0.1/unused"\ncalls = "calls"\n'
    )
    return file


async def _converse(socket, habits):
    async def pass_on():
        while event := await agent.events.get():
            if event.audio is not None:
                await socket.send((event.audio * 32767).astype("<i2").tobytes())
            else:
                calls = {"calls": [event.call.to_dict()]} if event.call else {}
                await socket.send(json.dumps({event.kind: event.text or True, **calls}))

    agent = EnergyAgent(habits)
    passing = asyncio.create_task(pass_on())
    with suppress(ConnectionClosed):
        async for frame in socket:
            await agent.send_audio(np.frombuffer(frame, "<i2") / 32768)
    passing.cancel()


@contextmanager
def serving(folder, habits):
    """A system's file, for the agent behind a real WebSocket, in real time."""

    async def start():
        return await serve(lambda socket: _converse(socket, habits), "127.0.0.1", 0)

    loop = asyncio.new_event_loop()
    server = loop.run_until_complete(start())
    threading.Thread(target=loop.run_forever, daemon=True).start()
    url = f"ws://127.0.0.1:{server.sockets[0].getsockname()[1]}"
    paths = "".join(f'{name} = "{name}"\n' for name in ("calls", "busy", "done", "interrupted"))
    file = folder / "agent.toml"
    file.write_text(f'[ours.caller]\nkind = "websocket"\nurl = "{url}"\n{paths}')
    try:
        yield file
    finally:
        loop.call_soon_threadsafe(server.close)
