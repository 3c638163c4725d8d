import base64
import csv
import io
import json
import re
import shutil
from dataclasses import replace
from html.parser import HTMLParser

import altair as alt
import numpy as np
import pytest
import soundfile

import voiceprobe
from tests.records import a_record
from tests.reports import MARKUP, MISHEARD, NOISY, own_sample, run_of
from tests.support import ROOT, sample_audio
from voiceprobe.demo.cli.main import main
from voiceprobe.demo.render.report import Section, report_html
from voiceprobe.probes.audio.condition import Condition, SecondSpeaker
from voiceprobe.probes.blocks import Case, Cases, Chart, Finding, Note, Rate, Table, flattened
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.format import Badge
from voiceprobe.probes.runs.outcomes import ToolMark, save_mark
from voiceprobe.probes.runs.replay import heard_clips, may_hold_voices
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.errors import VoiceprobeError


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.html, self.tags, self.text = html, [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def files(self, kind):
        addresses = [attrs["src"] for tag, attrs in self.tags if tag == kind]
        return [base64.b64decode(address.partition(",")[2]) for address in addresses]


def reported(*runs, **options):
    return Page(voiceprobe.report([run.path for run in runs], **options).read_text())


def test_findings_come_first_and_count_failures_apart(tmp_path):
    samples = [own_sample(tmp_path, name) for name in "abcd"]
    right = str(samples[0].expectation.calls[0])
    answers = right, MISHEARD, "", RuntimeError(f"cannot read {tmp_path}/speech.ogg")
    save_mark("getBatteryLevel", ToolMark(risk="high"))
    run, _ = run_of(tmp_path / "run", samples, *answers)
    page = reported(run)
    sentences = [
        "the voice, scripted (baseline) did the right thing for 1 of 4 requests.",
        "That is 25% (95% interval",
        "at an SNR of +5 dB",
        "1 wrong action, 1 of them with a high-risk tool",
        "failed to run, and count as wrong",
        "cannot read speech.ogg",
        "By tier",
        "Failures",
        "What ran",
    ]
    places = [page.text.index(sentence) for sentence in sentences]
    assert places == sorted(places)
    assert str(tmp_path) not in page.html
    assert str(ROOT) not in page.html
    assert not re.search("https?:", page.html)
    *_, failures = flattened(blocks_of(run))
    assert [case.record.sample_id for case in failures.cases] == ["b", "c", "d"]
    assert "1 of 3 are shown" in reported(run, failures=1).text
    assert not reported(run, failures=0).files("audio")


def test_the_audio_is_what_the_system_got(tmp_path):
    run, system = run_of(tmp_path / "run", [own_sample(tmp_path)])
    got = system.requests[0].turns[0].audio
    assert heard_clips(run, next(run.records())) == [got]
    (mp3,) = reported(run).files("audio")
    played, _ = soundfile.read(io.BytesIO(mp3))
    assert len(mp3) < len(got.to_wav_bytes()) / 4
    assert np.corrcoef(played[: len(got.samples)], got.samples)[0, 1] > 0.9


@pytest.mark.parametrize("tags", [{"speech": "human"}, {}])
def test_a_voice_that_may_be_recorded_goes_in_only_on_request(tmp_path, tags):
    run, _ = run_of(tmp_path / "run", [own_sample(tmp_path, tags=tags)])
    withheld = reported(run)
    assert "audio/mpeg" not in withheld.html
    assert "may hold a recorded voice" in withheld.text
    assert len(reported(run, with_recordings=True).files("audio")) == 1


@pytest.mark.parametrize(
    ("condition", "may"),
    [
        (NOISY, False),
        (Condition(sample_audio("direct/01"), 5), True),
        (replace(NOISY, second_speaker=SecondSpeaker("bundled:direct/01")), False),
        (replace(NOISY, second_speaker=SecondSpeaker("passenger.wav")), True),
    ],
)
def test_a_users_own_noise_or_second_speaker_may_hold_voices(condition, may):
    record = a_record(recipe=condition.to_dict(), tags={"speech": "synthetic"})
    assert may_hold_voices(record) is may
    assert may_hold_voices(record.updated(tags=record.tags | {"cloned": True}))


@pytest.mark.parametrize("name", ["speech.ogg", "noise.ogg"])
@pytest.mark.parametrize("fate", ["has changed", "has gone"])
def test_other_audio_never_stands_in(tmp_path, name, fate):
    noise = shutil.copy(sample_audio("direct/01"), tmp_path / "noise.ogg")
    run, _ = run_of(tmp_path / "run", [own_sample(tmp_path)], condition=Condition(noise, 5))
    (tmp_path / name).unlink()
    if fate == "has changed":
        shutil.copy(sample_audio("direct/02"), tmp_path / name)
    page = reported(run, with_recordings=True)
    assert not page.files("audio")
    assert fate in page.text


def test_a_rewritten_second_speaker_is_not_played(tmp_path):
    rival = shutil.copy(sample_audio("direct/01"), tmp_path / "rival.ogg")
    scene = Condition(second_speaker=SecondSpeaker(str(rival)))
    run, _ = run_of(tmp_path / "run", [own_sample(tmp_path)], condition=scene)
    assert reported(run, with_recordings=True).files("audio")
    shutil.copy(sample_audio("direct/02"), rival)
    assert "has changed since the run" in reported(run, with_recordings=True).text


def test_users_text_never_becomes_markup(tmp_path):
    sample = own_sample(tmp_path, MARKUP, tags={"tier": MARKUP, "speech": "synthetic"})
    raw = json.dumps({"name": MARKUP, "arguments": {MARKUP: MARKUP}})
    run, _ = run_of(tmp_path / "run", [sample], Prediction(raw=raw, transcript=MARKUP))
    bars = alt.Chart({"values": [{"x": MARKUP}]}).mark_bar().encode(y="x:N")
    case = Case(run, next(run.records()), MARKUP, MARKUP, [(MARKUP, "added_value")])
    blocks = [
        *blocks_of(run),
        Finding(MARKUP),
        Note(MARKUP),
        Table(MARKUP, [MARKUP], [[MARKUP, Badge(MARKUP, MARKUP, "bad"), Rate(0.5, 2)]], MARKUP),
        Chart(MARKUP, lambda: bars, MARKUP),
        Cases(MARKUP, [case], MARKUP),
    ]
    page = Page(report_html(MARKUP, [Section(MARKUP, blocks), Section(MARKUP, [])], [run]).decode())
    assert MARKUP in page.text
    assert "<script" not in page.html
    for _, attrs in page.tags:
        assert "onerror" not in attrs
        assert attrs.get("src", attrs.get("href", "#")).startswith(("data:", "#"))
    (svg,) = page.files("img")
    assert b"&lt;img" in svg
    assert b"<img" not in svg


def test_csv_has_a_row_for_each_result_and_no_formula(tmp_path, capsys):
    texts = ["=1+1", " @SUM(A1)", "-2+3", "\t+4", 'naïve, "so"\nit goes']
    samples = [own_sample(tmp_path, f"={n}", tags={"note": text}) for n, text in enumerate(texts)]
    run, _ = run_of(tmp_path / "run", samples, condition=Condition("white", -5))
    out = tmp_path / "results.csv"
    assert main(["report", str(run.path), "--out", str(out), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["file"] == str(out)
    assert out.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = list(csv.DictReader(io.StringIO(out.read_bytes().decode("utf-8-sig"), newline="")))
    assert [row["tag_note"] for row in rows] == [*(f"'{text}" for text in texts[:4]), texts[4]]
    first = rows[0]
    assert (first["sample_id"], first["snr_db"], first["outcome"]) == (
        "'=0",
        "-5.0",
        "wrong_action",
    )


def test_no_part_of_any_run_is_written_over(tmp_path):
    run, _ = run_of(tmp_path / "run", [own_sample(tmp_path)])
    other = shutil.copytree(run.path, tmp_path / "other")
    for part in ("run.json", "results.jsonl", "samples/metadata.jsonl", "."):
        for options in ({"out": run.path / part}, {"csv": other / part}):
            with pytest.raises(VoiceprobeError, match="a part of a run"):
                voiceprobe.report(run.path, **options)
    with pytest.raises(VoiceprobeError, match="0 or more"):
        voiceprobe.report(run.path, failures=-1)
    assert not (run.path / "report.html").exists()


def test_two_runs_are_compared_first(tmp_path):
    sample = own_sample(tmp_path)
    before, _ = run_of(tmp_path / "before", [sample], str(sample.expectation.calls[0]))
    after, _ = run_of(tmp_path / "after", [sample])
    text = reported(before, after).text
    assert text.index("1. What changed from before to after") < text.index("1 of 1 request")


def test_a_stored_run_is_reported(tmp_path):
    folder = shutil.copytree(ROOT / "tests/fixtures/run-v2", tmp_path / "run")
    file = voiceprobe.report(folder, csv=tmp_path / "results.csv")
    assert "did the right thing for" in file.read_text()
