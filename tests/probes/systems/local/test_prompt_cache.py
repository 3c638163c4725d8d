"""The prompt cache changes no output, and spares the model the tokens that it has read."""

import numpy as np
import pytest
import torch

from tests.probes.systems.local.support import SMOL, chat, inside, local, watch_tokens_fed
from tests.tiny_checkpoints import tiny_lfm2
from voiceprobe.probes.systems.local.chat import PromptCache
from voiceprobe.tools_registry.errors import VoiceprobeError

RULES = "You control a car. Answer with one call, and nothing else.\n"
CAR = RULES + "setFan(level)\nopenWindow(side)\nsetTemperature(degrees)"
SHORTLIST = RULES + "playMusic(song)\nsetFan(level)"
HOME = "Lights are all that you can switch, in any room of the house."
TAKES = [
    (CAR, "Fan to three."),
    (CAR, "Open the left window."),
    (SHORTLIST, "Play Yesterday."),
    (HOME, "Kitchen lights on."),
    (CAR, "Fan to three."),
    (CAR, "Fan to three."),
]


def run_takes(model, reuses, takes=TAKES):
    """Each take's text, and how many tokens of its prompt the model read."""
    fed, texts, counts = watch_tokens_fed(model), [], []
    for system, text in takes:
        fed.clear()
        texts.append(model.complete(chat(text, system, reuses=reuses)).text)
        counts.append(len(fed[0]))
    return texts, counts


@pytest.mark.acceptance
def test_a_real_model_says_the_same_and_reads_less():
    model = local(SMOL, dtype="float32")
    cached, few = run_takes(model, reuses=True)
    plain, whole = run_takes(model, reuses=False)
    assert cached == plain
    assert len(set(plain)) > 2
    assert few[0] == whole[0] == whole[4] == whole[5]
    assert few[1] < 15 < whole[1] - 30
    assert few[2] < whole[2] - 12
    assert few[4] < 15
    assert few[5] == 1


def test_the_same_holds_with_sliding_windows(checkpoint, device):
    model = local(checkpoint, device, dtype="float32")
    cached, few = run_takes(model, reuses=True)
    plain, whole = run_takes(model, reuses=False)
    assert cached == plain
    assert len(set(plain)) == 4
    assert all(few[take] < whole[take] - len(CAR) for take in (1, 4, 5))
    assert few[2] < whole[2] - len(RULES)


def test_a_chat_of_one_token_warms_it(qwen3):
    model = local(qwen3)
    model.complete(chat("", CAR, reuses=True, max_tokens=1))
    assert run_takes(model, True, TAKES[:1])[1][0] < 35


def test_changing_shortlists_do_not_push_out_a_long_prompt(qwen3):
    long = (HOME * 12, "Go.")
    shortlists = [(RULES + str(number) * 40, "Go.") for number in range(8)]
    assert run_takes(local(qwen3), True, [long, *shortlists, long])[1][-1] == 1


def test_a_failure_between_layers_spoils_nothing(qwen3):
    model = local(qwen3)
    run_takes(model, True, TAKES[:1])
    hook = inside(model).model.model.layers[0].register_forward_hook(lambda *_: 1 / 0)
    with pytest.raises(VoiceprobeError, match=r"Could not run .*division by zero"):
        run_takes(model, True, TAKES[1:2])
    hook.remove()
    texts, counts = run_takes(model, True, TAKES[1:2])
    assert texts == run_takes(model, False, TAKES[1:2])[0]
    assert counts[0] < len(CAR)


def test_entries_are_not_copied_and_stay_within_the_bound():
    prompts = PromptCache(max_bytes=2000)
    for first in range(5):
        tokens = np.arange(first, first + 100)
        cache = prompts.start(tokens)
        keys, _ = cache.update(torch.zeros(1, 1, 100, 1), torch.zeros(1, 1, 100, 1), 0)
        prompts.keep(tokens, cache)
    assert prompts.size_bytes == 1600
    assert prompts.start(tokens).layers[0].keys.data_ptr() == keys.data_ptr()


def test_a_model_with_a_running_state_says_that_it_reuses_nothing(tmp_path):
    reply = local(tiny_lfm2(tmp_path)).complete(chat(reuses=True))
    assert "prompt_cache aid did nothing" in reply.notes[-1]
