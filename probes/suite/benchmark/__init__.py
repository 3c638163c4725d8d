"""`eval` and `score`. Only their options are here, so that their `--help` is quick."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from voiceprobe.probes.options import FilePath, argument, option, path_from
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.options import (
    DATASET_HELP,
    AsText,
    Gate,
    Noise,
    OnCluster,
    OneDataset,
    Scoring,
    Systems,
)
from voiceprobe.probes.suite.probe import Probe
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.blocks import Block
    from voiceprobe.probes.datasets.sample import Dataset
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.suite.running import Outcome, Setup


class Benchmark(Probe, OneDataset, Gate):
    keeps_datasets_rules: ClassVar = True

    by: str | Sequence[str] = option(
        (),
        "break the figures down by a tag, such as domain, tool, speaker or accent",
        "TAG",
        many=True,
        place="nowhere",
    )

    def check(self, setup: "Setup") -> None:
        from voiceprobe.probes.suite.benchmark.running import check_tags

        super().check(setup)
        check_tags(setup.undrawn, self.by)

    @staticmethod
    def blocks(run: "SavedRun") -> list["Block"]:
        from voiceprobe.probes.suite.benchmark.findings import blocks

        return blocks(run)

    def blocks_after(self, outcome: "Outcome") -> list["Block"]:
        from voiceprobe.probes.suite.benchmark.findings import blocks_after

        return blocks_after(outcome, self.by)


class Evaluate(Benchmark, AsText, Systems, Noise, OnCluster):
    """Send a data set through one system or several. The same `out` resumes, unless `fresh`.

    With several, `summary["systems"]` has a summary for each.
    """

    def run(self, setup: "Setup") -> "Outcome":
        from voiceprobe.probes.suite.benchmark.running import evaluate

        return evaluate(setup, self.condition, self.by)


class Score(Benchmark, Scoring):
    """Score predictions that were made elsewhere, or a run again. A sample with none is wrong."""

    is_for_visitors: ClassVar = False

    dataset: "FilePath | Dataset" = argument(
        f"a run's folder, to score it again; or {DATASET_HELP}",
        "DATASET|RUN",
        kw_only=False,
        path="data set",
    )
    predictions: FilePath | None = argument(
        'a file of the answers to score, with a JSON object of "sample_id" and "prediction" on '
        "each line; leave it out to score a run again",
        "PREDICTIONS",
        kw_only=False,
        default=None,
        label="The file of predictions",
        place="main",
        path="any",
    )
    out: FilePath | None = option(
        None, "save the results as a run in this folder", "RUN", place="nowhere"
    )

    def open(self, progress: Progress = no_progress) -> "Dataset":
        """Whole, so that a prediction outside the filter is not taken for an unknown id."""
        if self.predictions is None:
            return self._source().dataset
        return self.opened(self.dataset, progress)

    def draw(self, dataset: "Dataset") -> "Dataset":
        from voiceprobe.probes.datasets.contents import select

        return super().draw(select(dataset, self.wanted_tags))

    def check(self, setup: "Setup") -> None:
        super().check(setup)
        if self.predictions is not None:
            file = path_from(self.predictions, "predictions")
            if not expanded(file).exists():
                raise VoiceprobeError(f"{file}: no such file. Check the path.")

    def run(self, setup: "Setup") -> "Outcome":
        from voiceprobe.probes.suite.benchmark.running import rescore_run, score

        out = None if self.out is None else setup.out
        if self.predictions is not None:
            return score(setup, path_from(self.predictions, "predictions"), self.by, out)
        source = self._source()
        return rescore_run(source, self.rules or source.rules, self.by, out)

    def _source(self) -> "SavedRun":
        from voiceprobe.probes.runs.folder import RunFolder
        from voiceprobe.probes.runs.saved import SavedRun

        if not isinstance(self.dataset, str | PathLike):
            raise VoiceprobeError("Give the file of predictions.")
        if not RunFolder(path := Path(self.dataset)).exists:
            raise VoiceprobeError(
                f"{path} is not a run's folder. Give PREDICTIONS to score after it."
            )
        if self.tools or self.where or self.limit is not None:
            raise VoiceprobeError(
                f"A run is scored whole, with its own tools. Leave out {self.named('tools')}, "
                f"{self.named('where')} and {self.named('limit')}, or give its data set and its "
                "results.jsonl."
            )
        return SavedRun(path)
