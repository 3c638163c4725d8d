"""Reading text, JSON and YAML files, however they were saved. All text input comes through here.

YAML is read as JSON values, without YAML 1.1's guesses about unquoted text.
"""

import codecs
import json
import math
import re
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import yaml
from pydantic_core import from_json

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import refuse_faults, show, too_deep_error
from voiceprobe.tools_registry.limits import (
    MAX_NESTING,
    MAX_TEXT_FILE_BYTES,
    MAX_YAML_ALIASED_VALUES,
)

# With DOS's and the old Mac's code pages as well, a short file is misread twice as often.
_LATIN_OR_UNICODE = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1252", "cp1254", "cp1257", "iso8859-2"),
)
_OTHER_SCRIPTS = (
    *(f"cp{number}" for number in (874, 932, 949, 1251, 1253, 1255, 1256)),
    *("koi8-r", "gb18030", "big5hkscs"),
)
# A word in another script starts with two such bytes or pairs. "città è" and "Größe" do not.
_OTHER_SCRIPTS_WORD = re.compile(
    rb"(?<![A-Za-z\x80-\xff])(?:[\x80-\xff][@-~\x80-\xff]){2}|(?<![A-Za-z])[\x80-\xff]{2}"
)
# One accented name scores alike in several code pages, and Windows-1252 is by far the commonest.
_HEAD_STARTS = {"cp1252": 0.015}
_PLAIN_BYTES = bytes(range(1, 128))
_PLAIN_STRETCH = re.compile(rb"([ -~]{16})[ -~]+([ -~]{16})")
_BINARY_CHARACTER = re.compile("[\x00-\x08\x0e-\x19]")
# A binary file shows a control byte within its first few.
_BINARY_HEAD_BYTES = 16
_CONTROL_BYTES = bytes([*range(0x09), *range(0x0E, 0x1B)])
# A run of UTF-8 that starts with a byte-order mark, a Latin or Cyrillic letter, a quote or a dash.
_UTF8_RUN = re.compile(
    rb"(?:\xef\xbb|\xc3|\xd0|\xe2\x80)(?<![\x80-\xff][\xc3\xd0])[\x80-\xbf]"
    rb"(?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2})*+(?![\x80-\xff])"
)
_CHUNK_BYTES = 1_000_000
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_CODE_FENCE = re.compile(r"(\s*+)```\w*+[ \t]*+(\n.*\n)```\s*+", re.DOTALL)

# A long text counts as one value for each so many characters: every alias repeats it in a prompt.
_CHARACTERS_A_VALUE = 100
_TAG = "tag:yaml.org,2002:"
_NULL = f"{_TAG}null"
_UNQUOTED_TYPES = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(?:0|[1-9][0-9]*)",
    "float": r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?",
    "merge": r"<<",
}


def read_text(path: str | Path) -> str:
    """The file's text, with `\\n` line ends and no byte-order mark."""
    file = Path(path)
    try:
        if file.is_dir():
            raise VoiceprobeError(f"{path}: this is a folder. Name a file inside it.")
        if file.is_char_device() or file.is_block_device():
            raise VoiceprobeError(f"{path}: this is a device. Name a text file.")
        _check_size(file.stat().st_size, str(path))
        data = file.read_bytes()
    except FileNotFoundError:
        raise VoiceprobeError(f"{path}: no such file. Check the path.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise VoiceprobeError(
            f"{path}: cannot be read ({cause}). Check the path and its permissions."
        ) from None
    return decode_text(data, str(path))


def decode_text(data: bytes, source: str) -> str:
    """Text from Unicode or a code page. `source` names the bytes in errors."""
    _check_size(len(data), source)
    encoding = _encoding_of(data)
    not_text = VoiceprobeError(f"{source}: this is not a text file. Save it as UTF-8 text.")
    is_wide = encoding.startswith(("utf-16", "utf-32"))
    if not is_wide and _has_control_bytes(data[:_BINARY_HEAD_BYTES].rstrip(b"\x1a")):
        raise not_text
    if not encoding.startswith("utf"):
        _refuse_partly_utf8(data, source)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        _refuse_partly_utf8(data, source)
        raise not_text from None
    text = text.lstrip(_BYTE_ORDER_MARK).removesuffix(_DOS_END_OF_FILE)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Searching takes ten times as long as dropping bytes does.
    if _has_control_bytes(data) and (stray := _BINARY_CHARACTER.search(text)):
        line = text.count("\n", 0, stray.start()) + 1
        raise VoiceprobeError(
            f"{source}, line {line}: holds the control character U+{ord(stray[0]):04X}. "
            "Remove it, or save the file again as UTF-8 text."
        )
    return text


def without_code_fence(text: str) -> str:
    """Data pasted from a chat or a README, less the fence around it. Lines keep their numbers."""
    fenced = _CODE_FENCE.fullmatch(text)
    return fenced[1] + fenced[2] if fenced else text


def parse_json(text: str, source: str) -> Any:
    """One JSON value."""
    return _parse_json(without_code_fence(text), source, names_line=False)


def read_json(path: str | Path) -> Any:
    return parse_json(read_text(path), str(path))


