"""Labels that break the registry. They make a good system look wrong, so the user must know."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.parsing.values import UnreadableError, read_whole_value
from voiceprobe.tools_registry.schema_checks import plainly_fits
from voiceprobe.tools_registry.schemas import argument_schemas
from voiceprobe.tools_registry.tools import Call, Registry, Schema, Tool
from voiceprobe.tools_registry.validation import Problem, validate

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
    found = []
    for calls in label.alternatives:
        faults = [fault for call in calls for fault in _call_faults(call, tools)]
        if not faults:
            return []
        found.append(faults)
    return found[0]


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
            messages = [problem.message for problem in _problems(gold, tool, registry)]
        except VoiceprobeError as error:  # The tool's own schema is broken.
            messages = [str(error)]
        if len(_cache) >= _CACHE_SIZE:
            _cache.clear()
        faults = _cache[key] = tuple(
            f"The expected call breaks the registry: {message}" for message in messages
        )
    return faults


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
    lasting: list[Problem] = []
    for way in range(_MAX_WAYS):
        values = {
            name: _from_text(value, schemas.get(name, {}))
            for name, value in _chosen(arguments, way).items()
        }
        problems = [
            problem
            for problem in validate([Call(gold.name, values)], registry)
            if not _is_open(arguments.get(problem.argument or ""))
        ]
        at_fault = {problem.argument for problem in problems}
        lasting = [item for item in (lasting if way else problems) if item.argument in at_fault]
        if not lasting or _chosen(arguments, way + 1) == _chosen(arguments, way):
            break
    return lasting


def _is_open(accepted: Accepted | None) -> bool:
    return accepted is not None and (accepted.omissible or accepted.free_text)


def _chosen(value: Any, way: int) -> Any:
    """Plain JSON, with choice number `way` wherever there is one. Leaving out is the last."""
    if isinstance(value, Accepted):
        return _chosen(value.values[min(way, len(value.values) - 1)], way) if value.values else None
    if isinstance(value, Mapping):
        return {
            name: _chosen(item, way)
            for name, item in value.items()
            if not (_is_open_member(item) and way >= len(item.values))
        }
    return [_chosen(item, way) for item in value] if isinstance(value, list | tuple) else value


def _is_open_member(item: Any) -> bool:
    return isinstance(item, Accepted) and (item.omissible or not item.values)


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
