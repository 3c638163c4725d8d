"""What a sweep found, and how to read it, in sentences."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from voiceprobe.demo.findings.blocks import Finding, Note
from voiceprobe.demo.findings.scenes import obeyed_findings
from voiceprobe.demo.findings.sweep.points import Points, point_of
from voiceprobe.demo.findings.sweep.words import (
    Found,
    is_labelled,
    level,
    out_of,
    step_name,
    with_interval,
    word_figure,
)
from voiceprobe.demo.findings.titles import label_of
from voiceprobe.demo.wording import Tone, decibels
from voiceprobe.probes.suite.sweep.analysis import points_of
from voiceprobe.probes.systems.front_end import short_name


def headlines(found: Found, results: Points) -> Iterator[Finding]:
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


def _steps(found: Found, curve: Found) -> str:
    figure = out_of if found["samples"] == 1 else with_interval
    points = [point for point in curve["points"] if point["accuracy"]["count"]]
    if not points:
        return "no noisy trial has a result to go by."
    right = "right" if is_labelled(found) else "the same as when clean"
    steps = "; ".join(f"{figure(point['accuracy'])} at {step_name(point)}" for point in points)
    return f"{right} on {steps}."


def _halving(found: Found, curve: Found) -> tuple[str, Tone]:
    halving = curve["halving"]
    measure = "accuracy" if is_labelled(found) else "agreement with the clean prediction"
    points = [point for point in curve["points"] if point["accuracy"]["count"]]
    if halving["state"] == "unknown":
        return "no noisy trial has a result to go by.", "doubtful"
    if halving["state"] == "zero_when_clean":
        return "accuracy is zero when clean, so it has no level at which it halves.", "bad"
    tone: Tone
    if halving["state"] == "never":
        point, tone = points[-1], "good"
        text = f"{measure} never halves, down to {level(point['snr_db'])}."
    elif halving["state"] == "already":
        point, tone = points[0], "bad"
        text = f"{measure} is already under half at {level(point['snr_db'])}, the mildest level."
    else:
        point = next(each for each in points if each["snr_db"] == halving["between_db"][1])
        milder, louder = map(level, halving["between_db"])
        between = f" (interpolated between {milder} and {louder})" * (milder != louder)
        text, tone = f"{measure} halves at {decibels(halving['snr_db'])}{between}.", "neutral"
    if point["survival"]["count"]:
        what = "trials that are right in quiet survive" if is_labelled(found) else "trials agree"
        text += f" At {level(point['snr_db'])}, {with_interval(point['survival'])} {what}."
    return text + " It is above half again in louder noise." * halving["recovers"], tone


def _take(found: Found, system: Found, curve: Found, results: Points) -> tuple[str, Tone]:
    points = [point for point in curve["points"] if point["accuracy"]["count"]]
    if not points:
        return "no noisy trial has a result to go by.", "doubtful"
    right = "right" if is_labelled(found) else "the same as when clean"
    if curve["halving"]["state"] == "zero_when_clean":
        count = sum(point["outcomes"]["right"] for point in points)
        ran = sum(point["accuracy"]["count"] for point in points)
        return f"right in {count} of {ran} noisy trials.", "bad"
    held = list(takewhile(lambda point: point["accuracy"]["value"] == 1, points))
    if len(held) == len(points):
        lowest = level(points[-1]["snr_db"])
        if any(point["failed"] for point in curve["points"]):
            return f"{right} in every trial that ran, down to {lowest}.", "doubtful"
        return f"{right} in every trial, down to {lowest}.", "good"
    broken, *louder = points[len(held) :]
    start = (
        f"holds to {level(held[-1]['snr_db'])}" if held else "already breaks at the mildest level"
    )
    seeds = "seed" if broken["accuracy"]["count"] == 1 else "seeds"
    text = (
        f"{start}; at {level(broken['snr_db'])} it is {right} on "
        f"{out_of(broken['accuracy'])} {seeds}."
    )
    text += results.worst_change(point_of(system, curve, broken))
    if again := [p for p in louder if p["accuracy"]["value"] > broken["accuracy"]["value"]]:
        text += f" It does better again at {level(again[0]['snr_db'])}."
    return text, "neutral" if held else "bad"


def cautions(found: Found) -> Iterator[Note]:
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
    return (Note(text, is_warning=True) for text in texts)


def methods(found: Found) -> Iterator[Note]:
    curves = [curve for system in found["systems"] for curve in system["curves"]]
    if found["preset"]:
        stand_ins = (
            " Our synthetic babble, HVAC hum and impulsive noise stand in for them; give folders "
            "of your own to use recordings."
        )
        yield Note(
            "The Audio2Tool paper mixes MS-SNSD's recordings of babble, mechanical hum and "
            "impulsive noise at +15, +5 and -5 dB."
            + stand_ins * any(curve["synthetic"] for curve in curves)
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
        yield Note(f"Aids of {system['system']}: {', '.join(system['aids']) or 'none'}.")
        if system["front_end"]:
            yield Note(
                f"Front end of {system['system']}: {short_name(system['front_end'])}. SNRs are "
                "measured before it."
            )
    halving = " Halving is from the clean value, interpolated between levels."
    intervals = (
        "Brackets, bands and bars are 95% intervals, in which an utterance counts once, however "
        "many seeds repeat it." + halving * (found["speech_dbfs"] is None)
        if found["samples"] > 1
        else "Seeds are stretches of noise under one take, and say nothing of other speech."
    )
    yield Note(
        f"Scored by the {found['rules']} rules, at the {found['snr_method']} SNR. {intervals}"
    )
