"""From tokenized prompts to replies, in one batch, for text models and SpeechLMs alike."""

import threading
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import Any

from voiceprobe.probes.runtime.pool import Placement
from voiceprobe.probes.systems.chat.model import Chat, Reply
from voiceprobe.probes.systems.confidence import writing_confidence
from voiceprobe.probes.systems.local.constraining import ConstrainedLogits
from voiceprobe.probes.systems.local.loading import naming_run_faults
from voiceprobe.probes.systems.spec import Decoding
from voiceprobe.tools_registry.errors import VoiceprobeError

_CONTEXT_FIELDS = ("max_position_embeddings", "max_seq_len", "max_sequence_length")
# `generate` draws from torch's one global stream, which a second model would disturb.
_sampling_lock = threading.Lock()

# These rotate every key anew when the sequence passes a length.
_LENGTH_DEPENDENT_ROPES = ("dynamic", "longrope")


def samples_by_seed(decoding: Decoding) -> bool:
    """The rows of a batch draw from one stream, so a seeded reply would depend on the rest."""
    return decoding.seed is not None and decoding.temperature != 0


def generate(
    model: Any,
    tokenizer: Any,
    placement: Placement,
    chats: Sequence[Chat],
    prompts: Sequence[Mapping[str, Any]],
    started_s: float,
    **generate_options: Any,
) -> list[Reply]:
    """The chats share one `decoding`. The wait for the first token began at `started_s`."""
    import torch

    first_token, decoding, name = _FirstTokenClock(started_s), chats[0].decoding, placement.name
    inputs = stack(prompts, model.device, model.dtype)
    prompt_tokens = inputs["input_ids"].shape[-1]
    max_tokens = _room_for_reply(model, prompt_tokens, decoding.max_tokens, name)
    if max_tokens < decoding.max_tokens and len(chats) > 1:
        raise VoiceprobeError("One prompt of this batch would cut the others' replies short.")
    end_ids = _end_ids(model, tokenizer)
    constraints = [
        ConstrainedLogits(chat.constraint, tokenizer, end_ids, max_tokens)
        if chat.constraint
        else None
        for chat in chats
    ]
    chosen = ChosenTokens(end_ids)
    options: dict[str, Any] = _decoding_options(model, decoding) | {
        "max_new_tokens": max_tokens,
        "eos_token_id": end_ids or None,
        "pad_token_id": next(iter(end_ids), tokenizer.pad_token_id),
        "logits_processor": [_OverflowCheck(name), _EachRow(constraints), chosen],
        "stopping_criteria": [first_token],
    }
    with (
        _random_stream(options["do_sample"], decoding.seed) as waited_ms,
        naming_run_faults(name),
        _last_position_logits(model),
        torch.inference_mode(),
    ):
        output = model.generate(**inputs, **options | generate_options)
    timing_ms = {"first_token": first_token.elapsed_ms - waited_ms}
    if waited_ms:
        timing_ms["excluded"] = waited_ms
    replies = []
    rows = zip(
        output[:, prompt_tokens:].tolist(), constraints, chosen.by_row(len(chats)), strict=True
    )
    for tokens, constraint, weighed in rows:
        notes = list(constraint.notes) if constraint else []
        if len(tokens) >= max_tokens and tokens[-1] not in end_ids:
            notes.append(_cut_off_note(max_tokens, decoding))
        text = _text(tokenizer, tokens, end_ids)
        reply = Reply(text, timing_ms=timing_ms, device=placement.device, notes=tuple(notes))
        written = [(tokenizer.decode([token]), log) for token, log in weighed]
        replies.append(replace(reply, confidence=writing_confidence(written)))
    return replies


@contextmanager
def _last_position_logits(model: Any) -> Iterator[None]:
    """Some classes take no `logits_to_keep`, and spend about 2 GB on each row of a long prompt."""

    def last_position(_: Any, arguments: tuple[Any, ...]) -> tuple[Any, ...]:
        return tuple(states[:, -1:] if states.ndim == 3 else states for states in arguments)

    head = model.get_output_embeddings()
    with nullcontext() if head is None else head.register_forward_pre_hook(last_position):
        yield


def _text(tokenizer: Any, tokens: list[int], end_ids: list[int]) -> str:
    # Other special tokens stay: some models write their calls with them.
    dropped = {*end_ids, tokenizer.pad_token_id}
    text: str = tokenizer.decode(
        [token for token in tokens if token not in dropped],
        skip_special_tokens=False,
        clean_up_tokenization_spaces=False,
    )
    return text.strip()


class _EachRow:
    """A logits processor that holds each row of a batch to its own grammar, if it has one."""

    def __init__(self, constraints: Sequence[ConstrainedLogits | None]) -> None:
        self._constraints = constraints

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        for row, constraint in enumerate(self._constraints):
            if constraint:
                scores[row : row + 1] = constraint(input_ids[row : row + 1], scores[row : row + 1])
        return scores


class ChosenTokens:
    """A logits processor that changes nothing, and notes how likely each chosen token was."""

    def __init__(self, end_ids: Collection[int]) -> None:
        self._end_ids = end_ids
        self._last: Any = None
        self._steps: list[tuple[Any, Any]] = []

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        if self._last is not None:
            self._steps.append((input_ids[:, -1].clone(), self._last.gather(1, input_ids[:, -1:])))
        self._last = scores.float().log_softmax(-1)
        return scores

    def by_row(self, row_count: int) -> list[list[tuple[int, float]]]:
        """Tokens and log probabilities, up to a row's end. The last is taken for the likeliest."""
        if self._last is None:  # A model's own `generate` may pass its processors over.
            return [[] for _ in range(row_count)]
        logs, tokens = self._last.max(-1)
        steps = [
            [*zip(tokens.tolist(), logs.flatten().tolist(), strict=True)]
            for tokens, logs in (*self._steps, (tokens, logs))
        ]
        return [self._to_its_end(row) for row in zip(*steps, strict=True)]

    def _to_its_end(self, row: Sequence[tuple[int, float]]) -> list[tuple[int, float]]:
        ends = (index + 1 for index, (token, _) in enumerate(row) if token in self._end_ids)
        return list(row[: next(ends, None)])


