"""What Python and the command line both do that is not a run. Each imports its work late."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from voiceprobe.probes.options import (
    FilePath,
    Options,
    argument,
    listed,
    name_from,
    option,
    options_of,
    path_from,
)
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.options import (
    Gate,
    Labelled,
    Loading,
    Models,
    Noise,
    Recordings,
    Systems,
    WithFrontEnd,
    WithTools,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.api.results import Run
    from voiceprobe.probes.audio.clip import Clip
    from voiceprobe.probes.audio.mixing import Mix as Mixed
    from voiceprobe.probes.judging.review import Review
    from voiceprobe.probes.runs.comparison import RunComparison
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.suite.options import Audio, Tools
    from voiceprobe.probes.trial import Trial

DEFAULT_FAILURES = 6


def saved_run(run: "Run | FilePath", argument: str) -> "SavedRun":
    from voiceprobe.probes.runs.saved import SavedRun

    return SavedRun(path_from(run, argument))


class OneRequest(Labelled, Recordings, Systems, Noise):
    audio: "Audio | Sequence[Audio] | None" = argument(
        "several files are successive turns", "AUDIO", kw_only=False, default=None, many=True
    )
    text: str | None = option(None, "type the request instead")

    def trial(self) -> "Trial":
        from voiceprobe.probes.datasets.sample import spoken_sample, typed_sample
        from voiceprobe.probes.trial import prepare

        if (self.audio is None) == (self.text is None):
            raise VoiceprobeError(f"Give either audio or {self.named('text')}.")
        if self.text is None:
            turns = [self.recording(turn) for turn in listed(self.audio)]
            return prepare(spoken_sample(turns, self.registry, self.expectation), self.condition)
        if self.condition.noise:
            raise VoiceprobeError("Noise cannot be added to text. Leave out one of the two.")
        sample = typed_sample(self.text, self.registry, self.expectation)
        return prepare(sample, replace(self.condition, as_text=True))


class Mix(Recordings, WithFrontEnd, Noise):
    audio: "Audio" = argument("the speech", "AUDIO", kw_only=False)
    out: FilePath | None = option(None, "the file to write", "FILE")
    stems: FilePath | None = option(
        None, "also write speech.wav, and noise.wav with all the rest", "DIR"
    )

    def mixed(self) -> tuple["Mixed", "Clip"]:
        """The mix, and what a model would get of it."""
        from voiceprobe.probes.audio.decoding import decode_file
        from voiceprobe.probes.audio.mixing import mix
        from voiceprobe.probes.audio.writing import write_mix

        speech, inputs = self.recording(self.audio), self.condition.files
        if isinstance(speech, Path):
            inputs = [speech, *inputs]
            speech = decode_file(speech)
        mixed = mix(speech, self.condition)
        heard = mixed.clip
        if self.front_end is not None:
            from voiceprobe.probes.systems.front_end import FrontEnd, give

            heard, _ = FrontEnd(give(self.front_end), is_users=True).process(heard)
        if self.out is not None:
            # The stems stay those of the mix, which the front end has not touched.
            stems = None if self.stems is None else path_from(self.stems, "stems")
            write_mix(replace(mixed, clip=heard), path_from(self.out, "out"), stems, inputs)
        elif self.stems is not None:
            raise VoiceprobeError("stems are written beside the mix. Give out too.")
        return mixed, heard


class Draft(WithTools, Loading):
    tools: "Tools | None" = argument(
        "default: the bundled tools", "FILE", kw_only=False, default=None, flags=["--tools"]
    )
    out: FilePath = argument("a folder; the same one resumes", "DIR", kw_only=True)
    writer: FilePath | None = option(
        None, "a chat model that words the rows (default: templates)", "NAME|FILE|URL"
    )
    writer_model: str | None = option(None, "at the writer's URL", "NAME")
    confirmer: FilePath | None = option(None, "a chat model that checks", "NAME|FILE|URL")
    confirmer_model: str | None = option(None, "at the confirmer's URL", "NAME")
    per_tool: int = option(2, "rows in each tier (default: 2)", "N")
    tier: str | Sequence[str] = option(
        (), "such as direct or no_call; repeatable", "NAME", many=True
    )
    seed: int = option(0, "of the gold calls", "N")
    language: str | None = option(
        None, "for the writer to write in, such as de (templates write only English)", "CODE"
    )
    grow_from: FilePath | None = option(
        None,
        "your own labelled requests, to vary by other values and words",
        "DATASET",
        flags=["--from"],
        path="data set",
    )
    per_row: int = option(6, "rows to grow from each of those (default: 6)", "N")

    def drafted(self, progress: Progress = no_progress) -> dict[str, Any]:
        from voiceprobe.probes.authoring.draft.drafter import draft
        from voiceprobe.probes.authoring.draft.growing import tools_of
        from voiceprobe.probes.authoring.draft.writer import chosen_model
        from voiceprobe.probes.datasets.opening import open_dataset

        parents, tools = None, self.given_tools
        if self.grow_from is not None:
            parents = open_dataset(name_from(self.grow_from, "grow_from"), tools, None, progress)
            tools = tools or tools_of(parents)
        return draft(
            tools or self.registry,
            path_from(self.out, "out"),
            writer=chosen_model(self.writer, self.writer_model, self.device),
            confirmer=chosen_model(self.confirmer, self.confirmer_model, self.device),
            per_tool=self.per_tool,
            tiers=self.tier,
            seed=self.seed,
            language=self.language,
            parents=parents,
            per_row=self.per_row,
            progress=progress,
        )


class Judge(Models):
    run: "Run | FilePath" = argument("a run of converse, eval or score", "RUN", kw_only=False)
    judge: FilePath | Sequence[FilePath] = option(
        (),
        "a system with a chat model, a .toml file or a server's URL; repeatable",
        "NAME|FILE|URL",
        many=True,
    )
    task: str | Sequence[str] = option(
        (), "repeatable (default: all that apply)", "NAME", many=True
    )
    import_file: FilePath | None = option(
        None, "verdicts given elsewhere", "FILE", flags=["--import"]
    )
    import_as: str | None = option(None, "whose verdicts those are", "NAME", flags=["--as"])
    whisper: str | None = option(
        None,
        "the Whisper that transcribes spoken replies, for ASR-WER (default: base)",
        "SIZE|MODEL",
    )

    def review(self, run: "SavedRun", progress: Progress = no_progress) -> "Review":
        from voiceprobe.probes.judging.review import review
        from voiceprobe.probes.systems.catalogue import find_specs

        if (self.import_file is None) != (self.import_as is None):
            both = f"{self.named('import_file')} and {self.named('import_as')}"
            raise VoiceprobeError(f"{both} go together. Give both.")
        names = [*map(str, listed(self.judge))]
        specs = find_specs(names, models=self.model or (), device=self.device)
        imported = None
        if self.import_as is not None:
            imported = path_from(self.import_file, "import_file"), self.import_as
        return review(run, specs, self.task, imported, progress, self.whisper)


class _AmongSystems(Options):
    system: str | Sequence[str] = option(
        (),
        "where a run holds several: once for both sides, or twice for one each; for a decision, "
        "each system to choose among (default: all)",
        "NAME",
        many=True,
    )


class Comparing(_AmongSystems, Gate):
    fail_on_regression: bool = option(
        False, "exit with 1 if a sample was right before, and is now wrong, failed or missing"
    )

    def comparison(self, before: "SavedRun", after: "SavedRun | None") -> "RunComparison":
        from voiceprobe.probes.runs.comparison import RunComparison, sides_of

        return RunComparison(*sides_of(before, after, self.system))

    def found_in(self, comparison: "RunComparison") -> dict[str, Any]:
        from voiceprobe.probes.suite.running import repeat_command

        missed = comparison.gates_missed(self.floor, self.fail_on_regression)
        return comparison.findings(repeat_command) | {"gates_missed": missed}


class Compare(Comparing):
    before: "Run | FilePath" = argument("the earlier run", "RUN", kw_only=False)
    after: "Run | FilePath | None" = argument("the later one", "RUN", kw_only=False, default=None)


def _prices_from_flags(texts: list[str]) -> dict[str, list[str]]:
    prices: dict[str, list[str]] = {}
    for name, _, price in (text.rpartition("=") for text in texts):
        prices.setdefault(name, []).append(price)
    return prices


class Deciding(_AmongSystems):
    heading: ClassVar = "the decision"

    min_accuracy: float | str | None = option(None, "exact match, as 0.9 or 90%", "FRACTION")
    at_noise: FilePath | None = option(
        None,
        "the noise that accuracy is read at: a kind, a recording or a cabin's name (default: none "
        "added)",
        "NAME",
    )
    at_snr_db: float | None = option(
        None, "its level, if runs have several", "DB", flags=["--at-snr"]
    )
    max_p95_ms: float | None = option(None, "from a run of `latency`", "MS")
    max_memory_gb: float | None = option(None, "peak RAM and GPU, from a run of `latency`", "GB")
    max_false_actions: float | str | None = option(
        None, "from a run of `false-actions`, as 5%", "FRACTION"
    )
    prices: Mapping[str, str | Sequence[str]] | None = option(
        None,
        "a system's price, as NAME=0.002/command, NAME=1.20/hour (of the machine) or "
        "NAME=0.06/minute (of audio); repeat it for several",
        "NAME=PRICE",
        flags=["--price"],
        many=True,
        from_flags=_prices_from_flags,
    )

    @property
    def has_requirements(self) -> bool:
        return bool(self.changed().keys() & options_of(Deciding).keys() - {"system"})

    def decision(self, runs: Sequence["SavedRun"]) -> dict[str, Any]:
        from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
        from voiceprobe.probes.runs.decision.verdict import decide

        if not isinstance(self.prices, Mapping | None):
            raise VoiceprobeError(
                f"prices is {self.prices!r}. Give a dict such as {{'ours': '1.20/hour'}}."
            )
        shares: dict[str, Any] = {
            "accuracy": self.min_accuracy,
            "false_actions": self.max_false_actions,
        }
        requirements = Requirements(
            noise=None if self.at_noise is None else str(name_from(self.at_noise, "at_noise")),
            snr_db=self.at_snr_db,
            p95_ms=self.max_p95_ms,
            memory_gb=self.max_memory_gb,
            **shares,
        )
        priced = (
            f"{name}={each}" if name else each
            for name, own in (self.prices or {}).items()
            for each in listed(own)
        )
        return decide(runs, requirements, Prices.parse(priced), self.system)


class Decide(Deciding):
    runs: "Run | FilePath | Sequence[Run | FilePath]" = argument(
        "runs of eval, score, sweep, false-actions and latency", "RUN", kw_only=False, many=True
    )


class Report(Options):
    runs: "Run | FilePath | Sequence[Run | FilePath]" = argument(
        "runs' folders", "RUN", kw_only=False, many=True
    )
    out: FilePath | None = option(
        None,
        "FILE.html, or FILE.csv for the results (default: report.html in the first run)",
        "FILE",
    )
    with_recordings: bool = option(
        False, "include audio that may hold recorded voices (default: only synthetic audio)"
    )
    failures: int = option(
        DEFAULT_FAILURES,
        f"the most cases in each list (default: {DEFAULT_FAILURES})",
        "N",
        bounds=(0, None),
    )
    csv: FilePath | None = option(None, "write the results as CSV too", "FILE")
    charts: FilePath | None = option(None, "write every chart there, as PNG and SVG", "DIR")
    fine_tuning: FilePath | None = option(
        None, "write the failures there as fine-tuning data, and half of the rows as a test", "DIR"
    )
    all_rows: bool = option(False, "hold no rows back from the fine-tuning data")


class ReportWithDecision(Report):
    decision: Mapping[str, Any] | None = option(
        None, "what `decide` gave for these runs, which goes first", flags=()
    )
