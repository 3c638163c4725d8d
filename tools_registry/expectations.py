"""The ground truth for one request: what a system should decide, and which calls are right."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from string import ascii_uppercase
from typing import Any, Literal, Self, get_args

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import parse_json
from voiceprobe.tools_registry.json_values import (
    refuse_faults,
    repair_surrogates,
    show,
    wrong_value_error,
)
from voiceprobe.tools_registry.limits import MAX_TEXT_BYTES
from voiceprobe.tools_registry.parsing.call_syntax import read_call_list
from voiceprobe.tools_registry.parsing.values import UnreadableError
from voiceprobe.tools_registry.relative_dates import read_date
from voiceprobe.tools_registry.tools import Call, Registry, argument_label
from voiceprobe.tools_registry.value_forms import ACCEPT, Form, LabelReader

_LITERAL = "$literal"
_FLAGS = ("omissible", "free_text")

ReplyTask = Literal["question", "transcribe", "open", "refuse"]
REPLY_TASKS: tuple[ReplyTask, ...] = get_args(ReplyTask)
REPLY_FIELDS = ("task", "aliases", "choices", "language")

Decision = Literal["call", "any_call", "no_call", "ask", "decline"]
DECISIONS: tuple[Decision, ...] = get_args(Decision)

_DECISION_WORDS = {
    "any_call": "any call",
    "no_call": "no call",
    "ask": "a question back",
    "decline": "a refusal",
}
_NO_CALL_TEXTS = ("none", "no call", "no_call")
_OPTIONAL_FIELDS = ("answer", "reference_reply", "results", "rival", "published")
_FIELDS = ("decisions", "alternatives", *_OPTIONAL_FIELDS, *REPLY_FIELDS)
_TASK_DECISIONS: dict[str, frozenset[Decision]] = {
    "question": frozenset({"no_call"}),
    "transcribe": frozenset({"no_call"}),
    "open": frozenset({"no_call", "ask"}),
    "refuse": frozenset({"decline"}),
}
_TASK_WORDS = {
    "question": "the answer {}",
    "transcribe": "the words {}",
    "open": "an answer, to be judged",
    "refuse": "a refusal",
}
_KIND_WORDS: dict[type, str] = {list: "a list", dict: "an object", str: "text"}
_ENVELOPE_FIELDS = ("id", "type", "index", "call_id", "status", "extra_content")
_CALL_EXAMPLE = '{"name": "setFanSpeed", "arguments": {"level": 3}}'


@dataclass(frozen=True)
class Accepted:
    """The right values for one argument."""

    values: tuple[Any, ...] = ()
    """JSON values, the preferred one first. A member of a list or object may be an `Accepted`."""
    omissible: bool = False
    """Whether leaving the argument out is right too."""
    free_text: bool = False
    """Whether any wording is right. The values are then examples."""
    form: Form | None = None
    """Describes the right values. `values` then holds an example, if one is known."""

    @classmethod
    def of(cls, value: Any) -> Self:
        return cls((value,))

    @classmethod
    def of_form(cls, form: Form, omissible: bool = False) -> Self:
        return cls(form.examples, omissible, form=form)

    @classmethod
    def from_json(cls, value: Any, source: str) -> "Accepted":
        """Read a plain value, or `$accept` with a list of values or a form."""
        decoded = _decode(value, source)
        return decoded if isinstance(decoded, Accepted) else cls.of(decoded)

    def to_json(self) -> Any:
        return _encode(self.values[0] if self.is_plain else self)

    @property
    def is_plain(self) -> bool:
        """Whether this is just one value that has to be given."""
        if len(self.values) != 1 or isinstance(self.values[0], Accepted):
            return False
        return not (self.omissible or self.free_text or self.form)

    @property
    def example(self) -> Any:
        """The preferred value as plain JSON, or None if no value is listed."""
        return _example(self.values[0]) if self.values else None

    @property
    def said(self) -> tuple[Any, ...]:
        """As `values`, but with a form's own words in place of its example."""
        if self.form and self.form.kind in ("contains", "date"):
            return (self.form.value,)
        return self.values

    def takes_as_free_text(self, value: Any) -> bool:
        return self.free_text and isinstance(value, str) and bool(value.strip())

    def __str__(self) -> str:
        return _in_words(self)


