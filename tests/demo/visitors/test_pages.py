"""The pages as a visitor gets them."""

import json
import pkgutil
import re
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from tests.support import write_systems
from voiceprobe import demo
from voiceprobe.demo.app import pages
from voiceprobe.demo.app.run_form import kinds_on
from voiceprobe.demo.share.redaction import hidden, hidden_file
from voiceprobe.probes.authoring.collect import visitors_sets
from voiceprobe.probes.execution.jobs import known_jobs
from voiceprobe.probes.live import warm_up
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.playlist import read_playlist, rehearsal_path
from voiceprobe.probes.live.playlists.preflight import Preflight
from voiceprobe.probes.runs.export import results_csv
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime import visitors
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.systems.catalogue import catalogue, find_specs, offer

PAGES = [module.name for module in pkgutil.iter_modules(pages.__path__)]
PATIENCE_S = 120
# How many boxes of free text each file has. A new one that may take a path must be a `path_box`,
# and what it gives must go through `expanded`. Count any other here.
FREE_TEXT = {
    "present/editor.py": 7,
    "present/stage.py": 1,
    "app/call_logs.py": 1,  # A language.
    "app/dataset_picker.py": 1,
    "app/fields.py": 4,  # The box for a path, and those that are made from options.
    "app/mend_panel.py": 1,
    "app/new_set.py": 2,
    "app/pages/collect.py": 4,
    "app/pages/runs.py": 2,
    "app/pages/tools.py": 1,
    "app/results_panel.py": 2,
    "app/review.py": 3,
    "app/run_form.py": 2,
    "app/scene_picker.py": 1,
    "app/spec_fields.py": 2,  # These two files draw only for the host.
    "app/system_form.py": 5,
    "app/system_picker.py": 3,
    "app/take_inputs.py": 2,
    "app/take_probes.py": 3,
    "app/tool_picker.py": 1,  # An MCP server's address, which visitors are not asked for.
    "app/waiting.py": 1,  # A token for the Hub, which visitors are not asked for.
    "render/page.py": 1,
}
# The options that a visitor may type. The last two may name a file, which goes through `expanded`.
VISITORS_TEXTS = {"snr_db", "fail_under", "must_state", "cabins", "speech_level"}


def one_page(name):
    from importlib import import_module

    import streamlit as st

    st.session_state.setdefault("chosen", ["team"])
    import_module(f"voiceprobe.demo.app.pages.{name}").show()


def opened(name, **query):
    page = AppTest.from_function(one_page, args=(name,), default_timeout=PATIENCE_S)
    page.query_params.update(query)
    return page.run()


def sent(page):
    """All that the browser was sent, shown or not."""
    assert not page.exception
    return "\n".join(str(node.proto) for node in page.main if getattr(node, "proto", None))


def check_tells_nothing(page, host):
    text = sent(page)
    assert [secret for secret in host.secrets if secret in text] == []


def press(page, label):
    return next(button for button in page.button if button.label.startswith(label)).click().run()


@pytest.mark.parametrize("name", PAGES)
def test_every_page_opens_and_tells_nothing_of_the_host(name, host):
    page = opened(name)
    check_tells_nothing(page, host)
    labels = {widget.label for widget in (*page.text_input, *page.button, *page.selectbox)}
    assert not labels & {"Address", "Keep these settings", "Device", "Download it"}
    assert "Host mic" not in sent(page)


def test_every_probes_form_opens_with_no_box_for_a_path(host):
    page = opened("probes")
    assert "latency" not in [kind.name for kind in kinds_on("Probes")]
    for kind in kinds_on("Probes"):
        page.session_state["probes-kind"] = kind.name
        check_tells_nothing(page.run(), host)
        assert "on this machine" not in sent(page)
        assert not any(box.proto.accept_new_options for box in page.multiselect)
        boxes = (*page.text_input, *page.text_area)
        assert {box.key.removeprefix(f"{kind.name}-") for box in boxes} <= VISITORS_TEXTS
        assert not {"batch", "in_flight"} & {
            box.key.rpartition("-")[2] for box in page.number_input
        }


def test_an_agent_runs_for_a_visitor_only_once_the_host_offers_it(host):
    url = f"{host.server.url}/chat/completions"
    write_systems(f'[team]\ncaller = {{ kind = "http", url = "{url}" }}\n')
    labels = {button.label for button in opened("systems").button}
    assert not labels & {"Save", "Save the changes", "Remove it from the file"}
    assert "off for visitors" in sent(press(opened("live"), "Try a sample"))
    assert not host.server.requests
    offer(find_specs(["team"]))
    warm_up._warm_ups.clear()  # A host offers before the server starts.
    page = opened("live")
    assert "really be carried out" in sent(page)
    check_tells_nothing(press(page, "Try a sample"), host)
    assert len(host.server.requests) == 1


