import json
import os
import signal
import subprocess
from contextlib import contextmanager

from tests.support import COMMAND, DRIVER_TO_21, sample_audio, voiceprobe, write_microphone_wav
from tests.virtual_microphone import virtual_microphone


@contextmanager
def listening(microphone, *options):
    with subprocess.Popen(
        [*COMMAND, "listen", "--json", *options],
        env=microphone.env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as listener:
        try:
            assert any("Listening" in line for line in listener.stderr)
            yield listener
        finally:
            listener.kill()


def test_commands_spoken_into_the_microphone_get_their_verdicts(tmp_path):
    speech = [sample_audio("parametric/01"), sample_audio("direct/02")]
    wav = write_microphone_wav(tmp_path / "speech.wav", *speech)
    with (
        virtual_microphone(tmp_path) as microphone,
        listening(microphone, "--count", "2", "--expect", DRIVER_TO_21) as listener,
    ):
        microphone.play(wav)
        first, second = json.loads(listener.communicate(timeout=120)[0])
    assert listener.returncode == 0
    assert (first["verdict"], second["verdict"]) == ("correct", "wrong")
    assert first["transcript"].lower().startswith("set ")
    assert second["calls"] == [{"name": "runNetworkSpeedTest", "arguments": {}}]


def test_stopping_leaves_one_json_value(tmp_path):
    with virtual_microphone(tmp_path) as microphone, listening(microphone) as listener:
        listener.send_signal(signal.SIGTERM)
        assert json.loads(listener.communicate(timeout=120)[0]) == []
    assert listener.returncode == 0


def test_no_portaudio_is_one_message(tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    finished = voiceprobe("listen", env=os.environ | {"PYTHONPATH": str(tmp_path)}, status=2)
    (message,) = finished.stderr.splitlines()
    assert "PortAudio" in message


def test_an_unknown_microphone_is_one_message(tmp_path):
    with virtual_microphone(tmp_path) as microphone:
        finished = voiceprobe("listen", "--microphone", "tin can", env=microphone.env, status=2)
    (message,) = finished.stderr.splitlines()
    assert "tin can" in message
