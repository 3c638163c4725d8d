"""One result, for a reader who does not read JSON."""

from html import escape

import streamlit as st

from demo import wording
from demo.widgets.markup import caption, chip_html, notice_html, quote_html
from probes.result import Result
from probes.systems.identifiers import spoken_form


def show_verdict(result: Result) -> None:
    rows = []
    if result.prediction.transcript:
        rows.append(_row("Heard", quote_html(result.prediction.transcript)))
    elif result.condition.as_text:
        rows.append(_row("Read", quote_html(result.sample.turns[-1].text or "")))
    for index, lines in enumerate(wording.call_lines(result)):
        rows.append(_row("Called" if index < len(result.calls) else "Missed", _call_html(lines)))
    if result.reply:
        rows.append(_row("Replied", escape(result.reply)))
    rows += [notice_html(note, "doubtful") for note in result.notes]
    st.html(f'<div class="vp-verdict">{_banner_html(result)}{"".join(rows)}</div>')


def show_details(result: Result) -> None:
    """The raw output and the timings, which sit behind an expander."""
    timing_ms = result.prediction.timing_ms
    stages = (
        f"{wording.STAGE_LABELS.get(name, name)} {ms:.0f} ms" for name, ms in timing_ms.items()
    )
    caption(f"Time: {', '.join(stages) or 'not measured'}.")
    if result.comparison:
        score = result.comparison
        caption(
            f"By the {score.rules} rules: tool accuracy {score.tool_accuracy}, exact match "
            f"{score.exact_match}, parameter F1 {score.param_f1:.2f}."
        )
    for title, text in ("Prompt", result.prediction.prompt), ("Raw output", result.prediction.raw):
        caption(title)
        st.code(text or "(none)", language=None, wrap_lines=True)
    st.json(result.to_record(), expanded=False)


def _banner_html(result: Result) -> str:
    badge = wording.VERDICT_BADGES[result.verdict]
    total_ms = result.prediction.timing_ms.get("total")
    time = (
        ""
        if total_ms is None
        else f'<div class="vp-time"><b>{total_ms / 1000:.2f} s</b>'
        '<span class="vp-muted">to the call</span></div>'
    )
    return (
        f'<div class="vp-banner vp-{badge.tone}" role="status">'
        f'<span class="vp-icon" aria-hidden="true">{badge.icon}</span>'
        f'<div><div class="vp-word">{badge.word}</div>'
        f'<div class="vp-why">{escape(wording.explain(result))}</div></div>{time}</div>'
    )


def _row(label: str, content_html: str) -> str:
    return (
        f'<div class="vp-row"><span class="vp-label">{label}</span><div>{content_html}</div></div>'
    )


def _call_html(lines: wording.CallLines) -> str:
    faults = "".join(
        f'<div class="vp-fault">{escape(fault)}</div>'
        for fault in (lines.remark, *lines.problems)
        if fault
    )
    return (
        f'<span class="vp-tool">{escape(wording.tool_in_words(lines.tool))}</span>'
        f'<span class="vp-code vp-muted" title="{escape(lines.description)}">'
        f"{escape(lines.tool)}</span> {chip_html(lines.mark) if lines.mark else ''}"
        f"{faults}{_arguments_html(lines.arguments)}"
    )


def _arguments_html(arguments: tuple[wording.ArgumentLine, ...]) -> str:
    if not arguments:
        return ""
    is_scored = any(argument.mark for argument in arguments)
    headings = "<th>Setting</th><th>Model chose</th>" + "<th>Expected</th><th></th>" * is_scored
    rows = []
    for argument in arguments:
        cells = [escape(spoken_form(argument.name).lower()), f"<b>{escape(argument.made)}</b>"]
        if argument.mark:
            cells += [escape(argument.wanted), chip_html(argument.mark)]
        style, sign = ("vp-muted", "") if argument.is_valid else ("vp-fault", "✗ ")
        cells.append(f'<span class="{style}">{sign}{escape(argument.registry)}</span>')
        rows.append(f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>")
    return (
        f'<table class="vp-table"><tr>{headings}<th class="vp-wide">The registry allows</th></tr>'
        f"{''.join(rows)}</table>"
    )
