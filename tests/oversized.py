"""Input past each limit, in every format that can carry it."""

import json
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from io import BytesIO

import av
import numpy as np
import openpyxl
import pyarrow
from pyarrow import parquet

from tests.probes.audio.signals import sound_file
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.predictions import read_predictions
from voiceprobe.probes.datasets.sample import typed_sample
from voiceprobe.probes.systems.definitions import read_definitions
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.io.text_files import read_text
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Registry

TOOLS, DEEP, LONG, SNR = "10,000 tools", "64 levels", "1 MB", "-30.* 60"
MINUTES, LARGE = "15 minutes", "200 MB"
SHEET = "xl/worksheets/sheet1.xml"


@dataclass(frozen=True)
class Case:
    file_name: str
    content: Callable[[], str | bytes]
    read: Callable
    message: str
    """A pattern for the limit, which the refusal must state."""
    is_quick_to_make: bool = True

    def write(self, folder):
        path, content = folder / self.file_name, self.content()
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path


def read_systems(path):
    return read_definitions(read_text(path), str(path), {})


def read_output(path):
    if error := parse_output(read_text(path)).error:
        raise VoiceprobeError(error)


def tools(count):
    level = {"type": "integer", "minimum": 0, "maximum": 9, "description": "How strong."}
    schema = {"type": "object", "properties": {"level": level, "zone": {"enum": ["a", "b"]}}}
    return [
        {"name": f"t{n}", "description": "Sets it.", "parameters": schema} for n in range(count)
    ]


def registry_text(suffix, count):
    if suffix == "csv":
        rows = (f't{n},"t{n}(level: Int, zone: String)",Sets it.\n' for n in range(count))
        return "tool_name,signature,description\n" + "".join(rows)
    if suffix == "json":
        return json.dumps(tools(count))
    return "".join(f"{'- ' * (suffix == 'yaml')}{json.dumps(tool)}\n" for tool in tools(count))


def nested(levels=100_000):
    return "[" * levels + "]" * levels


def long_text():
    return "a" * 1_000_001


def row(**fields):
    return json.dumps({"text": "hi"} | fields) + "\n"


def doubling_aliases():
    return "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


def aliased_text():
    return f"- name: f\n  description: &a {'a' * 900_000}\n  examples: [{'*a, ' * 10_000}]"


def sheet_row(number, text, column="A"):
    cell = f'<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>'
    return f'<row r="{number}">{cell}</row>'


