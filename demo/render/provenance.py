"""What ran, for the report's last part, with nothing of where it is on the user's machine."""

import os
import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from markupsafe import escape

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.format import (
    aids_in_words,
    count_in_words,
    front_end_in_words,
    subject_of,
)
from voiceprobe.probes.runs.export import without_home
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import first_few, texts_in
from voiceprobe.tools_registry.scoring import rule_set

_MOST_CONDITIONS = 6
_ADDRESS = re.compile(r"\b(?:https?|wss?)://[^\s\"'<>]+")


def facts_of(run: SavedRun) -> list[tuple[str, str]]:
    """Pairs of a heading and its text."""
    started = run.manifest.started.replace("T", " ").replace("+00:00", " UTC")
    versions = run.manifest.versions
    results, conditions = 0, {}
    for record in run.records():
        results += 1
        if not record.elsewhere:
            conditions[str(record.recipe)] = record.recipe
    labels = list(dict.fromkeys(Condition.from_dict(each).label for each in conditions.values()))
    counts = f"{count_in_words(run.planned, 'sample')}, {count_in_words(results, 'result')}"
    facts = [
        ("Run", f"{run.name}, started {started}"),
        ("Data", f"{subject_of(run) or 'Made for this run'}: {counts}"),
        ("Conditions", first_few(labels, _MOST_CONDITIONS, "; ")),
        ("Seeds", ", ".join(map(str, sorted({c.get("seed", 0) for c in conditions.values()})))),
        *(("System", _system_in_words(run, name)) for name in run.systems),
        ("Rules", f"{run.rules}. {rule_set(run.rules).description}" if run.systems else ""),
        ("Versions", ", ".join(f"{name} {each}" for name, each in versions.items() if each)),
    ]
    return [(heading, text) for heading, text in facts if text]


def _system_in_words(run: SavedRun, name: str) -> str:
    if (spec := run.spec(name)) is None:
        return f"{name}: predictions that were made elsewhere."
    revisions, devices = run.manifest.revisions_of(name), run.manifest.devices_of(name)
    lines = {
        "Build": run.build(name),
        "Models": ", ".join(f"{p.kind} {p.model}".strip() for p in spec.parts),
        "Aids": aids_in_words(spec.aids_shown),
        "Front end": front_end_in_words(spec.front_end),
        "Revisions": ", ".join(f"{p} {r[:12]}" for p, r in revisions.items()),
        "Ran on": ", ".join(dict.fromkeys(map(str, devices.values()))),
    }
    details = " ".join(f"{heading}: {text}." for heading, text in lines.items() if text)
    return f"{spec.label}, {spec.design}. {details}"


def places_of(runs: Sequence[SavedRun]) -> dict[str, str]:
    """The folders and servers that these runs used, each with what a report says in its place.

    An error message may name them. Any other path is left, since it may be what somebody said.
    What only its place tells from another is numbered, or their curves would merge.
    """
    folders = {Path.home(), Path.cwd(), data_folder()}
    servers: list[str] = []
    paths: list[Path] = []
    for run in runs:
        folders |= {run.path.resolve().parent, run.path.absolute().parent}
        for text in texts_in(run.manifest.to_dict()):
            # A name may go on after its address, as in "..., gate off".
            servers += (address.rstrip("/,.;)") for address in _ADDRESS.findall(text))
            if Path(text).is_absolute():
                paths.append(Path(text))
        with suppress(VoiceprobeError):
            audio = (turn.file for sample in run.dataset.samples for turn in sample.turns)
            folders.update(path.absolute().parent for path in audio if path)
    folders.update(path.parent for path in paths)
    hidden = {f"{folder}{os.sep}": "" for folder in folders if folder.parent != folder}
    return hidden | _numbered_servers(servers) | _numbered_namesakes(paths)


def hiding(places: Mapping[str, str], in_html: bool = False) -> Callable[[str], str]:
    """Takes the places out of a text, or out of HTML, where a file's name must stay escaped."""
    hidden = {str(escape(p)): str(escape(s)) for p, s in places.items()} if in_html else places
    longest_first = sorted(hidden, key=len, reverse=True)
    pattern = re.compile(rf"(?<![\w<])(?:{'|'.join(map(re.escape, longest_first))})")
    return lambda text: without_home(pattern.sub(lambda match: hidden[match[0]], text))


def _numbered_servers(addresses: Sequence[str]) -> dict[str, str]:
    distinct = list(dict.fromkeys(addresses))
    return {
        address: f"(server {number})" if len(distinct) > 1 else "(server)"
        for number, address in enumerate(distinct, 1)
    }


def _numbered_namesakes(paths: Sequence[Path]) -> dict[str, str]:
    uses = Counter(path.name for path in set(paths))
    alike = [path for path in paths if uses[path.name] > 1]
    folders = list(dict.fromkeys(path.parent for path in alike))
    return {str(path): f"(folder {folders.index(path.parent) + 1})/{path.name}" for path in alike}
