"""JSON Schemas made easy to read and to search: references followed and alternatives reduced."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from itertools import islice, product
from typing import Any
from urllib.parse import unquote

from voiceprobe.tools_registry.json_values import is_number, json_type
from voiceprobe.tools_registry.limits import MAX_NESTING
from voiceprobe.tools_registry.tools import Schema, Tool

# References that share targets can expand exponentially. Past this many, a part allows anything.
_MAX_REFERENCES = 1_000
_MAX_FORMS = 10_000
_MAX_LISTED_CHOICES = 12
_COMBINING_KEYWORDS = ("$ref", "$defs", "definitions", "allOf", "anyOf", "oneOf", "const")
# zod writes an optional value as a choice between it and one of these.
_NOTHING: tuple[Any, ...] = (False, {"not": {}})
_PLAIN_TYPES = {
    "boolean": "yes or no",
    "integer": "any whole number",
    "number": "any number",
    "object": "a group of named values",
    "string": "any text",
    "null": "nothing",
}
_PLAIN_FORMATS = {
    "color": "a colour",
    "date": "a date",
    "date-time": "a date and time",
    "duration": "a duration",
    "email": "an email address",
    "time": "a time of day",
    "uri": "a web address",
}


def flat_parameters(tool: Tool) -> Schema:
    """The tool's whole schema, flattened as `argument_schemas` describes."""
    return _Flattener(tool.parameters).flatten(tool.parameters)


def argument_schemas(tool: Tool) -> dict[str, Schema]:
    """Each argument's flattened schema, in the registry's order.

    `type` is one name or absent. `nullable` is True where null is allowed, and null is left out
    of `enum`. `items` and `properties` are flattened too. Alternatives that do not reduce to one
    schema stay, flattened, under `anyOf`.
    """
    return dict(flat_parameters(tool).get("properties", {}))


def required_arguments(tool: Tool) -> tuple[str, ...]:
    return tuple(flat_parameters(tool).get("required", ()))


def describe_allowed(schema: Schema) -> str:
    """What a schema allows, in plain words: "15 to 30", "Low, High", "yes or no", "any text"."""
    return _describe(_Flattener(schema).flatten(schema))


def reference_target(root: Schema, reference: str) -> Any:
    """What a `$ref` points to within the same schema, or None."""
    if not (reference == "#" or reference.startswith("#/")):
        return None
    target: Any = root
    for step in reference.split("/")[1:]:
        if isinstance(target, list):
            target = {str(index): item for index, item in enumerate(target)}
        if not isinstance(target, Mapping):
            return None
        target = target.get(unquote(step).replace("~1", "/").replace("~0", "~"))
    return target


class ValueSchema:
    """One value's schema, read a level at a time, so that a recursive one holds at any depth."""

    def __init__(self, schema: Any, root: Schema | None = None) -> None:
        self._schema, self._root = schema, schema if root is None else root

    @cached_property
    def forms(self) -> list[Schema]:
        """Each branch of a union, with what the branches share; or just one form.

        They are flat as in `argument_schemas`, but their items and members are `ValueSchema`s.
        """
        forms = _Flattener(self._root).forms(self._schema)
        return [_with_children(form, partial(ValueSchema, root=self._root)) for form in forms]

    @cached_property
    def defaults(self) -> tuple[Any, ...]:
        """Its default, if it has one. A nullable value with no stated default has null."""
        stated = [form["default"] for form in self.forms if "default" in form]
        if stated and all("default" in form or form.get("type") == "null" for form in self.forms):
            return (stated[0],)
        return (None,) if any(form.get("nullable") for form in self.forms) else ()

    @cached_property
    def choices(self) -> list[Any]:
        return [choice for form in self.forms for choice in form.get("enum", ())]


def item_schema(flat: Schema, index: int, absent: Any) -> Any:
    """Of a list's item, or of a tuple's item in that place."""
    places = flat.get("prefixItems", ())
    return places[index] if index < len(places) else flat.get("items", absent)


def member_schema(flat: Schema, name: str, absent: Any) -> Any:
    if (listed := flat.get("properties", {}).get(name)) is not None:
        return listed
    unlisted = flat.get("additionalProperties")
    return unlisted if isinstance(unlisted, Mapping | ValueSchema) else absent