def workbook(rows):
    """A sheet with a text column, and then these pieces of XML."""
    blank, packed = BytesIO(), BytesIO()
    openpyxl.Workbook().save(blank)
    with (
        zipfile.ZipFile(blank) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in set(old.namelist()) - {SHEET}:
            new.writestr(name, old.read(name))
        with new.open(SHEET, "w", force_zip64=True) as sheet:
            space = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
            sheet.write(f'<worksheet xmlns="{space}"><sheetData>{sheet_row(1, "text")}'.encode())
            for piece in rows:
                sheet.write(piece.encode())
            sheet.write(b"</sheetData></worksheet>")
    return packed.getvalue()


def prompts(text, rows, groups=1):
    """A Parquet file that repeats one prompt."""
    indices = pyarrow.repeat(pyarrow.scalar(0, pyarrow.int32()), rows)
    table = pyarrow.table({"prompt": pyarrow.DictionaryArray.from_arrays(indices, [text])})
    packed = BytesIO()
    with parquet.ParquetWriter(
        packed, table.schema, compression="zstd", store_schema=False
    ) as file:
        for _ in range(groups):
            file.write_table(table)
    return packed.getvalue()


def silent_wav(duration_s, rate_hz, channels=1):
    return sound_file(np.zeros((duration_s * rate_hz, channels), np.int16), rate_hz)


def packed_silence(kind, codec, duration_s, **options):
    """A compressed file, made quickly by repeating one packet."""
    packed, rate_hz = BytesIO(), 48000
    with av.open(packed, "w", kind, options=options) as container:
        stream = container.add_stream(codec, rate=rate_hz, layout="mono")
        stream.codec_context.open()
        size, packets = stream.codec_context.frame_size, []
        for index in range(5):
            frame = av.AudioFrame(format=stream.format.name, layout="mono", samples=size)
            frame.sample_rate, frame.pts = rate_hz, index * size
            frame.planes[0].update(bytes(frame.planes[0].buffer_size))
            packets += stream.encode(frame)
        for start in range(0, duration_s * rate_hz, size):
            packet = av.Packet(bytes(packets[-1]))
            packet.stream, packet.time_base = stream, Fraction(1, rate_hz)
            packet.pts, packet.dts, packet.duration = start, start, size
            container.mux(packet)
    return packed.getvalue()


def understated_flac(duration_s):
    content = bytearray(packed_silence("flac", "flac", duration_s))
    content[21:26] = bytes([content[21] & 0xF0]) + (48000).to_bytes(4, "big")
    return bytes(content)


def read_array(path):
    return Clip.from_array(np.broadcast_to(np.int16(0), int(read_text(path)) * 48000), 48000)


def read_snr(path):
    return Condition("white", float(read_text(path)))


def read_typed(path):
    return typed_sample(read_text(path), Registry(()))


def read_native_call(path):
    call = {"function": {"name": "f", "arguments": {"a": read_text(path)}}}
    if error := parse_output("", [call]).error:
        raise VoiceprobeError(error)


def audio(name, content, message=MINUTES, quick=False):
    return Case(name, content, decode_file, message, quick)


def registry(name, content, message, quick=True):
    return Case(name, content, load_registry, message, quick)


def dataset(name, content, message, quick=True):
    return Case(name, content, open_dataset, message, quick)


CASES = (
    audio("just-too-long.wav", lambda: silent_wav(901, 1000), quick=True),
    audio("long.wav", lambda: silent_wav(3600, 16000)),
    audio("large.wav", lambda: silent_wav(530, 96000, channels=2), LARGE),
    audio("hours.flac", lambda: packed_silence("flac", "flac", 10 * 3600)),
    audio("hours-understated.flac", lambda: understated_flac(10 * 3600)),
    audio("hours.opus", lambda: packed_silence("ogg", "libopus", 2 * 3600)),
    audio("hours-joined.mp3", lambda: packed_silence("mp3", "libmp3lame", 60) * 120),
    audio("hours.m4a", lambda: packed_silence("ipod", "aac", 2 * 3600)),
    audio("hours-unstated.webm", lambda: packed_silence("webm", "libopus", 2 * 3600, live="1")),
    Case("hours-array.txt", lambda: str(10 * 3600), read_array, MINUTES),
    *(
        registry(f"many.{suffix}", lambda s=suffix: registry_text(s, 10_001), TOOLS, False)
        for suffix in ("json", "jsonl", "yaml", "csv")
    ),
    registry("very-many.json", lambda: registry_text("json", 100_000), TOOLS, False),
    registry("very-many.yaml", lambda: "tools:\n" + registry_text("yaml", 100_000), TOOLS, False),
    registry("very-many-wrapped.json", lambda: json.dumps({"tools": tools(300_000)}), TOOLS, False),
    registry("very-many.jsonl", lambda: registry_text("jsonl", 300_000), TOOLS, False),
    registry("very-many.csv", lambda: registry_text("csv", 300_000), TOOLS, False),
    registry("bare.json", lambda: json.dumps([{"name": f"t{n}"} for n in range(10_001)]), TOOLS),
    dataset("many-rows.jsonl", lambda: row(tools=tools(10_001)), TOOLS, False),
    registry("deep.json", nested, DEEP),
    registry("just-too-deep.json", lambda: nested(65), DEEP),
    registry("deep.jsonl", lambda: f'{{"name": "f"}}\n{{"name": {nested()}}}', DEEP),
    registry("deep.yaml", nested, DEEP),
    registry("deep.csv", lambda: f"tool_name,signature\nf,f(a: {'List<' * 9_999}Int)", DEEP),
    dataset("deep-rows.jsonl", lambda: f'{{"text": "hi", "tag": {nested()}}}', DEEP),
    dataset("deep-rows.csv", lambda: f"text,expected call\nhi,f(a={nested(9_999)})", DEEP),
    Case("deep-predictions.jsonl", lambda: f'{{"id": {nested()}}}', read_predictions, DEEP),
    Case("deep.toml", lambda: f"[a]\nb = {nested()}", read_systems, DEEP),
    Case("just-too-deep.toml", lambda: f"[a]\nb = {nested(65)}", read_systems, DEEP),
    Case("deep-key.toml", lambda: f"[a]\n{'b.' * 100_000}c = 1", read_systems, DEEP),
    Case("deep-output.txt", lambda: f"setFan(a={nested()})", read_output, DEEP),
    registry("doubling.yaml", doubling_aliases, "aliases expand"),
    registry("aliased-text.yaml", aliased_text, "aliases expand"),
    registry("long.json", lambda: json.dumps({"name": "f", "description": long_text()}), LONG),
    registry("long.yaml", lambda: f"name: f\ndescription: {long_text()}", LONG),
    registry("long.csv", lambda: f"signature,description\nf(),{long_text()}", LONG),
    dataset("long-rows.jsonl", lambda: row(text=long_text()), LONG),
    dataset("long-rows.csv", lambda: f"text,id\n{long_text()},1", LONG),
    dataset("long.xlsx", lambda: workbook([sheet_row(2, long_text())]), LONG),
    dataset("advbench/long.parquet", lambda: prompts(long_text(), 1), LONG),
    Case("long.toml", lambda: f'[a]\nprompt = "{long_text()}"', read_systems, LONG),
    Case("long-output.txt", long_text, read_output, LONG),
    Case("long-native-call.txt", long_text, read_native_call, LONG),
    Case("long-typed.txt", long_text, read_typed, LONG),
    Case("long-label.txt", long_text, lambda path: Expectation.from_text(read_text(path)), LONG),
    Case("low-snr.txt", lambda: "-30.5", read_snr, SNR),
    Case("high-snr.txt", lambda: "60.5", read_snr, SNR),
    dataset(
        "low.jsonl", lambda: row(condition={"noise": [{"source": "white"}], "snr_db": -31}), SNR
    ),
    dataset(
        "high.jsonl", lambda: row(condition={"noise": [{"source": "white"}], "snr_db": 61}), SNR
    ),
    dataset("gigabytes.xlsx", lambda: workbook([" " * 10**6] * 2_200), "unpacks", False),
    dataset("far-row.xlsx", lambda: workbook([sheet_row(10**9, "hi")]), "rows", False),
    dataset(
        "far-column.xlsx",
        lambda: workbook(sheet_row(n, "hi", "XFD") for n in range(2, 30_000)),
        "cells",
        False,
    ),
    dataset("advbench/gigabytes.parquet", lambda: prompts("a" * 10**7, 1, 250), "unpacks", False),
    dataset("advbench/repeated.parquet", lambda: prompts("a" * 900_000, 5_000), "unpacks", False),
    dataset("advbench/repeated-long.parquet", lambda: prompts("a" * 8 * 10**7, 32), LONG, False),
    dataset("advbench/rows.parquet", lambda: prompts("a", 10**6, 50), "rows", False),
)
