"""Fit the matcher's weights: `python -m tests.request_sets.fit_weights [FOLDER...]`.

It learns from the tuning sets, from any further data set folders, and from the bundled tools'
examples put to those tools without their examples. It prints the tables for
matcher/tool_choice.py and text/tool_search.py, and how each registry fares when left out.
"""

import json
import random
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from voiceprobe.probes.systems.chat.caller import EMBEDDING_MODEL
from voiceprobe.probes.systems.matcher import tool_choice
from voiceprobe.probes.systems.matcher.caller import use_matcher
from voiceprobe.probes.systems.text.words import split_words
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry

TUNING = Path(__file__).parent / "tuning"
SINGLE_CLAUSE_TIERS = (None, "direct", "parametric", "implicit")
EXAMPLES_PER_TOOL = 4
STRANGERS_PER_SET = 100
FEW_TOOLS = 4
RIDGE = 0.1
# The sets hold too few opposites to show what it costs to do the reverse of what was asked.
SET_BY_HAND = {"opposite_direction": -1.0, "opposite_of_pair": -2.0}
# Even odds fall a little above the reader's floor, and a typical request near 0.7.
CONFIDENCE_AT_EVEN_ODDS = 0.46
CONFIDENCE_PER_LOG_ODDS = 0.06


@dataclass
class RequestSet:
    name: str
    family: str
    """Sets that share tools are left out together."""
    tools: Registry
    requests: list[tuple[str, str]]
    strangers: int = STRANGERS_PER_SET
    """How many requests from other fields are put to it."""


@dataclass
class Row:
    source: RequestSet
    evidence: list[dict[str, float]]
    right: int | None
    """The right candidate's position, if it is among them."""
    is_stranger: bool
    """Whether the request was meant for another registry."""


def read_sets(folders):
    sets = []
    for folder in folders:
        rows = map(json.loads, (folder / "metadata.jsonl").read_text().splitlines())
        requests = [
            (row["text"], row["calls"][0]["name"])
            for row in rows
            if len(row["calls"]) == 1 and row.get("tier") in SINGLE_CLAUSE_TIERS
        ]
        has_tools = (folder / "tools.json").exists()
        tools = load_registry(folder / "tools.json") if has_tools else bundled_registry()
        if requests:
            family = folder.name if has_tools else "bundled"
            sets.append(RequestSet(folder.name, family, tools, requests))
    for domain in sorted({tool.domain for tool in bundled_registry()}):
        tools = bundled_registry(domain)
        bare = Registry(replace(tool, examples=()) for tool in tools)
        requests = [(text, t.name) for t in tools for text in t.examples[::2][:EXAMPLES_PER_TOOL]]
        sets.append(RequestSet(f"{domain} without examples", "bundled", bare, requests))
    return sets + [few_tools_of(one) for one in sets if one.family != "bundled"]


def few_tools_of(one):
    names = random.Random(one.name).sample(sorted({name for _, name in one.requests}), FEW_TOOLS)
    tools = Registry(tool for tool in one.tools if tool.name in names)
    requests = [(text, name) for text, name in one.requests if name in names]
    return RequestSet(
        f"{one.name}, {FEW_TOOLS} tools", one.family, tools, requests, len(requests) * 2
    )


def gather(sets):
    rows = []
    for one in sets:
        # The registries written for tuning are each in a field of their own.
        others = [s for s in sets if s.family not in (one.family, "bundled")]
        strangers = [
            (text, None) for s in others if (TUNING / s.name).is_dir() for text, _ in s.requests
        ]
        requests = one.requests + random.Random(one.name).sample(strangers, one.strangers)
        with use_matcher(EMBEDDING_MODEL) as matcher:
            clauses = [split_words(text) for text, _ in requests]
            found = list(matcher.reader(one.tools).candidates(clauses, max_behind_best=np.inf))
        for (_, name), candidates in zip(requests, found, strict=True):
            names = [candidate.tool.name for candidate in candidates]
            right = names.index(name) if name in names else None
            rows.append(Row(one, [c.evidence for c in candidates], right, name is None))
    return rows


def fit(names, options, chosen):
    """Weights under which each chosen option is likeliest among its own, by Newton's method."""
    x = np.array([[[option.get(name, 0) for name in names] for option in row] for row in options])
    fitted = np.array([SET_BY_HAND.get(name, 0.0) for name in names])
    ridge = np.diag([1e9 if name in SET_BY_HAND else RIDGE for name in names])
    for _ in range(10):
        odds = np.exp(x @ fitted - (x @ fitted).max(axis=1, keepdims=True))
        shares = odds / odds.sum(axis=1, keepdims=True)
        centred = x - np.einsum("rc,rcn->rn", shares, x)[:, None]
        spread = (centred * np.sqrt(shares)[..., None]).reshape(-1, len(names))
        slope = centred[np.arange(len(x)), chosen].sum(axis=0) - RIDGE * fitted
        fitted += np.linalg.solve(spread.T @ spread + ridge, slope)
    return dict(zip(names, fitted.tolist(), strict=True))


def best_of(row, choice):
    return int(np.argmax([tool_choice.weighed(evidence, choice) for evidence in row.evidence]))


def fit_both(rows):
    found = [row for row in rows if row.right is not None and len(row.evidence) > FEW_TOOLS]
    choice = fit(
        [*tool_choice.CHOICE], [row.evidence for row in found], [row.right for row in found]
    )
    clear = [row for row in rows if row.is_stranger or best_of(row, choice) == row.right]
    against_none = [[row.evidence[best_of(row, choice)], {}] for row in clear]
    odds = fit([*tool_choice.CONFIDENCE], against_none, [int(row.is_stranger) for row in clear])
    confidence = {name: weight * CONFIDENCE_PER_LOG_ODDS for name, weight in odds.items()}
    confidence["constant"] += CONFIDENCE_AT_EVEN_ODDS
    return choice, confidence


def report(one, rows):
    choice, confidence = fit_both([row for row in rows if row.source.family != one.family])
    right = accepted = strangers = 0
    for row in (row for row in rows if row.source is one):
        best = best_of(row, choice)
        is_accepted = (
            tool_choice.weighed(row.evidence[best], confidence) >= tool_choice.MIN_CONFIDENCE
        )
        right += best == row.right
        accepted += best == row.right and is_accepted
        strangers += row.is_stranger and is_accepted
    print(
        f"{one.name}: {right} of {len(one.requests)} right, {accepted} above the floor; "
        f"{strangers} of {one.strangers} from other fields above it"
    )


def main():
    sets = read_sets([*sorted(TUNING.glob("*/")), *map(Path, sys.argv[1:])])
    rows = gather(sets)
    for one in sets:
        report(one, rows)
    for table, digits in zip(fit_both(rows), (1, 3), strict=True):
        print(json.dumps({name: round(weight, digits) for name, weight in table.items()}, indent=4))


if __name__ == "__main__":
    main()
