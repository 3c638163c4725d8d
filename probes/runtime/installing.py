"""Running pip in the environment that `make` made: one at a time, and so that a kill is mended.

Set-up imports this before anything is installed, so it uses the standard library alone.
"""

import importlib
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import distributions
from pathlib import Path
from typing import IO

from voiceprobe.tools_registry.errors import VoiceprobeError

NO_INSTALL_VARIABLE = "VOICEPROBE_NO_INSTALL"
_PIP = (sys.executable, "-P", "-m", "pip", "--disable-pip-version-check", "--no-input")


class InstallError(VoiceprobeError):
    """pip failed, or its sources lack what is needed."""


def state_folder() -> Path:
    return Path(sys.prefix) / ".voiceprobe"


def pins_file() -> Path:
    """Set-up's copy of requirements.txt. An environment without it is the user's own."""
    return state_folder() / "requirements.txt"


def is_ours() -> bool:
    return pins_file().is_file()


def may_install() -> bool:
    is_off = os.environ.get(NO_INSTALL_VARIABLE) == "1"
    return is_ours() and not is_off and os.access(state_folder(), os.W_OK)


def tested_versions() -> dict[str, str]:
    lines = pins_file().read_text("utf-8").splitlines()
    pins = (line.partition("==") for line in lines if "==" in line and not line.startswith("#"))
    return {package_of(name): version for name, _, version in pins}


def installed_versions() -> dict[str, str]:
    return {package_of(found.name or ""): found.version for found in distributions()}


def package_of(requirement: str) -> str:
    return re.sub(r"[_.]", "-", re.split(r"[\[<>=]", requirement)[0]).lower()


def unfinished() -> set[str]:
    """Packages that pip is installing, or was when it ended. Half of one may be importable."""
    return {path.name for path in state_folder().glob("unfinished/*")}


@contextmanager
def sole_installer(on_waiting: Callable[[], None]) -> Iterator[IO[str]]:
    """The lock, for `install`. It shuts out other threads as well as other processes."""
    import fcntl

    with (state_folder() / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            on_waiting()
            fcntl.flock(lock, fcntl.LOCK_EX)
        if unfinished():
            # pip writes INSTALLER last, yet takes a package that lacks it for installed.
            for record in Path(sysconfig.get_path("purelib")).glob("*.dist-info"):
                if not (record / "INSTALLER").exists():
                    shutil.rmtree(record)
        importlib.invalidate_caches()
        yield lock


def is_offered(pins: Mapping[str, str], options: Sequence[str] = ()) -> bool:
    """Whether pip's sources, with those in `options`, hold all of these for this Python."""

    def versions(package: str) -> list[str]:
        command = [*_PIP, "index", "versions", package, "--retries=1", "--timeout=15", *options]
        listing = subprocess.run(command, capture_output=True, text=True, errors="replace")
        return re.split(r"[,\s]+", listing.stdout)

    return all(version in versions(package) for package, version in pins.items())


def install(
    lock: IO[str],
    requirements: Iterable[str],
    pins: Mapping[str, str],
    options: Sequence[str],
    on_line: Callable[[str], None],
) -> None:
    """`pins` hold for whatever gets installed, so pip fails sooner than replace one of them."""
    # Pinned where they are named, as pip calls a constraint that it cannot find a conflict.
    named = {
        package: f"{re.split('[<>=]', text)[0]}=={pins[package]}" if package in pins else text
        for text in requirements
        if (package := package_of(text))
    }
    others = [f"{package}=={pin}\n" for package, pin in pins.items() if package not in named]
    marks = [state_folder() / "unfinished" / package for package in named]
    present = installed_versions()
    # Beside the environment, as /tmp is often too small for CUDA's libraries.
    scratch = state_folder() / "scratch"
    shutil.rmtree(scratch, ignore_errors=True)
    try:
        scratch.mkdir()
        for mark in marks:
            mark.parent.mkdir(exist_ok=True)
            if mark.name not in present or present[mark.name] != pins.get(mark.name):
                mark.touch()
        constraints = scratch / "constraints.txt"
        constraints.write_text("".join(others))
        arguments = ["--progress-bar=off", "--constraint", str(constraints), *options]
        _run([*_PIP, "install", *arguments, *named.values()], scratch, lock, on_line)
    except OSError as error:
        raise InstallError(f"Could not install packages ({error}).") from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        importlib.invalidate_caches()
    for mark in marks:
        mark.unlink(missing_ok=True)


def _run(command: list[str], scratch: Path, lock: IO[str], on_line: Callable[[str], None]) -> None:
    errors = []
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        env=os.environ | {"TMPDIR": str(scratch), "PYTHONUNBUFFERED": "1"},
        # If we are killed, the lock lasts for as long as pip does.
        pass_fds=[lock.fileno()],
    ) as pip:
        try:
            for line in map(str.rstrip, pip.stdout or ()):
                if line.startswith("ERROR: ") and "ResolutionImpossible" not in line:
                    errors.append(line.removeprefix("ERROR: "))
                on_line(line)
        except BaseException:
            pip.kill()
            raise
    if pip.returncode:
        cause = errors[-1][:300].rstrip(".") if errors else f"pip's status was {pip.returncode}"
        raise InstallError(
            f"Could not install packages ({cause}). Check the connection to pip's index and the "
            "free disk space. Then try again: finished packages are kept."
        )
