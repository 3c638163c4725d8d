"""Asking an agent as a person does: speak, listen until it has finished, and time the wait."""

import asyncio
import atexit
import contextvars
import math
import queue
import threading
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.vad import FRAME_S
from voiceprobe.probes.exchange import Prediction, Request, SpeechTiming, Surroundings, Turn
from voiceprobe.probes.systems.agents.caller import AgentCaller, answered
from voiceprobe.probes.systems.agents.dialogue import Dialogue, Spoken
from voiceprobe.probes.systems.agents.mcp_observer import observing
from voiceprobe.probes.systems.agents.session import Event, EventKind, now_s
from voiceprobe.probes.systems.agents.streaming_spec import StreamingSpec
from voiceprobe.probes.systems.chat.native_tools import native_call
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call, Registry

HELLO = "Hello, can you hear me?"
HELLO_FILE = Path(__file__).with_name("hello.ogg")
"""Piper's en_US-john-medium says `HELLO`."""

_ANSWERS: tuple[EventKind, ...] = ("call", "hidden", "reply", "audio", "done")
_IDLE_S = 120
_HUSH_S = 1.5
_INSTANT_S = 1e-6
_LATE_S = 0.25
_SHOWN_MESSAGES = 40

_kept_open: dict[str, "_Line"] = {}
"""By the agent's settings. Many an agent holds only one conversation at a time."""


class StreamingCaller(AgentCaller[StreamingSpec]):
    def __init__(self, spec: StreamingSpec, system: SystemSpec) -> None:
        super().__init__(spec)
        self._system = system

    def _observed(self, request: Request) -> Prediction:
        return self.exchange(request)  # Calls over MCP come as the session's events.

    def exchange(self, request: Request) -> Prediction:
        key, conversation = self.spec.model_dump_json(), request.conversation
        line = _kept_open.pop(key, None)
        if line and conversation and conversation.kept is line and line.suits(request):
            turns = request.unsaid
        else:
            if line:
                line.hang_up()
            line, turns = _Line(self.spec, self._system), replace(request, conversation=None).unsaid
        prediction = line.ask(request, turns)
        if conversation:
            conversation.kept, conversation.hang_up = line, line.hang_up
            _kept_open[key] = line
        return prediction


@atexit.register
def _hang_up_all() -> None:
    while _kept_open:
        _kept_open.popitem()[1].hang_up()


@asynccontextmanager
async def opened(
    dialogue: Dialogue, spec: StreamingSpec, request: Request, name: str
) -> AsyncIterator[Callable[[], Awaitable[tuple[str, ...]]]]:
    """Await what it gives after each answer: it waits for late calls over MCP, and has notes."""

    async def no_notes() -> tuple[str, ...]:
        return ()

    async with AsyncExitStack() as stack:
        watch = observing(dialogue.session, spec, request) if spec.mcp_port else None
        settle = await stack.enter_async_context(watch) if watch else no_notes
        try:
            async with asyncio.timeout(spec.timeout_s):
                await stack.enter_async_context(dialogue)
        except TimeoutError:
            cause = f"{name} was not ready after {spec.timeout_s:g} s. Look at its log."
            raise VoiceprobeError(cause) from None
        yield settle


