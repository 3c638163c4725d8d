"""Labels that break the registry. They make a good system look wrong, so the user must know."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall, forms_in
from voiceprobe.tools_registry.json_values import is_number, show
from voiceprobe.tools_registry.parsing.values import UnreadableError, read_whole_value
from voiceprobe.tools_registry.schema_checks import plainly_fits
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.scoring.typed import values_match
from voiceprobe.tools_registry.tools import Call, Registry, Schema, Tool
from voiceprobe.tools_registry.validation import Problem, validate
from voiceprobe.tools_registry.value_forms import form_meant

_CACHE_SIZE = 20_000
_LABELS_KEPT = 2_000
_MAX_WAYS = 8

_cache: dict[tuple[str, str], tuple[str, ...]] = {}
_by_label: dict[tuple[int, int], tuple[Expectation, Registry, list[str]]] = {}


def label_faults(sample: Sample) -> list[str]:
    """Why no valid answer could match the label. Empty if one could, or if nobody can tell."""
    label = sample.expectation
    if label is None or not label.calls or not (sample.tools or sample.turns):
        return []
    # A large set's samples share their labels. Holding both objects keeps their ids theirs.
    if (known := _by_label.get(key := (id(label), id(sample.tools)))) is None:
        if len(_by_label) >= _LABELS_KEPT:
            _by_label.clear()
        known = _by_label[key] = label, sample.tools, _faults_of(label, sample.tools)
    return list(known[2])


def _faults_of(label: Expectation, tools: Registry) -> list[str]:
    if fault := undated_fault(label):
        return [fault]
    found = []
    for calls in label.alternatives:
        faults = [fault for call in calls for fault in _call_faults(call, tools)]
        if not faults:
            return []
        found.append(faults)
    return found[0]


def undated_fault(label: Expectation) -> str | None:
    """A relative date is never counted from this machine's."""
    form = next((form for form in label.relative_dates if form.day is None), None)
    if form is None:
        return None
    lack = "a date with a time of day" if form.option else "a date"
    return (
        f"The expected {show(form.value)} needs {lack} to count from. Give the row one, such as "
        f'2026-03-05 14:30, or write date({show(form.value)}, from="2026-03-05 14:30").'
    )


def refuse_impossible(label: Expectation, tools: Registry) -> None:
    """For a label that a person has just given: a slip in it would blame every right answer."""
    calls = [call.example() for each in label.alternatives for call in each]
    faults = [each.message for each in validate(calls, tools) if each.kind == "unknown_tool"]
    if faults := faults or label_faults(Sample("", (), tools, label)):
        raise VoiceprobeError(faults[0])


def faulty_labels(samples: Iterable[Sample]) -> Iterator[tuple[str, list[str]]]:
    """The id and the faults of each sample that has some."""
    return ((sample.sample_id, faults) for sample in samples if (faults := label_faults(sample)))


def _call_faults(gold: GoldCall, registry: Registry) -> tuple[str, ...]:
    tool = registry.get(gold.name)
    if tool and (gold.arguments is None or _plainly_fits(gold.arguments, tool.parameters)):
        return ()
    key = (registry.fingerprint, repr(gold.to_dict()))
    faults = _cache.get(key)
    if faults is None:
        try:
            problems = _problems(gold, tool, registry)
            messages = [_message(problem, gold.arguments or {}) for problem in problems]
        except VoiceprobeError as error:  # The tool's own schema is broken.
            messages = [str(error)]
        if len(_cache) >= _CACHE_SIZE:
            _cache.clear()
        faults = _cache[key] = tuple(
            f"The expected call breaks the registry: {message}" for message in messages
        )
    return faults


def _message(problem: Problem, arguments: Mapping[str, Accepted]) -> str:
    accepted = arguments.get(problem.argument or "")
    if accepted and accepted.form:
        return f"{problem.message} The label asks for {accepted}."
    keys = accepted.example if accepted and isinstance(accepted.example, dict) else ()
    if kind := next(filter(None, map(form_meant, keys)), None):
        return f'{problem.message} If the form is meant, write {{"$accept": {{"{kind}": ...}}}}.'
    return problem.message


