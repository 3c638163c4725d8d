import pytest

from voiceprobe.probes.datasets.contents import parse_where, select, tag_names
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Call, Registry

FAN = Expectation.of_calls([Call("fan")])
DATASET = Dataset(
    "set",
    (
        Sample("a", (), Registry([]), FAN, tags={"tier": "tier1_direct", "speaker": 7}),
        Sample("b", (), Registry([]), tags={"tier": "tier10_long", "speaker": 8}),
        Sample("c", (), Registry([]), FAN, tags={"tier": "tier2_parametric"}),
    ),
)


@pytest.mark.parametrize(
    ("conditions", "ids"),
    [
        ([], "abc"),
        (["tier=1"], "a"),
        (["tier=tier1, TIER2_parametric"], "ac"),
        (["tier=1", "tier=10"], "ab"),
        (["speaker=8"], "b"),
        (["tool=fan", "tier=2,10"], "c"),
    ],
)
def test_samples_are_selected_by_any_tag(conditions, ids):
    assert "".join(s.sample_id for s in select(DATASET, parse_where(conditions)).samples) == ids


@pytest.mark.parametrize(
    ("conditions", "words"),
    [
        (["tier"], "Write TAG=VALUE"),
        (["accent=x"], "Its tags are: speaker, tier, tool"),
        (["speaker=7,9"], "speaker=9. The values are: 7, 8"),
        (["speaker=8", "tool=fan"], "together"),
    ],
)
def test_a_filter_that_finds_nothing_says_what_there_is(conditions, words):
    with pytest.raises(VoiceprobeError, match=words):
        select(DATASET, parse_where(conditions))


def test_the_tool_counts_as_a_tag():
    assert tag_names(DATASET) == ["speaker", "tier", "tool"]
