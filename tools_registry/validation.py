"""Checking calls against a registry. A valid call is one that could run, not one that is right."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal
from weakref import WeakKeyDictionary

from jsonschema import ValidationError
from rapidfuzz import fuzz, process, utils

from voiceprobe.tools_registry.json_values import show
from voiceprobe.tools_registry.schema_checks import (
    fits_pattern,
    is_schema_checked,
    plainly_fits,
    schema_errors,
)
from voiceprobe.tools_registry.schemas import (
    describe_allowed,
    flat_parameters,
    item_schema,
    member_schema,
)
from voiceprobe.tools_registry.tools import Call, Registry, Schema, Tool

ProblemKind = Literal[
    "unknown_tool",
    "missing_argument",
    "extra_argument",
    "wrong_type",
    "not_allowed",
    "out_of_range",
    "invalid",
]
_Finding = tuple[ProblemKind, str | None, str]

_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")
_CLOSED_OBJECT = ("additionalProperties", "unevaluatedProperties")
_TYPE_WORDS = {
    "array": "a list",
    "boolean": "true or false",
    "integer": "a whole number",
    "null": "null",
    "number": "a number",
    "object": "an object",
    "string": "text",
}
_MAX_COMPARED_LENGTH = 200
_MAX_REMEMBERED_LENGTH = 500
_CALLS_REMEMBERED = 20_000

_known_findings: WeakKeyDictionary[Registry, dict[str, list[_Finding]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Problem:
    """One way in which a call breaks the registry."""

    kind: ProblemKind
    call_index: int
    tool: str
    argument: str | None
    """The top-level argument at fault, or None if it is the call as a whole."""
    message: str

    def to_dict(self) -> dict[str, Any]:
        return dict(vars(self))


def validate(calls: Sequence[Call], registry: Registry) -> tuple[Problem, ...]:
    """Every call's problems, at most one for each argument. Raises if a tool's schema is broken."""
    problems = []
    for index, call in enumerate(calls):
        tool = registry.get(call.name)
        findings = _check_arguments(call, tool, registry) if tool else [_unknown(call, registry)]
        problems += [Problem(kind, index, call.name, name, text) for kind, name, text in findings]
    return tuple(problems)


def nearest_name(name: str, known: Iterable[str]) -> str | None:
    """The known name that is spelt most like this one, or None if there are no names."""
    best = process.extractOne(
        name[:_MAX_COMPARED_LENGTH], list(known), scorer=fuzz.ratio, processor=utils.default_process
    )
    return best[0] if best else None


def _unknown(call: Call, registry: Registry) -> _Finding:
    nearest = nearest_name(call.name, (tool.name for tool in registry))
    advice = f"The nearest is {nearest}." if nearest else "No tools were offered."
    return "unknown_tool", None, f"There is no tool named {show(call.name)}. {advice}"


def _check_arguments(call: Call, tool: Tool, registry: Registry) -> list[_Finding]:
    if is_schema_checked(tool, registry) and plainly_fits(call.arguments, tool.parameters):
        return []
    known, key = _known_findings.setdefault(registry, {}), f"{call.name} {call.arguments!r}"
    if (findings := known.get(key)) is None:
        findings = _find_faults(call, tool, registry)
        if len(key) <= _MAX_REMEMBERED_LENGTH and len(known) < _CALLS_REMEMBERED:
            known[key] = findings
    return findings


def _find_faults(call: Call, tool: Tool, registry: Registry) -> list[_Finding]:
    errors = schema_errors(dict(call.arguments), tool, registry)
    parameters = flat_parameters(tool)
    findings = list(_extra_arguments(call, parameters))
    # A value of the wrong type also misses its enum; the type is the better explanation.
    for error in sorted(map(_telling_error, errors), key=lambda error: error.validator != "type"):
        findings += _explain(error, parameters)
    first_findings: dict[str | None, _Finding] = {}
    for finding in findings:
        first_findings.setdefault(finding[1], finding)
    return list(first_findings.values())


def _extra_arguments(call: Call, parameters: Schema) -> Iterator[_Finding]:
    if any(parameters.get(keyword, False) is not False for keyword in _CLOSED_OBJECT):
        return
    listed = dict.fromkeys([*parameters.get("properties", ()), *parameters.get("required", ())])
    patterns = parameters.get("patternProperties", ())
    takes = ", ".join(listed) or "no arguments"
    for name in call.arguments:
        if name not in listed and not any(fits_pattern(name, pattern) for pattern in patterns):
            message = f"{call.name} has no argument {show(name)}. It takes {takes}."
            yield "extra_argument", name, message


def _telling_error(error: ValidationError) -> ValidationError:
    """Within failed alternatives, the complaint of the only one that has the value's type."""
    while error.context:
        branches: dict[Any, list[ValidationError]] = {}
        for item in error.context:
            item.parent = error  # Errors under a `$ref` are shared by all who follow it.
            branch = item.schema_path[0] if item.schema_path else None
            branches.setdefault(branch, []).append(item)
        fitting = [
            items
            for items in branches.values()
            if not any(item.validator == "type" and not item.path for item in items)
        ]
        if not fitting:
            return error.context[0]
        untagged = [items for items in fitting if not any(map(_is_wrong_tag, items))]
        fitting = untagged if len(untagged) == 1 else fitting
        all_are_choices = all(items[0].validator in ("const", "enum") for items in fitting)
        if len(fitting) > 1 and not all_are_choices:
            return error
        error = fitting[0][0]
    return error


