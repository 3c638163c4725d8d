"""A few trials' way to a worker and back. They are prepared and assessed here."""

import hashlib
import pickle
from collections.abc import Sequence
from dataclasses import replace

from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.cluster import worker
from voiceprobe.probes.execution.cluster.dask_client import WorkerLostError, WorkerRaisedError
from voiceprobe.probes.execution.cluster.member import Member
from voiceprobe.probes.result import Pace, Result
from voiceprobe.probes.systems.lru import Recent
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import Mixer, Trial, conclude, failure, prepare
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

_packed: Recent[tuple[str, bytes]] = Recent(worker.REGISTRIES_KEPT)


def make_ready(
    planned: Sequence[Planned], spec: SystemSpec, rules: str, mixer: Mixer
) -> tuple[list[Trial], list[Result]]:
    """The trials, and the results of those that could not be prepared."""
    trials, failed = [], []
    for pair in planned:
        try:
            trials.append(prepare(*pair, mixer))
        except VoiceprobeError as error:
            failed.append(failure(*pair, spec, error, rules))
    return trials, failed


def deliver(
    member: Member, trials: Sequence[Trial], spec: SystemSpec, rules: str, pace: Pace
) -> list[Result]:
    """A result for each trial, or `WorkerLostError` for them all."""
    try:
        answers = _send(member, trials, spec, pace) if trials else []
    except WorkerRaisedError as error:
        member.count(has_failed=True)
        fault = VoiceprobeError(f"The worker {member.line.worker} failed. {error}")
        return [failure(trial.sample, trial.condition, spec, fault, rules) for trial in trials]
    results = []
    for trial, answered in zip(trials, answers, strict=True):
        member.count(isinstance(answered.outcome, Exception))
        worker.share_for(spec, trial.request, answered.heard)
        results.append(replace(conclude(trial, spec, answered.outcome, rules), pace=pace))
    return results


def _send(
    member: Member, trials: Sequence[Trial], spec: SystemSpec, pace: Pace
) -> list[worker.Answered]:
    parcel = []
    registries: dict[str, bytes] = {}
    for request in (trial.request for trial in trials):
        key, registries[key] = _pack(request.tools)
        heard = worker.shared_for(spec, request)
        parcel.append(worker.Asked(request.turns, key, request.context, heard))
    new = {key: packed for key, packed in registries.items() if not member.registries.get(key)}
    reply = member.line.call(worker.answer, member.ticket, parcel, new, pace)
    if reply == "lacks tools":
        reply = member.line.call(worker.answer, member.ticket, parcel, registries, pace)
    if isinstance(reply, str):
        raise WorkerLostError
    for key in registries:
        member.registries.keep(key, True)
    return reply


def _pack(tools: Registry) -> tuple[str, bytes]:
    """Not keyed by its fingerprint, which ignores the order of arguments that a prompt shows."""
    if known := _packed.get(tools):
        return known
    packed = pickle.dumps(tools)
    return _packed.keep(tools, (hashlib.sha256(packed).hexdigest(), packed))
