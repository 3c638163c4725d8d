"""Byte-level tokenizers, and chat templates with the habits that the adapter must cope with."""

import base64
import json

from tokenizers import Tokenizer, decoders, models, pre_tokenizers
from transformers import PreTrainedTokenizerFast

VOCABULARY_SIZE = 320


def byte_tokenizer(*unnamed, eos_token, bos_token=None, **named):
    """One token a byte, then the control tokens. A processor finds the named ones by name."""
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    backend = Tokenizer(models.BPE({byte: rank for rank, byte in enumerate(alphabet)}, []))
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    backend.add_special_tokens(["<pad>", eos_token, *unnamed, *named.values()])
    return PreTrainedTokenizerFast(
        tokenizer_object=backend,
        eos_token=eos_token,
        bos_token=bos_token,
        pad_token="<pad>",
        extra_special_tokens=named,
    )


def write_tekken(path):
    """Mistral's tokenizer file, with `[AUDIO]` at 24, where Voxtral's processor expects it."""
    from mistral_common.tokens.tokenizers.tekken import Tekkenizer

    controls = [str(token["token_str"]) for token in Tekkenizer.DEPRECATED_SPECIAL_TOKENS]
    controls += [f"<SPECIAL_{rank}>" for rank in range(len(controls), 24)]
    controls += ["[AUDIO]", "[BEGIN_AUDIO]", "[TRANSCRIBE]"]
    tekken = {
        "config": {
            "pattern": r"\s+|\S+",
            "num_vocab_tokens": 256,
            "default_vocab_size": VOCABULARY_SIZE,
            "default_num_special_tokens": VOCABULARY_SIZE - 256,
            "version": "v7",
        },
        "vocab": [
            {"rank": byte, "token_bytes": base64.b64encode(bytes([byte])).decode(), "token_str": ""}
            for byte in range(256)
        ],
        "special_tokens": [
            {"rank": rank, "token_str": token, "is_control": True}
            for rank, token in enumerate(controls)
        ],
        "audio": {
            "sampling_rate": 16000,
            "frame_rate": 12.5,
            "chunk_length_s": 30.0,
            "audio_encoding_config": {"num_mel_bins": 128, "hop_length": 160, "window_size": 400},
        },
    }
    path.write_text(json.dumps(tekken))
    return path


def _template(body, end, start="", before_message="", messages="messages"):
    return (
        start + "{% for message in " + messages + " %}" + before_message
        + "[{{ message.role }}]" + body + end + "{% endfor %}"
        + "{% if add_generation_prompt %}[assistant]{% endif %}"
    )  # fmt: skip


def _parts(audio):
    return (
        "{% for part in message.content %}{% if part.type == 'audio' %}" + audio
        + "{% else %}{{ part.text | trim }}{% endif %}{% endfor %}"
    )  # fmt: skip


def list_template(audio, end, **options):
    return _template(_parts(audio), end, **options)


def string_template(end):
    """Written for text: given a list, it prints the list."""
    return _template("{{ message.content }}", end)


def user_list_template(audio, end):
    """Takes lists from the user, and fails on one from any other role."""
    body = "{% if message.role != 'user' %}{{ '' + message.content }}{% else %}"
    return _template(body + _parts(audio) + "{% endif %}", end)


def system_dropping_template(audio, end):
    return list_template(audio, end, messages="messages if message.role != 'system'")


def alternating_template(audio, end):
    """Refuses all but user, assistant, user and so on."""
    check = (
        "{% if message.role != loop.cycle('user', 'assistant') %}"
        "{{ raise_exception('Roles must alternate') }}{% endif %}"
    )
    return list_template(audio, end, start="{{ bos_token }}", before_message=check)
