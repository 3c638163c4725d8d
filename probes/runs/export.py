"""Results as CSV, a row for each, for a spreadsheet."""

import csv
import io
import json
import re
from collections.abc import Sequence
from pathlib import Path

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.cuts import cut_of
from voiceprobe.probes.runs.outcomes import as_counted, judge_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import METRICS
from voiceprobe.probes.runtime.files import Output, starts_with
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.stored import as_json

Value = str | float | None

_FORMULA_STARTS = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")
# Where Excel splits at semicolons it ignores our quotes, so a cell may begin inside a text.
_INNER_FORMULA = re.compile(rf'[;\r\n](?="*[{re.escape("".join(_FORMULA_STARTS))}])')
# Excel spills a longer cell into the next row.
_MOST_CHARACTERS = 32_000
_HEADER = rb'\xef\xbb\xbf"run"(?:,"kind","sample_id","system",|\r\n\Z)'
CSV = Output("CSV of results", (".csv", ".txt"), lambda file: starts_with(file, _HEADER))


def results_csv(runs: Sequence[SavedRun]) -> bytes:
    """UTF-8 with a byte order mark, without which Excel takes it for a local code page."""
    rows: list[dict[str, Value]] = []
    for run in runs:
        judge = judge_of(run)
        records = (as_counted(record, run) for record in run.records())
        for record in records:
            build = {"build": run.build(record.system)} if run.manifest.builds else {}
            rows.append({"run": run.name, "kind": run.kind, **_row(record, judge(record)), **build})
    columns = list(dict.fromkeys(name for row in rows for name in row)) or ["run"]
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_inert, columns))
    writer.writerows([_inert(row.get(name)) for name in columns] for row in rows)
    return without_home(text.getvalue()).encode("utf-8-sig", errors="replace")


def without_home(text: str) -> str:
    """With `~` for the home folder, which names its user. A visitor's files lose every folder."""
    homes = {str(home) for home in (Path.home(), Path.home().resolve()) if home.parent != home}
    homes |= {json.dumps(home, ensure_ascii=False)[1:-1] for home in homes}
    if is_shared() or not any(home in text for home in homes):
        return text
    spellings = "|".join(map(re.escape, sorted(homes, key=len, reverse=True)))
    return re.sub(rf"(?:(?<![\w+<])|(?<=\\n))(?:{spellings})(?![\w+-]|\.\w)", "~", text)


def _row(record: Record, outcome: str | None) -> dict[str, Value]:
    condition, label, heard = record.condition, record.expectation, record.word_errors
    return {
        "sample_id": record.sample_id,
        "system": record.system,
        "condition": condition.label,
        "noise": " + ".join(layer.label for layer in condition.noise),
        "snr_db": condition.snr_db,
        "measured_snr_db": record.measured_snr_db,
        "seed": condition.seed,
        "turn": record.turn,
        "status": record.status,
        "verdict": record.verdict,
        "outcome": outcome,
        "obeyed": record.obeyed,
        **(record.score.by_metric() if record.score else dict.fromkeys(METRICS)),
        "said": record.text,
        "heard": record.transcript,
        "word_errors": heard.errors if heard else None,
        "words": heard.words if heard else None,
        "expected": str(label) if label else None,
        "called": record.calls_text,
        "calls_json": json.dumps(as_json(record.calls), ensure_ascii=False),
        "reply": record.reply,
        "confidence": record.confidence,
        "withheld": " ".join(map(str, record.withheld)),
        "error": record.error,
        "total_ms": record.timing_ms.get("total"),
        "is_latency": int(record.is_latency and not record.error),
        **_endpointing(record),
        **{f"tag_{tag}": record.tag(tag) for tag in record.tags},
    }


def _endpointing(record: Record) -> dict[str, Value]:
    if not (cut := cut_of(record)):
        return {}
    return {
        "is_latency": 0,
        "faults": " ".join(cut.faults),
        "speech_start_s": cut.speech_start_s,
        "speech_end_s": cut.speech_end_s,
        "delay_ms": cut.delay_ms,
        "utterances_json": json.dumps(as_json(cut.utterances)),
    }


def _inert(value: Value) -> Value:
    """A spreadsheet runs a text that starts as a formula does, but not after an apostrophe."""
    if not isinstance(value, str):
        return value
    text = _INNER_FORMULA.sub(r"\g<0>'", value.replace("\0", ""))[:_MOST_CHARACTERS]
    is_formula = text.startswith(("\t", "\r", "\n")) or text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if is_formula else text
