"""Systems in plain words, for the page and the terminal."""

from collections import Counter
from collections.abc import Sequence

from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.memory import in_words
from voiceprobe.probes.runtime.pool import Placement
from voiceprobe.probes.side_by_side import unequal_terms
from voiceprobe.probes.systems.front_end import short_name
from voiceprobe.probes.systems.readiness import Readiness
from voiceprobe.probes.systems.spec import LlamaCppSpec, PluginSpec, SystemSpec, can_hear

AID_HELP = {
    "speech_gate": "Drops a clip with no speech in it, and trims the quiet ends of the others.",
    "vocabulary_hints": "Shows the recogniser the words that the tools allow.",
    "short_window": "Encodes little more than the clip, and not Whisper's full 30 s.",
    "second_pass": "Listens again where a word is in doubt, for the values that the tools allow.",
    "tool_shortlist": "Offers the model only the tools nearest to the words.",
    "prompt_cache": "Keeps the model's reading of the prompt between takes.",
    "constrained_decoding": "Lets the model write only valid calls, no call or a question.",
}
_ANSWER_CHARACTERS = 100


def aids_in_words(aids: Sequence[str]) -> str:
    return ", ".join(aid.replace("_", " ") for aid in aids) or "none"


def front_end_in_words(name: str | None, form: str = "{}") -> str:
    """Nothing for a system that has none."""
    return form.format(short_name(name)) if name else ""


def kind_in_words(spec: SystemSpec) -> str:
    if isinstance(spec.caller, PluginSpec):
        return "plug-in"
    if spec.recogniser:
        return "cascade, with a server" if spec.is_remote else "cascade"
    if isinstance(spec.caller, LlamaCppSpec):
        return "SpeechLM" if can_hear(spec.caller) else "text only"
    kinds = {"speechlm": "SpeechLM", "server": "server", "transformers": "text only"}
    return kinds.get(spec.caller.kind, "realtime API" if spec.is_remote else "text only")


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
    text = " ".join(text.split())
    return text if len(text) <= _ANSWER_CHARACTERS else f"{text[:_ANSWER_CHARACTERS]}…"
