"""A chat model in this process: what text models and SpeechLMs share, and the text model."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.runtime import devices
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import Batcher, batch_size_on
from voiceprobe.probes.systems.chat.model import Chat, ChatModel, Reply, clips_of
from voiceprobe.probes.systems.local.constraining import vocabulary_of
from voiceprobe.probes.systems.local.generation import (
    generate,
    positions_depend_on_length,
    samples_by_seed,
)
from voiceprobe.probes.systems.local.loading import (
    fetch_weights,
    load_weights,
    naming_load_faults,
    naming_run_faults,
    pool_key,
)
from voiceprobe.probes.systems.local.templates import (
    Template,
    as_asked,
    fit_chat,
    prepare_template,
    tokenize_chat,
)
from voiceprobe.probes.systems.spec import Decoding, Device, LocalChatSpec, TorchSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_MAX_ENTRIES = 4
# An entry with less than this of its own is the same prompt with another utterance.
_MIN_OWN_SHARE = 0.1

_MIN_CACHE_BYTES = 1_000_000_000
_CACHE_SHARE_OF_WEIGHTS = 0.25
_WARM_UP = Chat("", (Turn("user", text="Hello"),), Decoding(max_tokens=2))
_NO_CACHE_NOTE = "This model's layers cannot reuse a prompt, so the prompt_cache aid did nothing."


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
    """One model's keys and values of recent prompts, so that it reads a shared beginning once.

    transformers' dynamic cache grows by making new tensors, and never writes into old ones. So a
    chat can start from views of a kept entry: nothing is copied, and a failure spoils nothing.
    The newest prompt is kept even if it alone is over `max_bytes`.
    """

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


@dataclass(frozen=True)
class LoadedModel(ABC):
    """What the pool holds."""

    model: Any
    placement: Placement
    tokenizer: Any
    """For the reply: one that llguidance can read."""
    template: Template
    takes_padding: bool

    @abstractmethod
    def encode(self, chat: Chat) -> Any:
        """The keyword arguments of transformers' `generate`, on the CPU."""

    @abstractmethod
    def reply(self, chats: Sequence[Chat], prompts: Sequence[Any], started_s: float) -> list[Reply]:
        """`generate`, with what this kind of model needs before and after it."""

    def complete(self, chats: Sequence[Chat]) -> list[Reply]:
        started_s, name = time.perf_counter(), self.placement.name
        with naming_run_faults(name):
            fitted = [
                fit_chat(chat, self.template, self.model, name, self.encode) for chat in chats
            ]
        chats, prompts = zip(*fitted, strict=True)
        answered = zip(self.reply(chats, prompts, started_s), chats, prompts, strict=True)
        return [as_asked(reply, chat, prompt, self.tokenizer) for reply, chat, prompt in answered]

    def generate(
        self, chats: Sequence[Chat], prompts: Sequence[Any], started_s: float, **options: Any
    ) -> list[Reply]:
        return generate(
            self.model, self.tokenizer, self.placement, chats, prompts, started_s, **options
        )


class TorchChatModel(ChatModel):
    def __init__(
        self, spec: TorchSpec, device: Device, load: Callable[[Progress], LoadedModel]
    ) -> None:
        self._spec, self._key, self._load = spec, pool_key(spec, device), load
        self._batcher = Batcher()
        self._takes_padding = False

    def load(self, progress: Progress = no_progress) -> None:
        with self._loaded(progress) as loaded:
            self.revision = loaded.placement.revision
            self.batch_size = batch_size_on(loaded.placement.device)
            self._takes_padding = loaded.takes_padding

    def can_batch(self, chat: Chat) -> bool:
        return self._takes_padding and not samples_by_seed(chat.decoding)

    def complete(self, chat: Chat) -> Reply:
        return self._complete([chat])[0]

    def complete_batch(self, chats: Sequence[Chat]) -> list[Reply | Exception]:
        return self._batcher.run(self._complete, chats, self._kind_of)

    def _kind_of(self, chat: Chat) -> Hashable | None:
        """Text alone has other inputs than audio, and runs with a LoRA adapter off."""
        return (chat.decoding, bool(clips_of(chat.turns))) if self.can_batch(chat) else None

    def _complete(self, chats: Sequence[Chat]) -> list[Reply]:
        with self._loaded(can_shrink=len(chats) > 1) as loaded:
            return loaded.complete(chats)

    def _loaded(
        self, progress: Progress = no_progress, can_shrink: bool = False
    ) -> AbstractContextManager[LoadedModel]:
        return POOL.use(self._key, lambda: self._load(progress), can_shrink)


class LocalChat(TorchChatModel):
    def __init__(self, spec: LocalChatSpec, device: Device) -> None:
        super().__init__(spec, device, lambda progress: _load_text_model(spec, device, progress))

    def can_batch(self, chat: Chat) -> bool:
        return super().can_batch(chat) and not chat.reuses_prompt

    def _complete(self, chats: Sequence[Chat]) -> list[Reply]:
        if any(chat.native_tools is not None or clips_of(chat.turns) for chat in chats):
            raise VoiceprobeError(
                f"{self._spec.model} reads only text, with its tools in the prompt. Put a "
                "recogniser before it."
            )
        return super()._complete(chats)


@dataclass(frozen=True)
class _TextModel(LoadedModel):
    prompts: PromptCache | None

    def encode(self, chat: Chat) -> Any:
        return tokenize_chat(self.tokenizer, self.template, chat, self.placement.name)

    def reply(self, chats: Sequence[Chat], prompts: Sequence[Any], started_s: float) -> list[Reply]:
        """A chat that reuses a prompt comes alone."""
        try:
            if not chats[0].reuses_prompt:
                return self.generate(chats, prompts, started_s)
            if self.prompts is None:
                (reply,) = self.generate(chats, prompts, started_s)
                return [replace(reply, notes=(*reply.notes, _NO_CACHE_NOTE))]
            tokens = prompts[0]["input_ids"][0].numpy()
            cache = self.prompts.start(tokens)
            replies = self.generate(chats, prompts, started_s, cache=cache)
            self.prompts.keep(tokens, cache)
            return replies
        except Exception as error:
            if self.prompts and devices.is_out_of_memory(error):
                self.prompts.clear()
            raise


def _load_text_model(spec: LocalChatSpec, device: Device, progress: Progress) -> _TextModel:
    folder = fetch_weights(spec, device, progress)
    from transformers import AutoModelForCausalLM, AutoTokenizer

    with naming_load_faults(spec.model):
        tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        template = prepare_template(tokenizer, spec.model)
    model, placement = load_weights(AutoModelForCausalLM, spec, folder, device, progress)
    cache_bytes = max(_MIN_CACHE_BYTES, placement.size_bytes * _CACHE_SHARE_OF_WEIGHTS)
    prompts = PromptCache(round(cache_bytes)) if can_reuse_prompts(model) else None
    # The layers that cannot go back to an earlier token may not pass over padding either.
    loaded = _TextModel(model, placement, tokenizer, template, prompts is not None, prompts)
    progress(f"Warming up {spec.model}")
    loaded.complete([_WARM_UP])
    # A tokenizer that llguidance cannot read is an error only for a chat with a constraint.
    with suppress(VoiceprobeError):
        vocabulary_of(tokenizer)
    return loaded
