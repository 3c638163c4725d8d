"""Verdicts that a person or another program gave, read from JSON Lines, a JSON list or a table."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.predictions import as_known
from voiceprobe.probes.datasets.table_files import (
    filled_cells,
    find_table,
    known_columns,
    plain_name,
)
from voiceprobe.probes.judging.dimensions import with_earlier_turns
from voiceprobe.probes.judging.judge import Task
from voiceprobe.probes.judging.tasks import TASKS, replies, require_judgeable
from voiceprobe.probes.judging.tasks.calls import CALL, CALL_BLIND, CLASSES, WHEN2CALL
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import (
    parse_json,
    parse_json_lines,
    read_text,
    without_code_fence,
)
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.validation import nearest_name

Row = dict[str, str]
"""The fields that we read and that are filled in, by our names for them."""

# The names that people give each field, the likeliest first.
_NAMES = {
    "sample_id": "sampleid id sample",
    "turn": "turn",
    "verdict": "verdict choice judgement judgment label rating passed pass correct",
    "task": "task dimension",
    "system": "system",
    "reason": "reason comment comments note notes why",
}
_JSON_EXAMPLE = '{"sample_id": "a", "verdict": "pass"}'

IMPORTED = "imported"
"""Stands where a model's verdict has the fingerprint of its question."""
TOOL_USE = "tool_use"
RULES = "rules"
"""The rule-based score's name as a rater."""

_PASSES = dict.fromkeys(["pass", "passed", "yes", "y", "true", "1", "correct", "right", "ok"], True)

_UNDECIDED = ("na", "notjudged", "notapplicable")


def verdict_rows(path: Path) -> Iterator[tuple[str, Row]]:
    """Each row that is not empty, after its place in the file."""
    if path.suffix.lower() == ".xlsx":
        return _table_rows(path)
    if path.suffix.lower() in (".xls", ".ods"):
        raise VoiceprobeError(f"{path} is a workbook that cannot be read. Save it as .xlsx or CSV.")
    text = without_code_fence(read_text(path))
    is_json = path.suffix.lower() in (".json", ".jsonl") or text.lstrip().startswith("{")
    return _json_rows(text, path) if is_json else _table_rows(path)


def _json_rows(text: str, path: Path) -> Iterator[tuple[str, Row]]:
    if text.lstrip().startswith("["):
        values, unit = list(enumerate(parse_json(text, str(path)), start=1)), "item"
    else:
        values, unit = list(parse_json_lines(text, str(path))), "line"
    for number, value in values:
        where = f"{path}, {unit} {number}"
        if not (isinstance(value, Mapping) and _is_header(list(value))):
            raise VoiceprobeError(f"{where}: expected an object such as {_JSON_EXAMPLE}.")
        cells, columns = [*map(_text, value.values())], known_columns(list(value), _NAMES)
        yield where, {role: cells[index] for role, index in columns.items() if cells[index]}


def _table_rows(path: Path) -> Iterator[tuple[str, Row]]:
    table = find_table(path, _is_header)
    if table is None:
        raise VoiceprobeError(
            f"{path}: no header row names the sample and the verdict. "
            "Start the table with the row: sample_id, verdict, reason."
        )
    return filled_cells(table, _NAMES)


def _is_header(names: Sequence[str]) -> bool:
    columns = known_columns(names, _NAMES)
    return "verdict" in columns and ("sample_id" in columns or "turn" in columns)


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None else json.dumps(value, ensure_ascii=False)


_PASSES |= dict.fromkeys(["fail", "failed", "no", "n", "false", "0", "incorrect", "wrong"], False)


@dataclass(frozen=True)
class Imported:
    count: int
    notes: tuple[str, ...] = ()


def import_verdicts(run: SavedRun, file: Path, name: str | None = None) -> Imported:
    """Save them as the verdicts of a judge of this name. One bad row, and none is saved."""
    name = (name or file.stem).strip()
    verdicts, reader = RunVerdicts(run), _Reader(run)
    if not name or name == RULES or not is_imported(run, verdicts, name):
        raise VoiceprobeError(
            f"The name {name!r} is empty, or is that of the rules or of a model that judged "
            f"{run.path}. Import the verdicts under another."
        )
    for where, row in verdict_rows(file):
        try:
            reader.add(row, where)
        except VoiceprobeError as error:
            raise VoiceprobeError(f"{where}: {error}") from None
    notes = tuple(f"Rows left out, as {why}: {count}." for why, count in reader.left_out.items())
    if not reader.read:
        raise VoiceprobeError(" ".join([f"{file} has no verdicts to import.", *notes]))
    for task, record, choice, reason, _ in reader.read.values():
        known = verdicts.get(name, task, record)
        if not known or (known["choice"], known["reason"]) != (choice, reason):
            verdicts.add(name, task, record, choice, reason, question=IMPORTED)
    return Imported(len(reader.read), notes)


