"""Agents that answer a turn at a time, with one value: their conversations and their replies."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any

from voiceprobe.probes.exchange import Conversation, Prediction, Request, Turn
from voiceprobe.probes.runtime.progress import Stopwatch
from voiceprobe.probes.systems.agents.caller import AgentCaller, SpecT, answered
from voiceprobe.probes.systems.agents.kinds import HttpAgentSpec, PythonAgentSpec
from voiceprobe.probes.systems.agents.replies import (
    UnreadableCallError,
    guessed_path,
    quoted,
    search,
)
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.tools import Registry

_SHOWN_LENGTH = 2000


class TurnCaller(AgentCaller[SpecT]):
    """`exchange` gets one turn of the user's, and its conversation. The agent remembers others."""

    def takes_turn_by_turn(self) -> bool:
        return True

    def _observed(self, request: Request) -> Prediction:
        if not self.takes_turn_by_turn():
            return super()._observed(request)
        conversation = request.conversation or Conversation()
        if conversation.kept is None:
            conversation.kept = {}
        # A turn in which a recogniser heard nothing was never said.
        if not (turns := [turn for turn in request.unsaid if turn.audio or turn.text]):
            raise VoiceprobeError("The sample has no turn of the user's to send to an agent.")
        stopwatch = Stopwatch()
        for turn in turns[:-1]:
            with stopwatch.stage("replay"), suppress(UnreadableCallError):
                super()._observed(replace(request, turns=(turn,), conversation=conversation))
            conversation = replace(conversation, is_under_way=True)
        last = super()._observed(replace(request, turns=(turns[-1],), conversation=conversation))
        return excluding(last, stopwatch)


def excluding(prediction: Prediction, stopwatch: Stopwatch) -> Prediction:
    """With this time left out of its latency."""
    if not stopwatch.stages_ms:
        return prediction
    excluded_ms = prediction.timing_ms.get("excluded", 0) + sum(stopwatch.stages_ms.values())
    return replace(prediction, timing_ms={**prediction.timing_ms, "excluded": excluded_ms})


def read_reply(spec: PythonAgentSpec | HttpAgentSpec, reply: Any, tools: Registry) -> Prediction:
    """From all that an agent answered to a turn."""
    message = reply if spec.is_set("calls") else _as_usual(reply)
    words, heard = spec.text_in(message, "reply"), spec.text_in(message, "transcript")
    calls = spec.calls_in(message, tools)
    notes = () if calls else _doubts_of_no_call(spec, message, tools, calls is None, words or heard)
    prediction = answered(calls or (), words or "", tools)
    notes += prediction.notes
    return replace(
        prediction, transcript=heard, confidence=spec.confidence_in(message), notes=notes
    )


def _as_usual(reply: Any) -> Any:
    """A bare call, a list of them, and OpenAI's forms need no path."""
    if isinstance(reply, list):
        return {"calls": reply}
    if not isinstance(reply, dict):
        return reply
    if isinstance(message := search("choices[0].message", reply), dict):
        return reply | {"reply": message.get("content")} | message
    if reply.get("role") == "assistant" or {"content", "tool_calls"} <= reply.keys():
        return {"reply": reply.get("content")} | reply
    is_a_call = "function" in reply or ("name" in reply and reply.keys() & {"arguments", "args"})
    return {"calls": [reply]} if is_a_call else reply


def _doubts_of_no_call(
    spec: PythonAgentSpec | HttpAgentSpec,
    message: Any,
    tools: Registry,
    is_absent: bool,
    words: str | None,
) -> tuple[str, ...]:
    """Raises unless the reply really says that it called nothing."""
    if isinstance(message, dict) and message.get("error"):
        raise VoiceprobeError(f"{spec.title} answered with an error: {quoted(message['error'])}")
    if spec.mcp_port:
        return ()
    missed = spec.missed_call(message, tools)
    if missed and not is_absent and "[?" in spec.calls:
        return (f"The filter in calls left out {quoted(missed)}.",)
    if not (missed or (is_absent and not (spec.omits_empty_calls and words))):
        return ()
    if guess := guessed_path(message, tools):
        way_out = f"This would find them: calls = {json.dumps(guess, ensure_ascii=False)}"
    elif spec.omits_empty_calls:
        way_out = (
            "It has no words either, so it is no answer. Check the paths reply and transcript."
        )
    else:
        way_out = (
            "Say where they are in the setting calls, or observe them with mcp_port. If it leaves "
            "them out only when it calls nothing, set omits_empty_calls = true."
        )
    where = f"at {spec.calls!r}" if spec.is_set("calls") else "under calls or tool_calls"
    raise VoiceprobeError(f"{spec.title} shows no tool calls {where}: {quoted(message)}. {way_out}")


def turn_in_words(turn: Turn) -> str:
    return f"{turn.audio.duration_s:.1f} s of audio" if turn.audio else f"the text {turn.text!r}"


def traffic(sent: str, received: str) -> str:
    """For `Prediction.prompt`, which the check shows."""
    return repair_surrogates(f"Sent: {sent}\nCame back: {received[:_SHOWN_LENGTH]}")
