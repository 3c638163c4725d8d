"""Reading the run of a fix, and saying what the held-out rows show of it."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from voiceprobe.probes.blocks import Block, Figure, Finding, Note, Rate, Table
from voiceprobe.probes.format import Tone, count_in_words
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.comparison import Pair
from voiceprobe.probes.runs.held_out import paired_rates, pairs_of
from voiceprobe.probes.runs.outcomes import has_asked, judge_of, load_marks, rates_risk
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import Scorer, is_right
from voiceprobe.probes.runs.summary import Authorship
from voiceprobe.probes.suite.findings import Figures, method, points_in_words, warning

TONES: dict[str, Tone] = {
    "better": "good",
    "worse": "bad",
    "too_close": "doubtful",
    "no_change": "neutral",
}
_MEASURES = {
    "right": "Right",
    "wrong_actions": "Wrong actions",
    "wrong_high_risk": "Wrong high-risk actions",
    "asked": "Asked again",
}
_ON_WRONG_ACTIONS = {
    "better": "The fall in wrong actions is more than chance.",
    "worse": "The rise in wrong actions is more than chance.",
}
_FEW_ROWS, _MANY_ROWS = 20, 1000


class Notes(Struct):
    """In `run.json`, beside the settings."""

    held_out: list[str] = []
    results_due: int | None = None
    after_run: str | None = None
    not_run: int = 0
    file: Literal["vocabulary.txt", "tools.json", "tools.yaml", "tools.yml"] | None = None
    tools_file: str | None = None
    is_own_file: bool = False
    """Whether `file` is the user's registry with only its descriptions changed."""


class Mended:
    """A run of `vocabulary`, `ask-back` or `descriptions`."""

    def __init__(self, run: SavedRun) -> None:
        self.run, self.notes = run, run.manifest.part(Notes)
        self.held_out = frozenset(self.notes.held_out)
        self.fix: dict[str, Any] = run.settings["fix"]
        self.stages: list[str] = run.settings["stages"]
        self.stages_tried = [*self.stages, *(s for s in run.systems if s not in self.stages)]
        self.is_tried = self.stages_tried != self.stages

    @property
    def is_whole(self) -> bool:
        due = self.notes.results_due
        return due is not None and self.run.result_counts().total() >= due

    @property
    def file(self) -> Path | None:
        """What the user takes away. A run may be anyone's, so never a link."""
        path = self.run.path / (self.notes.file or "")
        return path if path.is_file() and not path.is_symlink() else None

    @cached_property
    def before(self) -> list[Record]:
        return list(self.run.records(self.stages[-1]))

    @cached_property
    def choosing(self) -> list[Record]:
        return [record for record in self.before if record.sample_id not in self.held_out]

    @cached_property
    def proving(self) -> list[Pair]:
        return self._pairs([r for r in self.before if r.sample_id in self.held_out])

    @cached_property
    def measures(self) -> dict[str, Scorer]:
        judge = judge_of(self.run)
        found: dict[str, Scorer] = {
            "right": is_right,
            "wrong_actions": lambda r: judge(r) in ("wrong_action", "wrong_high_risk"),
            "wrong_high_risk": lambda r: judge(r) == "wrong_high_risk",
            "asked": has_asked,
        }
        if not rates_risk(self.run, load_marks()):
            del found["wrong_high_risk"]
        return found

    def summary(self) -> dict[str, Any]:
        """`held_out` is this fix's proof, and `together` is that of all the fixes so far."""
        first = (r for r in self.run.records(self.stages[0]) if r.sample_id in self.held_out)
        last = self.run.records(self.stages_tried[-1])
        chosen_on = self._pairs(self.choosing)
        return {
            "system": self.stages[-1],
            "source_run": self.run.settings["source_run"],
            "seed": self.run.settings["seed"],
            "rows": {
                "choosing": len({record.sample_id for record in self.choosing}),
                "held_out": len({record.sample_id for record in self.before} & self.held_out),
            },
            **self.fix,
            "file": self.file and str(self.file),
            "held_out": self._measured(self.proving),
            "together": self._measured(pairs_of(first, last)) if self.stages[1:] else None,
            "chosen_on": paired_rates(chosen_on) if chosen_on else None,
        }

    def proof_blocks(self, found: Figures) -> Iterator[Block]:
        """The held-out figures, and all that limits them."""
        first, last = self.stages[0], self.stages_tried[-1]
        if together := found["together"]:
            right, wrong = together["right"], together["wrong_actions"]
            yield Finding(
                f"With all the fixes together, wrong actions {moves(wrong)} of the commands "
                "set aside to test them.",
                figure=f"Right answers {moves(right)}, and questions {moves(together['asked'])}."
                f" {_ON_WRONG_ACTIONS.get(wrong['verdict'], to_settle(wrong))}".strip(),
            )
            yield _table(f"All the fixes, on the held-out rows: {first} against {last}", together)
        if found["held_out"]:
            yield _table("This fix, on the held-out rows", found["held_out"])
        yield from map(warning, self._doubts(found))

    def method(self, found: Figures) -> Note:
        rows = found["rows"]
        return method(
            f"The rows were split by seed {found['seed']}: {rows['choosing']:,} to choose the fix, "
            f"and {rows['held_out']:,} held out to prove it. A row's noise levels and voices, a "
            "conversation's turns and rows grown from one request stay together. In the paired "
            "test a sentence counts once, however often it ran."
        )

    def _pairs(self, before: list[Record]) -> list[Pair]:
        return pairs_of(before, self.run.records(self.stages_tried[-1])) if self.is_tried else []

    def _measured(self, pairs: list[Pair]) -> dict[str, Any] | None:
        if not pairs:
            return None
        figures = {name: paired_rates(pairs, holds) for name, holds in self.measures.items()}
        for name in figures.keys() - {"right"}:  # Of these, fewer is better.
            verdict = figures[name]["verdict"]
            figures[name]["verdict"] = {"better": "worse", "worse": "better"}.get(verdict, verdict)
        return figures

    def _doubts(self, found: Figures) -> Iterator[str]:
        authorship = Authorship(self.run.spec(self.stages[0]))
        for sample in self.run.dataset.samples:
            authorship.add(sample.tags)
        yield from authorship.notes()
        if self.notes.not_run:
            trials = count_in_words(self.notes.not_run, "trial")
            yield f"Left out: {trials} that failed to run before the fix."
        if not self.is_tried:
            return
        due = sum(record.sample_id in self.held_out for record in self.before)
        if lacking := due - len(self.proving):
            yield (
                f"Left out: {lacking:,} of {due:,} held-out trials that have not run with the fix, "
                "failed to run, or had other audio."
            )
        if found["held_out"] and (rows := found["held_out"]["right"]["rows"]) < _FEW_ROWS:
            yield f"With only {count_in_words(rows, 'held-out row')}, only a large gain can show."
        if self.notes.after_run:
            yield (
                f"The results with the fix are those of {self.notes.after_run}. Whatever else "
                "changed between the two runs is counted with the fix."
            )
            return
        old, new = (self.run.revisions(name) for name in self.stages_tried[-2:])
        if changed := [part for part in old if new.get(part, old[part]) != old[part]]:
            yield (
                f"The system has changed since the first run ({', '.join(changed)}), and that is "
                "counted with the fix. Repeat the first run to tell them apart."
            )


