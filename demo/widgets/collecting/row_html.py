"""A row, and a set's progress, as HTML."""

from collections.abc import Mapping, Sequence
from html import escape

from voiceprobe.demo.dataset_wording import tier_in_words
from voiceprobe.demo.widgets.markup import chip_html
from voiceprobe.demo.wording import Badge, expectation_in_words
from voiceprobe.probes.authoring.collection import SUGGESTED, Row


def status_html(row: Row) -> str:
    label = row.tag("label")
    if row.is_accepted:
        return chip_html(Badge("Accepted", "✓", "good"))
    if row.sample.expectation is None:
        return chip_html(Badge("No label", "", "neutral"))
    if label == SUGGESTED:
        author = row.tag("suggested_by") or row.tag("written_by") or "a system"
        return chip_html(Badge(f"Suggested by {author}", "?", "doubtful"))
    return chip_html(Badge(label.capitalize() or "Not reviewed", "", "doubtful"))


def card_html(row: Row, title: str, chips: str = "") -> str:
    """The words in large type, under the dialogue that leads to them."""
    earlier = "".join(
        f'<div class="vp-muted"><b>{turn.role.capitalize()}:</b> {escape(turn.text or "…")}</div>'
        for turn in row.sample.turns[:-1]
    )
    text, label = row.request.text, row.sample.expectation
    words = (
        f"“{escape(text)}”" if text else '<span class="vp-muted">Listen to the recording.</span>'
    )
    size = " vp-long" * (len(text or "") > 140)
    meaning = f"→ {escape(expectation_in_words(label))}" if label else ""
    return (
        f'<div class="vp-cue"><header><span class="vp-label">{escape(title)}</span>'
        f'<span>{chips}</span></header>{earlier}<div class="vp-cue-words{size}">{words}</div>'
        f'<div class="vp-cue-call">{meaning}</div></div>'
    )


def about(row: Row) -> str:
    """Where the row came from, in a line."""
    names = ("speaker", "accent", "seat", "written_by", "confirmed_by")
    tags = [f"{name.replace('_', ' ')}: {row.tag(name)}" for name in names if row.tag(name)]
    return " · ".join(filter(None, [tier_in_words(row.tag("tier")), *tags]))


def line_html(row: Row, chips: str) -> str:
    call = escape(str(row.sample.expectation or ""))
    return (
        f'<div class="vp-cue-line"><div><div>{escape(row.title)}</div>'
        f'<div class="vp-code vp-muted">{call}</div></div><span>{chips}</span></div>'
    )


def meter_html(name: str, done: int, total: int) -> str:
    share = done / total if total else 0
    return (
        f'<div class="vp-set-tally"><span>{escape(name)}</span><b>{done:,} of {total:,}</b>'
        f'<div role="progressbar" aria-label="{escape(name)}" aria-valuenow="{share * 100:.0f}">'
        f'<i style="width:{share:.1%}"></i></div></div>'
    )


def gaps_html(gaps: Mapping[str, Sequence[str]]) -> str:
    groups = (
        f'<div class="vp-label">{kind} ({len(names):,})</div><div>'
        + "".join(f'<span class="vp-code">{escape(name)}</span>' for name in names)
        + "</div>"
        for kind, names in gaps.items()
        if names
    )
    return f'<div class="vp-gaps">{"".join(groups)}</div>'


def done_html(title: str, text: str) -> str:
    return f'<div class="vp-empty vp-cue-done"><h2>{escape(title)}</h2>{escape(text)}</div>'
