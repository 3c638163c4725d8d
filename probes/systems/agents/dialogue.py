"""The user's side of a `Session`: an open microphone, a loudspeaker, and a log of what came back.

Every time is the event loop's, so a test can run it on a loop that skips its sleeps.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, Samples
from voiceprobe.probes.audio.levels import loud_spans
from voiceprobe.probes.audio.vad import FRAME_S, FRAME_SAMPLES
from voiceprobe.probes.systems.agents.session import Event, EventKind, Session, now_s
from voiceprobe.tools_registry.errors import VoiceprobeError

_AUDIBLE_PEAK = 0.002
_STALLED_S = 30
_NOTHING = np.zeros(0, np.float32)


@dataclass(frozen=True)
class Spoken:
    """When the words of a turn began and ended, on the clock."""

    began_s: float
    ended_s: float


class Dialogue:
    """`async with` opens the session and closes it. A `failed` event raises from any wait."""

    def __init__(
        self, session: Session, background: Samples | None = None, has_microphone: bool = True
    ) -> None:
        self.session = session
        self.events: list[Event] = []
        self.played: list[tuple[float, float]] = []
        """When each audible piece of its replies is heard, played in order at real speed."""
        self.is_busy = False
        """It has said that it is at work, and not yet that it is done."""
        self.lag_s = 0.0
        """The most that a frame was sent after it was due."""
        self._has_microphone = has_microphone
        self._unsent = _NOTHING
        self._opened_s = self._queued_until_s = 0.0
        self._frames_sent = 0
        self._failure: Exception | None = None
        self._changed = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self.set_background(background)

    async def __aenter__(self) -> Self:
        try:
            await self.session.open()
        except BaseException:
            await self.session.close()
            raise
        self._opened_s = now_s()
        work = [self._listen, self._send_frames] if self._has_microphone else [self._listen]
        self._tasks = [asyncio.create_task(each()) for each in work]
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        await self.session.close()

    def set_background(self, samples: Samples | None) -> None:
        """What the microphone picks up while nothing is said. None is silence."""
        # Played forwards and backwards in turn, it has no seam.
        has_sound = samples is not None and len(samples)
        source = samples if samples is not None and has_sound else np.zeros(1, np.float32)
        self._background, self._background_at = np.concatenate([source, source[::-1]]), 0

    async def say(
        self, clip: Clip, speech_s: tuple[float, float] | None = None, then: Samples | None = None
    ) -> Spoken:
        """Play a clip in place of the background, and return once it has been sent.

        `speech_s` is where its words lie, by default its loud part. `then` is the background
        that follows on from its last sample.
        """
        spans = [speech_s] if speech_s else loud_spans(clip.samples)
        start_s = self._opened_s + self._frames_sent * FRAME_S + len(self._unsent) / SAMPLE_RATE_HZ
        self._unsent = np.concatenate([self._unsent, clip.samples])
        if then is not None:
            self.set_background(then)
        if not await self.until(lambda: not len(self._unsent), clip.duration_s + _STALLED_S):
            raise VoiceprobeError("The agent stopped taking audio. Look at its log.")
        return Spoken(start_s + spans[0][0], start_s + spans[-1][1])

    async def write(self, text: str) -> Spoken:
        sent_s = now_s()
        await self.session.send_text(text)
        return Spoken(sent_s, sent_s)

    async def pause(self, seconds: float) -> None:
        await self.until(lambda: False, seconds)

    def since(self, start_s: float, *kinds: EventKind) -> list[Event]:
        """Events of these kinds, or of any."""
        return [e for e in self.events if e.at_s >= start_s and (not kinds or e.kind in kinds)]

    async def wait_for(self, *kinds: EventKind, since_s: float, timeout_s: float) -> Event | None:
        """The first such event, which may have come already."""
        await self.until(lambda: bool(self.since(since_s, *kinds)), timeout_s)
        return next(iter(self.since(since_s, *kinds)), None)

    async def settle(self, quiet_s: float, timeout_s: float) -> bool:
        """Wait until it is not busy, and nothing has come for `quiet_s`. False if time ran out."""
        started_s = now_s()
        while (left_s := started_s + timeout_s - now_s()) > 0:
            last_s = max([started_s, *(event.at_s for event in self.events[-1:])])
            if self.is_busy:
                await self.until(lambda: not self.is_busy, left_s)
            elif (wait_s := last_s + quiet_s - now_s()) > 1e-6:
                await self.pause(min(wait_s, left_s))
            else:
                return True
        return False

    @property
    def playing_until_s(self) -> float:
        """When the last audible piece that has come so far ends. 0 if there is none."""
        return self.played[-1][1] if self.played else 0.0

    async def until(self, is_so: Callable[[], bool], timeout_s: float | None = None) -> bool:
        """It is tested after each event, and when a clip has been sent."""
        with suppress(TimeoutError):
            async with asyncio.timeout(timeout_s):
                while not (self._failure or is_so()):
                    self._changed.clear()
                    await self._changed.wait()
        if self._failure:
            raise self._failure
        return is_so()

    async def _send_frames(self) -> None:
        """As a microphone does, each when its last sample is due. A late one delays no other."""
        try:
            while True:
                due_s = self._opened_s + (self._frames_sent + 1) * FRAME_S
                await asyncio.sleep(due_s - now_s())
                self.lag_s = max(self.lag_s, now_s() - due_s)
                said, self._unsent = np.split(self._unsent, [FRAME_SAMPLES])
                self._frames_sent += 1
                filling = self._next_background(FRAME_SAMPLES - len(said))
                await self.session.send_audio(np.concatenate([said, filling]))
                if len(said) and not len(self._unsent):
                    self._changed.set()
        except Exception as error:  # whatever the protocol raises
            await asyncio.sleep(FRAME_S)  # The session's own report of it says more.
            self._fail(error)

    def _next_background(self, count: int) -> Samples:
        start, self._background_at = self._background_at, self._background_at + count
        return self._background[np.arange(start, start + count) % len(self._background)]

    async def _listen(self) -> None:
        while True:
            event = await self.session.events.get()
            if event.kind == "failed":
                self._fail(VoiceprobeError(event.text))
            elif event.kind in ("hearing", "busy", "done"):
                self.is_busy = event.kind != "done"
            elif event.kind == "interrupted":
                self._stop_playing(event.at_s)
            elif event.audio is not None and not self._play(event.audio, event.at_s):
                continue  # Some agents stream silence between their replies.
            self.events.append(event)
            self._changed.set()

    def _play(self, audio: Samples, arrived_s: float) -> bool:
        """Whether it is audible, or a pause within what is."""
        start_s = max(self._queued_until_s, arrived_s)
        self._queued_until_s = start_s + len(audio) / SAMPLE_RATE_HZ
        if np.abs(audio).max(initial=0) >= _AUDIBLE_PEAK:
            self.played.append((start_s, self._queued_until_s))
        return bool(self.played) and start_s < self.playing_until_s + 0.5

    def _stop_playing(self, at_s: float) -> None:
        self.played = [(start, min(end, at_s)) for start, end in self.played if start < at_s]
        self._queued_until_s = at_s

    def _fail(self, error: Exception) -> None:
        self._failure = self._failure or error
        self._changed.set()
