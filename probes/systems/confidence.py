"""How sure a system is of its calls, and asking again where it is not sure enough."""

from dataclasses import replace

from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.systems.chat.model import ASK
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.tools import Registry

QUESTION = "Sorry, could you say that again?"
_NO_CONFIDENCE_NOTE = "It gave no confidence, so the aid that asks again let its calls through."


def asking_if_unsure(prediction: Prediction, system: SystemSpec, tools: Registry) -> Prediction:
    """An answer with no call stands: it does no harm, and overheard talk wants no question."""
    threshold, confidence = system.ask_below, prediction.confidence
    if threshold is None or (confidence is not None and confidence >= threshold):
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
        notes=(*prediction.notes, note),
    )
