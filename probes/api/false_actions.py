"""`voiceprobe.false_actions`."""

from collections.abc import Sequence

from voiceprobe.probes.api.arguments import (
    FilePath,
    Tools,
    dataset_from,
    name_from,
    noises_from,
    out_from,
    registry_from,
    systems_from,
    texts_from,
)
from voiceprobe.probes.api.results import Run
from voiceprobe.probes.api.unattended import downloads_allowed
from voiceprobe.probes.execution.batching import Pacing
from voiceprobe.probes.suite.false_actions import Plan, findings, open_chatter, probe, tools_for
from voiceprobe.probes.suite.false_actions.plan import DEFAULT_TRIALS, KINDS
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM


def false_actions(
    dataset: FilePath | None = None,
    *,
    tools: Tools | None = None,
    kinds: str | Sequence[str] = KINDS,
    trials: int = DEFAULT_TRIALS,
    noise: FilePath | Sequence[FilePath] | None = None,
    chatter: FilePath | None = None,
    as_text: bool = False,
    seed: int = 0,
    out: FilePath | None = None,
    fresh: bool = False,
    system: FilePath | Sequence[FilePath] = DEFAULT_SYSTEM,
    model: str | None = None,
    prompt: str | None = None,
    rules: str | None = None,
    plain: bool = False,
    language: str | None = None,
    device: str | None = None,
    allow_download: bool = False,
    batch: int | None = None,
    in_flight: int | None = None,
) -> Run:
    """Count the calls that are made on audio that asks for none, with the speech gate on and off.

    `dataset` holds real commands, to show what the gate drops. The same `out` again resumes.
    """
    with downloads_allowed(allow_download):
        commands = None if dataset is None else dataset_from(dataset, tools, None)
        registry = tools_for(commands) if tools is None else registry_from(tools)
        talk = None if chatter is None else open_chatter(name_from(chatter, "chatter"), registry)
        sources = tuple(noises_from(noise))
        plan = Plan(tuple(texts_from(kinds)), trials, seed, sources, talk, as_text)
        language = language or (commands.language if commands else None)
        run = probe(
            commands,
            systems_from(
                system, model, plain=plain, prompt=prompt, language=language, device=device
            ),
            plan,
            tools=registry,
            rules=rules,
            out=out_from(out, fresh, dataset, noise, chatter),
            pacing=Pacing(batch, in_flight),
        )
    return Run(run.path, findings(run), run.records())
