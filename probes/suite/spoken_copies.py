"""Running copies of a command, whose synthetic speech is kept in the run's own folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from msgspec import Struct

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.speak.synthesis import (
    PIPER,
    Engine,
    Script,
    open_engine,
    speak_missing,
)
from voiceprobe.probes.datasets.sample import Dataset, Sample, text_of, typed_sample
from voiceprobe.probes.execution.batching import Pacing
from voiceprobe.probes.execution.run_writer import only, recording
from voiceprobe.probes.runs.folder import new_run_path
from voiceprobe.probes.runs.hashes import anchored, condition_setting, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.progress import Progress, part_of
from voiceprobe.probes.suite.evaluate import check_noise
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, rule_set

# The other tags, such as an accent, may be about the first speaker and not about the words.
_TAGS_OF_THE_WORDS = ("tier", "domain", "language")
_SPEAKING_SHARE = 0.4


@dataclass(frozen=True)
class Synthesis:
    """What to speak with. No voices means the engine's default ones."""

    voices: Sequence[str] = ()
    engine: str = PIPER
    model: str | None = None
    api_key_env: str | None = None

    def open(self, progress: Progress) -> Engine:
        return open_engine(self.engine, self.model, self.api_key_env, progress)


@dataclass(frozen=True)
class Plan:
    ready: Sequence[Sample]
    """Those that run as they are."""
    scripts: Sequence[Script] = ()
    engine: Engine | None = None


def run_path(out: Path | None) -> Path:
    return expanded(out or new_run_path()).absolute()


def words_of(sample: Sample) -> str | None:
    """The last turn's, if every turn's are known."""
    return sample.turns[-1].text if sample.turns and sample.has_text else None


def with_words(take: Dataset, text: str) -> Dataset:
    """A take, with what its last turn says."""
    (sample,) = take.samples
    last = replace(sample.turns[-1], text=typed_sample(text, sample.tools).turns[0].text)
    return only(take, [replace(sample, turns=(*sample.turns[:-1], last))])


def origin_tags(sample: Sample) -> dict[str, Any]:
    """What ties a copy to its command, so that the two never count as independent."""
    said = text_of(sample.turns).casefold()
    utterance = sample.tags.get("utterance", said if words_of(sample) else sample.sample_id)
    return {"source": sample.sample_id, "utterance": utterance}


def text_copy(sample: Sample, name: str, **tags: Any) -> Sample:
    """The command without its recordings, under an id of its own."""
    kept = {tag: sample.tags[tag] for tag in _TAGS_OF_THE_WORDS if tag in sample.tags}
    return replace(
        sample,
        sample_id=f"{sample.sample_id}#{name}",
        turns=tuple(replace(turn, audio=None) for turn in sample.turns),
        tags=kept | origin_tags(sample) | tags,
        condition=None,
    )


def run_copies(
    kind: str,
    dataset: Dataset,
    plan: Plan,
    systems: Sequence[System],
    condition: Condition,
    *,
    rules: str | None,
    settings: Mapping[str, Any],
    out: Path,
    pacing: Pacing | None,
    progress: Progress,
) -> SavedRun:
    """Speak and run what `out` lacks. What cannot be spoken is noted there, and is not run."""
    rule_set(rules := rules or DEFAULT_RULES)
    check_noise(condition)
    engine = plan.engine
    whole = only(dataset, [*plan.ready, *(script.spoken({}) for script in plan.scripts)])
    stored = {
        "dataset": rows_hash(whole.samples),
        "rules": rules,
        "condition": condition_setting(condition),
        "engine": engine and {"name": engine.name, "model": engine.model},
        **settings,
    }
    dataset.fetch([sample for sample in plan.ready if sample.has_audio], progress)
    with recording(kind, whole, systems, stored, out, pacing) as recorder:
        unspoken: dict[str, str] = {}
        start = _SPEAKING_SHARE if engine else 0
        if engine:
            for script in plan.scripts:
                if fault := script.fault(engine.language(script.voice)):
                    unspoken[script.sample.sample_id] = fault
            able = [script for script in plan.scripts if script.sample.sample_id not in unspoken]
            with recorder.folder.naming_disk_faults():
                speak_missing(engine, able, unspoken, part_of(progress, 0, start))
            recorder.folder.note(unspoken=unspoken)
        planned = [(s, anchored(condition)) for s in whole.samples if s.sample_id not in unspoken]
        share = (1 - start) / len(systems)
        for index, system in enumerate(systems):
            recorder.ensure(system, planned, part_of(progress, start + index * share, share))
    return SavedRun(out, whole)


class _Unspoken(Struct):
    unspoken: dict[str, Any] = {}


def coverage(run: SavedRun) -> dict[str, Any]:
    """How much of the run there is, which opens the findings of both probes."""
    unspoken = run.manifest.part(_Unspoken).unspoken
    return {
        "kind": run.kind,
        "rules": run.rules,
        "condition": run.condition.to_dict(),
        "commands": run.settings["commands"],
        "planned": (run.planned - len(unspoken)) * len(run.systems),
        "finished": sum(1 for _ in run.records()),
        "unspoken": unspoken,
    }
