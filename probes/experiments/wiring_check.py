"""Whether a system's answers depend on the audio and the tools that it is given.

A model that never got them looks like a bad model, and no score can tell the two apart.
"""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from probes.audio.clip import Clip, sample_count
from probes.audio.condition import Condition
from probes.datasets.adhoc import spoken_sample
from probes.datasets.opening import bundled_samples
from probes.datasets.sample import Sample
from probes.result import Result
from probes.runtime.progress import Progress, no_progress
from probes.systems.building import build_system
from probes.systems.spec import SystemSpec
from probes.trial import prepare, run_prepared
from tools_registry.tools import Registry

_EASY_SAMPLES = ("direct/02", "parametric/01", "parametric/03", "parametric/05")
# No model has seen these names, so it can write one only if the tools reached it.
_NAME_PREFIX = "zq_"

Dependence = Literal["yes", "no", "unclear"]


@dataclass(frozen=True)
class WiringCheck:
    results: dict[str, Result]
    """By what was sent."""
    uses_audio: Dependence
    uses_tools: Dependence
    findings: list[str]

    @property
    def passed(self) -> bool:
        return self.uses_audio == self.uses_tools == "yes"


def check_wiring(spec: SystemSpec, progress: Progress = no_progress) -> WiringCheck:
    """With every aid off, since a gate or a grammar would answer in the model's place."""
    system = build_system(spec.plain())
    trials = _trials()
    results = {}
    for index, (label, sample) in enumerate(trials.items()):
        system.load(sample.tools, progress)
        progress(f"Checking {spec.label}", index / len(trials))
        results[label] = run_prepared(prepare(sample, Condition()), system)
        if results[label].status == "error":
            return WiringCheck(
                results, "unclear", "unclear", [f"It failed: {results[label].error}"]
            )
    *clips, silence, again, renamed = results.values()
    is_steady = _answer(again) == _answer(clips[0])
    right = sum(bool(r.comparison and r.comparison.tool_accuracy) for r in clips)

    audio_changes_it = len({_answer(result) for result in (*clips, silence)}) > 1
    uses_audio = _dependence(right >= 2, audio_changes_it, is_steady)
    tools_change_it = _answer(renamed) != _answer(clips[0])
    uses_tools = _dependence(_NAME_PREFIX in _answer(renamed), tools_change_it, is_steady)
    findings = [
        _FINDINGS["audio", uses_audio],
        _FINDINGS["tools", uses_tools],
        f"It chose the right tool for {right} of {len(clips)} easy clips.",
    ]
    if silence.calls:
        findings.append("It made a call on silence. The speech_gate aid would stop that.")
    return WiringCheck(results, uses_audio, uses_tools, findings)


_VARIES = "since it answers the same request in different ways. Set its temperature to 0."
_FINDINGS = {
    ("audio", "yes"): "Its answers depend on the audio.",
    ("audio", "no"): "Its answers do not depend on the audio: it said the same to every clip and "
    "to silence. Check that the model, and its server, take audio.",
    ("audio", "unclear"): f"It is unclear whether it gets the audio, {_VARIES}",
    ("tools", "yes"): "Its answers depend on the tools.",
    ("tools", "no"): "Its answers do not depend on the tools: it said the same when they were "
    "renamed. For a server, try native_tools = false.",
    ("tools", "unclear"): f"It is unclear whether it gets the tools, {_VARIES}",
}


def _dependence(is_proven: bool, changes: bool, is_steady: bool) -> Dependence:
    if is_proven or (changes and is_steady):
        return "yes"
    return "unclear" if changes else "no"


def _answer(result: Result) -> str:
    """Without native calls' ids, which differ at every request."""
    return f"{result.prediction.raw} {' '.join(map(str, result.calls))}"


def _trials() -> dict[str, Sample]:
    easy = [sample for sample in bundled_samples() if sample.sample_id in _EASY_SAMPLES]
    names = {call.name for s in easy if s.expectation for call in s.expectation.calls}
    tools = Registry([tool for tool in easy[0].tools if tool.name in names])
    renamed = Registry([replace(tool, name=_NAME_PREFIX + tool.name) for tool in tools])
    clips = {f'"{sample.turns[-1].text}"': replace(sample, tools=tools) for sample in easy}
    return clips | {
        "Silence": spoken_sample([Clip(np.zeros(sample_count(2), np.float32))], tools),
        "The first clip again": replace(easy[0], tools=tools),
        "The first clip, tools renamed": replace(easy[0], tools=renamed, expectation=None),
    }
