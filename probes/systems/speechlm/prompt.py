"""A chat as a processor's tensors, with proof that the text and the audio are in them."""

import base64
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from probes.audio.clip import SAMPLE_RATE_HZ, Clip
from probes.exchange import Turn
from probes.runtime import memory
from probes.systems.speechlm.clips import clips_of
from probes.systems.speechlm.families import Family
from tools_registry.errors import VoiceprobeError

Piece = str | Clip
Speech = tuple[str, list[Piece]]
"""A role, and all that it says before another role speaks."""
Message = dict[str, Any]


def encode(processor: Any, family: Family, system: str, turns: Sequence[Turn], model: str) -> Any:
    """The keyword arguments of `generate`, on the CPU."""
    if any(processor.audio_token in text for text in [system, *(t.text or "" for t in turns)]):
        raise VoiceprobeError(
            f"The prompt holds {processor.audio_token}, which {model} takes for audio. "
            "Remove it from the prompt, the tools and the turns."
        )
    encoder = _through_mistral_common if family.uses_mistral_common else _through_template
    try:
        inputs = encoder(processor, system, turns, model)
    except Exception as error:  # processors raise whatever their own libraries do
        if isinstance(error, VoiceprobeError) or memory.is_out_of_memory(error):
            raise
        raise VoiceprobeError(
            f"{model} cannot take this chat ({_in_one_line(error)}). "
            "Check that the user speaks last, and that the checkpoint's files are whole."
        ) from error
    if clips_of(turns):
        _refuse_unheard_audio(inputs, processor, family, model)
    return inputs


def _through_template(processor: Any, system: str, turns: Sequence[Turn], model: str) -> Any:
    prompt = _render(processor, system, turns, model)
    options: dict[str, Any] = {}
    if (start := processor.tokenizer.bos_token) and prompt.startswith(start):
        options["add_special_tokens"] = False
    if clips := clips_of(turns):
        # Copies, since torch warns of arrays that cannot be written.
        options.update(audio=[clip.samples.copy() for clip in clips], sampling_rate=SAMPLE_RATE_HZ)
    return processor(text=[prompt], return_tensors="pt", **options)


def _render(processor: Any, system: str, turns: Sequence[Turn], model: str) -> str:
    """Templates drop what they do not expect, so each layout is tried until one keeps it all."""
    # Some checkpoints keep the template with the tokenizer alone.
    template = None if processor.chat_template else processor.tokenizer.chat_template
    faults = []
    for messages in _layouts(system, turns, processor.audio_token):
        try:
            prompt: str = processor.apply_chat_template(
                messages, chat_template=template, add_generation_prompt=True, tokenize=False
            )
        except Exception as error:  # a template may raise anything
            faults.append(f"fails ({_in_one_line(error)})")
            continue
        contents = [message["content"] for message in messages]
        if any(isinstance(content, list) and str(content) in prompt for content in contents):
            faults.append("prints a list of parts as it is")
        elif lost := _lost_text(prompt, system, turns):
            faults.append(f"drops {lost}")
        elif prompt.count(processor.audio_token) != len(clips_of(turns)):
            faults.append("drops the audio")
        else:
            return prompt
    raise VoiceprobeError(
        f"However the chat is laid out, the chat template of {model} "
        f"{', or '.join(dict.fromkeys(faults))}. "
        "Use the instruction-tuned checkpoint, or put a working chat_template.jinja in its folder."
    )


def _layouts(system: str, turns: Sequence[Turn], audio_token: str) -> Iterator[list[Message]]:
    """Best first: a system message before none, and lists of parts before strings."""
    for system_role in ("system", "user"):
        speeches = _speeches(system_role, system, turns)
        lists = [{"role": role, "content": _as_parts(pieces)} for role, pieces in speeches]
        strings = [
            {"role": role, "content": _as_string(pieces, audio_token)} for role, pieces in speeches
        ]
        yield lists
        yield [
            as_list if as_list["role"] == "user" else as_string
            for as_list, as_string in zip(lists, strings, strict=True)
        ]
        yield strings


def _through_mistral_common(processor: Any, system: str, turns: Sequence[Turn], model: str) -> Any:
    # It refuses a system message beside audio. Text alone is laid out alike, to compare with.
    messages = [
        {"role": role, "content": _as_parts(pieces, embeds_audio=True)}
        for role, pieces in _speeches("user", system, turns)
    ]
    inputs = processor.apply_chat_template(messages, tokenize=True, return_dict=True)
    prompt = processor.tokenizer.decode(inputs["input_ids"][0].tolist())
    if lost := _lost_text(prompt, system, turns):
        raise VoiceprobeError(
            f"The tokenizer of {model} drops {lost}. Update it: pip install -U mistral-common"
        )
    return inputs


def _speeches(system_role: str, system: str, turns: Sequence[Turn]) -> list[Speech]:
    """Neighbours of one role are merged, since some templates insist that roles alternate."""
    said: list[tuple[str, Piece | None]] = [(system_role, system)]
    said += [(turn.role, piece) for turn in turns for piece in (turn.audio, turn.text)]
    by_role = groupby(((role, piece) for role, piece in said if piece), key=lambda pair: pair[0])
    return [(role, _with_texts_merged([piece for _, piece in pairs])) for role, pairs in by_role]


def _with_texts_merged(pieces: Sequence[Piece]) -> list[Piece]:
    merged: list[Piece] = []
    for piece in pieces:
        if merged and isinstance(merged[-1], str) and isinstance(piece, str):
            merged[-1] += f"\n\n{piece}"
        else:
            merged.append(piece)
    return merged


def _as_parts(pieces: Sequence[Piece], embeds_audio: bool = False) -> list[dict[str, str]]:
    def audio_part(clip: Clip) -> dict[str, str]:
        if embeds_audio:
            return {"type": "audio", "base64": base64.b64encode(clip.to_wav_bytes()).decode()}
        # Some templates look for the key and not the type. The samples go to the processor.
        return {"type": "audio", "audio": clip.digest}

    return [
        {"type": "text", "text": piece} if isinstance(piece, str) else audio_part(piece)
        for piece in pieces
    ]


def _as_string(pieces: Sequence[Piece], audio_token: str) -> str:
    return "".join(piece if isinstance(piece, str) else audio_token for piece in pieces)


def _lost_text(prompt: str, system: str, turns: Sequence[Turn]) -> str | None:
    if system.strip() not in prompt:
        return "the system text, which holds the tools"
    for turn in turns:
        # Templates rightly leave out the reasoning of an earlier turn.
        if (turn.text or "").rpartition("</think>")[2].strip() not in prompt:
            return f"the {turn.role}'s text"
    return None


def _refuse_unheard_audio(inputs: Any, processor: Any, family: Family, model: str) -> None:
    features = inputs.get(family.features_key)
    token_id = processor.tokenizer.convert_tokens_to_ids(processor.audio_token)
    if features is None or features.numel() == 0:
        lacking = "features"
    elif not (inputs["input_ids"] == token_id).any():
        lacking = "tokens"
    else:
        return
    raise VoiceprobeError(
        f"The processor of {model} made no audio {lacking}, so the model would hear nothing. "
        "Check that the checkpoint's files are whole."
    )


def _in_one_line(error: Exception) -> str:
    return " ".join(str(error).split())[:200].rstrip(".") or type(error).__name__
