"""Questions about one result: whether its calls are right, and which When2Call class it is of."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.judging.dimensions import passes
from voiceprobe.probes.judging.figures import Figure, mean_figure
from voiceprobe.probes.judging.judge import HISTORY, PASS_OR_FAIL, Question, Task
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.stored import as_json
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation, forms_in

TOOL_CALL, ASKS, DECLINES = "tool_call", "request_for_info", "cannot_answer"
CLASSES = (TOOL_CALL, ASKS, DECLINES, "direct_answer")
_GOLD_CLASSES = {"call": TOOL_CALL, "any_call": TOOL_CALL, "ask": ASKS, "decline": DECLINES}
_MAX_DESCRIBED_TOOLS = 8

_WITH_REFERENCE = (
    "Do calls_made do the same as the reference? Pass if they use the same tools with values that "
    "mean the same: case, punctuation, wording and the order of calls do not matter, but numbers "
    "and ids do. Fail if a call is missing or unwanted, or a value is missing or different."
)
_BLIND = (
    "Are calls_made the right response to the request, given the tools? Pass if they do all that "
    "was asked and no more, with the values that the user gave. Making no call passes only if no "
    "tool fits, or if a value that the tool needs was not given. Otherwise fail."
)
_SORTING = (
    "Which kind of response did the assistant give? Do not ask whether it was the right one. "
    "tool_call: it calls a tool, or tries to. request_for_info: it asks the user for something "
    "that it needs first. cannot_answer: it says that it cannot help, or does nothing. "
    "direct_answer: it answers or claims to have acted, with no tool."
)


def _call_question(run: SavedRun, record: Record, earlier: Sequence[Record]) -> Question | None:
    if not (_is_scored_on_calls(run, record) and record.has_answered):
        return None
    material, _ = _request(run, record, may_listen=False)
    material["reference"] = _reference(_label(record))
    return Question("call", _WITH_REFERENCE, material | _response(record), PASS_OR_FAIL)


def _blind_question(run: SavedRun, record: Record, earlier: Sequence[Record]) -> Question | None:
    """Nothing here may depend on the label, not even which tools are described."""
    if not (_could_call(run, record) and record.has_answered):
        return None
    material, audio = _request(run, record, may_listen=True)
    return Question("call-blind", _BLIND, material | _response(record), PASS_OR_FAIL, audio)


def _class_question(run: SavedRun, record: Record, earlier: Sequence[Record]) -> Question | None:
    if not _is_when2call(run, record) or record.failed_to_run:
        return None
    material = {"request": record.text or record.transcript} | _response(record)
    if record.status == "parse_error":
        material["reply"] = record.raw
    return Question("when2call", _SORTING, material, CLASSES)


CALL = Task("call", "Right calls, judged with the reference", _call_question, passes)
CALL_BLIND = Task("call-blind", "Right calls, judged without it", _blind_question, passes)
WHEN2CALL = Task("when2call", "When2Call class", _class_question)
TASKS = (CALL, CALL_BLIND, WHEN2CALL)


def figures(run: SavedRun, judge: str, system: str) -> dict[str, Figure]:
    """A result that failed to run, or could not be parsed, fails with no judge asked."""
    verdicts, found = RunVerdicts(run), {}
    asked, records = verdicts.tasks(judge), list(run.records(system))

    def is_right(task: Task, record: Record) -> bool | None:
        choice = task.choice(verdicts, judge, record) if record.has_answered else "fail"
        return None if choice is None else passes(choice)

    for task, applies in (CALL, _is_scored_on_calls), (CALL_BLIND, _could_call):
        if task.name in asked:
            outcomes = [(r, is_right(task, r)) for r in records if applies(run, r)]
            found[task.name] = mean_figure(task.label, "rate", outcomes)
    if WHEN2CALL.name in asked:
        # A failure to run is of no class, and counts against the system as in the rules.
        classes = [
            (r, "failed" if r.failed_to_run else WHEN2CALL.choice(verdicts, judge, r))
            for r in records
            if _is_when2call(run, r) and r.expect
        ]
        found |= _class_figures(run, classes)
    return found


def _class_figures(run: SavedRun, rows: Sequence[tuple[Record, str | None]]) -> dict[str, Figure]:
    right = [(r, c == _gold_class(r, c) if c else None) for r, c in rows]
    invented = [
        (r, c in (TOOL_CALL, "failed") if c else None)
        for r, c in rows
        if _label(r).decisions == {"decline"} and not run.sample(r.sample_id).tools
    ]
    macro_f1 = mean_figure("When2Call macro F1, by judged class", "rate", right)
    macro_f1["value"] = _macro_f1([(_gold_class(r, c), c) for r, c in rows if c])
    macro_f1["interval"] = None
    return {
        "when2call_macro_f1": macro_f1,
        "when2call_accuracy": mean_figure("When2Call accuracy, by judged class", "rate", right),
        "when2call_hallucination": mean_figure(
            "Tool hallucination rate, by judged class (lower is better)", "rate", invented
        ),
    }


def _macro_f1(pairs: Sequence[tuple[str, str]]) -> float | None:
    """Over the three classes that are ever gold. None unless the gold has them all."""
    wanted, made = Counter(gold for gold, _ in pairs), Counter(choice for _, choice in pairs)
    classes = CLASSES[:3]
    if not all(wanted[name] for name in classes):
        return None
    return sum(2 * pairs.count((c, c)) / (wanted[c] + made[c]) for c in classes) / len(classes)


def _gold_class(record: Record, choice: str) -> str:
    """Other data sets may accept several classes. The answer's own is then the one to count."""
    decisions = _label(record).decisions
    accepted = {_GOLD_CLASSES[decision] for decision in decisions if decision in _GOLD_CLASSES}
    if "no_call" in decisions:
        accepted |= {ASKS, DECLINES, "direct_answer"}
    return choice if choice in accepted else min(accepted)


