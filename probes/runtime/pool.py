"""The models in memory: each loads once, is shared, and serves its callers in turn."""

import gc
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar

from voiceprobe.probes.runtime import devices
from voiceprobe.probes.runtime.visitors import current_visitor
from voiceprobe.tools_registry.errors import VoiceprobeError


class FairLock:
    """One turn for each waiting visitor in rotation. A visitor's own requests keep their order."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        # The first ticket of the first visitor has the turn.
        self._tickets: OrderedDict[str | None, deque[object]] = OrderedDict()

    def __len__(self) -> int:
        """The requests that wait, and the one that has the turn."""
        with self._changed:
            return sum(map(len, self._tickets.values()))

    @contextmanager
    def take(self, visitor: str | None) -> Iterator[None]:
        ticket = object()
        try:
            with self._changed:
                self._tickets.setdefault(visitor, deque()).append(ticket)
                self._changed.wait_for(lambda: self._has_turn(ticket))
            yield
        finally:
            self._leave(visitor, ticket)

    @contextmanager
    def take_if_idle(self) -> Iterator[bool]:
        """Never waits. Gives whether the turn was had."""
        ticket = object()
        try:
            with self._changed:
                if is_idle := not self._tickets:
                    self._tickets[None] = deque([ticket])
            yield is_idle
        finally:
            self._leave(None, ticket)

    def _has_turn(self, ticket: object) -> bool:
        return next(iter(self._tickets.values()))[0] is ticket

    def _leave(self, visitor: str | None, ticket: object) -> None:
        with self._changed:
            if ticket not in self._tickets.get(visitor, ()):
                return
            if self._has_turn(ticket):
                self._tickets.move_to_end(visitor)
            self._tickets[visitor].remove(ticket)
            if not self._tickets[visitor]:
                del self._tickets[visitor]
            self._changed.notify_all()


@dataclass(frozen=True)
class Placement:
    """What a loaded model is, and where it really lies."""

    name: str
    device: str
    """Such as `cpu`, `cuda:0` or `cuda:0+cuda:1`."""
    size_bytes: int
    precision: str = ""
    revision: str = ""
    """The Hub's commit of its weights, or a fingerprint of their folder."""

    def takes_memory_of(self, kind: str) -> bool:
        """Apple's GPU and an integrated one have the host's memory."""
        return self.device.startswith("cuda") == (kind == "cuda")

    def __str__(self) -> str:
        precision = f", {self.precision}" if self.precision else ""
        return f"{self.name} on {self.device}{precision}, {devices.in_words(self.size_bytes)}"


class Placed(Protocol):
    @property
    def placement(self) -> Placement: ...


Model = TypeVar("Model", bound=Placed)


class OutOfMemoryError(VoiceprobeError):
    """A model, or its work on a request, does not fit."""


@dataclass
class _Slot:
    lock: FairLock = field(default_factory=FairLock)
    model: Any = None
    used_at_s: float = 0


class ModelPool:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        # Two loads at once would each count on the same free memory.
        self._loading = threading.RLock()
        self._slots: dict[Hashable, _Slot] = {}

    @contextmanager
    def use(
        self, key: Hashable, load: Callable[[], Model], can_shrink: bool = False
    ) -> Iterator[Model]:
        """Hold the model for the block, and keep no reference after it, or it cannot be dropped.

        Work that `can_shrink`, as a batch can, costs no other model its place if memory runs out.
        """
        with self._lock:
            slot = self._slots.setdefault(key, _Slot())
        with slot.lock.take(current_visitor()):
            try:
                if slot.model is None:
                    slot.model = load()
                yield slot.model
            except Exception as error:
                if not devices.is_out_of_memory(error):
                    raise
                name = slot.model.placement.name if slot.model else "the model"
                raise self._after_running_out(name, error, can_shrink) from None
            finally:
                slot.used_at_s = time.monotonic()

    @contextmanager
    def room_for(self, name: str, size_bytes: int, device: str) -> Iterator[None]:
        """Load within this block. Idle models make way, least recently used first."""
        kind = device.partition(":")[0]
        with self._loading:
            # Dropping them all for a model that still would not fit helps nobody.
            self.check_room(name, size_bytes, kind)
            while self._free_bytes(kind) < size_bytes:
                if not self._drop_oldest(kind):
                    raise self._no_room(name, size_bytes, kind)
            yield

    def check_room(self, name: str, size_bytes: float, kind: str) -> None:
        """Refuse what would not fit even in place of all our models. It drops none of them."""
        with self._loading:
            if self._free_bytes(kind) + self._held_bytes(kind) < size_bytes:
                raise self._no_room(name, size_bytes, kind)

    def _no_room(self, name: str, size_bytes: float, kind: str) -> OutOfMemoryError:
        return OutOfMemoryError(
            f"Out of memory: {name} needs about {devices.in_words(size_bytes)}, and {kind} has "
            f"{devices.in_words(self._free_bytes(kind))} free. End the other programs or runs that "
            "hold its memory, or use a smaller model or a server."
        )

    def placements(self) -> list[Placement]:
        """The loaded models, most recently used first."""
        models = [slot.model for slot in reversed(self._by_last_use())]
        return [model.placement for model in models if model is not None]

    def _by_last_use(self) -> list[_Slot]:
        with self._lock:
            return sorted(self._slots.values(), key=lambda slot: slot.used_at_s)

    def _free_bytes(self, kind: str) -> int:
        budget = devices.budget_bytes()
        free = devices.free_bytes(kind)
        return free if budget is None else max(0, min(free, budget - self._held_bytes(kind)))

    def _held_bytes(self, kind: str) -> int:
        return sum(p.size_bytes for p in self.placements() if p.takes_memory_of(kind))

    def _drop_oldest(self, kind: str = "") -> bool:
        for slot in self._by_last_use():
            with slot.lock.take_if_idle() as is_idle:
                is_loaded = is_idle and slot.model is not None
                if is_loaded and (not kind or slot.model.placement.takes_memory_of(kind)):
                    slot.model = None
                    gc.collect()
                    devices.release_unused()
                    return True
        return False

    def _after_running_out(self, name: str, error: Exception, can_shrink: bool) -> OutOfMemoryError:
        # The traceback's frames hold the tensors of the work that failed.
        error.__traceback__ = None
        has_dropped = not can_shrink and self._drop_oldest()
        dropped = " An idle model was dropped, so a second try may fit." if has_dropped else ""
        gc.collect()
        devices.release_unused()
        return OutOfMemoryError(
            f"Out of memory while running {name}.{dropped} "
            "Use fewer tools, a smaller model, or a larger device."
        )


POOL = ModelPool()
