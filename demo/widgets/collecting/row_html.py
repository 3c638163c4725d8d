"""A row, and a set's progress, as HTML."""

from collections.abc import Sequence

from markupsafe import Markup

from voiceprobe.demo.templates import Macros
from voiceprobe.probes.authoring.collection import SUGGESTED, Row
from voiceprobe.probes.format import Badge, expectation_in_words, tier_in_words

ROWS = Macros("app/collect.html")


def status(row: Row) -> Badge:
    label = row.tag("label")
    if row.is_accepted:
        return Badge("Accepted", "✓", "good")
    if row.sample.expectation is None:
        return Badge("No label", "", "neutral")
    if label == SUGGESTED:
        author = row.tag("suggested_by") or row.tag("written_by") or "a system"
        return Badge(f"Suggested by {author}", "?", "doubtful")
    return Badge(label.capitalize() or "Not reviewed", "", "doubtful")


def about(row: Row) -> str:
    """Where the row came from, in a line."""
    names = ("speaker", "accent", "seat", "written_by", "confirmed_by")
    tags = [f"{name.replace('_', ' ')}: {row.tag(name)}" for name in names if row.tag(name)]
    return " · ".join(filter(None, [tier_in_words(row.tag("tier")), *tags]))


def card_html(row: Row, title: str, badges: Sequence[Badge]) -> Markup:
    label = row.sample.expectation
    return ROWS.card(row, title, badges, expectation_in_words(label) if label else "")
