"""Running jsonschema: offline, in bounded time, and only where a quick check will not do.

Each tool's schema is checked once, when it is first needed.
"""

import math
import re
from collections.abc import Iterator, Mapping
from contextvars import ContextVar
from fractions import Fraction
from functools import cache, lru_cache, partial
from re import _parser
from typing import Any
from weakref import WeakKeyDictionary

import jsonschema
import referencing
import regex
from jsonschema import SchemaError, ValidationError
from jsonschema.protocols import Validator
from referencing.exceptions import Unresolvable

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import is_number, show
from voiceprobe.tools_registry.tools import Registry, Schema, Tool

# Tool schemas rarely name their draft, and older ones write tuples and open bounds differently.
_DRAFTS: tuple[Any, ...] = (
    jsonschema.Draft202012Validator,
    jsonschema.Draft7Validator,
    jsonschema.Draft4Validator,
)
_FORMATS = jsonschema.FormatChecker(())
_Followed = dict[tuple[int, int], tuple[Any, Any, list[ValidationError]]]
_followed: ContextVar[_Followed] = ContextVar("followed")
_validators: WeakKeyDictionary[Registry, dict[str, Validator]] = WeakKeyDictionary()

_FOREIGN_SYNTAX = re.compile(r"(\\[^pP])|(\(\?<(?=\w))|\\[pP]\{[\w=^ -]++\}")
_MAX_MATCH_S = 1.0
# `regex` writes out each repeat that must be there, at about 300 bytes a character.
_MAX_UNROLLED_LENGTH = 100_000

_TYPES = {"string": (str,), "integer": (int,), "number": (int, float), "boolean": (bool,)}
# The keywords of a plain schema, each with the types that it may have.
_DESCRIBING: dict[str, tuple[type, ...]] = dict.fromkeys(("type", "description", "title"), (str,))
_PLAIN_TOOL = _DESCRIBING | {
    "properties": (dict,),
    "required": (list,),
    "additionalProperties": (bool,),
}
_PLAIN_ARGUMENT = {
    **_DESCRIBING,
    **dict.fromkeys(("minimum", "maximum"), (int, float)),
    "enum": (list,),
    "default": (str, int, float, bool),
}


def is_schema_checked(tool: Tool, registry: Registry) -> bool:
    return tool.name in _validators.get(registry, ())


def schema_errors(
    arguments: dict[str, Any], tool: Tool, registry: Registry
) -> list[ValidationError]:
    """jsonschema's complaints about the arguments."""
    validators = _validators.setdefault(registry, {})
    before = _followed.set({})
    try:
        if tool.name not in validators:
            validators[tool.name] = _build_validator(dict(tool.parameters))
        return list(validators[tool.name].iter_errors(arguments))
    except SchemaError as error:
        field = ".".join(["parameters", *map(str, error.absolute_path)])
        cause = f"{field} is not valid JSON Schema ({error.message[:200]}). Correct that field."
    except Unresolvable as error:
        cause = lost_reference(error.ref)
    except SlowPatternError as error:
        cause = str(error)
    except re.error as error:
        cause = f"a pattern is not a regular expression ({error}). Correct it."
    except RecursionError:
        cause = "a $ref leads back to itself without end. Break the loop."
    finally:
        _followed.reset(before)
    raise VoiceprobeError(f"{registry.source}, tool {tool.name!r}: {cause}")


def lost_reference(reference: str) -> str:
    return (
        f"the $ref {reference!r} is not in the tool's own schema, and nothing is fetched. "
        'Copy its target into "$defs", beside "properties".'
    )


def _build_validator(schema: dict[str, Any]) -> Validator:
    named_draft: Any = jsonschema.validators.validator_for(schema, default=_DRAFTS[0])
    failures = []
    for draft in dict.fromkeys([named_draft, *_DRAFTS]):
        try:
            if not is_plainly_valid(schema):
                draft.check_schema(schema, format_checker=_FORMATS)
        except SchemaError as error:
            failures.append(error)
        else:
            # An empty registry stops jsonschema from downloading remote references.
            # And with `$schema` left in, a `$ref` to the root would lose our keywords.
            schema.pop("$schema", None)
            return _with_our_keywords(draft)(schema, registry=referencing.Registry())
    raise failures[0]


@cache
def _with_our_keywords(draft: type[Validator]) -> type[Validator]:
    keywords = {
        "$ref": partial(_remembered_reference, draft.VALIDATORS["$ref"]),
        "multipleOf": _multiple_of,
        "pattern": _pattern,
        "patternProperties": _pattern_properties,
        "additionalProperties": partial(_unmatched, draft.VALIDATORS["additionalProperties"]),
    }
    extended: type[Validator] = jsonschema.validators.extend(  # type: ignore[no-untyped-call]
        draft, keywords
    )
    return extended


def _remembered_reference(
    follow: Any, validator: Validator, reference: str, value: Any, schema: Any
) -> list[ValidationError]:
    """Each `$ref` meets each value once. Else a recursive choice multiplies at every level."""
    followed, key = _followed.get(), (id(schema), id(value))
    if key not in followed:
        errors = follow(validator, reference, value, schema)
        distinct = {(*error.path, id(error.schema), error.message): error for error in errors}
        # The schema and the value are held so that nothing else takes their ids.
        followed[key] = schema, value, list(distinct.values())
    # Copies, since an error's path grows on its way up.
    return [ValidationError.create_from(error) for error in followed[key][2]]


@_FORMATS.checks("regex", raises=re.error)
def _is_pattern(value: object) -> bool:
    return not isinstance(value, str) or shortest_match(value) >= 0


