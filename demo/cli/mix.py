"""Write the audio that a model would get: 16 kHz mono, with the noise and effects."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from voiceprobe.demo.cli import condition_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_json, print_line


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("audio", type=Path, metavar="AUDIO")
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the file to write")
    parser.add_argument(
        "--stems",
        type=Path,
        metavar="DIR",
        help="also write speech.wav, and noise.wav with all the rest",
    )
    shared.add_front_end_option(parser)
    shared.add_json_option(parser)
    condition_options.add_noise_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.demo.wording import levels_in_words
    from voiceprobe.probes.audio.decoding import decode_file
    from voiceprobe.probes.audio.mixing import mix
    from voiceprobe.probes.audio.writing import write_mix
    from voiceprobe.probes.record import Levels
    from voiceprobe.probes.stored import as_json

    condition = condition_options.chosen_condition(options)
    mixed = mix(decode_file(options.audio), condition)
    inputs = [options.audio, *condition.files]
    heard = mixed.clip
    if options.front_end is not None:
        from voiceprobe.probes.systems.front_end import FrontEnd, give

        heard, _ = FrontEnd(give(options.front_end), is_users=True).process(heard)
    # The stems stay those of the mix, which the front end has not touched.
    write_mix(replace(mixed, clip=heard), options.out, options.stems, inputs)
    levels = Levels.of(mixed)
    if options.json:
        about: dict[str, object] = {"out": str(options.out), "condition": condition.to_dict()}
        if mixed.second:
            about["second_level_db"] = mixed.second_level_db
        print_json(about | as_json(levels) | {"notes": mixed.warnings})
        return 0
    print_line(
        ", ".join(filter(None, [f"{options.out}: {condition.label}", levels_in_words(levels)]))
    )
    for warning in mixed.warnings:
        print_line(warning, "yellow")
    return 0
