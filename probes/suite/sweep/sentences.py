"""A sweep in words: its headlines, its cautions, and the results behind each point."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from voiceprobe.probes.blocks import Case, Cases, Chart, Finding, Note
from voiceprobe.probes.format import Tone, aids_in_words, calls_in_words, decibels, label_of
from voiceprobe.probes.suite.breaking_point.analysis import changes
from voiceprobe.probes.suite.breaking_point.findings import changes_in_words
from voiceprobe.probes.suite.findings import (
    Figures,
    level_in_words,
    obeyed_findings,
    out_of,
    warning,
    with_obeyed,
)
from voiceprobe.probes.suite.sweep.analysis import Judged, Place, Trials, points_of, tier_order
from voiceprobe.probes.systems.front_end import short_name

_OUTCOMES = {
    "right": "Right",
    "asked": "Asked",
    "did_nothing": "Did nothing",
    "wrong_action": "Wrong action",
    "wrong_high_risk": "Wrong high-risk action",
    "unparsable": "Unparsable",
    "failed": "Failed to run",
}
# Without a label, nobody can say which of two answers is the wrong one.
_WITHOUT_LABEL = {
    "right": "Same as clean",
    "wrong_action": "Other action",
    "wrong_high_risk": "Other high-risk action",
}

_NOTHING = "no noisy trial has a result to go by."
_MOST_CASES = 200
_LOSSES_PER_CURVE = 3
_WORST_FIRST = (
    "wrong_high_risk",
    "wrong_action",
    "unparsable",
    "did_nothing",
    "asked",
    "failed",
    None,
    "right",
)


def outcome_words(is_labelled: bool) -> dict[str, str]:
    return _OUTCOMES if is_labelled else _OUTCOMES | _WITHOUT_LABEL


def is_labelled(found: Figures) -> bool:
    return bool(found["measure"] == "accuracy")


def is_clean(point: Figures) -> bool:
    return point["snr_db"] is None and "cabin" not in point


def step_name(point: Figures) -> str:
    """Its level, or a cabin's name with the SNR that was measured there."""
    if "cabin" not in point:
        return level_in_words(point["snr_db"])
    measured_db = point["measured_snr_db"]
    snr = "" if measured_db is None else f" ({level_in_words(round(measured_db))})"
    return f"{point['cabin']}{snr}"


def step_heading(found: Figures) -> str:
    return "SNR" if found["speech_dbfs"] is None else "Step (SNR)"


def tier_name(tier: str) -> str:
    return f"Tier {tier}" if tier.isdecimal() else tier


def with_interval(rate: Figures) -> str:
    low, high = rate["interval"]
    return f"{rate['value']:.0%} ({low * 100:.0f}-{high * 100:.0f}) of {rate['count']}"


def word_figure(found: Figures) -> tuple[str, str] | None:
    """The key and name of the figure on words: WER, or what stands in where no words are known."""
    for key, name in ("wer", "WER"), ("transcript_drift", "Transcript drift"):
        curves = (curve for system in found["systems"] for curve in system["curves"])
        if any(point[key] for curve in curves for point in curve["points"]):
            return key, name
    return None


def tiers_of(system: Figures) -> list[str]:
    """Empty where there is only one, which would repeat the totals."""
    tiers = {tier for point in points_of(system) for tier in point["by_tier"]}
    return sorted(tiers, key=tier_order) if len(tiers) > 1 else []


@dataclass(frozen=True)
class Point:
    place: Place
    tier: str | None = None
    seed: int | None = None

    @property
    def name(self) -> str:
        system, noise, snr_db = self.place
        parts = [
            system,
            (noise or "clean") if snr_db is None else f"{noise} at {level_in_words(snr_db)}",
        ]
        parts += [] if self.tier is None else [tier_name(self.tier)]
        return ", ".join(parts + ([] if self.seed is None else [f"seed {self.seed}"]))

    def holds(self, trial: Judged) -> bool:
        seed = trial.record.condition.seed
        return self.tier in (None, trial.record.tag("tier")) and self.seed in (None, seed)


