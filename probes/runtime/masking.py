"""Secrets in settings and addresses, and the masks that are stored and shown in their place.

A secret is known by the name that it goes under, or by its look. Its mask holds a digest, so two
settings are equal when masked only if they were equal before. Masking twice changes nothing.
"""

import hashlib
import json
import re
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import quote, unquote

# A shorter one, such as "EMPTY", is also a word that a model may write for its own reasons.
SHORTEST_SECRET = 8
MASK = re.compile(r"\[hidden-[0-9a-f]{10}\]")
_DIGEST_ROUNDS = 50_000  # A password can be guessed, so each guess is made slow.

_SECRET_NAME = re.compile(
    r"(?:^|_)(?:(?:api|access|auth|app|private|secret)?keys?|[a-z]*token|(?:api|access|auth)_tokens"
    r"|pass|pwd|pat|pin|jwt|sig|signature|dsn)(?:_id|_value|_?\d+)?$"
    r"|secret|passw(?:or)?d|passphrase|passcode|credential|cookie|bearer|authori[sz]ation"
    r"|(?:^|_)(?:o?auth|authentication|creds)(?:_|$)"
)
_HARMLESS_NAME = re.compile(
    r"(?:^|_)(?:env|var|variable|file|path|dir|url|endpoint|type|method|mode|scheme|name)$"
    r"|(?:^|_)(?:bos|eos|eot|pad|unk|sep|mask|stop|start|end|max|min|audio|image|special|think)_token"
    r"|(?:^|_)(?:cache|sort|text|input|output|result|response)_key$|(?:first|second|two)_pass$"
)
_NAMES_A_VERSION = re.compile(r"(?:^|_)(?:model|revision|commit|checkpoint)$")
_KEY_PREFIX = re.compile(
    r"(?:[spr]k|gsk|hf|gh[pousr]|github_pat|glpat|xai|xox[a-z]|nvapi|pplx|r8|tok|key|token|secret)"
    r"[-_][\w.~+=-]{6,}|(?:AIza|AKIA|eyJ|ya29\.)[\w.~+=-]{12,}"
)
# Hugging Face's keys begin with "hf_", so "hf-inference" and "hf-internal-testing" are names.
_WORDS = re.compile(r"[a-z_]+|hf-[a-z-]+")
_UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_HEX = re.compile(r"[0-9a-fA-F]+")
_LONG_RUN = re.compile(r"[A-Za-z0-9]{16,}")
_PIECE_OF_A_RUN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_TOKEN = re.compile(r"[\w.~+-]+=*")
_ASSIGNMENT = re.compile(
    r"""(?<![\w-])(?=([\w-]++)["']?\s*+[:=]\s*+["']?(?:(?:Bearer|Basic) )?([^\s"'&;,]{8,}))"""
)
_SCHEME_AND_KEY = re.compile(r"\b(?:Bearer|^Basic|^Token) ([^\s\"']{8,})")
_URL = re.compile(r"(?<=\w)://(?:([^/\s@]*)@)?[^/\s?#]*([^\s\"'<>]*)")
_SEGMENT = re.compile(r"[^/?#&;,=()]+")
_PLAIN_PIECE = re.compile(
    r"(?![a-z]*[^aeiouy]{5})[A-Z]?[a-z]{1,14}|[A-Z]{1,4}|[a-z]+AI|Open[A-Z][a-z]*"
    r"|[A-Za-z]{0,7}\d{1,2}[A-Za-z]?|\d{1,4}|v\d+(?:alpha|beta)\d*|"
)
_LONGEST_PLAIN_SEGMENT = 19
_MODEL_SIZE = re.compile(r"-\d+(?:\.\d+)?[bB](?:-|$)")
_SECRET_LABEL = re.compile(r"(?i)(?:api|access)?[-_]?(?:keys?|tokens?|secret|password|auth|sig)")
# What follows one of these in a path is a name that somebody chose.
_COLLECTIONS = ("deployments", "models", "engines", "endpoints", "projects", "locations")

# The fields of a result in which a system can quote its own settings.
_QUOTING_FIELDS = (
    *("raw", "reply", "transcript", "calls", "tool_calls", "steps", "problems", "comparison"),
    *("error", "notes", "served", "served_model"),
)

_Span = tuple[int, int]


def masked(value: Any, name: str = "") -> Any:
    """A JSON value, the setting `name`, with a mask for each secret at any depth."""
    return _replaced(value, name, False, _mask)


def secrets_in(value: Any, name: str = "") -> set[str]:
    found: set[str] = set()

    def note(secret: str) -> str:
        found.add(secret)
        # A server quotes the key without its scheme.
        found.update(secret[start:end] for start, end in _spans(secret, True))
        return secret

    _replaced(value, name, False, note)
    return found


def with_urls_masked(text: str) -> str:
    """For a name or a message, of which only an address can hold a secret."""
    return _spliced(text, _url_spans(text), _mask) if "://" in text else text


def without(secrets: Collection[str], value: Any, is_a_message: bool = False) -> Any:
    """A JSON value with a mask wherever it quotes a secret. Only a message loses short ones."""
    if not secrets:
        return value
    masks = _masks_by_spelling(frozenset(secrets), is_a_message)
    spellings = (
        re.escape(text) if len(text) >= SHORTEST_SECRET else rf"(?<!\w){re.escape(text)}(?!\w)"
        for text in sorted(masks, key=len, reverse=True)
    )
    pattern = re.compile("|".join([MASK.pattern, *spellings]))
    return each_text(value, lambda text: pattern.sub(lambda m: masks.get(m[0], m[0]), text))


