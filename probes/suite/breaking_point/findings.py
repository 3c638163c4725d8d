"""What the searches found, for one take or for many samples."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Chart, Finding, Note, Rate, Table
from voiceprobe.probes.format import (
    Badge,
    calls_in_words,
    count_in_words,
    loudness_in_words,
    noise_in_words,
    system_label,
    tool_in_words,
    value_in_words,
)
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.breaking_point.analysis import (
    ENDINGS,
    Change,
    Ending,
    Step,
    Trail,
    changes_at_edge,
    distribution,
    obeyed_at_edges,
    passes_below_failure,
    saved_trails,
    seeds_of,
    span_of,
    spread,
    telling,
)
from voiceprobe.probes.suite.findings import (
    TONE_COLOURS,
    as_heard,
    if_few,
    level_in_words,
    measured_in_words,
    method,
    obeyed_findings,
    scene_of,
    snr_with_scene,
    styled,
    warning,
    when_noise,
    with_obeyed,
)
from voiceprobe.probes.systems.text.identifiers import spoken_form

if TYPE_CHECKING:
    import altair

Searches = Mapping[str, Sequence[list[Trail]]]
"""By system, then by sample, then by seed."""

ENDING_BADGES: dict[Ending, Badge] = {
    "breaks": Badge("Breaks", "↓", "neutral"),
    "never_fails": Badge("Never fails", "✓", "good"),
    "fails_at_mildest": Badge("Fails at the mildest level", "✗", "bad"),
    "fails_clean": Badge("Fails without noise", "✗", "bad"),
    "no_reference": Badge("Nothing to compare with", "∅", "doubtful"),
    "failed_to_run": Badge("Failed to run", "!", "doubtful"),
    "unfinished": Badge("Unfinished", "…", "doubtful"),
}
_CHANGES = {
    "value": "{argument} {was} becomes {now}",
    "value_lost": "{argument} {was} is lost",
    "value_added": "{argument} {now} is added",
    "tool": "“{was}” becomes “{now}”",
    "call_lost": "the call “{tool}” is lost",
    "call_added": "a call “{tool}” is added",
    "no_speech": "it hears nothing",
    "asks": "it asks a question",
    "no_call": "it makes no call",
    "unparsable": "its output cannot be read",
}

_Strips = list[tuple[str, Trail]]
"""Each search, after the label of its system."""

_MOST_ROWS = 50
_MOST_EDGES = 10

_Found = Mapping[str, Mapping[str, Any]]
_Named = list[tuple[str, list[Trail]]]
"""Each sample's searches, after the label of their system."""

Rows = Sequence[Mapping[str, Any]]

_AXIS_TITLE = "Requested SNR, dB. Further left is noisier."
_TICK_EVERY_DB = 5
_STRIP_HEIGHT_PX = 34


def scene_in_words(condition: Condition) -> str:
    noise = " + ".join(layer.label for layer in condition.noise)
    return ", ".join(filter(None, [noise, scene_of(condition)]))


def _in_noise(run: SavedRun) -> str:
    """To open a headline, which must not blame the noise alone if more was added."""
    noise = noise_in_words(" + ".join(layer.label for layer in run.condition.noise))
    return f"In {noise} with {scene}" if (scene := scene_of(run.condition)) else f"In {noise}"


def _heard_db(snr_db: float, trails: Sequence[Trail]) -> float:
    return as_heard(snr_db, (step.record for trail in trails for step in trail.steps))


def step_badge(step: Step) -> Badge:
    if step.has_passed is not None:
        return Badge("Pass", "✓", "good") if step.has_passed else Badge("Fail", "✗", "bad")
    return ENDING_BADGES["failed_to_run" if step.record.failed_to_run else "no_reference"]


def change_in_words(trail: Trail) -> str:
    return changes_in_words(changes_at_edge(trail)) if trail.first_failure else ""


def changes_in_words(changes: Sequence[Change]) -> str:
    return " and ".join(map(_one_change, changes)) or "the rules reject its answer"