def forms_in(value: Any) -> Iterator[Form]:
    """Of a label's value, at any depth."""
    if isinstance(value, Accepted):
        if value.form:
            yield value.form
        value = value.values
    if isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            if not isinstance(item, str | int):
                yield from forms_in(item)


def _counting_from(value: Any, start: date) -> Any:
    if isinstance(value, Accepted):
        if value.form is None:
            return replace(value, values=_counting_from(value.values, start))
        form = replace(value.form, value=_counting_from(value.form.value, start))
        return Accepted.of_form(form.counting_from(start), value.omissible)
    if isinstance(value, GoldCall):
        return replace(value, arguments=_counting_from(value.arguments, start))
    if isinstance(value, list | tuple):
        return type(value)(_counting_from(item, start) for item in value)
    if isinstance(value, Mapping):
        return {key: _counting_from(item, start) for key, item in value.items()}
    return value


def _encode(value: Any) -> Any:
    if isinstance(value, str | int):  # The commonest, and a check for a mapping is slow.
        return value
    if isinstance(value, Accepted):
        flags = {flag: True for flag in _FLAGS if getattr(value, flag)}
        return {ACCEPT: _encode(value.form.to_json() if value.form else value.values), **flags}
    if isinstance(value, list | tuple):
        return [_encode(item) for item in value]
    if isinstance(value, Mapping):
        members = {key: _encode(item) for key, item in value.items()}
        return {_LITERAL: members} if ACCEPT in value or _LITERAL in value else members
    return value


def _decode(value: Any, source: str) -> Any:
    if isinstance(value, list | tuple):
        return [_decode(item, source) for item in value]
    if not isinstance(value, Mapping):
        return value
    if ACCEPT in value:
        flags = {key: item for key, item in value.items() if key != ACCEPT}
        flags_fit = all(key in _FLAGS and isinstance(item, bool) for key, item in flags.items())
        if isinstance(value[ACCEPT], Mapping) and flags_fit and "free_text" not in flags:
            try:
                form = Form.from_json(value[ACCEPT])
            except UnreadableError as error:
                raise VoiceprobeError(f"{source}: cannot read {show(value)}: {error}.") from None
            if form.kind == "any_order":
                form = replace(form, value=_decode(form.value, source))
            return Accepted.of_form(form, **flags)
        if not (isinstance(value[ACCEPT], list) and flags_fit):
            raise VoiceprobeError(
                f'{source}: cannot read {show(value)}. Give "{ACCEPT}" a list of values, '
                'with only "omissible" or "free_text" (true or false) beside it, '
                'or a form such as {"contains": "late"}.'
            )
        return Accepted(tuple(_decode(value[ACCEPT], source)), **flags)
    members = value[_LITERAL] if isinstance(value.get(_LITERAL), Mapping) else value
    return {key: _decode(item, source) for key, item in members.items()}


def _example(value: Any) -> Any:
    if isinstance(value, Accepted):
        return value.example
    if isinstance(value, list | tuple):
        return [_example(item) for item in value]
    if isinstance(value, Mapping):
        return {
            key: _example(item)
            for key, item in value.items()
            if not isinstance(item, Accepted) or item.values
        }
    return value


def _in_words(value: Any, as_typed: bool = False) -> str:
    """`as_typed` writes a form so that it can be read back."""
    if isinstance(value, Accepted):
        if form := value.form:
            options = [(form.typed if as_typed else form.in_words)(_in_words(form.value, as_typed))]
        elif value.free_text:
            options = ["any text"]
        else:
            options = [_in_words(each, as_typed) for each in value.values]
        return " or ".join([*options, "left out"] if value.omissible else options)
    if isinstance(value, list | tuple):
        return "[" + ", ".join(_in_words(item, as_typed) for item in value) + "]"
    if isinstance(value, Mapping):
        members = (f"{_in_words(key)}: {_in_words(item, as_typed)}" for key, item in value.items())
        return "{" + ", ".join(members) + "}"
    return json.dumps(value, ensure_ascii=False)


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
        raise wrong_value_error(source, '"language"', language, 'Write a code, as "de"')
    choices = _texts(value, "choices", source)
    if choices and answer not in choices:
        by_letter = dict(zip(ascii_uppercase, choices, strict=False))
        if (letter := str(answer).strip().upper()) not in by_letter:
            raise VoiceprobeError(
                f"{source}: the answer {show(answer)} is not among the choices. "
                "Give one of them, or its letter."
            )
        answer = by_letter[letter]
    texts = {"aliases": _texts(value, "aliases", source), "choices": choices}
    return {"task": task, "answer": answer, "language": language, **texts}


