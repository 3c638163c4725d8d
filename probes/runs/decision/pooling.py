"""Which runs may stand together in one system's figures. What a run does not say is no bar."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.runs.comparable import samples_of, setting_digest, tools_digest
from voiceprobe.probes.runs.repro_command import flat, without_idle_style
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.spec import MatcherSpec, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError

# They change no answer. A trial that fails by one of them counts against the system.
_IDLE_IN_A_PART = ("api_key_env", "timeout_s", "retries")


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
                f"Run `{kind}` again."
            )
        else:
            kept.append(run)
    return kept


def _other_samples(first: SavedRun, second: SavedRun) -> str | None:
    if _has_other_tools(first, second):
        return "other tools"
    # That probe makes its own samples.
    if second.kind != "false-actions" and not _is_one_data_set(first, second):
        return "another data set"
    return None


def _other_system(first: SavedRun, second: SavedRun, system: str) -> str | None:
    if names := _other_settings(first, second, system):
        return f"other settings ({', '.join(names)})"
    earlier, later = _revisions(first, system), _revisions(second, system)
    if parts := [part for part in earlier if later.get(part, earlier[part]) != earlier[part]]:
        return f"another revision of its {', '.join(parts)}"
    return None


def _other_settings(first: SavedRun, second: SavedRun, system: str) -> list[str]:
    old, new = first.spec(system), second.spec(system)
    if old is None or new is None:
        return []
    idle = {f"{part}.{name}" for part in ("recogniser", "caller") for name in _IDLE_IN_A_PART}
    idle.add("baseline")
    # That probe speaks English, where other runs take their data set's language.
    if second.kind == "false-actions" != first.kind and new.language == "en":
        idle.add("language")
    # `auto` may have been the very device that the other run names.
    ran_on = first.manifest.devices_of(system)
    if ran_on and ran_on == second.manifest.devices_of(system):
        idle.add("device")
    earlier, later = _settings_in_use(old), _settings_in_use(new)
    return [n for n in earlier | later if n not in idle and earlier.get(n) != later.get(n)]


def _settings_in_use(spec: SystemSpec) -> dict[str, Any]:
    has_matcher = isinstance(spec.caller, MatcherSpec)
    is_used = {
        "device": spec.computes_here,
        "shortlist_size": spec.aids.tool_shortlist,
        **dict.fromkeys(("prompt", "prompt_style", "decoding"), not has_matcher),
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
    if second.kind == "false-actions" != first.kind:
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
        if run.kind != "false-actions" or sample.tags.get("stimulus") != "commands"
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