def point_of(
    system: Figures,
    curve: Figures,
    figures: Figures,
    tier: str | None = None,
    seed: int | None = None,
) -> Point:
    """The clean point is the same on every curve, and for every seed."""
    if "cabin" in figures:
        return Point(Place(system["system"], figures["cabin"]), tier, seed)
    if figures["snr_db"] is None:
        return Point(Place(system["system"]), tier)
    return Point(Place(system["system"], curve["noise"], figures["snr_db"]), tier, seed)


class Points:
    def __init__(self, trials: Trials) -> None:
        self._trials = trials
        self._words = outcome_words(trials.is_labelled)

    def chart(self, title: str, draw: Callable[[], Any], caption: str, shown: list[Point]) -> Chart:
        """A chart whose marks carry their point's name in the field `id`."""
        named = {point.name: point for point in shown}

        def opens(fields: Mapping[str, Any]) -> Cases:
            point = named.get(fields.get("id", ""))
            return self.cases(point) if point else Cases("This point has no results", [])

        return Chart(title, draw, caption, opens, {name: {"id": name} for name in named})

    def cases(self, point: Point) -> Cases:
        trials = filter(point.holds, self._trials.at(point.place))
        worst = heapq.nsmallest(_MOST_CASES + 1, trials, key=_rank)
        caption = "What the noise broke comes first." if point.place.noise else ""
        if len(worst) > _MOST_CASES:
            caption += f" These are the first {_MOST_CASES}; results.jsonl has them all."
        return Cases(point.name, [*map(self._case, worst[:_MOST_CASES])], caption.strip())

    def first_losses(self, found: Figures) -> Iterator[Cases]:
        """For each curve, what the mildest noise that breaks anything broke."""
        cases = []
        for system in found["systems"]:
            for curve in system["curves"]:
                lossy = (p for p in curve["points"] if p["survival"]["value"] not in (None, 1))
                if figures := next(lossy, None):
                    point = point_of(system, curve, figures)
                    lost = filter(_is_lost, self._trials.at(point.place))
                    worst = heapq.nsmallest(_LOSSES_PER_CURVE, lost, key=_rank)
                    cases.append([self._case(trial, f"{point.name}, ") for trial in worst])
        # A drawing may show only the first few, so the curves take turns.
        in_turn = [each[n] for n in range(_LOSSES_PER_CURVE) for each in cases if n < len(each)]
        if in_turn:
            where = "first step" if self._trials.cabins else "mildest level"
            yield Cases("The first to break", in_turn, f"At the {where} that broke any.")

    def worst_change(self, point: Point) -> str:
        """For a sweep of one take: what became of its clean answer, with the worst seed."""
        clean = next(self._trials.at(Place(point.place.system)), None)
        worst = min(filter(_is_lost, self._trials.at(point.place)), key=_rank, default=None)
        if clean is None or worst is None:
            return ""
        tools = self._trials.run.sample(worst.record.sample_id).tools
        change = changes_in_words(changes(clean.record, worst.record, tools))
        return f" With seed {worst.record.condition.seed}, {change}."

    def _case(self, trial: Judged, place: str = "") -> Case:
        record, reference = trial.record, trial.reference
        title, remark = f"{place}{record.sample_id}", ""
        if record.condition.noise:
            title += f", seed {record.condition.seed}"
            remark = f"{self._words[trial.outcome]}. " if trial.outcome else ""
            if reference and self._trials.is_labelled and trial.outcome != "right":
                remark += f"It is {'right' if reference.is_right else 'not right'} in quiet."
            elif reference and reference.calls is not None and trial.outcome != "right":
                remark += f"When clean: {calls_in_words(reference.calls)}."
        return Case(self._trials.run, record, title, with_obeyed(remark.strip(), record))


def _is_lost(trial: Judged) -> bool:
    was_right = trial.reference is not None and trial.reference.is_right
    return was_right and trial.outcome not in ("right", "failed", None)


def _rank(trial: Judged) -> tuple[bool, int]:
    return not _is_lost(trial), _WORST_FIRST.index(trial.outcome)


