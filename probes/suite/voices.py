"""The same commands in many voices. Human and synthetic voices are never pooled."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voiceprobe.probes.authoring.speak.synthesis import Engine, Script, voices_by_language
from voiceprobe.probes.authoring.speak.voices import language_of
from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Chart, Finding, Note, Rate, Table
from voiceprobe.probes.datasets.sample import TAKE_KIND, Dataset, Sample
from voiceprobe.probes.format import Tone, system_label
from voiceprobe.probes.options import listed
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import accuracy_of, grouped
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.suite import spoken_copies
from voiceprobe.probes.suite.findings import Figures, out_of, rate_in_words, styled, warning
from voiceprobe.probes.suite.probe_options import RATES, VoicesOptions
from voiceprobe.probes.suite.spoken_copies import Plan, SpokenProbe, coverage_notes
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    import altair

NOT_STATED = "not stated"
SPEECH = ("human", NOT_STATED, "synthetic")


_TITLES = {
    "human": "human voices",
    NOT_STATED: "voices not marked as human or synthetic",
    "synthetic": "synthetic voices",
}
_VOICES_ALONE = "the voices in these recordings"
_MOST_CHARTED = 30


def has_speakers(dataset: Dataset) -> bool:
    """Whether its recordings are tagged with more than one."""
    named = (sample.tags.get("speaker") for sample in dataset.samples if sample.has_audio)
    return len({str(speaker) for speaker in named if speaker is not None}) > 1


def findings(run: SavedRun) -> dict[str, Any]:
    return spoken_copies.coverage(run) | {
        "left_out": run.settings["left_out"],
        "systems": {name: _of_system(run, name) for name in run.systems},
    }


def speech_of(record: Record) -> str:
    stated = (record.tag("speech") or "").casefold()
    return stated if stated in SPEECH else NOT_STATED


def speaker_of(record: Record) -> str:
    return record.tag("speaker") or record.tag("voice") or NOT_STATED


def _as_recorded(sample: Sample, dataset: Dataset) -> Sample:
    unnamed = {"speaker": "this take"} if dataset.kind == TAKE_KIND else {}
    tags = {**unnamed, **sample.tags, **spoken_copies.origin_tags(sample), "recorded": True}
    # A condition of its own would be taken for an effect of its speaker.
    return replace(sample, tags=tags, condition=None)


def _of_system(run: SavedRun, name: str) -> dict[str, Any]:
    records = list(run.records(name))
    ran = [record for record in records if not record.failed_to_run]
    by_speech = grouped(ran, speech_of)
    return {
        "baseline": run.manifest.is_baseline(name),
        "failed": len(records) - len(ran),
        "speech": {kind: _of_speech(by_speech[kind]) for kind in SPEECH if kind in by_speech},
    }


def _of_speech(records: Sequence[Record]) -> dict[str, Any]:
    made_here = [record for record in records if not record.tags.get("recorded")]
    speakers = grouped(records, _row_name)
    rates = grouped(made_here, lambda record: f"{record.tags['rate']:g}")
    return {
        "accuracy": accuracy_of(records),
        "by_speaker": {speaker: accuracy_of(own) for speaker, own in sorted(speakers.items())},
        "by_rate": {rate: accuracy_of(own) for rate, own in sorted(rates.items())},
    }


def _row_name(record: Record) -> str:
    """A data set's own clips may be in a voice that also speaks here, where it says more."""
    is_own = record.tags.get("recorded") and speech_of(record) == "synthetic"
    return speaker_of(record) + (" (recorded)" if is_own else "")


def blocks(run: SavedRun) -> list[Block]:
    found = findings(run)
    systems = {system_label(run, name): own["speech"] for name, own in found["systems"].items()}
    shown: list[Block] = [
        _finding(system, _VOICES_ALONE if set(own) == {NOT_STATED} else _TITLES[speech], figures)
        for system, own in systems.items()
        for speech, figures in own.items()
    ]
    shown += coverage_notes(found)
    shown += [Note(f"Left out: {count}. {why}") for why, count in found["left_out"].items()]
    voiceless = run.manifest.extra.get("voiceless", {})
    shown += [warning(f"Commands not spoken: {count}. {why}") for why, count in voiceless.items()]
    for speech in SPEECH:
        if groups := {system: own[speech] for system, own in systems.items() if speech in own}:
            shown += _group(speech, groups)
    misses = [r for r in run.records() if not r.is_right and not r.failed_to_run]
    cases = [Case(run, r, _title(r)) for r in misses]
    return [*shown, Cases("Misses", cases)] if cases else shown


def _finding(system: str, voices: str, figures: Figures) -> Finding:
    accuracy = figures["accuracy"]
    text = f"With {voices}, {system} was right {out_of(accuracy)} times"
    figure = f"It was right in {rate_in_words(accuracy)}."
    ranked = sorted(figures["by_speaker"].items(), key=lambda item: item[1]["value"])
    (lowest, low), (highest, high) = ranked[0], ranked[-1]
    if low["value"] < high["value"]:
        figure += f" Lowest: {lowest}, {out_of(low)}. Highest: {highest}, {out_of(high)}."
        if low["interval"][1] >= high["interval"][0]:
            text += ", with no clear difference between speakers"
            figure += " Their intervals overlap, so the order may be chance."
        else:
            text += f", and did worse for {lowest} than for {highest}"
    is_clean = accuracy["value"] == 1
    tone: Tone = "good" if is_clean else "doubtful" if accuracy["value"] else "bad"
    return Finding(f"{text}.", tone, figure)


