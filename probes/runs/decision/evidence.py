"""Which results stand together in each system's figures.

Accuracy is read at one condition, and runs are pooled only if they are of the same system, tools
and data set. What a run does not say is no bar.
"""

import json
import os
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from voiceprobe.probes.audio.condition import Condition, NoiseLayer
from voiceprobe.probes.audio.noise import built_in_name
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.options import uses_flags
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.comparable import (
    check_same_rules,
    samples_of,
    setting_digest,
    tools_digest,
)
from voiceprobe.probes.runs.decision.requirements import Requirements
from voiceprobe.probes.runs.gates import results_lacking
from voiceprobe.probes.runs.hashes import background_hash, hashes_differ
from voiceprobe.probes.runs.repro_command import flat, without_idle_style
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import first_few

Trials = dict[tuple[object, ...], Record]
"""Labelled results, under keys that are equal where two systems met the very same trial."""

_Met = tuple[Condition, str | None]
"""A condition, and the hash of its recordings."""

_CONDITIONS_NAMED = 8

# They change no answer. A trial that fails by one of them counts against the system.
_IDLE_IN_A_PART = ("api_key_env", "timeout_s", "retries")


class _Held(NamedTuple):
    """A labelled result in its run."""

    run: SavedRun
    record: Record
    trial: tuple[object, ...]
    is_clean: bool

    @classmethod
    def of(cls, run: SavedRun, record: Record, setting: str | None) -> "_Held":
        condition = record.plain_condition
        given = record.text if condition.as_text else record.background_hash
        version = json.dumps(record.expect, sort_keys=True), condition.label, condition.cabin
        trial = record.sample_id, condition.seed, *version, given, setting
        # A sweep's whole results may not fit in memory.
        slim = record.updated(raw="", calls=[], tool_calls=[], expect=None, comparison=None)
        return cls(run, slim, trial, condition.is_clean)


@dataclass
class Accuracy:
    condition: str
    trials: dict[str, Trials] = field(default_factory=lambda: defaultdict(dict))
    lacking: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    warnings: list[str] = field(default_factory=list)
    runs: dict[str, list[SavedRun]] = field(default_factory=dict)
    """Those that each system's trials are from."""


def gather_accuracy(
    runs: Sequence[SavedRun], systems: Sequence[str], requirements: Requirements
) -> Accuracy:
    """A trial that several runs hold counts once, as the last of them has it."""
    scored = [run for run in runs if run.traits.evidence == "accuracy"]
    check_same_tools([run for run in scored if set(run.systems) & set(systems)])
    met: dict[_Met, list[_Held]] = defaultdict(list)
    counts: dict[tuple[SavedRun, str], int] = defaultdict(int)
    for run in scored:
        settings = {name: setting_digest(sample) for name, sample in samples_of(run).items()}
        for condition, record in _with_conditions(run, systems):
            counts[run, record.system] += 1
            if record.score is not None:
                setting = settings.get(record.sample_id)
                met[_met(condition, record)].append(_Held.of(run, record, setting))
    names = _named(met)
    conditions = {names[each]: each[0] for each in met}
    held: dict[str, list[_Held]] = defaultdict(list)
    for each, records in met.items():
        held[names[each]] += records
    reach = {label: len({each.record.system for each in held[label]}) for label in held}
    others = {names[each] for each in met if _is_another_recording(each, requirements.noise)}
    label, warnings = _chosen(conditions, reach, requirements, others)
    results = sorted(held.get(label, []), key=lambda each: scored.index(each.run))
    is_as_saved = label in conditions and conditions[label].is_clean
    found = Accuracy(_as_saved(label, results) if is_as_saved else label, warnings=warnings)
    check_same_rules(list(dict.fromkeys(each.run for each in results)))
    # Predictions that were made elsewhere do not say what audio they had.
    hashes = {each.trial: each.record.audio_hash for each in results if each.record.audio_hash}
    sources: dict[str, dict[tuple[object, ...], SavedRun]] = defaultdict(dict)
    for run, record, trial, _ in results:
        audio = None if record.oracle else record.audio_hash or hashes.get(trial)
        key = *trial, audio
        found.trials[record.system][key], sources[record.system][key] = record, run
    for system, by_trial in sources.items():
        _check_one_version_of_each(system, by_trial)
        found.runs[system] = list(dict.fromkeys(by_trial.values()))
        held_in = dict.fromkeys(each.run for each in results if each.record.system == system)
        replaced = [run for run in held_in if run not in found.runs[system]]
        check_can_pool(system, found.runs[system], replaced)
    for run, system in {(each.run, each.record.system) for each in results}:
        found.lacking[system] += results_lacking(run, system, counts[run, system])
    return found


