"""Loading a system in the background, so that a page can be drawn meanwhile."""

import threading

from voiceprobe.probes.runtime.downloads import asking_with
from voiceprobe.probes.runtime.progress import working
from voiceprobe.probes.runtime.visitors import visitors_thread
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

# A benchmark can bring a registry with every sample.
_WARM_UPS_KEPT = 64

_lock = threading.Lock()
_warm_ups: dict[tuple[str, str, bool], "WarmUp"] = {}


class WarmUp:
    def __init__(self, system: System, tools: Registry, hears: bool) -> None:
        self.step = "Starting"
        self.fraction: float | None = None
        self.error: VoiceprobeError | None = None
        self._system, self._tools, self._hears = system, tools, hears
        self._finished = threading.Event()
        visitors_thread(self._load).start()

    def wait(self, timeout_s: float | None = None) -> bool:
        """Whether it has finished, well or badly."""
        return self._finished.wait(timeout_s)

    def retry(self) -> None:
        """A failure stands until now, so that a page does not repeat it at every click."""
        with _lock:
            if self.error and self._finished.is_set():
                self._finished.clear()
                self.error, self.step, self.fraction = None, "Starting", None
                visitors_thread(self._load).start()

    def _load(self) -> None:
        try:
            # The page puts the question, so the error tells of no option or variable.
            with working(self._system.spec.computes_here), asking_with(lambda _: False, advice=""):
                self._system.load(self._tools, self._report, self._hears)
        except VoiceprobeError as error:
            # A traceback would keep half-loaded weights alive.
            error.__cause__ = error.__context__ = None
            self.error = error.with_traceback(None)
        except Exception as error:  # a thread has nobody to raise to
            cause = f"{type(error).__name__}: {error}"
            self.error = VoiceprobeError(f"{self._system.spec.name} could not load ({cause}).")
        finally:
            self._finished.set()

    def _report(self, step: str, fraction: float | None = None, /) -> None:
        self.step, self.fraction = step, fraction


def warm_up(system: System, tools: Registry, hears: bool = True) -> WarmUp:
    """Start loading, or join the load that another tab has started."""
    key = system.spec.model_dump_json(), tools.fingerprint, hears
    with _lock:
        if key not in _warm_ups:
            finished = [old for old, load in _warm_ups.items() if load.wait(0)]
            for old in finished[:-_WARM_UPS_KEPT]:
                del _warm_ups[old]
            _warm_ups[key] = WarmUp(system, tools, hears)
        return _warm_ups[key]
