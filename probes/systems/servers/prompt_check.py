"""Whether the model was given the whole prompt, told from the server's counts of tokens.

A template that drops the tools or the system message answers 200, and so does a server that cuts
the prompt. No ratio of tokens to text holds for every tokenizer, language and clip, so we add
words to one part and ask for one token: a part that is read makes the count grow.
"""

import secrets
from collections.abc import Callable
from dataclasses import replace

from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Chat
from voiceprobe.probes.systems.servers.quirks import Knowledge, Quirk, Quirks, prompt_bytes
from voiceprobe.tools_registry.tools import Registry, Tool

_ADDED_WORDS = 48
_LEAST_GROWTH_TOKENS = _ADDED_WORDS // 2
# A prompt is seldom cut at fewer, and contexts come in multiples of it.
_SHORTEST_CONTEXT_TOKENS = 256
_SPECIAL_TOKENS = 8
_USUAL_BYTES_PER_TOKEN = 4
_IMPOSSIBLE_BYTES_PER_TOKEN = 20

Count = Callable[[Chat], int | None]
"""A chat's prompt in tokens. None if the server refuses it or gives no count."""
_Padding = Callable[[Chat, str], Chat]


def survey(chat: Chat, known: Knowledge, count: Count) -> None:
    """Learn what becomes of a system message and of tools, on a chat of a few words."""
    with known.lock:
        asks_system = bool(chat.system) and not known.is_surveyed
        asks_tools = bool(chat.native_tools) and not known.are_tools_surveyed
        if not (asks_system or asks_tools):
            return
        small = replace(
            chat, system="Be brief.", turns=(Turn("user", text="Hello."),), native_tools=None
        )
        small = _in_tools(small, "Wait.") if asks_tools else small
        tokens = count(small)

        def reads(padding: _Padding) -> bool:
            return tokens is None or _grows(small, tokens, padding, count)

        if asks_system and not reads(_in_system):
            known.counts_truly = reads(_in_last_turn)
            if known.counts_truly:
                known.learn(Quirks.of(Quirk.NO_SYSTEM))
        if asks_tools and known.counts_truly and not reads(_in_tools):
            known.counts_truly = asks_system or reads(_in_last_turn)
            if known.counts_truly:
                known.learn(Quirks.of(Quirk.DROPS_TOOLS))
        known.is_surveyed |= asks_system
        known.are_tools_surveyed |= asks_tools


def drops_audio(chat: Chat, known: Knowledge, count: Count) -> bool:
    """Whether a clip adds nothing to the count, where words do."""
    if not (clip := next((turn.audio for turn in chat.turns if turn.audio), None)):
        return False
    with known.lock:
        if known.drops_audio is None:
            typed = replace(chat, system="", turns=(Turn("user", text="Hi."),), native_tools=None)
            tokens = count(typed) if known.counts_truly else None
            known.drops_audio = (
                tokens is not None
                and count(replace(typed, turns=(Turn("user", clip, "Hi."),))) == tokens
                and _grows(typed, tokens, _in_last_turn, count)
            )
        return known.drops_audio


def lacks_tools(chat: Chat, tokens: int) -> bool:
    """Whether the count fits the messages alone, and is far too low for the tools as well."""
    alone_bytes = prompt_bytes(replace(chat, native_tools=None))
    most_bytes = tokens * _IMPOSSIBLE_BYTES_PER_TOKEN
    return alone_bytes < tokens * 2 * _USUAL_BYTES_PER_TOKEN and most_bytes < prompt_bytes(chat)


def is_cut(chat: Chat, tokens: int, known: Knowledge, count: Count, is_likely: bool) -> bool:
    """Unless it `is_likely` of this server, only a count that looks like a context is tried."""
    size_bytes = prompt_bytes(chat)
    is_round = (tokens + _SPECIAL_TOKENS) % _SHORTEST_CONTEXT_TOKENS <= 2 * _SPECIAL_TOKENS
    is_low = is_likely and tokens * _USUAL_BYTES_PER_TOKEN < size_bytes
    if tokens < _SHORTEST_CONTEXT_TOKENS - _SPECIAL_TOKENS or not (is_round or is_low):
        return False
    with known.lock:
        if size_bytes <= known.whole_bytes and tokens <= known.whole_tokens:
            return False
        if tokens != known.cut_tokens and _grows(chat, tokens, _in_last_turn, count):
            # What was added was read too.
            known.whole_bytes = max(known.whole_bytes, size_bytes + len(_words(_ADDED_WORDS)))
            known.whole_tokens = max(known.whole_tokens, tokens + _LEAST_GROWTH_TOKENS)
            return False
        known.cut_tokens = tokens
        return True


def _grows(chat: Chat, tokens: int, padding: _Padding, count: Count) -> bool:
    """A second try tells a server that leaves cached tokens out of its count."""
    for words in _ADDED_WORDS, 2 * _ADDED_WORDS:
        padded_tokens = count(padding(chat, _words(words)))
        if padded_tokens is None or padded_tokens - tokens >= _LEAST_GROWTH_TOKENS:
            return True
        tokens = padded_tokens
    return False


def _words(number: int) -> str:
    """They start as no others did, so no cache holds them."""
    return " ".join([str(secrets.randbelow(10**6)), *["water"] * number])


def _in_system(chat: Chat, words: str) -> Chat:
    return replace(chat, system=f"{chat.system} {words}")


def _in_tools(chat: Chat, words: str) -> Chat:
    tool = Tool("wait", words, {"type": "object", "properties": {}})
    return replace(chat, native_tools=Registry([tool]))


def _in_last_turn(chat: Chat, words: str) -> Chat:
    turns = list(chat.turns)
    last = max((index for index, turn in enumerate(turns) if turn.role == "user"), default=-1)
    turns[last] = replace(turns[last], text=f"{turns[last].text or ''} {words}")
    return replace(chat, turns=tuple(turns))
