"""The decision's error rates, on systems whose true accuracy and latency are known."""

import numpy as np
import pytest

from tests.records import a_record
from voiceprobe.probes.runs.decision import measures
from voiceprobe.probes.runs.decision.evidence import Accuracy
from voiceprobe.probes.runs.decision.measures import FEWEST_TO_BOUND_P95, p95_of
from voiceprobe.probes.runs.decision.requirements import Requirements
from voiceprobe.probes.runs.decision.verdict import verdict_of


def record(utterance, repeat=0, is_right=True, time_ms=0.0):
    named = {"sample_id": f"{utterance}-{repeat}", "utterance": f"u{utterance}"}
    return a_record(is_right, **named, timing_ms={"total": time_ms})


def verdict(random, rates, utterances, repeats=1, least=None):
    """Each system has its own weak utterances, on which its repeats mostly agree."""
    trials, rows = {}, []
    for name, rate in enumerate(rates):
        chances = random.beta(rate / 2, (1 - rate) / 2, (utterances, 1))
        right = random.random((utterances, repeats)) < chances
        trials[name] = {at: record(*at, is_right) for at, is_right in np.ndenumerate(right)}
        accuracy = measures.accuracy([*trials[name].values()], 0, least, [])
        others = {each: {"meets": None} for each in measures.MEASURES}
        meets_all = measures.meets_all([accuracy])
        rows.append(others | {"system": name, "accuracy": accuracy, "meets_all": meets_all})
    return verdict_of(rows, Accuracy("", trials), Requirements(least))


def share_with_a_winner(times, *setting):
    random = np.random.default_rng(0)
    return np.mean([verdict(random, *setting)["verdict"] == "winner" for _ in range(times)])


@pytest.mark.parametrize(("systems", "times"), [(2, 200), (5, 60)])
def test_equal_systems_seldom_get_a_winner(systems, times):
    assert share_with_a_winner(times, [0.7] * systems, 20, 4) <= 0.05


def test_a_better_system_mostly_wins():
    assert share_with_a_winner(20, [0.95, 0.6], 60) >= 0.9


@pytest.mark.acceptance
@pytest.mark.parametrize("systems", [2, 5])
@pytest.mark.parametrize(
    ("utterances", "repeats", "least"), [(200, 1, None), (40, 5, None), (40, 5, 0.8)]
)
def test_equal_systems_get_a_winner_at_most_one_time_in_twenty(systems, utterances, repeats, least):
    times = 2000 if systems == 2 else 1000
    share = share_with_a_winner(times, [0.8] * systems, utterances, repeats, least)
    print(f"{systems} systems, {utterances} x {repeats}, floor {least}: {share:.2%}")
    assert share <= 0.05


@pytest.mark.acceptance
def test_the_samples_to_settle_do_settle_a_gap_of_the_size_seen():
    random = np.random.default_rng(0)
    tries = (verdict(random, [0.85, 0.75], 100) for _ in range(1000))
    close = (each for each in tries if each["verdict"] == "too_close")
    seen = [each["samples_to_settle"] for each in close if each["comparisons"][0]["value"] == 0.1]
    share = share_with_a_winner(1000, [0.85, 0.75], needed := int(np.median(seen)))
    print(f"{needed} samples settled it {share:.1%} of the time")
    assert 0.75 <= share <= 0.9


def test_the_interval_of_p95_holds_the_true_one():
    random, true_ms = np.random.default_rng(0), -np.log(0.05)
    passes = (
        [record(n, time_ms=t) for n, t in enumerate(ts)]
        for ts in random.exponential(size=(200, 100))
    )
    intervals = [p95_of(each)["interval"] for each in passes]
    assert np.mean([low <= true_ms <= high for low, high in intervals]) >= 0.95


def test_p95_has_no_upper_bound_on_too_few_utterances():
    enough = [record(n, time_ms=n) for n in range(FEWEST_TO_BOUND_P95)]
    assert p95_of(enough)["interval"] == [63, 71]
    assert p95_of(enough[1:])["interval"] is None
    assert p95_of([record(n % 10, n, time_ms=n) for n in range(200)])["interval"] is None
