"""Listening to a run's spoken replies, once each. It needs no judge."""

from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.judging.spoken_replies.stored import Measures
from voiceprobe.probes.judging.spoken_replies.utmos import utmos
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.speech_gate import gate
from voiceprobe.probes.systems.asr.whisper import WhisperRecogniser
from voiceprobe.probes.systems.spec import PluginSpec, SystemSpec, WhisperSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

DEFAULT_WHISPER = "base"
_REPLIES_PER_SAVE = 20
_NO_TOOLS = Registry([])

_Files = Mapping[tuple[str, str], Path]
"""By language and name."""


def measure_speech(
    run: SavedRun, progress: Progress = no_progress, whisper: str | None = None
) -> int:
    """Measure what is not measured yet, and say how many replies that was.

    `whisper` is a size or a model. If the run was last heard by another, all is heard again.
    """
    files = {
        (record.language or "en", record.reply_audio or ""): file
        for record in run.records()
        if (file := run.reply_audio(record))
    }
    if not files:
        return 0
    stored = Measures.read(run.path)
    # The name in a run is its maker's choice, so it stands only if nothing need be loaded.
    is_heard = all(name in stored.heard.get(language, {}) for language, name in files)
    whisper = whisper or (stored.whisper if is_heard else None) or DEFAULT_WHISPER
    measures = stored.model_copy(update={"notes": []})
    if whisper != stored.whisper:
        measures.whisper, measures.heard = whisper, {}
    measured: set[str] = set()
    try:
        for step in _hear(files, measures, whisper, progress), _rate(files, measures, progress):
            for count, name in enumerate(step, 1):
                measured.add(name)
                if count % _REPLIES_PER_SAVE == 0:
                    measures.write(run.path)
    finally:
        # A recogniser that cannot load must not cost the transcripts of the last.
        if measured or whisper == stored.whisper:
            measures.write(run.path)
    return len(measured)


def _hear(files: _Files, measures: Measures, whisper: str, progress: Progress) -> Iterator[str]:
    @cache
    def recogniser(language: str) -> WhisperRecogniser:
        spec = WhisperSpec(model=whisper)
        # No aids: hints from the registry would hide a slurred word.
        unaided = SystemSpec(
            name=whisper, recogniser=spec, caller=PluginSpec(entry_point=""), language=language
        )
        loaded = WhisperRecogniser(spec, unaided)
        loaded.load(_NO_TOOLS, progress)
        measures.revision = loaded.revision
        return loaded

    waiting = [key for key in files if key[1] not in measures.heard.get(key[0], {})]
    for done, (language, name) in enumerate(waiting):
        listener = recogniser(language)
        progress("Transcribing the spoken replies", done / len(waiting))
        if clip := _clip(files[language, name], measures):
            # Whisper invents words for silence.
            speech = gate(clip)
            text = listener.transcribe(speech, _NO_TOOLS).text if speech else ""
            measures.heard.setdefault(language, {})[name] = text
            yield name


def _rate(files: _Files, measures: Measures, progress: Progress) -> Iterator[str]:
    waiting = {name: file for (_, name), file in files.items() if name not in measures.utmos}
    for done, (name, file) in enumerate(waiting.items()):
        if clip := _clip(file, measures):
            try:
                measures.utmos[name] = round(utmos(clip, progress), 3)
            except VoiceprobeError as error:
                measures.notes.append(f"UTMOS was not measured. {error}")
                return
            progress("Rating the spoken replies with UTMOS", done / len(waiting))
            yield name


def _clip(file: Path, measures: Measures) -> Clip | None:
    try:
        return decode_file(file)
    except VoiceprobeError as error:
        if str(error) not in measures.notes:
            measures.notes.append(str(error))
        return None
