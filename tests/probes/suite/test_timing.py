"""The timing probe, on an agent whose habits are planted."""

from dataclasses import replace
from itertools import chain, repeat

import numpy as np
import pytest
import soundfile

import voiceprobe
from tests.pins.bench import command_line
from tests.support import ROOT, sample_audio
from tests.timed_agent import RATE_HZ, Habits, attach, serving, tone, write_commands
from voiceprobe.probes.audio.segment import Segment
from voiceprobe.probes.blocks import Cases, Chart, Finding, Note
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Dataset, SampleTurn, spoken_sample
from voiceprobe.probes.datasets.store import write_dataset
from voiceprobe.probes.runs.replay import heard_clips
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.suite.timing.stimuli import Halves
from voiceprobe.tools_registry.tools import Registry


@pytest.fixture
def timed(monkeypatch, tmp_path):
    """Gives one system's figures, and the blocks. Several habits are those of trial after trial."""
    commands = write_commands(tmp_path / "set")

    def run(*habits, subject=commands, **options):
        each = chain(habits, repeat(habits[-1]))
        system = attach(monkeypatch, tmp_path, each.__next__)
        options = {"commands": 1, "out": tmp_path / "run", **options}
        (found,) = voiceprobe.timing(subject, system=system, **options).summary["systems"]
        return found, blocks_of(SavedRun(tmp_path / "run"))

    return run


def words(blocks):
    return " ".join(str(block) for block in blocks if isinstance(block, Finding | Note))


def longest_silence_ms(samples):
    return np.diff(np.flatnonzero(samples)).max() * 1000 / RATE_HZ


def test_the_pause_is_all_the_silence_between_two_words_of_real_speech():
    # "Call Maria, and find me some parking nearby."
    halves = Halves.of(spoken_sample([sample_audio("multi_intent/05")], Registry(())))
    assert 0.9 < halves.cut_at_s < 1.2 and halves.break_ms > 300
    assert longest_silence_ms(halves.with_pause(150).samples) == pytest.approx(150, abs=1)
    for edge in halves.first[-320:], halves.second[:320]:
        assert np.abs(edge).max() > 0.005


@pytest.mark.parametrize(
    "habits",
    [
        Habits(pause_s=0.24),
        Habits(pause_s=1.32, greets=True),
        Habits(pause_s=0.62, signals=False, thinking_s=2.5),
    ],
    ids=["short", "long, after a greeting", "slow, and giving no sign"],
)
def test_a_planted_pause_is_found(timed, habits):
    found, blocks = timed(habits, ask="pause")
    ends = found["pause"]["ends_turn"]
    assert ends["high_ms"] - ends["low_ms"] == 50
    assert abs(ends["limit_ms"] - habits.pause_s * 1000) <= 45
    assert found["pause"]["acts_on_half"] == ends
    assert found["trials"] <= 9
    assert "acts wrongly on half" in words(blocks)


@pytest.mark.acceptance
def test_a_planted_pause_is_found_in_real_time_over_a_socket(tmp_path):
    with serving(tmp_path, Habits(pause_s=0.44)) as system:
        run = voiceprobe.timing(write_commands(tmp_path / "set"), system=system, commands=1)
    (found,) = run.summary["systems"]
    assert abs(found["pause"]["ends_turn"]["limit_ms"] - 440) <= 100
    assert abs(found["interruptions"]["cancel"]["median_stop_ms"] - 200) <= 100


def test_ending_the_turn_is_told_from_acting_on_half(timed):
    found, blocks = timed(Habits(pause_s=0.42, thinking_s=0.9, takes_back=True), ask="pause")
    (command,) = found["pause"]["commands"]
    assert command["ends_turn"] == [400, 450]
    low_ms, high_ms = command["acts_on_half"]
    assert low_ms < 1320 <= high_ms <= low_ms + 200
    wrong, unfit = (block.cases[0] for block in blocks if isinstance(block, Cases))
    assert wrong.record.calls_text == "setLevel(level=20)"
    (played,) = heard_clips(wrong.run, wrong.record)
    assert longest_silence_ms(played.samples) == pytest.approx(high_ms, abs=11)
    assert unfit.record.sample_id == "99, no pause"
    chart = next(block for block in blocks if isinstance(block, Chart))
    assert "Ended the turn, yet got it right" in chart.draw().to_json()


def test_a_patient_agent_has_no_limit_and_a_wrong_command_does_not_count(timed):
    found, blocks = timed(Habits(pause_s=1.5), ask="pause", max_pause_s=1, commands=3)
    assert found["pause"]["not_counted"] == {"waited_but_wrong": 1}
    ends = found["pause"]["ends_turn"]
    assert (ends["limit_ms"], ends["reached"], ends["count"]) == (None, 0, 2)
    assert "waited for the speaker through a pause of 1 s" in words(blocks)


def test_an_agent_that_cuts_in_with_no_pause_is_not_measured(timed):
    found, blocks = timed(Habits(pause_s=0.02), ask="pause")
    assert (found["pause"]["ends_turn"]["count"], found["trials"]) == (0, 3)
    assert "was not measured" in words(blocks)


def test_a_take_with_no_label_is_held_to_its_answer_with_no_pause(timed, tmp_path):
    take, tools = tmp_path / "set/21.wav", tmp_path / "set/tools.json"
    found, _ = timed(Habits(), subject=take, tools=tools, ask="pause")
    assert found["pause"]["commands"][0]["acts_on_half"] == [600, 650]


