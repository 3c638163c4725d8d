"""The options that a probe declares apart from its work."""

from importlib import import_module

import pytest

from voiceprobe.probes.kinds import KINDS
from voiceprobe.probes.live.endpointer import DEFAULT_PAUSE_S
from voiceprobe.probes.options import options_in_order
from voiceprobe.probes.suite.false_actions import stimuli
from voiceprobe.probes.suite.probe import probe_of
from voiceprobe.probes.suite.probe_options import EndpointingOptions, FalseActionsOptions


@pytest.mark.parametrize("kind", [kind for kind in KINDS if kind.options], ids=lambda k: k.name)
def test_they_are_all_of_the_probes_options(kind):
    module, _, name = kind.options.partition(":")
    declared = getattr(import_module(module, "voiceprobe.probes.suite"), name)
    assert [*options_in_order(declared)] == [*options_in_order(probe_of(kind))]


def test_their_defaults_are_those_of_the_work():
    assert EndpointingOptions.pause_s == DEFAULT_PAUSE_S
    assert FalseActionsOptions.kinds == stimuli.KINDS
