"""A row as it is stored, changed field by field so that the rest is kept."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from voiceprobe.probes.datasets.native import LABEL_FIELDS
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.datasets.store import Fields, sample_row
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Registry

ACCEPTED = "accepted"
SUGGESTED = "suggested"


@dataclass(frozen=True)
class Row:
    """As it is stored and as it is read. It is changed field by field, so the rest is kept."""

    fields: Fields
    sample: Sample

    @property
    def sample_id(self) -> str:
        return self.sample.sample_id

    @property
    def request(self) -> SampleTurn:
        return self.sample.turns[-1] if self.sample.turns else SampleTurn()

    @property
    def audio(self) -> Path | None:
        return self.request.file

    @property
    def title(self) -> str:
        return self.request.text or self.sample_id

    @property
    def utterance(self) -> str:
        return self.tag("utterance") or self.sample_id

    @property
    def is_accepted(self) -> bool:
        return self.tag("label") == ACCEPTED

    def tag(self, name: str) -> str:
        value = self.sample.tags.get(name)
        return "" if value is None else str(value)


def with_request(row: Row, **values: Any) -> Fields:
    """With the request's `text` or `file_name` set, wherever the row keeps them. None removes."""
    fields, turns = row.fields, row.fields.get("turns") or []
    if not turns or len(turns) < len(row.sample.turns):
        return _updated(fields, values)
    repeated = {name: value for name, value in values.items() if name in fields}
    return _updated(fields, repeated) | {"turns": [*turns[:-1], _updated(turns[-1], values)]}


def with_label(fields: Fields, label: Expectation) -> Fields:
    written = sample_row(Sample("", (), Registry(()), label))
    return _updated(fields, {name: written.get(name) for name in LABEL_FIELDS})


def _updated(fields: Fields, values: Fields) -> Fields:
    merged = fields | values
    return {name: item for name, item in merged.items() if item is not None or name not in values}
