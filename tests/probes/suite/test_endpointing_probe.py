"""The endpointing probe, on made vowels whose bounds are known, through the real cutter."""

import csv
import json

import numpy as np
import pytest

import voiceprobe
from tests.running import endpointing, grid_of
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip, sample_count
from voiceprobe.probes.blocks import Cases, Chart
from voiceprobe.probes.datasets.sample import dataset_of, spoken_sample, typed_sample
from voiceprobe.probes.runs.replay import heard_clips
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.endpointing import trials
from voiceprobe.probes.suite.endpointing.findings import findings
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError

LOUD, SOFT, QUIET = 1.0, 0.2, 0.0
WHITE = grid_of(["white"], [5])


def vowels(*parts):
    """Each part is its seconds and its gain."""
    gains = np.concatenate([np.full(sample_count(seconds), gain) for seconds, gain in parts])
    phase = 2 * np.pi * 150 * np.arange(len(gains)) / SAMPLE_RATE_HZ
    return Clip(0.08 * gains * sum(np.sin(n * phase + n * n) for n in range(2, 12)))


def take(audio):
    return dataset_of(spoken_sample([audio], bundled_registry()))


def written(path, clip):
    path.write_bytes(clip.to_wav_bytes())
    return path


def times_of(run):
    return [record.to_dict()["endpointing"] for record in run.records()]


def cases_of(run):
    return [case for block in blocks_of(run) if isinstance(block, Cases) for case in block.cases]


def test_the_true_bounds_leave_out_a_click_and_the_recordings_own_noise():
    speech = vowels((0.2, QUIET), (0.02, LOUD), (0.48, QUIET), (1, LOUD), (0.6, QUIET))
    hiss = np.random.default_rng(0).normal(0, 0.012, len(speech.samples))
    assert trials.speech_bounds_s(speech) == (0.7, 1.7)
    assert trials.speech_bounds_s(Clip(speech.samples + hiss + 0.2)) == (0.7, 1.7)


@pytest.mark.parametrize("pause_s", [0.4, 1.0])
def test_the_delay_is_the_pause_counted_from_the_true_end(tmp_path, pause_s):
    speech = vowels((0.3, QUIET), (1, LOUD), (0.9, QUIET))
    found = findings(endpointing(take(speech), WHITE, pause_s=pause_s, out=tmp_path))
    clean, (noisy,) = found["clean"], found["curves"][0]["points"]
    assert clean["any_fault"]["times"] == noisy["any_fault"]["times"] == 0
    assert noisy["delay_ms"]["p50"] == pytest.approx(pause_s * 1000, abs=40)
    # Against digital silence, the frames for which the detector lingers count as speech.
    assert 0 <= clean["delay_ms"]["p50"] - pause_s * 1000 <= 200


@pytest.mark.parametrize(
    ("parts", "snr_db", "fault", "group"),
    [
        ([(1, LOUD)], -20, "nothing_caught", "missed_start"),
        ([(1, SOFT), (1, LOUD)], 5, "start_lost", "missed_start"),
        ([(1, LOUD), (1, SOFT)], 5, "end_lost", "early_cut"),
        ([(0.6, LOUD), (1.2, SOFT), (0.6, LOUD)], 5, "split", "early_cut"),
    ],
)
def test_noise_that_hides_a_soft_part_is_blamed(tmp_path, parts, snr_db, fault, group):
    speech = vowels((0.3, QUIET), *parts, (0.3, QUIET))
    run = endpointing(take(speech), grid_of(["white"], [snr_db]), out=tmp_path)
    assert [times["faults"] for times in times_of(run)] == [[], [fault]]
    (point,) = findings(run)["curves"][0]["points"]
    assert point[group]["value"] == 1
    assert point["delay_ms"]["count"] == (fault in ("start_lost", "split"))


def test_a_voice_that_never_stops_starts_it_early_and_holds_it_open(tmp_path):
    chatter = written(tmp_path / "chatter.wav", vowels(*[(0.3, LOUD), (0.2, QUIET)] * 30))
    run = endpointing(take(vowels((1, LOUD))), grid_of([chatter], [10]), out=tmp_path / "run")
    assert times_of(run)[1]["faults"] == ["never_ended", "false_start"]
    assert times_of(run)[1]["delay_ms"] is None


