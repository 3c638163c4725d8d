"""Values as models write them: JSON, Python literals, Gemma's form and unquoted text.

Nothing is evaluated. The reader only moves forward and its patterns never backtrack, so its time
is linear in the text's length.
"""

import math
import re
from typing import Any

from voiceprobe.tools_registry.json_values import TOO_DEEP, repair_surrogates, show
from voiceprobe.tools_registry.limits import MAX_NESTING

NAME = r"[^\W\d]\w*+(?:[.-]\w++)*+"
CUT_OFF = "it is cut off before its end"

_SPACE = re.compile(r"\s*+")
_NUMBER = re.compile(r"[-+]?(?:(?:0|[1-9][0-9]*+)(?:\.[0-9]*+)?|\.[0-9]++)(?:[eE][-+]?[0-9]++)?")
_MAX_NUMBER_LENGTH = 400
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "None": None}
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_UNQUOTED_KEY = re.compile(r"""[^\s:=,"'(){}\[\]]++(?: [^\s:=,"'(){}\[\]]++)*+""")

# A single quote closes its text only before a delimiter, so that 'Mum's call' is read whole.
_DELIMITER = rf"\s*+(?:[,;:=)\]}}]|\Z|{NAME}\s*+=)"
_QUOTED = {
    '"""': re.compile(r'"""((?:[^"\\]|\\.|"(?!""))*+)"""', re.DOTALL),
    '"': re.compile(r'"((?:[^"\\]|\\.)*+)"', re.DOTALL),
    "'": re.compile(rf"'((?:[^'\\]|\\.|'(?!{_DELIMITER}))*+)'", re.DOTALL),
    "\u201c": re.compile("\u201c([^\u201d]*+)\u201d"),
    "\u2018": re.compile(f"\u2018((?:[^\u2019]|\u2019(?!{_DELIMITER}))*+)\u2019"),
}
_VERBATIM_QUOTES = ('<|"|>', "<escape>")
_OPENING_QUOTE = re.compile("|".join(re.escape(quote) for quote in (*_QUOTED, *_VERBATIM_QUOTES)))
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f"} | {c: c for c in "\\/\"'"}


class UnreadableError(Exception):
    """Text that set out to be a call and is not one. The message completes "cannot be read: "."""


def unquoted_end(pattern: str) -> re.Pattern[str]:
    """A pattern for where unquoted text may end: at `pattern`, a bracket, a line end or markup."""
    return re.compile(
        rf"(?P<open>[(\[{{])|(?P<close>[)\]}}])|(?P<hard>\n|<\||</\w|<\w++\|>)|{pattern}"
    )


ITEM_END = unquoted_end('[,"]')
_GEMMA_ITEM_END = unquoted_end(rf",(?=\s*+(?:{NAME}\s*+:|[\"'}}]))|\"")


def read_literal(text: str) -> Any:
    """The number, boolean or null that the text spells; otherwise the text, as for `0042`."""
    if text in _WORDS:
        return _WORDS[text]
    if len(text) > _MAX_NUMBER_LENGTH or not _NUMBER.fullmatch(text):
        return text
    if text.lstrip("+-").isdigit():
        return int(text)
    return float(text) if math.isfinite(float(text)) else text


def read_whole_value(text: str, *, unquoted_text: bool = False) -> Any:
    """The one value that the text holds."""
    reader = ValueReader(text, unquoted_text=unquoted_text)
    value = reader.value()
    if reader.peek():
        raise reader.unexpected("nothing more")
    return value


class ValueReader:
    """A cursor over text. After a failure, `position` is where reading stopped."""

    def __init__(self, text: str, position: int = 0, *, unquoted_text: bool = True) -> None:
        self.text = text
        self.position = position
        self._unquoted_text = unquoted_text

    def peek(self) -> str:
        """Skip white space and return the next character, or "" at the end."""
        if self.text[self.position : self.position + 1].isspace():
            self.take(_SPACE)
        return self.text[self.position : self.position + 1]

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.text, self.position)
        if match:
            self.position = match.end()
        return match

    def skip(self, character: str) -> bool:
        found = self.peek() == character
        self.position += found
        return found

    def unexpected(self, wanted: str) -> UnreadableError:
        if not self.peek():
            return UnreadableError(CUT_OFF)
        found = show(self.text[self.position : self.position + 20])
        return UnreadableError(f"expected {wanted} at {found}")

    def value(self, end: re.Pattern[str] = ITEM_END, level: int = 1) -> Any:
        """The next value. `end` says where it stops if it is unquoted text."""
        first = self.peek()
        if first in _CLOSERS:
            if level > MAX_NESTING:
                raise UnreadableError(TOO_DEEP)
            self.position += 1
            return self._object(level) if first == "{" else self._list(_CLOSERS[first], level)
        quoted = self._quoted()
        return self._unquoted(end) if quoted is None else quoted

    def _list(self, closer: str, level: int) -> list[Any]:
        items = []
        while not self.skip(closer):
            items.append(self.value(level=level + 1))
            self._end_item(closer)
        return items

    def _object(self, level: int) -> dict[str, Any]:
        members = {}
        while not self.skip("}"):
            key, end = self._quoted(), ITEM_END
            if key is None:
                if not (match := self.take(_UNQUOTED_KEY)):
                    raise self.unexpected("a name")
                key, end = match[0], _GEMMA_ITEM_END
            if not (self.skip(":") or (self._unquoted_text and self.skip("="))):
                raise self.unexpected('":"')
            members[key] = self.value(end, level + 1)
            self._end_item("}")
        return members

    def _end_item(self, closer: str) -> None:
        if not self.skip(",") and self.peek() != closer:
            raise self.unexpected(f'"," or "{closer}"')

    def _quoted(self) -> str | None:
        if not (opening := _OPENING_QUOTE.match(self.text, self.position)):
            return None
        quote = opening[0]
        if quote in _QUOTED:
            if match := self.take(_QUOTED[quote]):
                return repair_surrogates(_ESCAPE.sub(_unescape, match[1]))
        elif (closing := self.text.find(quote, opening.end())) >= 0:
            self.position = closing + len(quote)
            return self.text[opening.end() : closing]
        self.position = len(self.text)
        raise UnreadableError("it is cut off inside quotes")

    def _unquoted(self, end: re.Pattern[str]) -> Any:
        start, depth = self.position, 0
        self.position = len(self.text)
        for match in end.finditer(self.text, start):
            if match.lastgroup == "open":
                depth += 1
            elif depth == 0 or match.lastgroup == "hard":
                self.position = match.start()
                break
            elif match.lastgroup == "close":
                depth -= 1
        text = self.text[start : self.position].strip()
        if not text:
            raise self.unexpected("a value")
        value = read_literal(text)
        if isinstance(value, str) and not self._unquoted_text:
            raise UnreadableError(f"{show(text)} is not a JSON value" if self.peek() else CUT_OFF)
        return value


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else _ESCAPED.get(code, match[0])
