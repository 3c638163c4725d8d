"""A real llama.cpp and a real Ollama on loopback, and GGUF models for them to serve."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import gguf
import httpx
import numpy as np
import psutil

from tests.support import require
from voiceprobe.probes.runtime.downloads import fetch_checkpoint

SMOL = "HuggingFaceTB/SmolLM2-135M-Instruct"
START_LIMIT_S = 120
ONE_LAYER = {
    "num_hidden_layers": 1,
    "hidden_size": 64,
    "intermediate_size": 64,
    "num_attention_heads": 2,
    "num_key_value_heads": 2,
    "max_position_embeddings": 32768,
}


def program(name):
    require(path := shutil.which(name), f"{name} is not on PATH")
    return path


def smol_gguf(path, model=SMOL, template=None):
    """SmolLM2's real weights in 8 bits, with its own chat template unless given another."""
    from safetensors import safe_open

    folder = fetch_checkpoint(model)
    with safe_open(folder / "model.safetensors", "pt") as file:
        names = file.keys()
        weights = ((name, file.get_tensor(name).float().numpy()) for name in names)
        return _write(path, folder, {}, weights, template)


def random_gguf(path, template=None, **config):
    """One random layer with SmolLM2's tokenizer. It reads a long prompt at once."""
    config = ONE_LAYER | config
    width, rng = config["hidden_size"], np.random.default_rng(0)
    square = [f"self_attn.{part}" for part in "qkvo"] + ["mlp.gate", "mlp.up", "mlp.down"]
    norms = ["layers.0.input_layernorm", "layers.0.post_attention_layernorm", "norm"]
    weights = {"embed_tokens": rng.normal(0, 0.1, (49152, width))}
    weights |= {f"layers.0.{name}_proj": rng.normal(0, 0.1, (width, width)) for name in square}
    weights |= {name: np.ones(width) for name in norms}
    named = ((f"model.{name}.weight", value.astype(np.float32)) for name, value in weights.items())
    return _write(path, fetch_checkpoint(SMOL), config, named, template)


def _write(path, folder, changes, weights, template):
    config = json.loads((folder / "config.json").read_text()) | changes
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    _add_tokenizer(writer, folder, template)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, value in weights:
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp rotates neighbouring pairs, where transformers rotates the two halves.
            value = value.reshape(count, 2, -1, value.shape[1]).swapaxes(1, 2).reshape(value.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if value.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(value, kind), None, kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def _add_tokenizer(writer, folder, template):
    tokenizer = json.loads((folder / "tokenizer.json").read_text())
    settings = json.loads((folder / "tokenizer_config.json").read_text())
    ids, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens, special = sorted(ids, key=ids.get), {t["content"] for t in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    kinds = gguf.TokenType
    writer.add_token_types([kinds.CONTROL if t in special else kinds.NORMAL for t in tokens])
    writer.add_token_merges([m if isinstance(m, str) else " ".join(m) for m in merges])
    writer.add_bos_token_id(ids[settings["bos_token"]])
    writer.add_eos_token_id(ids[settings["eos_token"]])
    writer.add_add_bos_token(False)
    writer.add_chat_template(template or settings["chat_template"])


@contextmanager
def llama_server(model, *options):
    """The base of its API."""
    port = _free_port()
    command = [program("llama-server"), "--model", model, "--offline", "--no-warmup"]
    address = ["--host", "127.0.0.1", "--port", port]
    with _serving([*command, *address, *options], f"http://127.0.0.1:{port}/health", model.parent):
        yield f"http://127.0.0.1:{port}/v1"


@contextmanager
def ollama(folder, models):
    """Its OLLAMA_HOST. `models` has the text of a Modelfile, such as `FROM a.gguf`, by name."""
    host = f"127.0.0.1:{_free_port()}"
    variables = {"OLLAMA_HOST": host, "OLLAMA_NO_CLOUD": "1", "HOME": str(folder)}
    variables["OLLAMA_MODELS"] = str(folder / "models")
    with _serving([program("ollama"), "serve"], f"http://{host}", folder, **variables):
        for name, text in models.items():
            (folder / "Modelfile").write_text(text)
            create = [program("ollama"), "create", name]
            subprocess.run(
                create, cwd=folder, env=os.environ | variables, check=True, capture_output=True
            )
        yield host


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def _serving(command, health_url, folder, **variables):
    log = folder / "server.log"
    with log.open("w") as output:
        process = psutil.Popen(
            list(map(str, command)), env=os.environ | variables, stdout=output, stderr=output
        )
    try:
        deadline_s = time.monotonic() + START_LIMIT_S
        while not _answers(health_url):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline_s, log.read_text()
            time.sleep(0.05)
        yield
    finally:
        with suppress(psutil.NoSuchProcess):
            for started in (*process.children(recursive=True), process):
                started.kill()
        process.wait()


def _answers(url):
    with suppress(httpx.HTTPError):
        return httpx.get(url, trust_env=False).is_success
    return False
