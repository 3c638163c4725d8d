"""The systems that can be asked for: presets, plug-ins, the user's own, and any server's URL.

On a shared server, only what the host has defined may run, and what costs only if offered.
"""

import os
import sys
import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.resources import files
from itertools import cycle
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import tomlkit
from filelock import FileLock

from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import hosts_folder
from voiceprobe.probes.runtime.http import is_url
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.probes.runtime.visitors import is_shared, refuse_visitors
from voiceprobe.probes.systems.agents.kinds import plugin_names
from voiceprobe.probes.systems.chat.prompts import PROMPTS
from voiceprobe.probes.systems.definitions import (
    FORMAT_VERSION,
    as_toml,
    checked_spec,
    read_definitions,
    revise,
)
from voiceprobe.probes.systems.front_end import Function, give, was_given
from voiceprobe.probes.systems.servers.ollama import PREFIXES, ollama_systems
from voiceprobe.probes.systems.spec import PluginSpec, SystemSpec
from voiceprobe.probes.systems.spec.parts import PartSpec
from voiceprobe.probes.systems.spec.system import VALUED_AIDS
from voiceprobe.probes.systems.users_code import anchored_name, names_code
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import read_text
from voiceprobe.tools_registry.validation import nearest_name

DEFAULT_SYSTEM = "instant"
EDITABLE_SETTINGS = (
    *("aids", *VALUED_AIDS, "prompt", "prompt_style", "language", "device", "decoding"),
)
SERVER_KEY_VARIABLE = "VOICEPROBE_API_KEY"
AGENT_PREFIX = "agent+"
FRONT_END_OFF = " (front end off)"
_PRESET_FILES = ("presets.toml", "llama_cpp_presets.toml", "server_presets.toml")
_PROMPT_SUFFIXES = (".txt", ".md", ".prompt", ".jinja")

_offered: dict[str, SystemSpec] = {}
named_with_secrets: dict[str, tuple[SystemSpec, Path | None]] = {}
"""Those that this process was given by a URL or a file, with that file. Runs hold only masks."""


@cache
def presets() -> dict[str, SystemSpec]:
    texts = (files(__package__).joinpath(name).read_text("utf-8") for name in _PRESET_FILES)
    return read_definitions("\n".join(texts), "The presets", {})


def user_file() -> Path:
    return hosts_folder() / "systems.toml"


def catalogue() -> dict[str, SystemSpec]:
    known, path = installed(), user_file()
    if not path.exists():
        return known
    return known | read_definitions(read_text(path), str(path), known, path.parent)


def available() -> dict[str, SystemSpec]:
    """The catalogue, and what a running Ollama has. That is the host's own, and no visitor's."""
    known = catalogue()
    listed = _offered if is_shared() else ollama_systems()
    return known | {name: spec for name, spec in listed.items() if name not in known}


def offer(specs: Iterable[SystemSpec]) -> None:
    """Let visitors have these too, whether or not the catalogue has them."""
    _offered.update({spec.name: spec for spec in specs})


def is_withheld(*parts: PartSpec | None) -> bool:
    """Whether one may spend the host's money, and is in no system that they offer to visitors."""
    offered = [part for spec in _offered.values() for part in spec.parts]
    return is_shared() and any(part and part.may_cost and part not in offered for part in parts)


def is_users_front_end(name: str) -> bool:
    """Whether the user's own settings name it, as opposed to a run that may be anyone's."""
    try:
        return was_given(name) or any(spec.front_end == name for spec in catalogue().values())
    except VoiceprobeError:
        return False


def with_front_ends_off(specs: Sequence[SystemSpec]) -> list[SystemSpec]:
    """Before each system that has a front end, its twin without it."""
    if not any(spec.front_end for spec in specs):
        raise VoiceprobeError(
            "No system has a front end to compare. Choose one that has, or add a front end."
        )
    paired = []
    for spec in specs:
        off = {"name": spec.name + FRONT_END_OFF, "front_end": None}
        paired += [spec.model_copy(update=off), spec] if spec.front_end else [spec]
    return paired


