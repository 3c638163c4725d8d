import json
import unicodedata

import pytest

from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.predictions import Output, read_predictions
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import read_definitions
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_bytes, registry_from_data

HEADER = "signature\targument_defaults\targument_constraints\tdeprecated\n"


def registry(*rows):
    return registry_from_bytes((HEADER + "\n".join(rows)).encode(), "tools.csv")


def written(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


@pytest.mark.parametrize(
    "row",
    [
        "f(a: String; b: Int)\t\ta: [Low, High]; b: [1,2,3]",
        "f(a: String, b: Int)\t\ta: [Low; High], b: [1; 2; 3]",
        "f(a: String, b: Int)\t\ta: [\u201cLow\u201d, \u201cHigh\u201d], b: [1,2, 3]",
    ],
)
def test_semicolons_and_curly_quotes_in_a_registry(row):
    (tool,) = registry(row, "old()\t\t\tWAHR")
    assert tool.parameters["properties"] == {
        "a": {"type": "string", "enum": ["Low", "High"]},
        "b": {"type": "integer", "enum": [1, 2, 3]},
    }


@pytest.mark.parametrize("cells", ["a=21,5", "\ta: [15,5-30]", "\ta: [0,5, 1,5]", "\ta: [0,5;1,5]"])
def test_a_decimal_comma_in_a_registry_is_refused(cells):
    with pytest.raises(VoiceprobeError, match=r"line 2.*,5.*no comma inside a number"):
        registry(f"f(a: Float)\t{cells}")


def test_a_tools_keys_are_read_in_any_case():
    (tool,) = registry_from_data([{"Name": "f", "Description ": "Does it."}], "tools")
    assert (tool.name, tool.description) == ("f", "Does it.")


def test_a_decimal_comma_in_a_label_is_refused_unless_the_argument_is_text(tmp_path):
    table = written(tmp_path / "set.csv", "text;expected\nwarmer;f(a=21,5)")
    assert open_dataset(table, registry("f(a: String)")).samples[0].expectation
    with pytest.raises(VoiceprobeError, match="line 2, expected: a is 21,5"):
        open_dataset(table, registry("f(a: Float)"))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("set.csv", "file\nclips\\née 1.wav"),
        ("set.csv", "file\nC:\\Users\\ann\\clips\\NÉE 1.wav"),
        ("set.jsonl", '{"file_name": "clips/née 1.wav"}'),
        ("set.jsonl", '{"file_name": "clips\\née 1.wav"}'),
        ("set.jsonl", r'{"file_name": "C:\\Users\\ann\\clips\\née 1.wav"}'),
        ("set.jsonl", r'{"file_name": "C:\takes\née 1.wav"}'),
        ("set.jsonl", r'{"turns": [{"file_name": "\\\\server\\clips\\née 1.wav"}]}'),
    ],
)
def test_a_recording_named_by_macos_is_found_from_windows(tmp_path, name, text):
    (tmp_path / "clips").mkdir()
    clip = written(tmp_path / "clips" / unicodedata.normalize("NFD", "née 1.wav"), "")
    (sample,) = open_dataset(written(tmp_path / name, text, "cp1252"), registry("f()")).samples
    assert sample.turns[0].audio.samefile(clip)


def test_a_single_backslash_in_json_is_named(tmp_path):
    with pytest.raises(VoiceprobeError, match=r"line 1.*Windows path"):
        open_dataset(written(tmp_path / "set.jsonl", r'{"file_name": "clips\a.wav"}'))


def test_a_field_in_another_case_is_noted(tmp_path):
    rows = written(tmp_path / "set.jsonl", '{"File Name": "a.wav", "text": "hi", "Text": "x"}')
    (note,) = open_dataset(rows, registry("f()")).notes
    assert "'File Name'" in note
    assert "`file_name`" in note


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_predictions_from_a_spreadsheet(tmp_path, encoding):
    text = 'Results\r\n\r\n Sample ID ;PREDICTION\r\nclips\\é.wav;"f(a=""x;y"")"\r\n;\r\nb;\r\n'
    known = unicodedata.normalize("NFD", "clips/é.wav")
    predictions = read_predictions(written(tmp_path / "out.csv", text, encoding), {known, "b"})
    assert predictions.by_id == {known: Output('f(a="x;y")'), "b": None}


