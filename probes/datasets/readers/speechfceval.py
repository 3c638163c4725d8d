"""SpeechFCEval: spoken BFCL, ACEBench and SmartInteract, from its index or its result files."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.audio_paths import absolute, audio_path, is_present
from voiceprobe.probes.datasets.readers.acebench import acebench_label
from voiceprobe.probes.datasets.readers.base import (
    DatasetBuilder,
    Reader,
    date_in,
    language_of,
    spoken,
)
from voiceprobe.probes.datasets.readers.bfcl import bfcl_label
from voiceprobe.probes.datasets.readers.json_rows import FileHead, Id, read_overlapping
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.probes.exchange import Context
from voiceprobe.probes.runtime.path_allowlist import named_in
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


def _read(files: Sequence[Path], builder: DatasetBuilder) -> Dataset:
    scorers, root_holding = {}, cache(_root_holding)
    for path, place, row, is_repeated in read_overlapping(files, _Row):
        if is_repeated:  # Each model's result file repeats the index's rows.
            continue
        audio = None
        if row.file_name:
            relative = audio_path(Path(), row.file_name, f"{place}, file_name")
            has_folder = len(relative.parts) > 1
            root = root_holding(path, relative.parts[0]) if has_folder else absolute(path).parent
            audio = root / relative if root else None
        if audio is None:
            builder.note(
                "SpeechFCEval's audio folder, wav/, was not found beside or above the rows, "
                "so those samples are text only."
            )
            spoken(row.utterance, f"{place}, utterance")
        scorers[row.category] = "acebench" if "acebench" in row.category.lower() else "bfcl"
        sample = Sample(
            str(row.dataset_key),
            (SampleTurn(audio=audio, text=row.utterance if row.utterance.strip() else None),),
            builder.registry(row.function, f"{place}, function"),
            _label(row.ground_truth, scorers[row.category], place),
            Context(date=date_in(row.time)),
            {"tier": row.category, "language": _language(row)},
        )
        builder.add(sample, place, group=row.category)
    return builder.dataset(scorers.popitem()[1] if len(scorers) == 1 else "speechfceval")


def _root_holding(rows_file: Path, name: str) -> Path | None:
    above = absolute(rows_file).parents[:_LEVELS_TO_ROOT]
    return next((home for home in above if is_present(named_in(rows_file, home / name))), None)


def _language(row: _Row) -> str:
    known = (code for name, code in _SUBSET_LANGUAGES.items() if name in row.category.lower())
    return next(known, None) or language_of(row.utterance)


def _label(ground_truth: Any, scorer: str, place: str) -> Expectation:
    label = (acebench_label if scorer == "acebench" else bfcl_label)(ground_truth, place)
    return replace(label, published={"scorer": scorer, "parser": "tool_call_blocks"})


def _has_rows(head: FileHead) -> bool:
    return head.has("function", "ground_truth") and head.has_any("dataset_key", "utterance")


SPEECHFCEVAL = Reader("SpeechFCEval", _read, _has_rows, shares_our_fields=True)