def verdict_on(fix: str, found: Figures) -> Iterator[Finding]:
    """`fix` starts a sentence, and `found` is a summary with a proof."""
    right = found["held_out"]["right"]
    opening = {
        "better": "helps",
        "worse": "does harm",
        "too_close": "has not been shown to help",
        "no_change": "changes nothing",
    }[right["verdict"]]
    own = found["chosen_on"]
    yield Finding(
        f"{fix} {opening}: on requests set aside to test it, right answers {moves(right)}.",
        TONES[right["verdict"]],
        f"It fixed {right['rose']:,} and broke {right['fell']:,} of the held-out results, which is "
        f"{points_in_words(right['difference'], 'row')}. {to_settle(right)}".strip(),
        f"On the rows that it was chosen from, which prove nothing, it fixed {own['rose']:,} and "
        f"broke {own['fell']:,}."
        if own
        else "",
    )


def to_settle(test: Figures) -> str:
    if test["verdict"] != "too_close":
        return ""
    if (more := test["more_rows"]) is None:
        return "The gains and the losses cancel out, so more rows are unlikely to show a gain."
    if more > max(_MANY_ROWS, test["rows"]):
        return f"That could be chance, and it would take over {_MANY_ROWS:,} more rows to tell."
    return (
        f"That could be chance. If the difference is real, about {more:,} more held-out "
        f"{'row' if more == 1 else 'rows'} would settle it, so add {2 * more:,} to the set."
    )


def moves(rates: Figures) -> str:
    """What a plural does between `before` and `after`."""
    before, after = rates["before"]["value"], rates["after"]["value"]
    if before == after:
        return f"stay at {percent(after)}"
    old, new = percent(before), percent(after)
    old, new = (f"{before:.1%}", f"{after:.1%}") if old == new else (old, new)
    return f"{'rise' if after > before else 'fall'} from {old} to {new}"


def percent(share: float) -> str:
    """A rare thing is never rounded to none."""
    return f"{share:.1%}" if 0 < min(share, 1 - share) < 0.01 else f"{share:.0%}"


def change_row(label: str, rates: Figures) -> list[str | Rate | Figure]:
    low, high = (f"{bound * 100:+z.0f}" for bound in rates["difference"]["interval"])
    clear = {"better": ", clearly better", "worse": ", clearly worse"}.get(rates["verdict"], "")
    change = Figure(f"{rates['difference']['value'] * 100:+.1f}", f"{low} to {high}{clear}")
    return [label, Rate.of(rates["before"]), Rate.of(rates["after"]), change]


CHANGE_HEADINGS = ("Before", "After", "Change, in points\n95% interval")


def _table(title: str, measured: Figures) -> Table:
    rows = [change_row(_MEASURES[name], rates) for name, rates in measured.items()]
    return Table(title, ["Commands", *CHANGE_HEADINGS], rows)
