"""Every kind of run: what it is called, where its `Probe` is, and what is true of its results.

It imports nothing heavy, so the command line can list the kinds and `runs/` can ask about them.
"""

from dataclasses import KW_ONLY, dataclass
from typing import Literal


@dataclass(frozen=True)
class Kind:
    name: str
    """The subcommand, and the `kind` in run.json."""
    probe: str
    """Its class, as module:Name. A leading dot stands for `probes/suite/`."""
    title: str
    about: str
    _: KW_ONLY
    example: str = ""
    """What follows the command's name, for its `--help`."""
    options: str = ""
    """A base class with all its options, written as `probe` is, if that is quicker to import."""
    function: str = ""
    """Its name in Python, if that is not its own with underscores."""
    page: Literal["Probes", "Benchmark", "Conversation"] = "Probes"
    incomparable: str = ""
    """Why two runs cannot be paired. Empty if the trials are fixed, and each is right or wrong."""
    has_one_condition: bool = False
    """Each sample runs once, so runs in different noises can be paired."""
    gated_by_tag: str = ""
    """A gate holds each value of this tag alone, so that easy trials carry no others."""
    evidence: Literal["accuracy", "false actions", "latency"] | None = None
    """What a decision takes from it."""
    has_grid: bool = False
    """Its conditions are those of the grids in its manifest, which later commands add to."""
    has_turns: bool = False
    """Its samples are the turns of conversations."""
    has_gate_twins: bool = False
    """Its systems include copies whose speech gate is the other way."""
    asks_once: bool = False
    """A system gives one answer to each planned trial, which can be gated and diagnosed."""
    mends: bool = False
    """It chooses a fix on half of a finished run's rows, and proves it on the others."""

    @property
    def function_name(self) -> str:
        return self.function or self.name.replace("-", "_")

    @property
    def is_benchmark(self) -> bool:
        """One answer to each sample, which stands alone and can be scored again."""
        return self.has_one_condition and not self.has_turns


_HOLDS_ITS_PROOF = "which makes its own comparison, on the rows that did not choose the fix"

KINDS = [
    Kind(
        "eval",
        ".benchmark:Evaluate",
        "Benchmark",
        "Send a data set through one system or several, and score the calls that they make.",
        example="bundled --noise highway --snr 5 --out runs/noisy",
        function="evaluate",
        page="Benchmark",
        has_one_condition=True,
        evidence="accuracy",
        asks_once=True,
    ),
    Kind(
        "score",
        ".benchmark:Score",
        "Scored predictions",
        "Score answers that were made elsewhere, or rescore a run by other rules. No model runs.",
        example="my-set predictions.jsonl",
        page="Benchmark",
        has_one_condition=True,
        evidence="accuracy",
    ),
    Kind(
        "sweep",
        ".sweep.probe:Sweep",
        "Noise sweep",
        "Turn the noise up step by step, and see where accuracy falls and what goes wrong.",
        example="bundled --noise babble --snr 20:-10:5 --limit 20",
        options=".probe_options:SweepOptions",
        evidence="accuracy",
        has_grid=True,
        asks_once=True,
    ),
    Kind(
        "breakpoint",
        ".breaking_point.probe:BreakingPoint",
        "Breaking point",
        "Find how loud the noise can get before a command fails, to the nearest dB.",
        example="fan.wav --expect 'setFanSpeed(level=3)' --noise highway",
        options=".probe_options:BreakingPointOptions",
        function="breaking_point",
        incomparable="whose search chooses each level by the last answer",
    ),
    Kind(
        "diagnose",
        ".diagnosis.probe:Diagnose",
        "Diagnosis",
        "Find out why each command failed: the noise, mishearing, or misunderstanding.",
        example="runs/noisy",
        options=".probe_options:DiagnoseOptions",
        incomparable="which reruns its samples as text and its failures as clean audio",
        has_gate_twins=True,
    ),
    Kind(
        "voices",
        ".voices:Voices",
        "Voices",
        "Try the same commands in different voices and speaking speeds, and see which fail.",
        example="bundled --limit 10",
        options=".probe_options:VoicesOptions",
        gated_by_tag="speech",
    ),
    Kind(
        "wording",
        ".wording.probe:Wording",
        "Wording",
        "See how a system copes when people hesitate, ramble, correct themselves or omit a value.",
        example="bundled --variant correction --limit 10",
        options=".probe_options:WordingOptions",
        gated_by_tag="variant",
    ),
    Kind(
        "false-actions",
        ".false_actions.probe:FalseActions",
        "False actions",
        "Play silence, noise and talk that asks for nothing, and count how often a system acts.",
        example="--kinds noise,chatter --trials 30",
        options=".probe_options:FalseActionsOptions",
        incomparable="which counts actions and not right answers",
        evidence="false actions",
        has_gate_twins=True,
    ),
    Kind(
        "endpointing",
        ".endpointing.probe:Endpointing",
        "Endpointing",
        "See whether voiceprobe's hands-free listening finds a command's start and end in noise.",
        example="bundled --noise highway --limit 10",
        options=".probe_options:EndpointingOptions",
        incomparable="which makes no calls to score",
    ),
    Kind(
        "timing",
        ".timing.probe:Timing",
        "Timing",
        "See if a real-time agent cuts in when the speaker pauses, and stops when talked over.",
        example="--system agent.toml --ask pause",
        options=".probe_options:TimingOptions",
        incomparable="whose search chooses each pause by the last answer",
    ),
    Kind(
        "converse",
        ".conversation.probe:Converse",
        "Conversation",
        "Hold a scripted conversation with one system or several, and score each turn.",
        example="my-conversations --out runs/talk",
        options=".probe_options:ConverseOptions",
        page="Conversation",
        has_one_condition=True,
        has_turns=True,
    ),
    Kind(
        "latency",
        ".latency:Latency",
        "Latency",
        "Measure how long each system takes to answer once loaded, and its peak memory.",
        example="bundled --system instant",
        options=".probe_options:LatencyOptions",
        incomparable="whose trials cannot be paired",
        evidence="latency",
    ),
    Kind(
        "vocabulary",
        ".mend.vocabulary:Vocabulary",
        "Vocabulary",
        "List the words misheard in a run, and test whether listening out for them helps.",
        example="runs/noisy",
        options=".probe_options:VocabularyOptions",
        incomparable=_HOLDS_ITS_PROOF,
        mends=True,
    ),
    Kind(
        "ask-back",
        ".mend.ask_back:AskBack",
        "Ask back",
        "Find the confidence below which a system should ask the speaker again instead of acting.",
        example="runs/noisy --most-asked 10",
        options=".probe_options:AskBackOptions",
        incomparable=_HOLDS_ITS_PROOF,
        mends=True,
    ),
    Kind(
        "descriptions",
        ".mend.descriptions:Descriptions",
        "Descriptions",
        "See which tools were mixed up in a run, and test whether new descriptions help.",
        example="runs/noisy --describe 'setAlarm=Wake the user at a time of day'",
        options=".probe_options:DescriptionsOptions",
        incomparable=_HOLDS_ITS_PROOF,
        mends=True,
    ),
]


def kind_named(name: str) -> Kind:
    """A later release's kind has no probe and no traits, so that its runs can still be listed."""
    unknown = Kind(name, "", name, "", incomparable="whose trials cannot be paired")
    return next((kind for kind in KINDS if kind.name == name), unknown)
