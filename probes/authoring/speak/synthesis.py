"""From a sample's words to clips, by Piper or an OpenAI-compatible `/audio/speech` endpoint."""

import base64
import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Protocol

from voiceprobe.probes.audio import tts
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.authoring.speak.voices import PROBE_SENTENCE, Reference
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.datasets.store import AUDIO_FOLDER, audio_stem
from voiceprobe.probes.runtime.files import expanded, write_atomically
from voiceprobe.probes.runtime.http import HttpClient, is_url
from voiceprobe.probes.runtime.json_files import validated
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.runtime.visitors import refuse_visitors
from voiceprobe.probes.systems.servers.api import Api, Key, is_permanent, quote, refusal
from voiceprobe.probes.systems.spec import ServerRecogniserSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show

PIPER = "piper"
_PATH = "audio/speech"

_UNSPACED_SCRIPT = re.compile("[\u3040-\u9fff\uac00-\ud7af]")
_UNSPACED_LANGUAGES = ("zh", "ja", "ko")
_TAGS_OF_OLD_AUDIO = ("lost_values", "heard_back", "cloned", "clone_doubt")


class Engine(Protocol):
    name: str
    model: str | None
    batch_size: int
    """How many texts to speak at once, which is also how many a kill can waste."""

    def pool(self, named: Sequence[str], is_to_choose_from: bool) -> list[str]:
        """The voices that were named, or the default ones."""

    def language(self, voice: str) -> str | None:
        """None where it is not known."""

    def default_voices(self, language: str) -> list[str]:
        """For a language that no voice of the pool speaks. Raises if none can be had."""

    def say(self, texts: Sequence[str], voice: str, rate: float) -> list[Clip]: ...


def open_engine(
    engine: str,
    model: str | None,
    api_key_env: str | None,
    progress: Progress,
    references: Mapping[str, Reference] | None = None,
) -> Engine:
    """With `references`, an endpoint's voices are clones of those speakers."""
    if is_url(engine):
        refuse_visitors("use a speech endpoint")
        return _Endpoint(engine, model, api_key_env, references or {})
    if engine.lower() != PIPER:
        raise VoiceprobeError(
            f"There is no engine {engine!r}. Use piper, or the address of an OpenAI-compatible "
            "API, such as http://127.0.0.1:8000/v1."
        )
    if model or api_key_env:
        raise VoiceprobeError(
            "A model and a key are for a speech endpoint. For Piper, name a voice with --voice."
        )
    return _Piper(progress)


def voices_by_language(
    engine: Engine, pool: Sequence[str], languages: Iterable[str | None]
) -> tuple[dict[str | None, list[str]], dict[str | None, str]]:
    """The pool's voices that speak each, or else the engine's own; and why the rest have none."""
    spoken = {voice: engine.language(voice) for voice in pool}
    voices, lacking = {}, {}
    for language in dict.fromkeys(languages):
        able = [
            voice for voice, own in spoken.items() if language is None or own in (None, language)
        ]
        try:
            voices[language] = able or engine.default_voices(str(language))
        except VoiceprobeError as error:
            lacking[language] = (
                f"There is no voice for the language {language!r}. {error} You can name a voice "
                "for it, or use a speech endpoint."
            )
    if lacking and not voices:
        raise VoiceprobeError(next(iter(lacking.values())))
    return voices, lacking


def try_voices(
    engine: Engine, voices: Sequence[str], step: str, progress: Progress
) -> dict[str, Clip]:
    """Each says the same sentence, so that only the voice can make the clips differ."""
    clips = {}
    for done, voice in enumerate(voices):
        progress(step, done / len(voices))
        (clips[voice],) = engine.say([PROBE_SENTENCE], voice, 1.0)
    return clips


