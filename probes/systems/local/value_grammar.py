"""One argument's JSON Schema as a piece of llguidance grammar, with every value of bounded size."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from voiceprobe.tools_registry.json_values import is_number
from voiceprobe.tools_registry.tools import Schema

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
