"""Any rules may be asked to score any data set, so each must cope with every label and output."""

import json
import random

import pytest

from voiceprobe.tools_registry.expectations import DECISIONS, Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring import RULE_SETS, Mark
from voiceprobe.tools_registry.tools import Call

SCALARS = (None, True, 0, 1, 1.0, 2.5, "", "true", "a b", "A,b", "9:00", "(")
TYPES = ("string", "integer", "float", "number", "boolean", "array", "dict", "object", "any")
PUBLISHED = (
    None,
    {"additional_tool_calls": ["g(a=1)f()", 7]},
    {"additional_tool_calls": "g"},
    {"scorer": "acebench", "parser": "tool_call_blocks"},
    {"acts": []},
)
BROKEN_NATIVE = ({}, {"function": 3}, {"function": {"name": "f", "arguments": '{"a": NaN}'}})


def random_value(rng, is_gold, depth=0):
    def inner():
        return random_value(rng, is_gold, depth + 1)

    shape = rng.randrange(7) if depth < 3 else 6
    if shape == 0:
        return [inner() for _ in range(rng.randrange(3))]
    if shape == 1:
        return {key: inner() for key in rng.sample("ab", rng.randrange(3))}
    return random_accepted(rng, depth + 1) if shape == 2 and is_gold else rng.choice(SCALARS)


def random_accepted(rng, depth=0):
    values = tuple(random_value(rng, True, depth) for _ in range(rng.choice((0, 1, 1, 1, 2))))
    return Accepted(values, omissible=rng.random() < 0.2, free_text=rng.random() < 0.1)


def random_expectation(rng):
    def gold():
        arguments = {key: random_accepted(rng) for key in rng.sample("abc", rng.randrange(3))}
        return GoldCall(rng.choice("ffg"), arguments if rng.random() < 0.9 else None)

    sizes = [rng.choice((0, 1, 1, 1, 2, 3)) for _ in range(rng.randint(1, 2))]
    decisions = rng.sample(DECISIONS, rng.randint(1, 2)) if rng.random() < 0.4 else ["call"]
    alternatives = tuple(tuple(gold() for _ in range(size)) for size in sizes)
    return Expectation(frozenset(decisions), alternatives, published=rng.choice(PUBLISHED))


def random_output(rng, expectation):
    calls = [gold.example() for gold in expectation.alternatives[0] if rng.random() < 0.9]
    calls += [Call("f")] * (rng.random() < 0.2)
    if calls and rng.random() < 0.6:
        changed = {**calls[0].arguments, rng.choice("abc"): random_value(rng, False)}
        calls[0] = Call(calls[0].name, changed)
    text = "\n".join(map(str, calls))
    blocks = "".join(f"<tool_call>{json.dumps(call.to_dict())}</tool_call>" for call in calls)
    native = [{"function": call.to_dict()} for call in calls]
    broken = [(text[:-1], ()), ("f(a=\ud800)?", ()), ("", [rng.choice(BROKEN_NATIVE)])]
    return rng.choice([(text, ()), (blocks, ()), ("", native), rng.choice(broken)])


@pytest.mark.parametrize("rules", RULE_SETS)
@pytest.mark.parametrize("count", [200, pytest.param(600, marks=pytest.mark.acceptance)])
def test_any_label_and_output_give_a_sensible_comparison(rules, count, score, tool, figures):
    rng, results = random.Random(4), []
    for _ in range(count):
        types = {k: {"type": rng.choice(TYPES), "items": {"type": rng.choice(TYPES)}} for k in "ab"}
        registry = tool(required=rng.sample("ab", rng.randrange(2)), **types)
        wanted = random_expectation(rng)
        raw, native = random_output(rng, wanted)
        result, crashed = (score(rules, text, wanted, registry, native) for text in (raw, None))
        results += [result, crashed]
        assert crashed.exact_match == 0
        assert not any(crashed.score().values())
        assert result.rules == rules
        assert all(0 <= value <= 1 for value in result.score().values() if value is not None)
        assert all(result.counts.values())
        assert rules == "typed" or result.passed == (result.reason is None)
        if result.passed:
            assert all(call.mark is Mark.RIGHT for call in result.calls)
        json.dumps(result.to_dict(), allow_nan=False, ensure_ascii=False).encode()
    assert 1 / 12 < sum(result.passed for result in results) / count < 11 / 12
    found = figures(rules, all=results)
    assert all(0 <= value <= 1 for value in found.values() if value is not None)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_figures_of_nothing_have_no_value(rules):
    for sums in ({}, {"": {}}):
        assert all(figure.value is None for figure in RULE_SETS[rules].figures(sums))
