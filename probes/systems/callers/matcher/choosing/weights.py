"""What each piece of evidence is worth.

`python -m tests.request_sets.fit_weights` fits these. It was given the even positions of the Home
Assistant sentences as well, so figures on those and on the tuning sets flatter the matcher.
"""

from collections.abc import Mapping
from typing import TypeVar

from voiceprobe.probes.systems.callers.matcher.choosing.tool_search import NEARNESS
from voiceprobe.probes.systems.callers.matcher.embedding import Vectors

_Amount = TypeVar("_Amount", float, Vectors)

# Which tool is meant, in log odds against the others.
CHOICE = {
    **NEARNESS,
    "stated_choices": 0.9,
    "stated_values": 0.8,
    "free_text": 0.8,
    "missing_number": -1.9,
    "missing_value": -1.0,
    "nothing_to_set": -1.5,
    "unused_number": -3.5,
}
MIN_CONFIDENCE = 0.36
# Whether the best tool is meant at all, on the scale of a cosine similarity.
CONFIDENCE = {
    "constant": 0.234,
    "nearest_phrasing": 0.555,
    "summary": 0.329,
    "share_of_words": 0.41,
    "acts_on_question": -0.109,
    "looks_up": 0.068,
    "opposite_direction": -0.06,
    "stated_choices": 0.004,
    "verb_and_free_text": 0.138,
    "missing_number": -0.145,
    "missing_value": -0.075,
    "unused_number": -0.158,
    "small_talk": -0.213,
    "registry_size": -0.044,
}
# Whether a request that was found is said to the assistant, in log odds. The first three are
# rounded from a fit of their own. The last two are set by hand: a large registry draws more talk.
ADDRESSED = {
    "sounds_like_request": 0.65,
    "confidence": 8.0,
    "stated_values": 1.0,
    "registry_size": -0.55,
    "constant": -0.4,
}
MAX_VALUES_COUNTED = 3
MAX_LOG_PHRASINGS = 7.8


def weighed(evidence: Mapping[str, _Amount], weights: Mapping[str, float]) -> _Amount:
    total, *rest = (weights.get(name, 0.0) * amount for name, amount in evidence.items())
    for amount in rest:
        total = total + amount
    return total
