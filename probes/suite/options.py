"""The groups of options that commands share, and what each stands for.

Each imports its work late, so that a command's `--help` costs nothing.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from voiceprobe.probes.audio.condition import Condition, SecondSpeaker, SnrMethod
from voiceprobe.probes.audio.effects import Effect
from voiceprobe.probes.options import (
    FilePath,
    Options,
    argument,
    derived,
    listed,
    name_from,
    option,
    options_of,
    uses_flags,
)
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from voiceprobe.probes.audio.clip import Clip
    from voiceprobe.probes.datasets.contents import Where
    from voiceprobe.probes.datasets.sample import Dataset
    from voiceprobe.probes.execution.batching import Pacing
    from voiceprobe.probes.execution.cluster.address import Cluster
    from voiceprobe.probes.runs.gates import Floor
    from voiceprobe.probes.systems.base import System
    from voiceprobe.probes.systems.front_end import Function
    from voiceprobe.probes.systems.spec import SystemSpec
    from voiceprobe.tools_registry.expectations import Expectation
    from voiceprobe.tools_registry.tools import Call, Registry

    Audio = FilePath | bytes | NDArray[Any]
    Agent = object  # A function, or a class or an object with `predict`.
    Tools = FilePath | Sequence[Mapping[str, Any]] | Registry

DATASET_HELP = (
    "a data set or a public benchmark as downloaded, a table, a folder of recordings, "
    "hf://owner/name, or `bundled` for the demo samples"
)
_MOST_AT_ONCE = 256


# What is tested.


class Seeded(Options, like=Condition):
    seed: int = 0


class WithTools(Options):
    tools: "Tools | None" = option(
        None,
        "a tool registry: a file, or an MCP server's URL "
        "(default: the data set's own, else the bundled one)",
        "FILE",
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
        "a seeded draw of N samples, even over the tiers",
        "N",
        bounds=(1, None),
        what="The limit",
    )
    where: Mapping[str, Any] | None = option(
        None,
        "only samples with one of these values, as in tier=1,2 or tool=setAlarm",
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
    sample_rate_hz: float = option(16000, "of audio that is an array", flags=[], place="nowhere")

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
        None, "the right answer, such as 'setFanSpeed(level=3)', or 'none' for no call", "CALLS"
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
        f"audio files, as successive turns; or {DATASET_HELP}",
        "AUDIO|DATASET",
        kw_only=False,
        default=None,
        many=True,
        path="any",
    )
    text: str | None = option(None, "the words of the take")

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


# What is done to the audio.


class Scene(Seeded, like=Condition, all_but=("noise", "snr_db", "seed", "as_text", "cabin")):
    """All of a condition but its noise and level, which a grid has several of."""

    heading: ClassVar = "effects and a second speaker"

    snr_method: SnrMethod = "active"
    effects: str | Sequence[str | Effect] = ()
    second_speaker: FilePath | Mapping[str, Any] | SecondSpeaker | None = None
    second_level_db: float | None = option(
        None, "against the speaker (default -6)", "DB", flags=["--second-level"]
    )
    second_offset_s: float | None = option(
        None,
        "how long after the speaker they start; negative for before (default 0)",
        "SECONDS",
        flags=["--second-offset"],
    )
    second_call: str | None = option(
        None,
        "what they ask for, to tell who was obeyed (default: a bundled sample's label)",
        "CALLS",
    )

    def _condition(self, *left_out: str) -> Condition:
        """From those of the options that a condition has too."""
        names = options_of(Condition).keys() - left_out
        values = {name: value for name, value in self.changed().items() if name in names}
        if speaker := self._speaker():
            values["second_speaker"] = speaker
        if isinstance(whole := values.get("noise"), Condition):
            values["noise"] = whole.noise
            return replace(whole, **values)
        if whole is not None:
            values["noise"] = name_from(whole, "noise")
        return Condition(**values)

    def _speaker(self) -> SecondSpeaker | None:
        given = self.second_speaker
        if isinstance(given, SecondSpeaker):
            return given
        recipe: dict[str, Any] = {
            "source": given,
            "level_db": self.second_level_db,
            "offset_s": self.second_offset_s,
            "call": self.second_call,
        }
        if all(value is None for value in recipe.values()):
            return None
        from voiceprobe.probes.datasets.speaker_attribution import second_speaker_of

        if isinstance(given, Mapping):
            SecondSpeaker.check_keys(given)
            recipe |= {"source": None, **given}
        if given is not None:
            recipe["source"] = name_from(recipe["source"], "The second speaker's source")
        return second_speaker_of(**recipe)


class Noise(Scene, like=Condition):
    heading: ClassVar = "noise"

    noise: FilePath | Condition | None = None
    snr_db: float | None = None

    @derived
    def condition(self) -> Condition:
        return self._condition()


class AsText(Options, like=Condition):
    as_text: bool = False


def scene_options(condition: Condition) -> dict[str, Any]:
    """The values of `Scene` that give this condition's."""
    values = condition.changed()
    values = {name: value for name, value in values.items() if name in options_of(Scene)}
    if second := condition.second_speaker:
        values["second_speaker"], values["second_call"] = second.source, second.call
        values |= {"second_level_db": second.level_db, "second_offset_s": second.offset_s}
    return values


