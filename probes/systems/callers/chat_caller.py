"""A chat model as a caller."""

from dataclasses import replace

from probes.exchange import Prediction, Request, Turn
from probes.runtime.progress import Progress, no_progress
from probes.runtime.stopwatch import Stopwatch
from probes.systems.callers.shortlist import load_shortlist, shortlist
from probes.systems.chat.model import ChatModel
from probes.systems.chat.prompts import build_chat, describe_chat
from probes.systems.spec import SystemSpec
from tools_registry.tools import Registry

_warmed_prompts: set[tuple[str, str]] = set()


class ChatCaller:
    def __init__(self, spec: SystemSpec, model: ChatModel) -> None:
        self._spec = spec
        self._model = model

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        self._model.load(progress)
        if self._shortlists(tools):
            load_shortlist(tools, progress)
        if self._spec.aids.prompt_cache:
            self._warm_prompt(tools, progress)

    def call(self, request: Request) -> Prediction:
        stopwatch = Stopwatch()
        if self._shortlists(request.tools):
            with stopwatch.stage("shortlist"):
                request = replace(request, tools=shortlist(request, self._spec.shortlist_size))
        chat = build_chat(request, self._spec)
        reply = self._model.complete(chat)
        return Prediction(
            reply.text,
            reply.tool_calls,
            prompt=describe_chat(chat),
            timing_ms={**stopwatch.stages_ms, **reply.timing_ms},
            devices={"caller": reply.device} if reply.device else {},
            notes=reply.notes,
        )

    def _shortlists(self, tools: Registry) -> bool:
        return self._spec.aids.tool_shortlist and len(tools) > self._spec.shortlist_size

    def _warm_prompt(self, tools: Registry, progress: Progress) -> None:
        """Fill the cache with the part of the prompt that every take will share."""
        shared = Registry([]) if self._shortlists(tools) else tools
        key = self._spec.model_dump_json(), shared.fingerprint
        if key not in _warmed_prompts:
            progress("Reading the prompt")
            chat = build_chat(Request((Turn("user", text="Hello."),), shared), self._spec)
            one_token = chat.decoding.model_copy(update={"max_tokens": 1})
            self._model.complete(replace(chat, decoding=one_token, constraint=None))
            _warmed_prompts.add(key)
