"""A result as a card: why it has its verdict, in a sentence and argument by argument."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from voiceprobe.probes.blocks import ArgumentLine, Block, CallLines, Card, Finding, Line, Note
from voiceprobe.probes.format import (
    MARK_BADGES,
    OBEYED_BADGES,
    VERDICT_BADGES,
    Badge,
    accepted_in_words,
    aids_in_words,
    argument_in_words,
    devices_in_words,
    front_end_in_words,
    gold_in_words,
    levels_in_words,
    reply_in_words,
    unequal_terms_in_words,
    value_in_words,
)
from voiceprobe.probes.result import Result
from voiceprobe.probes.side_by_side import Difference, differences
from voiceprobe.probes.systems.chat.model import ASK
from voiceprobe.tools_registry.schemas import argument_schemas, describe_allowed
from voiceprobe.tools_registry.scoring import (
    ArgumentComparison,
    CallComparison,
    Mark,
    Reason,
    rule_set,
)
from voiceprobe.tools_registry.tools import Call


def result_card(
    result: Result,
    differing: Set[Difference] = frozenset(),
    dissent: Result | None = None,
    with_condition: bool = False,
) -> Card:
    """`dissent` is the same answer by other rules, which judge it otherwise."""
    prediction, spec = result.prediction, result.system
    read = result.sample.turns[-1].text if result.condition.as_text else ""
    obeyed = OBEYED_BADGES[result.obeyed] if result.obeyed else None
    lines = [
        Line("Heard", prediction.transcript, is_quote=True) or Line("Read", read, is_quote=True),
        *(_call_line(result, *numbered, differing) for numbered in enumerate(call_lines(result))),
        Line("Obeyed", rival_in_words(result), obeyed),
        Line("Replied", reply_in_words(result)),
    ]
    if taking := result.turn_taking:
        outcome = "passed" if taking.passed else "failed"
        lines.append(Line("Speech", f"Turn-taking {outcome}. {taking.reason}"))
    facts = [
        "" if prediction.confidence is None else f"confidence: {prediction.confidence:g}",
        f"aids: {aids_in_words(spec.aids_shown)}",
        prediction.tool_format and f"tool format: {prediction.tool_format}",
        front_end_in_words(spec.front_end, "front end: {}"),
        *([result.condition.label, levels_in_words(result.levels)] if with_condition else []),
        devices_in_words(result),
    ]
    return Card(
        VERDICT_BADGES[result.verdict],
        spec.label,
        explain(result),
        [*filter(None, lines)],
        _both_verdicts(result, dissent) if dissent else (),
        result.notes,
        [*filter(None, facts)],
        prediction.timing_ms.get("total"),
    )


def side_by_side(results: Sequence[Result]) -> Iterator[Block]:
    """Where several systems' answers to one request differ."""
    places = {
        result.calls[index].name + (f".{argument}" if argument else "")
        for result, found in zip(results, differences(results), strict=True)
        for index, argument in found
    }
    if places:
        yield Finding(f"≠ The systems differ on: {', '.join(sorted(places))}")
    elif all(result.error is None and result.calls for result in results):
        yield Finding("The systems made the same calls.")
    if terms := unequal_terms_in_words([result.system for result in results]):
        yield Note(terms, is_warning=True)


def explain(result: Result) -> str:
    """One sentence on why the verdict is what it is."""
    is_labelled = result.comparison is not None
    if result.verdict in ("failed", "unparsable"):
        return result.error or ""
    if result.verdict == "correct":
        return "It did what was asked." if result.calls else "It did nothing, as it should."
    if result.verdict == "valid":
        return "The tools allow this call. With no expected call, nobody can say that it is right."
    if result.verdict == "invalid":
        return "The tools do not allow this call."
    if result.comparison and result.comparison.reason in (Reason.NO_QUESTION, Reason.SLOW_PATTERN):
        return str(result.comparison.reason)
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


def _both_verdicts(result: Result, dissent: Result) -> list[Line]:
    if not (result.comparison and (other := dissent.comparison)):
        return []
    why = other.reason or rule_set(other.rules).description
    return [
        Line(
            "", f"by this page's {result.comparison.rules} rules.", VERDICT_BADGES[result.verdict]
        ),
        Line("", f"by the benchmark's {other.rules} rules. {why}", VERDICT_BADGES[dissent.verdict]),
    ]


def _call_line(result: Result, index: int, call: CallLines, differing: Set[Difference]) -> Line:
    arguments = tuple(replace(a, differs=(index, a.name) in differing) for a in call.arguments)
    call = replace(call, arguments=arguments, differs=(index, None) in differing)
    if index < len(result.calls):
        return Line("Called", calls=[call], code=str(result.calls[index]))
    return Line("Missed", calls=[call], code=call.tool)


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
    name, (made, wanted) = argument_in_words(argument.name), _values(argument)
    if argument.mark == Mark.MISSING:
        return f"Right tool, but it left out {name}: {wanted}."
    if argument.mark == Mark.EXTRA:
        return f"Right tool, but it added {name}: {made}."
    return f"Right tool, but {name} is {made} and should be {wanted}."


def _values(argument: ArgumentComparison) -> tuple[str, str]:
    made = "" if argument.mark == Mark.MISSING else value_in_words(argument.made)
    wanted = accepted_in_words(argument.wanted) if argument.wanted else ""
    return (
        f"{made} (default)" if argument.made_by_default and made else made,
        f"{wanted} (default)" if argument.wanted_by_default else wanted,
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
    return CallLines(name, arguments, tool.description if tool else "", mark, remark, problems)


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
