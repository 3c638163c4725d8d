"""Where models and runs are kept."""

import os
from pathlib import Path

import platformdirs

from voiceprobe.probes.runtime.visitors import current_visitor, is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError

_APP_NAME = "voiceprobe"


def hosts_path(path: str | os.PathLike[str]) -> Path:
    """With `~` as a home folder. An unknown `~name` is left, where `Path.expanduser` raises.

    Only for what no visitor can name, such as a system's model. All else goes through `expanded`.
    """
    return Path(os.path.expanduser(path))  # noqa: PTH111


def cache_folder() -> Path:
    """Things that can be made again, such as converted models."""
    return platformdirs.user_cache_path(_APP_NAME, appauthor=False)


def hosts_folder() -> Path:
    """The data folder of whoever started the program. `VOICEPROBE_HOME` moves it."""
    if home := os.environ.get("VOICEPROBE_HOME"):
        return hosts_path(home)
    return platformdirs.user_data_path(_APP_NAME, appauthor=False)


def visitors_folder() -> Path:
    """It holds a data folder for each visitor. By its real path, which is what runs store."""
    return Path(os.path.realpath(hosts_folder() / "visitors"))


def data_folder() -> Path:
    """The user's own work. On a shared server, the user is a visitor."""
    if not is_shared():
        return hosts_folder()
    if not (visitor := current_visitor() or "").isalnum():
        raise VoiceprobeError("The server does not know whose work this is. Sign in again.")
    return visitors_folder() / visitor
