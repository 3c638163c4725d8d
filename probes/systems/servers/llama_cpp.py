"""A GGUF model behind a llama.cpp server that we start on 127.0.0.1, and that ends with us."""

import os
import re
import secrets
import shutil
import socket
import subprocess
import tempfile
import time
import weakref
from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import IO

from voiceprobe.probes.runtime.devices import cpu_threads
from voiceprobe.probes.runtime.downloads import (
    DownloadError,
    discard_damaged,
    fetch,
    find_local,
    from_hub,
    names_a_folder,
)
from voiceprobe.probes.runtime.folders import cache_folder, hosts_path
from voiceprobe.probes.runtime.http import HttpClient
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared, refuse_visitors
from voiceprobe.probes.systems.chat.model import Chat, ChatModel, Reply
from voiceprobe.probes.systems.readiness import Readiness
from voiceprobe.probes.systems.revisions import fingerprint_of, revision_of
from voiceprobe.probes.systems.servers.chat import ServerChat
from voiceprobe.probes.systems.spec import Device, LlamaCppSpec, ServerChatSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

_PROGRAM = "llama-server"
_KEY_VARIABLE = "VOICEPROBE_LLAMA_CPP_KEY"
_POLL_S = 0.05
# In llama.cpp's own order of preference. Publishers replace one with another.
_USUAL_QUANTS = ("Q4_K_M", "Q4_0", "Q8_0")
_PART_OF_SPLIT = re.compile(r"-\d{5}-of-(\d{5})\.gguf$")
# For the key-value cache and the buffers.
_WORKING_MEMORY_FACTOR = 1.5
_DEVICE_KINDS = {"mtl": "mps", "metal": "mps"}
# The shell becomes the server. Its other half waits for our end of the pipe to close, which
# happens however we end, and then kills the process group.
_TIED_TO_STDIN = ("sh", "-c", 'exec 3<&0; { read _ <&3; kill -9 0; } & exec "$@" </dev/null', "sh")


class LlamaCpp(ChatModel):
    def __init__(self, spec: LlamaCppSpec, device: Device) -> None:
        self._spec = spec
        self._device = device

    def load(self, progress: Progress = no_progress) -> None:
        with self._server(progress) as server:
            server.keep_running(progress)
            self.revision = server.placement.revision

    def complete(self, chat: Chat) -> Reply:
        with self._server() as server:
            return server.complete(chat)

    def _server(self, progress: Progress = no_progress) -> AbstractContextManager["_Server"]:
        spec, device = self._spec, self._device
        return POOL.use((spec, device), lambda: _Server(spec, device, progress))


def find_program() -> str | None:
    """Also where `install_command` puts it, since a running app cannot learn of a new PATH."""
    places = _own_prefix() / "bin", Path.home() / ".pixi" / "bin"
    return shutil.which(_PROGRAM, path=os.pathsep.join([*os.get_exec_path(), *map(str, places)]))


def required_program(name: str) -> str:
    if program := find_program():
        return program
    raise VoiceprobeError(
        f"{name} runs on llama.cpp, which is not installed. Install it with: {install_command()}"
    )


def install_command() -> str:
    """With a package manager that this machine has. conda-forge's build is the slowest on x86."""
    conda = f'create --yes --prefix "{_own_prefix()}" --channel conda-forge llama.cpp'
    commands = {
        "brew": "brew install llama.cpp",
        "winget": "winget install llama.cpp",
        "port": "sudo port install llama.cpp",
        "nix": "nix profile install nixpkgs#llama-cpp",
        "pixi": "pixi global install llama.cpp",
        **{manager: f"{manager} {conda}" for manager in ("micromamba", "mamba", "conda")},
    }
    return next(
        (command for manager, command in commands.items() if shutil.which(manager)),
        "curl -fsSL https://pixi.sh/install.sh | sh && ~/.pixi/bin/pixi global install llama.cpp",
    )


def _own_prefix() -> Path:
    return cache_folder() / "llama.cpp"


@dataclass(frozen=True)
class Ggufs:
    folder: Path
    weights: tuple[str, ...]
    """One file, or the parts of a split one."""
    mmproj: str | None

    @property
    def names(self) -> list[str]:
        return [*self.weights, *filter(None, [self.mmproj])]

    @property
    def paths(self) -> list[Path]:
        return [self.folder / name for name in self.names]

    @property
    def revision(self) -> str:
        is_snapshot = self.folder.parent.name == "snapshots"
        source = (
            revision_of(self.folder) if is_snapshot else fingerprint_of(self.folder, self.paths)
        )
        return " ".join([source, *self.names])


def is_a_path(model: str) -> bool:
    return names_a_folder(model) or model.endswith(".gguf") or hosts_path(model).exists()


