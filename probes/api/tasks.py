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
    from voiceprobe.probes.suite.options.samples import Audio, Tools
    from voiceprobe.probes.trial import Trial

DEFAULT_FAILURES = 6


def saved_run(run: "Run | FilePath", argument: str) -> "SavedRun":
    from voiceprobe.probes.runs.saved import SavedRun

    return SavedRun(path_from(run, argument))


class OneRequest(Labelled, Recordings, Systems, Noise):
    audio: "Audio | Sequence[Audio] | None" = argument(
        "a recording of the request, or several as the turns of one conversation",
        "AUDIO",
        kw_only=False,
        default=None,
        many=True,
    )
    text: str | None = option(None, "the request as typed words, in place of a recording")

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
    audio: "Audio" = argument("the recording of speech", "AUDIO", kw_only=False)
    out: FilePath | None = option(None, "the audio file to write, at 16 kHz mono", "FILE")
    stems: FilePath | None = option(
        None,
        "also write the two parts of the mix to this folder: speech.wav, and noise.wav with "
        "everything else",
        "DIR",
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
            raise VoiceprobeError("stems are written along with the mix itself. Give out too.")
        return mixed, heard


class Draft(WithTools, Loading):
    tools: "Tools | None" = argument(
        "the tools to write requests for: a file of their definitions, or an MCP server's URL",
        "FILE",
        otherwise="the built-in ones",
        kw_only=False,
        default=None,
        flags=["--tools"],
    )
    out: FilePath = argument(
        "the folder of the data set to write; give the same one again to resume or add to it",
        "DIR",
        kw_only=True,
    )
    writer: FilePath | None = option(
        None,
        "a chat model to write the requests, as a system's name, a .toml file or a server's URL",
        "NAME|FILE|URL",
        otherwise="fixed sentence templates, with no model",
    )
    writer_model: str | None = option(
        None, "the name of the model to use, if the writer is a server's URL", "NAME"
    )
    confirmer: FilePath | None = option(
        None,
        "a second chat model, to check that each request really asks for its call",
        "NAME|FILE|URL",
    )
    confirmer_model: str | None = option(
        None, "the name of the model to use, if the confirmer is a server's URL", "NAME"
    )
    per_tool: int = option(2, "how many requests of each kind to write for each tool", "N")
    tier: str | Sequence[str] = option(
        (),
        "write only this kind of request, such as direct (a short command), parametric (one with "
        "values), multi_intent (two at once) or no_call (talk that asks for nothing)",
        "NAME",
        many=True,
    )
    seed: int = option(
        0,
        "fixes the random choice of calls to write requests for; another number gives others",
        "N",
    )
    language: str | None = option(
        None,
        "the language to write in, such as de; any but English needs a chat model as the writer",
        "CODE",
    )
    grow_from: FilePath | None = option(
        None,
        "start from your own requests with their calls, and write variations with other values "
        "and wording",
        "DATASET",
        flags=["--from"],
        path="data set",
    )
    per_row: int = option(6, "how many variations to write of each of your own requests", "N")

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
    run: "Run | FilePath" = argument(
        "the folder of a run of `converse`, `eval` or `score`", "RUN", kw_only=False
    )
    judge: FilePath | Sequence[FilePath] = option(
        (),
        "the chat model that grades, as a system's name, a .toml file or a server's URL",
        "NAME|FILE|URL",
        many=True,
    )
    task: str | Sequence[str] = option(
        (),
        "grade only this, such as tool_use (were the calls right?) or instruction_following "
        "(did the reply do as asked?) in a conversation",
        "NAME",
        otherwise="all that apply to the run",
        many=True,
    )
    import_file: FilePath | None = option(
        None,
        "add grades that people or another tool gave, from a table or JSON Lines",
        "FILE",
        flags=["--import"],
    )
    import_as: str | None = option(
        None,
        "the name under which the imported grades are shown, such as the person's",
        "NAME",
        flags=["--as"],
    )
    whisper: str | None = option(
        None,
        "the Whisper model that transcribes spoken replies, to measure how intelligible they are",
        "SIZE|MODEL",
        otherwise="base",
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
        "a system to compare, if a run holds several; of two names, the first is the before and "
        "the second the after; to choose what to ship, name every candidate",
        "NAME",
        otherwise="all",
        many=True,
    )


class Comparing(_AmongSystems, Gate):
    fail_on_regression: bool = option(
        False,
        "fail (exit status 1) if a sample that was right before is now wrong, missing or could "
        "not run",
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
    after: "Run | FilePath | None" = argument("the later run", "RUN", kw_only=False, default=None)


def _prices_from_flags(texts: list[str]) -> dict[str, list[str]]:
    prices: dict[str, list[str]] = {}
    for name, _, price in (text.rpartition("=") for text in texts):
        prices.setdefault(name, []).append(price)
    return prices


class Deciding(_AmongSystems):
    heading: ClassVar = "choosing a system to ship"

    min_accuracy: float | str | None = option(
        None,
        "require at least this share of requests to get exactly the right calls, written as 0.9 "
        "or 90%",
        "FRACTION",
    )
    at_noise: FilePath | None = option(
        None,
        "the noise in which that accuracy is required, as named in the runs, such as highway",
        "NAME",
        otherwise="no added noise",
    )
    at_snr_db: float | None = option(
        None,
        "the signal-to-noise ratio at which that accuracy is required, if the runs have several",
        "DB",
        flags=["--at-snr"],
    )
    max_p95_ms: float | None = option(
        None,
        "require 95% of answers to come within this many milliseconds; needs a run of `latency`",
        "MS",
    )
    max_memory_gb: float | None = option(
        None,
        "require peak memory, RAM and GPU, to stay within this many GB; needs a run of `latency`",
        "GB",
    )
    max_false_actions: float | str | None = option(
        None,
        "require the system to act on at most this share of clips that ask for nothing, such as "
        "5%; needs a run of `false-actions`",
        "FRACTION",
    )
    prices: Mapping[str, str | Sequence[str]] | None = option(
        None,
        "what a system costs, as NAME=0.002/command, NAME=1.20/hour (of the machine) or "
        "NAME=0.06/minute (of audio)",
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
        "the runs to decide from, of `eval`, `score`, `sweep`, `false-actions` or `latency`",
        "RUN",
        kw_only=False,
        many=True,
    )


class Report(Options):
    runs: "Run | FilePath | Sequence[Run | FilePath]" = argument(
        "the folders of the runs to report on", "RUN", kw_only=False, many=True
    )
    out: FilePath | None = option(
        None,
        "the file to write: FILE.html for the report, or FILE.csv for the results as a table",
        "FILE",
        otherwise="report.html in the first run's folder",
    )
    with_recordings: bool = option(
        False,
        "also include audio that may hold real people's voices",
        otherwise="only synthetic audio",
    )
    failures: int = option(
        DEFAULT_FAILURES,
        "the most examples to show in each list of failures",
        "N",
        bounds=(0, None),
    )
    csv: FilePath | None = option(None, "also write the results to this CSV file", "FILE")
    charts: FilePath | None = option(
        None, "also write every chart to this folder, as PNG and SVG", "DIR"
    )
    fine_tuning: FilePath | None = option(
        None,
        "also write failed samples to this folder as fine-tuning data; half of all the samples "
        "are kept out of it, as a test set",
        "DIR",
    )
    all_rows: bool = option(
        False, "put every failed sample in the fine-tuning data, and keep none back as a test set"
    )


class ReportWithDecision(Report):
    decision: Mapping[str, Any] | None = option(
        None, "what `decide` returned for these runs, to open the report with", flags=()
    )
