"""What was done to the audio beside the noise, and who was obeyed, in words."""

from collections.abc import Iterator, Mapping

from voiceprobe.demo.findings.blocks import Finding
from voiceprobe.probes.audio.condition import Condition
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
