"""A sweep's levels, rates and outcomes in words."""

from collections.abc import Mapping
from typing import Any

from voiceprobe.probes.suite.sweep.analysis import points_of
from voiceprobe.probes.suite.sweep.point import tier_order

Found = Mapping[str, Any]
"""`findings`, or a part of it."""

_OUTCOMES = {
    "right": "Right",
    "asked": "Asked",
    "did_nothing": "Did nothing",
    "wrong_action": "Wrong action",
    "wrong_high_risk": "Wrong high-risk action",
    "unparsable": "Unparsable",
    "failed": "Failed to run",
}
# Without a label, nobody can say which of two answers is the wrong one.
_WITHOUT_LABEL = {
    "right": "Same as clean",
    "wrong_action": "Other action",
    "wrong_high_risk": "Other high-risk action",
}


def outcome_words(is_labelled: bool) -> dict[str, str]:
    return _OUTCOMES if is_labelled else _OUTCOMES | _WITHOUT_LABEL


def is_labelled(found: Found) -> bool:
    return bool(found["measure"] == "accuracy")


def level(snr_db: float | None) -> str:
    if snr_db is None:
        return "Clean"
    return f"{snr_db:+g} dB" if snr_db else "0 dB"


def is_clean(point: Found) -> bool:
    return point["snr_db"] is None and "cabin" not in point


def step_name(point: Found) -> str:
    """Its level, or a cabin's name with the SNR that was measured there."""
    if "cabin" not in point:
        return level(point["snr_db"])
    measured_db = point["measured_snr_db"]
    snr = "" if measured_db is None else f" ({level(round(measured_db))})"
    return f"{point['cabin']}{snr}"


def step_heading(found: Found) -> str:
    return "SNR" if found["speech_dbfs"] is None else "Step (SNR)"


def tier_name(tier: str) -> str:
    return f"Tier {tier}" if tier.isdecimal() else tier


def with_interval(rate: Found) -> str:
    low, high = rate["interval"]
    return f"{rate['value']:.0%} ({low * 100:.0f}-{high * 100:.0f}) of {rate['count']}"


def out_of(rate: Found) -> str:
    return f"{round(rate['value'] * rate['count'])} of {rate['count']}"


def word_figure(found: Found) -> tuple[str, str] | None:
    """The key and name of the figure on words: WER, or what stands in where no words are known."""
    for key, name in ("wer", "WER"), ("transcript_drift", "Transcript drift"):
        curves = (curve for system in found["systems"] for curve in system["curves"])
        if any(point[key] for curve in curves for point in curve["points"]):
            return key, name
    return None


def tiers_of(system: Found) -> list[str]:
    """Empty where there is only one, which would repeat the totals."""
    tiers = {tier for point in points_of(system) for tier in point["by_tier"]}
    return sorted(tiers, key=tier_order) if len(tiers) > 1 else []
