"""Any speech recogniser of transformers: sequence-to-sequence, CTC or transducer."""

import inspect
from collections.abc import Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Samples, sample_count
from voiceprobe.probes.runtime.pool import POOL, Placement
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.asr.own_words import Vocabulary
from voiceprobe.probes.systems.asr.speech_gate import Speech
from voiceprobe.probes.systems.base import Batcher, Recogniser, Transcript, Utterance, batch_size_on
from voiceprobe.probes.systems.confidence import hearing_confidence
from voiceprobe.probes.systems.local.generation import ChosenTokens, stack
from voiceprobe.probes.systems.local.loading import (
    fetch_weights,
    load_weights,
    naming_load_faults,
    naming_run_faults,
    pool_key,
)
from voiceprobe.probes.systems.spec import Device, TransformersRecogniserSpec
from voiceprobe.probes.systems.spec.languages import language_code, unknown_language
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_AUTO_CLASSES = (
    "AutoModelForCTC",
    "AutoModelForSpeechSeq2Seq",
    "AutoModelForTDT",
    "AutoModelForRNNT",
)
_PIECE_S = 30
_PAUSE_SEARCH_S = 10
_PAUSE_S = 0.2
# Convolutional front ends fail on less than their kernels span.
_MIN_AUDIO_S = 0.5
_MAX_TOKENS_PER_PIECE = 440
_GREEDY = {"do_sample": False, "num_beams": 1}


class TransformersRecogniser(Recogniser):
    def __init__(
        self,
        spec: TransformersRecogniserSpec,
        device: Device,
        language: str,
        vocabulary: Sequence[str] = (),
    ) -> None:
        self._spec = spec
        self._device = device
        self._language = language_code(language)
        self._vocabulary = Vocabulary(vocabulary) if vocabulary else None
        self._batcher = Batcher()
        self._takes_batches = False

    def load(self, tools: Registry, progress: Progress = no_progress) -> None:
        with self._loaded(progress) as loaded:
            loaded.language_options(self._language)
            self.revision = loaded.placement.revision
            # Whisper pads every clip alike. Others normalise over a clip, and so hear the padding.
            self._takes_batches = loaded.model.config.model_type == "whisper"
            if self._vocabulary and not self._takes_batches:
                raise VoiceprobeError(
                    f"{self._spec.model} takes no vocabulary. Only Whisper and transcription "
                    "servers do."
                )
            self.batch_size = batch_size_on(loaded.placement.device) if self._takes_batches else 1

    def transcribe(self, speech: Speech, tools: Registry) -> Transcript:
        pieces = _split_at_pauses(speech.clip.samples)
        heard = [self._hear_piece(piece, speech.language or self._language) for piece in pieces]
        notes = [note for piece in heard for note in piece.notes]
        if len(pieces) > 1:
            notes.append(f"The clip is over {_PIECE_S} s, so it was heard in {len(pieces)} pieces.")
        text = " ".join(piece.text for piece in heard if piece.text)
        known = [piece.confidence for piece in heard if piece.confidence is not None]
        whole = replace(heard[0], text=text, confidence=min(known, default=None))
        return replace(whole, notes=tuple(dict.fromkeys(notes)))

    def _hear_piece(self, piece: Samples, language: str) -> Transcript:
        def listen(prompt: str = "") -> Transcript:
            return self._hear([piece], language, prompt)[0]

        if self._vocabulary is None:
            return listen()
        with self._loaded() as loaded:
            tokenizer = loaded.processor.tokenizer
        return self._vocabulary.improved(
            listen(), listen, lambda text: len(tokenizer.tokenize(f" {text}")), language
        )

    def transcribe_batch(self, utterances: Sequence[Utterance]) -> list[Transcript | Exception]:
        def kind_of(utterance: Utterance) -> str | None:
            speech, can_batch = utterance[0], self._takes_batches and not self._vocabulary
            return speech.language if can_batch and speech.clip.duration_s <= _PIECE_S else None

        return self._batcher.run(self._transcribe_together, utterances, kind_of)

    def _transcribe_together(self, utterances: Sequence[Utterance]) -> list[Transcript]:
        if len(utterances) == 1:
            return [self.transcribe(*utterances[0])]
        language = utterances[0][0].language or self._language
        return self._hear([speech.clip.samples for speech, _ in utterances], language)

    def _hear(self, pieces: Sequence[Samples], language: str, prompt: str = "") -> list[Transcript]:
        with self._loaded(can_shrink=len(pieces) > 1) as loaded:
            heard = loaded.hear(pieces, language, _MAX_TOKENS_PER_PIECE, prompt)
            return [replace(transcript, device=loaded.placement.device) for transcript in heard]

    def _loaded(
        self, progress: Progress = no_progress, can_shrink: bool = False
    ) -> AbstractContextManager["_Loaded"]:
        spec, device = self._spec, self._device
        return POOL.use(
            pool_key(spec, device),
            lambda: _load(spec, device, self._language, progress),
            can_shrink,
        )


