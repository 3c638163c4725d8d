"""Model files from the Hugging Face Hub, or from a folder of the user's."""

import hashlib
import io
import json
import logging
import math
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.tools_registry.errors import VoiceprobeError

ASK_ABOVE_BYTES = 1_000_000_000
_CONSENT_VARIABLE = "VOICEPROBE_ALLOW_DOWNLOADS"
_HOW_TO_ALLOW = f"To allow it, pass --yes, or set {_CONSENT_VARIABLE}=1."
# In all they outlast the Hub's window of five minutes.
_WAITS_WHEN_LIMITED_S = (2, 10, 30, 90, 180)
_SMALL_FILES = ("*.json", "*.txt", "*.jinja", "*.model", "*.model.v*", "*.tiktoken")
_WHOLE_WEIGHTS = ("model.safetensors", "pytorch_model.bin", "model.bin")
# Copies of the weights for other runtimes.
_OTHER_RUNTIMES = ("onnx/*", "openvino/*", "original/*", "runs/*", "consolidated*", "*.fp32*")

_allowed_models: set[str] = set()
_asker: ContextVar[Callable[[str], bool]] = ContextVar("asker", default=lambda question: False)
_advice: ContextVar[str] = ContextVar("advice", default=_HOW_TO_ALLOW)
_Answer = TypeVar("_Answer")

_HASH = re.compile(r"[0-9a-f]{40}|[0-9a-f]{64}")


class DownloadError(VoiceprobeError):
    """A model is not on this machine and could not be fetched."""


class GatedModelError(DownloadError):
    def __init__(self, model: str) -> None:
        self.model = model
        super().__init__(
            f"{model} is gated. Accept its licence at https://huggingface.co/{model}, make a token "
            "for that account at https://huggingface.co/settings/tokens, and give it as HF_TOKEN."
        )


class LargeDownloadError(VoiceprobeError):
    """The user has to agree first. A front end asks, calls `allow_download`, and tries again."""

    def __init__(self, model: str, size_bytes: float) -> None:
        # Late, here and below, since every command's `--help` imports this module.
        from voiceprobe.probes.runtime.devices import in_words

        self.model = model
        self.question = f"{model} needs a download of about {in_words(size_bytes)}."
        super().__init__(f"{self.question} {_advice.get()}".strip())


def refuse_if_shared(model: str) -> None:
    """Before anything is fetched or converted. Every call to the Hub comes through here."""
    if is_shared():
        raise DownloadError(
            f"{model} is not ready on this server, and visitors cannot start a download. "
            "The host must fetch it first."
        )


def allow_download(model: str) -> None:
    _allowed_models.add(model)


def allowed_models() -> frozenset[str]:
    return frozenset(_allowed_models)


def user_agrees(question: str) -> bool:
    """By whoever `asking_with` named. With nobody to ask, the answer is no."""
    return _asker.get()(question)


@contextmanager
def asking_with(ask: Callable[[str], bool], advice: str = _HOW_TO_ALLOW) -> Iterator[None]:
    """Within the block, a large download is put to `ask`. `advice` ends the error after a no."""
    asker_token, advice_token = _asker.set(ask), _advice.set(advice)
    try:
        yield
    finally:
        _asker.reset(asker_token)
        _advice.reset(advice_token)


def find_local(model: str, files: Sequence[str], revision: str | None = None) -> Path | None:
    """The folder that already holds all of a model's files, found without the network."""
    if (folder := hosts_path(model)).is_dir():
        return folder if all((folder / name).is_file() for name in files) else None

    from huggingface_hub import try_to_load_from_cache

    try:
        found = [try_to_load_from_cache(model, name, revision=revision) for name in files]
    except ValueError:  # not a well-formed Hub id
        return None
    if not isinstance(found[0], str) or not all(isinstance(path, str) for path in found):
        return None
    return _model_folder(found[0], files[0])


def fetch(
    model: str, files: Sequence[str], progress: Progress = no_progress, revision: str | None = None
) -> Path:
    """The folder with these files of a model, downloading them the first time."""
    if folder := find_local(model, files, revision):
        return folder
    if (folder := hosts_path(model)).is_dir():
        missing = [name for name in files if not (folder / name).is_file()]
        raise DownloadError(f"The model folder {model} lacks {', '.join(missing)}.")

    from huggingface_hub import hf_hub_download

    step = f"Downloading {model}"
    progress(step)
    download: Callable[..., Any] = partial(hf_hub_download, model, revision=revision)
    plans = [from_hub(model, partial(download, name, dry_run=True), progress) for name in files]
    sizes = [(plan.file_size or 0) if plan.will_download else 0 for plan in plans]
    total_bytes, done_bytes, paths = sum(sizes), 0, []
    check_disk(model, total_bytes)
    ask_if_large(model, total_bytes)
    for name, size_bytes in zip(files, sizes, strict=True):
        bar = reporting_bar(step, progress, done_bytes, total_bytes)
        paths.append(str(from_hub(model, partial(download, name, tqdm_class=bar), progress)))
        done_bytes += size_bytes
        with naming_the_cause(model):
            if discard_damaged([Path(paths[-1])]):
                raise OSError(f"{name} arrived damaged")
    return _model_folder(paths[0], files[0])


