"""What a conversation's run shows with no judge."""

from collections.abc import Iterable, Sequence
from typing import Any

from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart, categories_of, conversation_of, turns_of
from voiceprobe.probes.runs.saved import SavedRun


def findings(run: SavedRun) -> dict[str, Any]:
    return {
        "mode": run.settings["mode"],
        "rules": run.rules,
        "condition": run.condition.to_dict(),
        "planned": run.planned,
        "systems": {system: _of_system(turns_of(run, system)) for system in run.systems},
    }


def _of_system(records: Sequence[Record]) -> dict[str, Any]:
    # An open answer has no score until it is judged.
    labelled = [r for r in records if r.expect and not r.is_open]
    wrong = [record for record in labelled if not record.is_right]
    first_wrong: dict[str, int | None] = dict.fromkeys(map(conversation_of, records))
    first_wrong |= {conversation_of(record): record.turn for record in reversed(wrong)}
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
