"""A chat model as a caller, with the shortlist of tools that keeps its prompt short."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest

from voiceprobe.probes.exchange import Prediction, Request, Turn
from voiceprobe.probes.runtime.progress import Progress, Stopwatch, no_progress
from voiceprobe.probes.systems.base import Caller, one_by_one, passing_errors, sole
from voiceprobe.probes.systems.chat.model import Chat, ChatModel, Reply
from voiceprobe.probes.systems.chat.prompts import build_chat, describe_chat
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.systems.text.clauses import split_clauses
from voiceprobe.probes.systems.text.embedding import (
    BASE_MODEL,
    REGISTRIES_KEPT,
    Embedder,
    use_embedder,
)
from voiceprobe.probes.systems.text.tool_search import ToolSearch
from voiceprobe.probes.systems.text.words import split_words, written
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_TimedChat = tuple[Chat, dict[str, float]]

_warmed_prompts: Recent[bool] = Recent(64)


class ChatCaller(Caller):
    def __init__(self, spec: SystemSpec, model: ChatModel) -> None:
        self._spec = spec
        self._model = model
        self._has_warmed = False

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        self._model.load(progress)
        self.revision = self._model.revision
        can_batch = self._model.can_batch(self._greeting(Registry([])))
        self.batch_size = self._model.batch_size if can_batch else 1
        if self._shortlists(tools):
            load_shortlist(tools, progress)
        # Where the tools change from row to row, each prompt would be read twice and used once.
        if self._spec.aids.prompt_cache and not self._has_warmed:
            self._warm_prompt(tools, progress)
            self._has_warmed = True

    def follow(self, system: SystemSpec) -> None:
        self._spec = system

    def call(self, request: Request) -> Prediction:
        return sole(self.call_batch([request]))

    def call_batch(self, requests: Sequence[Request]) -> list[Prediction | Exception]:
        return passing_errors(self._answer_all, one_by_one(self._chat, requests))

    def _answer_all(self, chats: list[_TimedChat]) -> list[Prediction | Exception]:
        replies = self._model.complete_batch([chat for chat, _ in chats])
        return [
            reply if isinstance(reply, Exception) else _prediction(chat, timing_ms, reply)
            for (chat, timing_ms), reply in zip(chats, replies, strict=True)
        ]

    def _chat(self, request: Request) -> _TimedChat:
        stopwatch = Stopwatch()
        if self._shortlists(request.tools):
            with stopwatch.stage("shortlist"):
                request = replace(request, tools=shortlist(request, self._spec.shortlist_size))
        return build_chat(request, self._spec), stopwatch.stages_ms

    def _greeting(self, tools: Registry) -> Chat:
        request = Request((Turn("user", text="Hello."),), tools)
        return build_chat(request, self._spec, as_command=True)

    def _shortlists(self, tools: Registry) -> bool:
        return self._spec.aids.tool_shortlist and len(tools) > self._spec.shortlist_size

    def _warm_prompt(self, tools: Registry, progress: Progress) -> None:
        """Fill the cache with the part of the prompt that every take will share."""
        shared = Registry([]) if self._shortlists(tools) else tools
        key = self._spec.model_dump_json(), shared.fingerprint
        if not _warmed_prompts.get(key):
            progress("Reading the prompt")
            chat = self._greeting(shared).with_decoding(max_tokens=1)
            # Tools that do not fit are the fault of one request, which will say so.
            with suppress(VoiceprobeError):
                self._model.complete(replace(chat, constraint=None))
            _warmed_prompts.keep(key, True)


def _prediction(chat: Chat, timing_ms: dict[str, float], reply: Reply) -> Prediction | Exception:
    if reply.failure:
        return VoiceprobeError(reply.failure)
    chat = reply.asked or chat
    return Prediction(
        reply.text,
        reply.tool_calls,
        prompt=describe_chat(chat),
        tool_format=chat.tool_format,
        served_model=reply.served_model,
        confidence=reply.confidence,
        timing_ms={**timing_ms, **reply.timing_ms},
        devices={"caller": reply.device} if reply.device else {},
        notes=(*chat.notes, *reply.notes),
        reply_audio=reply.audio,
        speech_timing=reply.speech_timing,
    )


class _Searches:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._kept: Recent[ToolSearch] = Recent(REGISTRIES_KEPT)

    def of(self, tools: Registry, progress: Progress = no_progress) -> ToolSearch:
        if search := self._kept.get(tools.fingerprint):
            return search
        progress("Reading the tools")
        return self._kept.keep(tools.fingerprint, ToolSearch(tools, self._embedder))


def load_shortlist(tools: Registry, progress: Progress) -> None:
    with use_embedder(BASE_MODEL, _Searches, progress) as searches:
        searches.of(tools, progress)


def shortlist(request: Request, size: int) -> Registry:
    """The utterance, each of its clauses and the turn before take turns to name a tool."""
    *earlier, last = [turn.text or "" for turn in request.turns if turn.role == "user"]
    clauses = [written(clause.words) for clause in split_clauses(split_words(last))]
    queries = [last, *earlier[-1:], *(clauses if len(clauses) > 1 else ())]
    with use_embedder(BASE_MODEL, _Searches) as searches:
        rankings = searches.of(request.tools).nearest_tools(queries, size)
    # Within a round, the surest go first, so that chatter does not crowd out a request.
    rounds = [
        sorted(filter(None, row), key=lambda pair: -pair[1]) for row in zip_longest(*rankings)
    ]
    called = [call.name for turn in request.turns[-2:] for call in turn.calls]
    names = [*called, *(tool.name for row in rounds for tool, _ in row)]
    chosen = list(dict.fromkeys(name for name in names if name in request.tools))[:size]
    # In the registry's order, so that the position says nothing of the answer.
    return Registry([tool for tool in request.tools if tool.name in chosen], request.tools.source)
