"""Random checkpoints of real architectures, small enough to build in a test, with no download."""

import base64
import json

import pytest

from tests.support import SHARED_DATA, require

CHATML = (
    "{% for m in messages %}<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}"
    "{% if add_generation_prompt %}<|im_start|>assistant\n"
    "{% if enable_thinking is defined and not enable_thinking %}<think></think>{% endif %}"
    "{% endif %}"
)
ALTERNATING_WITHOUT_SYSTEM = (
    "{% for m in messages %}{% if m.role != ['user', 'assistant'][loop.index0 % 2] %}"
    "{{ raise_exception('Roles must alternate') }}{% endif %}"
    "<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\n{% endfor %}<|im_start|>assistant\n"
)
SLIDING_WINDOW_TOKENS = 16
DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]

_SIZES = {
    "hidden_size": 64,
    "intermediate_size": 128,
    "num_hidden_layers": 2,
    "num_attention_heads": 2,
}
# More than the tokenizer has, as in real checkpoints, and with weights large enough that the
# output depends on the whole prompt.
_TEXT = _SIZES | {
    "vocab_size": 320,
    "num_key_value_heads": 1,
    "head_dim": 32,
    "initializer_range": 0.3,
    "max_position_embeddings": 1024,
    "tie_word_embeddings": False,
    "pad_token_id": 256,
    "bos_token_id": 257,
    "eos_token_id": 258,
}


def real_template(name):
    path = SHARED_DATA / "chat-templates" / f"{name}.jinja"
    require(path.exists(), f"{path} is missing")
    return path.read_text()


def skip_without(device, cards=1):
    import torch

    if device == "cuda" and torch.cuda.device_count() < cards:
        pytest.skip(f"needs {cards} CUDA device(s)")


def byte_tokenizer(template=CHATML):
    """A token for each byte, and Qwen's markup."""
    from tokenizers import Tokenizer, decoders, models, pre_tokenizers
    from transformers import PreTrainedTokenizerFast

    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    backend = Tokenizer(models.BPE({symbol: index for index, symbol in enumerate(alphabet)}, []))
    backend.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    backend.decoder = decoders.ByteLevel()
    backend.add_special_tokens(["<|endoftext|>", "<|im_start|>", "<|im_end|>", "<|tool_call>"])
    backend.add_tokens(["<tool_call>", "</tool_call>", "<think>", "</think>"])
    return PreTrainedTokenizerFast(
        tokenizer_object=backend,
        pad_token="<|endoftext|>",
        eos_token="<|im_end|>",
        chat_template=template,
    )


def byte_fallback_tokenizer():
    """Gemma's own class, which marks spaces and spells unknown characters in bytes."""
    from transformers import GemmaTokenizer

    symbols = ["<pad>", "<eos>", "<bos>", "<unk>", "<mask>", "\u2581", "\n"]
    symbols += [chr(code) for code in range(33, 127)] + [f"<0x{byte:02X}>" for byte in range(256)]
    return GemmaTokenizer(vocab={symbol: index for index, symbol in enumerate(symbols)}, merges=[])


def tekken_tokenizer(folder):
    """A token for each byte, in the format of Mistral's models. Needs mistral-common."""
    from transformers import MistralCommonBackend

    vocabulary = [
        {"rank": byte, "token_bytes": base64.b64encode(bytes([byte])).decode(), "token_str": None}
        for byte in range(256)
    ]
    config = {
        "pattern": r"\s+|\S+",
        "num_vocab_tokens": 256,
        "default_vocab_size": 356,
        "default_num_special_tokens": 100,
        "version": "v7",
    }
    (folder / "tekken.json").write_text(json.dumps({"config": config, "vocab": vocabulary}))
    return MistralCommonBackend(folder / "tekken.json")


def tiny_qwen3(folder, template=CHATML, **config):
    from transformers import Qwen3Config, Qwen3ForCausalLM

    return _save_chat_model(folder, Qwen3ForCausalLM, Qwen3Config(**_TEXT | config), template)


def tiny_gemma3(folder, template=ALTERNATING_WITHOUT_SYSTEM, **text):
    """Multimodal, like the 12B and 27B, with a sliding-window layer and a full one."""
    from transformers import Gemma3Config, Gemma3ForConditionalGeneration

    layers = {
        "sliding_window": SLIDING_WINDOW_TOKENS,
        "layer_types": ["sliding_attention", "full_attention"],
    }
    config = Gemma3Config(
        text_config=_TEXT | layers | text,
        vision_config=_SIZES | {"image_size": 28, "patch_size": 14},
        mm_tokens_per_image=4,
        tie_word_embeddings=False,
    )
    return _save_chat_model(
        folder, Gemma3ForConditionalGeneration, config, template, cache_implementation="hybrid"
    )


def tiny_lfm2(folder):
    """Its convolution layer has a running state, and no keys and values."""
    from transformers import Lfm2Config, Lfm2ForCausalLM

    config = Lfm2Config(**_TEXT, layer_types=["conv", "full_attention"])
    return _save_chat_model(folder, Lfm2ForCausalLM, config, CHATML)


def tiny_wav2vec2(folder):
    import transformers

    folder.mkdir(parents=True, exist_ok=True)
    symbols = ["<pad>", "<s>", "</s>", "<unk>", "|", *"ABCDEFGH"]
    (folder / "vocab.json").write_text(json.dumps({s: index for index, s in enumerate(symbols)}))
    transformers.Wav2Vec2Processor(
        transformers.Wav2Vec2FeatureExtractor(),
        transformers.Wav2Vec2CTCTokenizer(str(folder / "vocab.json")),
    ).save_pretrained(folder)
    config = transformers.Wav2Vec2Config(**_SIZES, vocab_size=len(symbols), conv_dim=[8] * 7)
    _seeded(transformers.Wav2Vec2ForCTC, config).save_pretrained(folder)
    return folder


def tiny_moonshine(folder):
    """A sequence-to-sequence recogniser that is not Whisper."""
    import transformers

    extractor = transformers.Wav2Vec2FeatureExtractor(return_attention_mask=True)
    transformers.Wav2Vec2Processor(extractor, byte_tokenizer(None)).save_pretrained(folder)
    config = transformers.MoonshineConfig(
        vocab_size=256,
        hidden_size=64,
        intermediate_size=64,
        encoder_num_hidden_layers=1,
        decoder_num_hidden_layers=1,
        max_position_embeddings=24,
    )
    _seeded(transformers.MoonshineForConditionalGeneration, config).save_pretrained(folder)
    return folder


def _seeded(model_class, config):
    import torch

    torch.manual_seed(0)
    return model_class(config)


def _save_chat_model(folder, model_class, config, template, **generation):
    model = _seeded(model_class, config)
    # Real checkpoints ask for sampling.
    model.generation_config.update(do_sample=True, temperature=0.7, top_k=20, **generation)
    model.save_pretrained(folder)
    byte_tokenizer(template).save_pretrained(folder)
    return folder
