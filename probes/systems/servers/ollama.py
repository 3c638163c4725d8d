"""A running Ollama: its models as systems, and its own chat API.

Behind /v1 it cuts a long prompt in silence, and its context is fixed.
"""

import json
import os
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, Self
from urllib.parse import urlsplit

from voiceprobe.probes.runtime.http import HttpClient
from voiceprobe.probes.systems.chat.native_tools import native_call
from voiceprobe.probes.systems.servers.api import TOO_LONG, Answer, Api, RefusedError
from voiceprobe.probes.systems.servers.quirks import Knowledge
from voiceprobe.probes.systems.spec import Aids, ServerChatSpec, SystemSpec, WhisperSpec
from voiceprobe.probes.systems.spec.parts import LAPTOP_TIMEOUT_S
from voiceprobe.tools_registry.errors import VoiceprobeError

PREFIXES = ("ollama/", "ollama-audio/")
_PORT = 11434
_LISTING_TIMEOUT_S = 1
_LISTED_EVERY_S = 5
_CASCADE_AIDS = Aids(
    speech_gate=True, vocabulary_hints=True, short_window=True, tool_shortlist=True
)

# Twice its smallest default.
_FIRST_CONTEXT_TOKENS = 8192
_BYTES_PER_TOKEN = 3.5
_DIGEST_TIMEOUT_S = 10
_OPTIONS = {
    "max_tokens": "num_predict",
    "max_completion_tokens": "num_predict",
    "repetition_penalty": "repeat_penalty",
} | {
    name: name
    for name in ("temperature", "top_p", "seed", "stop", "frequency_penalty", "presence_penalty")
}


def ollama_address() -> str:
    """From OLLAMA_HOST, which may lack its scheme, its host or its port."""
    given = os.environ.get("OLLAMA_HOST", "").strip(" \"'").rstrip("/")
    if "://" in given:
        return given
    parts = urlsplit(f"//{given}")
    # A server that listens on every address is reached on this one.
    host = "127.0.0.1" if parts.hostname in (None, "0.0.0.0", "::") else parts.hostname
    return f"http://{f'[{host}]' if ':' in host else host}:{parts.port or _PORT}"