class _Piper:
    name = PIPER
    model: str | None = None
    batch_size = 40

    def __init__(self, progress: Progress) -> None:
        tts.find_piper()
        self._progress = progress

    def pool(self, named: Sequence[str], is_to_choose_from: bool) -> list[str]:
        if named:
            return [_whole_path(voice) if voice.endswith(".onnx") else voice for voice in named]
        # A "high" voice takes several times as long.
        return [voice for voice in tts.VOICES if is_to_choose_from or not voice.endswith("-high")]

    def language(self, voice: str) -> str | None:
        return tts.voice_language(voice)

    def default_voices(self, language: str) -> list[str]:
        if language == "en":
            return sorted(self.pool((), False))
        if (voice := tts.OTHER_VOICES.get(language)) is None:
            raise VoiceprobeError("Piper has no default voice for it.")
        tts.voice_file(voice, self._report_downloads)
        return [voice]

    def say(self, texts: Sequence[str], voice: str, rate: float) -> list[Clip]:
        return tts.speak(texts, voice, self._report_downloads, rate)

    def _report_downloads(self, step: str, fraction: float | None = None, /) -> None:
        if fraction is not None:  # Any other step would restart the caller's bar at each batch.
            self._progress(step, fraction)


class _Endpoint:
    batch_size = 1

    def __init__(
        self,
        url: str,
        model: str | None,
        api_key_env: str | None,
        references: Mapping[str, Reference],
    ) -> None:
        self._references = references
        base = url.rstrip("/").removesuffix(f"/{_PATH}")
        given = {"url": base, "model": model or "", "api_key_env": api_key_env}
        self._spec = validated(ServerRecogniserSpec.model_validate, given, "The speech endpoint")
        api = Api(self._spec)
        api.load()
        self.name = api.url
        self.model: str | None = api.model
        self._key = Key.of(self._spec)
        self._client = HttpClient(api.address, self._spec.timeout_s)

    def pool(self, named: Sequence[str], is_to_choose_from: bool) -> list[str]:
        if not (named or self._references):
            raise VoiceprobeError(
                f"No voice is named. Name one of the voices of {self.name} with --voice."
            )
        return list(self._references or named)

    def language(self, voice: str) -> str | None:
        return None

    def default_voices(self, language: str) -> list[str]:
        raise VoiceprobeError("An endpoint has no default voice.")

    def say(self, texts: Sequence[str], voice: str, rate: float) -> list[Clip]:
        return [self._say(text, voice, rate) for text in texts]

    def _say(self, text: str, voice: str, rate: float) -> Clip:
        key = self._key
        headers = {"Authorization": f"Bearer {key.value}"} if key.value else {}
        body = {"model": self.model, "input": text, **self._voice_fields(voice), "speed": rate}
        try:
            reply = self._client.post(
                _PATH,
                self._spec.retries,
                is_permanent,
                headers=headers,
                json=body | {"response_format": "wav"},
            )
        except VoiceprobeError as error:
            raise VoiceprobeError(key.hide_in_output(str(error))) from None
        if reply.status >= 300:
            message = str(refusal(self.name, reply, key, self._spec.api_key_env))
            message = message.replace("in api_key_env", "with --api-key-env")
            raise VoiceprobeError(message.replace("the system's settings", "the model and voice"))
        if reply.body.lstrip()[:1] in (b"{", b"<"):
            words = quote(reply.body.decode(errors="replace"), key)
            raise VoiceprobeError(f"{self.name} sent text, not audio: {words}. Check the address.")
        return decode_bytes(reply.body, f"The reply of {self.name}")

    def _voice_fields(self, voice: str) -> dict[str, object]:
        if not self._references:
            return {"voice": voice}
        # vLLM-Omni's fields. There is no `voice`, which might name one of the server's own.
        reference = self._references[voice]
        wav = base64.b64encode(reference.clip().to_wav_bytes()).decode()
        fields: dict[str, object] = {
            "task_type": "Base",
            "ref_audio": f"data:audio/wav;base64,{wav}",
        }
        if reference.text:
            return fields | {"ref_text": reference.text}
        return fields | {"x_vector_only_mode": True}


def _whole_path(voice: str) -> str:
    # Only the folder is resolved: in the Hub's cache, the file links to one with no suffix.
    file = expanded(voice)
    return str(file.parent.resolve() / file.name)


@dataclass(frozen=True)
class Line:
    """One turn of the user's."""

    text: str
    file: Path