def ending_in_words(trail: Trail) -> str:
    """To follow a system's name."""
    held, broke = level_in_words(trail.holds_to_db), level_in_words(trail.breaking_snr_db)
    change = change_in_words(trail)
    endings: dict[Ending, str] = {
        "breaks": f"holds to {held}; at {broke}, {change}.",
        "never_fails": f"never fails: it holds to {held}, the noisiest level searched.",
        "fails_at_mildest": f"passes without noise, and fails already at {broke}, the mildest "
        f"level searched: {change}. No breaking point lies within the range.",
        "fails_clean": "fails with no noise added, so it has no breaking point.",
        "no_reference": "makes no call even without noise, so there is nothing to compare with. "
        "Give the expected call.",
        "failed_to_run": "failed to run in a trial, so its breaking point is not known.",
        "unfinished": "has not been searched to the end.",
    }
    return endings[trail.ending]


def spread_in_words(spread: Mapping[str, Any]) -> str:
    """For a spread in which something broke."""
    lowest, highest, median = (spread[key] for key in ("lowest_db", "highest_db", "median_db"))
    never = f", and {spread['never_fails']} never failed" if spread["never_fails"] else ""
    middle = "is below the range searched" if median is None else f"is {level_in_words(median)}"
    reach = " to ".join(map(level_in_words, sorted({lowest, highest})))
    return f"the median breaking point {middle} (range {reach}{never})"


def case_of(run: SavedRun, step: Step, name: str, remark: str = "") -> Case:
    title = f"{name}: {level_in_words(step.snr_db, 'clean')}"
    return Case(run, step.record, title, with_obeyed(remark, step.record))


def edge_cases(run: SavedRun, trail: Trail, whose: str = "") -> list[Case]:
    """The last pass and the first failure, or the one trial that tells how the search ended."""
    passed, failed = trail.last_pass or trail.clean, trail.first_failure
    if passed is None:
        return []
    name = "Last pass" if failed or trail.last_pass else "Original"
    cases = [case_of(run, passed, whose + name)]
    if failed:
        change = change_in_words(trail)
        cases.append(case_of(run, failed, f"{whose}First failure", f"Here, {change}."))
    return cases


def _one_change(change: Change) -> str:
    in_words = tool_in_words if change["kind"] == "tool" else value_in_words
    return _CHANGES[change["kind"]].format(
        tool=tool_in_words(change["tool"]) if "tool" in change else "",
        argument=spoken_form(change.get("argument", "")).lower(),
        **{side: in_words(change[side]) for side in ("was", "now") if side in change},
    )


def blocks(run: SavedRun) -> list[Block]:
    searches = {system: list(saved_trails(run, system)) for system in run.systems}
    found, details = (take_blocks if run.settings["is_take"] else dataset_blocks)(run, searches)
    return [*found, *_warnings(run, searches), *details, *_methods(run)]


def _warnings(run: SavedRun, searches: Searches) -> Iterator[Note]:
    samples, is_take = run.dataset.samples, run.settings["is_take"]
    trails = [trail for by_sample in searches.values() for seeds in by_sample for trail in seeds]
    if unfinished := sum(trail.ending == "unfinished" for trail in trails):
        yield warning(
            f"The run is unfinished: {unfinished} of {len(trails)} searches have not ended, and "
            "are left out. Resume it."
        )
    if unlabelled := sum(sample.expectation is None for sample in samples):
        which = "This command has" if is_take else f"{unlabelled} of {len(samples)} samples have"
        yield warning(
            f"{which} no expected call, so a pass means the same calls as without noise, "
            "right or not."
        )
    if skipped := run.settings["without_audio"]:
        yield warning(f"Samples with no audio were left out: {skipped}.")
    steps = [step for trail in trails for step in (trail.clean, *trail.steps) if step]
    errors = {id(s.record): s.record.error for s in steps if s.record.failed_to_run}
    if errors:
        yield warning(
            f"Trials that failed to run: {len(errors)}. They count as neither a pass nor a "
            f"failure. The first: {next(iter(errors.values()))}"
        )
    edges = (step for t in trails for step in (t.last_pass, t.first_failure) if step)
    if note := next((note for step in edges for note in step.record.notes), None):
        yield warning(f"About a trial at the breaking point: {note}")