@dataclass(frozen=True)
class _Loaded:
    model: Any
    processor: Any
    placement: Placement

    def hear(
        self, pieces: Sequence[Samples], language: str, max_tokens: int, prompt: str = ""
    ) -> list[Transcript]:
        import torch

        # An English-only model hears any row as English, and the result has a warning.
        options: dict[str, Any] = {} if self._is_english_only else self.language_options(language)
        if prompt:
            prompt_ids = self.processor.get_prompt_ids(prompt, return_tensors="pt")
            options["prompt_ids"] = prompt_ids.to(self.model.device)
            max_tokens -= len(prompt_ids)
        with naming_run_faults(self.placement.name), torch.inference_mode():
            encoded = [self._inputs(samples, language) for samples in pieces]
            inputs = stack(encoded, self.model.device, self.model.dtype)
            if type(self.model).__name__.endswith("ForCTC"):
                logs, best = self.model(**inputs).logits.float().log_softmax(-1).max(-1)
                is_letter = best != self.model.config.pad_token_id
                # Skipping the special tokens would drop the blank between a doubled letter.
                rows = zip(self.processor.batch_decode(best), logs, is_letter, strict=True)
                return [
                    Transcript(text.strip(), confidence=hearing_confidence(row[kept].tolist()))
                    for text, row, kept in rows
                ]
            return self._generate(inputs, options, max_tokens)

    @property
    def _is_english_only(self) -> bool:
        config = getattr(self.model, "generation_config", None)
        return getattr(config, "is_multilingual", None) is False

    def language_options(self, language: str) -> dict[str, str]:
        """For the models that are told the language when they generate: Whisper and SeamlessM4T."""
        config = getattr(self.model, "generation_config", None)
        known: Any
        if self._is_english_only:
            known, options = ["en"], {}
        elif known := getattr(config, "lang_to_id", None):
            known = [token.strip("<|>") for token in known]
            options = {"language": language, "task": "transcribe"}
        elif known := getattr(config, "text_decoder_lang_to_code_id", None):
            language = next((code for code in known if language_code(code) == language), language)
            options = {"tgt_lang": language}
        else:
            return {}
        if language not in known:
            raise unknown_language(self.placement.name, language, known)
        return options

    def _inputs(self, samples: Samples, language: str) -> Any:
        samples = np.pad(samples, (0, max(0, sample_count(_MIN_AUDIO_S) - len(samples))))
        rate_hz = self.processor.feature_extractor.sampling_rate
        if rate_hz != SAMPLE_RATE_HZ:
            import soxr

            samples = soxr.resample(samples, SAMPLE_RATE_HZ, rate_hz)
        # The other models take the language in a prompt, which their processors write.
        offered = {"language": language, "source_language": language, "sampling_rate": rate_hz}
        if request := getattr(self.processor, "apply_transcription_request", None):
            offered |= {"model_id": self.placement.name, "format": ["wav"]}
            return request(audio=[samples], **_taken_by(request, offered))
        options = _taken_by(self.processor, offered) | {"sampling_rate": rate_hz}
        return self.processor(audio=samples, return_tensors="pt", **options)

    def _generate(self, inputs: Any, options: dict[str, Any], max_tokens: int) -> list[Transcript]:
        if type(self.model).__name__.endswith(("ForTDT", "ForRNNT")):
            # A transducer ends with its audio, and so needs no limit.
            tokens = self.model.generate(**inputs).sequences
            return [Transcript(self._decode(row)) for row in tokens]
        positions = getattr(self.model.config, "max_position_embeddings", None)
        limit = min(max_tokens, positions or max_tokens)
        from transformers import LogitsProcessorList

        ends = self.model.generation_config.eos_token_id
        chosen: Any = ChosenTokens(ends if isinstance(ends, list) else [ends])
        options = options | {"logits_processor": LogitsProcessorList([chosen])}
        output = self.model.generate(**inputs, **options, **_GREEDY, max_new_tokens=limit)
        tokens = getattr(output, "sequences", output)
        if not self.model.config.is_encoder_decoder and "input_ids" in inputs:
            tokens = tokens[:, inputs["input_ids"].shape[-1] :]
        cut_off = (f"The transcript was cut off at {limit} tokens.",)
        if len(tokens) > 1:
            tokens = [row[row != self.model.generation_config.pad_token_id] for row in tokens]
        weighed = chosen.by_row(len(tokens))
        confidences = [hearing_confidence([log for _, log in row]) for row in weighed]
        return [
            Transcript(self._decode(row), cut_off if len(row) >= limit else (), confidence=sure)
            for row, sure in zip(tokens, confidences, strict=True)
        ]

    def _decode(self, tokens: Any) -> str:
        # Some models write the language or the speakers around the words.
        options = _taken_by(self.processor.decode, {"return_format": "transcription_only"})
        return str(self.processor.decode(tokens, skip_special_tokens=True, **options)).strip()


