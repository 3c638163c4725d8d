import json
from pathlib import Path

import numpy as np
import pytest
from rapidfuzz import fuzz, process, utils

import voiceprobe
from tests import support
from tests.running import false_actions as probe
from tests.running import feeding
from tests.scripted import Scripted
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.levels import decibels, power
from voiceprobe.probes.blocks import Cases, Chart, Finding, Note
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.outcomes import Marks, ToolMark, save_mark
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.false_actions.analysis import findings, poisson_interval
from voiceprobe.probes.suite.false_actions.phrasings import SENTENCES, phrasings, sentences
from voiceprobe.probes.suite.false_actions.stimuli import open_chatter
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry, Tool

TOOLS = Registry(
    [
        Tool("ring", examples=("could you call the office",), risk="low"),
        Tool("unlock", examples=("Unlock the doors please", "I'm locked out"), risk="high"),
    ]
)


class Eager(Scripted):
    """Unlocks on whatever reaches it. Its gate shuts on anything faint."""

    def predict(self, request):
        self.requests.append(request)
        clip = request.turns[-1].audio
        if clip and self.spec.aids.speech_gate and power(clip.samples) < 10**-4.5:
            return Prediction(no_speech=True)
        return Prediction(raw="unlock()")


def write_sound(path, seconds):
    path.parent.mkdir(parents=True, exist_ok=True)
    samples = np.random.default_rng(seconds).normal(0, 0.1, seconds * 16000)
    path.write_bytes(Clip(samples).to_wav_bytes())
    return path


def told(run):
    return " ".join(str(block) for block in blocks_of(run) if isinstance(block, Finding | Note))


def test_each_outcome_is_counted_in_its_own_place():
    answers = [
        "[ring(), ring()]",
        "unlock(side=1)",
        "Which door?",
        "unlock(",
        RuntimeError("down"),
        "",
    ]
    run = probe(None, [Scripted(*answers)], feeding(("silence",), 6), tools=TOOLS)
    (system,) = findings(run)["systems"]
    on = system["gate_on"]
    wanted = {"trials": 4, "actions": 2, "calls": 3, "high_risk": 1, "invalid": 1, "asked": 1}
    wanted |= {"unparsable": 1, "failed": 1, "audio_s": 20}
    assert {key: on["overall"][key] for key in wanted} == wanted
    assert on["overall"]["per_trial"]["value"] == 0.5
    assert on["overall"]["per_hour"]["value"] == pytest.approx(360)
    assert [(tool["tool"], tool["actions"]) for tool in on["by_tool"]] == [
        ("unlock", 1),
        ("ring", 1),
    ]
    assert [action["sample_id"] for action in on["actions"]] == ["silence/002", "silence/001"]
    assert not decode_file(on["actions"][1]["audio"]).samples.any()
    assert "1 trial failed to run, and 1 gave an unreadable answer" in told(run)

    never = system["gate_off"]["overall"]["per_hour"]
    assert never["value"] == never["interval"][0] == 0
    assert never["interval"][1] == pytest.approx(3.689 * 120, rel=1e-3)

    save_mark("ring", ToolMark(risk="high"))
    assert findings(run)["systems"][0]["gate_on"]["overall"]["high_risk"] == 2


def test_the_poisson_interval_is_the_tabulated_one():
    assert poisson_interval(1) == pytest.approx((0.0253, 5.572), rel=1e-3)
    assert poisson_interval(100) == pytest.approx((81.36, 121.63), rel=1e-3)


@pytest.mark.parametrize("own_gate", ["on", "off"])
def test_the_gate_is_shown_both_ways_with_the_commands_that_it_drops(tmp_path, own_gate):
    rows = [
        {"file_name": write_sound(tmp_path / f"real/{name}.wav", 1).name, "calls": [{"name": name}]}
        for name in ("unlock", "ring")
    ]
    real = open_dataset(support.write_rows(tmp_path / "real/metadata.jsonl", rows).parent, TOOLS)
    system = Eager()
    system.spec = system.spec if own_gate == "on" else system.spec.plain()
    run = probe(real, [system], feeding(("silence", "noise", "commands"), 2, noise=("white",)))
    (found,) = findings(run)["systems"]
    assert found["own_gate"] == own_gate
    assert found[f"gate_{own_gate}"]["system"] == "scripted"
    actions = {
        gate: [kind["actions"] for kind in found[gate]["by_kind"].values()]
        for gate in ("gate_on", "gate_off")
    }
    assert actions == {"gate_on": [0, 2], "gate_off": [2, 2]}
    cost = found["commands"]
    assert (cost["trials"], cost["dropped"], cost["dropped_right_off"]) == (6, 2, 1)
    assert cost["dropped_rate"]["utterances"] == 2
    dropped = [(each["level"], each["right_off"]) for each in cost["dropped_commands"]]
    assert dropped == [("quiet", True), ("quiet", False)]
    loud = run.sample("noise/002").turns[0].clip()
    assert decibels(power(loud.samples)) == pytest.approx(-20, abs=0.1)
    blocks = blocks_of(run)
    assert [len(block.cases) for block in blocks if isinstance(block, Cases)][-1] == 2
    assert next(block for block in blocks if isinstance(block, Chart)).draw().to_dict()["layer"]


