"""Several systems on the same request: running them, and where they differ."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import Aids, SystemSpec
from voiceprobe.probes.systems.spec.system import VALUED_AIDS
from voiceprobe.probes.trial import Trial, run_or_fail, run_prepared
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import DEFAULT_RULES, Answer, Mark, compare

Difference = tuple[int, str | None]
"""A call's position, and the argument that another system gave otherwise, or None for the tool."""


def run_each(
    trial: Trial, systems: Sequence[System], rules: str, progress: Progress = no_progress
) -> Iterator[Result]:
    """One at a time, so that none slows another. Beside others, one that cannot load just fails."""
    run = run_prepared if len(systems) == 1 else run_or_fail
    for system in systems:
        yield run(trial, system, rules, progress)


def differences(results: Sequence[Result]) -> list[set[Difference]]:
    """For each result, what some other system did otherwise. Failures have no opinion."""
    found: list[set[Difference]] = [set() for _ in results]
    for (index, one), (_, other) in permutations(enumerate(results), 2):
        if one.error is not None or other.error is not None:
            continue
        theirs = Expectation.of_calls(other.calls)
        for pair in compare(DEFAULT_RULES, Answer(calls=one.calls), theirs, one.sample.tools).calls:
            if pair.made_index is None or pair.mark == Mark.RIGHT:
                continue
            names = [item.name for item in pair.arguments if item.mark != Mark.RIGHT]
            found[index].update((pair.made_index, name) for name in names if pair.same_tool)
            if not pair.same_tool:
                found[index].add((pair.made_index, None))
    return found


def unequal_terms(specs: Sequence[SystemSpec]) -> list[str]:
    """The aids that only some of the systems had, and `prompt` if their prompts differ."""
    aids = [spec.aids.switched_on for spec in specs]
    unequal = [aid for aid in Aids.model_fields if len({aid in on for on in aids}) > 1]
    unequal += [aid for aid in VALUED_AIDS if len({getattr(spec, aid) for spec in specs}) > 1]
    prompts = {(spec.prompt, spec.prompt_style) for spec in specs if spec.is_prompted}
    unequal += ["front_end"] if len({spec.front_end for spec in specs}) > 1 else []
    return unequal + (["prompt"] if len(prompts) > 1 else [])
