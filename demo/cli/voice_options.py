"""The options of the subcommands that synthesise speech."""

from argparse import ArgumentParser, Namespace, _ArgumentGroup
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from voiceprobe.probes.suite.spoken_copies import Synthesis


def add_voice_options(parser: ArgumentParser, *model_aliases: str) -> _ArgumentGroup:
    group = parser.add_argument_group("voices")
    group.add_argument(
        "--engine",
        default="piper",
        metavar="piper|URL",
        help="Piper (default), or an OpenAI-compatible API with /audio/speech",
    )
    # Where a command runs a system, --model is that system's.
    group.add_argument(
        *model_aliases,
        "--engine-model",
        dest="engine_model",
        metavar="NAME",
        help="the model at that URL",
    )
    group.add_argument(
        "--api-key-env", metavar="VARIABLE", help="the environment variable that holds its key"
    )
    group.add_argument(
        "--voice",
        action="append",
        metavar="NAME",
        help="a voice of the engine's, or Piper's .onnx file; repeatable",
    )
    return group


def chosen_synthesis(options: Namespace) -> "Synthesis":
    from voiceprobe.probes.suite.spoken_copies import Synthesis

    voices = tuple(options.voice or ())
    return Synthesis(voices, options.engine, options.engine_model, options.api_key_env)
