"""The `audio2tool` rules: the official parser and scorer, quirks included.

Only the first call is compared with the primary gold call.
"""

import json
import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall, forms_in
from voiceprobe.tools_registry.json_values import find_fault, repair_surrogates, show
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    ArgumentComparison,
    CallComparison,
    Comparison,
    Figure,
    Mark,
    Reason,
    RuleSet,
    TierSums,
    accepted_calls,
    best,
    mean_over_tiers,
    ratio,
    tally,
    total,
    unpaired_arguments,
    with_unpaired,
)
from voiceprobe.tools_registry.scoring.marking import json_or_none
from voiceprobe.tools_registry.scoring.typed import values_match
from voiceprobe.tools_registry.tools import Call, Registry

_OPENING = re.compile(r"(?<!\w)(\w++)\s*+\(")
_STOP = re.compile(r"[)\n]|\Z")
# The space after "=" may be given back, which keeps a key that has no other value.
_ARGUMENT = re.compile(r"""(?<!\w)(\w++)\s*+=\s*['"]?([^,'"]++)""")


def parse_text(text: str) -> Call | None:
    """The first call only, with every value as text, cut at a comma, a quote mark or ")"."""
    stop = -1
    for opening in _OPENING.finditer(text):
        if stop < opening.end() and (found := _STOP.search(text, opening.end())):
            stop = found.start()
        if text.startswith(")", stop):
            pairs = _ARGUMENT.findall(text[opening.end() : stop])
            return Call(opening[1], {key: value.strip() for key, value in pairs})
    name = next((word[:-2] for word in text.split() if word.endswith("()")), "")
    return Call(name) if name else None


def read_calls(answer: Answer) -> Sequence[Call]:
    """Native calls win over the text, and are the only way for a second call to count."""
    if answer.native_calls:
        return [_native_call(entry) for entry in answer.native_calls]
    if not answer.raw:
        return answer.calls
    call = parse_text(repair_surrogates(answer.raw))
    return [call] if call else []


def _native_call(entry: Any) -> Call:
    function = entry.get("function", entry) if isinstance(entry, Mapping) else None
    if not isinstance(function, Mapping):
        return Call("")
    name, arguments = function.get("name"), function.get("arguments")
    if isinstance(arguments, str):
        arguments = json_or_none(arguments)
    is_usable = isinstance(arguments, dict) and not find_fault(arguments)
    return Call(
        repair_surrogates(name) if isinstance(name, str) else "",
        dict(arguments or {}) if is_usable else {},
    )


def plain_name(name: str) -> str:
    """On each line, all from the first "(" to the last ")" goes, and later calls with it."""
    if "(" in name:
        name = "\n".join(_without_arguments(line) for line in name.split("\n"))
    return name.strip().lower()


def _without_arguments(line: str) -> str:
    start, end = line.find("("), line.rfind(")")
    return line[:start] + line[end + 1 :] if 0 <= start < end else line


def plain_value(value: Any) -> str:
    return "" if value is None else str(value).strip().lower()


def leaderboard_text(calls: Sequence[Call]) -> tuple[str, list[str]]:
    """A submission's `prediction`, and a warning for what the official parser would not keep."""
    texts = [_call_text(call) for call in calls]
    warnings = [w for call, text in zip(calls, texts, strict=True) for w in _losses(call, text)]
    return " ".join(texts), warnings


def _call_text(call: Call) -> str:
    arguments = ", ".join(f"{name}={_value_text(value)}" for name, value in call.arguments.items())
    return f"{call.name}({arguments})"


def _value_text(value: Any) -> str:
    if value is None or (isinstance(value, str) and not value.strip()):
        return " "  # The only spelling that the parser keeps as an empty value.
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    # A line break would hide the whole call from the parser.
    return text.replace("\n", " ")


def _losses(call: Call, text: str) -> list[str]:
    read = parse_text(text) or Call("")
    losses = []
    if plain_name(read.name) != call.name.strip().lower():
        losses.append(f"{call.name}: the official parser reads the name as {show(read.name)}.")
    for name, value in call.arguments.items():
        meant = (value or "") if isinstance(value, str | None) else _value_text(value)
        if name not in read.arguments:
            losses.append(f"{call.name}: the official parser loses {name}={show(value)}.")
        elif read.arguments[name] != meant.strip():
            kept = show(read.arguments[name])
            losses.append(f"{call.name}: the official parser reads {name}={show(value)} as {kept}.")
    return losses


CUTOFFS = (1, 2, 3, 5)


