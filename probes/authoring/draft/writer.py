"""Having a chat model word a card, and a second one confirm it."""

import json
import re
from dataclasses import replace
from typing import Any

from voiceprobe.probes.authoring.draft.cards import GROWN_TIER, Card, is_choice
from voiceprobe.probes.authoring.draft.english import said, shunning_word
from voiceprobe.probes.authoring.draft.languages import ENGLISH, Language
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.judging.judge import Judge, Question, StandaloneChat
from voiceprobe.probes.runs.summary import model_id
from voiceprobe.probes.runtime.masking import without
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.catalogue import available, find_specs
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.readiness import readiness
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call, Registry, Tool

_SYSTEM_PROMPT = (
    "You write lines for an actor who plays the user of a voice assistant. Reply with only the "
    "spoken words, in everyday {}: no code, no quotation marks, no explanation."
)
_TASKS = {
    "direct": "Write the user's command, in two to eight words.",
    "parametric": "Write the user's command as one sentence that says every value.",
    "multi_intent": "Write one sentence in which the user asks for both, and says every value.",
    "implicit": "Write one remark or complaint of the user's that shows this need, with no order.",
    "needle": "Write 25 to 60 words in which the user rambles about their day, and in the middle "
    "gives this command, with every value.",
    "correction": "Write what the user says: first the mistake, then words such as 'no, wait', "
    "then what they really want, with every value.",
    "multi_turn": "Write three lines, starting USER:, AGENT: and USER:. The user begins vaguely, "
    "the agent asks what is missing, and the user answers. The user says every value.",
    "blended": "Write the user's command as one sentence that says every value.",
    GROWN_TIER: "Write what another user would say for this, in other words, with every value.",
    "no_call": "Write one remark in which the user mentions this subject in passing, and neither "
    "asks for anything nor complains.",
}
_MANNERS = ("plain", "polite", "casual", "hurried")
_THINKING = re.compile(r"\A\s*<think>.*?(</think>|\Z)", re.DOTALL)
_SPEAKER = re.compile(r"\b(user|agent|assistant)\W{0,2}:\**", re.IGNORECASE)
_MIN_REPLY_TOKENS = 160
_TRANSLATOR_PROMPT = "Translate the user's words into {}. Reply with only the translation."
_COMMON_WORDS = re.compile(r"(I |[a-z])[A-Za-z' ]+|\w+day|Spanish|German|French")
_BILLIONS = re.compile(r"(?<![\w.])e?(\d+(?:\.\d+)?)([bm])\b", re.IGNORECASE)
_LEAST_BILLIONS = 3
_LONGEST_TRANSLATION = 80


class Writer(StandaloneChat):
    def __init__(self, spec: SystemSpec, tools: Registry) -> None:
        super().__init__(spec, "write rows", _MIN_REPLY_TOKENS)
        self.model_id, self._tools = model_id(spec) or spec.name, tools
        self._translations: dict[tuple[str, str], str] = {}

    def word(
        self,
        card: Card,
        number: int,
        progress: Progress,
        language: Language = ENGLISH,
        like: str | None = None,
    ) -> tuple[SampleTurn, ...]:
        """`like` is a user's own request, which the row is to be another way of saying."""
        self.load(progress)
        lines = [f"The user wants this: {self._wish(call, card)}" for call in card.calls]
        if card.rival and card.tier == "correction":
            mistake = self._wish(card.rival, card)
            lines.insert(0, f"The user first asks by mistake for this: {mistake}")
        task = _TASKS[card.tier]
        if like:
            lines.insert(0, f"One user said: {like}")
            task = task if card.calls else "Write the same remark in other words. Ask for nothing."
        elif not card.calls:
            lines.append(f"The subject: {card.tool.description or card.tool.name}")
        lines.append(f"{task} The tone is {_MANNERS[number % len(_MANNERS)]}.")
        if not language.is_english:
            lines.append(f"Write in {language.name}, with numbers in digits. Keep names as given.")
        return _turns(self._ask(_SYSTEM_PROMPT.format(language.name), "\n".join(lines)))

    def translated(self, text: str, language: Language, progress: Progress) -> str:
        if (key := (text, language.tag)) not in self._translations:
            self.load(progress)
            reply = self._ask(_TRANSLATOR_PROMPT.format(language.name), text)
            self._translations[key] = " ".join(turn.text or "" for turn in _turns(reply))
        return self._translations[key]

    def localised(self, card: Card, language: Language, progress: Progress) -> Card:
        """With its free text in the language, as a system that hears the row would pass it on."""

        def value(item: Any, schema: Any) -> Any:
            if isinstance(item, list):
                return [value(each, schema.get("items", {})) for each in item]
            if isinstance(item, dict):
                return {
                    k: value(v, schema.get("properties", {}).get(k, {})) for k, v in item.items()
                }
            is_free = isinstance(item, str) and not (is_choice(schema) or "pattern" in schema)
            if not (is_free and _COMMON_WORDS.fullmatch(item) and said(item) == item):
                return item
            words = self.translated(item, language, progress).rstrip(".\u3002")
            return words if 0 < len(words) <= _LONGEST_TRANSLATION else item

        def call(old: Call) -> Call:
            schemas = argument_schemas(self._tools.get(old.name) or Tool(old.name))
            return Call(old.name, value(dict(old.arguments), {"properties": schemas}))

        return replace(
            card, calls=tuple(map(call, card.calls)), rival=card.rival and call(card.rival)
        )

    def _ask(self, system_prompt: str, text: str) -> str:
        chat = Chat(system_prompt, (Turn("user", None, text),), self._decoding)
        return str(without(self._secrets, self._model.complete(chat).text))

    def _wish(self, call: Call, card: Card) -> str:
        tool = self._tools.get(call.name) or Tool(call.name)
        said_values = {name: said(value, card.today) for name, value in call.arguments.items()}
        for name, value in call.arguments.items():
            if shunning_word(name) and isinstance(value, bool):  # "avoid_tolls: on" misleads.
                said_values[name] = "yes" if value else "no"
        values = "; ".join(f"{name}: {words}" for name, words in said_values.items())
        return (tool.description or tool.name) + (f" Values: {values}." if values else "")


