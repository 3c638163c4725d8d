"""A conversation's headline figures as HTML, with a row for each system."""

from collections.abc import Mapping
from html import escape
from typing import Any

from voiceprobe.probes.format import count_in_words, system_label
from voiceprobe.probes.runs.saved import SavedRun

_BySystem = Mapping[str, Mapping[str, Any]]


def tiles_html(run: SavedRun, found: _BySystem, judge: str | None, judged: _BySystem) -> str:
    rows = "".join(
        f'<div class="vp-series-{number % 6}"><div class="vp-system"><i class="vp-dot"></i>'
        f'{escape(system_label(run, system))}</div><div class="vp-tiles">{_by_rule(figures)}'
        f"{''.join(map(_judged, judged.get(system, {}).values()))}</div></div>"
        for number, (system, figures) in enumerate(found.items())
        if figures["turns"]
    )
    source = f"The outlined figures are judged by {judge}." if judge else "No judge has read it."
    return (
        f'<div class="vp-headline vp-several vp-conversed">{rows}</div><div class="vp-muted">'
        f"The rules look only at each turn's calls, on the first attempt. {escape(source)}</div>"
    )


def _by_rule(figures: Mapping[str, Any]) -> str:
    first = figures["first_wrong_turn"]
    slip = "No wrong turn" if first is None else f"First wrong: turn {first}"
    return _tile("Right by the rules", f"{figures['passed']} of {figures['turns']}", slip)


def _judged(figure: Mapping[str, Any]) -> str:
    value, gaps = figure["value"], figure["not_judged"]
    if value is None and not gaps:
        return ""
    shown = "n/a" if value is None else format(value, ".0%" if figure["scale"] == "rate" else ".1f")
    basis = f"of {count_in_words(figure['count'], 'turn')}" + f", {gaps} not judged" * bool(gaps)
    return _tile(figure["label"], shown, basis, "vp-judged")


def _tile(label: str, value: str, basis: str, style: str = "") -> str:
    return (
        f'<div class="{style}"><span>{escape(label)}</span><b>{escape(value)}</b>'
        f'<span class="vp-muted">{escape(basis)}</span></div>'
    )
