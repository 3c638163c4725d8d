"""An OpenAI-compatible API: its key, its models, its JSON, and why it refused.

The key is read from the environment, and taken out of whatever a server sends back.
"""

import json
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from voiceprobe.probes.runtime.http import PASSING_STATUSES, HttpClient, HttpReply, UnreachableError
from voiceprobe.probes.runtime.masking import SHORTEST_SECRET, with_urls_masked, without
from voiceprobe.probes.systems.spec import ServiceSpec, SystemSpec
from voiceprobe.probes.systems.spec.kinds import ApiSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import first_few, repair_surrogates

_HIDDEN = "[key]"
_TELLING_LENGTH = 12
_SHOWN_END_LENGTH = 4
_MASKED = re.compile(r"(?<![\w-])([\w-]*+)(?:[*\u2022]++|\.{3,}+|\u2026)([\w-]*+)")

_QUOTED_LENGTH = 500
_SEARCHED_LENGTH = 5000
_FEWER_TOOLS = "Use a smaller registry, or in a cascade the aid tool_shortlist"
TOO_MANY_TOOLS = (
    r"tools.{0,40}(array too long|too many|maximum length)|(at most|maximum of) \d+ (tools|func)"
)
TOO_LONG = r"context[ _](length|size|window)|max(imum)?[ _]model[ _]len|prompt is too long"
UNKNOWN_FIELD = (
    r"(unexpected|unknown|unrecogni[sz]ed|extra) (field|param|name|request arg|input|key)"
    r"|additional propert"
)
LONGER_CONTEXT = (
    f"{_FEWER_TOOLS}; or serve a longer context (vLLM's --max-model-len, llama.cpp's --ctx-size)."
)
# Faults that no retry can mend, though llama.cpp reports some of them as HTTP 500.
_PERMANENT_FAULTS = {
    r"insufficient_quota|exceeded your current quota|quota exceeded|billing_hard_limit": (
        "The account's quota is spent: check its plan and billing."
    ),
    r"enable-auto-tool-choice|tool-call-parser": (
        "Start vLLM with --enable-auto-tool-choice and the model's --tool-call-parser, "
        "or set native_tools = false."
    ),
    r"--jinja": "Start llama.cpp with --jinja, or set native_tools = false.",
    r"mmproj|audio input is not supported": (
        "Serve a model that hears (llama.cpp needs its --mmproj file), or add a recogniser."
    ),
    r"does not support tools": "Set native_tools = false to put the tools in the prompt.",
    TOO_MANY_TOOLS: (
        "There are too many tools for one request (OpenAI takes 128). "
        f"{_FEWER_TOOLS}; or set native_tools = false."
    ),
    TOO_LONG: f"The prompt does not fit the model's context. {LONGER_CONTEXT}",
    r"roles must alternate|system role not supported|jinja exception": (
        "The model's chat template refuses these messages: serve it with another template."
    ),
    r"failed to parse (input|tool call|messages|tools)|schema conversion failed"
    r"|error parsing tool call": (
        "The server cannot read the tools or the model's call: set native_tools = false."
    ),
    r"unsupported (param|content)|unexpected fields": (
        "Remove that setting from the system's decoding or extra_body."
    ),
}

_ENDPOINTS = ("/chat/completions", "/audio/transcriptions", "/realtime", "/models")
_LISTING_TIMEOUT_S = 10
_MAX_NAMED_MODELS = 8
_LASTING_FACTS = ("owned_by", "meta", "root", "max_model_len")


