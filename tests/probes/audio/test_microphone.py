import os
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
import soundfile

from tests.probes.audio.signals import rms, tone
from tests.support import ROOT
from tests.virtual_microphone import virtual_microphone
from voiceprobe.probes.audio import microphone
from voiceprobe.probes.audio.microphone import list_microphones, microphone_blocks
from voiceprobe.tools_registry.errors import VoiceprobeError


class PortAudioError(Exception):
    pass


@pytest.fixture
def sounddevice(monkeypatch):
    """Devices that take only 48 kHz stereo, give a second of a tone on the right, and stop."""

    def open_stream(device, samplerate, channels, callback, **_):
        if (samplerate, channels) != fake.accepted:
            os.write(2, b"Expression 'paInvalidSampleRate' failed\n")
            raise PortAudioError("Invalid sample rate")
        blocks = np.outer(tone(1, 48000), [0, 1]).astype("f").reshape(50, -1, 2)
        return SimpleNamespace(
            samplerate=samplerate,
            channels=channels,
            start=lambda: [callback(block) for block in blocks],
            close=lambda: fake.closed.append(device),
        )

    fake = SimpleNamespace(
        devices=[
            {"name": name, "max_input_channels": channels, "default_samplerate": 48000.0}
            for name, channels in [("Speakers", 0), ("USB desk", 2), ("USB headset", 2)]
        ],
        query_devices=lambda: fake.devices,
        default=SimpleNamespace(device=(1, 0)),
        accepted=(48000, 2),
        closed=[],
        InputStream=open_stream,
        PortAudioError=PortAudioError,
    )
    monkeypatch.setitem(sys.modules, "sounddevice", fake)
    monkeypatch.setattr(microphone, "_STALL_S", 0.05)
    return fake


def test_only_inputs_are_listed(sounddevice):
    listed = [(each.index, each.name, each.is_default) for each in list_microphones()]
    assert listed == [(1, "USB desk", True), (2, "USB headset", False)]


@pytest.mark.parametrize(("device", "index"), [(None, 1), (2, 2), ("2", 2), ("HEAD", 2)])
def test_a_fussy_device_is_converted_and_its_stall_reported(sounddevice, device, index, capfd):
    heard = []
    stalls = pytest.raises(VoiceprobeError, match="delivered nothing")
    with stalls, microphone_blocks(device) as blocks:
        heard.extend(blocks)
    assert rms(np.concatenate(heard)[:15000] - tone()[:15000]) < 0.001
    assert sounddevice.closed == [index]
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("changes", "device", "cause"),
    [
        ({"devices": []}, None, "No microphone was found"),
        ({"accepted": None}, None, "'USB desk' could not be opened"),
        ({"default": SimpleNamespace(device=(-1, -1))}, None, "no default microphone"),
        ({}, "webcam", "No microphone matches 'webcam'.*1: USB desk; 2: USB headset"),
        ({}, 0, "No microphone matches 0"),
        ({}, "usb", "More than one"),
    ],
)
def test_devices_that_cannot_be_used(sounddevice, changes, device, cause):
    vars(sounddevice).update(changes)
    with pytest.raises(VoiceprobeError, match=cause), microphone_blocks(device):
        pass


def test_a_backlog_has_a_limit(sounddevice, monkeypatch):
    monkeypatch.setattr(microphone, "_MAX_WAITING_BLOCKS", 10)
    with pytest.raises(VoiceprobeError, match="behind"), microphone_blocks() as blocks:
        next(blocks)


def test_without_portaudio(tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "sounddevice", raising=False)
    with pytest.raises(VoiceprobeError, match="apt install libportaudio2"):
        list_microphones()


RECORD_WHILE_BUSY = """
import sys, itertools, numpy
from voiceprobe.probes.audio.microphone import microphone_blocks
with microphone_blocks() as blocks:
    print("ready", flush=True)
    sys.stdin.readline()
    numpy.save(sys.argv[1], numpy.concatenate(list(itertools.islice(blocks, 250))))
"""


def test_nothing_is_lost_from_a_real_stream_while_the_consumer_is_busy(tmp_path):
    soundfile.write(tmp_path / "tone.wav", tone(2, 48000), 48000)
    command = [sys.executable, "-c", RECORD_WHILE_BUSY, tmp_path / "heard.npy"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with (
        virtual_microphone(tmp_path) as room,
        subprocess.Popen(command, env=room.env, cwd=ROOT, text=True, **pipes) as recorder,
    ):
        try:
            assert recorder.stdout.readline() == "ready\n", recorder.stderr.read()
            room.play(tmp_path / "tone.wav")
            assert recorder.communicate("go\n", timeout=60) == ("", "")
        finally:
            recorder.kill()
    heard = np.load(tmp_path / "heard.npy")
    assert np.sum(heard**2) == pytest.approx(np.sum(tone(2) ** 2), rel=0.03)
