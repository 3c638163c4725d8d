"""Whatever transformers raises, as one plain message, and nothing on stderr."""

import logging
import warnings
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from voiceprobe.probes.runtime import memory
from voiceprobe.probes.runtime.downloads import find_checkpoint
from voiceprobe.probes.runtime.hub_cache import way_out_if_damaged
from voiceprobe.tools_registry.errors import VoiceprobeError

_MAX_CAUSE_LENGTH = 300
_CHATTY_LIBRARIES = ("accelerate", "bitsandbytes", "transformers")


def naming_load_faults(model: str) -> AbstractContextManager[None]:
    """For reading a checkpoint."""

    def way_out() -> str:
        folder = find_checkpoint(model)
        found = way_out_if_damaged(folder) if folder else None
        return found or "Check that it is this kind of model, and that its files are whole."

    return naming_faults(f"Could not load {model}", way_out)


def naming_run_faults(model: str) -> AbstractContextManager[None]:
    """For a loaded model's work on a request."""
    return naming_faults(
        f"Could not run {model}",
        lambda: "Check that it is this kind of model, or try another dtype or device.",
    )


@contextmanager
def naming_faults(failure: str, way_out: Callable[[], str]) -> Iterator[None]:
    _quieten_libraries()
    try:
        yield
    except Exception as error:
        # The pool answers a lack of memory.
        if isinstance(error, VoiceprobeError) or memory.is_out_of_memory(error):
            raise
        raise VoiceprobeError(f"{failure} ({in_one_line(error)}). {way_out()}") from error


def in_one_line(error: Exception) -> str:
    return " ".join(str(error).split())[:_MAX_CAUSE_LENGTH].rstrip(".") or type(error).__name__


def _quieten_libraries() -> None:
    import transformers

    transformers.logging.disable_progress_bar()  # type: ignore[no-untyped-call]
    for library in _CHATTY_LIBRARIES:
        logging.getLogger(library).setLevel(logging.ERROR)
        # `catch_warnings` is not safe among threads, so the filter stays.
        warnings.filterwarnings("ignore", module=rf"{library}(\.|$)")
