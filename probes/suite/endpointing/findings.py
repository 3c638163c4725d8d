"""What the cutter did in each noise, from the run's folder alone."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, get_args

import numpy as np
from msgspec import Struct

from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Chart, Finding, Note, Rate, Table
from voiceprobe.probes.format import count_in_words, loudness_in_words, noise_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.cuts import Cut, Fault, Utterance, cut_of
from voiceprobe.probes.runs.gates import trials_per_sample
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import rate_of
from voiceprobe.probes.suite.endpointing.trials import GROUPS, StreamsOf, is_faulty
from voiceprobe.probes.suite.findings import (
    Dot,
    Figures,
    Line,
    as_heard,
    hits,
    if_few,
    level_in_words,
    measured_in_words,
    method,
    out_of,
    rate_in_words,
    snr_with_scene,
    warning,
    when_noise,
)
from voiceprobe.probes.suite.sweep.analysis import Layers, about_noise, noise_names

Levels = Mapping[float | None, Sequence[Record]]


GROUP_WORDS = {
    "missed_start": "Missed start",
    "early_cut": "Early cut",
    "never_ended": "Never ended",
    "false_start": "False start",
}

CAPTION = "Each plays all the audio that the endpointer got. The times say what it passed on."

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


class Plans(Struct, frozen=True):
    """In the manifest: the grid of each command that wrote to the run."""

    plans: list[dict[str, Any]] = []


class Results:
    """A run's records by noise and SNR."""

    def __init__(self, run: SavedRun) -> None:
        self.clean: list[Record] = []
        self.noisy: dict[Layers, dict[float, list[Record]]] = defaultdict(lambda: defaultdict(list))
        for record in run.records():
            condition = record.condition
            if condition.snr_db is None:
                self.clean.append(record)
            else:
                self.noisy[condition.noise][condition.snr_db].append(record)
        self.names = noise_names(list(self.noisy))


def findings(run: SavedRun, results: Results | None = None) -> dict[str, Any]:
    results = results or Results(run)
    clean = _point_figures(None, results.clean)
    curves: list[dict[str, Any]] = [
        {
            **about_noise(results.names[layers], layers),
            "points": [_point_figures(db, levels[db]) for db in sorted(levels, reverse=True)],
        }
        for layers, levels in results.noisy.items()
    ]
    points = [clean, *(point for curve in curves for point in curve["points"])]
    return {
        "kind": run.kind,
        "samples": run.planned,
        "synthetic_voices": sum(r.is_synthetic for r in results.clean),
        "left_out": run.manifest.left_out,
        "trials": sum(point["trials"] for point in points),
        "planned": planned_trials(run),
        "errors": sum(point["failed"] for point in points),
        **{name: run.settings[name] for name in ("pause_s", "lead_s", "trail_s", "snr_method")},
        "split_in_quiet": [r.sample_id for r in results.clean if "own_pause" in faults_in(r)],
        "clean": clean,
        "curves": curves,
    }


def planned_trials(run: SavedRun) -> int:
    return run.planned * trials_per_sample(run.manifest.part(Plans).plans)


def faults_in(record: Record) -> list[Fault]:
    return cut.faults if (cut := cut_of(record)) else []


def _point_figures(snr_db: float | None, records: Sequence[Record]) -> dict[str, Any]:
    """A trial that failed to run says nothing about noise, so it is in no rate."""
    ran = [record for record in records if cut_of(record)]
    measured_db = [db for r in ran if (db := r.measured_snr_db) is not None]
    delays_ms = [cut.delay_ms for cut in map(cut_of, ran) if cut and cut.delay_ms is not None]
    times = Counter(fault for record in ran for fault in faults_in(record))
    return {
        "snr_db": snr_db,
        "measured_snr_db": round(float(np.mean(measured_db)), 2) if measured_db else None,
        "trials": len(records),
        "failed": len(records) - len(ran),
        "any_fault": _rate(ran, [fault for group in GROUPS.values() for fault in group]),
        **{name: _rate(ran, group) for name, group in GROUPS.items()},
        "own_pause": _rate(ran, ["own_pause"]),
        "faults": {fault: times[fault] for fault in get_args(Fault)},
        "delay_ms": {
            "p50": round(float(np.percentile(delays_ms, 50))) if delays_ms else None,
            "p95": round(float(np.percentile(delays_ms, 95))) if delays_ms else None,
            "count": len(delays_ms),
        },
    }


