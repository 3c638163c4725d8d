"""The network: the base model's upper layers, tuned, and a small judge of utterance and tool.

matcher/model_batch.py makes the inputs, and says how they are packed.
"""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from voiceprobe.probes.systems.matcher import model_batch as sizes
from voiceprobe.probes.systems.matcher.model_inputs import BASE_WIDTH

WIDTH = 192
_TUNED_LAYERS = (3, 4, 5)
_JUDGE_LAYERS = 2
_NEVER = -1e4
# Brings a unit vector's entries, and a cosine's spread, to about 1.
_VECTOR_GAIN = BASE_WIDTH**0.5
_MEASURE_GAIN = 3.0


def _rows(table: Tensor, numbers: Tensor) -> Tensor:
    return functional.embedding(numbers.clamp(min=0), table)


def _padding(numbers: Tensor) -> Tensor:
    return (numbers < 0).float() * _NEVER


def _mlp(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, hidden), nn.GELU(), nn.Linear(hidden, outputs))


class Layer(nn.Module):
    """A transformer layer on packed rows. BERT normalises after; new layers learn faster before."""

    def __init__(self, width: int, heads: int, hidden: int, normalises_first: bool) -> None:
        super().__init__()
        self.heads, self.head_width, self.normalises_first = heads, width // heads, normalises_first
        self.attend, self.merge = nn.Linear(width, 3 * width), nn.Linear(width, width)
        self.feed = _mlp(width, hidden, width)
        self.first_norm = nn.LayerNorm(width, eps=1e-12)
        self.second_norm = nn.LayerNorm(width, eps=1e-12)

    def forward(self, rows: Tensor, layout: Tensor, places: Tensor) -> Tensor:
        if self.normalises_first:
            rows = rows + self._attention(self.first_norm(rows), layout, places)
            fed: Tensor = rows + self.feed(self.second_norm(rows))
        else:
            rows = self.first_norm(rows + self._attention(rows, layout, places))
            fed = self.second_norm(rows + self.feed(rows))
        return fed

    def _attention(self, rows: Tensor, layout: Tensor, places: Tensor) -> Tensor:
        shape = (layout.shape[0], layout.shape[1], 3, self.heads, self.head_width)
        projected = _rows(self.attend(rows), layout).reshape(shape)
        query, key, value = (part.transpose(1, 2) for part in projected.unbind(2))
        mask = _padding(layout)[:, None, None]
        mixed = functional.scaled_dot_product_attention(query, key, value, mask)
        flat = mixed.transpose(1, 2).reshape(-1, self.heads * self.head_width)
        merged: Tensor = self.merge(flat.index_select(0, places))
        return merged