def noises_in(runs: Sequence[SavedRun]) -> list[str]:
    """The names by which a requirement can ask for each noise of these runs."""
    met = dict.fromkeys(
        _met(condition, record)
        for run in runs
        for condition, record in _with_conditions(run, run.systems)
    )
    return list(dict.fromkeys(name for each, name in _named(met).items() if each[0].noise))


def _met(condition: Condition, record: Record) -> _Met:
    return condition, None if condition.is_clean else record.background_hash


def _named(met: Collection[_Met]) -> dict[_Met, str]:
    """By the condition's label, and recordings that share a label by their folder and content."""
    # A trial whose recording could not be read has no hash.
    known = {_sources(condition): digest for condition, digest in met if digest}
    recordings: dict[_Met, object] = {}
    first: dict[str, dict[object, Condition]] = defaultdict(dict)
    for each in met:
        condition, sources = each[0], _sources(each[0])
        recordings[each] = each[1] or known.get(sources) or sources
        first[condition.label].setdefault(recordings[each], condition)
    names = {}
    for each, recording in recordings.items():
        names[each] = label = each[0].label
        if len(first[label]) > 1:
            folders = ", ".join(path.parent.name for path in first[label][recording].files)
            number = list(first[label]).index(recording) + 1
            names[each] += f" (recording {number}, in {folders})"
    return names


def _sources(condition: Condition) -> tuple[str, ...]:
    return tuple(part.source for part in (*condition.noise, condition.second_speaker) if part)


def _check_one_version_of_each(system: str, runs: Mapping[tuple[object, ...], SavedRun]) -> None:
    """Under one id, only the seed may differ."""
    seen: dict[object, tuple[list[object], SavedRun]] = {}
    for (sample_id, _, *version), run in runs.items():
        earlier, other = seen.setdefault(sample_id, (version, run))
        if earlier != version and other is not run:
            raise VoiceprobeError(
                f"{other.path} and {run.path} both hold {sample_id} of {system}, with another "
                "label, audio, noise, context or words, so they cannot be pooled. Give only one."
            )


def _as_saved(label: str, results: Sequence[_Held]) -> str:
    """A run that added nothing still met the noise that its samples brought, as kept misses do."""
    samples = {each.record.sample_id for each in results}
    own = {each.record.sample_id for each in results if not each.is_clean}
    if own == samples:
        return "Each sample's saved noise"
    return f"{label}, but {len(own):,} of {len(samples):,} samples have their own" if own else label


def _with_conditions(run: SavedRun, systems: Sequence[str]) -> Iterator[tuple[Condition, Record]]:
    """Rows with a noise of their own, or with no audio, are a part of a benchmark as it was run.

    Text met no noise, so it is no part of a run that added some.
    """
    whole = None if run.traits.has_grid else run.condition
    for record in run.records():
        if record.system in systems:
            is_part = whole is not None and (whole.is_clean or not record.oracle)
            yield whole if whole and is_part else record.plain_condition, record


def _chosen(
    conditions: dict[str, Condition], reach: dict[str, int], asked: Requirements, unfit: set[str]
) -> tuple[str, list[str]]:
    if asked.noise is None and asked.snr_db is None:
        return _plainest(conditions, reach)
    fitting = [n for n, each in conditions.items() if n not in unfit and _fits(n, each, asked)]
    bare = [label for label in fitting if not conditions[label].has_scene]
    if len(fitting := bare or fitting) > 1:
        raise VoiceprobeError(
            f"Accuracy could be read at several conditions: {_listed(fitting)}. "
            f"Choose one{_by_flags()}, or give fewer runs."
        )
    if fitting:
        return fitting[0], []
    level = "" if asked.snr_db is None else f" at {asked.snr_db:+g} dB"
    label = f"{asked.noise or 'Noise'}{level}"
    return label, [f"No run has labelled results in {label}. They have: {_listed([*conditions])}."]


