"""Speech from text, by Piper. It is GPL, so it is run as a separate program and never imported."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiceprobe.probes.runtime.downloads import discard_damaged, fetch
from voiceprobe.probes.runtime.extras import can_install, how_to_add, missing, require
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

# A probe's `--help` reads `VOICES`, so NumPy and the parsers are imported late.
if TYPE_CHECKING:
    from voiceprobe.probes.audio.clip import Clip

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high")
OTHER_VOICES = {
    voice.partition("_")[0]: voice
    for voice in (
        "ar_JO-kareem-medium", "ca_ES-upc_ona-medium", "cs_CZ-jirka-medium",
        "da_DK-talesyntese-medium", "de_DE-thorsten-medium", "el_GR-rapunzelina-low",
        "es_ES-davefx-medium", "fa_IR-amir-medium", "fi_FI-harri-medium", "fr_FR-siwis-medium",
        "hu_HU-anna-medium", "it_IT-paola-medium", "nl_NL-ronnie-medium",
        "no_NO-talesyntese-medium", "pl_PL-gosia-medium", "pt_BR-faber-medium",
        "ro_RO-mihai-medium", "ru_RU-denis-medium", "sk_SK-lili-medium", "sv_SE-nst-medium",
        "tr_TR-fahrettin-medium", "uk_UA-lada-x_low", "vi_VN-vais1000-medium",
        "zh_CN-huayan-medium",
    )
}  # fmt: skip
"""By language, the one that speaks it unless another is named."""

_VOICES_REPO = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"([a-z]{2,3})_[A-Z]{2}-\w+-(?:x_low|low|medium|high)")
_PIPER_VARIABLE = "VOICEPROBE_PIPER"
_HOW_TO_INSTALL = (
    f"Add {how_to_add('piper')}, which is GPL. If it is in another environment, put "
    f"`piper` on PATH or set {_PIPER_VARIABLE} to its path."
)
# Piper has no seed: only without its noise does a text give the same speech twice.
_REPEATABLE = ("--noise-scale", "0", "--noise-w-scale", "0")
_SENTENCE_PAUSE_S = 0.2


def find_piper() -> str:
    """The program, or where it will be once `speak` has installed it."""
    if program := installed_piper():
        return program
    if named := os.environ.get(_PIPER_VARIABLE):
        raise VoiceprobeError(
            f"{_PIPER_VARIABLE} is {named}, which is not a program. Set it to the path of `piper`."
        )
    if missing("piper") and can_install("piper"):
        return str(Path(sys.executable).with_name("piper"))
    raise VoiceprobeError(f"Speech from text needs Piper, which was not found. {_HOW_TO_INSTALL}")


def installed_piper() -> str | None:
    """The program that VOICEPROBE_PIPER names, or else `piper` beside Python or on PATH."""
    named = os.environ.get(_PIPER_VARIABLE)
    beside_python = None if named else shutil.which("piper", path=Path(sys.executable).parent)
    return beside_python or shutil.which(named or "piper")


def voice_language(voice: str) -> str | None:
    """The code of the language that a voice speaks, if its name or its settings say."""
    if named := _VOICE_NAME.fullmatch(voice):
        return named[1]
    model = voice_file(voice, no_progress)
    code = _setting(model, "language", "code") or _setting(model, "espeak", "voice")
    return re.split("[-_]", code)[0].lower() if isinstance(code, str) else None


def speak(
    texts: Sequence[str], voice: str, progress: Progress = no_progress, rate: float = 1.0
) -> list["Clip"]:
    """A clip for each text, in order. Give many at once: every call loads the voice again.

    `voice` is a name in Piper's collection, or an .onnx file. A `rate` above 1 is faster.
    """
    # Piper speaks a file for each line, and skips blank ones.
    lines = [" ".join(text.split()) for text in texts]
    for line in lines:
        if not any(character.isalnum() for character in line):
            raise VoiceprobeError(f"The text {line!r} has nothing to say. Give it some words.")
    if not lines:
        return []
    piper = find_piper()
    if Path(piper) == Path(sys.executable).with_name("piper"):
        require("Speech from text", "piper", progress=progress)
    model = voice_file(voice, progress)
    progress(f"Speaking as {voice}")
    with tempfile.TemporaryDirectory(prefix="voiceprobe-tts-") as folder:
        _run_piper(piper, model, lines, folder, rate)
        # The files are named by a monotonic clock, which is the only record of their order.
        files = sorted(Path(folder).glob("*.wav"), key=lambda file: (len(file.name), file.name))
        if len(files) != len(lines):
            raise VoiceprobeError(
                f"{piper} wrote {len(files)} audio files for {len(lines)} texts, so it may not be "
                f"the Piper that makes speech. {_HOW_TO_INSTALL}"
            )
        from voiceprobe.probes.audio.decoding import decode_file

        return [decode_file(file) for file in files]


def voice_file(voice: str, progress: Progress) -> Path:
    """Its model, downloaded if need be."""
    if voice.endswith(".onnx"):
        file = expanded(voice).absolute()
        for needed in file, Path(f"{file}.json"):
            if not needed.is_file():
                raise VoiceprobeError(
                    f"{needed} does not exist. A voice is an .onnx file and its .onnx.json."
                )
        return file
    if not _VOICE_NAME.fullmatch(voice):
        raise VoiceprobeError(
            f"There is no voice {voice!r}. Give an .onnx file, or a name from {_VOICES_REPO} "
            f"such as {', '.join(VOICES)}."
        )
    locale, speaker, quality = voice.split("-")
    model = f"{locale.partition('_')[0]}/{locale}/{speaker}/{quality}/{voice}.onnx"
    return fetch(_VOICES_REPO, [model, f"{model}.json"], progress) / model


def _setting(model: Path, group: str, name: str) -> Any:
    from voiceprobe.tools_registry.io.text_files import read_json

    value = read_json(f"{model}.json")
    for key in group, name:
        value = value.get(key) if isinstance(value, dict) else None
    return value


def _run_piper(piper: str, model: Path, lines: Sequence[str], folder: str, rate: float) -> None:
    command = [piper, "--model", str(model), "--output-dir", folder, *_REPEATABLE]
    if rate != 1:
        own_scale = _setting(model, "inference", "length_scale")
        own_scale = own_scale if isinstance(own_scale, int | float) else 1
        command += ["--length-scale", f"{own_scale / rate:.4f}"]
    try:
        finished = subprocess.run(
            [*command, "--sentence-silence", str(_SENTENCE_PAUSE_S)],
            input="\n".join(lines) + "\n",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        )
    except OSError as error:
        raise VoiceprobeError(f"{piper} cannot run: {error.strerror}. {_HOW_TO_INSTALL}") from None
    if finished.returncode:
        last_line = finished.stderr.strip().rpartition("\n")[2]
        cause = last_line or f"exit status {finished.returncode}"
        is_damaged = discard_damaged([model, Path(f"{model}.json")])
        way_out = "It was damaged: try again, to download it anew." if is_damaged else "Check both."
        raise VoiceprobeError(f"{piper} failed with the voice {model.name} ({cause}). {way_out}")
