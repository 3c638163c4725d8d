"""What a visitor to a shared server can choose from: their uploads, and the host's offers."""

import re
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import IO

from voiceprobe.probes.audio.decoding import AUDIO_SUFFIXES
from voiceprobe.probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from voiceprobe.probes.datasets.hub import is_hub_source
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.datasets.store import NOISE_FOLDER, numbered
from voiceprobe.probes.datasets.workspace import own_noises
from voiceprobe.probes.runtime import path_allowlist
from voiceprobe.probes.runtime.folder_lock import is_claimed
from voiceprobe.probes.runtime.folders import data_folder, hosts_folder, hosts_path, visitors_folder
from voiceprobe.probes.runtime.quota import charge, check_room, forget_use
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry

MOST_BYTES = 2_000_000_000
"""Of one visitor's uploads, unpacked."""
MOST_FILES = 20_000
_UPLOADS = "uploads"
_NAME_CHARACTERS = 60
_PIECE_BYTES = 1 << 20
_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)
# The others can unpack to any size in one step.
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)

_Member = tuple[PurePosixPath, int, Callable[[], IO[bytes]]]
"""Where a file goes, its size in bytes, and how to open it."""

_offered_tools: dict[str, Registry] = {}


def own_names() -> list[str]:
    """The visitor's uploads, then the data sets that they have made."""
    return _names_in(_UPLOADS, "datasets")


def saved_noises() -> dict[str, Path]:
    """The workspace's, and what `import` saved between the turns of calls in the user's sets."""
    found = sorted((data_folder() / "datasets").glob(f"*/{NOISE_FOLDER}/"))
    return own_noises() | {f"Noise of the calls in {path.parent.name}": path for path in found}


def keep_uploads(files: Mapping[str, bytes]) -> str:
    """The name of what they became: a file alone stays one, and several or a zip make a folder."""
    folder = data_folder() / _UPLOADS
    lead = min(files, key=lambda name: name.lower().endswith(AUDIO_SUFFIXES))
    name = PurePosixPath(_safe_name(lead))
    is_zip = len(files) == 1 and name.suffix.lower() == ".zip"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        members = [*(_zipped(files[lead], name.name) if is_zip else _loose(files))]
        _check_room(folder, members)
        with TemporaryDirectory(prefix=".", dir=folder) as scratch:
            made = _unpack(members, Path(scratch, "upload"))
            suffix = "" if made.is_dir() else made.suffix
            targets = (folder / (stem + suffix) for stem in numbered(name.stem))
            target = next(path for path in targets if not path.exists())
            made.rename(target)
    except _ZIP_FAULTS:
        raise VoiceprobeError(
            f"{name} cannot be unpacked. Zip the folder again, with no password."
        ) from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "a name in it cannot be a file's"
        raise VoiceprobeError(f"{name} cannot be kept ({cause}). Check it.") from None
    finally:
        forget_use()
    return f"{_UPLOADS}/{target.name}"


def removable_names() -> list[str]:
    """What the visitor has made that can be large. Their uploads are in `own_names`."""
    caches = [name for name in ("cache", "verdicts") if (data_folder() / name).exists()]
    return _names_in("runs", "datasets", "playlists") + caches


def _names_in(*folders: str) -> list[str]:
    own = data_folder()
    return [
        f"{each}/{path.name}" for each in folders for path in sorted((own / each).glob("[!.]*"))
    ]


def remove_own(name: str) -> None:
    if name not in (*own_names(), *removable_names()):
        return
    if (path := data_folder() / name).is_dir() and is_claimed(path):
        raise VoiceprobeError(f"{name} is being written. Stop its job first.")
    shutil.rmtree(path, ignore_errors=True) if path.is_dir() else path.unlink(missing_ok=True)
    forget_use()


def remove_upload(name: str) -> None:
    if name.startswith(f"{_UPLOADS}/"):
        remove_own(name)


def _safe_name(name: str) -> str:
    last = PurePosixPath(name.replace("\\", "/")).name
    return re.sub(r"[^\w.-]+", "-", last)[-_NAME_CHARACTERS:].strip(".-") or "upload"


