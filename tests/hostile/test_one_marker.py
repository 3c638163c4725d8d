"""One marker, in every text of a registry, a data set, a system and a model's output, is carried
into each command's output and each page. It must arrive, and must not act."""

import pytest
from streamlit.testing.v1 import AppTest

from tests.hostile import marker
from tests.hostile.commands import RUNS, UNTRIED, arguments_of
from tests.hostile.pages import inspect, inspect_every_view, open_page, press
from tests.hostile.world import World
from voiceprobe.demo.cli.main import commands
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.live.playlists.playlist import (
    LivePrompt,
    Moment,
    Playlist,
    SampleSource,
    SystemChoice,
)
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.tools_registry.formats import load_registry

_QUICK = ("eval", "converse", "wording", "run", "dataset", "tools", "draft", "score", "judge")
_PAGES = {"eval": "benchmark", "converse": "conversation"}


def quick_or_not(names, quick=_QUICK):
    slow = [pytest.mark.acceptance]
    return [pytest.param(name, marks=[] if name in quick else slow) for name in names]


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    with World(tmp_path_factory.mktemp("hostile") / "a" / "b" / "c") as world:
        yield world


@pytest.fixture
def world(started, private_data_folder, monkeypatch):
    monkeypatch.setenv("VOICEPROBE_HOME", str(started.home))
    yield started
    assert not started.fetched
    # The sample ids climb three folders.
    for folder in started.folder.parents[:3]:
        assert len(list(folder.iterdir())) == 1
    assert not [path for path in started.folder.rglob("*") if path.name == "zq)"]


@pytest.fixture(params=[inspect, pytest.param(inspect_every_view, marks=pytest.mark.acceptance)])
def look(request):
    return request.param


def made(world, command):
    if not world.run_path(command).exists():
        world.command(*arguments_of(world, command))
    return world.run_path(command)


def own_tools(world):
    return {"tools": "own", "own_tools": load_registry(world.tools)}


@pytest.mark.parametrize("command", quick_or_not(sorted(commands().keys() - UNTRIED.keys())))
def test_a_command_prints_no_escape(world, command):
    made(world, "eval")
    status, printed = world.command(*arguments_of(world, command))
    # 1 is for the samples that the server refuses. `bench` needs Whisper, and says so.
    assert status in ((2,) if command == "bench" else (0, 1)), printed
    assert "zq" in printed or command == "doctor"
    marker.assert_inert_terminal(printed)


@pytest.mark.acceptance
def test_a_models_drafts_and_refusals_print_no_escape(world, tmp_path):
    models = ["--writer", world.system, "--per-tool", 2]
    asked = len(world.requests)
    _, printed = world.command("draft", "--tools", world.tools, "--out", tmp_path / "set", *models)
    assert len(world.requests) > asked, printed
    assert "zq" in printed
    marker.assert_inert_terminal(printed)


@pytest.mark.parametrize("command", quick_or_not(RUNS, ["converse"]))
def test_a_report_its_table_and_its_charts_hold_only_text(world, command, tmp_path):
    page, table, charts = tmp_path / "report.html", tmp_path / "results.csv", tmp_path / "charts"
    files = ["--out", page, "--csv", table, "--charts", charts]
    status, printed = world.command("report", made(world, command), *files)
    assert status == 0, printed
    assert "&lt;zq&gt;" in page.read_text()
    for file in page, *charts.glob("*.svg"):
        marker.assert_inert_html(file.read_text())
    marker.assert_inert_csv(table.read_bytes())


@pytest.mark.parametrize("command", quick_or_not(RUNS))
def test_a_runs_page(world, command, look):
    assert look(open_page(_PAGES.get(command, "probes"), {"run": made(world, command).name}))


@pytest.mark.parametrize("page", ["compare", "decide", "tools", "systems"])
def test_the_pages_that_list_runs_tools_and_systems(world, page, look):
    made(world, "eval")
    assert look(open_page(page, **own_tools(world)))


@pytest.mark.parametrize("job", ["Review", "Record", "Label"])
def test_the_collect_page(world, job, look):
    query = {"set": world.dataset.name, "job": job, "speaker": world.text}
    assert look(open_page("collect", query))


def test_the_live_page(world, look):
    log, chosen = TakeLog(), [world.system, world.rival]
    state = {"way": "Sample", "browses_dataset": True, "live-set-source": str(world.dataset)}
    app = open_page("live", takes=log, chosen=chosen, **state, **own_tools(world))
    inspect(app)
    # The server gives each kind of answer in turn.
    for _ in range(3):
        assert press(app, "Next")
    assert look(app)


@pytest.mark.parametrize(
    "careless",
    [
        "st.caption(text)",
        "st.expander(text)",
        "st.tabs([text])",
        "st.pills('Tier', [text])",
        "st.button('Go', help=text)",
        "st.toast(text)",
        "st.html(f'<div>{text}</div>')",
        "st.html(f'<div title=\"{html.escape(text, quote=False)}\"></div>')",
    ],
)
def test_a_careless_page_would_be_caught(world, careless):
    source = f"import html, streamlit as st\ntext = {world.text!r}\n{careless}"
    with pytest.raises(AssertionError, match=r"Markdown|Markup"):
        inspect(AppTest.from_string(source, default_timeout=300))


def test_the_present_page(world):
    sample_id = open_dataset(world.dataset).samples[0].sample_id
    short, systems = world.text[:80], (SystemChoice(name=world.system),)
    about = {"caption": short, "systems": systems, "tools": str(world.tools)}
    moments = (
        Moment(sample=SampleSource(sample_id=sample_id, dataset=str(world.dataset)), **about),
        Moment(live=LivePrompt(prompt=short), **about),
    )
    playlist = Playlist(title=short, moments=moments)
    app = open_page("present", playlist=playlist, playlist_opened=playlist, playlist_round=0)
    assert inspect(app)
    assert press(app, "Edit: moment 1")
    assert press(app, "Edit: moment 2")
    assert press(app, "Run the preflight")
    assert app.session_state.preflight.wait(300)
    assert inspect(app)
    assert press(app, "Start")
    assert any("vp-stage-cards" in html.proto.body for html in app.get("html"))
