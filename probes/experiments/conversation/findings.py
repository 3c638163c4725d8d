"""What a conversation's run shows with no judge."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from voiceprobe.probes.experiments.conversation.history import TurnPart, digest_after
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.saved import SavedRun


def findings(run: SavedRun) -> dict[str, Any]:
    return {
        "mode": run.settings["mode"],
        "rules": run.rules,
        "condition": run.condition.to_dict(),
        "planned": run.planned,
        "systems": {system: _of_system(turns_of(run, system)) for system in run.systems},
    }


def turns_of(run: SavedRun, system: str) -> list[Record]:
    """A system's results, conversation by conversation and in the order of their turns."""
    return [record for records in conversations_of(run, system) for record in records]


def conversations_of(run: SavedRun, system: str) -> list[list[Record]]:
    """Without the turns that are still to be run again, since an earlier one went another way."""
    by_name: dict[str, list[Record]] = {}
    for record in run.records(system):
        by_name.setdefault(_conversation(record), []).append(record)
    ordered = [sorted(records, key=lambda record: record.turn) for records in by_name.values()]
    if run.settings["mode"] != "continuous":
        return ordered
    return [list(_while_unbroken(records)) for records in ordered]


def categories_of(record: Record) -> list[str]:
    given = record.tags.get("categories") or []
    return [str(name) for name in (given if isinstance(given, list) else [given])]


def _while_unbroken(records: Iterable[Record]) -> Iterator[Record]:
    digest = ""
    for record in records:
        if record.part(TurnPart).history_hash != digest:
            return
        yield record
        digest = digest_after(digest, record)


def _of_system(records: Sequence[Record]) -> dict[str, Any]:
    # An open answer has no score until it is judged.
    labelled = [r for r in records if r.expect and not r.is_open]
    wrong = [record for record in labelled if not record.is_right]
    first_wrong: dict[str, int | None] = dict.fromkeys(map(_conversation, records))
    first_wrong |= {_conversation(record): record.turn for record in reversed(wrong)}
    categories = sorted({name for record in labelled for name in categories_of(record)})
    revealed = [record for record in records if record.part(TurnPart).retry_score]
    return _tally(labelled) | {
        "call_turns": _tally(r for r in labelled if r.expected_tools),
        "by_category": {
            name: _tally(r for r in labelled if name in categories_of(r)) for name in categories
        },
        "first_wrong_turn": wrong[0].turn if wrong else None,
        "first_wrong_by_conversation": first_wrong,
        "retries": {
            "revealed": len(revealed),
            "recovered": sum(
                not record.is_right and record.part(TurnPart).has_recovered for record in revealed
            ),
        },
        "unanswered": sum(record.part(TurnPart).unanswered for record in records),
        "errors": sum(record.failed_to_run for record in records),
        "as_text": sum(record.oracle for record in records),
    }


def _tally(records: Iterable[Record]) -> dict[str, Any]:
    passes = [record.is_right for record in records]
    return {"turns": len(passes), "passed": sum(passes)}


def _conversation(record: Record) -> str:
    return str(record.tags["conversation"])
