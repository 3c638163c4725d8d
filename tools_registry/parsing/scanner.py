"""One pass over a model's text that cuts it into prose, thoughts and attempts to call.

Markup is recognised only between calls, so an argument may hold `</think>` or a code fence.
Any opening tag may hold a call in any form, and a server may have stripped the tags.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from voiceprobe.tools_registry.parsing.call_syntax import (
    KEYWORD,
    calls_in,
    name_arguments,
    read_arguments,
    resembles_call,
)
from voiceprobe.tools_registry.parsing.tags import (
    TAG,
    Tag,
    next_tag,
    read_elements,
    read_tag,
    tags_in,
)
from voiceprobe.tools_registry.parsing.values import CUT_OFF, NAME, UnreadableError, ValueReader
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call, Registry

# The head of a message in gpt-oss's Harmony and in Muse, whole and without its special tokens.
_CHANNEL = "(?:analysis|commentary|final)"
_HEADER = (
    r"(?:<\|start\|>|<\|channel\|>|to=(?=[\w.-]{1,100}+\s?<))"
    r"(?:[^<{]|<\|(?:channel|constrain)\|>){0,200}+<\|message\|>"
)
_STRIPPED_HEADER = (
    rf"(?:(?:assistant|\A){_CHANNEL}? ?to=|to=(?=functions\.))(?:self|user|{NAME})"
    rf"(?: ?{_CHANNEL})?(?: (?:json|code))?|assistant{_CHANNEL}"
)
_FIRST_CHANNEL = re.compile(
    rf"analysis(?! ?to=)(?=.*?assistant{_CHANNEL})|{_CHANNEL}(?=[A-Z])(?!\w*+[({{])", re.DOTALL
)
_NEXT_MESSAGE = rf"{_HEADER}|assistant(?:{_CHANNEL}| to=)|(?P<tag>{TAG.pattern})"
_RECIPIENT = re.compile(r"to=([^\s<]++)")
_OTHER_SPEAKER = re.compile(r"<\|start\|>\s*+(?!assistant|<|to=)")
_GLUED_TO_RECIPIENT = re.compile(rf"{_CHANNEL}?(?:json|code)?\Z")
_ROLE_NAME = re.compile(r"(?:assistant|model)(?=\n|<|\Z)")

# A word is consumed even when no bracket follows, so that no part of it is tried twice.
_TOKEN = re.compile(
    r"(?=[\w<\[\]{>\u25c1])(?:"  # Most other characters are passed over at once.
    rf"(?=[<atcf])(?P<header>{_HEADER}|{_STRIPPED_HEADER})|(?P<tag>{TAG.pattern})"
    r"|(?P<cut_tag><(?:/?[|\uff5c]\w|(?:\w{1,20}:)?(?:tool|func|invo))[^<>\n]{0,200}+\Z)"
    r"|(?P<opener>functools(?=\[)|function call(?=<\|role_sep|\n\{))"
    rf"|(?P<to_all>(?:\A|>>>)all\n)|>>>(?P<addressed>{NAME})(?=\n|\Z)"
    r"|call:(?P<gemma>[\w.-]++)(?=\{)"
    rf"|(?P<object>(?=\{{\s*+(?:[\"'\u201c]|{NAME}\s*+:))\{{)"
    rf"|(?P<name>{NAME})(?:(?P<parenthesis> ?\()|(?P<body>(?=:\d|\n```|\nAction I|\s*+[{{<\[])))?"
    ")"
)
_GLUED_PROSE = re.compile(r"[^\W_]++\.|[\u3000-\u9fff\uac00-\ud7af]++")
_CALL_NUMBER = re.compile(r":\d++")
_BEFORE_ARGUMENTS = re.compile(r"\[CALL_ID\][\w-]*+|Action Input:|json(?=[\s<{])")
_FENCE = re.compile(r"\s*+```(?:json)?")
_MOST_SEPARATORS = 8
_JSON_START = re.compile(r'\{\s*+(?:["}]|\Z)')
# A tool's name is part of some markup after these, or as the whole of a JSON string.
_MARKUP_BEFORE = re.compile(
    r"""(?:[<\[{\u27e6\u3010\u273f]|\u273f:|\bcall:|=["']|^[@/!#])[ ]?\Z""", re.MULTILINE
)
_LABEL_BEFORE = re.compile(r"^(?:action|tool|function|call|name)\w{0,5}: ?\Z", re.I | re.M)
_ATTRIBUTE_BEFORE = re.compile(r"""(?:name|tool)=["']\Z""")
_MARKUP_REACH = 16
_LINK_END = re.compile(r"\][(\[]")
_JSON_STRING = re.compile(
    rf"""((?<=name["']):)?(?(1)|:)\s*+["']({NAME})["']|["']({NAME})["'](?=\s*+:)"""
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


@dataclass
class Scan:
    pieces: list[str | Attempt] = field(default_factory=list)
    """Prose and attempts in turn, starting and ending with prose."""
    thoughts: list[str] = field(default_factory=list)
    ends_in_thought: bool = False
    unknown_markup: dict[str | None, str] = field(default_factory=dict)
    """What may be a call in a form that we cannot read, by the tool that it names, if any."""
    lists_no_calls: bool = False
    """Whether a block held an empty list."""


def scan(text: str, registry: Registry, *, reads_calls: bool = True) -> Scan:
    return _Scanner(text, registry, reads_calls).scan()


def ends_in_reasoning(text: str) -> bool:
    """Whether reasoning was opened, and neither its end nor a call block came after."""
    openings = [at for tag, at, _ in tags_in(text) if tag.role == "thought" and not tag.closes]
    return scan(text[max(openings, default=0) :], Registry(())).ends_in_thought


class _Scanner:
    def __init__(self, text: str, registry: Registry, reads_calls: bool) -> None:
        self._text = text
        self._registry = registry
        self._reads_calls = reads_calls
        self._found = Scan()
        self._position = 0
        self._unclaimed = 0
        """Where the text starts that is not yet in a piece or in `_prose`."""
        self._prose: list[str] = []
        self._in_block = False
        self._block_is_empty = False
        self._prose_before_block = 0
        self._unknown_element: str | None = None
        self._unknown_tag_end = -1
        self._last_thought_end = 0
        self._endless: set[bool] = set()
        """The kinds of thought whose end was looked for in vain."""

    def scan(self) -> Scan:
        handlers: dict[str | None, Callable[[re.Match[str]], None]] = {
            "header": self._read_header,
            "tag": self._read_tag,
        }
        if self._reads_calls:
            handlers |= {
                "cut_tag": self._read_cut_tag,
                "opener": self._start_block,
                "to_all": lambda token: self._drop(*token.span()),
                "addressed": self._read_addressed,
                "gemma": self._read_addressed,
                "object": self._read_json,
                "parenthesis": self._read_call_syntax,
                "body": self._read_named,
                "name": self._read_bare_name,
            }
        if channel := _FIRST_CHANNEL.match(self._text):
            self._read_header(channel)
        while token := _TOKEN.search(self._text, self._position):
            self._position = token.end()
            if handler := handlers.get(token.lastgroup):
                handler(token)
        self._close_block(len(self._text))
        self._drop(len(self._text), len(self._text))
        self._found.pieces.append("".join(self._prose))
        return self._found

    def _drop(self, start: int, end: int) -> None:
        self._prose.append(self._text[self._unclaimed : start])
        self._position = self._unclaimed = end

    def _add(
        self, start: int, end: int, calls: list[Call], error: str | None, marked: bool
    ) -> None:
        self._drop(start, end)
        if self._block_is_empty:
            # A call's id or kind is no part of the reply. A list's bracket shows if it is cut off.
            inside = "".join(self._prose[self._prose_before_block :])
            self._prose[self._prose_before_block :] = ["["] if "[" in inside else []
        attempt = Attempt(self._text[start:end], tuple(calls), error, marked or self._in_block)
        self._found.pieces += ["".join(self._prose), attempt]
        self._prose = []
        self._block_is_empty = False

    def _suspect(self, start: int, tool: str | None = None) -> None:
        self._found.unknown_markup.setdefault(tool, self._text[start : start + 60])

    def _read_tag(self, token: re.Match[str]) -> None:
        tag = read_tag(token[0])
        if tag.role == "thought" and tag.closes:
            self._forget_thought(token)
        elif tag.role == "thought":
            self._skip_thought(token, is_message=tag.is_special)
        elif tag.role == "turn_end":
            self._drop(token.start(), len(self._text))
        elif tag.role == "framing":
            self._drop(token.start(), (_ROLE_NAME.match(self._text, token.end()) or token).end())
        elif tag.role == "message_end":
            self._end_block(token)
        elif not self._reads_calls:
            return
        elif tag.role == "call":
            self._read_call_tag(token, tag)
        elif tag.role == "separator" and self._in_block:
            self._drop(*token.span())
        elif tag.role != "html":
            self._read_unknown_tag(token, tag)

    def _read_call_tag(self, token: re.Match[str], tag: Tag) -> None:
        if tag.closes:
            if not (self._in_block or self._found.lists_no_calls):
                self._suspect(token.start())
            self._end_block(token)
        elif tag.name:
            self._read_body(token.start(), tag.name, ValueReader(self._text, token.end()), True)
        else:
            self._start_block(token)

    def _read_unknown_tag(self, token: re.Match[str], tag: Tag) -> None:
        is_argument = tag.role in ("key", "value") or (tag.role == "parameter" and tag.name)
        if tag.is_special or is_argument or tag.role == "result":
            self._suspect(token.start())
        for name in (tag.name, *re.findall(NAME, tag.word)):
            if name in self._registry:
                self._suspect(token.start(), name)
        if tag.closes and tag.word == self._unknown_element:
            self._unknown_element = None
        elif not tag.closes and tag.role != "result":
            self._unknown_tag_end = token.end()
            if self._unknown_element is None and tag.word in self._closed_words:
                self._unknown_element = tag.word
        if tag.is_special:
            self._drop(*token.span())
        else:
            self._position = token.start() + 1

    @cached_property
    def _closed_words(self) -> set[str]:
        return {tag.word for tag, _, _ in tags_in(self._text) if tag.closes}

    def _read_cut_tag(self, token: re.Match[str]) -> None:
        self._add(*token.span(), [], f"The output's last tag cannot be read: {CUT_OFF}.", True)

    def _read_header(self, token: re.Match[str]) -> None:
        self._close_block(token.start())
        recipient = match[1] if (match := _RECIPIENT.search(token[0])) else None
        if _OTHER_SPEAKER.match(token[0]):
            self._drop(token.start(), len(self._text))
        elif recipient == "self" or (recipient is None and "analysis" in token[0]):
            self._skip_thought(token, is_message=True)
        elif recipient is None or recipient in ("user", "commentary") or not self._reads_calls:
            self._drop(*token.span())
        else:
            reader = ValueReader(self._text, token.end())
            if (tag := next_tag(reader)) and tag.role == "call" and not tag.closes:
                self._start_block(token)
                return
            name = (
                recipient if recipient in self._registry else recipient.removeprefix("functions.")
            )
            if name not in self._registry and not token[0].endswith(">"):
                name = _GLUED_TO_RECIPIENT.sub("", name, count=1) or name
            self._read_body(token.start(), name, reader, marked=True)

    def _skip_thought(self, token: re.Match[str], is_message: bool) -> None:
        # A search that failed once is not repeated, or many opening tags would take quadratic time.
        end = None if is_message in self._endless else self._thought_end(token.end(), is_message)
        if end is None:
            self._endless.add(is_message)
            # Some models go from their reasoning straight into a call block.
            tags = tags_in(self._text, token.end())
            blocks = (at for tag, at, _ in tags if tag.role == "call" and not tag.closes)
            block = next(blocks, len(self._text))
            self._found.ends_in_thought = block == len(self._text)
            end = block, block
        self._found.thoughts.append(self._text[token.end() : end[0]])
        self._drop(token.start(), end[1])
        self._last_thought_end = end[1]

    def _thought_end(self, start: int, is_message: bool) -> tuple[int, int] | None:
        """Where the thought's text ends, and where what follows it starts."""
        for match in (re.compile(_NEXT_MESSAGE) if is_message else TAG).finditer(self._text, start):
            if is_message and not match["tag"]:
                return match.start(), match.start()
            tag = read_tag(match[0])
            if tag.closes if tag.role == "thought" else is_message and tag.role == "message_end":
                return match.span()
        return None

    def _forget_thought(self, token: re.Match[str]) -> None:
        """A closing tag alone: the prompt opened the reasoning, and all so far was part of it."""
        thoughts = self._found.thoughts
        thoughts.append(self._text[self._last_thought_end : token.start()])
        self._found, self._prose = Scan(thoughts=thoughts), []
        self._in_block = self._block_is_empty = False
        self._unknown_element = None
        self._unclaimed = self._last_thought_end = token.end()

    def _start_block(self, token: re.Match[str]) -> None:
        no_calls = _NO_CALLS.match(self._text, token.end())
        self._drop(token.start(), (no_calls or token).end())
        self._in_block, self._block_is_empty = True, not no_calls
        self._prose_before_block = len(self._prose)
        self._found.lists_no_calls |= bool(no_calls)

    def _end_block(self, token: re.Match[str]) -> None:
        self._close_block(token.start())
        self._drop(*token.span())

    def _close_block(self, end: int) -> None:
        if self._block_is_empty:
            error = "The output opens a tool call, but no call can be read in it."
            self._add(self._unclaimed, end, [], error, marked=True)
        self._in_block = False

    def _read_addressed(self, token: re.Match[str]) -> None:
        """Gemma's `call:name{`, and Functionary's `>>>name`, whose first call has no mark."""
        name, is_gemma = token["gemma"] or token["addressed"], bool(token["gemma"])
        reader = ValueReader(self._text, token.end())
        if is_gemma or self._is_tool_name(name) or reader.peek() == "{":
            self._read_body(token.start(), name, reader, is_gemma, unquoted_text=is_gemma)

    def _read_named(self, token: re.Match[str]) -> None:
        """A name, and after any separators its arguments, as JSON or as elements."""
        word, reader = token["name"], ValueReader(self._text, token.end())
        if word in ("json", "function") and word not in self._registry:
            return
        is_numbered = bool(reader.take(_CALL_NUMBER))
        is_adjacent = bool(_JSON_START.match(self._text, reader.position))
        start, name = self._without_namespace(token)
        # Kimi writes `functions.name:0`, and DeepSeek `function` and then a fenced object.
        is_kimi = is_numbered and (self._in_block or "functions." in word)
        is_deepseek = word.endswith(f"function{name}")
        is_separated = self._skip_separators(reader, skips_fence=self._in_block or is_deepseek)
        tag = next_tag(reader)
        is_tool = name in self._registry
        if reader.peek() == "{":
            is_coined = (is_adjacent or is_separated) and bool(_CODE_LIKE.search(name))
            is_call = is_tool or is_coined or self._in_block or "[ARGS]" in self._gap(token, reader)
        elif tag and not tag.closes:
            is_argument = tag.role == "key" or (tag.role == "parameter" and bool(tag.name))
            is_call = is_argument or (is_tool and self._block_is_empty and tag.role != "call")
        else:
            is_alone = self._block_is_empty and not self._text[self._unclaimed : start].strip()
            is_call = bool(tag) and is_alone and (is_tool or bool(_CODE_LIKE.search(name)))
        if is_call or is_kimi or is_deepseek:
            marked = is_kimi or "[ARGS]" in self._gap(token, reader)
            self._read_body(start, name, reader, marked)
        else:
            self._read_bare_name(token)

    def _gap(self, token: re.Match[str], reader: ValueReader) -> str:
        return self._text[token.end() : reader.position]

    def _without_namespace(self, token: re.Match[str]) -> tuple[int, str]:
        """Where the call starts and the tool's name, to which stripped tokens may glue words."""
        word = token["name"]
        if word in self._registry:
            return token.start(), word
        before, namespace, name = word.partition("functions.")
        if not namespace:
            before, namespace, name = word.partition("function")
        if namespace == "functions." or name in self._registry:
            return token.start() + len(before), name
        if _FENCE.match(self._text, token.end()) and not self._in_block and _CODE_LIKE.search(name):
            return token.start() + len(before), name
        glued = _GLUED_PROSE.match(word)
        if glued and word[glued.end() :] in self._registry and not self._in_block:
            return token.start() + glued.end(), word[glued.end() :]
        return token.start(), word

    def _skip_separators(self, reader: ValueReader, skips_fence: bool) -> bool:
        for count in range(_MOST_SEPARATORS):
            tag = next_tag(reader)
            if reader.take(_BEFORE_ARGUMENTS) or (skips_fence and reader.take(_FENCE)):
                continue
            if not (tag and (tag.role == "separator" or "content_invoke" in tag.word)):
                return count > 0
            reader.take(TAG)
        return True

    def _read_body(
        self, start: int, name: str, at: ValueReader, marked: bool, unquoted_text: bool = False
    ) -> None:
        """The arguments of a call whose name has been read, in whichever form."""
        reader = ValueReader(self._text, at.position, unquoted_text=unquoted_text)
        try:
            self._skip_separators(reader, skips_fence=True)
            is_fenced = "```" in self._text[start : reader.position]
            arguments = self._arguments(reader, name, needs_end=marked or self._in_block)
            calls = calls_in(arguments, name.__eq__) if arguments.get("name") == name else []
        except UnreadableError as error:
            self._fail(start, reader, f"The call to {name[:80]}", error, marked)
            return
        if is_fenced:
            reader.take(_FENCE)
        self._add(start, reader.position, calls or [Call(name, arguments)], None, marked)

    def _arguments(self, reader: ValueReader, name: str, needs_end: bool) -> dict[str, Any]:
        tool = self._registry.get(name)
        if reader.peek() == "{":
            members: dict[str, Any] = reader.value()
            return members
        if reader.skip("("):
            return name_arguments(*read_arguments(reader), tool)
        arguments = read_elements(reader, tool)
        # Only its end shows that no more arguments were to come.
        has_end = (tag := next_tag(reader)) and tag.role == "call" and tag.closes
        if not (has_end or (arguments and not needs_end)):
            raise reader.unexpected("arguments or the call's end")
        return arguments

    def _read_bare_name(self, token: re.Match[str]) -> None:
        """A tool's name with no arguments after it is prose, unless it stands in markup."""
        name, text, (start, end) = token["name"], self._text, token.span("name")
        if name not in self._registry:
            if start == 0 or len(text) - end <= len("\n``"):
                self._read_remnant(token)
            return
        reach = max(0, start - _MARKUP_REACH)
        ends_line = bool(_LINE_END.match(text, end))
        follows_tag = (
            self._unknown_tag_end >= reach and not text[self._unknown_tag_end : start].strip()
        )
        in_markup = (
            self._block_is_empty
            or _ATTRIBUTE_BEFORE.search(text, reach, start)
            or (start < self._unknown_tag_end and text[start - 1] in "\"'")
            or (ends_line and (follows_tag or _LABEL_BEFORE.search(text, reach, start)))
        )
        # A name such as "door" is also a word, so more is asked of it.
        if not in_markup and _CODE_LIKE.search(name):
            starts_output = start == self._unclaimed and not self._found.pieces
            in_markup = (
                self._in_block
                or self._unknown_element is not None
                or follows_tag
                or (starts_output and text[end : end + 1] in ("", "\n", "<"))
                or (_MARKUP_BEFORE.search(text, reach, start) and not _LINK_END.match(text, end))
            )
        if in_markup:
            self._suspect(reach, name)

    def _read_remnant(self, token: re.Match[str]) -> None:
        """The first or the last word, which may be what is left of a tool's name."""
        word, (start, end) = token["name"], token.span("name")
        is_next_call = self._in_block and not self._text[self._unclaimed : start].strip(", \n")
        for tool in self._registry:
            is_cut_off = is_next_call and end == len(self._text) and tool.name.startswith(word)
            has_namespace = word.endswith((f"function{tool.name}", f"functions.{tool.name}"))
            # Without its tags, GLM's call is the tool's name run together with an argument's.
            is_glued = word.startswith(tool.name) and _CODE_LIKE.search(tool.name)
            if is_glued:
                is_glued = word.startswith(tuple(argument_schemas(tool)), len(tool.name))
            if is_cut_off or is_glued or (has_namespace and not self._text[end:].strip(":\n`")):
                error = f"The call to {tool.name[:80]} is cut off, or has lost its markup."
                self._add(start, end, [], error, marked=True)
                return

    def _read_json(self, token: re.Match[str]) -> None:
        start = token.start()
        reader = ValueReader(self._text, start, unquoted_text=False)
        try:
            calls = calls_in(reader.value(), self._is_tool_name)
        except UnreadableError as error:
            if self._in_block or resembles_call(self._text[start : reader.position]):
                self._fail(start, reader, "A call written as JSON", error, marked=False)
                return
            calls, reader.position = [], self._resume_point(start, reader)
        self._position = reader.position
        if calls:
            self._add(start, reader.position, calls, None, marked=False)
            return
        for is_named, value, key in _JSON_STRING.findall(self._text, start, reader.position):
            if (name := value or key) in self._registry and (is_named or _CODE_LIKE.search(name)):
                self._suspect(start, name)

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
        tags = tags_in(self._text, start, reader.position)
        ends = [at for tag, at, _ in tags if tag.role == "thought" and tag.closes]
        return max(ends[-1] if ends else reader.position, start + 1)
