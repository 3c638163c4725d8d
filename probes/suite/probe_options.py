"""Each probe's own options, apart from its work so that its `--help` imports none of that.

A new probe may declare its options in its own class instead.
"""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, Literal

from voiceprobe.probes.audio.condition import DEFAULT_LEVEL_DB, DEFAULT_SNR_DB, MAX_LEVEL_DB
from voiceprobe.probes.audio.noise import NOISE_LABELS
from voiceprobe.probes.audio.tts import VOICES
from voiceprobe.probes.options import FilePath, argument, option
from voiceprobe.probes.runtime.files import is_on_disk
from voiceprobe.probes.suite.options import (
    DATASET_HELP,
    AsText,
    Gate,
    Noise,
    OnCluster,
    OneDataset,
    Pace,
    Scene,
    Seeded,
    Subject,
    Synthesis,
    Systems,
)
from voiceprobe.probes.suite.probe import Probe
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.limits import MAX_SNR_DB, MIN_SNR_DB

if TYPE_CHECKING:
    from voiceprobe.probes.datasets.sample import Dataset
    from voiceprobe.probes.suite.options import Audio, Tools

USUAL_NOISE = "highway"
MOST_SEEDS = 100
LOWEST_SNR_DB, HIGHEST_SNR_DB = -20, 40
RATES = (0.8, 1.0, 1.25)
DEFAULT_LIMIT = 200
KIND_NAMES = {
    "silence": "Silence",
    "noise": "Noise",
    "chatter": "Chatter",
    "negated": "Negated commands",
    "reported": "Reported speech",
    "commands": "Real commands",
}
VARIANT_NAMES = {
    "correction": "Self-correction",
    "hesitation": "Hesitation",
    "rambling": "Rambling",
    "sound_alike": "Sound-alike",
    "ambiguity": "Missing value",
}
QUESTIONS = {
    "pause": "A pause inside a command",
    "cancel": "Cancelling over its reply",
    "noise": "Noise over its reply",
    "passenger": "A passenger over its reply",
}


def parse_steps(texts: Iterable[str]) -> dict[str, Path]:
    """From NAME=FILE. A file alone is named after itself."""
    steps = {}
    for text in texts:
        name, has_name, file = text.partition("=")
        if not has_name or is_on_disk(text):
            name, file = Path(text).stem, text
        if not (name.strip() and file.strip()):
            raise VoiceprobeError(f"{text!r} is no cabin. Write NAME=FILE, as in parked=a.wav.")
        if name in steps:
            raise VoiceprobeError(f"Another step is already named {name}. Choose another name.")
        steps[name] = Path(file.strip().strip('"'))
    return steps


def _level(default: int, end: str, flag: str, what: str) -> float:
    return option(
        default,
        f"the {end} level (default {default})",
        "DB",
        flags=[flag],
        bounds=(MIN_SNR_DB, MAX_SNR_DB),
        unit="dB",
        what=f"The {what} SNR",
        label=f"{end.capitalize()}, dB",
        place="main",
    )


class Noises(Seeded):
    """The options of a grid."""

    heading: ClassVar = "the noises and levels"

    noise: FilePath | Sequence[FilePath] | None = option(
        None,
        "a synthetic noise, such as highway (default), babble or rain, or recordings of your own; "
        "repeat it for a curve each",
        "KIND|FILE|FOLDER",
        many=True,
        label="Noises",
        place="main",
        placeholder=NOISE_LABELS[USUAL_NOISE],
        offers=NOISE_LABELS,
        path="sound",
    )
    snr_db: float | str | Iterable[float] | None = option(
        None,
        "levels, as in 15,5,-5, or a range FROM:TO:STEP (default 20:-10:5)",
        "DB",
        flags=["--snr"],
        many=True,
        nargs="+",
        label="SNRs, dB",
        place="main",
        placeholder="20:-10:5",
        for_visitors=True,
    )
    seeds: int = option(
        1,
        "how many stretches of each noise to try, from --seed on (default 1)",
        "K",
        bounds=(1, 1000),
        what="The number of seeds",
        place="main",
    )

    @property
    def seed_numbers(self) -> tuple[int, ...]:
        return tuple(range(self.seed, self.seed + self.seeds))


