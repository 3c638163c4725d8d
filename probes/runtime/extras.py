"""The optional parts of an install, which are added when something first needs them.

Set-up imports this before anything is installed, so it uses the standard library alone.
"""

import os
import re
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from voiceprobe.probes.runtime import builds, installing
from voiceprobe.probes.runtime.builds import CUBLAS, Build
from voiceprobe.probes.runtime.installing import InstallError, package_of
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError


@dataclass(frozen=True)
class Extra:
    enables: str
    requirements: tuple[str, ...]
    """As in pyproject.toml."""
    needs_torch: bool = False


EXTRAS: Mapping[str, Extra] = {
    "cluster": Extra("runs on a Dask cluster", ("distributed>=2025.1",)),
    "gemini": Extra("Gemini Live", ("google-genai>=3.12,<4",)),
    "local": Extra(
        "models that run through transformers",
        ("accelerate>=1.10,<2", "llguidance>=1.9,<2", "torch>=2.6,<3", "transformers>=5.27,<6"),
    ),
    "openai": Extra("OpenAI Realtime", ("openai[realtime]>=3.76,<4",)),
    "piper": Extra("speech from text by Piper (GPL)", ("piper-tts>=1.3,<2",)),
    "quantize": Extra("8-bit and 4-bit models", ("bitsandbytes>=0.48",), needs_torch=True),
    "speechlm": Extra(
        "Voxtral, Granite Speech and Phi-4",
        ("mistral-common>=1.11.5", "peft>=0.17"),
        needs_torch=True,
    ),
    "utmos": Extra("UTMOS for spoken replies", ("utmos-pytorch>=0.1,<0.2",), needs_torch=True),
}
INDEX_VARIABLE = "VOICEPROBE_TORCH_INDEX"
_PYTORCH_INDEX = "https://download.pytorch.org/whl"
_COMPANIONS = ("torchvision", "torchaudio", "timm")
# transformers looks for these once, as it is imported, so they come together.
_STACK = ("local", "quantize", "speechlm", *_COMPANIONS)
_MODULE_OF_PACKAGE = {"google-genai": "google.genai", "piper-tts": "piper"}
_REQUIREMENTS = {package_of(text): text for e in EXTRAS.values() for text in e.requirements}
_EXTRA_OF_PACKAGE = {package_of(t): name for name, e in EXTRAS.items() for t in e.requirements}
# Of the wheels on Linux, with their dependencies. Any other is far too small to ask about.
_STACK_DOWNLOAD_BYTES = {(13,): 3.1e9, (12,): 4.2e9, (): 0.3e9}
_CUBLAS_DOWNLOAD_BYTES = 0.6e9


@dataclass(frozen=True)
class Plan:
    """One run of pip."""

    name: str
    requirements: list[str]
    pins: dict[str, str]
    options: list[str]
    download_bytes: float


def has_extra(name: str) -> bool:
    return not missing(name)


def is_installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ModuleNotFoundError:  # its parent package is missing
        return False


def missing(*names: str) -> list[str]:
    """Those of these extras, or packages as pip names them, that are not installed.

    It imports none of them.
    """
    return [name for name in dict.fromkeys(names) if _absent([name])]


def can_install(*names: str) -> bool:
    """Whether `require` would install them, and not refuse. It contacts nothing."""
    if is_shared() or not installing.may_install():
        return False
    absent = _absent(names)
    known = {*installing.tested_versions(), *builds.PINS, *_COMPANIONS}
    return known.issuperset(absent) and (_can_match_torch() or not {*absent} & {*_COMPANIONS})


def require(purpose: str, *names: str, progress: Progress = no_progress) -> None:
    """See that these are installed, before any of them is imported."""
    if not (absent := missing(*names)):
        return
    if not can_install(*absent):
        raise VoiceprobeError(f"{purpose} needs {how_to_add(*absent)}.")
    from voiceprobe.probes.runtime.downloads import ask_if_large

    with installing.sole_installer(lambda: progress("Waiting for another install")) as lock:
        if not missing(*names):
            return
        progress("Looking for packages to install")
        plan = plan_for(names)
        ask_if_large(plan.name, plan.download_bytes)
        options = [*plan.options, "--no-compile"]
        installing.install(lock, plan.requirements, plan.pins, options, _reporter(plan, progress))
    if "transformers" in sys.modules and {*map(package_of, plan.requirements)} & _packages(_STACK):
        raise VoiceprobeError(f"{purpose} now has its packages. Start voiceprobe again.")


