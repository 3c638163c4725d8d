"""An agent behind any HTTP service: a POST for each turn, as its spec describes."""

import base64
import json
from dataclasses import replace
from functools import cached_property
from typing import Any
from urllib.parse import urlencode, urlsplit

from voiceprobe.probes.exchange import Conversation, Prediction, Request
from voiceprobe.probes.runtime.http import HttpClient, HttpReply, cookies_set_by
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.agents.encoding import encoded
from voiceprobe.probes.systems.agents.kinds import HttpAgentSpec
from voiceprobe.probes.systems.agents.replies import quoted
from voiceprobe.probes.systems.agents.turns import (
    TurnCaller,
    read_reply,
    traffic,
    turn_in_words,
)
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

CONVERSATION_HEADER = "X-Conversation-Id"
_CONNECT_TIMEOUT_S = 10
_OTHER_BODY = "If it takes another form, set body, audio_field or text_field."
_ADVICE = {
    **dict.fromkeys((400, 415, 422), _OTHER_BODY),
    **dict.fromkeys((401, 403), "Check its key, which api_key_env or headers_env names."),
    **dict.fromkeys((404, 405), "Check that the address is the one that takes a POST."),
}


class HttpCaller(TurnCaller[HttpAgentSpec]):
    _is_reached = False

    @cached_property
    def _client(self) -> HttpClient:
        return HttpClient(self.spec.url, self.spec.timeout_s, keeps_cookies=False)

    def start(self, tools: Registry, progress: Progress) -> None:
        self.spec.request_headers()
        if not self._is_reached:
            self.connect(min(self.spec.timeout_s, _CONNECT_TIMEOUT_S))
            self._is_reached = True

    def connect(self, timeout_s: float) -> None:
        self._client.reach(self.spec.url, timeout_s)

    def exchange(self, request: Request) -> Prediction:
        conversation = request.conversation or Conversation(kept={})
        url, body, form = self._written(request, conversation.id)
        headers = body.pop("headers", {}) | {CONVERSATION_HEADER: conversation.id}
        own = self.spec.request_headers()
        cookies = [own.pop(name) for name in list(own) if name.lower() == "cookie"]
        if cookies := cookies + [f"{name}={each}" for name, each in conversation.kept.items()]:
            own["Cookie"] = "; ".join(cookies)
        headers = {name.title(): value for name, value in (headers | own).items()}
        reply = self._client.post(url, 0, lambda _: True, headers=headers, **body)
        conversation.kept |= cookies_set_by(reply)
        text = reply.body.decode("utf-8-sig", errors="replace")
        sent = f"POST {self.spec.title} with {turn_in_words(request.turns[-1])}, {form}"
        try:
            if not 200 <= reply.status < 300:
                raise self._refusal(reply, text)
            prediction = self._read(text, request.tools)
        except VoiceprobeError as error:
            error.args = (f"{error}\nSent: {sent}",)
            raise
        return replace(prediction, prompt=traffic(sent, f"HTTP {reply.status} {text.strip()}"))

    def _written(self, request: Request, conversation: str) -> tuple[str, dict[str, Any], str]:
        """The address, the body as httpx takes it, and its form in words."""
        spec, turn, fields = self.spec, request.turns[-1], dict(self.spec.fields)
        if not (spec.takes_audio if turn.audio else spec.takes_text):
            raise VoiceprobeError(f"{spec.title} takes only {spec.takes}, and this turn has none.")
        if spec.conversation_field:
            fields[spec.conversation_field] = conversation
        if spec.tools_field:
            fields[spec.tools_field] = [tool.to_openai() for tool in request.tools]
        files: dict[str, Any] = {}
        if turn.audio is None:
            fields[spec.text_field], coding = turn.text, ""
        else:
            audio = encoded(turn.audio.samples, spec, spec.container)
            coding = f" ({spec.container}, {spec.encoding}, {spec.sample_rate_hz} Hz)"
            if spec.body == "audio":
                query = urlencode(_as_texts(fields))
                url = spec.url + (query and ("&" if urlsplit(spec.url).query else "?") + query)
                body = {"content": audio, "headers": {"Content-Type": self._media_type}}
                return url, body, f"as the body{coding}"
            if spec.body == "json":
                fields[spec.audio_field] = base64.b64encode(audio).decode()
            else:
                files[spec.audio_field] = f"speech.{spec.container}", audio, self._media_type
        form = f"with {', '.join([*files, *fields])}{coding}"
        if spec.body != "multipart":
            return spec.url, {"json": fields}, f"as JSON {form}"
        parts = {name: (None, text) for name, text in _as_texts(fields).items()}
        return spec.url, {"files": parts | files}, f"as a multipart form {form}"

    @property
    def _media_type(self) -> str:
        if self.spec.container == "wav":
            return "audio/wav"
        # audio/L16 would promise big-endian samples.
        kind = "audio/PCMU" if self.spec.encoding == "mulaw" else "audio/pcm"
        return f"{kind};rate={self.spec.sample_rate_hz}"

    def _read(self, text: str, tools: Registry) -> Prediction:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            if self.spec.mcp_port:
                return Prediction()
            what = f"what is not JSON: {quoted(text)}" if text.strip() else "an empty body"
            raise VoiceprobeError(
                f"{self.spec.title} answered with {what}. Have it answer with JSON that lists its "
                "calls, or observe them with mcp_port."
            ) from None
        return read_reply(self.spec, message, tools)

    def _refusal(self, reply: HttpReply, text: str) -> VoiceprobeError:
        advice = _ADVICE.get(reply.status, "Look at its log.")
        words = quoted(" ".join(text.split()))
        if 300 <= reply.status < 400:
            target = reply.headers.get("location", "").partition("?")[0]
            advice = f"It redirects to {quoted(target)}, which is not followed. Give that address."
        return VoiceprobeError(f"{self.spec.title} answered HTTP {reply.status}: {words}. {advice}")


def _as_texts(fields: dict[str, Any]) -> dict[str, str]:
    return {
        name: each if isinstance(each, str) else json.dumps(each) for name, each in fields.items()
    }