class SweepOptions(Probe, Subject, Noises, Scene, Systems, OnCluster, Gate):
    preset: Literal["paper"] | None = option(
        None,
        "Audio2Tool's ablation at +15, +5 and -5 dB, with our synthetic babble, hvac and "
        "impulsive for its recordings, unless --noise gives your own",
        offers={"paper": "The paper's ablation"},
    )
    cabins: Mapping[str, FilePath] | None = option(
        None,
        "in place of --noise and --snr, a recording of your own that is added at its own level, "
        "as in parked=a.wav; repeat it for a step each",
        "NAME=FILE",
        flags=["--cabin"],
        many=True,
        from_flags=parse_steps,
        label="Your own cabin's recordings",
        placeholder="parked=parked.wav\n50 km/h=town.wav",
        path="sound",
    )
    speech_level: float | FilePath | None = option(
        None,
        "for a cabin: a recording of somebody speaking through the same microphone at the same "
        "gain, or a level such as -26",
        "FILE|DBFS",
        placeholder="A file, or dBFS",
        for_visitors=True,
    )


class BreakingPointOptions(Probe, Subject, Systems, Noise, Pace):
    heading: ClassVar = "the search (in highway noise, unless --noise names another)"

    min_snr_db: float = _level(LOWEST_SNR_DB, "noisiest", "--min-snr", "lowest")
    max_snr_db: float = _level(HIGHEST_SNR_DB, "mildest", "--max-snr", "highest")
    seeds: int = option(
        1,
        "search K stretches of the noise, from --seed on, and give the spread (default 1)",
        "K",
        bounds=(1, MOST_SEEDS),
        what="The number of seeds",
        place="main",
    )
    snr_db: None = option(
        None, "not for this probe, whose search chooses it", "DB", flags=["--snr"], place="nowhere"
    )


class DiagnoseOptions(Probe, Subject, AsText, Systems, Noise, Pace):
    subject: "Audio | Sequence[Audio] | Dataset | None" = argument(
        f"audio files, as successive turns; or {DATASET_HELP}; or a run of `eval` or `sweep`, "
        "which is only read, and among whose systems --system picks",
        "AUDIO|DATASET|RUN",
        kw_only=False,
        default=None,
        many=True,
        path="any",
    )


class SpokenOptions(Probe, Subject, Synthesis, Systems, Noise, Pace):
    voice: str | Sequence[str] = option(
        (),
        "a voice of the engine's, or Piper's .onnx file; repeatable",
        "NAME",
        many=True,
        label="Synthetic voices",
        place="main",
        placeholder="Piper's usual ones",
        offers={voice: voice for voice in VOICES},
    )


class VoicesOptions(SpokenOptions):
    rate: float | Sequence[float] = option(
        (),
        "a speaking rate from 0.5 to 2, where 1 is the voice's own; repeatable (default: 0.8, 1 "
        "and 1.25)",
        "TIMES",
        many=True,
        bounds=(0.5, 2),
        what="A rate",
        label="Speaking rates",
        place="main",
        placeholder="0.8, 1 and 1.25",
        offers={rate: f"{rate:g}\N{MULTIPLICATION SIGN}" for rate in (0.6, *RATES, 1.5)},
    )


class WordingOptions(SpokenOptions, AsText):
    variant: str | Sequence[str] = option(
        (),
        "correction, hesitation, rambling, sound-alike or ambiguity; repeatable (default: all)",
        "KIND",
        many=True,
        label="Variants",
        place="main",
        placeholder="All five",
        offers=VARIANT_NAMES,
    )
    must_state: str | Sequence[str] = option(
        (),
        "a value that a speaker has to give, though its tool does not require it; repeatable",
        "TOOL.ARG",
        many=True,
        label="Values that must be stated",
        for_visitors=True,
    )


