"""`verdicts.jsonl`: what judges said of a run's results. The last line for a question counts."""

import hashlib
import json
from typing import Any

import msgspec
from filelock import FileLock
from msgspec import Struct

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.json_files import JsonlLog, check_version
from voiceprobe.probes.runtime.masking import each_text, secrets_in, with_urls_masked, without

FORMAT_VERSION = 1

_KEY_FIELDS = ("judge", "task", "sample_id", "system", "turn", "answer")
_ANSWER_FIELDS = ("status", "raw", "calls", "reply", "steps", "text", "expect", "condition")


class _Line(Struct):
    """What every line must have."""

    format_version: int
    judge: str
    task: str
    sample_id: str
    system: str
    turn: int
    answer: str
    choice: str | None
    reason: str


def answer_hash(record: Record) -> str:
    """Of what was judged, so that a verdict does not outlive a result that was run again."""
    stored = record.to_dict()
    judged = [stored.get(field) for field in _ANSWER_FIELDS]
    if record.reply_audio:
        # New speech takes the old file's name, but never its timing.
        judged += [record.reply_audio, record.timing_ms]
    return hashlib.sha256(json.dumps(judged, sort_keys=True).encode()).hexdigest()[:16]


class _Log(JsonlLog[tuple[Any, ...], dict[str, Any]]):
    noun = "a verdict"
    advice = "Delete that line, and judge the run again."

    def key_of(self, record: dict[str, Any]) -> tuple[Any, ...]:
        return tuple(record[field] for field in _KEY_FIELDS)

    def parse(self, line: bytes) -> dict[str, Any]:
        verdict: dict[str, Any] = json.loads(line)
        check_version(verdict, FORMAT_VERSION, self.path)
        msgspec.convert(verdict, _Line)
        if b"://" in line:  # An earlier release named a server by its whole address.
            names = {field: verdict[field] for field in ("judge", "system")}
            verdict = without(secrets_in(names), verdict) | each_text(names, with_urls_masked)
        return verdict

    def encode(self, record: dict[str, Any]) -> bytes:
        return json.dumps(record).encode()


class RunVerdicts:
    def __init__(self, run: SavedRun) -> None:
        self.path = run.path / "verdicts.jsonl"
        self._folder, self._log = RunFolder(run.path), _Log(self.path)
        self._log.stored_keys()  # A damaged file is refused at once.

    @property
    def judges(self) -> list[str]:
        return list(dict.fromkeys(key[0] for key in self._log.stored_keys()))

    def tasks(self, judge: str) -> list[str]:
        """Those that this judge has been asked."""
        return list(dict.fromkeys(key[1] for key in self._log.stored_keys() if key[0] == judge))

    def get(self, judge: str, task: str, record: Record) -> dict[str, Any] | None:
        """None if it was never asked of this answer. A `choice` of None is "not judged"."""
        line, history = self._log.get(_key(judge, task, record)), record.part(TurnPart).history_hash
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
            **({"history": history} if (history := record.part(TurnPart).history_hash) else {}),
            "question": question,
            "choice": choice,
            "reason": reason,
            "raw": raw,
        }
        self._folder.refuse_links(self.path.name)
        with self._folder.naming_disk_faults(), FileLock(self.path.with_name(".verdicts.lock")):
            self._log.add(line)


def _key(judge: str, task: str, record: Record) -> tuple[Any, ...]:
    return judge, task, record.sample_id, record.system, record.turn, answer_hash(record)
