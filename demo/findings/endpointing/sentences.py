"""The endpointing probe's findings, cautions and method, in plain words."""

from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.findings.blocks import Finding, Note
from voiceprobe.demo.findings.sweep.words import level

Found = Mapping[str, Any]

GROUP_WORDS = {
    "missed_start": "Missed start",
    "early_cut": "Early cut",
    "never_ended": "Never ended",
    "false_start": "False start",
}


def out_of(rate: Found) -> str:
    return f"{rate['times']} of {rate['count']}"


def delay(delay_ms: int | None) -> str:
    return "n/a" if delay_ms is None else f"{delay_ms} ms"


def headlines(found: Found) -> Iterator[Finding]:
    clean = found["clean"]
    if not (count := clean["any_fault"]["count"]):
        return
    faulty, median_ms = clean["any_fault"]["times"], clean["delay_ms"]["p50"]
    after = f" The cut came a median of {delay(median_ms)} after the speech."
    yield Finding(
        f"In quiet, with a pause of {found['pause_s']:g} s, the cutter made a mistake on {faulty} "
        f"of {count_in_words(count, 'command')}.{after * (median_ms is not None)}",
        "doubtful" if faulty else "good",
    )
    if own := len(found["split_in_quiet"]):
        yield Finding(
            f"The speaker's own pause split {count_in_words(own, 'command')} in quiet too. "
            "That is counted apart from what noise does.",
            "doubtful",
        )
    for curve in found["curves"]:
        if points := [point for point in curve["points"] if point["any_fault"]["count"]]:
            yield _curve(curve["noise"], points, clean["any_fault"]["value"])


def _curve(noise: str, points: list[Found], in_quiet: float) -> Finding:
    worse = [point for point in points if point["any_fault"]["value"] > in_quiet]
    if not worse:
        lowest = level(points[-1]["snr_db"])
        return Finding(f"{noise}: no more mistakes than in quiet, down to {lowest}.", "good")
    first, worst = worse[0], max(worse, key=lambda point: point["any_fault"]["value"])
    text = f"{noise}: more mistakes than in quiet first at {_point(first)}."
    if worst is not first:
        text += f" The most are at {_point(worst)}."
    return Finding(text, "bad" if worst["any_fault"]["value"] >= 0.5 else "doubtful")


def _point(point: Found) -> str:
    commonest = max(GROUP_WORDS, key=lambda group: point[group]["times"])
    kind = f"{GROUP_WORDS[commonest].lower()}: {point[commonest]['times']}"
    return f"{level(point['snr_db'])}, in {out_of(point['any_fault'])} ({kind})"


def cautions(found: Found) -> Iterator[Note]:
    if found["trials"] < found["planned"]:
        yield Note(f"Unfinished: {found['trials']} of {found['planned']} streams have run.", True)
    if errors := found["errors"]:
        yield Note(f"Failed to run, and in no rate: {count_in_words(errors, 'stream')}.", True)
    if left_out := found["left_out"].get("no_audio"):
        yield Note(f"Left out for lack of audio: {count_in_words(left_out, 'sample')}.", True)


def methods(found: Found) -> Iterator[Note]:
    yield Note(
        f"Each command went through the microphone's own cutter, with {found['lead_s']:g} s of "
        f"noise before it and {found['trail_s']:g} s after. No model ran. Its true bounds are the "
        "first and last 60 ms of the clean clip within 30 dB of its loudest moment, or as little "
        "as 15 dB in a recording with noise of its own."
    )
    if synthetic := found["synthetic_voices"]:
        yield Note(
            f"Synthetic voices: {synthetic} of {found['samples']}. They hesitate less than "
            "people, and do not speak up in noise."
        )
