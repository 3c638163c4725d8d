"""Tools that are taken for each other, and new descriptions that may tell them apart."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar

from voiceprobe.probes.blocks import Block, Card, Finding, Line, Note, Table
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.options import derived
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.held_out import paired_rates
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.statistics import grouped
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.suite.findings import Figures, warning
from voiceprobe.probes.suite.mend.probe import Mend
from voiceprobe.probes.suite.mend.proof import CHANGE_HEADINGS, Mended, change_row, verdict_on
from voiceprobe.probes.suite.mend.registry_file import (
    SUFFIXES,
    edited_file,
    in_our_format,
    redescribed,
)
from voiceprobe.probes.suite.probe_options import DescriptionsOptions
from voiceprobe.probes.suite.running import saved_systems
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry, Tool

_MOST_PAIRS = 8
_MOST_REQUESTS = 6
_PARTS = {"confused_rows": "For the confused tools", "other_rows": "For all other tools"}


class Descriptions(DescriptionsOptions, Mend):
    """Show the tools that half of a run confused, and try new descriptions on the other half.

    With `describe` or an edited `tools` file, the mended registry is in the new run's folder.
    """

    takes_tools: ClassVar = True

    @derived
    def described(self) -> Mapping[str, str]:
        given = self.describe or {}
        if not (isinstance(given, Mapping) and all(isinstance(t, str) for t in given.values())):
            raise VoiceprobeError("describe must be a dict of tools' names and descriptions.")
        return {name: text.strip() for name, text in given.items()}

    @cached_property
    def given_tools(self) -> Registry | None:
        if is_shared() and isinstance(self.tools, str | PathLike):
            return load_registry(expanded(self.tools))
        return super().given_tools

    @cached_property
    def _tools(self) -> dict[str, Tool]:
        """The run's. Rows may each bring their own."""
        return {tool.name: tool for tools in self._registries for tool in tools}

    @cached_property
    def _registries(self) -> list[Registry]:
        return list(dict.fromkeys(sample.tools for sample in self.source.dataset.samples))

    @cached_property
    def edits(self) -> dict[str, str]:
        own, given = self._tools, self.given_tools or ()
        for tool in given:
            was = own.get(tool.name)
            if was is None or replace(tool, description=was.description, risk=was.risk) != was:
                raise VoiceprobeError(
                    f"{tool.name} is not as the run had it, in more than its description. To try "
                    "other changes, run the data set with the new tools, and compare the runs."
                )
        wanted = {**{tool.name: tool.description for tool in given}, **self.described}
        for name, text in self.described.items():
            if name not in own:
                raise VoiceprobeError(f"{self.source.path} has no tool named {name!r}.")
            if not text and own[name].description:
                raise VoiceprobeError(f"The new description of {name} is empty. Write one.")
        edits = {
            name: text
            for name, text in wanted.items()
            if text.strip() != own[name].description.strip()
        }
        if self.described and not edits:
            raise VoiceprobeError("No description differs from the first run's. Change one first.")
        return edits

    @cached_property
    def fix(self) -> dict[str, Any]:
        return {
            "options": {"describe": self.edits},
            "confused": _confused(self.choosing, self._tools),
            "was": {name: self._tools[name].description for name in self.edits},
        }

    def open(self, progress: Progress = no_progress) -> Dataset:
        dataset = self.source.dataset
        mended = {tools: redescribed(tools, self.edits) for tools in self._registries}
        samples = (replace(sample, tools=mended[sample.tools]) for sample in dataset.samples)
        return replace(dataset, samples=tuple(samples))

    def changes(self) -> dict[str, Any] | None:
        if not self.edits or self.source.spec(self.stages[-1]) is None:
            return None
        able = saved_systems(self.source, self.stages[-1:])[0].abilities()
        return None if able.runs_own_tools or able.tools is not None else {}

    def file(self) -> tuple[str, bytes] | None:
        return self._exported[:2] if self.edits else None

    def notes(self) -> dict[str, Any]:
        notes = {"tools_file": str(self._tools_file.resolve())} if self._tools_file else {}
        return notes | ({"is_own_file": self._exported[2]} if self.edits else {})

    @property
    def _tools_file(self) -> Path | None:
        file = expanded(self.tools) if isinstance(self.tools, str | PathLike) else None
        return file if file and file.is_file() else None

    @cached_property
    def _exported(self) -> tuple[str, bytes, bool]:
        """The user's own file where we can find it, since ours drops keys that we do not read."""
        wanted = redescribed(self.given_tools or Registry(self._tools.values()), self.edits)
        folders = self.source.path, expanded(self.source.source)
        beside = [folder / f"tools{suffix}" for folder in folders for suffix in SUFFIXES]
        for file in [self._tools_file] if self._tools_file else beside:
            if content := edited_file(file, wanted):
                return f"tools{file.suffix.lower()}", content, True
        return "tools.json", in_our_format(wanted), False

    @staticmethod
    def summarise(run: SavedRun) -> dict[str, Any]:
        mended = Mended(run)
        edited = set(mended.fix["was"])
        pairs = ({*pair["tools"]} for pair in mended.fix["confused"])
        near = edited.union(*(tools for tools in pairs if tools & edited))
        parts = grouped(mended.proving, lambda pair: bool(near & {*pair[0].expected_tools}))
        return mended.summary() | {
            "confused_rows": paired_rates(parts[True]) if True in parts else None,
            "other_rows": paired_rates(parts[False]) if False in parts else None,
        }

    @staticmethod
    def blocks(run: SavedRun) -> list[Block]:
        mended, found = Mended(run), Descriptions.summarise(run)
        blocks: list[Block] = [*_findings(mended, found)]
        if rows := [change_row(label, found[key]) for key, label in _PARTS.items() if found[key]]:
            headings = ["Requests", *CHANGE_HEADINGS]
            blocks.append(Table("Right answers, on the held-out rows", headings, rows))
        blocks += mended.proof_blocks(found)
        for name, text in found["options"]["describe"].items():
            lines = [Line("Was", found["was"][name] or "(none)"), Line("Now", text)]
            blocks.append(Card(None, f"The description of {name}", lines=lines))
        blocks += map(_pair_table, found["confused"])
        if found["file"]:
            blocks.append(Note(f"The mended registry is {mended.notes.file} in this run's folder."))
        if found["file"] and not mended.notes.is_own_file:
            blocks.append(
                warning(
                    "It was written from the run's copy of the tools, which keeps risks and "
                    "examples but no keys of your own. To keep those, give your registry's JSON "
                    "or YAML file too."
                )
            )
        return [*blocks, mended.method(found)]

    def next_step(self, run: SavedRun) -> str:
        mended = Mended(run)
        if not self.edits:
            first = [pair["tools"][0] for pair in mended.fix["confused"]][:1]
            return "".join(
                f"To try a new description, add: --describe {shlex.quote(f'{name}=...')}"
                for name in first
            )
        file = shlex.quote(str(mended.file))
        if mended.is_tried:
            proof = mended.summary()["held_out"]
            return f"To use it: --tools {file}" if proof and proof["right"]["gain"] > 0 else ""
        return f"{self.how_to_prove(f'Give your agent {file}')} --tools {file}"


