"""What asking any agent has in common, whatever carries the request."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import Generic, TypeVar

from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.runtime.masking import without
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.agents.mcp_observer import ensure_served, observed
from voiceprobe.probes.systems.agents.replies import UnreadableCallError, quoted
from voiceprobe.probes.systems.agents.spec import AgentSpec
from voiceprobe.probes.systems.base import Caller
from voiceprobe.probes.systems.chat.native_tools import native_call
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Call, Registry

SpecT = TypeVar("SpecT", bound=AgentSpec)


class AgentCaller(Caller, Generic[SpecT]):
    """A kind writes `exchange`, and `start` if it has something to load."""

    def __init__(self, spec: SpecT) -> None:
        self.spec = spec

    def start(self, tools: Registry, progress: Progress) -> None:
        """Get warm, or raise what is lacking. Cheap when warm, and the agent is asked nothing."""

    @abstractmethod
    def exchange(self, request: Request) -> Prediction:
        """One sample, in a clean conversation. It is never tried again: tools may have run.

        With `mcp_port` the calls are observed elsewhere, so the agent need not show them.
        """

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        if self.spec.mcp_port:  # First, since an agent may connect as it is made.
            ensure_served(self.spec.mcp_port, tools)
        self.start(tools, progress)

    def call(self, request: Request) -> Prediction:
        secrets = self.spec.environment_secrets
        try:
            prediction = self._observed(request)
        except UnreadableCallError as error:
            prediction = Prediction(tool_calls=(error.call,))
        except VoiceprobeError as error:
            error.args = (without(secrets, str(error), is_a_message=True),)
            raise
        return _without(secrets, secrets | self.spec.secrets, prediction)

    def _observed(self, request: Request) -> Prediction:
        return observed(self.spec, request, lambda: self.exchange(request))


def answered(calls: Iterable[Call], reply: str, tools: Registry) -> Prediction:
    """For an agent whose calls are known apart from its words: no word then counts as a call."""
    native = tuple(native_call(call.name, dict(call.arguments)) for call in calls)
    spoken = parse_output(reply, registry=tools)
    if not native and (spoken.calls or spoken.error):
        return Prediction(notes=(f"It made no call, but its reply reads as one: {quoted(reply)}",))
    return Prediction(reply, native)


def _without(keys: set[str], secrets: set[str], prediction: Prediction) -> Prediction:
    """A call loses only the environment's `keys`: a setting may be a value that is scored."""
    holds_calls = bool(secrets and parse_output(prediction.raw).calls)
    return replace(
        prediction,
        raw=without(keys if holds_calls else secrets, prediction.raw),
        tool_calls=tuple(without(keys, prediction.tool_calls)),
        transcript=without(secrets, prediction.transcript),
        prompt=without(secrets, prediction.prompt),
        notes=tuple(without(secrets, prediction.notes)),
    )
