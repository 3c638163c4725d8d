"""A chat model that answers questions with verdicts, each of them once."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.judging.question import (
    HISTORY,
    SYSTEM_PROMPT,
    Question,
    Verdict,
    read_verdict,
)
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import data_folder, hosts_path
from voiceprobe.probes.runtime.masking import without
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.chat.model import Chat, VerdictForm
from voiceprobe.probes.systems.pipeline import build_chat_model
from voiceprobe.probes.systems.revisions import revision_of
from voiceprobe.probes.systems.servers.llama_cpp import find_ggufs, is_a_path
from voiceprobe.probes.systems.spec import (
    ChatSpec,
    LlamaCppSpec,
    LocalChatSpec,
    SpeechLMSpec,
    SystemSpec,
    can_hear,
)
from voiceprobe.probes.systems.spec.parts import DESCRIPTIVE_FIELDS
from voiceprobe.tools_registry.errors import VoiceprobeError

__all__ = ["Judge", "Question", "Verdict"]

_MIN_REPLY_TOKENS = 256
# Many at once, so that the next turns start from the same place and find the prompt cached.
_TURNS_DROPPED_AT_ONCE = 8
# As local models and the advice on a server's refusal both put it.
_OVERFLOW = re.compile(r"not fit the (model's )?context|where the model's context ends")


class Judge:
    def __init__(self, spec: SystemSpec) -> None:
        """Of a cascade, only the language model is used. Nothing is loaded yet."""
        caller = spec.caller
        if not isinstance(caller, ChatSpec):
            raise VoiceprobeError(
                f"{spec.name} has no chat model, so it cannot judge. Name a system that has one, "
                "such as smol, a .toml file, or a server's URL."
            )
        self.name, self._secrets = spec.name, spec.secrets
        self.hears = spec.recogniser is None and can_hear(caller)
        self._model = build_chat_model(caller, spec.device)
        self._is_local = isinstance(caller, LocalChatSpec | SpeechLMSpec)
        self._reuses_prompt = "prompt_cache" in spec.possible_aids
        max_tokens = max(spec.decoding.max_tokens, _MIN_REPLY_TOKENS)
        self._decoding = spec.decoding.model_copy(update={"max_tokens": max_tokens})
        incidental = {*DESCRIPTIVE_FIELDS, "timeout_s", "retries", "api_key_env"}
        self._identity: list[object] = [
            caller.model_dump(exclude=incidental),
            self._decoding.model_dump(),
        ]
        # The user's own weights can be replaced under the same name.
        if isinstance(caller, LlamaCppSpec) and is_a_path(caller.model):
            self._identity.append(getattr(find_ggufs(caller), "revision", None))
        elif self._is_local and (folder := hosts_path(caller.model)).is_dir():
            self._identity.append(revision_of(folder))
        self._is_loaded = False

    def load(self, progress: Progress = no_progress) -> None:
        if not self._is_loaded:
            self._model.load(progress)
            self._is_loaded = True

    def fingerprint(self, question: Question) -> str:
        """Changes with the model, its settings and the question. It needs no loading."""
        asked = json.dumps([self._identity, SYSTEM_PROMPT, question.text], default=str)
        sound = question.audio.samples.tobytes() if question.audio else b""
        return hashlib.sha256(asked.encode() + sound).hexdigest()[:24]

    def ask(self, question: Question) -> Verdict:
        """A judge that cannot load raises. One that fails on this question has not judged it."""
        if question.audio and not self.hears:
            return Verdict(None, f"{self.name} reads only text, and this question has audio.")
        self.load()
        file = self._cache_file(question)
        # A server may have other weights behind the same name tomorrow.
        is_cached = bool(self._model.revision)
        if is_cached and (known := _cached(file, question)):
            return known
        verdict = self._ask_with_what_fits(question)
        if is_cached and verdict.choice is not None:
            with suppress(OSError):  # The run keeps the verdict in any case.
                write_atomically(file, json.dumps(vars(verdict)).encode())
        return verdict

    def _ask_with_what_fits(self, question: Question) -> Verdict:
        turn_count, dropped = len(question.material.get(HISTORY, ())), 0
        while True:
            try:
                verdict = self._ask(question.shortened(dropped) if dropped else question)
            except VoiceprobeError as error:
                if not _OVERFLOW.search(str(error)):
                    return Verdict(None, str(error))
                if dropped == turn_count:
                    cause = f"The question does not fit the context of {self.name}."
                    return Verdict(None, f"{cause} Use a judge with a longer one.", str(error))
                dropped = min(turn_count, dropped + _TURNS_DROPPED_AT_ONCE)
            else:
                note = f" (The oldest {dropped} of {turn_count} turns did not fit.)" * bool(dropped)
                return replace(verdict, reason=(verdict.reason + note).strip())

    def _ask(self, question: Question) -> Verdict:
        chat = Chat(
            SYSTEM_PROMPT,
            (Turn("user", question.audio, question.text),),
            self._decoding,
            constraint=VerdictForm(question.options) if self._is_local else None,
            reuses_prompt=self._reuses_prompt,
        )
        reply = self._model.complete(chat)
        verdict = read_verdict(without(self._secrets, reply.text), question.options)
        if verdict.choice is None:
            cause = " ".join([verdict.reason, *reply.notes])
            if _OVERFLOW.search(cause):  # The prompt fitted, and left no room for a verdict.
                raise VoiceprobeError(cause)
            return replace(verdict, reason=cause)
        return verdict

    def _cache_file(self, question: Question) -> Path:
        key = f"{self.fingerprint(question)} {self._model.revision}"
        name = hashlib.sha256(key.encode()).hexdigest()[:32]
        return data_folder() / "verdicts" / name[:2] / f"{name}.json"


def _cached(file: Path, question: Question) -> Verdict | None:
    try:
        verdict = Verdict(**json.loads(file.read_bytes()))
    except (OSError, ValueError, TypeError):
        return None
    return verdict if verdict.choice in question.options else None
