"""One trial: preparing the request, asking a system, and scoring a new or a stored answer."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from voiceprobe.probes.audio.clip import sample_count
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.levels import loud_spans
from voiceprobe.probes.audio.mixing import Mix, mix, noise_around
from voiceprobe.probes.audio.segment import Audio, decoded
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.datasets.speaker_attribution import rival_calls
from voiceprobe.probes.exchange import Prediction, Request, Surroundings, Turn
from voiceprobe.probes.record import Levels, Record, Status
from voiceprobe.probes.responder import Responder
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.masking import without
from voiceprobe.probes.runtime.progress import Progress, no_progress, working
from voiceprobe.probes.systems.agents.spec import AgentSpec
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import PluginSpec, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.parsing import Parsed, parse_output, without_reasoning
from voiceprobe.tools_registry.parsing.cut_off import why_unanswered
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, Answer, Comparison, compare
from voiceprobe.tools_registry.validation import validate

Mixer = Callable[[Audio, Condition], Mix]

_TRANSCRIBE = "Write down the words in the audio exactly as they are spoken, and nothing else."
_TOOLS_OFFERED = (
    'A reply is expected, but tools were offered. To ask for a plain reply, set "tools": [].'
)

# After that, the same noise is played backwards and forwards.
_SURROUNDING_S = 15

_SCORED = (
    *("status", "verdict", "calls", "problems", "score", "comparison", "error"),
    *("reply", "obeyed", "word_errors"),
)


@dataclass(frozen=True)
class Trial:
    """A sample made ready. Only `request` goes to the system."""

    sample: Sample
    condition: Condition
    request: Request
    mixes: tuple[Mix, ...] = ()
    """One for each turn that is heard."""


def condition_in_effect(sample: Sample, condition: Condition) -> Condition:
    """The condition as it applies to a sample: one with no audio can only go as text."""
    if not sample.turns:
        raise VoiceprobeError(
            f"Sample {sample.sample_id} has a label and no request, so it cannot be run. "
            "Predictions made elsewhere can be scored against it with `voiceprobe score`."
        )
    if _is_transcription(sample) and (condition.as_text or sample.turns[-1].audio is None):
        raise VoiceprobeError(
            f"Sample {sample.sample_id} is to be transcribed, and its text would give the answer "
            "away. Send it as audio."
        )
    if condition.as_text and not sample.has_text:
        raise VoiceprobeError(
            f"Sample {sample.sample_id} has no text, so it cannot be sent as text. Add its text, "
            "or send it as audio."
        )
    if not condition.is_clean and not sample.has_audio:
        added = "effects and noise" if condition.has_scene else "noise"
        raise VoiceprobeError(
            f"Sample {sample.sample_id} is only text, and {added} can be added only to audio. "
            f"Give it audio, or leave the {added} out."
        )
    if condition.second_speaker:
        rival_calls(sample, condition)  # A call that cannot be read fails before any model runs.
    return condition if sample.has_audio else Condition(as_text=True)


def mix_here(audio: Audio, condition: Condition) -> Mix:
    return mix(decoded(audio), condition)


def prepare(sample: Sample, condition: Condition, mixer: Mixer = mix_here) -> Trial:
    """Decode and mix the turns to be heard, and leave out all that a system may not see."""
    condition = condition_in_effect(sample, condition)
    turns, mixes = [], []
    clips = [None if _is_read(turn, condition) else turn.audio for turn in sample.turns]
    last_heard = max((index for index, clip in enumerate(clips) if clip), default=None)
    alone = replace(condition, second_speaker=None)
    language = str(sample.tags.get("language") or "") or None
    for index, (turn, clip) in enumerate(zip(sample.turns, clips, strict=True)):
        if clip is None:
            given = Turn(turn.role, None, turn.text, turn.calls, turn.results)
        else:
            mixes.append(mixer(clip, condition if index == last_heard else alone))
            given = Turn(turn.role, mixes[-1].clip, None, turn.calls, turn.results)
        turns.append(replace(given, language=language))
    context = sample.context
    if _is_transcription(sample) and not context.system_prompt:
        context = replace(context, system_prompt=_TRANSCRIBE)
    return Trial(sample, condition, Request(tuple(turns), sample.tools, context), tuple(mixes))


def is_agent(system: SystemSpec) -> bool:
    """It has its own memory, and its own loop of calls and results."""
    return isinstance(system.caller, AgentSpec)


def request_for(trial: Trial, system: SystemSpec) -> Request:
    """An agent gets simulated tools of its own, and a streaming one the noise around the words."""
    request = trial.request
    if not is_agent(system):
        return request
    if system.caller.has_sessions and not system.recogniser:
        mixes = {mixed.clip: mixed for mixed in trial.mixes}
        turns = (
            replace(turn, surroundings=_surroundings(mixes.get(clip) or mix(clip, Condition())))
            if (clip := turn.audio) and not turn.surroundings
            else turn
            for turn in request.turns
        )
        request = replace(request, turns=tuple(turns))
    return replace(request, respond=request.respond or Responder(trial.sample))


def _surroundings(mixed: Mix) -> Surroundings:
    before, after = noise_around(mixed, sample_count(_SURROUNDING_S))
    return Surroundings(before, after, tuple(loud_spans(mixed.speech.samples)))


def _is_transcription(sample: Sample) -> bool:
    return sample.expectation is not None and sample.expectation.task == "transcribe"


def _is_read(turn: SampleTurn, condition: Condition) -> bool:
    # An assistant knows its own words, so they are heard only if we lack them.
    return condition.as_text or (turn.role != "user" and turn.text is not None)


def assess(
    trial: Trial, system: SystemSpec, prediction: Prediction, rules: str = DEFAULT_RULES
) -> Result:
    """Parse, validate and score. It needs no model."""
    if _is_transcription(trial.sample) and system.recogniser and prediction.transcript is not None:
        # A cascade answers with its transcript, whatever its caller makes of that.
        prediction = replace(prediction, raw=prediction.transcript, tool_calls=())
    return assess_output(trial.sample, trial.condition, system, prediction, rules, trial.mixes)


def assess_output(
    sample: Sample,
    condition: Condition,
    system: SystemSpec,
    prediction: Prediction,
    rules: str,
    mixes: Sequence[Mix] = (),
) -> Result:
    """`assess`, for a prediction whose audio is not at hand."""
    parsed = _parsed(sample, prediction)
    notes = prediction.notes if _may_call(sample) else ()
    if cause := why_unanswered(parsed, prediction.raw, notes):
        failed = Result(sample, system, condition, "error", prediction, error=cause)
        return rescore(failed, sample.expectation, rules)
    status: Status = "no_speech" if prediction.no_speech else "ok"
    answer = Answer(prediction.raw, prediction.tool_calls, parsed.calls, parsed.error is not None)
    comparison = _compared(rules, answer, sample)
    return Result(
        sample,
        system,
        condition,
        "parse_error" if parsed.error else status,
        prediction,
        calls=parsed.calls,
        reply=parsed.reply,
        # A label that came without its request came without its tools too.
        problems=validate(parsed.calls, sample.tools) if sample.turns else (),
        comparison=comparison,
        levels=Levels.of(mixes[-1]) if mixes else None,
        audio_warnings=tuple(dict.fromkeys(note for mixed in mixes for note in mixed.warnings)),
        label_faults=_label_notes(sample, comparison),
        error=parsed.error,
    )


def _may_call(sample: Sample) -> bool:
    wants_words = sample.expectation and sample.expectation.reply_task
    return not wants_words and bool(sample.tools or not sample.turns)


def _parsed(sample: Sample, prediction: Prediction) -> Parsed:
    label = sample.expectation
    if label and label.reply_task and (not sample.tools or label.task == "transcribe"):
        # Here "f(x)" is prose, and no call.
        return Parsed(reply=without_reasoning(prediction.raw))
    return parse_output(prediction.raw, prediction.tool_calls, sample.tools)


def _compared(rules: str, answer: Answer, sample: Sample) -> Comparison | None:
    """An open answer has no score until it is judged."""
    label = sample.expectation
    if label is None or label.task == "open":
        return None
    return compare(rules, answer, label, sample.tools)


def _label_notes(sample: Sample, comparison: Comparison | None) -> tuple[str, ...]:
    label = sample.expectation
    if label and label.reply_task and sample.tools and not (comparison and comparison.passed):
        return (_TOOLS_OFFERED,)
    return tuple(label_faults(sample))


def failure(
    sample: Sample, condition: Condition, system: SystemSpec, error: Exception, rules: str
) -> Result:
    """The result of a trial that could not run. It scores 0 and stays in the denominator."""
    cause = without(system.secrets, cause_of(error), is_a_message=True)
    unscored = Result(sample, system, condition, "error", Prediction(), error=cause)
    return rescore(unscored, sample.expectation, rules)


def cause_of(error: Exception) -> str:
    return str(error) if isinstance(error, VoiceprobeError) else f"{type(error).__name__}: {error}"


def rescore(result: Result, expectation: Expectation | None, rules: str = DEFAULT_RULES) -> Result:
    """The same answer, judged against this expectation."""
    sample, prediction = replace(result.sample, expectation=expectation), result.prediction
    has_failed, has_crashed = result.error is not None, result.status == "error"
    answer = Answer(prediction.raw, prediction.tool_calls, result.calls, has_failed, has_crashed)
    return replace(
        result,
        sample=sample,
        comparison=_compared(rules, answer, sample),
        label_faults=tuple(label_faults(sample)),
    )


def run_prepared(
    trial: Trial, system: System, rules: str = DEFAULT_RULES, progress: Progress = no_progress
) -> Result:
    """A system that cannot load raises. One that fails on this request gives a failed result."""
    system.load(trial.request.tools, progress, hears=bool(trial.mixes))
    outcome, overlapped = ask(system, request_for(trial, system.spec))
    return replace(conclude(trial, system.spec, outcome, rules), overlapped=overlapped)


def run_together(
    trials: Sequence[Trial], system: System, rules: str = DEFAULT_RULES
) -> list[Result]:
    """One batch through a loaded system."""
    outcomes = ask_together(system, [request_for(trial, system.spec) for trial in trials])
    return [
        replace(conclude(trial, system.spec, outcome, rules), pace="batched")
        for trial, outcome in zip(trials, outcomes, strict=True)
    ]


def ask(system: System, request: Request) -> tuple[Prediction | Exception, bool]:
    """A loaded system's timed answer, and whether another model was at work meanwhile."""
    started_s = time.perf_counter()
    try:
        with working(system.spec.computes_here) as work:
            prediction = system.predict(request)
        # An assistant has its calls only once they are parsed, so the clock runs until then.
        parse_output(prediction.raw, prediction.tool_calls, request.tools)
    except Exception as error:  # whatever a system does is a finding about that system
        return error, False
    prediction = replace(prediction, conversation=request.conversation)
    return _timed(prediction, time.perf_counter() - started_s), work.overlapped


