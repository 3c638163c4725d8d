"""A decision on the terminal, in the report and on its page, and charts as files."""

from xml.etree import ElementTree

import pytest
from PIL import Image
from streamlit.testing.v1 import AppTest

import voiceprobe
from tests.candidates import benchmark, latency_pass
from tests.demo.test_report import Page
from tests.reports import MARKUP
from voiceprobe.demo.cli.main import main
from voiceprobe.demo.render import chart_files
from voiceprobe.demo.render.html import parts_of
from voiceprobe.demo.render.terminal import print_blocks
from voiceprobe.probes.findings.decision import blocks
from voiceprobe.probes.runs.decision.requirements import Prices, Requirements
from voiceprobe.probes.runs.decision.verdict import decide
from voiceprobe.probes.runs.folder import runs_folder
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("candidates")
    run = benchmark(folder / "cars", {"good": 0, "near": 2, "poor": 30}, count=80)
    return [run, latency_pass(folder / "times", run, {"good": 800, "near": 400, "poor": 200})]


def test_the_terminal_opens_with_who_meets_what(runs, capsys):
    needs, prices = Requirements(accuracy=0.8, p95_ms=500), Prices({"near": 0.002})
    print_blocks(blocks(decide(runs, needs, prices), runs))
    shown = capsys.readouterr().out
    in_order = [
        "Who meets what",
        "at least 80%",
        "✗ Misses: 760 ms",
        "✓ Meets: 97.5%",
        "% · of 80",
        "✗ Misses: 62.5%",
        "The winner is near: it alone meets every requirement.",
        "Licence and cost",
        "2.00",
    ]
    for text in in_order:
        _, found, shown = shown.partition(text)
        assert found, text


@pytest.mark.parametrize(
    ("needs", "words"),
    [
        ({}, "Too close to call between good and near. good got 100% of 80 right"),
        ({}, "About {samples_to_settle:,} samples"),
        ({"p95_ms": 10}, "No system meets every requirement."),
        ({"accuracy": 0.97, "p95_ms": 500}, "near leads, but may miss the requirement on accuracy"),
        ({"p95_ms": 250, "false_actions": 0.1}, "its false actions must be measured"),
    ],
)
def test_no_winner_is_named_without_the_evidence(runs, needs, words):
    decision = decide(runs, Requirements(**needs))
    card, verdict, *_ = blocks(decision, runs)
    assert words.format_map(decision) in str(verdict)
    assert not card.marked_rows


def test_the_report_opens_with_the_decision_and_its_chart_saves(runs, tmp_path):
    decision = decide(runs, Requirements(accuracy=0.8, p95_ms=500))
    folders, charts = [run.path for run in runs], tmp_path / "charts"
    file = voiceprobe.report(
        folders, out=tmp_path / "r.html", failures=0, decision=decision, charts=charts
    )
    page = Page(file.read_text())
    titles = "Who meets what", "The winner is", "Accuracy against", "Licence and", "What we found"
    places = [page.html.index(title, page.html.index("<main>")) for title in titles]
    assert places == sorted(places)
    saved = {a["download"]: a["href"][:14] for tag, a in page.tags if "download" in a}
    stem = "accuracy-against-latency"
    assert saved == {f"{stem}.png": "data:image/png", f"{stem}.svg": "data:image/svg"}
    drawn = set(ElementTree.parse(charts / f"01-{stem}.svg").getroot().itertext())
    assert drawn >= {"Accuracy against latency", "good", "poor", "at least 80%", "at most 500 ms"}
    with Image.open(charts / f"01-{stem}.png") as picture:
        assert picture.width > 1500


def test_charts_go_into_neither_a_run_nor_a_file(runs, tmp_path, capsys):
    run, out = runs[0].path, tmp_path / "r.html"
    for place in run / "samples", run / "run.json", out:
        assert main(["report", str(run), "--out", str(out), "--charts", str(place)]) != 0
        assert "folder for the charts" in capsys.readouterr().err
    with pytest.raises(VoiceprobeError, match="decision must be"):
        voiceprobe.report(run, out=out, decision={"accuracy": 0.9})
    assert not out.exists()


def test_a_systems_name_stays_text(runs):
    decision = decide(runs[:1], systems=["good"])
    decision["systems"][0] |= {"system": MARKUP, "licence": MARKUP, "notes": [MARKUP]}
    decision["contenders"] = [MARKUP]
    page = Page("".join(parts_of(blocks(decision, runs))))
    assert MARKUP in page.text
    assert not {"img", "script"} & {tag for tag, _ in page.tags}


def test_a_latency_pass_has_findings(runs):
    first, *_ = blocks_of(runs[1])
    assert first.text.startswith("good answered at least 95% of 80 requests within 760 ms")


def decide_page():
    from voiceprobe.demo.app.pages import decide

    decide.show()


def test_the_page_follows_the_requirements_and_renders_no_file_unasked(monkeypatch):
    run = benchmark(runs_folder() / "1-cars", {"good": 0, "poor": 15}, count=20)
    latency_pass(runs_folder() / "2-times", run, {"good": 800, "poor": 200})
    monkeypatch.delattr(chart_files, "vl_convert")
    page = AppTest.from_function(decide_page, default_timeout=120).run()

    def shown():
        assert not page.exception
        return " ".join(each.proto.body for each in page.get("html"))

    assert page.multiselect(key="decide-runs").value == ["1-cars", "2-times"]
    assert "The winner is good" in shown()
    page.number_input(key="decide-p95").set_value(50).run()
    assert "No system meets" in shown()
    page.number_input(key="decide-p95").set_value(0).run()
    assert "Give a number above 0" in shown()


@pytest.mark.parametrize(
    ("p95_ms", "words"),
    [("50", "No system meets"), ("inf", "The winner is good"), ("0", "Give a number above 0")],
)
def test_the_page_takes_its_requirements_and_prices_from_the_url(p95_ms, words):
    run = benchmark(runs_folder() / "1-cars", {"good": 0, "poor": 15}, count=20)
    latency_pass(runs_folder() / "2-times", run, {"good": 800, "poor": 200})
    page = AppTest.from_function(decide_page, default_timeout=120)
    page.query_params.update(
        {"decide-p95": p95_ms, "decide-price-good": "0.002", "decide-noise": "Of another run"}
    )
    assert not page.run().exception
    assert words in " ".join(each.proto.body for each in page.get("html"))
    assert page.number_input(key="decide-price-good").value == 0.002
    assert page.selectbox(key="decide-noise").value is None
