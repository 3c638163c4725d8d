"""The tags and special tokens that model families put around thoughts, calls and arguments.

Families spell the same few words in their own ways: `<tool_call>`, `<seed:tool_call>`,
`[TOOL_CALLS]`, `<|tool_call_begin|>`. A tag is reduced to its words, and those give its role.
Arguments may be elements too: `<parameter=a>`, `<parameter name="a">`, `<arg_key>` or `<a>`.
"""

import contextlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from voiceprobe.tools_registry.json_values import TOO_DEEP, json_type
from voiceprobe.tools_registry.limits import MAX_NESTING
from voiceprobe.tools_registry.parsing.call_syntax import add_argument
from voiceprobe.tools_registry.parsing.values import (
    CUT_OFF,
    UnreadableError,
    ValueReader,
    read_whole_value,
)
from voiceprobe.tools_registry.schemas import flat_parameters
from voiceprobe.tools_registry.tools import Schema, Tool

Role = Literal[
    "thought",
    "message_end",
    "turn_end",
    "separator",
    "parameter",
    "key",
    "type",
    "value",
    "result",
    "framing",
    "call",
    "html",
    "unknown",
]

_BAR = "|\uff5c"
_REST = r"(?:[\s=][^<>]{0,300}+|/)?"
TAG = re.compile(
    r"<\|(?:open|close)\|>[^<>]{1,300}+<\|sep\|>"  # Kimi K3
    r"|(?:\]<\]minimax\[>\[)?"
    rf"<(?:/?[{_BAR}]/?|/| (?=invoke |parameter |calls>)|/ (?=invoke>|parameter>|calls>))?"
    rf"[^\W\d](?:[\w\u2581:.\\{_BAR}-]|(?<=[{_BAR}]) ){{0,100}}+{_REST}>"
    r"|\[/?[A-Z][A-Z_]{2,30}\]|\[(?:BEGIN|END) FINAL RESPONSE\]|\u25c1/?think\u25b7"
    r"|\[e~\["
)
_ALIASES = {
    "<|call|>": "</call>",  # gpt-oss
    "<|calls|>": "</calls>",  # Solar
    "<ctrl0>": "<bos>",  # Ergo
    "<ctrl1>": "<think>",
    "<ctrl2>": "</think>",
    "<ctrl3>": "<call>",
    "<ctrl4>": "</call>",
    "<ctrl100>": "<eos>",
    "[e~[": "<eos>",  # MiniMax
    "<SPECIAL_12>": "<eos>",  # Nemotron
    "<|channel>": "<think>",  # Gemma 4
    "<channel|>": "</think>",
    "<|tool_response>": "<eos>",
    "[BEGIN FINAL RESPONSE]": "</think>",  # Apriel
    "[END FINAL RESPONSE]": "</answer>",
}
# The first that fits. "/" marks a closing tag, and `special` holds for special tokens alone.
_ROLES: tuple[tuple[Role, str, str], ...] = (
    (
        "thought",
        "/?(think(ing|_fast|_faster)?|(of_)?thought|reasoning|scratch_pad)",
        "/?inner|content_thinking",
    ),
    ("message_end", "", "/|/message|eom|flush|/content_model_sampling"),
    (
        "turn_end",
        "/s|eos|/of_(turn|turn_token|sentence|text|msg)|/assistant",
        r"/(im|turn)|eo[st]\w*|eom_id|endof(text|turn)|return|stop|user|observation",
    ),
    (
        "separator",
        "/?(tool_sep|call_id|(tool_|function_|tool_call_)?(name|args|arguments|parameters))",
        "tool_call_argument|constrain|msg|plugin",
    ),
    ("parameter", "/?(param(eter|name)?|arg(ument)?)", ""),
    ("key", "/?arg_key", ""),
    ("type", "/?arg_type", ""),
    ("value", "/?arg_value", ""),
    ("result", r"/?(tool|function)_(response|result|output)s?", ""),
    (
        "framing",
        "s|bos|pad|sep|of_turn|/?(answer|response)",
        r"/?(im|turn|text|content(_text)?|assistant|header_id|(role|message|im)_sep|tag|role"
        r"|of_(text|turn_token|sentence|role|box|solution)|message(_model)?|chatbot_token"
        r"|startoftext|\w*(audio|speech|tts)\w*|\w+_pad)|",
    ),
    (
        "call",
        r"/?(?!no_)(\w+_)?(tool|function|func|fn|invoke|(tool|function)?call)s?(_\w+|name)?"
        "|/?actions?",
        "/?python(_tag)?",
    ),
    (
        "html",
        "/?(a|b|i|u|p|q|em|strong|code|pre|kbd|tt|samp|span|div|br|hr|h[1-6]|[uod]l|li|d[td]|img"
        "|table|t[dhr]|sub|sup|small|mark|blockquote|details|summary|button|label|input|form|html"
        "|body|title|speak|prosody|emphasis|break)",
        "",
    ),
)
_OPENING_WORDS = ("begin", "start", "prefix")
_CLOSING_WORDS = ("end", "suffix")
_KIMI_K3 = re.compile(r"<\|(open|close)\|>\s*+(.*)<\|sep\|>", re.DOTALL)
_NAME = re.compile(r"""(?:\A|\b(?:name|tool|key)\s*+)=\s*+(?:"([^"]*+)"|'([^']*+)'|([^>]++))""")
_TYPE = re.compile(r"""\b(?:string=["'](true|false)|type=["'](\w++))""")


