"""`instant` on recorded orders in recorded noise: a sweep, its causes, a report, the curve.

It takes about ten minutes, and resumes: python -m tests.benchmarks.noise_curve [FOLDER]
"""

import sys
import tempfile
from pathlib import Path

import vl_convert

import voiceprobe
from tests.support import ROOT, SHARED_DATA
from voiceprobe.probes.blocks import Chart, Finding
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.probe import blocks_of


def draw_curve(sweep):
    curve = next(block for block in blocks_of(SavedRun(sweep)) if isinstance(block, Chart))
    title = "instant (baseline) on 60 recorded orders in recorded noise, with 95% intervals"
    chart = curve.draw().properties(width=760, title=title, padding=16, background="white")
    png = vl_convert.vegalite_to_png(chart.to_dict(), scale=1.5)
    (ROOT / "docs/images/sweep.png").write_bytes(png)


def main(folder=Path(tempfile.gettempdir(), "voiceprobe-noise-curve")):  # noqa: B008
    sweep, causes = Path(folder, "sweep"), Path(folder, "causes")
    noises = [SHARED_DATA / "noise" / name for name in ("babble", "road", "car")]
    levels_db = [10, 5, 0, -5, -10]
    voiceprobe.sweep(SHARED_DATA / "barista", limit=60, noise=noises, snr_db=levels_db, out=sweep)
    voiceprobe.diagnose(sweep, out=causes)
    for run in sweep, causes:
        for block in blocks_of(SavedRun(run)):
            if isinstance(block, Finding):
                print(block)
    print(voiceprobe.report([sweep, causes], out=Path(folder, "report.html")))
    draw_curve(sweep)


if __name__ == "__main__":
    main(*sys.argv[1:])
