"""What a rule set is, what it knows of a tool, and the sums that its figures derive from."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from weakref import WeakKeyDictionary

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.schemas import ValueSchema, flat_parameters
from voiceprobe.tools_registry.scoring.comparison import Answer, Comparison
from voiceprobe.tools_registry.tools import Registry, Schema

TierSums = Mapping[str, Mapping[str, float]]
"""For each tier ("" for none): `samples`, the sums of `Comparison.counts` and of the three metrics,
and each metric's denominator, such as `exact_match_n`. A missing key is 0."""


@dataclass(frozen=True)
class Figure:
    key: str
    label: str
    value: float | None
    """A fraction of 1, or None if no sample defines it."""
    count: int
    """The samples it rests on."""
    headline: bool = False


@dataclass(frozen=True)
class RuleSet:
    """One way to score. It gets the untouched output too, so it may bring its own parser."""

    name: str
    description: str
    compare: Callable[[Answer, Expectation, Registry], Comparison]
    figures: Callable[[TierSums], list[Figure]] = lambda _: []
    """The publisher's aggregate figures. Pure and quick, so that it can be bootstrapped."""
    caveat: str = ""
    """Where we depart from the publisher, to be shown with every summary."""


def total(sums: TierSums, key: str) -> float:
    return sum([tier.get(key, 0) for tier in sums.values()])


def ratio(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def mean(values: Iterable[float | None]) -> float | None:
    """The plain mean of the values that are defined."""
    defined = [value for value in values if value is not None]
    return ratio(sum(defined), len(defined))


def pooled(sums: TierSums, metric: str) -> float | None:
    """A metric with every sample weighing the same."""
    return ratio(total(sums, metric), total(sums, f"{metric}_n"))


def mean_over_tiers(sums: TierSums, metric: str) -> float | None:
    """A metric with every tier weighing the same."""
    return mean(ratio(tier.get(metric, 0), tier.get(f"{metric}_n", 0)) for tier in sums.values())


@dataclass(frozen=True)
class Signature:
    is_known: bool = False
    """False for a tool that the registry lacks. The gold call then stands in for the schema."""
    schemas: Mapping[str, Schema] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    declared_types: Mapping[str, str] = field(default_factory=dict)
    parameters: ValueSchema = field(default_factory=lambda: ValueSchema({}))
    """With a union's branches kept apart, where `schemas` merges them."""


_UNKNOWN = Signature()
_SIGNATURES: WeakKeyDictionary[Registry, dict[str, Signature]] = WeakKeyDictionary()


def signature(registry: Registry, name: str) -> Signature:
    tool = registry.get(name)
    if tool is None:
        return _UNKNOWN
    known = _SIGNATURES.setdefault(registry, {})
    if name not in known:
        flat = flat_parameters(tool)
        required = tuple(flat.get("required", ()))
        schemas, parameters = flat.get("properties", {}), ValueSchema(tool.parameters)
        known[name] = Signature(True, schemas, required, tool.declared_types, parameters)
    return known[name]