def find_ggufs(spec: LlamaCppSpec) -> Ggufs | None:
    """The model's files, if all are on this machine. Raises if the user's own are not there."""
    if is_a_path(spec.model):
        if not (path := hosts_path(spec.model).absolute()).exists():
            raise DownloadError(f"The model {spec.model} does not exist. Check the path.")
        folder = path if path.is_dir() else path.parent
        names = [file.name for file in folder.glob("*.gguf")]
        found = _choose(spec, folder, names, None if path.is_dir() else path.name)
        if absent := [file.name for file in found.paths if not file.is_file()]:
            raise DownloadError(f"The folder of {spec.model} lacks {', '.join(absent)}.")
        return found
    from huggingface_hub import snapshot_download

    with suppress(OSError, ValueError, DownloadError):
        cached = snapshot_download(
            spec.model, revision=spec.revision, local_files_only=True, allow_patterns=[]
        )
        folder = Path(cached)
        names = [file.relative_to(folder).as_posix() for file in folder.rglob("*.gguf")]
        found = _choose(spec, folder, names)
        return found if find_local(spec.model, found.names, spec.revision) else None
    return None


def need_bytes(spec: LlamaCppSpec) -> float:
    if spec.loaded_gb:
        return spec.loaded_gb * 1e9
    found = find_ggufs(spec)
    sizes = [path.stat().st_size for path in found.paths] if found else []
    return (sum(sizes) or (spec.download_gb or 0) * 1e9) * _WORKING_MEMORY_FACTOR


def check_program_and_files(spec: LlamaCppSpec, found: Readiness) -> None:
    if is_shared():
        if not any(placement.name == spec.model for placement in POOL.placements()):
            found.lacks.append("its llama.cpp server (the host must start it)")
        return
    if not find_program():
        found.lacks.append(f"llama.cpp ({install_command()})")
    try:
        is_here = find_ggufs(spec)
    except VoiceprobeError as error:
        found.lacks.append(f"its files ({error})")
        return
    if not is_here:
        found.need_download(spec)


def _fetch_ggufs(spec: LlamaCppSpec, progress: Progress) -> Ggufs:
    if found := find_ggufs(spec):
        return found
    from huggingface_hub import list_repo_files

    listed = from_hub(spec.model, lambda: list_repo_files(spec.model, revision=spec.revision))
    chosen = _choose(spec, Path(), [name for name in listed if name.endswith(".gguf")])
    return replace(chosen, folder=fetch(spec.model, chosen.names, progress, spec.revision))


def _choose(spec: LlamaCppSpec, folder: Path, names: list[str], named: str | None = None) -> Ggufs:
    projectors = [name for name in names if "mmproj" in name.lower()]
    models = [name for name in names if name not in projectors]
    first = named or _of_quant(models, [spec.quant] if spec.quant else _USUAL_QUANTS)
    if not (first or spec.quant) and len({_PART_OF_SPLIT.sub("", name) for name in models}) == 1:
        first = models[0]
    if not first:
        raise DownloadError(
            f"{spec.model} has no GGUF file in {spec.quant or ' or '.join(_USUAL_QUANTS)}. It has "
            f"{', '.join(sorted(models)[:12]) or 'none at all'}. Check `model` and `quant`."
        )
    weights = [first]
    if split := _PART_OF_SPLIT.search(first):
        stem, numbers = first[: split.start()], range(1, int(split[1]) + 1)
        weights = [f"{stem}-{number:05}-of-{split[1]}.gguf" for number in numbers]
    if not isinstance(spec.mmproj, bool):
        return Ggufs(folder, tuple(weights), spec.mmproj)
    if spec.mmproj and not projectors:
        raise DownloadError(f"{spec.model} has no mmproj file, without which a model cannot hear.")
    mmproj = (_of_quant(projectors, ["Q8_0"]) or min(projectors)) if spec.mmproj else None
    return Ggufs(folder, tuple(weights), mmproj)


def _of_quant(names: Sequence[str], quants: Sequence[str]) -> str | None:
    """The shortest name, as draft models and other companions add to the model's."""
    for quant in quants:
        tag = re.compile(rf"(^|[-._/]){re.escape(quant)}[-./]", re.IGNORECASE)
        if matching := sorted(filter(tag.search, names)):
            return min(matching, key=len)
    return None


