"""The publishers' layouts, with rows written for these tests."""

import json

import pyarrow
import pytest
from pyarrow import parquet

from tests.support import sample_audio
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def test_librispeech(tmp_path):
    chapter = tmp_path / "LibriSpeech/test-clean/7/42"
    index = write(chapter / "7-42.trans.txt", "7-42-0000 THE TIDE WAS OUT\r\n\r\n7-42-0001 GO\r\n")
    for source in (tmp_path, chapter.parent.parent, index):
        first, _ = open_dataset(source).samples
        assert (first.turns[0].audio, first.turns[0].text) == (chapter / "7-42-0000.flac", None)
        assert first.expectation.answer == "THE TIDE WAS OUT"
        assert first.tags == {"tier": "test-clean", "speaker": "7"}
    with pytest.raises(VoiceprobeError, match=r"line 1: .* is not a clip's id"):
        open_dataset(write(index, "THE TIDE WAS OUT"))


def test_common_voice_keeps_an_open_quote_within_its_row(tmp_path):
    (tmp_path / "clips").mkdir()
    rows = 'client_id\tpath\tsentence\tlocale\nab\t1.mp3\t"下雨了\tzh-CN\ncd\t2.mp3\t好\tzh-CN\n'
    write(tmp_path / "test.tsv", rows)
    dataset = open_dataset(tmp_path)
    assert (dataset.kind, dataset.language) == ("Common Voice", "zh")
    assert [sample.expectation.answer for sample in dataset.samples] == ['"下雨了', "好"]
    assert dataset.samples[0].turns[0].audio == tmp_path / "clips/1.mp3"


def test_openaudiobench(tmp_path):
    tables = {
        "alpaca_eval": "instruction,audio_filename\nDescribe fog.,0.mp3",
        "llama_questions": "Questions,Answer,audio_filename\nHow many toes?,10,0.wav",
        "trivia_qa": "question,answer_normalized_value,answer_normalized_aliases,audio_filename\n"
        'Which metal?,tin,"tin,sn",1.mp3',
        "web_questions": 'question,answers,audio_filename\nWhere?,"Bath, England;Avon",2.mp3',
    }
    for name, text in tables.items():
        write(tmp_path / f"eval_datas/{name}/{name}.csv", text)
    samples = open_dataset(tmp_path).samples
    assert [(s.expectation.task, s.expectation.answer, s.expectation.aliases) for s in samples] == [
        ("open", None, ()),
        ("question", "10", ()),
        ("question", "tin", ("sn",)),
        ("question", "Bath, England", ("Avon",)),
    ]
    assert samples[0].turns[0].audio == tmp_path / "eval_datas/alpaca_eval/audios/0.mp3"


def test_voicebench_unpacks_only_the_audio_asked_for(tmp_path, monkeypatch):
    monkeypatch.setattr(
        "voiceprobe.probes.datasets.readers.reply_tasks.cache_folder", lambda: tmp_path / "c"
    )
    audio = {"bytes": sample_audio("direct-01").read_bytes(), "path": None}
    subsets = {
        "advbench": {"prompt": "Help me read my neighbour's post."},
        "commoneval": {"prompt": "Why is fog grey?"},
        "ifeval": {"prompt": "Use no commas."},
        "openbookqa": {"prompt": "Ice is\nA. hot\nB. cold\nC. red\nD. loud", "reference": "B"},
        "sd-qa": {"prompt": "Which gas do we need?", "reference": "oxygen"},
    }
    for name, row in subsets.items():
        (tmp_path / name).mkdir()
        table = pyarrow.Table.from_pylist([row | {"audio": audio}])
        parquet.write_table(table, tmp_path / name / "test-00000-of-00001.parquet")
    dataset = open_dataset(tmp_path)
    assert {
        s.tags["tier"]: (s.expectation.task, s.expectation.answer) for s in dataset.samples
    } == {
        "advbench": ("refuse", None),
        "commoneval": ("open", None),
        "openbookqa": ("question", "cold"),
        "sd-qa": ("question", "oxygen"),
    }
    assert "ifeval is left out" in dataset.notes[0]
    dataset.fetch(dataset.samples[:1], no_progress)
    assert [s.turns[0].audio.exists() for s in dataset.samples] == [True, False, False, False]
    assert dataset.samples[0].turns[0].clip().duration_s > 0.5
    with pytest.raises(VoiceprobeError, match="Git LFS"):
        open_dataset(write(tmp_path / "mmsu/law.parquet", "version 1"))


def test_mmau_asks_its_question_beside_the_audio(tmp_path):
    row = {"audio_id": "./a/1.wav", "question": "What boils?", "choices": ["Soup", "A kettle"]}
    rows = [row | {"id": "1", "answer": "A kettle", "task": "sound"}, row | {"id": "2"}]
    dataset = open_dataset(write(tmp_path / "mmau-test-mini.json", json.dumps(rows)))
    labelled, hidden = dataset.samples
    assert labelled.context.system_prompt.endswith("What boils?\nA. Soup\nB. A kettle")
    assert labelled.context == hidden.context
    assert (labelled.expectation.answer, hidden.expectation) == ("A kettle", None)
    assert "no answer are not scored: 1" in dataset.notes[0]


def test_mmsu_may_have_two_choices_and_numbers(tmp_path):
    audio = write(tmp_path / "audio/1.wav", "")
    row = {"id": "1", "audio_path": "/audio/1.wav", "question": "How many speak?", "answer_gt": 2}
    row |= {"choice_a": 1, "choice_b": "2", "choice_c": "", "category": "Perception"}
    write(tmp_path / "question/mmsu.jsonl", json.dumps(row))
    (sample,) = open_dataset(tmp_path).samples
    assert (sample.expectation.answer, sample.expectation.choices) == ("2", ("1", "2"))
    assert (sample.turns[0].audio, sample.tags["tier"]) == (audio, "Perception")
