"""Remakes, with Piper, the speech of the talk-radio noise, and the timing probe's interruption."""

import sys

import numpy as np

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.noise_synthesis import CANCEL_SPEECH_FILE, RADIO_SPEECH_FILE
from voiceprobe.probes.audio.tts import speak
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.tools_registry.errors import VoiceprobeError

SCRIPT = (
    "The village was founded by weavers, nearly four centuries ago. "
    "Their wool travelled by barge to the coast, where merchants paid well for it. "
    "Historians still disagree about why the trade declined. "
    "Some blame the canal, and others a quarrel between two wealthy families. "
    "Our guest has spent her career among their letters, and she believes both stories are wrong."
)
"""Real words, none of them a request."""

_SPOKEN = {
    RADIO_SPEECH_FILE: (SCRIPT, "en_US-john-medium"),
    CANCEL_SPEECH_FILE: ("No, cancel that.", "en_US-ljspeech-medium"),
}
_PEAK = 0.7


if __name__ == "__main__":
    try:
        for file, (text, voice) in _SPOKEN.items():
            samples = speak([text], voice)[0].samples
            write_audio(Clip(samples * np.float32(_PEAK / np.abs(samples).max())), file)
            print(f"Wrote {file}.")
    except VoiceprobeError as error:
        sys.exit(str(error))