def _group(speech: str, groups: Figures) -> list[Block]:
    caption = {
        "synthetic": "Synthetic speech is cleaner than people's, and does not stand for it.",
        NOT_STATED: "To count a data set's recordings as human, tag them `speech: human`.",
    }.get(speech, "")
    speakers = _table(f"By speaker: {_TITLES[speech]}", "Speaker", "by_speaker", groups, caption)
    shown: list[Block] = [speakers]
    if 1 < len(speakers.rows) <= _MOST_CHARTED:
        shown.append(Chart(f"Accuracy with {_TITLES[speech]}", partial(_chart, groups)))
    rates = _table("By speaking rate", "Rate", "by_rate", groups, "1 is the voice's own pace.")
    return [*shown, rates] if len(rates.rows) > 1 else shown


def _table(title: str, heading: str, key: str, groups: Figures, caption: str) -> Table:
    names = sorted({name for figures in groups.values() for name in figures[key]})
    rows: list[list[Cell]] = [
        [name, *(Rate.of(figures[key].get(name)) for figures in groups.values())] for name in names
    ]
    return Table(title, [heading, *groups], rows, caption)


def _chart(groups: Figures) -> "altair.TopLevelMixin":
    import altair as alt

    points = [
        {"system": system, "speaker": speaker, "accuracy": rate["value"]}
        | dict(zip(("low", "high"), rate["interval"], strict=True))
        for system, figures in groups.items()
        for speaker, rate in figures["by_speaker"].items()
    ]
    base = alt.Chart({"values": points}).encode(
        y=alt.Y("speaker:N", title=None),
        yOffset="system:N",
        color=alt.Color("system:N", title=None, sort=list(groups)),
    )
    axis = alt.X("low:Q", title="Accuracy, with 95% interval").axis(format="%").scale(domain=[0, 1])
    intervals = base.mark_rule(strokeWidth=2).encode(x=axis, x2="high:Q")
    dots = base.mark_point(filled=True, size=90, opacity=1).encode(x="accuracy:Q")
    return styled(alt.LayerChart(layer=[intervals, dots], height=alt.Step(28)))


def _title(record: Record) -> str:
    tags = record.tags
    rate = "" if tags.get("recorded") else f" at rate {tags['rate']:g}"
    mark = " (synthetic)" if speech_of(record) == "synthetic" else ""
    return f"{tags['source']}, {speaker_of(record)}{mark}{rate}, {record.system}"


class Voices(VoicesOptions, SpokenProbe):
    """Try commands in many voices: the recordings, and each text in every voice at every rate.

    Recordings with speakers of their own get no synthetic ones, unless some are asked for. The
    same `out` again resumes the run.
    """

    summarise, blocks = staticmethod(findings), staticmethod(blocks)

    def speaks(self, dataset: Dataset) -> bool:
        return self.asks_for_voices or bool(self.rate) or not has_speakers(dataset)

    def plan(self, dataset: Dataset, out: Path, progress: Progress) -> Plan:
        if self.condition.as_text:
            raise VoiceprobeError("Voices cannot be tested with text. Send the commands as audio.")
        labelled = [sample for sample in dataset.samples if sample.expectation and sample.turns]
        if not labelled:
            raise VoiceprobeError(
                "Accuracy needs the right answer. Give the recording its expected call (--expect), "
                "or use a data set with labels."
            )
        plan = Plan([_as_recorded(sample, dataset) for sample in labelled if sample.has_audio])
        voiceless: Counter[str] = Counter()
        if self.speaks(dataset):
            scripts, engine, voiceless = self._scripts(dataset, labelled, out, progress)
            plan = Plan(plan.ready, scripts, engine)
        used = {s.tags["source"] for s in (*plan.ready, *(each.sample for each in plan.scripts))}
        left_out = {
            "It has no label.": len(dataset.samples) - len(labelled),
            "It has no recording, and nothing was synthesised.": len(labelled) - len(used),
        }
        settings = {"left_out": dict(+Counter(left_out))}
        facts = {"voiceless": dict(voiceless)} if voiceless else {}
        return replace(plan, settings=settings, facts=facts)

    def _scripts(
        self, dataset: Dataset, samples: Sequence[Sample], out: Path, progress: Progress
    ) -> tuple[list[Script], Engine, Counter[str]]:
        """With how many commands have no voice, by the reason."""
        # Several people may have recorded one command, which each voice needs to say only once.
        commands = {
            (tuple(turn.text for turn in sample.turns), str(sample.expectation)): sample
            for sample in reversed(samples)
            if spoken_copies.words_of(sample)
        }
        if not commands:
            raise VoiceprobeError(
                "There are no words for other voices to say. Give the recording its text (--text), "
                "or use a data set that has text, or recordings with a `speaker` tag."
            )
        engine, scripts = self.open_engine(progress), []
        languages = [language_of(sample, dataset) for sample in commands.values()]
        able, lacking = voices_by_language(engine, engine.pool(self.voice, True), languages)
        for sample in reversed(commands.values()):
            language = language_of(sample, dataset)
            for number, voice in enumerate(sorted(able.get(language, ())), 1):
                for rate in sorted(set(listed(self.rate or RATES))):
                    copy = spoken_copies.text_copy(sample, f"voice{number}@{rate}")
                    scripts.append(Script.of(copy, voice, rate, language or "en", out))
        return scripts, engine, Counter(lacking[each] for each in languages if each in lacking)
