"""Systems as TOML: a table for each, which may start from another and change a little."""

import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit

from voiceprobe.probes.runtime.folders import hosts_path
from voiceprobe.probes.runtime.json_files import check_version, validated
from voiceprobe.probes.runtime.masking import MASK
from voiceprobe.probes.systems.asr.vocabulary_file import read_vocabulary
from voiceprobe.probes.systems.chat.prompts import find_prompt
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.systems.spec.system import THINKING_MAX_TOKENS
from voiceprobe.probes.systems.users_code import anchored_name
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import TOO_DEEP, find_fault
from voiceprobe.tools_registry.limits import MAX_NESTING, TEXT_LIMIT, is_too_long

FORMAT_VERSION = 1
_PATHS = ("model", "target", "tools", "python")
_PARTS = ("recogniser", "caller")
# Facts about one model are not true of another, and a key is meant for one address.
_NOT_INHERITED = {
    "model": (
        "quant",
        "mmproj",
        "download_gb",
        "loaded_gb",
        "unquantised_gb",
        "revision",
        "family",
        "languages",
    ),
    "url": ("api_key_env", "headers", "headers_env"),
}
# tomllib's time and memory grow with the square of a dotted key's length.
_DEEP_KEY = re.compile(
    r"""(?:^|[\[{,])(?:[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+\.)"""
    f"{{{MAX_NESTING + 1}}}",
    re.MULTILINE,
)
_PATH_ADVICE = "Write a Windows path with / or in single quotes."
_ADVICE = {
    r"^\s*```": "Remove the code fence.",
    "[\u00a0\u202f]": "Replace its no-break spaces with plain ones.",
    "[\u2018\u201c\u201d\u201e]": 'TOML takes straight quotes (").',
    r"\\": _PATH_ADVICE,
    r"=\s*-?\d+,\d": "Write decimals with a point, as in 0.5.",
}


def read_definitions(
    text: str, source: str, known: Mapping[str, SystemSpec], folder: Path = Path()
) -> dict[str, SystemSpec]:
    """A table starts from its `base`, or else from the known system of its own name.

    The files of a front end and of an agent are looked for from `folder`.
    """
    tables = parse_toml(text, source)
    check_version(tables, FORMAT_VERSION, source)
    tables.pop("format_version", None)
    specs: dict[str, SystemSpec] = {}
    for name, table in tables.items():
        where = f"{source}, [{name}]"
        if not isinstance(table, dict):
            raise VoiceprobeError(f"{source}: {name} stands outside a table. Start with [a-name].")
        _refuse_escaped_paths(table, where)
        if mask := MASK.search(str([table.get(part) for part in _PARTS])):
            raise VoiceprobeError(
                f"{where}: {mask[0]} stands for a secret that was hidden. Put the real value in "
                "its place."
            )
        bases = {**known, **specs}
        base_name = table.pop("base", name if name in known else None)
        if base_name is not None and str(base_name) not in bases:
            raise VoiceprobeError(
                f"{where}: its base {base_name!r} is not a known system. `voiceprobe systems` "
                "lists them."
            )
        try:
            changes = _anchored(table, folder) | {"name": name}
        except VoiceprobeError as error:
            raise VoiceprobeError(f"{where}: {error}") from None
        base = bases.get(base_name)
        specs[name] = revise(base, changes, where) if base else checked_spec(changes, where)
        if not specs[name].is_prompted and (unused := table.keys() & {"prompt", "decoding"}):
            raise VoiceprobeError(f"{where}: only a chat model has a {min(unused)}. Remove it.")
    return specs


def _anchored(table: dict[str, Any], folder: Path) -> dict[str, Any]:
    """With the whole path of each file, so that it is the same from any working folder."""
    if isinstance(named := table.get("front_end"), str):
        table["front_end"] = anchored_name(named.replace("\\", "/"), folder) if named else None
    if isinstance(words := table.get("vocabulary"), str):
        table["vocabulary"] = read_vocabulary(folder / hosts_path(words.replace("\\", "/")))
    if isinstance(caller := table.get("caller"), dict):
        if isinstance(target := caller.get("target"), str):
            caller["target"] = anchored_name(target.replace("\\", "/"), folder, "agent")
        if isinstance(python := caller.get("python"), str) and re.search(r"[/\\]", python):
            # A virtual environment's is a link, which must not be followed.
            caller["python"] = os.path.abspath(folder / hosts_path(python))  # noqa: PTH100
        if isinstance(tools := caller.get("tools"), str) and tools and "://" not in tools:
            caller["tools"] = str((folder / hosts_path(tools.replace("\\", "/"))).resolve())
    return table


