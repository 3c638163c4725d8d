"""Model files from the Hugging Face Hub, or from a folder of the user's."""

import io
import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from probes.runtime.progress import Progress, no_progress
from tools_registry.errors import VoiceprobeError


class DownloadError(VoiceprobeError):
    """A model is not on this machine and could not be fetched."""


def find_local(model: str, files: Sequence[str]) -> Path | None:
    """The folder that already holds all of a model's files, found without the network."""
    if Path(model).is_dir():
        return Path(model) if all((Path(model) / name).is_file() for name in files) else None

    from huggingface_hub import try_to_load_from_cache

    try:
        found = [try_to_load_from_cache(model, name) for name in files]
    except ValueError:  # not a well-formed Hub id
        return None
    if not isinstance(found[0], str) or not all(isinstance(path, str) for path in found):
        return None
    return _model_folder(found[0], files[0])


def fetch(model: str, files: Sequence[str], progress: Progress = no_progress) -> Path:
    """The folder with a model's files, downloading them the first time."""
    if folder := find_local(model, files):
        return folder
    if Path(model).is_dir():
        missing = [name for name in files if not (Path(model) / name).is_file()]
        raise DownloadError(f"The model folder {model} lacks {', '.join(missing)}.")

    from huggingface_hub import hf_hub_download

    # The client logs each retry; the user gets one message at the end instead.
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    step = f"Downloading {model}"
    progress(step)
    bar = _reporting_bar(step, progress)
    try:
        paths = [hf_hub_download(model, name, tqdm_class=bar) for name in files]
    except Exception as error:  # the client lets its HTTP library's own errors through
        raise DownloadError(
            f"Could not download {model} ({_root_cause(error)}). Check the name, the connection "
            "to huggingface.co, the free disk space and that HF_HUB_OFFLINE is not set, then try "
            "again: finished files are kept."
        ) from error
    return _model_folder(paths[0], files[0])


def _model_folder(path: str, name: str) -> Path:
    return Path(path).parents[name.count("/")]


def _root_cause(error: BaseException) -> str:
    while error.__cause__ is not None:
        error = error.__cause__
    return str(error).strip().partition("\n")[0].rstrip(".")[:200] or type(error).__name__


def _reporting_bar(step: str, progress: Progress) -> Any:
    """A tqdm class, the Hub client's only progress hook, that draws nothing and reports to us."""
    from tqdm import tqdm

    class ReportingBar(tqdm):  # type: ignore[type-arg]
        def __init__(self, *args: Any, **options: Any) -> None:
            options.pop("name", None)
            options.update(file=io.StringIO(), disable=False)
            super().__init__(*args, **options)

        def display(self, *args: Any, **options: Any) -> bool:
            if self.total:
                progress(step, min(self.n / self.total, 1.0))
            return True

    return ReportingBar
