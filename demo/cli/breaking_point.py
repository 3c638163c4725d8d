"""Find the noise level at which a command fails, to 1 dB."""

from argparse import ArgumentParser, Namespace

from voiceprobe.demo.cli import condition_options, dataset_options, probe_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_one_or_many, print_warnings, showing_progress
from voiceprobe.tools_registry.errors import VoiceprobeError


def add_options(parser: ArgumentParser) -> None:
    probe_options.add_subject_options(parser)
    shared.add_json_option(parser)
    group = parser.add_argument_group(
        "the search (in highway noise, unless --noise says otherwise)"
    )
    group.add_argument(
        "--min-snr", type=float, default=-20, metavar="DB", help="the noisiest level (default -20)"
    )
    group.add_argument(
        "--max-snr", type=float, default=40, metavar="DB", help="the mildest level (default 40)"
    )
    group.add_argument(
        "--seeds",
        type=int,
        default=1,
        metavar="K",
        help="search K stretches of the noise, from --seed on, and give the spread (default 1)",
    )
    dataset_options.add_run_options(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.suite.breaking_point import (
        DEFAULT_NOISE,
        breaking_point,
        findings,
        system_findings,
    )
    from voiceprobe.probes.suite.breaking_point.search import Span
    from voiceprobe.probes.suite.evaluate import warnings_before

    if options.snr is not None:
        raise VoiceprobeError(
            "The search chooses the SNR. Drop --snr, or bound it with --min-snr and --max-snr."
        )
    if options.noise is None:
        options.noise = DEFAULT_NOISE
    condition, span = (
        condition_options.chosen_condition(options),
        Span.of(options.min_snr, options.max_snr),
    )
    with showing_progress(options.yes) as progress:
        dataset = probe_options.chosen_subject(options, progress)
        systems = shared.chosen_systems(options, dataset.language)
        print_warnings(warnings_before(dataset, systems))
        run = breaking_point(
            dataset,
            systems,
            condition,
            span=span,
            seeds=options.seeds,
            rules=shared.chosen_rules(options),
            out=shared.chosen_out(options),
            pacing=dataset_options.chosen_pacing(options),
            progress=progress,
        )
    if not options.json:
        return probe_options.finish(run, options, findings)
    found = [system_findings(run, system.spec.name) for system in systems]
    print_one_or_many(found)
    return int(any(each["errors"] for each in found))
