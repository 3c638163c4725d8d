"""Words, looks and marks that several probes' findings share. Text takes the theme's colours."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Finding, Note
from voiceprobe.probes.format import count_in_words, decibels
from voiceprobe.probes.record import Record

if TYPE_CHECKING:
    import altair

Figures = Mapping[str, Any]
"""A probe's `findings`, or a part of them."""

_SIDES = {
    "speaker": "the speaker",
    "rival": "the rival command",
    "both": "both commands",
    "neither": "neither command",
}

_Chart = TypeVar("_Chart", bound="altair.TopLevelMixin")

SERIES_COLOURS = ("#5566e8", "#dd7418", "#129ba6", "#b855bf", "#7f9616", "#7c84a3")
"""One for each system, in order. Each can be seen on white and on the dark theme."""
TONE_COLOURS = {"good": "#24a06b", "bad": "#d8434f", "doubtful": "#d99a1c", "neutral": "#7c84a3"}


def warning(text: str) -> Note:
    return Note(text, is_warning=True)


def level_in_words(snr_db: float | None, clean: str = "Clean") -> str:
    if snr_db is None:
        return clean
    return f"{snr_db:+g} dB" if snr_db else "0 dB"


def measured_in_words(snr_db: float | None) -> str:
    return "" if snr_db is None else decibels(snr_db)


def hits(rate: Figures) -> int:
    return round(float(rate["value"] or 0) * int(rate["count"]))


def out_of(rate: Figures) -> str:
    return f"{hits(rate)} of {rate['count']}"


def scene_of(condition: Condition) -> str:
    """The second speaker and the effects. Empty without them."""
    return ", ".join(part.label for part in (condition.second_speaker, *condition.effects) if part)


def obeyed_second_speaker(record: Record) -> bool:
    """A label's own rival, such as a withdrawn value, is counted alike, and is not theirs."""
    has_own_rival = record.expectation and record.expectation.rival
    has_speaker = record.condition.second_speaker
    return record.obeyed == "rival" and bool(has_speaker) and not has_own_rival


def with_obeyed(text: str, record: Record) -> str:
    """The text, then who was obeyed, where there were two commands."""
    if not (who := record.obeyed):
        return text
    side = "the second speaker" if obeyed_second_speaker(record) else _SIDES[who]
    return f"{text} It obeyed {side}.".lstrip()


def obeyed_findings(name: str, counts: Mapping[str, int], among: str) -> Iterator[Finding]:
    """`among` is a plural for what was counted."""
    if counts:
        sides = ", ".join(f"{_SIDES[who]} in {counts[who]}" for who in _SIDES if who in counts)
        yield Finding(
            f"Of {sum(counts.values())} {among} with a rival command, {name} obeyed {sides}.",
            "bad" if {"rival", "both"} & counts.keys() else "neutral",
        )


def points_in_words(difference: Figures, unit: str = "utterance") -> str:
    """Of what `paired_difference` gives."""
    low, high = (f"{bound * 100:+.1f}" for bound in difference["interval"])
    pairs, utterances = difference["count"], difference["utterances"]
    return (
        f"{difference['value'] * 100:+.1f} points (95% interval {low} to {high}; "
        f"{count_in_words(pairs, 'pair')} of {count_in_words(utterances, unit)})"
    )


def answer_in_words(record: Record) -> str:
    return record.calls_text or record.error or "no call"


def styled(chart: _Chart) -> _Chart:
    """Call it last, on the whole chart. One with no width of its own fills the page."""
    look: _Chart = (
        chart.configure_view(stroke=None, continuousHeight=280)
        .configure_axis(labelFontSize=12, titleFontSize=12, titleFontWeight=500, labelLimit=240)
        .configure_legend(orient="top", labelFontSize=12, titleFontSize=12, labelLimit=260)
        .configure_header(labelFontSize=13, labelFontWeight=600, titleFontSize=12)
        .configure_range(category=list(SERIES_COLOURS))
    )
    return look


@dataclass(frozen=True)
class Dot:
    name: str
    """In words. A click gives it back as the field `id`."""
    snr_db: float | None
    """None for the clean trials."""
    value: float
    interval: Sequence[float]
    words: str
    step: str = ""
    """A cabin's name, where it stands in for the SNR."""


@dataclass(frozen=True)
class Line:
    name: str
    dots: Sequence[Dot]
    halves_at: tuple[float, float] | None = None
    """The SNR, and the value there."""


@dataclass(frozen=True)
class Tile:
    name: str
    """In words. A click gives it back as the field `id`."""
    group: str
    row: str
    column: str
    value: float | str
    """A rate, or an outcome."""
    text: str
    words: str


@dataclass(frozen=True)
class Bar:
    name: str
    group: str
    row: str
    counts: Mapping[str, int]
