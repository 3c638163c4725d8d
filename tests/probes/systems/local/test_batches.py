"""A batch gives what its requests give one by one."""

import gc
from dataclasses import replace

import pytest
import torch

from tests.probes.systems.local.support import SMOL, chat, inside, local
from tests.support import sample_audio, tool
from tests.tiny_checkpoints import tiny_lfm2, tiny_qwen3, tiny_wav2vec2
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.runtime.pool import POOL, OutOfMemoryError
from voiceprobe.probes.systems.asr import transformers_recogniser
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.asr.transformers_recogniser import TransformersRecogniser
from voiceprobe.probes.systems.chat.model import Constraint
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec, TransformersRecogniserSpec
from voiceprobe.tools_registry.tools import Registry, Tool

FAN = Registry([Tool(**tool("setFan", required=["on"], on={"type": "boolean"}))])
DOORS = Registry([Tool("car.doors.lock")])
NONE = Registry([])
TEXTS = ("Hi.", "Turn the fan up, and then a little more.", "Lock the doors.", "x" * 90)


def loaded(folder, device="cpu"):
    model = local(folder, device, dtype="float32")
    model.load()
    return model


def rows_fed(model):
    """A list that gains the number of rows in each forward pass."""
    rows = []
    embeddings = inside(model).model.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda _, inputs: rows.append(len(inputs[0])))
    return rows


def said(replies):
    return [(reply.text, reply.notes) for reply in replies]


def system_of(folder, device="cpu", **fields):
    caller = {"kind": "transformers", "model": str(folder)}
    return build_system(SystemSpec(name="tiny", caller=caller, device=device, **fields))


@pytest.mark.parametrize("penalty", [None, 1.5])
def test_prompts_of_different_lengths(checkpoint, device, penalty):
    model = loaded(checkpoint, device)
    chats = [chat(text, repetition_penalty=penalty) for text in TEXTS]
    alone, rows = said(map(model.complete, chats)), rows_fed(model)
    assert said(model.complete_batch(chats)) == alone
    assert len(set(alone)) == len(chats) == min(rows)


def test_each_row_has_its_own_grammar_and_its_own_end(checkpoint, device):
    model = loaded(checkpoint, device)
    constraints = [Constraint(FAN, "call", True), Constraint(DOORS, "tagged", True)]
    constraints += [Constraint(NONE), None]
    chats = [chat(t, constraint=c, max_tokens=80) for t, c in zip(TEXTS, constraints, strict=True)]
    alone, rows = said(map(model.complete, chats)), rows_fed(model)
    assert said(model.complete_batch(chats)) == alone
    assert alone[0][0].startswith("setFan(on=")
    assert "car.doors.lock" in alone[1][0]
    assert min(rows) == 4


@pytest.mark.acceptance
def test_real_weights():
    model = loaded(SMOL)
    chats = [chat(text, "Be brief.", max_tokens=6) for text in TEXTS[:3]]
    alone, rows = said(map(model.complete, chats)), rows_fed(model)
    assert said(model.complete_batch(chats)) == alone
    assert len(set(alone)) == 3 == min(rows)


def test_a_long_prompt_neither_fails_nor_cuts_its_neighbours(tmp_path):
    model = loaded(tiny_qwen3(tmp_path, max_position_embeddings=128))
    chats = [chat(text, max_tokens=40) for text in ("a", "x" * 200, "b", "x" * 80)]
    first, too_long, *others = model.complete_batch(chats)
    assert "do not fit the context" in str(too_long)
    assert said([first, *others]) == said(map(model.complete, [chats[0], *chats[2:]]))
    assert "context ends" in others[1].notes[0]


