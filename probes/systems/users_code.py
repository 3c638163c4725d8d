"""Code that the user names as FILE.py:NAME or module:NAME, or hands over in Python."""

import importlib
import os
import sys
import threading
from collections.abc import Iterable
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import cache_from_source
from pathlib import Path
from types import ModuleType
from typing import Any

from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.systems.projects import Project, package_of, project_of
from voiceprobe.probes.systems.revisions import (
    fingerprint,
    imports_in,
    modules_fingerprint,
    users_modules,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

HANDED_OVER = " (from Python)"
"""It ends the name of what exists only in this process."""

_ran: dict[str, tuple[tuple[bytes, str], ModuleType]] = {}
"""The last version of each file. An earlier one may hold a model, and is let go."""
_importing = threading.RLock()


def names_code(name: str) -> bool:
    place, _, attribute = name.strip().rpartition(":")
    is_module = all(part.isidentifier() for part in place.split("."))
    return all(map(str.isidentifier, attribute.split("."))) and (place.endswith(".py") or is_module)


def anchored_name(name: str, folder: Path, what: str = "front end") -> str:
    """With a file's whole path, so that it is the same from any working folder."""
    if not names_code(name):
        raise VoiceprobeError(
            f"{name!r} names no {what}. Write module:function or file.py:function."
        )
    place, _, attribute = name.strip().rpartition(":")
    return (
        f"{(folder / hosts_path(place)).resolve() if place.endswith('.py') else place}:{attribute}"
    )


def load_named(name: str) -> tuple[Any, str]:
    """What it names, from the files as they are now, and their revision."""
    place, _, attribute = name.rpartition(":")
    with project_of(name).entered(), _importing:
        revision, path = revision_of_named(name), set(sys.path)
        try:
            if place.endswith(".py"):
                found = run_file(place, Path(place).read_bytes(), revision)
            else:
                found = importlib.import_module(place)
        except (Exception, SystemExit) as error:  # whatever the user's code does
            raise VoiceprobeError(
                f"{Path(place).name} cannot be loaded ({type(error).__name__}: {error})."
            ) from error
        has_added_folders = not path.issuperset(sys.path)
    if has_added_folders:  # Only now can the modules in them be found.
        revision = revision_of_named(name)
        if place in _ran:
            _ran[place] = (_ran[place][0][0], revision), found
    for part in attribute.split("."):
        if not hasattr(found, part):
            own = ", ".join(_defined_in(found)) or "nothing to call"
            raise VoiceprobeError(f"{Path(place).name} has no {attribute}. It has {own}.")
        found = getattr(found, part)
    return found, revision


def revision_of_named(name: str) -> str:
    """Of its file and of the user's modules that it imports. Nothing is run."""
    place, project = name.rpartition(":")[0], project_of(name)
    with project.entered(), _importing:
        # As for `python -m`, but after the installed packages.
        if (here := str(Path.cwd())) not in sys.path:
            sys.path = [*sys.path, here]
        importlib.invalidate_caches()
        source, names = _read(Path(place)) if place.endswith(".py") else (b"", [place])
        modules = users_modules(names, packages=() if source else place.split(".")[:1])
        _refuse_namesakes([*names, *modules], list(project.folders))
        _forget_if_edited(modules, project)
        return f"code:{fingerprint(source + modules_fingerprint(modules).encode())}"


def _read(file: Path) -> tuple[bytes, list[str]]:
    """Its source and imports."""
    try:
        source = file.read_bytes()
    except OSError as error:
        raise VoiceprobeError(f"Cannot read {file} ({error.strerror}). Check the path.") from None
    return source, imports_in(source, package_of(file)[0])


def _refuse_namesakes(names: Iterable[str], folders: list[str]) -> None:
    """A module that the process imported for itself cannot be put away."""
    for name in {name.partition(".")[0] for name in names} & sys.modules.keys():
        beside, running = PathFinder.find_spec(name, folders), sys.modules[name]
        held = getattr(running, "__file__", None)
        if (
            beside
            and beside.origin
            and held
            and Path(beside.origin).resolve() != Path(held).resolve()
        ):
            raise VoiceprobeError(
                f"{beside.origin} cannot be imported, as this process already has a module {name}, "
                f"from {held}. Rename one of them."
            )


def _forget_if_edited(modules: dict[str, Path], project: Project) -> None:
    """All of them, since each may hold what it took from the edited one."""
    digests = {name: fingerprint(file.read_bytes()) for name, file in modules.items()}
    known = project.imported | project.digests.keys()
    ours = [name for name in modules if name in known or name not in sys.modules]
    if any(project.digests.get(name, digests[name]) != digests[name] for name in ours):
        for name in ours:
            sys.modules.pop(name, None)
            # Bytecode is told from its source by size and whole seconds alone.
            with suppress(OSError):
                Path(cache_from_source(modules[name])).unlink()
    project.digests.update({name: digests[name] for name in ours})


def _defined_in(holder: Any) -> list[str]:
    home = getattr(holder, "__name__", None)
    public = {name: each for name, each in vars(holder).items() if not name.startswith("_")}
    own = [name for name, each in public.items() if getattr(each, "__module__", None) == home]
    return own or [name for name, each in public.items() if callable(each)]


def run_file(path: str, source: bytes, imports_hash: str) -> ModuleType:
    """Once for each version of the file, so that an edit counts without a restart."""
    version = source, imports_hash
    with _importing:
        if path not in _ran or _ran[path][0] != version:
            module = ModuleType(f"voiceprobe_users_{fingerprint(os.fsencode(path))}")
            module.__file__, module.__package__ = path, package_of(Path(path))[0]
            sys.modules[module.__name__] = module  # A dataclass looks its module up.
            exec(compile(source, path, "exec"), vars(module))
            _ran[path] = version, module
        return _ran[path][1]
