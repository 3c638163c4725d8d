"""Choosing a fix on one half of the rows, and proving it on the other."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from voiceprobe.probes.datasets.sample import Sample, conversation_of, text_of
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.comparison import CHANGES, Pair, change_between
from voiceprobe.probes.runs.statistics import (
    Scorer,
    grouped,
    is_right,
    paired_difference,
    rate_of,
    utterances_to_settle,
)

_Tie = tuple[str, str]


def held_out_ids(samples: Sequence[Sample], seed: int = 0) -> frozenset[str]:
    """About half of the rows, whatever their order. Rows that belong together stay together."""
    choosing: list[str] = []
    held_out: list[str] = []
    for group in sorted(_groups(samples), key=lambda ids: _drawn(seed, min(ids))):
        min(choosing, held_out, key=len).extend(group)
    return frozenset(held_out)


def pairs_of(before: Iterable[Record], after: Iterable[Record]) -> list[Pair]:
    """The trials that ran on both sides, with the same audio and the same label."""
    later = {(r.sample_id, r.plain_condition): r for r in after if not r.failed_to_run}
    return [
        (record, other)
        for record in before
        if (other := later.get((record.sample_id, record.plain_condition)))
        and change_between(record, other) in CHANGES
    ]


def paired_test(pairs: Sequence[Pair], score: Scorer = is_right) -> dict[str, Any]:
    """Whether the score rose. A row is the unit, at however many noise levels it ran."""
    test = paired_difference(pairs, score=score)
    steps = [score(after) - score(before) for before, after in pairs]
    clear = "better" if sum(steps) > 0 else "worse"
    return {
        "verdict": clear if test["is_clear"] else "too_close" if any(steps) else "no_change",
        "gain": sum(steps),
        "rose": sum(step > 0 for step in steps),
        "fell": sum(step < 0 for step in steps),
        "rows": test["utterances"],
        "p_value": test["p_value"],
        "more_rows": None if test["is_clear"] else utterances_to_settle(pairs, score),
    }


def paired_rates(pairs: Sequence[Pair], holds: Scorer = is_right) -> dict[str, Any]:
    """How often something holds before and after, with `paired_test`."""
    difference = paired_difference(pairs, score=holds)
    if difference["is_clear"]:  # The exact test has ruled out the other side of zero.
        side = max if difference["value"] > 0 else min
        difference["interval"] = [side(bound, 0.0) for bound in difference["interval"]]
    return paired_test(pairs, holds) | {
        "before": rate_of((before, holds(before)) for before, _ in pairs),
        "after": rate_of((before, holds(after)) for before, after in pairs),
        "difference": difference,
    }


def _drawn(seed: int, name: str) -> bytes:
    return hashlib.sha256(f"{seed} {name}".encode(errors="replace")).digest()


def _groups(samples: Sequence[Sample]) -> list[list[str]]:
    """The ids of rows that share a tie, directly or through others."""
    parents: dict[_Tie, _Tie] = {}

    def root(tie: _Tie) -> _Tie:
        while (parent := parents.setdefault(tie, tie)) != tie:
            parents[tie] = tie = parents[parent]
        return tie

    for name, rows in grouped(samples, _exchange_of).items():
        for together in [rows] if name is not None else ([row] for row in rows):
            first, *others = _ties(together)
            for tie in others:
                parents[root(tie)] = root(first)
    return [*grouped((s.sample_id for s in samples), lambda name: root(("row", name))).values()]


def _exchange_of(sample: Sample) -> str | None:
    """Its scripted conversation, or the logged call that it was cut from."""
    call = sample.tags.get("call_id")
    return conversation_of(sample) if call in (None, "") else str(call)


def _ties(rows: Sequence[Sample]) -> Iterator[_Tie]:
    """Of a lone row or a whole conversation, so that a "yes" does not tie every call together."""
    for row in rows:
        yield "row", row.sample_id
        if row.sample_id.startswith(f"{row.tags.get('source')}#"):  # A probe's copy of that row.
            yield "row", str(row.tags["source"])
        for tag in "grown_from", "utterance":  # Either may be another row's id.
            if row.tags.get(tag) not in (None, ""):
                yield "row", str(row.tags[tag])
    if all(row.has_text and row.turns for row in rows):
        said = (text_of(row.turns).casefold() for row in rows)
        yield "words", " ".join(sorted("".join(filter(str.isalnum, text)) for text in said))
    elif len(rows) == 1 and rows[0].turns and rows[0].turns[-1].audio is not None:
        yield "audio", repr(rows[0].turns[-1])