def _confused(records: Sequence[Record], tools: Mapping[str, Tool]) -> list[dict[str, Any]]:
    """Pairs of which one was called in place of the other, the commonest first."""
    mixed: list[tuple[str, str, Record]] = []
    for record in (record for record in records if not record.is_right):
        wanted, called = Counter(record.expected_tools), Counter(record.called_tools)
        swaps = zip(wanted - called, called - wanted, strict=False)
        mixed += [(lost, made, record) for lost, made in swaps if {lost, made} <= tools.keys()]
    pairs = grouped(mixed, lambda each: frozenset(each[:2])).values()
    # By rows, or one sentence in deep noise would outrank a fault that many show.
    ranked = sorted(pairs, key=lambda swaps: (-len({r.cluster for *_, r in swaps}), -len(swaps)))
    return [
        {
            "tools": list(swaps[0][:2]),
            "descriptions": [tools[name].description for name in swaps[0][:2]],
            "times": len(swaps),
            "requests": [*map(_request, grouped(swaps, lambda each: each[2].cluster).values())][
                :_MOST_REQUESTS
            ],
        }
        for swaps in ranked[:_MOST_PAIRS]
    ]


def _request(swaps: Sequence[tuple[str, str, Record]]) -> dict[str, Any]:
    """Of one row, the trial that was heard best."""
    wanted, _, record = min(swaps, key=lambda s: s[2].word_errors.errors if s[2].word_errors else 0)
    is_misheard = record.word_errors is not None and record.word_errors.errors > 0
    return {
        "sample_id": record.sample_id,
        "text": record.text or record.transcript or record.sample_id,
        "heard": record.transcript if is_misheard else None,
        "wanted": wanted,
    }


def _findings(mended: Mended, found: Figures) -> Iterator[Finding]:
    if found["held_out"]:
        fix = "The new description" if len(found["was"]) == 1 else "The rewording"
        yield from verdict_on(fix, found)
        if rest := found["other_rows"]:
            yield Finding(
                f"Of {count_in_words(rest['before']['count'], 'held-out request')} for other "
                f"tools, it broke {rest['fell']:,} and fixed {rest['rose']:,}.",
                "doubtful" if rest["fell"] > rest["rose"] else "neutral",
            )
    elif mended.is_tried:
        yield Finding("The new description has no result on the held-out rows yet.", "doubtful")
    elif found["was"]:
        yield Finding(
            f"The new descriptions are written but not tested, since only you can change the tools "
            f"of {found['system']}.",
            "doubtful",
            "Give it the new descriptions, run the same samples in the same noise again, and name "
            "that as the run with the fix.",
        )
    elif not found["confused"]:
        yield Finding(
            "No tool was called in place of another, so no description needs rewording.",
            figure=f"That is over {count_in_words(len(mended.choosing), 'answer')}: those not held "
            "out.",
        )
    else:
        worst = found["confused"][0]
        yield Finding(
            f"The tools {' and '.join(worst['tools'])} are confused most, so reword one to say "
            "what sets it apart.",
            figure=f"They were mixed up in {worst['times']:,} of "
            f"{count_in_words(len(mended.choosing), 'answer')}. The held-out requests stay hidden, "
            "to test the new words.",
        )


def _pair_table(pair: Figures) -> Table:
    def said(name: str) -> list[str]:
        return [
            f'"{each["text"]}"' + (f', heard as "{each["heard"]}"' if each["heard"] else "")
            for each in pair["requests"]
            if each["wanted"] == name
        ]

    rows: list[list[str]] = []
    for name, description in zip(pair["tools"], pair["descriptions"], strict=True):
        first, *others = said(name) or [""]
        rows += [[name, description or "(none)", first], *(["", "", each] for each in others)]
    return Table(
        f"{' and '.join(pair['tools'])}: confused {count_in_words(pair['times'], 'time')}",
        ["Tool", "Its description in the first run", "Its requests that went to the other"],
        rows,
    )