def ask_together(system: System, requests: Sequence[Request]) -> list[Prediction | Exception]:
    """Each answer has the whole batch's time."""
    started_s = time.perf_counter()
    try:
        with working(system.spec.computes_here):
            answers = system.predict_batch(requests)
    except Exception as error:  # whatever a system does is a finding about that system
        return [error] * len(requests)
    spent_s = time.perf_counter() - started_s
    return [each if isinstance(each, Exception) else _timed(each, spent_s) for each in answers]


def conclude(
    trial: Trial, system: SystemSpec, outcome: Prediction | Exception, rules: str
) -> Result:
    if isinstance(outcome, Exception):
        return failure(trial.sample, trial.condition, system, outcome, rules)
    return assess(trial, system, outcome, rules)


def run_or_fail(
    trial: Trial, system: System, rules: str = DEFAULT_RULES, progress: Progress = no_progress
) -> Result:
    """Like `run_prepared`, where a system that cannot load must not stop the others."""
    try:
        return run_prepared(trial, system, rules, progress)
    except VoiceprobeError as error:
        return failure(trial.sample, trial.condition, system.spec, error, rules)


def _timed(prediction: Prediction, spent_s: float) -> Prediction:
    stages_ms = prediction.timing_ms
    if prediction.is_timed_from_speech:
        stages_ms = dict(stages_ms)
        del stages_ms["call"]  # The pipeline's clock ran while the audio played, too.
        if "wait" in stages_ms:
            waits = ("front_end", "gate", "recognise", "wait")
            stages_ms["total"] = sum(stages_ms.get(stage, 0) for stage in waits)
        return replace(prediction, timing_ms=stages_ms)
    reused_ms = sum(stages_ms.get(stage, 0) for stage in prediction.reused)
    total_ms = spent_s * 1000 - stages_ms.get("excluded", 0) + reused_ms
    return replace(prediction, timing_ms={**stages_ms, "total": total_ms})


