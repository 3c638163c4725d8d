"""Slips that leave a file readable, and would change what it says."""

import json

import openpyxl
import pytest

from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.predictions import read_predictions
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import decode_text, parse_yaml


def saved(folder, text, name="rows.csv"):
    (folder / name).write_text(text, "utf-8")
    return folder / name


def texts(dataset):
    return [sample.turns[-1].text for sample in dataset.samples]


@pytest.mark.parametrize(
    "text",
    [
        'text,speaker\n"one,Ann\ntwo,Ann\nplay "Help",Bob\nfour,Bob\n',
        'speaker\ttext\nAnn\t"one\nAnn\ttwo\nBob\tit is 12"\nBob\tfour\n',
    ],
)
def test_a_stray_quote_does_not_swallow_rows(tmp_path, text):
    with pytest.raises(VoiceprobeError, match=r"line 2: .*closed only on line 4"):
        open_dataset(saved(tmp_path, text))


def test_cells_that_were_meant_to_wrap_are_read(tmp_path):
    text = 'Age,"Speaker\nname",Text\n3,Ann,"one, ""two"" ,\nand, three" \n4,Bob,four'
    dataset = open_dataset(saved(tmp_path, text))
    assert texts(dataset) == ['one, "two" ,\nand, three', "four"]
    assert dataset.samples[0].tags == {"age": "3", "speaker_name": "Ann"}


def test_joined_files_have_one_header_despite_their_marks(tmp_path):
    text = '\ufeff"text",speaker\none,Ann\n\ufeff"text",speaker\ntwo,Bob\n'
    assert texts(open_dataset(saved(tmp_path, text))) == ["one", "two"]


@pytest.mark.parametrize("start", ["Zürich", "\ufeffZurich"])
def test_one_line_in_another_encoding_is_named(start):
    with pytest.raises(VoiceprobeError, match="t, line 2: this line is not UTF-8"):
        decode_text(f"{start}\n".encode() + "Café".encode("cp1252"), "t")


def test_windows_text_that_is_utf8_by_chance_is_read():
    text = "„Fuß“ «\xa0café\xa0»"
    assert decode_text(text.encode("cp1252"), "t") == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("- name: a\n  name: b\n", 'line 2: "name" is given twice'),
        ("\nlevel: {minimum: 0,5}", 'line 2: "5" stands alone after a comma'),
    ],
)
def test_yaml_slips(text, cause):
    with pytest.raises(VoiceprobeError, match=cause):
        parse_yaml(text, "t")


def test_a_yaml_merge_may_repeat_a_key():
    text = "a: &a {x: 1}\nb: [&b {<<: *a, x: 2}]\nc: {<<: *b, x: 3}"
    assert parse_yaml(text, "t") == {"a": {"x": 1}, "b": [{"x": 2}], "c": {"x": 3}}


def test_cells_that_only_look_filled_get_a_note(tmp_path):
    book = openpyxl.Workbook()
    for row in ["Our tests"], ["text", "expected call"], ["a", "none"], ["b"], ["c"]:
        book.active.append(row)
    book.active.merge_cells("A1:B1")
    book.save(tmp_path / "rows.xlsx")
    assert open_dataset(tmp_path / "rows.xlsx").notes == ()
    book.active.merge_cells("B3:B4")
    book.active["B5"] = "=B3"
    book.save(tmp_path / "rows.xlsx")
    merged, formula = open_dataset(tmp_path / "rows.xlsx").notes
    assert ("such as B3:B4" in merged, "such as in B5" in formula) == (True, True)


def test_files_that_are_passed_over_get_a_note(tmp_path):
    for name in "a.csv", "b.csv", "tools.yaml", "take.wav":
        saved(tmp_path, "text,expected call\na,none\n", name)
    tables, tools = open_dataset(tmp_path).notes
    assert tables.endswith("a.csv, b.csv.")
    assert tools.startswith("tools.yaml is not read")
    assert open_dataset(tmp_path / "a.csv").notes == (tools,)


def test_a_decimal_comma_after_a_colon_is_refused(tmp_path):
    with pytest.raises(VoiceprobeError, match="temperature is 21,5"):
        open_dataset(saved(tmp_path, "text;call\na;setZoneTemperature(temperature: 21,5)"))


def test_a_column_with_no_name_may_hold_remarks_but_not_half_a_prediction(tmp_path):
    text = "sample_id,prediction,\n1,f(a=1),checked\n"
    assert read_predictions(saved(tmp_path, text)).by_id["1"].raw == "f(a=1)"
    with pytest.raises(VoiceprobeError, match="line 3: the row has more cells"):
        read_predictions(saved(tmp_path, text + "2,f(a=1, b=2)\n"))


def test_predictions_as_native_calls_alone_or_as_whole_completions(tmp_path):
    calls = [{"function": {"name": "f", "arguments": "{}"}}]
    table = saved(tmp_path, f"sample_id;tool_calls\n1;{json.dumps(calls)}")
    assert read_predictions(table).by_id["1"].tool_calls == tuple(calls)
    row = {"id": 1, "prediction": {"choices": [{"message": {"tool_calls": calls}}]}}
    output = read_predictions(saved(tmp_path, json.dumps(row), "p.jsonl")).by_id["1"]
    assert (output.raw, output.tool_calls) == ("", tuple(calls))


def test_a_transcript_is_held_to_the_limit_on_text(tmp_path):
    row = {"id": 1, "prediction": "", "transcript": "a " * 500_001}
    with pytest.raises(VoiceprobeError, match='"transcript" is over the limit'):
        read_predictions(saved(tmp_path, json.dumps(row), "p.jsonl"))