@pytest.mark.parametrize(
    ("habits", "stopped", "stop_ms"),
    [
        (Habits(), [1, 1, 1], (200, 260)),
        (Habits(signals=False, paces_reply=True, barge_in_s=0.4), [1, 1, 1], (400, 700)),
        (Habits(barge_in_s=None), [0, 0, 0], None),
        (Habits(barge_in_s=None, reply_s=9, paces_reply=True), [0, 0, 0], None),
        (Habits(signals=False), [0, 0, 0], None),
    ],
    ids=["stops", "falls silent", "talks on", "talks on at length", "leaves its audio to play"],
)
def test_what_stops_a_reply(timed, habits, stopped, stop_ms):
    found, blocks = timed(habits, ask="cancel,noise,passenger")
    rates = [each["stopped"] for each in found["interruptions"].values()]
    assert [(rate["times"], rate["count"]) for rate in rates] == [(times, 1) for times in stopped]
    if stop_ms:
        assert stop_ms[0] <= found["interruptions"]["cancel"]["median_stop_ms"] <= stop_ms[1]
    assert ("did not stop ours" in words(blocks)) == (not stop_ms)
    assert "A synthetic voice spoke for the cancelling and the passenger" in words(blocks)


def test_sounds_come_at_their_levels_against_the_command(timed, tmp_path):
    soundfile.write(tmp_path / "hum.wav", 0.01 * tone(300, 1), RATE_HZ, "FLOAT")
    own = {"cancel": tmp_path / "hum.wav", "passenger": tmp_path / "hum.wav", "noise": "white"}
    # The command is at 0.14, so 5 and 6 dB under it are too faint.
    found, blocks = timed(Habits(loud_rms=0.1), ask="cancel,noise,passenger", **own)
    assert [each["stopped"]["times"] for each in found["interruptions"].values()] == [1, 0, 0]
    assert "hum.wav" in words(blocks) and "A synthetic voice spoke" not in words(blocks)


@pytest.mark.parametrize(("reply_s", "why"), [(0, "no spoken reply"), (1, "lasted 1 s")])
def test_no_reply_or_a_short_one_is_never_a_pass(timed, reply_s, why):
    found, blocks = timed(Habits(reply_s=reply_s), ask="cancel,noise")
    assert [each["stopped"]["count"] for each in found["interruptions"].values()] == [0, 0]
    (finding,) = (block for block in blocks if isinstance(block, Finding))
    assert "not measured" in finding.text and why in finding.text


def test_a_reply_that_is_shorter_by_chance_is_no_stop(timed):
    found, _ = timed(Habits(), Habits(barge_in_s=None, reply_s=1, words="Done."), ask="cancel")
    assert found["interruptions"]["cancel"]["unclear"] == 1
    assert found["interruptions"]["cancel"]["stopped"]["count"] == 0


def test_a_trial_that_fails_gives_no_limit_and_is_held_again(timed):
    found, blocks = timed(Habits(), Habits(), Habits(loud_rms=9), ask="pause")
    assert (found["errors"], found["pause"]["ends_turn"]["count"]) == (1, 0)
    assert "ours gave no answer" in words(blocks)
    found, _ = timed(Habits(), ask="pause")
    assert (found["errors"], found["pause"]["ends_turn"]["high_ms"]) == (0, 650)


@pytest.mark.parametrize(("stalls", "lagged"), [(1, 0), (2, 1)])
def test_a_trial_in_which_this_machine_stalled_is_held_once_more(timed, stalls, lagged):
    found, _ = timed(*[Habits(stalls_s=0.3)] * stalls, Habits(), ask="cancel")
    assert (found["trials"], found["lagged"]) == (2, lagged)


def test_a_stored_run_opens():
    run = SavedRun(ROOT / "tests/fixtures/timing-run-v2")
    assert "between 400 and 450 ms" in words(blocks_of(run))


def test_the_command_says_how_long_it_will_take_and_writes_a_report(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    attach(monkeypatch, write_commands(tmp_path / "set").parent)
    printed = command_line("timing set --system agent.toml --commands 1 --out run")
    assert printed.status == 0 and "expect about 1 minute" in printed.err
    assert printed.out.startswith("ours stops waiting for a speaker who pauses for about 0.62 s")
    assert "Each pause that was tried" in voiceprobe.report("run").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({}, "instant is given each command whole"),
        ({"ask": "haste"}, "no question 'haste'"),
        ({"cancel": "gone.wav"}, "gone.wav"),
        ({"where": {"tier": "multi_turn"}}, "no spoken command of one turn"),
    ],
)
def test_what_cannot_be_timed_is_refused_before_the_run(tmp_path, options, why):
    with pytest.raises(voiceprobe.VoiceprobeError, match=why):
        voiceprobe.timing(out=tmp_path / "run", **options)
    assert not (tmp_path / "run").exists()


def test_a_logged_calls_first_turn_is_timed_after_its_greeting(timed, tmp_path):
    command = open_dataset(tmp_path / "set").samples[0]
    request = command.turns[-1]
    sound, rate_hz = soundfile.read(request.file)
    caller = np.concatenate([np.zeros(3 * rate_hz), sound])
    soundfile.write(tmp_path / "call.wav", np.stack([caller[::-1], caller], 1), rate_hz)
    turns = (
        SampleTurn("assistant", text="Hello."),
        replace(request, audio=Segment(tmp_path / "call.wav", 3, None, 1)),
    )
    calls = Dataset("calls", (replace(command, turns=turns),))
    write_dataset(calls, tmp_path / "calls", audio="link")
    found, _ = timed(Habits(pause_s=0.62), subject=tmp_path / "calls", ask="pause")
    assert abs(found["pause"]["ends_turn"]["limit_ms"] - 620) <= 45
