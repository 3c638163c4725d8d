"""A microphone for a subprocess to record from: a private PulseAudio into which tests play."""

import ctypes.util
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.support import require

_START_TIMEOUT_S = 30


@dataclass(frozen=True)
class VirtualMicrophone:
    env: dict[str, str]
    """The whole environment for a subprocess whose default microphone is to be this one."""

    def play(self, wav_path):
        """Speak a file into the microphone, and return when it has been played."""
        command = ["paplay", "--latency-msec=200", "-d", "mic", str(wav_path)]
        subprocess.run(command, env=self.env, check=True, timeout=120)


@contextmanager
def virtual_microphone(folder):
    """Start the server, with its state and log in `folder`, and stop it afterwards."""
    for program in ("pulseaudio", "pactl", "paplay"):
        require(shutil.which(program), f"{program} is not installed")
    require(ctypes.util.find_library("portaudio"), "PortAudio is not installed")
    state = Path(folder, "pulse").absolute()
    state.mkdir(parents=True, exist_ok=True)
    log_path = state / "log.txt"
    # A socket's path may have about 100 characters, which pytest's folders can exceed.
    with tempfile.TemporaryDirectory(prefix="mic") as runtime, log_path.open("w") as log:
        env = {
            **os.environ,
            "XDG_RUNTIME_DIR": runtime,
            "PULSE_RUNTIME_PATH": f"{runtime}/pulse",
            "PULSE_SERVER": f"unix:{runtime}/pulse/native",
            "PULSE_STATE_PATH": str(state),
            "PULSE_COOKIE": str(state / "cookie"),
        }
        command = [
            *("pulseaudio", "-n", "--exit-idle-time=-1", "--daemonize=no", "--realtime=no"),
            "--high-priority=no",
            *("-L", "module-native-protocol-unix auth-anonymous=1 auth-cookie-enabled=0"),
            # Without "norewinds" the sink runs two seconds ahead, and a recording starts late.
            *("-L", "module-null-sink sink_name=mic norewinds=1"),
        ]
        # A disabled bus address keeps the server off the desktop's own session bus.
        server_env = {**env, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
        server = subprocess.Popen(command, env=server_env, stdout=log, stderr=log)
        try:
            _make_default_source(server, env, log_path)
            yield VirtualMicrophone(env)
        finally:
            server.kill()
            server.wait()


def _make_default_source(server, env, log_path):
    deadline = time.monotonic() + _START_TIMEOUT_S
    command = ["pactl", "set-default-source", "mic.monitor"]
    while subprocess.run(command, env=env, capture_output=True).returncode:
        if server.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError(f"PulseAudio did not start:\n{log_path.read_text()}")
        time.sleep(0.05)