def _rate(records: Sequence[Record], faults: Collection[Fault]) -> dict[str, Any]:
    rate = rate_of((r, any(fault in faults for fault in faults_in(r))) for r in records)
    return rate | {"times": hits(rate)}


def blocks(run: SavedRun) -> list[Block]:
    results, streams = Results(run), StreamsOf(run)
    found = findings(run, results)
    shown: list[Block] = [*headlines(found, results), *cautions(found)]
    every = list(results.clean)
    for curve, noisy in zip(found["curves"], results.noisy.values(), strict=True):
        points = [found["clean"], *curve["points"]]
        levels: dict[float | None, Sequence[Record]] = {None: results.clean}
        levels.update(noisy.items())
        every += [record for records in noisy.values() for record in records]
        if any(point["any_fault"]["count"] for point in curve["points"]):
            shown.append(_chart(curve["noise"], points, levels, streams))
            shown += [_faults(curve["noise"], points), _delays(curve["noise"], points)]
    lists = [
        Cases("What went wrong, in the mildest noise first", spread(streams, every), CAPTION),
        Cases(
            "Split in quiet too",
            [case_of(streams, r) for r in results.clean if "own_pause" in faults_in(r)],
            "A longer pause keeps these whole, and makes every answer later.",
        ),
        Cases("Failed to run", [case_of(streams, r) for r in results.clean if r.error]),
    ]
    return [*shown, *(each for each in lists if each.cases), *methods(found)]


def _faults(noise: str, points: Sequence[Figures]) -> Table:
    rows: list[list[Cell]] = [
        [level_in_words(point["snr_db"]), *(Rate.of(point[group]) for group in GROUP_WORDS)]
        for point in points
    ]
    caption = "One trial can have several mistakes. A speaker's own pause is not among them."
    return Table(f"Mistakes: {noise}", ["SNR", *GROUP_WORDS.values()], rows, caption)


def _delays(noise: str, points: Sequence[Figures]) -> Table:
    headings = [
        "SNR",
        "Measured SNR",
        "Median delay",
        "Delay p95",
        "Ends found",
        "Split by a pause",
    ]
    rows = [
        [
            level_in_words(point["snr_db"]),
            measured_in_words(point["measured_snr_db"]),
            *(delay(point["delay_ms"][name]) for name in ("p50", "p95")),
            f"{point['delay_ms']['count']} of {point['any_fault']['count']}",
            str(point["own_pause"]["times"]),
        ]
        for point in points
    ]
    caption = (
        "From the true end of the speech until listening stopped, where the end was found. "
        "It can be shorter than the pause when noise hides the last sounds."
    )
    return Table(f"Delay at the end: {noise}", headings, rows, caption)


def _chart(noise: str, points: Sequence[Figures], levels: Levels, streams: StreamsOf) -> Chart:
    lines = [Line(words, list(_dots(group, points))) for group, words in GROUP_WORDS.items()]
    behind = {_name(group, snr_db): (group, snr_db) for group in GROUPS for snr_db in levels}

    def draw() -> Any:
        from voiceprobe.probes.suite.sweep.charts import curves

        return curves(lines, "Share of commands")

    def opens(fields: Mapping[str, Any]) -> Cases:
        group, snr_db = behind[fields["id"]]
        hit = (r for r in levels[snr_db] if set(faults_in(r)) & set(GROUPS[group]))
        return Cases(fields["id"], [case_of(streams, record) for record in hit], CAPTION)

    names = {dot.name: {"id": dot.name} for line in lines for dot in line.dots if dot.value}
    caption = "Lower is better. The bars are 95% intervals."
    return Chart(f"Endpointing mistakes: {noise}", draw, caption, opens, names)


def _dots(group: str, points: Sequence[Figures]) -> Iterator[Dot]:
    for point in points:
        rate, snr_db = point[group], point["snr_db"]
        if rate["count"]:
            words = out_of(rate)
            yield Dot(_name(group, snr_db), snr_db, rate["value"], rate["interval"], words)


