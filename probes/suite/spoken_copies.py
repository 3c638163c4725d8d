"""What `voices` and `wording` share: copies of a command, spoken into the run's own folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from msgspec import Struct

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.tts import OTHER_VOICES, VOICES, find_piper
from voiceprobe.probes.authoring.speak.synthesis import (
    PIPER,
    Engine,
    Script,
    open_engine,
    speak_missing,
)
from voiceprobe.probes.blocks import Note
from voiceprobe.probes.datasets.sample import TAKE_KIND, Dataset, Sample, text_of
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.runs.fine_tuning import SYSTEMS_OWN_LABELS
from voiceprobe.probes.runs.hashes import anchored, audio_hash, condition_setting, rows_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.http import is_url
from voiceprobe.probes.runtime.progress import Progress, part_of
from voiceprobe.probes.suite.findings import (
    warning,
)
from voiceprobe.probes.suite.probe_options import SpokenOptions
from voiceprobe.probes.suite.running import Setup, take_is_gone
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError

# The other tags, such as an accent, may be about the first speaker and not about the words.
_TAGS_OF_THE_WORDS = ("tier", "domain", "language", "call_id", "grown_from")
_SPEAKING_SHARE = 0.4


@dataclass(frozen=True)
class Plan:
    ready: Sequence[Sample]
    """Those that run as they are."""
    scripts: Sequence[Script] = ()
    engine: Engine | None = None
    settings: Mapping[str, Any] = field(default_factory=dict)
    """The probe's own."""
    facts: Mapping[str, Any] = field(default_factory=dict)
    """For `run.json`. Unlike the settings, they need not match for a run to be resumed."""


def words_of(sample: Sample) -> str | None:
    """The last turn's, if every turn's are known."""
    return sample.turns[-1].text if sample.turns and sample.has_text else None


def origin_tags(sample: Sample) -> dict[str, Any]:
    """What ties a copy to its command, so that the two never count as independent."""
    said = text_of(sample.turns).casefold()
    utterance = sample.tags.get("utterance", said if words_of(sample) else sample.sample_id)
    return {"source": sample.sample_id, "utterance": utterance}


def text_copy(sample: Sample, name: str, **tags: Any) -> Sample:
    """The command without its recordings, under an id of its own."""
    kept = {tag: sample.tags[tag] for tag in _TAGS_OF_THE_WORDS if tag in sample.tags}
    if sample.tags.get("label") in SYSTEMS_OWN_LABELS:  # Others would change stored runs' hashes.
        kept["label"] = sample.tags["label"]
    return replace(
        sample,
        sample_id=f"{sample.sample_id}#{name}",
        turns=tuple(replace(turn, audio=None) for turn in sample.turns),
        tags=kept | origin_tags(sample) | tags,
        condition=None,
    )


