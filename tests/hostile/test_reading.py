"""Reading a registry or a data set runs no code, and fetches no address named inside it."""

import contextlib
import json

import openpyxl
import pyarrow as pa
import pytest
from pyarrow import parquet

from tests.mock_server import MockServer
from tests.running import evaluate
from tests.scripted import Scripted
from tests.support import sample_audio, tool, write_rows
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry

ROW = {"sample_id": "a", "text": "fan", "calls": [{"name": "fan", "arguments": {"level": 1}}]}


@pytest.fixture(scope="module")
def server():
    with MockServer() as started:
        yield started


@pytest.fixture
def address(server):
    server.listings.clear()
    yield f"{server.url}/named.wav"
    assert not server.listings + server.requests


def use(source):
    """It may be refused, by name."""
    with contextlib.suppress(VoiceprobeError):
        return evaluate(open_dataset(source), [Scripted("fan(level=1)")], Condition())


def test_with_no_address_the_same_row_is_run_and_its_call_is_checked(tmp_path):
    row = ROW | {"tools": [tool("fan", level={"type": "integer"})]}
    (evaluation,) = use(write_rows(tmp_path / "set" / "metadata.jsonl", [row]))
    assert evaluation.summary["verdicts"] == {"correct": 1}


@pytest.mark.parametrize("keyword", ["$ref", "$dynamicRef", "$schema", "$id"])
@pytest.mark.parametrize("is_at_the_top", [True, False])
def test_an_address_in_a_schema(tmp_path, address, keyword, is_at_the_top):
    fan = tool("fan", level={"not": {"$ref": "other.json"}} if keyword == "$id" else {})
    schema = fan["parameters"] if is_at_the_top else fan["parameters"]["properties"]["level"]
    schema[keyword] = address
    use(write_rows(tmp_path / "set" / "metadata.jsonl", [ROW | {"tools": [fan]}]))


@pytest.mark.parametrize(
    "fields",
    [
        {"file_name": "URL"},
        {"audio": {"path": "URL"}},
        {"turns": [{"file_name": "URL"}]},
        {"tools": "URL"},
        {"file_name": "a.ogg", "condition": {"noise": [{"source": "URL"}], "snr_db": 5}},
        {"file_name": "a.ogg", "condition": {"second_speaker": {"source": "URL"}}},
        {"file_name": "list.m3u8"},
        {"file_name": "concat.wav"},
    ],
    ids=str,
)
def test_an_address_in_a_row(tmp_path, address, fields):
    row = ROW | json.loads(json.dumps(fields).replace("URL", address))
    folder = write_rows(tmp_path / "set" / "metadata.jsonl", [row]).parent
    (folder / "a.ogg").write_bytes(sample_audio("direct/01").read_bytes())
    playlist = f"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n{address}\n#EXT-X-ENDLIST\n"
    (folder / "list.m3u8").write_text(playlist)
    (folder / "concat.wav").write_text(f"ffconcat version 1.0\nfile '{address}'\n")
    use(folder)


def test_an_address_in_a_workbook(tmp_path, address):
    book = openpyxl.Workbook()
    book.active.append(["text", "file_name", "note"])
    book.active.append(["fan", address, f'=WEBSERVICE("{address}")'])
    book.active["A2"].hyperlink = address
    book.save(tmp_path / "set.xlsx")
    use(tmp_path / "set.xlsx")


@pytest.mark.acceptance
def test_an_address_in_a_parquet_file(tmp_path, address):
    row = {"prompt": "fan", "audio": {"bytes": None, "path": address}, "file_name": address}
    parquet.write_table(pa.Table.from_pylist([row]), tmp_path / "set.parquet")
    use(tmp_path / "set.parquet")


def test_a_yaml_tag_is_refused_and_not_run(tmp_path):
    file, made = tmp_path / "tools.yaml", tmp_path / "made"
    file.write_text(f"- name: fan\n  description: !!python/object/apply:os.mkdir ['{made}']\n")
    with pytest.raises(VoiceprobeError):
        load_registry(file)
    assert not made.exists()
