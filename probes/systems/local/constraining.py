"""The logits processor that holds a model to a grammar, and gets it to finish in time."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.systems.chat.model import (
    CALL_FORMS,
    GEMMA_QUOTE,
    MARKERS,
    Constraint,
    VerdictForm,
)
from voiceprobe.probes.systems.local.grammar import build_grammar, verdict_grammar
from voiceprobe.tools_registry.errors import VoiceprobeError

MAX_DECIMALS = 8

_TOKENS_FOR_A_CALL = 64
_TOKENS_TO_CLOSE_A_CALL = 32
_MAX_SCHEMA_NOTES = 3
_CLOSING_BRACKETS = "]})"
_NUMBER_ENDS = ",]})"
_WHOLE_STRING = re.compile(rb'"(?:[^"\\]|\\.)*"')
_LONG_FRACTION = re.compile(rb"\.\d{%d,}\Z" % MAX_DECIMALS)
_LOWEST_ALLOWED_SCORE = -1e9
_HURRIED_NOTE = "Constrained decoding ended the reply early, so that max_tokens would not cut it."


@dataclass(frozen=True)
class Vocabulary:
    tokenizer: Any
    tag_ids: dict[str, int]
    """Those of the markers that are special tokens."""


_vocabularies: WeakKeyDictionary[Any, Vocabulary] = WeakKeyDictionary()


def vocabulary_of(tokenizer: Any) -> Vocabulary:
    """Slow the first time, so ask for it while the model loads."""
    if tokenizer not in _vocabularies:
        try:
            _vocabularies[tokenizer] = _read_vocabulary(tokenizer)
        except ValueError as error:
            raise VoiceprobeError(
                f"Constrained decoding cannot read this model's tokenizer ({str(error)[:200]}). "
                "Switch the constrained_decoding aid off."
            ) from error
    return _vocabularies[tokenizer]


def _read_vocabulary(tokenizer: Any) -> Vocabulary:
    from llguidance import LLTokenizer, TokenizerWrapper
    from llguidance.hf import from_tokenizer

    mistral = getattr(getattr(tokenizer, "tokenizer", None), "instruct_tokenizer", None)
    if mistral and hasattr(mistral.tokenizer, "id_to_byte_piece"):
        return Vocabulary(LLTokenizer(TokenizerWrapper(_Tekken(mistral.tokenizer))), {})
    guided = from_tokenizer(tokenizer)
    added = tokenizer.get_added_vocab()
    tags = [tag for tag in MARKERS if tag in added and guided.is_special_token(added[tag])]
    return Vocabulary(guided, {tag: added[tag] for tag in tags})


class _Tekken:
    """Mistral's tokenizer, which Voxtral has, in the shape that llguidance can wrap."""

    def __init__(self, tekken: Any) -> None:
        from mistral_common.tokens.tokenizers.base import SpecialTokenPolicy

        self._tekken = tekken
        self.bos_token_id, self.eos_token_id = tekken.bos_id, tekken.eos_id
        self.special_token_ids = list(range(tekken.num_special_tokens))
        self.tokens = [
            tekken.id_to_byte_piece(token, SpecialTokenPolicy.KEEP)
            for token in range(tekken.n_words)
        ]

    def __call__(self, text: str | bytes) -> Any:
        text = text.decode() if isinstance(text, bytes) else text
        return self._tekken.encode(text, bos=False, eos=False)