def plan_for(names: Sequence[str], build: Build | None = None) -> Plan:
    """What to install for these. It may ask pip's sources, and PyTorch's index, what they hold.

    `build` is a torch to take by itself, if none is installed.
    """
    builds.check_build_setting()
    absent, is_alone = _absent(names), bool(build) or not _can_match_torch()
    build = build or builds.current_build()
    name, options, download_bytes = " and ".join(absent), [], 0.0
    stack = _absent(part for part in _STACK if not (is_alone and part in _COMPANIONS))
    if stack and _packages(names) & _packages(_STACK):
        name, links = str(build), _sources_of(build) if build.label and not is_alone else []
        if links is None and builds.installed_build():
            _refuse_companions(build, absent)
            stack = [package for package in stack if package not in _COMPANIONS]
        elif links is None and not {*absent} & {*_COMPANIONS} and (lone := lone_cpu_build()):
            build, name = lone, str(lone)
            stack = [package for package in stack if package not in _COMPANIONS]
        elif links is None:
            # PyPI's runs on a CPU too.
            build = builds.BUILDS["cuda13"]
            name += " (with CUDA's libraries, as PyTorch's index was not reached)"
        options, absent = links or [], sorted({*absent, *stack})
        if "torch" in absent:
            download_bytes += _STACK_DOWNLOAD_BYTES.get(build.cuda[:1], _STACK_DOWNLOAD_BYTES[13,])
    pins = installing.tested_versions() | builds.PINS | build.pins
    if build.cuda[:1] == (12,):  # It brings the cuBLAS that it was built with.
        del pins[CUBLAS]
        absent = [package for package in absent if package != CUBLAS or "torch" not in absent]
    elif CUBLAS in absent:
        download_bytes += _CUBLAS_DOWNLOAD_BYTES
    return Plan(name, [_REQUIREMENTS.get(p, p) for p in absent], pins, options, download_bytes)


def lone_cpu_build() -> Build | None:
    """The tested torch for a CPU, if pip's own sources hold it, though without its companions."""
    build = Build(f"{installing.tested_versions()['torch']}+cpu")
    return build if installing.is_offered({"torch": build.torch}) else None


def how_to_add(*names: str) -> str:
    """Words to follow "needs", for extras or packages: `the piper extra (pip install ...)`.

    The command keeps the torch that is there. It never names voiceprobe, which is not on PyPI, so
    any pip but our own environment's would look there for a stranger's package.
    """
    parts = [*dict.fromkeys(_EXTRA_OF_PACKAGE.get(name, name) for name in names)]
    words = [f"the {part} extra" if part in EXTRAS else part for part in parts]
    if any(part in _STACK or (part in EXTRAS and EXTRAS[part].needs_torch) for part in parts):
        parts += missing("local")
    if "timm" in parts:
        parts += missing("torchvision")
    arguments = {}
    for part in parts:
        for text in EXTRAS[part].requirements if part in EXTRAS else [part]:
            arguments[package_of(text)] = f'"{text}"' if part in EXTRAS else text
    command = " ".join(_keeping_torch(arguments))
    return f"{' and '.join(words)} (pip install {command})"


def _keeping_torch(arguments: dict[str, str]) -> list[str]:
    if not arguments.keys() & {"torch", *_COMPANIONS}:
        return [*arguments.values()]
    build = builds.current_build()
    pins = {name: v for name, v in build.pins.items() if name == "torch" or name in arguments}
    index = [f"--extra-index-url {_index_of(build)}"] if build.label else []
    return [*(arguments | {name: f"{name}=={v}" for name, v in pins.items()}).values(), *index]


def _packages(names: Iterable[str]) -> set[str]:
    found = set()
    for name in names:
        extra = EXTRAS.get(name)
        found |= {*map(package_of, extra.requirements if extra else [name])}
        if extra and extra.needs_torch:
            found.add("torch")
    return found


def _absent(names: Iterable[str]) -> list[str]:
    def is_there(package: str) -> bool:
        if package == CUBLAS:
            return builds.find_cublas() is not None
        return is_installed(_MODULE_OF_PACKAGE.get(package, package.replace("-", "_")))

    unfinished = installing.unfinished()
    return sorted(p for p in _packages(names) if p in unfinished or not is_there(p))


def _can_match_torch() -> bool:
    """Had the index of a labelled torch been reached, its companions would have come with it."""
    build = builds.installed_build()
    is_begun = "torchvision" in installing.unfinished()
    return not build or not build.label or is_begun or bool(os.environ.get(INDEX_VARIABLE))


def _index_of(build: Build) -> str:
    return f"{(os.environ.get(INDEX_VARIABLE) or _PYTORCH_INDEX).rstrip('/')}/{build.label}"


def _refuse_companions(build: Build, wanted: list[str]) -> None:
    if {*wanted} & {*_COMPANIONS}:
        torch, *others = (f"{name} {version}" for name, version in build.pins.items())
        raise InstallError(
            f"{_index_of(build)} was not reached, or lacks {' and '.join(others)}. No others load "
            f"beside the installed {torch}. `make demo` takes a matching set in a new .venv."
        )


def _sources_of(build: Build) -> list[str] | None:
    """pip's options for a labelled build with its companions. Its own sources come first."""
    # As links, so that nothing else can come from that index.
    links = [f"--find-links={_index_of(build)}/{package}/" for package in build.pins]
    return next((o for o in ([], links) if installing.is_offered(build.pins, o)), None)


def _reporter(plan: Plan, progress: Progress) -> Callable[[str], None]:
    """pip names each wheel and its size as it starts on it, and then unpacks them in silence."""
    begun_bytes = 0.0

    def report(line: str) -> None:
        nonlocal begun_bytes
        if wheel := re.search(r"(?:Downloading|Using cached) \S+\.whl \(([\d.]+) ([kMG])B", line):
            done = min(begun_bytes / plan.download_bytes, 1) if plan.download_bytes else None
            progress(f"Downloading {plan.name}", done)
            begun_bytes += float(wheel[1]) * 1000 ** ("kMG".index(wheel[2]) + 1)
        elif line.startswith("Installing collected packages"):
            progress(f"Installing {plan.name}, only this once")

    progress(f"Downloading {plan.name}")
    return report
