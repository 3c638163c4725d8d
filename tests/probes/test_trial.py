import pytest

from tests.scripted import Scripted
from tests.support import sample_audio
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import spoken_sample, typed_sample
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runtime.progress import working
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

FAN_3 = "setFanSpeed(level=3)"


def result_of(answer, expect):
    expectation = expect and Expectation.from_text(expect)
    sample = typed_sample("words", bundled_registry(), expectation)
    return run_prepared(prepare(sample, Condition()), Scripted(answer))


@pytest.mark.parametrize(
    ("answer", "expect", "status", "verdict", "exact_match"),
    [
        (FAN_3, FAN_3, "ok", "correct", 1),
        ("setFanSpeed(level=4)", FAN_3, "ok", "wrong", 0),
        ("Sorry?", FAN_3, "ok", "no_call", 0),
        ("Sorry?", "none", "ok", "correct", 1),
        (FAN_3, "none", "ok", "wrong", 0),
        (Prediction(no_speech=True), FAN_3, "no_speech", "no_speech", 0),
        (Prediction(no_speech=True), "none", "no_speech", "correct", 1),
        ('<tool_call>{"name": "setF', "none", "parse_error", "unparsable", 0),
        ("<think>setFanSpeed(level=3)</think>", "none", "parse_error", "unparsable", 0),
        ("<think>They may want", "none", "error", "failed", 0),
        (RuntimeError("boom"), "none", "error", "failed", 0),
    ],
)
def test_the_ways_to_miss_are_told_apart(answer, expect, status, verdict, exact_match):
    record = result_of(answer, expect).to_record()
    assert (record.status, record.verdict) == (status, verdict)
    assert record.exact_match == exact_match


@pytest.mark.parametrize(
    ("answer", "verdict"), [(FAN_3, "valid"), ("setFanSpeed(level=30)", "invalid")]
)
def test_without_ground_truth_nothing_is_correct(answer, verdict):
    record = result_of(answer, None).to_record()
    assert (record.verdict, record.score) == (verdict, None)


def test_a_label_that_breaks_the_registry_is_pointed_out():
    (note,) = result_of(FAN_3, "setFanSped(level=3)").notes
    assert "expected call breaks the registry" in note
    assert "setFanSpeed" in note
    assert result_of(FAN_3, "setTrunkState").notes == ()


def test_a_system_never_gets_the_text_of_a_turn_that_it_hears():
    sample = next(s for s in bundled_samples() if s.tags["tier"] == "multi_turn")
    request = prepare(sample, Condition("white", 10)).request
    assert [
        (turn.role, turn.audio is not None, turn.text is not None) for turn in request.turns
    ] == [
        ("user", True, False),
        ("assistant", False, True),
        ("user", True, False),
    ]
    assert set(vars(request)) == {"turns", "tools", "context", "respond", "conversation"}
    assert request.respond is request.conversation is None


def test_each_heard_turn_is_mixed_at_the_snr():
    sample = spoken_sample(
        [sample_audio("direct/01"), sample_audio("direct/02")], bundled_registry()
    )
    trial = prepare(sample, Condition("pink", 3))
    assert [mixed.measured_snr_db for mixed in trial.mixes] == pytest.approx([3, 3], abs=0.1)
    assert [turn.audio for turn in trial.request.turns] == [mixed.clip for mixed in trial.mixes]


def test_a_condition_that_cannot_apply_is_refused():
    with pytest.raises(VoiceprobeError, match="only to audio"):
        prepare(typed_sample("words", bundled_registry()), Condition("pink"))
    with pytest.raises(VoiceprobeError, match="has no text"):
        prepare(
            spoken_sample([sample_audio("direct/01")], bundled_registry()), Condition(as_text=True)
        )


def test_a_time_taken_beside_another_models_work_is_marked():
    assert not result_of(FAN_3, None).to_record().concurrent
    with working():
        result = result_of(FAN_3, None)
    assert result.to_record().concurrent
    assert "too long" in result.notes[0]