def _methods(run: SavedRun) -> Iterator[Note]:
    span, samples = span_of(run), run.dataset.samples
    synthetic = sum(sample.tags.get("speech") == "synthetic" for sample in samples)
    if synthetic:
        many = f"{synthetic} of {len(samples)} samples are in synthetic voices."
        yield Note("The voice is synthetic." if run.settings["is_take"] else many)
    yield method(
        "The breaking point is the mildest noise at which a command fails. "
        f"{scene_in_words(run.condition)} was searched from {level_in_words(span.max_snr_db)} to "
        f"{level_in_words(span.min_snr_db)} ({run.condition.snr_method} SNR). The search assumes "
        "one threshold, and levels that it skipped may differ."
    )


def take_blocks(run: SavedRun, searches: Searches) -> tuple[list[Block], list[Block]]:
    """The findings, and what backs them."""
    by_system = {system_label(run, system): seeds for system, (seeds,) in searches.items()}
    found: list[Block] = [
        each for name, seeds in by_system.items() for each in _findings(name, seeds, _in_noise(run))
    ]
    strips = [(name, trail) for name, seeds in by_system.items() for trail in seeds]
    details: list[Block] = []
    for name, seeds in by_system.items():
        trail = telling(seeds)
        title = "Either side of the breaking point" if trail.first_failure else "What it did"
        seed = f", seed {trail.seed}" if len(seeds) > 1 and trail.steps else ""
        if cases := edge_cases(run, trail):
            details.append(Cases(f"{title}: {name}{seed}", cases))
    if any(trail.steps for _, trail in strips):
        details.append(_strip(run, strips))
        if len(strips) > len(by_system):
            details.append(_seeds_table(strips))
        details.append(_trials_table(by_system))
    return found, details


def _findings(name: str, seeds: list[Trail], noise: str) -> Iterator[Finding]:
    trail, figures = telling(seeds), spread(seeds)
    is_spread = figures["count"] > 1 and figures["lowest_db"] is not None
    tone, ending = ENDING_BADGES[trail.ending].tone, ending_in_words(trail)
    snr_db = trail.holds_to_db if trail.ending == "never_fails" else trail.breaking_snr_db
    if snr_db is None:
        yield Finding(f"{name} {ending}", tone)
    else:
        heard_db = _heard_db(snr_db, [trail])
        is_labelled = trail.sample.expectation is not None
        slips = "gets this command wrong" if is_labelled else "changes its answer"
        text = {
            "breaks": f"first {slips} {when_noise(heard_db)}",
            "never_fails": f"never {slips}, up to noise {loudness_in_words(heard_db)}",
        }.get(trail.ending, f"{slips} even in the mildest noise tried")
        figure = f"{'In its worst stretch of the noise, it' if is_spread else 'It'} {ending}"
        figure = with_obeyed(figure, trail.first_failure.record) if trail.first_failure else figure
        figure += f" That is {snr_with_scene(snr_db, heard_db)}."
        if is_spread:
            figure += f" Over {figures['count']} stretches, {spread_in_words(figures)}."
        yield Finding(f"{noise}, {name} {text}.", tone, figure)
    if 0 < figures["count"] < len(seeds):
        yield Finding(f"Only {figures['count']} of {len(seeds)} searches ended.", "doubtful")
    below = passes_below_failure(seeds)
    own = [each for each in below if each["seed"] == each["failure_seed"]]
    if first := min(own or below, key=lambda each: each["snr_db"], default=None):
        passed, failed = (
            level_in_words(first[level]) + (f" with seed {first[seed]}" if len(seeds) > 1 else "")
            for level, seed in (("snr_db", "seed"), ("failure_snr_db", "failure_seed"))
        )
        lesson = "there is no single threshold" if own else "the stretch of noise matters"
        yield Finding(
            f"{name} also passed in louder noise than it failed in, so {lesson}.",
            "doubtful",
            f"It passed at {passed}, and failed at {failed}.",
        )


