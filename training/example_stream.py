"""An endless, seeded stream of registries with utterances."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import reduce
from itertools import accumulate, count
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import numpy as np

from training import augmentation
from training.catalogue import Catalogue, load_catalogue
from training.examples import Batch, Utterance
from training.exclusions import Exclusions
from training.tool_variants import Variant, variants

Key = TypeVar("Key")

SHARES = {"written": 43, "hwu": 15, "sgd": 12, "snips": 14, "clinc": 11, "seal": 3, "polyai": 2}
_REGISTRY_SIZES = {1: 2, 2: 3, 3: 5, 5: 12, 8: 22, 12: 22, 20: 18, 32: 12, 60: 4}
_KINDS = {
    "request": 63, "several": 6, "in_talk": 3, "corrected": 2, "fragment": 3,
    "tool_missing": 9, "unserved": 5, "near_miss": 8, "talk": 2.5, "refused": 1.5, "withdrawn": 0.5,
}  # fmt: skip
# Cosines above which one tool might serve another's requests.
_MAX_STRANGER_COSINE = 0.5
_MAX_SEAL_COSINE = 0.6
_MAX_MISSING_SIBLING_COSINE = 0.8
_MAX_UNSERVED_COSINE = 0.38
_MAX_CHARACTERS = 200


def batches(
    clones: Path, seed: int = 0, start: int = 0, omit: tuple[str, ...] = (), size: int = 16
) -> Iterator[Batch]:
    """Batches from number `start` on. None depends on those before it, so a run can resume."""
    if unknown := set(omit) - set(SHARES):
        raise SystemExit(f"Cannot omit {sorted(unknown)}: the corpora are {list(SHARES)}.")
    exclusions = Exclusions()
    sampler = Sampler(load_catalogue(clones, tuple(omit), exclusions), exclusions)
    for number in count(start):
        yield sampler.batch(Random(f"{seed}/{number}"), size)


def _draw(weights: dict[Key, Any], random: Random) -> Key:
    return random.choices(list(weights), list(weights.values()))[0]


class Sampler:
    """Draws registries in which no two tools serve the same request."""

    def __init__(self, catalogue: Catalogue, exclusions: Container[str]) -> None:
        self.catalogue, self.exclusions = catalogue, exclusions
        intents = catalogue.intents
        self.variants = [variants(intent) for intent in intents]
        self.cosines = catalogue.meanings @ catalogue.meanings.T
        self.unserved_cosines = catalogue.meanings @ catalogue.unserved_meanings.T
        self.by_source: dict[str, list[int]] = defaultdict(list)
        for index, intent in enumerate(intents):
            self.by_source[intent.source].append(index)
        # Intents with arguments have more to teach, and those with few sentences less.
        self.weights = [
            min(len(i.sentences), 60) ** 0.5 * (1 + min(len(i.arguments), 3) / 2) for i in intents
        ]
        self.shares = list(
            accumulate(SHARES[i.source] / len(self.by_source[i.source]) for i in intents)
        )
        homes = np.array([intent.home for intent in intents])
        is_seal = np.array([intent.source == "seal" for intent in intents])
        self.are_siblings = homes[:, None] == homes
        limits = np.where(is_seal[:, None] & is_seal, _MAX_SEAL_COSINE, _MAX_STRANGER_COSINE)
        self.overlap = (self.cosines > limits) & ~self.are_siblings
        np.fill_diagonal(self.overlap, True)
        indices = {(intent.home, intent.key): index for index, intent in enumerate(intents)}
        for index, intent in enumerate(intents):
            twins = [
                indices[intent.home, key] for key in intent.twins if (intent.home, key) in indices
            ]
            self.overlap[index, twins] = self.overlap[twins, index] = True

    def batch(self, random: Random, size: int) -> Batch:
        source = _draw({name: SHARES[name] for name in self.by_source}, random)
        scene = _Scene(self, source, random)
        utterances: dict[str, Utterance] = {}
        for _ in range(size * 10):
            utterance = scene.utterance(_draw(_KINDS, random))
            if utterance and len(utterance.text) <= _MAX_CHARACTERS:
                heard = augmentation.as_heard(utterance, random)
                if utterance.text not in self.exclusions and heard.text not in self.exclusions:
                    utterances[utterance.text] = heard
            if len(utterances) == size:
                break
        tools = [variant.tool for variant in scene.offered.values()]
        return Batch(random.sample(tools, len(tools)), list(utterances.values()))


class _Scene:
    """One registry around one corpus's intents, and what may be said to it."""

    def __init__(self, sampler: Sampler, source: str, random: Random) -> None:
        self.sampler, self.random = sampler, random
        self.intents = sampler.catalogue.intents
        own = sampler.by_source[source]
        anchor = self._one_of(own)
        relatives = [i for i in own if source == "seal" or sampler.are_siblings[anchor, i]]
        relatives.sort(key=lambda i: random.gauss(0, 0.2) - sampler.cosines[anchor, i])
        strangers = random.choices(range(len(self.intents)), cum_weights=sampler.shares, k=120)
        strangers.sort(key=lambda i: random.gauss(0, 0.1) - sampler.cosines[anchor, i])
        kept = [i for i in relatives[:80] if random.random() > 0.2]
        self.offered: dict[int, Variant] = {}
        size = _draw(_REGISTRY_SIZES, random)
        self._offer([anchor, *kept], max(1, round(size * random.choice((1, 1, 0.7)))))
        self.asked = list(self.offered)
        if random.random() < 0.6:
            self._offer(strangers, size)
        if random.random() < 0.15:
            self.offered = {i: variant.with_examples() for i, variant in self.offered.items()}
        offered = list(self.offered)
        self.is_served = sampler.overlap[offered].any(axis=0)
        is_distinct = sampler.cosines[offered].max(axis=0) < (
            0.65 if source == "sgd" else _MAX_MISSING_SIBLING_COSINE
        )
        self.missing = [i for i in relatives if is_distinct[i] and not self.is_served[i]][:12]
        self.missing += [i for i in strangers[:40] if is_distinct[i] and not self.is_served[i]][:2]
        self.unserved = np.flatnonzero(
            sampler.unserved_cosines[offered].max(axis=0) < _MAX_UNSERVED_COSINE
        )

    def _offer(self, candidates: list[int], size: int) -> None:
        for index in candidates:
            if len(self.offered) >= size:
                return
            variant = self.random.choice(self.sampler.variants[index])
            is_named = any(
                variant.tool["name"] == other.tool["name"] for other in self.offered.values()
            )
            if not is_named and not self.sampler.overlap[index, list(self.offered)].any():
                self.offered[index] = variant

    def _one_of(self, indices: list[int]) -> int:
        return self.random.choices(indices, [self.sampler.weights[i] for i in indices])[0]

    def _request(self, max_characters: int = _MAX_CHARACTERS) -> Utterance | None:
        variant = self.offered[self._one_of(self.asked)]
        # Of two sentences, the one with more values is usually the better lesson.
        sentences = self.random.choices(variant.intent.sentences, k=self.random.choice((1, 1, 2)))
        sentence = max(sentences, key=lambda sentence: len(sentence.marks))
        if len(sentence.text) > max_characters or sentence.text in variant.tool.get("examples", ()):
            return None
        utterance = variant.utterance(sentence)
        return utterance and augmentation.with_other_values(
            utterance, variant.arguments, self.random
        )

    def utterance(self, kind: str) -> Utterance | None:
        """An utterance of that kind, or None if this draw gives none."""
        if kind in ("tool_missing", "unserved", "near_miss", "talk"):
            return self._without_call(kind)
        if kind in ("several", "in_talk", "corrected"):
            return self._composed(kind)
        request = self._request()
        changes = {
            "fragment": augmentation.as_fragment,
            "refused": augmentation.refused,
            "withdrawn": augmentation.taken_back,
        }
        return changes[kind](request, self.random) if request and kind in changes else request

    def _without_call(self, kind: str) -> Utterance | None:
        random, catalogue = self.random, self.sampler.catalogue
        if kind == "talk":
            return augmentation.talk(random.choice(catalogue.talk))
        if kind == "near_miss" and (texts := self.intents[random.choice(self.asked)].near_misses):
            return Utterance(random.choice(texts), source="written")
        if kind == "tool_missing" and self.missing:
            intent = self.intents[random.choice(self.missing)]
            return Utterance(random.choice(intent.sentences).text, source=intent.source)
        if len(self.unserved):
            return Utterance(
                catalogue.unserved[self.unserved[random.randrange(len(self.unserved))]],
                source="unserved",
            )
        return None

    def _composed(self, kind: str) -> Utterance | None:
        random = self.random
        drawn = [self._request(70) for _ in range(6)]
        # A request of several sentences would blur where the next one starts.
        parts = list(
            {p.text: p for p in drawn if p and not re.search(r"[.?!] \w", p.text)}.values()
        )
        if len(parts) < 3:
            return None
        if kind == "several":
            parts = parts[: random.choice((2, 2, 2, 3))]
        elif kind == "corrected":
            parts = [augmentation.taken_back(parts[0], random), parts[1]]
        else:
            before, after = map(augmentation.talk, random.choices(self.sampler.catalogue.talk, k=2))
            parts = random.choice(
                ([before, parts[0]], [parts[0], after], [before, parts[0], after])
            )
        return reduce(lambda first, second: augmentation.joined(first, second, random), parts)
