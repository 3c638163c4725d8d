"""How sure a system is of its calls, and asking again where it is not sure enough."""

import math
from collections.abc import Sequence
from dataclasses import replace

from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.systems.chat.model import ASK
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Registry

QUESTION = "Sorry, could you say that again?"
_NO_CONFIDENCE_NOTE = "It gave no confidence, so the aid that asks again let its calls through."
_AGENT_NOTE = (
    "The agent itself was not stopped: what it had carried out stays done, and it never heard the "
    "question. This is the result that it would have had by checking its confidence first."
)
# Chosen on whisper-base in babble. A transcript's own probability is far lower than the chance
# of a right call, since most doubt is about commas and words that change nothing.
_LOG_PROBABILITY_AT_EVEN_ODDS = -5
_ENDS_OF_THOUGHT = ("</think>", "[/THINK]", "<channel|>")


def hearing_confidence(log_probabilities: Sequence[float]) -> float | None:
    """From those of a transcript's tokens or pieces. Their sum told more than their mean."""
    doubt = sum(log_probabilities) / _LOG_PROBABILITY_AT_EVEN_ODDS
    return _rounded(1 / (1 + doubt * doubt)) if log_probabilities else None


def writing_confidence(tokens: Sequence[tuple[str, float]]) -> float | None:
    """The probability of a reply's least likely token, after any thinking.

    One wrong token makes a call wrong, and a product of them all would only tell its length.
    """
    ends = [index + 1 for index, (text, _) in enumerate(tokens) if text.strip() in _ENDS_OF_THOUGHT]
    answer = tokens[max(ends, default=0) :]
    return _rounded(math.exp(min(0, *(log for _, log in answer)))) if answer else None


def combined(of_caller: float | None, of_hearing: float | None) -> float | None:
    """The words must be heard well, and then be read well."""
    known = [each for each in (of_caller, of_hearing) if each is not None]
    return _rounded(math.prod(known)) if known else None


def _rounded(probability: float) -> float | None:
    return round(min(probability, 1), 3) if math.isfinite(probability) else None


def asking_if_unsure(prediction: Prediction, system: SystemSpec, tools: Registry) -> Prediction:
    """An answer with no call stands: it does no harm, and overheard talk wants no question."""
    threshold, confidence = system.ask_below, prediction.confidence
    if threshold is None or not len(tools) or (confidence is not None and confidence >= threshold):
        return prediction
    if not (calls := parse_output(prediction.raw, prediction.tool_calls, tools).calls):
        return prediction
    if confidence is None:
        return replace(prediction, notes=(*prediction.notes, _NO_CONFIDENCE_NOTE))
    note = (
        f"Its confidence, {confidence:g}, is below {threshold:g}, so it asked again in place of "
        f"{' '.join(map(str, calls))}."
    )
    return replace(
        prediction,
        raw=f"{ASK} {QUESTION}",
        tool_calls=(),
        withheld=calls,
        reply_audio=None,
        speech_timing=None,
        notes=(
            *prediction.notes,
            note,
            *([_AGENT_NOTE] if system.caller.design == "agent" else []),
        ),
    )