@dataclass(frozen=True)
class Key:
    value: str = field(default="", repr=False)
    """Empty where no variable is named."""
    others: frozenset[str] = field(default=frozenset(), repr=False)
    """The secrets in the address and in `extra_body`."""

    @classmethod
    def of(cls, spec: ServiceSpec) -> "Key":
        return cls(cls.read(spec.api_key_env).value, frozenset(spec.secrets))

    @classmethod
    def read(cls, variable: str | None) -> "Key":
        if variable is None:
            return cls()
        value = os.environ.get(variable, "").strip()
        if not value:
            raise VoiceprobeError(
                f"The environment variable {variable} is not set. Put the key in it, and start "
                "voiceprobe again."
            )
        if not re.fullmatch(r"[!-~]+", value):
            raise VoiceprobeError(
                f"The key in {variable} holds a space, a line break or a character that is not "
                "ASCII. Copy it again."
            )
        return cls(value)

    def hide_in_message(self, message: str) -> str:
        """An error's text without the key, however short, or even the last four characters."""
        message = str(without(self.others, message, is_a_message=True))
        if not self.value:
            return message
        ends = "|".join(map(re.escape, (self.value, self.value[-_SHOWN_END_LENGTH:])))
        return re.sub(rf"(?<!\w)(?:{ends})(?!\w)", _HIDDEN, self._hide_in_text(message))

    def hide_in_output(self, value: Any) -> Any:
        """A JSON value without the key, a long stretch of it, or a masked form of it."""
        if len(self.value) < SHORTEST_SECRET:
            return value
        if isinstance(value, str):
            return self._hide_in_text(value)
        if isinstance(value, list):
            return [self.hide_in_output(item) for item in value]
        if isinstance(value, dict):
            return {self.hide_in_output(k): self.hide_in_output(v) for k, v in value.items()}
        return value

    def _hide_in_text(self, text: str) -> str:
        pieces: list[str] = []
        position = 0
        for start, end in sorted(self._spans(text)):
            if start >= position:
                pieces += [text[position:start], _HIDDEN]
            position = max(position, end)
        return "".join([*pieces, text[position:]])

    def _spans(self, text: str) -> Iterator[tuple[int, int]]:
        key = self.value
        length = max(SHORTEST_SECRET, min(len(key), _TELLING_LENGTH))
        for stretch in {key[start : start + length] for start in range(len(key) - length + 1)}:
            start = text.find(stretch)
            while start >= 0:
                yield start, start + length
                start = text.find(stretch, start + 1)
        for masked in _MASKED.finditer(text):
            head, tail = masked.groups()
            shows_enough = len(head + tail) >= _SHOWN_END_LENGTH
            if shows_enough and key.startswith(head) and key.endswith(tail):
                yield masked.span()


class RefusedError(VoiceprobeError):
    words = ""
    """The server's own, with none of our advice."""
    is_passing = False
    """Whether the same request might yet succeed."""

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.words, re.IGNORECASE) is not None


def is_permanent(reply: HttpReply) -> bool:
    return known_way_out(reply.body.decode(errors="replace")) is not None


def known_way_out(text: str) -> str | None:
    for pattern, way_out in _PERMANENT_FAULTS.items():
        if re.search(pattern, text[:_SEARCHED_LENGTH], re.IGNORECASE):
            return way_out
    return None


def refusal(name: str, reply: HttpReply, key: Key, key_variable: str | None) -> RefusedError:
    text = reply.body.decode(errors="replace")
    tries = f" after {len(reply.retried) + 1} tries" if reply.retried else ""
    words = quote(_own_message(text), key)
    way_out = known_way_out(text) or _way_out_by_status(reply, key, key_variable)
    error = RefusedError(f"{name} answered HTTP {reply.status}{tries}: {words}. {way_out}")
    error.words = key.hide_in_message(text[:_SEARCHED_LENGTH])
    error.is_passing = reply.status in PASSING_STATUSES and not is_permanent(reply)
    return error


def quote(text: str, key: Key) -> str:
    """A server's words on one short line. The key goes first, or the cut could leave a part."""
    line = " ".join(key.hide_in_message(repair_surrogates(text[:_SEARCHED_LENGTH])).split())
    if len(line) > _QUOTED_LENGTH:
        line = f"{line[:_QUOTED_LENGTH]}..."
    return f'"{line}"' if line else "no reason given"


def _own_message(text: str) -> str:
    try:
        found: Any = json.loads(text)
    except (ValueError, RecursionError):
        return text
    # Gemini wraps its error in a list.
    if isinstance(found, list) and found:
        found = found[0]
    for name in ("error", "detail", "message"):
        if isinstance(found, dict) and found.get(name):
            found = found[name]
    return found if isinstance(found, str) else text


