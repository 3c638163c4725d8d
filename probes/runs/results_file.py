"""`results.jsonl`."""

import json
import sys
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.record import Record
from voiceprobe.probes.runtime.json_files import JsonlLog
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.probes.stored import describe_fault

Key = tuple[str, str, str, int]
"""Sample, system, condition and turn."""


class ResultsFile(JsonlLog[Key, Record]):
    noun = "a result"
    advice = "Delete that line, and its sample will run again."

    def __init__(self, path: Path, by_condition: bool, secrets: Collection[str]) -> None:
        """Without `by_condition`, a sample has one condition, however its noise's path is spelt.

        `secrets` are those that an earlier release stored in clear. They are read as masks.
        """
        super().__init__(path)
        self._by_condition, self._secrets = by_condition, secrets

    def key(self, sample_id: str, system: str, condition: Mapping[str, Any], turn: int = 0) -> Key:
        recipe = json.dumps(condition, sort_keys=True) if self._by_condition else ""
        return sample_id, sys.intern(system), sys.intern(recipe), turn

    def key_of(self, record: Record) -> Key:
        return self.key(record.sample_id, record.system, record.recipe, record.turn)

    def parse(self, line: bytes) -> Record:
        try:
            record = Record.from_dict(json.loads(line))
        except msgspec.ValidationError as error:
            raise ValueError(describe_fault(error)) from None
        if not self._secrets:
            return record
        return record.without(self._secrets).updated(system=with_urls_masked(record.system))

    def encode(self, record: Record) -> bytes:
        return record.to_json()

    def records_of(self, system: str) -> Iterator[Record]:
        return self.records([key for key in self.stored_keys() if key[1] == system])

    def first_answer(self, system: str) -> Record | None:
        return next((each for each in self.records_of(system) if not each.failed_to_run), None)
