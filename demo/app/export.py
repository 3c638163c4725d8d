"""Taking findings away: one HTML file, the results as CSV, and fine-tuning data."""

from collections.abc import Callable, Sequence

import streamlit as st

from voiceprobe.demo.render.elements import caption
from voiceprobe.demo.share.redaction import hidden, hidden_file
from voiceprobe.probes.blocks import Block
from voiceprobe.probes.runs.fine_tuning import can_export, zipped_export
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runtime.visitors import for_this_visitor


def offer_report(
    title: str,
    blocks: Sequence[Block] | Callable[[], Sequence[Block]],
    key: str,
    runs: Sequence[SavedRun] = (),
    is_a_decision: bool = False,
) -> None:
    """`runs` are described at the report's end, and give the CSV. A file is made when asked for.

    A decision's blocks are followed by the findings of its runs.
    """
    with st.popover("Export", icon=":material/download:"), st.container(width=340):
        with_recordings = st.checkbox("Include recorded voices", key=f"{key}-recordings")
        caption(
            "The report is one HTML file that opens offline. Unless this is ticked, it holds only "
            "audio that is known to be synthetic."
        )

        def report() -> bytes:
            from voiceprobe.demo.render.report import Section, report_html
            from voiceprobe.demo.reporting import sections_of

            found = blocks() if callable(blocks) else blocks
            if is_a_decision:
                sections = sections_of(runs, is_for_a_decision=True)
                return report_html(title, sections, runs, with_recordings, decision=found)
            return report_html(title, [Section(title, found)], runs, with_recordings)

        def table() -> bytes:
            from voiceprobe.probes.runs.export import results_csv

            return results_csv(runs)

        name = runs[0].name if len(runs) == 1 else "voiceprobe"
        with st.container(horizontal=True):
            st.download_button(
                "Report",
                hidden_file(report),
                f"{name}-report.html",
                "text/html",
                key=f"{key}-report",
                on_click="ignore",
                type="primary",
                icon=":material/description:",
            )
            if runs:
                st.download_button(
                    "Results as CSV",
                    hidden_file(table),
                    f"{name}-results.csv",
                    "text/csv",
                    key=f"{key}-csv",
                    on_click="ignore",
                    icon=":material/table:",
                )
        if len(runs) == 1 and can_export(runs[0]):
            _offer_fine_tuning(runs[0], key)


def _offer_fine_tuning(run: SavedRun, key: str) -> None:
    caption(
        "Fine-tuning data holds the failures with their noisy audio, recorded voices included, "
        "and the right calls. Half of the rows are held back, to test the tuned model on."
    )
    st.download_button(
        "Fine-tuning data",
        for_this_visitor(lambda: zipped_export(run, hidden)),
        f"{run.name}-fine-tuning.zip",
        "application/zip",
        key=f"{key}-fine-tuning",
        on_click="ignore",
        icon=":material/model_training:",
    )
