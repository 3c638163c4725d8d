"""In every family, a row of a batch computes what it computes alone."""

import pytest
import torch

from tests.probes.systems.speechlm.watching import SYSTEM, loaded, spoken
from tests.tiny_checkpoints import DEVICES, skip_without
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.spec import Decoding
from voiceprobe.probes.systems.speechlm.families import FAMILIES

STEPS = 2
HEARS_PADDING = {"granite_speech", "phi4_multimodal"}


@pytest.mark.parametrize("device", DEVICES)
@pytest.mark.parametrize("model_type", FAMILIES)
def test_a_batch_has_the_logits_of_its_rows(tiny_folder, model_type, device):
    skip_without(device)
    adapter, checkpoint = loaded(tiny_folder(model_type), device, dtype="float32")
    decoding = Decoding(max_tokens=STEPS)
    chats = [
        Chat(SYSTEM, (spoken(0.73),), decoding),
        Chat("Be brief.", (spoken(3.31, "direct/02"),), decoding),
        Chat(SYSTEM, (spoken(1.5), Turn("assistant", text="Which?"), spoken(0.4)), decoding),
        Chat(SYSTEM, (Turn("user", text="Fan up."),), decoding),
        Chat(SYSTEM, (Turn("user", text="Turn the fan down again."),), decoding),
    ]
    logits = []
    with checkpoint.model.register_forward_hook(
        lambda _, __, out: logits.append(out.logits[:, -1])
    ):
        alone = [adapter.complete(chat) for chat in chats]
        first_alone, logits[:] = torch.cat(logits[::STEPS]), []
        together = adapter.complete_batch(chats)
    assert [(r.text, r.notes) for r in together] == [(r.text, r.notes) for r in alone]
    rows = [len(step) for step in logits[::STEPS]]
    assert rows == ([1] * 5 if model_type in HEARS_PADDING else [3, 2])
    tolerance = 2e-6 if device == "cpu" else 1e-3
    assert (torch.cat(logits[::STEPS]) - first_alone).abs().max() < tolerance


def test_a_clip_that_is_refused_fails_no_other(tiny_folder):
    adapter, _ = loaded(tiny_folder("qwen2_audio"))
    chats = [Chat(SYSTEM, (spoken(seconds),), Decoding(max_tokens=2)) for seconds in (1, 31, 2)]
    first, refused, last = adapter.complete_batch(chats)
    assert "at most 30 s" in str(refused)
    assert [first.text, last.text] == [adapter.complete(chat).text for chat in chats[::2]]