def test_a_speakers_own_pause_is_not_blamed_on_the_noise(tmp_path):
    speech = vowels((0.6, LOUD), (1.2, QUIET), (0.6, LOUD))
    found = findings(endpointing(take(speech), WHITE, out=tmp_path))
    (point,) = found["curves"][0]["points"]
    assert found["split_in_quiet"] == ["audio"]
    assert (point["own_pause"]["times"], point["any_fault"]["times"]) == (1, 0)


def test_a_failure_replays_its_stream_at_the_snr_of_the_speech_alone(tmp_path):
    file = written(tmp_path / "fading.wav", speech := vowels((1, LOUD), (1, SOFT), (0.3, QUIET)))
    run = SavedRun(endpointing(take(file), WHITE, out=tmp_path / "run").path)
    (case,) = cases_of(run)
    (heard,) = heard_clips(case.run, case.record)
    assert [vars(u) for u in trials.cut(heard, 0.7)] == times_of(run)[1]["utterances"]
    before = heard.samples[: sample_count(trials.LEAD_S)]
    assert levels.snr_db(speech.samples, before, "active") == pytest.approx(5, abs=0.2)
    assert "The end was lost. Speech: 3.20 to 5.20 s" in case.remark
    (chart,) = (block for block in blocks_of(run) if isinstance(block, Chart))
    assert len(chart.opens(chart.points["Early cut, +5 dB"]).cases) == 1
    written(file, vowels((2, LOUD)))
    with pytest.raises(VoiceprobeError):
        heard_clips(case.run, case.record)


def test_a_stopped_run_resumes_and_grows_and_seeds_count_as_one_utterance(tmp_path):
    def stop(step, fraction):
        if fraction > 0:
            raise KeyboardInterrupt

    speech = take(vowels((1, LOUD)))
    with pytest.raises(KeyboardInterrupt):
        endpointing(speech, WHITE, out=tmp_path, progress=stop)
    assert any("1 of 2 trials" in getattr(b, "text", "") for b in blocks_of(SavedRun(tmp_path)))
    found = findings(endpointing(speech, WHITE | {"seeds": 2}, out=tmp_path))
    assert len((tmp_path / "results.jsonl").read_text().splitlines()) == found["planned"] == 3
    rate = found["curves"][0]["points"][0]["any_fault"]
    assert (rate["count"], rate["utterances"]) == (2, 1)
    assert not list(tmp_path.rglob("*.wav"))
    with pytest.raises(VoiceprobeError, match="pause_s"):
        endpointing(speech, WHITE, pause_s=0.5, out=tmp_path)


def test_silence_fails_to_run_and_is_in_no_rate(tmp_path):
    found = findings(run := endpointing(take(vowels((1, QUIET))), WHITE, out=tmp_path))
    assert (found["errors"], found["clean"]["missed_start"]["count"]) == (2, 0)
    assert "no sound" in cases_of(run)[0].record.error


def test_bad_input_is_refused_before_a_folder_is_made(tmp_path):
    samples, out = vowels((1, LOUD)).samples, tmp_path / "run"
    for options in {"pause_s": 0}, {"pause_s": "long"}, {"snr_method": "rms"}:
        with pytest.raises(VoiceprobeError, match=r"pause|rms"):
            voiceprobe.endpointing(samples, out=out, **options)
    with pytest.raises(VoiceprobeError, match="no audio"):
        endpointing(dataset_of(typed_sample("hello", bundled_registry())), WHITE, out=out)
    assert not out.exists()


def test_the_command_saves_a_run_that_is_reported_but_not_scored(tmp_path, capsys):
    run, table = str(tmp_path / "run"), tmp_path / "results.csv"
    options = ["--limit", "1", "--noise", "white", "--snr", "-20", "--out", run, "--json"]
    assert main(["endpointing", *options]) == 0
    assert json.loads(capsys.readouterr().out)["curves"][0]["points"][0]["missed_start"]["times"]
    assert main(["report", run, "--out", str(table)]) == 0
    rows = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert [row["verdict"] for row in rows] == ["correct", "wrong"]
    for command in ["compare", run, run], ["score", run], ["submit", run]:
        assert main(command) == 2
