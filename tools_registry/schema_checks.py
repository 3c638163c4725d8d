"""Running jsonschema: offline, with each tool's schema checked once, when it is first needed."""

import re
from collections.abc import Iterator
from contextvars import ContextVar
from fractions import Fraction
from functools import cache, partial
from typing import Any
from weakref import WeakKeyDictionary

import jsonschema
import referencing
from jsonschema import SchemaError, ValidationError
from jsonschema.protocols import Validator
from referencing.exceptions import Unresolvable

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.patterns import SlowPatternError, fits_pattern, shortest_match
from voiceprobe.tools_registry.plain_checks import is_plainly_valid
from voiceprobe.tools_registry.tools import Registry, Tool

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
