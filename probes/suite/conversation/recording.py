"""Running and saving the turns of a conversation that its run does not hold yet."""

from collections.abc import Sequence

import msgspec

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.run_writer import Recorder, load_for
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.runs.folder import Key
from voiceprobe.probes.runtime.outages import NOT_SENT
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite.conversation.history import History
from voiceprobe.probes.suite.conversation.turn import Taken, is_read_alike, take_turn, unanswered
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.revisions import our_code
from voiceprobe.probes.systems.servers.api import unnamed_models
from voiceprobe.probes.trial import failure
from voiceprobe.tools_registry.errors import VoiceprobeError


class TurnRecorder(Recorder):
    def converse(
        self, system: System, planned: Sequence[Planned], is_continuous: bool, progress: Progress
    ) -> None:
        """A turn that failed is tried again, and so are those after it if it now goes otherwise."""
        history = History(system.spec, is_continuous)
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
