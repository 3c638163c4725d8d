"""One conversation with a system that listens and speaks as it goes."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from voiceprobe.probes.audio.clip import Clip, Samples
from voiceprobe.probes.exchange import Request
from voiceprobe.tools_registry.tools import Call

EventKind = Literal[
    "transcript",  # a finished piece of what it heard
    "call",  # with `text` only if its arguments are not an object: what they are
    "hidden",  # a sign of `call` that cannot be read: unless that call comes, `text` is the failure
    "reply",  # a piece of its reply's text
    "audio",  # a piece of its reply's speech
    "hearing",  # it has noticed speech and not yet ended the turn, so its silence is not the end
    "busy",  # it has begun to work on a turn, so its silence is not the end
    "done",  # it has finished answering a turn, and waits for no tool's result
    "interrupted",  # it gave up its reply, and what is not yet played is to be dropped
    "failed",  # `text` is the cause, such as a dropped connection or a hidden call
]


def now_s() -> float:
    """The event loop's time. In a thread that has no loop, the clock that a loop reads."""
    try:
        return asyncio.get_running_loop().time()
    except RuntimeError:
        return time.monotonic()


@dataclass(frozen=True)
class Event:
    kind: EventKind
    text: str = ""
    call: Call | None = None
    audio: Samples | None = None
    """At 16 kHz."""
    confidence: float | None = None
    at_s: float = field(default_factory=now_s)
    """When it arrived."""


def responder(request: Request) -> Callable[[Call], Awaitable[Any]] | None:
    """The request's, as a session takes it."""
    if (respond := request.respond) is None:
        return None

    async def result_of(call: Call) -> Any:
        return respond(call)

    return result_of


class Session(ABC):
    """A protocol's part: it sends what it is given at once, and reports what comes back.

    Pacing, noise, waiting and timing are the caller's. All of it runs on one event loop.
    """

    def __init__(self, respond: Callable[[Call], Awaitable[Any]] | None = None) -> None:
        self.events: asyncio.Queue[Event] = asyncio.Queue()
        self.respond = respond
        """Gives a call's result, where the protocol leaves the tools to its client."""
        self.has_ended = False
        """The agent hung up, having answered."""
        self.traffic: list[str] = []
        """What was sent and what came back, as lines that begin with > and <."""

    @abstractmethod
    async def open(self) -> None:
        """Begin a clean conversation, and return once it listens."""

    @abstractmethod
    async def send_audio(self, samples: Samples) -> None:
        """20 ms or so, at 16 kHz."""

    async def send_clip(self, clip: Clip) -> None:
        """A whole turn, for a service that must be told where one ends."""
        raise NotImplementedError

    @abstractmethod
    async def send_text(self, text: str) -> None:
        """A whole turn."""

    @abstractmethod
    async def close(self) -> None:
        """It may be called after `open` has failed."""
