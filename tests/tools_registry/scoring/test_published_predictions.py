"""Fun-Audio-Chat's saved outputs, against what its own scorer made of them."""

import json

from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.scoring.comparison import Reason

FAILURES = {
    Reason.WRONG_TEXT: "simple_python_126 simple_python_342 multiple_18 multiple_136 "
    "multiple_160 multiple_188",
    Reason.WRONG_VALUE: "simple_python_152 simple_python_362",
    Reason.WRONG_LIST: "simple_python_224 simple_python_340",
    Reason.WRONG_COUNT: "multiple_24 multiple_26",
}


def test_fun_audio_chat_fails_the_same_rows_for_the_same_reasons(shared_data, score):
    (path,) = (shared_data / "speechfceval").rglob("predict-*.json")
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    outputs = {row["dataset_key"]: row["predict"] for row in rows}
    dataset = open_dataset(path)
    results = {
        sample.sample_id: score(
            dataset.rules, outputs[sample.sample_id], sample.expectation, sample.tools
        )
        for sample in dataset.samples
    }
    assert (sum(result.exact_match for result in results.values()), len(results)) == (148, 160)
    failed = {key: result.reason for key, result in results.items() if not result.exact_match}
    assert failed == {key: reason for reason, keys in FAILURES.items() for key in keys.split()}
