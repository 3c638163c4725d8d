"""The models in memory: each loads once, is shared, and serves one caller at a time."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

Model = TypeVar("Model")


@dataclass
class _Slot:
    lock: threading.RLock = field(default_factory=threading.RLock)
    model: Any = None


class ModelPool:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._slots: dict[Hashable, _Slot] = {}

    @contextmanager
    def use(self, key: Hashable, load: Callable[[], Model]) -> Iterator[Model]:
        """Hold the model for the length of the block. A load that failed is tried anew."""
        with self._lock:
            slot = self._slots.setdefault(key, _Slot())
        with slot.lock:
            if slot.model is None:
                slot.model = load()
            yield slot.model


POOL = ModelPool()
