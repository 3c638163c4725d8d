"""Write a labelled test set for any tools, with a chat model or from templates."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.dataset import print_untested
from voiceprobe.demo.cli.terminal import print_json, print_line, showing_progress
from voiceprobe.demo.count_wording import count_in_words


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--tools", type=Path, metavar="FILE", help="default: the bundled tools")
    parser.add_argument("--out", type=Path, metavar="DIR", required=True, help="the same resumes")
    for role, job in (("writer", "words the rows (default: templates)"), ("confirmer", "checks")):
        parser.add_argument(f"--{role}", metavar="NAME|FILE|URL", help=f"a chat model that {job}")
        parser.add_argument(f"--{role}-model", metavar="NAME", help=f"at the {role}'s URL")
    parser.add_argument(
        "--per-tool", type=int, default=2, metavar="N", help="rows in each tier (default: 2)"
    )
    parser.add_argument(
        "--tier", action="append", metavar="NAME", help="such as direct or no_call; repeatable"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="of the gold calls")
    shared.add_loading_options(parser)
    shared.add_json_option(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.authoring.draft.drafter import DROPPED_FILE, draft
    from voiceprobe.probes.authoring.draft.writer import chosen_model

    with showing_progress(options.yes) as progress:
        found = draft(
            shared.chosen_tools(options),
            options.out,
            writer=chosen_model(options.writer, options.writer_model, options.device),
            confirmer=chosen_model(options.confirmer, options.confirmer_model, options.device),
            per_tool=options.per_tool,
            tiers=options.tier or (),
            seed=options.seed,
            progress=progress,
        )
    if options.json:
        print_json(found)
        return int(not found["rows"])
    source = found["written_by"] or "templates"
    rows = count_in_words(found["rows"], "row")
    print_line(f"{rows} in {found['folder']}, {found['added']} new from {source}.")
    print_line(", ".join(f"{tier} {count}" for tier, count in found["by_tier"].items()))
    if dropped := sum(found["dropped"].values()):
        counts = (f"{check.replace('_', ' ')} {n}" for check, n in found["dropped"].items())
        print_line(f"{dropped} dropped: {', '.join(counts)}. {DROPPED_FILE} has the reasons.")
    for name, cause in found["unfillable"].items():
        print_line(f"{name} was left out: {cause}. Give the argument `examples`.", "yellow")
    print_untested(found["untested"])
    print_line("Review the rows on the app's Collect page, then record them or run `speak`.")
    return int(not found["rows"])
