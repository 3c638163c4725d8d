import threading
import time
from contextlib import ExitStack

import numpy as np
import pytest
import soundfile

from tests.mock_server import MODEL, MockServer, call, completion, failure
from voiceprobe.demo.present.stage import _speech_html
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.live.playlists import performance
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.performance import read_recordings
from voiceprobe.probes.live.playlists.playlist import (
    Playlist,
    checked_moment,
    playlists_folder,
    rehearsal_path,
)
from voiceprobe.probes.live.playlists.preflight import Preflight
from voiceprobe.probes.live.playlists.show import Show
from voiceprobe.probes.systems.spec import SystemSpec

DRIVER_21 = completion(calls=[call("setZoneTemperature", {"zone": "Driver", "temperature": 21})])
SAMPLE = {"sample": {"sample_id": "parametric/01"}}
NOISY = SAMPLE | {"condition": {"noise": "white", "snr_db": 10}}


def playlist_of(*moments):
    fields = [{"systems": [{"name": "ours"}], "tools": "smart_car"} | each for each in moments]
    return Playlist(title="Friday", moments=tuple(map(checked_moment, fields)))


def casting_of(server, **settings):
    caller = {"kind": "server", "url": server.url, "model": MODEL, "retries": 0}
    return Casting({"ours": SystemSpec(name="ours", caller=caller, **settings)})


def rehearsed(playlist, casting, **options):
    preflight = Preflight(playlist, casting, **options)
    assert preflight.wait(60)
    return preflight


def card_of(show, is_ready=lambda card: card.result):
    deadline = time.monotonic() + 60
    while not is_ready(card := show.cards()[0]):
        assert time.monotonic() < deadline
        time.sleep(0.005)
    return card


@pytest.fixture
def server():
    with MockServer([DRIVER_21]) as running:
        yield running


def test_a_server_that_dies_after_rehearsal_is_played_only_when_asked():
    playlist = playlist_of(NOISY)
    with ExitStack() as stack:
        server = stack.enter_context(MockServer([DRIVER_21]))
        assert rehearsed(playlist, casting_of(server)).faults == 0
    # As after a restart: this one finds the server dead, and has only the file.
    preflight = rehearsed(playlist, casting_of(server))
    assert preflight.faults == 1
    show = preflight.new_show()
    card = card_of(show)
    assert (card.result.verdict, card.recorded, card.has_recording) == ("failed", None, True)
    show.play_recorded()
    card = card_of(show)
    assert card.result.verdict == "correct"
    assert card.recorded and card.did.changed
    show.play_recorded()
    assert card_of(show).result.verdict == "failed"
    show.play_recorded()
    show.step(1)
    show.step(-1)
    assert card_of(show).recorded is None


def test_a_recording_is_tied_to_its_audio_and_settings_and_not_its_caption(server):
    rehearsed(playlist_of(NOISY), casting_of(server))
    recordings = read_recordings(rehearsal_path(playlist_of()))
    server.replies = [failure(500)]
    show = Show(playlist_of(NOISY | {"caption": "New"}), casting_of(server), recordings)
    assert card_of(show).has_recording
    show.turn_noise(1)
    card_of(show)
    show.play_recorded()
    assert card_of(show).recorded is None
    other = Show(playlist_of(NOISY), casting_of(server, prompt="Be brief."), recordings)
    assert not card_of(other).has_recording


def test_a_live_answer_is_never_replaced(server):
    show = rehearsed(playlist_of(SAMPLE), casting_of(server)).new_show()
    server.replies = [completion(calls=[call("honkHorn")])]
    card_of(show)
    show.play_recorded()
    card = card_of(show)
    assert (card.result.verdict, card.recorded, bool(card.asked)) == ("wrong", None, True)


def test_a_hung_model_holds_up_neither_the_stage_nor_the_preflight(server, monkeypatch):
    playlist, released = playlist_of(SAMPLE), threading.Event()
    show = rehearsed(playlist, casting_of(server)).new_show()
    monkeypatch.setattr(performance, "LATE_AFTER_S", 0)
    server.replies = lambda request: released.wait(60) and DRIVER_21
    try:
        assert card_of(show, lambda card: card.is_late).result is None
        show.play_recorded()
        assert card_of(show).recorded
        assert rehearsed(playlist, casting_of(server), patience_s=0.05).faults == 1
    finally:
        released.set()


