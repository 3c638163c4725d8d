"""The options that say what is done to the audio: noise, effects and a second speaker."""

import re
from argparse import ArgumentParser, Namespace, _ArgumentGroup
from dataclasses import replace
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voiceprobe.probes.audio.condition import Condition


def add_noise_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("noise")
    group.add_argument(
        "--noise",
        metavar="KIND|FILE|FOLDER",
        help="highway, engine, wind, hvac, rain, turn-signal, babble, impulsive, white, pink, fan "
        "or talk-radio (all synthetic), or recordings of your own; layer them with +, and give a "
        "layer a gain in dB with a colon: highway+rain:-6",
    )
    group.add_argument(
        "--snr",
        type=float,
        metavar="DB",
        help="speech level over noise level (default 5; the Audio2Tool paper uses 15, 5 and -5)",
    )
    _add_method_option(group, has_rms=True)
    group.add_argument(
        "--seed", type=int, default=0, metavar="N", help="picks the stretch of noise (default 0)"
    )
    add_scene_options(parser)


def add_scene_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("effects and a second speaker")
    group.add_argument(
        "--effect",
        action="append",
        metavar="NAME[=AMOUNT]",
        help="speed=1.25 (times as fast), cabin=0.08 or room=0.5 (RT60 in seconds), clipping=12 "
        "(dB), telephone, g711, codec=8 (Opus, kbit/s) or packet-loss=10 (%%); these amounts are "
        "the defaults; repeat it for several",
    )
    group.add_argument(
        "--second-speaker",
        metavar="FILE|SAMPLE",
        help="somebody else who talks: a recording, or a bundled sample such as direct/01",
    )
    group.add_argument(
        "--second-level", type=float, metavar="DB", help="against the speaker (default -6)"
    )
    group.add_argument(
        "--second-offset",
        type=float,
        metavar="SECONDS",
        help="how long after the speaker they start; negative for before (default 0)",
    )
    group.add_argument(
        "--second-call",
        metavar="CALLS",
        help="what they ask for, to tell who was obeyed (default: a bundled sample's label)",
    )


def add_grid_options(
    parser: ArgumentParser, group: _ArgumentGroup, figure: str, has_rms: bool = True
) -> None:
    """Several noises, levels and seeds. `figure` is what is drawn for each noise."""
    # argparse would take "-5,0" and "-10:20" for options. None of ours starts with a digit.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    group.add_argument(
        "--noise",
        action="append",
        default=[],
        metavar="KIND|FILE|FOLDER",
        help="a synthetic noise, such as highway (default), babble or rain, or recordings of your "
        f"own; repeat it for a {figure} each",
    )
    group.add_argument(
        "--snr",
        action="extend",
        nargs="+",
        default=[],
        metavar="DB",
        help="levels, as in 15,5,-5, or a range FROM:TO:STEP (default 20:-10:5)",
    )
    _add_method_option(group, has_rms)
    group.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the first seed (default 0)"
    )
    group.add_argument(
        "--seeds",
        type=int,
        default=1,
        metavar="K",
        help="how many stretches of each noise to try (default 1)",
    )


def chosen_condition(options: Namespace, as_text: bool = False) -> "Condition":
    from voiceprobe.probes.audio.condition import Condition

    noisy = Condition.of(options.noise, options.snr, options.snr_method, options.seed, as_text)
    return with_scene(noisy, options)


def with_scene(condition: "Condition", options: Namespace) -> "Condition":
    """The condition with what `add_scene_options` asked for."""
    from voiceprobe.probes.audio.effects import in_order
    from voiceprobe.probes.datasets.speaker_attribution import second_speaker_of

    speaker = second_speaker_of(
        options.second_speaker, options.second_level, options.second_offset, options.second_call
    )
    return replace(condition, effects=in_order(options.effect or ()), second_speaker=speaker)


def _add_method_option(group: _ArgumentGroup, has_rms: bool) -> None:
    others = ", the whole clip, or" if has_rms else " or"
    group.add_argument(
        "--snr-method",
        choices=("active", "rms", "peak") if has_rms else ("active", "peak"),
        default="active",
        help=f"measure over the speech's active frames (default){others} the loudest frame",
    )
