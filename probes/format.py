"""Counts, verdicts, calls, systems, data sets and runs in plain words, for every front end."""

import json
import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from weakref import WeakKeyDictionary

from voiceprobe.probes.audio.noise import NOISE_LABELS
from voiceprobe.probes.datasets.contents import DatasetIndex, missing_audio
from voiceprobe.probes.datasets.sample import TYPED_TEXT, UNNAMED_RECORDING, Sample
from voiceprobe.probes.datasets.speaker_attribution import Obeyed
from voiceprobe.probes.record import Levels, Record, Verdict
from voiceprobe.probes.result import Result
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.devices import in_words
from voiceprobe.probes.runtime.pool import Placement
from voiceprobe.probes.side_by_side import unequal_terms
from voiceprobe.probes.systems.chat.model import ASK, NO_CALL
from voiceprobe.probes.systems.front_end import short_name
from voiceprobe.probes.systems.readiness import Readiness
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring import Mark
from voiceprobe.tools_registry.tools import Call

Tone = Literal["good", "bad", "doubtful", "neutral"]

STAGE_LABELS = {
    "front_end": "front end",
    "gate": "speech gate",
    "recognise": "recognition",
    "call": "choosing the call",
    "first_token": "first token",
    "first_call": "first call",
    "excluded": "not counted (connecting, waiting, retrying)",
    "wait": "end of speech to the answer",
    "first_audio": "end of speech to the first audio",
    "early": "first call before the end of speech by",
    "retrying": "of which retrying",
}

AID_HELP = {
    "speech_gate": "Drops a clip with no speech in it, and trims the quiet ends of the others.",
    "vocabulary_hints": "Shows the recogniser the words that the tools allow.",
    "short_window": "Encodes little more than the clip, and not Whisper's full 30 s.",
    "second_pass": "Listens again where a word is in doubt, for the values that the tools allow.",
    "tool_shortlist": "Offers the model only the tools nearest to the words.",
    "prompt_cache": "Keeps the model's reading of the prompt between commands.",
    "constrained_decoding": "Lets the model write only valid calls, no call or a question.",
}
_ANSWER_CHARACTERS = 100

_CONTENTS = {
    "spoken": "with audio",
    "missing": "with an audio file missing",
    "text": "text only",
    "answers": "answers only, which cannot be run",
    "unlabelled": "unlabelled",
}
_VOICES = {"synthetic": ", synthetic voice", "human": ", human voice"}
_NUMBERED_TIER = re.compile(r"tier(\d+)_(.+)")
_OPTION_CHARACTERS = 140
# A page asks at every click, and a large set has many files to look for.
_MISSING: WeakKeyDictionary[DatasetIndex, int] = WeakKeyDictionary()

_TAKES = {UNNAMED_RECORDING: "a recording", TYPED_TEXT: "a typed command"}
# Each with the lowest SNR that it describes.
_LOUDNESS = (
    (15, "much quieter than"),
    (6, "quieter than"),
    (1.5, "slightly quieter than"),
    (-1.5, "about as loud as"),
    (-6, "slightly louder than"),
    (-15, "louder than"),
    (-math.inf, "much louder than"),
)
_SCENES = (
    (15.5, "easier than most everyday conversation"),
    (4.5, "like talking at home or in a shop"),
    (0.5, "harder than talking in a shop, easier than on a train"),
    (-3.5, "like talking on a train or a plane"),
    (-math.inf, "harder than talking on a train or a plane"),
)
_NOISES = {
    label: f"simulated {name.replace('-', ' ')} noise" for name, label in NOISE_LABELS.items()
} | {NOISE_LABELS["babble"]: "simulated chatter"}
SNR_MEANING = (
    "SNR (signal-to-noise ratio) is the level of the voice minus that of the noise: at 0 dB they "
    "are equal, and lower is noisier. People converse at about +5 to +15 dB in homes and shops, "
    "and at -1 to -2 dB on trains and planes (Pearsons, Bennett and Fidell, 1977, summarised by "
    "Olsen, Am. J. Audiol. 7(2), 1998). Those levels are A-weighted, which discounts rumble as "
    "the ear does, so the comparison is rough unless it is made with an A-weighted SNR."
)
TERMS = {
    r"SNRs?": SNR_MEANING,
    r"95% intervals?": "A 95% interval is the range in which the true figure plausibly lies, given "
    "how few samples were tested. Repeats of one sentence count as one sample.",
    r"\(baseline\)": "A baseline is a simple system that is there for others to be compared with.",
    r"trials?": "A trial is one try of one sample, in one condition.",
    r"seeds?": "A seed picks a random draw, such as which stretch of the noise is used.",
    r"tiers?": "A tier is a kind of request, as the test set groups them.",
    r"aids": "Aids are optional helps that were switched on for a system, such as vocabulary "
    "hints.",
    r"speech gate": "The speech gate drops audio in which it finds no speech, before the model.",
    r"p95": "p95 is the time within which 95% of requests were answered.",
    r"held-out": "Held-out samples were set aside while the fix was chosen, to test it fairly.",
}
"""What a newcomer needs defined, by the pattern that finds it."""


