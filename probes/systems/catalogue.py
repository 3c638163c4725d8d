"""The systems that can be asked for by name."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import get_args

from probes.systems.base import System
from probes.systems.cascade import Cascade
from probes.systems.spec import Device, SystemSpec
from tools_registry.errors import VoiceprobeError

DEFAULT_SYSTEM = "instant"


@cache
def presets() -> dict[str, SystemSpec]:
    tables = tomllib.loads(files(__package__).joinpath("presets.toml").read_text("utf-8"))
    return {name: SystemSpec(name=name, **table) for name, table in tables.items()}


def find_system(
    name: str = DEFAULT_SYSTEM,
    *,
    plain: bool = False,
    language: str | None = None,
    device: str | None = None,
) -> System:
    """A system by name, with the user's settings. Nothing is loaded yet."""
    if name not in presets():
        raise VoiceprobeError(f"No system is named {name!r}. Use one of: {', '.join(presets())}.")
    if device is not None and device not in get_args(Device):
        raise VoiceprobeError(
            f"{device!r} is not a device. Use one of: {', '.join(get_args(Device))}."
        )
    settings = {"language": language, "device": device}
    spec = presets()[name].model_copy(update={k: v for k, v in settings.items() if v is not None})
    return build_system(spec.plain() if plain else spec)


def build_system(spec: SystemSpec) -> System:
    return Cascade(spec)
