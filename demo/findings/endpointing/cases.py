"""A stream to hear, with what the cutter made of it in words."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.demo.findings.blocks import Case
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.experiments.endpointing.analysis import faults_in
from voiceprobe.probes.experiments.endpointing.faults import Fault, is_faulty
from voiceprobe.probes.experiments.endpointing.trials import StreamsOf
from voiceprobe.probes.result import Record

CAPTION = "Each plays the whole stream that the cutter got. The times say what it passed on."

_MOST_CASES = 60
_FAULT_WORDS: dict[Fault, str] = {
    "nothing_caught": "nothing was caught",
    "start_lost": "the start was lost",
    "end_lost": "the end was lost",
    "split": "the command was split",
    "never_ended": "it never ended",
    "false_start": "it started before the speech",
    "own_pause": "the speaker's own pause split it",
}


def case_of(streams: StreamsOf, record: Record) -> Case:
    title = f"{record['sample_id']}, {Condition.from_dict(record['condition']).label}"
    remark = _remark(record) if record["endpointing"] else ""
    return Case(streams, streams.replayable(record), title, remark)


def spread(streams: StreamsOf, records: Sequence[Record]) -> list[Case]:
    """One of each kind of fault in turn, each from the mildest noise down."""
    faulty = [record for record in records if is_faulty(faults_in(record))]
    faulty.sort(key=lambda r: (bool(r["condition"]["noise"]), -(r["condition"]["snr_db"] or 0)))
    seen: Counter[Fault] = Counter()
    turns = []
    for index, record in enumerate(faulty):
        seen[kind := faults_in(record)[0]] += 1
        turns.append((seen[kind], index))
    return [case_of(streams, faulty[index]) for _, index in sorted(turns)[:_MOST_CASES]]


def _remark(record: Record) -> str:
    times = record["endpointing"]
    faults = ", and ".join(_FAULT_WORDS[fault] for fault in faults_in(record)).capitalize()
    passed = "; ".join(map(_utterance, times["utterances"])) or "nothing"
    speech = f"{times['speech_start_s']:.2f} to {times['speech_end_s']:.2f} s"
    return f"{faults}. Speech: {speech}. Passed on: {passed}."


def _utterance(times: Mapping[str, Any]) -> str:
    if times["cut_at_s"] is None:
        return f"from {times['start_s']:.2f} s, still open at the end"
    return f"{times['start_s']:.2f} to {times['end_s']:.2f} s"
