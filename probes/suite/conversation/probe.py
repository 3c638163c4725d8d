"""A data set's conversations through one system or several, turn by turn."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import cached_property
from itertools import chain, pairwise
from typing import Any, ClassVar

import msgspec

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.readers.audio_arena import AS_PUBLISHED, KIND, NO_PREAMBLE, Variant
from voiceprobe.probes.datasets.sample import Dataset, Sample, conversations_in
from voiceprobe.probes.execution.batching import Pacing, Planned
from voiceprobe.probes.execution.run_writer import Recorder, load_for, only
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.options import name_from, path_from
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.runs.folder import Key
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.http import NOT_SENT
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.suite.conversation.findings import blocks, findings
from voiceprobe.probes.suite.conversation.turn import (
    History,
    Taken,
    is_read_alike,
    take_agents_turn,
    take_turn,
    unanswered,
)
from voiceprobe.probes.suite.probe_options import ConverseOptions
from voiceprobe.probes.suite.running import Outcome, Setup, condition_for
from voiceprobe.probes.systems.asr_stage import sharing_transcripts
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.revisions import our_code
from voiceprobe.probes.systems.servers.api import unnamed_models
from voiceprobe.probes.trial import failure, is_agent
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_text


class Written(str):
    """The preamble itself, as the page gives it, and not the name of its file."""


class Converse(ConverseOptions):
    """Hold a scripted conversation, and score each turn. The same `out` again resumes the run."""

    keeps_datasets_rules: ClassVar = True
    blocks = staticmethod(blocks)

    def open(self, progress: Progress = no_progress) -> Dataset:
        """In a set of another format, the preamble goes before each row's system prompt."""
        given, preamble = self.dataset, self.preamble
        if not isinstance(preamble, Written | None):
            preamble = read_text(path_from(preamble, "preamble"))
        variant = Variant(self.speaker, self.audio_only, preamble and str(preamble))
        if isinstance(given, Dataset) and variant == AS_PUBLISHED and not self.tools:
            return given
        source = given.source if isinstance(given, Dataset) else name_from(given, "dataset")
        dataset = open_dataset(source, self.given_tools, None, progress, variant)
        if dataset.kind == KIND:
            return dataset
        if variant.speaker is not None or variant.is_audio_only:
            raise VoiceprobeError(
                f"{source} is not laid out as Audio Arena's sets are, so it has no other speakers "
                "and no audio-only turns. Leave those options out."
            )
        if variant.preamble is None:
            return dataset
        samples = tuple(_with_preamble(sample, variant.preamble) for sample in dataset.samples)
        notes = tuple(note for note in dataset.notes if note != NO_PREAMBLE)
        return replace(dataset, samples=samples, notes=notes)

    def draw(self, dataset: Dataset) -> Dataset:
        return only(
            dataset, [s for turns in conversations_in(dataset) for s in turns[: self.limit]]
        )

    def warnings(self, dataset: Dataset, systems: Sequence[System]) -> list[str]:
        warnings, turns = super().warnings(dataset, systems), dataset.samples
        if not self.as_text and (unspoken := sum(s.turns[-1].audio is None for s in turns)):
            warnings.append(
                f"{unspoken} of {len(turns)} turns have no audio, and go as text. "
                "`voiceprobe speak` can voice them."
            )
        if self.mode != "continuous":
            warnings += [
                f"{system.spec.name} keeps its own history, so it cannot be given the script's. "
                "Before each turn it gets all the user's earlier ones, and answers them again."
                for system in systems
                if is_agent(system.spec)
            ]
        else:
            warnings += [
                f"After a turn that fails, and in a resumed run, {system.spec.name} gets the "
                "user's earlier turns once more, and makes their calls again."
                for system in systems
                if system.spec.caller.runs_own_tools
            ]
        return warnings + [
            f"{system.spec.name} must be free to reply in words, so its decoding is not "
            "constrained."
            for system in systems
            if system.spec.aids.constrained_decoding and system.spec.prompt != "audio2tool"
        ]

    def size(self, dataset: Dataset, systems: Sequence[System]) -> str:
        return count_in_words(len(dataset.samples), "turn")

    def run(self, setup: Setup) -> Outcome:
        conversations, is_continuous = conversations_in(setup.dataset), self.mode == "continuous"
        if is_continuous:
            _refuse_gaps(conversations, setup.dataset.source)
        plans = [[(s, _condition_of(s, self.condition)) for s in turns] for turns in conversations]
        setup.load(list(chain(*plans)))
        with setup.recording(setup.settings(self.condition, mode=self.mode)) as opened:
            recorder = TurnRecorder(opened.folder, opened.rules, Pacing())
            for system in setup.systems:
                # A turn that failed saved no transcript, and would be heard again at each turn.
                with sharing_transcripts():
                    for plan in plans:
                        with closing(History(system.spec, is_continuous)) as history:
                            recorder.converse(system, plan, history, setup.progress)
        return _Warned(SavedRun(setup.out))