def set_scores(made: Sequence[str], wanted: Sequence[str]) -> dict[str, float]:
    """Measures of several tools compare names only, the primary one first."""
    ours, gold, additional = set(made), set(wanted), wanted[1:]
    shared = len(ours & gold)
    return {
        "set_precision": shared / len(ours) if ours else 0,
        "set_recall": shared / len(gold),
        "set_f1": 2 * shared / (len(ours) + len(gold)),
        "all_tools_match": int(ours == gold),
        "primary_match": int(made[:1] == wanted[:1]),
        "additional_recall": sum(name in ours for name in additional) / max(len(additional), 1),
    }


def ranking_scores(made: Sequence[str], wanted: Sequence[str]) -> dict[str, float]:
    """A repeated name gains again, so NDCG can exceed 1, as it does in the official code."""
    gold = set(wanted)
    gains = [1 / math.log2(rank + 2) if name in gold else 0 for rank, name in enumerate(made)]
    ideal = [1 / math.log2(rank + 2) for rank in range(len(gold))]
    scores = {"ndcg": sum(gains) / sum(ideal)}
    for cutoff in CUTOFFS:
        scores[f"recall_at_{cutoff}"] = len(gold.intersection(made[:cutoff])) / len(gold)
        scores[f"ndcg_at_{cutoff}"] = sum(gains[:cutoff]) / sum(ideal[:cutoff])
    return scores


def tool_counts(made: Sequence[str], wanted: Sequence[str]) -> dict[str, float]:
    """One sample's share of the figures, under the denominator that the official code gives it."""
    if not wanted:
        return {"unranked": 1}
    if len(wanted) > 1:
        scores = set_scores(made, wanted) | ranking_scores(made, wanted)
        return {"multi": 1} | {f"multi_{key}": score for key, score in scores.items() if score}
    if len(made) > 1:
        return {key: score for key, score in ranking_scores(made, wanted).items() if score}
    # One call against one: all nine ranking scores are 1, or all are 0.
    return {"sole_hits": 1} if made == wanted else {}


NAME = "audio2tool"
_REASONS = {
    Mark.WRONG: Reason.WRONG_VALUE,
    Mark.MISSING: Reason.MISSING_ARGUMENT,
    Mark.EXTRA: Reason.EXTRA_ARGUMENT,
}


def compare(answer: Answer, expectation: Expectation, _registry: Registry) -> Comparison:
    """The registry plays no part: nothing is validated, converted or filled in."""
    made = () if answer.crashed else read_calls(answer)
    alternatives = expectation.accepted_alternatives
    if made:
        is_accepted = "any_call" in expectation.decisions
    else:
        is_accepted = not answer.crashed and (expectation.accepts_no_call or () in alternatives)
    if is_accepted:
        return Comparison(NAME, accepted_calls(made[:1]), 1, 1, 1.0, tool_counts((), ()))
    results = [_against(made, gold, expectation, answer.crashed) for gold in alternatives if gold]
    if results:
        return best(results)
    calls, counts = with_unpaired({}, made[:1], ()), tool_counts((), ())
    if made and made[0].arguments:
        counts["slot_faults"] = len(made[0].arguments)
    reason = Reason.CRASHED if answer.crashed else Reason.of_calls(len(made), 0)
    return Comparison(NAME, calls, 0, 0, 0.0, counts, reason)


def _against(
    made: Sequence[Call], wanted: Sequence[GoldCall], expectation: Expectation, crashed: bool
) -> Comparison:
    call, gold = made[0] if made else None, wanted[0]
    made_names = [plain_name(item.name) for item in made]
    gold_names = [plain_name(name) for name in _gold_names(wanted, expectation)]
    counts = tool_counts(made_names, gold_names)
    arguments = mark_arguments(call.arguments if call else {}, gold)
    right, faults = tally(arguments)
    f1 = 2 * right / (2 * right + faults) if faults else 1.0
    if call and made_names[0] == gold_names[0]:
        mark = Mark.WRONG if faults else Mark.RIGHT
        pair = CallComparison(mark, call, 0, gold, arguments, call.name != gold.name)
        _add(counts, slots_right=right, slot_faults=faults)
        reason = next((_REASONS[a.mark] for a in arguments if a.mark is not Mark.RIGHT), None)
        return Comparison(NAME, (pair,), 1, int(not faults), f1, counts, reason)
    # The official code credits the arguments of a wrong tool. The leaderboard does not.
    _add(counts, slot_faults=2 * right + faults, wrong_tool_f1=0 if crashed else f1)
    mark, index = (Mark.WRONG, 0) if call else (Mark.MISSING, None)
    pair = CallComparison(mark, call, index, gold, unpaired_arguments(call, gold))
    reason = Reason.CRASHED if crashed else Reason.WRONG_TOOL if call else Reason.NO_CALL
    return Comparison(NAME, (pair,), 0, 0, 0.0, counts, reason)


