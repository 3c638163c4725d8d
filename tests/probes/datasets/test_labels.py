import pytest

from tests.support import tool
from voiceprobe.probes.datasets.labels import faulty_labels, label_faults
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Registry

HELLO = (SampleTurn(text="hello"),)
TOOLS = registry_from_data(
    [
        tool(
            "heat",
            required=["degrees"],
            degrees={"type": "integer", "minimum": 15, "maximum": 30},
            zone={"type": "string", "enum": ["front", "rear"]},
            eco={"type": "boolean"},
            plan={"type": "object", "properties": {"hour": {"type": "integer"}}},
        )
    ],
    "test",
)


def labelled(*alternatives, name="heat", tools=TOOLS, turns=HELLO):
    calls = [[{"name": name, "arguments": arguments}] for arguments in alternatives]
    return Sample("x", turns, tools, Expectation.from_dict({"alternatives": calls}, "test"))


@pytest.mark.parametrize(
    "arguments",
    [
        None,
        {"degrees": 21, "zone": "rear"},
        {"degrees": "21.0", "eco": "True"},
        {"degrees": {"$accept": [99, 21]}},
        {"degrees": 21, "zone": {"$accept": ["roof"], "omissible": True}},
        {"degrees": 21, "plan": {"hour": {"$accept": ["seven", 7]}}},
    ],
)
def test_a_label_that_a_valid_call_can_match_has_no_fault(arguments):
    assert label_faults(labelled(arguments)) == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({}, "degrees is required"),
        ({"degrees": 72}, "should be 15 to 30"),
        ({"degrees": "72"}, "should be 15 to 30"),
        ({"degrees": True}, "should be a whole number"),
        ({"degrees": "21", "eco": True}, "should be a whole number"),
        ({"degrees": {"$accept": [99, 98]}}, "degrees is 99"),
        ({"degrees": 21, "zone": "roof"}, "should be one of"),
        ({"degrees": 21, "fan": 2}, 'no argument "fan"'),
    ],
)
def test_a_fault_is_named(arguments, words):
    ((sample_id, (fault,)),) = faulty_labels([labelled({"degrees": 20}), labelled(arguments)])
    assert sample_id == "x"
    assert words in fault


def test_one_valid_alternative_is_enough():
    assert label_faults(labelled({"degrees": 72}, {"degrees": 22})) == []


def test_an_unknown_tool_is_a_fault_unless_the_question_is_unknown_too():
    assert "no tool named" in label_faults(labelled({}, name="cool"))[0]
    assert label_faults(labelled({}, tools=Registry([])))
    assert not label_faults(labelled({}, tools=Registry([]), turns=()))
