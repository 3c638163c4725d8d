"""One writer to a folder. Whatever stops it, the user is told how to go on."""

import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from voiceprobe.tools_registry.errors import VoiceprobeError

LOCK_FILE = ".lock"
# `is_claimed` holds the lock for an instant.
_WAIT_S = 0.5


class StoppedError(VoiceprobeError):
    """The work cannot go on now, and can be resumed. `claiming` adds how."""


@contextmanager
def claiming(folder: Path, lock_file: str = LOCK_FILE) -> Iterator[None]:
    """Make the folder and be its only writer. The system frees the lock of a killed process."""
    lock = FileLock(folder / lock_file, timeout=_WAIT_S)
    with naming_disk_faults(folder):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise VoiceprobeError(
                f"Another process is writing to {folder}. Wait for it, or use a new folder."
            ) from None
    try:
        with saying_how_to_resume(f"run it again with --out {shlex.quote(str(folder))}"):
            yield
    finally:
        lock.release()


def is_claimed(folder: Path) -> bool:
    if not (folder / LOCK_FILE).exists():
        return False
    try:
        # Another reader may hold it for an instant too.
        with FileLock(folder / LOCK_FILE, timeout=0.02, poll_interval=0.005):
            return False
    except Timeout:
        return True
    except OSError:
        return False


@contextmanager
def saying_how_to_resume(how: str) -> Iterator[None]:
    """Ctrl-C gets it as a note, which the command line prints, and so does a traceback."""
    advice = f"What is finished is kept. To resume, {how}"
    try:
        yield
    except KeyboardInterrupt as interrupt:
        interrupt.add_note(advice)
        raise
    except StoppedError as error:
        raise VoiceprobeError(f"{error} {advice}") from error


@contextmanager
def naming_disk_faults(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoppedError(
            f"Cannot write to {folder} ({error.strerror or error}). Fix that, or use another "
            "folder."
        ) from error
