"""Saved runs of made-up systems, whose accuracy, times and memory are set by the test."""

from dataclasses import replace

from tests.running import evaluate
from tests.scripted import Scripted
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.sample import SampleTurn
from voiceprobe.probes.execution.run_writer import recording
from voiceprobe.probes.runs.saved import SavedRun

AS_TEXT = Condition(as_text=True)
_RIGHT, _WRONG = "openFrontTrunk()", "getBatteryLevel()"


def candidate(name, wrong, count):
    """It gets the first `wrong` of `count` commands wrong."""
    system = Scripted(*[_WRONG] * wrong, *[_RIGHT] * (count - wrong))
    system.spec = system.spec.model_copy(update={"name": name, "baseline": False})
    return system


def benchmark(out, wrong_by_system, count=40):
    systems = [candidate(name, wrong, count) for name, wrong in wrong_by_system.items()]
    evaluate(_commands(count), systems, AS_TEXT, out=out)
    return SavedRun(out)


def latency_pass(out, run, slowest_ms_by_system, ram_gb=1.5):
    """The benchmark's results again, with times that rise evenly to the slowest."""
    systems = [candidate(name, 0, 1) for name in slowest_ms_by_system]
    with recording("latency", run.dataset, systems, run.settings, out) as recorder:
        for name, slowest_ms in slowest_ms_by_system.items():
            recorder.folder.append(
                *(
                    record.updated(timing_ms={"total": slowest_ms * number / run.planned})
                    for number, record in enumerate(run.records(name), 1)
                )
            )
        recorder.folder.note(passes={name: {"ram_gb": ram_gb} for name in slowest_ms_by_system})
    return SavedRun(out)


def _commands(count):
    bundled = open_dataset("bundled")
    sample = next(each for each in bundled.samples if each.sample_id == "direct/01")
    samples = (
        replace(sample, sample_id=f"c{number}", turns=(SampleTurn(text=f"Frunk {number}."),))
        for number in range(count)
    )
    return replace(bundled, samples=tuple(samples))
