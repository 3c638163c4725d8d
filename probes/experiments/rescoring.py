"""A stored output, parsed and scored as it would be today."""

import json
from dataclasses import replace

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.result import Record
from voiceprobe.probes.systems.spec import PluginSpec, SystemSpec
from voiceprobe.probes.trial import assess_output, failure
from voiceprobe.tools_registry.errors import VoiceprobeError

_FIELDS = ("status", "verdict", "calls", "problems", "score", "comparison", "error")
# An earlier release may have stored none, and its result is not rewritten for that.
_LATER_FIELDS = ("reply", "obeyed", "word_errors")


def rescored(record: Record, sample: Sample, system: SystemSpec, rules: str) -> Record:
    condition = Condition.from_dict(record["condition"])
    if record["status"] == "error":
        result = failure(sample, condition, system, VoiceprobeError(record["error"]), rules)
    else:
        said = Prediction(record["raw"], tuple(record["tool_calls"]), record.get("transcript"))
        said = replace(said, no_speech=record["status"] == "no_speech")
        result = assess_output(sample, condition, system, said, rules)
    anew = result.to_record()
    fields = *_FIELDS, *(field for field in _LATER_FIELDS if field in record)
    return record | as_stored({field: anew[field] for field in fields})


def as_stored(fields: Record) -> Record:
    """With lists for tuples, so that it can be compared with what was read."""
    return dict(json.loads(json.dumps(fields)))


def stand_in(name: str, language: str | None = None) -> SystemSpec:
    """A result must name its system, and of this one only the name is known."""
    return SystemSpec(name=name, caller=PluginSpec(entry_point=""), language=language or "en")
