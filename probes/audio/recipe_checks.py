"""Checks that the parts of a condition share."""

from collections.abc import Mapping
from numbers import Real
from typing import Any

from voiceprobe.probes.runtime.files import expanded
from voiceprobe.tools_registry.errors import VoiceprobeError


def check_keys(what: str, data: object, known: list[str]) -> None:
    if not isinstance(data, Mapping):
        raise VoiceprobeError(f"A {what} must be an object with the keys {', '.join(known)}.")
    for key in data:
        if key not in known:
            raise VoiceprobeError(f"A {what} has no {key!r}. Its keys are {', '.join(known)}.")


def number_within(what: str, value: Any, lowest: float, highest: float, unit: str) -> float:
    is_number = isinstance(value, Real) and not isinstance(value, bool)
    if not (is_number and lowest <= value <= highest):
        raise VoiceprobeError(
            f"{what} must be a number from {lowest:g} to {highest:g} {unit}, not {value!r}."
        )
    return float(value) + 0.0  # -0.0 would be stored as a different condition from 0.0.


def is_on_disk(source: str) -> bool:
    try:
        return bool(source) and expanded(source).exists()
    except (OSError, RuntimeError):
        return False
