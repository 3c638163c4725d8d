"""A playlist on stage: which moment is up, how loud its noise is, and what came of it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from uuid import uuid4

from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.datasets.sample import typed_sample
from voiceprobe.probes.devices import Device, apply_calls, initial_state
from voiceprobe.probes.live.playlists.casting import Cast, Casting
from voiceprobe.probes.live.playlists.performance import (
    Card,
    Performance,
    Recording,
    Slot,
    recording_key,
)
from voiceprobe.probes.live.playlists.playlist import Moment, Playlist
from voiceprobe.probes.live.takes import Take, TakeLog
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.transcripts import word_errors
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

NOISE_STEP_DB = 5.0
LOUDEST_SNR_DB, FAINTEST_SNR_DB = -20.0, 20.0
_USUAL_NOISE = (NoiseLayer("highway"),)


class Show:
    """Each moment has its own log, so it goes the same way however it is reached."""

    def __init__(
        self, playlist: Playlist, casting: Casting, recordings: Mapping[str, Recording]
    ) -> None:
        if not playlist.moments:
            raise VoiceprobeError("The playlist has no moments. Add one.")
        self.playlist = playlist
        self.index = 0
        self.is_over = False
        self.cue = 0
        """Goes up whenever the room should hear the audio from its start."""
        self.listen_cue = ""
        """New whenever the presenter asks for the microphone, until the next moment."""
        self.conditions: dict[int, Condition] = {}
        """By moment, where the presenter has turned the noise."""
        self._replayed_cue = -1
        self._casting, self._recordings = casting, recordings
        self._casts: dict[int, Cast] = {}
        self._slots: dict[int, Slot] = {}

    @property
    def moment(self) -> Moment:
        return self.playlist.moments[self.index]

    @property
    def cast(self) -> Cast:
        if self.index not in self._casts:
            self._casts[self.index] = self._casting.cast(self.moment)
        return self._casts[self.index]

    @property
    def log(self) -> TakeLog:
        return self._slot(self.index).log

    @property
    def is_listening(self) -> bool:
        """Until a live moment's first take, and after `listen_again` until its next."""
        return self.moment.live is not None and not self.is_over and self.log.is_listening

    @property
    def condition(self) -> Condition:
        return self.conditions.get(self.index, self.moment.condition)

    @property
    def snr_db(self) -> float | None:
        """As set, or for a cabin as measured to a whole dB, which needs a take with audio."""
        performance = self._slot(self.index).performance
        if not (self.condition.cabin and performance):
            return self.condition.snr_db
        trial = performance.trial
        is_current = trial.mixes and trial.condition == performance.take.under(self.condition)
        measured_db = trial.mixes[-1].measured_snr_db if is_current else None
        return None if measured_db is None else float(round(measured_db))

    @property
    def is_audible(self) -> bool:
        """The room has just heard a guest, so without noise that is played only when asked for."""
        return not (self.moment.live and self.condition.is_clean) or self._replayed_cue == self.cue

    @property
    def device(self) -> Device:
        """The one that the expected call is for, to look at until there is an answer."""
        calls = [call.example() for call in self.cast.label.calls] if self.cast.label else []
        return apply_calls(initial_state(), calls, self.cast.tools).device or "car"

    def step(self, places: int) -> None:
        """One past the last moment is the end."""
        count = len(self.playlist.moments)
        wanted = min(max(self.index + self.is_over + places, 0), count)
        self.index, self.is_over = min(wanted, count - 1), wanted == count
        self.listen_cue = ""
        if not self.is_over:
            # Only on arrival: a late answer to an earlier moment takes nothing off the stage.
            for index in self._conversation:
                if self._slot(index).log.is_stale:
                    self._drop_from(index)
            # Coming back to a moment is no request for its recording.
            if performance := self._slot(self.index).performance:
                performance.go_live()
        self.cue += 1

    def resume_at(self, position: int) -> None:
        """The moments that it follows up run again. A guest's is not kept, so it stops at one."""
        if position >= len(self.playlist.moments):
            self.step(position)
            return
        for index in self.playlist.conversation(position):
            self.index = index
            if self.moment.live:
                return
            with suppress(VoiceprobeError):  # The stage reports it.
                self.perform()

    def turn_noise(self, steps: int) -> None:
        """Up is louder. Below the faintest level there is none, and above none comes highway."""
        now, now_db, planned = self.condition, self.snr_db, self.moment.condition
        # Until a cabin is measured, nobody knows which level would be louder.
        if now.as_text or (now_db is None and (steps < 0 or now.cabin)):
            return
        snr_db = FAINTEST_SNR_DB if now_db is None else now_db - steps * NOISE_STEP_DB
        if steps < 0 and snr_db > FAINTEST_SNR_DB:
            turned = replace(now, noise=(), snr_db=None)
        else:
            floor_db = min(LOUDEST_SNR_DB, planned.snr_db or 0, now_db or 0)
            snr_db = min(max(snr_db, floor_db, MIN_SNR_DB), MAX_SNR_DB)
            turned = replace(now, noise=planned.noise or _USUAL_NOISE, snr_db=snr_db)
        self.conditions[self.index] = turned

    def play_again(self) -> None:
        self.cue = self._replayed_cue = self.cue + 1
        if performance := self._slot(self.index).performance:
            performance.retry()

    def play_recorded(self) -> None:
        if performance := self._slot(self.index).performance:
            performance.play_recorded()

    def listen_again(self) -> None:
        """The take stays until another is heard."""
        self.log.is_listening, self.listen_cue = True, uuid4().hex

    def reset(self) -> None:
        """This moment as it was arranged, with its conversation and any guest's voice forgotten."""
        first = self._conversation[0]
        self._drop_from(first)
        for index in self._rest_of_conversation(first):
            self.conditions.pop(index, None)
            self._casts.pop(index, None)
        self.index, self.is_over = first, False
        self.cue += 1

    def close(self) -> None:
        """Forget every take, whoever still holds the show."""
        while self._slots:
            self._slots.popitem()[1].clear()

    def type_in(self, words: str) -> None:
        """The moment's expected call is for its prompt, so other words have none."""
        prompt = self.moment.live.prompt if self.moment.live else ""
        label = None if prompt and word_errors(prompt, words).errors else self.cast.label
        self.log.add(typed_sample(words, self.cast.tools, label), "Typed")

    def perform(self) -> Performance | None:
        """None until a live moment's guest has spoken."""
        if (take := self._take()) is None:
            return None
        slot = self._slot(self.index)
        kept = slot.performance
        if kept and kept.take is take and kept.trial.condition == take.under(self.condition):
            return kept
        trial = self.log.prepare(take, self.cast.tools, self.condition)
        recordings: dict[str, Recording] = {}
        made = Performance(self.log, take, trial, self.cast.systems, recordings)
        slot.performance = made
        for index in self._rest_of_conversation(self.index)[1:2]:
            self._drop_from(index)
        for system in self.cast.systems:
            if recording := self._recordings.get(self.key(system.spec) or ""):
                recordings[system.spec.name] = recording
        self.cue += 1
        return made

    def cards(self) -> list[Card]:
        """Never waits. Ask again until each has its result."""
        performance = self.perform()
        awaited: set[str] = set()
        for slot in map(self._slot, self._conversation[:-1]):
            cards = slot.performance.cards(slot.log.opening, awaited) if slot.performance else []
            # A server that hangs must not hold up the follow-up. Local runs take turns anyway.
            awaited |= {
                card.system.name
                for card in cards
                if not (card.result or (card.is_late and card.system.is_remote))
            }
        opening = self._slot(self.index).log.opening
        if performance:
            return performance.cards(opening, awaited)
        standings = [(each.spec, opening(each.spec.name)) for each in self.cast.systems]
        return [
            Card(spec, at.state, builds_on_recording=at.builds_on_recording)
            for spec, at in standings
        ]

    def key(self, system: SystemSpec) -> str | None:
        """What a rehearsed answer to this moment is kept under. None where a guest has a part."""
        trials = []
        for index in self._conversation:
            performance = self._slot(index).performance
            if self.playlist.moments[index].live or performance is None:
                return None
            trials.append(performance.trial)
        return recording_key(trials, system)

    @property
    def _conversation(self) -> range:
        return self.playlist.conversation(self.index)

    def _rest_of_conversation(self, first: int) -> range:
        end = first + 1
        while end < len(self.playlist.moments) and self.playlist.follows_up(end):
            end += 1
        return range(first, end)

    def _slot(self, index: int) -> Slot:
        if index not in self._slots:
            before = self._slot(index - 1) if self.playlist.follows_up(index) else None
            self._slots[index] = Slot(before)
        return self._slots[index]

    def _drop_from(self, first: int) -> None:
        for index in self._rest_of_conversation(first):
            if slot := self._slots.pop(index, None):
                slot.clear()

    def _take(self) -> Take | None:
        log, played = self.log, self.cast.played
        if played and log.current is None:
            log.add_from(*played, "Sample", no_progress)
        return log.current
