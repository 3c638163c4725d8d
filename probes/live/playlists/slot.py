"""What has been said and answered in one moment, and where that leaves the moment after it."""

from voiceprobe.probes.live.conversation import Standing
from voiceprobe.probes.live.playlists.performance import Performance
from voiceprobe.probes.live.takes import Take, TakeLog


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
