"""The part of a label that asks for a reply in place of a call."""

from collections.abc import Mapping
from string import ascii_uppercase
from typing import Any, Literal, get_args

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show

ReplyTask = Literal["question", "transcribe", "open", "refuse"]
REPLY_TASKS: tuple[ReplyTask, ...] = get_args(ReplyTask)
REPLY_FIELDS = ("task", "aliases", "choices", "language")


def reply_fields(value: Mapping[str, Any], source: str) -> dict[str, Any]:
    """An expectation's fields, checked. A choice that is given by its letter becomes its text."""
    task, answer = value.get("task") or "question", value.get("answer")
    if task not in REPLY_TASKS:
        raise VoiceprobeError(
            f"{source}: {show(task)} is not a task. Use {', '.join(REPLY_TASKS)}."
        )
    if value.get("alternatives"):
        raise VoiceprobeError(f"{source}: both a reply and calls are expected. Keep one of them.")
    if task in ("question", "transcribe") and not (answer or "").strip():
        raise VoiceprobeError(f'{source}: "answer" is missing or empty. Give the right words.')
    if not isinstance(language := value.get("language"), str | None):
        raise VoiceprobeError(f'{source}: "language" is {show(language)}. Write a code, as "de".')
    choices = _texts(value, "choices", source)
    if choices and answer not in choices:
        by_letter = dict(zip(ascii_uppercase, choices, strict=False))
        if (letter := str(answer).strip().upper()) not in by_letter:
            raise VoiceprobeError(
                f"{source}: the answer {show(answer)} is not among the choices. "
                "Give one of them, or its letter."
            )
        answer = by_letter[letter]
    aliases = _texts(value, "aliases", source)
    return {
        "task": task,
        "answer": answer,
        "aliases": aliases,
        "choices": choices,
        "language": language,
    }


def _texts(value: Mapping[str, Any], name: str, source: str) -> tuple[str, ...]:
    items = value.get(name) or []
    if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
        raise VoiceprobeError(f'{source}: "{name}" is {show(items)}. Write it as a list of texts.')
    return tuple(items)
