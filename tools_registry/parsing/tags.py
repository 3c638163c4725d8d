"""The tags and special tokens that model families put around their thoughts and calls.

Families spell the same few words in their own ways: `<tool_call>`, `<seed:tool_call>`,
`[TOOL_CALLS]`, `<|tool_call_begin|>`. A tag is reduced to its words, and those give its role.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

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
_PATTERNS = [
    (role, re.compile(plain or "(?!)"), re.compile(special or "(?!)"))
    for role, plain, special in _ROLES
]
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
    for role, plain, special in _PATTERNS:
        if any(plain.fullmatch(key) or (is_special and special.fullmatch(key)) for key in keys):
            return role
    return "unknown"


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.lower())
