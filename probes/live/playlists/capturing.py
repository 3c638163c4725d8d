"""A take as a moment. A sample is named; a person's voice is left behind."""

import json
from collections.abc import Mapping, Sequence

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import BUNDLED_NAME, bundled_samples
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.datasets.shared_datasets import offered_tools
from voiceprobe.probes.live.playlists.library import keep_file
from voiceprobe.probes.live.playlists.playlist import (
    CAPTION_CHARACTERS,
    MOST_SYSTEMS,
    LivePrompt,
    Moment,
    SampleSource,
    SystemChoice,
)
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.runs.hashes import anchored, source_setting
from voiceprobe.probes.systems.catalogue import presets
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.bundled import DOMAIN_LABELS, bundled_registry
from voiceprobe.tools_registry.tools import Registry


def moment_of(
    log: TakeLog, systems: Sequence[str], datasets: Mapping[str, Dataset]
) -> Moment | None:
    """The current take, as it was last prepared. `datasets` are those it may have come from."""
    if (take := log.current) is None:
        return None
    results = [attempt.result for attempt in log.history if attempt.take is take]
    trial = take.prepared or (results[0] if results else None)
    condition = anchored(trial.condition) if trial else Condition()
    source = _source(take.sample, datasets)
    # Newest first, so the last to be written is the newest.
    specs = {result.system.name: result.system for result in reversed(results)}
    return Moment(
        sample=source,
        live=None if source else _prompt(take.sample),
        condition=Condition() if condition.as_text and not source else condition,
        systems=tuple(
            SystemChoice(name=name, plain=name in specs and _had_aids_taken_off(specs[name]))
            for name in systems[:MOST_SYSTEMS]
        ),
        tools=_tools_name(trial.sample.tools)
        if trial and not (source and take.keeps_tools)
        else "",
        follows_up=take.follows_up,
    )


def _source(sample: Sample, datasets: Mapping[str, Dataset]) -> SampleSource | None:
    known = {source_setting(source): dataset.samples for source, dataset in datasets.items()}
    heard = [turn.audio or turn.text for turn in sample.turns]
    for name, samples in ({BUNDLED_NAME: bundled_samples()} | known).items():
        for other in samples:
            if other.sample_id == sample.sample_id and heard == [
                turn.audio or turn.text for turn in other.turns
            ]:
                return SampleSource(sample_id=sample.sample_id, dataset=name)
    return None


def _prompt(sample: Sample) -> LivePrompt:
    label, words = sample.expectation, sample.turns[-1].text or ""
    expect = ", ".join(str(call.example()) for call in label.calls) if label else ""
    if label and not label.calls and label.accepts_no_call:
        expect = "none"
    return LivePrompt(prompt=words[:CAPTION_CHARACTERS], expect=expect)


def _had_aids_taken_off(spec: SystemSpec) -> bool:
    return not spec.aids.switched_on and bool(presets().get(spec.name, spec).aids.switched_on)


def _tools_name(tools: Registry) -> str:
    """Tools that were uploaded have no name to go by, so they get a file."""
    known = {"": bundled_registry(), **{d: bundled_registry(d) for d in DOMAIN_LABELS}}
    for name, registry in (known | offered_tools()).items():
        if registry.fingerprint == tools.fingerprint:
            return name
    listed = json.dumps([tool.to_dict() for tool in tools], indent=2)
    return keep_file("tools.json", listed.encode())
