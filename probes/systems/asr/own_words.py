"""Listening for the user's own words, such as contacts and catalogues, which no enum lists."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from rapidfuzz import fuzz, process

from voiceprobe.probes.systems.asr.vocabulary import hint_of
from voiceprobe.probes.systems.asr.whisper_decoding import Reading, Windows, is_repetitive
from voiceprobe.probes.systems.base import Transcript
from voiceprobe.probes.systems.text.words import closeness

CountTokens = Callable[[str], int]

# Whisper reads the last 223 tokens of a prompt, and drops the rest without a word.
_PROMPT_TOKENS = 220
_FRAME_TOKENS = 14
_SPAN_WORDS = 4
_MOST_WORDS_SEARCHED = 60
_NEAREST = 12
_BEAMS = 8
# Each takes a pass of the decoder.
_SWAPS_TRIED = 3
_MIN_SWAP_CLOSENESS = 0.5
# In log probability: what a reading gains for each entry.
_ENTRY_GAIN = 2
# What each may cost it with no prompt. Little where Whisper was sure, so that a clear "Neil"
# does not become a listed "Niamh".
_LEAST_ALLOWANCE, _ALLOWANCE_PER_DOUBT, _MOST_ALLOWANCE = 4, 3, 14
_MIN_CLOSENESS_TO_UNPROMPTED = 0.5
_MIN_SHARE_OF_LETTERS = 0.7
_FIRST_UNSPACED_LETTER = "\u0e00"


class Swap(NamedTuple):
    closeness: float
    entry: str
    text: str
    """With the entry in place of the words that sound like it."""


class Vocabulary:
    def __init__(self, entries: Sequence[str]) -> None:
        self._entries = entries

    @cached_property
    def _by_plain(self) -> dict[str, str]:
        return {plain: entry for entry in self._entries if (plain := _plain(entry))}

    def prompt(
        self, count_tokens: CountTokens, language: str, heard: str = "", hint: str = ""
    ) -> tuple[str, tuple[str, ...]]:
        """To follow the hint. If not all fit, those like `heard` go first, and there is a note."""
        room = _PROMPT_TOKENS - _FRAME_TOKENS - (count_tokens(hint) if hint else 0)
        chosen = _fitting(self._entries, count_tokens, room)
        notes: tuple[str, ...] = ()
        if len(chosen) < len(self._entries):
            nearest = [swap.entry for swap in self._swaps(heard)[:_NEAREST]]
            chosen = _fitting(chain(nearest, self._entries), count_tokens, room)
            which = "those nearest to what it heard, then the first" if nearest else "the first"
            notes = (
                f"The vocabulary's {len(self._entries):,} entries are too many for the "
                f"recogniser's prompt. It got {len(chosen)}: {which}.",
            )
        # In a sentence they are found more often, but an English one invites a translation.
        listed = hint_of(chosen) if language == "en" or not chosen else f"{', '.join(chosen)}."
        return f"{hint} {listed}".strip(), notes

    def improved(
        self,
        heard: Transcript,
        listen: Callable[[str], Transcript],
        count_tokens: CountTokens,
        language: str,
    ) -> Transcript:
        """Listen again with the words as a prompt, and keep that if it finds some that were said.

        Whisper fills noise with its prompt, so the first hearing is the check on the second.
        """
        if not (self._entries and _plain(heard.text)):
            return heard
        prompt, notes = self.prompt(count_tokens, language, heard.text, heard.hint)
        again = listen(prompt)
        heard = replace(heard, hint=prompt, notes=(*heard.notes, *notes))
        if not self._improves(again.text, heard.text):
            return heard
        notes = (*heard.notes, f"Without the vocabulary, Whisper heard: {heard.text}")
        return replace(heard, text=again.text, confidence=again.confidence, notes=notes)

    def best_reading(self, window: Windows, heard: str, prompt: str) -> Transcript:
        """A greedy decode is lost at a name's first token, so whole readings are weighed."""
        (decode,) = window.decode(prompt, weighs_words=True)
        readings = [] if decode.loops else [Reading(decode.text, decode.log_probability)]
        if decode.is_doubtful:
            readings += window.readings(prompt, _BEAMS)
            swaps = self._swaps(decode.text)[:_SWAPS_TRIED]
            close = (swap.text for swap in swaps if swap.closeness >= _MIN_SWAP_CLOSENESS)
            readings += [window.weigh(text, prompt) for text in close]
        best = max(
            (each for each in readings if len(each.text) >= _MIN_SHARE_OF_LETTERS * len(heard)),
            key=lambda each: each.log_probability + _ENTRY_GAIN * len(self._named_in(each.text)),
            default=None,
        )
        if best is None or not self._improves(best.text, heard):
            return Transcript(heard)
        doubt = -window.weigh(heard).log_probability
        cost = -window.weigh(best.text).log_probability - doubt
        allowance = min(_LEAST_ALLOWANCE + _ALLOWANCE_PER_DOUBT * doubt, _MOST_ALLOWANCE)
        found = self._named_in(best.text) - self._named_in(heard)
        is_an_echo = cost > allowance * len(found)
        return Transcript(heard if is_an_echo else best.text, confidence=decode.confidence)

    def _improves(self, text: str, heard: str) -> bool:
        if not self._named_in(text) - self._named_in(heard) or is_repetitive(text):
            return False
        return closeness(text, heard) >= _MIN_CLOSENESS_TO_UNPROMPTED

    def _named_in(self, text: str) -> set[str]:
        said = f" {_plain(text)} "
        return {
            plain
            for plain in self._by_plain
            if (plain if plain[0] >= _FIRST_UNSPACED_LETTER else f" {plain} ") in said
        }

    def _swaps(self, text: str) -> list[Swap]:
        """For each entry that the text lacks, the closest in sound first."""
        words, named = [*re.finditer(r"\w+", text)][:_MOST_WORDS_SEARCHED], self._named_in(text)
        best: dict[str, Swap] = {}
        for index, first in enumerate(words):
            for last in words[index : index + _SPAN_WORDS]:
                before, after = text[: first.start()], text[last.end() :]
                said = _plain(text[first.start() : last.end()])
                for plain, *_ in process.extract(said, self._by_plain.keys(), scorer=fuzz.ratio):
                    entry = self._by_plain[plain]
                    swap = Swap(closeness(plain, said), entry, before + entry + after)
                    if plain not in named and said not in named:
                        best[plain] = max(swap, best.get(plain, swap))
        return sorted(best.values(), reverse=True)


def _fitting(entries: Iterable[str], count_tokens: CountTokens, room: int) -> list[str]:
    chosen: list[str] = []
    for entry in entries:
        if entry not in chosen:
            if (tokens := count_tokens(entry) + 1) <= room:
                chosen.append(entry)
                room -= tokens
            elif room < _FRAME_TOKENS:  # One that is a whole paragraph shuts out no other.
                break
    return chosen


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
