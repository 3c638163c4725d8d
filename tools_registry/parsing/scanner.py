"""One pass over a model's text that cuts it into prose and attempts to call.

Markup is recognised only between calls, so an argument may hold `</think>` or a code fence.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tools_registry.calls import Call
from tools_registry.parsing.call_syntax import (
    KEYWORD,
    name_arguments,
    read_arguments,
    read_function_block,
)
from tools_registry.parsing.json_calls import calls_in, resembles_call
from tools_registry.parsing.values import NAME, UnreadableError, ValueReader
from tools_registry.tools import Registry

_REASONING_START = r"<(?:think|thinking|reasoning)>|\[THINK\]|<\|channel>"
_REASONING_END = re.compile(r"</(?:think|thinking|reasoning)>|\[/THINK\]|<channel\|>")
_BLOCK_START = re.compile(
    r"<(?:tool_calls?|function_call|TOOLCALL|start_function_call)>|\[TOOL_CALLS\]"
    r"|<\|(?:tool_call\|?|python_tag\||tool_call_start\|)>"
)
_BLOCK_END = (
    r"</(?:tool_calls?|function_call|TOOLCALL)>|<tool_call\|>|<end_function_call>"
    r"|<\|(?:/tool_call|tool_call_end)\|>"
)
_END_OF_TURN = (
    r"<\|(?:im_end|eot_id|eom_id|endoftext|end_of_text|EOT)\|>|</s>|<eos>|<end_of_turn>|<turn\|>"
    r"|<\|tool_response>"
)
# A word is consumed even when no bracket follows, so that no part of it is tried twice.
_TOKEN = re.compile(
    rf"(?P<reasoning_start>{_REASONING_START})|(?P<reasoning_end>{_REASONING_END.pattern})"
    rf"|(?P<block_start>{_BLOCK_START.pattern})|(?P<block_end>{_BLOCK_END})"
    rf"|(?P<end_of_turn>{_END_OF_TURN})"
    r"|(?P<markup><\|im_start\|>assistant|<\|\w{1,40}\|>|</?(?:s|answer)>|<(?:bos|pad)>)"
    r"|<function=(?P<function>[^<>\s]++)>"
    r"|call:(?P<gemma>[\w.-]++)(?=\{)"
    rf"|(?P<object>(?=\{{\s*+(?:[\"'\u201c]|{NAME}\s*+:))\{{)"
    rf"|(?P<name>{NAME})(?:(?P<parenthesis> ?\()|(?P<brace>(?:\[ARGS\])?\s*+(?=\{{)))?"
)
_CODE_LIKE = re.compile(r"[a-z0-9][A-Z]|_|[A-Za-z]{2}\.[A-Za-z]{2}")
_UNSPACED_PROSE = re.compile(r"[\u3000-\u9fff\uac00-\ud7af]++(?=[A-Za-z_])")
_EMPTY_PARENTHESES = re.compile(r"\s*+\)")
_PLURAL_ENDING = re.compile(r"e?s\)")
_LITERAL_START = re.compile(r"""\s*+(?:["'\[{]|-?[0-9]|\Z)""")
_NESTED_CALL = re.compile(rf"\s*+{NAME}\(")
_NO_CALLS = re.compile(r"\s*+\[\s*+\]")
_LINE_END = re.compile(r"[ \t]*+(?:\n|\Z|[,;\]<`])")


@dataclass(frozen=True)
class Attempt:
    """A stretch of text that holds calls, or tried to."""

    text: str
    calls: tuple[Call, ...] = ()
    error: str | None = None
    marked: bool = False
    """Whether the model marked it as a call, as with `<tool_call>`."""


def scan(text: str, registry: Registry) -> list[str | Attempt]:
    """Prose and attempts in turn, starting and ending with prose. Reasoning is left out."""
    return _Scanner(text, registry).scan()


class _Scanner:
    def __init__(self, text: str, registry: Registry) -> None:
        self._text = text
        self._registry = registry
        self._position = 0
        self._unclaimed = 0
        """Where the text starts that is not yet in `_pieces` or `_prose`."""
        self._pieces: list[str | Attempt] = []
        self._prose: list[str] = []
        self._in_block = False
        self._block_is_empty = False
        self._reasoning_may_end = True

    def scan(self) -> list[str | Attempt]:
        handlers: dict[str | None, Callable[[re.Match[str]], None]] = {
            "reasoning_start": self._skip_reasoning,
            "reasoning_end": self._forget_reasoning,
            "block_start": self._start_block,
            "block_end": self._end_block,
            "end_of_turn": lambda token: self._drop(token.start(), len(self._text)),
            "markup": lambda token: self._drop(*token.span()),
            "function": self._read_function_block,
            "gemma": self._read_named_object,
            "brace": self._read_named_object,
            "object": self._read_json,
            "parenthesis": self._read_call_syntax,
        }
        while token := _TOKEN.search(self._text, self._position):
            self._position = token.end()
            if handler := handlers.get(token.lastgroup):
                handler(token)
        self._close_block(len(self._text))
        self._drop(len(self._text), len(self._text))
        return [*self._pieces, "".join(self._prose)]

    def _drop(self, start: int, end: int) -> None:
        self._prose.append(self._text[self._unclaimed : start])
        self._position = self._unclaimed = end

    def _add(
        self, start: int, end: int, calls: list[Call], error: str | None, marked: bool
    ) -> None:
        self._drop(start, end)
        attempt = Attempt(self._text[start:end], tuple(calls), error, marked or self._in_block)
        self._pieces += ["".join(self._prose), attempt]
        self._prose = []
        self._block_is_empty = False

    def _skip_reasoning(self, token: re.Match[str]) -> None:
        # A search that failed once is not repeated, or many opening tags would take quadratic time.
        if self._reasoning_may_end and (end := _REASONING_END.search(self._text, token.end())):
            self._drop(token.start(), end.end())
            return
        self._reasoning_may_end = False
        # Some models go from their reasoning straight into a call block.
        if block := _BLOCK_START.search(self._text, token.end()):
            self._drop(token.start(), block.start())
            return
        error = "The output is cut off in its reasoning, before any answer."
        self._drop(token.start(), len(self._text))
        self._add(len(self._text), len(self._text), [], error, marked=False)

    def _forget_reasoning(self, token: re.Match[str]) -> None:
        """A closing tag alone: the prompt opened the reasoning, and all so far was part of it."""
        self._pieces, self._prose = [], []
        self._in_block = self._block_is_empty = False
        self._unclaimed = token.end()

    def _start_block(self, token: re.Match[str]) -> None:
        no_calls = _NO_CALLS.match(self._text, token.end())
        self._drop(token.start(), (no_calls or token).end())
        self._in_block, self._block_is_empty = True, not no_calls

    def _end_block(self, token: re.Match[str]) -> None:
        self._close_block(token.start())
        self._drop(*token.span())

    def _close_block(self, end: int) -> None:
        if self._block_is_empty:
            error = "The output opens a tool call, but no call can be read in it."
            self._add(self._unclaimed, end, [], error, marked=True)
        self._in_block = False

    def _read_function_block(self, token: re.Match[str]) -> None:
        name = token["function"]
        reader = ValueReader(self._text, token.end())
        try:
            call = Call(name, read_function_block(reader, self._registry.get(name)))
        except UnreadableError as error:
            self._fail(token.start(), reader, f"The call to {name[:80]}", error, marked=True)
        else:
            self._add(token.start(), reader.position, [call], None, marked=True)

    def _read_named_object(self, token: re.Match[str]) -> None:
        """`name{...}`, as Gemma and Mistral write it."""
        name = token["gemma"] or token["name"]
        marked = bool(token["gemma"]) or "[ARGS]" in token[0]
        labels_json = name in ("json", "function")
        if not (marked or name in self._registry or (self._in_block and not labels_json)):
            return
        reader = ValueReader(self._text, token.end(), unquoted_text=bool(token["gemma"]))
        try:
            arguments = reader.value()
            calls = calls_in(arguments, name.__eq__) if arguments.get("name") == name else []
        except UnreadableError as error:
            self._fail(token.start(), reader, f"The call to {name[:80]}", error, marked)
        else:
            calls = calls or [Call(name, arguments)]
            self._add(token.start(), reader.position, calls, None, marked)

    def _read_json(self, token: re.Match[str]) -> None:
        start = token.start()
        reader = ValueReader(self._text, start, unquoted_text=False)
        try:
            calls = calls_in(reader.value(), self._is_tool_name)
        except UnreadableError as error:
            if self._in_block or resembles_call(self._text[start : reader.position]):
                self._fail(start, reader, "A call written as JSON", error, marked=False)
            else:
                self._position = self._resume_point(start, reader)
            return
        self._position = reader.position
        if calls:
            self._add(start, reader.position, calls, None, marked=False)

    def _read_call_syntax(self, token: re.Match[str]) -> None:
        name, start = token["name"], token.start()
        if name not in self._registry and (prose := _UNSPACED_PROSE.match(name)):
            name, start = name[prose.end() :], start + prose.end()
        is_certain = self._opens_call(name, token)
        if not (is_certain or self._may_open_call(name, token)):
            return
        reader = ValueReader(self._text, token.end())
        try:
            arguments = name_arguments(*read_arguments(reader), self._registry.get(name))
        except UnreadableError as error:
            if is_certain or _CODE_LIKE.search(name):
                self._fail(start, reader, f"The call to {name[:80]}", error, marked=False)
            else:
                self._position = self._resume_point(start, reader)
            return
        self._position = reader.position
        if is_certain or _LINE_END.match(self._text, reader.position):
            self._add(start, reader.position, [Call(name, arguments)], None, marked=False)

    def _opens_call(self, name: str, token: re.Match[str]) -> bool:
        """Whether the start of `name(...)` shows it to be a call, and not "door(s)" or an aside."""
        text, inside = self._text, token.end()
        is_empty = bool(_EMPTY_PARENTHESES.match(text, inside))
        keyword = KEYWORD.match(text, inside)
        is_plain_call = is_empty or (keyword is not None and keyword["sign"] == "=")
        if token["parenthesis"] != "(":
            return is_plain_call and self._is_tool_name(name)
        if is_plain_call:
            return True
        if name in self._registry:
            return not _PLURAL_ENDING.match(text, inside)
        if _NESTED_CALL.match(text, inside):
            return False
        return self._is_tool_name(name) and bool(
            self._in_block or keyword or _LITERAL_START.match(text, inside)
        )

    def _may_open_call(self, name: str, token: re.Match[str]) -> bool:
        """An unknown name with positional arguments is a call if it has its line to itself."""
        text, start, inside = self._text, token.start(), token.end()
        if token["parenthesis"] != "(" or (start > 0 and text[start - 1] not in "\n[`>"):
            return False
        if _PLURAL_ENDING.match(text, inside) or _NESTED_CALL.match(text, inside):
            return False
        return bool(_CODE_LIKE.search(name) or _LITERAL_START.match(text, inside))

    def _is_tool_name(self, name: str) -> bool:
        if self._in_block or name in self._registry:
            return True
        return " " not in name and bool(_CODE_LIKE.search(name))

    def _fail(
        self, start: int, reader: ValueReader, subject: str, error: UnreadableError, marked: bool
    ) -> None:
        message = f"{subject} cannot be read: {error}."
        self._add(start, self._resume_point(start, reader), [], message, marked)

    def _resume_point(self, start: int, reader: ValueReader) -> int:
        """Where reading stopped, unless a stray quote in the reasoning carried it past the end."""
        ends = list(_REASONING_END.finditer(self._text, start, reader.position))
        return max(ends[-1].start() if ends else reader.position, start + 1)
