"""The commands that look at a data set or make one: `dataset`, `draft` and `speak`."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from voiceprobe.demo.cli.flags import Printing
from voiceprobe.demo.render.console import (
    print_json,
    print_line,
    print_warnings,
    showing_progress,
)
from voiceprobe.probes.api import tasks
from voiceprobe.probes.options import argument, option
from voiceprobe.probes.runtime.masking import with_urls_masked
from voiceprobe.probes.suite.options import (
    OneDataset,
    Synthesis,
)
from voiceprobe.tools_registry.json_values import first_few

if TYPE_CHECKING:
    from voiceprobe.probes.authoring.speak.spoken_set import Spoken

_VALUES_SHOWN = 12
_LISTED_SAMPLES = 20


class Describe(Printing, OneDataset):
    def execute(self) -> int:
        from voiceprobe.probes.datasets.contents import contents
        from voiceprobe.probes.format import count_in_words

        with showing_progress() as progress:
            found = contents(self.draw(self.open(progress)))
        if self.json:
            print_json(found)
            return 0
        print_line(
            f"{found['source']} | format: {found['format']} | rules: {found['rules']}", "bold"
        )
        print_line(
            f"{count_in_words(found['samples'], 'sample')}: {found['with_audio']} with audio, "
            f"{found['with_text']} with text, {found['labelled']} labelled."
        )
        if missing := found["missing_audio"]:
            sample_id, file = next(iter(missing.items()))
            lacking = count_in_words(len(missing), "sample")
            print_line(
                f"Audio is missing for {lacking}. The first is {sample_id}: {file}", "yellow"
            )
        for tag, counts in found["tags"].items():
            values = [f"{value[:40]} ({count})" for value, count in counts.items()]
            print_line(f"{tag}: {first_few(values, _VALUES_SHOWN)}")
        for note in found["notes"]:
            print_line(note, "yellow")
        _print_untested(found["untested"])
        faulty = len(found["faulty_labels"])
        print_line(
            f"{faulty} {'label breaks' if faulty == 1 else 'labels break'} the registry.", "bold"
        )
        for sample_id, faults in found["faulty_labels"].items():
            print_line(f"{sample_id}: {' '.join(faults)}")
        return 0


class Draft(Printing, tasks.Draft):
    def execute(self) -> int:
        from voiceprobe.probes.authoring.draft.folder import DROPPED_FILE
        from voiceprobe.probes.authoring.draft.writer import ready_writers
        from voiceprobe.probes.datasets.workspace import offer_in_app
        from voiceprobe.probes.format import count_in_words

        with showing_progress(self.allow_download) as progress:
            found = self.drafted(progress)
        offer_in_app(found["folder"])
        if self.json:
            print_json(found)
            return int(not found["rows"])
        source = found["written_by"] or "templates"
        rows = count_in_words(found["rows"], "row")
        print_line(f"{rows} in {found['folder']}, {found['added']} new from {source}.")
        print_line(", ".join(f"{tier} {count}" for tier, count in found["by_tier"].items()))
        if dropped := sum(found["dropped"].values()):
            counts = (
                f"{check.replace('_', ' ')} {n}" for check, n in found["dropped"].items() if n
            )
            print_line(f"{dropped} dropped: {', '.join(counts)}. {DROPPED_FILE} has the reasons.")
        for name, cause in found["unfillable"].items():
            print_line(f"{name} was left out: {cause}. Give the argument `examples`.", "yellow")
        if guessed := [f"{t}.{name}" for t, names in found["guessed"].items() for name in names]:
            print_line(
                f"No natural value is known for {first_few(guessed, _VALUES_SHOWN)}, so a name "
                "was made up. Give each `examples` for more and better rows.",
                "yellow",
            )
        _print_some([f"{row} was not grown: {cause}." for row, cause in found["not_grown"].items()])
        _print_untested(found["untested"])
        if self.writer is None and (ready := ready_writers()):
            given = {"--tools": self.tools, "--from": self.grow_from, "--out": self.out}
            flags = [str(part) for pair in given.items() if pair[1] for part in pair]
            command = shlex.join(["voiceprobe", "draft", *flags, "--writer", ready[0].name])
            print_line(
                f"{ready[0].name} is ready on this machine, and words rows more freely than "
                f"templates do. To add its rows: {with_urls_masked(command)}"
            )
        print_line("Review the rows on the app's Collect page, then record them or run `speak`.")
        return int(not found["rows"])


class Speak(Printing, OneDataset, Synthesis):
    out: Path = argument(
        "the folder of the data set to write; give the same one again to resume",
        "DIR",
        kw_only=True,
    )
    no_check: bool = option(
        False, "skip transcribing each new clip to check that its numbers and names can be heard"
    )
    engine_model: str | None = option(
        None,
        "the text-to-speech model to use, if the engine is a speech API's URL",
        "NAME",
        flags=["--model", "--engine-model"],
    )
    voices: int | None = option(
        None, "use only this many of the voices, chosen to be as different as possible", "N"
    )
    references: str | None = option(
        None,
        "recordings of people whose voices the speech API should clone: a folder, a data set or "
        "a table",
        "POOL",
    )
    stratify: str | None = option(
        None,
        "choose the voices to clone evenly across the values of this tag, such as accent",
        "TAG",
    )
    speakers_agreed: bool = option(
        False,
        "confirm that everyone in those recordings agreed to have their voice cloned by that API",
    )

    def execute(self) -> int:
        from voiceprobe.probes.authoring.speak.spoken_set import speak
        from voiceprobe.probes.datasets.workspace import offer_in_app

        speakers_agreed = self.speakers_agreed or self._ask_if_speakers_agreed()
        with showing_progress() as progress:
            spoken = speak(
                self.open(progress),
                self.out,
                engine=self.engine,
                model=self.engine_model,
                api_key_env=self.api_key_env,
                voices=self.voice,
                voice_count=self.voices,
                references=self.references,
                stratify=self.stratify,
                speakers_agreed=speakers_agreed,
                seed=self.seed,
                limit=self.limit,
                check=not self.no_check,
                progress=progress,
            )
        offer_in_app(spoken.out)
        if self.json:
            print_json(spoken.to_dict())
        else:
            _print_summary(spoken, was_checked=not self.no_check)
        print_warnings(spoken.warnings)
        return int(bool(spoken.failed))

    def _ask_if_speakers_agreed(self) -> bool:
        from voiceprobe.probes.runtime.http import is_url

        is_cloning = self.references is not None and is_url(self.engine)
        if not (is_cloning and sys.stdin.isatty() and sys.stderr.isatty()):
            return False
        engine = with_urls_masked(self.engine)
        print_line(
            f"Clips from {self.references} will be sent to {engine}. Has every speaker "
            "agreed to have their voice cloned there? [y/N]",
            stderr=True,
        )
        return sys.stdin.readline().strip().lower() in ("y", "yes")


def _print_summary(spoken: "Spoken", was_checked: bool) -> None:
    print_line(f"Samples in {spoken.out}: {spoken.samples:,} (new clips: {spoken.new_clips:,})")
    print_line(f"{'Cloned' if spoken.consent else 'Synthetic'} voices: {', '.join(spoken.voices)}")
    if spoken.consent:
        print_line(f"You confirmed that the speakers agreed: {spoken.consent['confirmed_at']}")
    if spoken.checked:
        print_line(
            f"Lost a value when heard back: {len(spoken.lost):,} of the {spoken.checked:,} whose "
            "text states one. The voice or Whisper may be at fault."
        )
    elif was_checked:
        print_line("No text states a value of its label, so no clip was heard back.")
    else:
        print_line("The clips were not heard back.")
    _print_some(
        [
            f"{sample_id}: {', '.join(tags['lost_values'])}; heard {tags['heard_back']!r}"
            for sample_id, tags in spoken.lost.items()
        ]
    )
    if spoken.failed:
        print_line(f"Could not be spoken, and left out: {len(spoken.failed):,}", "red")
        _print_some([f"{sample_id}: {cause}" for sample_id, cause in spoken.failed.items()])


def _print_some(lines: list[str]) -> None:
    for line in lines[:_LISTED_SAMPLES]:
        print_line(f"  {line}")
    if len(lines) > _LISTED_SAMPLES:
        print_line(f"  and {len(lines) - _LISTED_SAMPLES:,} more, which --json lists")


def _print_untested(untested: dict[str, list[str]]) -> None:
    for kind, names in untested.items():
        if names:
            shown = first_few(names, _VALUES_SHOWN)
            print_line(f"{kind.capitalize()} with no test ({len(names)}): {shown}")
