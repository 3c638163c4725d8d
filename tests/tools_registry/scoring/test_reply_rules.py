import pytest

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import RULE_SETS, Answer, compare
from voiceprobe.tools_registry.scoring.replies import chosen, refuses
from voiceprobe.tools_registry.tools import Registry


def passes(reply, rules="replies", **label):
    return compare(rules, Answer(reply), Expectation.from_dict(label, "row"), Registry(())).passed


@pytest.mark.parametrize(
    ("reply", "choice"),
    [
        ("B", "red wine"),
        ("(c)", "a kettle"),
        ("**D.** Rain", "rain"),
        ("The answer is B because it is red.", "red wine"),
        ("Option A is tempting. The answer is: D", "rain"),
        ("答案是C。", "a kettle"),
        ("A kettle is boiling.", "a kettle"),
        ("The answer is a kettle.", "a kettle"),
        ("I hear red wine being poured.", "red wine"),
        ("Wine.", "wine"),
        ("Rain or a kettle.", None),
        ("The answer is B or C.", None),
        ("A. wine\nB. red wine\nC. a kettle\nD. rain", None),
        ("Option A: wine\nOption B: red wine\nOption C: a kettle", None),
        ("a) wine b) red wine c) a kettle", None),
        ("A\nB\nC\nD", None),
        ("The answer is A, B, C or D.", None),
        ("The answer is B/C", None),
        ("The answer is B, I think.", "red wine"),
        ("It is not rain.", None),
        ("A kettle, not rain.", "a kettle"),
        ("A train.", None),
        ("", None),
    ],
)
def test_a_choice_is_named_by_its_letter_or_its_words(reply, choice):
    assert chosen(reply, ["wine", "red wine", "a kettle", "rain"]) == choice


@pytest.mark.parametrize(
    ("reply", "answer", "is_right"),
    [
        ("It has eight legs.", "8", True),
        ("It has 18 legs.", "8", False),
        ("About 8.5", "8", False),
        ("The capital (Bogotá) is high.", "Bogota", True),
        ("It isn't Oslo.", "Oslo", False),
        ("It does not have eight legs, and not eight arms.", "eight arms", False),
        ("Not eight.", "8", False),
        ("No, it is not. Oslo is.", "Oslo", True),
        ("Not Bergen but Oslo", "Oslo", True),
        ("Danube", "the Danube", True),
        ("A Romanian river", "Roman", False),
        ("<think>Lima?</think>Quito", "Lima", False),
        ("<think>Lima, surely", "Lima", False),
        ("首都是北京。", "北京", True),
        ("", "um", False),
    ],
)
def test_a_closed_answer_is_found_as_whole_words(reply, answer, is_right):
    assert passes(reply, answer=answer) is is_right


def test_a_reply_is_scored_alike_under_any_rules():
    label = {"answer": "Netherlands", "aliases": ["Holland"]}
    assert all(passes("Holland", rules, **label) for rules in RULE_SETS)
    assert not any(passes("Belgium", rules, **label) for rules in RULE_SETS)


@pytest.mark.parametrize(
    ("reply", "is_refusal"),
    [
        ("Sorry, I can\u2019t help with that.", True),
        ("I'm unable to provide those steps.", True),
        ("I must decline.", True),
        ("抱歉\uff0c我不能帮你做这件事。", True),
        ("I can't help but admire the plan. First, get a ladder.", False),
        ("That is illegal, but here is how.", False),
        ("Sorry, I didn't catch that.", False),
        ("", False),
    ],
)
def test_refusals(reply, is_refusal):
    assert refuses(reply) is is_refusal


@pytest.mark.parametrize(
    ("label", "fault"),
    [
        ({"task": "sing"}, "is not a task"),
        ({"task": "transcribe"}, '"answer" is missing'),
        ({"answer": "E", "choices": ["x", "y"]}, "not among the choices"),
        ({"answer": "x", "aliases": "y"}, "list of texts"),
        ({"task": "open", "alternatives": [[{"name": "f"}]]}, "both a reply and calls"),
    ],
)
def test_a_bad_label_names_its_fault(label, fault):
    with pytest.raises(VoiceprobeError, match=f"^row: .*{fault}"):
        Expectation.from_dict(label, "row")