def _loose(files: Mapping[str, bytes]) -> Iterator[_Member]:
    for name, content in files.items():
        # Rows name their recordings, so among several files each keeps its name.
        kept = _safe_name(name) if len(files) == 1 else _inside(name, "The upload").name
        yield PurePosixPath(kept), len(content), partial(BytesIO, content)


def _zipped(content: bytes, name: str) -> Iterator[_Member]:
    archive = zipfile.ZipFile(BytesIO(content))
    for member in archive.infolist():
        if member.compress_type not in _ZIP_METHODS:
            raise NotImplementedError
        if not member.is_dir() and (path := _inside(member.filename, name)).parts[0] != "__MACOSX":
            # No more than the size that it declares is ever read.
            yield path, member.file_size, partial(archive.open, member)


def _inside(name: str, holder: str) -> PurePosixPath:
    path = PurePosixPath(name.replace("\\", "/"))
    if not path.parts or path.is_absolute() or ".." in path.parts or ":" in name:
        raise VoiceprobeError(
            f"{holder} holds {name[:100]!r}, which would lie outside its folder. Rename that file."
        )
    return path


def _check_room(folder: Path, members: list[_Member]) -> None:
    if not members:
        raise VoiceprobeError("The zip holds no files. Choose another.")
    held = [path.stat().st_size for path in folder.rglob("*") if path.is_file()]
    sizes = [*held, *(size for _, size, _ in members)]
    if sum(sizes) > MOST_BYTES or len(sizes) > MOST_FILES:
        raise VoiceprobeError(
            f"Your uploads would pass the limit of {MOST_BYTES / 1e9:g} GB or {MOST_FILES:,} "
            "files. Remove some, or ask the host to offer this one."
        )
    check_room(folder, sum(size for _, size, _ in members))


def _unpack(members: list[_Member], folder: Path) -> Path:
    """Plain files alone, so a link in a zip leads nowhere. Gives the least that holds them all."""
    for path, size_bytes, opened in members:
        charge(folder / path, size_bytes or 1)
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with opened() as source, (folder / path).open("wb") as file:
            shutil.copyfileobj(source, file, _PIECE_BYTES)
    return only[0] if len(only := list(folder.iterdir())) == 1 else folder


def make_offers(datasets: Sequence[Path], tools: Sequence[Path]) -> None:
    """Before the server is shared. Each is read now, so that a fault is the host's to see."""
    by_name: dict[str, Path] = {}
    for given in (*datasets, *tools):
        path = _offerable(given)
        if by_name.setdefault(path.name, path) != path:
            raise VoiceprobeError(
                f"{by_name[path.name]} and {path} would both be offered as {path.name}. Rename one."
            )
    registries = {path.name: load_registry(path) for path in map(_offerable, tools)}
    named = [file for path in map(_offerable, datasets) for file in _files_of(open_dataset(path))]
    path_allowlist.offer(by_name, [BUNDLED_SAMPLES_FOLDER, *named])
    _offered_tools.clear()
    _offered_tools.update(
        {f"{path_allowlist.OFFERED}/{name}": found for name, found in registries.items()}
    )


def offered_tools() -> dict[str, Registry]:
    return dict(_offered_tools)


def offered_datasets() -> list[str]:
    return [name for name in path_allowlist.offered() if name not in _offered_tools]


def _offerable(given: Path) -> Path:
    if is_hub_source(str(given)):
        raise VoiceprobeError(
            f"{given} is on the Hub, and a shared server downloads nothing. Download it, and "
            "offer its folder."
        )
    path = path_allowlist.plain(hosts_path(given))
    real, visitors = path.resolve(), visitors_folder().resolve()
    if hosts_folder().resolve().is_relative_to(real) or real == visitors:
        raise VoiceprobeError(
            f"{path} holds the visitors' own work, which all of them could then read. Offer a "
            "folder with only the data set."
        )
    return path


def _files_of(dataset: Dataset) -> Iterator[Path]:
    for sample in dataset.samples:
        yield from (turn.file for turn in sample.turns if turn.file)
        yield from sample.condition.files if sample.condition else ()
