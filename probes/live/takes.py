"""One person's takes, and what systems made of them. Recordings stay in memory."""

import threading
from collections import deque
from collections.abc import Hashable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from typing import Literal
from weakref import WeakValueDictionary
from zlib import crc32

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.sample import Dataset, Sample, typed_sample
from voiceprobe.probes.devices import Consequence
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.format import aids_in_words, count_in_words, front_end_in_words
from voiceprobe.probes.live.conversation import Ledger, Standing
from voiceprobe.probes.result import Result
from voiceprobe.probes.runtime.progress import Progress
from voiceprobe.probes.runtime.visitors import visitors_thread
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import Trial, failure, is_agent, prepare, rescore, run_or_fail
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import DEFAULT_RULES
from voiceprobe.tools_registry.tools import Registry

_ATTEMPTS_KEPT = 30
_SETTING_CHARACTERS = 24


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


def what_differs(attempts: Sequence[Attempt]) -> list[list[str]]:
    """For each, the settings in which its system's other attempts are not all like it."""
    facts = [(each.result.system.name, _settings_in_words(each.result)) for each in attempts]
    return [
        [
            words
            for key, words in own.items()
            if any(name == other and theirs.get(key, words) != words for other, theirs in facts)
        ]
        for name, own in facts
    ]


def _settings_in_words(result: Result) -> dict[str, str]:
    spec, tools = result.system, result.sample.tools
    facts = {} if result.condition.is_clean else {"noise seed": f"seed {result.condition.seed}"}
    facts["aids"] = f"aids: {aids_in_words(spec.aids_shown)}"
    facts["front end"] = front_end_in_words(spec.front_end, "front end: {}") or "no front end"
    facts["tools"] = count_in_words(len(tools), "tool")
    others = {"language": spec.language, "device": spec.device, "prompt": spec.prompt}
    for name, value in (others | spec.decoding.model_dump()).items():
        is_long = len(text := str("default" if value is None else value)) > _SETTING_CHARACTERS
        shown = f"#{crc32(text.encode(errors='replace')) % 0x10000:04x}" if is_long else text
        facts[name] = f"{name.replace('_', ' ')} {shown}"
    return facts


