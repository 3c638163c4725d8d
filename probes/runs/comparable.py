"""Which runs can be set against each other, and how their samples differ under one id."""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.kinds import KINDS
from voiceprobe.probes.runs.hashes import argument_order
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry


def check_comparable(run: SavedRun) -> None:
    if reason := run.traits.incomparable:
        comparable = ", ".join(kind.name for kind in KINDS if not kind.incomparable)
        raise VoiceprobeError(
            f"{run.path} is a run of `{run.kind}`, {reason}, so it cannot be compared or held to a "
            f"pass mark. Read its own findings, or compare runs of: {comparable}."
        )


def check_same_rules(runs: Sequence[SavedRun]) -> None:
    for run in runs:
        if run.rules != runs[0].rules:
            raise VoiceprobeError(
                f"{runs[0].path} was scored by the {runs[0].rules} rules, and {run.path} by "
                f"{run.rules}. Score one again, which runs no model: "
                f"voiceprobe score {run.path} --rules {runs[0].rules} --out NEW"
            )


def samples_of(run: SavedRun) -> dict[str, Sample]:
    """By id. Empty for a run that has lost its copy of them."""
    try:
        return {sample.sample_id: sample for sample in run.dataset.samples}
    except VoiceprobeError:
        return {}


def sample_differences(before: SavedRun, after: SavedRun) -> Iterator[dict[str, Any]]:
    """Each part of a request that differs, in how many `samples`, and as the first has it."""
    earlier, later = samples_of(before), samples_of(after)
    pairs = [(sample, later[name]) for name, sample in earlier.items() if name in later]
    for setting, values_of in _PARTS.items():
        values = ((first.sample_id, *values_of(first, second)) for first, second in pairs)
        if differing := [(name, old, new) for name, old, new in values if old != new]:
            sample_id, old, new = differing[0]
            where = {"samples": len(differing), "sample_id": sample_id}
            yield {"setting": setting, "before": old, "after": new} | where


@lru_cache(maxsize=64)
def tools_digest(tools: Registry) -> str:
    """Of what a system is shown: the order of arguments counts, and a tool's risk does not."""
    shown = [(t.to_openai(), t.examples, argument_order(t.parameters)) for t in tools]
    return _digest(shown)


def setting_digest(sample: Sample) -> str:
    """Of all that a system gets beside the last turn. Results hold the hash of any audio."""
    earlier = [(t.role, t.text, [*map(str, t.calls)], t.results) for t in sample.turns[:-1]]
    return _digest([tools_digest(sample.tools), vars(sample.context), earlier])


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()[:16]


def _tools(sample: Sample) -> str:
    noun = "tool" if len(sample.tools) == 1 else "tools"
    return f"{len(sample.tools)} {noun}, fingerprint {sample.tools.fingerprint[:8]}"


@lru_cache(maxsize=64)
def _first_reordered(before: Registry, after: Registry) -> tuple[str | None, str | None]:
    for tool in before:
        if other := after.get(tool.name):
            old, new = argument_order(tool.parameters), argument_order(other.parameters)
            if old != new and sorted(old) == sorted(new):
                return f"{tool.name}({', '.join(old)})", f"{tool.name}({', '.join(new)})"
    return None, None


def _first_other_turn(first: Sample, second: Sample) -> tuple[str | None, str | None]:
    turns = ([*map(_turn_in_words, sample.turns[:-1])] for sample in (first, second))
    return next(((old, new) for old, new in zip_longest(*turns) if old != new), (None, None))


def _turn_in_words(turn: SampleTurn) -> str:
    said = turn.text if turn.text is not None else getattr(turn.audio, "name", None)
    results = (
        f"-> {json.dumps(each, sort_keys=True, ensure_ascii=False)}" for each in turn.results
    )
    return " ".join(filter(None, [f"{turn.role}:", said, *map(str, turn.calls), *results]))


def _own_condition(sample: Sample) -> str | None:
    condition = sample.condition
    if condition is None or condition.is_clean:
        return None
    return f"{condition.label}, seed {condition.seed}"


_PARTS: dict[str, Callable[[Sample, Sample], tuple[object, object]]] = {
    "tools": lambda a, b: (_tools(a), _tools(b)),
    "argument_order": lambda a, b: _first_reordered(a.tools, b.tools),
    "system_prompt": lambda a, b: (a.context.system_prompt, b.context.system_prompt),
    "date": lambda a, b: (a.context.date, b.context.date),
    "earlier_turns": _first_other_turn,
    "saved_condition": lambda a, b: (_own_condition(a), _own_condition(b)),
}
