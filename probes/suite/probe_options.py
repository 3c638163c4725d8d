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
    from voiceprobe.probes.suite.options.samples import Audio, Tools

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
            raise VoiceprobeError(
                f"{text!r} needs both a name and a recording. Write NAME=FILE, as in parked=a.wav."
            )
        if name in steps:
            raise VoiceprobeError(f"Another step is already named {name}. Choose another name.")
        steps[name] = Path(file.strip().strip('"'))
    return steps


def _level(default: int, end: str, flag: str, what: str) -> float:
    return option(
        default,
        f"the {end} signal-to-noise ratio to search; lower is noisier",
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
        "the noise to add: a synthetic one, such as highway, babble or rain, or recordings of "
        "your own; each is tested separately",
        "KIND|FILE|FOLDER",
        otherwise="highway",
        many=True,
        label="Noises",
        place="main",
        placeholder=NOISE_LABELS[USUAL_NOISE],
        offers=NOISE_LABELS,
        path="sound",
    )
    snr_db: float | str | Iterable[float] | None = option(
        None,
        "the signal-to-noise ratios to try, as 15,5,-5 or as FROM:TO:STEP; at 0 the noise is as "
        "loud as the voice, and lower is noisier",
        "DB",
        otherwise="20:-10:5",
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
        "how many different stretches of each noise to try",
        "K",
        bounds=(1, 1000),
        what="The number of seeds",
        label="Stretches of noise",
        place="main",
    )

    @property
    def seed_numbers(self) -> tuple[int, ...]:
        return tuple(range(self.seed, self.seed + self.seeds))


class SweepOptions(Probe, Subject, Noises, Scene, Systems, OnCluster, Gate):
    preset: Literal["paper"] | None = option(
        None,
        "follow the Audio2Tool paper's noise test, at +15, +5 and -5 dB; unless you choose "
        "noises, synthetic babble, hvac and impulsive stand in for its recordings",
        offers={"paper": "The Audio2Tool paper's noise test"},
    )
    cabins: Mapping[str, FilePath] | None = option(
        None,
        "a named recording of your own car or room, as in parked=a.wav, added as loud as it was "
        "recorded; each is one step of the sweep, in place of a noise and SNRs",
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
        "how loud a speaker is in your cabin: a recording of speech made with the same microphone "
        "and gain as the cabin's noise, or a level in dBFS, such as -26",
        "FILE|DBFS",
        placeholder="A file, or dBFS",
        for_visitors=True,
    )


class BreakingPointOptions(Probe, Subject, Systems, Noise, Pace):
    heading: ClassVar = "the search (in highway noise, unless you choose another)"

    min_snr_db: float = _level(LOWEST_SNR_DB, "noisiest", "--min-snr", "lowest")
    max_snr_db: float = _level(HIGHEST_SNR_DB, "mildest", "--max-snr", "highest")
    seeds: int = option(
        1,
        "repeat the search in this many different stretches of the noise, to see how much the "
        "result varies",
        "K",
        bounds=(1, MOST_SEEDS),
        what="The number of seeds",
        label="Stretches of noise",
        place="main",
    )
    snr_db: None = option(
        None,
        "not accepted here, since the search chooses the noise level itself",
        "DB",
        flags=["--snr"],
        place="nowhere",
    )


class DiagnoseOptions(Probe, Subject, AsText, Systems, Noise, Pace):
    subject: "Audio | Sequence[Audio] | Dataset | None" = argument(
        "a finished run of `eval` or `sweep`, which is left unchanged; or a recording, or "
        f"several as the turns of one conversation; or {DATASET_HELP}",
        "AUDIO|DATASET|RUN",
        kw_only=False,
        default=None,
        many=True,
        path="any",
    )


class SpokenOptions(Probe, Subject, Synthesis, Systems, Noise, Pace):
    voice: str | Sequence[str] = option(
        (),
        "a synthetic voice, by its name or as a Piper .onnx file",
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
        "how fast the voices speak, where 1 is normal and 2 is twice as fast",
        "TIMES",
        otherwise="0.8, 1 and 1.25",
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
        "how to reword each command: correction, hesitation, rambling, sound-alike (a "
        "similar-sounding value) or ambiguity (a value left out)",
        "KIND",
        otherwise="all",
        many=True,
        label="Variants",
        place="main",
        placeholder="All five",
        offers=VARIANT_NAMES,
    )
    must_state: str | Sequence[str] = option(
        (),
        "an optional argument that the system should ask for, and not guess, when the speaker "
        "leaves it out, as in setFanSpeed.level",
        "TOOL.ARG",
        many=True,
        label="Values that must be stated",
        for_visitors=True,
    )