class _Line:
    """One conversation, in a thread with its own event loop, so that it can outlast a request."""

    def __init__(self, spec: StreamingSpec, system: SystemSpec) -> None:
        self._spec, self._system = spec, system
        self._asked: queue.SimpleQueue[tuple[Sequence[Turn], Future[Prediction]] | None]
        self._asked = queue.SimpleQueue()
        self._ended: Future[Any] = Future()
        work = contextvars.copy_context().run
        self._thread = threading.Thread(target=work, args=(self._run,), daemon=True)
        self._answered_s: float | None = None
        self._result_given_s: float | None = None

    def suits(self, request: Request) -> bool:
        """A session gets its tools and context once, as it opens."""
        has_same_tools = request.tools.fingerprint == self._request.tools.fingerprint
        is_alike = has_same_tools and request.context == self._request.context
        return is_alike and not (self._ended.done() or self._session.has_ended)

    def ask(self, request: Request, turns: Sequence[Turn]) -> Prediction:
        self._request, answer = request, Future[Prediction]()
        self._asked.put((turns, answer))
        if self._thread.ident is None:
            self._thread.start()
        wait([answer, self._ended], return_when=FIRST_COMPLETED)
        if request.conversation is None or not answer.done():
            self.hang_up()
        # A connection that closes badly after the answer has cost nothing.
        if not answer.done():
            raise self._ended.exception() or VoiceprobeError("The conversation had been closed.")
        return answer.result()

    def hang_up(self) -> None:
        self._asked.put(None)
        self._thread.join(self._spec.timeout_s)

    def _run(self) -> None:
        try:
            self._ended.set_result(asyncio.run(self._converse()))
        except BaseException as error:  # raised again in the thread that waits
            is_ours = isinstance(error, Exception)
            self._ended.set_exception(error if is_ours else VoiceprobeError(f"It ended: {error!r}"))

    async def _converse(self) -> None:
        spec, request = self._spec, self._request
        if request.respond:
            request = replace(request, respond=self._respond)
        session = self._session = spec.session(self._system, request)
        self._is_paced = spec.has_sessions and spec.takes_audio
        self._dialogue = Dialogue(session, has_microphone=self._is_paced)
        async with opened(self._dialogue, spec, request, self._system.name) as self._settle:
            idle_until_s = now_s() + _IDLE_S
            while now_s() < idle_until_s:
                if self._asked.empty():
                    await self._dialogue.pause(FRAME_S)
                elif asked := self._asked.get():
                    asked[1].set_result(await self._take(asked[0]))
                    if self._request.conversation is None:
                        return
                    self._dialogue.set_background(None)
                    idle_until_s = now_s() + _IDLE_S
                else:
                    return

    def _respond(self, call: Call) -> Any:
        """By the responder of the request at hand."""
        self._result_given_s = now_s()
        return self._request.respond(call) if self._request.respond else None

    async def _take(self, turns: Sequence[Turn]) -> Prediction:
        dialogue, notes, unasked = self._dialogue, [], []
        if not turns:
            raise VoiceprobeError("The request has no turn of the user's to give to an agent.")
        if len(turns) > 1:
            notes.append("It got the user's earlier turns, and gave its own answers to them.")
        for turn in turns:
            await self._lead_in(turn.surroundings)
            unasked += [str(event.call) for event in dialogue.since(self._answered_s or 0, "call")]
            started_s, self._result_given_s, dialogue.lag_s = now_s(), None, 0
            spoken = await self._say(turn)
            spans = turn.surroundings.speech_spans if turn.surroundings else None
            first_pause_s = spoken.began_s + spans[0][1] - spans[0][0] if spans else None
            await self._await_answer(spoken, first_pause_s)
            # After each turn, or an earlier one's late call would be scored as the last one's.
            notes += await self._settle()
            self._answered_s = now_s() + _INSTANT_S
        if calls := ", ".join(unasked):
            notes.append(f"Before it was spoken to, it called {calls}, which is not scored.")
        if dialogue.lag_s > _LATE_S:
            notes.append(f"Audio went up to {dialogue.lag_s:.1f} s late, which adds to the wait.")
        events = dialogue.since(started_s)
        prediction = prediction_of(events, spoken.ended_s, self._request.tools)
        # "One moment" is no answer from an agent that would say when it had finished.
        ends: tuple[EventKind, ...] = ("done",) if self._spec.says_done else _ANSWERS
        if not (prediction.tool_calls or dialogue.since(spoken.ended_s, *ends)):
            await self._check_alive(is_typed=turns[-1].audio is None)
            notes.append(f'It finished no answer, but did answer "{HELLO}", so it was listening.')
        heard = [f"< {e.kind} {e.call or e.text}".strip() for e in events if e.kind != "audio"]
        prompt = "\n".join((self._session.traffic or heard)[:_SHOWN_MESSAGES])
        self._session.traffic.clear()
        return replace(prediction, notes=(*prediction.notes, *dict.fromkeys(notes)), prompt=prompt)

    async def _lead_in(self, around: Surroundings | None) -> None:
        """Noise up to the first word, for as long as a greeting or the last reply takes."""
        dialogue, spec = self._dialogue, self._spec
        deadline_s = now_s() + spec.timeout_s
        # Whole frames, so that the words follow with no gap.
        lead_s = max(round(spec.lead_in_s / FRAME_S), 1) * FRAME_S
        if around:
            lead = around.before[-sample_count(lead_s) :]
            await dialogue.say(Clip(lead), (0, 0), then=lead[::-1])
        elif self._answered_s is None:
            await dialogue.pause(lead_s)
        while self._has_the_floor() and now_s() < deadline_s:
            if around:
                await dialogue.say(Clip(np.concatenate([lead[::-1], lead])), (0, 0), lead[::-1])
            else:
                await dialogue.pause(FRAME_S)

    def _has_the_floor(self) -> bool:
        dialogue = self._dialogue
        # Noise can keep it `hearing` for ever, and a person would speak all the same.
        signs = dialogue.since(0, "busy", "hearing", "done")
        return (
            (bool(signs) and signs[-1].kind == "busy")
            or bool(dialogue.since(now_s() - self._spec.settle_s, "reply", "audio"))
            or (self._is_paced and dialogue.playing_until_s > now_s())
        )

    async def _say(self, turn: Turn) -> Spoken:
        if self._session.has_ended:
            raise self._fault("closed the connection, and so could not be given the next turn.")
        if turn.audio is None:
            if not self._spec.takes_text:
                raise self._fault("takes only audio, and a turn of the user's has none. Voice it.")
            return await self._dialogue.write(turn.text or "")
        if not self._is_paced:
            try:
                await asyncio.wait_for(self._session.send_clip(turn.audio), self._spec.timeout_s)
            except TimeoutError:
                raise self._fault("stopped taking audio. Look at its log.") from None
            return Spoken(now_s(), now_s())
        if not (around := turn.surroundings):
            return await self._dialogue.say(turn.audio)
        bounds_s = around.speech_spans[0][0], around.speech_spans[-1][1]
        return await self._dialogue.say(turn.audio, bounds_s, then=around.after)

    async def _await_answer(self, spoken: Spoken, first_pause_s: float | None = None) -> None:
        dialogue, spec, sent_s = self._dialogue, self._spec, now_s()
        while True:
            count = len(dialogue.events)
            last_s = max([sent_s, *(event.at_s for event in dialogue.events[-1:])])
            left_s = last_s + self._quiet_s(spoken, first_pause_s) - now_s()
            if dialogue.is_busy:
                left_s = sent_s + spec.timeout_s - now_s()
            elif left_s < _INSTANT_S:
                return
            if left_s < _INSTANT_S or last_s > sent_s + spec.timeout_s:
                calls = ", ".join(str(e.call) for e in dialogue.since(spoken.began_s, "call"))
                raise self._fault(
                    f"had not finished {spec.timeout_s:g} s after the words"
                    f"{calls and f', though it had called {calls}'}. Noise may keep it listening. "
                    "If it is only slow, raise timeout_s."
                )
            # Once it has answered, noise can keep it listening, or talking to the noise, for ever.
            if answers := dialogue.since(spoken.ended_s, "call", "done"):
                noise_left_s = answers[0].at_s + spec.patience_s - now_s()
                if noise_left_s < _INSTANT_S:
                    dialogue.set_background(None)
                elif dialogue.is_busy:
                    left_s = min(left_s, noise_left_s)
            await dialogue.until(partial(_has_grown, dialogue.events, count), left_s)

    def _quiet_s(self, spoken: Spoken, first_pause_s: float | None) -> float:
        """The silence after which no more is expected of it."""
        spec, since = self._spec, self._dialogue.since
        calls = since(spoken.ended_s, "call")
        if not since(calls[-1].at_s if calls else spoken.ended_s, "done"):
            return spec.patience_s
        if self._result_given_s is not None:
            # That `done` may be of the step that made the call, with another step to come.
            words = since(self._result_given_s, "reply", "audio")
            if not (words and since(words[0].at_s, "done")):
                return spec.patience_s
        if first_pause_s is None:
            return spec.settle_s
        # It may have answered only the words before a pause, and take as long over the rest.
        took_s = since(spoken.began_s, *_ANSWERS)[0].at_s - first_pause_s
        return spec.settle_s + min(max(took_s, 0), spec.patience_s)

    async def _check_alive(self, is_typed: bool) -> None:
        """Silence is a choice only in an agent that answers when it is plainly addressed."""
        dialogue, patience_s, started_s = self._dialogue, self._spec.patience_s, now_s()
        received = [line[2:] for line in self._session.traffic if line.startswith("<")]
        last = f" Its last message was {received[-1]}." if received else ""
        dialogue.set_background(None)
        if self._is_paced and not is_typed:
            await dialogue.pause(_HUSH_S)
        hello = Turn("user", text=HELLO) if is_typed else Turn("user", decode_file(HELLO_FILE))
        spoken = await self._say(hello)
        await self._await_answer(spoken)
        if calls := dialogue.since(started_s, "call", "hidden"):
            raise self._fault(
                f"finished no answer in {patience_s:g} s, and called {calls[0].call} only once all "
                "was quiet, or it was spoken to again. Noise may keep it listening. If it is "
                "only slow, raise patience_s."
            )
        if not dialogue.since(spoken.began_s, *_ANSWERS):
            raise self._fault(
                f'finished no answer in {patience_s:g} s, and none to "{HELLO}" after that.{last} '
                "Look at its log. If it is only slow, raise patience_s."
            )

    def _fault(self, what: str) -> VoiceprobeError:
        return VoiceprobeError(f"{self._system.name} {what}")


