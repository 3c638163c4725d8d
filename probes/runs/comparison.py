"""Two runs on the same samples: what was fixed, what broke, and whether that is more than luck."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, get_args

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.comparable import check_comparable, check_same_rules
from voiceprobe.probes.runs.conversations import conversation_of
from voiceprobe.probes.runs.gates import Floor, results_lacking
from voiceprobe.probes.runs.hashes import has_other_background, hashes_differ
from voiceprobe.probes.runs.outcomes import as_counted
from voiceprobe.probes.runs.repro_command import setting_differences
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import accuracy_of, grouped, paired_difference
from voiceprobe.probes.runs.summary import summarise
from voiceprobe.tools_registry.errors import VoiceprobeError

Change = Literal["fixed", "broken", "still_wrong", "still_right"]
Unpaired = Literal["only_before", "only_after", "other_label", "other_audio", "unlabelled"]
CHANGES: tuple[Change, ...] = get_args(Change)
UNPAIRED: tuple[Unpaired, ...] = get_args(Unpaired)
Pair = tuple[Record, Record]
_Key = tuple[str, int, Condition | None]

_REGRESSIONS_NAMED = 5


@dataclass(frozen=True)
class Side:
    """One system's part of a run."""

    run: SavedRun
    system: str

    def __post_init__(self) -> None:
        check_comparable(self.run)

    @cached_property
    def records(self) -> list[Record]:
        return [as_counted(record, self.run) for record in self.run.records(self.system)]

    @property
    def is_continuous(self) -> bool:
        """Whether each result depends on the system's own earlier ones."""
        return self.run.traits.has_turns and self.run.settings.get("mode") == "continuous"

    @cached_property
    def scripts(self) -> dict[str, str]:
        """By sample, all that its conversation says, which other voices may say too."""
        conversations = grouped(sorted(self.records, key=lambda r: r.turn), conversation_of)
        scripts: dict[str, str] = {}
        for turns in conversations.values():
            script = repr([turn.utterance_name for turn in turns])
            scripts |= {turn.sample_id: script for turn in turns}
        return scripts

    @property
    def lacking(self) -> int:
        return results_lacking(self.run, self.system, len(self.records))

    def part_of(self, record: Record) -> str:
        """A gate holds each part of a probe alone, so that its easy trials carry no others."""
        if self.run.traits.has_grid:
            return self._condition_names[_unseeded(record)]
        tag = self.run.traits.gated_by_tag
        return f"{tag}: {record.tags.get(tag) or 'not stated'}" if tag else ""

    @cached_property
    def _condition_names(self) -> dict[Condition, str]:
        conditions = set(map(_unseeded, self.records))
        uses = Counter(condition.label for condition in conditions)
        return {
            each: each.label
            if uses[each.label] == 1
            else f"{each.label}, from {', '.join(map(str, each.files))}"
            for each in conditions
        }


def sides_of(
    before: SavedRun, after: SavedRun | None = None, systems: Sequence[str] = ()
) -> tuple[Side, Side]:
    """One name picks that system in both runs; two pick one in each, or two in a single run."""
    for run in before, after or before:
        check_comparable(run)
    if len(systems) > 2:
        raise VoiceprobeError("Two systems are compared at a time. Name at most two.")
    before.require_systems()
    if after is None:
        systems = systems or before.systems
        if len(systems) != 2:
            raise VoiceprobeError(
                f"{before.path} holds results of {', '.join(before.systems)}. "
                "Give a second run, or name two of its systems with --system."
            )
        after = before
    first, last = (systems[0], systems[-1]) if systems else (None, None)
    return Side(before, before.one_system(first)), Side(after, after.one_system(last))