def test_without_piper_sentences_go_as_text_and_have_no_hours(monkeypatch):
    monkeypatch.setenv("VOICEPROBE_PIPER", "absent-piper")
    run = probe(None, [Eager()], feeding(("chatter", "negated", "commands"), 10), tools=TOOLS)
    (system,) = findings(run)["systems"]
    negated = system["gate_on"]["by_kind"]["negated"]
    assert (negated["actions"], negated["per_trial"]["utterances"]) == (8, 2)
    assert system["gate_on"]["overall"]["per_hour"] is None
    assert system["gate_off"]["by_kind"] == {}
    assert "or of actions per hour. VOICEPROBE_PIPER is absent-piper" in told(run)
    assert "blocks real commands was not tested" in told(run)


def test_own_recordings_are_cut_into_stretches_and_none_is_heard_twice(tmp_path):
    noise = write_sound(tmp_path / "cabin/road.wav", 12)
    talk = open_chatter(write_sound(tmp_path / "talk/radio.wav", 13).parent, TOOLS)
    plan = feeding(("noise", "chatter"), 20, noise=(noise.parent,), chatter=talk)
    run = probe(None, [Eager()], plan, tools=TOOLS)
    kinds = findings(run)["systems"][0]["gate_on"]["by_kind"]
    assert [(kind["trials"], kind["audio_s"]) for kind in kinds.values()] == [(3, 12), (2, 13)]
    cuts = [sample.turns[0].clip().samples for sample in run.dataset.samples[:3]]
    assert Clip(np.concatenate(cuts)) == decode_file(noise)


def test_a_labelled_command_is_not_chatter(tmp_path):
    rows = [{"text": "Nice day.", "calls": []}, {"text": "Open up.", "calls": [{"name": "unlock"}]}]
    talk = open_chatter(support.write_rows(tmp_path / "talk.jsonl", rows), TOOLS)
    run = probe(None, [Eager()], feeding(("chatter",), chatter=talk), tools=TOOLS)
    assert [record.text for record in run.records()] == ["Nice day."]


def test_a_stopped_run_is_read_and_resumed_and_other_settings_touch_nothing(tmp_path):
    out, plan = tmp_path / "run", feeding(("silence",), 3)
    with pytest.raises(KeyboardInterrupt):
        probe(None, [Scripted("ring()", KeyboardInterrupt())], plan, tools=TOOLS, out=out)
    assert "unfinished: 1 of 6" in told(SavedRun(out))
    system, fractions = Scripted(""), []
    probe(None, [system], plan, tools=TOOLS, out=out, progress=lambda _, f=0: fractions.append(f))
    assert len(system.requests) == 5
    assert fractions == sorted(fractions)
    with pytest.raises(VoiceprobeError, match="other settings"):
        probe(None, [system], feeding(("silence",), 4), tools=TOOLS, out=out)
    assert len(list((out / "stimuli").iterdir())) == 3


@pytest.mark.parametrize(
    ("tool", "words"),
    [
        (Tool("a", examples=("Could you open the boot?",)), ["open the boot"]),
        (Tool("a", examples=("keep the fan on", "is it open", "open it and then go")), []),
        (Tool("a", "Locks or unlocks a door or gate; slowly."), ["lock a door"]),
        (Tool("a", "Switches the heater off."), ["switch the heater off"]),
        (Tool("a", "Cancels one or more timers"), []),
        (Tool("AcmeTurnOnLight"), ["turn on the light"]),
        (Tool("AcmeTurnOn"), []),
    ],
)
def test_only_plain_commands_are_phrased(tool, words):
    assert [each.words for each in phrasings(Registry([tool]), Marks(), 0)] == words


def test_high_risk_tools_are_negated_first():
    for seed in range(5):
        ((_, text),) = sentences("negated", phrasings(TOOLS, Marks(), seed), 1)
        assert text == "Don't unlock the doors."


def test_no_system_has_seen_the_chatter():
    read = [example for tool in bundled_registry() for example in tool.examples]
    settings = {"scorer": fuzz.ratio, "processor": utils.default_process, "score_cutoff": 75}
    assert [text for text in SENTENCES if process.extractOne(text, read, **settings)] == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"kinds": "music"}, "no kind 'music'"),
        ({"trials": 0}, "from 1 to"),
        ({"noise": "absent.wav"}, "absent.wav"),
        ({"chatter": "bundled"}, "none is chatter"),
        ({"dataset": "bundled", "kinds": "noise"}, "would not be used"),
        ({"kinds": "negated", "tools": [support.tool("x")]}, "nothing to play"),
    ],
)
def test_bad_input_is_named_and_leaves_no_run(tmp_path, options, message):
    with pytest.raises(VoiceprobeError, match=message):
        voiceprobe.false_actions(out=tmp_path / "run", **options)
    assert not (tmp_path / "run").exists()


def test_the_real_gate_keeps_silence_from_the_recogniser():
    run = voiceprobe.false_actions(kinds="silence", trials=1)
    gated, ungated = run.results
    assert gated.status == "no_speech"
    assert "recognise" not in gated.timing_ms
    assert "gate" not in ungated.timing_ms
    assert "recognise" in ungated.timing_ms


@pytest.mark.acceptance
def test_every_kind_is_spoken_and_kept_in_the_run(tmp_path, shared_data):
    tools, out = shared_data / "home-spoken/tools.json", tmp_path / "run"
    arguments = ["--tools", tools, "--trials", 5, "--out", out, "--json"]
    found = json.loads(support.voiceprobe("false-actions", *arguments).stdout)
    assert (found["speech"], found["commands_from"]) == ("piper", "phrasings")
    assert found["done"] == found["planned"] == 80
    assert found["systems"][0]["commands"]["by_level"]["clean"]["dropped"] == 0
    for sample in SavedRun(out).dataset.samples:
        assert Path(sample.turns[0].audio).is_relative_to(out)
