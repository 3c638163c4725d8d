"""List the systems and whether each can run here, or check one's wiring."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import console, literal, print_json, print_line, showing_progress
from voiceprobe.tools_registry.errors import VoiceprobeError


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", metavar="NAME", help="show this system's settings")
    parser.add_argument(
        "--check",
        metavar="NAME",
        help="send easy clips and silence through a system (a name, a .toml file or a URL), and "
        "say if its answers do not depend on the audio or the tools",
    )
    parser.add_argument(
        "--tools",
        type=Path,
        metavar="FILE",
        help="for --check: the system's own tools, which the clips then ask for",
    )
    shared.add_json_option(parser)
    shared.add_system_settings(parser)


def execute(options: Namespace) -> int:
    if options.check:
        return _check(options)
    if options.tools:
        raise VoiceprobeError("--tools gives the tools for --check. Give that too.")
    from voiceprobe.probes.systems.catalogue import available, user_file
    from voiceprobe.probes.systems.readiness import alternatives, in_order_of_offer, readiness

    specs = (
        shared.chosen_specs(options, [options.name])
        if options.name
        else in_order_of_offer(available().values())
    )
    rows = [(spec, readiness(spec)) for spec in specs]
    if options.json:
        print_json(
            [
                spec.masked().model_dump(mode="json")
                | {"can_run": ready.can_run, "state": ready.state}
                | {"lacks": ready.lacks, "needs": ready.needs}
                for spec, ready in rows
            ]
        )
        return 0
    from rich import box
    from rich.table import Table

    from voiceprobe.demo.system_wording import kind_in_words, readiness_in_words
    from voiceprobe.probes.systems.definitions import as_toml

    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("System", style="bold", no_wrap=True)
    for heading in "Kind", "Verified with", "Here", "":
        table.add_column(heading, overflow="fold")
    for spec, ready in rows:
        cells = spec.label, kind_in_words(spec), spec.verified, ready.state
        table.add_row(*map(literal, [*cells, readiness_in_words(ready)]))
    console().print(table)
    if options.name:
        for spec, ready in rows:
            if ready.is_too_large:
                print_line(alternatives((spec.recogniser, spec.caller), spec.device))
        print_line("\n".join(as_toml(spec.masked()) for spec in specs))
    else:
        print_line(
            "`voiceprobe systems NAME` shows one's settings, and the command that serves it."
        )
        print_line(f"Your own go in {user_file()}")
    return 0


def _check(options: Namespace) -> int:
    from voiceprobe.demo.system_wording import answer_in_words
    from voiceprobe.probes.suite.wiring_check import check_wiring

    spec, *others = shared.chosen_specs(options, [options.check])
    if others:
        print_line(f"Checking the file's first system, {spec.name}.", stderr=True)
    tools = shared.chosen_tools(options) if options.tools else None
    with showing_progress(options.yes) as progress:
        check = check_wiring(spec, progress, tools)
    if options.json:
        verdict = {"system": spec.name, "passed": check.passed, "findings": check.findings}
        uses = {"uses_audio": check.uses_audio, "uses_tools": check.uses_tools}
        trials = [
            {"sent": sent} | result.to_record().to_dict() for sent, result in check.results.items()
        ]
        print_json(verdict | uses | {"trials": trials})
    else:
        print_line(f"{spec.label}, with every aid off", "bold")
        for sent, result in check.results.items():
            print_line(f"  {sent} -> {answer_in_words(result)}")
        print_line("\n".join(check.findings), "green" if check.passed else "red")
    return int(not check.passed)