@dataclass(frozen=True)
class Script:
    sample: Sample
    voice: str
    rate: float
    language: str
    lines: Mapping[int, Line]
    """By the turn's index."""

    @classmethod
    def of(cls, sample: Sample, voice: str, rate: float, language: str, folder: Path) -> "Script":
        lines = {}
        # A conversation's earlier turns are samples themselves, and are spoken there.
        first = len(sample.turns) - 1 if {"conversation", "turn"} <= sample.tags.keys() else 0
        for index, turn in enumerate(sample.turns):
            if index >= first and turn.role == "user" and turn.text:
                # The name tells whether a clip is still right for a row that has been edited.
                digest = hashlib.sha256(ascii((turn.text, voice, rate)).encode()).hexdigest()[:8]
                name = f"{audio_stem(sample.sample_id, index)}-{digest}.wav"
                lines[index] = Line(turn.text, folder / AUDIO_FOLDER / name)
        return cls(sample, voice, rate, language, lines)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines.values())

    def fault(self, voice_language: str | None) -> str | None:
        """Why it cannot be spoken, as far as that shows beforehand."""
        users = (turn for turn in self.sample.turns if turn.role == "user")
        if not self.lines or any(turn.audio is not None and not turn.text for turn in users):
            return "A turn of the user's has no text to speak."
        for line in self.lines.values():
            letters = sum(map(str.isalnum, line.text))
            if not letters:
                return f"The text {show(line.text)} has nothing to say."
            is_unspaced = len(_UNSPACED_SCRIPT.findall(line.text)) > letters / 2
            if is_unspaced and voice_language not in (None, *_UNSPACED_LANGUAGES):
                return f"The text {show(line.text)} is not in the voice's language."
        return None

    def spoken(self, more_tags: Mapping[str, Any]) -> Sample:
        """The sample with its new audio. A tag that is replaced stays as `original_<name>`."""
        speaker = Path(self.voice).stem if self.voice.endswith(".onnx") else self.voice
        added = {"speech": "synthetic", "speaker": speaker, "voice": speaker, "rate": self.rate}
        tags = dict(self.sample.tags)
        for name, value in {**added, **dict.fromkeys(_TAGS_OF_OLD_AUDIO), **more_tags}.items():
            if name in tags and tags[name] != value:
                kept_as = name
                while kept_as in tags:
                    kept_as = f"original_{kept_as}"
                tags[kept_as] = tags.pop(name)
            if value is not None:
                tags[name] = value
        turns = list(self.sample.turns)
        for index, turn in enumerate(turns):
            if turn.text:  # An assistant's turn is read if it has text, so its audio can go.
                line = self.lines.get(index)
                turns[index] = replace(turn, audio=line.file if line else None)
        return replace(self.sample, turns=tuple(turns), tags=tags)


def say_each(
    engine: Engine, texts: Sequence[str], voice: str, rate: float = 1.0
) -> list[Clip | str]:
    """A clip for each text, or why there is none. Raises where no text would do."""
    try:
        return [*engine.say(texts, voice, rate)]
    except VoiceprobeError as error:
        engine.say([PROBE_SENTENCE], voice, rate)
        if len(texts) == 1:
            return [str(error)]
    halves = texts[: len(texts) // 2], texts[len(texts) // 2 :]
    return [clip for half in halves for clip in say_each(engine, half, voice, rate)]


def speak_missing(
    engine: Engine, scripts: Sequence[Script], failed: dict[str, str], progress: Progress
) -> int:
    """Speak the lines that have no file yet, add to `failed`, and count the new clips."""
    waiting: dict[tuple[str, float], list[tuple[str, Line]]] = defaultdict(list)
    for script in scripts:
        missing = (line for line in script.lines.values() if not line.file.exists())
        waiting[script.voice, script.rate] += [(script.sample.sample_id, line) for line in missing]
    total, tried, written = sum(map(len, waiting.values())), 0, 0
    for (voice, rate), lines in waiting.items():
        for start in range(0, len(lines), engine.batch_size):
            progress("Speaking", tried / total)
            batch = lines[start : start + engine.batch_size]
            clips = say_each(engine, [line.text for _, line in batch], voice, rate)
            for (sample_id, line), clip in zip(batch, clips, strict=True):
                if isinstance(clip, str) or not clip.samples.any():
                    failed[sample_id] = clip if isinstance(clip, str) else "The clip is silent."
                else:
                    write_atomically(line.file, clip.to_wav_bytes())
                    written += 1
            tried += len(batch)
    return written
