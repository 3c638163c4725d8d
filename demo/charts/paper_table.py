"""The Audio2Tool paper's figures, in a table that is kept apart from anything measured here."""

import math
import tomllib
from html import escape
from importlib.resources import files


def paper_table_html() -> str:
    paper = tomllib.loads(
        files("voiceprobe.demo").joinpath("paper_figures.toml").read_text("utf-8")
    )
    tiers = "".join(f"<th>{escape(tier)}</th>" for tier in paper["tiers"])
    rows = []
    for metric, systems in paper["metrics"].items():
        rows.append(f'<tr><th class="vp-wide"><b>{escape(metric)}, %</b></th>{tiers}</tr>')
        for system, figures in systems.items():
            cells = "".join(f"<td>{'' if math.isnan(each) else each}</td>" for each in figures)
            rows.append(f"<tr><td>{escape(system)}</td>{cells}</tr>")
    return (
        f'<div class="vp-notice vp-doubtful" role="note">{escape(paper["caveat"])}</div>'
        f'<table class="vp-table vp-paper">{"".join(rows)}</table>'
        f'<div class="vp-muted">{escape(paper["source"])} An empty cell was not recovered, or not '
        "scored.</div>"
    )
