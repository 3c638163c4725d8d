"""The built-in noises by name, and what else a noise's name may mean."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from types import MappingProxyType

from voiceprobe.probes.runtime.files import expanded
from voiceprobe.tools_registry.errors import VoiceprobeError


@dataclass(frozen=True)
class NoiseKind:
    """A synthesised noise, as it is shown to people."""

    label: str
    description: str


BUILT_IN_NOISES: Mapping[str, NoiseKind] = MappingProxyType(
    {
        "highway": NoiseKind("Highway", "Inside a car at speed: road rumble, tyres and wind."),
        "engine": NoiseKind("Engine", "A four-cylinder engine heard from the cabin."),
        "wind": NoiseKind("Wind", "Gusts and buffeting, as through an open window."),
        "hvac": NoiseKind("HVAC hum", "A ventilation fan: rushing air, blade tone and mains hum."),
        "fan": NoiseKind("Fan", "A dashboard blower on high: a hiss of air and a motor's whine."),
        "rain": NoiseKind("Rain", "Steady rain, with drops striking the roof and glass."),
        "turn-signal": NoiseKind("Turn signal", "An indicator's tick and tock in a quiet cabin."),
        "babble": NoiseKind("Babble", "A room of voices that say no real words."),
        "talk-radio": NoiseKind("Talk radio", "One voice on a radio: real words, and no command."),
        "impulsive": NoiseKind("Impulsive", "Knocks, slams and clinks, with quiet between them."),
        "white": NoiseKind("White noise", "Equal power at every frequency."),
        "pink": NoiseKind("Pink noise", "Equal power in every octave."),
    }
)
NOISE_LABELS = {name: f"{kind.label} (synthetic)" for name, kind in BUILT_IN_NOISES.items()}


def _without_separators(name: str) -> str:
    return re.sub(r"[\s_-]", "", name.lower())


_NAME_BY_SPELLING = {
    _without_separators(spelling): name
    for name, kind in BUILT_IN_NOISES.items()
    for spelling in (name, kind.label)
}


def built_in_name(spelling: str) -> str | None:
    """The key for a spelling such as "turn_signal" or "HVAC hum"; None if it is not built in."""
    return _NAME_BY_SPELLING.get(_without_separators(spelling))


def noise_path(source: str) -> Path:
    """The file or folder named by a source that is not built in."""
    try:
        path = expanded(source)
        path.stat()
    except PermissionError:
        raise VoiceprobeError(f"{source} cannot be read. Check its permissions.") from None
    except (OSError, ValueError, RuntimeError):
        raise VoiceprobeError(
            f"The noise {source} is not built in, and no such file or folder exists. "
            f"The built-in noises are {', '.join(BUILT_IN_NOISES)}."
        ) from None
    return path
