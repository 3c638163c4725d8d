"""One thing said, and one run of a system on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.live.conversation import Standing
from voiceprobe.probes.result import Result
from voiceprobe.probes.trial import Trial, rescore
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import DEFAULT_RULES
from voiceprobe.tools_registry.tools import Registry


def refuse_unplayable(sample: Sample) -> None:
    if not sample.turns:
        raise VoiceprobeError(
            f"Sample {sample.sample_id} has an answer and no question, so it cannot be played or "
            "run. `voiceprobe score` can score predictions against it."
        )


@dataclass(eq=False)
class Take:
    """One thing said, played or typed."""

    number: int
    """0 until it is accepted."""
    origin: str
    """Where it came from, in words."""
    sample: Sample
    keeps_tools: bool = False
    """Whether it runs with its sample's own tools, whichever are chosen."""
    rules: str = DEFAULT_RULES
    """Its data set's own. Takes are scored by the default rules, and these give a second view."""
    has_typed_words: bool = False
    """Whether the words of its recording were given afterwards, and so can be corrected."""
    stage: Literal["draft", "accepted", "discarded"] = "accepted"
    follows_up: bool = False
    """Whether systems get their earlier turns with it."""
    before: dict[str, Standing] = field(default_factory=dict, repr=False)
    """By system. Fixed at its first run, so that every rerun starts from the same place."""
    wanted: dict[str, object] = field(default_factory=dict, repr=False)
    """By system, the run that was last asked for or shown. Later takes build on that one."""
    early: list["Attempt"] = field(default_factory=list, repr=False)
    """A draft's attempts."""
    prepared: Trial | None = field(default=None, repr=False)

    @property
    def stands_alone(self) -> bool:
        """A sample with earlier turns or tools of its own is a whole request as it is."""
        return self.keeps_tools or len(self.sample.turns) > 1

    def under(self, condition: Condition) -> Condition:
        """Noise cannot be added to typed words."""
        return condition if self.sample.has_audio else Condition(as_text=True)

    def label_among(self, tools: Registry) -> Expectation | None:
        """A label that needs a tool which was not offered would blame the system for that."""
        label = self.sample.expectation
        if self.keeps_tools:
            # Its data set scores it as it stands, and the result notes a label's faults.
            return label
        return label if label and all(call.name in tools for call in label.calls) else None


@dataclass(eq=False)
class Attempt:
    """One run of a system on a take."""

    number: int
    take: Take
    result: Result
    given: Turn | None = field(default=None, repr=False)
    """The last turn as the system got it, if the next take may need it."""

    @property
    def before(self) -> Standing:
        return self.take.before.get(self.result.system.name) or Standing()

    @property
    def replay(self) -> tuple[Sample, Condition]:
        """The take with this system's earlier turns, for a probe or a data set."""
        condition = self.result.condition
        earlier = self.before.earlier_turns(as_heard=condition.as_text)
        sample = replace(self.result.sample, turns=(*earlier, *self.take.sample.turns))
        if condition.as_text and any(turn.audio for turn in earlier):
            # Words that follow audio: the audio has its noise already.
            words = replace(sample.turns[-1], audio=None)
            return replace(sample, turns=(*earlier, words)), Condition()
        return sample, condition

    @property
    def is_miss(self) -> bool:
        """It ran, and gave neither the expected call nor, without one, a valid call."""
        return self.result.verdict not in ("correct", "valid", "failed")

    @property
    def dissent(self) -> Result | None:
        """The result by the data set's own rules, if one of the two passes it and one does not."""
        ours, label = self.result.comparison, self.result.sample.expectation
        if ours is None or self.take.rules == ours.rules:
            return None
        other = rescore(self.result, label, self.take.rules)
        passes = other.comparison.exact_match if other.comparison else None
        return None if passes in (None, ours.exact_match) else other


def by_earlier_turns(attempts: Sequence[Attempt]) -> list[list[Attempt]]:
    """The attempts in groups, each of which had the same conversation before the take."""
    groups: list[list[Attempt]] = []
    for attempt in attempts:
        turns = attempt.before.earlier_turns()
        if group := next((g for g in groups if g[0].before.earlier_turns() == turns), None):
            group.append(attempt)
        else:
            groups.append([attempt])
    return groups
