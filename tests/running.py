"""Each probe on samples and systems that are in memory, by the way that every front end takes."""

from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.kinds import kind_named
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.suite.options import scene_options
from voiceprobe.probes.suite.probe import probe_of
from voiceprobe.probes.suite.running import run_probe


def outcome(kind, *subject, progress=no_progress, **options):
    return run_probe(probe_of(kind_named(kind))(*subject, **options), progress)


def _in_one_condition(kind):
    def run(dataset, systems, condition=None, **options):
        return outcome(kind, dataset, system=systems, noise=condition, **options).run

    return run


breaking_point, diagnose, voices, wording, converse, measure_latency = map(
    _in_one_condition, ["breakpoint", "diagnose", "voices", "wording", "converse", "latency"]
)


def evaluate(dataset, systems, condition, **options):
    """A part for each system."""
    return outcome("eval", dataset, system=systems, noise=condition, **options).parts


def score(dataset, predictions, **options):
    return outcome("score", dataset, predictions, **options).parts[0]


def rescore_run(run, **options):
    return outcome("score", run.path, **options).parts


def diagnose_run(run, systems=None, **options):
    return outcome("diagnose", run.path, system=systems, **options).run


def grid_of(noise=(), snr_db=(), seed=0, seeds=1, scene=None, **options):
    """For `sweep` and `endpointing`."""
    noises = {"noise": noise, "snr_db": snr_db, "seed": seed, "seeds": seeds}
    return scene_options(scene or Condition()) | noises | options


def sweep(dataset, systems, grid, **options):
    return outcome("sweep", dataset, system=systems, **grid, **options).run


def endpointing(dataset, grid, **options):
    return outcome("endpointing", dataset, **grid, **options).run


def feeding(kinds, trials=20, **options):
    """For `false_actions`."""
    return {"kinds": kinds, "trials": trials, **options}


def false_actions(dataset, systems, fed, **options):
    return outcome("false-actions", dataset, system=systems, **fed, **options).run