def test_a_new_box_of_free_text_has_to_be_looked_at():
    box = re.compile(r"\.(text_input|text_area|chat_input|data_editor)\b|accept_new_options")
    root = Path(demo.__file__).parent
    found = {
        file.relative_to(root).as_posix(): count
        for file in sorted(root.rglob("*.py"))
        if (count := len(box.findall(file.read_text("utf-8"))))
    }
    assert found == FREE_TEXT


def test_a_path_typed_or_put_in_the_address_is_refused(host):
    page = opened("probes")
    page.text_input(key="sweep-speech_level").set_value("-26")
    page.text_area(key="sweep-cabins").set_value(f"parked={host.private}/take.ogg").run()
    assert "no such file" in sent(page)
    page.text_area(key="sweep-cabins").set_value("parked=offered/bells/take.ogg").run()
    assert not page.button(key="probes-start").disabled
    page = opened("collect", set=str(host.private))
    assert "that you started" in sent(page)
    assert "unshared words" not in sent(page)


def test_a_benchmark_of_an_offer_is_its_visitors_alone(host, ann):
    page = opened("benchmark")
    page.selectbox(key="benchmark-set-source").select("offered/bells").run()
    page.selectbox(key="benchmark-noise").select("text").run()
    press(page, "Start")
    (job,) = known_jobs()[-1:]
    assert job.wait(PATIENCE_S) and job.state == "done", job.error
    assert job.folder.parent == data_folder() / "runs"
    assert "Finished" in sent(page.run())
    for seen in page, opened("decide"), opened("compare"):
        check_tells_nothing(seen, host)
    assert "Measure latency" not in sent(opened("decide"))
    table = hidden_file(lambda: results_csv([SavedRun(job.folder)]))().decode()
    assert "ringBell" in table and not any(secret in table for secret in host.secrets)

    host.at_the_page = "bb22"
    assert "There is no run named" in sent(opened("benchmark", run=job.folder.name))
    assert "no saved run yet" in sent(opened("decide", runs=job.folder.name))


def test_a_visitor_reads_the_hosts_commands_and_the_host_finds_their_set(host):
    page = press(opened("collect"), "Read them aloud")
    assert "Ring the bell." in sent(page)
    assert "Saved in datasets/bells" in sent(page)
    check_tells_nothing(page, host)
    visitors.share(None)
    assert visitors_sets() == [str(data_folder() / "visitors/aa11/datasets/bells")]


def test_a_path_is_shown_by_the_name_that_its_visitor_knows(host, ann):
    for text, shown in {
        f"In {data_folder()}/uploads/a.wav.": "In uploads/a.wav.",
        f'"x\\n{host.offered}/take.ogg"': '"x\\noffered/bells/take.ogg"',
        f"{host.offered}-2/take.ogg": "…/take.ogg",
        f"{data_folder().with_name('bb22')}/runs/one": "…/one",
        f"{host.server.url}/models": "(the host's server)/models",
        "No /mnt/asr/v2.bin, says http://gpu7:9000/run": "No …/v2.bin, says (the host's server)",
        "Set TEAM_TOKEN.": "Set (the host's variable).",
        "Turn it up/down in the </team> car": "Turn it up/down in the </team> car",
    }.items():
        assert hidden(text) == shown


def test_an_uploaded_playlist_is_rehearsed_within_the_visitors_reach(host):
    def moment(dataset):
        sample = {"dataset": str(dataset), "sample_id": "one"}
        return {"sample": sample, "systems": [{"name": "team"}], "tools": "offered/door.json"}

    moments = [moment("offered/bells"), moment(host.private)]
    document = {"format_version": 1, "title": "Mine", "moments": moments}
    playlist = read_playlist(json.dumps(document).encode(), "mine.json")
    with visitors.acting_for("aa11"):
        preflight = Preflight(playlist, Casting(catalogue()))
        assert preflight.wait(PATIENCE_S)
        assert rehearsal_path(playlist).is_file()
    offered, private = preflight.checks
    assert offered.cards[0].has_live_answer
    assert "does not exist" in private.problem
    assert len(host.server.requests) == 1


def test_without_a_pass_there_is_no_page(host):
    def whole_app():
        from voiceprobe.demo.app import main as app

        app.main()

    host.at_the_page = None
    page = AppTest.from_function(whole_app, default_timeout=PATIENCE_S).run()
    assert "sign in again" in sent(page)
    assert not page.button


def test_a_visitors_set_outlasts_a_reload_and_is_no_other_visitors(host):
    opened("benchmark").selectbox(key="benchmark-set-source").select("offered/bells").run()
    assert opened("benchmark").selectbox(key="benchmark-set-source").value == "offered/bells"
    check_tells_nothing(page := opened("workspace"), host)
    assert "offered/bells" in sent(page)
    host.at_the_page = "bb22"
    assert opened("benchmark").selectbox(key="benchmark-set-source").value is None
    assert "bells" not in sent(opened("workspace"))