def parse_toml(text: str, source: str) -> dict[str, Any]:
    if is_too_long(text):
        raise VoiceprobeError(f"{source} is over {TEXT_LIMIT}. Shorten it.")
    too_deep = VoiceprobeError(f"{source}: {TOO_DEEP}. Flatten them.")
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        tables = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        advice = _advice(text, str(error))
        raise VoiceprobeError(f"{source} is not valid TOML: {error}. {advice}") from None
    if find_fault(tables) == TOO_DEEP:
        raise too_deep
    return tables


def _advice(text: str, error: str) -> str:
    at = re.search(r"at line (\d+)", error)
    line = text.split("\n")[int(at[1]) - 1 if at else -1]
    fitting = (advice for sign, advice in _ADVICE.items() if re.search(sign, line))
    return next(fitting, "Mend that line.")


def _refuse_escaped_paths(table: Mapping[str, Any], where: str) -> None:
    """In double quotes, the backslash and the n of a Windows path are read as a line end."""
    parts = [table[part] for part in _PARTS if isinstance(table.get(part), dict)]
    own = table.get("front_end"), table.get("vocabulary")
    for path in *own, *(part.get(key) for part in parts for key in _PATHS):
        if isinstance(path, str) and re.search("[\b\f\n\r\t]", path.strip()):
            raise VoiceprobeError(f"{where}: {path!r} holds an escape. {_PATH_ADVICE}")


def revise(spec: SystemSpec, changes: Mapping[str, Any], where: str) -> SystemSpec:
    """The system with some settings changed. A part of another kind is replaced whole."""
    before, fields = spec.model_dump(), spec.model_dump()
    for key, value in changes.items():
        old = fields.get(key)
        if isinstance(old, dict) and isinstance(value, dict):
            is_same_kind = value.get("kind", old.get("kind")) == old.get("kind")
            stale = [
                name
                for changed, names in _NOT_INHERITED.items()
                if value.get(changed, old.get(changed)) != old.get(changed)
                for name in names
            ]
            old = {k: v for k, v in old.items() if k not in stale}
            value = old | value if is_same_kind else value
        fields[key] = value
    asked = changes.get("decoding")
    if isinstance(asked, dict) and asked.get("thinking") is True and "max_tokens" not in asked:
        fields["decoding"]["max_tokens"] = max(spec.decoding.max_tokens, THINKING_MAX_TOKENS)
    if any(
        before[part]
        and isinstance(now := fields[part], dict)
        and before[part].get("model") != now.get("model")
        for part in _PARTS
    ):
        fields |= {"verified": "not verified", "description": changes.get("description", "")}
        fields |= {"serve": changes.get("serve"), "licence": changes.get("licence")}
    if isinstance(fields["caller"], dict) and fields["caller"].get("kind") != spec.caller.kind:
        fields["baseline"] = changes.get("baseline", False)
    # An inherited aid that the new parts cannot have is dropped; one that is asked for is an error.
    unaided = checked_spec(fields | {"aids": {}}, where)
    if unaided.is_prompted != spec.is_prompted and "prompt" not in changes:
        del fields["prompt"]
    if isinstance(fields["aids"], dict):
        asked = changes.get("aids", {})
        if asked.get("vocabulary_hints") is False and "second_pass" not in asked:
            # The table means that the tools sway no transcript.
            fields["aids"]["second_pass"] = False
        possible = unaided.possible_aids
        fields["aids"] = {k: v for k, v in fields["aids"].items() if k in possible or k in asked}
    return checked_spec(fields, where)


def checked_spec(fields: Mapping[str, Any], where: str) -> SystemSpec:
    spec = validated(SystemSpec.model_validate, fields, where)
    try:
        find_prompt(spec.prompt)
    except VoiceprobeError as error:
        raise VoiceprobeError(f"{where}: {error}") from None
    return spec


def as_toml(spec: SystemSpec) -> str:
    """A table that reads back as this system, secrets and all."""
    fields = spec.model_dump(exclude_defaults=True, exclude={"name", "prompt"})
    # Left out, they would come from the preset of the same name.
    fields["aids"] = {aid: getattr(spec.aids, aid) for aid in spec.possible_aids}
    if spec.is_prompted:
        fields["prompt"] = spec.prompt
        fields["decoding"] = {"temperature": "unset"} | spec.decoding.model_dump(exclude_none=True)
    for part in _PARTS:
        if part in fields:
            fields[part] = {"kind": getattr(spec, part).kind, **fields[part]}
    return tomlkit.dumps({spec.name: fields})
