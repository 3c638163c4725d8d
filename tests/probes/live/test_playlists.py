import json
from pathlib import Path

import pytest

from voiceprobe.probes.audio.condition import Condition, SecondSpeaker
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import spoken_sample
from voiceprobe.probes.live.playlists import playlist as library
from voiceprobe.probes.live.playlists.casting import Casting, moment_of
from voiceprobe.probes.live.playlists.performance import read_recordings
from voiceprobe.probes.live.playlists.playlist import (
    Playlist,
    SampleSource,
    checked_moment,
    read_playlist,
)
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.formats import registry_from_bytes

FIXTURE = Path(__file__).parents[2] / "fixtures" / "playlist-v1.json"
MOMENT = {"sample": {"sample_id": "direct/07"}, "systems": [{"name": "instant"}]}


def document(moment=(), **changes):
    fields = {"format_version": 1, "title": "T", "moments": [MOMENT, MOMENT | dict(moment)]}
    return json.dumps(fields | changes).encode()


def test_version_1_is_read_and_survives_saving():
    playlist = library.open_playlist(FIXTURE)
    first, second = playlist.moments
    assert (first.condition, first.tools) == (Condition("highway", 5, seed=3), "smart_car")
    assert [choice.plain for choice in first.systems] == [False, True]
    assert (second.live.prompt, playlist.conversation(1)) == ("Make it nineteen.", range(2))
    assert library.open_playlist(library.save_playlist(playlist)) == playlist
    (recording,) = read_recordings(FIXTURE.with_suffix(".rehearsal.json")).values()
    assert recording.prediction.tool_calls[0]["function"]["name"] == "honkHorn"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"{", "mine.json"),
        (b"[]", "not a playlist"),
        (b" " * 1_000_001, "1 MB"),
        (document(format_version=2), "format version 2.*Upgrade"),
        (document(format_version=2.0), "format version 2,.*Upgrade"),
        (document(format_version="1"), 'format_version is "1", and must be a whole number'),
        (document(format_version=1.5), "format_version is 1.5"),
        (document(format_version=True), "format_version is true"),
        (b'{"moments": []}', "names no format"),
        (document(title=" "), "needs a title"),
        (document(moments=[3]), "moment 1 is not an object"),
        (document(moments=[MOMENT] * 101), "over 100 moments"),
        (document({"captoin": "x"}), "moment 2: captoin is not a known field"),
        (document({"live": {}}), "moment 2: Give it either"),
        (document({"systems": []}), "from 1 to 3 systems"),
        (document({"condition": {"noise": "rain", "snr_db": 99}}), "moment 2: condition: The SNR"),
        (document({"condition": 3}), "moment 2: condition"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(content, words):
    with pytest.raises(VoiceprobeError, match=words):
        read_playlist(content, "mine.json")


def test_a_version_with_a_decimal_point_is_the_same_version():
    assert read_playlist(document(format_version=1.0), "a") == read_playlist(document(), "a")


def test_moments_are_moved_replaced_and_removed():
    a, b, c = (checked_moment(MOMENT | {"caption": name}) for name in "abc")
    playlist = Playlist(title="T").with_moment(0, a).with_moment(1, b).with_moment(2, c)
    assert playlist.moved(0, 1).moments == playlist.moved(1, -1).moments == (b, a, c)
    assert playlist.with_moment(1, c).without(0).moments == (c, c)


def test_saving_replaces_only_what_was_opened_unless_asked():
    first = read_playlist(document(), "first")
    edited, other = first.without(0), Playlist(title="t!")
    path = library.save_playlist(first)
    library.save_playlist(edited, opened=first)
    for opened in None, first:
        with pytest.raises(library.PlaylistExistsError):
            library.save_playlist(other, opened)
    assert library.open_playlist(path) == edited
    assert library.open_playlist(library.save_playlist(other, overwrite=True)) == other
    assert library.saved_playlists() == [path]


@pytest.mark.parametrize("title", ["../../up", "/a/b", "..", "a\\b\0", "𠀀" * 80])
def test_no_title_leads_out_of_the_folder(title):
    assert library.save_playlist(Playlist(title=title)).parent == library.playlists_folder()


def test_a_sample_is_captured_by_name_and_a_voice_is_left_behind():
    log, sample, rain = TakeLog(), bundled_samples()[8], Condition("white", 3)
    log.prepare(log.add(sample, "Sample"), bundled_registry("smart_car"), rain)
    moment = moment_of(log, ["instant"], {})
    assert moment.sample == SampleSource(sample_id=sample.sample_id)
    assert (moment.condition, moment.tools) == (rain, "smart_car")
    log.add(spoken_sample([sample.turns[0].clip()], sample.tools, sample.expectation), "A guest")
    moment = moment_of(log, ["instant"], {})
    assert moment.sample is None
    assert str(Casting(presets()).cast(moment).label) == str(sample.expectation)
    assert len(Playlist(title="T", moments=(moment,)).to_bytes()) < 500


def test_the_shipped_playlist_needs_only_the_default_system():
    casting = Casting({"instant": presets()["instant"]})
    for moment in library.shipped_playlist().moments:
        assert casting.cast(moment).label
        assert not moment.condition.files


def test_a_moment_outlasts_the_uploads_that_it_was_made_with(tmp_path):
    log, sample = TakeLog(), bundled_samples()[8]
    noise, voice, own = (tmp_path / f"{name}.ogg" for name in ("noise", "voice", "own"))
    for path in noise, voice, own:
        path.write_bytes(sample.turns[0].audio.read_bytes())
    condition = Condition(f"{noise}+{own}+rain", 3, second_speaker=SecondSpeaker(str(voice)))
    tools = registry_from_bytes(b'[{"name": "beep", "parameters": {"type": "object"}}]', "t.json")
    take = log.add(spoken_sample([sample.turns[0].clip()], tools, Expectation.of_calls([])), "You")
    heard = log.prepare(take, tools, condition).request.turns[0].audio
    moment = moment_of(log, ["instant"], {})
    kept = library.with_uploads_kept(moment.condition, [noise, voice])
    noise.unlink()
    voice.unlink()
    assert own in kept.files
    assert log.prepare(take, tools, kept).request.turns[0].audio.digest == heard.digest
    cast = Casting(presets()).cast(moment)
    assert cast.tools.fingerprint == tools.fingerprint
    assert str(cast.label) == "no call"