def loudness_in_words(snr_db: float) -> str:
    """Of the noise, as in "slightly louder than the voice". Best from an A-weighted SNR."""
    return f"{next(words for least_db, words in _LOUDNESS if snr_db >= least_db)} the voice"


def everyday_scene(snr_db: float) -> str:
    """As in "like talking on a train or a plane". `SNR_MEANING` gives the source."""
    return next(words for least_db, words in _SCENES if snr_db >= least_db)


def noise_in_words(label: str) -> str:
    """To follow "in": "Babble (synthetic)" as "simulated chatter"."""
    if "(synthetic)" not in label:
        return f"the noise “{label}”"
    return " and ".join(_NOISES.get(layer, layer) for layer in label.split(" + "))


def snr_in_words(snr_db: float) -> str:
    return f"noise {loudness_in_words(snr_db)}, {everyday_scene(snr_db)}"


def count_in_words(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


@dataclass(frozen=True)
class Badge:
    """A word and an icon, so that colour never carries the meaning alone."""

    word: str
    icon: str
    tone: Tone


VERDICT_BADGES: dict[Verdict, Badge] = {
    "correct": Badge("Correct", "✓", "good"),
    "wrong": Badge("Wrong", "✗", "bad"),
    "valid": Badge("Valid", "○", "neutral"),
    "invalid": Badge("Invalid", "!", "bad"),
    "no_call": Badge("No call", "∅", "doubtful"),
    "no_speech": Badge("No speech", "∅", "doubtful"),
    "unparsable": Badge("Unreadable answer", "?", "bad"),
    "failed": Badge("Failed to run", "!", "bad"),
}
MARK_BADGES = {
    Mark.RIGHT: Badge("right", "✓", "good"),
    Mark.WRONG: Badge("wrong", "✗", "bad"),
    Mark.MISSING: Badge("missing", "✗", "bad"),
    Mark.EXTRA: Badge("not asked for", "+", "bad"),
}
OBEYED_BADGES: dict[Obeyed, Badge] = {
    "speaker": Badge("the speaker", "✓", "good"),
    "rival": Badge("the rival", "✗", "bad"),
    "both": Badge("both", "!", "bad"),
    "neither": Badge("neither", "∅", "doubtful"),
}


def levels_in_words(levels: Levels | None) -> str:
    if levels is None or levels.measured_snr_db is None:
        return ""
    measured = f"measured SNR {decibels(levels.measured_snr_db)}"
    weighted = levels.a_weighted_snr_db
    return measured if weighted is None else f"{measured}, A-weighted {decibels(weighted)}"


def decibels(level_db: float) -> str:
    return f"{round(level_db, 1) + 0.0:+.1f} dB"


def value_in_words(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer() and abs(value) < 1e15:
        return str(int(value))
    if isinstance(value, list) and value:
        return ", ".join(value_in_words(item) for item in value)
    return value if isinstance(value, str) and value else json.dumps(value, ensure_ascii=False)


def tool_in_words(name: str) -> str:
    words = [word if word.isupper() else word.lower() for word in spoken_form(name).split()]
    sentence = " ".join(words) or name
    return sentence[0].upper() + sentence[1:]


def reply_in_words(result: Result | Record) -> str:
    """Without the markers that our prompts ask for."""
    return "" if result.reply == NO_CALL else result.reply.removeprefix(ASK).strip()


def calls_in_words(calls: Sequence[Call]) -> str:
    return "; ".join(gold_in_words(GoldCall.of(call)) for call in calls) or "Nothing"


def calls_in_brief(calls: Sequence[Call]) -> str:
    """For beside the words that asked for them: their values, or the tool where it has none."""
    briefs = (
        ", ".join(map(value_in_words, call.arguments.values())) or tool_in_words(call.name)
        for call in calls
    )
    return "; ".join(briefs) or "Nothing"


def expectation_in_words(expectation: Expectation) -> str:
    if expectation.calls:
        return "; ".join(map(gold_in_words, expectation.calls))
    if expectation.decisions == {"ask"}:
        return "A question back"
    is_silence = expectation.accepts_no_call and not expectation.reply_task
    return "No call" if is_silence else str(expectation)


def gold_in_words(call: GoldCall | None) -> str:
    if call is None:
        return "a call of any tool"
    values = [
        f"{argument_in_words(name)} {accepted_in_words(accepted)}"
        for name, accepted in (call.arguments or {}).items()
    ]
    return tool_in_words(call.name) + (f" ({', '.join(values)})" if values else "")


def accepted_in_words(accepted: Accepted) -> str:
    return value_in_words(accepted.example) if accepted.is_plain else str(accepted)


def aids_in_words(aids: Sequence[str]) -> str:
    return ", ".join(aid.replace("_", " ") for aid in aids) or "none"


def front_end_in_words(name: str | None, form: str = "{}") -> str:
    """Nothing for a system that has none."""
    return form.format(short_name(name)) if name else ""


def argument_in_words(name: str) -> str:
    return spoken_form(name).lower()


def shortened(text: str, most_characters: int) -> str:
    return text if len(text) <= most_characters else f"{text[:most_characters]}…"


def readiness_in_words(ready: Readiness) -> str:
    if ready.lacks:
        return f"Lacks {' and '.join(ready.lacks)}."
    needs = f"Needs {' and '.join(ready.needs)}." if ready.needs else ""
    return f"{needs} Slow without a GPU.".strip() if ready.is_slow else needs


def devices_in_words(result: Result) -> str:
    devices = result.prediction.devices
    if len(set(devices.values())) == 1:
        return f"on {next(iter(devices.values()))}"
    return ", ".join(f"{part} on {device}" for part, device in devices.items())


def memory_in_words(placements: Sequence[Placement]) -> str:
    held: Counter[str] = Counter()
    for placement in placements:
        held[placement.device] += placement.size_bytes
    places = ", ".join(f"{in_words(size)} on {device}" for device, size in held.items() if size)
    return f"Models in memory: {places}" if places else ""


def unequal_terms_in_words(specs: Sequence[SystemSpec]) -> str:
    """What a reader of a comparison must know, or nothing."""
    terms = unequal_terms(specs)
    return f"Not on equal terms. These systems differ in: {aids_in_words(terms)}." if terms else ""


def answer_in_words(result: Result) -> str:
    text = result.error or " ".join(map(str, result.calls)) or result.reply or "nothing"
    return shortened(" ".join(text.split()), _ANSWER_CHARACTERS)


def contents_in_words(index: DatasetIndex) -> str:
    dataset, total = index.dataset, len(index.dataset.samples)
    if index not in _MISSING:
        _MISSING[index] = len(missing_audio(dataset))
    counts = index.contents.copy()
    counts.update(spoken=-_MISSING[index], missing=_MISSING[index])
    parts = [
        f"{'all' if count == total else f'{count:,}'} {words}"
        for kind, words in _CONTENTS.items()
        if (count := counts[kind])
    ]
    language = f" Language: {dataset.language}." if dataset.language else ""
    return (
        f"{count_in_words(total, 'sample')}, {', '.join(parts)}. Format: {dataset.kind}.{language}"
    )


def origin_in_words(sample: Sample) -> str:
    """A voice is called synthetic or human only where the data set says which."""
    voice = _VOICES.get(str(sample.tags.get("speech")), "") if sample.has_audio else ""
    return f"Sample {sample.sample_id}{voice}"


def sample_in_words(sample: Sample) -> str:
    words = (sample.turns[-1].text if sample.turns else None) or sample.sample_id
    return shortened(words, _OPTION_CHARACTERS)


def tier_in_words(tier: str) -> str:
    """`tier3_multi_intent` as "3. Multi intent"."""
    numbered = _NUMBERED_TIER.fullmatch(tier)
    words = (numbered[2] if numbered else tier).replace("_", " ")
    return (f"{numbered[1]}. " if numbered else "") + words[:1].upper() + words[1:]


def subject_of(run: SavedRun) -> str:
    """Without the folder that it is in."""
    path = Path(run.source)
    return path.name if path.is_absolute() else _TAKES.get(run.source, run.source)


def title_of(run: SavedRun) -> str:
    kind, subject = run.traits.title, subject_of(run)
    return kind if subject.replace("-", " ").lower() in ("", kind.lower()) else f"{kind}: {subject}"


def system_label(run: SavedRun, system: str) -> str:
    return spec.label if (spec := run.spec(system)) else system


def with_builds(run: SavedRun, systems: Sequence[str]) -> str:
    """Their names, each with its build label if it has one."""
    return ", ".join(" @ ".join(filter(None, [name, run.build(name)])) for name in systems)


def label_of(figures: Mapping[str, Any]) -> str:
    """As `system_label`, from a system's figures."""
    label = str(figures["system"]) + (" (baseline)" if figures["baseline"] else "")
    return label.replace(") (baseline)", ", baseline)")