def headlines(found: Figures, results: Points) -> Iterator[Finding]:
    scene = f" with {found['scene']}" if found["scene"] else ""
    for system in found["systems"]:
        name, clean = label_of(system), system["clean"]["accuracy"]
        if clean["value"] is None:
            yield Finding(f"{name} has no clean result to go by.", "doubtful")
            continue
        if found["samples"] == 1 and not clean["value"]:
            yield Finding(f"{name} gets this take wrong with no noise added.", "bad")
        for curve in system["curves"]:
            if found["speech_dbfs"] is not None:
                yield Finding(f"{name}{scene}: {_steps(found, curve)}")
                continue
            text, tone = (
                _take(found, system, curve, results)
                if found["samples"] == 1
                else _halving(found, curve)
            )
            yield Finding(f"{name}, {curve['noise']}{scene}: {text}", tone)
        if found["samples"] > 1 and is_labelled(found):
            yield Finding(f"With no noise added, {name} is right on {with_interval(clean)}.")
        noisy = points_of(system)[1:]
        obeyed = sum((Counter[str](point["obeyed"]) for point in noisy), Counter[str]())
        yield from obeyed_findings(name, obeyed, "noisy trials")
        if risky := sum(point["outcomes"]["wrong_high_risk"] for point in noisy):
            what = "a wrong high-risk action" if is_labelled(found) else "another high-risk action"
            ran = sum(point["accuracy"]["count"] for point in noisy)
            yield Finding(f"{name} took {what} in {risky} of {ran} noisy trials.", "bad")


def _scored(curve: Figures) -> list[Figures]:
    return [point for point in curve["points"] if point["accuracy"]["count"]]


def _steps(found: Figures, curve: Figures) -> str:
    figure = out_of if found["samples"] == 1 else with_interval
    points = _scored(curve)
    if not points:
        return _NOTHING
    right = "right" if is_labelled(found) else "the same as when clean"
    steps = "; ".join(f"{figure(point['accuracy'])} at {step_name(point)}" for point in points)
    return f"{right} on {steps}."


def _halving(found: Figures, curve: Figures) -> tuple[str, Tone]:
    halving = curve["halving"]
    measure = "accuracy" if is_labelled(found) else "agreement with the clean prediction"
    points = _scored(curve)
    if halving["state"] == "unknown":
        return _NOTHING, "doubtful"
    if halving["state"] == "zero_when_clean":
        return "accuracy is zero when clean, so it has no level at which it halves.", "bad"
    tone: Tone
    if halving["state"] == "never":
        point, tone = points[-1], "good"
        text = f"{measure} never halves, down to {level_in_words(point['snr_db'])}."
    elif halving["state"] == "already":
        point, tone = points[0], "bad"
        mildest = level_in_words(point["snr_db"])
        text = f"{measure} is already under half at {mildest}, the mildest level."
    else:
        point = next(each for each in points if each["snr_db"] == halving["between_db"][1])
        milder, louder = map(level_in_words, halving["between_db"])
        between = f" (interpolated between {milder} and {louder})" if milder != louder else ""
        text, tone = f"{measure} halves at {decibels(halving['snr_db'])}{between}.", "neutral"
    if point["survival"]["count"]:
        what = "trials that are right in quiet survive" if is_labelled(found) else "trials agree"
        text += f" At {level_in_words(point['snr_db'])}, {with_interval(point['survival'])} {what}."
    return f"{text} It is above half again in louder noise." if halving["recovers"] else text, tone


def _take(found: Figures, system: Figures, curve: Figures, results: Points) -> tuple[str, Tone]:
    points = _scored(curve)
    if not points:
        return _NOTHING, "doubtful"
    right = "right" if is_labelled(found) else "the same as when clean"
    if curve["halving"]["state"] == "zero_when_clean":
        count = sum(point["outcomes"]["right"] for point in points)
        ran = sum(point["accuracy"]["count"] for point in points)
        return f"right in {count} of {ran} noisy trials.", "bad"
    held = list(takewhile(lambda point: point["accuracy"]["value"] == 1, points))
    if len(held) == len(points):
        lowest = level_in_words(points[-1]["snr_db"])
        if any(point["failed"] for point in curve["points"]):
            return f"{right} in every trial that ran, down to {lowest}.", "doubtful"
        return f"{right} in every trial, down to {lowest}.", "good"
    broken, *louder = points[len(held) :]
    start = (
        f"holds to {level_in_words(held[-1]['snr_db'])}"
        if held
        else "already breaks at the mildest level"
    )
    seeds = "seed" if broken["accuracy"]["count"] == 1 else "seeds"
    text = (
        f"{start}; at {level_in_words(broken['snr_db'])} it is {right} on "
        f"{out_of(broken['accuracy'])} {seeds}."
    )
    text += results.worst_change(point_of(system, curve, broken))
    if again := [p for p in louder if p["accuracy"]["value"] > broken["accuracy"]["value"]]:
        text += f" It does better again at {level_in_words(again[0]['snr_db'])}."
    return text, "neutral" if held else "bad"


