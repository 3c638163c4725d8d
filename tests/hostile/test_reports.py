"""Text that once acted in a report."""

import shutil

import altair as alt

from tests.hostile.marker import assert_inert_html
from tests.reports import own_sample, run_of
from voiceprobe.demo.render.chart_files import chart_svg
from voiceprobe.demo.render.report import Section, report_html
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.blocks import Chart, Finding


def test_a_label_that_xml_cannot_hold_does_not_abort_the_process():
    label = "a\x00\x1b\ud800\ufffe\uffffz"
    rows = alt.Data(values=[{"system": label}])
    chart = Chart(label, lambda: alt.Chart(rows).mark_bar().encode(y="system:N"))
    assert ("a" + "\ufffd" * 5 + "z").encode() in chart_svg(chart)


def test_two_files_of_one_name_are_told_apart_with_the_name_still_escaped(tmp_path):
    sample, files = own_sample(tmp_path), [tmp_path / car / "<zq>.ogg" for car in "ab"]
    for file in files:
        file.parent.mkdir()
        shutil.copy(sample.turns[0].audio, file)
    noise = Condition.from_dict({"noise": [{"source": str(f)} for f in files], "snr_db": 5})
    run, _ = run_of(tmp_path / "run", [sample], condition=noise)
    html = report_html("", [Section("", [Finding(f"Cannot read {files[1]}")])], [run]).decode()
    assert "(folder 2)/&lt;zq&gt;.ogg" in html
    assert_inert_html(html)
