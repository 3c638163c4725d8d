"""The evaluation sentences, which training must never see."""

import hashlib
import json
import re
from pathlib import Path

import numpy as np
from rapidfuzz import fuzz, process, utils

from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.suite.false_actions.phrasings import SENTENCES

PROJECT = Path(__file__).resolve().parents[1]
SHARED_DATA = PROJECT.parent / "shared" / "data"
NEAR_COPY_RATIO = 90


def fingerprint(text: str) -> str:
    """As in test-sentences.sha1, which lists the sentences of sets that we may not open."""
    return hashlib.sha1(re.sub("[^a-z0-9]", "", text.lower()).encode()).hexdigest()[:12]


def _texts(files: list[Path]) -> list[str]:
    lines = [line for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    return [text for line in lines if (text := json.loads(line).get("text"))]


class Exclusions:
    def __init__(self, shared_data: Path = SHARED_DATA) -> None:
        people = shared_data / "human-requests"
        if not people.is_dir():
            raise SystemExit(f"Training needs {people}, to keep its sentences out.")
        self.own = _texts(
            [
                *shared_data.glob("commands-text/*.jsonl"),
                shared_data / "home-spoken/metadata.jsonl",
                *shared_data.parent.glob("cases/*/metadata.jsonl"),
                *(PROJECT / "tests/request_sets").rglob("metadata.jsonl"),
            ]
        )
        self.own += [
            turn.text for sample in bundled_samples() for turn in sample.turns if turn.text
        ]
        self.own += SENTENCES
        for file in shared_data.glob("audio2tool-sample/public/*_data/*.json"):
            self.own += [row["query"] for row in json.loads(file.read_text(encoding="utf-8"))]
        self._fingerprints = {
            *(people / "test-sentences.sha1").read_text().split(),
            *map(fingerprint, self.own + _texts(list(people.glob("*/metadata.jsonl")))),
        }

    def __contains__(self, text: object) -> bool:
        return fingerprint(str(text)) in self._fingerprints

    def among(self, texts: list[str]) -> set[str]:
        """The texts that are evaluation sentences, or near copies of those in our own sets."""
        ratios = process.cdist(
            texts,
            self.own,
            scorer=fuzz.ratio,
            processor=utils.default_process,
            score_cutoff=NEAR_COPY_RATIO,
            dtype=np.uint8,
        )
        return {text for text, row in zip(texts, ratios, strict=True) if row.any() or text in self}
