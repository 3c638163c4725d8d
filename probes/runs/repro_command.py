"""How a run was set up: the command that repeats it, and what differs from another."""

import shlex
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import product
from typing import Any

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.runs.comparable import sample_differences
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.catalogue import find_specs
from voiceprobe.probes.systems.chat.prompts import find_prompt
from voiceprobe.probes.systems.spec import ServerChatSpec, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError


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


def repeat_command(run: SavedRun, system: str) -> str | None:
    """On the run's own copy of its rows. None where no flags give the same system or trials."""
    spec, samples = run.spec(system), run.path.absolute() / "samples"
    if spec is None or not samples.is_dir():
        return None
    named, varied = _system_flags(spec), _trial_flags(run, system)
    if named is None or varied is None:
        return None
    return shlex.join(["voiceprobe", run.kind, str(samples), *named, *varied, "--rules", run.rules])


def _settings(run: SavedRun, system: str) -> dict[str, Any]:
    stored = dict(run.manifest.systems[system])
    settings = {
        "system": stored.pop("name", system),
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


def _system_flags(spec: SystemSpec) -> list[str] | None:
    """The fewest flags that give this very system now."""
    # A run may be anyone's, and reading a system's file would let that file name code.
    names = [] if spec.name.lower().endswith(".toml") else [(spec.name, "")]
    if isinstance(spec.caller, ServerChatSpec):
        names.append((spec.caller.url, spec.caller.model))
    prompts = [None, spec.prompt] if spec.is_prompted else [None]
    wanted = without_idle_style(spec).settings()
    choices = product(names, prompts, (None, spec.language), (None, spec.device), (False, True))
    for (name, model), prompt, language, device, plain in choices:
        given: dict[str, Any] = {"prompt": prompt, "language": language, "device": device}
        try:
            found = find_specs([name], models=[model] if model else [], plain=plain, **given)
        except VoiceprobeError:
            continue
        if [without_idle_style(each).settings() for each in found] == [wanted]:
            valued = {"system": name, "model": model, **given}
            flags = [part for k, v in valued.items() if v for part in (f"--{k}", v)]
            return flags + ["--plain"] * plain
    return None


def without_idle_style(spec: SystemSpec) -> SystemSpec:
    """An edit in the app names a style, which `--prompt` cannot, and mostly need not."""
    with suppress(VoiceprobeError):
        if find_prompt(spec.prompt, spec.prompt_style) == find_prompt(spec.prompt):
            return spec.model_copy(update={"prompt_style": None})
    return spec


def _trial_flags(run: SavedRun, system: str) -> list[str] | None:
    if run.kind in ("eval", "converse"):
        condition = run.condition
        flags = ["--as-text"] * condition.as_text
        flags += ["--mode", run.settings["mode"]] if run.kind == "converse" else []
        if condition.snr_db is not None:
            flags += ["--noise", _noise(condition), f"--snr={condition.snr_db:g}"]
        return flags + [f"--seed={condition.seed}"] * bool(condition.seed) + _scene(condition)
    grids = run.manifest.grids_of(system)
    # A sweep that grew took several commands, and a live take's audio is gone.
    if run.kind != "sweep" or len(grids) != 1 or run.settings.get("audio"):
        return None
    noises = [Condition.from_dict({"noise": layers}) for layers in grids[0]["noises"]]
    levels, seeds = ",".join(f"{db:g}" for db in grids[0]["snrs_db"]), grids[0]["seeds"]
    shared = {key: run.settings[key] for key in ("snr_method", "effects", "second_speaker")}
    return [
        *(part for noise in noises for part in ("--noise", _noise(noise))),
        *(f"--cabin={cabin['name']}={cabin['source']}" for cabin in grids[0].get("cabins", ())),
        f"--snr={levels}" if levels else f"--speech-level={run.settings['speech_dbfs']:g}",
        *(f"--seed={seeds[0]}", f"--seeds={len(seeds)}"),
        *_scene(Condition.from_dict(shared)),
    ]


def _noise(condition: Condition) -> str:
    layers = condition.noise
    return "+".join(each.source + f":{each.gain_db:g}" * bool(each.gain_db) for each in layers)


def _scene(condition: Condition) -> list[str]:
    flags = [f"--snr-method={condition.snr_method}"] * (condition.snr_method != "active")
    for effect in condition.effects:
        amount = "" if effect.amount is None else f"={effect.amount:g}"
        flags += ["--effect", effect.name + amount]
    if second := condition.second_speaker:
        flags += ["--second-speaker", second.source, f"--second-level={second.level_db:g}"]
        flags += [f"--second-offset={second.offset_s:g}"]
        flags += ["--second-call", second.call] if second.call else []
    return flags
