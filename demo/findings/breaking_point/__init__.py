"""The findings of a search for the breaking point."""

from collections.abc import Iterator

from voiceprobe.demo.findings.blocks import Block, Note
from voiceprobe.demo.findings.breaking_point.many import dataset_blocks
from voiceprobe.demo.findings.breaking_point.sentences import (
    Searches,
    level_in_words,
    scene_in_words,
)
from voiceprobe.demo.findings.breaking_point.take import take_blocks
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point.trail import saved_trails, span_of


def blocks(run: SavedRun) -> list[Block]:
    searches = {system: list(saved_trails(run, system)) for system in run.systems}
    found, details = (take_blocks if run.settings["is_take"] else dataset_blocks)(run, searches)
    return [*found, *_warnings(run, searches), *details, _method(run)]


def _warnings(run: SavedRun, searches: Searches) -> Iterator[Note]:
    samples, is_take = run.dataset.samples, run.settings["is_take"]
    trails = [trail for by_sample in searches.values() for seeds in by_sample for trail in seeds]
    if unfinished := sum(trail.ending == "unfinished" for trail in trails):
        yield Note(
            f"The run is unfinished: {unfinished} of {len(trails)} searches have not ended, and "
            "are in no figure. Resume it.",
            is_warning=True,
        )
    if unlabelled := sum(sample.expectation is None for sample in samples):
        which = "This take has" if is_take else f"{unlabelled} of {len(samples)} samples have"
        yield Note(
            f"{which} no expected call, so the clean prediction is the reference. "
            "A pass means the same calls as with clean audio, right or not.",
            is_warning=True,
        )
    if skipped := run.settings["without_audio"]:
        yield Note(f"Samples with no audio were left out: {skipped}.", is_warning=True)
    steps = [step for trail in trails for step in (trail.clean, *trail.steps) if step]
    errors = {id(s.record): s.record.error for s in steps if s.record.failed_to_run}
    if errors:
        yield Note(
            f"Trials that failed to run: {len(errors)}. They count as neither a pass nor a "
            f"failure. The first: {next(iter(errors.values()))}",
            is_warning=True,
        )
    edges = (step for t in trails for step in (t.last_pass, t.first_failure) if step)
    if note := next((note for step in edges for note in step.record.notes), None):
        yield Note(f"A trial at the edge carries a note. {note}", is_warning=True)


def _method(run: SavedRun) -> Note:
    span, samples = span_of(run), run.dataset.samples
    synthetic = sum(sample.tags.get("speech") == "synthetic" for sample in samples)
    voices = (
        " The voice is synthetic."
        if run.settings["is_take"]
        else f" {synthetic} of {len(samples)} samples are in synthetic voices."
    )
    return Note(
        f"{scene_in_words(run.condition)}, searched from {level_in_words(span.max_snr_db)} to "
        f"{level_in_words(span.min_snr_db)} ({run.condition.snr_method} SNR). The search assumes "
        "one threshold, and levels that it skipped may differ. Each seed is another stretch of "
        f"the noise.{voices * bool(synthetic)}"
    )
