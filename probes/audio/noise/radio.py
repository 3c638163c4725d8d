"""Talk radio: one synthetic voice that says real words, none of them a request.

`python -m voiceprobe.probes.audio.noise.radio` remakes the speech, with Piper.
"""

import sys
from functools import cache
from pathlib import Path

import numpy as np
from numpy.random import Generator

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.noise import shaping
from voiceprobe.probes.audio.noise.shaping import LENGTH, Signal, Spectrum
from voiceprobe.tools_registry.errors import VoiceprobeError

SCRIPT = (
    "The village was founded by weavers, nearly four centuries ago. "
    "Their wool travelled by barge to the coast, where merchants paid well for it. "
    "Historians still disagree about why the trade declined. "
    "Some blame the canal, and others a quarrel between two wealthy families. "
    "Our guest has spent her career among their letters, and she believes both stories are wrong."
)

_VOICE = "en_US-john-medium"
_SPEECH_FILE = Path(__file__).with_name("talk-radio.ogg")
_PEAK = 0.7
_RADIO_BAND: Spectrum = {50: -45, 250: 0, 2500: 3, 4500: 0, 6000: -35, 8000: -50}


def talk_radio(rng: Generator) -> Signal:
    speech = _speech()
    voice = shaping.at_level(speech.take(np.arange(LENGTH) + rng.integers(LENGTH), mode="wrap"), 0)
    # A broadcast is compressed, so its quiet syllables are nearly as loud as the rest.
    voice = shaping.filtered(np.tanh(voice / 2.5), _RADIO_BAND)
    cabin = shaping.in_room(rng, voice, reverb_s=0.08, echo_db=-8)
    return shaping.at_level(cabin, 0) + shaping.coloured(rng, _RADIO_BAND, -35)


@cache
def _speech() -> Signal:
    return decode_file(_SPEECH_FILE).samples.astype(np.float64)


def main() -> int:
    from voiceprobe.probes.audio.tts import speak
    from voiceprobe.probes.audio.writing import write_audio

    try:
        samples = speak([SCRIPT], _VOICE)[0].samples
        write_audio(Clip(samples * np.float32(_PEAK / np.abs(samples).max())), _SPEECH_FILE)
    except VoiceprobeError as error:
        print(error, file=sys.stderr)
        return 2
    print(f"Wrote {_SPEECH_FILE}.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
