"""A whole probe in one file: does a system answer alike in each stretch of a noise?"""

from dataclasses import replace

from voiceprobe.probes.blocks import Finding
from voiceprobe.probes.options import option
from voiceprobe.probes.suite.options import Noise, Subject, Systems
from voiceprobe.probes.suite.probe import Probe


class Steadiness(Probe, Subject, Systems, Noise):
    """Send each sample several times, in other stretches of the noise."""

    repeats: int = option(2, "how often each is sent", "N", bounds=(2, 9), place="main")

    def run(self, setup):
        conditions = [replace(self.condition, seed=seed) for seed in range(self.repeats)]
        planned = [trial for condition in conditions for trial in setup.planned(condition)]
        setup.load(planned)
        with setup.recording(setup.settings(self.condition, repeats=self.repeats)) as recorder:
            for system in setup.systems:
                recorder.ensure(system, planned, setup.progress)
        return setup.saved()

    @staticmethod
    def summarise(run):
        verdicts = [record.is_right for record in run.records()]
        return {"right": sum(verdicts), "trials": len(verdicts)}

    @staticmethod
    def blocks(run):
        return [
            Finding("It held in {right} of {trials} repeats.".format(**Steadiness.summarise(run)))
        ]
