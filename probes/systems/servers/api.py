"""An OpenAI-compatible API: its address, its models, its JSON and its transcriptions."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from urllib.parse import urlsplit

from voiceprobe.probes.runtime.http import HttpClient, HttpReply, UnreachableError
from voiceprobe.probes.runtime.masking import with_urls_masked, without
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.recogniser import Recogniser, Transcript
from voiceprobe.probes.systems.servers.keys import Key
from voiceprobe.probes.systems.servers.refusals import is_permanent, quote, refusal
from voiceprobe.probes.systems.spec import ServerRecogniserSpec
from voiceprobe.probes.systems.spec.kinds import ApiSpec
from voiceprobe.probes.systems.speech_gate import Speech
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.tools import Registry

_ENDPOINTS = ("/chat/completions", "/audio/transcriptions", "/realtime", "/models")
_LISTING_TIMEOUT_S = 10
_MAX_NAMED_MODELS = 8
_LASTING_FACTS = ("owned_by", "meta", "root", "max_model_len")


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
    more = len(models) - _MAX_NAMED_MODELS
    named = ", ".join(models[:_MAX_NAMED_MODELS]) or "no model"
    return f"{named} and {more} more" if more > 0 else named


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
        self.listed = {
            str(entry["id"]): {name: entry.get(name) for name in _LASTING_FACTS}
            for entry in listed
            if isinstance(entry, dict) and "id" in entry
        }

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


class ServerRecogniser(Recogniser):
    def __init__(self, spec: ServerRecogniserSpec, language: str) -> None:
        self._api = Api(spec)
        self._language = {} if language in ("", "auto") else {"language": language}

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        self._api.load()

    def transcribe(self, speech: Speech, tools: Registry) -> Transcript:
        self._api.load()
        answer = self._api.post(
            "audio/transcriptions",
            data={"model": self._api.model, **self._language},
            files={"file": ("speech.wav", speech.clip.to_wav_bytes(), "audio/wav")},
        )
        if not isinstance(text := answer.body.get("text"), str):
            raise self._api.unexpected(answer.body)
        return Transcript(repair_surrogates(text).strip(), answer.notes)
