"""Kappa against worked values, and the test against chance by simulation."""

from math import comb

import numpy as np
import pytest

from voiceprobe.probes.judging.agreement import Pair, chance_test, cohens_kappa, share_agreed


def pairs_of(table):
    cells = [(i, j) for i, row in enumerate(table) for j, n in enumerate(row) for _ in range(n)]
    return [Pair(str(i), str(j), cluster) for cluster, (i, j) in enumerate(cells)]


@pytest.mark.parametrize(
    ("table", "share", "kappa"),
    [
        ([[20, 5], [10, 15]], 0.7, 0.4),
        ([[45, 15], [25, 15]], 0.6, 0.1304),
        ([[25, 35], [5, 35]], 0.6, 0.2593),
        ([[88, 14, 18], [10, 40, 10], [2, 6, 12]], 0.7, 0.4915),
        ([[5, 0], [0, 5]], 1, 1),
        ([[0, 5], [5, 0]], 0, -1),
        ([[9, 1], [0, 0]], 0.9, 0),
        ([[10]], 1, None),
    ],
)
def test_known_values(table, share, kappa):
    assert share_agreed(pairs_of(table))[0] == pytest.approx(share)
    assert cohens_kappa(pairs_of(table)) == pytest.approx(kappa, abs=1e-4)


def test_with_two_classes_it_is_fishers_exact_test():
    p_value, least = chance_test(pairs_of([[3, 1], [1, 3]]))
    assert p_value == pytest.approx(17 / comb(8, 4), abs=0.015)
    assert least == pytest.approx(1 / comb(8, 4), abs=0.004)


def cleared(runs, count, skill, repeats=1, classes=2):
    """The share of judges that get no warning. Each knows `skill` of the answers, and guesses."""
    generator, passed = np.random.default_rng(1), 0
    for _ in range(runs):
        truth = np.minimum(generator.geometric(0.6, count), classes)
        guess = np.minimum(generator.geometric(0.7, count), classes)
        said = np.where(generator.random(count) < skill, truth, guess)
        pairs = [Pair(str(a), str(b), i) for i, (a, b) in enumerate(zip(said, truth, strict=True))]
        passed += chance_test(pairs * repeats)[0] <= 0.05
    return passed / runs


def test_repeats_of_an_utterance_do_not_clear_a_guessing_judge():
    assert cleared(40, 30, skill=0, repeats=10) <= 0.1
    assert cleared(20, 60, skill=0.7) >= 0.9


@pytest.mark.acceptance
@pytest.mark.parametrize(
    ("count", "repeats", "classes"), [(13, 1, 2), (31, 1, 2), (150, 1, 2), (31, 10, 2), (150, 1, 4)]
)
def test_at_most_one_guessing_judge_in_twenty_is_cleared(count, repeats, classes):
    guessing, skilled = (cleared(500, count, skill, repeats, classes) for skill in (0, 0.6))
    print(count, repeats, classes, guessing, skilled)
    assert guessing <= 0.065  # 5%, and the error of 500 runs
    assert skilled >= (0.9 if count > 100 else 0.25)
