"""What a reader is, and what readers share: ids, tools, notes, dates and dialogues."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec

from voiceprobe.probes.datasets.hub import HubCopy
from voiceprobe.probes.datasets.readers.json_rows import FileHead, embedded_json
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import read_tool_list
from voiceprobe.tools_registry.tools import Registry, Tool

_HAN = re.compile("[\u4e00-\u9fff]")
_DATE_SENTENCE = re.compile(r"(?:\u4eca\u5929\u662f|today is|the current (?:time|date) is)?", re.I)


@dataclass
class DatasetBuilder:
    """A data set in the making, with what the user asked for."""

    source: Path
    """The file or the folder."""
    tools: Registry | None = None
    """The user's registry, which replaces the set's own."""
    variant: object = None
    """Which one is wanted, where a set comes in several. Its reader knows the type."""
    hub: HubCopy | None = None
    """Where the files come from, if the audio is still to be fetched."""

    def __post_init__(self) -> None:
        self._samples: dict[tuple[str, str], Sample] = {}
        self._notes: dict[str, None] = {}
        self._oddities: Counter[str] = Counter()
        self._first_places: dict[str, str] = {}
        self._registries: dict[bytes, Registry] = {}

    def add(self, sample: Sample, place: str, group: str = "") -> None:
        """An id need only be unique in its `group`, which goes before it if another has it too."""
        if (group, sample.sample_id) in self._samples:
            raise VoiceprobeError(
                f"{place}: the id {sample.sample_id!r} is used twice. Give each row its own, "
                "or open one file at a time."
            )
        self._samples[group, sample.sample_id] = sample

    @property
    def no_tools(self) -> Registry:
        """For a task that is answered in words."""
        return self.registry([], str(self.source))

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

    def skips(self, path: Path, obstacle: str | None) -> bool:
        """A file that cannot be scored is left out of a folder, and refused if it was asked for."""
        if obstacle and path == self.source:
            raise VoiceprobeError(f"{path} cannot be used: {obstacle}")
        if obstacle:
            self.note(f"Skipped {path.name}: {obstacle}")
        return bool(obstacle)

    def dataset(self, rules: str, language: str | None = None) -> Dataset:
        """With no `language`, it has the one that all its samples are tagged with, if any."""
        counted = (
            f"{oddity}: {count:,}, from {self._first_places[oddity]}."
            for oddity, count in self._oddities.items()
        )
        notes = (*self._notes, *counted)
        if not self._samples:
            raise VoiceprobeError(f"{self.source} has no rows that can be used. {' '.join(notes)}")
        if any(group for group, _ in self._samples):
            self._join_groups()
        samples = tuple(self._samples.values())
        if language is None and len(tagged := {s.tags.get("language") for s in samples}) == 1:
            (language,) = tagged
        return Dataset(str(self.source), samples, rules, language, notes=notes)

    def _join_groups(self) -> None:
        grouped, self._samples = self._samples, {}
        groups_with = Counter(name for _, name in grouped)
        for (group, name), sample in grouped.items():
            sample_id = f"{group}/{name}" if groups_with[name] > 1 else name
            self.add(replace(sample, sample_id=sample_id), str(self.source))


@dataclass(frozen=True)
class Reader:
    """A format of data sets, which is recognised by `has_rows` or else by `find`."""

    name: str
    """As it is offered in messages."""
    read: Callable[[Sequence[Path], DatasetBuilder], Dataset]
    """It is given the files that were recognised."""
    has_rows: Callable[[FileHead], bool] | None = None
    """Whether a file of JSON rows is in this format."""
    find: Callable[[Path], Sequence[Path]] | None = None
    """The files in this format that a path is or holds."""
    shares_our_fields: bool = False
    """Its rows may have `file_name`, `text` or `turns`, which otherwise mark our own format."""
    kind: str | None = None
    """For `Dataset.kind`, where that is not the name."""
    is_benchmark: bool = True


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


def split_dialogue(text: str, user: str, assistant: str) -> list[SampleTurn]:
    """Lines that start with `user:` or `assistant:` start a turn. Other text is the user's."""
    opening, *rest = re.split(rf"(?m)^[ \t]*({user}|{assistant})[:\uff1a]", text)
    spoken = [(user, opening), *zip(rest[::2], rest[1::2], strict=True)]
    return [
        SampleTurn("user" if speaker == user else "assistant", text=words.strip())
        for speaker, words in spoken
        if words.strip()
    ]


def ending_with_user(turns: Sequence[SampleTurn], place: str) -> tuple[SampleTurn, ...]:
    if not turns or turns[-1].role != "user":
        raise VoiceprobeError(f"{place}: it does not end with the user's words. Add them.")
    return tuple(turns)
