import jiwer
import numpy as np
import pytest

from tests.running import evaluate
from tests.scripted import Scripted
from tests.support import sample_audio, write_rows
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.statistics import clustered_interval, t_95, wilson_interval
from voiceprobe.probes.runtime.progress import TimeLeft, duration_in_words
from voiceprobe.probes.transcripts import word_errors, words_of


def coverage(interval_of, utterances, repeats, rate, spread):
    """Each utterance has a rate of its own, drawn around the true one."""
    chance = np.random.default_rng(0)
    clusters = np.repeat(np.arange(utterances), repeats)
    hits = 0
    for _ in range(1000):
        own_rates = chance.beta(rate / spread, (1 - rate) / spread, utterances)
        low, high = interval_of(
            (chance.random(len(clusters)) < own_rates[clusters]) * 1.0, clusters
        )
        hits += low <= rate <= high
    return hits / 1000


@pytest.mark.parametrize(
    "case",
    [(30, 10, 0.7, 1), (10, 20, 0.5, 2), (5, 10, 0.8, 0.5), (60, 3, 0.95, 1), (40, 5, 0.5, 0.01)],
)
def test_intervals_cover_the_true_rate_when_utterances_repeat(case):
    assert 0.93 <= coverage(clustered_interval, *case) <= 0.995


def test_counting_repeats_as_samples_would_not():
    def naive(scores, clusters):
        return wilson_interval(scores.mean(), len(scores))

    assert coverage(naive, 30, 10, 0.7, 1) < 0.7


def test_repeats_of_one_utterance_are_worth_one_sample():
    assert clustered_interval(np.ones(50), np.zeros(50, np.int64)) == wilson_interval(1, 1)


def test_students_t_agrees_with_the_tables():
    assert [t_95(n) for n in (1, 3, 5, 10, 60)] == pytest.approx(
        [12.706, 3.182, 2.571, 2.228, 2.0], abs=0.025
    )


def test_wer_is_pooled_and_agrees_with_jiwer(tmp_path):
    said = ["Set it to twenty-one degrees.", "Lock the doors", "Open the boot now please"]
    heard = ["set it to 21 degrees", "Block all of the doors!", ""]
    rows = [{"sample_id": s, "file_name": str(sample_audio("direct/01")), "text": s} for s in said]
    system = Scripted(*(Prediction(transcript=text) for text in heard))
    (run,) = evaluate(open_dataset(write_rows(tmp_path / "r.jsonl", rows)), [system], Condition())
    normal = [[" ".join(words_of(text)) for text in texts] for texts in (said, heard)]
    assert run.summary["wer"]["value"] == pytest.approx(jiwer.wer(*normal)) == 8 / 13


def test_mandarin_is_counted_by_character():
    assert vars(word_errors("打开车窗。", "打开车床", "zh")) == {"errors": 1, "words": 4}


def test_time_left_goes_by_the_work_done_since_the_start(monkeypatch):
    clock = iter([0, 30, 31])
    monkeypatch.setattr("time.monotonic", lambda: next(clock))
    left = TimeLeft()
    estimates = [left.update(fraction) for fraction in (0.5, 0.6, 0.0)]
    monkeypatch.undo()
    assert estimates == [None, pytest.approx(120), None]
    assert [duration_in_words(s) for s in (12, 120, 3900)] == ["12 s", "2 min", "1 h 5 min"]
