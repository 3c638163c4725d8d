"""A saved result as a card, for a list of cases."""

from voiceprobe.probes.blocks import Card, Case, Line
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    calls_in_words,
    decibels,
    expectation_in_words,
    front_end_in_words,
    reply_in_words,
)
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.runs.cuts import CutPart

_VOICES = {"synthetic": "synthetic voice", "human": "human voice"}


def case_card(case: Case) -> Card:
    record = case.record
    label, calls, heard = record.expectation, record.calls, record.transcript
    lines = [Line("Said", record.text, is_quote=True)]
    if case.diff or (heard is not None and not record.oracle):
        lines.append(Line("Heard", heard or "Nothing", is_quote=bool(heard), diff=case.diff))
    if label:
        lines.append(Line("Expected", expectation_in_words(label), code=str(label)))
    could_call = record.verdict != "failed" and not record.has_part(CutPart)
    if could_call and (calls or not (label and label.reply_task)):
        lines.append(Line("Called", calls_in_words(calls), code=record.calls_text))
    if not calls or record.has_part(TurnPart):
        lines.append(Line("Replied", reply_in_words(record)))
    lines.append(Line("Error", record.error) or Line("Why", objection(record)))
    badge, title = VERDICT_BADGES[record.verdict], case.title or record.sample_id
    return Card(badge, title, case.remark, [*filter(None, lines)], facts=_setting(record))


def objection(record: Record) -> str:
    """What the rules or the registry have against it."""
    reason = record.comparison.reason if record.comparison and record.is_miss else ""
    return reason or next((problem.message for problem in record.problems), "")


def _setting(record: Record) -> list[str]:
    measured_db = record.measured_snr_db
    # Their `speech` tag only says that no person is in them.
    is_wordless = record.tags.get("stimulus") in ("silence", "noise")
    parts = [
        record.system,
        front_end_in_words(record.front_end, "front end {}"),
        "" if record.elsewhere or is_wordless else record.condition.label,
        "" if measured_db is None else f"measured SNR {decibels(measured_db)}",
        "" if is_wordless or record.oracle else _VOICES.get(str(record.tags.get("speech"))),
    ]
    return [*filter(None, parts)]
