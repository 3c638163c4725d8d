"""The models of a running Ollama, as systems."""

import json
import os
import time
from contextlib import suppress
from functools import cache, lru_cache
from typing import Any
from urllib.parse import urlsplit

from voiceprobe.probes.runtime.http import HttpClient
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
