from contextlib import nullcontext

import numpy as np
import pytest

from tests.probes.audio.signals import hiss, silence, word
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.live import endpointer
from voiceprobe.probes.live.endpointer import Endpointer, listen
from voiceprobe.tools_registry.errors import VoiceprobeError


def in_a_room(*parts):
    samples = np.concatenate(parts)
    return samples + hiss(len(samples) / 16000, 0.001)


def cut(samples, block_size=None, **options):
    cutter = Endpointer(**options)
    size = block_size or len(samples)
    blocks = (samples[start : start + size] for start in range(0, len(samples), size))
    return [clip for block in blocks for clip in cutter.feed(block)] + cutter.flush()


def span_s(clip, stream):
    start_s = stream.tobytes().index(clip.samples.tobytes()) / 4 / 16000
    return start_s, start_s + clip.duration_s


@pytest.mark.parametrize("pause_s", [0.4, 0.7, 2])
def test_one_short_word_has_a_pre_roll_and_a_tail_whatever_the_pause(pause_s):
    stream = in_a_room(silence(2), word(0.25), silence(3))
    [clip] = cut(stream, pause_s=pause_s)
    assert span_s(clip, stream) == pytest.approx((2 - 0.4, 2.25 + 0.3), abs=0.03)


def test_an_utterance_ends_when_the_pause_has_passed():
    cutter = Endpointer()
    assert cutter.feed(in_a_room(silence(1), word(), silence(0.6))) == []
    assert cutter.in_speech
    assert len(cutter.feed(in_a_room(silence(0.16)))) == 1
    assert not cutter.in_speech
    assert cutter.flush() == []


@pytest.mark.parametrize(("gap_s", "count"), [(0.66, 1), (0.76, 2)])
def test_only_a_full_pause_parts_two_words(gap_s, count):
    assert len(cut(in_a_room(silence(1), word(), silence(gap_s), word(), silence(1)))) == count


def test_a_word_that_fills_the_whole_stream_is_kept():
    [clip] = cut(word(0.25))
    assert np.array_equal(clip.samples, word(0.25))


@pytest.mark.parametrize(
    "sound",
    [silence(1), hiss(0.003, 0.5), hiss(0.1, 0.4) * np.exp(-np.arange(1600) / 200), hiss(8, 0.03)],
    ids=["silence", "click", "knock", "fan"],
)
def test_other_sounds_are_ignored(sound):
    ending = silence(1 if len(sound) < 16000 else 0)
    assert cut(in_a_room(silence(1), sound, ending).astype("f")) == []


def test_endless_speech_is_cut_at_30_seconds_with_nothing_lost():
    stream = in_a_room(*[word(0.3), silence(0.1)] * 100)
    first, second = cut(stream)
    assert first.duration_s == 30
    assert np.array_equal(np.concatenate([first.samples, second.samples]), stream)


@pytest.mark.parametrize("block_size", [7, 320, 441, 16001])
def test_the_block_size_changes_nothing(block_size):
    stream = in_a_room(silence(0.5), word(), silence(1), word(0.503))
    assert len(cut(stream)) == 2
    assert cut(stream, block_size) == cut(stream)


def test_real_orders_in_a_row_come_out_whole(shared_data):
    orders = [decode_file(path).samples for path in sorted(shared_data.glob("barista/audio/*"))[:8]]
    clips = cut(in_a_room(*[part for order in orders for part in (silence(1), order)]))
    energies = [np.sum(clip.samples**2) for clip in clips]
    assert energies == pytest.approx([np.sum(order**2) for order in orders], rel=0.02)


@pytest.mark.parametrize("name", ["next", "pause", "resume"])
def test_real_one_word_commands_are_kept(shared_data, name):
    spoken = decode_file(shared_data / f"home-spoken/audio/{name}.flac").samples
    [clip] = cut(in_a_room(silence(1), spoken, silence(1)))
    assert np.sum(clip.samples**2) == pytest.approx(np.sum(spoken**2), rel=0.02)


@pytest.mark.parametrize("pause_s", [0, 11, float("nan")])
def test_a_pause_out_of_range(pause_s):
    with pytest.raises(VoiceprobeError, match="pause must be"):
        Endpointer(pause_s)


def test_listen_finishes_speech_that_began_in_time_and_then_gives_up(monkeypatch):
    stream = in_a_room(silence(1.8), word(0.4), silence(4), word(0.4), silence(1))
    blocks = iter(stream.reshape(-1, 320))
    monkeypatch.setattr(endpointer, "microphone_blocks", lambda device: nullcontext(blocks))
    events = []
    events.extend(listen(on_ready=lambda: events.append("ready"), give_up_after_s=2))
    assert events == ["ready", cut(stream)[0]]