@dataclass(frozen=True)
class Tag:
    role: Role
    word: str
    """As written, without brackets and attributes."""
    closes: bool = False
    is_special: bool = False
    """Whether it has the shape of a special token, which no prose has."""
    name: str | None = None
    """Of the tool or the argument, as in `<function=a>` and `<invoke name="a">`."""
    is_text: bool | None = None
    """What it says of its value's type, if anything."""


@lru_cache(maxsize=1024)
def read_tag(written: str) -> Tag:
    """What a match of `TAG` stands for."""
    text = _ALIASES.get(written, written).removeprefix("]<]minimax[>[")
    if element := _KIMI_K3.fullmatch(text):
        text = f"<{'/' if element[1] == 'close' else ''}|{element[2]}>"
    inside = text[1:-1].lstrip(f"/ {_BAR}")
    is_token = inside.endswith(tuple(_BAR))
    word = inside if is_token else re.split(rf"(?<![{_BAR}])\s|[=/]", inside)[0]
    rest = inside[len(word) :]
    # An emoticon such as <|o_o|> has no word in it.
    is_special = any(bar in text for bar in _BAR) and bool(re.search(r"[^\W_]{2}", word))
    closes = "/" in text[1:3] or (is_token and text[1] not in _BAR)
    closes |= any(part in _CLOSING_WORDS for part in _words(word))
    named, typed = _NAME.search(rest), _TYPE.search(rest)
    name = named[named.lastindex or 0].strip() if named else None
    role = _role(word, closes, is_special)
    if role == "call" and rest.strip("/ ") and "=" not in rest and word.isalpha():
        role = "unknown"  # Such as "<call mum>".
    is_text = (typed[1] or typed[2]) in ("true", "string") if typed else None
    return Tag(role, word, closes, is_special, name, is_text)


def tags_in(text: str, start: int = 0, end: int | None = None) -> Iterator[tuple[Tag, int, int]]:
    """Each tag, with where it starts and ends."""
    for match in TAG.finditer(text, start, len(text) if end is None else end):
        yield read_tag(match[0]), *match.span()


def _role(word: str, closes: bool, is_special: bool) -> Role:
    # Any part may be a namespace, as in `<seed:think>` and `<tool_call:6124c78e>`.
    parts = [word, *filter(None, re.split(f"[:{_BAR}]", word))]
    kept = ([w for w in _words(p) if w not in _OPENING_WORDS + _CLOSING_WORDS] for p in parts)
    keys = [f"{'/' if closes else ''}{'_'.join(words)}" for words in kept]
    keys = keys[:1] + [key for key in keys[1:] if key.strip("/")]
    for role, plain, special in _ROLES:
        patterns = filter(None, [plain, special] if is_special else [plain])
        if any(re.fullmatch(pattern, key) for pattern in patterns for key in keys):
            return role
    return "unknown"


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())


