"""Before the room fills: check each moment's files, warm its systems, and rehearse it."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.performance import (
    Card,
    MomentLog,
    Performance,
    Recording,
    keep_recordings,
    read_recordings,
)
from voiceprobe.probes.live.playlists.playlist import Moment, Playlist, rehearsal_path
from voiceprobe.probes.live.playlists.show import Show
from voiceprobe.probes.live.warm_up import WarmUp
from voiceprobe.probes.runtime.downloads import asking_with
from voiceprobe.probes.runtime.visitors import visitors_thread
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

PATIENCE_S = 90.0
_POLL_S = 0.05


@dataclass
class MomentCheck:
    problem: str = ""
    """Why the moment cannot be shown."""
    cards: list[Card] = field(default_factory=list)
    """Its rehearsal. Empty where a guest has a part in it."""
    surprise: str = ""
    """How the rehearsal missed the moment's point."""


class Preflight:
    """Runs in a thread of its own, and a page only looks at it."""

    def __init__(
        self, playlist: Playlist, casting: Casting, patience_s: float = PATIENCE_S
    ) -> None:
        """A loaded system that is silent for `patience_s` is given up on."""
        self.playlist, self.casting = playlist, casting
        self.loads: dict[str, tuple[SystemSpec, WarmUp]] = {}
        self.checks: list[MomentCheck] = []
        """One for each moment so far."""
        self.keeping_problem = ""
        self._patience_s = patience_s
        self._recordings: dict[str, Recording] = {}
        try:
            self._recordings |= read_recordings(rehearsal_path(playlist))
        except VoiceprobeError as error:
            self.keeping_problem = str(error)
        self._show = self.new_show()
        self._stopped, self._finished = threading.Event(), threading.Event()
        visitors_thread(self._run).start()

    @property
    def needs_microphone(self) -> bool:
        return any(moment.live for moment in self.playlist.moments)

    @property
    def faults(self) -> int:
        """How many moments could not be shown live, with every system answering."""
        return sum(
            bool(check.problem) or not all(card.has_live_answer for card in check.cards)
            for check in self.checks
        )

    def new_show(self) -> Show:
        """It runs every model afresh, and has this and earlier rehearsals to fall back on."""
        return Show(self.playlist, self.casting, self._recordings)

    def wait(self, timeout_s: float) -> bool:
        return self._finished.wait(timeout_s)

    def stop(self) -> None:
        self._stopped.set()

    def _run(self) -> None:
        try:
            with asking_with(
                lambda question: False, "Open it once on another page, to allow that."
            ):
                while not (self._show.is_over or self._stopped.is_set()):
                    self.checks.append(self._check())
                    self._show.step(1)
        finally:
            self._finished.set()

    def _check(self) -> MomentCheck:
        show = self._show
        try:
            if any(self.playlist.moments[i].live for i in self.playlist.conversation(show.index)):
                return self._check_unrehearsed()
            if performance := show.perform():
                self._warm(performance.loads())
            cards = self._rehearse(show.cards)
        except VoiceprobeError as error:
            return MomentCheck(str(error))
        except Exception as error:  # a thread has nobody to raise to
            return MomentCheck(f"It could not be checked ({type(error).__name__}: {error}).")
        self._keep(cards)
        return MomentCheck(cards=cards, surprise=missed_point(show.moment, cards))

    def _check_unrehearsed(self) -> MomentCheck:
        show, cast = self._show, self._show.cast
        if cast.played:
            show.perform()
        # Any voice shows whether the noise can be mixed, and whether a system that loaded earlier
        # still answers.
        log = MomentLog(None)
        take = log.add(replace(bundled_samples()[0], expectation=None), "Sample")
        trial = log.prepare(take, cast.tools, show.condition)
        performance = Performance(log, take, trial, cast.systems, {})
        self._warm(performance.loads())
        cards = self._rehearse(lambda: performance.cards(log.opening, ()))
        return MomentCheck(
            " ".join(why_unanswered(card) for card in cards if not card.has_live_answer)
        )

    def _warm(self, loads: list[tuple[SystemSpec, WarmUp]]) -> None:
        for spec, loading in loads:
            if spec.name not in self.loads:
                loading.retry()
            self.loads = {**self.loads, spec.name: (spec, loading)}
            while not loading.wait(_POLL_S) and not self._stopped.is_set():
                pass

    def _rehearse(self, look: Callable[[], list[Card]]) -> list[Card]:
        deadline_s = time.monotonic() + self._patience_s * len(self._show.cast.systems)
        while True:
            cards = look()
            is_over = all(card.result for card in cards) or time.monotonic() > deadline_s
            if is_over or self._stopped.wait(_POLL_S):
                return cards

    def _keep(self, cards: list[Card]) -> None:
        new = {
            key: Recording.of(card.result.prediction)
            for card in cards
            if card.result and card.has_live_answer and (key := self._show.key(card.system))
        }
        self._recordings.update(new)
        try:
            if new:
                keep_recordings(rehearsal_path(self.playlist), new)
        except VoiceprobeError as error:
            self.keeping_problem = str(error)


def missed_point(moment: Moment, cards: list[Card]) -> str:
    """Processors round differently, so a moment near its breaking point can go either way."""
    results = [card.result for card in cards if card.result and card.has_live_answer]
    if len(results) < len(cards):
        return ""
    right = [each.system.name for each in results if each.verdict in ("correct", "valid")]
    wrong = [each.system.name for each in results if each.system.name not in right]
    is_side_by_side = moment.shows == "contrast" or (not moment.shows and len(results) > 1)
    if is_side_by_side and not (right and wrong):
        outcome, remedy = ("succeeded", "More") if right else ("failed", "Less")
        return f"No contrast on this computer: every system {outcome}. {remedy} noise may show one."
    if moment.shows == "contrast" and results[0].system.name in wrong:
        return f"The contrast is the wrong way round: {wrong[0]} failed, and {right[0]} succeeded."
    if moment.shows == "success" and wrong:
        return f"It is meant to succeed, but {wrong[0]} failed on this computer. Try less noise."
    if moment.shows == "failure" and right:
        return f"It is meant to fail, but {right[0]} succeeded on this computer. Try more noise."
    return ""


def why_unanswered(card: Card) -> str:
    cause = card.result.error if card.result else "It had not answered when the check ended."
    return f"{card.system.name}: {cause}"
