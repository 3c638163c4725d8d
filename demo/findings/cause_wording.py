"""A diagnosis's causes in words. What drowned a command is named, as it need not be noise."""

from collections.abc import Sequence

from voiceprobe.demo.findings.scenes import obeyed_second_speaker
from voiceprobe.probes.suite.diagnosis.totals import Diagnosed

_DROWNED = "drowned_by_noise"
_CAUSE_WORDS = {
    "cut_off": "Cut off",
    _DROWNED: "Drowned by noise",
    "misheard": "Misheard",
    "misunderstood": "Misunderstood",
    "malformed": "Malformed",
    "bad_label": "The label breaks the registry",
    "unknown": "Cannot tell",
    "passed": "It did not fail",
    "unlabelled": "No label",
    "failed_to_run": "It failed to run",
}
_NOISE, _SPEAKER, _EFFECTS = _CULPRITS = ("noise", "the second speaker", "the effects")


def cause_words(cases: Sequence[Diagnosed]) -> dict[str, str]:
    """Each cause's name, true of all these cases."""
    found = {name for c in cases if c.diagnosis.cause == _DROWNED for name in _culprits(c)}
    named = " or ".join(name for name in _CULPRITS if name in found)
    return _CAUSE_WORDS | ({_DROWNED: f"Drowned by {named}"} if named else {})


def cause_in_words(case: Diagnosed) -> str:
    words = cause_words([case])[case.diagnosis.cause]
    return words + ": it obeyed them" * was_overruled(case)


def was_overruled(case: Diagnosed) -> bool:
    return case.diagnosis.cause == _DROWNED and obeyed_second_speaker(case.evidence.observed)


def _culprits(case: Diagnosed) -> list[str]:
    """The clean rerun takes all of them away at once, so it cannot tell which it was."""
    if was_overruled(case):
        return [_SPEAKER]
    condition = case.evidence.condition
    parts = {
        _NOISE: condition.noise,
        _SPEAKER: condition.second_speaker,
        _EFFECTS: condition.effects,
    }
    return [name for name, part in parts.items() if part]
