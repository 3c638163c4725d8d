"""What a run of `eval` or `score` found, of calls or of replies."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from statistics import fmean
from typing import Any, NamedTuple

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import (
    RATE_LEGEND,
    Block,
    Case,
    Cases,
    Cell,
    Figure,
    Finding,
    Note,
    Rate,
    Tab,
    Table,
    Tabs,
    Tile,
    Tiles,
    flattened,
)
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    aids_in_words,
    count_in_words,
    front_end_in_words,
    loudness_in_words,
    noise_in_words,
    shortened,
    system_label,
    tier_in_words,
    tool_in_words,
    unequal_terms_in_words,
)
from voiceprobe.probes.judging import blocks as judging
from voiceprobe.probes.options import listed
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.outcomes import Outcome, judge_of, outcome_rates, spread_failures
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import METRICS, NO_TOOL
from voiceprobe.probes.suite.benchmark.running import Evaluation, Evaluations
from voiceprobe.probes.suite.findings import (
    as_heard,
    interval_in_words,
    scene_of,
    sentences,
    snr_with_scene,
    with_obeyed,
)
from voiceprobe.probes.suite.running import Outcome as CommandOutcome
from voiceprobe.tools_registry.scoring import replies

Summaries = Mapping[str, Mapping[str, Any]]

_METRIC_LABELS = {
    "tool_accuracy": "Tool accuracy",
    "exact_match": "Exact match",
    "param_f1": "Parameter F1",
    "wer": "Word error rate",
}
FAILURES, CONFUSIONS = "Failures", "Confused tools"

_METRIC_HELP = {
    "tool_accuracy": "It chose the right tool",
    "exact_match": "The whole call was right",
    "param_f1": "Share of the values right",
    "wer": "Lower is better",
}
_PASS_HEADING = "Wholly right\nThe right answer, every word, or a refusal"

_FIGURES = {
    "answer_accuracy": ("answered {} of the questions right", "question"),
    "wer": ("had a word error rate of {}", "transcription"),
    "cer": ("had a character error rate of {}", "transcription"),
    "refusal_rate": ("refused {} of the requests", "request"),
}


class _How(NamedTuple):
    """The condition that the samples ran in."""

    opening: str = ""
    detail: str = ""


_Outcomes = Mapping[Outcome, Mapping[str, Any]]

_OUTCOME_WORDS: dict[Outcome, str] = {
    "right": "Did the right thing",
    "asked": "Asked a question",
    "did_nothing": "Did nothing",
    "wrong_action": "Took a wrong action",
    "wrong_high_risk": "Took a wrong high-risk action",
    "unparsable": "Gave an unreadable answer",
    "failed": "Failed to run",
}
_TIER_MEANINGS = {
    "direct": "short, direct commands",
    "parametric": "commands that give a value",
    "multi intent": "requests for several things at once",
    "implicit": "requests that only hint at what is wanted",
    "needle": "commands buried in other talk",
    "correction": "commands in which speakers correct themselves",
    "multi turn": "requests that take several turns",
    "blended": "commands with a second speaker in the background",
    "no call": "talk that should lead to no action",
}
_FAILURES_SPREAD = 200
_MOST_CONFUSIONS = 10


def is_of_replies(summary: Mapping[str, Any]) -> bool:
    """Whether no call was scored, and replies were asked for."""
    has_replies = summary["rules"] == replies.NAME or bool(_FIGURES.keys() & summary["figures"])
    return has_replies and summary["tool_accuracy"] is None


def reply_findings(system: str, summary: Mapping[str, Any]) -> Iterator[Finding]:
    for name, (words, noun) in _FIGURES.items():
        if (figure := summary["figures"].get(name)) and figure["value"] is not None:
            yield Finding(
                f"{system} {words.format(format(figure['value'], '.1%'))}.",
                figure=f"Over {count_in_words(figure['count'], noun)} "
                f"({interval_in_words(figure['interval'])}).",
            )
    if (unscored := summary["samples"] - summary["labelled"]) and summary["errors"]:
        yield Finding(f"No rule can score {count_in_words(unscored, 'result')} of {system}.")
    elif unscored:
        yield Finding(f"{system} gave {count_in_words(unscored, 'answer')} that no rule can score.")


def metrics_in(summaries: Summaries) -> list[str]:
    return [m for m in _METRIC_LABELS if any(s[m] is not None for s in summaries.values())]


def blocks(run: SavedRun) -> list[Block]:
    """Of all that a run holds."""
    parts = [
        Evaluation(run.spec(name), run.path, run.summary(name), partial(run.records, name))
        for name in run.systems
    ]
    return _blocks(parts, run, run.planned)


def blocks_after(outcome: CommandOutcome, by: Sequence[str]) -> list[Block]:
    """Of the samples that one command asked for."""
    assert isinstance(outcome, Evaluations)
    run = SavedRun(outcome.folder) if outcome.folder else None
    # Going through a large set's results again would double the time that scoring takes.
    found = [
        *flattened(_blocks(outcome.parts, run, by=listed(by), reads_results=outcome.has_asked))
    ]
    if run and (misses := sum(len(block.cases) for block in found if isinstance(block, Cases))):
        command = shlex.join(["voiceprobe", "report", str(run.path), "--failures", str(misses)])
        found.append(Note(f"To read and hear every failure: {command}"))
    return found


def _blocks(
    parts: Sequence[Evaluation],
    run: SavedRun | None,
    planned: int = 0,
    by: Sequence[str] = (),
    reads_results: bool = True,
) -> list[Block]:
    summaries = {part.label: part.summary for part in parts}
    results = _Results(run, parts) if run and reads_results else None
    how, outcomes = (results.how, results.outcomes) if results else (_How(), {})
    has_calls = not _all_replies(summaries) and any(s["labelled"] for s in summaries.values())
    tags = dict.fromkeys(["tier", *by])
    tabs = [
        Tab("By tier", lambda: [block for tag in tags for block in _by(summaries, tag)]),
        results and Tab("By tag", cache(results.by_tag), is_printed=False),
        results and has_calls and Tab("Outcomes", lambda: [_outcome_table(outcomes)]),
        any(s["figures"] for s in summaries.values())
        and Tab("More figures", lambda: [_own_figures(summaries)]),
        has_calls and Tab(CONFUSIONS, lambda: _confusions(summaries)),
        results and Tab(FAILURES, cache(results.failures)),
        results
        and len(parts) > 1
        and Tab("Disagreements", cache(results.disagreements), is_printed=False),
    ]
    return [
        *(f for name, s in summaries.items() for f in _findings(how, name, s, outcomes.get(name))),
        Tiles(
            {name: _tiles(summary, summaries) for name, summary in summaries.items()}, RATE_LEGEND
        ),
        *_notes(parts, planned, results.first_errors if results else {}),
        *(judging.blocks(run) if run else ()),
        Tabs([tab for tab in tabs if isinstance(tab, Tab)]),
    ]


class _Results:
    """What the summaries do not hold, from one pass. Of the records, it keeps only the misses."""

    def __init__(self, run: SavedRun, parts: Sequence[Evaluation]) -> None:
        self._run, self._judge = run, judge_of(run)
        self._misses: list[Record] = []
        self._passes: dict[str, list[str]] = defaultdict(list)
        self._recipes: dict[str, dict[str, Any]] = {}
        self._shifts_db: list[float] = []
        self._tags: set[str] = set()
        self.first_errors: dict[str, str] = {}
        self.outcomes = {
            part.label: outcome_rates(map(self._note, part.read_records()), self._judge)
            for part in parts
        }

    def _note(self, record: Record) -> Record:
        if record.is_miss:
            self._misses.append(record)
        elif record.exact_match:
            self._passes[record.sample_id].append(record.system)
        if record.failed_to_run:
            self.first_errors.setdefault(record.system, f"{record.sample_id}: {record.error}")
        if not record.elsewhere:
            self._recipes[str(record.recipe)] = record.recipe
        if record.levels:
            self._shifts_db.append(as_heard(0, [record]))
        self._tags.update(record.tags, ["tool"] if record.expect else [])
        return record

    @property
    def how(self) -> _How:
        """From the results, since a sample may bring a condition of its own."""
        conditions = {c.label: c for c in map(Condition.from_dict, self._recipes.values())}
        if len(conditions) != 1:
            return _How(f"Under {len(conditions):,} conditions" if conditions else "")
        ((label, condition),) = conditions.items()
        if condition.as_text:
            return _How("Given the words as text")
        if not condition.noise or condition.snr_db is None:
            return _How("With no added noise" if label == Condition().label else f"With {label}")
        noise = noise_in_words(" + ".join(layer.label for layer in condition.noise))
        heard_db, scene = condition.snr_db + fmean(self._shifts_db or [0]), scene_of(condition)
        return _How(
            f"In {noise} {loudness_in_words(heard_db)}{scene and f', with {scene}'}",
            f"The noise is at {snr_with_scene(condition.snr_db, heard_db)}.",
        )

    def by_tag(self) -> list[Block]:
        tags = sorted(self._tags - {"tier"}, key=lambda tag: (tag not in ("domain", "tool"), tag))
        if not tags:
            return [Note("These samples have no other tags.")]
        return [Tabs([Tab(tag, cache(partial(self._by, tag))) for tag in tags], "Break down by")]

    def _by(self, tag: str) -> list[Block]:
        run = self._run
        return _by({system_label(run, name): run.summary(name, [tag]) for name in run.systems}, tag)

    def failures(self) -> list[Block]:
        if not self._misses:
            is_scored = any(rates["right"]["count"] for rates in self.outcomes.values())
            return [Note("Nothing has failed." if is_scored else "No result has been scored.")]
        first = spread_failures(iter(self._misses), self._judge, _FAILURES_SPREAD)
        in_order = {id(record): record for record in (*first, *self._misses)}.values()
        caption = "One of each kind in turn, the most harmful first."
        return [Cases(FAILURES, [*map(self._case, in_order)], caption, has_filters=True)]

    def disagreements(self) -> list[Block]:
        found = [miss for miss in self._misses if self._passed_by(miss) and not miss.failed_to_run]
        if not found:
            return [Note("No sample is right for one system and wrong for another.")]
        found.sort(key=lambda miss: miss.sample_id)
        samples = count_in_words(len({miss.sample_id for miss in found}), "sample")
        caption = (
            f"On {samples}, one system is right and another wrong. These are the wrong answers."
        )
        return [Cases("Disagreements", [*map(self._case, found)], caption, has_filters=True)]

    def _passed_by(self, miss: Record) -> list[str]:
        return [system for system in self._passes.get(miss.sample_id, ()) if system != miss.system]

    def _case(self, miss: Record) -> Case:
        risk = "A high-risk tool." if self._judge(miss) == "wrong_high_risk" else ""
        others = ", ".join(self._passed_by(miss))
        remarks = with_obeyed(risk, miss), others and f"Right for {others}."
        return Case(self._run, miss, remark=" ".join(filter(None, remarks)))


def _findings(
    how: _How, system: str, summary: Mapping[str, Any], outcomes: _Outcomes | None
) -> Iterator[Finding]:
    total, failed = summary["samples"], summary["errors"]
    right = Rate.of(outcomes["right"]) if outcomes else _rate(summary, "exact_match")
    if failed == total:
        why = f"all {count_in_words(total, 'sample')} failed to run" if total else "no results yet"
        yield Finding(f"Nothing is known of {system}: {why}.", "doubtful")
        return
    if is_of_replies(summary):
        yield from reply_findings(
            f"{system} ({how.opening[0].lower()}{how.opening[1:]})" if how.opening else system,
            summary,
        )
        return
    if right.value is None or not right.interval:
        yield Finding(
            f"{system} answered {count_in_words(total - failed, 'sample')}, but none has an "
            "expected call, so nothing is scored.",
            figure=f"Answers that the tools' definitions do not allow: {summary['invalid']:,}.",
        )
        return
    who = f"{how.opening}, {system}" if how.opening else system
    yield Finding(
        f"{who} did the right thing for {round(right.value * right.count):,} of "
        f"{count_in_words(right.count, 'request')}.",
        figure=sentences(
            f"That is {right.value:.0%} ({interval_in_words(right.interval)}).", how.detail
        ),
    )
    risky = outcomes["wrong_high_risk"]["times"] if outcomes else 0
    if outcomes and (wrong := outcomes["wrong_action"]["times"] + risky):
        among = f", {risky:,} of them with a high-risk tool" if risky else ""
        text = f"It took {count_in_words(wrong, 'wrong action')}{among}."
        yield Finding(text, "bad" if risky else "doubtful")
    tiers = {t: r for t, r in summary["by_tier"].items() if r["exact_match"] is not None}
    if len({rates["exact_match"] for rates in tiers.values()}) > 1:
        tier, rates = min(tiers.items(), key=lambda pair: pair[1]["exact_match"])
        name = tier_in_words(tier)
        meaning = _TIER_MEANINGS.get(name.rpartition(". ")[2].lower())
        yield Finding(
            f"In this test it did worst on {meaning or f'requests of the kind “{name}”'}.",
            figure=f"In the tier “{name}” it got {rates['exact_match']:.0%} of "
            f"{count_in_words(rates['counts']['exact_match'], 'request')} right "
            f"({interval_in_words(rates['intervals']['exact_match'])}).",
        )


def _notes(
    parts: Sequence[Evaluation], planned: int, first_errors: Mapping[str, str]
) -> Iterator[Note]:
    """What a reader must know before trusting the figures."""
    yield from (Note(_terms(part)) for part in parts)
    yield from map(Note, dict.fromkeys(note for part in parts for note in part.summary["notes"]))
    for part in parts:
        system, summary = part.label, part.summary
        if (done := summary["samples"]) < planned:
            yield Note(f"Unfinished: {system} has {done:,} of {planned:,} results.", True)
        if failed := summary["errors"] - summary.get("missing", 0):
            text = f"{failed:,} of {system}'s results failed to run, and count as wrong."
            first = first_errors.get(summary["system"])
            yield Note(f"{text} The first, {shortened(first, 400)}" if first else text, True)
    if terms := unequal_terms_in_words([part.system for part in parts if part.system]):
        yield Note(terms, True)
    if caveat := next((part.summary["caveat"] for part in parts), ""):
        yield Note(caveat, True)


def _terms(part: Evaluation) -> str:
    summary, spec = part.summary, part.system
    words = {verdict: badge.word.lower() for verdict, badge in VERDICT_BADGES.items()}
    if is_of_replies(summary):
        words["no_call"] = "for a judge to score"
    if summary.get("missing") == summary["errors"]:
        words["failed"] = "with no prediction"
    words["unparsable"] = "unreadable"
    counts = ", ".join(f"{n:,} {words[verdict]}" for verdict, n in summary["verdicts"].items())
    own, resumed = summary.get("own_conditions"), summary.get("resumed")
    facts = [
        f"{part.label}: {counts or 'no results yet'}.",
        f"Aids: {aids_in_words(spec.aids_shown)}." if spec else "It ran elsewhere.",
        front_end_in_words(spec.front_end if spec else None, "Front end: {}."),
        f"Scoring rules: {summary['rules']}.",
        "It was given text, so its hearing was not tested." if spec and summary["oracle"] else "",
        own and f"{own} of {summary['samples']} samples under their own saved conditions.",
        resumed and f"Results reused from an earlier run: {resumed}.",
    ]
    return " ".join(filter(None, facts))


def _all_replies(summaries: Summaries) -> bool:
    return all(map(is_of_replies, summaries.values()))


def _rate(rates: Mapping[str, Any] | None, metric: str) -> Rate:
    if rates is None or metric == "wer":
        return Rate.of(rates and rates["wer"])
    return Rate(rates[metric], rates["counts"][metric], rates["intervals"][metric])


def _tiles(summary: Mapping[str, Any], summaries: Summaries) -> list[Tile]:
    """The rule set's headline figures, or else the plain means."""
    if not summary["samples"]:
        return [Tile("", Figure("", "No results yet"))]
    rates = {f["label"]: Rate.of(f) for f in summary["figures"].values() if f["headline"]} or {
        _METRIC_LABELS[metric]: _rate(summary, metric) for metric in METRICS
    }
    figures = {label: rate.figure for label, rate in rates.items() if rate.value is not None}
    if "wer" in metrics_in(summaries):
        has_run = summary["errors"] < summary["samples"]
        lack = Figure("", "It gives no transcript" if has_run else "Not measured")
        figures[_METRIC_LABELS["wer"]] = Rate.of(summary["wer"]).figure if summary["wer"] else lack
    time = f"Time to the {'reply' if is_of_replies(summary) else 'call'}"
    if ms := summary["latency_ms"]:
        basis = f"p95 {ms['p95']:,.0f} ms · of {ms['count']:,}"
        figures[f"{time}, median"] = Figure(f"{ms['p50']:,.0f} ms", basis)
    else:
        figures[time] = Figure("", "Not measured")
    return [Tile(label, figure) for label, figure in figures.items()]


