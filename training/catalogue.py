"""All the intents, cleaned of evaluation sentences, with their meanings. Cached on disk."""

import hashlib
import pickle
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np

from training.corpora import READERS, TALK, UNSERVED, Clone
from training.exclusions import Exclusions, fingerprint
from training.intents import Intent, Sentence
from training.written import REGISTRIES, read_registry
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import cache_folder
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.text.embedding import BASE_MODEL, Embedder, Vectors

TRAINING = Path(__file__).parent
ADDRESSEE = TRAINING / "addressee"
_SENTENCES_EMBEDDED = 8

Part = tuple[list[Intent], list[Vectors]]  # an intent's one vector, or each unserved sentence's


@dataclass
class Catalogue:
    intents: list[Intent]
    meanings: Vectors  # one for each intent
    talk: list[str]
    unserved: list[str]  # requests without a label, to say to registries that are far from them
    unserved_meanings: Vectors


def load_catalogue(clones: Path, omit: tuple[str, ...], exclusions: Exclusions) -> Catalogue:
    readers: list[tuple[list[Path], Callable[[], list[Intent]]]] = [
        (
            [TRAINING / "corpora.py", *TRAINING.glob(f"corpus_tools/{source}.yaml")],
            partial(read, Clone(clones, source)),
        )
        for source, read in READERS.items()
        if source not in omit
    ]
    readers.append((sorted(ADDRESSEE.glob("*.txt")), _read_addressee))
    if "written" not in omit:
        readers += [
            ([file], partial(_read_written, file)) for file in sorted(REGISTRIES.glob("*.yaml"))
        ]
    intents, meanings, talk, unserved, unserved_meanings = [], [], [], [], []
    for files, read in readers:
        for intent, vectors in zip(*_prepared(files, read, exclusions), strict=True):
            texts = [sentence.text for sentence in intent.sentences]
            if intent.wordings:
                intents.append(intent)
                meanings.append(vectors)
            elif intent.key == TALK:
                talk += texts
            else:
                # People's few requests weigh as much as the many that models wrote.
                copies = 1 if intent.source == "written" else 4
                unserved += texts * copies
                unserved_meanings += [vectors] * copies
    return Catalogue(intents, np.vstack(meanings), talk, unserved, np.vstack(unserved_meanings))


def _without_tool(key: str, texts: list[str]) -> Intent:
    return Intent("written", "", key, [], sentences=[Sentence(text) for text in texts])


def _read_addressee() -> list[Intent]:
    return [
        _without_tool(key, (ADDRESSEE / name).read_text(encoding="utf-8").splitlines())
        for key, name in ((TALK, "talk.txt"), (UNSERVED, "requests.txt"))
    ]


def _read_written(file: Path) -> list[Intent]:
    intents, talk, _ = read_registry(file)
    return [*intents, _without_tool(TALK, talk)]


def _prepared(files: list[Path], read: Callable[[], list[Intent]], exclusions: Exclusions) -> Part:
    # A reader's partial is named by its function: sgd and seal depend on the same files.
    name = getattr(read, "func", read).__name__
    content = (
        b"".join(file.read_bytes() for file in files) + "".join(sorted(exclusions.own)).encode()
    )
    path = cache_folder() / "training" / f"{name}-{hashlib.sha256(content).hexdigest()[:16]}.pickle"
    if not path.exists():
        intents = _cleaned(read(), exclusions)
        write_atomically(path, pickle.dumps((intents, [_meaning(intent) for intent in intents])))
    part: Part = pickle.loads(path.read_bytes())
    return part


def _cleaned(intents: list[Intent], exclusions: Exclusions) -> list[Intent]:
    banned = exclusions.among([text for intent in intents for text in intent.texts()])
    for intent in intents:
        distinct = {fingerprint(s.text): s for s in intent.sentences if s.text not in banned}
        intent.sentences = list(distinct.values())
        intent.near_misses = [text for text in intent.near_misses if text not in banned]
    return [intent for intent in intents if intent.sentences]


@cache
def _embedder() -> Embedder:
    return Embedder(BASE_MODEL, no_progress)


def _meaning(intent: Intent) -> Vectors:
    texts = [sentence.text for sentence in intent.sentences]
    if not intent.wordings:
        return _embedder().embed(texts if intent.key == UNSERVED else texts[:1])
    sample = texts[:: max(1, len(texts) // _SENTENCES_EMBEDDED)][:_SENTENCES_EMBEDDED]
    descriptions = [description or name for name, description in intent.wordings[:3]]
    mean: Vectors = _embedder().embed(sample + descriptions).mean(axis=0, keepdims=True)
    return mean / np.linalg.norm(mean)
