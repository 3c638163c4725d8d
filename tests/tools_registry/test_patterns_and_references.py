import random
import re

import pytest

from tests.support import write_rows
from voiceprobe.probes.authoring.draft.values import UnfillableError, draw_value
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.probes.systems.text.slots import Slot
from voiceprobe.tools_registry import schema_checks
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.tools import Call
from voiceprobe.tools_registry.validation import validate

ENDLESS, NEAR_MISS = "^(a|a)*$", "a" * 60 + "!"
ZONE = {"enum": ["front"]}


def tools(**parameters):
    return [{"name": "f", "parameters": parameters}]


def kinds(arguments, **parameters):
    registry = registry_from_data(tools(**parameters), "tools.json")
    return [problem.kind for problem in validate([Call("f", arguments)], registry)]


@pytest.fixture
def little_time(monkeypatch):
    monkeypatch.setattr(schema_checks, "_MAX_MATCH_S", 0.05)


def test_patterns_match_as_pythons_do():
    rng = random.Random(3)
    pieces = [*"ab1^$.|*+?-", r"\d", r"\w", r"\s", r"\b", "[a-c]", "[^1]", "(a|b)", "{2}", "(?=a)"]
    compared = 0
    for _ in range(1000):
        pattern = "".join(rng.choices(pieces, k=rng.randrange(5)))
        text = "".join(rng.choices("ab1 -\u00e9", k=rng.randrange(5)))
        try:
            expected = bool(re.search(pattern, text))
        except re.error:
            with pytest.raises(re.error):
                schema_checks.fits_pattern(text, pattern)
        else:
            assert schema_checks.fits_pattern(text, pattern) == expected, (pattern, text)
            compared += 1
    assert compared > 500


def test_a_common_pattern_that_stalls_pythons_own_is_answered():
    schema = {"pattern": r"^(\w+\s?)*$"}
    text = "an ordinary sentence that goes on and on for quite a while"
    assert kinds({"x": text}, properties={"x": schema}) == []
    assert kinds({"x": text + "!"}, properties={"x": schema}) == ["invalid"]


@pytest.mark.parametrize(
    "schema",
    [
        {"additionalProperties": {"pattern": ENDLESS}},
        {"additionalProperties": False, "patternProperties": {ENDLESS: {}}},
        {"patternProperties": {ENDLESS: {}}},
    ],
)
def test_an_endless_pattern_is_named(schema, little_time):
    with pytest.raises(VoiceprobeError, match=r"tool 'f': the pattern .* takes too long"):
        kinds({NEAR_MISS: NEAR_MISS}, **schema)


def test_members_are_checked_by_their_pattern_or_else_as_additional():
    schema = {"patternProperties": {"^n": {"type": "integer"}}, "additionalProperties": False}
    found = [kinds({"x": x}, properties={"x": schema}) for x in ({"n": 1}, {"n": "a"}, {"b": 1})]
    assert found == [[], ["wrong_type"], ["extra_argument"]]


def test_drafting_and_the_matcher_give_up_on_such_patterns(little_time):
    schema = {"type": "string", "pattern": ENDLESS, "examples": [NEAR_MISS]}
    with pytest.raises(UnfillableError, match="takes too long"):
        draw_value("x", schema, "", random.Random(0))
    with pytest.raises(UnfillableError):
        draw_value("x", {"pattern": "(((a{99}){99}){99}){99}"}, "", random.Random(0))
    slot = type("Stub", (), {"schema": schema})
    with pytest.raises(VoiceprobeError, match="takes too long"):
        Slot.first_that_fits(slot, NEAR_MISS)


@pytest.mark.parametrize(
    "reference",
    ["#/$defs/Gone", "#/components/schemas/Zone", "zones.json#/Zone", "file:///zone.json", "#zone"],
)
def test_a_reference_that_leads_nowhere_is_refused_on_reading(reference):
    lost = tools(properties={"x": {"anyOf": [{"type": "null"}, {"items": {"$ref": reference}}]}})
    place = r"tool 'f', parameters.properties.x.anyOf\[1\].items"
    with pytest.raises(VoiceprobeError, match=f"{place}: .*not in the tool's own schema"):
        registry_from_data(lost, "tools.json")


@pytest.mark.parametrize(
    ("reference", "rest"),
    [
        ("#/$defs/a~1b", {"$defs": {"a/b": ZONE}}),
        ("#/definitions/Zone", {"definitions": {"Zone": ZONE}}),
        ("#zone", {"$defs": {"Zone": ZONE | {"$anchor": "zone"}}}),
        ("urn:f#/$defs/Zone", {"$id": "urn:f", "$defs": {"Zone": ZONE}}),
    ],
)
def test_a_reference_within_the_tool_is_followed(reference, rest):
    properties = {"x": {"$ref": reference}, "y": {"default": {"$ref": "only a value"}}}
    assert kinds({"x": "rear"}, properties=properties, **rest) == ["not_allowed"]


def test_a_runs_own_copy_opens_with_a_lost_reference(tmp_path):
    lost = tools(properties={"x": {"$ref": "#/$defs/Gone"}})
    write_rows(tmp_path / "tools.json", [lost])
    write_rows(tmp_path / "metadata.jsonl", [{"text": "a"}, {"text": "b", "tools": lost}])
    assert len(read_native(tmp_path, as_saved=True).samples) == 2
    with pytest.raises(VoiceprobeError, match="Gone"):
        read_native(tmp_path)