def noise_options(condition: Condition) -> dict[str, Any]:
    """The values of `Noise` and `AsText` that give this condition."""
    if condition.cabin or (condition.as_text and condition.noise):
        return {"noise": condition}  # No flags give it.
    noise = {"noise": noise_name(condition.noise), "snr_db": condition.snr_db}
    as_text = {"as_text": True} if condition.as_text else {}
    return as_text | (noise if condition.noise else {}) | scene_options(condition)


def noise_name(layers: Iterable[object]) -> str:
    return "+".join(map(str, layers))


# What is tested with.


class Downloads(Options):
    allow_download: bool = option(
        False, "allow downloads of over 1 GB", flags=["--yes"], place="nowhere"
    )


class Loading(Downloads):
    device: str | None = option(None, "auto (default), cpu, cuda or mps", label="Run on")


class Models(Loading):
    model: str | Sequence[str] | None = option(
        None, "the model at a server's URL", "NAME", many=True, place="nowhere"
    )


class WithFrontEnd(Options):
    front_end: "str | Function | None" = option(
        None,
        "a function of yours that the audio goes through first, such as noise suppression; or "
        "module:function",
        "FILE.py:FUNCTION",
        label="Audio front end",
    )


class SystemSettings(Models, WithFrontEnd):
    heading: ClassVar = "the system's settings"

    plain: bool = option(False, "turn off every aid", label="Turn off every aid")
    prompt: str | None = option(
        None,
        "auto (the model's own format), default, audio2tool (the paper's), tagged, or a file",
        "NAME|FILE",
    )
    language: str | None = option(
        None, "the language spoken, for rows that do not name their own (default en)", "CODE"
    )
    vocabulary: FilePath | Sequence[str] | None = option(
        None,
        "an aid: words for Whisper or a transcription server to listen for, one on each line",
        "FILE",
        label="Vocabulary file",
    )
    ask_below: float | None = option(
        None,
        "an aid: with less confidence than this, withhold the calls and ask again",
        "CONFIDENCE",
        bounds=(0, 1),
        label="Ask again below this confidence",
    )

    @derived
    def vocabulary_words(self) -> tuple[str, ...]:
        if self.vocabulary is None:
            return ()
        from voiceprobe.probes.systems.asr.vocabulary_file import read_vocabulary

        if isinstance(self.vocabulary, str | PathLike):
            return read_vocabulary(Path(self.vocabulary))
        if not all(isinstance(word, str) for word in listed(self.vocabulary)):
            raise VoiceprobeError("vocabulary must be a file, or a list of words and phrases.")
        return tuple(self.vocabulary)

    def specs(
        self, names: object, language: str | None = None, compare_front_end: bool = False
    ) -> list["SystemSpec"]:
        """`language` is the data set's. No names means the default system."""
        from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM, find_specs, python_agent
        from voiceprobe.probes.systems.spec import SystemSpec

        if not (given := listed(DEFAULT_SYSTEM if names is None else names)):
            raise VoiceprobeError("There is no system to test. Choose at least one.")
        named: list[str | SystemSpec] = []
        for each in given:
            if isinstance(each, str | PathLike | SystemSpec):
                named.append(each if isinstance(each, SystemSpec) else str(each))
            else:
                from voiceprobe.probes.systems.agents.python import hand_over

                taken = [spec.name for spec in named if isinstance(spec, SystemSpec)]
                named.append(python_agent(hand_over(each, taken)))
        return find_specs(
            named,
            models=list(filter(None, self.model or ())),
            plain=self.plain,
            prompt=self.prompt,
            language=self.language or language,
            device=self.device,
            front_end=self.front_end,
            compare_front_end=compare_front_end,
            vocabulary=self.vocabulary_words,
            ask_below=self.ask_below,
        )


class Scoring(Options):
    rules: str | None = option(
        None, "how to score (default: a data set's own, else typed)", "NAME", for_visitors=True
    )

    def rules_for(self, dataset: "Dataset | None" = None) -> str:
        from voiceprobe.tools_registry.scoring import DEFAULT_RULES, rule_set

        rules = self.rules or (dataset.rules if dataset else DEFAULT_RULES)
        try:
            rule_set(rules)
        except VoiceprobeError as error:
            is_the_sets = dataset and rules == dataset.rules
            where = f"{dataset.source}, dataset.json: " if dataset and is_the_sets else ""
            raise VoiceprobeError(f"{where}{error}") from None
        return rules


