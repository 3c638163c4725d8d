"""How much of a shared server's disk visitors may fill, each and together."""

import os
import shutil
import threading
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voiceprobe.probes.runtime.folders import data_folder, visitors_folder
from voiceprobe.probes.runtime.path_allowlist import is_a_visitors, plain
from voiceprobe.tools_registry.errors import VoiceprobeError

EACH_GB = 3.0
# Each sign-in makes a new visitor, so their number has no limit.
TOTAL_GB = 30.0
_KEPT_FREE_BYTES = 500_000_000
# Jobs and uploads leave this share, so that what is finished can be saved, and a label mended.
_RESERVE = 0.05
# An empty file or folder takes room too.
_BLOCK_BYTES = 4096
# A folder is measured again after this long, or after so many times what measuring it took.
_OWN_WAIT = 1.0, 20
_OTHERS_WAIT = 30.0, 200


class QuotaError(VoiceprobeError):
    """There is no room for more of a visitor's work."""


@dataclass
class _Use:
    size_bytes: int
    measured_at_s: float
    measuring_s: float


_lock = threading.Lock()
_uses: dict[Path, _Use] = {}
_each_bytes, _total_bytes = EACH_GB * 1e9, TOTAL_GB * 1e9


def set_quotas(each_gb: float = EACH_GB, total_gb: float = TOTAL_GB) -> None:
    global _each_bytes, _total_bytes
    for size_gb in each_gb, total_gb:
        if not 0 < size_gb < 1e9:
            raise VoiceprobeError(f"{size_gb:g} GB cannot be a quota. Give a size above 0.")
    _each_bytes, _total_bytes = each_gb * 1e9, total_gb * 1e9
    _uses.clear()


def own_use() -> str:
    """Such as "12 MB of 3 GB"."""
    with _lock:
        return f"{_in_words(_use(data_folder(), _OWN_WAIT).size_bytes)} of {_in_words(_each_bytes)}"


def forget_use() -> None:
    """After the visitor's files were removed."""
    with _lock:
        _uses.pop(data_folder(), None)


def check_room(path: Path, size_bytes: int = 0) -> None:
    """Before a job goes on or an upload is taken. Any path but a visitor's has room."""
    if is_a_visitors(path):
        with _lock:
            _check(_owner(path), size_bytes, 1 - _RESERVE)


def charge(path: Path, added_bytes: int) -> None:
    """Before a file is made or grows. What makes no file larger is always allowed."""
    if added_bytes <= 0 or not is_a_visitors(path):
        return
    added_bytes = added_bytes if path.exists() else _in_blocks(added_bytes)
    with _lock:
        _check(own := _owner(path), added_bytes, 1)
        _uses[own].size_bytes += added_bytes


def _owner(path: Path) -> Path:
    visitors = visitors_folder()
    return visitors.joinpath(*plain(path).relative_to(visitors).parts[:1])


def _check(own: Path, added_bytes: int, share: float) -> None:
    # Nobody is refused on an old figure: the host may have made room.
    if _lack(own, added_bytes, share):
        _uses.clear()
        if lack := _lack(own, added_bytes, share):
            raise QuotaError(lack)


def _lack(own: Path, added_bytes: int, share: float) -> str | None:
    advice = "Remove runs or files under Your files, or ask the host for more room."
    wanted_bytes = _use(own, _OWN_WAIT).size_bytes + added_bytes
    if wanted_bytes > _each_bytes * share:
        return f"Your work would pass your limit of {_in_words(_each_bytes)} here. {advice}"
    others = (folder for folder in visitors_folder().glob("*") if folder != own)
    wanted_bytes += sum(_use(folder, _OTHERS_WAIT).size_bytes for folder in others)
    if wanted_bytes > _total_bytes * share:
        return f"All visitors' work would pass the limit of {_in_words(_total_bytes)}. {advice}"
    disk = next(folder for folder in (own, *own.parents) if folder.exists())
    if (shutil.disk_usage(disk).free - added_bytes) * share < _KEPT_FREE_BYTES:
        return f"The server's disk is nearly full. {advice}"
    return None


def _use(folder: Path, wait: tuple[float, float]) -> _Use:
    """Measured on the disk, so that all counts, whoever wrote it and in whichever process."""
    use, now_s = _uses.get(folder), time.monotonic()
    if not use or now_s - use.measured_at_s >= max(wait[0], wait[1] * use.measuring_s):
        size_bytes = _size_bytes(folder)
        use = _uses[folder] = _Use(size_bytes, now_s, time.monotonic() - now_s)
    return use


def _size_bytes(top: Path) -> int:
    size_bytes = 0
    for folder, _, names in os.walk(top):
        size_bytes += _BLOCK_BYTES
        for name in names:
            # A file in the making is charged when it is whole.
            if not name.startswith(".unfinished-"):
                with suppress(OSError):
                    size_bytes += _in_blocks(os.lstat(f"{folder}/{name}").st_size)
    return size_bytes


def _in_blocks(size_bytes: int) -> int:
    return max(1, -(-size_bytes // _BLOCK_BYTES)) * _BLOCK_BYTES


def _in_words(size_bytes: float) -> str:
    return f"{size_bytes / 1e9:.4g} GB" if size_bytes >= 1e9 else f"{size_bytes / 1e6:.3g} MB"