def tensors_on_hub(model: str, revision: str | None, progress: Progress) -> dict[str, Any]:
    """The headers of its safetensors files, without the weights. Empty if the Hub gives none."""
    from huggingface_hub import get_safetensors_metadata

    if not names_a_folder(model):
        with suppress(DownloadError):
            read = partial(get_safetensors_metadata, model, revision=revision)
            files = from_hub(model, read, progress).files_metadata.values()
            return {name: vars(tensor) for file in files for name, tensor in file.tensors.items()}
    return {}


def names_a_folder(model: str) -> bool:
    """Whether it cannot be a Hub id."""
    return model.startswith(("/", ".", "~")) or model.count("/") > 1 or "\\" in model


def find_checkpoint(model: str, revision: str | None = None) -> Path | None:
    """The user's own folder, or a model in the Hub's cache whose weights are all there."""
    if (folder := hosts_path(model)).is_dir():
        return folder
    cached = find_local(model, ["config.json"], revision)
    return cached if cached and _has_all_weights(cached) else None


def fetch_checkpoint(
    model: str,
    progress: Progress = no_progress,
    revision: str | None = None,
    download_gb: float | None = None,
) -> Path:
    """The folder with a model's configuration, tokenizer and one copy of its weights."""
    if folder := find_checkpoint(model, revision):
        return folder
    if names_a_folder(model):
        raise DownloadError(f"The model folder {model} does not exist. Check the path.")

    from huggingface_hub import list_repo_files

    left_bytes = bytes_to_fetch(model, download_gb)
    check_disk(model, left_bytes)
    ask_if_large(model, left_bytes)
    listed = from_hub(model, partial(list_repo_files, model, revision=revision), progress)
    files = _files_worth_having(listed)
    if not files:
        raise DownloadError(f"{model} holds no model files. Check the name.")
    return fetch(model, files, progress, revision)


def bytes_to_fetch(model: str, download_gb: float | None) -> float:
    """Of a model that is not whole, less what an earlier try left in the cache."""
    held_bytes = 0
    with suppress(OSError):
        blobs = _hub_cache() / f"models--{model.replace('/', '--')}" / "blobs"
        held_bytes = sum(blob.stat().st_size for blob in blobs.iterdir() if not blob.suffix)
    return max(0, (download_gb or 0) * 1e9 - held_bytes)


def lack_of_disk(size_bytes: float) -> str | None:
    """Words to follow "lacks", if a download of this size would fill the disk."""
    from voiceprobe.probes.runtime.devices import in_words

    cache = _hub_cache().absolute()
    with suppress(OSError):
        free = shutil.disk_usage(next(p for p in (cache, *cache.parents) if p.exists())).free
        if size_bytes > free:
            return (
                f"disk space (about {in_words(size_bytes)} in {cache}, which has "
                f"{in_words(free)} free; HF_HOME names another folder)"
            )
    return None


def check_disk(model: str, size_bytes: float) -> None:
    refuse_if_shared(model)
    if lack := lack_of_disk(size_bytes):
        raise DownloadError(f"To download {model}, this machine lacks {lack}.")


def _hub_cache() -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE)


def _has_all_weights(folder: Path) -> bool:
    for index in folder.glob("*.index.json"):
        with suppress(OSError, ValueError, KeyError):
            shards = json.loads(index.read_bytes())["weight_map"].values()
            if all((folder / shard).is_file() for shard in set(shards)):
                return True
    return any((folder / name).is_file() for name in _WHOLE_WEIGHTS)


def _files_worth_having(files: Sequence[str]) -> list[str]:
    def matching(names: Sequence[str], *patterns: str) -> list[str]:
        return [name for name in names if any(fnmatch(name, pattern) for pattern in patterns)]

    ours = sorted(set(files) - set(matching(files, *_OTHER_RUNTIMES)))
    weights = matching(ours, "*.safetensors") or matching(ours, "pytorch_model*.bin", "model.bin")
    # The main weights come last, so that having them shows that the download finished.
    return matching(ours, *_SMALL_FILES) + sorted(weights, key=lambda name: "/" not in name)


def ask_if_large(model: str, size_bytes: float) -> None:
    """`model` names whatever is to be fetched: a model, a data set or packages."""
    if size_bytes:
        refuse_if_shared(model)
    is_allowed = model in _allowed_models or os.environ.get(_CONSENT_VARIABLE) == "1"
    if size_bytes > ASK_ABOVE_BYTES and not is_allowed:
        refusal = LargeDownloadError(model, size_bytes)
        if not user_agrees(refusal.question):
            raise refusal
        allow_download(model)


