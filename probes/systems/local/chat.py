"""A text chat model in this process."""

import time
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.runtime import memory
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.batching import Batcher, batch_size_on
from voiceprobe.probes.systems.chat.model import Chat, ChatModel, Reply
from voiceprobe.probes.systems.local.faults import naming_load_faults, naming_run_faults
from voiceprobe.probes.systems.local.generation import generate, samples_by_seed, with_preparation
from voiceprobe.probes.systems.local.loading import fetch_weights, load_weights, pool_key
from voiceprobe.probes.systems.local.padding import stack
from voiceprobe.probes.systems.local.prompt_cache import PromptCache, can_reuse_prompts
from voiceprobe.probes.systems.local.templating import prepare_template, tokenize_chat
from voiceprobe.probes.systems.local.tool_formats import Template, as_asked, fit_chat
from voiceprobe.probes.systems.local.vocabulary import vocabulary_of
from voiceprobe.probes.systems.spec import Decoding, Device, LocalChatSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_MIN_CACHE_BYTES = 1_000_000_000
_CACHE_SHARE_OF_WEIGHTS = 0.25
_WARM_UP = Chat("", (Turn("user", text="Hello"),), Decoding(max_tokens=2))
_NO_CACHE_NOTE = "This model's layers cannot reuse a prompt, so the prompt_cache aid did nothing."


class LocalChat(ChatModel):
    def __init__(self, spec: LocalChatSpec, device: Device) -> None:
        self._spec = spec
        self._device = device
        self._batcher = Batcher()
        self._takes_padding = False

    def load(self, progress: Progress = no_progress) -> None:
        with self._loaded(progress) as loaded:
            self.revision = loaded.placement.revision
            self.batch_size = batch_size_on(loaded.placement.device)
            # The layers that cannot go back to an earlier token may not pass over padding either.
            self._takes_padding = loaded.prompts is not None

    def can_batch(self, chat: Chat) -> bool:
        return self._takes_padding and not (chat.reuses_prompt or samples_by_seed(chat.decoding))

    def complete(self, chat: Chat) -> Reply:
        return self._complete([chat])[0]

    def complete_batch(self, chats: Sequence[Chat]) -> list[Reply | Exception]:
        return self._batcher.run(
            self._complete, chats, lambda chat: chat.decoding if self.can_batch(chat) else None
        )

    def _complete(self, chats: Sequence[Chat]) -> list[Reply]:
        for chat in chats:
            if chat.native_tools is not None or any(turn.audio for turn in chat.turns):
                raise VoiceprobeError(
                    f"{self._spec.model} reads only text, with its tools in the prompt. Put a "
                    "recogniser before it."
                )
        with self._loaded(can_shrink=len(chats) > 1) as loaded:
            return loaded.complete(chats)

    def _loaded(
        self, progress: Progress = no_progress, can_shrink: bool = False
    ) -> AbstractContextManager["_Loaded"]:
        spec, device = self._spec, self._device
        return POOL.use(pool_key(spec, device), lambda: _load(spec, device, progress), can_shrink)


@dataclass(frozen=True)
class _Loaded:
    model: Any
    tokenizer: Any
    template: Template
    placement: Placement
    prompts: PromptCache | None

    def complete(self, chats: Sequence[Chat]) -> list[Reply]:
        """A chat that reuses a prompt comes alone."""
        started_s = time.perf_counter()
        with naming_run_faults(self.placement.name):
            chats, prompts = zip(*map(self._fitted, chats), strict=True)
        tokenizing_ms = (time.perf_counter() - started_s) * 1000
        if chats[0].reuses_prompt and self.prompts:
            tokens = prompts[0]["input_ids"][0].numpy()
            cache = self.prompts.start(tokens)
            replies = self._generate(prompts, chats, cache=cache)
            self.prompts.keep(tokens, cache)
        else:
            replies = self._generate(prompts, chats)
            if chats[0].reuses_prompt:
                replies = [replace(r, notes=(*r.notes, _NO_CACHE_NOTE)) for r in replies]
        answered = zip(with_preparation(replies, tokenizing_ms), chats, prompts, strict=True)
        return [as_asked(reply, chat, prompt, self.tokenizer) for reply, chat, prompt in answered]

    def _fitted(self, chat: Chat) -> tuple[Chat, Any]:
        name = self.placement.name
        encode = partial(tokenize_chat, self.tokenizer, self.template, name=name)
        return fit_chat(chat, self.template, self.model, name, encode)

    def _generate(
        self, prompts: Sequence[Any], chats: Sequence[Chat], **options: Any
    ) -> list[Reply]:
        name, device = self.placement.name, self.placement.device
        try:
            inputs = stack(prompts, self.model.device, self.model.dtype)
            return generate(self.model, self.tokenizer, inputs, chats, name, device, **options)
        except Exception as error:
            if self.prompts and memory.is_out_of_memory(error):
                self.prompts.clear()
            raise


def _load(spec: LocalChatSpec, device: Device, progress: Progress) -> _Loaded:
    folder = fetch_weights(spec, device, progress)
    from transformers import AutoModelForCausalLM, AutoTokenizer

    with naming_load_faults(spec.model):
        tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
        template = prepare_template(tokenizer, spec.model)
    weights = load_weights(AutoModelForCausalLM, spec, folder, device, progress)
    cache_bytes = max(_MIN_CACHE_BYTES, weights.placement.size_bytes * _CACHE_SHARE_OF_WEIGHTS)
    prompts = PromptCache(round(cache_bytes)) if can_reuse_prompts(weights.model) else None
    loaded = _Loaded(weights.model, tokenizer, template, weights.placement, prompts)
    progress(f"Warming up {spec.model}")
    loaded.complete([_WARM_UP])
    # A tokenizer that llguidance cannot read is an error only for a chat with a constraint.
    with suppress(VoiceprobeError):
        vocabulary_of(tokenizer)
    return loaded
