"""Audio2Tool's figures: the leaderboard's, the paper's and the official code's."""

from voiceprobe.tools_registry.scoring.audio2tool.several import CUTOFFS
from voiceprobe.tools_registry.scoring.figures import (
    Figure,
    TierSums,
    mean_over_tiers,
    ratio,
    total,
)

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
    count = round(total(sums, "samples"))
    found = [
        Figure(
            f"leaderboard_{key}",
            f"{name}, mean over tiers",
            mean_over_tiers(sums, key),
            count,
            True,
        )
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
    return [
        Figure(
            key, name, ratio(hits + total(sums, key) + total(sums, f"multi_{key}"), count), count
        )
        for key, name in _RANKINGS.items()
    ]


def _multi_tool_figures(sums: TierSums) -> list[Figure]:
    count = round(total(sums, "multi"))
    return [
        Figure(f"multi_{key}", f"{name}, several tools", total(sums, f"multi_{key}") / count, count)
        for key, name in (_SETS | _RANKINGS).items()
        if count
    ]
