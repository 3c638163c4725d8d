"""Forms in data sets: the row's date, label faults, and a run that is stored and scored again."""

import csv
import json
from dataclasses import replace
from datetime import datetime

import openpyxl
import pytest

import voiceprobe
from tests.support import tool
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import typed_sample, with_gold_history
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.responder import ScriptedTools
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Call

TOOLS = [
    tool("book", day={"type": "string", "format": "date"}),
    tool("fan", level={"type": "integer", "maximum": 5}, mode={"enum": ["eco mode", "boost"]}),
    tool("send", text={"type": "string", "minLength": 9}),
]
REGISTRY = registry_from_data(TOOLS, "tools")
TOMORROW = 'book(day=date("tomorrow"))'


def table(folder, label, *dates, suffix="csv"):
    (folder / "tools.json").write_text(json.dumps(TOOLS))
    rows = [["text", "expected call", "Date"], *(["book tomorrow", label, day] for day in dates)]
    path = folder / f"set.{suffix}"
    if suffix == "csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows)
    else:
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    return open_dataset(str(path))


def days(dataset):
    return [
        (each.context.date, each.expectation.calls[0].example().arguments["day"])
        for each in dataset.samples
    ]


@pytest.mark.parametrize(
    ("dates", "suffix"),
    [
        (["2026-03-05", "31 March 2026"], "csv"),
        (["5/3/2026", "31/3/2026"], "csv"),
        (["3/5/26", "3/31/26"], "csv"),
        ([datetime(2026, 3, 5), datetime(2026, 3, 31)], "xlsx"),
    ],
)
def test_a_tables_date_column_is_the_rows_date(tmp_path, dates, suffix):
    dataset = table(tmp_path, TOMORROW, *dates, suffix=suffix)
    assert days(dataset) == [("2026-03-05", "2026-03-06"), ("2026-03-31", "2026-04-01")]


@pytest.mark.parametrize(
    ("cell", "message"), [("", "needs a date"), ("5/3/2026", "either of two"), ("soon", "no date")]
)
def test_a_table_with_a_relative_date_needs_the_rows(tmp_path, cell, message):
    with pytest.raises(VoiceprobeError, match=f"line 3: .*{message}"):
        table(tmp_path, TOMORROW, "2026-03-05", cell)


def test_systems_are_told_the_date_whatever_the_labels_are(tmp_path):
    (sample,) = table(tmp_path, "fan(level=3)", "2026-03-05").samples
    assert (sample.context, sample.tags) == (Context(date="2026-03-05"), {"date": "2026-03-05"})
    dataset = table(tmp_path, "book", "2026-03-05", "batch 2")
    assert [sample.context.date for sample in dataset.samples] == ["2026-03-05", None]
    assert "'batch 2' is no date" in dataset.notes[0]


def sample_of(label):
    return typed_sample("words", REGISTRY, Expectation.from_text(label, REGISTRY))


@pytest.mark.parametrize(
    ("label", "fault"),
    [
        ("fan(level=about(5.5, 1))", None),
        ('fan(mode=contains("eco"))', None),
        ('send(text=contains("late"))', None),
        ('send(text=pattern("late.*"))', None),
        ("fan(level=about(9, 1))", "a number within 1 of 9"),
        ('fan(mode=contains("turbo"))', 'text that contains "turbo"'),
        ('fan(level=contains("three"))', "text that contains"),
        ('send(txt=pattern("a"))', "txt"),
        ('send(text=any_order("a"))', "in any order"),
        ('send(text={"$contains": "late"})', '{"$accept": {"contains": ...}}'),
        (TOMORROW, "needs a date to count from"),
    ],
)
def test_a_form_that_no_valid_call_could_meet_is_a_fault(label, fault):
    faults = label_faults(sample_of(label))
    assert fault in " ".join(faults) if fault else not faults


def test_scripted_tools_answer_a_call_that_fits_the_form():
    label = sample_of('send(text=contains("not coming"))').expectation
    assert ScriptedTools(label).answer(Call("send", {"text": "I am not coming"})).is_expected
    assert not ScriptedTools(label).answer(Call("send", {"text": "I am coming"})).is_expected


def test_a_label_follows_its_rows_date_into_the_gold_history():
    first = replace(sample_of(TOMORROW), context=Context(date="2026-01-01"))
    moved = replace(first, context=Context(date="Thursday, 5 March 2026"))
    _, second = with_gold_history([moved, sample_of("none")])
    assert second.turns[1].calls == (Call("book", {"day": "2026-03-06"}),)


def test_a_stored_run_keeps_its_forms_and_its_dates(tmp_path):
    day = {"$accept": {"date": "next Friday"}}
    row = {"text": "book it", "calls": [{"name": "book", "arguments": {"day": day}}]}
    rows = [
        row | {"sample_id": name, "context": {"date": date}}
        for name, date in [("a", "2026-03-05"), ("b", "2026-03-06")]
    ]
    answers = [{"sample_id": name, "raw": 'book(day="2026-03-06")'} for name in "ab"]
    (tmp_path / "set").mkdir()
    (tmp_path / "set/tools.json").write_text(json.dumps(TOOLS))
    (tmp_path / "set/metadata.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "answers.jsonl").write_text("\n".join(map(json.dumps, answers)))
    voiceprobe.score(tmp_path / "set", predictions=tmp_path / "answers.jsonl", out=tmp_path / "one")
    voiceprobe.score(tmp_path / "one", rules="bfcl", out=tmp_path / "two")
    for run in "one", "two":
        lines = (tmp_path / run / "results.jsonl").read_text().splitlines()
        assert [json.loads(line)["verdict"] for line in lines] == ["correct", "wrong"]


def test_a_typed_label_with_no_date_to_count_from_is_refused():
    def agent(text):
        return 'book(day="2026-03-06")'

    given = {"text": "book it", "tools": [tool("book", day={"type": "string"})], "system": agent}
    with pytest.raises(VoiceprobeError, match="needs a date to count from"):
        voiceprobe.run(expect='book(day=date("tomorrow"))', **given)
    result = voiceprobe.run(expect='book(day=date("tomorrow", from="2026-03-05"))', **given)
    assert ": correct" in repr(result)
