"""List a registry's tools, checking the file on the way."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import console, literal, print_json, print_line, print_warnings
from voiceprobe.demo.count_wording import count_in_words


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help="default: the bundled registry"
    )
    parser.add_argument("--tools", type=Path, metavar="FILE", help="the same as FILE")
    parser.add_argument("--search", default="", metavar="WORDS", help="only tools with these words")
    shared.add_json_option(parser)
    parser.add_argument(
        "--full", action="store_true", help="with --json, add domain, category, risk and examples"
    )


def execute(options: Namespace) -> int:
    from rich import box
    from rich.table import Table

    from voiceprobe.tools_registry.bundled import BUNDLED_NOTICE
    from voiceprobe.tools_registry.doubts import doubts_about
    from voiceprobe.tools_registry.schemas import argument_schemas, search_tools

    options.tools = options.file or options.tools
    registry = shared.chosen_tools(options)
    print_warnings(doubts_about(registry))
    found = search_tools(registry, options.search)
    if options.json:
        print_json([tool.to_dict() if options.full else tool.to_openai() for tool in found])
        return 0
    table = Table(box=box.SIMPLE_HEAD)
    table.add_column("Tool", no_wrap=True, style="bold")
    for heading in "Arguments", "Domain", "Risk", "Description":
        table.add_column(heading, overflow="fold")
    for tool in found:
        arguments = ", ".join(argument_schemas(tool))
        cells = tool.name, arguments, tool.domain or "", tool.risk or "", tool.description
        table.add_row(*map(literal, cells))
    console().print(table)
    shown = f"{len(found)} of " if options.search else ""
    print_line(f"{shown}{count_in_words(len(registry), 'tool')} from {registry.source}.")
    if options.tools is None:
        print_line(BUNDLED_NOTICE, "dim")
    return 0
