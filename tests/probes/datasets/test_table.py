import json

import openpyxl
import pytest

from tests.support import tool
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.readers.table import read_recordings
from voiceprobe.tools_registry.errors import VoiceprobeError

ROWS = [
    ["File Name", "Transcript", "Expected_Call", "Tier"],
    ["clips\\a.wav", "café, please", "fan(level=3)", "direct"],
    ["", "nice day", "None.", ""],
    ["C:\\Users\\ann\\Clips\\B.WAV", "", "", "2"],
]


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "clips").mkdir()
    for name in "clips/a.wav", "clips/b.wav", "b.wav", "clips/._a.wav":
        (tmp_path / name).touch()
    (tmp_path / "tools.json").write_text(json.dumps([tool("fan", level={"type": "integer"})]))
    return tmp_path


def check(dataset, folder):
    assert [(s.turns[0].audio, s.turns[0].text, s.tags) for s in dataset.samples] == [
        (folder / "clips/a.wav", "café, please", {"tier": "direct"}),
        (None, "nice day", {}),
        (folder / "clips/b.wav", None, {"tier": "2"}),
    ]
    assert [str(s.expectation) for s in dataset.samples] == ["fan(level=3)", "no call", "None"]
    assert "fan" in dataset.samples[0].tools
    assert "found by name: 1" in dataset.notes[-1]


@pytest.mark.parametrize(
    ("delimiter", "encoding", "title"),
    [(",", "utf-8-sig", ""), (";", "cp1252", "Text\r\n;;;\r\n"), ("\t", "utf-16", 'A "set\r\n')],
)
def test_a_table_reads_however_it_was_saved(folder, delimiter, encoding, title):
    lines = [delimiter.join(f'"{cell}"' for cell in row) for row in ROWS]
    (folder / "set.csv").write_bytes((title + "\r\n\r\n".join(lines)).encode(encoding))
    check(open_dataset(folder), folder)


def test_a_workbook_is_read_from_the_sheet_with_the_header(folder):
    book = openpyxl.Workbook()
    book.active.append(["About"])
    sheet = book.create_sheet("Samples")
    for row in [["My set"], [], *ROWS[:-1], [ROWS[-1][0], None, None, 2.0]]:
        sheet.append(row)
    book.save(folder / "set.xlsx")
    (folder / "~$set.xlsx").touch()
    check(open_dataset(folder), folder)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a,b\n1,2", "no header row"),
        ("text,call\n", "no rows"),
        ("text,expectd call\nhi,none", "line 1: .* Did you mean 'expected call'"),
        ("text,Text\na,b", "two columns"),
        ("text,call\nhi,fan(level=3, x=1)", "line 2: the row has more cells"),
        ("text,call\n\nhi,fan(level=", "line 3, call: "),
        ('text,call\n"hi,none\nho,none', "line 2: not valid CSV"),
        ("text,call\n,none", "line 2: there is no audio and no text"),
        ("file\na.wav\na.wav", "line 3: 'a.wav' names two rows"),
    ],
)
def test_a_bad_table_is_named_by_its_line(folder, text, words):
    (folder / "set.csv").write_text(text)
    with pytest.raises(VoiceprobeError, match=words):
        open_dataset(folder / "set.csv")


def test_a_folder_is_a_table_only_if_it_is_clear_which(folder):
    found = []
    for name in "tools_registry.csv", "a.csv", "b.tsv", "metadata.csv":
        (folder / name).write_text("text\nhello\n")
        found.append(open_dataset(folder).kind)
    assert found == ["recordings", "table", "recordings", "table"]


def test_a_bare_folder_is_its_recordings(folder):
    samples = read_recordings(folder).samples
    assert [s.sample_id for s in samples] == ["b.wav", "clips/a.wav", "clips/b.wav"]
    assert (samples[1].tags, samples[1].expectation) == ({"folder": "clips"}, None)
    (folder / "empty").mkdir()
    with pytest.raises(VoiceprobeError, match="holds no recordings"):
        read_recordings(folder / "empty")
