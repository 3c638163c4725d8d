"""What a check found, as lines of text, JSON, JUnit XML and Markdown."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import Any
from xml.etree import ElementTree

from voiceprobe.probes.blocks import Case
from voiceprobe.probes.findings.cases import case_card
from voiceprobe.probes.format import Badge, count_in_words, shortened
from voiceprobe.probes.record import Record
from voiceprobe.probes.runtime.files import Output, starts_with
from voiceprobe.probes.runtime.printable import printable
from voiceprobe.probes.suite.check.requirements import Verdict
from voiceprobe.probes.suite.check.running import EVERY_SAMPLE_RUNS, Checked, Part

_MARKDOWN_START = "<!-- voiceprobe check -->"
_JUNIT_START = rb"<\?xml[^>]*>\s*<testsuites name=.voiceprobe"
JUNIT = Output("JUnit report", (".xml",), lambda path: starts_with(path, _JUNIT_START))
MARKDOWN = Output("summary", (".md",), lambda path: starts_with(path, _MARKDOWN_START.encode()))

BADGES = {
    True: Badge("met", "✓", "good"),
    False: Badge("missed", "✗", "bad"),
    None: Badge("not measured", "?", "doubtful"),
}
_ROWS_SHOWN = 10
_LINE_CHARACTERS = 300
# GitHub refuses a comment of over 65,536.
_MARKDOWN_CHARACTERS = 60_000
_NOT_IN_XML = re.compile("[\ud800-\udfff\ufffe\uffff]")


def headline(checked: Checked) -> str:
    own = [verdict for verdict in checked.verdicts if verdict.required != EVERY_SAMPLE_RUNS]
    counts = Counter(verdict.is_met for verdict in own)
    facts = [f"{counts[True]} of {count_in_words(len(own), 'requirement')} met"] if own else []
    facts += [f"{counts[None]} not measured"] if counts[None] else []
    has_run = all(part.verdicts[0].is_met for part in checked.parts)
    facts.append("every sample ran" if has_run else "not every sample ran")
    return f"{'Passed' if checked.has_passed else 'Failed'}: {', '.join(facts)}."


def title(part: Part) -> str:
    repeats = len(part.answers.repeats)
    return f"{part.system}: {part.condition}" + (f", {repeats} times each" if repeats > 1 else "")


def shown_verdicts(part: Part) -> list[Verdict]:
    """That every sample ran goes without saying."""
    return [each for each in part.verdicts if each.required != EVERY_SAMPLE_RUNS or not each.is_met]


def verdict_line(verdict: Verdict) -> str:
    badge = BADGES[verdict.is_met]
    return _one_line(f"{badge.icon} {badge.word}: {verdict.required}: {verdict.measured}")


def failing_rows(
    part: Part, only: Collection[str] | None = None, most: int | None = _ROWS_SHOWN
) -> list[str]:
    """Said, heard, expected and called, for each sample that was not right every time."""
    failing = [tries for tries in _failing(part) if only is None or tries[0].sample_id in only]
    lines = [line for tries in failing[:most] for line in _row(part, tries)]
    if more := len(failing) - len(failing[:most]):
        lines.append(f"and {more:,} more, which --junit and --json list")
    return lines


def _failing(part: Part) -> list[list[Record]]:
    """Each one's repeats. First come those that few others share the blame with."""

    def rank(tries: Sequence[Record]) -> float:
        sizes = (len(verdict.culprits) for verdict in _held_against(part, tries[0].sample_id))
        return min(sizes, default=float("inf"))

    samples = part.answers.by_sample.values()
    return sorted((tries for tries in samples if any(r.is_miss for r in tries)), key=rank)


def _held_against(part: Part, sample_id: str) -> list[Verdict]:
    return [each for each in part.verdicts if not each.is_met and sample_id in each.culprits]


def _row(part: Part, tries: Sequence[Record]) -> Iterator[str]:
    misses = [record for record in tries if record.is_miss]
    # A wrong call says more than a repeat that did nothing.
    shown = max(misses, key=lambda record: bool(record.calls))
    card = case_card(Case(part.answers.repeats[0].run, shown))
    steadiness = _steadiness(tries)
    remark = f" ({steadiness}: {len(misses)} of {len(tries)} times)" if steadiness else ""
    yield _one_line(f"{card.badge and card.badge.word}: {card.title}{remark}")
    for line in card.lines:
        text = line.code or (f'"{line.text}"' if line.is_quote else line.text)
        yield f"    {line.label.lower():9}{_one_line(text or '')}"
    if against := _held_against(part, shown.sample_id):
        yield f"    {'against':9}{'; '.join(verdict.required for verdict in against)}"


def _steadiness(tries: Sequence[Record]) -> str | None:
    """One try cannot tell."""
    if len(tries) == 1:
        return None
    return "broken" if all(record.is_miss for record in tries) else "flaky"


def _one_line(text: str) -> str:
    """Else users' text could start a line, where a CI system would take it for a command."""
    return shortened(" ".join(text.split()), _LINE_CHARACTERS)


