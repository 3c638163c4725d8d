"""One result, for a reader who does not read JSON."""

from collections.abc import Sequence, Set
from html import escape

import streamlit as st

from voiceprobe.demo import result_wording
from voiceprobe.demo.widgets.markup import caption, chip_html, heading, notice_html, quote_html
from voiceprobe.probes import format
from voiceprobe.probes.format import aids_in_words, devices_in_words
from voiceprobe.probes.result import Result
from voiceprobe.probes.side_by_side import Difference
from voiceprobe.probes.systems.text.identifiers import spoken_form

_DIFFERS_HTML = '<span class="vp-differs" title="Another system chose otherwise">≠ differs</span>'
_MOST_SHOWN_CHARACTERS = 600


def show_verdict(
    result: Result, differing: Set[Difference], is_narrow: bool, dissent: Result | None = None
) -> None:
    """`dissent` is the same answer by other rules, which judge it otherwise."""
    rows = [_dissent_html(result, dissent)] if dissent else []
    if result.prediction.transcript:
        rows.append(_row("Heard", quote_html(result.prediction.transcript)))
    elif result.condition.as_text:
        rows.append(_row("Read", quote_html(result.sample.turns[-1].text or "")))
    has_headings = False
    for index, lines in enumerate(result_wording.call_lines(result)):
        marked = {argument for position, argument in differing if position == index}
        table = _arguments_html(lines.arguments, marked, is_narrow, headings=not has_headings)
        has_headings |= bool(table)
        label = "Called" if index < len(result.calls) else "Missed"
        rows.append(_row(label, _call_html(lines, None in marked, is_narrow) + table))
    if rival := result_wording.rival_in_words(result):
        who = chip_html(format.OBEYED_BADGES[result.obeyed]) if result.obeyed else ""
        rows.append(_row("Obeyed", f'{who} <span class="vp-muted">{escape(rival)}</span>'))
    if reply := format.reply_in_words(result):
        cut = "…" * (len(reply) > _MOST_SHOWN_CHARACTERS)
        rows.append(_row("Replied", escape(reply[:_MOST_SHOWN_CHARACTERS]) + cut))
    if taking := result.turn_taking:
        word = "Turn-taking passed" if taking.passed else "Turn-taking failed"
        rows.append(_row("Speech", f"<b>{word}.</b> {escape(taking.reason)}"))
    rows += [notice_html(note, "doubtful") for note in result.notes]
    devices = devices_in_words(result)
    footer = f"Aids: {aids_in_words(result.system.aids.switched_on)}." + f" Ran {devices}." * bool(
        devices
    )
    if result.prediction.tool_format:
        footer += f" Tool format: {result.prediction.tool_format}."
    st.html(
        f'<div class="vp-verdict{" vp-narrow" * is_narrow}">{_banner_html(result)}{"".join(rows)}'
        f'<div class="vp-muted">{escape(footer)}</div></div>'
    )
    if speech := result.prediction.reply_audio:
        st.audio(speech.to_wav_bytes(), format="audio/wav")


def offer_details(results: Sequence[Result]) -> None:
    with st.expander("Prompt, raw output and timings"):
        for result in results:
            heading(result.system.label)
            _show_details(result)


def _show_details(result: Result) -> None:
    timing_ms = result.prediction.timing_ms
    stages = (
        f"{format.STAGE_LABELS.get(name, name)} {ms:.0f} ms" for name, ms in timing_ms.items()
    )
    caption(f"Time: {', '.join(stages) or 'not measured'}.")
    if result.comparison:
        score = result.comparison
        figures = (
            f"{name} {round(value, 2)}"
            for name, value in (
                ("tool accuracy", score.tool_accuracy),
                ("exact match", score.exact_match),
                ("parameter F1", score.param_f1),
            )
            if value is not None
        )
        caption(f"By the {score.rules} rules: {', '.join(figures)}.")
    for title, text in ("Prompt", result.prediction.prompt), ("Raw output", result.prediction.raw):
        caption(title)
        st.code(text or "(none)", language=None, wrap_lines=True)
    st.json(result.to_record().to_dict(), expanded=False)


def _banner_html(result: Result) -> str:
    badge = format.VERDICT_BADGES[result.verdict]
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
        f'<div class="vp-why">{escape(result_wording.explain(result))}</div></div>{time}</div>'
    )


def _dissent_html(result: Result, dissent: Result) -> str:
    verdicts = " ".join(
        f"{chip_html(format.VERDICT_BADGES[each.verdict])} by {whose} "
        f"<b>{escape(each.comparison.rules)}</b> rules."
        for each, whose in ((result, "this page's"), (dissent, "the benchmark's"))
        if each.comparison
    )
    why = escape(result_wording.rules_reason(dissent))
    return f'<div class="vp-dissent">The rules disagree. {verdicts} {why}</div>'


def _row(label: str, content_html: str) -> str:
    return (
        f'<div class="vp-row"><span class="vp-label">{label}</span><div>{content_html}</div></div>'
    )


def _call_html(lines: result_wording.CallLines, differs: bool, is_narrow: bool) -> str:
    faults = "".join(
        f'<div class="vp-fault">{escape(fault)}</div>'
        for fault in (lines.remark, *lines.problems)
        if fault
    )
    name = "" if is_narrow else f'<span class="vp-code vp-muted">{escape(lines.tool)}</span>'
    about = escape(f"{lines.tool}: {lines.description}")
    return (
        f'<span class="vp-tool" title="{about}">{escape(format.tool_in_words(lines.tool))}</span>'
        f"{name} {chip_html(lines.mark) if lines.mark else ''} {_DIFFERS_HTML * differs}{faults}"
    )


def _arguments_html(
    arguments: tuple[result_wording.ArgumentLine, ...],
    marked: Set[str | None],
    is_narrow: bool,
    headings: bool,
) -> str:
    if not arguments:
        return ""
    is_scored = any(argument.mark for argument in arguments)
    rows = []
    if headings and not is_narrow:
        scored = "<span>Expected</span><span></span>" * is_scored
        rows.append(
            '<div class="vp-argument vp-muted"><span>Setting</span><span>Model chose</span>'
            f"{scored}<span>The registry allows</span></div>"
        )
    rows += [_argument_html(item, item.name in marked, is_narrow) for item in arguments]
    return f'<div class="vp-arguments{" vp-scored" * is_scored}">{"".join(rows)}</div>'


def _argument_html(argument: result_wording.ArgumentLine, differs: bool, is_narrow: bool) -> str:
    mark, registry = argument.mark, escape(argument.registry)
    cells = [
        escape(spoken_form(argument.name).lower()),
        f"<b>{escape(argument.made)}</b> {_DIFFERS_HTML * differs}",
    ]
    if mark and is_narrow:
        is_missed = mark.tone == "bad" and bool(argument.wanted)
        cells.append(chip_html(mark) + f" expected {escape(argument.wanted)}" * is_missed)
    elif mark:
        cells += [escape(argument.wanted), chip_html(mark)]
    html = "".join(f"<span>{cell}</span>" for cell in cells)
    if not argument.is_valid:
        html += f'<span class="vp-fault">✗ {registry}</span>'
    elif not is_narrow:
        html += f'<span class="vp-muted vp-allowed" title="{registry}">{registry}</span>'
    return f'<div class="vp-argument">{html}</div>'
