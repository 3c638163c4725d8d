"""What the public functions return."""

from collections.abc import Callable, Iterable
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.stored import as_json
from voiceprobe.probes.suite.running import Outcome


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
        self.confidence: float | None = record.confidence
        self.withheld = list(record.withheld)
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

    def __init__(
        self,
        folder: Path,
        summary: dict[str, Any],
        read_records: Callable[[], Iterable[Record]],
        is_large: bool = False,
    ) -> None:
        """A large run's results may not fit in memory, so they are read only if asked for."""
        self.folder, self.summary, self._read_records = folder, summary, read_records
        self.warnings: list[str] = []
        self.gates_missed: list[str] = []
        self._size = (
            count_in_words(summary["trials"], "trial")
            if is_large
            else count_in_words(len(self.results), "sample")
        )

    @classmethod
    def of(cls, outcome: Outcome, is_large: bool) -> Self:
        first, *others = outcome.summaries
        summary = {"systems": outcome.summaries} if others else first
        run = cls(outcome.folder or Path(), summary, outcome.records, is_large)
        run.warnings, run.gates_missed = list(outcome.warnings), outcome.gates_missed
        return run

    @cached_property
    def results(self) -> list[Result]:
        results = [Result(record) for record in self._read_records()]
        del self._read_records  # It may hold a whole data set, or a loaded model.
        return results

    def __fspath__(self) -> str:
        """So that it is taken wherever a run's folder is."""
        return str(self.folder)

    def __repr__(self) -> str:
        return f"<Run of {self._size} in {self.folder}>"