class _Flattener:
    def __init__(self, root: Schema) -> None:
        self._root = root
        self._references_left = _MAX_REFERENCES

    def flatten(self, schema: Any, trail: tuple[str, ...] = ()) -> dict[str, Any]:
        """`trail` has an entry per level above: the reference followed there, if any."""
        if not isinstance(schema, Mapping) or len(trail) > MAX_NESTING:
            return {}
        below = (*trail, "")
        flat = _with_children(_own_keywords(schema), partial(self.flatten, trail=below))
        _reduce_type(flat)
        reference = schema.get("$ref")
        if isinstance(reference, str) and reference not in trail:
            flat = _both(flat, self.flatten(self._follow(reference), (*trail, reference)))
        for part in schema.get("allOf", ()):
            flat = _both(flat, self.flatten(part, below))
        for keyword in ("anyOf", "oneOf"):
            if branches := [item for item in schema.get(keyword, ()) if item not in _NOTHING]:
                flat = _both(flat, _either([self.flatten(item, below) for item in branches]))
        return flat

    def forms(self, schema: Any, trail: tuple[str, ...] = ()) -> list[dict[str, Any]]:
        """As `flatten`, but with branches kept apart, and items and members left as written."""
        if not isinstance(schema, Mapping) or len(trail) > MAX_NESTING:
            return [{}]
        own, below = _own_keywords(schema), (*trail, "")
        _reduce_type(own)
        parts = [self.forms(part, below) for part in schema.get("allOf", ())]
        reference = schema.get("$ref")
        if isinstance(reference, str) and reference not in trail:
            parts.insert(0, self.forms(self._follow(reference), (*trail, reference)))
        for keyword in ("anyOf", "oneOf"):
            if branches := [item for item in schema.get(keyword, ()) if item not in _NOTHING]:
                parts.append([form for item in branches for form in self.forms(item, below)])
        forms: list[dict[str, Any]] = own.pop("anyOf", [own])
        for part in parts:
            forms = [_both(*pair, _all_of) for pair in islice(product(forms, part), _MAX_FORMS)]
        return forms

    def _follow(self, reference: str) -> Any:
        self._references_left -= 1
        return None if self._references_left < 0 else reference_target(self._root, reference)


def _own_keywords(schema: Schema) -> dict[str, Any]:
    flat = {key: value for key, value in schema.items() if key not in _COMBINING_KEYWORDS}
    if "const" in schema:
        flat["enum"] = [schema["const"]]
    if isinstance(flat.get("items"), list):  # A tuple, as drafts before 2020 write it.
        flat["prefixItems"] = flat.pop("items")
        if "additionalItems" in flat:
            flat["items"] = flat.pop("additionalItems")
    return flat


def _with_children(flat: Schema, read: Callable[[Any], Any]) -> dict[str, Any]:
    children: dict[str, Any] = {}
    if "items" in flat:
        children["items"] = read(flat["items"])
    if isinstance(places := flat.get("prefixItems"), list):
        children["prefixItems"] = [read(place) for place in places]
    if isinstance(flat.get("additionalProperties"), Mapping):
        children["additionalProperties"] = read(flat["additionalProperties"])
    if "properties" in flat:
        children["properties"] = {name: read(item) for name, item in flat["properties"].items()}
    return {**flat, **children}


def _reduce_type(flat: dict[str, Any]) -> None:
    declared = flat.pop("type", None) or [json_type(value) for value in flat.get("enum", ())]
    names = list(dict.fromkeys([declared] if isinstance(declared, str) else declared))
    if "null" in names:
        flat["nullable"] = True
        names = [name for name in names if name != "null"] or names
    if "enum" in flat:
        flat["enum"] = [value for value in flat["enum"] if value is not None]
    if shared := _shared_type(names):
        flat["type"] = shared
    elif names and "enum" not in flat:
        flat["anyOf"] = [flat | {"type": name} for name in names]


def _shared_type(names: Sequence[str | None]) -> str | None:
    distinct = set(names)
    if distinct == {"integer", "number"}:
        return "number"
    return names[0] if len(distinct) == 1 else None


def _all_of(*schemas: Any) -> dict[str, Any]:
    return {"allOf": schemas}


def _both(
    first: dict[str, Any], second: dict[str, Any], join: Callable[[Any, Any], Any] | None = None
) -> dict[str, Any]:
    """A schema for values that fit both. Where they merely describe, the first wins.

    `join` is for items and members that are not flat.
    """
    join = join or _both
    merged = second | first
    for keyword in first.keys() & second.keys():
        ours, theirs = first[keyword], second[keyword]
        if keyword in ("minimum", "maximum") and is_number(ours) and is_number(theirs):
            merged[keyword] = max(ours, theirs) if keyword == "minimum" else min(ours, theirs)
        elif keyword == "type" and {ours, theirs} == {"integer", "number"}:
            merged[keyword] = "integer"
        elif keyword == "enum":
            merged[keyword] = [value for value in ours if value in theirs]
        elif keyword == "required":
            merged[keyword] = list(dict.fromkeys([*ours, *theirs]))
        elif keyword == "items":
            merged[keyword] = join(ours, theirs)
        elif keyword == "properties":
            merged[keyword] = {
                name: join(ours.get(name, {}), theirs.get(name, {})) for name in ours | theirs
            }
    return merged


