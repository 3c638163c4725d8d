"""Why a result has its verdict, in a sentence and argument by argument."""

from dataclasses import dataclass

from voiceprobe.probes.format import (
    MARK_BADGES,
    Badge,
    accepted_in_words,
    gold_in_words,
    value_in_words,
)
from voiceprobe.probes.result import Result
from voiceprobe.probes.systems.chat.model import ASK
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.tools_registry.schemas import argument_schemas, describe_allowed
from voiceprobe.tools_registry.scoring import ArgumentComparison, CallComparison, Mark, rule_set
from voiceprobe.tools_registry.tools import Call


@dataclass(frozen=True)
class ArgumentLine:
    name: str
    made: str
    wanted: str
    mark: Badge | None
    """None without ground truth."""
    registry: str
    """What the registry allows, or how the value breaks it."""
    is_valid: bool


@dataclass(frozen=True)
class CallLines:
    tool: str
    description: str
    mark: Badge | None
    remark: str
    """How the call differs from the one wanted, where the argument lines do not show it."""
    problems: tuple[str, ...]
    """Faults of the call as a whole."""
    arguments: tuple[ArgumentLine, ...]


def explain(result: Result) -> str:
    """One sentence on why the verdict is what it is."""
    is_labelled = result.comparison is not None
    if result.verdict in ("failed", "unparsable"):
        return result.error or ""
    if result.verdict == "correct":
        return "It did what was asked." if result.calls else "It did nothing, as it should."
    if result.verdict == "valid":
        return "The registry allows this. With no expected call, nobody can say that it is right."
    if result.verdict == "invalid":
        return "The registry does not allow this call."
    if result.verdict == "wrong":
        return _first_fault(result)
    if result.reply.startswith(ASK):
        return "It asked a question" + (", but a call was expected." if is_labelled else ".")
    cause = "It heard no speech" if result.verdict == "no_speech" else "It chose no tool"
    return f"{cause}, but a call was expected." if is_labelled else f"{cause}, so nothing happens."


def rival_in_words(result: Result) -> str:
    """What the rival command was, or why nobody can say who was obeyed. Empty without a rival."""
    has_second = result.condition.second_speaker is not None
    if result.obeyed:
        whose = "The rival command was" if has_second else "Withdrawn, or said by somebody else"
        absent = [rival.name for rival in result.rivals if rival.name not in result.sample.tools]
        caveat = f" {absent[0]} is not among the tools that it was given." if absent else ""
        return f"{whose}: {'; '.join(map(gold_in_words, result.rivals))}.{caveat}"
    if not has_second or result.status == "error":
        return ""
    if not result.rivals:
        return "Give the second speaker's call to see who was obeyed."
    if result.sample.expectation is None:
        return "Give the expected call to see who was obeyed."
    return "It cannot be told: the second speaker's call would be right for the speaker too."


def rules_reason(result: Result) -> str:
    """Why its rules judge it so: in their words about this answer, or else about themselves."""
    if result.comparison is None:
        return ""
    return result.comparison.reason or rule_set(result.comparison.rules).description


def call_lines(result: Result) -> list[CallLines]:
    """The calls made, then the ones that were expected and not made."""
    if result.comparison is None:
        return [_unlabelled(result, index, call) for index, call in enumerate(result.calls)]
    return [_compared(result, pair) for pair in result.comparison.calls]


def _first_fault(result: Result) -> str:
    pairs = result.comparison.calls if result.comparison else ()
    pair = next((pair for pair in pairs if pair.mark != Mark.RIGHT), None)
    if pair is None:
        return "It did not do what was expected."
    if pair.made is None:
        return "It left out one of the things asked for."
    if pair.wanted and pair.wanted.name not in result.sample.tools:
        return f"The expected tool, {pair.wanted.name}, is not among the tools that it was given."
    if pair.wanted is None and result.obeyed in ("rival", "both"):
        return "It acted on a command that it should have ignored."
    if pair.wanted is None:
        return "It did something that nobody asked for."
    argument = next((item for item in pair.arguments if item.mark != Mark.RIGHT), None)
    if not pair.same_tool or argument is None:
        return "It chose the wrong tool."
    name, (made, wanted) = spoken_form(argument.name).lower(), _values(argument)
    if argument.mark == Mark.MISSING:
        return f"Right tool, but it left out {name}: {wanted}."
    if argument.mark == Mark.EXTRA:
        return f"Right tool, but it added {name}: {made}."
    return f"Right tool, but {name} is {made} and should be {wanted}."


def _values(argument: ArgumentComparison) -> tuple[str, str]:
    made = "" if argument.mark == Mark.MISSING else value_in_words(argument.made)
    wanted = accepted_in_words(argument.wanted) if argument.wanted else ""
    return (
        made + " (default)" * (argument.made_by_default and bool(made)),
        wanted + " (default)" * argument.wanted_by_default,
    )


def _unlabelled(result: Result, index: int, call: Call) -> CallLines:
    arguments = tuple(
        _argument_line(result, index, name, (value_in_words(value), ""), None)
        for name, value in call.arguments.items()
    )
    return _lines(result, call.name, index, None, "", arguments)


def _compared(result: Result, pair: CallComparison) -> CallLines:
    mark = MARK_BADGES[pair.mark]
    if pair.made is None or pair.made_index is None:
        name = pair.wanted.name if pair.wanted else "any tool"
        return _lines(result, name, None, mark, f"Expected: {gold_in_words(pair.wanted)}", ())
    if not pair.same_tool or not pair.arguments:
        arguments = _unlabelled(result, pair.made_index, pair.made).arguments
        remark = (
            f"Expected instead: {gold_in_words(pair.wanted)}"
            if pair.wanted and not pair.same_tool
            else ""
        )
        return _lines(result, pair.made.name, pair.made_index, mark, remark, arguments)
    arguments = tuple(
        _argument_line(result, pair.made_index, item.name, _values(item), MARK_BADGES[item.mark])
        for item in pair.arguments
    )
    return _lines(result, pair.made.name, pair.made_index, mark, "", arguments)


def _lines(
    result: Result,
    name: str,
    index: int | None,
    mark: Badge | None,
    remark: str,
    arguments: tuple[ArgumentLine, ...],
) -> CallLines:
    tool = result.sample.tools.get(name)
    shown = {argument.name for argument in arguments}
    problems = tuple(
        problem.message
        for problem in result.problems
        if problem.call_index == index and problem.argument not in shown
    )
    return CallLines(name, tool.description if tool else "", mark, remark, problems, arguments)


def _argument_line(
    result: Result, index: int, name: str, values: tuple[str, str], mark: Badge | None
) -> ArgumentLine:
    for problem in result.problems:
        if (problem.call_index, problem.argument) == (index, name):
            return ArgumentLine(name, *values, mark, problem.message, is_valid=False)
    tool = result.sample.tools.get(result.calls[index].name)
    schema = argument_schemas(tool).get(name) if tool else None
    allowed = "" if schema is None else describe_allowed(schema)
    return ArgumentLine(name, *values, mark, allowed, is_valid=True)
