"""A decision's verdict in a sentence or two."""

from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.probes.blocks import Finding
from voiceprobe.probes.format import count_in_words, label_of
from voiceprobe.probes.runs.decision.measures import MEASURES

Decision = Mapping[str, Any]
Row = Mapping[str, Any]


def verdict_of(decision: Decision) -> Finding:
    rows = {row["system"]: row for row in decision["systems"]}
    left = [rows[name] for name in decision["contenders"]]
    match decision["verdict"]:
        case "winner":
            return _winner(rows[decision["winner"]], decision)
        case "too_close":
            return Finding(_too_close(left, decision), "doubtful")
        case "none_meets":
            return Finding("No system meets every requirement.", "bad")
    if decision["reason"] == "no_rival":
        why = "there is one system and no requirement. Add a rival, or set one"
    elif decision["reason"] == "requirement_not_measured":
        lacking = _said(left[0], "not measured")
        why = f"{label_of(left[0])} leads, but its {lacking} must be measured"
    else:
        why = "the systems have no labelled results on the same samples"
    return Finding(f"No verdict yet: {why}.", "doubtful")


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def _winner(row: Row, decision: Decision) -> Finding:
    rows = decision["systems"]
    if decision["reason"] == "only_one_meets":
        why = f"It {'alone ' * (len(rows) > 1)}meets every requirement."
    else:
        is_of_all = all(each["meets_all"] is not False for each in rows)
        why = f"It is clearly the most accurate{'' if is_of_all else ' of those not ruled out'}"
        why += ", and meets every requirement." if row["meets_all"] else "."
    return Finding(f"The winner is {label_of(row)}. {why}", "good")


def _too_close(left: Sequence[Row], decision: Decision) -> str:
    names = listed([label_of(row) for row in left])
    if len(left) > 1:
        text = f"Too close to call between {names}."
    else:
        unsure = _said(left[0], "unsure")
        text = f"Too close to call: {names} leads, but may miss the requirement on {unsure}."
    if samples := decision["samples_to_settle"]:
        return f"{text} About {count_in_words(samples, 'sample')} in all would settle it."
    if decision["reason"] == "never_differ":
        if not any(row["accuracy"]["value"] for row in left):
            return f"{text} None of them got a sample right."
        return f"{text} The closest never differ on these samples, so add harder ones."
    return f"{text} These results do not say how many samples would settle it."


def _said(row: Row, answer: str) -> str:
    return listed([words for key, words in MEASURES.items() if row[key]["meets"] == answer])
