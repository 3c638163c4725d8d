"""Ending the process while a model is still loading or running in the background."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from contextlib import suppress

from voiceprobe.probes.runtime.visitors import has_work_in_background


def run_to_exit(command: Callable[[], int]) -> int:
    """For the process's own entry point alone. The command's imports belong inside it."""
    status = 1

    # Registered first, so that it runs after the clean-ups of everything that the command imports.
    @atexit.register
    def leave_early() -> None:
        # Python's own shutdown aborts the process if such a thread then returns from C++ code.
        if has_work_in_background():
            for stream in sys.stdout, sys.stderr:
                with suppress(OSError, ValueError):
                    stream.flush()
            os._exit(status)

    status = command()
    gc.freeze()  # Or the collector would search every sample once more on the way out.
    return status
