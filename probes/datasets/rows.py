"""A sample as a row of our format, in the shortest form that loses nothing."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.probes.datasets.native import TAGS_FIELD, VERBATIM_FIELD, is_plain_tag
from voiceprobe.probes.datasets.sample import NO_CONTEXT, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

_CALL = frozenset({"call"})
_NO_CALL = frozenset({"no_call"})


def _json_form(value: object) -> object:
    return dict(value) if isinstance(value, Mapping) else str(value)


_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=_json_form)


def sample_row(
    sample: Sample, file_names: Sequence[str | None] | None = None, tools: Any = None
) -> dict[str, Any]:
    """The row that `read_native` reads as this sample.

    `file_names` has one for each turn, and without it no audio is named. `tools` is a file's name
    or a list of tools, and None leaves the row to the folder's `tools.json`.
    """
    row: dict[str, Any] = {"sample_id": sample.sample_id}
    row |= _turn_fields(sample.turns, file_names or [None] * len(sample.turns))
    if sample.expectation is not None:
        row |= _label_fields(sample.expectation)
    if tools is not None:
        row["tools"] = tools
    if sample.context is not NO_CONTEXT and sample.context != NO_CONTEXT:
        row["context"] = {k: v for k, v in vars(sample.context).items() if v is not None}
    if sample.condition is not None:
        row["condition"] = sample.condition.to_dict()
    for name, value in sample.tags.items():
        (row if is_plain_tag(name) else row.setdefault(TAGS_FIELD, {}))[name] = value
    return row


def row_line(row: Mapping[str, Any]) -> bytes:
    try:
        return (_ENCODER.encode(row) + "\n").encode(errors="replace")
    except (ValueError, TypeError) as error:
        raise VoiceprobeError(
            f"Sample {row['sample_id']} cannot be saved as JSON: {error}. Change that value."
        ) from None


def _turn_fields(turns: Sequence[SampleTurn], names: Sequence[str | None]) -> dict[str, Any]:
    listed = [_turn(turn, name) for turn, name in zip(turns, names, strict=True)]
    last = turns[-1] if turns else None
    ends_with_request = last and last.role == "user" and not (last.calls or last.results)
    if not (ends_with_request and all(map(_is_ordinary, turns, names))):
        return {"turns": listed, VERBATIM_FIELD: True}
    if len(listed) > 1:
        return {"turns": listed}
    del listed[0]["role"]
    return listed[0]


def _is_ordinary(turn: SampleTurn, file_name: str | None) -> bool:
    has_content = file_name or (turn.text or "").strip() or (turn.calls and turn.role != "user")
    return bool(has_content) and turn.text != ""


def _turn(turn: SampleTurn, file_name: str | None) -> dict[str, Any]:
    fields: dict[str, Any] = {"role": turn.role}
    if file_name:
        fields["file_name"] = file_name
    if turn.text is not None:
        fields["text"] = turn.text
    if turn.calls:
        fields["calls"] = [call.to_dict() for call in turn.calls]
    if turn.results:
        fields["results"] = list(turn.results)
    return fields


def _label_fields(label: Expectation) -> dict[str, Any]:
    extras = (label.answer, label.reference_reply, label.rival, label.published)
    if extras == (None, None, None, None) and not label.results:
        if label.decisions == _CALL and len(label.alternatives) == 1 and label.alternatives[0]:
            return {"calls": [call.to_dict() for call in label.alternatives[0]]}
        if label.decisions == _NO_CALL and not label.alternatives:
            return {"calls": []}
    return {"expect": label.to_dict()}
