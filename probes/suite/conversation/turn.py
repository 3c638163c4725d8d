"""One turn: the system gets its history, answers, gets its calls' results, and answers again."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.devices import SimulatedDevices
from voiceprobe.probes.exchange import Conversation, Prediction, Request, Turn
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.record import Record, Score
from voiceprobe.probes.responder import END_SESSION, Responder, Returned, ScriptedTools
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.conversations import StoredStep, TurnPart, digest_after
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.chat.model import ConversationRequest
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import (
    assess_output,
    is_agent,
    prepare,
    request_for,
    rescore,
    run_or_fail,
)
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call
from voiceprobe.tools_registry.validation import validate

# Beyond one for each expected call: a wrong call, its retry and the reply.
SPARE_STEPS = 3


class History:
    """Of one system in one conversation."""

    def __init__(self, system: SystemSpec, is_continuous: bool) -> None:
        self._system, self._is_continuous = system, is_continuous
        self._past: list[tuple[Sample, Condition, Record]] = []
        self._heard: dict[object, list[Turn]] = {}
        self._conversation = Conversation()
        self._devices: SimulatedDevices | None = None
        self._follows_at: int | None = None
        """The turn with which the agent's conversation can go on."""
        self.has_ended = False
        self.digest = ""
        """Differs once an earlier turn has gone another way, which voids the turns after it."""

    def before(self, sample: Sample, condition: Condition) -> list[Turn]:
        if not self._is_continuous:
            return self._gold(sample, condition)
        first, how, *_ = self._past[0] if self._past else (sample, condition)
        turns = self._gold(first, how)
        for earlier, how, record in self._past:
            turns += self._asked(earlier, -1, how, record) + step_turns(record.part(TurnPart).steps)
        return turns

    def add(self, sample: Sample, condition: Condition, record: Record) -> None:
        self._past.append((sample, condition, record))
        if self._is_continuous:
            self.digest = digest_after(self.digest, record)
            self.has_ended |= _ends_early(sample, record)

    def resume(self, sample: Sample) -> tuple[Conversation | None, Responder]:
        """For an agent. After a turn that failed, or was saved before, it must hear all again."""
        if not self._is_continuous:
            return None, Responder(sample)
        if self._follows_at == len(self._past) and not self._past[-1][2].failed_to_run:
            self._conversation = self._conversation.continued()
        else:
            self.close()
            self._conversation, self._devices = Conversation(), None
        responder = Responder(sample, self._devices)
        self._devices, self._follows_at = responder.devices, len(self._past) + 1
        return self._conversation, responder

    def close(self) -> None:
        self._conversation.hang_up()

    def _gold(self, sample: Sample, condition: Condition) -> list[Turn]:
        records = {earlier.turns[-1].audio: record for earlier, _, record in self._past}
        turns = []
        for index, turn in enumerate(sample.turns[:-1]):
            is_spoken = is_agent(self._system) and turn.role == "user" and not condition.as_text
            if turn.audio is None or (turn.text is not None and not is_spoken):
                turns.append(Turn(turn.role, None, turn.text, turn.calls, turn.results))
            else:
                turns += self._asked(sample, index, condition, records.get(turn.audio))
        return turns

    def _asked(
        self, sample: Sample, index: int, condition: Condition, record: Record | None
    ) -> list[Turn]:
        """Nothing, for a turn that never reached the model."""
        if record and record.status == "no_speech":
            return []
        if record and self._system.recogniser and record.transcript is not None:
            return [Turn("user", text=record.transcript)]
        key = sample.turns[index].audio or sample.sample_id
        if key not in self._heard:
            try:
                alone = replace(sample, turns=(sample.turns[index],))
                self._heard[key] = list(request_for(prepare(alone, condition), self._system).turns)
            except VoiceprobeError:
                if not (record and record.failed_to_run):
                    raise
                self._heard[key] = []
        return self._heard[key]


