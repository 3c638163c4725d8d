"""SpeechFCEval: spoken BFCL, ACEBench and SmartInteract, from its index or its result files."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.answers import Id, acebench_alternatives, bfcl_calls
from voiceprobe.probes.datasets.readers.gathering import (
    Gathering,
    absolute,
    audio_path,
    date_in,
    is_present,
    language_of,
    shared_value,
    spoken,
)
from voiceprobe.probes.datasets.readers.rows import read_rows
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runtime.reach import named_in
from voiceprobe.tools_registry.expectations import Expectation

# A result file lies in result/<model>/<subset>/ under the set's root.
_LEVELS_TO_ROOT = 4
_SUBSET_LANGUAGES = {"bfcl": "en", "acebench": "zh", "smartinteract": "zh"}


class _Row(msgspec.Struct):
    """A result file's `predict` is left out, so that it cannot reach a sample."""

    dataset_key: Id | int
    category: Id
    utterance: str
    function: Any
    ground_truth: Any
    file_name: str | None = None
    time: str | None = None


def read_speechfceval(files: Sequence[Path], gathering: Gathering) -> Dataset:
    samples: list[tuple[Sample, str]] = []
    scorers = set()
    earlier_rows: set[bytes] = set()
    for path in files:
        rows = list(read_rows(path, _Row))
        # Each model's result file repeats the index's rows.
        new = [pair for pair in rows if msgspec.json.encode(pair[1]) not in earlier_rows]
        earlier_rows.update(msgspec.json.encode(row) for _, row in new)
        scorers |= {_scorer(row) for _, row in new}
        samples += _samples(path, new, gathering)
    gathering.add_groups(samples, "tier")
    language = shared_value(sample.tags["language"] for sample, _ in samples)
    is_one_subset = shared_value(sample.tags["tier"] for sample, _ in samples) is not None
    rules = scorers.pop() if is_one_subset else "speechfceval"
    return gathering.dataset("SpeechFCEval", rules, language)


def _samples(
    path: Path, rows: Sequence[tuple[str, _Row]], gathering: Gathering
) -> Iterator[tuple[Sample, str]]:
    above = absolute(path).parents[:_LEVELS_TO_ROOT]

    @cache
    def root_holding(name: str) -> Path | None:
        return next((home for home in above if is_present(named_in(path, home / name))), None)

    for place, row in rows:
        audio = None
        if row.file_name:
            relative = audio_path(Path(), row.file_name, f"{place}, file_name")
            has_folder = len(relative.parts) > 1
            root = root_holding(relative.parts[0]) if has_folder else above[0]
            audio = root / relative if root else None
        if audio is None:
            gathering.note(
                "SpeechFCEval's audio folder, wav/, was not found beside or above the rows, "
                "so those samples are text only."
            )
            spoken(row.utterance, f"{place}, utterance")
        sample = Sample(
            str(row.dataset_key),
            (SampleTurn(audio=audio, text=row.utterance if row.utterance.strip() else None),),
            gathering.registry(row.function, f"{place}, function"),
            _expectation(row, place),
            Context(date=date_in(row.time)),
            {"tier": row.category, "language": _language(row)},
        )
        yield sample, place


def _scorer(row: _Row) -> str:
    return "acebench" if "acebench" in row.category.lower() else "bfcl"


def _language(row: _Row) -> str:
    known = (code for name, code in _SUBSET_LANGUAGES.items() if name in row.category.lower())
    return next(known, None) or language_of(row.utterance)


def _expectation(row: _Row, place: str) -> Expectation:
    if _scorer(row) == "acebench":
        gold = Expectation(alternatives=acebench_alternatives(row.ground_truth, place))
    else:
        gold = Expectation.of_gold_calls(bfcl_calls(row.ground_truth, place))
    return replace(gold, published={"scorer": _scorer(row), "parser": "tool_call_blocks"})
