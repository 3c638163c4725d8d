"""Blocks as HTML, for the page and the report. Every string is escaped here."""

from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from voiceprobe.probes.blocks import (
    Block,
    Case,
    Cases,
    Cell,
    Chart,
    Finding,
    Note,
    Rate,
    Table,
    Word,
)
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    Badge,
    calls_in_words,
    decibels,
    expectation_in_words,
    front_end_in_words,
)
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.suite.endpointing.trials import CutPart
from voiceprobe.probes.systems.chat.model import ASK, NO_CALL

_ICONS = {"good": "✓", "bad": "✗", "doubtful": "!", "neutral": "→"}
_WORD_TAGS = {
    "same": "{}",
    "lost": '<del title="Said, and not heard">{}</del>',
    "added": '<ins title="Heard, and not said">{}</ins>',
    "lost_value": '<del class="vp-value" title="Said, and not heard">{}</del>',
    "added_value": '<ins class="vp-value" title="Heard, and not said">{}</ins>',
}
_MOST_ROWS = 200
_MOST_CHARACTERS = 400
_MOST_WORDS = 120


def parts_of(blocks: Sequence[Block]) -> Iterator[str | Chart | Cases]:
    """HTML for the words and tables. Charts and cases pass, since each medium draws its own."""
    leads = True
    for kind, group in groupby(blocks, type):
        alike = list(group)
        if kind is Finding:
            yield findings_html([each for each in alike if isinstance(each, Finding)], leads)
        elif kind is Note:
            notes = "".join(note_html(each) for each in alike if isinstance(each, Note))
            yield f'<div class="vp-findings">{notes}</div>'
        for block in alike:
            if isinstance(block, Table):
                yield table_html(block)
            elif isinstance(block, Chart) or (isinstance(block, Cases) and block.cases):
                yield block
        leads = leads and kind is Note


def findings_html(findings: Sequence[Finding], leads: bool = True) -> str:
    lines = "".join(
        f'<div class="vp-finding vp-{each.tone}"><i aria-hidden="true">{_ICONS[each.tone]}</i>'
        f"<span>{escape(each.text)}</span></div>"
        for each in findings
    )
    return f'<div class="vp-findings{" vp-lead" * leads}">{lines}</div>'


def note_html(note: Note) -> str:
    style = "vp-notice vp-doubtful" if note.is_warning else "vp-muted vp-method"
    return f'<div class="{style}" role="note">{escape(note.text)}</div>'


def title_html(title: str, caption: str = "") -> str:
    heading = f'<div class="vp-title" role="heading" aria-level="3">{escape(title)}</div>'
    return heading + (note_html(Note(caption)) if caption else "")


def table_html(table: Table) -> str:
    heads = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in table.headings)
    rows = "".join(f"<tr>{''.join(map(_cell, row))}</tr>" for row in table.rows[:_MOST_ROWS])
    cut = f" The first {_MOST_ROWS} of {len(table.rows):,} rows." * (len(table.rows) > _MOST_ROWS)
    return (
        f'<div class="vp-block">{title_html(table.title)}<div class="vp-scroll">'
        f'<table class="vp-table vp-figures"><thead><tr>{heads}</tr></thead><tbody>{rows}</tbody>'
        f"</table></div>{note_html(Note(table.caption + cut))}</div>"
    )


def case_html(case: Case) -> str:
    record = case.record
    label = record.expectation
    calls = record.calls
    said, heard = record.text, record.transcript
    is_heard = heard is not None and not record.oracle
    reply = "" if record.reply == NO_CALL else record.reply.removeprefix(ASK).strip()
    could_call = record.verdict != "failed" and not record.has_part(CutPart)
    could_call &= bool(calls) or not (label and label.reply_task)
    lines = {
        "Said": said and text_html(f"“{said}”"),
        "Heard": _diff(case.diff) or (is_heard and text_html(f"“{heard}”" if heard else "Nothing")),
        "Expected": label and text_html(expectation_in_words(label)),
        "Called": could_call and text_html(calls_in_words(calls)),
        "Replied": (not calls or record.has_part(TurnPart)) and text_html(reply),
        "Error": text_html(record.error or ""),
    }
    rows = "".join(
        f'<dt class="vp-label">{name}</dt><dd>{html}</dd>' for name, html in lines.items() if html
    )
    remark = f"<div><b>{escape(case.remark)}</b></div>" * bool(case.remark)
    title = text_html(case.title or record.sample_id)
    return (
        f'<div class="vp-case"><header>{chip_html(VERDICT_BADGES[record.verdict])}'
        f"<span>{title}</span></header>{remark}<dl>{rows}</dl>"
        f'<div class="vp-muted">{text_html(_setting(record))}</div></div>'
    )


def _setting(record: Record) -> str:
    measured_db = record.measured_snr_db
    condition = record.condition.label
    voice = {"synthetic": "synthetic voice", "human": "human voice"}
    # Their `speech` tag only says that no person is in them.
    is_wordless = record.tags.get("stimulus") in ("silence", "noise")
    has_voice = not (is_wordless or record.oracle)
    parts = [
        record.system,
        front_end_in_words(record.front_end, "front end {}"),
        not (record.elsewhere or is_wordless) and condition,
        measured_db is not None and f"measured SNR {decibels(measured_db)}",
        has_voice and voice.get(str(record.tags.get("speech"))),
    ]
    return " · ".join(part for part in parts if part)


def _diff(words: Sequence[Word]) -> str:
    shown = (_WORD_TAGS[kind].format(text_html(word)) for word, kind in words[:_MOST_WORDS])
    return " ".join(shown) + "…" * (len(words) > _MOST_WORDS)


def _cell(cell: Cell) -> str:
    if isinstance(cell, Badge):
        return f"<td>{chip_html(cell)}</td>"
    if not isinstance(cell, Rate):
        return f"<td>{text_html(cell)}</td>"
    if cell.value is None:
        return '<td><span class="vp-muted">n/a</span></td>'
    ends = cell.interval or (cell.value, cell.value)
    # A difference can be below zero, and the band runs from 0 to 1.
    dash = " to " if ends[0] < 0 else "\N{EN DASH}"
    spread = f"{ends[0] * 100:.0f}{dash}{ends[1]:.0%} · " * bool(cell.interval)
    low, high, value = (min(figure, 1.0) for figure in (*ends, cell.value))
    band = (
        f'<div class="vp-band"><i style="left:{low:.1%};width:{high - low:.1%}"></i>'
        f'<u style="left:{value:.1%}"></u></div>'
    )
    return (
        f'<td class="vp-rate"><b>{cell.value:.1%}</b> '
        f'<span class="vp-muted">{spread}of {cell.count:,}</span>{band * (low >= 0)}</td>'
    )


def chip_html(badge: Badge) -> str:
    text = escape(f"{badge.icon} {badge.word}".strip())
    return f'<span class="vp-chip vp-{badge.tone}">{text}</span>'


def text_html(text: str, most_characters: int = _MOST_CHARACTERS) -> str:
    return escape(text[:most_characters]) + "…" * (len(text) > most_characters)