class RunComparison:
    def __init__(self, before: Side, after: Side) -> None:
        """Refuses runs that were scored by different rules, or that share no sample."""
        check_same_rules([before.run, after.run])
        self.before, self.after = before, after
        kinds = before.run.traits, after.run.traits
        self.by_condition = not all(kind.has_one_condition for kind in kinds)
        self._has_conversation = any(kind.has_turns for kind in kinds)
        self._earlier, self._later = self._keyed(before), self._keyed(after)
        self.groups: dict[Change | Unpaired, list[Pair]] = defaultdict(list)
        for key, record in self._earlier.items():
            if later := self._later.get(key):
                self.groups[change_between(record, later)].append((record, later))
        self.shared = sum(map(len, self.groups.values()))
        if not self.shared:
            where = " under the same condition" if self.by_condition else ""
            raise VoiceprobeError(
                f"{before.run.path} and {after.run.path} share no sample"
                f"{where}. Run both on one data set."
            )

    @cached_property
    def regressions(self) -> list[Record]:
        """The earlier results that were right, where the later one is not, or is not there."""
        return [
            record
            for key, record in self._earlier.items()
            if record.is_right and not (key in self._later and self._later[key].is_right)
        ]

    def findings(self, command_of: Callable[[SavedRun, str], str | None]) -> dict[str, Any]:
        pairs = [pair for change in CHANGES for pair in self.groups[change]]
        continuous = next((side for side in (self.before, self.after) if side.is_continuous), None)
        if continuous:
            pairs = [_by_conversation(pair, continuous) for pair in pairs]
        ran = [pair for pair in pairs if not _has_failure(pair)]
        test = paired_difference(ran)
        verdict = (
            "too_close" if not test["is_clear"] else "better" if test["value"] > 0 else "worse"
        )
        return {
            "verdict": verdict if ran else None,
            "rules": self.before.run.rules,
            "before": _about(self.before, [first for first, _ in pairs], command_of),
            "after": _about(self.after, [second for _, second in pairs], command_of),
            "paired": len(pairs),
            "paired_by_condition": self.by_condition,
            "paired_by_turn": self._has_conversation,
            "independent": continuous is None,
            "counts": {change: len(self.groups[change]) for change in CHANGES},
            "unpaired": {why: len(self.groups[why]) for why in UNPAIRED}
            | {
                "only_before": len(self._earlier) - self.shared,
                "only_after": len(self._later) - self.shared,
            },
            "difference": test | {"failed_to_run": len(pairs) - len(ran)},
            "fixed": [_named(record) for record, _ in self.groups["fixed"]],
            "broken": [_named(record) for record, _ in self.groups["broken"]],
            "regressions": [_named(record) for record in self.regressions],
            "settings": setting_differences(
                self.before.run, self.before.system, self.after.run, self.after.system
            ),
        }

    def gates_missed(self, floor: Floor | None, fails_on_regression: bool) -> list[str]:
        """The floor is for all of the later run, and not only for what the two share."""
        missed = self._under(floor) if floor else []
        if fails_on_regression:
            missed += [self._regression_in_words() or self._why_unchecked()]
        return [reason for reason in missed if reason]

    def _under(self, floor: Floor) -> list[str | None]:
        after = self.after
        parts = grouped(
            after.records, lambda record: "" if after.lacking else after.part_of(record)
        )
        summaries = [
            summarise(records, after.run.rules)
            | {"system": f"{after.system} ({part})" if part else after.system}
            | {"lacking": after.lacking}
            for part, records in parts.items()
        ]
        # A part may have no such figure, as where only asking is right and no value is scored.
        held = [s for s in summaries if s[floor.metric] is not None or s["errors"] == s["samples"]]
        return [*map(floor.missed_by, held or summaries[:1])]

    def _regression_in_words(self) -> str | None:
        if not self.regressions:
            return None
        named = [self._fate_of(record) for record in self.regressions[:_REGRESSIONS_NAMED]]
        more = len(self.regressions) - len(named)
        named += [f"and {more} more"] if more else []
        return f"Right before and not now: {', '.join(named)}."

    def _why_unchecked(self) -> str | None:
        """Where no regression was found because too little was looked at."""
        for side in self.before, self.after:
            if side.lacking:
                return (
                    f"The run of {side.system} in {side.run.path} is unfinished ({side.lacking} to "
                    "go), so a regression could go unseen."
                )
        failures: dict[str, list[bool]] = defaultdict(list)
        for pair in (pair for change in CHANGES for pair in self.groups[change]):
            failures[self.after.part_of(pair[1])].append(_has_failure(pair))
        for part, failed in failures.items():
            if 2 * sum(failed) > len(failed):
                where = f" ({part})" if part else ""
                return (
                    f"In {sum(failed)} of {len(failed)} pairs{where} a side failed to run, so a "
                    "regression could go unseen."
                )
        return None if failures else "No labelled sample is the same in both, so none passes."

    def _fate_of(self, record: Record) -> str:
        later = self._later.get(self._key(record))
        facts = [record.plain_condition.label] if self.by_condition else []
        if later is None:
            facts.append("no result")
        else:
            facts.append("failed to run" if later.failed_to_run else later.verdict)
            facts += [group] if (group := change_between(record, later)) in UNPAIRED else []
        return f"{record.sample_id} ({', '.join(facts).replace('_', ' ')})"

    def _keyed(self, side: Side) -> dict[_Key, Record]:
        return {self._key(record): record for record in side.records}

    def _key(self, record: Record) -> _Key:
        condition = record.plain_condition if self.by_condition else None
        # A turn's id holds its number, which `eval` of the same turn does not store.
        return record.sample_id, 0 if self._has_conversation else record.turn, condition


def _by_conversation(pair: Pair, side: Side) -> Pair:
    """One slip can cost every later turn, so a whole conversation counts as one utterance."""
    script = side.scripts[pair[0].sample_id]
    return pair[0].updated(utterance=script), pair[1].updated(utterance=script)


def _has_failure(pair: Pair) -> bool:
    return any(record.failed_to_run for record in pair)


def _unseeded(record: Record) -> Condition:
    return replace(record.plain_condition, seed=0)


def change_between(before: Record, after: Record) -> Change | Unpaired:
    if before.expect != after.expect:
        return "other_label"
    if before.score is None or after.score is None:
        return "unlabelled"
    # Beside the same audio, a corrected transcript changes nothing that a system gets.
    is_read = before.oracle and after.oracle
    given = [record.text if is_read else record.audio_hash for record in (before, after)]
    if hashes_differ(*given) or has_other_background(before, after):
        return "other_audio"
    if before.is_right:
        return "still_right" if after.is_right else "broken"
    return "fixed" if after.is_right else "still_wrong"


def _about(
    side: Side, paired: Sequence[Record], command_of: Callable[[SavedRun, str], str | None]
) -> dict[str, Any]:
    return {
        "run": str(side.run.path),
        "system": side.system,
        "baseline": side.run.manifest.is_baseline(side.system),
        "results": len(side.records),
        "lacking": side.lacking,
        "right": accuracy_of(paired),
        "failed_to_run": sum(record.failed_to_run for record in paired),
        "command": command_of(side.run, side.system),
    }


def _named(record: Record) -> dict[str, Any]:
    return {"sample_id": record.sample_id, "condition": record.recipe}