class TakeLog:
    """Runs a model only for a take, system, registry and condition that it has no result for."""

    def __init__(self) -> None:
        self.current: Take | None = None
        self.follows_up = False
        """Whether the next take goes on from the ones before, as a conversation."""
        self.is_listening = True
        """Whether a microphone may add a take."""
        self.takes_made = 0
        self.model_runs = 0
        self._attempts: deque[Attempt] = deque(maxlen=_ATTEMPTS_KEPT)
        self._ledger = Ledger()
        self._prepared: Take | None = None
        self._lock = threading.RLock()
        # A page can ask again while its earlier run is still in the model.
        self._running: WeakValueDictionary[Hashable, threading.Lock] = WeakValueDictionary()

    @property
    def history(self) -> list[Attempt]:
        """Newest first."""
        with self._lock:
            return list(self._attempts)[::-1]

    def add(
        self, sample: Sample, origin: str, keeps_tools: bool = False, rules: str = DEFAULT_RULES
    ) -> Take:
        return self.accept(Take(0, origin, sample, keeps_tools, rules, stage="draft"))

    def add_from(self, dataset: Dataset, sample: Sample, origin: str, progress: Progress) -> Take:
        """It keeps its tools, unless its data set has none and was lent the bundled ones."""
        refuse_unplayable(sample)
        dataset.fetch([sample], progress)
        has_own_tools = sample.tools.fingerprint != bundled_registry().fingerprint
        return self.add(sample, origin, has_own_tools, dataset.rules)

    def draft(self, sample: Sample, origin: str) -> Take:
        """A take that can be prepared and run, from any thread, but shows nowhere."""
        take = Take(0, origin, sample, stage="draft")
        take.follows_up = self.follows_up and not take.stands_alone
        return take

    def accept(self, take: Take) -> Take:
        """Make a draft current, with the attempts that it has or is making."""
        with self._lock:
            if take.stage == "draft":
                self.takes_made += 1
                take.number, take.stage = self.takes_made, "accepted"
                take.follows_up = self.follows_up and not take.stands_alone
                # A reset or another take may have come since the draft ran.
                take.before = {n: was for n, was in take.before.items() if was == self._at(take, n)}
                early, take.early = take.early, []
                for attempt in early:
                    if attempt.result.system.name in take.before:
                        self._record(attempt)
                self._keep_prepared(take)
            self.current = take
        return take

    def discard(self, take: Take) -> None:
        """Forget a draft. A run that has not reached its model yet never does."""
        with self._lock:
            if take.stage == "draft":
                take.stage, take.early, take.prepared = "discarded", [], None

    def reset(self) -> None:
        """Put every system's devices back, and end the conversation. The history stays."""
        with self._lock:
            self._ledger, self.current = Ledger(first_take=self.takes_made + 1), None

    def standing(self, system: SystemSpec) -> Standing:
        """What the system's next take will start from."""
        with self._lock:
            return self._ledger.before(system.name, self.takes_made + 1)

    def consequence(self, attempt: Attempt) -> tuple[Consequence, Consequence | None]:
        """What it did to the system's devices and, if that was wrong, what was asked."""
        before = self.before(attempt.take, attempt.result.system.name)
        return before.did(attempt.result), before.asked(attempt.result)

    def build_on(self, attempt: Attempt) -> None:
        """Of a take's attempts by one system, later takes go on from this one."""
        take, result, name = attempt.take, attempt.result, attempt.result.system.name
        with self._lock:
            take.wanted[name] = _key_of(result)
            if take.stage == "accepted":
                after = self.before(take, name).after(attempt.given, result)
                self._ledger.note(name, take.number, after)

    def relabel(self, take: Take, expectation: Expectation | None) -> None:
        """Score the take's results against another expected call. No model runs."""
        with self._lock:
            take.sample = replace(take.sample, expectation=expectation)
            for attempt in (*self._attempts, *take.early):
                if attempt.take is take:
                    attempt.result = rescore(
                        attempt.result, take.label_among(attempt.result.sample.tools)
                    )

    def note_words(self, take: Take, words: str) -> None:
        """What the take's last recording says. Empty means that it is not known."""
        *earlier, last = take.sample.turns
        text = typed_sample(words, take.sample.tools).turns[0].text if words.strip() else None
        with self._lock:
            take.sample = replace(take.sample, turns=(*earlier, replace(last, text=text)))
            take.has_typed_words = True

    def prepare(self, take: Take, tools: Registry, condition: Condition) -> Trial:
        """The take, before any system's earlier turns. It is kept, since pages ask often."""
        tools = take.sample.tools if take.keeps_tools else tools
        sample = replace(take.sample, tools=tools, expectation=take.label_among(tools))
        condition = take.under(condition)
        if (kept := take.prepared) and kept.condition == condition:
            return replace(kept, sample=sample, request=replace(kept.request, tools=tools))
        trial = prepare(sample, condition)
        with self._lock:
            take.prepared = None if take.stage == "discarded" else trial
            if take.stage == "accepted":
                self._keep_prepared(take)
        return trial

    def find(self, take: Take, trial: Trial, system: SystemSpec) -> Attempt | None:
        wanted = _key(trial, system)
        with self._lock:
            made = [attempt for attempt in (*take.early, *self._attempts) if attempt.take is take]
        return next((attempt for attempt in made if _key_of(attempt.result) == wanted), None)

    def attempt(self, take: Take, trial: Trial, system: System) -> Attempt:
        take.wanted[system.spec.name] = _key(trial, system.spec)
        return self._attempt(take, trial, system)

    def start(self, take: Take, trial: Trial, system: System) -> Future[Attempt]:
        """`attempt`, in a thread that never keeps the program from ending."""
        future: Future[Attempt] = Future()
        take.wanted[system.spec.name] = _key(trial, system.spec)

        def run() -> None:
            try:
                future.set_result(self._attempt(take, trial, system))
            except Exception as error:
                future.set_exception(error)

        visitors_thread(run).start()
        return future

    def forget(self, attempts: Sequence[Attempt]) -> None:
        """So that they run again."""
        with self._lock:
            for attempt in attempts:
                if attempt in self._attempts:
                    self._attempts.remove(attempt)

    def _attempt(self, take: Take, trial: Trial, system: System) -> Attempt:
        spec = system.spec
        # Local runs and agents take turns. A server that hangs must not hold up the next take.
        overlaps = spec.is_remote and not is_agent(spec)
        queue = (spec.name, take, trial.condition) if overlaps else spec.name
        with self._lock:
            turn = self._running.setdefault(queue, threading.Lock())
        with turn:
            while take.stage != "discarded":
                if past := self.find(take, trial, spec):
                    self._build_on_if_wanted(past)
                    return past
                before = self.before(take, spec.name)
                if is_agent(spec):
                    result = run_or_fail(before.lead_agent_into(trial, take.follows_up), system)
                else:
                    result = run_or_fail(before.lead_into(trial), system)
                given = trial.request.turns[-1]
                if result.prediction.transcript and not is_agent(spec):
                    given = replace(given, audio=None)
                with self._lock:
                    # The label may have changed while the model ran, and a draft's past too.
                    result = rescore(result, take.label_among(trial.sample.tools))
                    if take.before.get(spec.name) is before:
                        return self._record(Attempt(0, take, result, given))
        error = VoiceprobeError("The take was discarded before it ran.")
        return Attempt(0, take, failure(trial.sample, trial.condition, spec, error, DEFAULT_RULES))

    def _record(self, attempt: Attempt) -> Attempt:
        if attempt.take.stage == "draft":
            attempt.take.early.append(attempt)
        elif attempt.take.stage == "accepted":
            self.model_runs += 1
            attempt.number = self.model_runs
            self._attempts.append(attempt)
            self._build_on_if_wanted(attempt)
        return attempt

    def _build_on_if_wanted(self, attempt: Attempt) -> None:
        """A slow run can end after the slider has moved on."""
        with self._lock:
            if attempt.take.wanted.get(attempt.result.system.name) == _key_of(attempt.result):
                self.build_on(attempt)

    def before(self, take: Take, system: str) -> Standing:
        """Where the system starts the take from. Asking fixes it."""
        with self._lock:
            if system not in take.before:
                take.before[system] = self._at(take, system)
            return take.before[system]

    def _at(self, take: Take, system: str) -> Standing:
        standing = self._standing_before(take, system)
        return standing if take.follows_up else replace(standing, thread=())

    def _standing_before(self, take: Take, system: str) -> Standing:
        return self._ledger.before(system, take.number or self.takes_made + 1)

    def _keep_prepared(self, take: Take) -> None:
        """Only one take keeps its mixed audio."""
        if self._prepared and self._prepared is not take:
            self._prepared.prepared = None
        self._prepared = take


def _key(trial: Trial, system: SystemSpec) -> object:
    return system, trial.condition, trial.sample.tools.fingerprint


def _key_of(result: Result) -> object:
    return result.system, result.condition, result.sample.tools.fingerprint