def _way_out_by_status(reply: HttpReply, key: Key, key_variable: str | None) -> str:
    if reply.status in (401, 403):
        if key_variable:
            return f"The key was refused: check the one in {key_variable}."
        return "If it needs a key, name the environment variable that holds it in api_key_env."
    if 300 <= reply.status < 400:
        target = quote(reply.headers.get("location", "").partition("?")[0], key)
        return f"It redirects to {target}, which is not followed. Give the final address."
    if reply.status == 404:
        return "Check the model's name, and that the address is the API's base, often ending /v1."
    if reply.status == 413:
        return "Send shorter audio, or raise the server's limit on a request's size."
    if wait_s := reply.retry_after_s:
        return f"It asks for a wait of {wait_s:.0f} s. Try again then."
    if reply.status == 429:
        return "Try again later, or raise retries."
    return "Look at the server's log." if reply.status >= 500 else "Check the system's settings."


@dataclass(frozen=True)
class Answer:
    body: dict[str, Any]
    notes: tuple[str, ...]
    retrying_ms: float
    """In tries that the server failed, and the waits after them."""
    loading_ms: float = 0

    @property
    def excluded_ms(self) -> float:
        """Time that was not the model's."""
        return self.retrying_ms + self.loading_ms


def base_url(url: str) -> str:
    """The API's base, from that, from a bare host or from an endpoint's whole address."""
    path = urlsplit(url).path
    if not path:
        return f"{url}/v1"
    return url.removesuffix(next((end for end in _ENDPOINTS if path.endswith(end)), ""))


def _name_models(models: Sequence[str]) -> str:
    return first_few(models, _MAX_NAMED_MODELS) or "no model"


