"""Data sets on the Hugging Face Hub: the index when opened, and audio only when it is to be run."""

import os
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePosixPath
from urllib.parse import quote

import msgspec

from voiceprobe.probes.datasets.audio_paths import is_present
from voiceprobe.probes.datasets.contents import TIER_NAME, tier_matches
from voiceprobe.probes.datasets.native import METADATA_FILE
from voiceprobe.probes.datasets.readers.json_rows import MAX_FOLDER_DEPTH, ROW_SUFFIXES, is_searched
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.table_files import TABLE_SUFFIXES
from voiceprobe.probes.runtime.downloads import (
    DownloadError,
    ask_if_large,
    discard_damaged,
    from_hub,
    naming_the_cause,
    reporting_bar,
)
from voiceprobe.probes.runtime.files import expanded, write_atomically
from voiceprobe.probes.runtime.folders import cache_folder
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

# A Path keeps only one of the two slashes.
_PREFIX = re.compile(r"hf:[/\\]{1,2}")
_NAME = re.compile(r"(?:datasets/)?(\w[\w.-]*/\w[\w.-]*)/?(?:@(\S+))?", re.ASCII)
_INDEX_SUFFIXES = (*ROW_SUFFIXES, *TABLE_SUFFIXES, ".yaml", ".yml")
_PARALLEL_DOWNLOADS = 8
_PATHS_PER_QUERY = 200


class _Listing(msgspec.Struct):
    """A revision's index files, kept on disk so that the set opens offline."""

    commit: str
    size_bytes: dict[str, int]
    audio_folders: list[str]


@dataclass(frozen=True)
class HubCopy:
    """The part of a repository that is on this machine."""

    source: str
    repo: str
    commit: str
    folder: Path
    index_files: tuple[Path, ...]
    notes: tuple[str, ...]
    progress: Progress
    """Of the opening. Audio is fetched later, under the progress of whoever needs it."""

    def attach(self, dataset: Dataset) -> Dataset:
        return replace(
            dataset, source=self.source, notes=self.notes + dataset.notes, fetch=self.fetch
        )

    def fetch(self, samples: Sequence[Sample], progress: Progress) -> None:
        """A file that the repository lacks is left missing, and fails only its own sample."""
        from huggingface_hub import HfApi, RepoFile

        names = sorted(set(self._absent_audio(samples)))
        size_bytes: dict[str, int] = {}
        for start in range(0, len(names), _PATHS_PER_QUERY):
            progress(f"Looking up the audio of {self.source}", start / len(names))
            asked = names[start : start + _PATHS_PER_QUERY]
            look_up = partial(
                HfApi().get_paths_info, self.repo, asked, repo_type="dataset", revision=self.commit
            )
            found = from_hub(self.source, look_up, progress)
            size_bytes |= {entry.path: entry.size for entry in found if isinstance(entry, RepoFile)}
        self.download(size_bytes, f"Downloading the audio of {self.source}", progress)

    def download_file(self, path: Path, what: str) -> None:
        """For a small file that a reader needs beside the index."""
        name = path.relative_to(self.folder).as_posix()
        self.download({name: 0}, f"Downloading {what} of {self.source}", self.progress)

    def download(self, size_bytes: dict[str, int], step: str, progress: Progress) -> None:
        from huggingface_hub import hf_hub_download

        names = [name for name in size_bytes if not (self.folder / name).exists()]
        ask_if_large(self.source, sum(size_bytes[name] for name in names))

        def download_one(name: str) -> None:
            bar = reporting_bar(step, no_progress)
            download = partial(
                hf_hub_download, self.repo, repo_type="dataset", revision=self.commit
            )
            from_hub(self.source, lambda: download(name, tqdm_class=bar))
            with naming_the_cause(self.source):
                if discard_damaged([self.folder / name]):
                    raise OSError(f"{name} arrived damaged")

        pool = ThreadPoolExecutor(_PARALLEL_DOWNLOADS)
        try:
            for done, _ in enumerate(pool.map(download_one, names), start=1):
                progress(step, done / len(names))
        finally:  # after a failure or Ctrl-C, do not wait for thousands more
            pool.shutdown(cancel_futures=True)

    def _absent_audio(self, samples: Sequence[Sample]) -> Iterator[str]:
        for sample in samples:
            for turn in sample.turns:
                # An assistant's words are read, and heard only where they are not written.
                is_heard = turn.role == "user" or turn.text is None
                if is_heard and turn.file and not is_present(turn.file):
                    path = Path(os.path.normpath(turn.file))
                    if path.is_relative_to(self.folder):
                        yield path.relative_to(self.folder).as_posix()


def is_hub_source(source: str) -> bool:
    return bool(_PREFIX.match(source))


