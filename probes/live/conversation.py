"""Where each system stands between takes: its devices, what it has heard, and what it replies."""

from dataclasses import dataclass, field, replace

from voiceprobe.probes.audio import tts
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.devices import (
    Consequence,
    DeviceState,
    SimulatedDevices,
    apply_calls,
    initial_state,
)
from voiceprobe.probes.exchange import Conversation, Turn
from voiceprobe.probes.responder import Responder
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.trial import Trial, is_agent
from voiceprobe.tools_registry.validation import validate

EXCHANGES_KEPT = 6
# More than the history holds, so that any take there can find the one before it.
_STANDINGS_KEPT = 32

# A model can answer with pages, and the microphone is deaf for as long as they are read.
_MOST_SPOKEN_CHARACTERS = 300


@dataclass(frozen=True, eq=False)
class Exchange:
    """One take as one system knows it. Nothing here comes from a label."""

    heard: Turn
    """Its own transcript, or else the audio as it got it. An agent may have to hear it again."""
    said: SampleTurn
    """The same, but with the recording before the noise, for those who add noise themselves."""
    answer: Turn

    @classmethod
    def of(cls, given: Turn, result: Result, did: Consequence) -> "Exchange":
        heard = given
        if (transcript := result.prediction.transcript) and not is_agent(result.system):
            heard = Turn("user", text=transcript)
        said = result.sample.turns[-1] if heard.audio else SampleTurn(text=heard.text)
        # Chat templates want an answer between two questions, and this is the one that was given.
        reply = result.reply or did.reply or None
        return cls(heard, said, Turn("assistant", None, reply, result.calls, tuple(did.results)))


@dataclass(frozen=True)
class Standing:
    state: DeviceState = field(default_factory=initial_state)
    thread: tuple[Exchange, ...] = ()
    builds_on_recording: bool = False
    """Whether an answer on the way here was played from a rehearsal."""
    conversation: Conversation | None = field(default=None, compare=False)
    """An agent's, as the thread's last take left it."""

    def earlier_turns(self, as_heard: bool = False) -> tuple[SampleTurn, ...]:
        return tuple(
            turn
            for past in self.thread
            for turn in (_stored(past.heard) if as_heard else past.said, _stored(past.answer))
        )

    def lead_into(self, trial: Trial) -> Trial:
        """The trial as the thread's next turn."""
        if not self.thread:
            return trial
        heard = [turn for past in self.thread for turn in (past.heard, past.answer)]
        return replace(
            trial,
            sample=replace(trial.sample, turns=(*self.earlier_turns(), *trial.sample.turns)),
            request=replace(trial.request, turns=(*heard, *trial.request.turns)),
        )

    def lead_agent_into(self, trial: Trial, is_kept: bool) -> Trial:
        """On its own devices. `is_kept` leaves its conversation open for the next take."""
        trial, last = self.lead_into(trial), self.conversation if self.thread else None
        conversation = last.continued() if last else Conversation()
        # One that hears the thread again also makes its calls again.
        state = self.state if conversation.is_under_way or not self.thread else None
        respond = Responder(trial.sample, SimulatedDevices(trial.sample.tools, state))
        kept = conversation if is_kept else None
        return replace(trial, request=replace(trial.request, respond=respond, conversation=kept))

    def did(self, result: Result) -> Consequence:
        return apply_calls(self.state, result.calls, result.sample.tools)

    def asked(self, result: Result) -> Consequence | None:
        """What the expected calls would have done, where the system did otherwise."""
        label, tools = result.sample.expectation, result.sample.tools
        if label is None or result.verdict in ("correct", "failed"):
            return None
        calls = [call.example() for call in label.calls]
        # A label that names only a tool, or any call, does not say what should have happened.
        if validate(calls, tools) or not (calls or label.accepts_no_call):
            return None
        return apply_calls(self.state, calls, tools)

    def after(self, given: Turn | None, result: Result) -> "Standing":
        """A take that it did not hear, or failed to run on, is no turn of its thread."""
        did = self.did(result)
        if given is None or result.status in ("no_speech", "error"):
            return replace(self, state=did.state)
        thread = (*self.thread, Exchange.of(given, result, did))[-EXCHANGES_KEPT:]
        conversation = result.prediction.conversation
        return replace(self, state=did.state, thread=thread, conversation=conversation)


class Ledger:
    """Each system's standing after each of its recent takes."""

    def __init__(self, first_take: int = 1) -> None:
        self._first_take = first_take
        self._standings: dict[str, dict[int, Standing]] = {}

    def before(self, system: str, take_number: int) -> Standing:
        standings = self._standings.get(system, {})
        earlier = [number for number in standings if number < take_number]
        return standings[max(earlier)] if earlier else Standing()

    def note(self, system: str, take_number: int, standing: Standing) -> None:
        """A take from before the ledger began leaves no mark on it."""
        if take_number >= self._first_take:
            standings = self._standings.setdefault(system, {})
            standings[take_number] = standing
            if len(standings) > _STANDINGS_KEPT:
                del standings[min(standings)]


def _stored(turn: Turn) -> SampleTurn:
    return SampleTurn(turn.role, turn.audio, turn.text, turn.calls, turn.results)


@dataclass(frozen=True)
class Reply:
    text: str
    is_ours: bool
    """Whether the simulated devices worded it, since the system said nothing."""


def reply_to(own_words: str, did: Consequence) -> Reply | None:
    text = own_words or did.reply
    return Reply(text, is_ours=not own_words) if text else None


def spoken_part(text: str) -> str:
    """The start of a long reply, cut between words."""
    words = " ".join(text.split())
    if len(words) <= _MOST_SPOKEN_CHARACTERS:
        return words
    return words[:_MOST_SPOKEN_CHARACTERS].rsplit(" ", 1)[0]


def reply_wav(text: str, progress: Progress = no_progress) -> bytes:
    """By Piper. Raises VoiceprobeError where it or its voice cannot be had."""
    return tts.speak([text], tts.VOICES[0], progress)[0].to_wav_bytes()
