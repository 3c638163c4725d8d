"""Having a chat model word a card, and a second one confirm it."""

import json
import re

from voiceprobe.probes.authoring.draft.cards import Card
from voiceprobe.probes.authoring.draft.english import said
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.judging.judge import Judge, Question, StandaloneChat
from voiceprobe.probes.runs.summary import model_id
from voiceprobe.probes.runtime.masking import without
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.tools import Call, Registry, Tool

_SYSTEM_PROMPT = (
    "You write lines for an actor who plays the user of a voice assistant. Reply with only the "
    "spoken words, in everyday English: no code, no quotation marks, no explanation."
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
    "no_call": "Write one remark in which the user mentions this subject in passing, and neither "
    "asks for anything nor complains.",
}
_MANNERS = ("plain", "polite", "casual", "hurried")
_THINKING = re.compile(r"\A\s*<think>.*?(</think>|\Z)", re.DOTALL)
_SPEAKER = re.compile(r"\b(user|agent|assistant)\W{0,2}:\**", re.IGNORECASE)
_MIN_REPLY_TOKENS = 160


class Writer(StandaloneChat):
    def __init__(self, spec: SystemSpec, tools: Registry) -> None:
        super().__init__(spec, "write rows", _MIN_REPLY_TOKENS)
        self.model_id, self._tools = model_id(spec) or spec.name, tools

    def word(self, card: Card, number: int, progress: Progress) -> tuple[SampleTurn, ...]:
        self.load(progress)
        lines = [f"The user wants this: {self._wish(call)}" for call in card.calls]
        if card.rival and card.tier == "correction":
            lines.insert(0, f"The user first asks by mistake for this: {self._wish(card.rival)}")
        if not card.calls:
            lines.append(f"The subject: {card.tool.description or card.tool.name}")
        lines.append(f"{_TASKS[card.tier]} The tone is {_MANNERS[number % len(_MANNERS)]}.")
        chat = Chat(_SYSTEM_PROMPT, (Turn("user", None, "\n".join(lines)),), self._decoding)
        return _turns(without(self._secrets, self._model.complete(chat).text))

    def _wish(self, call: Call) -> str:
        tool = self._tools.get(call.name) or Tool(call.name)
        values = "; ".join(f"{name}: {said(value)}" for name, value in call.arguments.items())
        return (tool.description or tool.name) + (f" Values: {values}." if values else "")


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