class _Warned(Outcome):
    @cached_property
    def summaries(self) -> list[dict[str, Any]]:
        return [findings(self.run) | {"warnings": list(self.warnings), "run": str(self.folder)}]


def _condition_of(sample: Sample, asked: Condition) -> Condition:
    return condition_for(replace(sample, turns=sample.turns[-1:]), asked)


def _with_preamble(sample: Sample, preamble: str) -> Sample:
    prompt = "\n\n".join(filter(None, [preamble.strip(), sample.context.system_prompt]))
    return replace(sample, context=replace(sample.context, system_prompt=prompt or None))


def _refuse_gaps(conversations: Sequence[Sequence[Sample]], source: str) -> None:
    for turns in conversations:
        for before, after in pairwise(turns):
            if (missing := before.tags["turn"] + 1) != after.tags["turn"]:
                raise VoiceprobeError(
                    f"{source} lacks turn {missing} of {before.tags['conversation']}, on which "
                    "the later ones build. Add it, or use the rehydrated mode."
                )


class TurnRecorder(Recorder):
    def converse(
        self, system: System, planned: Sequence[Planned], history: History, progress: Progress
    ) -> None:
        """A turn that failed is tried again, and so are those after it if it now goes otherwise."""
        is_loaded, load_fault = False, None
        has_one_version = self.folder.manifest().code == [our_code()]

        def is_current(saved: Record, sample: Sample) -> bool:
            return has_one_version or is_read_alike(saved, sample, system.spec, self.rules)

        for done, (sample, condition) in enumerate(planned):
            key = self._key(system, sample, condition)
            saved = self.folder.results.get(key)
            has_given_up = self._watches[system.spec.name].has_given_up
            # A failure that is not sent again is kept, since the next run goes by its cause.
            stands = (
                saved
                and saved.part(TurnPart).history_hash == history.digest
                and (
                    (self._has(system, sample, condition) and is_current(saved, sample))
                    or (has_given_up and saved.failed_to_run)
                )
            )
            if not stands:
                if not is_loaded:
                    is_loaded, load_fault = True, self._load(system, planned, progress)
                progress(f"Talking to {system.spec.label}", done / len(planned))
                fault = NOT_SENT if has_given_up else None
                taken = self._take(system, sample, condition, history, load_fault or fault)
                result, part = (
                    taken.result,
                    msgspec.structs.replace(taken.part, history_hash=history.digest),
                )
                self._admit(system, [result])
                record = self._record(result).updated(turn=sample.tags["turn"], **taken.changes)
                self._save(system, [record.with_part(part)])
                self.folder.note_loaded(system.spec.name, devices=result.prediction.devices)
            # As it was read back, so that a resumed run has the history of an unbroken one.
            (stored,) = self.folder.results.records([key])
            history.add(sample, condition, stored)

    def _take(
        self,
        system: System,
        sample: Sample,
        condition: Condition,
        history: History,
        fault: VoiceprobeError | None,
    ) -> Taken:
        if history.has_ended:
            return unanswered(sample, condition, system.spec, self.rules)
        if fault is None:
            try:
                if is_agent(system.spec):
                    return take_agents_turn(sample, condition, history, system, self.rules)
                earlier = history.before(sample, condition)
                return take_turn(sample, condition, earlier, system, self.rules)
            except VoiceprobeError as error:  # audio that cannot be read
                fault = error
        return Taken(failure(sample, condition, system.spec, fault, self.rules))

    def _load(
        self, system: System, planned: Sequence[Planned], progress: Progress
    ) -> VoiceprobeError | None:
        try:
            load_for(system, planned, progress)
            served = unnamed_models(system.spec)
        except VoiceprobeError as error:
            return error
        self._refuse_another_model(system, served)
        return None

    def _key(self, system: System, sample: Sample, condition: Condition) -> Key:
        name, turn = system.spec.name, sample.tags["turn"]
        return self.folder.results.key(sample.sample_id, name, condition.to_dict(), turn)