def ollama_systems() -> dict[str, SystemSpec]:
    """None if no Ollama answers. Pages ask at every click, so a listing lasts a few seconds."""
    with suppress(ValueError):  # OLLAMA_HOST is no address.
        return _listed(ollama_address(), time.monotonic() // _LISTED_EVERY_S)
    return {}


def listed_models(address: str, timeout_s: float) -> Any:
    return json.loads(_client(address).get("api/tags", {}, timeout_s).body)["models"]


@lru_cache(maxsize=1)
def _listed(address: str, period: float) -> dict[str, SystemSpec]:
    try:
        models = listed_models(address, _LISTING_TIMEOUT_S)
        # A cloud model would send the user's speech away, and be billed.
        local = [model for model in models if not model.get("remote_host")]
        systems = [each for model in local for each in _systems_of(address, model)]
    except (VoiceprobeError, ValueError, LookupError, TypeError, AttributeError):
        return {}  # Nothing is there, or it is not Ollama.
    return {system.name: system for system in systems}


def _systems_of(address: str, model: dict[str, Any]) -> list[SystemSpec]:
    """A cascade for each model that can chat, and the model alone if it can hear."""
    tag, can = model["name"], _capabilities(address, model["name"], model["digest"])
    name = tag.removesuffix(":latest")
    caller = ServerChatSpec(url=f"{address}/v1", model=tag, timeout_s=LAPTOP_TIMEOUT_S)
    cascade = SystemSpec(
        name=PREFIXES[0] + name,
        description=f"Whisper base, then {name} from your Ollama.",
        recogniser=WhisperSpec(model="base"),
        caller=caller,
        aids=_CASCADE_AIDS,
    )
    description = f"{name} from your Ollama, hearing the audio itself."
    alone = SystemSpec(name=PREFIXES[1] + name, description=description, caller=caller)
    return [system for needs, system in (("completion", cascade), ("audio", alone)) if needs in can]


@cache
def _capabilities(address: str, tag: str, digest: str) -> list[str]:
    reply = _client(address).post("api/show", 0, lambda reply: True, json={"model": tag})
    return list(json.loads(reply.body).get("capabilities", ["completion"]))


@cache
def _client(address: str) -> HttpClient:
    return HttpClient(address, timeout_s=10)


@dataclass(frozen=True)
class OllamaApi:
    api: Api
    longest_context_tokens: int
    hears: bool

    @classmethod
    def behind(cls, api: Api) -> Self | None:
        """None for any other server. Ollama's names all have a tag, and it describes each."""
        has_tags = api.listed and all(":" in name for name in api.listed)
        if not (has_tags and api.url.endswith("/v1")) or api.owner in ("llamacpp", "vllm"):
            return None
        try:
            shown = api.post(_address(api, "show"), json={"model": api.model}).body
        except RefusedError as error:
            if error.is_passing:
                raise
            return None
        if not isinstance(facts := shown.get("model_info"), dict):
            return None
        longest = facts.get(f"{facts.get('general.architecture')}.context_length")
        hears = "audio" in (shown.get("capabilities") or ())
        return cls(api, longest if isinstance(longest, int) else _FIRST_CONTEXT_TOKENS, hears)

    def digest(self) -> str:
        """A tag keeps its name when it is pulled or created again. Empty if it is not listed."""
        tags = self.api.model, f"{self.api.model}:latest"
        with suppress(VoiceprobeError, ValueError, LookupError, TypeError):
            listed = listed_models(self.api.url.removesuffix("/v1"), _DIGEST_TIMEOUT_S)
            return next((str(each["digest"]) for each in listed if each["name"] in tags), "")
        return ""

    def complete(
        self, body: dict[str, Any], thinks: bool, known: Knowledge, extra_s: float
    ) -> Answer | None:
        """Takes and gives OpenAI's format. None if it should be asked again, with more context."""
        request = self._request(body, thinks)
        options, asked_tokens = request["options"], known.context_tokens
        is_users_context = "num_ctx" in options
        if asked_tokens and not is_users_context:
            options["num_ctx"] = asked_tokens
        can_grow = not is_users_context and (asked_tokens or 0) < self.longest_context_tokens
        try:
            answer = self.api.post_json(_address(self.api, "chat"), request, extra_s)
        except RefusedError as error:
            if not (can_grow and error.says(TOO_LONG)):
                raise
        else:
            reply = answer.body
            has_run_out = reply.get("done_reason") == "length" and (
                reply.get("eval_count", 0) < options["num_predict"]
            )
            if not (has_run_out and can_grow):
                return self._as_openai(answer)
        texts = [request.get("tools"), [message["content"] for message in request["messages"]]]
        needed = len(str(texts).encode()) / _BYTES_PER_TOKEN + options["num_predict"]
        # In few steps, since each loads the model again.
        tokens = 2 * asked_tokens if asked_tokens else _FIRST_CONTEXT_TOKENS
        while tokens < needed:
            tokens *= 2
        with known.lock:
            tokens = min(tokens, self.longest_context_tokens)
            known.context_tokens = max(known.context_tokens or 0, tokens)
        return None

    def _request(self, body: dict[str, Any], thinks: bool) -> dict[str, Any]:
        request = {name: value for name, value in body.items() if name not in _OPTIONS}
        options = {_OPTIONS[name]: value for name, value in body.items() if name in _OPTIONS}
        if isinstance(stop := options.get("stop"), str):
            options["stop"] = [stop]
        # A model that can think does unless told not to, and the others refuse to be told to.
        effort = body.get("reasoning_effort", None if thinks else "none")
        request.setdefault("logprobs", True)  # A version that has none ignores the field.
        request.setdefault("think", False if effort == "none" else effort)
        match body.get("response_format"):
            case {"json_schema": {"schema": schema}}:
                request["format"] = schema
            case {"type": "json_object"}:
                request["format"] = "json"
        called = {
            call["id"]: call["function"]["name"]
            for message in body["messages"]
            for call in message.get("tool_calls", ())
        }
        return request | {
            "messages": [self._message(message, called) for message in body["messages"]],
            "options": options | body.get("options", {}),
            **dict.fromkeys(("stream", "truncate", "shift"), False),
        }

    def _message(self, message: dict[str, Any], called: dict[str, str]) -> dict[str, Any]:
        message = dict(message)
        if isinstance(parts := message["content"], list):
            if not self.hears:
                raise VoiceprobeError(
                    f"{self.api.model} cannot hear, and Ollama would drop the audio in silence. "
                    "Give the system a recogniser, or send text."
                )
            message["content"] = "\n\n".join(part["text"] for part in parts if "text" in part)
            message["images"] = [_base64_audio(part) for part in parts if "text" not in part]
        if calls := message.get("tool_calls"):
            message["tool_calls"] = [call | _with_arguments(call, json.loads) for call in calls]
        if "tool_call_id" in message:
            message["tool_name"] = called.get(message["tool_call_id"])
        return message

    def _as_openai(self, answer: Answer) -> Answer:
        reply = answer.body
        if not isinstance(said := reply.get("message"), dict):
            raise self.api.unexpected(reply)
        message = {
            "content": said.get("content"),
            "reasoning": said.get("thinking"),
            "tool_calls": [
                _with_arguments(call, lambda value: json.dumps(value, ensure_ascii=False))
                for call in said.get("tool_calls") or ()
            ],
        }
        choice = {"message": message, "logprobs": {"content": reply.get("logprobs")}}
        body = {
            "model": reply.get("model"),
            "choices": [choice | {"finish_reason": reply.get("done_reason")}],
            "usage": {
                "prompt_tokens": reply.get("prompt_eval_count"),
                "completion_tokens": reply.get("eval_count"),
            },
        }
        loading_ms = reply.get("load_duration", 0) / 1e6
        return replace(answer, body=body, loading_ms=loading_ms)


def _address(api: Api, endpoint: str) -> str:
    return f"{api.address.removesuffix('/v1')}/api/{endpoint}"


def _with_arguments(call: dict[str, Any], convert: Any) -> dict[str, Any]:
    function = call.get("function", {})
    return native_call(function.get("name"), convert(function.get("arguments") or {}))


def _base64_audio(part: dict[str, Any]) -> str:
    data: str = part["input_audio"]["data"] if "input_audio" in part else part["audio_url"]["url"]
    return data.rpartition(",")[2]