def _plainly_fits(arguments: Mapping[str, Accepted], parameters: Schema) -> bool:
    """True for most labels, without the validator's cost. False says nothing."""
    schemas, are_texts = parameters.get("properties", {}), _are_all_texts(arguments)
    values = {name: item.values[0] if item.values else None for name, item in arguments.items()}
    for name, value in values.items():
        if are_texts and isinstance(schema := schemas.get(name), dict):
            values[name] = _from_text(value, schema)
    return plainly_fits(values, parameters)


def _problems(gold: GoldCall, tool: Tool | None, registry: Registry) -> list[Problem]:
    """The problems of the preferred values that no other accepted value would mend."""
    arguments = gold.arguments or {}
    schemas = argument_schemas(tool) if tool and _are_all_texts(arguments) else {}
    declared = argument_schemas(tool) if tool else {}
    lasting: list[Problem] = []
    for way in range(_MAX_WAYS):
        values = {
            name: _from_text(value, schemas.get(name, {}))
            for name, value in _chosen(arguments, way).items()
        }
        problems = [
            problem
            for problem in validate([Call(gold.name, values)], registry)
            if not _is_open(accepted := arguments.get(problem.argument or ""))
            and not (accepted and _may_be_met(accepted, problem, declared))
        ]
        at_fault = {problem.argument for problem in problems}
        lasting = [item for item in (lasting if way else problems) if item.argument in at_fault]
        if not lasting or _chosen(arguments, way + 1) == _chosen(arguments, way):
            break
    return lasting


def _is_open(accepted: Accepted | None) -> bool:
    return accepted is not None and (accepted.omissible or accepted.free_text)


def _may_be_met(accepted: Accepted, problem: Problem, schemas: Mapping[str, Schema]) -> bool:
    """A form's example broke the schema, but another of its values may not."""
    kinds = {form.kind for form in forms_in(accepted)} - {"any_order"}
    if not kinds or problem.kind == "extra_argument":
        return False
    schema = schemas.get(problem.argument or "", {})
    if not accepted.form or accepted.form.kind == "any_order":  # It lies deeper.
        return True
    if choices := schema.get("enum"):
        return any(values_match(choice, accepted, schema) for choice in choices)
    if accepted.form.kind == "about":
        nearest = round(accepted.example) if schema.get("type") == "integer" else accepted.example
        if is_number(schema.get("minimum")):
            nearest = max(nearest, schema["minimum"])
        if is_number(schema.get("maximum")):
            nearest = min(nearest, schema["maximum"])
        return schema.get("type") not in ("boolean", "array", "object") and values_match(
            nearest, accepted, schema
        )
    takes = {"contains": ("array", "object"), "pattern": ("integer", "number"), "date": ()}
    return schema.get("type", "string") in ("string", *takes[accepted.form.kind])


def _chosen(value: Any, way: int) -> Any:
    """Plain JSON, with choice number `way` wherever there is one. Leaving out is the last."""
    if isinstance(value, Accepted):
        if value.form and not value.values:
            return ""
        return _chosen(value.values[min(way, len(value.values) - 1)], way) if value.values else None
    if isinstance(value, Mapping):
        return {
            name: _chosen(item, way)
            for name, item in value.items()
            if not (_is_open_member(item) and way >= len(item.values))
        }
    return [_chosen(item, way) for item in value] if isinstance(value, list | tuple) else value


def _is_open_member(item: Any) -> bool:
    return isinstance(item, Accepted) and (item.omissible or not (item.values or item.form))


def _are_all_texts(arguments: Mapping[str, Accepted]) -> bool:
    """Some publishers write every value as text, whatever its type."""
    return all(isinstance(value, str) for item in arguments.values() for value in item.values)


def _from_text(value: Any, schema: Schema) -> Any:
    if not isinstance(value, str) or schema.get("type", "string") == "string":
        return value
    try:
        read = read_whole_value(value)
    except UnreadableError:
        return value
    return int(read) if isinstance(read, float) and read.is_integer() else read