def step_turns(steps: Iterable[StoredStep]) -> list[Turn]:
    """Words that came with a call were said before its result was known."""
    turns = []
    for step in steps:
        if step.reply:
            turns.append(Turn("assistant", text=step.reply))
        if calls := tuple(step.calls):
            turns.append(Turn("assistant", calls=calls, results=tuple(step.results)))
    return turns


def _ends_early(sample: Sample, record: Record) -> bool:
    made = [call.name for call in record.part(TurnPart).calls]
    wanted = [call.name for call in sample.expectation.calls] if sample.expectation else []
    return END_SESSION in made and END_SESSION not in wanted


@dataclass(frozen=True)
class Step:
    result: Result
    returned: tuple[Returned, ...]
    after_reveal: bool

    def stored(self) -> StoredStep:
        calls = [each.call for each in self.returned]
        results = [each.result for each in self.returned]
        return StoredStep(calls, results, self.result.reply, self.after_reveal)


class Taken(NamedTuple):
    """A turn's first attempt, and what its record has beyond that."""

    result: Result
    part: TurnPart = TurnPart()
    changes: Mapping[str, Any] = {}


def take_turn(
    sample: Sample, condition: Condition, history: Sequence[Turn], system: System, rules: str
) -> Taken:
    trial = prepare(replace(sample, turns=sample.turns[-1:]), condition)
    (asked,), label = trial.request.turns, sample.expectation
    tools, steps = ScriptedTools(label), list[Step]()
    for _ in range(len(label.calls if label else ()) + SPARE_STEPS):
        turns = (*history, asked, *step_turns(step.stored() for step in steps))
        request = ConversationRequest(turns, sample.tools, sample.context)
        result = run_or_fail(replace(trial, sample=sample, request=request), system, rules)
        returned = tuple(tools.answer(call) for call in result.calls)
        steps.append(Step(result, returned, _has_revealed(steps)))
        if not returned or _has_said_goodbye(steps):
            break
        if system.spec.recogniser and result.prediction.transcript is not None:
            asked = Turn("user", text=result.prediction.transcript)
    ran = [step.stored() for step in steps if step.result.status != "error"]
    part = TurnPart(ran, _retry_score(steps, rules))
    return Taken(_first_attempt(steps, rules), part, {"turn_taking": steps[-1].result.turn_taking})


def take_agents_turn(
    sample: Sample, condition: Condition, history: History, system: System, rules: str
) -> Taken:
    """It is asked once, and takes its calls' results as it goes. No result names the label."""
    trial = prepare(replace(sample, turns=sample.turns[-1:]), condition)
    turns = (*history.before(sample, condition), *trial.request.turns)
    (conversation, responder), given = history.resume(sample), list[Returned]()

    def respond(call: Call) -> Any:
        given.append(Returned(call, responder(call)))
        return given[-1].result

    request = Request(turns, sample.tools, sample.context, respond, conversation)
    result = run_or_fail(replace(trial, sample=sample, request=request), system, rules)
    if result.status == "error":
        return Taken(result)
    # What its own tools returned is not known.
    results = [next((r.result for r in given[::-1] if r.call == c), None) for c in result.calls]
    steps = [StoredStep(list(result.calls), results, "", False)] if result.calls else []
    return Taken(result, TurnPart([*steps, StoredStep([], [], result.reply, False)]))


def unanswered(sample: Sample, condition: Condition, system: SystemSpec, rules: str) -> Taken:
    """It is never correct, even where no call was wanted."""
    silence = Prediction(notes=("The system had ended the session, so it never got this turn.",))
    result = assess_output(sample, condition, system, silence, rules)
    if result.comparison and result.comparison.score().get("exact_match"):
        failed = rescore(replace(result, error="No answer."), sample.expectation, rules)
        result = replace(result, comparison=failed.comparison)
    return Taken(result, TurnPart(unanswered=True), {"verdict": "no_call"})