_CDATA = re.compile(r"\s*+<!\[CDATA\[(.*?)(?:\]\]>|\Z)", re.DOTALL)


def next_tag(reader: ValueReader) -> Tag | None:
    """The tag that comes next, which is left unread."""
    reader.peek()
    match = TAG.match(reader.text, reader.position)
    return read_tag(match[0]) if match else None


def read_elements(reader: ValueReader, tool: Tool | None) -> dict[str, Any]:
    """The arguments, up to whatever is not the start of another."""
    return _as_object(_members(reader, flat_parameters(tool) if tool else {}, 1))


def _members(reader: ValueReader, schema: Schema, level: int) -> Iterator[tuple[str, Any]]:
    if level > MAX_NESTING:
        raise UnreadableError(TOO_DEEP)
    properties = schema.get("properties", {})
    while (tag := next_tag(reader)) and not tag.closes:
        if tag.role == "call" and tag.word not in properties:
            return
        reader.take(TAG)
        name, is_text = tag.name or tag.word, tag.is_text
        if tag.role == "key":
            name = _content(reader, tag)
            if (typed := next_tag(reader)) and typed.role == "type":
                is_text = _content(reader, _open(reader, "type")) in ("string", "str")
            tag = _open(reader, "value")
        member = schema.get("items", {}) if _is_list(schema) else properties.get(name, {})
        may_nest = tag.role not in ("parameter", "value") and member.get("type") != "string"
        if may_nest and (inner := next_tag(reader)) and not inner.closes:
            members = list(_members(reader, member, level + 1))
            if _content(reader, tag):
                raise UnreadableError(f"{name[:80]} holds both elements and text")
            is_list = _is_list(member) if member else {key for key, _ in members} == {"item"}
            yield name, [value for _, value in members] if is_list else _as_object(iter(members))
        else:
            yield name, _typed(_content(reader, tag), member, is_text)


def _is_list(schema: Schema) -> bool:
    return schema.get("type") == "array"


def _as_object(members: Iterator[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for name, value in members:
        add_argument(found, name, value)
    return found


def _open(reader: ValueReader, role: Role) -> Tag:
    tag = next_tag(reader)
    if tag is None or tag.role != role or tag.closes:
        raise reader.unexpected(f"the argument's {role}")
    reader.take(TAG)
    return tag


def _content(reader: ValueReader, opening: Tag) -> str:
    """The text up to the element's end. Some models leave that out before the next parameter."""
    verbatim = reader.take(_CDATA)
    for tag, start, end in tags_in(reader.text, reader.position):
        if tag.word == opening.word.removesuffix("name") or tag.word == opening.word:
            if not (tag.closes or tag.name):
                continue
            content = verbatim[1] if verbatim else reader.text[reader.position : start].strip()
            reader.position = end if tag.closes else start
            return content
    reader.position = len(reader.text)
    raise UnreadableError(CUT_OFF)


def _typed(text: str, schema: Schema, is_text: bool | None) -> Any:
    """These forms have no quotes, so only the schema can tell the text "42" from the number."""
    if is_text:
        return text
    branches = schema.get("anyOf") or [schema]
    types = {branch.get("type") for branch in branches}
    if is_text is None and any(text in branch.get("enum", ()) for branch in branches):
        return text
    if not text and types in ({"array"}, {"object"}):
        return [] if _is_list(schema) else {}
    with contextlib.suppress(UnreadableError):
        value = read_whole_value(text.lower() if types == {"boolean"} else text)
        kind = json_type(value)
        fits = kind in types - {"string"} or (kind == "integer" and "number" in types)
        if is_text is False or "string" not in types or fits:
            return value
        if value is None and schema.get("nullable"):
            return None
    return text
