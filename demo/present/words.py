"""Moments and their results, for people who have never seen a tool call."""

from dataclasses import replace
from datetime import datetime

from voiceprobe.probes import format
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import BUNDLED_NAME, bundled_samples
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.findings.result import explain
from voiceprobe.probes.format import Badge, sample_in_words
from voiceprobe.probes.live.playlists.playlist import Moment
from voiceprobe.probes.record import Verdict
from voiceprobe.probes.result import Result
from voiceprobe.probes.systems.spec import SystemSpec

_VERDICT_WORDS: dict[Verdict, str] = {
    "valid": "Carried out",
    "invalid": "Not allowed",
    "no_call": "Did nothing",
    "no_speech": "Heard no speech",
}
_VOICES = {"synthetic": "A synthetic voice says", "human": "A recorded person says"}


def verdict_badge(result: Result) -> Badge:
    badge = format.VERDICT_BADGES[result.verdict]
    return replace(badge, word=_VERDICT_WORDS.get(result.verdict, badge.word))


def verdict_reason(result: Result) -> str:
    match result.verdict:
        case "correct":
            return explain(result)
        case "wrong":
            return "That is not what was asked."
        case "valid":
            return "No right answer was set, so you be the judge."
        case "invalid":
            return "It tried something that the device does not allow."
        case "unparsable":
            return "No device could make sense of its answer."
        case "failed":
            return "The model gave no answer, so nothing happened."
        case _:
            return "Something was asked of it." if result.comparison else "Nothing happened."


def system_in_words(spec: SystemSpec) -> str:
    """What a room must know to judge it fairly."""
    count = len(spec.aids_on)
    aids = f"{format.count_in_words(count, 'aid')} on" if count else "no aids"
    return f"a simple baseline, {aids}" if spec.baseline else aids


def noise_name(condition: Condition) -> str:
    if condition.as_text:
        return "No sound"
    if condition.cabin:
        return condition.cabin.name
    return " + ".join(layer.label for layer in condition.noise) or "No added noise"


def noise_level(condition: Condition, snr_db: float | None) -> str:
    """A cabin's `snr_db` is measured, and None until there is speech to measure it against."""
    if condition.as_text:
        return "The words go in as text"
    parts = [part.label for part in (condition.second_speaker, *condition.effects) if part]
    if condition.cabin:
        parts.insert(0, "As recorded" if snr_db is None else "as recorded")
    if snr_db is not None:
        words = format.loudness_in_words(snr_db).capitalize()
        parts.insert(0, words + (f", by {abs(snr_db):g} dB" if snr_db else ""))
    return ", ".join(parts)


def speaker_in_words(sample: Sample) -> str:
    if not sample.has_audio:
        return "Written request"
    return _VOICES.get(str(sample.tags.get("speech")), "The recording says")


def moment_in_words(moment: Moment) -> str:
    """What is said, as far as that is known without opening a data set."""
    if moment.sample is None:
        prompt = moment.live.prompt if moment.live else ""
        return f"A guest says “{prompt}”" if prompt else "A guest says anything"
    source = moment.sample
    for sample in bundled_samples() if source.dataset == BUNDLED_NAME else ():
        if sample.sample_id == source.sample_id:
            return f"“{sample_in_words(sample)}”"
    return f"Sample {source.sample_id} of {source.dataset}"


def date_in_words(when: datetime) -> str:
    local = when.astimezone()
    return f"{local.day} {local:%B %Y, %H:%M}"
