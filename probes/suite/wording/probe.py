"""Each command and its variants, in one voice or as text."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from msgspec import Struct

from voiceprobe.probes.authoring.speak.synthesis import Script, voices_by_language
from voiceprobe.probes.authoring.speak.voices import draw, language_of
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.sample import Dataset, Sample
from voiceprobe.probes.runs.folder import RunFolder
from voiceprobe.probes.runs.outcomes import Marks, ToolMark, load_marks
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite import spoken_copies
from voiceprobe.probes.suite.probe_options import WordingOptions
from voiceprobe.probes.suite.running import Setup
from voiceprobe.probes.suite.spoken_copies import Plan, SpokenProbe
from voiceprobe.probes.suite.wording.findings import blocks, findings
from voiceprobe.probes.suite.wording.variants import HOW_TO_MARK, VARIANTS, Command, NoVariantError
from voiceprobe.probes.systems.base import System
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.schemas import argument_schemas

_Arguments = dict[str, tuple[str, ...]]
"""By tool."""


class _Begun(Struct):
    marked: _Arguments | None = None
    """The user's must-state marks, as they were when the run began."""


@dataclass(frozen=True)
class Reworded:
    samples: list[Sample]
    """Each command that has variants, followed by them."""
    skipped: dict[str, dict[str, int]]
    """For each kind of variant, how many commands have none, by reason."""


def reword(
    dataset: Dataset,
    kinds: Sequence[str] = (),
    must_state: Sequence[str] = (),
    seed: int = 0,
    marked: _Arguments | None = None,
) -> Reworded:
    """No kinds means all. `must_state` adds `TOOL.ARG` names to those marked, or saved as marks."""
    marks = _marks(dataset, must_state, _saved_marks() if marked is None else marked)
    wanted, samples = _variants(kinds), []
    skipped: dict[str, Counter[str]] = {kind: Counter() for kind in VARIANTS if kind in wanted}
    for sample in dataset.samples:
        made = []
        try:
            command = _command(sample, dataset, marks, seed)
        except NoVariantError as reason:
            for reasons in skipped.values():
                reasons[str(reason)] += 1
            continue
        for kind, reasons in skipped.items():
            try:
                made += command.variants(kind)
            except NoVariantError as reason:
                reasons[str(reason)] += 1
        samples += [command.control(), *made] if made else []
    return Reworded(samples, {kind: dict(why.most_common()) for kind, why in skipped.items()})


class Wording(WordingOptions, SpokenProbe):
    """Try labelled commands in other words, in one voice or as text.

    The seed draws the templates and the voices. The same `out` again resumes the run.
    """

    summarise, blocks = staticmethod(findings), staticmethod(blocks)

    def systems(self, language: str | None = None) -> list[System]:
        """The variants are English, whatever else the data set holds."""
        return super().systems()

    def speaks(self, dataset: Dataset) -> bool:
        return not self.condition.as_text

    def check(self, setup: Setup) -> None:
        super().check(setup)
        _variants(self.variant)
        _marks(setup.dataset, self.must_state, {})

    def plan(self, dataset: Dataset, out: Path, progress: Progress) -> Plan:
        seed, marked = self.condition.seed, self._marks_for(out)
        reworded = reword(dataset, self.variant, self.must_state, seed, marked)
        if not reworded.samples:
            reasons = dict.fromkeys(reason for why in reworded.skipped.values() for reason in why)
            advice = (
                HOW_TO_MARK
                if list(reworded.skipped) == ["ambiguity"]
                else "Give an English command its words (--text) and its expected call (--expect)."
            )
            raise VoiceprobeError(
                f"No variant can be made of {dataset.source}. {' '.join(reasons)} {advice}"
            )
        settings = {"skipped": reworded.skipped}
        facts = {"marked": marked}
        if self.condition.as_text:
            if self.asks_for_voices:
                raise VoiceprobeError(
                    "Text is not spoken. Drop the voices and the engine, or --as-text."
                )
            return Plan(reworded.samples, settings=settings, facts=facts)
        engine = self.open_engine(progress)
        pool = sorted(engine.pool(self.voice, False))
        voices = voices_by_language(engine, pool, ["en"])[0]["en"]
        scripts = [
            Script.of(sample, draw(voices, "voice", sample.tags["source"], seed), 1.0, "en", out)
            for sample in reworded.samples
        ]
        return Plan((), scripts, engine, settings, facts)

    def _marks_for(self, out: Path) -> _Arguments:
        """An unfinished run goes on with the marks that it began with."""
        if RunFolder(out).exists:
            run = SavedRun(out)
            begun = run.manifest.part(_Begun).marked
            if begun is not None and not self.is_whole(run):
                return begun
        return _saved_marks()

    def run(self, setup: Setup) -> SavedRun:
        return super().run(replace(setup, dataset=replace(setup.dataset, language="en")))


def _variants(kinds: Sequence[str]) -> Sequence[str]:
    wanted = [kind.replace("-", "_") for kind in kinds] or VARIANTS
    if unknown := [kind for kind in wanted if kind not in VARIANTS]:
        raise VoiceprobeError(f"There is no variant {unknown[0]!r}. Use {', '.join(VARIANTS)}.")
    return wanted


def _command(sample: Sample, dataset: Dataset, marks: Marks, seed: int) -> Command:
    text = (spoken_copies.words_of(sample) or "").strip()
    if not text:
        raise NoVariantError("It has no text.")
    if sample.expectation is None:
        raise NoVariantError("It has no label.")
    is_latin = sum(letter.isascii() for letter in text) > len(text) * 0.9
    if language_of(sample, dataset) not in (None, "en") or not is_latin:
        raise NoVariantError("It is not in English.")
    if label_faults(sample):
        raise NoVariantError("Its label breaks the registry.")
    return Command(sample, text, sample.expectation, marks, seed)


def _saved_marks() -> _Arguments:
    return {name: mark.must_state for name, mark in load_marks().tools.items() if mark.must_state}


def _marks(dataset: Dataset, must_state: Sequence[str], marked: _Arguments) -> Marks:
    stated = defaultdict(tuple, marked)
    registries = {id(sample.tools): sample.tools for sample in dataset.samples}.values()
    for path in must_state:
        name, _, argument = path.rpartition(".")
        tools = [tool for registry in registries if (tool := registry.get(name))]
        if not tools:
            raise VoiceprobeError(
                f"{path!r} names no tool of the registry. Write TOOL.ARG, as in setFanSpeed.level."
            )
        known = dict.fromkeys(each for tool in tools for each in argument_schemas(tool))
        if argument not in known:
            raise VoiceprobeError(
                f"{name} has no argument {argument!r}. It has: {', '.join(known) or 'none'}."
            )
        stated[name] += (argument,)
    return Marks(tools={name: ToolMark(must_state=names) for name, names in stated.items()})