class SpokenProbe(SpokenOptions):
    """One that runs copies of each command, in synthetic voices."""

    def plan(self, dataset: Dataset, out: Path, progress: Progress) -> Plan:
        raise NotImplementedError

    def open_engine(self, progress: Progress) -> Engine:
        return open_engine(self.engine, self.engine_model, self.api_key_env, progress)

    def size(self, dataset: Dataset, systems: Sequence[System]) -> str:
        if dataset.kind == TAKE_KIND and not words_of(dataset.samples[0]):
            raise VoiceprobeError("Give the words that the take says, for other voices to say.")
        if self.speaks(dataset) and not is_url(self.engine):
            find_piper()
        return super().size(dataset, systems)

    def speaks(self, dataset: Dataset) -> bool:
        raise NotImplementedError

    def run(self, setup: Setup) -> SavedRun:
        setup = replace(setup, out=expanded(setup.out).absolute())
        plan = self.plan(setup.dataset, setup.out, setup.progress)
        samples = [*plan.ready, *(script.spoken({}) for script in plan.scripts)]
        settings = {
            "dataset": rows_hash(samples),
            "rules": setup.rules,
            "condition": condition_setting(self.condition),
            "engine": plan.engine and {"name": plan.engine.name, "model": plan.engine.model},
            "commands": len({str(sample.tags["utterance"]) for sample in samples}),
            **plan.settings,
        }
        setup.dataset.fetch([sample for sample in plan.ready if sample.has_audio], setup.progress)
        setup = setup.with_samples(samples)
        _speak_and_run(setup, plan, self.condition, settings)
        return setup.saved()

    @staticmethod
    def is_whole(run: SavedRun) -> bool:
        found = coverage(run)
        return bool(found["finished"] >= found["planned"])

    @classmethod
    def stored_options(cls, run: SavedRun) -> list[dict[str, Any]]:
        """The run's own samples are the copies, which no command takes as they are."""
        return []

    @classmethod
    def resume(cls, run: SavedRun, setup: Setup) -> None:
        """Only our own voices speak again. The run may be anyone's, and so may its engine."""
        condition, unspoken = run.condition_as_run(), run.manifest.part(_Unspoken).unspoken
        is_piper = (run.settings["engine"] or {}).get("name") == PIPER
        samples, scripts, ours = [], [], (*VOICES, *OTHER_VOICES.values())
        for sample in setup.dataset.samples:
            if is_piper and sample.tags.get("voice") in ours and not sample.tags.get("recorded"):
                voice, rate = sample.tags["voice"], float(sample.tags["rate"])
                scripts.append(Script.of(sample, voice, rate, "en", run.path.absolute()))
                sample = scripts[-1].spoken({})
            elif sample.tags.get("recorded") and not sample.has_audio:
                raise take_is_gone(run)
            elif not (condition.as_text or sample.sample_id in unspoken or audio_hash(sample)):
                raise VoiceprobeError(
                    f"{run.name} lacks the audio of {sample.sample_id}. Repeat its command, with "
                    "--out, to make it."
                )
            samples.append(sample)
        engine = open_engine(PIPER, None, None, setup.progress) if scripts else None
        _speak_and_run(setup.with_samples(samples), Plan((), scripts, engine), condition, {})


def _speak_and_run(
    setup: Setup, plan: Plan, condition: Condition, settings: Mapping[str, Any]
) -> None:
    """What cannot be spoken is noted in the run, and is not run."""
    with setup.recording(settings) as recorder:
        recorder.folder.note(**plan.facts)
        start, unspoken = 0.0, dict(recorder.folder.manifest().part(_Unspoken).unspoken)
        if engine := plan.engine:
            faults = {s.sample.sample_id: s.fault(engine.language(s.voice)) for s in plan.scripts}
            unspoken = {name: why for name, why in (unspoken | faults).items() if why}
            able = [script for script in plan.scripts if script.sample.sample_id not in unspoken]
            start = _SPEAKING_SHARE
            with recorder.folder.naming_disk_faults():
                speak_missing(engine, able, unspoken, part_of(setup.progress, 0, start))
            recorder.folder.note(unspoken=unspoken)
        planned = [
            (s, anchored(condition)) for s in setup.dataset.samples if s.sample_id not in unspoken
        ]
        share = (1 - start) / len(setup.systems)
        for index, system in enumerate(setup.systems):
            recorder.ensure(system, planned, setup.part(start + index * share, share))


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


def coverage_notes(found: Mapping[str, Any]) -> list[Note]:
    warnings = []
    if found["commands"] == 1:
        warnings.append(
            "These figures are about this one command only, and say nothing of others. "
            "Its repeats count as one sample, so the intervals are wide."
        )
    if found["finished"] < found["planned"]:
        warnings.append(f"The run is unfinished: {found['finished']} of {found['planned']} trials.")
    for system, figures in found["systems"].items():
        if figures["failed"]:
            warnings.append(
                f"Left out: {count_in_words(figures['failed'], 'trial')} of {system} that failed "
                "to run."
            )
    if unspoken := found["unspoken"]:
        sample_id, cause = next(iter(unspoken.items()))
        warnings.append(f"Not spoken, and left out: {len(unspoken)}. {sample_id}: {cause}")
    about = f"Condition: {Condition.from_dict(found['condition']).label}."
    return [*map(warning, warnings), Note(about)]
