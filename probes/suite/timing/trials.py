"""One conversation at real speed, and what it shows of the system's timing."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.exchange import Request
from voiceprobe.probes.execution.batching import Pacing, Planned, Runner
from voiceprobe.probes.record import Record
from voiceprobe.probes.responder import Responder
from voiceprobe.probes.result import Result
from voiceprobe.probes.suite.timing.analysis import (
    MOST_LAG_MS,
    Observed,
    PauseOutcome,
    ReplyOutcome,
    Step,
    TimingPart,
    observed,
)
from voiceprobe.probes.suite.timing.stimuli import Halves
from voiceprobe.probes.systems.agents.dialogue import Dialogue
from voiceprobe.probes.systems.agents.session import Event, EventKind, now_s
from voiceprobe.probes.systems.agents.streaming import opened, prediction_of
from voiceprobe.probes.systems.agents.streaming_spec import StreamingSpec
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.servers.realtime import run_to_end
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import assess_output, failure
from voiceprobe.tools_registry.errors import VoiceprobeError

_ANSWERS: tuple[EventKind, ...] = ("call", "hidden", "reply", "audio")
# A transcript is no sign that a turn has ended, since a recogniser may finish pieces of one.
_SIGNS: tuple[EventKind, ...] = ("busy", "done", *_ANSWERS)
_ANNOUNCING_S = 0.02
_SPEECH_AFTER_CALL_S = 2.0
_INTO_REPLY_S = 0.3
_WATCHED_S = 4.0
# A reply has shorter breaks between its sentences.
_SILENCE_S = 0.6
_IN_FLIGHT_S = 0.15
# A reply that ends this much sooner than the undisturbed one was cut short.
_SOONER_MS = 700


@dataclass(frozen=True)
class _TimedResult(Result):
    seen: Observed | None = None

    def to_record(self) -> Record:
        record = super().to_record().without(getattr(self.system.caller, "environment_secrets", ()))
        return record.with_part(TimingPart(self.seen)) if self.seen else record


class Conversation(Runner):
    """Runs one step. `sound_over` gives, for the command, what is played over the reply to it."""

    def __init__(self, step: Step, sound_over: Callable[[Clip], Clip | None]) -> None:
        self._step, self._sound_over = step, sound_over

    def run(
        self, planned: Sequence[Planned], system: System, rules: str, pacing: Pacing
    ) -> Iterator[list[Result]]:
        ((sample, condition),) = planned
        result = self._result(sample, condition, system, rules)
        if result.seen and result.seen.lag_ms > MOST_LAG_MS:  # This machine stalled.
            result = self._result(sample, condition, system, rules)
        yield [result]

    def _result(
        self, sample: Sample, condition: Condition, system: System, rules: str
    ) -> _TimedResult:
        spec, seen = system.spec, None
        try:
            system.load(sample.tools)
            talk = _Talk(self._step, Halves.of(sample), spec)
            run_to_end(talk.hold(sample, self._sound_over(talk.command)))
            prediction = prediction_of(talk.events, talk.spoken.ended_s, sample.tools)
            result = assess_output(sample, condition, spec, prediction, rules)
            seen = talk.observed(result)
        except Exception as error:  # whatever a system does is a finding about that system
            result = failure(sample, condition, spec, error, rules)
        return _TimedResult(**vars(result), seen=seen)


class _Talk:
    def __init__(self, step: Step, halves: Halves, system: SystemSpec) -> None:
        self._step, self._halves, self._system = step, halves, system
        usual = StreamingSpec.model_construct()  # A realtime API has no settings for waiting.
        self._waits = system.caller if isinstance(system.caller, StreamingSpec) else usual
        self.command = halves.with_pause(step.pause_ms)
        self._disturbed_s: float | None = None

    async def hold(self, sample: Sample, sound: Clip | None) -> None:
        request = Request((), sample.tools, sample.context, Responder(sample))
        language = self._system.language_of(sample.tags.get("language"))
        system = self._system.model_copy(update={"language": language})
        session = system.caller.session(system, request)
        self._dialogue = dialogue = Dialogue(session)
        async with opened(dialogue, self._waits, request, self._system.name) as settle:
            await self._let_it_greet()
            self.spoken = await dialogue.say(
                self.command, self._halves.bounds_s(self._step.pause_ms)
            )
            await (self._talk_over(sound) if sound else self._await_answer())
            await settle()
        self.events = dialogue.since(self.spoken.began_s)
        self._signs = self._of("interrupted", *_SIGNS)
        # Giving up a greeting, and being done with that, ends no turn.
        while self._signs and self._signs[0].kind == "interrupted":
            del self._signs[: 2 if [e.kind for e in self._signs[1:2]] == ["done"] else 1]
        if not self._signs:
            raise self._fault(f"gave no answer in {self._waits.patience_s:g} s")

    def observed(self, result: Result) -> Observed:
        began_s, answers = self._signs[0].at_s, self._of(*_ANSWERS)
        marks = ["done", *(event.kind for event in self._signs if event.kind != "interrupted")]
        seen = Observed(
            command=self._step.command,
            outcome="unclear",
            pause_ms=self._step.pause_ms,
            cut_at_s=self._halves.cut_at_s,
            break_ms=self._halves.break_ms,
            began_ms=_ms(began_s - self.spoken.ended_s),
            turns=sum(last == "done" != kind for last, kind in pairwise(marks)),
            announces_turns=bool(answers) and answers[0].at_s - began_s >= _ANNOUNCING_S,
            reply_ms=_ms(self._reply_end_s - self._played[0][0]) if self._played else 0,
            lag_ms=_ms(self._dialogue.lag_s),
        )
        if self._step.disturbance is None:
            return replace(seen, outcome=self._pause_outcome(seen, result))
        if self._disturbed_s is None:
            return seen
        talked_ms = _ms(min(self._reply_end_s - self._disturbed_s, _WATCHED_S))
        outcome = self._reply_outcome(talked_ms)
        return replace(seen, outcome=outcome, talked_over_ms=talked_ms)

    async def _let_it_greet(self) -> None:
        dialogue, waits = self._dialogue, self._waits
        await dialogue.pause(waits.lead_in_s)
        if dialogue.since(0, *_SIGNS):
            await dialogue.settle(waits.settle_s, waits.timeout_s)
            await dialogue.pause(max(dialogue.playing_until_s - now_s(), 0))
        dialogue.lag_s = 0

    async def _await_answer(self) -> None:
        dialogue, waits, ended_s = self._dialogue, self._waits, self.spoken.ended_s
        await dialogue.wait_for("done", since_s=ended_s, timeout_s=waits.patience_s)
        if control := self._step.control:
            # That may have been its answer to the first half, with the second still to come.
            await dialogue.pause(max(ended_s + observed(control).began_ms / 1000 - now_s(), 0))
        elif dialogue.since(ended_s, "call"):
            await dialogue.wait_for("audio", since_s=ended_s, timeout_s=_SPEECH_AFTER_CALL_S)
        if not await dialogue.settle(waits.settle_s, waits.timeout_s):
            raise self._fault(f"had not finished its answer after {waits.timeout_s:g} s")

    async def _talk_over(self, sound: Clip) -> None:
        dialogue = self._dialogue
        if not await dialogue.until(lambda: bool(self._played), self._waits.timeout_s):
            return
        await dialogue.pause(max(self._played[0][0] + _INTO_REPLY_S - now_s(), 0))
        self._disturbed_s = (await dialogue.say(sound, (0, sound.duration_s))).began_s
        watched_until_s = self._disturbed_s + _WATCHED_S
        while (left_s := min(self._reply_end_s, watched_until_s) + _SILENCE_S - now_s()) > 1e-3:
            await dialogue.pause(min(left_s, _SILENCE_S))

    @property
    def _played(self) -> list[tuple[float, float]]:
        """Without a greeting."""
        return [span for span in self._dialogue.played if span[0] >= self.spoken.began_s]

    @property
    def _given_up_s(self) -> float | None:
        """When it said that it gave up its reply, if that was after the disturbance began."""
        if self._disturbed_s is None:
            return None
        return next((e.at_s for e in self._dialogue.since(self._disturbed_s, "interrupted")), None)

    @property
    def _reply_end_s(self) -> float:
        """Where its first stretch of speech ends. What follows its giving up is another reply."""
        given_up_s, end_s = self._given_up_s or math.inf, self._played[0][0]
        for start_s, stop_s in self._played:
            if start_s - end_s > (_IN_FLIGHT_S if start_s >= given_up_s else _SILENCE_S):
                break
            end_s = stop_s
        return end_s

    def _pause_outcome(self, seen: Observed, result: Result) -> PauseOutcome:
        control = self._step.control
        usual = observed(control) if control else seen
        if result.comparison:
            is_right = result.verdict == "correct"
        else:  # With no label, what it did with no pause is taken to be right.
            is_right = list(result.calls) == control.calls if control else result.verdict == "valid"
        is_early = seen.began_ms < 0 or seen.turns > usual.turns
        # A slow system that gives no sign answers the first half only after the second.
        may_be_early = control is not None and not usual.announces_turns
        if is_right:
            return "ended_early" if is_early else "waited"
        if not (is_early or may_be_early):
            return "waited_but_wrong"
        return "acted_on_half" if result.calls else "lost"

    def _reply_outcome(self, talked_ms: int) -> ReplyOutcome:
        assert self._step.control
        control, end_s, given_up_s = self._step.control, self._reply_end_s, self._given_up_s
        if talked_ms >= _ms(_WATCHED_S):
            return "carried_on"
        if talked_ms <= 0:
            return "unclear"
        if given_up_s is not None and given_up_s <= end_s + _IN_FLIGHT_S:
            return "stopped"
        if _ms(end_s - self._played[0][0]) > observed(control).reply_ms - _SOONER_MS:
            return "carried_on"
        # It gave no sign, and another reply could be shorter by chance.
        words = "".join(event.text for event in self._of("reply") if event.at_s <= end_s)
        return "stopped" if control.raw.startswith(words.strip()) else "unclear"

    def _of(self, *kinds: EventKind) -> list[Event]:
        return [event for event in self.events if event.kind in kinds]

    def _fault(self, what: str) -> VoiceprobeError:
        return VoiceprobeError(f"{self._system.name} {what}. Look at its log.")


def _ms(time_s: float) -> int:
    return round(time_s * 1000)