def test_out_of_memory_halves_the_batch_and_keeps_other_models(qwen3, gemma3, device, monkeypatch):
    loaded(gemma3, device)
    # Collecting garbage after each failure would take most of the test's time.
    monkeypatch.setattr(gc, "collect", lambda: 0)
    model, chats, most = loaded(qwen3, device), [chat(text) for text in TEXTS * 2], [2]
    alone, rows = said(map(model.complete, chats)), rows_fed(model)

    def run_out(module, inputs):
        if len(inputs[0]) > most[0]:
            torch.empty(2**50, dtype=torch.uint8, device=device)

    inside(model).model.lm_head.register_forward_pre_hook(run_out)
    for _ in range(2):
        assert said(model.complete_batch(chats)) == alone
    assert [count for count in rows if count != 2] == [8, 4]
    assert len(POOL.placements()) == 2
    most[0] = 0
    assert [type(error) for error in model.complete_batch(chats[:2])] == [OutOfMemoryError] * 2


@pytest.mark.parametrize("settings", [{"reuses": True}, {"temperature": 1, "seed": 3}, None])
def test_what_a_batch_would_change_goes_alone(qwen3, tmp_path, settings):
    model = loaded(qwen3 if settings else tiny_lfm2(tmp_path))
    chats = [chat(text, **settings or {}) for text in TEXTS[:2]]
    alone, rows = said(map(model.complete, chats)), rows_fed(model)
    assert said(model.complete_batch(chats)) == alone
    assert max(rows) == 1


def test_the_batch_size_is_one_unless_a_batch_pays(qwen3, device):
    plain, cached = (system_of(qwen3, device, aids={"prompt_cache": on}) for on in (False, True))
    for system in plain, cached:
        system.load(FAN, hears=False)
    assert (plain.batch_size, cached.batch_size) == (8 if device == "cuda" else 1, 1)


@pytest.mark.parametrize("prompt", ["default", "audio2tool"])
def test_a_registry_may_be_empty_or_too_large(qwen3, prompt):
    aids = {"prompt_cache": True, "constrained_decoding": True}
    system = system_of(qwen3, prompt=prompt, aids=aids, decoding={"max_tokens": 20})
    request = Request((Turn("user", text="Hi."),), Registry([Tool("long", "words " * 400)]))
    system.load(request.tools, hears=False)
    too_large, empty = system.predict_batch([request, replace(request, tools=NONE)])
    assert "do not fit" in str(too_large)
    # With nothing to call, the model is free to answer in words.
    assert "NO_CALL" not in empty.prompt and "tool call" not in empty.prompt
    assert empty.raw and not empty.raw.startswith(("NO_CALL", "ASK:"))


def test_only_the_first_registry_is_read_ahead(qwen3):
    system = system_of(qwen3, prompt="Use these: {tools}", aids={"prompt_cache": True})
    steps = []
    for tools in FAN, DOORS, NONE:
        system.load(tools, steps.append, hears=False)
    assert steps.count("Reading the prompt") == 1


@pytest.mark.parametrize(
    ("is_whisper", "most_rows"), [pytest.param(True, 2, marks=pytest.mark.acceptance), (False, 1)]
)
def test_recognisers(tmp_path, monkeypatch, is_whisper, most_rows):
    monkeypatch.setattr(transformers_recogniser, "_MAX_TOKENS_PER_PIECE", 12)
    model = "openai/whisper-tiny" if is_whisper else str(tiny_wav2vec2(tmp_path))
    recogniser = TransformersRecogniser(TransformersRecogniserSpec(model=model), "cpu", "en")
    recogniser.load(NONE)
    clips = [decode_file(sample_audio(name)) for name in ("direct/02", "needle/01")]
    utterances = [(Speech(clip, is_certain=True), NONE) for clip in clips]
    alone, rows = [recogniser.transcribe(*utterance) for utterance in utterances], []
    with recogniser._loaded() as held:
        head = held.model.proj_out if is_whisper else held.model.lm_head
        head.register_forward_pre_hook(lambda _, inputs: rows.append(len(inputs[0])))
    assert recogniser.transcribe_batch(utterances) == alone
    assert max(rows) == most_rows
    assert [bool(transcript.notes) for transcript in alone] == [False, is_whisper]
