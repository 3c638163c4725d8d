"""From the network's probabilities to spans, and from a schema to its arguments."""

import numpy as np

from voiceprobe.probes.systems.matcher.marks import _spans
from voiceprobe.probes.systems.matcher.model_inputs import arguments_of
from voiceprobe.probes.systems.text.words import split_words
from voiceprobe.tools_registry.tools import Tool


def decoded(begins, continues, *are_lists, text=None):
    """Each argument's spans, as their first and last words. The rows given are arguments."""
    words = split_words(text or "word " * len(begins[0]))
    spans = _spans(words, np.array(begins).T, np.array(continues).T, list(are_lists))
    return {str(name): [(span[0], span[-1]) for span in own] for name, own in spans.items()}


def test_a_name_and_a_quotation_are_not_cut():
    begins, continues = [[0, 0.9, 0]], [[0, 0, 0.3]]
    assert decoded(begins, continues, False, text="call ana ruiz") == {"0": [(1, 1)]}
    assert decoded(begins, continues, False, text="call Ana Ruiz") == {"0": [(1, 2)]}
    assert decoded(begins, continues, False, text="call 'ana ruiz'") == {"0": [(1, 2)]}


def test_a_span_crosses_a_doubtful_word():
    assert decoded([[0, 0.9, 0, 0, 0]], [[0, 0, 0.4, 0.9, 0.1]], False) == {"0": [(1, 3)]}


def test_two_arguments_never_share_a_word():
    begins, continues = [[0.99, 0, 0], [0, 0.7, 0]], [[0, 0.3, 0.99], [0, 0, 0]]
    assert decoded(begins, continues, False, False) == {"0": [(0, 2)]}


def test_only_a_list_has_several_spans():
    begins, continues = [[0.8, 0, 0.9, 0.95]], [[0, 0, 0, 0]]
    assert decoded(begins, continues, True) == {"0": [(0, 0), (2, 2), (3, 3)]}
    assert decoded(begins, continues, False) == {"0": [(2, 3)]}


def test_an_unlikely_value_is_left_out():
    assert decoded([[0.3, 0]], [[0, 0.3]], False) == {}


def test_members_of_objects_and_items_of_lists_are_arguments():
    place = {"properties": {"city": {"type": "string"}}, "required": ["city"]}
    rooms = {"type": "array", "items": {"enum": ["hall", "attic"]}}
    properties = {"place": place, "rooms": rooms, "speed": {"enum": [1, 2]}}
    tool = Tool("clean", parameters={"properties": properties, "required": ["place"]})
    assert [(a.name, a.options, a.is_list, a.is_required) for a in arguments_of(tool)] == [
        ("place.city", (), False, True),
        ("rooms", ("hall", "attic"), True, False),
        ("speed", (), False, False),
    ]