def as_text(checked: Checked) -> str:
    lines = [headline(checked)]
    for part in checked.parts:
        rows = [] if all(verdict.is_met for verdict in part.verdicts) else failing_rows(part)
        lines += ["", title(part), *map(verdict_line, shown_verdicts(part))]
        lines += [f"  {row}" for row in rows]
    return _legal("\n".join([*lines, "", *checked.notes, *(str(run.path) for run in checked.runs)]))


def as_json(checked: Checked) -> dict[str, Any]:
    def failure(tries: Sequence[Record]) -> dict[str, Any]:
        misses = [record for record in tries if record.is_miss]
        keys = "sample_id", "verdict", "text", "transcript", "expect", "calls", "error"
        return misses[0].to_dict(*keys) | {"misses": len(misses), "steadiness": _steadiness(tries)}

    conditions = [
        {
            "system": part.system,
            "condition": part.condition,
            "runs": [str(side.run.path) for side in part.answers.repeats],
            "requirements": [
                {"required": v.required, "measured": v.measured, "value": v.value, "met": v.is_met}
                for v in part.verdicts
            ],
            "failing": [*map(failure, _failing(part))],
        }
        for part in checked.parts
    ]
    return {"passed": checked.has_passed, "conditions": conditions, "notes": [*checked.notes]}


def as_junit(outcome: Checked | Exception) -> bytes:
    """A test for each requirement. A wrong sample under a limit that is met fails none."""
    root = ElementTree.Element("testsuites", name="voiceprobe")
    if isinstance(outcome, Exception):
        suite = _element(root, "testsuite", name="voiceprobe")
        case = _element(suite, "testcase", classname="voiceprobe", name="the suite runs")
        _element(case, "error", str(outcome), message=str(outcome))
    for part in () if isinstance(outcome, Exception) else outcome.parts:
        name = f"{part.system}: {part.condition}"
        suite = _element(root, "testsuite", name=name)
        for verdict in part.verdicts:
            case = _element(suite, "testcase", classname=name, name=verdict.required)
            if verdict.is_met:
                _element(case, "system-out", verdict.measured)
                continue
            is_error = verdict.is_met is None or verdict.required == EVERY_SAMPLE_RUNS
            text = "\n".join([verdict.measured, *failing_rows(part, verdict.culprits, None)])
            _element(case, "error" if is_error else "failure", text, message=verdict.measured)
        _element(suite, "system-out", "\n".join(failing_rows(part, most=None)))
    for each in root, *root:
        for total, tag in ("tests", "testcase"), ("failures", "failure"), ("errors", "error"):
            each.set(total, str(len(each.findall(f".//{tag}"))))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True)) + b"\n"


def _element(
    parent: ElementTree.Element, tag: str, text: str = "", **attributes: str
) -> ElementTree.Element:
    element = ElementTree.SubElement(parent, tag, {k: _legal(v) for k, v in attributes.items()})
    element.text = _legal(text)
    return element


def _legal(text: str) -> str:
    return _NOT_IN_XML.sub(lambda match: ascii(match[0])[1:-1], printable(text))


def as_markdown(outcome: Checked | Exception) -> bytes:
    """Users' text is set as code, where alone GitHub makes no link or mention of it."""
    if isinstance(outcome, Exception):
        lines = ["### voiceprobe: The suite could not run.", *_fenced([str(outcome)])]
        return _legal("\n".join([_MARKDOWN_START, *lines, ""])).encode()
    lines = [_MARKDOWN_START, f"### voiceprobe: {headline(outcome)}", ""]
    lines += ["| Result | Condition | Required | Measured |", "|---|---|---|---|"]
    for part in outcome.parts:
        for verdict in shown_verdicts(part):
            badge = BADGES[verdict.is_met]
            cells = _cell(title(part)), verdict.required, _cell(verdict.measured)
            lines.append(f"| {badge.icon} {badge.word} | {' | '.join(cells)} |")
    lines += _fenced(outcome.notes) if outcome.notes else []
    for part in outcome.parts:
        if not (rows := failing_rows(part)):
            continue
        summary = (
            f"<details><summary>{count_in_words(len(_failing(part)), 'failing row')}</summary>"
        )
        more = ["", summary, *_fenced([_one_line(title(part)), "", *rows]), "</details>"]
        if len(_legal("\n".join(lines + more))) > _MARKDOWN_CHARACTERS:
            lines += ["", "The other failing rows are left out, for length."]
            break
        lines += more
    return _legal("\n".join([*lines, ""])).encode()


def _cell(text: str) -> str:
    fence = _fence(text, 1)
    return f"{fence} {_one_line(text)} {fence}".replace("|", "\\|")


def _fenced(lines: Sequence[str]) -> list[str]:
    fence = _fence(" ".join(lines), 3)
    return ["", f"{fence}text", *lines, fence, ""]


def _fence(text: str, least: int) -> str:
    """Longer than any row of backticks in the text."""
    return "`" * max([least, *(len(row) + 1 for row in re.findall("`+", text))])
