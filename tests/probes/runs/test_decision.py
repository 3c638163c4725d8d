"""Deciding from run folders, by the commands and from Python."""

import json

import pytest

import voiceprobe
from tests.records import a_record
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.condition import Cabin, Condition, NoiseLayer
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call

CLEAN = Condition()
HIGHWAY = Condition("highway", 5)
FAILED = {"status": "error", "verdict": "failed", "timing_ms": {}}


def results(marks, condition=CLEAN, time_ms=100, **tags):
    """A result for each mark: + is right, - is a wrong call, and ! failed to run."""
    return [
        a_record(
            mark == "+",
            sample_id=f"s{number}",
            utterance=f"s{number}",
            calls=[Call("open")] if mark == "-" else [],
            timing_ms={"total": time_ms},
            recipe=condition.to_dict(),
            tags=tags,
            oracle=False,
            text=None,
        ).updated(**FAILED if mark == "!" else {})
        for number, mark in enumerate(marks)
    ]


@pytest.fixture
def saved(tmp_path):
    def save(kind, by_system, changes=None, rules="typed", condition=CLEAN, **facts):
        folder = RunFolder(tmp_path / f"{kind}-{len(list(tmp_path.iterdir()))}")
        specs = {
            name: presets()["smol"].model_copy(update={"name": name, **(changes or {})}).settings()
            for name in by_system
        }
        settings = {"rules": rules, "dataset": "", "condition": condition.to_dict()}
        with folder.writing(settings, specs, {"kind": kind, "dataset": "", **facts}):
            folder.append(*(r.updated(system=name) for name, rs in by_system.items() for r in rs))
        return folder.path

    return save


def marks_of(decision, measure):
    return {row["system"]: row[measure]["meets"] for row in decision["systems"]}


def outcome(decision):
    return decision["verdict"], decision["reason"], decision["winner"]


def test_a_requirement_is_met_missed_unsure_or_not_measured(saved):
    marks = {"good": "+" * 60, "bad": "+-" * 30, "near": "+" * 54 + "-" * 6}
    sweep = saved("sweep", {n: results("+" * 60) + results(m, HIGHWAY) for n, m in marks.items()})
    quiet = saved("eval", {"other": results("+" * 60)})
    decision = voiceprobe.decide([sweep, quiet], min_accuracy="90%", at_noise="highway")
    assert decision["condition"] == HIGHWAY.label
    assert [*marks_of(decision, "accuracy").values()] == ["yes", "no", "unsure", "not measured"]
    assert outcome(decision) == ("not_measured", "no_shared_samples", None)


@pytest.mark.parametrize(
    ("noisy", "condition"),
    [
        ("", "No added noise"),
        ("+", "No added noise, but 1 of 3 samples have their own"),
        ("+++", "Each sample's saved noise"),
    ],
)
def test_noise_that_the_samples_brought_is_not_called_none(saved, noisy, condition):
    run = saved("eval", {"a": results(noisy, HIGHWAY) + results("+++")[len(noisy) :]})
    assert voiceprobe.decide(run)["condition"] == condition


def test_a_noise_at_several_levels_needs_one_named(saved):
    run = saved("sweep", {"a": results("++", HIGHWAY) + results("--", Condition("highway", 0))})
    with pytest.raises(VoiceprobeError, match="by its name and level"):
        voiceprobe.decide(run, at_noise="highway")
    assert voiceprobe.decide(run, at_snr_db=0)["systems"][0]["accuracy"]["value"] == 0
    assert "No run has" in voiceprobe.decide(run, at_noise="rain")["warnings"][0]


def test_the_winner_must_beat_every_other(saved):
    marks = {"a": "+" * 40, "b": "+" * 37 + "---", "c": "+-" * 20, "twin": "+" * 40}
    run = saved("eval", {name: results(each) for name, each in marks.items()})
    close = voiceprobe.decide(run, system=["a", "b", "c"])
    assert (close["verdict"], close["contenders"]) == ("too_close", ["a", "b"])
    assert close["samples_to_settle"] > 40
    assert outcome(voiceprobe.decide(run, system=["c", "a"])) == ("winner", "beats_the_others", "a")
    same = voiceprobe.decide(run, system=["a", "twin"])
    assert (same["reason"], same["samples_to_settle"]) == ("never_differ", None)


def test_the_only_one_that_meets_wins_but_never_on_an_open_requirement(saved):
    runs = [
        saved("eval", {"slow": results("+" * 80), "fast": results("+++-" * 20)}),
        saved("latency", {"slow": results("+" * 80, time_ms=900), "fast": results("+" * 80)}),
    ]

    def asking(**more):
        return outcome(voiceprobe.decide(runs, max_p95_ms=500, **more))

    assert asking() == ("winner", "only_one_meets", "fast")
    assert asking(min_accuracy=0.7) == ("too_close", "requirement_unsure", None)
    assert asking(max_memory_gb=8) == ("not_measured", "requirement_not_measured", None)
    assert asking(min_accuracy=0.95) == ("none_meets", "all_ruled_out", None)


def test_failed_trials_flatter_no_figure(saved):
    marks, memory = "+" * 80 + "!" * 20, {"a": {"ram_gb": 1.0}}
    idle = results(marks, stimulus="noise")
    runs = [
        saved("eval", {"a": results(marks)}),
        saved("latency", {"a": results(marks)}, passes=memory),
        saved("false-actions", {"a": idle, "a, gate off": idle}),
    ]
    needs = {"min_accuracy": 0.9, "max_p95_ms": 500, "max_memory_gb": 2, "max_false_actions": 0.1}
    (row,) = voiceprobe.decide(runs, **needs)["systems"]
    said = [row[each]["meets"] for each in ("accuracy", "p95_ms", "memory_gb", "false_actions")]
    assert said == ["no", "no", "unsure", "unsure"]
    json.dumps(row, allow_nan=False)


