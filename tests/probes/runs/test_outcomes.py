import shutil

import pytest

from tests.scripted import Scripted
from tests.support import ROOT
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import typed_sample
from voiceprobe.probes.runs.outcomes import ToolMark, load_marks, marks_file, outcome_of, save_mark
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation


def outcome(answer):
    sample = typed_sample("fan", bundled_registry(), Expectation.from_text("setFanSpeed(level=3)"))
    record = run_prepared(prepare(sample, Condition()), Scripted(answer)).to_record()
    return outcome_of(record, sample.tools, load_marks())


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("setFanSpeed(level=3)", "right"),
        ("ASK: Which level", "asked"),
        ("Which level?", "asked"),
        ("Which level do you want? I can do 1 to 10.", "asked"),
        ("Which level? Anything else?", "asked"),
        ("Did you mean the fan, or something else?", "asked"),
        ("I cannot do that. Anything else?", "did_nothing"),
        ("Sorry, no. Is there anything else I can help you with today?", "did_nothing"),
        ("That is beyond me, but can I help you with something else?", "did_nothing"),
        ("See example.org/help?topic=fan for that.", "did_nothing"),
        ("NO_CALL", "did_nothing"),
        ("setFanSpeed(level=4)", "wrong_action"),
        ("setFanSpeed(level=3) setLockState(state=Unlocked)", "wrong_high_risk"),
        ("<tool_call>{", "unparsable"),
        (RuntimeError("boom"), "failed"),
    ],
)
def test_each_outcome(answer, expected):
    assert outcome(answer) == expected


def test_the_users_risk_overrides_the_registrys_until_it_is_cleared():
    save_mark("setFanSpeed", ToolMark(risk="high"))
    assert outcome("setFanSpeed(level=4)") == "wrong_high_risk"
    save_mark("setFanSpeed", ToolMark())
    assert (outcome("setFanSpeed(level=4)"), load_marks().tools) == ("wrong_action", {})


def test_version_1_marks_open_and_later_ones_are_refused():
    marks_file().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/tool-marks-v1.json", marks_file())
    tools = bundled_registry()
    assert load_marks().risk_of("setFanSpeed", tools) == "high"
    assert load_marks().must_state(tools.get("setFanSpeed")) == ("level",)
    marks_file().write_text('{"format_version": 2, "new": 1}')
    with pytest.raises(VoiceprobeError, match="Upgrade"):
        load_marks()