def find_specs(
    names: Sequence[str | SystemSpec] = (DEFAULT_SYSTEM,),
    *,
    models: Sequence[str] = (),
    plain: bool = False,
    prompt: str | None = None,
    language: str | None = None,
    device: str | None = None,
    front_end: str | Function | None = None,
    compare_front_end: bool = False,
    vocabulary: Sequence[str] = (),
    ask_below: float | None = None,
) -> list[SystemSpec]:
    """Systems by name, TOML file or URL, with the user's settings. `models` go to the URLs."""
    urls = [name for name in names if isinstance(name, str) and is_url(name)]
    if models and len(models) not in (min(len(urls), 1), len(urls)):
        raise VoiceprobeError("Name one model for all the server URLs, or one for each, in order.")
    if os.environ.get(SERVER_KEY_VARIABLE) and len(set(urls)) > 1:
        raise VoiceprobeError(
            f"{SERVER_KEY_VARIABLE} would go to several servers. Unset it, or define each server "
            "in TOML with its own api_key_env."
        )
    model_names = cycle(models)
    specs: list[SystemSpec] = []
    for name in names:
        if isinstance(name, SystemSpec):
            specs.append(name)
        else:
            specs += [_server(name, next(model_names, ""))] if is_url(name) else _named(name)
    specs = [_told_apart(spec, specs) for spec in specs]
    if len({spec.name for spec in specs}) < len(specs):
        raise VoiceprobeError("A system is named twice. To vary one, define a copy in TOML.")
    if prompt is not None and not any(spec.is_prompted for spec in specs):
        raise VoiceprobeError(f"{specs[0].label} takes no prompt. Choose a chat model's system.")
    given = {"language": language, "device": device, "prompt": prompt and _prompt_from(prompt)}
    given["front_end"] = None if front_end is None else give(front_end)
    revised = []
    for spec in specs:
        changes: dict[str, Any] = {
            k: v for k, v in given.items() if v and (k != "prompt" or spec.is_prompted)
        }
        changes |= {"vocabulary": vocabulary} if vocabulary else {}
        changes |= {} if ask_below is None else {"ask_below": ask_below}
        if "prompt" in changes:
            changes["prompt_style"] = None
        revised.append(revise(spec.plain() if plain else spec, changes, spec.name))
    return with_front_ends_off(revised) if compare_front_end else revised


def _told_apart(spec: SystemSpec, specs: Sequence[SystemSpec]) -> SystemSpec:
    """Two files of one name, as old/agent.py and new/agent.py, keep the folders that differ."""
    targets = {getattr(each.caller, "target", "") for each in specs if each.name == spec.name}
    if len(targets) < 2 or not all(Path(target).is_absolute() for target in targets):
        return spec
    name = Path(getattr(spec.caller, "target", "")).relative_to(os.path.commonpath(targets))
    return spec.model_copy(update={"name": name.as_posix()})


def installed() -> dict[str, SystemSpec]:
    plugins = {
        name: SystemSpec(name=name, description="A plug-in.", caller=PluginSpec(entry_point=name))
        for name in _plugin_names()
        if name not in presets()
    }
    return presets() | plugins


def _plugin_names() -> list[str]:
    return _plugins_on(tuple(sys.path))


@lru_cache(maxsize=1)
def _plugins_on(import_path: tuple[str, ...]) -> list[str]:
    """Pages ask at every click, and reading every package's metadata is slow."""
    return plugin_names()


def _named(name: str) -> list[SystemSpec]:
    known = catalogue()
    if name in known:
        return [known[name]]
    if name.startswith(PREFIXES) and not name.lower().endswith(".toml"):
        listed = {key: spec for key, spec in available().items() if key.startswith(PREFIXES)}
        if found := listed.get(name.removesuffix(":latest")):
            return [found]
        raise VoiceprobeError(
            f"No system is named {name!r}. Ollama has {', '.join(listed)}."
            if listed
            else "No Ollama with a chat model answers here. Start it, or correct OLLAMA_HOST."
        )
    if name.lower().endswith(".toml"):
        if specs := specs_defined(read_text(Path(name)), Path(name)):
            return specs
        raise VoiceprobeError(f"{name} defines no system. Start one with [a-name].")
    if name.lower().startswith(AGENT_PREFIX):
        caller = {"kind": "http", "url": name[len(AGENT_PREFIX) :]}
        return [_noted(checked_spec({"name": name, "caller": caller}, "The agent's URL"), None)]
    if names_code(name):
        return [python_agent(anchored_name(name, Path.cwd()))]
    if name.endswith(".py"):
        raise VoiceprobeError(f"Name the class or function in it too, as in {name}:Ours.")
    name = with_urls_masked(name)
    guess = nearest_name(name, list(known)) or DEFAULT_SYSTEM
    raise VoiceprobeError(
        f"No system is named {name!r}. Try {guess}, a name from `voiceprobe systems`, a .toml "
        "file, FILE.py:NAME, or a server's URL starting with http://."
    )


def specs_defined(text: str, file: Path) -> list[SystemSpec]:
    """The systems in the TOML of a file that the user named, and so trusts."""
    specs = read_definitions(text, str(file), catalogue(), file.parent).values()
    for front_end in filter(None, (spec.front_end for spec in specs)):
        give(front_end)
    return [_noted(spec, file.absolute()) for spec in specs]


def python_agent(target: str) -> SystemSpec:
    """Nothing is imported. It is called as its file is, without the folder."""
    caller = {"kind": "python", "target": target}
    return checked_spec({"name": Path(target).name, "caller": caller}, target)


def _server(url: str, model: str) -> SystemSpec:
    caller: dict[str, Any] = {"kind": "server", "url": url, "model": model}
    checked_spec({"name": "server", "caller": caller}, "The server's URL")
    # OpenAI's key goes to OpenAI alone.
    if urlsplit(url).hostname == "api.openai.com":
        caller |= {"api_key_env": "OPENAI_API_KEY", "max_tokens_field": "max_completion_tokens"}
    elif os.environ.get(SERVER_KEY_VARIABLE):
        caller["api_key_env"] = SERVER_KEY_VARIABLE
    name = f"{model} at {url}" if model else url
    return _noted(checked_spec({"name": name, "caller": caller}, "The server's URL"), None)