def _add(counts: dict[str, float], **more: float) -> None:
    counts.update({key: count for key, count in more.items() if count})


def _gold_names(wanted: Sequence[GoldCall], expectation: Expectation) -> list[str]:
    """The label's own strings where there are any, since calls run together count as one."""
    additional = (expectation.published or {}).get("additional_tool_calls")
    if isinstance(additional, list | tuple):
        return [wanted[0].name, *map(str, additional)]
    return [gold.name for gold in wanted]


def mark_arguments(made: Mapping[str, Any], gold: GoldCall) -> tuple[ArgumentComparison, ...]:
    """Keys ignore case and outer spaces. Where two collide, the later one wins."""
    if gold.arguments is None:
        return ()
    given = {name.strip().lower(): name for name in made}
    marks = []
    for key, gold_name in {name.strip().lower(): name for name in gold.arguments}.items():
        accepted = gold.arguments[gold_name]
        if key in given:
            name = given.pop(key)
            mark = Mark.RIGHT if _matches(made[name], accepted) else Mark.WRONG
            marks.append(ArgumentComparison(name, mark, made[name], accepted))
        elif not accepted.omissible:
            marks.append(ArgumentComparison(gold_name, Mark.MISSING, None, accepted))
    marks += [ArgumentComparison(name, Mark.EXTRA, made[name]) for name in given.values()]
    return tuple(marks)


def _matches(value: Any, accepted: Accepted) -> bool:
    if any(forms_in(accepted)):  # The publisher has no rule for these.
        return values_match(value, accepted, {})
    text = plain_value(value)
    for gold in accepted.values:
        if text == plain_value(gold if isinstance(gold, str) else Accepted.of(gold).example):
            return True
    return accepted.takes_as_free_text(value)


_LEADERBOARD = {"tool_accuracy": "Tool Acc", "exact_match": "Exact Match", "param_f1": "Param F1"}
_SETS = {
    "set_precision": "Set precision",
    "set_recall": "Set recall",
    "set_f1": "Set F1",
    "all_tools_match": "All tools match",
    "primary_match": "Primary tool match",
    "additional_recall": "Additional tool recall",
}
_RANKINGS = {
    **{f"recall_at_{cutoff}": f"Recall@{cutoff}" for cutoff in CUTOFFS},
    "ndcg": "NDCG",
    **{f"ndcg_at_{cutoff}": f"NDCG@{cutoff}" for cutoff in CUTOFFS},
}


def figures(sums: TierSums) -> list[Figure]:
    """The leaderboard's, the paper's and the official code's."""
    count = round(total(sums, "samples"))
    means = {key: mean_over_tiers(sums, key) for key in _LEADERBOARD}
    found = [
        Figure(f"leaderboard_{key}", f"{name}, mean over tiers", means[key], count, True)
        for key, name in _LEADERBOARD.items()
    ]
    right = total(sums, "slots_right")
    slot_f1 = ratio(2 * right, 2 * right + total(sums, "slot_faults"))
    ungated = ratio(total(sums, "param_f1") + total(sums, "wrong_tool_f1"), count)
    found.append(Figure("slot_f1_micro", "Slot F1, micro-averaged", slot_f1, count))
    found.append(Figure("param_f1_ungated", "Param F1, whatever the tool", ungated, count))
    return found + _ranking_figures(sums, count) + _multi_tool_figures(sums)


def _ranking_figures(sums: TierSums, samples: int) -> list[Figure]:
    count, hits = samples - round(total(sums, "unranked")), total(sums, "sole_hits")
    scores = {key: hits + total(sums, key) + total(sums, f"multi_{key}") for key in _RANKINGS}
    return [Figure(key, name, ratio(scores[key], count), count) for key, name in _RANKINGS.items()]


def _multi_tool_figures(sums: TierSums) -> list[Figure]:
    count = round(total(sums, "multi"))
    return [
        Figure(f"multi_{key}", f"{name}, several tools", total(sums, f"multi_{key}") / count, count)
        for key, name in (_SETS | _RANKINGS).items()
        if count
    ]


AUDIO2TOOL = RuleSet(
    NAME,
    "Audio2Tool's official rules: the first call counts, and values compare as text.",
    compare,
    figures,
    caveat=(
        "Param F1 is 0 for a wrong tool, as the leaderboard states; its own parser is not public. "
        "A sample that failed to run counts as wrong, where the official code leaves it out."
    ),
)
