"""Accepting, correcting, rejecting and restoring rows."""

from dataclasses import replace
from pathlib import Path

from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.experiments.collecting.journal import Action
from voiceprobe.probes.experiments.collecting.rows import ACCEPTED, Row, with_label, with_request
from voiceprobe.probes.experiments.collecting.store import Collection, editing
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation


def accept(folder: Path, row: Row, words: str | None = None, call: str | None = None) -> None:
    """Accept the row, with its words and its call as a person typed them. None changes nothing.

    The label goes to each recording of the card that has the same words and label as this one.
    """
    label = _typed_label(row, call)
    text = row.request.text if words is None else words.strip() or None
    if text is None and row.audio is None:
        raise VoiceprobeError("A row with no recording needs words. Write them, or reject it.")
    is_reworded, is_relabelled = text != row.request.text, label != row.sample.expectation
    with editing(folder) as collection:
        collection.check_unchanged(row)
        changes = []
        # New words say what one speaker said, which tells nothing about the others.
        for each in [row] if is_reworded else _alike(collection, row):
            fields = with_request(each, text=text) if is_reworded else each.fields
            fields = with_label(fields, label) if is_relabelled else fields
            changes.append(collection.change(each.sample_id, fields | {"label": ACCEPTED}))
        action: Action = "correct" if is_reworded or is_relabelled else "accept"
        collection.save(action, text or row.sample_id, changes)


def reject(folder: Path, row: Row) -> None:
    """The row leaves the set. The journal keeps it, and its recording stays in the folder."""
    with editing(folder) as collection:
        collection.check_unchanged(row)
        collection.save("reject", row.title, [collection.change(row.sample_id, None)])


def restore(folder: Path, sample_id: str) -> None:
    with editing(folder) as collection:
        for gone in collection.rejected:
            if gone.sample_id == sample_id:
                changes = [collection.change(sample_id, gone.before, gone.position)]
                collection.save("restore", rejected_rows(collection)[sample_id], changes)
                return
    raise VoiceprobeError(f"{sample_id} is not among the rejected rows. It may be back already.")


def rejected_rows(collection: Collection) -> dict[str, str]:
    """The words of each, by its id."""
    steps = (step for step in collection.steps if step.action == "reject")
    words = {change.sample_id: step.subject for step in steps for change in step.changes}
    return {change.sample_id: words[change.sample_id] for change in collection.rejected}


def next_to_review(rows: list[Row], after: str | None = None) -> Row | None:
    """The first that is not accepted, looking on from the row `after` and round to it."""
    ids = [row.sample_id for row in rows]
    start = ids.index(after) + 1 if after in ids else 0
    return next((row for row in rows[start:] + rows[:start] if not row.is_accepted), None)


def _typed_label(row: Row, call: str | None) -> Expectation:
    label = row.sample.expectation
    # A label with alternatives does not survive being read back from its text.
    if call is not None and call.strip() != str(label or ""):
        typed = Expectation.from_text(call, row.sample.tools)
        # The withdrawn or overheard call is still the tempting one, unless it is now the label.
        rival = label.rival if label and label.rival not in typed.calls else None
        label = replace(typed, rival=typed.rival or rival)
    if label is None:
        raise VoiceprobeError('This row has no label. Write the expected call, or "none".')
    if faults := label_faults(replace(row.sample, expectation=label)):
        raise VoiceprobeError(faults[0])
    return label


def _alike(collection: Collection, row: Row) -> list[Row]:
    def likeness(each: Row) -> object:
        return each.utterance, [turn.text for turn in each.sample.turns], each.sample.expectation

    return [each for each in collection.rows.values() if likeness(each) == likeness(row)]
