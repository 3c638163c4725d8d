import json
from dataclasses import replace

import pytest

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.scoring import Mark
from voiceprobe.tools_registry.scoring.comparison import Reason

FLOATS = {"type": "array", "items": {"type": "float"}}
TEXTS = {"type": "tuple", "items": {"type": "string"}}
OBJECTS = {"type": "array", "items": {"type": "dict"}}
BLOCKS = {"scorer": "bfcl", "parser": "tool_call_blocks"}


def any_of(*values):
    return Accepted(tuple(value for value in values if value != ""), omissible="" in values)


def gold(name="f", **arguments):
    return Expectation(alternatives=((GoldCall(name, arguments),),))


def block(name="f", **arguments):
    return f"<tool_call>\n{json.dumps({'name': name, 'arguments': arguments})}\n</tool_call>"


PLACE = {"city": any_of("New York", "NYC"), "zip": any_of("", 7), "tags": any_of("", ["A b"])}


@pytest.mark.parametrize(
    ("declared", "accepted", "made", "reason"),
    [
        ("integer", any_of(5, 6), 6, None),
        ("integer", any_of(5), 7, Reason.WRONG_VALUE),
        ("integer", any_of(5), 5.0, Reason.WRONG_TYPE),
        ("integer", any_of(5), "5", Reason.WRONG_TYPE),
        ("integer", any_of(1), True, Reason.WRONG_TYPE),
        ("float", any_of(5.0), 5, None),
        ("float", any_of(0.3), 0.30001, Reason.WRONG_VALUE),
        ("boolean", any_of(True), "true", Reason.WRONG_TYPE),
        ("string", any_of("April 1, 2024"), "april-1/2024", None),
        ("string", any_of("-1.5"), "15", None),
        ("string", any_of("it's"), 'it"s', None),
        ("string", any_of("5"), "five", Reason.WRONG_TEXT),
        ("string", any_of("a", ""), " ", None),
        ("any", any_of("my data"), "My_Data", None),
        ("any", any_of("5"), 5, Reason.WRONG_TYPE),
        (FLOATS, any_of("data['x']"), "data['x']", None),
        (FLOATS, any_of("data['x']"), "Data['x']", Reason.WRONG_VALUE),
        (FLOATS, any_of([1.0, 2.0]), [1.0, 2.0], None),
        (FLOATS, any_of([1.0, 2.0]), [1, 2], Reason.WRONG_TYPE),
        (FLOATS, any_of([1.0, 2.0], ""), [1, 2], None),
        (TEXTS, any_of(["A b", "c"]), ["ab", "C"], None),
        (TEXTS, any_of(["a", "c"]), ["c", "a"], Reason.WRONG_LIST),
        (TEXTS, any_of(["a"], ""), [], None),
        ("dict", any_of(PLACE), {"city": "nyc"}, None),
        ("dict", any_of(PLACE), {"city": "nyc", "other": 1}, Reason.WRONG_OBJECT),
        ("dict", any_of(PLACE), {"zip": 7}, Reason.WRONG_OBJECT),
        ("dict", any_of(PLACE), {"city": "nyc", "tags": ["A b"]}, None),
        ("dict", any_of(PLACE), {"city": "nyc", "tags": ["ab"]}, Reason.WRONG_OBJECT),
        (OBJECTS, any_of([PLACE]), [{"city": "new-york"}], None),
        (OBJECTS, any_of([PLACE]), [{"city": "NYC"}] * 2, Reason.WRONG_LIST),
    ],
)
def test_a_value_in_each_syntax(score, tool, declared, accepted, made, reason):
    wanted, registry = gold(a=accepted), tool(a=declared)
    native = [{"function": {"name": "f", "arguments": json.dumps({"a": made})}}]
    results = [score("bfcl", "", wanted, registry, native)]
    for raw in (f"[f(a={made!r})]", f"f(a={json.dumps(made)})", block(a=made)):
        results.append(score("bfcl", raw, wanted, registry))
    assert {(result.reason, result.exact_match) for result in results} == {(reason, not reason)}


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        ("f(a=1, b=2)", None),
        ("f(b=2)", Reason.MISSING_REQUIRED),
        ("f(a=1)", Reason.MISSING_ARGUMENT),
        ("f(a=1, b=2, c=3)", Reason.EXTRA_ARGUMENT),
        ("f(a=1, b=2, unlisted=4)", Reason.EXTRA_ARGUMENT),
        ("F(a=1, b=2)", Reason.WRONG_TOOL),
        ("f(a=1, b=2)\nf(a=1, b=2)", Reason.WRONG_COUNT),
        ("f(a=1, b=", Reason.UNREADABLE),
    ],
)
def test_which_arguments_must_be_there(score, tool, raw, reason):
    registry = tool(required=["a"], a="integer", b={"type": "integer", "default": 2}, c="integer")
    wanted = gold(a=any_of(1, ""), b=any_of(2), unlisted=any_of(4, ""))
    assert score("bfcl", raw, wanted, registry).reason == reason


