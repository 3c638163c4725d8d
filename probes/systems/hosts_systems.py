"""On a shared server, only what the host has defined may run, and what costs only if offered."""

from voiceprobe.probes.runtime.visitors import is_shared, refuse_visitors
from voiceprobe.probes.systems.catalogue import available, presets
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError


def hosts_systems() -> list[SystemSpec]:
    """The presets still count where the host's file changes them, or is broken."""
    try:
        return [*presets().values(), *available().values()]
    except VoiceprobeError:
        return list(presets().values())


def may_run(spec: SystemSpec) -> bool:
    """A visitor may change aids, prompt, language and decoding, and switch a front end off."""
    return not is_shared() or any(_is_made_of(spec, known) for known in hosts_systems())


def check_is_the_hosts(spec: SystemSpec) -> None:
    if not may_run(spec):
        refuse_visitors(f"add a model, a device or an address, as {spec.name} would")


def _is_made_of(spec: SystemSpec, known: SystemSpec) -> bool:
    return (
        spec.recogniser in (None, known.recogniser)
        and spec.front_end in (None, known.front_end)
        and (spec.caller, spec.device) == (known.caller, known.device)
    )