def _texts(value: Mapping[str, Any], name: str, source: str) -> tuple[str, ...]:
    items = value.get(name) or []
    if not (isinstance(items, list) and all(isinstance(item, str) for item in items)):
        raise wrong_value_error(source, f'"{name}"', items, "Write it as a list of texts")
    return tuple(items)


@dataclass(frozen=True)
class GoldCall:
    """A call that should be made."""

    name: str
    arguments: Mapping[str, Accepted] | None = None
    """None leaves the arguments unspecified, so that any are right. Empty means none are wanted."""

    @classmethod
    def of(cls, call: Call) -> Self:
        return cls(call.name, {name: Accepted.of(value) for name, value in call.arguments.items()})

    @classmethod
    def from_dict(cls, value: Any, source: str) -> Self:
        value = plain_call(value)
        name = value.get("name") if isinstance(value, Mapping) else None
        if not (isinstance(name, str) and name.strip()):
            raise VoiceprobeError(
                f"{source}: {show(value)} names no tool. Write a call as {_CALL_EXAMPLE}."
            )
        # A misspelt "arguments" would otherwise pass for unspecified, and accept anything.
        _refuse_unknown_fields(value, ("name", "arguments"), source)
        arguments = value.get("arguments")
        if isinstance(arguments, str):
            arguments = parse_json(arguments, f'{source}, "arguments" of {name}')
        if arguments is None:
            return cls(name)
        if not isinstance(arguments, Mapping):
            raise VoiceprobeError(
                f'{source}: the "arguments" of {name} are {show(arguments)}. '
                f"Write them as an object, as in {_CALL_EXAMPLE}."
            )
        return cls(name, {key: Accepted.from_json(item, source) for key, item in arguments.items()})

    def to_dict(self) -> dict[str, Any]:
        if self.arguments is None:
            return {"name": self.name}
        arguments = {name: accepted.to_json() for name, accepted in self.arguments.items()}
        return {"name": self.name, "arguments": arguments}

    def example(self) -> Call:
        """A call with the preferred value of each argument."""
        listed = {name: item for name, item in (self.arguments or {}).items() if item.values}
        return Call(self.name, {name: accepted.example for name, accepted in listed.items()})

    def __str__(self) -> str:
        if self.arguments is None:
            return self.name
        arguments = (
            f"{argument_label(name)}={_in_words(item, as_typed=True)}"
            for name, item in self.arguments.items()
        )
        return f"{self.name}({', '.join(arguments)})"


