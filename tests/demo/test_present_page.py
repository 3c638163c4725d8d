"""Each new `AppTest` is a reload, or a restart: only the files are left."""

import shutil
from dataclasses import replace

import pytest
from streamlit.testing.v1 import AppTest

from tests.mock_server import MockServer, call, completion
from tests.probes.live.test_show import (
    DRIVER_21,
    SAMPLE,
    card_of,
    casting_of,
    playlist_of,
    rehearsed,
)
from tests.support import ROOT
from voiceprobe.probes.live.playlists.bookmark import Bookmark, keep_bookmark, read_bookmark
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.playlist import (
    Playlist,
    playlists_folder,
    save_playlist,
    shipped_playlist,
)
from voiceprobe.probes.live.playlists.preflight import Preflight
from voiceprobe.probes.live.playlists.show import Show
from voiceprobe.probes.systems.catalogue import presets

WRONG = completion(calls=[call("setZoneTemperature", {"zone": "Driver", "temperature": 25})])
TWO = {"systems": [{"name": "ours"}, {"name": "ours", "plain": True}]}


def reloaded():
    source = "from voiceprobe.demo.app.pages import present\npresent.show()"
    page = AppTest.from_string(source, default_timeout=120).run()
    assert not page.exception
    return page


def press(page, label):
    return next(button for button in page.button if button.label == label).click().run()


def shown(page):
    return " ".join(html.proto.body for html in page.get("html"))


def test_unsaved_moments_and_the_open_form_outlast_a_reload():
    onlooker = reloaded()
    page = press(press(reloaded(), "Remove: moment 1"), "Add a moment")
    next(box for box in page.text_input if box.label == "Caption").set_value("Half done").run()
    onlooker.run()

    page = press(reloaded(), "Keep this moment")
    assert "changes that are not saved" in shown(page)
    *others, added = reloaded().session_state.playlist.moments
    assert (tuple(others), added.caption) == (shipped_playlist().moments[1:], "Half done")


def test_a_saved_playlist_comes_back_as_its_file_now_is():
    save_playlist(first := playlist_of(SAMPLE))
    keep_bookmark(Bookmark(playlist=first, opened=first))
    save_playlist(edited := playlist_of(SAMPLE, SAMPLE), first)
    assert reloaded().session_state.playlist == edited


def test_a_stored_show_resumes_at_its_moment_and_its_noise():
    playlists_folder().mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/present-v1.json", playlists_folder() / "present.json")
    page = reloaded()
    assert "2 of 2" in shown(page)
    assert page.session_state.show.condition.snr_db == -5


def test_a_damaged_bookmark_is_reported_and_kept():
    playlists_folder().mkdir(parents=True)
    (playlists_folder() / "present.json").write_text('{"playlist": {"title": "Mi')
    page = reloaded()
    assert "could not be brought back" in shown(page)
    press(page, "Remove: moment 1")
    assert len(read_bookmark().playlist.moments) == len(shipped_playlist().moments) - 1
    assert "Mi" in next(playlists_folder().glob("present-damaged-*")).read_text()


def test_a_resumed_follow_up_has_its_conversation_and_a_guest_is_asked_again():
    follows = SAMPLE | {"follows_up": True}
    with MockServer([DRIVER_21]) as server:
        show = Show(playlist_of(SAMPLE, follows, {"live": {}}, follows), casting_of(server), {})
        show.resume_at(1)
        card_of(show)
        assert show.log.history[0].before.thread
        show.resume_at(3)
        assert show.index == 2


@pytest.mark.parametrize(
    ("fields", "answers", "surprise"),
    [
        ({"shows": "success"}, [DRIVER_21], ""),
        ({"shows": "success"}, [WRONG], "It is meant to succeed"),
        ({"shows": "failure"}, [DRIVER_21], "It is meant to fail"),
        (TWO, [DRIVER_21], "No contrast on this computer: every system succeeded"),
        (TWO | {"shows": "contrast"}, [WRONG], "No contrast on this computer: every system failed"),
        (TWO | {"shows": "success"}, [DRIVER_21], ""),
    ],
)
def test_the_preflight_says_when_a_moment_misses_its_point(fields, answers, surprise):
    with MockServer(answers) as server:
        [check] = rehearsed(playlist_of(SAMPLE | fields), casting_of(server)).checks
    assert check.surprise.startswith(surprise)
    assert bool(check.surprise) == bool(surprise)


@pytest.mark.acceptance
@pytest.mark.parametrize("change_db", [-3, 0, 3])
def test_the_shipped_moments_make_their_points_with_a_margin(change_db):
    moments = tuple(
        moment.model_copy(
            update={"condition": replace(noise, snr_db=noise.snr_db + change_db)}
            if (noise := moment.condition).noise
            else {}
        )
        for moment in shipped_playlist().moments
        # The aids move this sample's breaking point by under 2 dB, so a contrast has no margin.
        if moment.sample and not (change_db and moment.shows == "contrast")
    )
    assert all(moment.shows for moment in moments)
    preflight = Preflight(Playlist(title="Margin", moments=moments), Casting(presets()))
    assert preflight.wait(300)
    assert not preflight.faults
    assert [check.surprise for check in preflight.checks] == [""] * len(moments)
