"""The audio behind a saved result, made again. Other audio never stands in for it."""

import msgspec

from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.noise import BUILT_IN_NOISES
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.record import Levels, Record
from voiceprobe.probes.runs.folder import find_reply_audio
from voiceprobe.probes.runs.hashes import audio_hash, background_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.errors import VoiceprobeError

# A record's levels are rounded to 0.01 dB, and another machine may round its sums differently.
_LEVEL_TOLERANCE_DB = 0.05


def sample_as_run(run: SavedRun, record: Record) -> Sample:
    """Raises if its audio has changed or gone. No message names a path, so each can be shared."""
    try:
        sample = run.sample(record.sample_id)
    except VoiceprobeError:
        raise VoiceprobeError("The sample can no longer be read from the run.") from None
    if not record.was_heard:
        return sample
    if not sample.has_audio:
        raise VoiceprobeError("The recording was only in memory, and was not saved with the run.")
    if (before := record.audio_hash) and (now := audio_hash(sample)) != before:
        fate = "has gone" if now is None else "has changed"
        raise VoiceprobeError(f"The recording {fate} since the run.")
    now = background_hash(record.condition)
    if now and record.background_hash not in (None, now):
        raise VoiceprobeError("The noise or the second speaker's file has changed since the run.")
    return sample


def heard_clips(run: SavedRun, record: Record) -> list[Clip]:
    """What the system got for each heard turn. It raises as `sample_as_run` does."""
    if not record.was_heard:
        return []
    sample, condition = sample_as_run(run, record), record.condition
    try:
        mixes = prepare(sample, condition).mixes
    except VoiceprobeError:
        raise VoiceprobeError("The recording or its noise has gone, or cannot be read.") from None
    # A folder of noise is hashed by names and sizes, but other noise leaves other levels.
    if mixes and record.levels and _differ(Levels.of(mixes[-1]), record.levels):
        raise VoiceprobeError("The recording or its noise has changed since the run.")
    return [mixed.clip for mixed in mixes]


def front_end_clip(run: SavedRun, record: Record) -> Clip | None:
    """What its front end made of the last turn, if the run still has that. No code is run."""
    file = find_reply_audio(run.path, record.front_end_audio)
    try:
        return decode_file(file) if file else None
    except VoiceprobeError:
        return None


def _differ(now: Levels, before: Levels) -> bool:
    pairs = zip(msgspec.structs.astuple(now), msgspec.structs.astuple(before), strict=True)
    return any(
        a != b if a is None or b is None else abs(a - b) > _LEVEL_TOLERANCE_DB for a, b in pairs
    )


def may_hold_voices(record: Record) -> bool:
    """False only where every part of the audio is known to be synthetic, and nobody's clone."""
    condition = record.condition
    second = condition.second_speaker
    return (
        not record.is_synthetic
        or bool(record.tags.get("cloned"))
        or any(layer.source not in BUILT_IN_NOISES for layer in condition.noise)
        or (second is not None and second.sample_id is None)
    )