def _strip(run: SavedRun, strips: _Strips) -> Chart:
    steps = {
        f"{name}, seed {trail.seed}, {level_in_words(step.snr_db, 'clean')}": (name, trail, step)
        for name, trail in strips
        for step in (*_clean(trail), *_mildest_first(trail))
    }
    rows = [
        {
            "trial": title,
            "strip": f"{name}, seed {trail.seed}",
            "snr_db": step.snr_db,
            "requested": level_in_words(step.snr_db, "clean"),
            "measured": measured_in_words(step.record.measured_snr_db),
            "heard": step.record.transcript or "",
            **vars(step_badge(step)),
        }
        for title, (name, trail, step) in steps.items()
    ]

    def opens(point: Mapping[str, Any]) -> Cases:
        chosen = [steps[point["trial"]][2]] if point.get("trial") in steps else []
        cases = [case_of(run, step, step_badge(step).word) for step in chosen]
        return Cases(str(point.get("trial", "")), cases)

    span = span_of(run)
    return Chart(
        "Passes and failures",
        partial(strip_chart, rows, span.min_snr_db, span.max_snr_db),
        "Only the marked noise levels were tried.",
        opens,
        {title: {"trial": title} for title in steps},
    )


def _seeds_table(strips: _Strips) -> Table:
    rows: list[list[Cell]] = [
        [
            name,
            str(trail.seed),
            ENDING_BADGES[trail.ending],
            *(level_in_words(db, "") for db in (trail.holds_to_db, trail.breaking_snr_db)),
            change_in_words(trail),
        ]
        for name, trail in strips
    ]
    return Table(
        "By seed", ["System", "Seed", "Outcome", "Last pass", "First failure", "What changed"], rows
    )


def _trials_table(by_system: Mapping[str, list[Trail]]) -> Table:
    rows: list[list[Cell]] = []
    for name, seeds in by_system.items():
        rows += [[name, "", *_cells(step)] for step in _clean(seeds[0])]
        rows += [[name, str(t.seed), *_cells(step)] for t in seeds for step in _mildest_first(t)]
    headings = ["System", "Seed", "Requested SNR", "Measured", "Result", "Heard", "Called"]
    first = int(len(by_system) == 1)
    return Table("Every trial", headings[first:], [row[first:] for row in rows])


def _cells(step: Step) -> list[Cell]:
    calls = step.record.calls
    return [
        level_in_words(step.snr_db, "clean"),
        measured_in_words(step.record.measured_snr_db),
        step_badge(step),
        step.record.transcript or "",
        "" if step.record.error else calls_in_words(calls),
    ]


def _clean(trail: Trail) -> list[Step]:
    return [trail.clean] if trail.clean else []


def _mildest_first(trail: Trail) -> list[Step]:
    return sorted(trail.steps, key=lambda step: step.snr_db or 0, reverse=True)


def dataset_blocks(run: SavedRun, searches: Searches) -> tuple[list[Block], list[Block]]:
    """The findings, and what backs them."""
    by_system = {system_label(run, system): samples for system, samples in searches.items()}
    found = {name: distribution(samples, span_of(run)) for name, samples in by_system.items()}
    named = [(name, seeds) for name, samples in by_system.items() for seeds in samples]
    named.sort(key=lambda pair: _fragility(telling(pair[1])), reverse=True)
    broken = [(name, t) for name, seeds in named if (t := telling(seeds)).first_failure]
    details: list[Block] = [_outcomes_table(found)]
    details += [_histogram(run, named)] if broken else []
    details += (
        [_holding_table(found)] if any(figures["count"] for figures in found.values()) else []
    )
    details.append(_samples_table(named, has_seeds=len(seeds_of(run)) > 1))
    details += [Cases("The first to break", _edges(run, broken[:_MOST_EDGES]))] if broken else []
    return [*_many_findings(found, named, len(seeds_of(run)), _in_noise(run))], details