class Systems(SystemSettings, Scoring):
    heading: ClassVar = "systems and scoring"

    system: "FilePath | Agent | Sequence[FilePath | SystemSpec | System | Agent] | None" = option(
        None,
        "a name from `voiceprobe systems`, a .toml file, an OpenAI-compatible server's URL, or "
        "your agent as FILE.py:NAME or agent+URL; repeat it to compare (default: instant, a "
        "baseline)",
        "NAME",
        many=True,
    )
    compare_front_end: bool = option(
        False,
        "also run each system with its front end off, on identical audio",
        label="Also with the front end off",
    )

    def systems(self, language: str | None = None) -> list["System"]:
        from voiceprobe.probes.systems.base import System
        from voiceprobe.probes.systems.pipeline import build_system

        given = listed(self.system)
        # One that is built already cannot be given other settings.
        settings = self.changed().keys() & options_of(SystemSettings).keys() - {"allow_download"}
        if given and all(isinstance(each, System) for each in given) and not settings:
            return given
        return [build_system(s) for s in self.specs(self.system, language, self.compare_front_end)]

    def forms_sent(self, dataset: "Dataset") -> set[str]:
        """Of "audio" and "text", what a system must take for this run to be worth starting."""
        if getattr(self, "as_text", False):
            return {"text"}
        is_spoken = isinstance(self, Synthesis) or any(
            sample.has_audio and not (sample.condition and sample.condition.as_text)
            for sample in dataset.samples
        )
        return {"audio" if is_spoken else "text"}

    def announced_systems(self) -> list["System"]:
        """For what is no run, and so has no warnings of its own."""
        from voiceprobe.probes.suite.running import agent_warnings, warn

        warn(agent_warnings(systems := self.systems()))
        return systems


class Synthesis(Options):
    heading: ClassVar = "voices"

    engine: str = option(
        "piper",
        "Piper (default), or an OpenAI-compatible API with /audio/speech",
        "piper|URL",
        label="Speech engine",
    )
    engine_model: str | None = option(
        None, "the model at that URL", "NAME", label="The speech engine's model"
    )
    api_key_env: str | None = option(
        None,
        "the environment variable that holds its key",
        "VARIABLE",
        label="The variable with the engine's key",
    )
    voice: str | Sequence[str] = option(
        (),
        "a voice of the engine's, or Piper's .onnx file; repeatable",
        "NAME",
        many=True,
        label="Synthetic voices",
    )

    @property
    def asks_for_voices(self) -> bool:
        return bool(self.changed().keys() & options_of(Synthesis).keys())


# How it is run.


class Pace(Options):
    heading: ClassVar = "the pace"

    batch: int | None = option(
        None,
        "samples that a local model gets at once (default: 1, or several on a GPU)",
        "N",
        bounds=(1, _MOST_AT_ONCE),
        what="The batch size",
        label="Batch size",
        for_visitors=False,
    )
    in_flight: int | None = option(
        None,
        "requests that a server gets at once (default 4, or 1 for an agent; 1 times every sample)",
        "N",
        bounds=(1, _MOST_AT_ONCE),
        what="Requests in flight",
        label="Requests in flight",
        for_visitors=False,
    )

    @property
    def pacing(self) -> "Pacing":
        from voiceprobe.probes.execution.batching import Pacing

        return Pacing(self.batch, self.in_flight)


class OnCluster(Pace):
    heading: ClassVar = "many GPUs or machines"

    cluster: str | None = option(
        None,
        "a Dask scheduler, such as tcp://127.0.0.1:8786, whose workers run the system; --batch "
        "and --in-flight then count for each worker",
        "ADDRESS",
        placeholder="tcp://HOST:PORT",
    )

    @derived
    def scheduler(self) -> "Cluster | None":
        from voiceprobe.probes.execution.cluster.address import cluster_at

        return cluster_at(self.cluster)


class Gate(Options):
    heading: ClassVar = "a gate for CI"

    fail_under: float | str | None = option(
        None,
        "exit with 1 under this figure, as 0.9 or 90%",
        "FRACTION",
        label="A gate: the lowest figure that passes",
        placeholder="Such as 90%",
        for_visitors=True,
    )
    metric: Literal["exact_match", "tool_accuracy", "param_f1"] | None = option(
        None,
        "the figure that --fail-under reads (default exact_match)",
        label="The gate's figure",
        placeholder="Exact match",
    )

    @derived
    def floor(self) -> "Floor | None":
        if self.fail_under is None:
            if self.metric and uses_flags():
                raise VoiceprobeError(
                    "--metric chooses the figure for --fail-under. Give that too."
                )
            return None
        from voiceprobe.probes.runs.gates import DEFAULT_METRIC, Floor

        return Floor.of(self.fail_under, self.metric or DEFAULT_METRIC)
