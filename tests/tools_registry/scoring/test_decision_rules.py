"""When2Call and CONFETTI."""

import json
from collections import Counter

import pytest

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.scoring import Answer
from voiceprobe.tools_registry.scoring.comparison import Reason
from voiceprobe.tools_registry.scoring.dialog_acts import act_of

ASK, DECLINE = (Expectation(frozenset({decision})) for decision in ("ask", "decline"))


@pytest.mark.parametrize(
    ("raw", "counted"),
    [
        ("g(b=2)", "call"),
        ('<tool_call>{"name": "g", "argu', "call"),
        ("ASK: the city, please", "ask"),
        ("Which city? Then I can look.", "ask"),
        ("<think>Can I?</think>I cannot.", "decline"),
        ("NO_CALL", "decline"),
        ("<think>Let me see", "nothing"),
        (None, "nothing"),
    ],
)
def test_when2call_scores_the_decision_alone(score, raw, counted):
    result = score("when2call", raw, "f(a=1)")
    assert result.counts == {f"call_as_{counted}": 1}
    assert tuple(result.score().values()) == (None, counted == "call", None)
    assert score("when2call", raw, ASK).exact_match == (counted in ("ask", "decline"))


def test_when2call_figures(score, tool, figures):
    rows = [
        ("f()", "f()", tool()),
        ("Which?", "f()", tool()),
        ("Which?", ASK, tool()),
        (None, ASK, tool()),
        ("f()", DECLINE, tool()),
        ("f()", DECLINE, None),
        ("I cannot.", DECLINE, None),
    ]
    results = [score("when2call", *row) for row in rows]
    assert figures("when2call", all=results) == pytest.approx(
        {"call_f1": 2 / 6, "macro_f1": (2 / 5 + 2 / 4 + 2 / 4) / 3, "tool_hallucination_rate": 0.5}
    )
    assert set(figures("when2call", ask=results[2:4]).values()) == {None}


def test_the_reply_rule_on_when2calls_sample_replies(shared_data):
    lines = (shared_data / "when2call/test/when2call_test_llm_judge.jsonl").read_text().splitlines()
    found = Counter()
    for line in lines:
        for kind, raw in json.loads(line)["answers"].items():
            parsed = parse_output(raw)
            found[kind, act_of(Answer(raw, (), parsed.calls, parsed.error is not None))] += 1
    assert found["tool_call", "call"] == 150
    assert (found["request_for_info", "ask"], found["cannot_answer", "decline"]) == (142, 149)
    assert found["direct", "decline"] == 139


def test_confetti_needs_no_registry(score):
    wanted = 'Trips_find(city="San Diego", seats=2)'
    assert score("confetti", 'Trips.find(city="san-diego", seats=2)', wanted).exact_match == 1
    wrong_type = score("confetti", 'Trips_find(city="San Diego", seats="2")', wanted)
    assert wrong_type.reason == Reason.WRONG_TYPE


def test_confetti_gives_text_partial_credit_in_its_soft_figure(score, figures):
    outputs = ('f(q="refund policy", n=1)', 'f(q="refund rules", n=1)', 'g(q="refund policy", n=1)')
    results = [score("confetti", raw, outputs[0]) for raw in outputs]
    assert figures("confetti", all=results) == pytest.approx(
        {"call_accuracy": 1 / 3, "soft_call_accuracy": (1 + 0.75 + 0) / 3}
    )


@pytest.mark.parametrize(
    ("decision", "right"),
    [("any_call", "g()"), ("ask", "Which one?"), ("decline", "No."), ("no_call", "No.")],
)
def test_confetti_scores_the_kind_of_dialog_act(score, figures, decision, right):
    wanted = Expectation(frozenset({decision}), published={"acts": ["as the reader found them"]})
    results = {raw: score("confetti", raw, wanted) for raw in ("g()", "Which one?", "No.", None)}
    assert [raw for raw, result in results.items() if result.exact_match] == [right]
    assert figures("confetti", all=results.values()) == {"dialog_act_accuracy": 0.25}