@dataclass(frozen=True)
class Expectation:
    """What counts as right. A system never sees it."""

    decisions: frozenset[Decision] = frozenset({"call"})
    """Any of these is right. `call` means the calls of one of the alternatives."""
    alternatives: tuple[tuple[GoldCall, ...], ...] = ()
    """Each is a complete right answer, with its primary call first."""
    answer: str | None = None
    """The right answer to a question that needs no tool, or the words to be transcribed."""
    reference_reply: str | None = None
    results: tuple[Any, ...] = ()
    """What each call of the first alternative returns, for scripted conversations."""
    rival: GoldCall | None = None
    """A tempting wrong call: one that was withdrawn, or that a background speaker asked for."""
    published: Mapping[str, Any] | None = None
    """Parts of a publisher's label, untouched, that only the publisher's own rules read."""
    task: ReplyTask | None = None
    """What the reply is scored as, in place of calls."""
    aliases: tuple[str, ...] = ()
    """Other ways to give the answer."""
    choices: tuple[str, ...] = ()
    """Of a multiple-choice question, in the order of their letters. The answer is one of them."""
    language: str | None = None
    """Of the answer, which decides how it is normalised."""

    @classmethod
    def of_reply(cls, source: str, task: ReplyTask, **fields: Any) -> Self:
        """A reply in place of a call. `fields` are those of a row's `expect`."""
        return cls.from_dict({"task": task, **fields}, source)

    @classmethod
    def of_calls(cls, calls: Sequence[Call]) -> Self:
        """Exactly these calls. None at all means "do nothing"."""
        return cls.of_gold_calls([GoldCall.of(call) for call in calls])

    @classmethod
    def of_gold_calls(cls, calls: Sequence[GoldCall]) -> Self:
        return cls(alternatives=(tuple(calls),)) if calls else cls(frozenset({"no_call"}))

    @classmethod
    def from_short_form(cls, value: Any, source: str) -> Self:
        """Read a data set's `calls`. A call without `arguments` leaves them unspecified."""
        refuse_faults(value, source)
        return cls.of_gold_calls(_gold_calls(value, source))

    @classmethod
    def from_text(cls, text: str, registry: Registry | None = None) -> Self:
        """Read what a person typed. With a registry, arguments may be given by position."""
        source = "The expected call"
        if len(text.encode(errors="replace")) > MAX_TEXT_BYTES:
            raise VoiceprobeError(f"{source} is over {MAX_TEXT_BYTES // 10**6} MB. Shorten it.")
        text = repair_surrogates(text).strip()
        if text.lower() in _NO_CALL_TEXTS:
            return cls.of_calls([])
        is_free_word = registry is not None and text not in registry
        if text.lower() == _DECISION_WORDS["ask"] or (text.lower() == "ask" and is_free_word):
            return cls(frozenset({"ask"}))
        is_reply = text[1:].lstrip().startswith(('"answer"', '"task"'))
        if text.startswith("{") and ('"decisions"' in text or '"alternatives"' in text or is_reply):
            value = parse_json(text, source)
            if value.keys() <= set(_FIELDS):
                return cls.from_dict(value, source)
        with suppress(ValueError, RecursionError):  # It may yet be call syntax.
            if _is_message(value := json.loads(text)) and not value.get("tool_calls"):
                return cls.from_short_form(value, source)
        try:
            if not text:
                raise UnreadableError("it is empty")
            calls = read_call_list(text, registry, LabelReader)
        except UnreadableError as error:
            raise VoiceprobeError(
                f"{source} {show(text)} cannot be read: {error}. "
                'Write it like setFanSpeed(level=3), or write "none" for no call.'
            ) from None
        return cls.from_short_form(
            [{"name": name, "arguments": arguments} for name, arguments in calls], source
        )

    @classmethod
    def from_dict(cls, value: Any, source: str) -> Self:
        if _is_message(value):
            return cls.from_short_form(value, source)
        if not isinstance(value, Mapping):
            advice = 'Write an object with "decisions" or "alternatives"'
            raise wrong_value_error(source, "the expectation", value, advice)
        refuse_faults(value, source)
        _refuse_unknown_fields(value, _FIELDS, source)
        alternatives = tuple(
            _gold_calls(calls, source)
            for calls in _field(value, "alternatives", list, source) or ()
        )
        answer = _field(value, "answer", str, source)
        fields = {
            "reference_reply": _field(value, "reference_reply", str, source),
            "published": _field(value, "published", dict, source),
        }
        if not value.keys().isdisjoint(REPLY_FIELDS):
            fields |= reply_fields(value, source)
            return cls(_TASK_DECISIONS[fields["task"]], **fields)
        implied = ["call"] if answer is None or alternatives else ["no_call"]
        decisions = _field(value, "decisions", list, source) or implied
        _check_decisions(decisions, bool(alternatives), source)
        rival = value.get("rival")
        return cls(
            decisions=frozenset(decisions),  # type: ignore[arg-type]
            alternatives=alternatives,
            answer=answer,
            results=tuple(_field(value, "results", list, source) or ()),
            rival=None if rival is None else GoldCall.from_dict(rival, source),
            **fields,
        )

    def to_dict(self) -> dict[str, Any]:
        """Everything, with empty fields left out."""
        fields = {
            "decisions": [decision for decision in DECISIONS if decision in self.decisions],
            "alternatives": [[call.to_dict() for call in calls] for calls in self.alternatives],
            "answer": self.answer,
            "reference_reply": self.reference_reply,
            "results": list(self.results),
            "rival": self.rival.to_dict() if self.rival else None,
            "published": dict(self.published) if self.published else None,
        }
        if self.task:
            fields |= {"task": self.task, "language": self.language}
            fields |= {"aliases": list(self.aliases), "choices": list(self.choices)}
        return {name: value for name, value in fields.items() if value not in (None, [])}

    def to_text(self) -> str:
        """For a person to edit: `from_text` reads it back. It is JSON where words would not do."""
        with suppress(VoiceprobeError):
            read = self.from_text(str(self))
            if (read.decisions, read.alternatives) == (self.decisions, self.alternatives):
                return str(self)
        return str(self) if self.reply_task else json.dumps(self.to_dict(), ensure_ascii=False)

    def on_date(self, row_date: str | None) -> Self:
        """With its relative dates counted from the row's date, if that can be read."""
        if not (row_date and self.relative_dates and (start := read_date(row_date))):
            return self
        alternatives, rival = _counting_from((self.alternatives, self.rival), start)
        return replace(self, alternatives=alternatives, rival=rival)

    @property
    def relative_dates(self) -> list[Form]:
        calls = [call for each in (*self.alternatives, [self.rival]) for call in each if call]
        forms = forms_in([call.arguments for call in calls])
        return [form for form in forms if form.kind == "date"]

    @property
    def calls(self) -> tuple[GoldCall, ...]:
        """The first alternative, for display. Empty where no particular call is wanted."""
        return next(iter(self.accepted_alternatives), ())

    @property
    def accepted_alternatives(self) -> tuple[tuple[GoldCall, ...], ...]:
        return self.alternatives if "call" in self.decisions else ()

    @property
    def reply_task(self) -> ReplyTask | None:
        """An answer, where no call would be right, makes a question."""
        if self.task or not self.answer:
            return self.task
        return "question" if self.decisions == {"no_call"} else None

    @property
    def accepts_no_call(self) -> bool:
        return not self.decisions.isdisjoint({"no_call", "ask", "decline"})

    def __str__(self) -> str:
        if task := self.reply_task:
            return _TASK_WORDS[task].format(show(self.answer))
        options = [", ".join(map(str, calls)) or "no call" for calls in self.accepted_alternatives]
        options += [words for name, words in _DECISION_WORDS.items() if name in self.decisions]
        return " or ".join(options)