class FalseActionsOptions(Probe, AsText, Systems, Pace):
    dataset: "FilePath | Dataset | None" = argument(
        "real commands with their expected calls, to check that voiceprobe's filter for audio "
        "with no speech does not block them too",
        "DATASET",
        otherwise="the bundled samples, or your tools' examples in a synthetic voice",
        kw_only=False,
        default=None,
        label="Your own real commands",
        placeholder="A data set with labels",
        path="any",
    )
    kinds: str | Sequence[str] = option(
        tuple(KIND_NAMES),
        'what to play: any of silence, noise, chatter, negated ("don\'t open the door"), reported '
        '("she said to open the door") and commands (real ones), with commas between',
        "KINDS",
        otherwise="all",
        many=True,
        label="What to play",
        place="main",
        offers=KIND_NAMES,
    )
    trials: int = option(
        20,
        "how many clips of each kind to play",
        "N",
        flags=["--trials", "--limit"],
        bounds=(1, 10_000),
        what="The trials of each kind",
        label="Trials of each kind",
        place="main",
    )
    noise: FilePath | Sequence[FilePath] | None = option(
        None,
        "the noise to play: a synthetic one, such as highway, or recordings of your own, which "
        "are cut into clips",
        "KIND|FILE|FOLDER",
        otherwise="every synthetic noise",
        many=True,
        label="Noises",
        placeholder="Every built-in one",
        offers=NOISE_LABELS,
        path="sound",
    )
    chatter: "FilePath | Dataset | None" = option(
        None,
        "your own recordings of talk that should lead to no call, in place of the built-in chatter",
        "DATASET|FOLDER",
        label="Your own talk that asks for nothing",
        placeholder="A folder or a data set",
        path="any",
    )


class EndpointingOptions(Probe, Subject, Noises):
    build: ClassVar[None] = None  # type: ignore[misc]
    """No system runs, so it is no option here."""

    subject: "Audio | Dataset" = argument(
        f"a recording of a command; or {DATASET_HELP}",
        "AUDIO|DATASET",
        kw_only=False,
        default="bundled",
        path="any",
    )
    pause_s: float = option(
        0.7,
        "how long a silence has to last to end a command",
        "SECONDS",
        flags=["--pause"],
        what="The pause",
        label="Pause that ends a command, seconds",
        place="main",
    )
    # The rms method would count the silence around the command as speech.
    snr_method: Literal["active", "peak"] = option(
        "active",
        "how the voice's level is measured for the SNR: while it speaks (active) or at its "
        "loudest moment (peak)",
        label="Measure the levels over",
    )


class TimingOptions(Probe, Subject, Systems):
    subject: "Audio | Dataset" = argument(
        f"a recording of a command; or {DATASET_HELP}",
        "AUDIO|DATASET",
        kw_only=False,
        default="bundled",
        path="any",
    )
    ask: str | Sequence[str] = option(
        (),
        "what to try: pause (a pause inside a command), or cancel, noise or passenger (each "
        "played over the agent's reply), with commas between",
        "QUESTIONS",
        otherwise="all",
        many=True,
        label="What to try",
        place="main",
        placeholder="All four",
        offers=QUESTIONS,
    )
    commands: int = option(
        3,
        "how many different commands to measure with",
        "N",
        bounds=(1, 1000),
        what="The number of commands",
        label="Commands",
        place="main",
    )
    limit: int | None = option(
        12,
        "the most commands to try, picked at random; one that the agent does not answer properly "
        "when undisturbed is replaced by the next",
        "N",
        bounds=(1, None),
        what="The limit",
    )
    max_pause_s: float = option(
        2.0,
        "the longest pause to put inside a command",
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
        "the noise to play over a reply: a synthetic one, such as babble, or recordings of your "
        "own",
        "KIND|FILE|FOLDER",
        otherwise="highway",
        many=True,
        label="Noises",
        placeholder=NOISE_LABELS[USUAL_NOISE],
        offers=NOISE_LABELS,
        path="sound",
    )
    snr_db: float = option(
        DEFAULT_SNR_DB,
        "how much louder the command is than the noise played over a reply",
        "DB",
        flags=["--snr"],
        bounds=(MIN_SNR_DB, MAX_SNR_DB),
        unit="dB",
        what="The SNR",
        label="SNR, dB",
    )
    cancel: FilePath | None = option(
        None,
        "a recording of an interruption, which should stop the agent's reply",
        "FILE",
        otherwise='a synthetic "No, cancel that"',
        label="Your own interruption",
        path="recording",
    )
    passenger: FilePath | None = option(
        None,
        "a recording of background talk, which should not stop the agent's reply",
        "FILE",
        otherwise="a synthetic voice",
        label="Your own passenger",
        path="recording",
    )
    passenger_level_db: float = option(
        DEFAULT_LEVEL_DB,
        "how much louder the passenger is than the command; negative for quieter",
        "DB",
        flags=["--passenger-level"],
        bounds=(-MAX_LEVEL_DB, MAX_LEVEL_DB),
        unit="dB",
        what="The passenger's level",
        label="The passenger's level, dB",
    )


