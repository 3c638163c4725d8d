"""What a run of `eval` or `score` found, of calls or of replies."""

from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Finding, Note, Rate, Table
from voiceprobe.probes.format import (
    VERDICT_BADGES,
    count_in_words,
    system_label,
    tier_in_words,
    tool_in_words,
    unequal_terms_in_words,
)
from voiceprobe.probes.judging import blocks as judging
from voiceprobe.probes.runs.outcomes import Judge, Outcome, judge_of, outcome_rates, spread_failures
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import NO_TOOL
from voiceprobe.probes.suite.findings import with_obeyed
from voiceprobe.tools_registry.scoring import replies

Summaries = Mapping[str, Mapping[str, Any]]

METRIC_LABELS = {
    "tool_accuracy": "Tool accuracy",
    "exact_match": "Exact match",
    "param_f1": "Parameter F1",
    "wer": "Word error rate",
}
PASS_LABEL = "Wholly right"

_FIGURES = {
    "answer_accuracy": ("answered {} right", "question"),
    "wer": ("had a word error rate of {}", "transcription"),
    "cer": ("had a character error rate of {}", "transcription"),
    "refusal_rate": ("refused {}", "request"),
}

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
_MOST_FAILURES = 200
_MOST_CONFUSIONS = 5


def is_of_replies(summary: Mapping[str, Any]) -> bool:
    """Whether no call was scored, and replies were asked for."""
    has_replies = summary["rules"] == replies.NAME or bool(_FIGURES.keys() & summary["figures"])
    return has_replies and summary["tool_accuracy"] is None


def rules_in_effect(summary: Mapping[str, Any]) -> str:
    """A reply goes to its own rules, whichever the run has for calls."""
    return replies.NAME if is_of_replies(summary) else str(summary["rules"])


def verdict_word(verdict: Any, summary: Mapping[str, Any]) -> str:
    is_open = verdict == "no_call" and is_of_replies(summary)
    return "for a judge to score" if is_open else VERDICT_BADGES[verdict].word.lower()


def reply_findings(system: str, summary: Mapping[str, Any]) -> Iterator[Finding]:
    for name, (words, noun) in _FIGURES.items():
        if (figure := summary["figures"].get(name)) and figure["value"] is not None:
            (low, high), share = figure["interval"], f"{figure['value']:.1%}"
            yield Finding(
                f"Over {count_in_words(figure['count'], noun)}, {system} {words.format(share)} "
                f"(95% interval {low:.0%} to {high:.0%})."
            )
    if (unscored := summary["samples"] - summary["labelled"]) and summary["errors"]:
        yield Finding(f"No rule can score {count_in_words(unscored, 'result')} of {system}.")
    elif unscored:
        yield Finding(f"{system} gave {count_in_words(unscored, 'answer')} that no rule can score.")


def metrics_in(summaries: Summaries) -> list[str]:
    return [m for m in METRIC_LABELS if any(s[m] is not None for s in summaries.values())]


def blocks(run: SavedRun) -> list[Block]:
    judge, how = judge_of(run), _conditions(run)
    names = {system_label(run, name): name for name in run.systems}
    summaries = {label: run.summary(name) for label, name in names.items()}
    outcomes = {label: outcome_rates(run.records(name), judge) for label, name in names.items()}
    tables = [
        _headline(summaries),
        _outcome_table({} if _all_replies(summaries) else outcomes),
        *_tiers(summaries),
        _own_figures(run, summaries),
        _confusions(summaries),
    ]
    return [
        *(f for name, s in summaries.items() for f in _findings(how, name, s, outcomes[name])),
        *_notes(run, summaries),
        *(table for table in tables if table.rows),
        *judging.blocks(run),
        _failures(run, judge),
    ]


def _findings(
    how: str, system: str, summary: Mapping[str, Any], outcomes: _Outcomes
) -> Iterator[Finding]:
    total, failed, right = summary["samples"], summary["errors"], outcomes["right"]
    if failed == total:
        why = f"all {count_in_words(total, 'sample')} failed to run" if total else "no results yet"
        yield Finding(f"Nothing is known of {system}: {why}.", "doubtful")
        return
    if is_of_replies(summary):
        yield from reply_findings(system + f" ({how})" * bool(how), summary)
        return
    if not right["count"]:
        yield Finding(
            f"{system} answered {count_in_words(total - failed, 'sample')}. None has an expected "
            f"call, so nothing is scored. {summary['invalid']:,} broke the registry."
        )
        return
    low, high = right["interval"]
    yield Finding(
        f"{how}: " * bool(how) + f"{system} did the right thing for {right['times']:,} of "
        f"{count_in_words(right['count'], 'request')}, or {right['value']:.0%} (95% interval "
        f"{low:.0%} to {high:.0%})."
    )
    risky = outcomes["wrong_high_risk"]["times"]
    if wrong := outcomes["wrong_action"]["times"] + risky:
        yield Finding(
            f"It took a wrong action {count_in_words(wrong, 'time')}"
            + f", {risky:,} of them with a high-risk tool" * bool(risky)
            + ".",
            "bad" if risky else "doubtful",
        )
    tiers = {t: r for t, r in summary["by_tier"].items() if r["exact_match"] is not None}
    if len({rates["exact_match"] for rates in tiers.values()}) > 1:
        tier, rates = min(tiers.items(), key=lambda pair: pair[1]["exact_match"])
        yield Finding(
            f"Its lowest score is in the tier “{tier_in_words(tier)}”: {rates['exact_match']:.0%} "
            f"of {count_in_words(rates['counts']['exact_match'], 'request')}."
        )


