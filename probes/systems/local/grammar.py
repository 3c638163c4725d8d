"""A `Constraint` as a grammar in llguidance's dialect of Lark, with every value of bounded size."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from voiceprobe.probes.systems.chat.model import (
    ASK,
    CALL_FORMS,
    GEMMA_QUOTE,
    MARKERS,
    Constraint,
    Syntax,
    VerdictForm,
    gemma_value,
)
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.schema_checks import schema_errors
from voiceprobe.tools_registry.schemas import flat_parameters
from voiceprobe.tools_registry.tools import Schema, Tool, argument_label

MAX_CALLS = 5
MAX_QUESTION_LENGTH = 160
# On a CPU, writing the reason is most of the cost of a verdict.
MAX_REASON_WORDS = 12

_MARKER = re.compile(f"({'|'.join(map(re.escape, MARKERS))})")
# A rule's parameter has a bit for each argument that has been given.
_PARAMETER_BITS = 64
# Every form of call that the parser knows has an opening bracket of some kind.
_NOT_IN_QUESTION = r"\x00-\x1f\x7f-\x9f\u2028\u2029(\[{<?"
_QUESTION = rf"/[^\s{_NOT_IN_QUESTION}][^{_NOT_IN_QUESTION}]{{0,{MAX_QUESTION_LENGTH - 2}}}\??/"
_REASON_WORD = r"[A-Za-z0-9$%&'(),.:;?!@_-]{1,20}"
_REASON = rf"/{_REASON_WORD}( {_REASON_WORD}){{0,{MAX_REASON_WORDS - 1}}}/"
_KEYWORDS_ACROSS_ARGUMENTS = (
    "anyOf",
    "dependencies",
    "dependentRequired",
    "dependentSchemas",
    "enum",
    "if",
    "maxProperties",
    "minProperties",
    "not",
    "patternProperties",
    "propertyNames",
)
_GEMMA_NAME = re.compile(r"[^\W\d]\w*([.-]\w+)*")
# A schema with any other keyword is left to llguidance, which can write only JSON.
_PLAIN_KEYWORDS = {"type", "description", "title", "default", "examples"}

# Where a schema sets no limit of its own, a weak model would run on.
MAX_STRING_LENGTH = 200
MAX_DIGITS_IN_A_ROW = 32
MAX_ITEMS = 8
MAX_MAGNITUDE = 10**15

_FREE_KEY = "^[A-Za-z_][A-Za-z0-9_ -]{0,39}$"
_DIGITS = f"[0-9]{{0,{MAX_DIGITS_IN_A_ROW}}}"
_SHORT_RUNS_OF_DIGITS = f"^{_DIGITS}([^0-9]{_DIGITS})*$"
_SCALARS = ("string", "number", "boolean", "null")
_LAYOUT = {"item_separator": ", ", "key_separator": ": ", "whitespace_flexible": False}
_KEYWORDS_BY_TYPE = {
    "string": ("minLength", "maxLength", "pattern"),
    "number": ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    "array": ("minItems", "maxItems"),
    "object": ("required",),
}
_FRAGILE_KEYWORDS = ("pattern", "multipleOf")
_OUTSIDE_REFERENCE = re.compile(r'"\$ref": "(?!#)')


@dataclass(frozen=True)
class Grammar:
    lark: str
    notes: tuple[str, ...]
    """The rules of the schemas that it does not enforce."""


def build_grammar(constraint: Constraint, tag_ids: Mapping[str, int]) -> Grammar:
    """`tag_ids` has those of `MARKERS` that are special tokens, which no text can match."""
    if constraint.forces_call and not len(constraint.tools):
        raise VoiceprobeError("The prompt forces a call, but there are no tools. Offer a tool.")
    form = CALL_FORMS[constraint.style]
    builder = _Builder(form.syntax, tag_ids)
    calls = []
    for tool in constraint.tools:
        try:
            calls.append(builder.call(tool))
        except (AttributeError, TypeError):
            # Checking every schema first would be slow. This raises the fault in plain words.
            schema_errors({}, tool, constraint.tools)
            raise
    question = f"{_text(ASK + ' ')} {_QUESTION}"
    answers = [] if constraint.forces_call else [builder.marked(form.no_call), question]
    if calls:
        call = builder.rule(builder.between(form.around_each, builder.rule(" | ".join(calls))))
        several = f"{call} ({builder.marked(form.separator)} {call}){{0,{MAX_CALLS - 1}}}"
        # One token may close a call and its line, and the reply must be able to end there.
        answers.append(rf'{builder.between(form.around_all, several)} "\n"?')
    return Grammar("\n".join([f"start: {' | '.join(answers)}", *builder.lines]), (*builder.notes,))


def verdict_grammar(form: VerdictForm) -> Grammar:
    options = " | ".join(_text(_text(option)) for option in form.options)
    opening, middle, closing = map(_text, ('{"verdict": ', ', "reason": "', '"}'))
    return Grammar(f"start: {opening} ({options}) {middle} {_REASON} {closing}", ())


class _Builder:
    def __init__(self, syntax: Syntax, tag_ids: Mapping[str, int]) -> None:
        self._syntax = syntax
        self._tag_ids = tag_ids
        self._comma = _text("," if syntax == "gemma4" else ", ")
        self.lines: list[str] = []
        self.notes: list[str] = []
        self._names: dict[str, str] = {}

    def rule(self, body: str) -> str:
        """The name of a rule with this body. Equal schemas share one, and compile once."""
        if body not in self._names:
            self._names[body] = f"rule{len(self.lines)}"
            self.lines.append(f"{self._names[body]}: {body}")
        return self._names[body]

    def marked(self, text: str) -> str:
        """This text, with each marker in it as the tokenizer has it."""
        ids = self._tag_ids
        pieces = filter(None, _MARKER.split(text))
        return " ".join(f"<[{ids[piece]}]>" if piece in ids else _text(piece) for piece in pieces)

    def between(self, around: tuple[str, str], lark: str) -> str:
        return f"{self.marked(around[0])} {lark} {self.marked(around[1])}"

    def call(self, tool: Tool) -> str:
        # As `str(Call)` does, a name that call syntax cannot hold is written in JSON.
        if self._syntax == "gemma4" and _GEMMA_NAME.fullmatch(tool.name):
            opening, closing = f"call:{tool.name}{{", "}"
            arguments = self._arguments(tool, _gemma_label)
        elif self._syntax != "python" or argument_label(tool.name) != tool.name:
            opening, closing = f'{{"name": {_text(tool.name)}, "arguments": {{', "}}"
            arguments = self._arguments(tool, lambda name: f"{_text(name)}: ")
        else:
            opening, closing = f"{tool.name}(", ")"
            arguments = self._arguments(tool, lambda name: f"{argument_label(name)}=")
        return self.rule(f"{_text(opening)} {arguments} {_text(closing)}")

    def _arguments(self, tool: Tool, label: Callable[[str], str]) -> str:
        flat = flat_parameters(tool)
        if ties := [keyword for keyword in _KEYWORDS_ACROSS_ARGUMENTS if keyword in flat]:
            self._note(tool.name, ", ".join(ties).replace("anyOf", "anyOf or oneOf"))
        written = tool.parameters.get("properties", {})
        required = list(dict.fromkeys(flat.get("required", ())))
        optional = [
            name
            for name in flat.get("properties", ())
            if name not in required and written.get(name) is not False
        ]
        if left_out := optional[max(0, _PARAMETER_BITS - len(required)) :]:
            self.notes.append(
                f"Constrained decoding leaves out the last {len(left_out)} of the optional "
                f"arguments of {tool.name}, which has more than {_PARAMETER_BITS}."
            )
        arguments = [
            self.rule(f"{_text(label(name))} {self._value(tool, flat, name)}")
            for name in required + optional[: len(optional) - len(left_out)]
        ]
        in_any_order = self._in_any_order(arguments[:_PARAMETER_BITS], len(required))
        return f" {self._comma} ".join([in_any_order, *arguments[_PARAMETER_BITS:]])

    def _value(self, tool: Tool, flat: Schema, name: str) -> str:
        argument = flat.get("properties", {}).get(name, {})
        written = tool.parameters.get("properties", {}).get(name, argument)
        return self._value_rule(tool, name, argument, written)

    def _value_rule(self, tool: Tool, name: str, flat: Schema, written: Any) -> str:
        is_gemma = self._syntax == "gemma4" and isinstance(written, dict) and flat == written
        if is_gemma and (lark := self._gemma_value(tool, name, flat)):
            return self.rule(lark)
        value = value_grammar(flat, written, tool.parameters)
        if value.unenforced:
            self._note(f"{tool.name}'s argument {name}", value.unenforced)
        return self.rule(value.lark)

    def _gemma_value(self, tool: Tool, name: str, schema: Schema) -> str | None:
        """Gemma 4 has its own quotes, and no spaces. The parser also reads JSON in their place."""
        kind, keywords = schema.get("type"), schema.keys() - _PLAIN_KEYWORDS
        if kind == "string" and keywords == {"enum"}:
            texts = [each for each in schema["enum"] if isinstance(each, str)]
            return " | ".join(self.marked(gemma_value(text)) for text in texts)
        if kind == "string" and not keywords:
            # Where the quote is no token of its own, the text must not run into it.
            banned = r'\x00-\x1f"' if GEMMA_QUOTE in self._tag_ids else r'\x00-\x1f"<'
            text = f"/[^{banned}]{{1,{MAX_STRING_LENGTH}}}/?"
            return self.between((GEMMA_QUOTE, GEMMA_QUOTE), text)
        if kind == "array" and keywords == {"items"} and isinstance(schema["items"], dict):
            item = self._value_rule(tool, name, schema["items"], schema["items"])
            most = max(MAX_ITEMS, len(schema["items"].get("enum", ())))
            return f'"[" ({item} ("," {item}){{0,{most - 1}}})? "]"'
        members, required = schema.get("properties", {}), dict.fromkeys(schema.get("required", ()))
        is_plain_object = keywords <= {"properties", "required", "additionalProperties"}
        if kind != "object" or not is_plain_object or not 0 < len(members) <= _PARAMETER_BITS:
            return None
        if not required.keys() <= members.keys():
            return None
        rules = []
        for key, member in (required | members).items():
            value = self._value_rule(tool, name, member, member)
            rules.append(self.rule(f"{_text(_gemma_label(key))} {value}"))
        return f'"{{" {self._in_any_order(rules, len(required))} "}}"'

    def _in_any_order(self, arguments: list[str], required_count: int) -> str:
        """Each at most once, and the first `required_count` for certain.

        In a fixed order, a model that began with the second argument would lose the first.
        """
        if len(arguments) < 2:
            return "".join(rule if required_count else f"{rule}?" for rule in arguments)
        rest = f"rest{len(self.lines)}"
        ending = '""'
        if required_count:
            ending += f" %if is_ones([0:{min(required_count, len(arguments))}])"
        further = [
            f"{self._comma} {rule} {rest}::set_bit({bit}) %if bit_clear({bit})"
            for bit, rule in enumerate(arguments)
        ]
        self.lines.append(f"{rest}::_ : " + "\n  | ".join([ending, *further]))
        first = " | ".join(f"{rule} {rest}::{1 << bit:#x}" for bit, rule in enumerate(arguments))
        return self.rule(first) + ("" if required_count else "?")

    def _note(self, subject: str, cause: str) -> None:
        self.notes.append(
            f"Constrained decoding cannot enforce all of the schema of {subject} ({cause}), so a "
            "call may be invalid."
        )


def _gemma_label(name: str) -> str:
    return f"{name if _GEMMA_NAME.fullmatch(name) else _text(name)}:"


def _text(text: str) -> str:
    """A JSON string, which is a Lark literal too."""
    return json.dumps(text, ensure_ascii=False)


@dataclass(frozen=True)
class ValueGrammar:
    lark: str
    unenforced: str | None = None
    """Why a value that it allows may still break the schema."""


def value_grammar(flat: Schema, written: Any, parameters: Schema) -> ValueGrammar:
    """`written` is the argument's schema as it stands in `parameters`, and `flat` its flat form.

    Flattening loses rules, so llguidance gets both to intersect. If it refuses, it gets less.
    """
    bounded = _bounded(flat)
    exact: dict[str, Any] = {"allOf": [_moved(written), bounded]}
    if "$ref" in json.dumps(written):
        exact["$defs"] = {"root": _moved(parameters)}
    if (cause := _refusal(_lark(exact))) is None:
        return ValueGrammar(_lark(exact))
    # The bounds may be what it cannot meet.
    unbounded = _lark(exact | {"allOf": [_moved(written)]})
    if _refusal(unbounded) is None:
        return ValueGrammar(unbounded)
    looser = (bounded, _bounded(flat, without=_FRAGILE_KEYWORDS), _bounded({}))
    return ValueGrammar(next(text for text in map(_lark, looser) if not _refusal(text)), cause)


def _moved(schema: Any) -> Any:
    """With its references pointing to where the tool's whole schema is put."""
    return json.loads(json.dumps(schema).replace('"$ref": "#', '"$ref": "#/$defs/root'))


