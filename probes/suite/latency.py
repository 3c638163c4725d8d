"""Latency and peak memory: a warm pass, one request at a time, each system in its own process."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from voiceprobe.probes.blocks import Block, Finding, Note, Table
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.execution.batching import Planned
from voiceprobe.probes.execution.latency_process import Pass, run_apart
from voiceprobe.probes.execution.run_writer import Recorder
from voiceprobe.probes.format import count_in_words, system_label
from voiceprobe.probes.runs.decision.measures import FEWEST_TO_BOUND_P95, latency_figures
from voiceprobe.probes.runs.hashes import audio_hash
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite.findings import (
    Figures,
    method,
    warning,
)
from voiceprobe.probes.suite.probe_options import LatencyOptions
from voiceprobe.probes.suite.running import Setup
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.front_end import was_given
from voiceprobe.probes.systems.pipeline import Pipeline
from voiceprobe.probes.trial import failure
from voiceprobe.tools_registry.errors import VoiceprobeError

_HEADINGS = ("System", "Requests", "Failed", "Median", "p95", "95% interval of p95", "Peak memory")
_METHOD = (
    "Each system ran in a process of its own, warmed up, one request at a time. A failed request "
    "counts as slower than any other. Memory is RAM and GPU memory together."
)


def findings(run: SavedRun) -> dict[str, Any]:
    return {
        "kind": run.kind,
        "condition": run.condition.label,
        "systems": [latency_figures(run, system) for system in run.systems],
    }


def _time(
    system: System, planned: Sequence[Planned], recorder: Recorder, progress: Progress
) -> None:
    spec, folder, rules = system.spec, recorder.folder, recorder.rules
    # A pipeline may hold loaded models, so the process builds its own.
    sent = spec if isinstance(system, Pipeline) else system
    named = spec.front_end if spec.front_end and was_given(spec.front_end) else None
    job = Pass(sent, planned, folder.path, rules, named)
    folder.note_build(spec.name)
    facts = run_apart(job, spec.label, progress)
    if isinstance(facts, VoiceprobeError):
        waiting = _waiting(system, planned, recorder)
        folder.append(*(failure(*pair, spec, facts, rules).to_record() for pair in waiting))
        return
    passes = _passes(recorder)
    # A resumed pass has met only some of the requests.
    for peak in "ram_gb", "gpu_gb":
        peaks = facts[peak], passes.get(spec.name, {}).get(peak)
        facts[peak] = max((each for each in peaks if each is not None), default=None)
    folder.note(passes=passes | {spec.name: facts})


def _passes(recorder: Recorder) -> dict[str, Any]:
    return dict(recorder.folder.manifest().passes)


def _waiting(system: System, planned: Sequence[Planned], recorder: Recorder) -> list[Planned]:
    timed = {
        record.sample_id: record.audio_hash
        for record in recorder.records(system, planned)
        if not record.failed_to_run
    }
    return [
        (sample, how)
        for sample, how in planned
        if sample.sample_id not in timed
        or audio_hash(sample) not in (None, timed[sample.sample_id])
    ]


def _durations_s(samples: Sequence[Sample]) -> dict[str, float]:
    """Of all that the user says, for a price by the minute."""
    durations_s = {}
    for sample in samples:
        with suppress(VoiceprobeError):
            clips = [turn.clip() for turn in sample.turns if turn.role == "user"]
            durations_s[sample.sample_id] = round(sum(c.duration_s for c in clips if c), 3)
    return durations_s


def blocks(run: SavedRun) -> list[Block]:
    timed = {system_label(run, name): latency_figures(run, name) for name in run.systems}
    machines = dict.fromkeys(each["machine"] for each in timed.values() if each["machine"])
    machine = f" Machine: {'; '.join(machines)}." if machines else ""
    return [
        *(_finding(name, figures) for name, figures in timed.items()),
        *(note for name, figures in timed.items() for note in _warnings(name, figures)),
        Table("Latency and memory", _HEADINGS, [_row(*each) for each in timed.items()]),
        Note(f"Condition: {run.condition.label}.{machine}"),
        method(_METHOD),
    ]


def _finding(name: str, figures: Figures) -> Finding:
    requests = count_in_words(figures["requests"], "request")
    if not figures["requests"]:
        return Finding(f"{name} has not been timed yet.", "doubtful")
    if (p95_ms := figures["p95_ms"]["value"]) is None:
        text = f"{name} failed {figures['failed']:,} of {requests}, too many to say how fast it is."
        return Finding(text, "bad", figures["error"] or "")
    peak_gb, ends = figures["memory_gb"], figures["p95_ms"]["interval"]
    memory = "" if peak_gb is None else f" Its memory peaked at {peak_gb:.2f} GB."
    bound = f" (95% interval {' to '.join(map(_in_ms, ends))})" if ends else ""
    return Finding(
        f"{name} answered at least 95% of {requests} within {_in_ms(p95_ms)}.",
        figure=f"That is its p95{bound}. The median was {_in_ms(figures['p50_ms'])}.{memory}",
    )


def _warnings(name: str, figures: Figures) -> Iterator[Note]:
    p95 = figures["p95_ms"]
    if figures["lacking"]:
        yield warning(f"The timing of {name} is unfinished ({figures['lacking']:,} to go).")
    if figures["as_text"]:
        sent = count_in_words(figures["as_text"], "request")
        yield warning(f"{name} got {sent} as text, so those times leave out speech recognition.")
    if p95["value"] is not None and p95["utterances"] < FEWEST_TO_BOUND_P95:
        yield warning(
            f"Too few requests to be sure how slow {name} can be: an upper bound on its p95 takes "
            f"{FEWEST_TO_BOUND_P95} different samples, and it had {p95['utterances']}."
        )
    if figures["memory_unmeasured"]:
        yield Note(f"{name}: {figures['memory_unmeasured']}")


def _row(name: str, figures: Figures) -> list[str]:
    p95, peak_gb = figures["p95_ms"], figures["memory_gb"]
    unbounded = "no upper bound" if figures["failed"] < figures["requests"] else "n/a"
    return [
        name,
        f"{figures['requests']:,}",
        f"{figures['failed']:,}",
        _in_ms(figures["p50_ms"]),
        _in_ms(p95["value"]),
        " to ".join(map(_in_ms, p95["interval"])) if p95["interval"] else unbounded,
        "not measured" if peak_gb is None else f"{peak_gb:.2f} GB",
    ]


def _in_ms(time_ms: float | None) -> str:
    return "n/a" if time_ms is None else f"{time_ms:,.0f} ms"


class Latency(LatencyOptions):
    """Time systems warm, one request at a time, and measure each one's peak memory.

    Each runs in a process of its own. The same `out` again resumes, and new systems may join.
    """

    keeps_datasets_rules: ClassVar = True
    # It needs an idle machine, and a second copy of each model.
    is_for_visitors: ClassVar = False
    summarise, blocks = staticmethod(findings), staticmethod(blocks)

    def warnings(self, dataset: Dataset, systems: Sequence[System]) -> list[str]:
        count, warnings = len(dataset.samples), super().warnings(dataset, systems)
        few = (
            f"Showing that a p95 limit is met takes {FEWEST_TO_BOUND_P95} different samples, and "
            f"this run has {count}."
        )
        return [*warnings, few] if count < FEWEST_TO_BOUND_P95 else warnings

    def run(self, setup: Setup) -> SavedRun:
        planned = setup.planned(self.condition)
        setup.fetch(planned)
        with setup.recording(setup.settings(self.condition)) as recorder:
            recorder.folder.note(
                durations_s=_durations_s([s for s, how in planned if not how.as_text])
            )
            for system in setup.systems:
                if _waiting(system, planned, recorder) or system.spec.name not in _passes(recorder):
                    _time(system, planned, recorder, setup.progress)
        return SavedRun(setup.out)