def ready_writers() -> list[SystemSpec]:
    """Chat models on this machine that are large enough to write, and need no download.

    Only a local Ollama is asked, for its list, as on every page that offers systems.
    """
    try:
        specs = available().values()
    except VoiceprobeError:
        return []
    found: dict[str, SystemSpec] = {}
    for spec in specs:
        model = spec.chat_model
        if model is None or model.is_toy or model.may_cost:
            continue
        size = _BILLIONS.search(model.model)
        if size and (size[2].lower() == "m" or float(size[1]) < _LEAST_BILLIONS):
            continue
        ready = readiness(spec.model_copy(update={"recogniser": None}))
        if ready.state == "ready" and not ready.is_slow:
            found.setdefault(model.model, spec)
    return list(found.values())


class Confirmer:
    def __init__(self, spec: SystemSpec) -> None:
        self._judge = Judge(spec, "confirm rows")
        self.model_id = model_id(spec) or spec.name

    def doubt(
        self, card: Card, turns: tuple[SampleTurn, ...], tools: list[Tool], progress: Progress
    ) -> str | None:
        """None if it agrees with the label. `tools` are the right ones and their nearest rivals."""
        material = {
            "tools": [tool.to_openai()["function"] for tool in tools],
            "dialogue": [f"{turn.role}: {turn.text}" for turn in turns],
            "calls": [call.to_dict() for call in card.calls],
        }
        instructions = (
            "Are the calls exactly what the user finally wants, with the right tools and no value "
            "missing, added or changed? An empty list is right only if the user wants no action."
        )
        self._judge.load(progress)
        verdict = self._judge.ask(Question("draft", instructions, material, ("yes", "no")))
        if verdict.choice is None and not verdict.raw:
            # A server that is down says nothing about the row, which the next run writes again.
            raise VoiceprobeError(f"{self._judge.name} could not confirm a row. {verdict.reason}")
        return None if verdict.choice == "yes" else verdict.reason or json.dumps(verdict.choice)


def chosen_model(name: object, model: str | None, device: str | None) -> SystemSpec | None:
    """A system by its name, its TOML file or its URL."""
    if name is None:
        if model:
            raise VoiceprobeError(f"The model {model} has no server. Give its URL too.")
        return None
    specs = find_specs([str(name)], models=[model] if model else (), device=device)
    if len(specs) != 1:
        raise VoiceprobeError(f"{name} defines {len(specs)} systems. Name a file with one.")
    return specs[0]


def _turns(reply: str) -> tuple[SampleTurn, ...]:
    first, *rest = _SPEAKER.split(_THINKING.sub("", repair_surrogates(reply)))
    spoken = zip(rest[::2], rest[1::2], strict=True) if rest else [("user", first)]
    return tuple(
        SampleTurn(
            "user" if speaker.lower() == "user" else "assistant",
            text=" ".join(text.split()).strip('"\u201c\u201d* '),
        )
        for speaker, text in spoken
    )
