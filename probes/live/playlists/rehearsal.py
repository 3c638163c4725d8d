"""What systems answered in rehearsal, kept beside the playlist. It holds no audio."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict

from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runtime.json_files import JsonFile
from voiceprobe.probes.systems.spec import AUTO_PROMPT, SystemSpec
from voiceprobe.probes.trial import Trial

FORMAT_VERSION = 1
_MOST_KEPT = 1000


class Recording(BaseModel):
    """The answer, and not the verdict: that is worked out again whenever it is played."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    made: AwareDatetime
    raw: str = ""
    tool_calls: tuple[dict[str, Any], ...] = ()
    transcript: str | None = None
    no_speech: bool = False
    timing_ms: dict[str, float] = {}

    @classmethod
    def of(cls, prediction: Prediction) -> Self:
        answer = {name: getattr(prediction, name) for name in cls.model_fields if name != "made"}
        return cls(made=datetime.now().astimezone().replace(microsecond=0), **answer)

    @property
    def prediction(self) -> Prediction:
        return Prediction(**self.model_dump(exclude={"made"}))


class _Rehearsal(BaseModel):
    # So that another kind of file is refused, and not written over.
    model_config = ConfigDict(extra="forbid")

    format_version: int = FORMAT_VERSION
    recordings: dict[str, Recording] = {}


def recording_key(conversation: Sequence[Trial], system: SystemSpec) -> str:
    """Of all that can change the last trial's answer. A caption or a label cannot."""
    requests = [
        [
            [
                (t.role, t.audio.digest if t.audio else t.text, [*map(str, t.calls)], t.results)
                for t in trial.request.turns
            ],
            trial.request.tools.fingerprint,
            vars(trial.request.context),
        ]
        for trial in conversation
    ]
    settings = system.settings()
    if system.prompt == AUTO_PROMPT and system.caller.is_remote:
        settings["prompt"] = "default"  # What such a system's rehearsals were first stored under.
    text = json.dumps([requests, settings], sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def read_recordings(path: Path) -> dict[str, Recording]:
    rehearsal: _Rehearsal = _file(path).read()
    return rehearsal.recordings


def keep_recordings(path: Path, new: Mapping[str, Recording]) -> None:
    """Earlier ones stay, so that a preflight with a dead server loses nothing."""

    def with_new(kept: _Rehearsal) -> dict[str, Any]:
        by_age = sorted({**kept.recordings, **new}.items(), key=lambda item: item[1].made)
        # As plain data, since pydantic cannot write half a surrogate pair in a model's answer.
        return _Rehearsal(recordings=dict(by_age[-_MOST_KEPT:])).model_dump(mode="json")

    _file(path).update(with_new, ".lock")


def _file(path: Path) -> JsonFile[Any]:
    advice = "To rehearse afresh, delete that file and run the preflight."
    return JsonFile(path, _Rehearsal.model_validate, FORMAT_VERSION, advice)
