"""From a system's spec to the parts that run it. Nothing is loaded yet."""

from voiceprobe.probes.systems import spec as specs
from voiceprobe.probes.systems.asr.recogniser import Recogniser
from voiceprobe.probes.systems.asr.transformers_recogniser import TransformersRecogniser
from voiceprobe.probes.systems.asr.whisper import WhisperRecogniser
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.callers.caller import Caller
from voiceprobe.probes.systems.callers.chat_caller import ChatCaller
from voiceprobe.probes.systems.callers.matcher.caller import MatcherCaller
from voiceprobe.probes.systems.callers.plugin import PluginCaller
from voiceprobe.probes.systems.catalogue import is_users_front_end, is_withheld
from voiceprobe.probes.systems.chat.model import ChatModel
from voiceprobe.probes.systems.front_end import FrontEnd
from voiceprobe.probes.systems.hosts_systems import Withheld, check_is_the_hosts, withheld_error
from voiceprobe.probes.systems.local.chat import LocalChat
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.systems.servers.chat import ServerChat
from voiceprobe.probes.systems.servers.gemini_live import GeminiLive
from voiceprobe.probes.systems.servers.llama_cpp import LlamaCpp
from voiceprobe.probes.systems.servers.openai_realtime import OpenAIRealtime
from voiceprobe.probes.systems.servers.transcription import ServerRecogniser
from voiceprobe.probes.systems.speechlm.model import SpeechLM


def build_system(spec: specs.SystemSpec) -> System:
    check_is_the_hosts(spec)
    if is_withheld(spec.recogniser, spec.caller):
        return Withheld(spec)
    front_end = build_front_end(spec.front_end) if spec.front_end else None
    return Pipeline(spec, _recogniser(spec), _caller(spec), front_end)


def build_front_end(name: str) -> FrontEnd:
    return FrontEnd(name, is_users_front_end(name))


def build_chat_model(spec: specs.ChatSpec, device: specs.Device) -> ChatModel:
    if is_withheld(spec):
        raise withheld_error(spec.model or "That model")
    match spec:
        case specs.LocalChatSpec():
            return LocalChat(spec, device)
        case specs.SpeechLMSpec():
            return SpeechLM(spec, device)
        case specs.LlamaCppSpec():
            return LlamaCpp(spec, device)
        case specs.ServerChatSpec():
            return ServerChat(spec)
        case specs.OpenAIRealtimeSpec():
            return OpenAIRealtime(spec)
        case specs.GeminiLiveSpec():
            return GeminiLive(spec)


def _recogniser(system: specs.SystemSpec) -> Recogniser | None:
    match spec := system.recogniser:
        case None:
            return None
        case specs.WhisperSpec():
            return WhisperRecogniser(spec, system)
        case specs.TransformersRecogniserSpec():
            return TransformersRecogniser(spec, system.device, system.language)
        case specs.ServerRecogniserSpec():
            return ServerRecogniser(spec, system.language)


def _caller(system: specs.SystemSpec) -> Caller:
    match spec := system.caller:
        case specs.MatcherSpec():
            return MatcherCaller(spec, system.language)
        case specs.PluginSpec():
            return PluginCaller(spec)
        case _:
            return ChatCaller(system, build_chat_model(spec, system.device))
