"""Runs whose rows expect a reply, where words about calls would mislead."""

from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.demo.count_wording import count_in_words
from voiceprobe.demo.findings.blocks import Finding
from voiceprobe.demo.wording import VERDICT_BADGES
from voiceprobe.tools_registry.scoring import replies

PASS_LABEL = "Wholly right"

_FIGURES = {
    "answer_accuracy": ("answered {} right", "question"),
    "wer": ("had a word error rate of {}", "transcription"),
    "cer": ("had a character error rate of {}", "transcription"),
    "refusal_rate": ("refused {}", "request"),
}


def is_of_replies(summary: Mapping[str, Any]) -> bool:
    """Whether no call was scored, and replies were asked for."""
    has_replies = summary["rules"] == replies.NAME or bool(_FIGURES.keys() & summary["figures"])
    return has_replies and summary["tool_accuracy"] is None


def rules_in_effect(summary: Mapping[str, Any]) -> str:
    """A reply goes to its own rules, whichever the run has for calls."""
    return replies.NAME if is_of_replies(summary) else str(summary["rules"])


def verdict_word(verdict: Any, summary: Mapping[str, Any]) -> str:
    is_open = verdict == "no_call" and is_of_replies(summary)
    return "for a judge to score" if is_open else VERDICT_BADGES[verdict].word.lower()


def reply_findings(system: str, summary: Mapping[str, Any]) -> Iterator[Finding]:
    for name, (words, noun) in _FIGURES.items():
        if (figure := summary["figures"].get(name)) and figure["value"] is not None:
            (low, high), share = figure["interval"], f"{figure['value']:.1%}"
            yield Finding(
                f"Over {count_in_words(figure['count'], noun)}, {system} {words.format(share)} "
                f"(95% interval {low:.0%} to {high:.0%})."
            )
    if (unscored := summary["samples"] - summary["labelled"]) and summary["errors"]:
        yield Finding(f"No rule can score {count_in_words(unscored, 'result')} of {system}.")
    elif unscored:
        yield Finding(f"{system} gave {count_in_words(unscored, 'answer')} that no rule can score.")
