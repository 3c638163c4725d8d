"""Data sets and their samples in plain words."""

import re
from weakref import WeakKeyDictionary

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.probes.datasets.contents import DatasetIndex, missing_audio
from voiceprobe.probes.datasets.sample import Sample

_CONTENTS = {
    "spoken": "with audio",
    "missing": "with an audio file missing",
    "text": "text only",
    "answers": "answers only, which cannot be run",
    "unlabelled": "unlabelled",
}
_VOICES = {"synthetic": ", synthetic voice", "human": ", human voice"}
_NUMBERED_TIER = re.compile(r"tier(\d+)_(.+)")
_OPTION_CHARACTERS = 140
# A page asks at every click, and a large set has many files to look for.
_MISSING: WeakKeyDictionary[DatasetIndex, int] = WeakKeyDictionary()


def contents_in_words(index: DatasetIndex) -> str:
    dataset, total = index.dataset, len(index.dataset.samples)
    if index not in _MISSING:
        _MISSING[index] = len(missing_audio(dataset))
    counts = index.contents.copy()
    counts.update(spoken=-_MISSING[index], missing=_MISSING[index])
    parts = [
        f"{'all' if count == total else f'{count:,}'} {words}"
        for kind, words in _CONTENTS.items()
        if (count := counts[kind])
    ]
    language = f" Language: {dataset.language}." * bool(dataset.language)
    return (
        f"{count_in_words(total, 'sample')}, {', '.join(parts)}. Format: {dataset.kind}.{language}"
    )


def origin_in_words(sample: Sample) -> str:
    """A voice is called synthetic or human only where the data set says which."""
    voice = _VOICES.get(str(sample.tags.get("speech")), "") if sample.has_audio else ""
    return f"Sample {sample.sample_id}{voice}"


def sample_in_words(sample: Sample) -> str:
    words = (sample.turns[-1].text if sample.turns else None) or sample.sample_id
    return words if len(words) <= _OPTION_CHARACTERS else f"{words[:_OPTION_CHARACTERS]}…"


def tier_in_words(tier: str) -> str:
    """`tier3_multi_intent` as "3. Multi intent"."""
    numbered = _NUMBERED_TIER.fullmatch(tier)
    words = (numbered[2] if numbered else tier).replace("_", " ")
    return (f"{numbered[1]}. " if numbered else "") + words[:1].upper() + words[1:]
