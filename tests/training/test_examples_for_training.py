from random import Random

import numpy as np
import pytest

from training import augmentation
from training.catalogue import ADDRESSEE, Catalogue
from training.example_stream import Sampler
from training.examples import Mark, Request, Utterance
from training.exclusions import Exclusions
from training.written import REGISTRIES, check, read_registry

FERRY = """
tools:
- name: book_ferry
  arguments:
    port: {type: string}
    with_car: {type: boolean}
  requests:
  - "sail to [Mull](port), [on foot](with_car=false)"
  - "sail to [Mull](harbour)"
"""


def test_no_written_training_text_is_faulty_or_nearly_a_test_sentence(shared_data):
    files = sorted(REGISTRIES.glob("*.yaml"))
    assert files
    assert check(files) == 0
    lines = [line for file in ADDRESSEE.glob("*.txt") for line in file.read_text().splitlines()]
    assert lines
    assert Exclusions(shared_data).among(lines) == set()


def test_copies_and_near_copies_of_test_sentences_are_found(shared_data):
    exclusions = Exclusions(shared_data)
    sentence = max(exclusions.own, key=len)
    copies = {sentence.upper(), f"oh {sentence}"}
    assert exclusions.among([*copies, "sail to Mull on foot"]) == copies


def test_marks_become_spans_and_a_wrong_one_is_reported(tmp_path):
    file = tmp_path / "ferry.yaml"
    file.write_text(FERRY)
    (intent,), _, (fault,) = read_registry(file)
    (sentence,) = intent.sentences
    assert sentence.text == "sail to Mull, on foot"
    assert sentence.marks == (Mark("port", (8, 12)), Mark("with_car", (14, 21), False))
    assert "no argument harbour" in fault


def test_marks_follow_their_words_through_joining_and_transcription():
    marks = (Mark("port", (8, 12)), Mark("seats", (17, 28)))
    sail = Utterance("sail to Mull for twenty five", (Request("ferry", (0, 28), marks),))
    said = set()
    for seed in range(200):
        random = Random(seed)
        both = augmentation.joined(augmentation.taken_back(sail, random), sail, random)
        heard = augmentation.as_heard(both, random)
        (request,) = heard.requests
        assert heard.taken_back[0][1] <= request.span[0]
        said |= {heard.text[slice(*mark.span)] for mark in request.marks}
    assert said == {"Mull", "mull", "twenty five", "25"}


@pytest.fixture(scope="module")
def catalogue():
    """Two registries, in which the first tool of each means the same."""
    first, second = (read_registry(file)[0] for file in sorted(REGISTRIES.glob("*.yaml"))[:2])
    meanings = np.eye(len(first + second) + 1, dtype=np.float32)
    meanings[len(first)] = meanings[0]
    return Catalogue(first + second, meanings[:-1], ["nice day"], ["fly me home"], meanings[-1:])


def test_a_seed_gives_its_batch_again_without_excluded_sentences(catalogue):
    sampler = Sampler(catalogue, {"fly me home"})
    assert sampler.batch(Random(1), 16) == sampler.batch(Random(1), 16)
    texts = [u.text.lower() for n in range(50) for u in sampler.batch(Random(n), 16).utterances]
    assert any("nice day" in text for text in texts)
    assert not any("fly me home" in text for text in texts)


def test_tools_that_mean_the_same_are_never_offered_together(catalogue):
    sampler = Sampler(catalogue, ())
    twins = np.flatnonzero(catalogue.meanings[:, 0])
    tools = [variant.tool for index in twins for variant in sampler.variants[index]]
    offered = [sum(t in tools for t in sampler.batch(Random(n), 1).tools) for n in range(100)]
    assert max(offered) == 1
