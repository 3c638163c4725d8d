"""Conversations, verdicts and reply tasks, on the terminal, in the report and on the pages."""

import json
from dataclasses import replace
from html import escape

import pytest
from streamlit.testing.v1 import AppTest

from tests.conversations import Replayer, gold_run
from tests.judged import INVENTED, REASON, judge_server, judge_toml, short_script, two_systems
from tests.mock_server import MockServer, completion, failure
from tests.running import evaluate
from tests.scripted import Scripted
from tests.support import sample_audio, write_rows, write_systems
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.execution.jobs import known_jobs
from voiceprobe.probes.runs.folder import runs_folder


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        assert main([str(each) for each in arguments]) == 0
        return " ".join(capsys.readouterr().out.split())

    return run


@pytest.fixture
def referee():
    with judge_server() as server:
        write_systems(judge_toml(server))
        yield


def page(name):
    from importlib import import_module

    import_module(f"voiceprobe.demo.app.pages.{name}").show()


def opened(name, run=None):
    app = AppTest.from_function(page, args=(name,), default_timeout=60)
    if run:
        app.query_params["run"] = run
    return app.run()


def text_of(app):
    assert not app.exception
    return " ".join(each.proto.body for each in app.get("html"))


def test_the_report_gives_the_rules_and_the_judge_with_its_reasons(tmp_path, printed, referee):
    run = two_systems(tmp_path)
    assert "Judged by referee" in printed("judge", run.path, "--judge", "referee")
    printed("report", run.path)
    html = (run.path / "report.html").read_text()

    assert "right thing in 3 of 4 turns" in html and "2 of 3 turns needing a call" in html
    assert "It first went wrong at turn 1 of “" in html and "put it right in 1 of 1 turn" in html
    assert "Judged by referee" in html and "How far the judges agree" in html
    assert escape(INVENTED) in html and escape(REASON) in html and INVENTED not in html
    assert html.count("data:audio/mpeg") == 2


@pytest.mark.parametrize("mode", ["continuous", "rehydrated"])
def test_turns_are_paired_and_dependent_ones_are_called_so(tmp_path, printed, mode):
    run, is_continuous = two_systems(tmp_path, mode), mode == "continuous"
    found = json.loads(printed("compare", run.path, "--json"))

    assert found["paired"] == 4 and [each["sample_id"] for each in found["broken"]] == ["turn_1"]
    assert found["independent"] != is_continuous
    assert ("are not independent" in printed("compare", run.path)) == is_continuous


def test_the_page_starts_a_conversation_and_retries_what_failed(tmp_path):
    def answer(request):
        return failure(400) if len(server.requests) == 2 else completion("No.")

    def click(label):
        next(each for each in app.button if each.label.startswith(label)).click().run()
        assert known_jobs()[-1].wait(60) and known_jobs()[-1].error is None
        return text_of(app.run())

    with MockServer(answer) as server:
        write_systems(judge_toml(server))
        app = opened("conversation")
        app.text_input("converse-set-source").set_value(str(short_script(tmp_path)))
        next(each for each in app.button if each.label == "Open").click().run()
        app.multiselect("converse-systems").set_value(["referee"]).run()
        assert "Failed to run" in click("Start: 4 turns")
        text = click("Retry the 1")

    assert "Failed to run" not in text and "1 of 4" in text and "First wrong: turn 0 of “" in text


def test_a_spoken_reply_plays_and_its_figures_show(tmp_path, monkeypatch):
    speech, replay = SampleTurn(audio=sample_audio("direct/05")).clip(), Replayer.predict
    monkeypatch.setattr(
        Replayer, "predict", lambda *given: replace(replay(*given), reply_audio=speech)
    )
    runs_folder().mkdir(parents=True, exist_ok=True)
    gold_run(runs_folder(), dataset=open_dataset(short_script(tmp_path)), limit=1)
    app = opened("conversation", "run")

    assert "Spoken replies" in text_of(app) and len(app.get("audio")) == 2


def test_a_judged_eval_of_replies_reads_as_replies_everywhere(tmp_path, printed, referee):
    rows = [
        {"text": "Capital of France?", "tools": [], "expect": {"answer": "Paris"}},
        {"text": "Capital of Peru?", "tools": [], "expect": {"answer": "Lima"}},
    ]
    dataset = open_dataset(write_rows(tmp_path / "quiz.jsonl", rows))
    folder = runs_folder() / "quiz"
    evaluate(dataset, [Scripted("Paris, I think.")], Condition(as_text=True), out=folder)
    printed("judge", folder, "--judge", "referee")
    printed("report", folder)
    app = opened("benchmark", "quiz")
    app.session_state["view-quiz"] = "Failures"

    for text in (folder / "report.html").read_text(), text_of(app.run()):
        assert "Answer accuracy" in text and "50.0%" in text and "Judged by referee" in text
        assert "Lima" in text and "Paris, I think." in text
        assert not any(words in text for words in ("Tool accuracy", "No call", "to the call"))
