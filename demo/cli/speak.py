"""Turn a text data set into an audio one, with synthetic voices."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from voiceprobe.demo.cli import dataset_options, voice_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json, print_line, print_warnings, showing_progress
from voiceprobe.probes.runtime.masking import with_urls_masked

if TYPE_CHECKING:
    from voiceprobe.probes.authoring.speak.spoken_set import Spoken

_LISTED_SAMPLES = 20


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("dataset", metavar="DATASET", help="any data set that has text")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new folder; the same one resumes"
    )
    dataset_options.add_selection_options(parser)
    parser.add_argument("--tools", type=Path, metavar="FILE", help="in place of the data set's own")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="draws the samples, voices and rates"
    )
    parser.add_argument(
        "--no-check", action="store_true", help="do not hear the clips back for lost values"
    )
    shared.add_json_option(parser)
    group = voice_options.add_voice_options(parser, "--model")
    group.add_argument(
        "--voices", type=int, metavar="N", help="use the N voices of the pool that differ most"
    )
    group = parser.add_argument_group("cloned voices")
    group.add_argument(
        "--references",
        metavar="POOL",
        help="recordings for the endpoint to clone: a folder, a data set or a table",
    )
    group.add_argument(
        "--stratify", metavar="TAG", help="share the voices evenly over a tag, such as accent"
    )
    group.add_argument(
        "--speakers-agreed",
        action="store_true",
        help="confirm that every speaker in the pool agreed to have their voice cloned there",
    )


def execute(options: Namespace) -> int:
    from voiceprobe.probes.authoring.speak.spoken_set import speak

    synthesis = voice_options.chosen_synthesis(options)
    speakers_agreed = options.speakers_agreed or _ask_if_speakers_agreed(options)
    with showing_progress() as progress:
        spoken = speak(
            dataset_options.chosen_dataset(options, progress),
            options.out,
            engine=synthesis.engine,
            model=synthesis.model,
            api_key_env=synthesis.api_key_env,
            voices=synthesis.voices,
            voice_count=options.voices,
            references=options.references,
            stratify=options.stratify,
            speakers_agreed=speakers_agreed,
            seed=options.seed,
            limit=options.limit,
            check=not options.no_check,
            progress=progress,
        )
    if options.json:
        print_json(spoken.to_dict())
    else:
        _print_summary(spoken, was_checked=not options.no_check)
    print_warnings(spoken.warnings)
    return int(bool(spoken.failed))


def _ask_if_speakers_agreed(options: Namespace) -> bool:
    from voiceprobe.probes.authoring.speak.synthesis import is_endpoint

    is_cloning = options.references is not None and is_endpoint(options.engine)
    if not (is_cloning and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    engine = with_urls_masked(options.engine)
    print_line(
        f"Clips from {options.references} will be sent to {engine}. Has every speaker "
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
