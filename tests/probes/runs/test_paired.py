"""The paired test against known answers, and by simulation."""

import numpy as np
import pytest

from tests.records import a_record
from voiceprobe.probes.runs.statistics import paired_difference


def difference(before, after):
    """Each has a row for each utterance, and a column for each repeat."""

    def records(passed):
        return [
            a_record(value, sample_id=str(row), utterance=str(row))
            for (row, _), value in np.ndenumerate(passed)
        ]

    return paired_difference(zip(records(before), records(after), strict=True))


def simulated(utterances, repeats, gain, rounds):
    """Each system has its own luck with each utterance, so that repeats agree."""
    rng = np.random.default_rng(0)

    def results(rate):
        chances = rng.beta(rate, 1 - rate, (utterances, 1))
        return rng.random((utterances, repeats)) < chances

    return [difference(results(0.7), results(0.7 + gain)) for _ in range(rounds)]


def test_without_repeats_it_is_mcnemars_exact_test():
    before = np.array([[0]] * 8 + [[1]] * 12)
    after = np.array([[1]] * 8 + [[0]] * 2 + [[1]] * 10)
    found = difference(before, after)
    assert found["p_value"] == pytest.approx(2 * (1 + 10 + 45) / 2**10)
    assert (found["value"], found["is_clear"]) == (0.3, False)
    assert found["interval"][0] <= 0


def test_repeats_of_few_utterances_decide_nothing():
    assert not difference(np.zeros((5, 50)), np.ones((5, 50)))["is_clear"]
    assert difference(np.zeros((6, 1)), np.ones((6, 1)))["is_clear"]


@pytest.mark.parametrize(
    ("utterances", "repeats", "rounds"),
    [
        (15, 5, 300),
        *(
            pytest.param(*shape, 2000, marks=pytest.mark.acceptance)
            for shape in [(10, 10), (30, 1), (30, 8), (200, 1)]
        ),
    ],
)
def test_equal_systems_seldom_get_a_winner_and_intervals_cover(utterances, repeats, rounds):
    slack = 2 * (0.05 * 0.95 / rounds) ** 0.5
    winners = np.mean([each["is_clear"] for each in simulated(utterances, repeats, 0, rounds)])
    intervals = [each["interval"] for each in simulated(utterances, repeats, 0.15, rounds)]
    covered = np.mean([low <= 0.15 <= high for low, high in intervals])
    print(f"{utterances} x {repeats}: a winner in {winners:.1%}, covered in {covered:.1%}")
    assert winners <= 0.05 + slack
    assert covered >= 0.95 - slack
