import json
from pathlib import Path

from rapidfuzz import fuzz, process, utils

from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.tools_registry.bundled import bundled_registry

REQUEST_SETS = Path(__file__).parents[2] / "request_sets"


def test_nothing_that_a_system_reads_is_nearly_a_test_sentence(shared_data):
    files = [*shared_data.glob("commands-text/*.jsonl"), shared_data / "home-spoken/metadata.jsonl"]
    request_sets = sorted(REQUEST_SETS.rglob("metadata.jsonl"))
    assert request_sets
    files += request_sets
    sentences = [json.loads(line)["text"] for file in files for line in file.open()]
    sentences += [turn.text for sample in bundled_samples() for turn in sample.turns]
    for file in shared_data.glob("audio2tool-sample/public/*_data/*.json"):
        sentences += [row["query"] for row in json.loads(file.read_text())]
    read = [example for tool in bundled_registry() for example in tool.examples]
    near = [
        (text, match[0])
        for text in read
        if (
            match := process.extractOne(
                text, sentences, scorer=fuzz.ratio, processor=utils.default_process, score_cutoff=90
            )
        )
    ]
    assert len(sentences) > 400
    assert near == []
