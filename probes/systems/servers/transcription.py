"""A recogniser behind an OpenAI-compatible server's /audio/transcriptions."""

import math
from collections.abc import Sequence
from typing import Any

from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.own_words import Vocabulary
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.base import Recogniser, Transcript
from voiceprobe.probes.systems.confidence import hearing_confidence
from voiceprobe.probes.systems.servers.api import Answer, Api, RefusedError, with_numbers
from voiceprobe.probes.systems.spec import ServerRecogniserSpec
from voiceprobe.probes.systems.spec.languages import (
    UNSTATED_LANGUAGES,
    is_language,
    language_code,
    unknown_language,
)
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.tools import Registry

# A server's tokenizer is not known. Whisper's takes about this for rare names.
_BYTES_PER_TOKEN = 2.2
_REFUSED_FORMAT = r"verbose|response.format|include|logprobs|timestamp"


class ServerRecogniser(Recogniser):
    def __init__(
        self, spec: ServerRecogniserSpec, language: str, vocabulary: Sequence[str] = ()
    ) -> None:
        self._api = Api(spec)
        self._language = language_code(language)
        self._vocabulary = Vocabulary(vocabulary)
        self._may_weigh = True

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        self._api.load()

    def transcribe(self, speech: Speech, tools: Registry) -> Transcript:
        self._api.load()
        form = {"model": self._api.model}
        if (language := speech.language or self._language) not in UNSTATED_LANGUAGES:
            if not is_language(language):
                raise unknown_language("The transcription server", language)
            form["language"] = language
        prompt, notes = self._vocabulary.prompt(_count_tokens, language)
        answer = self._post(form | ({"prompt": prompt} if prompt else {}), speech)
        if not isinstance(text := answer.body.get("text"), str):
            raise self._api.unexpected(answer.body)
        text, notes = repair_surrogates(text).strip(), (*answer.notes, *notes)
        return Transcript(text, notes, prompt, confidence=_confidence(answer.body))

    def _post(self, form: dict[str, str], speech: Speech) -> Answer:
        """It asks for probabilities where the model's name promises them, until it is refused."""
        files = {"file": ("speech.wav", speech.clip.to_wav_bytes(), "audio/wav")}
        if self._may_weigh and (asking := _asking_for_probabilities(self._api.model)):
            try:
                return self._api.post("audio/transcriptions", data=form | asking, files=files)
            except RefusedError as error:
                if not error.says(_REFUSED_FORMAT):
                    raise
                self._may_weigh = False
        return self._api.post("audio/transcriptions", data=form, files=files)


def _asking_for_probabilities(model: str) -> dict[str, str]:
    if "whisper" in model.lower():
        return {"response_format": "verbose_json"}
    is_openais = model.startswith(("gpt-4o-transcribe", "gpt-4o-mini-transcribe"))
    return {"include[]": "logprobs"} if is_openais and "diarize" not in model else {}


def _confidence(body: dict[str, Any]) -> float | None:
    logs = [token["logprob"] for token in with_numbers(body.get("logprobs"), "logprob")]
    segments = with_numbers(body.get("segments"), "avg_logprob")
    return hearing_confidence(logs or [each["avg_logprob"] * _length(each) for each in segments])


def _length(segment: dict[str, Any]) -> int:
    """In tokens, or else in words."""
    tokens = segment.get("tokens")
    return len(tokens if tokens and isinstance(tokens, list) else str(segment.get("text")).split())


def _count_tokens(text: str) -> int:
    return math.ceil(len(text.encode()) / _BYTES_PER_TOKEN)
