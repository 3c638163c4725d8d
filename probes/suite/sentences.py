"""Words that several probes share: the scene, who was obeyed, and a paired difference."""

from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Finding
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.record import Record

_SIDES = {
    "speaker": "the speaker",
    "rival": "the rival command",
    "both": "both commands",
    "neither": "neither command",
}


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


def points_in_words(difference: Mapping[str, Any], unit: str = "utterance") -> str:
    """Of what `paired_difference` gives."""
    low, high = (f"{bound * 100:+.1f}" for bound in difference["interval"])
    pairs, utterances = difference["count"], difference["utterances"]
    return (
        f"{difference['value'] * 100:+.1f} points (95% interval {low} to {high}; "
        f"{count_in_words(pairs, 'pair')} of {count_in_words(utterances, unit)})"
    )


def answer_in_words(record: Record) -> str:
    calls = record.calls_text
    return calls or record.error or "no call"
