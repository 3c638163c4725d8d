"""Two plug-ins whose answers follow from the request alone. A command is "spoken" as a tone.

Noise drowns the tone as it would speech, and the outcome is the same on every CPU.
"""

import numpy as np

import voiceprobe

RATE_HZ = 16000
# The text, its tone in Hz, and the fan's level that it asks for.
COMMANDS = [
    ("Set the fan to level three.", 500, 3),
    ("Put the fan on five.", 700, 5),
    ("Lock the doors.", 900, None),
    ("Fan to level two, please.", 1100, 2),
    ("Lock up the car.", 1300, None),
    ("Give me fan level seven.", 1500, 7),
]
_LEVELS = {"two": 2, "three": 3, "four": 4, "five": 5, "seven": 7}


def tone(pitch_hz):
    burst = 0.2 * np.sin(2 * np.pi * pitch_hz * np.arange(RATE_HZ // 2) / RATE_HZ)
    return np.pad(burst, RATE_HZ // 4).astype(np.float32)


class Steady:
    """Right until the noise is loud, though it cannot lock up."""

    clear_share = 0.3

    def predict(self, request):
        turn = request.turns[-1]
        if turn.role == "assistant":
            return "Done."
        if turn.audio is None:
            return self.answer(turn.text.lower())
        heard = self.hear(turn.audio.samples)
        return voiceprobe.Prediction(self.answer(heard.lower()), transcript=heard)

    def hear(self, samples):
        power = np.abs(np.fft.rfft(samples)) ** 2
        hz = np.fft.rfftfreq(len(samples), 1 / RATE_HZ)
        total = power.sum() + 1e-9
        share, text = max((power[abs(hz - at) < 10].sum() / total, t) for t, at, _ in COMMANDS)
        if share > self.clear_share:
            return text
        return "Fan four." if share > self.clear_share / 4 else "Hmm."

    def answer(self, text):
        levels = [
            _LEVELS[word]
            for word in text.replace(",", " ").replace(".", " ").split()
            if word in _LEVELS
        ]
        if "fan" in text and levels:
            return f"setFanSpeed(level={levels[0]})"
        return "lockDoors()" if "doors" in text else "NO_CALL"


class Shaky(Steady):
    """Fails in every way there is and needs more quiet, but it can lock up."""

    clear_share = 0.8

    def answer(self, text):
        if "seven" in text:
            raise RuntimeError("The model fell over.")
        if "two" in text:
            return '<tool_call>{"name": "setFanSpeed", "arguments": {"level": '
        if "five" in text:
            return "setFanSpeed(level=50)"
        if "lock up" in text or "hmm" in text:
            return "lockDoors()"
        return "NO_CALL" if "doors" in text else super().answer(text)
