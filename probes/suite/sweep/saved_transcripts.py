"""What a run's cascades heard before, for one that joins the run later or was stopped behind."""

from collections.abc import Sequence

from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.run_writer import Recorder
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.hashes import audio_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.systems.asr_stage import Shared, share
from voiceprobe.probes.systems.base import System, Transcript
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.errors import VoiceprobeError


def share_saved(
    recorder: Recorder,
    earlier: SavedRun,
    system: System,
    planned: Sequence[Planned],
    progress: Progress,
) -> None:
    """Offer saved transcripts for the trials that `system` lacks. It takes those it hears alike."""
    results, recogniser = recorder.folder.results, system.spec.recogniser
    for name in earlier.manifest.loaded:
        spec, revision = earlier.spec(name), earlier.manifest.revisions_of(name).get("recogniser")
        # Without a revision, as with a server, nothing says that it is still the same model.
        if name == system.spec.name or not (spec and revision and spec.recogniser == recogniser):
            continue
        if spec.front_end:
            continue  # Its transcripts are not of the audio that the trials give.
        for pair in planned:
            sample, recipe = pair[0], pair[1].to_dict()
            own = results.get(results.key(sample.sample_id, system.spec.name, recipe))
            # A result keeps only its last turn's transcript.
            if len(sample.turns) > 1 or (own and not own.failed_to_run):
                continue
            saved = results.get(results.key(sample.sample_id, name, recipe))
            if saved is None or saved.transcript is None:
                continue
            progress("Reading the saved transcripts")
            try:
                recorder.runner.load(system, [pair], progress)
                if recorder.runner.revisions(system).get("recogniser") != revision:
                    break
                _offer(spec, pair, saved)
            except VoiceprobeError:
                break  # The trials meet the same fault, and record it.


def _offer(spec: SystemSpec, pair: Planned, saved: Record) -> None:
    sample, trial = pair[0], prepare(*pair)
    # Any other note may be the recogniser's, which would be lost.
    has_notes = set(saved.notes) - {note for mixed in trial.mixes for note in mixed.warnings}
    if not has_notes and saved.audio_hash == audio_hash(sample):
        times_ms = {s: ms for s, ms in saved.timing_ms.items() if s in ("gate", "recognise")}
        heard = Shared(Transcript(saved.transcript or ""), times_ms)
        share(spec, trial.mixes[0].clip, sample.tools, heard)
