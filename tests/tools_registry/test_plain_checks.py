import jsonschema
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voiceprobe.tools_registry.schema_checks import is_plainly_valid, plainly_fits

VALUES = st.sampled_from([0, 1, 2, 1.0, 2.5, True, False, "a", "1", None, [1]])
ARGUMENT = st.fixed_dictionaries(
    {"type": st.sampled_from(["string", "integer", "number", "boolean"])},
    optional={"enum": st.lists(VALUES, min_size=1), "minimum": st.just(1), "maximum": st.just(2)},
)


@settings(max_examples=600, derandomize=True, deadline=None)
@given(ARGUMENT, st.lists(st.just("a"), max_size=1), st.dictionaries(st.sampled_from("ab"), VALUES))
def test_the_quick_check_never_passes_what_jsonschema_refuses(argument, required, arguments):
    schema = {
        "type": "object",
        "properties": {"a": argument},
        "required": required,
        "additionalProperties": False,
    }
    is_valid = jsonschema.Draft202012Validator(schema).is_valid(arguments)
    assert is_valid or not plainly_fits(arguments, schema)


def test_it_passes_a_plain_call():
    schema = {"type": "object", "properties": {"a": {"type": "number", "maximum": 3}}}
    assert plainly_fits({"a": 2.5}, schema)
    assert not plainly_fits({"a": 4}, schema)


@pytest.mark.parametrize("value", ["string", "text", 2.5, True, None, ["a"], ["a", "a"], [1], {}])
def test_the_quick_check_of_a_schema_never_passes_what_the_metaschema_refuses(value):
    metaschema = jsonschema.Draft202012Validator(jsonschema.Draft202012Validator.META_SCHEMA)
    keywords = (
        "type",
        "properties",
        "required",
        "additionalProperties",
        "enum",
        "minimum",
        "title",
    )
    for keyword in keywords:
        for schema in {keyword: value}, {"properties": {"a": {keyword: value}}}:
            assert metaschema.is_valid(schema) or not is_plainly_valid(schema)
    assert is_plainly_valid({"type": "object", "properties": {"a": {"type": "string"}}})
