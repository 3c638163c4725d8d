"""HTML from Jinja templates, which escape every value that is not `Markup`.

A template lies beside its code, and is named by its path below this package. It may be indented
freely: a line break counts for nothing beside a tag or a Jinja delimiter, and is a space elsewhere.
"""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from jinja2.lexer import TOKEN_DATA, Token, TokenStream
from markupsafe import Markup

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
    loader=FileSystemLoader(Path(__file__).parent),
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