def _either(branches: list[dict[str, Any]]) -> dict[str, Any]:
    """A schema for values that fit any branch, holding what the branches agree on."""
    flat: dict[str, Any] = {"nullable": True} if any(b.get("nullable") for b in branches) else {}
    branches = [branch for branch in branches if branch.get("type") != "null"] or branches
    if len(branches) == 1:
        return branches[0] | flat
    if shared := _shared_type([branch.get("type") for branch in branches]):
        flat["type"] = shared
    if all("enum" in branch for branch in branches):
        choices = {json.dumps(value): value for branch in branches for value in branch["enum"]}
        return flat | {"enum": list(choices.values())}
    variants: dict[str, list[dict[str, Any]]] = {}
    for branch in branches:
        for name, schema in branch.get("properties", {}).items():
            variants.setdefault(name, []).append(schema)
    if variants:
        flat["properties"] = {name: _either(schemas) for name, schemas in variants.items()}
    return flat | {"anyOf": branches}


def _describe(flat: Schema) -> str:
    kind = flat.get("type", "")
    if places := flat.get("prefixItems"):
        more = [f"then more of: {_describe(flat['items'])}"] if flat.get("items") else []
        return f"a list, in order: {'; '.join([*map(_describe, places), *more])}"
    if kind == "array" and not flat.get("anyOf"):
        items = _describe(flat.get("items", {}))
        return "a list" if items == "anything" else f"a list of: {items}"
    if flat.get("enum") and (kind != "boolean" or len(flat["enum"]) == 1):
        return _describe_choices(flat["enum"])
    if flat.get("anyOf"):
        return "; or ".join(dict.fromkeys(_describe(branch) for branch in flat["anyOf"]))
    if kind in ("integer", "number", "") and (bounds := _describe_bounds(flat)):
        return bounds
    if kind == "string" and flat.get("format") in _PLAIN_FORMATS:
        return _PLAIN_FORMATS[flat["format"]]
    if kind == "string" and "pattern" in flat:
        # A description says in words what the pattern says in code.
        described = str(flat.get("description", "")).rstrip(".")
        return described or f"text of the form {flat['pattern']}"
    return _PLAIN_TYPES.get(kind, "anything")


def _describe_choices(choices: Sequence[Any]) -> str:
    listed = ", ".join(_plain(value) for value in choices[:_MAX_LISTED_CHOICES])
    unlisted = len(choices) - _MAX_LISTED_CHOICES
    return f"{listed} and {unlisted} more" if unlisted > 0 else listed


def _describe_bounds(flat: Schema) -> str:
    wordings = {
        "minimum": "at least",
        "exclusiveMinimum": "above",
        "maximum": "at most",
        "exclusiveMaximum": "below",
    }
    bounds = {key: _plain(flat[key]) for key in wordings if is_number(flat.get(key))}
    if bounds.keys() == {"minimum", "maximum"}:
        return f"{bounds['minimum']} to {bounds['maximum']}"
    return " and ".join(f"{wordings[key]} {bound}" for key, bound in bounds.items())


def _plain(value: Any) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value, ensure_ascii=False).removesuffix(".0")


def search_tools(tools: Iterable[Tool], query: str) -> list[Tool]:
    """The tools that hold every word of the query; those with the words in their name first."""
    words = query.casefold().split()
    if not words:
        return list(tools)
    found = [tool for tool in tools if all(word in _searchable(tool) for word in words)]
    return sorted(found, key=lambda tool: -sum(word in tool.name.casefold() for word in words))


def _words_within(flat: Schema) -> Iterator[str]:
    """Every value, name and description at any depth. `describe_allowed` gives only some."""
    yield from map(_plain, [*flat.get("enum", ()), flat.get("description", "")])
    yield from (inner := flat.get("properties", {}))
    parts = *inner.values(), *flat.get("anyOf", ()), *flat.get("prefixItems", ()), flat.get("items")
    for part in filter(None, parts):
        yield from _words_within(part)


def _searchable(tool: Tool) -> str:
    arguments = [
        " ".join([name, describe_allowed(schema), *_words_within(schema)])
        for name, schema in argument_schemas(tool).items()
    ]
    fields = [tool.name, tool.description, tool.domain, tool.category, *tool.examples, *arguments]
    return " ".join(filter(None, fields)).casefold()