def _pattern(_: Validator, pattern: str, value: Any, __: Any) -> Iterator[ValidationError]:
    if isinstance(value, str) and not fits_pattern(value, pattern):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _pattern_properties(
    validator: Any, schemas: dict[str, Any], value: Any, _: Any
) -> Iterator[ValidationError]:
    for pattern, schema in schemas.items():
        for name in value if isinstance(value, dict) else ():
            if fits_pattern(name, pattern):
                yield from validator.descend(value[name], schema, path=name, schema_path=pattern)


def _unmatched(
    check: Any, validator: Validator, allowed: Any, value: Any, schema: dict[str, Any]
) -> Iterator[ValidationError]:
    """jsonschema's own check of the members, with the patterns matched here first."""
    if isinstance(value, dict) and (patterns := schema.get("patternProperties")):
        value = {k: v for k, v in value.items() if not any(fits_pattern(k, p) for p in patterns)}
        schema = {"properties": schema.get("properties", {})}
    yield from check(validator, allowed, value, schema)


def _multiple_of(_: Validator, step: float, value: Any, __: Any) -> Iterator[ValidationError]:
    """Exact in decimal: by floating-point division, 0.3 is no multiple of 0.1."""
    if is_number(value) and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError(f"{value} is not a multiple of {step}")


class SlowPatternError(VoiceprobeError):
    """The pattern could not be checked against a text."""


def fits_pattern(text: str, pattern: str, *, as_label: bool = False) -> bool:
    """As `re.search`, which may backtrack for hours, but with a time limit.

    A label's pattern has to cover the whole text, in any case.
    Raises `re.error` for what is no pattern.
    """
    shortest = shortest_match(pattern)
    if len(text) < shortest:
        return False
    if shortest <= _MAX_UNROLLED_LENGTH:
        try:
            # With the interpreter's lock kept, waiting for other threads uses up none of the time.
            find, flags = (regex.fullmatch, regex.I | regex.S) if as_label else (regex.search, 0)
            return find(pattern, text, flags, timeout=_MAX_MATCH_S, concurrent=False) is not None
        except regex.error as error:
            raise re.error(str(error)) from None
        except TimeoutError:
            pass
    raise SlowPatternError(
        f"the pattern {show(pattern)} takes too long on {show(text)}. "
        "Rewrite it without a repeat inside a repeat, or choices that overlap."
    )


def pattern_fault(pattern: str) -> str | None:
    """Why it cannot be used, if it cannot."""
    try:
        if shortest_match(pattern) > _MAX_UNROLLED_LENGTH:
            return "it repeats too often"
        regex.compile(pattern)
    except (re.error, regex.error) as error:
        return str(error)
    return None


def _for_pythons_parser(pattern: str) -> str:
    """As long a pattern, without JavaScript's `\\p{L}` and `(?<name>`, which only `regex` reads."""
    return _FOREIGN_SYNTAX.sub(lambda found: found[1] or ("(?P<" if found[2] else "x"), pattern)


@lru_cache(maxsize=1024)
def shortest_match(pattern: str) -> int:
    """The fewest characters that can fit. Raises `re.error` for what is no pattern."""
    try:
        return int(_parser.parse(_for_pythons_parser(pattern)).getwidth()[0])
    except (OverflowError, RecursionError) as error:
        raise re.error(str(error)) from None


def plainly_fits(arguments: Mapping[str, Any], parameters: Schema) -> bool:
    """A quick yes, which spares a large run most of jsonschema's cost. False says nothing."""
    schemas, required = parameters.get("properties", {}), parameters.get("required", [])
    return (
        parameters.keys() <= _PLAIN_TOOL.keys()
        and parameters.get("type") == "object"
        and isinstance(schemas, dict)
        and isinstance(required, list)
        and all(isinstance(name, str) and name in arguments for name in required)
        and all(_value_fits(value, schemas.get(name)) for name, value in arguments.items())
    )


def is_plainly_valid(parameters: Schema) -> bool:
    """A quick yes for the schema itself, where the metaschema takes milliseconds for each tool."""
    schemas, required = parameters.get("properties", {}), parameters.get("required", [])
    return (
        _is_plain(parameters, _PLAIN_TOOL)
        and all(_is_plain(schema, _PLAIN_ARGUMENT) for schema in schemas.values())
        and all(isinstance(name, str) for name in required)
        and len(set(required)) == len(required)
    )


def _is_plain(schema: Any, shapes: Mapping[str, tuple[type, ...]]) -> bool:
    return (
        isinstance(schema, dict)
        and all(type(value) in shapes.get(keyword, ()) for keyword, value in schema.items())
        and schema.get("type", "object") in ("object", *_TYPES)
    )


def _value_fits(value: Any, schema: Any) -> bool:
    if not (isinstance(schema, dict) and schema.keys() <= _PLAIN_ARGUMENT.keys()):
        return False
    kind, choices = schema.get("type"), schema.get("enum", [value])
    if not (isinstance(kind, str) and type(value) in _TYPES.get(kind, ())):
        return False
    # To Python, True equals 1. To JSON Schema it does not.
    if not (isinstance(choices, list) and value in choices):
        return False
    if type(choices[choices.index(value)]) is not type(value):
        return False
    lowest, highest = schema.get("minimum", -math.inf), schema.get("maximum", math.inf)
    has_bounds = is_number(lowest) and is_number(highest)
    return not is_number(value) or (has_bounds and lowest <= value <= highest)