def record_without(secrets: Collection[str], record: dict[str, Any]) -> dict[str, Any]:
    """A result once it is scored, so that a value taken for a secret cannot change a verdict."""
    if not secrets:
        return record
    # One that the sample itself holds, such as a device's id, must stay for scoring again.
    given = str([record.get("text"), record.get("expect")])
    secrets = {each for each in secrets if len(each) < SHORTEST_SECRET or each not in given}
    return record | {
        name: without(secrets, record[name], name == "error")
        for name in _QUOTING_FIELDS
        if name in record
    }


def each_text(value: Any, change: Callable[[str], str]) -> Any:
    """A JSON value with all its texts and names changed."""
    if isinstance(value, Mapping):
        return {each_text(key, change): each_text(item, change) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [each_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


@lru_cache(maxsize=64)
def _masks_by_spelling(secrets: frozenset[str], with_short: bool) -> dict[str, str]:
    return {
        spelling: _mask(secret)
        for secret in sorted(secrets)
        if with_short or len(secret) >= SHORTEST_SECRET
        for spelling in (
            *(secret, quote(secret, safe="", errors="replace"), unquote(secret)),
            *(json.dumps(secret)[1:-1], repr(secret)[1:-1]),
        )
    }


@lru_cache(maxsize=1024)
def _mask(secret: str) -> str:
    given = secret.encode(errors="backslashreplace")
    digest = hashlib.pbkdf2_hmac("sha256", given, b"voiceprobe", _DIGEST_ROUNDS)
    return f"[hidden-{digest.hex()[:10]}]"


def _replaced(value: Any, name: str, is_in_a_secret: bool, hide: Callable[[str], str]) -> Any:
    is_secret = _is_secret_name(name) or (is_in_a_secret and not _HARMLESS_NAME.search(name))
    if isinstance(value, Mapping):
        # As in {name = "api-key", value = "..."}.
        label = value.get("name") if isinstance(value.get("name"), str) else "value"
        return {
            key: _replaced(item, str(label if key == "value" else key), is_secret, hide)
            for key, item in value.items()
        }
    if isinstance(value, list | tuple):
        # As in ["--api-key", "..."] and ["Authorization", "..."].
        names = (name, *(each if _labels_the_next(each, value) else name for each in value))
        return [_replaced(v, n, is_secret, hide) for v, n in zip(value, names, strict=False)]
    if is_secret and type(value) is int and abs(value) >= 1000:
        return value if (mask := hide(str(value))) == str(value) else mask
    if not isinstance(value, str) or not value or MASK.fullmatch(value):
        return value
    if is_secret:
        return hide(value)
    return _spliced(value, _spans(value, not _NAMES_A_VERSION.search(name)), hide)


def _labels_the_next(item: object, items: Collection[Any]) -> bool:
    if not isinstance(item, str) or not (item.startswith("-") or len(items) == 2):
        return False
    return _is_secret_name(item) and not _looks_like_a_key(item)


@lru_cache(maxsize=1024)
def _is_secret_name(name: str) -> bool:
    words = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", "_", name).lower()
    return bool(_SECRET_NAME.search(words)) and not _HARMLESS_NAME.search(words)


def _spans(text: str, by_look: bool) -> Iterator[_Span]:
    yield from _url_spans(text)
    yield from (found.span(1) for found in _SCHEME_AND_KEY.finditer(text))
    yield from (found.span(2) for found in _ASSIGNMENT.finditer(text) if _is_secret_name(found[1]))
    if by_look:
        yield from (found.span() for found in _TOKEN.finditer(text) if _looks_like_a_key(found[0]))


def _url_spans(text: str) -> Iterator[_Span]:
    for url in _URL.finditer(text):
        if url[1]:
            yield url.start(1) + url[1].find(":") + 1, url.end(1)
        # A sentence may go on after the address.
        before, end = "", url.start(2) + len(url[2].rstrip(".:"))
        for segment in _SEGMENT.finditer(text, url.start(2), end):
            if _is_secret_segment(segment[0], before):
                yield segment.span()
            before = segment[0]


def _is_secret_segment(segment: str, before: str) -> bool:
    """A path gives few names to go by, so a long segment is shown only if it reads as words."""
    if _looks_like_a_key(segment):
        return True
    if before.endswith(_COLLECTIONS) or re.fullmatch(r"v\d+|api|openai", segment):
        return False
    if _SECRET_LABEL.fullmatch(before):
        return True
    if len(segment) < SHORTEST_SECRET:
        return False
    is_long = len(segment) > _LONGEST_PLAIN_SEGMENT and not _MODEL_SIZE.search(segment)
    if is_long or re.search("key|token|secret|passw", segment.lower()):
        return True
    return not all(map(_PLAIN_PIECE.fullmatch, re.split(r"[-_.:@]", segment)))


def _looks_like_a_key(token: str) -> bool:
    if _UUID.search(token) or (_KEY_PREFIX.fullmatch(token) and not _WORDS.fullmatch(token)):
        return True
    # Words in camel case make long pieces, and chance makes short ones.
    runs = _LONG_RUN.findall(token)
    return any(
        len(run) < 4 * len(_PIECE_OF_A_RUN.findall(run)) or _HEX.fullmatch(run) for run in runs
    )


def _spliced(text: str, spans: Iterator[_Span], hide: Callable[[str], str]) -> str:
    pieces, position = [], 0
    for start, end in sorted(spans, key=lambda span: (span[0], -span[1])):
        if position <= start < end and not MASK.search(text, max(0, start - 1), end + 1):
            pieces += [text[position:start], hide(text[start:end])]
            position = end
    return "".join([*pieces, text[position:]])
