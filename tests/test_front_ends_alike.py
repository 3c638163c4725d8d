"""An option or a probe is declared once, and the command line, Python and the page all have it."""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

import voiceprobe
from tests.pins.bench import command_line, furnish, working_in
from tests.pins.scripted import tone
from tests.running import outcome
from tests.support import ROOT
from tests.timed_agent import attach, write_commands
from voiceprobe.probes.audio import tts
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.tts import VOICES
from voiceprobe.probes.datasets.sample import dataset_of, spoken_sample
from voiceprobe.probes.execution.jobs import known_jobs
from voiceprobe.probes.kinds import KINDS, Kind, kind_named
from voiceprobe.probes.options import options_of
from voiceprobe.probes.runs.folder import runs_folder
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import probe_of
from voiceprobe.probes.suite.running import resume
from voiceprobe.tools_registry.formats import load_registry

PATIENCE_S = 120
# What the page does in a way of its own.
NOT_IN_A_FORM = {
    "out": "each Start makes a folder, and Resume goes on in it",
    "fresh": "each Start makes a folder",
    "allow_download": "the job asks",
    "by": "the results have a view by tag",
    "model": "it is a part of a system on the Systems page",
    "sample_rate_hz": "only Python has arrays",
}


@pytest.fixture
def folder(tmp_path):
    furnish(tmp_path)
    with working_in(tmp_path):
        yield tmp_path


def opened(view, query=None, **state):
    source = f"from voiceprobe.demo.app.pages import {view}\n{view}.show()"
    page = AppTest.from_string(source, default_timeout=PATIENCE_S)
    page.query_params.update(query or {})
    for key, value in {"chosen": ["steady"], **state}.items():
        page.session_state[key] = value
    assert not page.run().exception
    return page


def finished(page, button):
    next(each for each in page.button if each.label.startswith(button)).click().run()
    job = known_jobs()[-1]
    assert job.wait(PATIENCE_S) and job.state == "done", job.error
    assert not page.run().exception
    return job


def form_of(name):
    import streamlit as st

    from voiceprobe.demo.app.run_form import Form
    from voiceprobe.probes.kinds import kind_named

    form = Form(kind_named(name))
    assert form.pick_subject()
    form.pick_the_rest()
    st.session_state.answered = set(form.values)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_every_option_is_in_all_three(kind, folder):
    options = options_of(probe_of(kind))
    function = getattr(voiceprobe, kind.function_name)
    assert inspect.signature(function).parameters.keys() == options.keys()
    assert all(f"\n{name}: " in function.__doc__ for name in options)

    flags = set(re.findall(r"--[\w-]+", command_line(f"{kind.name} --help").out))
    lacking = {n for n, o in options.items() if not (o.is_positional or flags & {*o.spellings})}
    assert lacking <= {"sample_rate_hz"}

    if kind.mends:
        outcome("eval", "set", system="steady")
    page = AppTest.from_function(form_of, args=(kind.name,), default_timeout=PATIENCE_S)
    page.session_state["converse-set-source"] = "talk"
    assert not page.run().exception
    assert page.session_state.answered == options.keys() - NOT_IN_A_FORM.keys()


def test_a_probe_is_one_file_and_one_line(folder, monkeypatch):
    line = Kind("steadiness", "tests.toy_probe:Steadiness", "Steadiness", "Ask several times.")
    KINDS.append(line)
    try:
        assert "Ask several times." in command_line("--help").out
        printed = command_line("steadiness set --system steady --limit 1 --repeats 3 --out run")
        assert "It held in 3 of 3 repeats." in printed.out
        assert "from 2 to 9" in command_line("steadiness set --repeats 1").err

        run = voiceprobe.steadiness("set", system="steady", limit=1, noise="white", snr_db=30)
        assert (run.summary["trials"], len(run.results)) == (2, 2)
        assert "It held in 2 of 2 repeats." in voiceprobe.report(run).read_text("utf-8")

        page = opened("probes", **{"probes-kind": "steadiness", "probes-set-source": "set"})
        page.number_input(key="steadiness-repeats").set_value(4).run()
        finished(page, "Start")
        assert any("of 24 repeats." in html.proto.body for html in page.get("html"))
    finally:
        KINDS.remove(line)
        vars(voiceprobe).pop("steadiness", None)


WITH_A_TOY_FIELD = """
import importlib.util, json, sys
spec = importlib.util.spec_from_file_location("voiceprobe.probes.audio.condition", "edited.py")
sys.modules[spec.name] = module = importlib.util.module_from_spec(spec)
spec.loader.exec_module(module)

import tests.conftest, voiceprobe
from tests.test_front_ends_alike import SavedRun, command_line, finished, opened
printed = command_line("eval set --system steady --limit 1 --wobble-hz 3 --json")
run = voiceprobe.sweep("set", system="steady", limit=1, snr_db=9, wobble_hz=4)
page = opened("benchmark", **{"benchmark-set-source": "set"})
page.number_input(key="benchmark-wobble_hz").set_value(5.0).run()
print(json.dumps([
    json.loads(printed.out)["condition"]["wobble_hz"],
    run.results[-1].to_dict()["condition"]["wobble_hz"],
    SavedRun(finished(page, "Start").folder).condition.wobble_hz,
    command_line("mix set/500.wav --out a.wav --wobble-hz 11").err.strip(),
    "wobble_hz" in module.Condition().to_dict(),
]))
"""


