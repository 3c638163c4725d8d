"""When to ask again: the threshold that costs least on one half, and what it does on the other."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from voiceprobe.probes.blocks import Block, Cell, Chart, Finding, Rate, Table
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.comparison import Pair
from voiceprobe.probes.runs.held_out import paired_rates, paired_test
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import grouped, rate_of
from voiceprobe.probes.suite.findings import (
    SERIES_COLOURS,
    Figures,
    level_in_words,
    method,
    out_of,
    warning,
)
from voiceprobe.probes.suite.mend.probe import Mend
from voiceprobe.probes.suite.mend.proof import TONES, Mended, moves, percent, to_settle
from voiceprobe.probes.suite.mend.thresholds import (
    RISKS,
    RiskOf,
    curve,
    is_asked,
    risk_in,
    trade_off_chart,
)
from voiceprobe.probes.suite.probe_options import AskBackOptions
from voiceprobe.probes.systems.chat.model import ASK
from voiceprobe.probes.systems.confidence import QUESTION
from voiceprobe.probes.trial import rescored, stand_in
from voiceprobe.tools_registry.errors import VoiceprobeError

_POOLED = (
    " The choosing half counts both with and without the earlier fixes, since those were fitted "
    "to it."
)


class AskBack(AskBackOptions, Mend):
    """Choose a confidence to ask again below on half of a run, and report it on the other half.

    No model runs. Given a run of `vocabulary`, it adds to that fix, and proves the two together.
    """

    @cached_property
    def fix(self) -> dict[str, Any]:
        if (own := self.source.manifest.systems[self.stages[-1]].get("ask_below")) is not None:
            raise VoiceprobeError(
                f"{self.stages[-1]} asks again below {own} already, so what a lower threshold "
                "would do is not in its results. Choose one from a run without a threshold."
            )
        if all(record.confidence is None for record in self.before):
            raise VoiceprobeError(
                f"{self.stages[-1]} gave no confidence in {self.source.path}, so there is nothing "
                "to set a threshold on. Have your agent return a confidence from 0 to 1 with its "
                "calls, and run it again."
            )
        names = "wrong_cost", "high_risk_cost", "most_asked_percent"
        options = {name: getattr(self, name) for name in names}
        # An earlier fix was fitted to these rows, and leaves fewer mistakes here than on new ones.
        unfixed = [record for record in self.earlier if record.sample_id not in self.held_out]
        records = [*unfixed, *self.choosing]
        most = self.most_asked_percent / 100 * len(records)
        best = min(
            (p for p in curve(records, risk_in(self.source)) if p.asked <= most),
            key=lambda p: p.needless + sum(_cost(r, options) * n for r, n in p.wrong.items()),
        )
        return {
            "options": options,
            "ask_below": best.threshold if best.asked else None,
            "answers": len(records),
            "wrong_actions": sum(bool(record.calls) and not record.is_right for record in records),
        }

    def changes(self) -> dict[str, Any] | None:
        return None if self.fix["ask_below"] is None else {"ask_below": self.fix["ask_below"]}

    def worked_out(self) -> list[Record] | None:
        if (threshold := self.fix["ask_below"]) is None:
            return None
        run, name = self.source, self.stages[-1]
        spec = run.spec(name) or stand_in(name)

        def with_aid(record: Record) -> Record:
            record = record.updated(aids=list(dict.fromkeys([*record.aids, "ask_below"])))
            if not is_asked(record, threshold):
                return record
            asking = record.updated(raw=f"{ASK} {QUESTION}", tool_calls=[], withheld=record.calls)
            return rescored(asking, run.sample(record.sample_id), spec, run.rules)

        return [with_aid(record) for record in self.before]

    @staticmethod
    def summarise(run: SavedRun) -> dict[str, Any]:
        mended, risk_of = Mended(run), risk_in(run)
        found, pairs = mended.summary(), mended.proving
        if not pairs:
            return found | {"trade": None, "is_recommended": False}
        needless = {id(after) for before, after in pairs if _is_needless((before, after))}

        def worth(record: Record) -> int:
            risk = risk_of(record)
            return -_cost(risk, found["options"]) if risk else -(id(record) in needless)

        noises = _by_noise([before for before, _ in pairs])
        later = {id(before): after for before, after in pairs}
        risks = [risk for risk in RISKS if any(risk_of(before) == risk for before, _ in pairs)]
        trade = paired_test(pairs, worth) | _trade(pairs, risk_of)
        return found | {
            "trade": trade,
            "is_recommended": trade["gain"] > 0,
            "by_noise": {
                noise: _trade([(each, later[id(each)]) for each in records], risk_of)
                for noise, records in noises.items()
            },
            "by_risk": {risk: _wrong(pairs, partial(_only, risk, risk_of)) for risk in risks},
        }

    @staticmethod
    def blocks(run: SavedRun) -> list[Block]:
        mended, found = Mended(run), AskBack.summarise(run)
        calls = [record for record in mended.before if record.calls]
        blocks: list[Block] = [*_findings(mended, found), *mended.proof_blocks(found)]
        if unsure := sum(record.confidence is None for record in calls):
            blocks.append(
                warning(f"{unsure:,} of {len(calls):,} calls had no confidence, and go through.")
            )
        options = found["options"]
        return [
            *blocks,
            *_charts(mended),
            *_tables(found),
            method(
                f"A wrong action counts as {options['wrong_cost']} needless questions, and a "
                f"high-risk one as {options['high_risk_cost']}. The threshold is the one that "
                "costs least on the half of the samples used to choose it, of those that ask on at "
                f"most {options['most_asked_percent']:g}% of it. A question is needless if the "
                "call would have been right. What the user would answer is not simulated, so a "
                "command that is asked again does not count as right."
                + (_POOLED if mended.stages[1:] else "")
            ),
            mended.method(found),
        ]

    def next_step(self, run: SavedRun) -> str:
        found = self.summarise(run)
        return f"To use it: --ask-below {found['ask_below']}" if found["is_recommended"] else ""


def _cost(risk: str, options: Mapping[str, int]) -> int:
    return options["high_risk_cost" if risk == "high" else "wrong_cost"]


def _is_withheld(pair: Pair) -> bool:
    return bool(pair[0].calls) and not pair[1].calls


def _is_needless(pair: Pair) -> bool:
    return _is_withheld(pair) and pair[0].is_right


def _only(risk: str, risk_of: RiskOf, record: Record) -> str | None:
    return risk if risk_of(record) == risk else None


def _wrong(pairs: Sequence[Pair], risk_of: RiskOf) -> dict[str, Any]:
    rates = paired_rates(pairs, lambda record: risk_of(record) is not None)
    return {side: rates[side] for side in ("before", "after")}


def _trade(pairs: Sequence[Pair], risk_of: RiskOf) -> dict[str, Any]:
    return {
        "wrong_actions": _wrong(pairs, risk_of),
        "asked": rate_of((pair[0], _is_withheld(pair)) for pair in pairs),
        "needless": rate_of((pair[0], _is_needless(pair)) for pair in pairs),
    }


def _by_noise(records: Sequence[Record]) -> dict[str, list[Record]]:
    """The quietest first. Where there are many, noises of one level go together."""

    def level(record: Record) -> float | None:
        return record.condition.snr_db if record.condition.noise else None

    ordered = sorted(records, key=lambda r: (level(r) is not None, -(level(r) or 0)))
    named = grouped(ordered, lambda record: replace(record.plain_condition, seed=0).label)
    if len(named) <= len(SERIES_COLOURS):
        return named
    return grouped(ordered, lambda record: level_in_words(level(record)))


def _findings(mended: Mended, found: Figures) -> Iterator[Finding]:
    threshold, trade = found["ask_below"], found["trade"]
    if threshold is None:
        wrong = found["wrong_actions"]
        why = (
            "no threshold within the limit on questions saves more than its questions cost"
            if wrong
            else "there is nothing to save"
        )
        yield Finding(
            "Having it ask again when it is unsure is not recommended.",
            figure=f"In the samples used to choose a threshold, {wrong:,} of "
            f"{count_in_words(found['answers'], 'answer')} were wrong actions, and {why}.",
        )
        return
    if trade is None:
        yield Finding("The threshold has no result on the held-out rows yet.", "doubtful")
        return
    high = found["by_risk"].get("high")
    what, rates = ("high-risk actions", high) if high else ("actions", trade["wrong_actions"])
    share = trade["asked"]["value"]
    asked = "no command is" if not share else f"1 command in {round(1 / share)} is"
    asked = f"{percent(share)} of commands are" if share > 0.22 else asked
    is_advised = found["is_recommended"]
    opening = "pays" if trade["verdict"] == "better" else "may pay, but is not yet proved to"
    verdict = {
        "better": "That is clearly worth the questions.",
        # Not "clearly": one more stop, which these rows may lack by chance, pays for many.
        "worse": "On these rows the questions cost more than they save.",
    }.get(trade["verdict"], to_settle(trade))
    yield Finding(
        f"Asking again when unsure {opening if is_advised else 'does not pay'}: wrong {what} "
        f"{moves(rates)}, and {asked} asked again.",
        TONES[trade["verdict"]] if is_advised else "bad",
        f"It asks when its confidence is below {threshold}. On the held-out rows that is "
        f"{out_of(trade['asked'])} commands, which stops "
        f"{count_in_words(trade['rose'], 'wrong action')} at the price of "
        f"{count_in_words(trade['fell'], 'needless question')}. {verdict}".strip(),
    )


def _charts(mended: Mended) -> Iterator[Chart]:
    records, risk_of, threshold = mended.choosing, risk_in(mended.run), mended.fix["ask_below"]
    caption = "On the samples used to choose the threshold. Along each line, it asks more often."
    caption += "" if threshold is None else f" The dots are at {threshold}."
    noises = {noise: (each, risk_of) for noise, each in _by_noise(records).items()}
    title = "Wrong actions against needless questions"
    if records:
        yield Chart(f"{title}, by noise", partial(trade_off_chart, noises, threshold), caption)
    met = set(map(risk_of, records))
    if met - {"unrated", None}:
        risks = {_named(r): (records, partial(_only, r, risk_of)) for r in RISKS if r in met}
        yield Chart(f"{title}, by risk", partial(trade_off_chart, risks, threshold), caption)


def _named(risk: str) -> str:
    return "No risk marked" if risk == "unrated" else f"{risk.capitalize()} risk"


def _tables(found: Figures) -> Iterator[Table]:
    def wrong(rates: Figures) -> list[Cell]:
        return [Rate.of(rates["before"]), Rate.of(rates["after"])]

    if not found["trade"]:
        return
    headings = ["Wrong actions before", "Wrong actions after"]
    yield Table(
        "By noise, on the held-out rows",
        ["Noise", *headings, "Needless questions"],
        [
            [noise, *wrong(each["wrong_actions"]), Rate.of(each["needless"])]
            for noise, each in found["by_noise"].items()
        ],
    )
    if found["by_risk"].keys() - {"unrated"}:
        rows: list[list[Cell]] = [[_named(r), *wrong(each)] for r, each in found["by_risk"].items()]
        yield Table("By risk, on the held-out rows", ["Risk", *headings], rows)