def _name(group: str, snr_db: float | None) -> str:
    return f"{GROUP_WORDS[group]}, {level_in_words(snr_db)}"


def delay(delay_ms: int | None) -> str:
    return "n/a" if delay_ms is None else f"{delay_ms} ms"


def headlines(found: Figures, results: Results) -> Iterator[Finding]:
    clean = found["clean"]["any_fault"]
    if not clean["count"]:
        return
    figure = f"It made a mistake on {rate_in_words(clean, 'command')}."
    if (median_ms := found["clean"]["delay_ms"]["p50"]) is not None:
        figure += f" It stopped listening a median of {median_ms} ms after the speech."
    yield Finding(
        "In quiet, voiceprobe's speech detector found the start and end of "
        f"{clean['count'] - clean['times']} of {count_in_words(clean['count'], 'command')} "
        "correctly.",
        "doubtful" if clean["times"] else "good",
        figure,
        "That detector is the endpointer, which decides when a speaker has started and "
        f"finished. It waits for a pause of {found['pause_s']:g} s.",
    )
    if own := len(found["split_in_quiet"]):
        yield Finding(
            f"The speaker's own pause split {count_in_words(own, 'command')} in two, even in "
            "quiet.",
            "doubtful",
            "That is counted apart from what noise does.",
        )
    for curve, levels in zip(found["curves"], results.noisy.values(), strict=True):
        if points := [point for point in curve["points"] if point["any_fault"]["count"]]:
            yield _curve(f"In {noise_in_words(curve['noise'])}", points, clean, levels)


def _curve(
    noise: str, points: list[Figures], in_quiet: Figures, levels: Mapping[float, Sequence[Record]]
) -> Finding:
    worse = [point for point in points if point["any_fault"]["value"] > in_quiet["value"]]
    first, few = worse[0] if worse else points[-1], if_few(in_quiet["count"], "command")
    heard_db = as_heard(first["snr_db"], levels[first["snr_db"]])
    figure = (
        f"At {snr_with_scene(first['snr_db'], heard_db)}, it made a mistake in {_mistakes(first)}."
    )
    if not worse:
        loudest = loudness_in_words(heard_db)
        text = (
            f"{noise}, it made no more mistakes than in quiet; the loudest noise tried was "
            f"{loudest}{few}."
        )
        return Finding(text, "good", figure)
    worst = max(worse, key=lambda point: point["any_fault"]["value"])
    if worst is not first:
        figure += f" The most are at {level_in_words(worst['snr_db'])}, in {_mistakes(worst)}."
    text = f"{noise}, it first made more mistakes than in quiet {when_noise(heard_db)}{few}."
    return Finding(text, "bad" if worst["any_fault"]["value"] >= 0.5 else "doubtful", figure)


def _mistakes(point: Figures) -> str:
    commonest = max(GROUP_WORDS, key=lambda group: point[group]["times"])
    kind = f", most often “{GROUP_WORDS[commonest].lower()}”" * bool(point[commonest]["times"])
    return rate_in_words(point["any_fault"]) + kind


def cautions(found: Figures) -> Iterator[Note]:
    if found["trials"] < found["planned"]:
        yield warning(f"Unfinished: {found['trials']} of {found['planned']} trials have run.")
    if errors := found["errors"]:
        yield warning(f"Left out: {count_in_words(errors, 'trial')} that failed to run.")
    if left_out := found["left_out"].get("no_audio"):
        yield warning(f"Left out for lack of audio: {count_in_words(left_out, 'sample')}.")


def methods(found: Figures) -> Iterator[Note]:
    yield method(
        f"Each command went through the endpointer, with {found['lead_s']:g} s of "
        f"noise before it and {found['trail_s']:g} s after. No model ran. Its true bounds are the "
        "first and last 60 ms of the clean clip within 30 dB of its loudest moment, or as little "
        "as 15 dB in a recording with noise of its own."
    )
    if synthetic := found["synthetic_voices"]:
        yield Note(
            f"Synthetic voices: {synthetic} of {found['samples']}. They hesitate less than "
            "people, and do not speak up in noise."
        )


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
