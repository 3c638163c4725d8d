"""Shorthands for the tests of local chat models."""

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.local.chat import LocalChat
from voiceprobe.probes.systems.spec import Decoding, LocalChatSpec

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def local(model, device="cpu", **spec):
    return LocalChat(LocalChatSpec(model=str(model), **spec), device)


def chat(text="Fan up.", system="Call a tool.", constraint=None, reuses=False, **decoding):
    decoding = Decoding(**{"max_tokens": 8} | decoding)
    turns = (Turn("user", text=text),)
    return Chat(system, turns, decoding, constraint=constraint, reuses_prompt=reuses)


def inside(local_chat):
    """The loaded transformers model, its tokenizer and its prompt cache."""
    with local_chat._loaded() as loaded:
        return loaded


def watch_tokens_fed(local_chat):
    """A list that gains the tokens of each forward pass."""
    fed = []
    embeddings = inside(local_chat).model.get_input_embeddings()
    embeddings.register_forward_pre_hook(lambda _, inputs: fed.append(inputs[0][0].tolist()))
    return fed
