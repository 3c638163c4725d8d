"""Whether a server or a service is ready, found without running its model."""

from voiceprobe.probes.systems.spec import ServiceSpec, SystemSpec


def check_connection(spec: ServiceSpec, timeout_s: float = 2) -> str:
    return spec.check_connection(timeout_s)


def unnamed_models(system: SystemSpec) -> list[str]:
    """What its servers serve now, for each part that names no model."""
    return [model for part in system.parts if (model := part.unnamed_model()) is not None]
