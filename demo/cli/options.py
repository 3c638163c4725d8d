"""The options that subcommands share, and what they stand for."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import _ActionsContainer

    from voiceprobe.probes.systems.base import System
    from voiceprobe.probes.systems.spec import SystemSpec
    from voiceprobe.tools_registry.expectations import Expectation
    from voiceprobe.tools_registry.tools import Registry

_INPUTS = ("dataset", "subject", "predictions", "tools", "noise", "chatter", "second_speaker")


def add_json_option(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON value and nothing else")


def add_out_option(parser: "_ActionsContainer") -> None:
    parser.add_argument(
        "--out", type=Path, metavar="RUN", help="the run's folder; the same one again resumes"
    )
    add_fresh_option(parser)


def add_fresh_option(parser: "_ActionsContainer") -> None:
    parser.add_argument(
        "--fresh",
        action="store_true",
        help="start anew, and keep the run that --out holds as RUN.earlier-N",
    )


def add_model_option(parser: "_ActionsContainer") -> None:
    parser.add_argument(
        "--model", action="append", metavar="NAME", help="the model at a server's URL"
    )


def add_loading_options(parser: "_ActionsContainer") -> None:
    parser.add_argument("--device", help="auto (default), cpu, cuda or mps")
    add_yes_option(parser)


def add_yes_option(parser: "_ActionsContainer") -> None:
    parser.add_argument("--yes", action="store_true", help="allow downloads of over 1 GB")


def add_expect_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--expect",
        metavar="CALLS",
        help="the right answer, such as 'setFanSpeed(level=3)', or 'none' for no call",
    )


def add_front_end_option(parser: "_ActionsContainer") -> None:
    parser.add_argument(
        "--front-end",
        metavar="FILE.py:FUNCTION",
        help="a function of yours that the audio goes through first, such as noise suppression; "
        "or module:function",
    )


def add_system_settings(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("the system's settings")
    add_model_option(group)
    group.add_argument("--plain", action="store_true", help="turn off every aid")
    add_front_end_option(group)
    group.add_argument(
        "--prompt",
        metavar="NAME|FILE",
        help="auto (the model's own format), default, audio2tool (the paper's), tagged, or a file",
    )
    group.add_argument("--language", metavar="CODE", help="the language spoken (default en)")
    add_loading_options(group)


def add_system_options(parser: ArgumentParser) -> None:
    add_system_settings(parser)
    group = parser.add_argument_group("systems and scoring")
    group.add_argument(
        "--system",
        action="append",
        metavar="NAME",
        help="a name from `voiceprobe systems`, a .toml file, or an OpenAI-compatible server's "
        "URL; repeat it to compare (default: instant, a baseline)",
    )
    group.add_argument(
        "--compare-front-end",
        action="store_true",
        help="also run each system with its front end off, on identical audio",
    )
    group.add_argument(
        "--tools",
        type=Path,
        metavar="FILE",
        help="a tool registry (default: the data set's own, else the bundled one)",
    )
    group.add_argument(
        "--rules", metavar="NAME", help="how to score (default: a data set's own, else typed)"
    )


def chosen_out(options: Namespace) -> Path | None:
    """Call it last, so that a mistake in another option leaves the earlier run where it is."""
    from voiceprobe.probes.runs.gates import set_aside

    out: Path | None = options.out
    if out and options.fresh:
        given = [getattr(options, name, None) for name in _INPUTS]
        listed = (each if isinstance(each, list) else [each] for each in given)
        set_aside(out, [name for names in listed for name in names if name])
    return out


def chosen_specs(
    options: Namespace, names: list[str], language: str | None = None
) -> list["SystemSpec"]:
    from voiceprobe.probes.systems.catalogue import find_specs

    return find_specs(
        names,
        models=options.model or (),
        plain=options.plain,
        prompt=options.prompt,
        language=options.language or language,
        device=options.device,
        front_end=getattr(options, "front_end", None),
        compare_front_end=getattr(options, "compare_front_end", False),
    )


def chosen_systems(options: Namespace, language: str | None = None) -> list["System"]:
    from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM
    from voiceprobe.probes.systems.pipeline import build_system

    specs = chosen_specs(options, options.system or [DEFAULT_SYSTEM], language)
    return [build_system(spec) for spec in specs]


def chosen_tools(options: Namespace) -> "Registry":
    from voiceprobe.tools_registry.bundled import bundled_registry
    from voiceprobe.tools_registry.formats import load_registry

    return bundled_registry() if options.tools is None else load_registry(options.tools)


def chosen_expectation(options: Namespace, tools: "Registry") -> "Expectation | None":
    from voiceprobe.tools_registry.expectations import Expectation

    return None if options.expect is None else Expectation.from_text(options.expect, tools)


def chosen_rules(options: Namespace) -> str:
    from voiceprobe.tools_registry.scoring import DEFAULT_RULES, rule_set

    rules: str = options.rules or DEFAULT_RULES
    rule_set(rules)
    return rules
