"""A simulated car, home and watch. Calls change their state; nothing real is ever actuated."""

from voiceprobe.probes.live.devices.consequences import Consequence, apply_calls
from voiceprobe.probes.live.devices.state import Device, DeviceState, initial_state

__all__ = ["Consequence", "Device", "DeviceState", "apply_calls", "initial_state"]
