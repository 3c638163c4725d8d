"""Putting a transformers model on the best device there is, or saying plainly why that failed."""

import logging
import warnings
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Any

from voiceprobe.probes.runtime import devices as memory
from voiceprobe.probes.runtime.devices import cpu_threads, torch_device
from voiceprobe.probes.runtime.downloads import (
    fetch_checkpoint,
    find_checkpoint,
    tensors_on_hub,
    way_out_if_damaged,
)
from voiceprobe.probes.runtime.extras import require
from voiceprobe.probes.runtime.pool import POOL, OutOfMemoryError, Placement
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.readiness import refuse_if_too_large, size_of_tensors
from voiceprobe.probes.systems.revisions import revision_of
from voiceprobe.probes.systems.spec import Device, TorchSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_MAX_CAUSE_LENGTH = 300
_CHATTY_LIBRARIES = ("accelerate", "bitsandbytes", "transformers")


def pool_key(spec: TorchSpec, device: Device) -> Hashable:
    """Equal for two systems that can share one loaded model."""
    return type(spec), spec.model, spec.revision, spec.dtype, spec.quantization, device


def fetch_weights(spec: TorchSpec, device: Device, progress: Progress) -> Path:
    """The checkpoint's folder. What would stop it from loading is raised before the download."""
    progress(f"Preparing {spec.model}")
    sized = _with_size(spec, progress)
    refuse_if_too_large(spec.model, [sized], device)
    require(spec.model, *spec.packages, progress=progress)
    kind = torch_device(device)
    POOL.check_room(spec.model, sized.need_bytes(kind), kind)
    return fetch_checkpoint(spec.model, progress, spec.revision, spec.download_gb)


def _with_size(spec: TorchSpec, progress: Progress) -> TorchSpec:
    """Where nothing here tells a model's size, the headers of its files on the Hub do."""
    if spec.loaded_gb or spec.download_gb or find_checkpoint(spec.model, spec.revision):
        return spec
    size = size_of_tensors(tensors_on_hub(spec.model, spec.revision, progress))
    loaded, unquantised = size.half_precision_bytes + size.packed_bytes, size.unquantised_bytes
    return spec.model_copy(update={"loaded_gb": loaded / 1e9, "unquantised_gb": unquantised / 1e9})


def load_weights(
    model_class: Any, spec: TorchSpec, folder: Path, device: Device, progress: Progress
) -> tuple[Any, Placement]:
    """Spread over every CUDA card if it needs more than one. Never runs a checkpoint's own code."""
    import torch

    kind = torch_device(device)
    dtype = spec.dtype if spec.dtype != "auto" else _best_dtype(kind)
    precision = dtype if spec.quantization == "none" else spec.quantization
    size_bytes = spec.need_bytes(kind)
    if kind == "cpu":
        torch.set_num_threads(cpu_threads())
    if kind == "cuda" and (dtype == "float32" or _best_dtype(kind) == "float16"):
        _avoid_grouped_attention()
    progress(f"Loading {spec.model}")
    with POOL.room_for(spec.model, round(size_bytes), kind), naming_load_faults(spec.model):
        model, report = model_class.from_pretrained(
            folder,
            dtype=getattr(torch, dtype),
            device_map=_device_map(kind, size_bytes),
            trust_remote_code=False,
            output_loading_info=True,
            **_quantization_options(spec, dtype),
        )
    if kind == "cuda" and {"cpu", "disk"} & set(getattr(model, "hf_device_map", {}).values()):
        del model
        raise OutOfMemoryError(
            f"Out of memory: the layers of {spec.model} cannot be shared out among the cards. "
            "End the other programs that hold their memory, or use a smaller model."
        )
    _refuse_untrained_parts(spec.model, report["missing_keys"])
    devices = "+".join(sorted({str(weight.device) for weight in model.parameters()}))
    placement = Placement(
        spec.model, devices, model.get_memory_footprint(), precision, revision_of(folder)
    )
    return model.eval(), placement


def _best_dtype(kind: str) -> str:
    """bfloat16 before float16, in which some models overflow."""
    import torch

    if kind == "cuda":
        return "bfloat16" if torch.cuda.is_bf16_supported(including_emulation=False) else "float16"
    if kind == "mps":
        return "bfloat16" if torch.backends.mps.is_macos_or_newer(14, 0) else "float16"
    # On a CPU, half precision is slower, and a reused cache changes greedy outputs.
    return "float32"


def _device_map(kind: str, size_bytes: float) -> Any:
    """The emptiest card if the model fits on it, since one card is faster than several."""
    if kind != "cuda":
        return {"": kind}
    import torch

    free = [torch.cuda.mem_get_info(card)[0] for card in range(torch.cuda.device_count())]
    return {"": free.index(max(free))} if max(free) >= size_bytes else "auto"


def _avoid_grouped_attention() -> None:
    """For where flash attention cannot run: before Ampere, and in float32.

    transformers hands grouped keys to torch as they are, and the only other kernel that takes them
    builds the whole attention matrix: over 5 GB for one long prompt. Repeated keys need none.
    """
    from transformers.integrations import sdpa_attention

    vars(sdpa_attention)["use_gqa_in_sdpa"] = lambda *_, **__: False


def _quantization_options(spec: TorchSpec, dtype: str) -> dict[str, Any]:
    if spec.quantization == "none":
        return {}
    import transformers

    options: dict[str, Any] = {"load_in_8bit": True}
    if spec.quantization == "4bit":
        options = {
            "load_in_4bit": True,
            "bnb_4bit_quant_type": "nf4",
            "bnb_4bit_compute_dtype": dtype,
        }
    config_class: Any = transformers.BitsAndBytesConfig
    return {"quantization_config": config_class(**options)}


def _refuse_untrained_parts(model: str, missing: Any) -> None:
    """transformers fills missing weights at random, which would pass for a bad model."""
    # Speech encoders use this one only in training, and many checkpoints leave it out.
    if names := sorted(name for name in missing if not name.endswith("masked_spec_embed")):
        raise VoiceprobeError(
            f"{model} lacks {len(names)} of its weights, such as {names[0]}. Check that it is "
            "this kind of model, and that its files are whole."
        )


def naming_load_faults(model: str) -> AbstractContextManager[None]:
    """For reading a checkpoint."""

    def way_out() -> str:
        folder = find_checkpoint(model)
        found = way_out_if_damaged(folder) if folder else None
        return found or "Check that it is this kind of model, and that its files are whole."

    return naming_faults(f"Could not load {model}", way_out)


def naming_run_faults(model: str) -> AbstractContextManager[None]:
    """For a loaded model's work on a request."""
    return naming_faults(
        f"Could not run {model}",
        lambda: "Check that it is this kind of model, or try another dtype or device.",
    )


@contextmanager
def naming_faults(failure: str, way_out: Callable[[], str]) -> Iterator[None]:
    _quieten_libraries()
    try:
        yield
    except Exception as error:
        # The pool answers a lack of memory.
        if isinstance(error, VoiceprobeError) or memory.is_out_of_memory(error):
            raise
        raise VoiceprobeError(f"{failure} ({in_one_line(error)}). {way_out()}") from error


def in_one_line(error: Exception) -> str:
    return " ".join(str(error).split())[:_MAX_CAUSE_LENGTH].rstrip(".") or type(error).__name__


def _quieten_libraries() -> None:
    import transformers

    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    for library in _CHATTY_LIBRARIES:
        logging.getLogger(library).setLevel(logging.ERROR)
        # `catch_warnings` is not safe among threads, so the filter stays.
        warnings.filterwarnings("ignore", module=rf"{library}(\.|$)")
