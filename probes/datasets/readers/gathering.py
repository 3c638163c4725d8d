"""What every reader does with its rows: ids, tools, audio paths, notes."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.readers.rows import embedded_json
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.runtime.reach import named_in
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats.tool_lists import read_tool_list
from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.tools import Registry, Tool

_HAN = re.compile("[\u4e00-\u9fff]")
_DATE_SENTENCE = re.compile(r"(?:\u4eca\u5929\u662f|today is|the current (?:time|date) is)?", re.I)


class Gathering:
    """A data set in the making. `tools` is the user's registry, which replaces the set's own."""

    def __init__(self, source: Path, tools: Registry | None) -> None:
        self.source = source
        self.tools = tools
        self._samples: dict[str, Sample] = {}
        self._notes: dict[str, None] = {}
        self._oddities: Counter[str] = Counter()
        self._first_places: dict[str, str] = {}
        self._registries: dict[bytes, Registry] = {}

    def add(self, sample: Sample, place: str) -> None:
        if sample.sample_id in self._samples:
            raise VoiceprobeError(
                f"{place}: the id {sample.sample_id!r} is used twice. Give each row its own, "
                "or open one file at a time."
            )
        self._samples[sample.sample_id] = sample

    def add_groups(self, samples: Sequence[tuple[Sample, str]], tag: str) -> None:
        """Add samples whose ids are unique only within a tag's value, prefixing those that meet."""
        pairs = {(sample.sample_id, sample.tags[tag]) for sample, _ in samples}
        groups_with = Counter(sample_id for sample_id, _ in pairs)
        for sample, place in samples:
            prefix = f"{sample.tags[tag]}/" if groups_with[sample.sample_id] > 1 else ""
            self.add(replace(sample, sample_id=prefix + sample.sample_id), place)

    def note(self, text: str) -> None:
        self._notes[text] = None

    def count(self, oddity: str, place: str) -> None:
        """Note something about a row. It is reported once, with its count and its first place."""
        self._oddities[oddity] += 1
        self._first_places.setdefault(oddity, place)

    def registry(self, offered: Any, place: str) -> Registry:
        """A row's own tools. Rows that offer the same ones share a registry."""
        if self.tools is not None:
            return self.tools
        offered = embedded_json(offered, place)
        key = msgspec.json.encode(offered)
        if key not in self._registries:
            by_name: dict[str, Tool] = {}
            for tool in read_tool_list(offered, place):
                if by_name.setdefault(tool.name, tool) is not tool:
                    self.count("Rows that offer two tools of one name keep the first", place)
            self._registries[key] = Registry(by_name.values(), place)
        return self._registries[key]

    def dataset(self, kind: str, rules: str, language: str | None) -> Dataset:
        counted = (
            f"{oddity}: {count:,}, from {self._first_places[oddity]}."
            for oddity, count in self._oddities.items()
        )
        notes = (*self._notes, *counted)
        if not self._samples:
            raise VoiceprobeError(f"{self.source} has no rows that can be used. {' '.join(notes)}")
        samples = tuple(self._samples.values())
        return Dataset(str(self.source), samples, rules, language, kind=kind, notes=notes)


def absolute(path: Path) -> Path:
    """Links are not followed: in the Hub's cache they lead out of the set's folders."""
    return Path(os.path.abspath(path))  # noqa: PTH100


def is_present(path: Path) -> bool:
    """False too for a name that no file could have, where `Path.exists` raises."""
    return os.path.exists(path)  # noqa: PTH110


def audio_path(folder: Path, name: str, place: str) -> Path:
    """Where a row's audio should be. The disk is not asked."""
    name = name.replace("\\", "/")
    if "://" in name or name.startswith("//"):
        raise VoiceprobeError(
            f"{place}: {show(name)} is an address, and rows may name only files. "
            "Download it, and give its path."
        )
    return named_in(folder, folder / name)


def spoken(text: str, place: str) -> str:
    if not text.strip():
        raise VoiceprobeError(f"{place}: there is nothing to say. Give the user's words.")
    return text


def date_in(sentence: str | None) -> str | None:
    """The date alone, from "Today is ...": a prompt has its own sentence for it."""
    return _DATE_SENTENCE.sub("", (sentence or "").strip(), count=1).strip(" .\u3002") or None


def language_of(text: str) -> str:
    """For sets that come in just these two languages."""
    return "zh" if _HAN.search(text) else "en"


def shared_value(values: Iterable[str]) -> str | None:
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None
