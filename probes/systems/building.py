"""From a system's spec to the parts that run it. Nothing is loaded yet."""

from voiceprobe.probes.exchange import Prediction, Request
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import is_users_front_end, is_withheld
from voiceprobe.probes.systems.chat.model import ChatModel
from voiceprobe.probes.systems.front_end import FrontEnd
from voiceprobe.probes.systems.hosts_systems import check_is_the_hosts
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.systems.spec import ChatSpec, Device, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry


def build_system(spec: SystemSpec) -> System:
    """Nothing is loaded yet."""
    check_is_the_hosts(spec)
    if is_withheld(*spec.parts):
        return _Withheld(spec)
    front_end = build_front_end(spec.front_end) if spec.front_end else None
    recogniser = spec.recogniser.build(spec) if spec.recogniser else None
    return Pipeline(spec, recogniser, spec.caller.build(spec), front_end)


def build_front_end(name: str) -> FrontEnd:
    return FrontEnd(name, is_users_front_end(name))


def build_chat_model(spec: ChatSpec, device: Device) -> ChatModel:
    if is_withheld(spec):
        raise _withheld_error(spec.model or "That model")
    return spec.build_model(device)


class _Withheld(System):
    """Stands in for a system that is off for visitors. It has no parts, so it can send nothing."""

    def load(self, tools: Registry, progress: Progress = no_progress, hears: bool = True) -> None:
        raise _withheld_error(self.spec.name)

    def predict(self, request: Request) -> Prediction:
        raise _withheld_error(self.spec.name)


def _withheld_error(name: str) -> VoiceprobeError:
    return VoiceprobeError(
        f"{name} is off for visitors, since it may cost the host money. Choose another, or ask "
        "them to offer it: voiceprobe demo --share --system NAME"
    )
