"""What answers the requests, how it is scored, and the voices that speak them."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from voiceprobe.probes.options import (
    FilePath,
    Options,
    derived,
    listed,
    option,
    options_of,
)
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.datasets.sample import Dataset
    from voiceprobe.probes.systems.base import System
    from voiceprobe.probes.systems.front_end import Function
    from voiceprobe.probes.systems.spec import SystemSpec

    Agent = object  # A function, or a class or an object with `predict`.


class Downloads(Options):
    allow_download: bool = option(
        False, "download models of over 1 GB without asking", flags=["--yes"], place="nowhere"
    )


class Loading(Downloads):
    device: str | None = option(
        None, "where local models run: auto, cpu, cuda or mps", otherwise="auto", label="Run on"
    )


class Models(Loading):
    model: str | Sequence[str] | None = option(
        None,
        "the name of the model to use, where a server's URL was given",
        "NAME",
        many=True,
        place="nowhere",
    )


class WithFrontEnd(Options):
    front_end: "str | Function | None" = option(
        None,
        "a Python function of yours that processes the audio before the system hears it, such as "
        "noise suppression; module:function works too",
        "FILE.py:FUNCTION",
        label="Audio front end",
    )


class SystemSettings(Models, WithFrontEnd):
    heading: ClassVar = "the system's settings"

    plain: bool = option(
        False,
        "turn off the aids that a system's settings turn on, such as dropping clips with no "
        "speech and hinting at likely words; each result names those that were on",
        label="Turn off every aid",
    )
    prompt: str | None = option(
        None,
        "the prompt that tells a chat model about the tools: auto (the format that it was trained "
        "on), default (one tool on each line), tagged (tools as JSON), audio2tool (that "
        "paper's), or a file with your own",
        "NAME|FILE",
        otherwise="the system's own setting, or else auto",
    )
    language: str | None = option(
        None,
        "the language spoken, such as de, for samples that do not name their own",
        "CODE",
        otherwise="en",
    )
    vocabulary: FilePath | Sequence[str] | None = option(
        None,
        "a file of words for the speech recogniser to listen out for, one on each line; for "
        "Whisper and transcription servers",
        "FILE",
        label="Vocabulary file",
    )
    ask_below: float | None = option(
        None,
        "when the system's confidence is below this, make no call and ask the speaker again",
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
        None,
        "how a call is judged right: typed compares each value by its type, so 21 equals 21.0; "
        "audio2tool, bfcl and others score as those benchmarks do",
        "NAME",
        otherwise="the data set's own, or else typed",
        for_visitors=True,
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
        "the model or agent to test: a name that `voiceprobe systems` lists, a .toml file, an "
        "OpenAI-compatible server's URL, or your agent as FILE.py:NAME or agent+URL; give "
        "several to compare them",
        "NAME",
        otherwise="instant, a small built-in baseline",
        many=True,
    )
    compare_front_end: bool = option(
        False,
        "also run each system without its audio front end, on the same audio, to see whether the "
        "front end helps",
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
        "what turns text into speech: piper, which runs on this machine, or the URL of an "
        "OpenAI-compatible speech API",
        "piper|URL",
        label="Speech engine",
    )
    engine_model: str | None = option(
        None,
        "the text-to-speech model to use, if the engine is a speech API's URL",
        "NAME",
        label="The speech engine's model",
    )
    api_key_env: str | None = option(
        None,
        "the environment variable that holds the speech API's key",
        "VARIABLE",
        label="The variable with the engine's key",
    )
    voice: str | Sequence[str] = option(
        (),
        "a synthetic voice, by its name or as a Piper .onnx file",
        "NAME",
        many=True,
        label="Synthetic voices",
    )

    @property
    def asks_for_voices(self) -> bool:
        return bool(self.changed().keys() & options_of(Synthesis).keys())