def test_the_noise_keys_rerun_the_take_that_the_room_hears(server):
    show = Show(playlist_of(SAMPLE), casting_of(server), {})
    take, levels = show.perform().take, []
    for steps in 1, 1, -1, -1, -1:
        show.turn_noise(steps)
        levels.append(card_of(show).result.condition.snr_db)
        if len(levels) == 2:
            sent = decode_bytes(server.requests[-1].wavs[0], "sent")
            assert sent == decode_bytes(show.perform().trial.mixes[0].clip.to_wav_bytes(), "room")
    assert levels == [20, 15, 20, None, None]
    assert show.perform().take is take
    assert len(server.requests) == 3


def test_a_cabin_lights_the_meter_and_is_turned_from_its_measured_level(server, tmp_path):
    hum = 10 ** (-28 / 20) * np.sqrt(2) * np.sin(np.arange(160_000) * 0.2)
    soundfile.write(tmp_path / "track.wav", hum, 16_000)
    cabin = {"name": "130 km/h", "speech_dbfs": -26}
    in_cabin = {"condition": {"noise": str(tmp_path / "track.wav"), "cabin": cabin}}
    show = Show(playlist_of(SAMPLE | in_cabin, {"live": {}} | in_cabin), casting_of(server), {})
    shown = _speech_html(show, show.perform())
    assert shown.count("vp-lit") == 5
    assert "130 km/h</b><span>Slightly quieter than the voice, by 2 dB, as recorded" in shown
    for steps, snr_db in (1, -3), (-1, 7):
        show.turn_noise(steps)
        assert card_of(show).result.condition.snr_db == snr_db
        show.reset()
        card_of(show)
    show.step(1)
    show.turn_noise(1)
    assert "130 km/h</b><span>As recorded" in _speech_html(show, show.perform())


def test_a_follow_up_has_the_moment_before_and_a_guest_is_never_kept(server):
    guest = {"live": {"expect": "setFanSpeed(level=3)"}, "follows_up": True}
    preflight = rehearsed(playlist_of(SAMPLE, guest, SAMPLE), casting_of(server))
    assert [len(check.cards) for check in preflight.checks] == [1, 0, 1]
    kept = {path: path.read_bytes() for path in playlists_folder().iterdir()}
    show = preflight.new_show()
    warmed = card_of(show).did.state
    show.step(1)
    assert show.perform() is None
    show.type_in("and the fan too")
    assert card_of(show).before == warmed
    assert "tool" in [message["role"] for message in server.requests[-1].json["messages"]]
    show.step(1)
    assert card_of(show).before != warmed
    show.step(1)
    assert show.is_over
    show.step(-2)
    assert show.perform().take.sample.turns[0].text == "and the fan too"
    show.reset()
    show.step(1)
    assert (show.index, show.perform()) == (1, None)
    assert {path: path.read_bytes() for path in playlists_folder().iterdir()} == kept


def test_the_preflight_names_each_moment_s_fault_and_goes_on(server, tmp_path):
    faults = {
        "no sample 'gone'": {"sample": {"sample_id": "gone"}},
        "gone.wav": {"live": {}, "condition": {"noise": str(tmp_path / "gone.wav")}},
        "No system is named": SAMPLE | {"systems": [{"name": server.url}]},
        "not among this moment's tools": {"live": {"expect": "fly()"}},
    }
    playlist = playlist_of(*faults.values(), SAMPLE)
    playlists_folder().mkdir(parents=True)
    rehearsal_path(playlist).write_text('{"format_version": 2}')
    preflight = rehearsed(playlist, casting_of(server))
    for words, check in zip(faults, preflight.checks[:-1], strict=True):
        assert words in check.problem
    assert preflight.checks[-1].cards[0].result.verdict == "correct"
    assert "format version 2" in preflight.keeping_problem
    assert rehearsal_path(playlist).read_text() == '{"format_version": 2}'


@pytest.mark.parametrize(
    ("words", "verdict"),
    [("open the sunroof", "valid"), ("Fan to four.", "valid"), ("fan to 3", "wrong")],
)
def test_typed_words_are_scored_only_if_they_are_the_prompt(server, words, verdict):
    guest = {"live": {"prompt": "Fan to three.", "expect": "setFanSpeed(level=3)"}}
    show = Show(playlist_of(guest), casting_of(server), {})
    show.type_in(words)
    assert card_of(show).result.verdict == verdict
