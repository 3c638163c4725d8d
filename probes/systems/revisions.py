"""Telling one version from another: of weights, of the user's code, and of ours.

It needs no network, and does not read all of a model's files.
"""

import ast
import dis
import hashlib
import inspect
import re
import site
import sys
import sysconfig
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import copy
from functools import cache, lru_cache, partial
from importlib.machinery import ModuleSpec, PathFinder
from importlib.metadata import PackageNotFoundError, version
from importlib.util import find_spec, resolve_name
from pathlib import Path
from types import CodeType
from typing import Any

from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.tools_registry.errors import VoiceprobeError

_COMMIT = re.compile(r"[0-9a-f]{40}")
_MODEL_FILES = (
    *("*.safetensors", "*model*.bin", "*.json", "*.jinja", "*.model"),
    *("onnx/model.onnx", "*-lora/adapter_*"),
)
_PIECES = 256
_PIECE_BYTES = 4096
OF_FILES = "files:"

HEARING = "hearing"
HEARING_AIDS = frozenset({"speech_gate", "vocabulary_hints", "short_window", "second_pass"})
# Raise it in a release that changes what those aids make of a clip.
HEARING_VERSION = 2

_on_disk: dict[tuple[Path, str], str] = {}
"""What a path held when a revision was first loaded from it."""

_ROOT = Path(__file__).resolve().parents[2]
_OUR_PACKAGES = ("probes", "tools_registry")
_NOT_THE_USERS = [_ROOT / name for name in (*_OUR_PACKAGES, "demo", "voiceprobe")]
_PACKAGES = (
    *("voiceprobe", "faster-whisper", "ctranslate2", "onnxruntime"),
    *("transformers", "torch", "numpy"),
)
_IMPORTERS = ("import_module", "__import__")

_seen: dict[Path, tuple[str, ModuleSpec | None]] = {}
"""Each file's fingerprint, and the import that ran it. A module outlives an edit of its file."""


def revision_of(folder: Path) -> str:
    """The commit of a snapshot in the Hub's cache, or else a fingerprint of the model's files."""
    if folder.parent.name == "snapshots" and _COMMIT.fullmatch(folder.name):
        return folder.name
    paths = {path for pattern in _MODEL_FILES for path in folder.glob(pattern) if path.is_file()}
    return fingerprint_of(folder, paths)


def refuse_replaced(model: str, loaded: str) -> None:
    """A model stays in memory, though its files are trained further and saved again."""
    if not (loaded.startswith(OF_FILES) and (path := hosts_path(model).absolute()).exists()):
        return
    if path.is_dir():
        now = revision_of(path) + fingerprint_of(path, path.glob("*.gguf"))
    else:
        now = fingerprint_of(path.parent, [path])
    if _on_disk.setdefault((path, loaded), now) != now:
        raise VoiceprobeError(
            f"{model} has changed since this process loaded it, and the old weights would answer. "
            "Start the app, the worker or Python again."
        )


