"""A chat as a processor's tensors, with proof that the text and the audio are in them."""

import base64
import copy
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat, clips_of
from voiceprobe.probes.systems.local.loading import in_one_line, naming_faults
from voiceprobe.probes.systems.local.templates import Message, Template, examine_template
from voiceprobe.probes.systems.speechlm.families import Family
from voiceprobe.tools_registry.errors import VoiceprobeError

Piece = str | Clip
Speech = tuple[str, list[Piece]]
"""A role, and all that it says before another role speaks."""
_Tools = list[dict[str, Any]] | None


def template_of(processor: Any, family: Family) -> Template:
    if family.uses_mistral_common:
        return examine_template(lambda *chat: _decoded(processor, _mistral(processor, *chat)), "")
    return examine_template(partial(_applied, processor), _source(processor))


def encode(processor: Any, family: Family, template: Template, chat: Chat, model: str) -> Any:
    """The keyword arguments of `generate`, on the CPU."""
    turns = chat.turns
    texts = [chat.system, str(template.tools(chat))]
    texts += [f"{turn.text} {turn.calls} {turn.results}" for turn in turns]
    if any(processor.audio_token in text for text in texts):
        raise VoiceprobeError(
            f"The prompt holds {processor.audio_token}, which {model} takes for audio. "
            "Remove it from the prompt, the tools and the turns."
        )
    encoder = _through_mistral_common if family.uses_mistral_common else _through_template
    way_out = "Check that the user speaks last, and that the checkpoint's files are whole."
    with naming_faults(f"{model} cannot take this chat", lambda: way_out):
        inputs = encoder(processor, template, chat, model)
    if clips_of(turns):
        _refuse_unheard_audio(inputs, processor, family, model)
    return inputs


def _through_template(processor: Any, template: Template, chat: Chat, model: str) -> Any:
    prompt = _render(processor, template, chat, model)
    options: dict[str, Any] = {}
    if (start := processor.tokenizer.bos_token) and prompt.startswith(start):
        options["add_special_tokens"] = False
    if clips := clips_of(chat.turns):
        # Copies, since torch warns of arrays that cannot be written.
        options.update(audio=[clip.samples.copy() for clip in clips], sampling_rate=SAMPLE_RATE_HZ)
    return processor(text=[prompt], return_tensors="pt", **options)


def _source(processor: Any) -> str:
    """Some checkpoints keep the template with the tokenizer alone."""
    source = processor.chat_template or processor.tokenizer.chat_template or ""
    return str(source.get("default", "") if isinstance(source, dict) else source)


def _applied(processor: Any, messages: list[Message], tools: _Tools, thinks: bool = False) -> str:
    source = _source(processor)
    # A processor warns of an option that its template does not read.
    options = {"enable_thinking": thinks} if "enable_thinking" in source else {}
    prompt: str = processor.apply_chat_template(
        messages,
        chat_template=source or None,
        tools=tools,
        add_generation_prompt=True,
        tokenize=False,
        **options,
    )
    return prompt


def _render(processor: Any, template: Template, chat: Chat, model: str) -> str:
    """Templates drop what they do not expect, so each layout is tried until one keeps it all."""
    faults, tools = [], template.tools(chat)
    for messages in _layouts(template, chat, processor.audio_token):
        try:
            prompt = _applied(processor, messages, tools, bool(chat.decoding.thinking))
        except Exception as error:  # a template may raise anything
            faults.append(f"fails ({in_one_line(error)})")
            continue
        contents = [message["content"] for message in messages]
        if any(isinstance(content, list) and str(content) in prompt for content in contents):
            faults.append("prints a list of parts as it is")
        elif lost := _lost_text(prompt, chat):
            faults.append(f"drops {lost}")
        elif prompt.count(processor.audio_token) != len(clips_of(chat.turns)):
            faults.append("drops the audio")
        else:
            return prompt
    raise VoiceprobeError(
        f"However the chat is laid out, the chat template of {model} "
        f"{', or '.join(dict.fromkeys(faults))}. "
        "Use the instruction-tuned checkpoint, or put a working chat_template.jinja in its folder."
    )


def _layouts(template: Template, chat: Chat, audio_token: str) -> Iterator[list[Message]]:
    """Best first: a system message before none, and lists of parts before strings."""
    as_string = partial(_as_string, audio_token=audio_token)
    for system_role in ("system", "user"):
        lists = _messages(template, chat, system_role, _as_parts)
        strings = _messages(template, chat, system_role, as_string)
        yield lists
        yield [
            as_list if as_list["role"] == "user" else as_text
            for as_list, as_text in zip(lists, strings, strict=True)
        ]
        yield strings


def _messages(
    template: Template, chat: Chat, system_role: str, content_of: Callable[[list[Piece]], Any]
) -> list[Message]:
    messages: list[Message] = []
    said: list[tuple[str, Piece | None]] = [(system_role, chat.system)]
    end: list[Message] = []
    for step in (*template.steps(chat), end):
        if isinstance(step, Turn):
            said += [(step.role, step.audio), (step.role, step.text)]
        else:
            messages += [
                {"role": role, "content": content_of(each)} for role, each in _speeches(said)
            ]
            messages += step
            said = []
    return messages


def _mistral(processor: Any, messages: list[Message], tools: _Tools) -> Any:
    if tools:
        # Voxtral's processor takes `tools`, and does not hand them on to its tokenizer.
        processor, tokenizer = copy.copy(processor), copy.copy(processor.tokenizer)
        tokenizer.apply_chat_template = partial(tokenizer.apply_chat_template, tools=tools)
        processor.tokenizer = tokenizer
    return processor.apply_chat_template(messages, tokenize=True, return_dict=True)


def _decoded(processor: Any, inputs: Any) -> str:
    return str(processor.tokenizer.decode(inputs["input_ids"][0].tolist()))


def _through_mistral_common(processor: Any, template: Template, chat: Chat, model: str) -> Any:
    # It refuses a system message beside audio. Text alone is laid out alike, to compare with.
    messages = _messages(template, chat, "user", partial(_as_parts, embeds_audio=True))
    inputs = _mistral(processor, messages, template.tools(chat))
    if lost := _lost_text(_decoded(processor, inputs), chat):
        raise VoiceprobeError(
            f"The tokenizer of {model} drops {lost}. Update it: pip install -U mistral-common"
        )
    return inputs


def _speeches(said: Sequence[tuple[str, Piece | None]]) -> list[Speech]:
    """Neighbours of one role are merged, since some templates insist that roles alternate."""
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


def _lost_text(prompt: str, chat: Chat) -> str | None:
    if chat.system.strip() not in prompt:
        return "the system text"
    if any(tool.name not in prompt for tool in chat.native_tools or ()):
        return "the tools"
    for turn in chat.turns:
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
