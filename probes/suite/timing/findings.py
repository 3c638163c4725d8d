"""What a run of `timing` found, in sentences, tables and a chart."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from voiceprobe.probes.blocks import (
    Block,
    Case,
    Cases,
    Cell,
    Chart,
    Figure,
    Finding,
    Note,
    Rate,
    Table,
)
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.format import Tone, count_in_words, shortened
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.replay import sample_as_run
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.findings import TONE_COLOURS, Figures, rate_in_words, styled, warning
from voiceprobe.probes.suite.timing.analysis import (
    LIMITS,
    MOST_LAG_MS,
    NO_PAUSE_MS,
    SHORTEST_REPLY_MS,
    Search,
    Study,
    figures,
    observed,
)
from voiceprobe.probes.suite.timing.stimuli import CLEAR_BREAK_MS, Halves

_LOOKS: dict[str, tuple[str, Tone, str]] = {
    "waited": ("Waited", "good", "circle"),
    "waited_but_wrong": ("Waited, but got it wrong", "neutral", "diamond"),
    "ended_early": ("Ended the turn, yet got it right", "doubtful", "triangle-up"),
    "lost": ("Ended the turn, and made no call", "bad", "square"),
    "acted_on_half": ("Acted wrongly on half a command", "bad", "cross"),
}
"""For each outcome of a pause: its words, its tone and its mark in the chart."""
_CANCEL = "\N{LEFT DOUBLE QUOTATION MARK}No, cancel that\N{RIGHT DOUBLE QUOTATION MARK}"
_NAME_CHARACTERS = 40


def blocks(run: SavedRun) -> list[Block]:
    headlines: list[Block] = []
    details: list[Block] = []
    studies = {system: Study.of(run, system) for system in run.systems}
    for system, study in studies.items():
        found = figures(study)
        if found["pause"]:
            headlines += _pause_findings(system, found, study.plan.max_pause_ms)
        headlines += [*_reply_findings(system, found, run), *_cautions(system, found, study)]
        details += _details(system, found, study, run)
    return [*headlines, *details, *_methods(run, [*studies.values()])]


def _seconds(time_ms: float) -> str:
    return f"{round(time_ms / 1000, 2):g} s"


def _pause_findings(system: str, found: Figures, longest_ms: int) -> Iterator[Finding]:
    ends, acts = (found["pause"][name] for name in LIMITS)
    commands = count_in_words(ends["count"], "command")
    if not ends["count"]:
        is_unfit = sum(found["pause"]["not_counted"].values()) == found["commands_tried"] > 0
        why = (
            "it got every command wrong, or cut in, even with no pause"
            if is_unfit
            else "no search finished"
        )
        yield Finding(f"How long {system} waits in a pause was not measured: {why}.", "doubtful")
        return
    if not ends["reached"]:
        pause = f"a pause of {_seconds(longest_ms)}, the longest tried"
        yield Finding(f"{system} waited for the speaker through {pause}, in {commands}.", "good")
        return
    yield Finding(
        f"{system} stops waiting for a speaker who pauses for about {_seconds(ends['limit_ms'])} "
        "in the middle of a command.",
        figure=_basis(ends),
    )
    if acts["reached"]:
        yield Finding(
            f"After a pause of about {_seconds(acts['limit_ms'])}, {system} acts wrongly on half "
            "a command.",
            "bad",
            _basis(acts),
        )
    else:
        yield Finding(
            f"{system} never acted wrongly on half a command, in {commands} with pauses of up to "
            f"{_seconds(longest_ms)}."
        )


def _basis(limit: Figures) -> str:
    return (
        f"It did so in {limit['reached']} of {count_in_words(limit['count'], 'command')}, and the "
        f"limit lies between {limit['low_ms']:,} and {limit['high_ms']:,} ms."
    )


def _reply_findings(system: str, found: Figures, run: SavedRun) -> Iterator[Finding]:
    if found["interruptions"] and found["longest_reply_ms"] < SHORTEST_REPLY_MS:
        why = "it gave no spoken reply"
        if longest_ms := found["longest_reply_ms"]:
            why = (
                f"its longest reply lasted {_seconds(longest_ms)}, and it takes "
                f"{_seconds(SHORTEST_REPLY_MS)} to tell"
            )
        yield Finding(f"Whether {system} can be interrupted was not measured: {why}.", "doubtful")
        return
    for name, each in found["interruptions"].items():
        what, rate = _disturbance(name, run), each["stopped"]
        if not rate["count"]:
            yield Finding(
                f"{what}: not measured, as no reply of {system} showed whether it had stopped.",
                "doubtful",
            )
        elif name != "cancel":
            verb = "interrupted" if rate["times"] else "did not interrupt"
            yield Finding(
                f"{what} {verb} {system} while it was speaking.",
                "bad" if rate["times"] else "good",
                _broke_off(rate),
            )
        elif not rate["times"]:
            yield Finding(f"{what} did not stop {system} talking.", "bad", _broke_off(rate))
        else:
            yield Finding(
                f"{what} stopped {system} in about {_seconds(each['median_stop_ms'])}"
                f"{'' if rate['value'] == 1 else ', but not every time'}.",
                "good" if rate["value"] == 1 else "doubtful",
                _broke_off(rate),
            )


def _broke_off(rate: Figures) -> str:
    return f"It broke off its reply in {rate_in_words(rate)}."


def _disturbance(name: str, run: SavedRun) -> str:
    own = run.settings.get(name)
    if name == "cancel":
        return f"Your interruption, {Path(own).name}," if own else _CANCEL
    if name == "passenger":
        return "A passenger's talk"
    return str(run.settings["noise_labels"][int(name.split()[1]) - 1])


def _cautions(system: str, found: Figures, study: Study) -> Iterator[Note]:
    if found["unfinished"]:
        yield warning(f"Unfinished: {system} has had {count_in_words(found['trials'], 'trial')}.")
    if failed := [record for record in study.records if record.failed_to_run]:
        yield warning(
            f"{count_in_words(len(failed), 'trial')} of {system} failed to run, and count in "
            f"no figure. The first, {failed[0].sample_id}: {failed[0].error}"
        )
    if found["lagged"]:
        yield warning(
            f"In {count_in_words(found['lagged'], 'trial')} this machine sent audio over "
            f"{MOST_LAG_MS} ms late, twice, which can pass for a pause. Run it on a quiet one."
        )
    if any(search.bracket(["lost"])[1] for search in study.searches):
        yield warning(f"After some pauses {system} made no call at all, so the command was lost.")


def _details(system: str, found: Figures, study: Study, run: SavedRun) -> Iterator[Block]:
    if study.searches:
        yield _chart(system, study.searches, run)
        yield _pause_table(system, study)
    if study.disturbed and any(study.disturbed.values()):
        yield _reply_table(system, found["interruptions"], run)
    beyond = (
        search.trials[ms]
        for search in study.searches
        for ms in sorted({search.bracket([each])[1] or 0 for each in ("acted_on_half", "lost")})
        if ms
    )
    unfit = (r for r in study.controls if found["pause"] and observed(r).outcome != "waited")
    for title, records in (
        ("What a pause did", beyond),
        ("Not counted, since it failed with no pause", unfit),
    ):
        if cases := [_case(run, record) for record in records]:
            yield Cases(f"{title}: {system}", cases)


def _pause_table(system: str, study: Study) -> Table:
    longest_ms = study.plan.max_pause_ms
    rows: list[list[Cell]] = [
        [_name(search), *(_bracket(*search.bracket(beyond)) for beyond, _ in LIMITS.values())]
        for search in study.searches
    ]
    rates = figures(study)["pause"]["at_longest_pause"]
    rows.append([f"All, at a pause of {_seconds(longest_ms)}", *map(Rate.of, rates.values())])
    headings = ["Command", "Ends the turn", "Acts wrongly on half a command"]
    caption = "In each range, it coped with the shorter pause and not with the longer."
    return Table(f"A pause inside a command: {system}", headings, rows, caption, [len(rows) - 1])


def _name(search: Search) -> str:
    return shortened(search.trials[NO_PAUSE_MS].text or search.command, _NAME_CHARACTERS)


def _bracket(low_ms: int, high_ms: int | None) -> str:
    return f"{low_ms:,} to {high_ms:,} ms" if high_ms else f"not by {low_ms:,} ms"


def _reply_table(system: str, interruptions: Figures, run: SavedRun) -> Table:
    rows: list[list[Cell]] = []
    for name, each in interruptions.items():
        after = Figure("", "n/a")
        if stops_ms := each["stops_ms"]:
            after = Figure(f"{each['median_stop_ms']:,} ms", f"{stops_ms[0]:,} to {stops_ms[-1]:,}")
        what = _disturbance(name, run).rstrip(",")
        rows.append([what, Rate.of(each["stopped"]), after, str(each["unclear"])])
    caption = (
        "Only the cancelling should stop it. The time is the median, and the range, from the "
        "sound's start. An unclear reply ended too soon, or was worded differently, and is left "
        "out."
    )
    headings = ["Played over its reply", "It stopped", "Time to stop", "Unclear"]
    return Table(f"Talking over it: {system}", headings, rows, caption)


def _chart(system: str, searches: Sequence[Search], run: SavedRun) -> Chart:
    trials = {record.sample_id: record for each in searches for record in each.trials.values()}
    rows = [
        {"id": record.sample_id, "command": f"{number}. {_name(search)}", "pause_ms": pause_ms}
        | {"outcome": _LOOKS[observed(record).outcome][0]}
        for number, search in enumerate(searches, 1)
        for pause_ms, record in search.trials.items()
    ]

    def draw() -> Any:
        import altair as alt

        seen = [look for look in _LOOKS.values() if look[0] in {row["outcome"] for row in rows}]
        words, tones, shapes = map(list, zip(*seen, strict=True))
        colours = alt.Scale(domain=words, range=[TONE_COLOURS[tone] for tone in tones])
        points = alt.Chart({"values": rows}, height=alt.Step(44)).mark_point(
            filled=True, size=130, opacity=1, cursor="pointer"
        )
        return styled(
            points.encode(
                x=alt.X("pause_ms:Q", title="Pause, ms"),
                y=alt.Y("command:N", title=None, sort=None, axis=alt.Axis(grid=True)),
                color=alt.Color("outcome:N", title=None, scale=colours),
                shape=alt.Shape(
                    "outcome:N", title=None, scale=alt.Scale(domain=words, range=shapes)
                ),
                tooltip=["id:N", "outcome:N"],
            ).add_params(alt.selection_point("point", fields=["id"]))
        )

    return Chart(
        f"Each pause that was tried: {system}",
        draw,
        "The search closes in on the place where the marks change.",
        lambda fields: Cases(fields["id"], [_case(run, trials[fields["id"]])]),
        {name: {"id": name} for name in trials},
    )


class _AsPlayed(SavedRun):
    """The run with one trial's pause in its command, so that a replay gives what was played."""

    def __init__(self, run: SavedRun, record: Record) -> None:
        vars(self).update(vars(run), _run=run, _record=record)

    _run: SavedRun
    _record: Record

    def sample(self, sample_id: str) -> Sample:
        seen = observed(self._record)
        sample = sample_as_run(self._run, self._record.updated(sample_id=seen.command))
        played = Halves.of(sample).with_pause(seen.pause_ms)
        return replace(sample, turns=(replace(sample.turns[-1], audio=played),))


