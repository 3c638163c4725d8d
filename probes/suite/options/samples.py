"""What is tested: the tools, and a data set or one recording."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.options import (
    FilePath,
    Options,
    argument,
    derived,
    listed,
    name_from,
    option,
)
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.options.systems import Systems
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from voiceprobe.probes.audio.clip import Clip
    from voiceprobe.probes.datasets.contents import Where
    from voiceprobe.probes.datasets.sample import Dataset
    from voiceprobe.tools_registry.expectations import Expectation
    from voiceprobe.tools_registry.tools import Call, Registry

    Audio = FilePath | bytes | NDArray[Any]
    Tools = FilePath | Sequence[Mapping[str, Any]] | Registry

DATASET_HELP = (
    "a data set: its folder or table, a folder of recordings, a public benchmark as downloaded, "
    "hf://owner/name, or `bundled` for the built-in samples"
)


class Seeded(Options, like=Condition):
    seed: int = 0


class WithTools(Options):
    tools: "Tools | None" = option(
        None,
        "the tools that the system may call: a file of their definitions, or an MCP server's URL",
        "FILE",
        otherwise="the data set's own, or else the built-in ones",
        label="Tools",
        path="any",
    )

    @cached_property
    def given_tools(self) -> "Registry | None":
        from voiceprobe.probes.registries import open_registry
        from voiceprobe.tools_registry.formats import registry_from_data
        from voiceprobe.tools_registry.tools import Registry

        if self.tools is None or isinstance(self.tools, Registry):
            return self.tools
        if isinstance(self.tools, str | PathLike):
            return open_registry(self.tools)
        return registry_from_data(self.tools, "tools")

    @cached_property
    def chosen_tools(self) -> "Registry | None":
        """Those given, or else those that an agent brings."""
        if self.given_tools is not None or not (isinstance(self, Systems) and self.system):
            return self.given_tools
        return next(filter(None, (system.abilities().tools for system in self.systems())), None)

    @property
    def registry(self) -> "Registry":
        from voiceprobe.tools_registry.bundled import bundled_registry

        return bundled_registry() if self.chosen_tools is None else self.chosen_tools


class Source(WithTools, Seeded):
    """Where the samples come from."""

    def open(self, progress: Progress = no_progress) -> "Dataset":
        raise NotImplementedError

    def draw(self, dataset: "Dataset") -> "Dataset":
        """Those of its samples that are to run."""
        return dataset

    def opened(self, source: object, progress: Progress, where: "Where | None" = None) -> "Dataset":
        from voiceprobe.probes.datasets.contents import select
        from voiceprobe.probes.datasets.opening import open_dataset
        from voiceprobe.probes.datasets.sample import Dataset

        if isinstance(source, Dataset):
            return select(source, where or {})
        return open_dataset(name_from(source, "dataset"), self.given_tools, where, progress)


def _where_from_flags(texts: list[str]) -> "Where":
    from voiceprobe.probes.datasets.contents import parse_where

    return parse_where(texts)


class Selection(Source):
    limit: int | None = option(
        None,
        "use only this many samples, picked at random and evenly from each kind of request",
        "N",
        otherwise="all",
        bounds=(1, None),
        what="The limit",
    )
    where: Mapping[str, Any] | None = option(
        None,
        "use only the samples whose tag has one of these values, as in tool=setAlarm or "
        "domain=smart_car,smart_home",
        "TAG=VALUES",
        many=True,
        from_flags=_where_from_flags,
    )

    @derived
    def wanted_tags(self) -> "Where":
        if not isinstance(self.where, Mapping | None):
            raise VoiceprobeError(
                f"where is {self.where!r}. Give a dict, such as {{'tier': [1, 2]}}."
            )
        return {tag: [*map(str, listed(values))] for tag, values in (self.where or {}).items()}

    def draw(self, dataset: "Dataset") -> "Dataset":
        from voiceprobe.probes.datasets.contents import drawn

        return drawn(dataset, self.limit, self.seed)


class OneDataset(Selection):
    dataset: "FilePath | Dataset" = argument(
        DATASET_HELP, "DATASET", kw_only=False, path="data set"
    )

    def open(self, progress: Progress = no_progress) -> "Dataset":
        return self.opened(self.dataset, progress, self.wanted_tags)


class Recordings(Options):
    sample_rate_hz: float = option(
        16000, "the sample rate of audio that is given as an array", flags=[], place="nowhere"
    )

    def recording(self, audio: object) -> "Path | Clip":
        import numpy as np

        from voiceprobe.probes.audio.clip import Clip
        from voiceprobe.probes.audio.decoding import decode_bytes

        if isinstance(audio, str | PathLike):
            return Path(audio)
        if isinstance(audio, bytes):
            return decode_bytes(audio, "The audio")
        if isinstance(audio, np.ndarray):
            return Clip.from_array(audio, self.sample_rate_hz)
        raise VoiceprobeError(
            f"A {type(audio).__name__} is not audio. Give a path, a file's bytes or a NumPy array."
        )


class Labelled(WithTools):
    expect: "str | Sequence[Call | Mapping[str, Any]] | None" = option(
        None,
        "the call that should be made, such as 'setFanSpeed(level=3)', or 'none' for no call",
        "CALLS",
    )

    @property
    def expectation(self) -> "Expectation | None":
        from voiceprobe.probes.datasets.labels import undated_fault
        from voiceprobe.tools_registry.expectations import Expectation
        from voiceprobe.tools_registry.tools import Call

        if self.expect is None:
            return None
        if isinstance(self.expect, str):
            label = Expectation.from_text(self.expect, self.registry)
        else:
            calls = [c.to_dict() if isinstance(c, Call) else c for c in listed(self.expect)]
            label = Expectation.from_short_form(calls, "expect")
        if fault := undated_fault(label):  # It would blame every right answer.
            raise VoiceprobeError(fault)
        return label


class Subject(Selection, Labelled, Recordings):
    """A data set, or one take as a data set of one sample."""

    subject: "Audio | Sequence[Audio] | Dataset | None" = argument(
        f"a recording, or several as the turns of one conversation; or {DATASET_HELP}",
        "AUDIO|DATASET",
        kw_only=False,
        default=None,
        many=True,
        path="any",
    )
    text: str | None = option(None, "the words that are said in the recording")

    def open(self, progress: Progress = no_progress) -> "Dataset":
        from voiceprobe.probes.datasets.sample import Dataset, names_audio, take_dataset

        given = listed(self.subject) if self.subject is not None else []
        if not given and self.text is None:
            raise VoiceprobeError("Give an audio file or a data set.")
        only = given[0] if len(given) == 1 else None
        is_a_sets_name = isinstance(only, str | PathLike) and not names_audio(str(only))
        if not (is_a_sets_name or isinstance(only, Dataset)):
            recordings = [self.recording(turn) for turn in given]
            return take_dataset(recordings, self.text, self.registry, self.expectation)
        if self.text is not None or self.expect is not None:
            raise VoiceprobeError(
                "A data set has its own words and labels. "
                f"Drop {self.named('text')} and {self.named('expect')}."
            )
        return self.opened(only, progress, self.wanted_tags)
