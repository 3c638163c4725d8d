"""What every kind of run provides. docs/architecture.md says how to add one."""

from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar

from voiceprobe.probes.kinds import KINDS, Kind
from voiceprobe.probes.options import FilePath, derived, option, options_of
from voiceprobe.probes.suite.options import Downloads, Noise, Source, noise_options
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.blocks import Block
    from voiceprobe.probes.datasets.sample import Dataset
    from voiceprobe.probes.runs.overview import Overview
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.suite.running import Outcome, Setup
    from voiceprobe.probes.systems.base import System

_LONGEST_LABEL = 100


class Probe(Source, Downloads):
    """A kind of run. Its fields are its options, its own and those of the groups that it names.

    A subclass needs `run`, `summarise` and `blocks`. Its docstring is its function's in Python.
    """

    heading: ClassVar[str] = "the run"
    keeps_datasets_rules: ClassVar[bool] = False
    """Whether it scores by a data set's own rules, where none are named."""
    is_large: ClassVar[bool] = False
    """Whether its results may not fit in memory."""
    takes_runs: ClassVar[bool] = False
    """Whether its subject may be a run whose systems answered each trial once."""
    is_for_visitors: ClassVar[bool] = True

    out: FilePath | None = option(
        None,
        "the folder to save the run in; give the same one again to resume",
        "RUN",
        otherwise="a new folder",
        place="nowhere",
    )
    fresh: bool = option(
        False,
        "start again and do not resume; the run already in that folder is kept as RUN.earlier-N",
        place="nowhere",
    )
    build: str | None = option(
        None,
        "a name for this version of your system, to follow its results from version to version",
        "LABEL",
        otherwise="the git commit",
        label="Build label",
        placeholder="The git commit",
    )

    @derived
    def build_label(self) -> str | None:
        """An empty one, as from a variable that is not set, is none."""
        label = " ".join((self.build or "").split())
        if len(label) > _LONGEST_LABEL or not label.isprintable():
            raise VoiceprobeError(
                f"{self.named('build')} must be at most {_LONGEST_LABEL} printable characters."
            )
        return label or None

    def run(self, setup: "Setup") -> "SavedRun | Outcome":
        """Plan the trials, and run those that the folder lacks."""
        raise NotImplementedError

    @staticmethod
    def summarise(run: "SavedRun") -> dict[str, Any]:
        """Its findings as plain JSON, from its folder alone."""
        raise NotImplementedError

    @staticmethod
    def blocks(run: "SavedRun") -> list["Block"]:
        """Its findings as sentences, tables, charts and cases, which every front end draws."""
        raise NotImplementedError

    def blocks_after(self, outcome: "Outcome") -> list["Block"]:
        """What this command found, which is usually all that its run holds."""
        return self.blocks(outcome.run)

    def warnings(self, dataset: "Dataset", systems: Sequence["System"]) -> list[str]:
        """What a user should know before spending the time."""
        from voiceprobe.probes.suite.running import warnings_before

        return warnings_before(dataset, systems, as_text=getattr(self, "as_text", False))

    def check(self, setup: "Setup") -> None:
        """Refuse what the options alone do not show to be wrong, before `fresh` moves a run."""
        from voiceprobe.probes.suite.running import check_noise

        if isinstance(self, Noise):
            check_noise(self.condition)

    def size(self, dataset: "Dataset", systems: Sequence["System"]) -> str:
        """How much work it is, for the page's Start button. It may raise to hold that back."""
        from voiceprobe.probes.format import count_in_words

        return count_in_words(len(dataset.samples), "sample")

    @staticmethod
    def is_whole(run: "SavedRun") -> bool:
        """Whether every trial has a result, which may be a failure."""
        return run.result_counts().total() >= run.planned * len(run.systems)

    @classmethod
    def stored_options(cls, run: "SavedRun") -> list[dict[str, Any]]:
        """For each command that wrote to the run, what repeats it on the run's own samples.

        By default that is its condition, and each setting that has an option's name.
        """
        names = options_of(cls).keys() - {"dataset", "rules"}
        own = {name: value for name, value in run.settings.items() if name in names}
        return [own | noise_options(run.condition_as_run())]

    @classmethod
    def resume(cls, run: "SavedRun", setup: "Setup") -> None:
        """Finish a run, and retry its failures, from what its folder holds."""
        for values in cls.stored_options(run):
            probe = cls(**{cls.subject_name(): setup.dataset}, **values)  # type: ignore[arg-type]
            probe.check(setup)
            probe.run(setup.with_only(values.get("system")))

    @classmethod
    def subject_name(cls) -> str:
        return next(name for name, each in options_of(cls).items() if each.is_positional)

    @classmethod
    def kind(cls) -> Kind:
        return next(kind for kind in KINDS if kind.probe.endswith(f":{cls.__name__}"))


def probe_of(kind: Kind) -> type[Probe]:
    if not kind.probe:
        raise VoiceprobeError(f"That is a run of `{kind.name}`. Upgrade voiceprobe to read it.")
    module, _, name = kind.probe.partition(":")
    probe: type[Probe] = getattr(import_module(module, __package__), name)
    return probe


def blocks_of(run: "SavedRun") -> list["Block"]:
    return probe_of(run.traits).blocks(run)


def read_overview(run: "SavedRun") -> "Overview":
    from voiceprobe.probes.blocks import Finding
    from voiceprobe.probes.runs.overview import Overview

    results = failed = 0
    right: dict[str, tuple[int, int]] = {}
    has_noise, finding = False, ""
    for record in run.records():
        results, failed = results + 1, failed + record.failed_to_run
        if run.traits.has_one_condition:
            has_noise = has_noise or not record.condition.is_clean
            if record.score is not None:
                hits, count = right.get(record.system, (0, 0))
                right[record.system] = hits + record.is_right, count + 1
    if results and not run.traits.has_one_condition:
        with suppress(VoiceprobeError):  # It may have stopped before there was anything to say.
            finding = next((each.text for each in blocks_of(run) if isinstance(each, Finding)), "")
    is_whole = run.manifest.samples is not None and probe_of(run.traits).is_whole(run)
    return Overview(results, failed, is_whole, has_noise and run.condition.is_clean, right, finding)
