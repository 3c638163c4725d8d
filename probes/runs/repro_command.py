"""How a run was set up: the options that give its system, and what differs from another."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from voiceprobe.probes.runs.comparable import sample_differences
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.systems.asr.vocabulary_file import read_vocabulary, write_vocabulary
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.chat.prompts import find_prompt
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.systems.spec.system import VALUED_AIDS
from voiceprobe.tools_registry.errors import VoiceprobeError

_WORDS_LISTED = 8


def setting_differences(
    before: SavedRun, before_system: str, after: SavedRun, after_system: str
) -> list[dict[str, Any]]:
    """`setting`, `before` and `after`, for each that differs."""
    first = dict(flat(_settings(before, before_system)))
    second = dict(flat(_settings(after, after_system)))
    earlier, later = _as_answered(before, before_system), _as_answered(after, after_system)
    for name in filter(later.__contains__, earlier):
        first[name], second[name] = earlier[name], later[name]
    stored = [
        {"setting": name, "before": first.get(name), "after": second.get(name)}
        for name in first | second
        if first.get(name) != second.get(name)
    ]
    return [*stored, *sample_differences(before, after)]


def _settings(run: SavedRun, system: str) -> dict[str, Any]:
    stored = dict(run.manifest.systems[system])
    if len(words := stored.get("vocabulary", ())) > _WORDS_LISTED:
        stored["vocabulary"] = f"{len(words):,} entries ({_digest(words)})"
    settings = {
        "system": stored.pop("name", system),
        "build": run.build(system) or None,
        **stored,
        "revision": run.revisions(system),
        "ran_on": run.manifest.devices_of(system),
        "kind": run.kind,
        **{name: value for name, value in run.settings.items() if name != "dataset"},
        "dataset": run.source,
        "versions": run.manifest.versions,
    }
    if run.settings.get("condition"):
        condition = run.condition
        settings |= {"condition": condition.label, "seed": condition.seed}
        settings["recordings"] = [str(path) for path in condition.files] or None
    return settings


def _as_answered(run: SavedRun, system: str) -> dict[str, str]:
    """What only the results tell: the model behind an address, and the tool format it took."""
    served: set[str] = set()
    formats: set[str] = set()
    for record in run.records(system):
        served.update(record.served)
        formats.add(record.tool_format)
    found = {"served": served, "tool_format_used": formats - {""}}
    return {name: ", ".join(sorted(values)) for name, values in found.items() if values}


def flat(settings: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in settings.items():
        if isinstance(value, Mapping):
            yield from flat(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def system_options(spec: SystemSpec) -> dict[str, Any] | None:
    """The fewest options that give this very system now."""
    # A run may be anyone's, and reading a system's file would let that file name code.
    names = [] if spec.name.lower().endswith(".toml") else [(spec.name, "")]
    if url := getattr(spec.caller, "url", None):
        names.append((url, spec.caller.model))
    if target := getattr(spec.caller, "target", None):  # Nothing is imported.
        names = [*([] if ":" in spec.name else names), (target, "")]
    prompts = [None, spec.prompt] if spec.is_prompted else [None]
    wanted = without_idle_style(spec).settings()
    choices = product(names, prompts, (None, spec.language), (None, spec.device), (False, True))
    valued = [aid for aid in VALUED_AIDS if aid in spec.aids_on]
    aided = product(choices, (False, True) if valued else (False,))
    for ((name, model), prompt, language, device, plain), is_aided in aided:
        given: dict[str, Any] = {"prompt": prompt, "language": language, "device": device}
        given |= {aid: getattr(spec, aid) for aid in valued if is_aided}
        try:
            found = find_specs([name], models=[model] if model else [], plain=plain, **given)
        except VoiceprobeError:
            continue
        if [without_idle_style(each).settings() for each in found] == [wanted]:
            if "vocabulary" in given and not (given := _with_file(given)):
                return None
            return {"system": name, "model": model or None, **given, "plain": plain}
    return None


def _with_file(options: dict[str, Any]) -> dict[str, Any]:
    """A run holds its vocabulary's words, and the flag takes a file. Empty if there can be none."""
    words = options["vocabulary"]
    path = data_folder() / "vocabularies" / f"{_digest(words)}.txt"
    with suppress(OSError, VoiceprobeError):
        if not path.exists():
            write_vocabulary(path, words)
        if read_vocabulary(path) == words:
            return options | {"vocabulary": path}
    return {}


def _digest(words: Sequence[str]) -> str:
    return hashlib.sha256(repr(tuple(words)).encode()).hexdigest()[:12]


def without_idle_style(spec: SystemSpec) -> SystemSpec:
    """An edit in the app names a style, which `--prompt` cannot, and mostly need not."""
    with suppress(VoiceprobeError):
        if find_prompt(spec.prompt, spec.prompt_style) == find_prompt(spec.prompt):
            return spec.model_copy(update={"prompt_style": None})
    return spec