def test_json_lines_named_csv_are_still_predictions(tmp_path):
    file = written(tmp_path / "out.csv", '{"id": "a", "prediction": "f()"}')
    assert read_predictions(file).by_id == {"a": Output("f()")}
    with pytest.raises(VoiceprobeError, match="no header row"):
        read_predictions(written(file, "a,f()"))


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        (r'front_end = "C:\Users\clean.py:run"', "Windows path"),
        (r'caller = { model = "models\new" }', "Windows path"),
        ("decoding = { temperature = 0,5 }", "with a point"),
        ("language = \u201cde\u201d", "straight quotes"),
        ('language =\u00a0"de"', "no-break"),
        ("```", "code fence"),
    ],
)
def test_a_slip_in_toml_is_named(line, advice):
    with pytest.raises(VoiceprobeError, match=advice):
        read_definitions(f"[smol]\n{line}\n", "systems.toml", presets())


def test_a_front_end_with_a_windows_path(tmp_path):
    text = "[smol]\nfront_end = 'filters\\new.py:run'"
    spec = read_definitions(text, "systems.toml", presets(), tmp_path)["smol"]
    assert spec.front_end == f"{(tmp_path / 'filters' / 'new.py').resolve()}:run"


@pytest.mark.parametrize(
    ("typed", "read", "note"),
    [
        (["7,5", "10", "-1,250"], ["7.5", "10", "-1.250"], "7,5 is 7.5"),
        (["7.5E+00", "1.025E+01", "1E+02"], ["7.5", "10.25", "100"], "7.5E+00 is 7.5"),
        (["1,250", "10"], None, "comma in 1,250"),
        (["1,5", "2.5"], None, "comma in 1,5"),
        (["1,2", "front"], None, None),
        (["Bob", "Ann", "BOB."], None, "both 'Bob' and 'BOB.'"),
        (["007", "7.50"], None, None),
        (["Zoe\u0308", "Zo\u00eb"], ["Zo\u00eb"] * 2, None),
    ],
)
def test_a_column_of_tags_is_spelt_one_way(tmp_path, typed, read, note):
    text = "text;expected;snr\n" + "".join(f"hi;none;{cell}\n" for cell in typed)
    dataset = open_dataset(written(tmp_path / "set.csv", text), registry("f()"))
    assert [sample.tags["snr"] for sample in dataset.samples] == (read or typed)
    assert [note in each for each in dataset.notes] == ([True] if note else [])


def test_a_filter_finds_a_folder_named_by_macos(tmp_path):
    (tmp_path / "Zoe\u0308").mkdir()
    written(tmp_path / "Zoe\u0308" / "1.wav", "")
    assert open_dataset(tmp_path, registry("f()"), {"folder": ["zo\u00eb"]}).samples


@pytest.mark.parametrize("name", ["set.csv", "set.jsonl"])
def test_two_missing_recordings_are_not_taken_for_one_that_is_here(tmp_path, name):
    written(tmp_path / "1.wav", "")
    row = '{"file_name": "%s"}\n' if name == "set.jsonl" else "%s\n"
    text = "file\n" * (name == "set.csv") + row % "C:/ann/1.wav" + row % "C:/bob/1.wav"
    with pytest.raises(VoiceprobeError, match=r"ann/1.wav and C:/bob/1.wav are not on this"):
        open_dataset(written(tmp_path / name, text), registry("f()"))


def test_a_control_character_is_named_with_its_line(tmp_path):
    with pytest.raises(VoiceprobeError, match=r"line 3: holds the control character U\+0000"):
        open_dataset(written(tmp_path / "set.csv", "text\r\nfan to three\r\nstop\0"))


@pytest.mark.parametrize(
    ("value", "indent", "cause"),
    [
        ({"theme": {"dark": True}}, 2, "valid JSON, but no data set"),
        ([{"name": "ring", "description": "Ring."}], 2, "valid JSON, but no data set.*--tools"),
        ([1, 2], None, "valid JSON, but no data set"),
        ({"text": "hello", "calls": []}, 2, "should be JSON Lines"),
        ([{"text": "hello", "calls": []}], None, "should be JSON Lines"),
    ],
)
def test_valid_json_that_is_no_data_set_is_not_called_broken(tmp_path, value, indent, cause):
    (path := tmp_path / "other.json").write_text(json.dumps(value, indent=indent))
    with pytest.raises(VoiceprobeError, match=cause):
        open_dataset(path)
