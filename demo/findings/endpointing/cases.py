"""A stream to hear, with what the cutter made of it in words."""

from collections import Counter
from collections.abc import Sequence

from voiceprobe.demo.findings.blocks import Case
from voiceprobe.probes.record import Record
from voiceprobe.probes.suite.endpointing.analysis import faults_in
from voiceprobe.probes.suite.endpointing.faults import Fault, is_faulty
from voiceprobe.probes.suite.endpointing.stream import Utterance
from voiceprobe.probes.suite.endpointing.trials import Cut, StreamsOf, cut_of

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
    title = f"{record.sample_id}, {record.condition.label}"
    remark = _remark(cut) if (cut := cut_of(record)) else ""
    return Case(streams, streams.replayable(record), title, remark)


def spread(streams: StreamsOf, records: Sequence[Record]) -> list[Case]:
    """One of each kind of fault in turn, each from the mildest noise down."""
    faulty = [record for record in records if is_faulty(faults_in(record))]
    faulty.sort(key=lambda r: (bool(r.condition.noise), -(r.condition.snr_db or 0)))
    seen: Counter[Fault] = Counter()
    turns = []
    for index, record in enumerate(faulty):
        seen[kind := faults_in(record)[0]] += 1
        turns.append((seen[kind], index))
    return [case_of(streams, faulty[index]) for _, index in sorted(turns)[:_MOST_CASES]]


def _remark(cut: Cut) -> str:
    faults = ", and ".join(_FAULT_WORDS[fault] for fault in cut.faults).capitalize()
    passed = "; ".join(map(_utterance, cut.utterances)) or "nothing"
    speech = f"{cut.speech_start_s:.2f} to {cut.speech_end_s:.2f} s"
    return f"{faults}. Speech: {speech}. Passed on: {passed}."


def _utterance(utterance: Utterance) -> str:
    if utterance.cut_at_s is None:
        return f"from {utterance.start_s:.2f} s, still open at the end"
    return f"{utterance.start_s:.2f} to {utterance.end_s:.2f} s"