def test_an_unfinished_run_meets_nothing(saved):
    run = saved("eval", {"a": results("+" * 60)}, samples=100)
    assert marks_of(voiceprobe.decide(run, min_accuracy=0.5), "accuracy") == {"a": "unsure"}


def test_false_actions_leave_out_the_real_commands(saved):
    mixed = results("-" * 100, stimulus="commands")[60:] + results("+" * 60, stimulus="noise")
    run = saved("false-actions", {"a": mixed, "b": results("+-" * 30, stimulus="noise")})
    decision = voiceprobe.decide(run, max_false_actions="10%")
    assert marks_of(decision, "false_actions") == {"a": "yes", "b": "no"}


def test_results_on_other_audio_are_not_paired(saved):
    audio = {"a": "+" * 30, "b": "-" * 30}
    runs = [
        saved("eval", {n: [r.updated(audio_hash=n) for r in results(m)]}) for n, m in audio.items()
    ]
    assert voiceprobe.decide(runs)["reason"] == "no_shared_samples"


def test_text_meets_no_requirement_on_noise_or_latency(saved):
    typed = [r.updated(oracle=True) for r in results("+" * 80, Condition(as_text=True))]
    runs = [saved("eval", {"a": typed}, condition=HIGHWAY), saved("latency", {"a": typed})]
    decision = voiceprobe.decide(runs, min_accuracy=0.9, at_noise="highway", max_p95_ms=500)
    assert marks_of(decision, "accuracy") == {"a": "not measured"}
    assert marks_of(decision, "p95_ms") == {"a": "unsure"}
    idle = saved("false-actions", {"a": [r.updated(tags={"stimulus": "chat"}) for r in typed]})
    assert "went as text" in voiceprobe.decide(idle)["systems"][0]["notes"][0]


def test_a_cabin_at_another_speech_level_is_another_trial(saved):
    def parked(speech_dbfs):
        return Condition((NoiseLayer("parked.wav"),), cabin=Cabin("parked", speech_dbfs))

    loud = saved("sweep", {"a": results("+" * 30, parked(-10))})
    quiet = saved("sweep", {"b": results("-" * 30, parked(-50))})
    assert voiceprobe.decide([loud, quiet], at_noise="parked")["reason"] == "no_shared_samples"


def test_a_silent_agents_request_has_no_time(saved):
    spoke, silent = results("++", time_ms=360)
    by_system = {"a": [spoke, silent.updated(timing_ms={})], "b": [silent.updated(timing_ms={})]}
    decision = voiceprobe.decide(
        [saved("latency", by_system)], prices=dict.fromkeys("ab", "2/hour")
    )
    assert [row["cost_per_1000"] for row in decision["systems"]] == [pytest.approx(0.2), None]


def test_costs_come_from_each_kind_of_price(saved):
    timed = saved("latency", {n: results("++", time_ms=360) for n in "abc"}, durations_s={"s0": 3})
    prices = {"a": "0.002/command", "b": "2/hour", "c": ["0.06/minute", "2/hour"], "d": "2/hour"}
    decision = voiceprobe.decide([timed, saved("eval", {"d": results("+")})], prices=prices)
    costs = [row["cost_per_1000"] for row in decision["systems"]]
    assert costs == [pytest.approx(2), pytest.approx(0.2), pytest.approx(3.2), None]


def test_warnings_name_unchecked_rows_and_their_writer_and_a_note_changed_settings(saved):
    rows = results("++", label="model-labelled", written_by=presets()["smol"].caller.model)
    runs = [saved("eval", {"a": rows}), saved("latency", {"a": rows}, {"shortlist_size": 3})]
    decision = voiceprobe.decide(runs)
    for words in "2 of 2 samples are model-labelled", "a wrote 2 of the 2":
        assert words in " ".join(decision["warnings"])
    assert "other settings (shortlist_size)" in " ".join(decision["systems"][0]["notes"])


def test_a_licence_is_no_setting_and_is_not_inherited_by_another_model(saved):
    smol = presets()["smol"]
    assert "licence" not in smol.settings()
    assert revise(smol, {"caller": {"model": "our/model"}}, "").licence is None
    run = saved("eval", {n: results("+") for n in ("smol", "a", "b")}, licences={"a": "Ours"})
    licences = [row["licence"] for row in voiceprobe.decide(run)["systems"]]
    assert licences == [None, "Ours", None]


def test_compare_decides_among_three_runs(saved, capsys):
    marks = {"a": "+" * 30, "b": "-" * 30, "c": "+-" * 15}
    runs = [str(saved("eval", {name: results(each)})) for name, each in marks.items()]
    assert main(["compare", *runs, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winner"] == "a"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--min-accuracy", "90"], "ambiguous"),
        (["--max-p95-ms", "nan"], "above 0"),
        (["--price", "a=$2"], "is not a price"),
        (["--price", "a=-2/hour"], "0 or more"),
        (["--price", "z=2/hour"], "No run has a system 'z'"),
        (["--decide", "--fail-on-regression"], "a before and an after"),
        (["--decide"], "Score one again"),
    ],
)
def test_bad_input_is_named(saved, capsys, flags, words):
    runs = saved("eval", {"a": results("+")}), saved("eval", {"b": results("+")}, rules="bfcl")
    assert main(["compare", *map(str, runs), *flags]) == 2
    assert words in " ".join(capsys.readouterr().err.split())
