"""Keeping the server's folders, addresses and keys' names out of all that a visitor is sent."""

import json
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from html import escape
from pathlib import Path
from urllib.parse import urlsplit

import markupsafe
from google.protobuf.message import Message
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.scriptrunner_utils.script_run_context import ScriptRunContext

from voiceprobe import demo
from voiceprobe.probes.runtime import path_allowlist
from voiceprobe.probes.runtime.downloads import names_a_folder
from voiceprobe.probes.runtime.folders import (
    cache_folder,
    hosts_folder,
    hosts_path,
    visitors_folder,
)
from voiceprobe.probes.runtime.masking import SHORTEST_SECRET, with_urls_masked
from voiceprobe.probes.runtime.visitors import current_visitor, for_this_visitor, is_shared
from voiceprobe.probes.systems.catalogue import hosts_systems, presets, user_file
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.tools_registry.json_values import texts_in

_SERVER, _KEY = "(the host's server)", "(the host's variable)"
_SECRET = "(the host's secret)"
# The browser sends these back, or fetches them, so they must stay as they are.
_KEPT_FIELDS = frozenset({"id", "options", "raw_value", "raw_values", "url", "form_id"})
_MAY_NAME_PLACES = ("options", "tools", "python")
_ADDRESS = re.compile(r"\w+://\S+")
_FOLDER_VARIABLES = ("HF_HOME", "HF_HUB_CACHE", "VOICEPROBE_PIPER")
# Not within a word, a closing tag or base64, but after JSON's line end.
_START = r"(?:(?<![\w<+/])|(?<=\\n))"
_END = r"(?:(?<=[/\\])|(?![\w-]))"
_MORE_FOLDERS = r"""(?:[^\s/\\"'<>]+[/\\])*"""
_send = ScriptRunContext.enqueue


def hide_from_pages() -> None:
    """Every element passes here, so no page, fragment or message of a library's is forgotten."""

    def enqueue(context: ScriptRunContext, message: ForwardMsg) -> None:
        if is_shared() and message.HasField("delta"):
            _hide_in(message.delta, _hider())
        _send(context, message)

    ScriptRunContext.enqueue = enqueue  # type: ignore[method-assign, assignment]


def hidden(text: str) -> str:
    """A path becomes the name that the visitor knows it by, or else its last part."""
    return _hider()(text) if is_shared() else text


def hidden_file(make: Callable[[], bytes]) -> Callable[[], bytes]:
    """For a download of text, which Streamlit makes later and in another thread."""
    return for_this_visitor(
        lambda: hidden(make().decode(errors="surrogateescape")).encode(errors="surrogateescape")
    )


def _hide_in(message: Message, hide: Callable[[str], str]) -> None:
    for field, value in message.ListFields():
        if field.name in _KEPT_FIELDS:
            continue
        if isinstance(value, str):
            setattr(message, field.name, hide(value))
        elif isinstance(value, Message):
            _hide_in(value, hide)
        elif field.type == field.TYPE_STRING:
            value[:] = [hide(text) for text in value]
        elif field.type == field.TYPE_MESSAGE:
            for part in value:
                if isinstance(part, Message):
                    _hide_in(part, hide)


def _hider() -> Callable[[str], str]:
    changed_ns = 0
    with suppress(OSError):
        changed_ns = user_file().stat().st_mtime_ns
    own = visitors_folder() / (current_visitor() or "nobody")
    return _hider_of(own, tuple(path_allowlist.offered().items()), changed_ns)


@lru_cache(maxsize=64)
def _hider_of(
    own: Path, offered: tuple[tuple[str, Path], ...], systems_changed_ns: int
) -> Callable[[str], str]:
    public = dict(_named_by(presets().values()))
    names = {text: shown for text, shown in _named_by(hosts_systems()) if text not in public}
    names[f"{path_allowlist.NOWHERE}{os.sep}"] = "not-shared/"
    names |= {f"{own}{os.sep}": "", str(own): "your folder"}
    names |= {str(place): name for name, path in offered for place in (path, path.resolve())}
    names = {
        form: shown_form
        for text, shown in names.items()
        for form, shown_form in zip(_written_forms(text), _written_forms(shown), strict=True)
    }
    folders = {form for folder in _folders(offered) for form in _written_forms(f"{folder}{os.sep}")}
    pattern = re.compile(
        rf"{_START}(?:({_any_of(names)}){_END}|(?:{_any_of(folders)}){_MORE_FOLDERS})"
    )
    return lambda text: pattern.sub(lambda match: names[match[1]] if match[1] else "…/", text)


def _written_forms(text: str) -> tuple[str, ...]:
    """In HTML, where templates write quotes in a way of their own, in JSON, and as it is."""
    return escape(text), str(markupsafe.escape(text)), json.dumps(text)[1:-1], text


def _any_of(texts: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))


def _named_by(systems: Iterable[SystemSpec]) -> Iterator[tuple[str, str]]:
    """Each address, variable and file in them, with what stands for it."""
    for system in systems:
        for secret in (each for each in system.secrets if len(each) >= SHORTEST_SECRET):
            yield from ((f"{start}{secret}", f"{start}{_SECRET}") for start in ("", "/"))
        files = [(system.front_end or "").rpartition(":")[0]]
        for part in system.parts:
            files += [part.model, getattr(part, "target", "").rpartition(":")[0]]
            yield from ((name, _KEY) for name in getattr(part, "headers_env", {}).values())
            if variable := getattr(part, "api_key_env", None):
                yield variable, _KEY
            if url := getattr(part, "url", None):
                yield from _forms_of(url)
            for text in texts_in([getattr(part, name, None) for name in _MAY_NAME_PLACES]):
                if _ADDRESS.fullmatch(text):
                    yield from _forms_of(text)
                elif hosts_path(text).is_absolute():
                    files.append(text)
        for file in files:
            if (path := hosts_path(file)).is_absolute() or names_a_folder(file):
                yield from (
                    (form, f"…/{path.name}") for form in (file, str(path)) if os.sep in form[1:]
                )


def _forms_of(address: str) -> Iterator[tuple[str, str]]:
    with suppress(ValueError):  # A plug-in's options are not checked.
        url = urlsplit(address)
        whole = (address, with_urls_masked(address))
        places = (*whole, f"{url.scheme}://{url.netloc}", url.netloc, url.hostname or "")
        # A machine's bare name may be an everyday word.
        yield from ((place, _SERVER) for place in places if re.search("[.:]", place))


def _folders(offered: Iterable[tuple[str, Path]]) -> set[Path]:
    known = [
        *(hosts_folder(), cache_folder(), Path.home(), Path.cwd()),
        Path(demo.__file__).resolve().parents[1],
        *map(Path, (sys.prefix, sys.base_prefix, tempfile.gettempdir())),
        *(hosts_path(os.environ[name]) for name in _FOLDER_VARIABLES if os.environ.get(name)),
        *(path.parent for _, path in offered),
    ]
    places = {place for path in known for place in (path.absolute(), path.resolve())}
    return {place for place in places if place.parent != place}
