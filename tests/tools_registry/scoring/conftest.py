"""Builders for the tests of the publishers' rules."""

from collections import Counter, defaultdict

import pytest

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats.parameters import read_parameters
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.scoring import Answer, compare, rule_set
from voiceprobe.tools_registry.tools import Registry, Tool


@pytest.fixture
def tool():
    """A registry of one tool, whose types may be written as a publisher writes them."""

    def build(tool_name="f", required=(), **types):
        properties = {k: {"type": v} if isinstance(v, str) else v for k, v in types.items()}
        written = {"type": "dict", "properties": properties, "required": list(required)}
        parameters, declared = read_parameters(written, "parameters", "test")
        return Registry([Tool(tool_name, parameters=parameters, declared_types=declared)])

    return build


@pytest.fixture
def score():
    """Scores an output as a run does. An output of None is a system that failed to run."""

    def run(rules, raw, wanted, registry=None, native=()):
        registry = registry or Registry(())
        expectation = Expectation.from_text(wanted) if isinstance(wanted, str) else wanted
        if raw is None:
            return compare(rules, Answer(failed=True, crashed=True), expectation, registry)
        parsed = parse_output(raw, native, registry)
        answer = Answer(raw, native, parsed.calls, parsed.error is not None)
        return compare(rules, answer, expectation, registry)

    return run


@pytest.fixture
def figures():
    """The figures' values by key, from each tier's comparisons."""

    def summarise(rules, **tiers):
        sums = defaultdict(Counter)
        for tier, comparisons in tiers.items():
            for comparison in comparisons:
                scores = {k: v for k, v in comparison.score().items() if v is not None}
                sums[tier].update({"samples": 1, **comparison.counts, **scores})
                sums[tier].update({f"{key}_n": 1 for key in scores})
        found = rule_set(rules).figures({tier: dict(counts) for tier, counts in sums.items()})
        return {figure.key: figure.value for figure in found}

    return summarise