def download_index(source: str, tiers: Sequence[str], progress: Progress) -> HubCopy:
    """Download the rows and tools of these tiers, or of all if none is named."""
    from huggingface_hub import constants

    if not (match := _NAME.fullmatch(_PREFIX.sub("", source, count=1))):
        raise VoiceprobeError(
            f"{source} is not a data set's name. Write hf://owner/name or hf://owner/name@revision."
        )
    repo, revision = match.groups()
    source = f"hf://{repo}" + (f"@{revision}" if revision else "")
    progress(f"Listing {source}")
    listing, notes = _listing(source, repo, revision or "main")
    if not listing.size_bytes:
        raise VoiceprobeError(
            f"{source} has no JSON, CSV or spreadsheet index; Parquet files and archives are not "
            "read. Download and unpack it, and give its folder."
        )
    store = expanded(constants.HF_HUB_CACHE).resolve()
    folder = store / f"datasets--{repo.replace('/', '--')}" / "snapshots" / listing.commit
    names = _of_tiers(list(listing.size_bytes), [tiers] if isinstance(tiers, str) else tiers)
    rows_files = tuple(folder / name for name in names if name.lower().endswith(ROW_SUFFIXES))
    copy = HubCopy(source, repo, listing.commit, folder, rows_files, notes, progress)
    wanted = {name: listing.size_bytes[name] for name in names}
    copy.download(wanted, f"Downloading the index of {source}", progress)
    # A reader tells a set with audio from one without by its folders.
    for name in listing.audio_folders:
        with suppress(OSError):
            (folder / name).mkdir(parents=True, exist_ok=True)
    return copy


def _listing(source: str, repo: str, revision: str) -> tuple[_Listing, tuple[str, ...]]:
    from huggingface_hub import HfApi

    path = cache_folder() / "hub-listings" / f"{quote(f'{repo}@{revision}', safe='')}.json"
    kept = None
    with suppress(OSError, msgspec.MsgspecError):
        kept = msgspec.json.decode(path.read_bytes(), type=_Listing)
    if kept and kept.commit == revision:  # A commit never changes, so the Hub need not be asked.
        return kept, ()

    def find_commit() -> str:
        return str(HfApi().dataset_info(repo, revision=revision, expand=["sha"], timeout=10).sha)

    def list_at(commit: str) -> _Listing:
        _list_folder(repo, "", listing := _Listing(commit, {}, []))
        return listing

    try:
        # With a copy at hand, a rate limit is not worth waiting out.
        commit = None if kept else from_hub(source, find_commit)
        with naming_the_cause(source):
            commit = commit or find_commit()
            if kept and kept.commit == commit:
                return kept, ()
        listing = from_hub(source, partial(list_at, commit))
    except DownloadError:
        if kept:
            return kept, (f"The Hub did not list {source}, so the copy on this machine is used.",)
        raise
    with suppress(OSError):  # it only saves the next listing
        write_atomically(path, msgspec.json.encode(listing))
    return listing, ()


def _list_folder(repo: str, folder: str, listing: _Listing) -> None:
    """Folder by folder, which leaves out the audio: Audio2Tool has 71,000 files."""
    from huggingface_hub import HfApi, RepoFile

    for entry in HfApi().list_repo_tree(repo, folder, repo_type="dataset", revision=listing.commit):
        path = PurePosixPath(entry.path)
        if path.name.startswith(".") or path.is_absolute() or ".." in path.parts:
            continue
        if isinstance(entry, RepoFile):
            if path.suffix.lower() in _INDEX_SUFFIXES:
                listing.size_bytes[entry.path] = entry.size
        elif is_searched(path.name) and len(path.parts) <= MAX_FOLDER_DEPTH:
            _list_folder(repo, entry.path, listing)
        else:
            listing.audio_folders.append(entry.path)


def _of_tiers(names: Sequence[str], tiers: Sequence[str]) -> list[str]:
    """Leave out other tiers' files, if the files' names show where every wanted tier is."""
    of_each = [{name for name in names if _names_tier(name, tier)} for tier in tiers]
    if METADATA_FILE in names or not (of_each and all(of_each)):
        return list(names)
    wanted = set().union(*of_each)
    return [name for name in names if name in wanted or _is_shared(PurePosixPath(name))]


def _names_tier(name: str, tier: str) -> bool:
    if numbered := TIER_NAME.search(name):
        return tier_matches(numbered[0].removesuffix("_data"), tier)
    words = re.sub(r"[\W_]+", "_", tier.casefold())
    return not tier.isdigit() and f"_{words}_" in re.sub(r"[\W_]+", "_", f"_{name.casefold()}")


def _is_shared(path: PurePosixPath) -> bool:
    """Such as the registry, which every tier needs."""
    return path.suffix not in ROW_SUFFIXES and not TIER_NAME.search(str(path))
