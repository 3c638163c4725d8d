"""A program that writes Whisper's safetensors as an int8 CTranslate2 model, with no torch.

Its weights and vocabulary are those of CTranslate2's own converter, byte for byte.
"""

import json
import re
import sys
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

COPIED_FILES = ("tokenizer.json", "preprocessor_config.json")
_FLOATS = {"F16": np.float16, "F32": np.float32, "F64": np.float64}
_TIMESTAMP_STEP_S = 0.02

_Weights = dict[str, NDArray[Any]]


def weight_files(folder: Path) -> list[Path]:
    whole = folder / "model.safetensors"
    return [whole] if whole.is_file() else sorted(folder.glob("model-*-of-*.safetensors"))


def convert(original: Path, target: Path) -> None:
    from ctranslate2.specs import WhisperSpec

    config = json.loads((original / "config.json").read_bytes())
    if config.get("model_type") != "whisper":
        raise ValueError(f"it is a model of the type {config.get('model_type')}")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    for name in COPIED_FILES:
        spec.register_file(str(original / name))
    try:
        _set_weights(spec, _read_weights(original))
    except KeyError as error:
        raise ValueError(f"its weights lack {error}") from None
    tokens = _vocabulary(original, config["vocab_size"])
    spec.register_vocabulary(tokens)
    _set_decoding(spec.config, original, config, tokens)
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(parents=True)
    spec.save(str(target))


def _read_weights(folder: Path) -> _Weights:
    from safetensors import deserialize

    weights: _Weights = {}
    for file in weight_files(folder):
        for name, tensor in deserialize(file.read_bytes()):  # type: ignore[no-untyped-call]
            values: NDArray[Any]
            if tensor["dtype"] == "BF16":  # which numpy lacks: the upper half of a float32
                halves = np.frombuffer(tensor["data"], np.uint16)
                values = (halves.astype(np.uint32) << 16).view(np.float32)
            else:
                values = np.frombuffer(tensor["data"], _FLOATS[tensor["dtype"]]).copy()
            weights[name.removeprefix("model.")] = values.reshape(tensor["shape"])
    return weights


def _set_weights(spec: Any, weights: _Weights) -> None:
    def linear(target: Any, *names: str) -> None:
        """Several are fused into one. Whisper's keys have no bias."""
        parts = [weights[f"{name}.weight"] for name in names]
        biases = (
            weights.get(f"{name}.bias", np.zeros(len(part), part.dtype))
            for name, part in zip(names, parts, strict=True)
        )
        target.weight, target.bias = np.concatenate(parts), np.concatenate([*biases])

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(target: Any, name: str, *fused: str) -> None:
        for projection, letters in zip(target.linear, fused, strict=False):
            linear(projection, *(f"{name}.{letter}_proj" for letter in letters))
        linear(target.linear[-1], f"{name}.out_proj")
        norm(target.layer_norm, f"{name}_layer_norm")

    for side, stack in ("encoder", spec.encoder), ("decoder", spec.decoder):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{side}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    # Tied weights are stored once, under either name.
    embeddings, projection = "decoder.embed_tokens.weight", "proj_out.weight"
    spec.decoder.embeddings.weight = weights[embeddings if embeddings in weights else projection]
    spec.decoder.projection.weight = weights.get(projection, spec.decoder.embeddings.weight)


def _vocabulary(folder: Path, size: int) -> list[str]:
    """Older tokenizers leave out the timestamps, which come last."""
    from tokenizers import Tokenizer

    ids = Tokenizer.from_file(str(folder / "tokenizer.json")).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)[:size]
    return tokens + [f"<|{step * _TIMESTAMP_STEP_S:.2f}|>" for step in range(size - len(tokens))]


def _set_decoding(target: Any, folder: Path, config: dict[str, Any], tokens: list[str]) -> None:
    file = folder / "generation_config.json"
    generation = json.loads(file.read_bytes()) if file.is_file() else config
    target.suppress_ids = generation.get("suppress_tokens")
    target.suppress_ids_begin = generation.get("begin_suppress_tokens")
    languages = (i for i, token in enumerate(tokens) if re.fullmatch(r"<\|[a-z]{2,3}\|>", token))
    target.lang_ids = sorted(generation.get("lang_to_id", {}).values() or languages)
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    upper_half = product(range(layers // 2, layers), range(heads))
    target.alignment_heads = generation.get("alignment_heads") or [*upper_half]


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--output_dir", type=Path, required=True)
    options = parser.parse_args()
    # CTranslate2 would spend seconds on importing it, if it is there.
    sys.modules["torch"] = None  # type: ignore[assignment]
    convert(options.model, options.output_dir)
