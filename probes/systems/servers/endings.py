"""A reply that holds no answer, told from one in which the model chose to do nothing."""

import re
from dataclasses import dataclass, replace

from voiceprobe.probes.systems.chat.model import Chat, Reply
from voiceprobe.probes.systems.chat.native_tools import native_call
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.parsing.cut_off import CUT_OFF_NOTE

_THOUGHT_END = re.compile(r"</think>|\[/THINK\]|<channel\|>")
_THOUGHT = re.compile(
    rf"\A\s*+(?:<think>|\[THINK\]|<\|channel>thought)\s*+(?!{_THOUGHT_END.pattern})(?=\S)"
)
# An empty block of thought and the end of the turn take a few.
_MOST_SILENT_TOKENS = 12
_QUOTED_LENGTH = 300


@dataclass
class Ending:
    """What a service says of a reply, apart from its text and its calls."""

    is_cut_off: bool = False
    stopped_by: str | None = None
    """A filter or the like, in words."""
    meant_a_call: bool = False
    reasoning: str = ""
    reasoning_tokens: int = 0
    output_tokens: int = 0

    def shows_thought(self, text: str) -> bool:
        return bool(self.reasoning.strip() or _THOUGHT.match(text))


def checked(reply: Reply, ending: Ending, chat: Chat) -> Reply:
    """The reply with a note on how it ended. Raises if it would pass for a choice to do nothing."""
    has_thought = ending.shows_thought(reply.text) or ending.reasoning_tokens > 0
    notes = list(reply.notes)
    if has_thought and not chat.decoding.thinking:
        notes.append("The model thought before it answered: this server does not switch that off.")
    if ending.stopped_by:
        notes.append(f"The output was stopped by {ending.stopped_by}.")
    if ending.is_cut_off:
        notes.append(CUT_OFF_NOTE)
    parsed = parse_output(reply.text, reply.tool_calls, chat.native_tools)
    has_ended_thought = bool(_THOUGHT_END.search(reply.text))
    is_thinking = _THOUGHT.match(reply.text) and not has_ended_thought
    if parsed.calls or (parsed.error and not (is_thinking and ending.is_cut_off)):
        return replace(reply, notes=tuple(notes))
    # An empty list of calls is an answer.
    is_empty = not parsed.reply and "[]" not in _THOUGHT_END.split(reply.text)[-1]
    # Where the template opens the thought, only its end would show in the text.
    may_be_thinking = chat.decoding.thinking and not has_ended_thought
    if ending.is_cut_off and (has_thought or may_be_thinking or is_empty):
        when = "while the model was thinking" if has_thought else "before the model answered"
        raise VoiceprobeError(
            f"The reply was cut off {when}. Raise max_tokens, which is "
            f"{chat.decoding.max_tokens}, and see that the context has room for them."
        )
    if ending.stopped_by and is_empty:
        raise VoiceprobeError(f"The reply is empty, as it was stopped by {ending.stopped_by}.")
    if attempt := _lost_call(reply.text, ending, chat, is_empty):
        # A call with no name is unparsable.
        return replace(reply, tool_calls=(native_call(None, None),), notes=(*notes, attempt))
    if not (reply.text.strip() or reply.audio or has_thought):
        _refuse_withheld_output(ending)
    return replace(reply, notes=tuple(notes))


def _lost_call(text: str, ending: Ending, chat: Chat, is_empty: bool) -> str | None:
    reasoning = ending.reasoning or _THOUGHT_END.sub("", _THOUGHT.sub("", text))
    thought = parse_output(reasoning, registry=chat.native_tools)
    names_a_tool = {*re.findall(r"\w+(?:[.-]\w+)*", reasoning)} & {*chat.tool_names}
    never_ends = _THOUGHT.match(text) and not _THOUGHT_END.search(text)
    if is_empty and (thought.calls or thought.error or names_a_tool or never_ends):
        end = " ".join(reasoning.split())[-_QUOTED_LENGTH:]
        return f"The model gave no answer, and may have meant a call. Its reasoning ends: {end}"
    if ending.meant_a_call:
        return "The service says that the model called a tool, and gave no call."
    return None


def _refuse_withheld_output(ending: Ending) -> None:
    """Ollama passes on nothing of a call that it cannot match to a tool."""
    if ending.output_tokens > _MOST_SILENT_TOKENS:
        raise VoiceprobeError(
            f"The model wrote {ending.output_tokens} tokens, and the server passed on none: "
            "probably a call that it could not read. Set native_tools = false to see them."
        )