def plain_call(call: Any) -> Any:
    """An entry of OpenAI's `tool_calls`, or its `function_call` item, as a name and arguments."""
    if not isinstance(call, Mapping):
        return call
    fields = {key: item for key, item in call.items() if key not in _ENVELOPE_FIELDS}
    if fields.keys() == {"function"} and isinstance(fields["function"], Mapping):
        fields = dict(fields["function"])
        fields.pop("parsed_arguments", None)  # The SDK's copy of them.
    if isinstance(fields.get("arguments"), str) and not fields["arguments"].strip():
        fields["arguments"] = {}
    return fields or call


def _is_message(value: Any) -> bool:
    """An assistant's message, whose `tool_calls` are the label. With none, it made no call."""
    if not isinstance(value, Mapping) or value.get("function_call") or value.keys() & _FIELDS:
        return False
    is_prose = value.get("role") == "assistant" and isinstance(value.get("content"), str)
    return "tool_calls" in value or (is_prose and value.keys() <= {"role", "content", "refusal"})


def _gold_calls(value: Any, source: str) -> tuple[GoldCall, ...]:
    message = value[0] if isinstance(value, list | tuple) and len(value) == 1 else value
    if _is_message(message):
        value = [] if message.get("tool_calls") is None else message["tool_calls"]
    if not isinstance(value, list | tuple):
        raise VoiceprobeError(
            f"{source}: the calls should be a list, but are {show(value)}. "
            f"Write [{_CALL_EXAMPLE}], or [] for no call."
        )
    return tuple(GoldCall.from_dict(item, source) for item in value)


def _field(value: Mapping[str, Any], name: str, kind: type, source: str) -> Any:
    item = value.get(name)
    if item is not None and not isinstance(item, kind):
        raise wrong_value_error(source, f'"{name}"', item, f"Write it as {_KIND_WORDS[kind]}")
    return item


def _check_decisions(decisions: Sequence[Any], has_alternatives: bool, source: str) -> None:
    for decision in decisions:
        if decision not in DECISIONS:
            raise VoiceprobeError(
                f"{source}: {show(decision)} is not a decision. Use {', '.join(DECISIONS)}."
            )
    if "call" in decisions and not has_alternatives:
        raise VoiceprobeError(
            f'{source}: a call is expected, but none is listed. Add "alternatives", '
            'or set "decisions" to ["any_call"] or ["no_call"].'
        )


def _refuse_unknown_fields(value: Mapping[str, Any], known: Sequence[str], source: str) -> None:
    for name in value:
        if name not in known:
            raise VoiceprobeError(
                f"{source}: {show(name)} is not a known field here. Use {', '.join(known)}."
            )
