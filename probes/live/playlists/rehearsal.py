"""What systems answered in rehearsal, kept beside the playlist. It holds no audio."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from filelock import FileLock
from pydantic import AwareDatetime, BaseModel, ConfigDict, TypeAdapter, ValidationError

from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.live.playlists.playlist import check_version
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.json_files import describe_invalid
from voiceprobe.probes.systems.spec import AUTO_PROMPT, ServiceSpec, SystemSpec
from voiceprobe.probes.trial import Trial
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_json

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


_RECORDINGS = TypeAdapter(dict[str, Recording])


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
    if system.prompt == AUTO_PROMPT and isinstance(system.caller, ServiceSpec):
        settings["prompt"] = "default"  # What such a system's rehearsals were first stored under.
    text = json.dumps([requests, settings], sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def read_recordings(path: Path) -> dict[str, Recording]:
    if not path.exists():
        return {}
    try:
        document = read_json(path)
        if not isinstance(document, dict):
            raise VoiceprobeError(f"{path} is not a rehearsal.")
        check_version(document, FORMAT_VERSION, str(path))
        return _RECORDINGS.validate_python(document.get("recordings"))
    except ValidationError as error:
        cause = f"{path}: {describe_invalid(error)}"
    except VoiceprobeError as error:
        cause = str(error)
    raise VoiceprobeError(f"{cause} To rehearse afresh, delete that file and run the preflight.")


def keep_recordings(path: Path, new: Mapping[str, Recording]) -> None:
    """Earlier ones stay, so that a preflight with a dead server loses nothing."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.parent / ".lock"):
            by_age = sorted({**read_recordings(path), **new}.items(), key=lambda item: item[1].made)
            kept = _RECORDINGS.dump_python(dict(by_age[-_MOST_KEPT:]), mode="json")
            document = {"format_version": FORMAT_VERSION, "recordings": kept}
            write_atomically(path, json.dumps(document, indent=2).encode())
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {path} ({error.strerror}).") from error