def _plainest(conditions: dict[str, Condition], reach: dict[str, int]) -> tuple[str, list[str]]:
    def rank(label: str) -> tuple[int, bool, bool, bool]:
        condition = conditions[label]
        return -reach[label], condition.as_text, bool(condition.noise), condition.has_scene

    label = min(conditions, key=rank, default=Condition().label)
    if others := [other for other in conditions if other != label]:
        return label, [
            f"Accuracy is read at one condition: {label}. The runs also have {_listed(others)}. "
            f"Choose another noise{_by_flags()}."
        ]
    return label, []


def _by_flags() -> str:
    return " with --at-noise and --at-snr" if uses_flags() else " by its name and level"


def _fits(label: str, condition: Condition, asked: Requirements) -> bool:
    if not condition.noise or asked.snr_db not in (None, condition.snr_db):
        return False
    cabin = condition.cabin.name if condition.cabin else None
    if asked.noise is None or asked.noise in (label, condition.label, cabin):
        return True
    pieces = [asked.noise] if len(condition.noise) == 1 else asked.noise.split("+")
    return len(pieces) == len(condition.noise) and all(
        _names(piece.strip(), layer.source, layer.gain_db)
        for piece, layer in zip(pieces, condition.noise, strict=True)
    )


def _is_another_recording(met: _Met, given: str | None) -> bool:
    """A file that is there goes by its content, which tells two of one name apart."""
    condition, digest = met
    if not (given and digest and os.path.lexists(os.path.expanduser(given))):  # noqa: PTH111
        return False
    is_alone = len(_sources(condition)) == 1
    if not is_alone or (condition.cabin and condition.cabin.name == given):
        return False
    return hashes_differ(digest, background_hash(Condition((NoiseLayer(given),))))


def _names(given: str, source: str, gain_db: float) -> bool:
    """A recording goes by its path, or by its file's name, as it may have moved since."""
    given = given.removesuffix(f":{gain_db:g}")
    path = Path(source)
    return built_in_name(given) == source or given == path.stem or Path(given).name == path.name


def _listed(labels: Sequence[str]) -> str:
    return first_few(labels, _CONDITIONS_NAMED, "; ") or "none"


def check_same_tools(runs: Sequence[SavedRun]) -> None:
    for first, second in combinations(runs, 2):
        if _has_other_tools(first, second):
            raise VoiceprobeError(
                f"{first.path} and {second.path} were run with different tools, so one decision "
                "cannot rest on both. Give runs of the same tools."
            )


def check_can_pool(
    system: str, runs: Sequence[SavedRun], replaced: Sequence[SavedRun] = ()
) -> None:
    """Later runs hold every trial of the `replaced`, which must still be of this very system."""
    for first, second in combinations([*replaced, *runs], 2):
        other = _other_samples(first, second) if first in runs else None
        if other := other or _other_system(first, second, system):
            raise VoiceprobeError(
                f"{first.path} and {second.path} hold results of {system} with {other}, so they "
                "cannot be pooled. Give only one."
            )


def lenders(
    kind: str,
    system: str,
    runs: Sequence[SavedRun],
    scored: Sequence[SavedRun],
    own: Sequence[SavedRun],
    notes: list[str],
) -> list[SavedRun]:
    """Its runs of this kind that go with one of the `scored`, which accuracy is read from.

    They are also of the same system as all its `own`, which its other figures are from.
    """
    kept = []
    for run in runs:
        if run.kind != kind:
            continue
        unlike = [(other, _other_samples(other, run)) for other in scored]
        if not all(difference for _, difference in unlike):
            unlike = []
        unlike += [(other, _other_system(other, run, system)) for other in own]
        if found := [(other, difference) for other, difference in unlike if difference]:
            other, difference = found[0]
            notes.append(
                f"{run.name} is left out: beside {other.name}, it has {difference}. "
                f"Measure its {run.traits.title.lower()} again."
            )
        else:
            kept.append(run)
    return kept


