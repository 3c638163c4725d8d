"""A system as plain data, which TOML defines and runs store.

A system is a caller, with or without a recogniser before it. Without one, the caller hears the
audio itself.
"""

from voiceprobe.probes.systems.spec.kinds import (
    GeminiLiveSpec,
    LlamaCppSpec,
    LocalChatSpec,
    MatcherSpec,
    OpenAIRealtimeSpec,
    PluginSpec,
    ServerChatSpec,
    ServerRecogniserSpec,
    SpeechLMSpec,
    TorchSpec,
    TransformersRecogniserSpec,
    WhisperSpec,
)
from voiceprobe.probes.systems.spec.parts import (
    CallerSpec,
    ChatSpec,
    RecogniserSpec,
    ServiceSpec,
)
from voiceprobe.probes.systems.spec.system import AUTO_PROMPT, Aids, Decoding, Device, SystemSpec

__all__ = [
    "AUTO_PROMPT",
    "Aids",
    "CallerSpec",
    "ChatSpec",
    "Decoding",
    "Device",
    "GeminiLiveSpec",
    "LlamaCppSpec",
    "LocalChatSpec",
    "MatcherSpec",
    "OpenAIRealtimeSpec",
    "PluginSpec",
    "RecogniserSpec",
    "ServerChatSpec",
    "ServerRecogniserSpec",
    "ServiceSpec",
    "SpeechLMSpec",
    "SystemSpec",
    "TorchSpec",
    "TransformersRecogniserSpec",
    "WhisperSpec",
]
