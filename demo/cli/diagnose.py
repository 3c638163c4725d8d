"""Find why a take, a data set's samples or a run's results failed, by running them otherwise."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from voiceprobe.demo.cli import condition_options, dataset_options, probe_options
from voiceprobe.demo.cli import options as shared
from voiceprobe.demo.cli.terminal import print_warnings, showing_progress
from voiceprobe.tools_registry.errors import VoiceprobeError

if TYPE_CHECKING:
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.runtime.progress import Progress

_FOR_A_RUN_TOO = ("subject", "system", "json", "out", "fresh", "batch", "in_flight", "yes")


def add_options(parser: ArgumentParser) -> None:
    probe_options.add_subject_options(parser)
    parser.epilog = (
        "In place of AUDIO or DATASET, give the folder of an `eval` or a `sweep` to diagnose its "
        "failures. It is only read, and --system picks among its systems."
    )
    shared.add_json_option(parser)
    dataset_options.add_run_options(parser)
    condition_options.add_noise_options(parser)
    shared.add_system_options(parser)


def execute(options: Namespace) -> int:
    from voiceprobe.probes.runs.folder import RunFolder
    from voiceprobe.probes.suite.diagnosis import findings

    is_run = len(options.subject) == 1 and RunFolder(Path(options.subject[0])).exists
    with showing_progress(options.yes) as progress:
        run = (_of_run if is_run else _of_samples)(options, progress)
    return probe_options.finish(run, options, findings)


def _of_samples(options: Namespace, progress: "Progress") -> "SavedRun":
    from voiceprobe.probes.suite.diagnosis import diagnose
    from voiceprobe.probes.suite.evaluate import warnings_before

    condition = condition_options.chosen_condition(options)
    dataset = probe_options.chosen_subject(options, progress)
    systems = shared.chosen_systems(options, dataset.language)
    print_warnings(warnings_before(dataset, systems))
    return diagnose(
        dataset,
        systems,
        condition,
        rules=shared.chosen_rules(options),
        out=shared.chosen_out(options),
        pacing=dataset_options.chosen_pacing(options),
        progress=progress,
    )


def _of_run(options: Namespace, progress: "Progress") -> "SavedRun":
    from voiceprobe.probes.runs.saved import SavedRun
    from voiceprobe.probes.suite.diagnosis import diagnose_run, systems_of

    untouched = ArgumentParser()
    add_options(untouched)
    for name, default in vars(untouched.parse_args([])).items():
        if name not in _FOR_A_RUN_TOO and getattr(options, name) != default:
            raise VoiceprobeError(
                "A run is diagnosed with its own samples and settings. "
                f"Leave out --{name.replace('_', '-')}, or give its data set."
            )
    source = SavedRun(Path(options.subject[0]))
    return diagnose_run(
        source,
        systems_of(source, options.system or ()),
        out=shared.chosen_out(options),
        pacing=dataset_options.chosen_pacing(options),
        progress=progress,
    )
