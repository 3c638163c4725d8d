"""`verdicts.jsonl`: what judges said of a run's results. The last line for a question counts."""

import hashlib
import json
from typing import Any

from filelock import FileLock

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.appending import append_line, whole_lines
from voiceprobe.probes.runtime.masking import each_text, secrets_in, with_urls_masked, without
from voiceprobe.probes.runtime.records import refuse_newer
from voiceprobe.tools_registry.errors import VoiceprobeError

FORMAT_VERSION = 1

_KEY_FIELDS = ("judge", "task", "sample_id", "system", "turn", "answer")
_ANSWER_FIELDS = ("status", "raw", "calls", "reply", "steps", "text", "expect", "condition")


def answer_hash(record: Record) -> str:
    """Of what was judged, so that a verdict does not outlive a result that was run again."""
    stored = record.to_dict()
    judged = [stored.get(field) for field in _ANSWER_FIELDS]
    if record.reply_audio:
        # New speech takes the old file's name, but never its timing.
        judged += [record.reply_audio, record.timing_ms]
    return hashlib.sha256(json.dumps(judged, sort_keys=True).encode()).hexdigest()[:16]


class RunVerdicts:
    def __init__(self, run: SavedRun) -> None:
        self.path = run.path / "verdicts.jsonl"
        self._folder = RunFolder(run.path)
        self._lines: dict[tuple[Any, ...], dict[str, Any]] = {}
        self._read_bytes = self._read_lines = 0
        self._catch_up()

    @property
    def judges(self) -> list[str]:
        return list(dict.fromkeys(key[0] for key in self._lines))

    def tasks(self, judge: str) -> list[str]:
        """Those that this judge has been asked."""
        return list(dict.fromkeys(key[1] for key in self._lines if key[0] == judge))

    def get(self, judge: str, task: str, record: Record) -> dict[str, Any] | None:
        """None if it was never asked of this answer. A `choice` of None is "not judged"."""
        line, history = self._lines.get(_key(judge, task, record)), _history(record)
        # The same words may be right after one history, and wrong after another.
        return line if line and line.get("history", history) == history else None

    def add(
        self,
        judge: str,
        task: str,
        record: Record,
        choice: str | None,
        reason: str,
        raw: str = "",
        question: str | None = None,
    ) -> None:
        """`question` is the judge's fingerprint of it. The line is on the disk on return."""
        line = {
            "format_version": FORMAT_VERSION,
            **dict(zip(_KEY_FIELDS, _key(judge, task, record), strict=True)),
            **({"history": history} if (history := _history(record)) else {}),
            "question": question,
            "choice": choice,
            "reason": reason,
            "raw": raw,
        }
        self._folder.refuse_links(self.path.name)
        with self._folder.naming_disk_faults(), FileLock(self.path.with_name(".verdicts.lock")):
            append_line(self.path, json.dumps(line).encode() + b"\n")
            self._catch_up()

    def _catch_up(self) -> None:
        size_bytes = self.path.stat().st_size if self.path.exists() else 0
        if size_bytes < self._read_bytes:
            self._lines, self._read_bytes, self._read_lines = {}, 0, 0
        if size_bytes == self._read_bytes:
            return
        for text in whole_lines(self.path, self._read_bytes):
            if text.strip():
                self._read(text)
            self._read_bytes += len(text)
            self._read_lines += 1

    def _read(self, text: bytes) -> None:
        try:
            line = json.loads(text)
            if line["format_version"] > FORMAT_VERSION:
                refuse_newer(line, FORMAT_VERSION, self.path)
            if not (isinstance(line["choice"], str | None) and isinstance(line["reason"], str)):
                raise TypeError
            if b"://" in text:  # An earlier release named a server by its whole address.
                names = {field: line[field] for field in ("judge", "system")}
                line = without(secrets_in(names), line) | each_text(names, with_urls_masked)
            self._lines[tuple(line[field] for field in _KEY_FIELDS)] = line
        except (ValueError, KeyError, TypeError):
            raise VoiceprobeError(
                f"{self.path}, line {self._read_lines + 1} is not a verdict. Delete that line, "
                "and judge the run again."
            ) from None


def _history(record: Record) -> str | None:
    """Only a turn of a conversation has one."""
    return record.extra.get("history_hash")


def _key(judge: str, task: str, record: Record) -> tuple[Any, ...]:
    return judge, task, record.sample_id, record.system, record.turn, answer_hash(record)