def test_a_field_of_a_condition_is_one_line(folder):
    source = (ROOT / "probes/audio/condition.py").read_text("utf-8")
    field = '    wobble_hz: float = option(0.0, "how fast it wobbles", "HZ", bounds=(0, 10))\n'
    last = "    cabin: Cabin | None = None\n"
    Path("edited.py").write_text(source.replace(last, field + last), "utf-8")
    done = subprocess.run([sys.executable, "-c", WITH_A_TOY_FIELD], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    refusal = "Error: --wobble-hz must be a number from 0 to 10, not 11.0."
    assert json.loads(done.stdout) == [3, 4, 5, refusal, False]


NOISY = {"noise": "white", "snr_db": 5, "effects": "clipping=1"}
STOPPED_RUNS = {
    "eval": NOISY,
    "sweep": {"noise": ["white", "parked.wav"], "snr_db": [20, 0], "limit": 2, "effects": "g711"},
    "breakpoint": {"noise": "white", "limit": 1, "seeds": 2, "min_snr_db": -10},
    "diagnose": NOISY | {"limit": 3},
    "voices": NOISY,
    "wording": {"as_text": True, "limit": 2},
    "false-actions": {"trials": 1, "kinds": ["silence", "commands"]},
    "endpointing": {"noise": "white", "snr_db": [20, 0], "limit": 1},
    "timing": {"commands": 1, "max_pause_s": 0.8, "noise": "parked.wav", "cancel": "set/500.wav"},
    "converse": {"mode": "rehydrated", "limit": 3},
    "latency": {"limit": 2},
    "vocabulary": {},
    "ask-back": {"most_asked_percent": 100},
    "descriptions": {"describe": {"lockDoors": "Lock up."}},
}


def unsure(request):
    return voiceprobe.Prediction("lockDoors()", confidence=0.5)


def test_every_kind_that_runs_trials_is_resumed_below():
    assert {kind.name for kind in KINDS} - STOPPED_RUNS.keys() == {"score"}


@pytest.mark.parametrize("name", STOPPED_RUNS)
def test_a_stopped_run_is_resumed_on_the_page_from_its_folder(name, folder, monkeypatch):
    def trials():
        return sorted(
            json.dumps(r.to_dict("sample_id", "system", "condition", "verdict"))
            for r in SavedRun(out).records()
        )

    out, subject = (
        runs_folder() / name,
        {"converse": "talk", "endpointing": "bundled"}.get(name, "set"),
    )
    systems = {} if name == "endpointing" else {"system": "steady"}
    if name == "timing":
        subject, systems = write_commands(folder / "words"), {"system": attach(monkeypatch, folder)}
    if kind_named(name).mends:
        system = unsure if name == "ask-back" else "steady"
        subject, systems = outcome("eval", "set", system=system, **NOISY).folder, {}
    outcome(name, subject, out=out, **systems, **STOPPED_RUNS[name])
    whole, manifest = trials(), SavedRun(out).manifest
    results = out / "results.jsonl"
    results.write_bytes(results.read_bytes().splitlines(keepends=True)[0])

    page = opened(kind_named(name).page.lower(), {"run": name})
    finished(page, "Resume")
    assert trials() == whole
    assert (SavedRun(out).settings, SavedRun(out).manifest.grids) == (
        manifest.settings,
        manifest.grids,
    )
    assert not any(button.label == "Resume" for button in page.button)


def stopping_at(wanted):
    def progress(step, fraction=None):
        if step.startswith(wanted):
            raise KeyboardInterrupt

    return progress


@pytest.mark.parametrize(
    ("name", "step", "options"),
    [
        ("voices", "Speaking", {"limit": 1, "rate": 1, "voice": VOICES[0]}),
        ("false-actions", "Making the audio", {"trials": 1, "kinds": "noise,commands"}),
    ],
)
def test_a_run_that_was_stopped_before_its_audio_was_made_is_resumed(
    name, step, options, folder, monkeypatch
):
    monkeypatch.setattr(tts, "find_piper", lambda: "piper")
    monkeypatch.setattr(tts, "speak", lambda texts, *_: [Clip(tone(500)) for _ in texts])
    with pytest.raises(KeyboardInterrupt):
        outcome(name, "set", system="steady", out="run", progress=stopping_at(step), **options)
    resumed = resume(Path("run"))
    unbroken = outcome(name, "set", system="steady", **options).run
    assert [r.verdict for r in resumed.records()] == [r.verdict for r in unbroken.records()]
    assert not any(record.failed_to_run or record.oracle for record in resumed.records())


def test_a_recording_that_is_only_in_memory_is_needed_to_resume(folder):
    take = dataset_of(spoken_sample([Clip(tone(500))], load_registry(Path("set/tools.json"))))
    with pytest.raises(KeyboardInterrupt):
        outcome("sweep", take, system="steady", snr_db=9, out="run", progress=stopping_at("Run"))
    with pytest.raises(voiceprobe.VoiceprobeError, match="never saved"):
        resume(Path("run"))
    assert [record.was_heard for record in resume(Path("run"), take=take).records()] == [True] * 2


def test_python_takes_several_systems_and_a_gate(folder):
    run = voiceprobe.evaluate("set", system=["steady", "shaky"], noise="white", fail_under="100%")
    assert [each["system"] for each in run.summary["systems"]] == ["steady", "shaky"]
    assert len(run.results) == 12
    assert "under 100%" in run.gates_missed[-1]


@pytest.mark.parametrize("line", [["--help"], ["eval", "--help"], ["doctor", "--help"]])
def test_help_imports_no_numpy_and_no_other_probe(line):
    code = "import sys; from voiceprobe.demo.cli.main import main\n"
    code += f"try: main({line})\nfinally: print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert not {"numpy", "pydantic", "voiceprobe.probes.suite.running"} & set(loaded)
    assert ("voiceprobe.probes.suite.probe" in loaded) == (line[0] == "eval")