def _other_samples(first: SavedRun, second: SavedRun) -> str | None:
    if _has_other_tools(first, second):
        return "other tools"
    # That probe makes its own samples.
    if second.traits.evidence != "false actions" and not _is_one_data_set(first, second):
        return "another data set"
    return None


def _other_system(first: SavedRun, second: SavedRun, system: str) -> str | None:
    if names := other_settings(first, second, system):
        return f"other settings ({', '.join(names)})"
    earlier, later = _revisions(first, system), _revisions(second, system)
    if parts := [part for part in earlier if later.get(part, earlier[part]) != earlier[part]]:
        return f"another revision of its {', '.join(parts)}"
    return None


def other_settings(first: SavedRun, second: SavedRun, system: str) -> list[str]:
    old, new = first.spec(system), second.spec(system)
    if old is None or new is None:
        return []
    idle = {f"{part}.{name}" for part in ("recogniser", "caller") for name in _IDLE_IN_A_PART}
    idle.add("baseline")
    # That probe speaks English, where other runs take their data set's language.
    if second.traits.evidence == "false actions" != first.traits.evidence and new.language == "en":
        idle.add("language")
    # `auto` may have been the very device that the other run names.
    ran_on = first.manifest.devices_of(system)
    if ran_on and ran_on == second.manifest.devices_of(system):
        idle.add("device")
    earlier, later = settings_in_use(old), settings_in_use(new)
    return [n for n in earlier | later if n not in idle and earlier.get(n) != later.get(n)]


def settings_in_use(spec: SystemSpec) -> dict[str, Any]:
    is_used = {
        "device": spec.computes_here,
        "shortlist_size": spec.aids.tool_shortlist,
        **dict.fromkeys(("prompt", "prompt_style", "decoding"), spec.is_prompted),
    }
    settings = without_idle_style(spec).settings()
    return dict(flat({name: each for name, each in settings.items() if is_used.get(name, True)}))


def _revisions(run: SavedRun, system: str) -> dict[str, object]:
    """Where no model was named, each result says which the server listed."""
    first = run.first_answer(system)
    listed = {"listed models": first.served} if first and first.served else {}
    return {**run.revisions(system), **listed}


def _has_other_tools(first: SavedRun, second: SavedRun) -> bool:
    earlier, later = _tools_by_id(first), _tools_by_id(second)
    known, others = set(earlier.values()), set(later.values())
    if not (known and others):
        return False
    if second.traits.evidence == "false actions" != first.traits.evidence:
        return not others <= known
    if shared := earlier.keys() & later.keys():
        return any(earlier[name] != later[name] for name in shared)
    # Where rows bring their own tools, two parts of one set have different ones.
    return known != others and not (len(known) > 1 < len(others) and first.source == second.source)


def _tools_by_id(run: SavedRun) -> dict[str, str]:
    """In `false-actions`, real commands keep their own tools, and are in no figure here."""
    return {
        name: tools_digest(sample.tools)
        for name, sample in samples_of(run).items()
        if run.traits.evidence != "false actions" or sample.tags.get("stimulus") != "commands"
    }


def _is_one_data_set(first: SavedRun, second: SavedRun) -> bool:
    """Parts of one source are, and so is a copy of its rows in another place."""
    earlier, later = samples_of(first), samples_of(second)
    if not (earlier and later):
        return True
    shared = earlier.keys() & later.keys()
    if not all(_is_one_request(earlier[name], later[name]) for name in shared):
        return False
    is_one_source = bool(first.source) and first.source == second.source
    return is_one_source or len(shared) == min(len(earlier), len(later))


def _is_one_request(first: Sample, second: Sample) -> bool:
    """A transcript may be corrected, and a file renamed, but not both."""
    if not (first.turns and second.turns):
        return True
    old, new = first.turns[-1], second.turns[-1]
    old_file, new_file = (getattr(turn.audio, "name", None) for turn in (old, new))
    is_said_alike = (old.text, old_file) == (new.text, new_file) or any(
        was is not None and was == now for was, now in ((old.text, new.text), (old_file, new_file))
    )
    return is_said_alike and setting_digest(first) == setting_digest(second)