class Encoder(nn.Module):
    """Reads an utterance alone: its tokens, its vector, and where requests and asides are."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes = nn.Linear(sizes.SHAPES, BASE_WIDTH, bias=False)
        nn.init.zeros_(self.shapes.weight)
        self.dropout = nn.Dropout(0.05)
        self.layers = nn.ModuleList(Layer(BASE_WIDTH, 12, 1536, False) for _ in _TUNED_LAYERS)
        self.tags = _mlp(BASE_WIDTH, 96, 2)

    def forward(
        self, middle: Tensor, shapes: Tensor, layout: Tensor, places: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        rows = self.dropout(middle) + self.shapes(shapes)
        for layer in self.layers:
            rows = layer(rows, layout, places)
        summed = (_rows(rows, layout) * (layout >= 0).float()[..., None]).sum(dim=1)
        return rows, functional.normalize(summed, dim=-1), self.tags(rows) - 3

    def start_from(self, base: Path) -> None:
        """Take the layers' weights from the base model's ONNX file."""
        graph = onnx.load(base).graph
        arrays = {each.name: onnx.numpy_helper.to_array(each) for each in graph.initializer}
        for node in graph.node:
            if node.op_type == "MatMul" and node.input[1] in arrays:
                name = node.name.strip("/").replace("/", ".").replace("MatMul", "weight")
                arrays[name] = arrays[node.input[1]].T
        sources = {
            "attend": [f"attention.self.{part}" for part in ("query", "key", "value")],
            "merge": ["attention.output.dense"],
            "first_norm": ["attention.output.LayerNorm"],
            "feed.0": ["intermediate.dense"],
            "feed.2": ["output.dense"],
            "second_norm": ["output.LayerNorm"],
        }
        for number, layer in zip(_TUNED_LAYERS, self.layers, strict=True):
            weights = {
                f"{ours}.{kind}": torch.cat(
                    [
                        torch.tensor(arrays[f"encoder.layer.{number}.{part}.{kind}"])
                        for part in parts
                    ]
                )
                for ours, parts in sources.items()
                for kind in ("weight", "bias")
            }
            layer.load_state_dict(weights)


class Judge(nn.Module):
    """Reads an utterance with a tool: the tool's score, each word's label, each option's score."""

    def __init__(self) -> None:
        super().__init__()
        self.dropout = nn.Dropout(0.1)
        # One projection for both sides, so that like words start out alike.
        self.project = nn.Linear(BASE_WIDTH, WIDTH)
        self.said = nn.Linear(BASE_WIDTH, WIDTH)
        self.parts = nn.Linear(3 * BASE_WIDTH, WIDTH)
        self.said_measures = nn.Linear(sizes.SAID, WIDTH)
        self.described_measures = nn.Linear(sizes.DESCRIBED, WIDTH)
        self.part_measures = nn.Linear(sizes.ARGUMENT + sizes.PAIR, WIDTH)
        self.layers = nn.ModuleList(Layer(WIDTH, 6, 2 * WIDTH, True) for _ in range(_JUDGE_LAYERS))
        self.norm = nn.LayerNorm(WIDTH)

        self.tool_score = _mlp(WIDTH, WIDTH, 1)
        # It starts as the two cosines against a threshold.
        self.tool_prior = nn.Linear(sizes.PAIR + 1, 1, bias=False)
        prior = [0.8, *[0.0] * (sizes.PAIR - 2), -0.45, 0.8]
        self.tool_prior.weight.data = torch.tensor([prior])

        self.unlabelled = nn.Linear(WIDTH, 1)
        self.word_keys, self.argument_keys = _mlp(WIDTH, WIDTH, 96), _mlp(WIDTH, WIDTH, 96)
        self.boundary = nn.Linear(WIDTH, 2)
        self.cell_score = _mlp(sizes.CELL + 1, 32, 2)

        self.option = nn.Linear(BASE_WIDTH, WIDTH)
        self.option_measures = nn.Linear(sizes.OPTION, WIDTH)
        self.option_query = nn.Linear(WIDTH, WIDTH)
        self.option_focus = nn.Linear(sizes.OPTION_CELL + 2, 1, bias=False)
        nn.init.ones_(self.option_focus.weight)
        likeness = sizes.OPTION + 3 * (sizes.OPTION_CELL + 2)
        self.option_score = _mlp(3 * WIDTH, WIDTH, 1)
        self.option_prior = _mlp(likeness, 48, 1)

    def forward(self, inputs: dict[str, Tensor]) -> tuple[Tensor, Tensor, Tensor]:
        directions = functional.normalize(inputs["tuned"], dim=-1)
        tuned = self.dropout(directions) * _VECTOR_GAIN
        described, parts = inputs["described"], inputs["parts"]
        noisy_parts = self.dropout(parts) * _VECTOR_GAIN
        contents = [
            _rows(self.project(tuned) + self.said(tuned) / 2, inputs["said_tokens"]),
            self.project(self.dropout(described) * _VECTOR_GAIN),
            self.project(noisy_parts[:, 0]) + self.parts(noisy_parts.flatten(1)) / 2,
        ]
        measures = [
            self.said_measures(inputs["said_measures"] * _MEASURE_GAIN),
            self.described_measures(inputs["described_measures"]),
            self.part_measures(inputs["part_measures"] * _MEASURE_GAIN),
        ]
        rows = torch.cat(contents) + torch.cat(measures)
        for layer in self.layers:
            rows = layer(rows, inputs["layout"], inputs["places"])
        rows = self.norm(rows)

        vectors = torch.cat([_rows(directions, inputs["said_tokens"]), described, parts[:, 0]])
        words, word_vectors = _rows(rows, inputs["word_rows"]), _rows(vectors, inputs["word_rows"])
        arguments = _rows(rows, inputs["argument_rows"])
        cosines = word_vectors @ _rows(vectors, inputs["argument_rows"]).transpose(1, 2)
        labels = self._labels(inputs, words, arguments, cosines)
        options = self._options(inputs, words, word_vectors, arguments, labels)
        return self._tools(inputs, rows), labels, options

    def _tools(self, inputs: dict[str, Tensor], rows: Tensor) -> Tensor:
        centres = _rows(inputs["parts"][:, 0], inputs["pair_parts"])
        cosines = (_rows(inputs["sentences"], inputs["pair_utterances"]) * centres).sum(-1, True)
        measures = _rows(inputs["part_measures"], inputs["pair_parts"])[:, sizes.ARGUMENT :]
        prior = 10 * self.tool_prior(torch.cat([measures, cosines], dim=-1))
        scores: Tensor = prior + self.tool_score(_rows(rows, inputs["pair_rows"]))
        return scores[:, 0]

    def _labels(
        self, inputs: dict[str, Tensor], words: Tensor, arguments: Tensor, cosines: Tensor
    ) -> Tensor:
        """For each token: no argument, then each argument's beginning, then each one's inside."""
        fit = self.word_keys(words) @ self.argument_keys(arguments).transpose(1, 2) / 2
        fit = fit + _padding(inputs["argument_rows"])[:, None]
        cells = torch.cat([inputs["cells"], cosines[..., None]], dim=-1) * _MEASURE_GAIN
        both = fit[..., None] + self.cell_score(cells) + self.boundary(words)[:, :, None]
        return torch.cat([self.unlabelled(words) + 3, both[..., 0], both[..., 1]], dim=-1)

    def _options(
        self,
        inputs: dict[str, Tensor],
        words: Tensor,
        word_vectors: Tensor,
        arguments: Tensor,
        labels: Tensor,
    ) -> Tensor:
        """Each option looks at the words that are like it, or that its argument has claimed."""
        pairs, owners, options = (
            inputs["option_pairs"],
            inputs["option_arguments"],
            inputs["options"],
        )
        shares = labels.detach().softmax(dim=-1)[..., 1:]
        claimed = shares.reshape(shares.shape[0], shares.shape[1], 2, -1).sum(dim=2)
        claimed = _rows(claimed.transpose(1, 2).flatten(0, 1), owners)[..., None]
        cosines = word_vectors.index_select(0, pairs) @ options[..., None]
        cells = torch.cat([inputs["option_cells"], cosines, claimed], dim=-1)
        padding = _padding(inputs["word_rows"]).index_select(0, pairs)[..., None]

        own = self.option(self.dropout(options) * _VECTOR_GAIN)
        own = own + self.option_measures(inputs["option_measures"] * _MEASURE_GAIN)
        argument = _rows(arguments.flatten(0, 1), owners)
        seen = words.index_select(0, pairs)
        focus = seen @ self.option_query(own + argument)[..., None] / WIDTH**0.5
        weights = (focus + 2 * self.option_focus(cells) + padding).softmax(dim=1)
        context = (weights * seen).sum(dim=1)
        likeness = [
            inputs["option_measures"],
            (weights * cells).sum(dim=1),
            (claimed * cells).amax(dim=1),
            (cells + padding).amax(dim=1),
        ]
        meaning = self.option_score(torch.cat([context * own, argument * own, context + own], -1))
        scores: Tensor = meaning + self.option_prior(torch.cat(likeness, dim=-1) * _MEASURE_GAIN)
        return scores[:, 0]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder, self.judge = Encoder(), Judge()