def _many_findings(found: _Found, named: _Named, seeds: int, noise: str) -> Iterator[Finding]:
    for name, figures in found.items():
        outcomes, count, median_db = figures["outcomes"], figures["count"], figures["median_db"]
        own = [searches for label, searches in named if label == name]
        trails = [trail for searches in own for trail in searches]
        passing = sum(spread(searches)["count"] > 0 for searches in own)
        total, few = count_in_words(sum(outcomes.values()), "command"), if_few(passing, "command")
        among = f"Over {count_in_words(passing, 'command')} that it passes without noise"
        among += f", in {count} searches" if seeds > 1 and count > 1 else ""
        if median_db is not None:
            heard_db = _heard_db(median_db, trails)
            yield Finding(
                f"{noise}, {name} fails at least half of the commands that it passes in quiet "
                f"{when_noise(heard_db)}{few}.",
                figure=f"{among}, {spread_in_words(figures)}. That is "
                f"{snr_with_scene(median_db, heard_db)}.",
            )
        elif count:
            has_broken = figures["lowest_db"] is not None
            yield Finding(
                f"{noise}, {name} still passes {'at least half' if has_broken else 'all'} of the "
                f"commands that it passes in quiet, even in the loudest noise tried{few}.",
                "neutral" if has_broken else "good",
                f"{among}, {spread_in_words(figures) if has_broken else 'it never fails'}.",
            )
        else:
            yield Finding(f"No breaking point could be measured for {name}.", "doubtful")
        yield from obeyed_findings(name, obeyed_at_edges(trails), "first failure")
        if failing := outcomes["fails_clean"]:
            yield Finding(f"{name} fails {failing} of {total} even with no noise added.", "bad")
        if uneven := sum(bool(passes_below_failure(searches)) for searches in own):
            text = f"On {uneven} of {total}, {name} also passed in louder noise than it failed in."
            yield Finding(text, "doubtful")


def _outcomes_table(found: _Found) -> Table:
    rows: list[list[Cell]] = [
        [ENDING_BADGES[ending], *map(str, counts)]
        for ending in ENDINGS
        if any(counts := [figures["outcomes"][ending] for figures in found.values()])
    ]
    return Table("Samples by outcome", ["Outcome", *found], rows)


def _holding_table(found: _Found) -> Table:
    rows: list[list[Cell]] = [
        [level_in_words(rates[0]["snr_db"]), *map(Rate.of, rates)]
        for rates in zip(*(figures["holding"] for figures in found.values()), strict=True)
    ]
    caption = "Of the commands that pass without noise. Inferred from their breaking points."
    return Table("Commands that still pass at each noise level", ["SNR", *found], rows, caption)


def _samples_table(named: _Named, has_seeds: bool) -> Table:
    rows: list[list[Cell]] = []
    for name, seeds in named[:_MOST_ROWS]:
        trail = telling(seeds)
        levels = [trail.holds_to_db, trail.breaking_snr_db]
        levels += [spread(seeds)["median_db"]] if has_seeds else []
        shown = [level_in_words(snr_db, "") for snr_db in levels]
        badge = ENDING_BADGES[trail.ending]
        rows.append([trail.sample.sample_id, name, badge, *shown, change_in_words(trail)])
    headings = [
        "Sample",
        "System",
        "Outcome",
        "Last pass",
        "First failure",
        *(["Median"] if has_seeds else []),
    ]
    captions = (
        ["Each in its worst stretch of the noise, with the median of all."] if has_seeds else []
    )
    if len(named) > _MOST_ROWS:
        captions.append(f"The {_MOST_ROWS} most fragile of {len(named)}.")
    return Table("By sample", [*headings, "What changed"], rows, " ".join(captions))


def _histogram(run: SavedRun, named: _Named) -> Chart:
    bars: defaultdict[tuple[str, int], list[tuple[str, Trail]]] = defaultdict(list)
    for name, seeds in named:
        for trail in seeds:
            if trail.breaking_snr_db is not None:
                bars[name, trail.breaking_snr_db].append((name, trail))
    titled = {f"{name}, fails at {level_in_words(db)}": (name, db) for name, db in sorted(bars)}
    rows = [
        {"bar": title, "system": bar[0], "snr_db": bar[1], "searches": len(bars[bar])}
        for title, bar in titled.items()
    ]

    def opens(point: Mapping[str, Any]) -> Cases:
        title = str(point.get("bar", ""))
        return Cases(title, _edges(run, bars[titled[title]] if title in titled else []))

    span, systems = span_of(run), [system_label(run, system) for system in run.systems]
    return Chart(
        "Breaking points",
        partial(histogram_chart, rows, systems, span.min_snr_db, span.max_snr_db),
        "Searches that never fail, or fail without noise, have no bar.",
        opens,
        {title: {"bar": title} for title in titled},
    )