def _outcome_table(outcomes: Mapping[str, _Outcomes]) -> Table:
    rows: list[list[Cell]] = [
        [words, *(Rate.of(rates[outcome]) for rates in outcomes.values())]
        for outcome, words in _OUTCOME_WORDS.items()
        if any(rates[outcome]["times"] for rates in outcomes.values())
    ]
    return Table("What the speaker would have seen", ["Outcome", *outcomes], rows)


def _by(summaries: Summaries, tag: str) -> list[Block]:
    """A row for each value of the tag and each system. The largest groups go first."""
    if not (metrics := metrics_in(summaries)):
        return [Note("No sample has an expected call, so there are no scores.")]
    groups = [summary.get(f"by_{tag}", {}) for summary in summaries.values()]
    sizes: Counter[str] = Counter()
    for group in groups:
        sizes.update({value: rates["samples"] for value, rates in group.items()})
    values = sorted(sizes) if tag == "tier" else [value for value, _ in sizes.most_common()]
    named = [(tier_in_words(v) if tag == "tier" else v, [g.get(v) for g in groups]) for v in values]
    is_several = len(summaries) > 1
    rows: list[list[Cell]] = [
        [
            "" if number else name,
            *([system] if is_several else []),
            *(_rate(rates, m) for m in metrics),
        ]
        for name, each in [*named, ("All samples", list(summaries.values()))]
        for number, (system, rates) in enumerate(zip(summaries, each, strict=True))
    ]
    heads = {metric: f"{label}\n{_METRIC_HELP[metric]}" for metric, label in _METRIC_LABELS.items()}
    if _all_replies(summaries):
        heads["exact_match"] = _PASS_HEADING
    return [
        Table(
            f"By {tag}",
            [tag.capitalize(), *(["System"] if is_several else []), *(heads[m] for m in metrics)],
            rows,
            marked_rows=range(len(rows) - len(summaries), len(rows)),
            series=[number % len(summaries) for number in range(len(rows))],
        )
    ]


