"""Whether a server or a service is ready, found without running its model."""

from voiceprobe.probes.runtime.extras import has_extra
from voiceprobe.probes.systems.servers.api import Api, name_models
from voiceprobe.probes.systems.servers.gemini_live import GeminiLive
from voiceprobe.probes.systems.servers.openai_realtime import OpenAIRealtime
from voiceprobe.probes.systems.spec import (
    GeminiLiveSpec,
    OpenAIRealtimeSpec,
    ServerChatSpec,
    ServerRecogniserSpec,
    ServiceSpec,
    SystemSpec,
)
from voiceprobe.tools_registry.errors import VoiceprobeError


def check_connection(spec: ServiceSpec, timeout_s: float = 2) -> str:
    """A sentence on what was found. Raises `VoiceprobeError` if the spec would not work."""
    if isinstance(spec, OpenAIRealtimeSpec | GeminiLiveSpec):
        service = (OpenAIRealtime if isinstance(spec, OpenAIRealtimeSpec) else GeminiLive)(spec)
        service.check()
        sdk = "is installed" if has_extra(service.extra) else "will be installed on first use"
        key = f" and {spec.api_key_env} is set" if spec.api_key_env else ""
        return f"The SDK {sdk}{key}. The service was not contacted."
    api = Api(spec)
    models = api.models(timeout_s)
    model = spec.model or api.only_model(models)
    # Ollama and Gemini list longer forms of the names that they accept.
    if not {model, f"{model}:latest", f"models/{model}"} & set(models):
        raise VoiceprobeError(
            f"{api.url} does not list {model}. It serves {name_models(models)}. "
            "Correct the model's name, or start the server with that model."
        )
    return f"Connected. It serves {model}."


def unnamed_models(system: SystemSpec) -> list[str]:
    """What its servers serve now, for each part that names no model."""
    models = []
    for part in system.recogniser, system.caller:
        if isinstance(part, ServerChatSpec | ServerRecogniserSpec) and not part.model:
            api = Api(part)
            api.load()
            models.append(api.model)
    return models
