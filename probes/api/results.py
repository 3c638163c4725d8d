"""What the public functions return."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.stored import as_json


class Result:
    """What a system heard and called for one request, and how that was judged."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self.sample_id: str = record.sample_id
        self.status: str = record.status
        self.verdict: str = record.verdict
        self.transcript: str | None = record.transcript
        self.calls = list(record.calls)
        self.problems: list[dict[str, Any]] = as_json(record.problems)
        self.score: dict[str, Any] | None = as_json(record.score)
        self.timing_ms: dict[str, float] = record.timing_ms
        self.reply: str = record.reply
        self.notes: list[str] = record.notes
        self.error: str | None = record.error

    def to_dict(self) -> dict[str, Any]:
        """Everything, as `voiceprobe run --json` prints it."""
        return self._record.to_dict()

    def __repr__(self) -> str:
        calls = self._record.calls_text or "no call"
        system = self._record.system + (" (baseline)" if self._record.baseline else "")
        return f"<Result of {system}: {self.verdict}, {calls}>"


class Run:
    """Results, their summary, and the folder that they are saved in. Only voiceprobe makes one."""

    def __init__(self, folder: Path, summary: dict[str, Any], records: Iterable[Record]) -> None:
        self.folder = folder
        self.summary = summary
        self.results = [Result(record) for record in records]

    def __repr__(self) -> str:
        return f"<Run of {len(self.results)} samples in {self.folder}>"