class ConstrainedLogits:
    """For one reply to one prompt. Read `notes` when the reply is done."""

    def __init__(
        self,
        constraint: Constraint | VerdictForm,
        tokenizer: Any,
        end_ids: Sequence[int],
        max_tokens: int,
    ) -> None:
        from llguidance import LLMatcher, LLParserLimits

        self._vocabulary = vocabulary_of(tokenizer)
        if isinstance(constraint, VerdictForm):
            grammar, tool_count = verdict_grammar(constraint), 0
        else:
            grammar = build_grammar(constraint, self._vocabulary.tag_ids)
            tool_count = len(constraint.tools)
        self._writes_a_list = isinstance(constraint, Constraint) and any(
            CALL_FORMS[constraint.style].around_all
        )
        self.notes = list(grammar.notes[:_MAX_SCHEMA_NOTES])
        if more := len(grammar.notes[_MAX_SCHEMA_NOTES:]):
            self.notes.append(f"Constrained decoding falls short of {more} more schemas.")
        limits = LLParserLimits(
            # At the start of a call, every tool is open.
            max_items_in_row=2000 + 4 * tool_count,
            initial_lexer_fuel=1_000_000 + 10_000 * tool_count,
            precompute_large_lexemes=False,
            verbose_errors=False,
        )
        self._matcher = LLMatcher(
            self._vocabulary.tokenizer, grammar.lark, log_level=0, limits=limits
        )
        self._check_matcher()
        self._end_ids = list(end_ids)
        self._max_tokens = max_tokens
        self._tokens_left = max_tokens + 1
        self._written = b""
        self._has_ended = False

    def __call__(self, input_ids: Any, scores: Any) -> Any:
        import torch

        if self._tokens_left <= self._max_tokens:
            self._consume(int(input_ids[0, -1]))
        self._tokens_left -= 1
        # On some devices `generate` runs a step past the end, and throws it away.
        if self._has_ended:
            return scores
        allowed = self._allowed(scores.shape[-1])
        # Another processor may have banned all that the grammar allows.
        scores = scores.clamp(min=_LOWEST_ALLOWED_SCORE)
        scores = scores.masked_fill(torch.from_numpy(~allowed).to(scores.device), -torch.inf)
        if self._writes_a_list and self._is_too_late_for_a_call():
            # One token may close a call and ask for the next, so each candidate is looked at.
            while self._asks_for_another_call(best := int(scores.argmax())):
                scores[0, best] = -torch.inf
                self._note_hurry()
        if way_out := self._way_to_finish(allowed):
            if int(scores.argmax()) not in way_out:
                self._note_hurry()
        elif self._number_runs_on():
            way_out = self._punctuation(_NUMBER_ENDS, allowed)
        if not way_out:
            return scores
        narrowed = torch.full_like(scores, -torch.inf)
        narrowed[:, way_out] = scores[:, way_out]
        return narrowed

    def _note_hurry(self) -> None:
        if _HURRIED_NOTE not in self.notes:
            self.notes.append(_HURRIED_NOTE)

    def _is_too_late_for_a_call(self) -> bool:
        return self._tokens_left <= min(_TOKENS_FOR_A_CALL, self._max_tokens // 2)

    def _asks_for_another_call(self, token: int) -> bool:
        piece = self._vocabulary.tokenizer.decode_bytes([token])
        return _commas_in_list(self._written + piece) > _commas_in_list(self._written)

    def _consume(self, token: int) -> None:
        self._has_ended = self._has_ended or token in self._end_ids
        if not self._has_ended:
            self._matcher.consume_token(token)
            self._written += self._vocabulary.tokenizer.decode_bytes([token])

    def _allowed(self, score_count: int) -> NDArray[np.bool_]:
        """The model may score more tokens than its tokenizer has, or fewer."""
        bits = np.frombuffer(self._matcher.compute_bitmask(), np.uint8)
        self._check_matcher()
        allowed = np.unpackbits(bits, count=score_count, bitorder="little").astype(bool)
        ends = [token for token in self._end_ids if token < score_count]
        allowed[ends] = self._matcher.is_accepting()
        return allowed

    def _way_to_finish(self, allowed: NDArray[np.bool_]) -> list[int]:
        """The tokens that lead to the end, once too few are left to go on."""
        if self._matcher.is_accepting():
            if self._is_too_late_for_a_call():
                return [token for token in self._end_ids if token < len(allowed)]
        elif self._tokens_left <= min(_TOKENS_TO_CLOSE_A_CALL, self._max_tokens // 3):
            quote = self._vocabulary.tag_ids.get(GEMMA_QUOTE)
            if not self._is_in_string():
                return self._punctuation(_CLOSING_BRACKETS, allowed)
            if quote and allowed[quote]:
                return [quote]
            return self._punctuation('"', allowed) or self._punctuation(GEMMA_QUOTE[0], allowed)
        return []

    def _number_runs_on(self) -> bool:
        """JSON Schema cannot limit a number's decimals."""
        return bool(_LONG_FRACTION.search(self._written)) and not self._is_in_string()

    def _is_in_string(self) -> bool:
        return b'"' in _WHOLE_STRING.sub(b"", self._written)

    def _punctuation(self, marks: str, allowed: NDArray[np.bool_]) -> list[int]:
        ids = map(self._vocabulary.tokenizer.greedy_tokenize, marks)
        return [token for tokens in ids for token in tokens if allowed[token]]

    def _check_matcher(self) -> None:
        if self._matcher.is_error():
            cause = self._matcher.get_error().strip().partition("\n")[0][:200]
            raise VoiceprobeError(
                f"Constrained decoding failed on these tools ({cause}). Offer fewer tools, or "
                "switch the constrained_decoding aid off."
            )


def _commas_in_list(written: bytes) -> int:
    """Those between calls, and not inside one."""
    depth = commas = 0
    for byte in _WHOLE_STRING.sub(b"", written).partition(b'"')[0]:
        depth += (byte in b"[{(") - (byte in b"]})")
        commas += byte == ord(",") and depth == 1
    return commas