def _has_grown(events: Sequence[Event], count: int) -> bool:
    return len(events) > count


def prediction_of(events: Sequence[Event], ended_s: float, tools: Registry) -> Prediction:
    """From the events of one turn, whose speech ended at `ended_s`. A hidden call raises."""

    def of(*kinds: EventKind) -> list[Event]:
        return [event for event in events if event.kind in kinds]

    calls = [(event, event.call) for event in of("call") if event.call]
    for sign in of("hidden"):
        if not any(sign.call is None or call.name == sign.call.name for _, call in calls):
            raise VoiceprobeError(sign.text)
    reply = "".join(event.text for event in of("reply")).strip()
    prediction = answered([call for _, call in calls], reply, tools)
    native = tuple(native_call(call.name, e.text or dict(call.arguments)) for e, call in calls)
    # What it said to half of a command, and took back on hearing the rest, is not its reply.
    resumed_s = max((e.at_s for e in of("interrupted") if e.at_s < ended_s), default=-math.inf)
    speech = [event for event in of("audio") if event.at_s >= resumed_s]
    pieces = [event.audio for event in speech if event.audio is not None]
    timing_ms, notes = {}, []
    words = [event for event in of(*_ANSWERS) if event.at_s >= ended_s]
    if answer := calls[-1][0] if calls else next(iter(words), None):
        timing_ms["wait"] = max(answer.at_s - ended_s, 0) * 1000
    if speech:
        timing_ms["first_audio"] = max(speech[0].at_s - ended_s, 0) * 1000
    if calls and (early_s := ended_s - calls[0][0].at_s) > 0:
        timing_ms["early"] = early_s * 1000
        notes.append(f"It called {calls[0][1].name} {early_s:.1f} s before the speech had ended.")
    elif speech and (early_s := ended_s - speech[0].at_s) > 0:
        notes.append(f"It began to reply {early_s:.1f} s before the speech had ended.")
    confidences = [event.confidence for event in events if event.confidence is not None]
    return replace(
        prediction,
        tool_calls=native,
        transcript=" ".join(event.text.strip() for event in of("transcript")) or None,
        timing_ms=timing_ms,
        is_timed_from_speech=True,
        notes=(*prediction.notes, *notes),
        reply_audio=Clip(np.concatenate(pieces)) if pieces else None,
        speech_timing=SpeechTiming(timing_ms["first_audio"]) if speech else None,
        confidence=min(confidences, default=None),
    )
