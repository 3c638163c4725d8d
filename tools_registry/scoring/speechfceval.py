"""The `speechfceval` rules, for a set that mixes subsets: each row names its own scorer."""

from dataclasses import replace

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import acebench, bfcl
from voiceprobe.tools_registry.scoring.comparison import Answer, Comparison
from voiceprobe.tools_registry.scoring.figures import Figure, TierSums, mean_over_tiers, total
from voiceprobe.tools_registry.tools import Registry

NAME = "speechfceval"
DESCRIPTION = "SpeechFCEval: the BFCL or the ACEBench match, whichever the subset uses."
CAVEAT = (
    "An output with no <tool_call> block is read by our parser, where the publisher's finds no "
    "call. The published overall figure is the mean of all five subsets."
)


def compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    is_acebench = (expectation.published or {}).get("scorer") == acebench.NAME
    scorer = acebench.compare if is_acebench else bfcl.compare
    return replace(scorer(answer, expectation, registry), rules=NAME)


def figures(sums: TierSums) -> list[Figure]:
    value, count = mean_over_tiers(sums, "exact_match"), round(total(sums, "samples"))
    return [Figure("mean_over_subsets", "Accuracy, mean over subsets", value, count, True)]