class FalseActionsOptions(Probe, AsText, Systems, Pace):
    dataset: "FilePath | Dataset | None" = argument(
        "real commands with labels, to show what the gate drops (default: the bundled samples, or "
        "for other tools their own phrasings, spoken)",
        "DATASET",
        kw_only=False,
        default=None,
        label="Your own real commands",
        placeholder="A data set with labels",
        path="any",
    )
    kinds: str | Sequence[str] = option(
        tuple(KIND_NAMES),
        f"some of {','.join(KIND_NAMES)} (default: all)",
        "KINDS",
        many=True,
        label="What to feed",
        place="main",
        offers=KIND_NAMES,
    )
    trials: int = option(
        20,
        "trials of each kind (default 20)",
        "N",
        flags=["--trials", "--limit"],
        bounds=(1, 10_000),
        what="The trials of each kind",
        label="Trials of each kind",
        place="main",
    )
    noise: FilePath | Sequence[FilePath] | None = option(
        None,
        "a built-in noise, or your own recordings, which are cut into stretches; repeat it for "
        "several (default: every built-in noise)",
        "KIND|FILE|FOLDER",
        many=True,
        label="Noises",
        placeholder="Every built-in one",
        offers=NOISE_LABELS,
        path="sound",
    )
    chatter: "FilePath | Dataset | None" = option(
        None,
        "your own talk that should do nothing, in place of ours",
        "DATASET|FOLDER",
        label="Your own talk that asks for nothing",
        placeholder="A folder or a data set",
        path="any",
    )


class EndpointingOptions(Probe, Subject, Noises):
    build: ClassVar[None] = None  # type: ignore[misc]
    """No system runs, so it is no option here."""

    subject: "Audio | Dataset" = argument(
        f"an audio file; or {DATASET_HELP} (default)",
        "AUDIO|DATASET",
        kw_only=False,
        default="bundled",
        path="any",
    )
    pause_s: float = option(
        0.7,
        "the silence that ends a command, as in listen",
        "SECONDS",
        flags=["--pause"],
        what="The pause",
        label="Pause that ends a command, seconds",
        place="main",
    )
    # The rms method would count the silence around the command as speech.
    snr_method: Literal["active", "peak"] = option(
        "active",
        "measure over the speech's active frames (default) or the loudest frame",
        label="Measure the levels over",
    )


class TimingOptions(Probe, Subject, Systems):
    subject: "Audio | Dataset" = argument(
        f"an audio file; or {DATASET_HELP} (default)",
        "AUDIO|DATASET",
        kw_only=False,
        default="bundled",
        path="any",
    )
    ask: str | Sequence[str] = option(
        (),
        f"some of {','.join(QUESTIONS)} (default: all)",
        "QUESTIONS",
        many=True,
        label="What to try",
        place="main",
        placeholder="All four",
        offers=QUESTIONS,
    )
    commands: int = option(
        3,
        "how many commands to measure with (default 3)",
        "N",
        bounds=(1, 1000),
        what="The number of commands",
        label="Commands",
        place="main",
    )
    limit: int | None = option(
        12,
        "choose them from a seeded draw of N samples (default 12)",
        "N",
        bounds=(1, None),
        what="The limit",
    )
    max_pause_s: float = option(
        2.0,
        "the longest pause to try (default 2)",
        "SECONDS",
        flags=["--max-pause"],
        bounds=(0.2, 10),
        unit="seconds",
        what="The longest pause",
        label="Longest pause, seconds",
        place="main",
    )
    noise: FilePath | Sequence[FilePath] | None = option(
        None,
        "what is played over a reply: a synthetic noise, such as highway (default) or babble, or "
        "recordings of your own; repeatable",
        "KIND|FILE|FOLDER",
        many=True,
        label="Noises",
        placeholder=NOISE_LABELS[USUAL_NOISE],
        offers=NOISE_LABELS,
        path="sound",
    )
    snr_db: float = option(
        DEFAULT_SNR_DB,
        "the command's level over that noise's (default 5)",
        "DB",
        flags=["--snr"],
        bounds=(MIN_SNR_DB, MAX_SNR_DB),
        unit="dB",
        what="The SNR",
        label="SNR, dB",
    )
    cancel: FilePath | None = option(
        None,
        'a recording that should stop a reply (default: a synthetic "No, cancel that")',
        "FILE",
        label="Your own interruption",
        path="recording",
    )
    passenger: FilePath | None = option(
        None,
        "a recording of talk that should not stop it (default: a synthetic voice)",
        "FILE",
        label="Your own passenger",
        path="recording",
    )
    passenger_level_db: float = option(
        DEFAULT_LEVEL_DB,
        "against the command (default -6)",
        "DB",
        flags=["--passenger-level"],
        bounds=(-MAX_LEVEL_DB, MAX_LEVEL_DB),
        unit="dB",
        what="The passenger's level",
        label="The passenger's level, dB",
    )


