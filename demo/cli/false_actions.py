"""Count actions on silence, noise and talk that asks for none, with the gate on and off."""

from argparse import ArgumentParser, Namespace

from voiceprobe.demo.cli import dataset_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.probe_options import finish
from voiceprobe.demo.cli.terminal import showing_progress


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "dataset",
        nargs="?",
        metavar="DATASET",
        help="real commands with labels, to show what the gate drops (default: the bundled "
        "samples, or for other tools their own phrasings, spoken)",
    )
    parser.add_argument(
        "--trials", "--limit", type=int, metavar="N", help="trials of each kind (default 20)"
    )
    parser.add_argument(
        "--kinds",
        action="append",
        default=[],
        metavar="KINDS",
        help="some of silence,noise,chatter,negated,reported,commands (default: all)",
    )
    parser.add_argument(
        "--noise",
        action="append",
        default=[],
        metavar="KIND|FILE|FOLDER",
        help="a built-in noise, or your own recordings, which are cut into stretches; repeat it "
        "for several (default: every built-in noise)",
    )
    parser.add_argument(
        "--chatter",
        metavar="DATASET|FOLDER",
        help="your own talk that should do nothing, in place of ours",
    )
    parser.add_argument(
        "--as-text", action="store_true", help="send sentences as text, and do not speak them"
    )
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="picks sentences and noise (default 0)"
    )
    shared.add_json_option(parser)
    dataset_options.add_run_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.suite.false_actions import Plan, findings, open_chatter, probe, tools_for
    from voiceprobe.probes.suite.false_actions.plan import DEFAULT_TRIALS, KINDS

    kinds = tuple(kind.strip() for listed in options.kinds for kind in listed.split(","))
    trials = DEFAULT_TRIALS if options.trials is None else options.trials
    with showing_progress(options.yes) as progress:
        dataset = None
        if options.dataset is not None:
            dataset = dataset_options.chosen_dataset(options, progress, is_filtered=False)
        tools = shared.chosen_tools(options) if options.tools else tools_for(dataset)
        talk = None if options.chatter is None else open_chatter(options.chatter, tools, progress)
        plan = Plan(
            kinds or KINDS, trials, options.seed, tuple(options.noise), talk, options.as_text
        )
        run = probe(
            dataset,
            shared.chosen_systems(options, dataset.language if dataset else None),
            plan,
            tools=tools,
            rules=options.rules,
            out=shared.chosen_out(options),
            pacing=dataset_options.chosen_pacing(options),
            progress=progress,
        )
    return finish(run, options, findings)
