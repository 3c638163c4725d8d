"""A system as plain data, which TOML defines and runs store.

A system is a caller, with or without a recogniser before it. Without one, the caller hears the
audio itself.
"""

from voiceprobe.probes.systems.spec.parts import (
    MATCHER_VERSION,
    CallerSpec,
    ChatSpec,
    GeminiLiveSpec,
    LlamaCppSpec,
    LocalChatSpec,
    MatcherSpec,
    OpenAIRealtimeSpec,
    PluginSpec,
    RecogniserSpec,
    ServerChatSpec,
    ServerRecogniserSpec,
    ServiceSpec,
    SpeechLMSpec,
    TorchSpec,
    TransformersRecogniserSpec,
    WhisperSpec,
    can_hear,
)
from voiceprobe.probes.systems.spec.settings import Aids, Decoding, Device
from voiceprobe.probes.systems.spec.system import AUTO_PROMPT, SystemSpec

__all__ = [
    "AUTO_PROMPT",
    "MATCHER_VERSION",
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
    "can_hear",
]
