"""A stored output, parsed and scored as it would be today."""

import json
from dataclasses import replace

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.record import Record
from voiceprobe.probes.systems.spec import PluginSpec, SystemSpec
from voiceprobe.probes.trial import assess_output, failure
from voiceprobe.tools_registry.errors import VoiceprobeError

_SCORED = (
    *("status", "verdict", "calls", "problems", "score", "comparison", "error"),
    *("reply", "obeyed", "word_errors"),
)


def rescored(record: Record, sample: Sample, system: SystemSpec, rules: str) -> Record:
    condition = record.condition
    if record.failed_to_run:
        result = failure(sample, condition, system, VoiceprobeError(record.error), rules)
    else:
        said = Prediction(record.raw, tuple(record.tool_calls), record.transcript)
        said = replace(said, no_speech=record.status == "no_speech")
        result = assess_output(sample, condition, system, said, rules)
    # As it would be read back, so that it can be compared with what was read.
    anew = Record.from_dict(json.loads(json.dumps(result.to_record().to_dict())))
    changed = [name for name in _SCORED if getattr(anew, name) != getattr(record, name)]
    return record.updated(**{name: getattr(anew, name) for name in changed})


def stand_in(name: str, language: str | None = None) -> SystemSpec:
    """A result must name its system, and of this one only the name is known."""
    return SystemSpec(name=name, caller=PluginSpec(entry_point=""), language=language or "en")
