"""One moment's take through its systems, and what they answered in rehearsal, with no audio.

Nothing here waits, so a hung model holds up nobody.
"""

import hashlib
import json
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from pydantic import AwareDatetime, BaseModel, ConfigDict

from voiceprobe.probes.devices import Consequence, DeviceState
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.live.conversation import Standing
from voiceprobe.probes.live.takes import Attempt, Take, TakeLog
from voiceprobe.probes.live.warm_up import WarmUp, warm_up
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.json_files import JsonFile
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import AUTO_PROMPT, SystemSpec
from voiceprobe.probes.trial import Trial, assess, failure
from voiceprobe.tools_registry.scoring import DEFAULT_RULES

FORMAT_VERSION = 1
_MOST_KEPT = 1000

LATE_AFTER_S = 6.0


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


@dataclass(frozen=True)
class Card:
    """Where one system stands."""

    system: SystemSpec
    before: DeviceState
    result: Result | None = None
    """None while it loads or works."""
    did: Consequence | None = None
    asked: Consequence | None = None
    is_loading: bool = False
    is_late: bool = False
    recorded: datetime | None = None
    """When `result` was made, if it is the rehearsal's and not live."""
    has_recording: bool = False
    is_working: bool = False
    """Whether a live answer may yet come, as it can behind a recorded one."""
    builds_on_recording: bool = False

    @property
    def has_live_answer(self) -> bool:
        return self.result is not None and self.result.status != "error" and not self.recorded


class Performance:
    def __init__(
        self,
        log: TakeLog,
        take: Take,
        trial: Trial,
        systems: Sequence[System],
        recordings: Mapping[str, Recording],
    ) -> None:
        """`recordings` are by system name, and are of this very trial."""
        self.take, self.trial = take, trial
        self._log, self._systems, self._recordings = log, systems, recordings
        self._runs: dict[System, Future[Attempt]] = {}
        self._waits_since_s: dict[System, float] = {}
        self._recorded: set[System] = set()
        self._replays: dict[System, Result] = {}
        self._standings: dict[tuple[System, bool], Standing] = {}

    def cards(self, opening: Callable[[str], Standing], awaited: Collection[str]) -> list[Card]:
        """Starts whatever can start. Systems in `awaited` still work on an earlier moment."""
        cards: list[Card] = []
        for system in self._systems:
            # Local systems take turns, or each would slow the other's time.
            is_held = not system.spec.is_remote and any(
                not (card.result or card.is_late or card.system.is_remote) for card in cards
            )
            name = system.spec.name
            before = self.take.before.get(name) or opening(name)
            card = self._live_card(system, before.state, is_held, name in awaited)
            if system in self._recorded and not card.has_live_answer:
                result, made = self._replay(system), self._recordings[name].made
                did, asked = before.did(result), before.asked(result)
                card = replace(card, result=result, did=did, asked=asked, recorded=made)
            cards.append(replace(card, builds_on_recording=before.builds_on_recording))
        return cards

    def standing(self, name: str) -> Standing | None:
        """After the answer on show, if there is one. It is the same object until that changes."""
        system = next((each for each in self._systems if each.spec.name == name), None)
        if system is None:
            return None
        is_live = self._has_answered(system)
        if not (is_live or system in self._recorded):
            return None
        if (system, is_live) not in self._standings:
            before = self._log.before(self.take, name)
            if is_live:
                attempt = self._runs[system].result()
                after = before.after(attempt.given, attempt.result)
            else:
                after = before.after(self.trial.request.turns[-1], self._replay(system))
                after = replace(after, builds_on_recording=True)
            self._standings.setdefault((system, is_live), after)
        return self._standings[system, is_live]

    def loads(self) -> list[tuple[SystemSpec, WarmUp]]:
        return [(system.spec, self._load(system)) for system in self._systems]

    def play_recorded(self) -> None:
        """For each system that has one and no live answer. Asked again, they are tried live."""
        wanted = {
            system
            for system in self._systems
            if system.spec.name in self._recordings and not self._has_answered(system)
        }
        if wanted - self._recorded:
            self._recorded = wanted
        else:
            self.go_live()

    def go_live(self) -> None:
        self._recorded = set()
        self.retry()

    def retry(self) -> None:
        """Run again what failed. A run that still hangs is left to end."""
        for system in set(self._systems) - self._recorded:
            self._load(system).retry()
            run = self._runs.get(system)
            if run and run.done() and not self._has_answered(system):
                self._log.forget([] if run.exception() else [run.result()])
                del self._runs[system]
            if system not in self._runs:
                self._waits_since_s.pop(system, None)

    def _has_answered(self, system: System) -> bool:
        run = self._runs.get(system)
        if run is None or not run.done() or run.exception():
            return False
        return run.result().result.status != "error"

    def _load(self, system: System) -> WarmUp:
        return warm_up(system, self.trial.request.tools, hears=bool(self.trial.mixes))

    def _replay(self, system: System) -> Result:
        if system not in self._replays:
            prediction = self._recordings[system.spec.name].prediction
            self._replays[system] = assess(self.trial, system.spec, prediction)
        return self._replays[system]

    def _live_card(
        self, system: System, before: DeviceState, is_held: bool, is_awaited: bool
    ) -> Card:
        spec, trial, loading = system.spec, self.trial, self._load(system)
        can_play = spec.name in self._recordings
        is_loaded = loading.wait(0)
        if is_loaded and not (loading.error or is_held or is_awaited or system in self._runs):
            self._runs[system] = self._log.start(self.take, trial, system)
        run = self._runs.get(system)
        is_done = run is not None and run.done()
        error = run.exception() if run and is_done else loading.error
        if isinstance(error, Exception):
            result = failure(trial.sample, trial.condition, spec, error, DEFAULT_RULES)
            return Card(spec, before, result, has_recording=can_play)
        if run and is_done:
            attempt = run.result()
            did, asked = self._log.consequence(attempt)
            return Card(spec, did.before, attempt.result, did, asked, has_recording=can_play)
        now_s = time.monotonic()
        since_s = now_s if is_held else self._waits_since_s.setdefault(system, now_s)
        is_late = now_s - since_s > LATE_AFTER_S
        return Card(
            spec,
            before,
            is_loading=not is_loaded,
            is_late=is_late,
            has_recording=can_play,
            is_working=True,
        )


