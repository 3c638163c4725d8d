"""A suite as TOML: a data set, a system, and what is required of it in each condition.

Its other keys are the options of `eval`, which checks their values.
"""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomlkit

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.options import listed, options_of, path_from
from voiceprobe.probes.runs.hashes import anchored
from voiceprobe.probes.runs.outcomes import Marks, ToolMark
from voiceprobe.probes.runtime.json_files import check_version
from voiceprobe.probes.suite.benchmark import Evaluate
from voiceprobe.probes.suite.check import Check
from voiceprobe.probes.suite.check.requirements import REQUIREMENTS, Requirement
from voiceprobe.probes.suite.options import AsText, Gate, Noise
from voiceprobe.probes.systems.catalogue import specs_defined
from voiceprobe.probes.systems.definitions import parse_toml
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import read_risk
from voiceprobe.tools_registry.validation import nearest_name

FORMAT_VERSION = 1

_CONDITION_KEYS = {*options_of(Noise), *options_of(AsText)} - {"seed"}
_NOT_FOR_A_SUITE = {"out", "fresh", "by", "build", "allow_download", *options_of(Gate)}
_EVAL_KEYS = options_of(Evaluate).keys() - _CONDITION_KEYS - _NOT_FOR_A_SUITE
_TOP_KEYS = {*_EVAL_KEYS, "format_version", "repeat", "baseline", "risk", "require"}
_REQUIRE_KEYS = {*_CONDITION_KEYS, *REQUIREMENTS}


@dataclass(frozen=True)
class Suite:
    evaluate: Evaluate
    """With no noise."""
    requirements: dict[Condition, list[Requirement]]
    marks: Marks
    """The suite's alone. Those in the user's home would make one machine differ from another."""
    repeat: int
    baseline: Path | None


def read_suite(text: str, file: Path, system: object = None) -> Suite:
    """Paths are taken from the working folder. `system` stands in for the suite's own."""
    tables = parse_toml(text, str(file))
    check_version(tables, FORMAT_VERSION, file)
    if isinstance(name := tables.get("system"), str) and isinstance(tables.get(name), dict):
        tables["system"] = specs_defined(tomlkit.dumps({name: tables.pop(name)}), file)
    with _naming(str(file)):
        _check_keys(tables, _TOP_KEYS, _REQUIRE_KEYS, "in a [[require]] table")
        if system is not None:
            tables["system"] = system
        for key, example in ("dataset", "tests/voice"), ("system", "agent.py:Ours"):
            if not tables.get(key) or isinstance(tables[key], dict):
                raise VoiceprobeError(f'It names no {key}. Start with {key} = "{example}".')
        evaluate = Evaluate(**{key: tables[key] for key in tables.keys() & _EVAL_KEYS})
        repeat = options_of(Check)["repeat"].checked(tables.get("repeat", 1))
        baseline = path_from(tables["baseline"], "baseline") if "baseline" in tables else None
        marks = _marks(tables.get("risk", {}))
        if not (required := listed(tables.get("require", []))):
            raise VoiceprobeError(
                "It requires nothing. Add a [[require]] table, with min_accuracy = 0.9 for a start."
            )
    requirements: dict[Condition, list[Requirement]] = {}
    for number, table in enumerate(required, 1):
        with _naming(f"{file}, [[require]] {number}"):
            own = _requirements(table)
            how = {key: table[key] for key in table.keys() & _CONDITION_KEYS}
            condition = Evaluate(evaluate.dataset, seed=evaluate.seed, **how).condition
        requirements.setdefault(anchored(condition), []).extend(own)
    return Suite(evaluate, requirements, marks, repeat, baseline)


def _requirements(table: object) -> list[Requirement]:
    if not isinstance(table, dict):
        raise VoiceprobeError("It is not a table. Write [[require]] on a line of its own.")
    _check_keys(table, _REQUIRE_KEYS, _TOP_KEYS, "at the top, above the first table")
    found = [
        each for key, read in REQUIREMENTS.items() if key in table for each in read(table[key])
    ]
    if not found:
        raise VoiceprobeError(f"It requires nothing. Add one of: {', '.join(REQUIREMENTS)}.")
    return found


def _marks(risks: object) -> Marks:
    if not isinstance(risks, dict):
        raise VoiceprobeError('risk is not a table. Write [risk], then unlockDoors = "high".')
    return Marks(
        tools={tool: ToolMark(risk=read_risk(str(risk), tool)) for tool, risk in risks.items()}
    )


def _check_keys(
    table: Mapping[str, Any], known: Collection[str], others: Collection[str], their_place: str
) -> None:
    for key, value in table.items():
        if key in known:
            continue
        if key in others:
            raise VoiceprobeError(f"{key} belongs {their_place}. Move it there.")
        if isinstance(value, dict) and value.keys() & {"caller", "base"}:
            raise VoiceprobeError(f'[{key}] is not used. To test it, write system = "{key}".')
        nearest = nearest_name(key, sorted(known))
        raise VoiceprobeError(f"{key} is not a known key. The nearest is {nearest}.")


@contextmanager
def _naming(place: str) -> Iterator[None]:
    try:
        yield
    except VoiceprobeError as error:
        raise VoiceprobeError(f"{place}: {error}") from None