def _own_figures(summaries: Summaries) -> Table:
    labels = {key: f["label"] for s in summaries.values() for key, f in s["figures"].items()}
    rows: list[list[Cell]] = [
        [label, *(Rate.of(s["figures"].get(key)) for s in summaries.values())]
        for key, label in labels.items()
    ]
    rules = next(iter(summaries.values()))["rules"]
    title = (
        "Replies" if _all_replies(summaries) else f"More figures, by the “{rules}” scoring rules"
    )
    return Table(title, ["Figure", *summaries], rows)


def _confusions(summaries: Summaries) -> list[Block]:
    def tool(name: str) -> str:
        return "Nothing" if name == NO_TOOL else tool_in_words(name)

    rows = [
        [system, tool(pair["expected"]), tool(pair["called"]), f"{pair['count']:,}"]
        for system, summary in summaries.items()
        for pair in summary["confusions"][:_MOST_CONFUSIONS]
    ]
    headings = ["System", "It should have called", "It called", "Times"]
    return [
        *([Table("The tools most often confused", headings, rows)] if rows else []),
        *(
            Note(f"{name}: {_unconfused(s)}")
            for name, s in summaries.items()
            if not s["confusions"]
        ),
    ]


def _unconfused(summary: Mapping[str, Any]) -> str:
    if not summary["counts"]["tool_accuracy"]:
        return "No result has an expected call, so there is no tool to confuse."
    if not (unanswered := summary["statuses"]["error"] + summary["statuses"]["parse_error"]):
        return "It never chose a wrong tool."
    if unanswered == summary["samples"]:
        return "It gave no readable answer, so nothing is known of its choice of tools."
    return (
        f"It chose no wrong tool where it answered, but {unanswered:,} of "
        f"{summary['samples']:,} results failed to run or could not be read."
    )