class ConverseOptions(Probe, AsText, Systems, Noise):
    dataset: "FilePath | Dataset" = argument(
        "a data set whose rows say which conversation they belong to, or an Audio Arena "
        "benchmark as downloaded",
        "DATASET",
        kw_only=False,
        path="data set",
    )
    mode: Literal["continuous", "rehydrated"] = option(
        "continuous",
        "what the system sees of earlier turns: its own replies, mistakes and all (continuous), "
        "or the script's correct ones (rehydrated)",
        what="The mode",
        place="main",
    )
    limit: int | None = option(
        None,
        "use only this many turns from the start of each conversation",
        "N",
        bounds=(1, None),
        what="The limit",
        label="First turns only",
        place="main",
        placeholder="All turns",
    )
    speaker: str | None = option(
        None,
        "for Audio Arena: use a person's recordings, named by their folder in real_audio, such "
        "as person1",
        "NAME",
        otherwise="the synthetic voice",
        label="A human speaker's folder, such as person1",
        placeholder="The synthetic voice",
        for_visitors=True,
    )
    audio_only: bool = option(
        False,
        "for Audio Arena: use the version whose turns have audio and no text (hard_turns.json)",
        label="The audio-only turns",
    )
    preamble: FilePath | None = option(
        None,
        "a text file to put at the start of the system prompt; Audio Arena needs one that gives "
        "the date on which its conversations take place",
        "FILE",
        for_visitors=True,
    )


class LatencyOptions(Probe, OneDataset, AsText, Systems, Noise):
    limit: int | None = option(
        DEFAULT_LIMIT,
        "use only this many samples, picked at random and evenly from each kind of request",
        "N",
        bounds=(1, None),
        what="The limit",
    )


class MendOptions(Probe):
    subject: FilePath = argument(
        "the finished run of `eval` or `sweep` to find a fix for; or a run of `vocabulary`, "
        "`descriptions` or `ask-back`, to keep its fix and add another; neither the run nor your "
        "system is changed",
        "RUN",
        kw_only=False,
        path="folder",
    )
    system: str | None = option(None, "which system to fix, if the run has several", "NAME")
    seed: int = option(
        0,
        "picks which half of the samples the fix is chosen on; it is tested on the other half",
        "N",
    )
    tools: "Tools | None" = option(
        None, "not accepted here, since the run has its own tools", "FILE"
    )


class RerunOptions(MendOptions, Pace):
    after: FilePath | None = option(
        None,
        "if you applied the fix to your agent yourself: its new run of the same samples and "
        "noise, to compare with the first; nothing is run again",
        "RUN",
        path="folder",
    )


class VocabularyOptions(RerunOptions):
    most_words: int = option(
        50,
        "the most words and phrases to put in the vocabulary",
        "N",
        bounds=(1, 1000),
        place="main",
    )


class AskBackOptions(MendOptions):
    wrong_cost: int = option(
        3,
        "how many needless questions are as bad as one wrong action",
        "N",
        bounds=(1, 100),
        label="Questions that a wrong action is worth",
        place="main",
    )
    high_risk_cost: int = option(
        10,
        "how many needless questions are as bad as one wrong high-risk action, such as unlocking "
        "a door",
        "N",
        bounds=(1, 100),
        label="Questions that a high-risk mistake is worth",
        place="main",
    )
    most_asked_percent: float = option(
        25.0,
        "the highest percentage of commands on which the system may ask again",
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
        'a new description to try for a tool, as in setAlarm="Wake the user at a time of day"',
        "TOOL=TEXT",
        many=True,
        from_flags=_descriptions_from_flags,
        label="New descriptions, as TOOL=TEXT",
        for_visitors=True,
    )
    tools: "Tools | None" = option(
        None,
        "your file of tools, to try the descriptions that you edited in it; the new descriptions "
        "are saved in a copy of it",
        "FILE",
        label="Your file of tools",
        path="any",
    )
