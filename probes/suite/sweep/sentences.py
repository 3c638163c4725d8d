"""A sweep in words: its headlines, its cautions, and the results behind each point."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from voiceprobe.probes.blocks import Case, Cases, Chart, Finding, Note
from voiceprobe.probes.format import (
    Tone,
    aids_in_words,
    calls_in_words,
    count_in_words,
    label_of,
    loudness_in_words,
    noise_in_words,
)
from voiceprobe.probes.suite.breaking_point.analysis import changes
from voiceprobe.probes.suite.breaking_point.findings import changes_in_words
from voiceprobe.probes.suite.findings import (
    Figures,
    hits,
    if_few,
    interval_in_words,
    level_in_words,
    method,
    obeyed_findings,
    out_of,
    rate_in_words,
    sentences,
    snr_with_scene,
    warning,
    when_noise,
    with_obeyed,
)
from voiceprobe.probes.suite.sweep.analysis import Judged, Place, Trials, points_of, tier_order
from voiceprobe.probes.systems.front_end import short_name

_OUTCOMES = {
    "right": "Right",
    "asked": "Asked back",
    "did_nothing": "Did nothing",
    "wrong_action": "Wrong action",
    "wrong_high_risk": "Wrong high-risk action",
    "unparsable": "Unreadable answer",
    "failed": "Failed to run",
}
# Without a label, nobody can say which of two answers is the wrong one.
_WITHOUT_LABEL = {
    "right": "Same as clean",
    "wrong_action": "Other action",
    "wrong_high_risk": "Other high-risk action",
}

_NOTHING = "has no result to go by."
_WIDEST_STEP_DB = 10
_HALVING = (
    "Each command was tried in quiet and at each noise level. The halving point is read off a "
    "straight line between the two levels around it."
)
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
    return f"{rate['value']:.0%} of {rate['count']} ({interval_in_words(rate['interval'])})"


def word_figure(found: Figures) -> tuple[str, str] | None:
    """The key and name of the figure on words: WER, or what stands in where no words are known."""
    for key, name in ("wer", "Word error rate"), ("transcript_drift", "Transcript drift"):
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
            yield Finding(f"{name} has no result without noise to compare with.", "doubtful")
            continue
        if found["samples"] == 1 and not clean["value"]:
            yield Finding(f"{name} gets this command wrong with no noise added.", "bad")
        for curve in system["curves"]:
            has_cabins = found["speech_dbfs"] is not None
            noise = "your noise recordings" if has_cabins else noise_in_words(curve["noise"])
            if not _scored(curve):
                ending = Finding(_NOTHING, "doubtful")
            elif has_cabins:
                ending = _steps(found, curve)
            elif found["samples"] == 1:
                ending = _take(found, system, curve, results)
            else:
                ending = _halving(found, curve, clean)
            yield replace(ending, text=f"In {noise}{scene}, {name} {ending.text}")
        noisy = points_of(system)[1:]
        obeyed = sum((Counter[str](point["obeyed"]) for point in noisy), Counter[str]())
        yield from obeyed_findings(name, obeyed, "noisy trial")
        if risky := sum(point["outcomes"]["wrong_high_risk"] for point in noisy):
            what = "a wrong" if is_labelled(found) else "a different"
            ran = count_in_words(sum(point["accuracy"]["count"] for point in noisy), "noisy trial")
            text = f"In noise, {name} took {what} action with a tool that is marked high-risk."
            yield Finding(text, "bad", f"It did so in {risky} of {ran}.")


def _scored(curve: Figures) -> list[Figures]:
    return [point for point in curve["points"] if point["accuracy"]["count"]]


def _heard_db(point: Figures) -> float:
    return float(next(point[k] for k in ("a_weighted_snr_db", "snr_db") if point[k] is not None))


def _level(point: Figures) -> str:
    return snr_with_scene(point["snr_db"], _heard_db(point))


def _right(found: Figures) -> str:
    return "right" if is_labelled(found) else "the same as in quiet"


def _steps(found: Figures, curve: Figures) -> Finding:
    """This and the next two give the end of a sentence that has named the noise and the system."""
    points, right = _scored(curve), _right(found)
    worst = min(reversed(points), key=lambda point: point["accuracy"]["value"])
    text = f"is {right} in every trial."
    if worst["accuracy"]["value"] < 1:
        text = f"does worst in “{worst['cabin']}”: {right} {out_of(worst['accuracy'])} times."
    figure = out_of if found["samples"] == 1 else rate_in_words
    steps = "; ".join(f"{figure(point['accuracy'])} at {step_name(point)}" for point in points)
    return Finding(text, figure=f"It is {right} in {steps}.")


def _halving(found: Figures, curve: Figures, clean: Figures) -> Finding:
    halving, points, few = curve["halving"], _scored(curve), if_few(found["samples"], "command")
    measure = "Accuracy" if is_labelled(found) else "Agreement with its answers in quiet"
    in_quiet = f"With no noise it is right in {rate_in_words(clean)}." * is_labelled(found)
    if halving["state"] == "zero_when_clean":
        return Finding("cannot be rated: it gets nothing right even in quiet.", "bad", in_quiet)

    def keeps(share: str) -> str:
        if is_labelled(found):
            return f"gets {share} as many commands right as in quiet"
        return f"gives the same answer as in quiet for {share} of the commands"

    tone: Tone
    if halving["state"] == "never":
        point, tone = points[-1], "good" if points[-1]["survival"]["value"] == 1 else "neutral"
        loudest = loudness_in_words(_heard_db(point))
        is_whole = point["accuracy"]["value"] >= clean["value"]
        share = ("at least" if is_labelled(found) else "all") if is_whole else "over half"
        text = f"still {keeps(share)}, even in the loudest noise tried, which is {loudest}"
        figure = f"{measure} never halves, down to {_level(point)}."
    elif halving["state"] == "already":
        point, tone = points[0], "bad"
        mildest = loudness_in_words(_heard_db(point))
        text = f"{keeps('under half')} even in the mildest noise tried, which is {mildest}"
        figure = f"{measure} is already under half at {_level(point)}."
    else:
        milder, point = ({p["snr_db"]: p for p in points}[db] for db in halving["between_db"])
        heard_db, tone = halving["snr_db"] + _heard_db(point) - point["snr_db"], "neutral"
        text = f"{keeps('only half')} {when_noise(heard_db)}"
        if milder["snr_db"] - point["snr_db"] > _WIDEST_STEP_DB:  # The estimate may be far out.
            text = (
                f"{keeps('at most half')} when the noise is {loudness_in_words(_heard_db(point))}"
            )
        figure = f"{measure} halves at {snr_with_scene(halving['snr_db'], heard_db)}."
        if milder is not point:
            tried = " and ".join(map(level_in_words, halving["between_db"]))
            figure += f" That is an estimate, between the tested {tried}."
    if point["accuracy"]["count"]:
        level, rate = level_in_words(point["snr_db"]), rate_in_words(point["accuracy"])
        figure += f" At {level} it is {_right(found)} in {rate}."
    again = "It is above half again in louder noise." * halving["recovers"]
    return Finding(f"{text}{few}.", tone, sentences(figure, in_quiet, again), _HALVING)


def _take(found: Figures, system: Figures, curve: Figures, results: Points) -> Finding:
    points, right = _scored(curve), _right(found)
    if curve["halving"]["state"] == "zero_when_clean":
        count = sum(point["outcomes"]["right"] for point in points)
        ran = count_in_words(sum(point["accuracy"]["count"] for point in points), "noisy trial")
        return Finding(f"is right in {count} of {ran}.", "bad")
    held = list(takewhile(lambda point: point["accuracy"]["value"] == 1, points))
    if len(held) == len(points):
        has_gaps = any(point["failed"] for point in curve["points"])
        return Finding(
            f"answers this command {'correctly' if is_labelled(found) else 'as in quiet'} up to "
            f"the loudest noise tried, which is {loudness_in_words(_heard_db(points[-1]))}.",
            "doubtful" if has_gaps else "good",
            f"It is {right} in every trial{' that ran' * has_gaps}, down to {_level(points[-1])}.",
        )
    broken, *louder = points[len(held) :]
    start = (
        f"It holds to {level_in_words(held[-1]['snr_db'])}."
        if held
        else "It already breaks at the mildest level."
    )
    tries = f"{hits(broken['accuracy'])} of {count_in_words(broken['accuracy']['count'], 'trial')}"
    figure = f"{start} At {_level(broken)}, it is {right} in {tries}."
    figure += results.worst_change(point_of(system, curve, broken))
    if again := [p for p in louder if p["accuracy"]["value"] > broken["accuracy"]["value"]]:
        figure += f" It does better again at {level_in_words(again[0]['snr_db'])}."
    slips = "gets this command wrong" if is_labelled(found) else "changes its answer"
    text = f"first {slips} {when_noise(_heard_db(broken))}."
    return Finding(text, "neutral" if held else "bad", figure)


def cautions(found: Figures) -> Iterator[Note]:
    samples, left_out, texts = found["samples"], found["left_out"], []
    if not is_labelled(found):
        texts.append(
            "No expected call is given, so each answer is compared with the system's own in quiet. "
            "These figures are agreement, not accuracy: a system that is wrong in the same way in "
            "noise agrees."
        )
        for system in found["systems"]:
            if idle := system["no_call_when_clean"]:
                texts.append(
                    f"{system['system']} makes no call on {idle} of {samples} samples in quiet. "
                    "Those agree whenever the noise drowns them."
                )
            if lacking := sum(point["no_reference"] for point in points_of(system)):
                texts.append(
                    f"Left out for {system['system']}, which gave no usable answer in quiet to "
                    f"compare with: {count_in_words(lacking, 'trial')}."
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
            f"{found['errors']} of {found['trials']} trials failed to run. They are left out of "
            "the rates. Resume the run to try them again."
        )
    for key, lack in ("no_audio", "audio"), ("no_label", "expected call"):
        if count := left_out.get(key):
            texts.append(f"Left out for having no {lack}: {count_in_words(count, 'sample')}.")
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
        yield method(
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
        yield method(
            "The words that were said are not known. Transcript drift is the "
            "word error rate against the system's own clean transcript."
        )
    for system in found["systems"]:
        yield Note(f"Aids of {system['system']}: {aids_in_words(system['aids'])}.")
        if system["front_end"]:
            yield Note(
                f"Front end of {system['system']}: {short_name(system['front_end'])}. SNRs are "
                "measured before it."
            )
    spread = (
        "Bands and bars in the charts are 95% intervals."
        if found["samples"] > 1
        else "All trials are of one recording, and say nothing of other speech."
    )
    yield method(
        f"Calls are scored by the “{found['rules']}” rules, and noise is mixed by the "
        f"“{found['snr_method']}” method of measuring SNR. {spread}"
    )
