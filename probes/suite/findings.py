"""Words, looks and marks that several probes' findings share. Text takes the theme's colours."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TYPE_CHECKING, Any, TypeVar

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Finding, Note
from voiceprobe.probes.format import count_in_words, decibels, everyday_scene, loudness_in_words
from voiceprobe.probes.record import Record

if TYPE_CHECKING:
    import altair

Figures = Mapping[str, Any]
"""A probe's `findings`, or a part of them."""

_SIDES = {
    "speaker": "the speaker",
    "rival": "the competing command",
    "both": "both commands",
    "neither": "neither command",
}

_FEW = 30
_Chart = TypeVar("_Chart", bound="altair.TopLevelMixin")

SERIES_COLOURS = ("#5566e8", "#dd7418", "#129ba6", "#b855bf", "#7f9616", "#7c84a3")
"""One for each system, in order. Each can be seen on white and on the dark theme."""
TONE_COLOURS = {"good": "#24a06b", "bad": "#d8434f", "doubtful": "#d99a1c", "neutral": "#7c84a3"}


def warning(text: str) -> Note:
    return Note(text, is_warning=True)


def method(text: str) -> Note:
    return Note(text, is_method=True)


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def when_noise(snr_db: float) -> str:
    """To end a sentence about a failure, which mild noise makes more telling."""
    loudness = loudness_in_words(snr_db)
    return (
        f"{'while the noise is still' if 'quieter' in loudness else 'once the noise is'} {loudness}"
    )


def snr_with_scene(snr_db: float, heard_db: float) -> str:
    """`heard_db` is the same level A-weighted, which rumble sets far apart from it."""
    weighted = f" ({heard_db:+z.0f} dB A-weighted)" if abs(heard_db - snr_db) >= 1 else ""
    return f"an SNR of {level_in_words(round(snr_db, 1))}{weighted}, {everyday_scene(heard_db)}"


def as_heard(snr_db: float, records: Iterable[Record]) -> float:
    """The SNR, moved by as much as A-weighting moves that of these results."""
    shifts_db = [
        levels.a_weighted_snr_db - levels.measured_snr_db
        for levels in (record.levels for record in records)
        if levels and levels.a_weighted_snr_db is not None and levels.measured_snr_db is not None
    ]
    return snr_db + (fmean(shifts_db) if shifts_db else 0)


def if_few(count: int, noun: str) -> str:
    """For a headline that gives no count, and would otherwise seem surer than it is."""
    return f" (a rough result, from only {count_in_words(count, noun)})" if count < _FEW else ""


def level_in_words(snr_db: float | None, clean: str = "Clean") -> str:
    if snr_db is None:
        return clean
    return f"{snr_db:+g} dB" if snr_db else "0 dB"


def measured_in_words(snr_db: float | None) -> str:
    return "" if snr_db is None else decibels(snr_db)


def list_in_words(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def hits(rate: Figures) -> int:
    return round(float(rate["value"] or 0) * int(rate["count"]))


def out_of(rate: Figures) -> str:
    return f"{hits(rate)} of {rate['count']}"


def interval_in_words(interval: Sequence[float]) -> str:
    return f"95% interval {interval[0]:.0%} to {interval[1]:.0%}"


def rate_in_words(rate: Figures, noun: str = "trial") -> str:
    counted = f"{hits(rate):,} of {count_in_words(rate['count'], noun)}"
    return f"{counted} ({rate['value']:.0%}; {interval_in_words(rate['interval'])})"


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
    """`among` is a noun for what was counted."""
    if counts:
        sides = ", ".join(f"{_SIDES[who]} in {counts[who]}" for who in _SIDES if who in counts)
        is_misled = {"rival", "both"} & counts.keys()
        yield Finding(
            f"{name} at times obeyed the wrong person or command, which it should have ignored."
            if is_misled
            else f"{name} never obeyed the person or command that it should ignore.",
            "bad" if is_misled else "neutral",
            f"Of {count_in_words(sum(counts.values()), among)} with a competing command, it obeyed "
            f"{sides}.",
        )


def points_in_words(difference: Figures, unit: str = "sample") -> str:
    """Of what `paired_difference` gives."""
    low, high = (f"{bound * 100:+.1f}" for bound in difference["interval"])
    pairs, utterances = difference["count"], difference["utterances"]
    words = (
        f"{difference['value'] * 100:+.1f} points (95% interval {low} to {high}; "
        f"{count_in_words(pairs, 'pair')} of results from {count_in_words(utterances, unit)})"
    )
    if difference["is_clear"] and difference["interval"][0] < 0 < difference["interval"][1]:
        words += (
            ". That interval is an approximation, too wide for so few changes; the exact test, "
            "which decides, rules out chance"
        )
    return words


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
