"""Signs that the agent got a turn wrong, so that a person looks at those turns first."""

import re
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from uuid import uuid4

from rapidfuzz import fuzz, utils

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.collection import LOGGED, Collection, Row, editing, read_collection
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.store import Fields
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError

REPEATED_TAG, REPEATS_TAG, UNREAD_TAG = "repeated_as", "repeats", "unreadable_call"
_ASKED_TAG, _DISAGREES_TAG = "second_system", "second_system_calls"
_SAME_WORDS_PERCENT = 75
_MISHEARD_PERCENT = 55
_PROTESTED_PERCENT = 55
_SHORTEST_REPEAT = 8
"""In characters. "Yes" is said many times, to different questions."""
_PROTEST = re.compile(r"^(no|nope|not|wrong)\b")
_INSISTENCE = re.compile(r"\b(i (just |already )?(said|meant|asked|told you)|s not what i)\b")
_SAVED_TOGETHER = 10


def repetitions(texts: Sequence[str | None]) -> list[Fields]:
    """The tags of each of a caller's turns, where one says the one before it again."""
    tags: list[Fields] = [{} for _ in texts]
    for index, (earlier, later) in enumerate(pairwise(texts)):
        if earlier and later and _says_again(earlier, later):
            tags[index][REPEATED_TAG], tags[index + 1][REPEATS_TAG] = later, earlier
    return tags


def _says_again(earlier: str, later: str) -> bool:
    earlier, later = (" ".join(utils.default_process(text).split()) for text in (earlier, later))
    if _INSISTENCE.search(later):
        return True
    if min(len(earlier), len(later)) < _SHORTEST_REPEAT:
        return False
    if _PROTEST.match(later):
        return fuzz.token_set_ratio(earlier, later) >= _PROTESTED_PERCENT
    # Words that only one has are fillers, or were misheard as others that are spelt much alike.
    before, after = earlier.split(), later.split()
    lost, gained = ([w for w in a if w not in b] for a, b in ((before, after), (after, before)))
    if not (lost and gained):
        return 2 * min(len(before), len(after)) >= max(len(before), len(after))
    is_alike = fuzz.ratio("".join(lost), "".join(gained)) >= _MISHEARD_PERCENT
    return is_alike and fuzz.ratio(earlier, later) >= _SAME_WORDS_PERCENT


def unchecked(collection: Collection, system_name: str) -> list[Row]:
    """Those with the agent's own label that this system has not been asked about."""
    rows = collection.rows.values()
    return [r for r in rows if r.tag("label") == LOGGED and r.tag(_ASKED_TAG) != system_name]


def ask_second_system(folder: Path, system: System, progress: Progress = no_progress) -> list[str]:
    """Mark the turns where it would do something else. No label changes. Gives a line per fault."""
    name, step_id, faults = system.spec.name, uuid4().hex, []
    rows = unchecked(read_collection(folder), name)
    for first in range(0, len(rows), _SAVED_TOGETHER):
        marked = []
        for number, row in enumerate(rows[first : first + _SAVED_TOGETHER], start=first):
            progress(f"{name} listens to {row.sample_id}", number / len(rows))
            try:
                trial = prepare(row.sample, Condition())
            except VoiceprobeError as error:
                faults.append(str(error))
                continue
            result = run_prepared(trial, system, progress=progress)
            if result.error is not None:
                faults.append(f"{name} gave no answer for {row.sample_id}: {result.error}")
                continue
            fields = {k: v for k, v in row.fields.items() if k != _DISAGREES_TAG}
            if not result.to_record().is_right:
                fields[_DISAGREES_TAG] = "; ".join(map(str, result.calls)) or "no call"
            marked.append((row, fields | {_ASKED_TAG: name}))
        with editing(folder) as collection:
            # A person may have reviewed some meanwhile.
            changes = [
                collection.change(row.sample_id, fields)
                for row, fields in marked
                if (now := collection.rows.get(row.sample_id)) and now.fields == row.fields
            ]
            collection.save("check", name, changes, step_id=step_id)
    return faults


def doubts(row: Row) -> list[str]:
    """Why the row should be looked at early, a sentence for each reason."""
    found = []
    if calls := row.tag(_DISAGREES_TAG):
        found.append(f"A second system, {row.tag(_ASKED_TAG)}, disagrees. Its answer: {calls}.")
    if later := row.tag(REPEATED_TAG):
        found.append(f"The caller repeated themselves in their next turn: “{later}”")
    if earlier := row.tag(REPEATS_TAG):
        found.append(f"The caller repeats themselves here. Before, they said: “{earlier}”")
    if fault := row.tag(UNREAD_TAG):
        found.append(f"The agent's call could not be read. {fault}")
    return found


def doubtful_first(rows: Sequence[Row]) -> list[Row]:
    """Accepting a row does not move it, so a reviewer keeps their place."""

    def weight(row: Row) -> int:
        is_broken = row.tag("label") == LOGGED and bool(label_faults(row.sample))
        return 2 * (len(doubts(row)) + is_broken) - bool(row.tag(REPEATS_TAG))

    return sorted(rows, key=weight, reverse=True)