class ConverseOptions(Probe, AsText, Systems, Noise):
    dataset: "FilePath | Dataset" = argument(
        "an Audio Arena set as downloaded, or a data set whose rows name their conversation",
        "DATASET",
        kw_only=False,
        path="data set",
    )
    mode: Literal["continuous", "rehydrated"] = option(
        "continuous",
        "the history is the system's own (default), or the gold one at every turn",
        what="The mode",
        place="main",
    )
    limit: int | None = option(
        None,
        "only the first N turns of each conversation",
        "N",
        bounds=(1, None),
        what="The limit",
        label="First turns only",
        place="main",
        placeholder="All turns",
    )
    speaker: str | None = option(
        None,
        "in Audio Arena's sets, a human reading in real_audio, such as person1",
        "NAME",
        label="A human speaker's folder, such as person1",
        placeholder="The synthetic voice",
        for_visitors=True,
    )
    audio_only: bool = option(
        False,
        "in Audio Arena's sets, the turns without their text: hard_turns.json",
        label="The audio-only turns",
    )
    preamble: FilePath | None = option(
        None,
        "the system prompt's opening, with today's date, which the published files lack",
        "FILE",
        for_visitors=True,
    )


class LatencyOptions(Probe, OneDataset, AsText, Systems, Noise):
    limit: int | None = option(
        DEFAULT_LIMIT,
        f"a seeded draw of N samples, even over the tiers (default {DEFAULT_LIMIT})",
        "N",
        bounds=(1, None),
        what="The limit",
    )


class MendOptions(Probe):
    subject: FilePath = argument(
        "a run of `eval` or `sweep`, which is only read; or of `vocabulary`, `descriptions` or "
        "`ask-back`, to add this fix to that one",
        "RUN",
        kw_only=False,
        path="folder",
    )
    system: str | None = option(None, "which of the run's systems, if it has several", "NAME")
    seed: int = option(0, "decides which half of the rows is held out for the proof", "N")
    tools: "Tools | None" = option(None, "not for this command: a run has its own tools", "FILE")


class RerunOptions(MendOptions, Pace):
    after: FilePath | None = option(
        None,
        "a run of the same rows and noise, made after you gave your agent the fix yourself; it is "
        "compared on the held-out rows, and nothing is run",
        "RUN",
        path="folder",
    )


class VocabularyOptions(RerunOptions):
    most_words: int = option(
        50, "the most words and phrases to list (default 50)", "N", bounds=(1, 1000), place="main"
    )


class AskBackOptions(MendOptions):
    wrong_cost: int = option(
        3,
        "a wrong action is as bad as this many needless questions (default 3)",
        "N",
        bounds=(1, 100),
        label="Questions that a wrong action is worth",
        place="main",
    )
    high_risk_cost: int = option(
        10,
        "a wrong high-risk action is as bad as this many needless questions (default 10)",
        "N",
        bounds=(1, 100),
        label="And a high-risk one",
        place="main",
    )
    most_asked_percent: float = option(
        25.0,
        "ask again on at most this share of the commands (default 25)",
        "PERCENT",
        flags=["--most-asked"],
        bounds=(0, 100),
        label="Ask on at most, % of commands",
        place="main",
    )


def _descriptions_from_flags(texts: list[str]) -> dict[str, str]:
    for text in texts:
        if "=" not in text:
            raise VoiceprobeError(f"{text!r} names no tool. Write TOOL=its new description.")
    return {name.strip(): words for name, _, words in (text.partition("=") for text in texts)}


class DescriptionsOptions(RerunOptions):
    describe: Mapping[str, str] | None = option(
        None,
        'a tool\'s new description, as in setAlarm="Wake the user at a time of day"; repeatable',
        "TOOL=TEXT",
        many=True,
        from_flags=_descriptions_from_flags,
        label="New descriptions, as TOOL=TEXT",
        for_visitors=True,
    )
    tools: "Tools | None" = option(
        None,
        "your registry's file: descriptions that you edited in it are tried, and the mended "
        "registry keeps all else that it holds",
        "FILE",
        label="Your registry's file",
        path="any",
    )