def _edges(run: SavedRun, trails: list[tuple[str, Trail]]) -> list[Case]:
    return [
        case
        for name, trail in trails
        for case in edge_cases(run, trail, f"{trail.sample.sample_id}, {name}. ")
    ]


def _fragility(trail: Trail) -> tuple[bool, int]:
    snr_db = trail.breaking_snr_db
    return (False, ENDINGS.index(trail.ending)) if snr_db is None else (True, snr_db)


def strip_chart(trials: Rows, min_snr_db: int, max_snr_db: int) -> "altair.TopLevelMixin":
    """A row for each `strip`. The clean trial, whose `snr_db` is None, sits past the mildest."""
    import altair as alt

    reach_db = max_snr_db - min_snr_db
    clean_db = max_snr_db + max(1, round(reach_db / 15))
    rows = [{**t, "snr_db": clean_db if t["snr_db"] is None else t["snr_db"]} for t in trials]
    every_db = _TICK_EVERY_DB if reach_db > 3 * _TICK_EVERY_DB else 1
    ticks = [db for db in range(min_snr_db, max_snr_db + 1) if db % every_db == 0]
    axis = alt.Axis(
        values=[*ticks, clean_db],
        labelExpr=f"datum.value == {clean_db} ? 'clean' : "
        "format(datum.value, datum.value ? '+d' : 'd')",
    )
    base = alt.Chart(alt.InlineData(values=rows)).encode(
        x=alt.X("snr_db:Q", title=_AXIS_TITLE, axis=axis).scale(
            domain=[min_snr_db - 1, clean_db + 1], nice=False
        ),
        y=alt.Y("strip:N", title=None, sort=None).axis(grid=True),
        tooltip=[
            alt.Tooltip("word:N", title="Result"),
            alt.Tooltip("requested:N", title="Requested"),
            alt.Tooltip("measured:N", title="Measured"),
            alt.Tooltip("heard:N", title="Heard"),
        ],
    )
    colours = alt.Scale(domain=list(TONE_COLOURS), range=list(TONE_COLOURS.values()))
    squares = base.mark_square(size=230, opacity=1, cursor="pointer").encode(
        color=alt.Color("tone:N", scale=colours, legend=None)
    )
    icons = base.mark_text(color="white", fontWeight="bold", cursor="pointer").encode(text="icon:N")
    point = alt.selection_point(name="point", fields=["trial"], toggle=False)
    layers = alt.layer(squares.add_params(point), icons)
    return styled(layers.properties(height=alt.Step(_STRIP_HEIGHT_PX)))


def histogram_chart(
    bars: Rows, systems: Sequence[str], min_snr_db: int, max_snr_db: int
) -> "altair.TopLevelMixin":
    import altair as alt

    chart: alt.Chart = (
        alt.Chart(alt.InlineData(values=list(bars)))
        .mark_bar(size=10, cursor="pointer")
        .encode(
            x=alt.X("snr_db:Q", title="Fails at this SNR, dB. Further left is noisier.")
            .scale(domain=[min_snr_db - 1, max_snr_db + 1], nice=False)
            .axis(format="+d", tickMinStep=1),
            y=alt.Y("searches:Q", title="Searches").axis(format="d", tickMinStep=1),
            color=alt.Color("system:N", title=None).scale(domain=list(systems)),
            tooltip=[
                alt.Tooltip("bar:N", title="Breaking point"),
                alt.Tooltip("searches:Q", title="Count"),
            ],
        )
        .add_params(alt.selection_point(name="point", fields=["bar"], toggle=False))
    )
    return styled(chart)
