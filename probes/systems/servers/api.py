"""An OpenAI-compatible API: its address, its key, its models and its JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from probes.runtime.http import HttpClient, HttpReply, UnreachableError
from probes.systems.servers.keys import Key
from probes.systems.servers.refusals import is_permanent, quote, refusal
from probes.systems.spec import ServerChatSpec, ServerRecogniserSpec
from tools_registry.errors import VoiceprobeError

_ENDPOINTS = ("/chat/completions", "/audio/transcriptions", "/realtime", "/models")
_LISTING_TIMEOUT_S = 10
_MAX_NAMED_MODELS = 8


@dataclass(frozen=True)
class Answer:
    body: dict[str, Any]
    notes: tuple[str, ...]
    retrying_ms: float


def base_url(url: str) -> str:
    """The API's base, from that, from a bare host or from an endpoint's whole address."""
    path = urlsplit(url).path
    if not path:
        return f"{url}/v1"
    return url.removesuffix(next((end for end in _ENDPOINTS if path.endswith(end)), ""))


def name_models(models: Sequence[str]) -> str:
    more = len(models) - _MAX_NAMED_MODELS
    named = ", ".join(models[:_MAX_NAMED_MODELS]) or "no model"
    return f"{named} and {more} more" if more > 0 else named


class Api:
    def __init__(self, spec: ServerChatSpec | ServerRecogniserSpec) -> None:
        self._spec = spec
        self.url = base_url(spec.url)
        self.model = spec.model
        self._is_warm = False

    def load(self) -> None:
        """See that there is a key and a server, and settle the model."""
        key = Key.read(self._spec.api_key_env)
        if self._is_warm:
            return
        client, timeout_s = self._client, min(self._spec.timeout_s, _LISTING_TIMEOUT_S)
        if not self.model:
            self.model = self.only_model(self.models(timeout_s))
        else:
            try:
                client.get("models", _headers(key), timeout_s)
            except UnreachableError as error:
                raise _without_key(error, key) from None
            except VoiceprobeError:
                pass  # Something accepted the connection, and it need not have a list of models.
        self._is_warm = True

    def models(self, timeout_s: float) -> list[str]:
        key = Key.read(self._spec.api_key_env)
        try:
            reply = self._client.get("models", _headers(key), timeout_s)
        except VoiceprobeError as error:
            raise _without_key(error, key) from None
        if reply.status not in (200, 404, 405):
            raise refusal(self.url, reply, key, self._spec.api_key_env)
        body = _json_object(reply, key) or {}
        # Ollama lists null when it has no model.
        listed = (body["data"] or []) if "data" in body else None
        if not isinstance(listed, list):
            raise VoiceprobeError(
                f"{self.url}/models gives no list of models (HTTP {reply.status}), so this may "
                "not be an OpenAI-compatible API. Check the address, which often ends in /v1. "
                "A server without that list works if the model is named."
            )
        return [str(entry["id"]) for entry in listed if isinstance(entry, dict) and "id" in entry]

    def only_model(self, models: Sequence[str]) -> str:
        if len(models) != 1:
            raise VoiceprobeError(
                f"No model is named, and {self.url} serves {name_models(models)}. "
                "Name one with --model, or with model in the system's settings."
            )
        return models[0]

    def post(self, path: str, content_type: str | None = None, **request: Any) -> Answer:
        key = Key.read(self._spec.api_key_env)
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

    def unexpected(self, body: object) -> VoiceprobeError:
        return VoiceprobeError(
            f"{self.url} did not answer as an OpenAI-compatible API does: "
            f"{quote(str(body), Key.read(self._spec.api_key_env))}. Check the address."
        )

    @cached_property
    def _client(self) -> HttpClient:
        if urlsplit(self.url).scheme not in ("http", "https"):
            raise VoiceprobeError(
                f"{self.url} is a WebSocket address. Give one that starts with http or https, or "
                "use the kind openai-realtime or gemini-live."
            )
        return HttpClient(self.url, self._spec.timeout_s)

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
    return VoiceprobeError(key.hide_in_output(str(error)))


def _json_object(reply: HttpReply, key: Key) -> dict[str, Any] | None:
    try:
        body = key.hide_in_output(json.loads(reply.body.decode("utf-8-sig", errors="replace")))
    except (ValueError, RecursionError):
        return None
    return body if isinstance(body, dict) else None