def cautions(found: Figures) -> Iterator[Note]:
    samples, left_out, texts = found["samples"], found["left_out"], []
    if not is_labelled(found):
        texts.append(
            "There is no label, so each system's clean prediction is the reference. These figures "
            "are agreement, not accuracy: a system that is wrong in the same way in noise agrees."
        )
        for system in found["systems"]:
            if idle := system["no_call_when_clean"]:
                texts.append(
                    f"{system['system']} makes no call on {idle} of {samples} samples when clean. "
                    "Those agree whenever the noise drowns them."
                )
            if lacking := sum(point["no_reference"] for point in points_of(system)):
                texts.append(
                    f"{lacking} trials of {system['system']} have no usable clean prediction, and "
                    "are in no rate."
                )
    if found["trials"] < found["planned"]:
        texts.append(
            f"The sweep is unfinished: {found['trials']} of {found['planned']} trials have run, so "
            "its points may rest on different samples."
        )
    if found["mixes_recordings"]:
        texts.append(
            "The sweep is unfinished: its speech or noise was recorded again, and some results "
            "are still of the earlier recording. Resume it."
        )
    if found["errors"]:
        texts.append(
            f"{found['errors']} of {found['trials']} trials failed to run. They are counted apart, "
            "and are in no rate. Resume the run to try them again."
        )
    for key, lack in ("no_audio", "audio"), ("no_label", "label"):
        if count := left_out.get(key):
            texts.append(f"Left out for having no {lack}: {count} of the samples.")
    return map(warning, texts)


def methods(found: Figures) -> Iterator[Note]:
    curves = [curve for system in found["systems"] for curve in system["curves"]]
    if found["preset"]:
        stand_ins = (
            " Our synthetic babble, HVAC hum and impulsive noise stand in for them; give folders "
            "of your own to use recordings."
        )
        yield Note(
            "The Audio2Tool paper mixes MS-SNSD's recordings of babble, mechanical hum and "
            "impulsive noise at +15, +5 and -5 dB."
            + (stand_ins if any(curve["synthetic"] for curve in curves) else "")
            + " It does not say how it measures SNR, so compare shapes and not figures."
        )
    if found["speech_dbfs"] is not None:
        yield Note(
            f"Speech is set to an active level of {found['speech_dbfs']:g} dBFS, and each "
            "recording is added as it is. The SNR beside a name is the mean that was measured. "
            "Clean is the speech alone, at its own level. People speak up in noise, and this "
            "speech does not."
        )
    if found["scene"]:
        yield Note(f"The noisy trials, and not the clean ones, also have: {found['scene']}.")
    if found["synthetic_voices"]:
        yield Note(
            f"{found['synthetic_voices']} of {found['samples']} samples are in synthetic voices."
        )
    if (word_figure(found) or [""])[0] == "transcript_drift":
        yield Note(
            "The words that were said are not known, so there is no WER. Transcript drift is the "
            "word error rate against the system's own clean transcript."
        )
    for system in found["systems"]:
        yield Note(f"Aids of {system['system']}: {aids_in_words(system['aids'])}.")
        if system["front_end"]:
            yield Note(
                f"Front end of {system['system']}: {short_name(system['front_end'])}. SNRs are "
                "measured before it."
            )
    halving = " Halving is from the clean value, interpolated between levels."
    intervals = (
        "Brackets, bands and bars are 95% intervals, in which an utterance counts once, however "
        "many seeds repeat it." + (halving if found["speech_dbfs"] is None else "")
        if found["samples"] > 1
        else "Seeds are stretches of noise under one take, and say nothing of other speech."
    )
    yield Note(
        f"Scored by the {found['rules']} rules, at the {found['snr_method']} SNR. {intervals}"
    )