def is_read_alike(saved: Record, sample: Sample, system: SystemSpec, rules: str) -> bool:
    """Whether today's parsing and scoring would have led a saved turn to the same result."""
    if saved.part(TurnPart).unanswered:
        return True

    def read(raw: str, native: Sequence[Any] = (), notes: Sequence[str] = ()) -> Result:
        said = Prediction(raw, tuple(native), notes=tuple(notes))
        return assess_output(sample, Condition(), system, said, rules)

    whole, tools = read(saved.raw, saved.tool_calls, saved.notes), ScriptedTools(sample.expectation)
    if saved.status == "ok" and whole.status == "error":
        return False
    # Only the steps' outputs together are stored, and what each said beside its calls.
    if saved.status == "parse_error" and not whole.error:
        return False
    for step in saved.part(TurnPart).steps:
        if saved.status == "ok" and ((said := read(step.reply)).calls or said.error):
            return False
        told = [tools.answer(call).result for call in step.calls]
        if json.loads(json.dumps(told)) != step.results and not is_agent(system):
            return False
    calls = tuple(saved.calls)
    anew = replace(whole, status=saved.status, calls=calls, error=saved.error)
    comparison = rescore(anew, sample.expectation, rules).comparison
    return (Score(**comparison.score()) if comparison else None) == saved.score


def _has_revealed(steps: Sequence[Step]) -> bool:
    return any(each.reveals for step in steps for each in step.returned)


def _has_said_goodbye(steps: Sequence[Step]) -> bool:
    """A system that ends the session without a word gets one more step, to say it."""
    ends = [any(each.call.name == END_SESSION for each in step.returned) for step in steps]
    return any(ends[:-1]) or (ends[-1] and bool(steps[-1].result.reply))


def _first_attempt(steps: Sequence[Step], rules: str) -> Result:
    attempt = [step for step in steps if not step.after_reveal]
    first, last = steps[0].result, steps[-1].result
    faulty = [step.result for step in attempt if step.result.error]
    outcome = last if last.status == "error" else faulty[0] if faulty else first
    calls = [each.call for step in attempt for each in step.returned if not each.is_repeat]
    prediction = replace(
        last.prediction,
        transcript=first.prediction.transcript,
        timing_ms=first.prediction.timing_ms,
        reused=first.prediction.reused,
        devices=first.prediction.devices,
        notes=_notes(steps),
    )
    result = replace(
        first,
        status=outcome.status,
        error=outcome.error,
        prediction=prediction,
        reply="\n".join(step.result.reply for step in steps if step.result.reply),
    )
    return _scored(result, attempt, calls, rules)


def _retry_score(steps: Sequence[Step], rules: str) -> Score | None:
    """Of the calls that had been accepted, with those made once the answer was known."""
    if not _has_revealed(steps):
        return None
    calls = [
        each.call
        for step in steps
        for each in step.returned
        if each.is_expected or (step.after_reveal and not each.is_repeat)
    ]
    retries = [step for step in steps if step.after_reveal]
    comparison = _scored(steps[-1].result, retries, calls, rules).comparison
    return Score(**comparison.score()) if comparison else None


def _scored(result: Result, steps: Sequence[Step], calls: Sequence[Call], rules: str) -> Result:
    outputs = [step.result.prediction for step in steps]
    prediction = replace(
        result.prediction,
        raw="\n".join(output.raw for output in outputs if output.raw),
        tool_calls=tuple(call for output in outputs for call in output.tool_calls),
    )
    problems = validate(calls, result.sample.tools)
    whole = replace(result, prediction=prediction, calls=tuple(calls), problems=problems)
    return rescore(whole, result.sample.expectation, rules)


def _notes(steps: Sequence[Step]) -> tuple[str, ...]:
    notes = [note for step in steps for note in step.result.prediction.notes]
    if any(each.is_repeat for step in steps for each in step.returned):
        notes.append("A call that was repeated exactly was skipped, and is not scored.")
    if steps[-1].returned and not _has_said_goodbye(steps):
        notes.append(
            f"The system was still calling tools after {count_in_words(len(steps), 'step')}, and "
            "was stopped."
        )
    return tuple(dict.fromkeys(notes))