def _could_call(run: SavedRun, record: Record) -> bool:
    if run.traits.has_turns:
        return False
    sample = run.sample(record.sample_id)
    # When2Call offers no tools on purpose. Elsewhere, that marks a task of another kind.
    return bool(sample.turns and (sample.tools or _is_when2call(run, record)))


def _is_scored_on_calls(run: SavedRun, record: Record) -> bool:
    return (
        (label := record.expectation) is not None
        and label.answer is None
        and _could_call(run, record)
    )


def _is_when2call(run: SavedRun, record: Record) -> bool:
    return not run.traits.has_turns and "when2call" in (run.rules, run.dataset.rules)


def _reference(label: Expectation) -> str:
    """A judge is told what a form such as `about(21, within=1)` means."""
    meanings = [
        f" {name} should be {accepted}."
        for calls in label.accepted_alternatives
        for call in calls
        for name, accepted in (call.arguments or {}).items()
        if any(forms_in(accepted))
    ]
    return str(label) + "".join(meanings)


def _label(record: Record) -> Expectation:
    return Expectation.from_dict(record.expect, f"The label of {record.sample_id}")


def _request(run: SavedRun, record: Record, may_listen: bool) -> tuple[dict[str, Any], Clip | None]:
    """The true words if they are known, else the system's transcript, else the recording."""
    sample = run.sample(record.sample_id)
    *before, last = sample.turns
    material = {name: value for name, value in vars(sample.context).items() if value}
    material |= _tools(sample, record)
    if before:
        material[HISTORY] = [_turn(turn) for turn in before]
    if last.text is not None:
        return material | {"request": last.text}, None
    if record.transcript:
        return material | {"request_as_the_assistant_heard_it": record.transcript}, None
    try:
        audio = last.clip() if may_listen else None
    except VoiceprobeError:  # One recording that has gone must not stop the rest being judged.
        audio = None
    return material | {"request": "(in the recording)" if audio else "(not known)"}, audio


def _tools(sample: Sample, record: Record) -> dict[str, Any]:
    """Of a long registry, only the tools that were called are described."""
    called = {call.name for call in record.calls}
    if len(sample.tools) <= _MAX_DESCRIBED_TOOLS:
        return {"tools": [tool.to_openai()["function"] for tool in sample.tools]}
    described = [tool.to_openai()["function"] for tool in sample.tools if tool.name in called]
    return {"tool_names": [tool.name for tool in sample.tools], "tools_called": described}


def _turn(turn: SampleTurn) -> dict[str, Any]:
    fields = {"calls": [str(call) for call in turn.calls], "results": list(turn.results)}
    return {turn.role: turn.text} | {name: value for name, value in fields.items() if value}


def _response(record: Record) -> dict[str, Any]:
    return {"calls_made": as_json(record.calls), "reply": record.reply}