def _lark(schema: Schema) -> str:
    return "%json " + json.dumps({**schema, "x-guidance": _LAYOUT})


@lru_cache(maxsize=4096)
def _refusal(lark: str) -> str | None:
    from llguidance import LLMatcher

    if _OUTSIDE_REFERENCE.search(lark):
        return "a $ref leads outside the schema"
    if not (error := LLMatcher.validate_grammar(f"start: {lark}")):
        return None
    return re.sub(r"^at \d+\(\d+\): |failed to compile JSON schema: ", "", error).splitlines()[0]


def _bounded(flat: Schema, without: tuple[str, ...] = (), may_nest: bool = True) -> dict[str, Any]:
    if flat.get("nullable") and flat.get("type") != "null":
        return {"anyOf": [_bounded({**flat, "nullable": False}, without), {"type": "null"}]}
    if flat.get("enum"):
        return {"enum": flat["enum"]}
    if branches := flat.get("anyOf"):
        shared = {key: value for key, value in flat.items() if key not in ("anyOf", "properties")}
        if "properties" in flat and not any("properties" in branch for branch in branches):
            shared["properties"] = flat["properties"]
        return {"anyOf": [_bounded(shared | b | {"nullable": False}, without) for b in branches]}
    if "type" in flat:
        return _bounded_type(flat, without)
    if "properties" in flat:
        return _bounded_type({**flat, "type": "object"}, without)
    kinds = (*_SCALARS, "array", "object") if may_nest else _SCALARS
    return {"anyOf": [_bounded_type({**flat, "type": kind}, without) for kind in kinds]}