class _FirstTokenClock:
    """A stopping criterion, since those run once a token is chosen. It never stops anything."""

    def __init__(self, started_s: float) -> None:
        self._started_s = started_s
        self.elapsed_ms = 0.0

    def __call__(self, input_ids: Any, scores: Any, **_: Any) -> Any:
        if not self.elapsed_ms:
            input_ids[0, -1].item()  # waits for an accelerator to finish
            self.elapsed_ms = (time.perf_counter() - self._started_s) * 1000
        return input_ids.new_zeros(len(input_ids)).bool()


class _OverflowCheck:
    """A logits processor. A model that overflows says nothing, or nonsense, like a bad model."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._has_checked = False

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        if not self._has_checked and scores.isnan().any():
            raise VoiceprobeError(
                f"{self._name} gave scores that are not numbers, as some models do in float16. "
                "Set its dtype to bfloat16 or float32."
            )
        self._has_checked = True
        return scores


def _room_for_reply(model: Any, prompt_tokens: int, max_tokens: int, name: str) -> int:
    config = model.config.get_text_config(decoder=True)
    sizes = (getattr(config, field, None) for field in _CONTEXT_FIELDS)
    context_tokens: int | None = next(filter(None, sizes), None)
    if context_tokens is None:
        return max_tokens
    if prompt_tokens >= context_tokens:
        raise VoiceprobeError(
            f"The prompt of {prompt_tokens:,} tokens and a reply do not fit the context of {name}, "
            f"which is {context_tokens:,} tokens. Offer fewer tools, or in a cascade switch on the "
            "tool_shortlist aid."
        )
    return min(max_tokens, context_tokens - prompt_tokens)


def _cut_off_note(max_tokens: int, decoding: Decoding) -> str:
    if max_tokens < decoding.max_tokens:
        return (
            f"The reply was cut off after {max_tokens} tokens, where the model's context ends. "
            "Offer fewer tools."
        )
    return f"The reply was cut off at max_tokens, which is {max_tokens}."


def _end_ids(model: Any, tokenizer: Any) -> list[int]:
    """Checkpoints name their end of turn in either place, and often in only one."""
    sources = (model.generation_config.eos_token_id, tokenizer.eos_token_id)
    groups = [[ids] if isinstance(ids, int) else ids or [] for ids in sources]
    return list(dict.fromkeys(token for group in groups for token in group))


def _decoding_options(model: Any, decoding: Decoding) -> dict[str, Any]:
    samples = model.generation_config.do_sample
    if decoding.temperature is not None:
        samples = decoding.temperature > 0
    chosen = {"repetition_penalty": decoding.repetition_penalty}
    if samples:
        chosen |= {"temperature": decoding.temperature, "top_p": decoding.top_p}
    return {name: value for name, value in chosen.items() if value is not None} | {
        "do_sample": bool(samples),
        "num_beams": 1,
        "num_return_sequences": 1,
        "return_dict_in_generate": False,
        "use_cache": True,
        # A static cache, which some checkpoints ask for, compiles the model at each new length.
        "cache_implementation": None,
    }


@contextmanager
def _random_stream(samples: bool, seed: int | None) -> Iterator[float]:
    """Gives the milliseconds spent waiting for another model to finish sampling."""
    if not samples:
        yield 0
        return
    import torch

    asked_s = time.perf_counter()
    with _sampling_lock:
        if seed is not None:
            torch.manual_seed(seed % 2**64)
        yield (time.perf_counter() - asked_s) * 1000


def positions_depend_on_length(model: Any) -> bool:
    """If so, a longer neighbour in a batch, or a longer prompt in a cache, changes the answer."""
    rope = str(getattr(model.config.get_text_config(decoder=True), "rope_parameters", ""))
    return any(kind in rope for kind in _LENGTH_DEPENDENT_ROPES)


def stack(prompts: Sequence[Mapping[str, Any]], device: Any, dtype: Any) -> dict[str, Any]:
    """Tokens are padded on the left, so that the replies start together, and audio on the right."""
    import torch

    batch = {}
    for key, first in prompts[0].items():
        if not torch.is_tensor(first):
            batch[key] = first
            continue
        tensors = [prompt[key] for prompt in prompts]
        if len(tensors) > 1:
            shape = [max(sizes) for sizes in zip(*(t.shape for t in tensors), strict=True)]
            first = torch.cat([_padded(key, tensor, shape) for tensor in tensors])
        # This casts the audio features, and leaves ids and masks as they are.
        batch[key] = first.to(device, dtype if first.is_floating_point() else None)
    return batch


def _padded(key: str, tensor: Any, shape: Sequence[int]) -> Any:
    from torch.nn.functional import pad

    lacking = [size - own for size, own in zip(shape[1:], tensor.shape[1:], strict=True)]
    if key == "input_ids":
        # A token that the row already has, since a repetition penalty counts masked ones too.
        return pad(tensor, (lacking[0], 0), value=int(tensor[0, 0]))
    if key == "attention_mask" or key.endswith("token_type_ids"):
        return pad(tensor, (lacking[0], 0))
    return pad(tensor, [side for count in reversed(lacking) for side in (0, count)])
