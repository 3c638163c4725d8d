"""Fits what each piece of evidence for a tool is worth, and then the confidence in a whole call.

Both are regressions of a few weights, on data sets that the network did not learn from.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from random import Random

import numpy as np

from training.exclusions import PROJECT, SHARED_DATA
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import Sample, text_of
from voiceprobe.probes.systems.matcher.caller import Matcher
from voiceprobe.probes.systems.matcher.model import Calibration, certainty_measures
from voiceprobe.probes.systems.matcher.requests.utterance import fluent, read_utterance
from voiceprobe.probes.systems.text.words import split_words
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, Answer, compare
from voiceprobe.tools_registry.tools import Registry

# Rows of the other tiers are several clauses, or are turned away by their grammar.
_ONE_CLAUSE_TIERS = (None, "direct", "parametric", "implicit", "chatter", "no_call")
_FEW_TOOLS = (1, 2, 4)
_RIDGE = 0.3

Contest = tuple[list[list[float]], int]
"""Each option's measures, and the place of the right one."""


def development_sets(omit: Collection[str] = ()) -> list[Sequence[Sample]]:
    """Of Home Assistant's sentences, the odd positions are held out."""
    folders = [
        *SHARED_DATA.glob("human-requests/*/"),
        *PROJECT.glob("tests/request_sets/tuning/*/"),
    ]
    tools = load_registry(SHARED_DATA / "commands-text/home-assistant.tools.json")
    at_home = open_dataset(SHARED_DATA / "commands-text/home-assistant.jsonl", tools).samples[::2]
    return [
        *(open_dataset(each).samples for each in sorted(folders) if each.name not in omit),
        at_home,
    ]


def calibrate(matcher: Matcher, sets: Sequence[Sequence[Sample]]) -> Calibration:
    samples = [sample for own in sets for sample in own]
    with_fewer = [sample for own in sets for size in _FEW_TOOLS for sample in _with_few(own, size)]
    matcher.model.calibration = fitted = _tool_weights(matcher, samples + with_fewer)
    return replace(fitted, confidence=_fit(list(_outcomes(matcher, samples))))


def _wanted(sample: Sample) -> list[str]:
    return [call.name for call in sample.expectation.calls] if sample.expectation else []


def _with_few(samples: Sequence[Sample], size: int) -> list[Sample]:
    """The requests for a few of the tools, and some for none, with only those tools on offer."""
    random = Random(size)
    names = sorted({name for sample in samples for name in _wanted(sample)})
    kept = random.sample(names, min(size, len(names)))
    tools = Registry(tool for tool in samples[0].tools if tool.name in kept)
    served = [sample for sample in samples if _wanted(sample) and set(_wanted(sample)) <= {*kept}]
    unserved = [sample for sample in samples if not _wanted(sample)]
    chosen = served + random.sample(unserved, min(len(served) // 4, len(unserved)))
    return [replace(sample, tools=tools) for sample in chosen]


def _tool_weights(matcher: Matcher, samples: Sequence[Sample]) -> Calibration:
    served: list[Contest] = []
    unserved: list[list[list[float]]] = []
    names: list[str] = []
    for sample in samples:
        wanted = _wanted(sample)
        if len(wanted) > 1 or sample.tags.get("tier") not in _ONE_CLAUSE_TIERS:
            continue
        words = fluent(split_words(text_of(sample.turns)))
        tools, _, evidence = zip(*matcher.reader(sample.tools).candidates(words), strict=True)
        names, measures = list(evidence[0]), [list(each.values()) for each in evidence]
        if not wanted:
            unserved.append(measures)
        served += [(measures, at) for at, tool in enumerate(tools) if [tool.name] == wanted]
    choice = _fit(served)

    def best(measures: list[list[float]]) -> int:
        return int(np.argmax(np.dot(measures, choice)))

    nothing = [0.0] * len(names)
    acts = [([nothing, each[right]], 1) for each, right in served if best(each) == right]
    action = _fit(acts + [([nothing, each[best(each)]], 0) for each in unserved])
    return Calibration(dict(zip(names, choice, strict=True)), dict(zip(names, action, strict=True)))


def _outcomes(matcher: Matcher, samples: Sequence[Sample]) -> Iterator[Contest]:
    for sample in samples:
        said = read_utterance(matcher.reader(sample.tools), split_words(text_of(sample.turns)))
        if said.certainty and sample.expectation:
            measures = certainty_measures(*said.certainty, bool(said.calls))
            answer = Answer(calls=said.calls)
            is_right = compare(DEFAULT_RULES, answer, sample.expectation, sample.tools).passed
            yield [[0.0] * len(measures), measures], int(is_right)


def _fit(contests: Sequence[Contest]) -> list[float]:
    """The weights under which the right options are likeliest, by Newton's method."""
    width = len(contests[0][0][0])
    weights = np.zeros(width)
    for _ in range(15):
        slope, curvature = -_RIDGE * weights, _RIDGE * np.eye(width)
        for options, right in contests:
            measures = np.array(options, float)
            scores = measures @ weights
            shares = np.exp(scores - np.logaddexp.reduce(scores))
            centred = measures - shares @ measures
            slope += centred[right]
            curvature += (centred.T * shares) @ centred
        weights += np.linalg.solve(curvature, slope)
    return [round(weight, 2) for weight in weights.tolist()]
