from dataclasses import replace

import pytest

from tests.support import tool
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import dataset_of, typed_sample
from voiceprobe.probes.runs.outcomes import ToolMark, save_mark
from voiceprobe.probes.suite.wording.probe import reword
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import registry_from_data

ROOM = {"type": "string", "enum": ["Bedroom", "Bathroom", "Attic"]}
TOOLS = registry_from_data(
    [
        tool("setVolume", required=["level"], level={"type": "integer", "maximum": 60}, room=ROOM),
        tool("setLock", state={"type": "string", "enum": ["Locked", "Unlocked"]}),
        tool("setTimer", required=["duration"], duration={"type": "string"}),
        tool("sendNote", required=["note"], note={"type": "string"}),
        tool("setRange", low={"type": "integer"}, high={"type": "integer"}),
        tool("lampOn", room=ROOM),
        tool("lampOff", room=ROOM),
    ],
    "tools",
)


def command(text, label):
    return dataset_of(typed_sample(text, TOOLS, Expectation.from_text(label, TOOLS)))


def variants(kind, text, label, **options):
    samples = reword(command(text, label), [kind], **options).samples[1:]
    return {sample.turns[-1].text: str(sample.expectation) for sample in samples}


@pytest.mark.parametrize(
    ("text", "label", "made"),
    [
        ("Volume to fifteen.", "setVolume(15)", {"Volume to fifty.": "setVolume(level=50)"}),
        ("volume 40", "setVolume(40)", {"volume 14": "setVolume(level=14)"}),
        ("Lock up the shed", "setLock('Locked')", {}),
        ("Lock the shed", "setLock('Locked')", {"Unlock the shed": 'setLock(state="Unlocked")'}),
        (
            "An 18 minute timer",
            "setTimer('18m')",
            {"An 80 minute timer": 'setTimer(duration="80m")'},
        ),
        ("turn the lamp off", "lampOff()", {"turn the lamp on": "lampOn()"}),
        ("bedroom lamp", "lampOn('Bedroom')", {"bathroom lamp": 'lampOn(room="Bathroom")'}),
        ("Volume to nineteen.", "setVolume(19)", {}),  # 90 is not allowed
        ("Light the lamp on the desk", "lampOn()", {}),
        ("Is the lock engaged? Make it so.", "setLock('Locked')", {}),
        ("Volume 15 at 15 past", "setVolume(15)", {}),
        ("Volume fifteen hundred", "setVolume(15)", {}),
        ("Range at 15", "setRange(15, 15)", {}),
        ("Volume 20, no, 15", "setVolume(15)", {}),
    ],
)
def test_a_sound_alike_changes_its_label_or_is_not_made(text, label, made):
    assert variants("sound-alike", text, label) == made


@pytest.mark.parametrize(
    ("text", "label", "left"),
    [
        ("Set the volume to 20 percent, please.", "setVolume(20)", ["Set the volume, please."]),
        ("Put the volume on level six", "setVolume(6)", ["Adjust the volume"]),
        ("Start an eight minute timer.", "setTimer('8m')", ["Start a timer."]),
        ("Turn the volume down to 20", "setVolume(20)", []),
        ("Stop the oven in 5 minutes", "setTimer('5m')", []),
        ("Set a timer for 2 hours and a bit", "setTimer('130m')", []),
        ("Light the attic lamp", "lampOn('Attic')", []),
    ],
)
def test_a_value_is_dropped_only_where_asking_is_then_right(text, label, left):
    assert variants("ambiguity", text, label) == dict.fromkeys(left, "a question back")


def test_a_user_can_mark_a_value_as_one_to_state():
    case = ("ambiguity", "Light the attic lamp", "lampOn('Attic')")
    assert list(variants(*case, must_state=["lampOn.room"])) == ["Light the lamp"]
    save_mark("lampOn", ToolMark(must_state=("room",)))
    assert list(variants(*case)) == ["Light the lamp"]
    with pytest.raises(VoiceprobeError, match=r"no argument 'rom'\. It has: room"):
        variants(*case, must_state=["lampOn.rom"])


@pytest.mark.parametrize("seed", range(6))
def test_a_correction_withdraws_an_allowed_value_and_ends_on_the_right_one(seed):
    source = command("Set the volume to 60", "setVolume(60)")
    _, variant = reword(source, ["correction"], seed=seed).samples
    wrong = variant.expectation.rival.example().arguments["level"]
    assert wrong < 60
    assert variant.turns[0].text.startswith(f"Set the volume to {wrong}, ")
    assert variant.turns[0].text.endswith(" 60")
    assert replace(variant.expectation, rival=None) == source.samples[0].expectation


@pytest.mark.parametrize("seed", range(6))
def test_nothing_is_added_to_dictated_words(seed):
    case = ("Send a note saying go to the gate at 15", "sendNote('go to the gate at 15')")
    for kind in "hesitation", "rambling":
        (text,) = variants(kind, *case, seed=seed)
        assert text.rstrip(".").endswith("saying go to the gate at 15")


def test_every_bundled_command_is_varied_or_counted_as_skipped():
    bundled = open_dataset("bundled")
    reworded = reword(bundled)
    assert not any(map(label_faults, reworded.samples))
    for kind, reasons in reworded.skipped.items():
        varied = {s.tags["source"] for s in reworded.samples if s.tags["variant"] == kind}
        assert varied
        assert len(varied) + sum(reasons.values()) == len(bundled.samples)
