"""Writes the network as the two ONNX files that the matcher loads, a byte for each weight."""

import io
import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from training.network import Network
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.systems.matcher.model_batch import Arrays

_MIN_WEIGHTS_TO_ROUND = 10_000


def tensors(arrays: Arrays) -> dict[str, Tensor]:
    return {name: torch.from_numpy(array) for name, array in arrays.items()}


def export(network: Network, for_encoder: Arrays, for_judge: Arrays, folder: Path) -> None:
    """The arrays are any batch's: they show the exporter the way through the network."""
    network.eval()
    inputs = tensors(for_encoder)
    with torch.no_grad():
        tuned, sentences, _ = network.encoder(**inputs)
    encoder = _traced(network.encoder, tuple(inputs.values()), inputs)
    inputs = tensors(for_judge) | {"tuned": tuned, "sentences": sentences}
    judge = _traced(network.judge, (inputs, {}), inputs)
    for name, model in (("encoder", encoder), ("judge", judge)):
        _round_weights(model.graph)
        write_atomically(folder / f"{name}.onnx", model.SerializeToString())


def _traced(
    module: nn.Module, arguments: tuple[object, ...], inputs: dict[str, Tensor]
) -> onnx.ModelProto:
    axes = {
        name: {axis: f"{name}_{axis}" for axis in range(_free_axes(name, tensor))}
        for name, tensor in inputs.items()
    }
    file = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):  # the newer exporter needs another package
        torch.onnx.export(
            module,
            arguments,
            file,  # type: ignore[arg-type]
            input_names=list(inputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(file.getvalue())
    for output in model.graph.output:
        output.type.tensor_type.ClearField("shape")
    return model


def _free_axes(name: str, tensor: Tensor) -> int:
    """Row numbers vary in every direction, and vectors in all but their width."""
    return 1 if name == "parts" else tensor.dim() - tensor.is_floating_point()


def _round_weights(graph: onnx.GraphProto) -> None:
    """Store matrices as int8 with a scale for each row and column. Loading makes floats again."""
    nodes = []
    for stored in list(graph.initializer):
        weights, name = numpy_helper.to_array(stored), stored.name
        if weights.ndim != 2 or weights.size < _MIN_WEIGHTS_TO_ROUND:
            continue
        rows = weights.std(axis=1, keepdims=True) + 1e-8
        columns = np.abs(weights / rows).max(axis=0, keepdims=True) / 127 + 1e-8
        rounded = np.round(weights / rows / columns).astype(np.int8)
        graph.initializer.remove(stored)
        for part, array in (("int8", rounded), ("rows", rows), ("columns", columns)):
            graph.initializer.append(numpy_helper.from_array(array, f"{name}.{part}"))
        nodes += [
            helper.make_node("Cast", [f"{name}.int8"], [f"{name}.0"], to=onnx.TensorProto.FLOAT),
            helper.make_node("Mul", [f"{name}.0", f"{name}.rows"], [f"{name}.1"]),
            helper.make_node("Mul", [f"{name}.1", f"{name}.columns"], [name]),
        ]
    nodes += graph.node
    del graph.node[:]
    graph.node.extend(nodes)
