"""The keys and values of recent prompts, so that a model reads a shared beginning only once.

transformers' dynamic cache grows by making new tensors, and never writes into old ones. So a chat
can start from views of a kept entry: nothing is copied, and a failure spoils nothing.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.systems.local.generation import positions_depend_on_length

_MAX_ENTRIES = 4
# An entry with less than this of its own is the same prompt with another utterance.
_MIN_OWN_SHARE = 0.1


@dataclass(eq=False)
class _Entry:
    tokens: NDArray[np.int64]
    layers: list[tuple[Any, Any]]
    """Keys and values, which may run on past `tokens` into a reply."""
    chat_number: int

    @property
    def size_bytes(self) -> int:
        return sum(keys.nbytes + values.nbytes for keys, values in self.layers)


def can_reuse_prompts(model: Any) -> bool:
    """Not where a layer has a running state, which cannot be taken back to an earlier token."""
    from transformers.cache_utils import DynamicCache, DynamicLayer, DynamicSlidingWindowLayer

    if not model._supports_default_dynamic_cache() or positions_depend_on_length(model):
        return False
    layers = DynamicCache(config=model.config).layers
    return all(type(layer) in (DynamicLayer, DynamicSlidingWindowLayer) for layer in layers)


class PromptCache:
    """For one model. The newest prompt is kept even if it alone is over `max_bytes`."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._entries: list[_Entry] = []
        self._chat_count = 0

    @property
    def size_bytes(self) -> int:
        return sum(entry.size_bytes for entry in self._entries)

    def start(self, tokens: NDArray[np.int64]) -> Any:
        """A cache for `generate` that holds the longest known beginning of this prompt."""
        from transformers.cache_utils import DynamicCache, DynamicLayer

        # With no configuration, even a sliding-window layer keeps every token, and so can go
        # back to any of them. The attention mask still applies the window.
        cache = DynamicCache()
        best = max(self._entries, key=lambda e: _shared_length(e.tokens, tokens), default=None)
        # The last token is always fed, since its logits are not kept.
        if best is None or not (length := _shared_length(best.tokens, tokens[:-1])):
            return cache
        for keys, values in best.layers:
            layer: Any = DynamicLayer()  # type: ignore[no-untyped-call]
            layer.lazy_initialization(keys, values)
            layer.keys, layer.values = keys[..., :length, :], values[..., :length, :]
            cache.layers.append(layer)
        return cache

    def keep(self, tokens: NDArray[np.int64], cache: Any) -> None:
        """After a generation that succeeded, with the cache that `start` gave."""
        self._chat_count += 1
        layers = [(layer.keys, layer.values) for layer in cache.layers]
        self._entries = [
            entry
            for entry in self._entries
            if _shared_length(entry.tokens, tokens) < len(entry.tokens) * (1 - _MIN_OWN_SHARE)
        ]
        self._entries.append(_Entry(tokens, layers, self._chat_count))
        while older := self._entries[:-1]:
            if len(self._entries) <= _MAX_ENTRIES and self.size_bytes <= self._max_bytes:
                break
            self._entries.remove(min(older, key=self._worth))

    def clear(self) -> None:
        self._entries = []

    def _worth(self, entry: _Entry) -> float:
        """By age alone, a few takes with changing shortlists would push out a long fixed prompt."""
        others = (other for other in self._entries if other is not entry)
        held_elsewhere = max(_shared_length(entry.tokens, other.tokens) for other in others)
        return (len(entry.tokens) - held_elsewhere) / (self._chat_count - entry.chat_number)


def _shared_length(first: NDArray[np.int64], second: NDArray[np.int64]) -> int:
    length = min(len(first), len(second))
    differences = np.flatnonzero(first[:length] != second[:length])
    return int(differences[0]) if len(differences) else length