def test_parallel_calls_are_matched_greedily(score, tool):
    calls = (GoldCall("f", {"a": any_of(1, 2)}), GoldCall("f", {"a": any_of(1)}))
    wanted = Expectation(alternatives=(calls,))
    assert score("bfcl", "[f(a=2), f(a=1)]", wanted, tool(a="integer")).exact_match == 1
    result = score("bfcl", "[f(a=1), f(a=2)]", wanted, tool(a="integer"))
    assert [call.mark for call in result.calls] == [Mark.RIGHT, Mark.WRONG]
    assert result.score() == {"tool_accuracy": 1, "exact_match": 0, "param_f1": 0.5}


def test_only_native_calls_may_spell_a_dot_as_an_underscore(score):
    native = score("bfcl", "", gold("math.sum"), native=[{"function": {"name": "math_sum"}}])
    assert native.exact_match == 1
    assert native.calls[0].same_tool
    assert score("bfcl", "math_sum()", gold("math.sum")).exact_match == 0


@pytest.mark.parametrize(
    ("raw", "irrelevance", "relevance"),
    [("No tool fits.", 1, 0), ("f(a=", 1, 0), ("g(x=1)", 0, 1), (None, 0, 0)],
)
def test_irrelevance_and_relevance(score, raw, irrelevance, relevance):
    assert score("bfcl", raw, "none").exact_match == irrelevance
    assert score("bfcl", raw, Expectation(frozenset({"any_call"}))).exact_match == relevance


def test_groups_are_weighed_as_published_and_need_all_their_categories(score, figures):
    right, wrong = score("bfcl", "f()", "f()"), score("bfcl", "g()", "f()")
    tiers = dict.fromkeys(("multiple", "parallel", "parallel_multiple"), (wrong,))
    live = {f"live_{tier}": rows for tier, rows in tiers.items()} | {"live_simple": [right] * 3}
    assert figures("bfcl", **tiers, irrelevance=[right]) == {}
    tiers |= {"simple_python": [right] * 3, "irrelevance": [right] * 3, "live_irrelevance": [wrong]}
    assert figures("bfcl", **tiers, **live) == {"non_live": 0.25, "live": 0.5, "irrelevance": 0.5}


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        (block(a="x y") + "<|im_end|>", None),
        (block(a="x\ny"), None),
        ("<tool_call>{broken}</tool_call>" + block(a="x y"), None),
        ('<tool_call>{"name": "f", "arguments": [{"a": "x y"}]}</tool_call>', None),
        ('<tool_call>{"name": "f"}</tool_call>' + block(a="x y"), Reason.UNREADABLE),
        ("<tool_call>{'name': 'f', 'arguments': {'a': 'x y'}}</tool_call>", Reason.NO_CALL),
        (block(a="x y").removesuffix("</tool_call>"), Reason.NO_CALL),
        ('f(a="x y")', None),
    ],
)
def test_speechfceval_reads_blocks_its_own_way(score, tool, raw, reason):
    wanted = replace(gold(a=any_of("x y")), published=BLOCKS)
    for rules in ("bfcl", "speechfceval"):
        assert score(rules, raw, wanted, tool(a="string")).reason == reason


def test_speechfceval_takes_number_for_integer(score, tool):
    wanted = gold(a=any_of(5))
    assert score("bfcl", block(a=5.0), wanted, tool(a="number")).exact_match == 1
    wanted = replace(wanted, published=BLOCKS)
    assert score("bfcl", block(a=5.0), wanted, tool(a="number")).reason == Reason.WRONG_TYPE
    assert score("bfcl", block(a=5.0), wanted, tool(a="float")).exact_match == 1


def test_speechfceval_uses_each_subsets_scorer(score, tool, figures):
    def wrong_number(scorer):
        wanted = replace(gold(a=any_of(5)), published=BLOCKS | {"scorer": scorer})
        return score("speechfceval", block(a=6), wanted, tool(a="integer"))

    found = figures("speechfceval", a=[wrong_number("acebench")], b=[wrong_number("bfcl")] * 3)
    assert found == {"mean_over_subsets": 0.5}