def _noted(spec: SystemSpec, file: Path | None) -> SystemSpec:
    if spec.secrets:
        named_with_secrets[spec.model_dump_json()] = spec, file
    return spec


def _prompt_from(argument: str) -> str:
    """A file's text, or else the name or the text as given."""
    looks_like_a_file = "\n" not in argument and argument.lower().endswith(_PROMPT_SUFFIXES)
    exists = os.path.isfile(argument)  # noqa: PTH113 (pathlib raises on a long text)
    is_file = argument not in PROMPTS and (exists or looks_like_a_file)
    return read_text(Path(argument)).strip() if is_file else argument


def hosts_systems() -> list[SystemSpec]:
    """The presets still count where the host's file changes them, or is broken."""
    try:
        return [*presets().values(), *available().values()]
    except VoiceprobeError:
        return list(presets().values())


def may_run(spec: SystemSpec) -> bool:
    """A visitor may change aids, prompt, language and decoding, and switch a front end off."""
    return not is_shared() or any(_is_made_of(spec, known) for known in hosts_systems())


def check_is_the_hosts(spec: SystemSpec) -> None:
    if not may_run(spec):
        refuse_visitors(f"add a model, a device or an address, as {spec.name} would")


def _is_made_of(spec: SystemSpec, known: SystemSpec) -> bool:
    return (
        spec.recogniser in (None, known.recogniser)
        and spec.front_end in (None, known.front_end)
        and (spec.caller, spec.device) == (known.caller, known.device)
    )


def save_system(name: str, table: Mapping[str, Any], overwrite: bool = False) -> SystemSpec:
    """Write a table to the user's file, keeping its other tables and its comments."""
    refuse_visitors("add or change a system")
    if not name.strip() or name == "format_version" or is_url(name) or name.endswith(".toml"):
        raise VoiceprobeError("Give the system a short name, such as our-model.")
    with _editing_user_file("The system") as document:
        if name in catalogue() and not overwrite:
            raise VoiceprobeError(f"A system is already named {name}. Choose another name.")
        _merge(document.setdefault(name, {}), table)
    return catalogue()[name]


def saved_names() -> list[str]:
    """Of the tables in the user's file."""
    if not (path := user_file()).exists():
        return []
    return list(read_definitions(read_text(path), str(path), installed(), path.parent))


def remove_system(name: str) -> None:
    """Take its table out of the user's file. One that another table starts from is refused."""
    refuse_visitors("remove a system")
    with _editing_user_file(f"Without {name}") as document:
        document.pop(name, None)


@contextmanager
def _editing_user_file(source: str) -> Iterator[tomlkit.TOMLDocument]:
    """The edit is written only if the file then reads. `source` names it in that error."""
    path = user_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{path}.lock"):
            catalogue()  # A broken file is refused in our words.
            start = read_text(path) if path.exists() else f"format_version = {FORMAT_VERSION}\n"
            yield (document := tomlkit.parse(start))
            read_definitions(text := tomlkit.dumps(document), source, installed(), path.parent)
            write_atomically(path, text.encode())
    except OSError as error:
        raise VoiceprobeError(f"Cannot write {path} ({error.strerror}).") from error


def editable_settings(spec: SystemSpec) -> dict[str, Any]:
    """With the aids that a dump leaves out when they are off."""
    valued = {"vocabulary": list(spec.vocabulary), "ask_below": spec.ask_below}
    return spec.model_dump(include=set(EDITABLE_SETTINGS)) | valued


def save_settings(spec: SystemSpec) -> None:
    """Store the settings that can be edited on the page, where they differ from the saved ones."""
    editable = set(EDITABLE_SETTINGS)
    if spec.name not in catalogue():
        # One that came with a run may be anyone's, and what is saved is trusted from then on.
        listed = ollama_systems().get(spec.name)
        if not listed or listed.model_dump(exclude=editable) != spec.model_dump(exclude=editable):
            raise VoiceprobeError(f"{spec.name} came with a run. Define it in {user_file()}.")
        # Whole, so that it still reads when Ollama is not running.
        save_system(spec.name, tomllib.loads(as_toml(spec))[spec.name])
        return
    saved, edited = editable_settings(catalogue()[spec.name]), editable_settings(spec)
    changed = {key: value for key, value in edited.items() if value != saved[key]}
    if "ask_below" in changed and spec.ask_below is None:
        changed["ask_below"] = "unset"
    if "decoding" in changed and spec.decoding.temperature is None:
        changed["decoding"]["temperature"] = "unset"
    if saved["decoding"].get("thinking") and not spec.decoding.thinking:
        changed["decoding"]["thinking"] = False
    save_system(spec.name, changed, overwrite=True)


def _merge(table: Any, changes: Mapping[str, Any]) -> None:
    for key, value in changes.items():
        if isinstance(value, Mapping):
            _merge(table.setdefault(key, tomlkit.inline_table()), value)
        elif value is None:
            table.pop(key, None)
        else:
            table[key] = value