def _is_wrong_tag(error: ValidationError) -> bool:
    """As `kind` in an object that is of another kind."""
    choices: Any = error.validator_value
    is_fixed = error.validator == "const" or (error.validator == "enum" and len(choices) == 1)
    return is_fixed and len(error.path) == 1


def _explain(error: ValidationError, parameters: Schema) -> list[_Finding]:
    path = list(error.absolute_path)
    schema = _schema_at(path, parameters)
    # The flat schema is empty past a recursive `$ref`, and merges the members of a union.
    if not schema or (error.parent and error.path and error.validator in (*_BOUNDS, "enum")):
        schema = _own_schema(error)
    value: Any = error.instance
    argument = str(path[0]) if path else None
    if error.validator == "required":
        required: Any = error.validator_value
        return [
            ("missing_argument", argument or name, f"{_place([*path, name])} is required.")
            for name in required
            if name not in value
        ]
    if value is None and schema.get("nullable"):
        return []
    if error.validator in _CLOSED_OBJECT and not path:
        return []  # Reported, with their names, by _extra_arguments.
    kind, complaint = _complaint(error, schema)
    subject = f"{_place(path)} is {show(value)}" if path else "The arguments do not fit together"
    return [(kind, argument, f"{subject}{complaint}.")]


def _complaint(error: ValidationError, schema: Schema) -> tuple[ProblemKind, str]:
    if error.validator == "type":
        wanted = _TYPE_WORDS.get(schema.get("type", "")) or describe_allowed(schema)
        return "wrong_type", f", but should be {wanted}"
    if error.validator in ("enum", "const"):
        choices = schema.get("enum") or error.validator_value
        allowed = describe_allowed({"enum": choices if isinstance(choices, list) else [choices]})
        return "not_allowed", f", but should be one of: {allowed}"
    if error.validator in _BOUNDS:
        return "out_of_range", f", but should be {describe_allowed(schema)}"
    if error.validator in _CLOSED_OBJECT:
        listed = ", ".join(schema.get("properties", ())) or "nothing"
        return "extra_argument", f", but may hold only {listed}"
    if error.validator in ("anyOf", "oneOf"):
        return "invalid", ", and should fit one of the forms that the schema lists"
    if error.validator is None:
        return "invalid", ", but the schema allows no value there"
    return "invalid", f", which breaks the rule {error.validator}: {show(error.validator_value)}"


def _schema_at(path: Sequence[str | int], schema: Schema) -> Schema:
    for step in path:
        if isinstance(step, int):
            schema = item_schema(schema, step, {})
        else:
            schema = member_schema(schema, step, {})
    return schema


def _own_schema(error: ValidationError) -> Schema:
    own = error.schema if isinstance(error.schema, dict) else {}
    return flat_parameters(Tool("", parameters=own))


def _place(path: Sequence[str | int]) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return "".join(steps).removeprefix(".")