def _load(
    spec: TransformersRecogniserSpec, device: Device, language: str, progress: Progress
) -> _Loaded:
    folder = fetch_weights(spec, device, progress)
    import transformers

    with naming_load_faults(spec.model):
        config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
        classes = (getattr(transformers, name) for name in _AUTO_CLASSES)
        model_class = next((auto for auto in classes if type(config) in auto._model_mapping), None)
        if model_class is None:
            raise VoiceprobeError(
                f"{spec.model} is a {config.model_type} model, and not a speech recogniser. "
                "Use one such as openai/whisper-base."
            )
        auto_processor: Any = transformers.AutoProcessor
        processor = auto_processor.from_pretrained(folder, trust_remote_code=False)
    model, placement = load_weights(model_class, spec, folder, device, progress)
    loaded = _Loaded(model, processor, placement)
    progress(f"Warming up {spec.model}")
    loaded.hear([np.zeros(1, np.float32)], language, max_tokens=2)
    return loaded


def _taken_by(function: Any, offered: dict[str, Any]) -> dict[str, Any]:
    names = inspect.signature(function).parameters
    return {name: value for name, value in offered.items() if name in names}


def _split_at_pauses(samples: Samples) -> list[Samples]:
    """Past 30 s, models drop the rest of a clip, lose their place, or run out of memory."""
    piece, search, pause = map(sample_count, (_PIECE_S, _PAUSE_SEARCH_S, _PAUSE_S))
    pieces = []
    while len(samples) > piece:
        energies = np.square(samples[piece - search : piece]).reshape(-1, pause).sum(axis=1)
        cut = piece - search + int(energies.argmin()) * pause + pause // 2
        pieces.append(samples[:cut])
        samples = samples[cut:]
    return [*pieces, samples]
