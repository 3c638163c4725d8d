"""A recogniser behind an OpenAI-compatible /audio/transcriptions."""

from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.recogniser import Recogniser, Transcript
from voiceprobe.probes.systems.servers.api import Api
from voiceprobe.probes.systems.spec import ServerRecogniserSpec
from voiceprobe.probes.systems.speech_gate import Speech
from voiceprobe.tools_registry.json_values import repair_surrogates
from voiceprobe.tools_registry.tools import Registry


class ServerRecogniser(Recogniser):
    def __init__(self, spec: ServerRecogniserSpec, language: str) -> None:
        self._api = Api(spec)
        self._language = {} if language in ("", "auto") else {"language": language}

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        self._api.load()

    def transcribe(self, speech: Speech, tools: Registry) -> Transcript:
        self._api.load()
        answer = self._api.post(
            "audio/transcriptions",
            data={"model": self._api.model, **self._language},
            files={"file": ("speech.wav", speech.clip.to_wav_bytes(), "audio/wav")},
        )
        if not isinstance(text := answer.body.get("text"), str):
            raise self._api.unexpected(answer.body)
        return Transcript(repair_surrogates(text).strip(), answer.notes)