def fingerprint_of(folder: Path, paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in sorted(paths):
        size_bytes = path.stat().st_size
        digest.update(f"{path.relative_to(folder).as_posix()} {size_bytes}\n".encode())
        # Pieces of the content and not the file's time, so that a copy has the same fingerprint.
        with path.open("rb") as file:
            for start in range(0, size_bytes, max(_PIECE_BYTES, size_bytes // _PIECES)):
                file.seek(start)
                digest.update(file.read(_PIECE_BYTES))
    return f"{OF_FILES}{digest.hexdigest()[:16]}"


def innermost(function: Any) -> Any:
    while isinstance(function, partial):
        function = function.func
    return function if hasattr(function, "__name__") else type(function)


def source_of(code: Any) -> str:
    """With the plain settings of a partial or a closure. Empty for compiled code."""
    given = [*code.args, *sorted(code.keywords.items())] if isinstance(code, partial) else []
    settings = [repr(each) for each in given if " at 0x" not in repr(each)]
    settings += _enclosed_settings(innermost(code))
    try:
        return " ".join([inspect.getsource(innermost(code)), *settings])
    except (OSError, TypeError):
        return " ".join(settings)


def _enclosed_settings(function: Any) -> list[str]:
    """What it assigns to is its state, which changes as it runs."""
    if not (inspect.isfunction(function) and function.__closure__):
        return []
    state = {step.argval for step in dis.get_instructions(function) if step.opname == "STORE_DEREF"}
    try:
        enclosed = inspect.getclosurevars(function).nonlocals
    except ValueError:  # One has no value yet.
        return []
    return [
        f"{name}={value!r}"
        for name, value in enclosed.items()
        if name not in state and isinstance(value, int | float | str)
    ]


def fingerprint(source: bytes) -> str:
    return hashlib.sha256(source).hexdigest()[:12]


@cache
def our_code() -> str:
    """Of all in voiceprobe that makes or scores an answer, and the libraries that run models."""
    files = (file for name in _OUR_PACKAGES for file in (_ROOT / name).rglob("*.*"))
    sources = sorted(file for file in files if file.suffix in (".py", ".json", ".toml", ".yaml"))
    contents = [file.read_bytes() for file in sources]
    return fingerprint(b"".join([*contents, repr(package_versions()).encode()]))


def package_versions() -> dict[str, str | None]:
    found: dict[str, str | None] = dict.fromkeys(_PACKAGES)
    for package in _PACKAGES:
        with suppress(PackageNotFoundError):
            found[package] = version(package)
    return found


def users_modules(
    names: Iterable[str], packages: Collection[str] = (), beside: Path | None = None
) -> dict[str, Path]:
    """The files of these modules and of all that they import, but for installed libraries.

    `packages` count even if they are installed. The imports are read and not watched, so that one
    inside a function counts before it has run.
    """
    found: dict[str, Path] = {}
    waiting, tried = [(name, beside) for name in names], set()
    while waiting:
        name, folder = waiting.pop()
        if name in tried:
            continue
        tried.add(name)
        if parent := name.rpartition(".")[0]:
            waiting.append((parent, folder))
        spec = _find(name, packages, folder)
        if spec and spec.origin and (file := Path(spec.origin).resolve()).is_file():
            found[name] = file
            imported = imports_in(file.read_bytes(), spec.parent) if file.suffix == ".py" else ()
            waiting += [(each, file.parent) for each in imported]
    return found


@lru_cache(maxsize=4096)
def imports_in(source: bytes, package: str | None = None) -> list[str]:
    """With what may be a module, as `b` in `from a import b`."""
    names = []
    with suppress(SyntaxError, ValueError):  # Python will say so, if it is ever imported.
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Import():
                    names += [alias.name for alias in node.names]
                case ast.ImportFrom() if package or not node.level:
                    with suppress(ImportError):
                        base = resolve_name("." * node.level + (node.module or ""), package)
                        names += [f"{base}.{alias.name}" for alias in node.names]
                case ast.Call(args=[ast.Constant(str(name)), *_]):
                    if ast.unparse(node.func).endswith(_IMPORTERS):
                        with suppress(ImportError):
                            names.append(resolve_name(name, package))
    return names


def modules_fingerprint(modules: Mapping[str, Path]) -> str:
    """It raises if this process runs an earlier version of one than its file holds."""
    digests = {name: fingerprint(file.read_bytes()) for name, file in sorted(modules.items())}
    running = {name: getattr(sys.modules.get(name), "__spec__", None) for name in modules}
    known = {name: _seen[file] for name, file in modules.items() if running[name] and file in _seen}
    edited = [name for name, (before, _) in known.items() if before != digests[name]]
    # Reloading the edited one alone leaves what the others took from it.
    if edited and any(ran is None or ran is running[name] for name, (_, ran) in known.items()):
        raise VoiceprobeError(
            f"The module {edited[0]} has changed since this process imported it, and the old code "
            "would answer. Start the app, the worker or Python again."
        )
    _seen.update({file: (digests[name], running[name]) for name, file in modules.items()})
    return fingerprint(repr(digests).encode())


def reach_of(function: Any) -> tuple[list[str], set[str]]:
    """The sources and plain constants that it uses of its own script, and the modules it uses."""
    sources, modules = [], set()
    waiting, met = [function], set()
    while waiting:
        if id(used := waiting.pop()) in met:
            continue
        met.add(id(used))
        if inspect.ismodule(used):
            modules.add(used.__name__)
            continue
        used = inspect.unwrap(innermost(used))
        if (home := getattr(used, "__module__", None) or "builtins") != "__main__":
            modules.add(home)
        elif inspect.isclass(used):
            waiting += filter(inspect.isfunction, vars(used).values())
        elif inspect.ismethod(used):
            waiting.append(used.__self__)
        elif inspect.isfunction(used):
            steps = list(_steps(used.__code__))
            state = {step.argval for step in steps if step.opname == "STORE_GLOBAL"}
            read = {step.argval for step in steps if step.opname == "LOAD_GLOBAL"}
            modules |= {step.argval for step in steps if step.opname == "IMPORT_NAME"}
            sources.append(source_of(used))
            for name in sorted((read - state) & used.__globals__.keys()):
                if isinstance(value := used.__globals__[name], int | float | str):
                    sources.append(f"{name}={value!r}")
                else:
                    waiting.append(value)
    return sources, modules


def _steps(code: CodeType) -> Iterator[dis.Instruction]:
    for step in dis.get_instructions(code):
        yield from _steps(step.argval) if isinstance(step.argval, CodeType) else [step]


def _find(name: str, packages: Collection[str], beside: Path | None) -> ModuleSpec | None:
    """Nothing is imported, as `find_spec` would do for the packages above a module."""
    top, *inner = name.split(".")
    try:
        spec = find_spec(top) or (PathFinder.find_spec(top, [str(beside)]) if beside else None)
    except (ImportError, ValueError):
        return None
    if spec is None or top == "__main__" or spec.origin in ("built-in", "frozen"):
        return None
    places = [spec.origin] if spec.origin else spec.submodule_search_locations or ()
    if top not in packages and all(map(is_a_library, places)):
        return None
    for part in inner:
        within = list(spec.submodule_search_locations or ())
        if (spec := PathFinder.find_spec(part, within)) is None:
            return None
    spec = copy(spec)
    spec.name = name
    return spec


@cache
def is_a_library(place: str) -> bool:
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    path = Path(place).resolve()
    is_installed = any(path.is_relative_to(Path(folder).resolve()) for folder in folders)
    return is_installed or any(map(path.is_relative_to, _NOT_THE_USERS))
