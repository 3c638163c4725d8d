"""A row that means a part of a long recording."""

import json

import numpy as np
import pytest
import soundfile

from tests.support import ROOT
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.segment import Segment, decoded
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.authoring.save_failure import keep
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.store import write_dataset
from voiceprobe.probes.runs.hashes import audio_hash, rows_hash
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.errors import VoiceprobeError

RATE_HZ = 8000


@pytest.fixture
def call(tmp_path):
    """Second N of the left channel is a tone of 300 + 100 N Hz. The right one's is 2 kHz higher."""
    seconds = np.arange(10 * RATE_HZ) / RATE_HZ
    tones = [np.sin(2 * np.pi * (base + 100 * (seconds // 1)) * seconds) for base in (300, 2300)]
    soundfile.write(tmp_path / "call.wav", 0.5 * np.stack(tones, 1), RATE_HZ, "ULAW")
    return tmp_path / "call.wav"


def pitch_hz(clip):
    return round(np.abs(np.fft.rfft(clip.samples)).argmax() / clip.duration_s)


def opened(call, *rows):
    lines = (json.dumps({"file_name": call.name, "calls": []} | row) for row in rows)
    (call.parent / "metadata.jsonl").write_text("\n".join(lines))
    return open_dataset(call.parent)


def part(start_s, channel=0):
    return {"segment": {"start_s": start_s, "end_s": start_s + 1, "channel": channel}}


@pytest.mark.parametrize(
    "fields",
    [
        part(3, 1),
        {"start": 3, "end": 4, "channel": 1},
        {"offset": 3, "duration": 1, "channel": "right"},
        {"start_ms": 3000, "end_ms": 4000, "channel": 1},
        {"Start time": "0:03", "End time": "4,0", "channel": "1"},
    ],
)
def test_only_the_segment_is_heard(call, fields):
    (sample,) = opened(call, fields).samples
    heard = prepare(sample, Condition()).request.turns[-1].audio
    assert (heard.duration_s, pitch_hz(heard), sample.tags) == (1, 2600, {})


def test_earlier_turns_have_their_own_segments(call):
    earlier = {"turns": [{"file_name": "call.wav", **part(1)}]}
    (sample,) = opened(call, earlier | part(5)).samples
    assert [pitch_hz(turn.audio) for turn in prepare(sample, Condition()).request.turns] == [
        400,
        800,
    ]


def test_segments_of_one_file_are_different_audio(call):
    samples = opened(call, part(1), part(2), part(1, 1)).samples
    assert len({audio_hash(sample) for sample in samples}) == 3
    named = [opened(call, part(start_s) | {"sample_id": "a"}).samples for start_s in (1, 2)]
    assert rows_hash(named[0]) != rows_hash(named[1])


def test_a_linked_copy_keeps_segments_under_a_version_that_older_readers_refuse(call, tmp_path):
    dataset = opened(call, part(2))
    for audio, version in ("link", 2), ("copy", 1):
        write_dataset(dataset, tmp_path / audio, audio=audio)
        assert pitch_hz(open_dataset(tmp_path / audio).samples[0].turns[0].clip()) == 500
        settings = json.loads((tmp_path / audio / "dataset.json").read_text())
        assert settings["format_version"] == version


def test_a_kept_failure_holds_the_turn_and_not_the_call(call, tmp_path):
    (sample,) = opened(call, part(2)).samples
    (kept,) = open_dataset(keep(sample, Condition(), tmp_path / "misses").folder).samples
    assert decode_file(kept.turns[0].file) == sample.turns[0].clip()


def test_what_is_no_segment_stays_a_tag(call):
    tags = [{"segment": "fleet"}, {"start": "Leeds"}, {"duration": 2}, {"start": 60, "end": 70}]
    rows = ({"sample_id": str(number), **each} for number, each in enumerate(tags))
    samples = opened(call, *rows).samples
    assert [sample.tags for sample in samples] == tags
    assert {sample.turns[0].audio for sample in samples} == {call}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (part(12), "past the end of the recording, which lasts 10.0 s"),
        (part(1, 2), "no channel 2"),
        ({"start": 3, "end": 2}, "ends after it starts"),
        ({"start": 3, "end": "soon"}, "Give a time in seconds"),
        ({"segment": {"from": 1}}, "'from'"),
        ({"segment": [1, 2]}, "write the segment like"),
    ],
)
def test_a_bad_segment_is_named(call, fields, cause):
    with pytest.raises(VoiceprobeError, match=cause):
        opened(call, fields).samples[0].turns[0].clip()


@pytest.mark.parametrize("suffix", ["wav", "flac", "mp3", "ogg", "m4a", "webm", "aac"])
def test_seeking_lands_where_decoding_from_the_start_does(call, suffix):
    write_audio(decoded(Segment(call, channel=0)), path := call.with_name(f"mono.{suffix}"))
    whole, found = decode_file(path).samples, decoded(Segment(path, 6.5, 7.5)).samples
    wanted = whole[104_000:120_000]
    lag = np.correlate(whole[103_000:121_000], found).argmax() - 1000
    assert len(found) == len(wanted)
    assert abs(lag) <= 160


def test_a_stored_set_of_version_2_opens():
    folder = ROOT / "tests" / "fixtures" / "dataset-v2"
    last = open_dataset(folder).samples[-1]
    parts = [turn.audio and turn.audio.fragment for turn in last.turns]
    assert parts == ["#0.5-1.5@1", None, "#4-5@1"]
    assert (str(last.expectation), last.tags["label"]) == ("horn()", "logged")
