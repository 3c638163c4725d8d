"""The small case of `tests.benchmarks.understanding`."""

from tests.benchmarks.understanding import (
    LEAST_ON_A_NEW_REGISTRY,
    REQUEST_SETS,
    exact,
    records_as_text,
)
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.opening import open_dataset


def test_a_registry_with_no_examples_is_understood():
    outcomes = exact(records_as_text(open_dataset(REQUEST_SETS / "tuning/office")))
    assert sum(outcomes) / len(outcomes) >= LEAST_ON_A_NEW_REGISTRY


def test_every_label_fits_its_registry():
    files = sorted(REQUEST_SETS.glob("*/*/metadata.jsonl"))
    samples = [sample for file in files for sample in open_dataset(file.parent).samples]
    assert len(samples) > 1000
    assert [sample.sample_id for sample in samples if [*label_faults(sample)]] == []
