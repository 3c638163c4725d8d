"""The audio reaches the model: a tiny Qwen2-Audio learns four clips, and the command finds them."""

import json
import os
from pathlib import Path

import pytest
import torch
from transformers import AutoProcessor, Qwen2AudioForConditionalGeneration

from tests.probes.systems.speechlm.tiny_checkpoints import QWEN_END, build
from tests.probes.systems.speechlm.watching import speech
from tests.support import in_process, tool, write_rows
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.systems.chat.prompts import build_chat
from voiceprobe.probes.systems.local.templates import Template
from voiceprobe.probes.systems.spec import SpeechLMSpec, SystemSpec
from voiceprobe.probes.systems.speechlm.families import FAMILIES
from voiceprobe.probes.systems.speechlm.prompt import encode
from voiceprobe.tools_registry.formats import load_registry

CALLS = {"direct/01": "lock()", "direct/02": "honk()", "direct/03": "park()", "direct/04": "wipe()"}
PROMPT = "Tools: {tools}"
CLIP_S = 2
MAX_STEPS = 600
IGNORED_LABEL = -100


@pytest.fixture
def one_thread():
    """On a busy machine, threads that wait for each other make small steps many times slower."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    yield
    torch.set_num_threads(before)


def training_batch(folder, tools, clip_paths):
    processor = AutoProcessor.from_pretrained(folder)
    spec = SystemSpec(name="tiny", caller=SpeechLMSpec(model=str(folder)), prompt=PROMPT)
    chats = [
        build_chat(Request((Turn("user", decode_file(path)),), tools), spec) for path in clip_paths
    ]
    rows = [encode(processor, FAMILIES["qwen2_audio"], Template(), chat, "tiny") for chat in chats]
    batch = {key: torch.cat([row[key] for row in rows]) for key in rows[0]}
    prompts = batch["input_ids"]
    assert (prompts == prompts[0]).all(), "only the audio may tell the clips apart"
    answers = torch.tensor([processor.tokenizer.encode(call + QWEN_END) for call in CALLS.values()])
    input_ids = torch.cat([prompts, answers], dim=1)
    return batch | {
        "input_ids": input_ids,
        "attention_mask": torch.ones_like(input_ids),
        "labels": torch.cat([torch.full_like(prompts, IGNORED_LABEL), answers], dim=1),
    }


def train(folder, batch):
    torch.manual_seed(0)
    model = Qwen2AudioForConditionalGeneration.from_pretrained(folder)
    optimiser = torch.optim.Adam(model.parameters(), lr=3e-3)
    for _ in range(MAX_STEPS):
        loss = model(**batch).loss
        # Over 28 tokens, this leaves each right one more than half of the probability.
        if loss < 0.02:
            model.save_pretrained(folder)
            return
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1)
        optimiser.step()
    raise AssertionError(f"the loss is still {loss:.3f}")


def test_four_clips_give_four_calls_through_the_command(tmp_path, one_thread):
    tools_path = tmp_path / "tools.json"
    tools_path.write_text(json.dumps([tool(call.removesuffix("()")) for call in CALLS.values()]))
    # Of one length, or the number of audio tokens would give the answer away.
    clip_paths = [tmp_path / f"{number}.wav" for number in range(len(CALLS))]
    for sample_id, path in zip(CALLS, clip_paths, strict=True):
        write_audio(speech(CLIP_S, sample_id), path)
    folder = build("qwen2_audio", tmp_path / "tiny", window_s=CLIP_S)
    train(folder, training_batch(folder, load_registry(tools_path), clip_paths))

    home = Path(os.environ["VOICEPROBE_HOME"])
    home.mkdir(exist_ok=True)
    (home / "systems.toml").write_text(
        f'[tiny]\nprompt = "{PROMPT}"\n'
        f'caller = {{ kind = "speechlm", model = {json.dumps(str(folder))} }}\n'
    )
    rows = write_rows(tmp_path / "rows.jsonl", [{"file_name": path.name} for path in clip_paths])
    in_process("eval", rows, "--system", "tiny", "--out", tmp_path / "run")
    results = [json.loads(line) for line in (tmp_path / "run/results.jsonl").open()]
    assert [result["calls"] for result in results] == [
        [{"name": call.removesuffix("()"), "arguments": {}}] for call in CALLS.values()
    ]