def lines_of(run: SavedRun, verdicts: RunVerdicts, judge: str) -> Iterator[dict[str, Any]]:
    """All that a judge has said of the run's results as they are now."""
    tasks = verdicts.tasks(judge)
    return filter(None, (verdicts.get(judge, task, r) for r in run.records() for task in tasks))


def is_imported(run: SavedRun, verdicts: RunVerdicts, judge: str) -> bool:
    """True unless a model gave some verdict under this name."""
    return all(line.get("question") == IMPORTED for line in lines_of(run, verdicts, judge))


class _Reader:
    def __init__(self, run: SavedRun) -> None:
        require_judgeable(run)
        self._run = run
        self._results = {
            system: {turn[0].sample_id: turn for turn in with_earlier_turns(run, system)}
            for system in run.systems
        }
        self.read: dict[tuple[str, str, str], tuple[str, Record, str, str, str]] = {}
        self.left_out: Counter[str] = Counter()

    def add(self, row: Row, where: str) -> None:
        said = unicodedata.normalize("NFKC", row.get("verdict", ""))  # full-width letters
        if not said.strip("-?") or plain_name(said) in _UNDECIDED:
            self.left_out["they have no verdict"] += 1
            return
        record, earlier = self._result(row)
        task = self._task(row, record)
        question = task.question(self._run, record, earlier)
        if question is None:
            self.left_out[f"{task.name} does not apply to their results"] += 1
            return
        choice = _choice(said, task, question.options)
        key = task.name, record.system, record.sample_id
        entry = task.name, record, choice, row.get("reason", ""), where
        _, _, before, _, place = self.read.setdefault(key, entry)
        if before != choice:
            raise VoiceprobeError(
                f"{record.sample_id!r} is {choice} here and {before} at {place}. Keep one, or "
                "import each person's verdicts under their own name."
            )

    def _result(self, row: Row) -> tuple[Record, list[Record]]:
        """With the earlier turns of its conversation."""
        systems = self._run.systems
        system = row.get("system") or (systems[0] if len(systems) == 1 else None)
        if system is None or system not in systems:
            fault = f"the run has no system {system!r}" if system else "no system is named"
            raise VoiceprobeError(f"{fault}. Give a `system` of {', '.join(systems)}.")
        results, sample_id = self._results[system], row.get("sample_id")
        if sample_id is None and self._run.traits.has_turns and "turn" in row:
            by_turn = {str(record.turn): name for name, (record, _) in results.items()}
            sample_id = by_turn.get(_as_whole_number(row["turn"]), f"turn {row['turn']}")
        if sample_id is None:
            raise VoiceprobeError("no sample is named. Give a `sample_id`.")
        sample_id = as_known(sample_id, results)
        if sample_id not in results:
            guess = nearest_name(sample_id, results) or next(iter(results), None)
            advice = f"Its ids are like {guess!r}." if guess else "It has none at all."
            raise VoiceprobeError(f"{system} has no result for {show(sample_id)}. {advice}")
        return results[sample_id]

    def _task(self, row: Row, record: Record) -> Task:
        if "task" not in row and not self._run.traits.has_turns:
            if plain_name(row["verdict"]) in map(plain_name, CLASSES):
                return WHEN2CALL
            for task in replies.TASKS:
                if task.question(self._run, record, ()):
                    return task
            return CALL if record.expect else CALL_BLIND
        named = row.get("task", TOOL_USE)
        for task in TASKS.values():
            if plain_name(named) in (plain_name(task.name), plain_name(task.label)):
                return task
        raise VoiceprobeError(f"{show(named)} is not a task. Use one of {', '.join(TASKS)}.")


def _as_whole_number(text: str) -> str:
    """A spreadsheet may write 1 as 1.0, 1,00 or 1E+00. Any other text is left as it is."""
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return text
    return str(int(number)) if number.is_integer() else text


def _choice(said: str, task: Task, options: tuple[str, ...]) -> str:
    # A number must not lose its sign or its point.
    is_number = any(character.isdigit() for character in said)
    word = _as_whole_number(said.removesuffix(".")) if is_number else plain_name(said)
    named = [option for option in options if plain_name(option) == word]
    meant = [o for o in options if word in _PASSES and task.passes(o) is _PASSES[word]]
    if not (named or meant):
        raise VoiceprobeError(
            f"{show(said)} is not a verdict of {task.name}. Use one of {', '.join(options)}."
        )
    return (named or meant)[0]
