"""A simulated car, home and watch. Calls change their state; nothing real is ever actuated."""

from voiceprobe.probes.devices.consequences import Consequence, SimulatedDevices, apply_calls
from voiceprobe.probes.devices.state import Device, DeviceState, initial_state

__all__ = [
    "Consequence",
    "Device",
    "DeviceState",
    "SimulatedDevices",
    "apply_calls",
    "initial_state",
]
