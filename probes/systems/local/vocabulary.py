"""A model's tokenizer as llguidance sees it, read once."""

from dataclasses import dataclass
from typing import Any
from weakref import WeakKeyDictionary

from voiceprobe.probes.systems.chat.call_forms import MARKERS
from voiceprobe.tools_registry.errors import VoiceprobeError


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
