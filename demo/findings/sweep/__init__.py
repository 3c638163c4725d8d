"""A sweep's findings: sentences, then charts, then the tables that hold the same figures."""

from demo.findings.blocks import Block
from demo.findings.sweep.charts import charts
from demo.findings.sweep.points import Points
from demo.findings.sweep.sentences import cautions, headlines, methods
from demo.findings.sweep.tables import tables
from probes.experiments.sweep.analysis import findings_of
from probes.experiments.sweep.trials import Trials
from probes.runs.marks import load_marks
from probes.runs.overview import rates_risk
from probes.runs.saved import SavedRun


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