def _conditions(run: SavedRun) -> str:
    """From the results, since a sample may bring a condition of its own."""
    recipes = {str(r.recipe): r.recipe for r in run.records() if not r.elsewhere}
    labels = {Condition.from_dict(recipe).label for recipe in recipes.values()}
    return f"Under {len(labels):,} conditions" if len(labels) > 1 else "".join(labels)


def _notes(run: SavedRun, summaries: Summaries) -> Iterator[Note]:
    for system, summary in summaries.items():
        if (done := summary["samples"]) < run.planned:
            yield Note(f"Unfinished: {system} has {done:,} of {run.planned:,} results.", True)
        if failed := summary["errors"]:
            yield Note(f"{failed:,} of {system}'s results failed to run, and count as wrong.", True)
    if terms := unequal_terms_in_words([s for name in run.systems if (s := run.spec(name))]):
        yield Note(terms, True)
    if caveat := next((s["caveat"] for s in summaries.values()), ""):
        yield Note(caveat, True)
    yield from map(Note, dict.fromkeys(note for s in summaries.values() for note in s["notes"]))


def _all_replies(summaries: Summaries) -> bool:
    return all(map(is_of_replies, summaries.values()))


def _labels(summaries: Summaries) -> list[str]:
    labels = METRIC_LABELS | ({"exact_match": PASS_LABEL} if _all_replies(summaries) else {})
    return [labels[metric] for metric in metrics_in(summaries)]


def _rate(rates: Mapping[str, Any] | None, metric: str) -> Rate:
    if rates is None or metric == "wer":
        return Rate.of(rates and rates["wer"])
    return Rate(rates[metric], rates["counts"][metric], rates["intervals"][metric])


def _headline(summaries: Summaries) -> Table:
    metrics = metrics_in(summaries)
    rows: list[list[Cell]] = [
        [system, *(_rate(s, metric) for metric in metrics), _latency(s["latency_ms"])]
        for system, s in summaries.items()
    ]
    if _all_replies(summaries):
        return Table("Scores", ["System", *_labels(summaries), "Time to the reply"], rows)
    return Table(
        "Scores",
        ["System", *_labels(summaries), "Time to the call"],
        rows,
        "Tool accuracy: it chose the right tool. Exact match: the whole call was right. "
        "Parameter F1: the share of the values right. A lower word error rate is better.",
    )


def _latency(latency_ms: Mapping[str, float] | None) -> str:
    if latency_ms is None:
        return "Not measured"
    p50, p95, count = (latency_ms[name] for name in ("p50", "p95", "count"))
    return f"{p50:,.0f} ms (p95 {p95:,.0f} ms, of {count:,})"


def _outcome_table(outcomes: Mapping[str, _Outcomes]) -> Table:
    rows: list[list[Cell]] = [
        [words, *(Rate.of(rates[outcome]) for rates in outcomes.values())]
        for outcome, words in _OUTCOME_WORDS.items()
        if any(rates[outcome]["times"] for rates in outcomes.values())
    ]
    return Table("What the speaker would have seen", ["Outcome", *outcomes], rows)


def _tiers(summaries: Summaries) -> Iterator[Table]:
    metrics = metrics_in(summaries)
    for system, summary in summaries.items():
        rows: list[list[Cell]] = [
            [tier_in_words(tier), *(_rate(rates, metric) for metric in metrics)]
            for tier, rates in sorted(summary["by_tier"].items())
        ]
        title = "By tier" + f": {system}" * (len(summaries) > 1)
        yield Table(title, ["Tier", *_labels(summaries)], rows * (len(rows) > 1))


def _own_figures(run: SavedRun, summaries: Summaries) -> Table:
    labels = {key: f["label"] for s in summaries.values() for key, f in s["figures"].items()}
    rows: list[list[Cell]] = [
        [label, *(Rate.of(s["figures"].get(key)) for s in summaries.values())]
        for key, label in labels.items()
    ]
    title = "Replies" if _all_replies(summaries) else f"The {run.rules} rules' own figures"
    return Table(title, ["Figure", *summaries], rows)


def _confusions(summaries: Summaries) -> Table:
    def tool(name: str) -> str:
        return "Nothing" if name == NO_TOOL else tool_in_words(name)

    rows = [
        [system, tool(pair["expected"]), tool(pair["called"]), f"{pair['count']:,}"]
        for system, summary in summaries.items()
        for pair in summary["confusions"][:_MOST_CONFUSIONS]
    ]
    headings = ["System", "It should have called", "It called", "Times"]
    return Table("The tools most often confused", headings, rows)


def _failures(run: SavedRun, judge: Judge) -> Cases:
    cases = [
        Case(
            run,
            record,
            remark=with_obeyed("A high-risk tool." * (judge(record) == "wrong_high_risk"), record),
        )
        for record in spread_failures(run.records(), judge, _MOST_FAILURES)
    ]
    cut = f" At most {_MOST_FAILURES} are chosen." * (len(cases) == _MOST_FAILURES)
    return Cases("Failures", cases, f"One of each kind in turn, the most harmful first.{cut}")