def _bounded_type(flat: Schema, without: tuple[str, ...]) -> dict[str, Any]:
    kind = flat["type"]
    kept = _KEYWORDS_BY_TYPE.get("number" if kind == "integer" else kind, ())
    schema = {key: flat[key] for key in ("type", *kept) if key in flat and key not in without}
    if kind == "string":
        if "pattern" in schema and "maxLength" not in schema:
            # Where only digits may follow, each costs a token, and the reply would be cut off.
            schema["allOf"] = [{"pattern": _SHORT_RUNS_OF_DIGITS}]
        schema.setdefault("maxLength", MAX_STRING_LENGTH + _count(flat, "minLength"))
    elif kind in ("integer", "number"):
        schema.setdefault("minimum", -MAX_MAGNITUDE)
        schema.setdefault("maximum", MAX_MAGNITUDE)
    elif kind == "array":
        items = flat.get("items", {})
        schema["items"] = _bounded(items, without, may_nest="items" in flat)
        if places := flat.get("prefixItems", ()):
            schema["prefixItems"] = [_bounded(place, without) for place in places]
        needed = (len(items.get("enum", ())), len(places), _count(flat, "minItems"))
        schema.setdefault("maxItems", max(MAX_ITEMS, *needed))
    elif kind == "object":
        schema |= _bounded_members(flat, without)
    return schema


def _bounded_members(flat: Schema, without: tuple[str, ...]) -> dict[str, Any]:
    listed = {name: {} for name in flat.get("required", ())} | flat.get("properties", {})
    if listed:
        members = {name: _bounded(member, without) for name, member in listed.items()}
        return {"properties": members, "additionalProperties": False}
    free = flat.get("additionalProperties", True)
    if free is False and "patternProperties" not in flat:
        return {"additionalProperties": False}
    value = _bounded(free if isinstance(free, dict) else {}, without, may_nest=False)
    return {
        "patternProperties": {_FREE_KEY: value},
        "additionalProperties": False,
        "maxProperties": MAX_ITEMS,
    }


def _count(flat: Schema, keyword: str) -> int:
    return int(flat[keyword]) if is_number(flat.get(keyword)) else 0