def parse_json_line(content: str, source: str) -> Any:
    """One line of JSON Lines. `source` names the file and the line."""
    try:
        # Faster than `json`, and rows share their repeated keys and short texts.
        value = from_json(content, allow_inf_nan=False)
    except (ValueError, TypeError):
        pass
    else:
        if _is_shallow_and_finite(value):
            return value
    return _parse_json(content, source, names_line=True)


def parse_json_lines(text: str, source: str) -> Iterator[tuple[int, Any]]:
    """Each line's number, from 1, and its value. Blank lines are skipped."""
    return _values(_numbered(_split(text)), source)


def read_json_lines(path: str | Path) -> Iterator[tuple[int, Any]]:
    """Each line's number, from 1, and its value. Blank lines are skipped."""
    return _values(read_lines(path), str(path))


def read_lines(path: str | Path) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, and its number. A large UTF-8 file is never held whole."""
    file = Path(path)
    return _numbered(_stream(file) if _can_stream(file) else _split(read_text(path)))


def parse_yaml(text: str, source: str) -> Any:
    """One YAML document as JSON values. `On`, `no`, `06:30`, `0042` and dates stay text."""
    value = load_yaml(without_code_fence(text), source)
    refuse_faults(value, source)
    return value


def _split(text: str) -> list[str]:
    # Not splitlines(): it also breaks at U+2028, which a JSON string may hold.
    return without_code_fence(text).split("\n")


def _can_stream(file: Path) -> bool:
    """Whether it is large, and UTF-8 with nothing that `read_text` would mend or refuse."""
    decoder = codecs.getincrementaldecoder("utf-8")()
    try:
        if not (file.is_file() and _CHUNK_BYTES < file.stat().st_size <= MAX_TEXT_FILE_BYTES):
            return False
        with file.open("rb") as stream:
            if b"```" in stream.readline(_CHUNK_BYTES):
                return False
            stream.seek(0)
            while chunk := stream.read(_CHUNK_BYTES):
                decoder.decode(chunk)
                if _has_control_bytes(chunk):
                    return False
        decoder.decode(b"", final=True)
    except (OSError, ValueError):
        return False
    return True


def _stream(file: Path) -> Iterator[str]:
    with file.open(encoding="utf-8", errors="replace") as stream:
        yield from stream


def _numbered(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(lines, start=1):
        # Files joined with `cat` keep a byte-order mark at each seam.
        if content := line.lstrip(_BYTE_ORDER_MARK).rstrip():
            yield number, content


def _values(lines: Iterable[tuple[int, str]], source: str) -> Iterator[tuple[int, Any]]:
    for number, content in lines:
        yield number, parse_json_line(content, f"{source}, line {number}")


def _is_shallow_and_finite(value: Any) -> bool:
    """The part of `find_fault` that the parser leaves to do."""
    level = [value]
    for _ in range(MAX_NESTING):
        below: list[Any] = []
        for item in level:
            kind = type(item)
            if kind is dict:
                below += item.values()
            elif kind is list:
                below += item
            elif kind is float and not math.isfinite(item):
                return False
        if not below:
            return True
        level = below
    return False


def _check_size(size_bytes: int, source: str) -> None:
    if size_bytes > MAX_TEXT_FILE_BYTES:
        raise VoiceprobeError(
            f"{source}: a text file may be at most {MAX_TEXT_FILE_BYTES // 10**6} MB. Split it."
        )


def _encoding_of(data: bytes) -> str:
    import chardet

    # chardet weighs only the first 16 KB, which plain ASCII would fill and dilute.
    telling = b"".join(line for line in BytesIO(data) if line.translate(None, _PLAIN_BYTES))
    telling = _PLAIN_STRETCH.sub(rb"\1\2", telling[:_CHUNK_BYTES]) + telling[_CHUNK_BYTES:]
    others = _OTHER_SCRIPTS if _OTHER_SCRIPTS_WORD.search(telling) else ()
    guesses = chardet.detect_all(
        telling,
        ignore_threshold=True,
        max_bytes=len(telling) + 1,
        compat_names=False,
        include_encodings=_LATIN_OR_UNICODE + others,
    )
    scores = {guess["encoding"] or "utf-8": guess["confidence"] for guess in guesses}
    return max(scores, key=lambda name: scores[name] + _HEAD_STARTS.get(name, 0))


def _refuse_partly_utf8(data: bytes, source: str) -> None:
    """In any code page, such a file would have two wrong letters for each right one."""
    if not _UTF8_RUN.search(data):
        return
    try:
        data.decode()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise VoiceprobeError(
            f"{source}, line {line}: this line is not UTF-8, as others in the file are. "
            "Type its accents again, and save the file as UTF-8."
        ) from None


def _has_control_bytes(data: bytes) -> bool:
    chunks = (data[start : start + _CHUNK_BYTES] for start in range(0, len(data), _CHUNK_BYTES))
    return any(len(chunk.translate(None, _CONTROL_BYTES)) < len(chunk) for chunk in chunks)


def _parse_json(text: str, source: str, *, names_line: bool) -> Any:
    if not text.strip():
        raise VoiceprobeError(f"{source}: this is empty, but should hold JSON.")
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        line = "" if names_line else f", line {error.lineno}"
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise VoiceprobeError(
            f"{source}{line}, column {error.colno}: not valid JSON ({cause}). "
            + _json_advice(error, names_line)
        ) from None
    except RecursionError:
        raise too_deep_error(source) from None
    except ValueError:
        raise VoiceprobeError(f"{source}: a number has too many digits. Quote it.") from None
    refuse_faults(value, source)
    return value


def _json_advice(error: json.JSONDecodeError, one_line: bool) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if not after or error.msg.startswith("Unterminated"):
        if one_line and before == "[":
            return "This file should be JSON Lines: one object a line, with no list around them."
        if one_line and before.endswith(("{", "[")):
            return "Each line must hold one whole value, and not a part of an indented one."
        if one_line:
            return "Each line must hold one whole value; this one is cut off."
        return "It ends too soon: check that the file is complete."
    if "escape" in error.msg:
        return "Write a Windows path with / or with each backslash doubled."
    if after.startswith(("//", "/*", "#")):
        return "JSON has no comments: remove it."
    if re.match(r",?\s*[\]}]", before[-1:] + after) or re.match(r",\s*[\]}]", after):
        return "Remove the comma before the closing bracket."
    if after[0] in "'\u2018\u201c\u201d":
        return 'JSON takes straight double quotes (").'
    return "Check the commas, quotes and brackets there."


if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader


class _SlipError(Exception):
    def __init__(self, key: yaml.Node, cause: str) -> None:
        super().__init__(f"line {key.start_mark.line + 1}: {cause}")


class _Loader(SafeLoader):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        None: [(_TAG + name, re.compile(f"(?:{form})$")) for name, form in _UNQUOTED_TYPES.items()]
    }

    def __init__(self, stream: str) -> None:
        super().__init__(stream)
        self._checked: set[yaml.Node] = set()

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        # Once, and before merging, which repeats keys on purpose.
        if node not in self._checked:
            self._checked.add(node)
            _refuse_slips(node)
        super().flatten_mapping(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """Keys are always text, as in JSON."""
        self.flatten_mapping(node)
        return {
            self.construct_scalar(key): self.construct_object(value, deep=deep)
            for key, value in node.value
        }


def _refuse_slips(node: yaml.MappingNode) -> None:
    names = set()
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.tag == f"{_TAG}merge":
            continue
        if node.flow_style and key.value.isdigit() and value.tag == _NULL and not value.value:
            advice = "Write numbers like 21.5 and 1250, with no comma."
            raise _SlipError(key, f"{show(key.value)} stands alone after a comma. {advice}")
        if key.value in names:
            advice = 'Remove one, or begin a new item with "- ".'
            raise _SlipError(key, f"{show(key.value)} is given twice. {advice}")
        names.add(key.value)


def load_yaml(text: str, source: str) -> Any:
    """The text's one document, or None if it has none."""
    try:
        _check_growth(text, source)
        documents = [item for item in yaml.load_all(text, _Loader) if item is not None]
    except _SlipError as error:
        raise VoiceprobeError(f"{source}, {error}") from None
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # Newer parsers reach their own limit first.
            raise too_deep_error(source) from None
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise VoiceprobeError(
            f"{source}{line}: not valid YAML ({error.problem}). "
            "Use plain spaces, not tabs or no-break spaces, "
            "and quote text that holds a colon or a bracket."
        ) from None
    # PyYAML lets Python's own errors through for a value that does not fit its explicit tag.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        cause = str(error).partition("\n")[0]
        raise VoiceprobeError(
            f"{source}: not valid YAML ({cause[:100]}). Quote or remove that value."
        ) from None
    if len(documents) > 1:
        raise VoiceprobeError(f"{source}: holds several YAML documents. Join them into one.")
    return documents[0] if documents else None


