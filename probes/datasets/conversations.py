"""Samples as the turns of conversations: which belong together, and their gold history."""

from collections.abc import Sequence
from dataclasses import replace

from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

PLAIN_SUCCESS = {"status": "success"}


def conversation_of(sample: Sample) -> str | None:
    name = sample.tags.get("conversation")
    return None if name is None else str(name)


def conversations_in(dataset: Dataset) -> list[list[Sample]]:
    """Each in the order of its turns, which all have their number and their gold history."""
    by_name: dict[str, list[Sample]] = {}
    for sample in dataset.samples:
        name = conversation_of(sample)
        if name is None or not sample.turns:
            raise VoiceprobeError(
                f"{dataset.source}: {sample.sample_id} is not a turn of a conversation. Give each "
                'row what the user says and a "conversation" name, or run single requests with '
                "`voiceprobe eval`."
            )
        by_name.setdefault(name, []).append(sample)
    return [with_gold_history(_numbered(turns, dataset.source)) for turns in by_name.values()]


def with_gold_history(samples: Sequence[Sample]) -> list[Sample]:
    """A sample that brings earlier turns of its own keeps them."""
    history: tuple[SampleTurn, ...] = ()
    whole = []
    for sample in samples:
        turns = sample.turns if len(sample.turns) > 1 else history + sample.turns
        whole.append(replace(sample, turns=turns))
        # The gold history is written, and is heard only where its words are withheld.
        asked = replace(turns[-1], audio=None) if turns[-1].text else turns[-1]
        history = (*turns[:-1], asked, *_gold_answer(sample.expectation))
    return whole


def scripted_results(label: Expectation) -> tuple[object, ...]:
    """One for each gold call."""
    missing = [PLAIN_SUCCESS] * len(label.calls)
    return (*label.results, *missing)[: len(label.calls)]


def _gold_answer(label: Expectation | None) -> list[SampleTurn]:
    if label is None or not (label.calls or label.reference_reply):
        return []
    calls = tuple(call.example() for call in label.calls)
    return [SampleTurn("assistant", None, label.reference_reply, calls, scripted_results(label))]


def _numbered(samples: Sequence[Sample], source: str) -> list[Sample]:
    by_number: dict[int, Sample] = {}
    for position, sample in enumerate(samples):
        given = sample.tags.get("turn", position)
        if not str(given).isdecimal() or int(given) in by_number:
            raise VoiceprobeError(
                f"{source}: {sample.sample_id} has the turn {given!r}. Give each turn of a "
                "conversation a whole number of its own, or leave them all out."
            )
        by_number[int(given)] = replace(sample, tags={**sample.tags, "turn": int(given)})
    return [by_number[number] for number in sorted(by_number)]