class Api:
    def __init__(self, spec: ApiSpec) -> None:
        self._spec = spec
        self.address = base_url(spec.url)
        self.url = with_urls_masked(self.address)
        """The address as messages give it."""
        self.model = spec.model
        self.listed: dict[str, dict[str, Any]] = {}
        """What the server says of each model, if it lists them. Valid after `load`."""
        self._is_warm = False

    @property
    def owner(self) -> str:
        """llama.cpp, vLLM and SGLang give their own name here."""
        return next((str(entry.get("owned_by") or "") for entry in self.listed.values()), "")

    def load(self) -> None:
        """See that there is a key and a server, and settle the model."""
        key = Key.of(self._spec)
        if self._is_warm:
            return
        client, timeout_s = self._client, min(self._spec.timeout_s, _LISTING_TIMEOUT_S)
        if not self.model:
            self.model = self._only_model(self.models(timeout_s))
        else:
            try:
                self._read_listing(client.get("models", _headers(key), timeout_s), key)
            except UnreachableError as error:
                raise _without_key(error, key) from None
            except VoiceprobeError:
                pass  # Something accepted the connection, and it need not have a list of models.
        self._is_warm = True

    def models(self, timeout_s: float) -> list[str]:
        key = Key.of(self._spec)
        try:
            reply = self._client.get("models", _headers(key), timeout_s)
        except VoiceprobeError as error:
            raise _without_key(error, key) from None
        self._read_listing(reply, key)
        return list(self.listed)

    def confirm_model(self, timeout_s: float) -> str:
        """The model's name, if the server lists it. The model is not run."""
        models = self.models(timeout_s)
        model = self.model or self._only_model(models)
        # Ollama and Gemini list longer forms of the names that they accept.
        if not {model, f"{model}:latest", f"models/{model}"} & set(models):
            raise VoiceprobeError(
                f"{self.url} does not list {model}. It serves {_name_models(models)}. "
                "Correct the model's name, or start the server with that model."
            )
        return model

    def _read_listing(self, reply: HttpReply, key: Key) -> None:
        if reply.status not in (200, 404, 405, 501):
            raise refusal(self.url, reply, key, self._spec.api_key_env)
        body = _json_object(reply, key) or {}
        # Ollama lists null when it has no model.
        listed = (body["data"] or []) if "data" in body else None
        if not isinstance(listed, list):
            raise VoiceprobeError(
                f"{self.url}/models gives no list of models (HTTP {reply.status}), so this may "
                "not be an OpenAI-compatible API. Check the address, which often ends in /v1. "
                f"A server without that list works if the model is named. {self._as_an_agent()}"
            )
        self.listed = {
            str(entry["id"]): {name: entry.get(name) for name in _LASTING_FACTS}
            for entry in listed
            if isinstance(entry, dict) and "id" in entry
        }

    def _as_an_agent(self) -> str:
        url = with_urls_masked(self._spec.url)
        return (
            f"If it is an agent of your own, give agent+{url} as the system, or a .toml file with:"
            f'\n[ours.caller]\nkind = "http"\nurl = "{url}"\n'
            'calls = "actions[].{name: tool, arguments: args}"  # where its reply has them'
        )

    def _only_model(self, models: Sequence[str]) -> str:
        if len(models) != 1:
            raise VoiceprobeError(
                f"No model is named, and {self.url} serves {_name_models(models)}. "
                "Name one with --model, or with model in the system's settings."
            )
        return models[0]

    def post(self, path: str, content_type: str | None = None, **request: Any) -> Answer:
        key = Key.of(self._spec)
        headers = _headers(key) | ({"Content-Type": content_type} if content_type else {})
        try:
            reply = self._client.post(
                path, self._spec.retries, is_permanent, headers=headers, **request
            )
        except VoiceprobeError as error:
            raise _without_key(error, key) from None
        body = _json_object(reply, key) if 200 <= reply.status < 300 else None
        # Some gateways send an error with status 200.
        if reply.status >= 300 or (body and body.get("error")):
            raise refusal(self.url, reply, key, self._spec.api_key_env)
        if body is None:
            raise self.unexpected(reply.body.decode(errors="replace"))
        return Answer(body, self._notes(reply), reply.retrying_ms)

    def post_json(self, path: str, body: dict[str, Any], extra_s: float) -> Answer:
        try:
            content = json.dumps(body, allow_nan=False).encode()
        except (TypeError, ValueError) as error:
            raise VoiceprobeError(
                f"The request has no JSON form: {error}. Check extra_body, and quote any date in "
                "it."
            ) from None
        return self.post(path, "application/json", content=content, extra_s=extra_s)

    def unexpected(self, body: object) -> VoiceprobeError:
        return VoiceprobeError(
            f"{self.url} did not answer as an OpenAI-compatible API does: "
            f"{quote(str(body), Key.of(self._spec))}. Check the address."
        )

    @cached_property
    def _client(self) -> HttpClient:
        if urlsplit(self.url).scheme not in ("http", "https"):
            raise VoiceprobeError(
                f"{self.url} is a WebSocket address. Give one that starts with http or https, or "
                "use the kind openai-realtime or gemini-live."
            )
        return HttpClient(self.address, self._spec.timeout_s)

    def _notes(self, reply: HttpReply) -> tuple[str, ...]:
        notes = []
        if not self._spec.model:
            notes.append(f"No model was named, so the server's only one was used: {self.model}.")
        if reply.retried:
            notes.append(f"The request was sent again after {', then '.join(reply.retried)}.")
        return tuple(notes)


def _headers(key: Key) -> dict[str, str]:
    return {"Authorization": f"Bearer {key.value}"} if key.value else {}


def _without_key(error: VoiceprobeError, key: Key) -> VoiceprobeError:
    """A transport error can quote the bytes that it could not read."""
    return VoiceprobeError(without(key.others, key.hide_in_output(str(error))))


def _json_object(reply: HttpReply, key: Key) -> dict[str, Any] | None:
    try:
        body = key.hide_in_output(json.loads(reply.body.decode("utf-8-sig", errors="replace")))
    except (ValueError, RecursionError):
        return None
    return body if isinstance(body, dict) else None


def with_numbers(items: object, key: str) -> list[dict[str, Any]]:
    """Those objects of a server's list that have a number under this key."""
    objects = [item for item in items if isinstance(item, dict)] if isinstance(items, list) else []
    return [item for item in objects if isinstance(item.get(key), int | float)]


def unnamed_models(system: SystemSpec) -> list[str]:
    """What its servers serve now, for each part that names no model."""
    return [model for part in system.parts if (model := part.unnamed_model()) is not None]
