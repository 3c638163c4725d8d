"""HTML from Jinja templates, which escape every value that is not `Markup`.

A template lies beside its code, and is named by its path below this package. It may be indented
freely: a line break counts for nothing beside a tag or a Jinja delimiter, and is a space elsewhere.
"""

import base64
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from markupsafe import Markup

_FOLDER = Path(__file__).parent
_BREAK = re.compile(r"\s*\n\s*")
_BREAK_BESIDE_MARKUP = re.compile(r"(?:\A|(?<=>))\s*\n\s*|\s*\n\s*(?=<|\Z)")


class _JoinedLines(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == TOKEN_DATA:
                text = _BREAK.sub(" ", _BREAK_BESIDE_MARKUP.sub("", token.value))
                yield token._replace(value=text)
            else:
                yield token


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(_FOLDER),
    autoescape=True,
    undefined=StrictUndefined,
    extensions=[_JoinedLines],
    auto_reload=False,
)


def render(path: str, /, **values: object) -> Markup:
    return Markup(_ENVIRONMENT.get_template(path).render(values))


class Macros:
    """A template's macros as functions. It is compiled when the first is used."""

    def __init__(self, path: str) -> None:
        self._path = path

    def __getattr__(self, name: str) -> Callable[..., Markup]:
        macro: Callable[..., Markup] = getattr(_ENVIRONMENT.get_template(self._path).module, name)
        return macro


def stylesheet(*names: str) -> Markup:
    """The named files of `styles`, or all of them."""
    folder = _FOLDER / "styles"
    found = [folder / name for name in names] or sorted(folder.glob("*.css"))
    return Markup("\n".join(file.read_text("utf-8") for file in found))


def data_address(media_type: str, content: bytes) -> str:
    """A file's content as an address, so that showing it fetches nothing."""
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"
