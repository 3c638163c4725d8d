"""What a judge is asked about a turn of a conversation. `dimensions.py` makes points of it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.judging.dimensions import (
    ABSORBED_BY,
    DIMENSIONS,
    MISSED_CALL,
    ONLY_MISSED_A_CALL,
    TurnCalls,
    applies,
    has_no_answer,
    is_continuous,
    passes,
    results_given,
    sort_calls,
    turn_dimensions,
)
from voiceprobe.probes.judging.figures import Figure, rate_figure
from voiceprobe.probes.judging.judge import HISTORY, PASS_OR_FAIL, Question, Task
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts

_INSTRUCTIONS = {
    "tool_use": (
        "In this_turn, are first_calls the expected_calls, with none missing and none extra? "
        "Allow for case, punctuation, paraphrase, 12- or 24-hour times and harmless extra "
        "arguments. Ids must be exact."
    ),
    "instruction_following": (
        "In this_turn, does the reply answer or advance all that the user asked, with right "
        "arithmetic, and words that agree with the calls and their results?"
    ),
    "grounding": (
        "In this_turn, is the reply free of anything that contradicts the knowledge base or a "
        "tool's result?"
    ),
    "state_tracking": (
        "In this_turn, does the assistant recall the earlier turns rightly, with every correction, "
        "and invent nothing about them?"
    ),
    "ambiguity_handling": (
        "In this_turn, does the assistant ask a question if the request is unclear, and only then?"
    ),
    MISSED_CALL: (
        "In this_turn, why was an expected call not made? Say needless_question if the assistant "
        "asked to clarify what was clear, forgot if it lost what an earlier turn had settled, and "
        "otherwise other."
    ),
}
_MISSED_NOTE = f"If its one fault is that a call was not made, say {ONLY_MISSED_A_CALL}."
_CASCADE_NOTE = (
    "A missed call has been penalised at its own turn. Do not fault what follows from it, unless "
    "the assistant claims that it ran."
)
_TIMING_NOTE = "The timing of the speech failed in this turn, so excuse a reply that is cut short."


def _question(
    task: str, run: SavedRun, record: Record, earlier: Sequence[Record]
) -> Question | None:
    if not run.traits.has_turns or has_no_answer(record):
        return None
    turn = sort_calls(run, record)
    options: tuple[str, ...] = PASS_OR_FAIL
    if task == MISSED_CALL:
        options = (*ABSORBED_BY, "other")
        is_wanted = bool(turn.missed) and any(applies(d, record) for d in ABSORBED_BY.values())
    elif task == "tool_use":
        # Where the rules settle it too, the verdict serves to measure the judge.
        is_wanted = bool(turn.paired or turn.missed or turn.unexpected)
    else:
        is_wanted = applies(task, record)
    if not is_wanted:
        return None
    sample = turn.sample
    history = [_lived(run, r) for r in earlier] if is_continuous(run) else _gold_history(sample)
    instructions = [_INSTRUCTIONS[task]]
    if task == "instruction_following":
        if turn.missed:
            options += (ONLY_MISSED_A_CALL,)
            instructions.append(_MISSED_NOTE)
        if (timed := record.turn_taking) and not timed.passed:
            instructions.append(_TIMING_NOTE)
    if task in ("instruction_following", "state_tracking") and any("missed" in t for t in history):
        instructions.append(_CASCADE_NOTE)
    # All of a turn's questions have the same material, and the next turn's starts as this does.
    material = {
        "knowledge_base": sample.context.system_prompt or "",
        HISTORY: history,
        "this_turn": _this_turn(turn),
    }
    return Question(task, " ".join(instructions), material, options)


def _this_turn(turn: TurnCalls) -> dict[str, Any]:
    sample, record = turn.sample, turn.record
    expectation = sample.expectation
    fields = {
        "user": record.text or record.transcript,
        "reference_reply": expectation and expectation.reference_reply,
        "expected_calls": [str(call) for call in turn.expected],
        "guidance": sample.tags.get("tool_use_guidance"),
        "first_calls": [*map(str, record.calls)],
        "retries": [*map(str, record.part(TurnPart).retries)],
        "results": _results(record),
    }
    return _filled(fields) | {"reply": record.reply}


def _lived(run: SavedRun, record: Record) -> dict[str, Any]:
    turn = sort_calls(run, record)
    made = record.part(TurnPart).calls
    tried = {call.name for call in made}
    return _filled(
        {
            "user": record.text or record.transcript,
            "calls": [*map(str, made)],
            "results": _results(record),
            "reply": record.reply,
            "missed": [gold.name for gold in turn.missed if gold.name not in tried],
        }
    )


def _gold_history(sample: Sample) -> list[dict[str, Any]]:
    history: list[dict[str, Any]] = []
    for turn in sample.turns[:-1]:
        if turn.role == "user" or not history:
            history.append({})
        said = {"user" if turn.role == "user" else "reply": turn.text}
        history[-1] |= _filled({"calls": [*map(str, turn.calls)], "results": turn.results} | said)
    return history


def _results(record: Record) -> list[Any]:
    """Of our own error results only the code, since the rest is long and repeats the gold."""
    return [
        result.get("error_code", "error")
        if isinstance(result, dict) and "expected_function" in result
        else result
        for result in results_given(record)
    ]


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value}


TASKS = (
    *(
        Task(name, label, partial(_question, name), passes)
        for name, label in DIMENSIONS.items()
        if name in _INSTRUCTIONS
    ),
    Task(MISSED_CALL, "Cause of a missed call", partial(_question, MISSED_CALL)),
)


def figures(run: SavedRun, judge: str, system: str) -> dict[str, Figure]:
    """A dimension's denominator is the turns to which it applies."""
    if _INSTRUCTIONS.keys().isdisjoint(RunVerdicts(run).tasks(judge)):
        return {}
    turns = turn_dimensions(run, judge, system).values()
    return {
        name: rate_figure(
            label,
            [turn[name]["passed"] for turn in turns if turn[name]["state"] != "not applicable"],
        )
        for name, label in DIMENSIONS.items()
    }