def rescored(record: Record, sample: Sample, system: SystemSpec, rules: str) -> Record:
    condition = record.condition
    if record.failed_to_run:
        result = failure(sample, condition, system, VoiceprobeError(record.error), rules)
    else:
        said = Prediction(record.raw, tuple(record.tool_calls), record.transcript)
        said = replace(said, no_speech=record.status == "no_speech", notes=tuple(record.notes))
        result = assess_output(sample, condition, system, said, rules)
    # As it would be read back, so that it can be compared with what was read.
    anew = Record.from_dict(json.loads(json.dumps(result.to_record().to_dict())))
    changed = [name for name in _SCORED if getattr(anew, name) != getattr(record, name)]
    return record.updated(**{name: getattr(anew, name) for name in changed})


def in_another_language(record: Record, system: SystemSpec) -> bool:
    """Than its row's, as an earlier release heard and prompted every row in the system's own."""
    is_told = system.is_prompted or (system.recogniser is not None and record.was_heard)
    return is_told and system.language_of(record.language) != system.language_of(
        record.tags.get("language")
    )


def stand_in(name: str, language: str | None = None) -> SystemSpec:
    """A result must name its system, and of this one only the name is known."""
    return SystemSpec(name=name, caller=PluginSpec(entry_point=""), language=language or "en")
