"""Every text format that we read, saved in each of the usual ways, reads as the clean file does."""

import csv
import io
import json
from functools import partial

import openpyxl
import pytest
import yaml

from tests.support import tool
from voiceprobe.probes.datasets.native import read_settings
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.predictions import read_predictions
from voiceprobe.probes.judging.importing import verdict_rows
from voiceprobe.probes.live.playlists.playlist import open_playlist
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import read_definitions
from voiceprobe.tools_registry.formats import load_registry, registry_from_data
from voiceprobe.tools_registry.io.text_files import read_text

TOOL = tool("heat", "Warm the café; gently, in °C.", degrees={"type": "number"})
REGISTRY = registry_from_data([TOOL], "tools")
CALL = {"name": "heat", "arguments": {"degrees": 21.5}}
MOMENT = {"caption": "Café", "sample": {"sample_id": "a"}, "systems": [{"name": "instant"}]}


def tools(path):
    return [tool.to_dict() for tool in load_registry(path)]


def samples(path):
    found = open_dataset(path, REGISTRY).samples
    return [(s.sample_id, s.turns, s.expectation, s.tags) for s in found]


def systems(path):
    return read_definitions(read_text(path), "systems.toml", presets())


def verdicts(path):
    return [row for _, row in verdict_rows(path)]


def lines(*values, indent=None):
    return "".join(json.dumps(value, ensure_ascii=False, indent=indent) + "\n" for value in values)


TEXTS = {
    "tools.json": (tools, lines([TOOL], indent=2)),
    "tools.jsonl": (tools, lines(TOOL, tool("stop"))),
    "tools.yaml": (tools, yaml.safe_dump([TOOL], allow_unicode=True)),
    "rows.jsonl": (samples, lines({"file_name": "née 1.wav", "calls": [CALL], "speaker": "Zoë"})),
    "dataset.json": (read_settings, lines({"language": "fr", "notes": ["Café"]}, indent=2)),
    "predictions.jsonl": (read_predictions, lines({"id": "é", "prediction": "heat(21.5)"})),
    "verdicts.jsonl": (verdicts, lines({"id": "é", "verdict": "pass"})),
    "systems.toml": (systems, '[ours]\nbase = "instant"\ndescription = "Café"\n'),
    "playlist.json": (
        open_playlist,
        lines({"format_version": 1, "title": "Été", "moments": [MOMENT]}, indent=2),
    ),
}
TABLES = {
    "tools": (
        tools,
        [["tool_name", "signature", "description"], ["f", "f(a: Int, b: Int)", "Café; tea, too"]],
    ),
    "rows": (
        samples,
        [
            ["file", "text", "expected_call", "snr"],
            ["clips/née 1.wav", 'Warm, "please"; now', "heat(degrees=21.5)", 7.5],
            ["clips/2.wav", "Hello", "none", 10],
        ],
    ),
    "predictions": (
        read_predictions,
        [["sample_id", "prediction"], ["é", 'f(a="x;y", b=1.5)'], [2, "No.\nSorry."], [3, ""]],
    ),
    "verdicts": (verdicts, [["sample_id", "verdict", "reason"], ["é", "pass", "a, b"], [2, 0, ""]]),
}


def encoded(encoding, text):
    return text.encode(encoding)


ENCODINGS = ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
SAVINGS = {name: partial(encoded, name) for name in ENCODINGS} | {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip("\n").encode(),
    "empty lines around": lambda text: f"\n{text}\n\n".encode(),
}
LAYOUTS = {
    "upper-case header": lambda rows: [[name.upper() for name in rows[0]], *rows[1:]],
    "spaced header": lambda rows: [[f" {n.replace('_', ' ')} " for n in rows[0]], *rows[1:]],
    "title": lambda rows: [["Our list, as of May"], [], *rows],
    "empty rows": lambda rows: [row for full in rows for row in (full, [""] * len(full))],
    "empty columns": lambda rows: [["", *row, ""] for row in rows],
    "columns reversed": lambda rows: [row[::-1] for row in rows],
    "header repeated": lambda rows: [*rows, rows[0]],
}


def as_csv(rows, **dialect):
    buffer = io.StringIO()
    csv.writer(buffer, lineterminator="\n", **dialect).writerows(rows)
    return buffer.getvalue()


def as_workbook(rows):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(buffer)
    return buffer.getvalue()


def with_decimal_commas(rows):
    return [[str(c).replace(".", ",") if isinstance(c, float) else c for c in row] for row in rows]


def misread(read, clean, variants):
    """The names of the variants that read otherwise. Each is a suffix and the file's bytes."""
    expected, wrong = read(clean), []
    assert expected
    for name, (suffix, content) in variants.items():
        clean.with_suffix(suffix).write_bytes(content)
        if read(clean.with_suffix(suffix)) != expected:
            wrong.append(name)
    return wrong


@pytest.mark.parametrize("name", TEXTS)
def test_a_text_file_however_saved(name, tmp_path):
    (read, text), clean = TEXTS[name], tmp_path / name
    clean.write_bytes(text.encode())
    variants = {way: (clean.suffix, save(text)) for way, save in SAVINGS.items()}
    assert misread(read, clean, variants) == []


@pytest.mark.parametrize("name", TABLES)
def test_a_table_however_saved(name, tmp_path):
    (read, rows), clean = TABLES[name], tmp_path / f"{name}.csv"
    clean.write_bytes(as_csv(rows).encode())
    texts = {way: as_csv(change(rows)) for way, change in LAYOUTS.items()} | {
        "semicolons and decimal commas": as_csv(with_decimal_commas(rows), delimiter=";"),
        "Excel's sep line": "sep=;\n" + as_csv(rows, delimiter=";"),
        "tabs": as_csv(rows, delimiter="\t"),
        "bars": as_csv(rows, delimiter="|"),
        "all quoted": as_csv(rows, quoting=csv.QUOTE_ALL),
    }
    variants = {way: (".csv", save(as_csv(rows))) for way, save in SAVINGS.items()}
    variants |= {way: (".csv", text.encode()) for way, text in texts.items()}
    variants["Excel's Unicode Text"] = ".txt", texts["tabs"].encode("utf-16")
    assert len(variants) == 23
    assert misread(read, clean, variants) == []


@pytest.mark.parametrize("name", ["rows", "predictions", "verdicts"])
def test_a_workbook_reads_as_its_csv_does(name, tmp_path):
    (read, rows), clean = TABLES[name], tmp_path / f"{name}.csv"
    clean.write_bytes(as_csv(rows).encode())
    layouts = LAYOUTS | {"plain": list, "numbers as text": with_decimal_commas}
    variants = {way: (".xlsx", as_workbook(change(rows))) for way, change in layouts.items()}
    assert misread(read, clean, variants) == []
