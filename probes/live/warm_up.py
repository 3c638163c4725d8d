"""Loading a system in the background, so that a page can be drawn meanwhile."""

import threading

from probes.systems.base import System
from tools_registry.errors import VoiceprobeError
from tools_registry.tools import Registry

_lock = threading.Lock()
_warm_ups: dict[tuple[str, str], "WarmUp"] = {}


class WarmUp:
    def __init__(self, system: System, tools: Registry) -> None:
        self.step = "Starting"
        self.fraction: float | None = None
        self.error: str | None = None
        self._finished = threading.Event()
        threading.Thread(target=self._load, args=(system, tools), daemon=True).start()

    def wait(self, timeout_s: float) -> bool:
        """Whether it has finished, well or badly."""
        return self._finished.wait(timeout_s)

    def _load(self, system: System, tools: Registry) -> None:
        try:
            system.load(tools, self._report)
        except VoiceprobeError as error:
            self.error = str(error)
        except Exception as error:  # a thread has nobody to raise to
            self.error = f"{system.spec.name} could not load ({type(error).__name__}: {error})."
        finally:
            self._finished.set()

    def _report(self, step: str, fraction: float | None = None, /) -> None:
        self.step, self.fraction = step, fraction


def warm_up(system: System, tools: Registry, retry: bool = False) -> WarmUp:
    """Start loading, or join the load that has started. A failure stands until `retry`."""
    key = system.spec.model_dump_json(), tools.fingerprint
    with _lock:
        if key not in _warm_ups or (retry and _warm_ups[key].error):
            _warm_ups[key] = WarmUp(system, tools)
        return _warm_ups[key]
