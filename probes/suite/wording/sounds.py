"""Which words are easily heard as each other."""

import jellyfish
from rapidfuzz.distance import Levenshtein

from voiceprobe.probes.suite.wording import english

# "Bedroom" and "bathroom" pass, and "parking" and "charging" do not.
_LEAST_SIMILARITY = 0.62


def number_twin(number: int) -> int | None:
    """50 for 15, and 15 for 50."""
    if 13 <= number <= 19:
        return (number - 10) * 10
    return number // 10 + 10 if number in range(30, 100, 10) else None


def sound_alike(first: str, second: str) -> bool:
    """Judged on the words that differ, since shared ones do not help to tell the two apart."""
    one = "".join(word for word in first.split() if word not in second.split())
    other = "".join(word for word in second.split() if word not in first.split())
    if not (one.isalpha() and other.isalpha()):
        return False
    short, long = sorted((one, other), key=len)
    if (short, long) == english.SWITCH_WORDS:
        return True
    if any(long == prefix + short for prefix in english.UNDOING_PREFIXES):
        return True
    spelling = Levenshtein.normalized_similarity(one, other)
    sound = Levenshtein.normalized_similarity(jellyfish.metaphone(one), jellyfish.metaphone(other))
    return (spelling + sound) / 2 >= _LEAST_SIMILARITY