def from_hub(model: str, call: Callable[[], _Answer], progress: Progress = no_progress) -> _Answer:
    """Waits out the Hub's rate limit, which its client does for only some requests."""
    with naming_the_cause(model):
        for usual_s in _WAITS_WHEN_LIMITED_S:
            try:
                return call()
            except Exception as error:
                wait_s = _wait_asked_s(error, usual_s)
                if wait_s is None:
                    raise
            # By the second, since a job stops only when it reports.
            for _ in range(math.ceil(wait_s)):
                progress(f"Waiting for the Hub, which limits requests, to go on with {model}")
                time.sleep(1)
        return call()


def _wait_asked_s(error: BaseException, usual_s: float) -> float | None:
    """None unless the fault is a rate limit."""
    from voiceprobe.probes.runtime.http import MAX_RETRY_WAIT_S, HttpReply

    for cause in _causes(error):
        response: Any = getattr(cause, "response", None)
        if getattr(response, "status_code", None) == 429:
            asked_s = HttpReply(429, response.headers, b"").retry_after_s
            return usual_s if asked_s is None else min(asked_s, MAX_RETRY_WAIT_S)
        # The Xet client, which is not Python, gives only words.
        if "429 Too Many Requests" in str(cause):
            return usual_s
    return None


@contextmanager
def naming_the_cause(model: str) -> Iterator[None]:
    refuse_if_shared(model)
    # The client logs each retry; the user gets one message at the end instead.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    try:
        yield
    except Exception as error:  # the client lets its HTTP library's own errors through
        from huggingface_hub.errors import GatedRepoError

        if any(isinstance(cause, GatedRepoError) for cause in _causes(error)):
            raise GatedModelError(model) from error
        raise DownloadError(
            f"Could not download {model} ({_root_cause(error)}). Check the name, the connection "
            "to huggingface.co, the free disk space, that HF_HUB_OFFLINE is not set and, for a "
            "gated model, HF_TOKEN. Then try again: finished files are kept."
        ) from error


def _model_folder(path: str, name: str) -> Path:
    return Path(path).parents[name.count("/")]


def _causes(error: BaseException) -> list[BaseException]:
    return [error, *(_causes(error.__cause__) if error.__cause__ else ())]


def _root_cause(error: BaseException) -> str:
    error = _causes(error)[-1]
    return str(error).strip().partition("\n")[0].rstrip(".")[:200] or type(error).__name__


def reporting_bar(step: str, progress: Progress, done_bytes: int = 0, total_bytes: int = 0) -> Any:
    """A tqdm class, the Hub client's only progress hook, that draws nothing and reports to us.

    For one file of several, `done_bytes` and `total_bytes` are of them all.
    """
    from tqdm import tqdm

    class ReportingBar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            options.update(file=io.StringIO(), disable=False)
            super().__init__(*args, **options)

        def display(self, *args: Any, **options: Any) -> bool:
            if self.total:
                progress(step, min((done_bytes + self.n) / (total_bytes or self.total), 1.0))
            return True

    return ReportingBar


def discard_damaged(files: Iterable[Path]) -> list[str]:
    """Remove and name those that differ from the hash by which the Hub's cache names them.

    The Hub's client checks only the size, and would link a damaged copy again for ever. A user's
    own files are left.
    """
    discarded = []
    for file in files:
        with suppress(OSError):
            if (blob := _blob_of(file)) and not _is_whole(blob):
                # The blob may be a link in turn, to a copy that several models share.
                for path in dict.fromkeys([blob.resolve(), blob, file]):
                    path.unlink(missing_ok=True)
                discarded.append(file.name)
    return discarded


def way_out_if_damaged(folder: Path) -> str | None:
    """For a model that did not load. What was damaged is removed, to be downloaded again."""
    if not (names := discard_damaged(sorted(folder.rglob("*")))):
        return None
    # A checkpoint that has its weights passes for whole, and this makes it be looked at again.
    if (config := folder / "config.json").is_symlink():
        config.unlink(missing_ok=True)
    return f"Its {', '.join(names)} was damaged, and is removed. Try again, to download it anew."


def _blob_of(file: Path) -> Path | None:
    if not (file.is_symlink() and "snapshots" in file.parts):
        return None
    blob = file.parent / file.readlink()
    return blob if blob.parent.name == "blobs" and _HASH.fullmatch(blob.name) else None


def _is_whole(blob: Path) -> bool:
    if len(blob.name) == 64:
        return _digest(blob, "sha256") == blob.name
    # Git's hash of a small file, or the plain one that some mirrors give.
    header = b"blob %d\0" % blob.stat().st_size
    return _digest(blob, "sha1", header) == blob.name or _digest(blob, "sha1") == blob.name


def _digest(path: Path, algorithm: str, header: bytes = b"") -> str:
    started = hashlib.new(algorithm, header, usedforsecurity=False)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: started).hexdigest()
