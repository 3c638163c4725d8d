"""A sweep's findings: sentences, then charts, then the tables that hold the same figures."""

from voiceprobe.demo.findings.blocks import Block
from voiceprobe.demo.findings.sweep.charts import charts
from voiceprobe.demo.findings.sweep.points import Points
from voiceprobe.demo.findings.sweep.sentences import cautions, headlines, methods
from voiceprobe.demo.findings.sweep.tables import tables
from voiceprobe.probes.runs.outcomes import rates_risk
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.tool_risk import load_marks
from voiceprobe.probes.suite.sweep.analysis import findings_of
from voiceprobe.probes.suite.sweep.trials import Trials


def blocks(run: SavedRun) -> list[Block]:
    trials = Trials(run)
    found = findings_of(trials)
    points = Points(trials)
    return [
        *headlines(found, points),
        *cautions(found),
        *charts(found, points),
        *tables(found, rates_risk(run, load_marks())),
        *points.first_losses(found),
        *methods(found),
    ]