class MomentLog(TakeLog):
    """Holds one take. Another replaces it, and starts from the same place."""

    def __init__(self, before: "Slot | None") -> None:
        super().__init__()
        self.follows_up = before is not None
        self._slot_before = before

    def accept(self, take: Take) -> Take:
        """What comes after it is the presenter talking, so the listening stops."""
        with self._lock:
            if take.stage == "draft":
                self.clear()
            return super().accept(take)

    def clear(self) -> None:
        """Forget the take, whoever still holds this log. A run under way leaves no trace."""
        with self._lock:
            if self.current:
                self.current.stage = "discarded"
            self.reset()
            self._attempts.clear()
            self._prepared, self.is_listening = None, False

    @property
    def is_stale(self) -> bool:
        """Whether its take was run after an answer that no longer stands."""
        with self._lock:
            take = self.current
            return take is not None and any(
                was != self._at(take, system) for system, was in take.before.items()
            )

    def opening(self, system: str) -> Standing:
        return self._slot_before.standing(system) if self._slot_before else Standing()

    def _standing_before(self, take: Take, system: str) -> Standing:
        return self.opening(system)


class Slot:
    def __init__(self, before: "Slot | None") -> None:
        """`before` is the moment that this one follows up."""
        self.log = MomentLog(before)
        self._performance: Performance | None = None

    @property
    def performance(self) -> Performance | None:
        """That of a take which has been replaced counts for nothing."""
        kept = self._performance
        return kept if kept and kept.take is self.log.current else None

    @performance.setter
    def performance(self, performance: Performance | None) -> None:
        self._performance = performance

    def standing(self, system: str) -> Standing:
        """Where the answer on show leaves the system. Without one, it is where it was."""
        performance = self.performance
        return (performance and performance.standing(system)) or self.log.opening(system)

    def clear(self) -> None:
        self.performance = None
        self.log.clear()
