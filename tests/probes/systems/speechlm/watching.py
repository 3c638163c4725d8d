"""Sending a chat through the adapter, and seeing what the model inside got and computed."""

import json
from dataclasses import dataclass
from typing import Any

import numpy as np

from tests.support import sample_audio
from voiceprobe.probes.audio.clip import Clip, sample_count
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.runtime.pool import POOL
from voiceprobe.probes.systems.chat.model import Chat, Reply
from voiceprobe.probes.systems.local.loading import pool_key
from voiceprobe.probes.systems.spec import Decoding, SpeechLMSpec
from voiceprobe.probes.systems.speechlm.model import SpeechLM

SYSTEM = 'Call a tool.\nTools: setFan(speed="low"|"high")'


@dataclass
class Seen:
    reply: Reply
    prompt: str
    audio_tokens: int
    logits: Any
    """Of the first token of the reply."""


def speech(seconds=1.0, sample_id="direct/01"):
    return Clip(np.resize(decode_file(sample_audio(sample_id)).samples, sample_count(seconds)))


def spoken(seconds=1.0, sample_id="direct/01", text=None):
    return Turn("user", speech(seconds, sample_id), text)


def loaded(folder, device="cpu", **settings):
    """The adapter, and the checkpoint that it has put in the pool."""
    spec = SpeechLMSpec(model=str(folder), **settings)
    adapter = SpeechLM(spec, device)
    adapter.load()
    with POOL.use(pool_key(spec, device), load=None) as checkpoint:
        return adapter, checkpoint


def watch(folder, *turns, system=SYSTEM, constraint=None, max_tokens=2, **settings):
    chat = Chat(system, turns, Decoding(max_tokens=max_tokens), constraint=constraint)
    return watch_chat(folder, chat, **settings)


def watch_chat(folder, chat, **settings):
    adapter, checkpoint = loaded(folder, **settings)
    steps = []

    def record(module, arguments, options, output):
        steps.append((options["input_ids"][0].tolist(), output.logits[0, -1].float().cpu()))

    with checkpoint.model.register_forward_hook(record, with_kwargs=True):
        reply = adapter.complete(chat)
    token_ids, logits = steps[0]
    prompt = checkpoint.tokenizer.decode(token_ids)
    return Seen(reply, prompt, prompt.count(checkpoint.processor.audio_token), logits)


def differ(first, second):
    return (first.logits - second.logits).abs().max() > 1e-6


def edit_json(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))