class _Server:
    """It stops when the pool drops it."""

    def __init__(self, spec: LlamaCppSpec, device: Device, progress: Progress) -> None:
        refuse_visitors(f"start llama.cpp for {spec.model}")
        program = required_program(spec.model)
        where, placing = _placing(program, device)
        # What does not fit a GPU stays in the host's memory. Asked before the download too.
        POOL.check_room(spec.model, need_bytes(spec), "cpu")
        self._spec, self._files = spec, _fetch_ggufs(spec, progress)
        size_bytes = round(need_bytes(spec))
        self.placement = Placement(spec.model, where, size_bytes, "GGUF", self._files.revision)
        self._command = [
            *(program, "--model", str(self._files.paths[0]), "--host", "127.0.0.1", "--offline"),
            *("--jinja", "--no-webui", "--threads", str(cpu_threads()), *placing),
            *(["--mmproj", str(self._files.paths[-1])] if self._files.mmproj else []),
            # One request at a time has the whole context, and the next starts from its prompt.
            *("--ctx-size", str(spec.context_tokens), "--parallel", "1", "--swa-full"),
            *("--cache-ram", "0"),
        ]
        with POOL.room_for(spec.model, size_bytes, "cpu"):
            self._start(progress)

    def keep_running(self, progress: Progress = no_progress) -> None:
        if self._process.poll() is not None:
            refuse_visitors(f"start llama.cpp for {self._spec.model} again")
            self._stop()
            self._start(progress)

    def complete(self, chat: Chat) -> Reply:
        self.keep_running()
        try:
            reply = self._chats[chat.reuses_prompt].complete(chat)
        except VoiceprobeError as error:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(_POLL_S * 4)
                raise self._stopped("while answering") from None
            # The port is ours, and the user has no other way to the log.
            cause = str(error).replace(self._url, "llama.cpp")
            raise VoiceprobeError(cause.replace("--ctx-size", "context_tokens")) from None
        # Its name for the model is a path of ours. The revision says which it is.
        return replace(reply, device=self.placement.device, served_model="")

    def _start(self, progress: Progress) -> None:
        progress(f"Loading {self._spec.model} into llama.cpp")
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self._url = f"http://127.0.0.1:{port}/v1"
        # Without a key, any page in the user's browser could use the server.
        key = os.environ.setdefault(_KEY_VARIABLE, secrets.token_hex(16))
        # Its options can be set in the environment too, where a run would not record them.
        variables = {k: v for k, v in os.environ.items() if not k.startswith("LLAMA_ARG_")}
        self._log = tempfile.TemporaryFile()  # noqa: SIM115 (closed with the process)
        self._process = subprocess.Popen(
            [*(_TIED_TO_STDIN if os.name == "posix" else ()), *self._command, "--port", str(port)],
            env=variables | {"LLAMA_API_KEY": key},
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=self._log,
            start_new_session=True,
        )
        self._stop = weakref.finalize(self, _stop, self._process, self._log)
        try:
            self._wait_until_ready()
        except BaseException:
            self._stop()
            raise
        served = ServerChatSpec(
            url=self._url,
            model=PurePosixPath(self._files.weights[0]).name,
            api_key_env=_KEY_VARIABLE,
            retries=0,
            **self._spec.model_dump(include={"timeout_s", "native_tools"}),
        )
        self._chats = {
            reuses: ServerChat(served.model_copy(update={"extra_body": {"cache_prompt": reuses}}))
            for reuses in (False, True)
        }

    def _wait_until_ready(self) -> None:
        client = HttpClient(self._url, self._spec.timeout_s)
        deadline_s = time.monotonic() + self._spec.timeout_s
        while self._process.poll() is None:
            with suppress(VoiceprobeError):
                if client.get("health", {}, timeout_s=5).status == 200:
                    return
            if time.monotonic() > deadline_s:
                raise VoiceprobeError(
                    f"llama.cpp had not loaded {self._spec.model} after {self._spec.timeout_s:g} "
                    "s. If it is only slow, raise timeout_s."
                )
            time.sleep(_POLL_S)
        raise self._stopped("while loading")

    def _stopped(self, when: str) -> VoiceprobeError:
        self._log.seek(0)
        lines = self._log.read().decode(errors="replace").splitlines()
        said = next((line for line in lines if re.search(r"\berror\b|ASSERT", line)), None)
        cause = " ".join(said.split())[:300] if said else f"status {self._process.returncode}"
        way_out = "A new model needs a recent llama.cpp. Check the file and the free memory too."
        if damaged := discard_damaged(self._files.paths):
            way_out = f"{damaged[0]} was damaged, and is removed. Try again, to download it anew."
        return VoiceprobeError(f"llama.cpp stopped {when} ({self._spec.model}: {cause}). {way_out}")


def _stop(process: subprocess.Popen[bytes], log: IO[bytes]) -> None:
    with process, log:  # which closes the pipe, and waits
        process.kill()


def _placing(program: str, wanted: Device) -> tuple[str, list[str]]:
    """Where the model will lie, and the options for that. No other device is substituted."""
    on_the_cpu = "cpu", ["--device", "none", "--no-mmproj-offload"]
    if wanted == "cpu":
        return on_the_cpu
    try:
        listed = subprocess.run([program, "--list-devices"], capture_output=True, timeout=120)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise VoiceprobeError(f"{program} does not run ({error}). Install it again.") from None
    backends = re.findall(r"^  ([a-z]+)\d*: ", listed.stdout.decode(errors="replace").lower(), re.M)
    kinds = [_DEVICE_KINDS.get(backend, backend) for backend in backends if backend != "blas"]
    if wanted != "auto" and wanted not in kinds:
        raise VoiceprobeError(
            f"This build of llama.cpp finds no {wanted.upper()} device. Use the device auto or cpu."
        )
    return (kinds[0] if wanted == "auto" else wanted, []) if kinds else on_the_cpu