def _case(run: SavedRun, record: Record) -> Case:
    seen = observed(record)
    remark = f"{_LOOKS[seen.outcome][0]}."
    # The hash is of the file, which `_AsPlayed` checks.
    return Case(_AsPlayed(run, record), record.updated(audio_hash=None), remark=remark)


def _methods(run: SavedRun, studies: Sequence[Study]) -> Iterator[Note]:
    controls = {record.sample_id: record for study in studies for record in study.controls}
    method = "Each trial was a new conversation at real speed, with silence around the command."
    if synthetic := sum(record.is_synthetic for record in controls.values()):
        method += f" Synthetic voices: {synthetic} of {count_in_words(len(controls), 'command')}."
    voices = {"cancel": "the cancelling", "passenger": "the passenger"}
    asked = (name for name in voices if any(study.disturbed.get(name) for study in studies))
    if ours := [voices[name] for name in asked if not run.settings[name]]:
        method += f" A synthetic voice spoke for {' and '.join(ours)}."
    yield Note(method)
    searched = {s.command: s.trials[NO_PAUSE_MS] for study in studies for s in study.searches}
    if fluent := sum(observed(r).break_ms < CLEAR_BREAK_MS for r in searched.values()):
        yield Note(
            f"{fluent} of {count_in_words(len(searched), 'command')} had no break of "
            f"{CLEAR_BREAK_MS} ms, so the cut may lie inside a word."
        )
