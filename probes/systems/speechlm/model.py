"""The one adapter for every family of SpeechLM."""

import time
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.batching import Batcher, batch_size_on
from voiceprobe.probes.systems.chat.model import Chat, ChatModel, Reply
from voiceprobe.probes.systems.local.faults import naming_load_faults
from voiceprobe.probes.systems.local.generation import generate, samples_by_seed, with_preparation
from voiceprobe.probes.systems.local.loading import pool_key
from voiceprobe.probes.systems.local.padding import positions_depend_on_length, stack
from voiceprobe.probes.systems.local.tool_formats import Template, as_asked, fit_chat
from voiceprobe.probes.systems.spec import Decoding, Device, SpeechLMSpec
from voiceprobe.probes.systems.speechlm.checkpoint import Checkpoint, load_checkpoint
from voiceprobe.probes.systems.speechlm.clips import (
    clips_of,
    refuse_long_audio,
    refuse_short_audio,
    with_audio_from_the_user,
    with_one_clip,
)
from voiceprobe.probes.systems.speechlm.lora import switch_lora
from voiceprobe.probes.systems.speechlm.prompt import encode, template_of


class SpeechLM(ChatModel):
    """A `ChatModel` that hears."""

    def __init__(self, spec: SpeechLMSpec, device: Device) -> None:
        self._spec = spec
        self._device = device
        self._key = pool_key(spec, device)
        self._batcher = Batcher()
        self._takes_padding = False

    def load(self, progress: Progress = no_progress) -> None:
        with POOL.use(self._key, lambda: self._load_warm(progress)) as checkpoint:
            self.revision = checkpoint.placement.revision
            self.batch_size = batch_size_on(checkpoint.placement.device)
            self._takes_padding = (
                checkpoint.family.takes_padding and not positions_depend_on_length(checkpoint.model)
            )

    def can_batch(self, chat: Chat) -> bool:
        return self._takes_padding and not samples_by_seed(chat.decoding)

    def complete(self, chat: Chat) -> Reply:
        return self._complete([chat])[0]

    def complete_batch(self, chats: Sequence[Chat]) -> list[Reply | Exception]:
        return self._batcher.run(self._complete, chats, self._kind_of)

    def _kind_of(self, chat: Chat) -> Hashable | None:
        """Text alone has other inputs than audio, and runs with the LoRA adapter off."""
        return (chat.decoding, bool(clips_of(chat.turns))) if self.can_batch(chat) else None

    def _complete(self, chats: Sequence[Chat]) -> list[Reply]:
        can_shrink = len(chats) > 1
        with POOL.use(self._key, lambda: self._load_warm(no_progress), can_shrink) as checkpoint:
            return self._answer(checkpoint, chats)

    def _load_warm(self, progress: Progress) -> Checkpoint:
        checkpoint = load_checkpoint(self._spec, self._device, progress)
        progress(f"Warming up {self._spec.model}")
        silence = Turn("user", Clip(np.zeros(sample_count(1), np.float32)))
        with naming_load_faults(self._spec.model):
            self._answer(checkpoint, [Chat("Be brief.", (silence,), Decoding(max_tokens=2))])
        return checkpoint

    def _answer(self, checkpoint: Checkpoint, chats: Sequence[Chat]) -> list[Reply]:
        started_s = time.perf_counter()
        name, model = self._spec.model, checkpoint.model
        template = template_of(checkpoint.processor, checkpoint.family)
        fitted = (self._fitted(checkpoint, template, chat) for chat in chats)
        chats, prompts, notes = zip(*fitted, strict=True)
        inputs = stack(prompts, model.device, model.dtype)
        if checkpoint.has_lora:
            switch_lora(model, bool(clips_of(chats[0].turns)), name)
        preparing_ms = (time.perf_counter() - started_s) * 1000

        device = checkpoint.placement.device
        replies = generate(model, checkpoint.tokenizer, inputs, chats, name, device)
        replies = with_preparation(replies, preparing_ms)
        return [
            as_asked(replace(reply, notes=(*own, *reply.notes)), chat, prompt, checkpoint.tokenizer)
            for reply, chat, prompt, own in zip(replies, chats, prompts, notes, strict=True)
        ]

    def _fitted(
        self, checkpoint: Checkpoint, template: Template, chat: Chat
    ) -> tuple[Chat, Any, list[str]]:
        """The chat in the model's tool format, its tensors, and notes on its audio."""
        name, notes = self._spec.model, list[str]()

        def encoded(chat: Chat) -> Any:
            turns, notes[:] = self._turns_it_can_hear(checkpoint, chat.turns)
            heard = replace(chat, turns=turns)
            return encode(checkpoint.processor, checkpoint.family, template, heard, name)

        return *fit_chat(chat, template, checkpoint.model, name, encoded), notes

    def _turns_it_can_hear(
        self, checkpoint: Checkpoint, turns: tuple[Turn, ...]
    ) -> tuple[tuple[Turn, ...], list[str]]:
        family, notes = checkpoint.family, []
        if clips_of([turn for turn in turns if turn.role == "assistant"]):
            turns = with_audio_from_the_user(turns)
            notes.append("The assistant's audio was sent in the user's turn, marked as its own.")
        clip_count = len(clips_of(turns))
        must_join = clip_count > 1 and not family.takes_several_clips
        if must_join:
            turns = with_one_clip(turns)
            notes.append(f"{family.name} takes one clip, so {clip_count} spoken turns were joined.")
        refuse_short_audio(turns, self._spec.model)
        if family.max_audio_s is not None:
            limit_s = family.max_audio_s(checkpoint.processor)
            refuse_long_audio(turns, limit_s, self._spec.model, must_join)
        return turns, notes
