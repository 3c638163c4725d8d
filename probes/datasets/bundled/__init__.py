"""The spoken samples that ship with voiceprobe. SOURCE.md says what they are."""

from pathlib import Path

BUNDLED_SAMPLES_FOLDER = Path(__file__).parent
