"""The registry that ships with voiceprobe: tools for a car, a home and a watch."""

from functools import cache
from importlib.resources import files

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_bytes
from voiceprobe.tools_registry.tools import Registry

DOMAIN_LABELS = {"smart_car": "Car", "smart_home": "Home", "wearables": "Wearables"}

BUNDLED_NOTICE = (
    "The bundled tools are our own writing, after Audio2Tool's published taxonomy. "
    "They are not the official tools_registry.csv."
)


@cache
def bundled_registry(*domains: str) -> Registry:
    """The bundled tools of the given domains, or of all three when none is given.

    The tools come in the order of `DOMAIN_LABELS`, whatever the order of the arguments.
    """
    for domain in domains:
        if domain not in DOMAIN_LABELS:
            raise VoiceprobeError(
                f"There is no bundled domain {domain!r}. Choose from {', '.join(DOMAIN_LABELS)}."
            )
    chosen = [domain for domain in DOMAIN_LABELS if not domains or domain in domains]
    source = "bundled"
    if len(chosen) < len(DOMAIN_LABELS):
        source += f" ({', '.join(DOMAIN_LABELS[domain] for domain in chosen)})"
    return Registry((tool for domain in chosen for tool in _read_domain(domain)), source)


@cache
def _read_domain(domain: str) -> Registry:
    file_name = f"{domain}.yaml"
    return registry_from_bytes(files(__name__).joinpath(file_name).read_bytes(), file_name)