def yaml_events(text: str) -> Iterator[Any]:
    """The parser's events, which build no values."""
    yield from yaml.parse(text, _Loader)


def _check_growth(text: str, source: str) -> None:
    """Measure depth and alias growth on the event stream, before any value is built."""
    open_nodes: list[tuple[str | None, int]] = []
    anchor_sizes: dict[str | None, int] = {}
    values = aliased = 0
    for event in yaml_events(text):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, values))
            values += 1
            if len(open_nodes) > MAX_NESTING:
                raise too_deep_error(source)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before = open_nodes.pop()
            anchor_sizes[anchor] = values - values_before
        elif isinstance(event, yaml.ScalarEvent):
            anchor_sizes[event.anchor] = 1 + len(event.value) // _CHARACTERS_A_VALUE
            values += anchor_sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in open_nodes):
                raise VoiceprobeError(
                    f"{source}: the alias *{event.anchor} contains itself. Write the value out."
                )
            size = anchor_sizes.get(event.anchor, 1)
            values, aliased = values + size, aliased + size
            if aliased > MAX_YAML_ALIASED_VALUES:
                raise VoiceprobeError(
                    f"{source}: its aliases expand to more than {MAX_YAML_ALIASED_VALUES:,} "
                    "values. Use fewer aliases."
                )
