import json
from collections import Counter

import pytest

from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.store import write_dataset
from voiceprobe.probes.exchange import Context
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Accepted, GoldCall

TOOL = {"name": "f", "parameters": {"type": "dict", "properties": {"a": {"type": "float"}}}}


def write(path, *rows, encoding="utf-8"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding)
    return path


def paired(path, row_id, question, gold, **fields):
    write(path.parent / "possible_answer" / path.name, {"id": row_id, "ground_truth": gold})
    return write(path, {"id": row_id, "question": question, "function": [TOOL], **fields})


def says(*roles):
    return [[{"role": role, "content": f"{role} {n}"} for n, role in enumerate(roles)]]


def speech_row(subset, key="k", gold='[{"f": {"a": [1]}}]', **fields):
    return {
        "utterance": "Do it",
        "file_name": f"wav/{subset}/{key}.wav",
        "function": json.dumps([{"type": "function", "function": TOOL}]),
        "ground_truth": gold,
        "category": subset,
        "dataset_key": key,
    } | fields


def content(sample):
    tools = sample.tools.fingerprint
    return sample.sample_id, sample.turns, tools, sample.expectation, sample.context, sample.tags


@pytest.mark.parametrize(
    ("name", "count", "rules", "language", "decisions"),
    [
        ("bfcl", 894, "bfcl", "en", {"call": 655, "no_call": 231, "any_call": 8}),
        ("speechfceval", 160, "bfcl", "en", {"call": 160}),
        ("acebench", 100, "acebench", "zh", {"call": 100}),
        ("when2call", 150, "when2call", "en", {"call": 50, "ask": 50, "decline": 50}),
        ("confetti", 243, "confetti", "en", {"call": 207, "ask": 25, "no_call": 8, "decline": 4}),
    ],
)
def test_the_real_files_open_and_fit_our_own_format(
    shared_data, tmp_path, name, count, rules, language, decisions
):
    dataset = open_dataset(shared_data / name)
    assert (len(dataset.samples), dataset.rules, dataset.language) == (count, rules, language)
    assert Counter(d for s in dataset.samples for d in s.expectation.decisions) == decisions
    write_dataset(dataset, tmp_path / "copy", audio="link")
    copy = open_dataset(tmp_path / "copy")
    assert copy.kind == "voiceprobe"
    assert list(map(content, copy.samples)) == list(map(content, dataset.samples))


def test_bfcl_alternatives_nest_one_level(tmp_path):
    members = {"k": ["x", ""], "deep": [{"plain": ["kept"]}]}
    gold = [{"f": {"a": [1, "", 2], "b": [members], "c": [[members, 3]]}}]
    path = paired(tmp_path / "q.json", "live_simple_3-2-1", says("system", "user"), gold)
    (sample,) = open_dataset(path).samples
    nested = {"k": Accepted(("x",), omissible=True), "deep": Accepted.of({"plain": ["kept"]})}
    assert sample.expectation.calls[0].arguments == {
        "a": Accepted((1, 2), omissible=True),
        "b": Accepted.of(nested),
        "c": Accepted.of([nested, 3]),
    }
    assert (sample.tags, sample.context) == ({"tier": "live_simple"}, Context("system 0"))
    assert [turn.text for turn in sample.turns] == ["user 1"]


@pytest.mark.parametrize("category", ["multi_turn_base", "simple_java", "memory"])
def test_bfcl_categories_that_cannot_be_scored_are_skipped_or_refused(tmp_path, category):
    paired(tmp_path / "a.json", "multiple_0", says("user", "assistant", "user"), [{"f": {}}])
    other = paired(tmp_path / "b.json", f"{category}_0", says("user"), [["ls()"]])
    dataset = open_dataset(tmp_path)
    assert [len(sample.turns) for sample in dataset.samples] == [3]
    assert f"Skipped b.json: {category} needs" in dataset.notes[0]
    with pytest.raises(VoiceprobeError, match=f"{category} needs"):
        open_dataset(other)


def test_questions_and_answers_must_both_be_there_and_agree(tmp_path):
    questions = paired(tmp_path / "q.json", "multiple_0", says("user"), [{"f": {"a": 1}}])
    answers = tmp_path / "possible_answer/q.json"
    with pytest.raises(VoiceprobeError, match=r"possible_answer/q\.json, line 1, ground_truth, a"):
        open_dataset(questions)
    with pytest.raises(VoiceprobeError, match="holds only answers"):
        open_dataset(answers)
    write(answers, {"id": "multiple_1", "ground_truth": []})
    with pytest.raises(VoiceprobeError, match="line 1: the id 'multiple_0' has no answer"):
        open_dataset(questions)
    answers.unlink()
    with pytest.raises(VoiceprobeError, match="its answers are not at"):
        open_dataset(questions)


def test_speechfceval_subsets_keep_their_own_scorer_language_and_audio(tmp_path):
    (tmp_path / "wav").mkdir()
    bfcl, smart = speech_row("SpeechFC_BFCL_Single"), speech_row("SpeechFC_SmartInteract")
    ace = speech_row("SpeechFC_ACEBench_Single", "own", '{"f": {"a": [1]}}')
    write(tmp_path / "index.jsonl", bfcl, smart, ace)
    result = write(tmp_path / "result/model/subset/p.json", bfcl | {"predict": "SECRET"})
    dataset = open_dataset(tmp_path)
    assert (dataset.rules, dataset.language, dataset.notes) == ("speechfceval", None, ())
    assert [
        (s.sample_id, s.tags["language"], s.expectation.published["scorer"], str(s.expectation))
        for s in dataset.samples
    ] == [
        ("SpeechFC_BFCL_Single/k", "en", "bfcl", "f(a=1)"),
        ("SpeechFC_SmartInteract/k", "zh", "bfcl", "f(a=1)"),
        ("own", "zh", "acebench", "f(a=[1])"),
    ]
    (sample,) = open_dataset(result).samples
    assert sample.turns[0].audio == tmp_path / "wav/SpeechFC_BFCL_Single/k.wav"
    assert (sample.sample_id, "SECRET" in repr(sample)) == ("k", False)
    (tmp_path / "wav").rmdir()
    without_audio = open_dataset(result)
    assert not without_audio.samples[0].has_audio
    assert "text only" in without_audio.notes[0]


def test_acebench_dialogues_repeats_and_alternatives(tmp_path):
    gold = [{"f_1": {"a": 1}, "f_2": {"a": 2}}, {"f_3": {}}]
    question = "user: One\nmore\nsystem: Which?\nuser: Two\n"
    fields = {"time": "Today is 2024-07-15.", "profile": "Likes tea"}
    for folder in ("data_en", "data_zh"):
        paired(tmp_path / folder / "a.json", "normal_multi_turn_0_1", question, gold, **fields)
    paired(tmp_path / "data_en/b.json", "special_incomplete_0", question, {"f": ["a"]})
    dataset = open_dataset(tmp_path)
    sample = dataset.samples[0]
    assert [s.sample_id[:9] for s in dataset.samples] == ["en/normal", "zh/normal"]
    assert [(t.role, t.text) for t in sample.turns] == [
        ("user", "One\nmore"),
        ("assistant", "Which?"),
        ("user", "Two"),
    ]
    assert str(sample.expectation) == "f(a=1), f(a=2) or f_3()"
    assert sample.context == Context("The user's profile: Likes tea", "2024-07-15")
    assert "Skipped b.json" in dataset.notes[0]


def test_when2call_takes_only_the_answer_of_the_right_class(tmp_path):
    answers = {"tool_call": '{"name": "f", "arguments": {"a": 1}}', "cannot_answer": "Sorry."}
    row = {"question": "Do it", "answers": answers, "tools": [json.dumps(TOOL)]}
    call = row | {"uuid": "a", "correct_answer": "tool_call"}
    refusal = row | {"uuid": "b", "correct_answer": "cannot_answer", "tools": []}
    write(tmp_path / "judge.jsonl", call)
    path = write(tmp_path / "mcq.jsonl", call, refusal)
    calling, declining = open_dataset(tmp_path).samples
    assert str(calling.expectation) == "f(a=1)"
    assert (declining.expectation.alternatives, len(declining.tools)) == ((), 0)
    assert declining.expectation.reference_reply == "Sorry."
    write(path, call, refusal | {"correct_answer": "maybe"})
    with pytest.raises(VoiceprobeError, match=r'line 2, correct_answer: "maybe"'):
        open_dataset(path)


def test_confetti_is_scored_from_its_answers_and_run_from_its_questions(tmp_path):
    acts = ["agent_function_calling", "agent_seek_information"]
    said = ["Air.book(class=['Economy'],who=[{'n': 1}])", "Air.pay()", "Done (at last). More?"]
    answer = {"id": "dialogacts_0", "dialog_id": "x_0", "ground_truth": acts}
    answers = write(tmp_path / "possible_answer/a.json", answer | {"ground_truth_content": said})
    dataset = open_dataset(tmp_path)
    (sample,) = dataset.samples
    gold = sample.expectation
    assert (sample.turns, len(sample.tools), "not run" in dataset.notes[0]) == ((), 0, True)
    assert (gold.decisions, gold.published) == ({"call"}, {"acts": acts})
    assert str(gold.calls[0]) == 'Air_book(class="Economy", who={"n": 1})'
    assert (gold.calls[1:], gold.reference_reply) == ((GoldCall("Air_pay", {}),), said[2])

    question = says("user", "assistant", "tool", "user")
    write(tmp_path / "a.json", {"id": "dialogacts_0", "question": question, "function": [TOOL]})
    dataset = open_dataset(tmp_path)
    assert [turn.results for turn in dataset.samples[0].turns] == [(), ("tool 2",), ()]
    assert ["unverified" in note for note in dataset.notes] == [True]
    assert open_dataset(answers).samples[0].turns == ()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = write(tmp_path / "rows.txt", speech_row("BFCL", utterance="Café"), encoding=encoding)
    assert open_dataset(path).samples[0].turns[0].text == "Café"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"dataset_key": "first"}, ": the id 'first' is used twice"),
        ({"function": "[{"}, ", function.*not valid JSON"),
        ({"ground_truth": '["f"]'}, ", ground_truth: cannot read"),
        ({"utterance": 5}, ", utterance: expected str"),
        ({"utterance": " "}, ", utterance: there is nothing to say"),
        ({"ground_truth": json.loads("[" * 70 + "]" * 70)}, ".*nested more than 64"),
    ],
)
def test_a_bad_row_is_named_by_file_line_and_field(tmp_path, fields, cause):
    path = write(tmp_path / "rows.json", speech_row("BFCL", "first"), speech_row("BFCL") | fields)
    with pytest.raises(VoiceprobeError, match=rf"rows\.json, line 2{cause}"):
        open_dataset(path)


def test_a_missing_field_is_named_even_in_the_first_row(tmp_path):
    lacking = {name: value for name, value in speech_row("BFCL").items() if name != "function"}
    with pytest.raises(VoiceprobeError, match="line 1: function is missing"):
        open_dataset(write(tmp_path / "rows.json", lacking, speech_row("BFCL", "second")))


def test_what_fits_no_reader_or_several_is_explained(tmp_path):
    for source in (write(tmp_path / "rows.json", {"prompt": "Hello"}), tmp_path):
        with pytest.raises(
            VoiceprobeError, match=r"A data set is .* Audio2Tool, .* BFCL, .* SpeechFCEval"
        ):
            open_dataset(source)
    write(tmp_path / "one/rows.json", speech_row("BFCL"))
    paired(tmp_path / "two/q.json", "multiple_0", says("user"), [{"f": {}}])
    with pytest.raises(VoiceprobeError, match=r"several data sets .*SpeechFCEval in .*BFCL in"):
        open_dataset(tmp_path)


def test_tables_and_bare_recordings_open_too(tmp_path):
    (tmp_path / "a.wav").touch()
    assert open_dataset(tmp_path).kind == "recordings"
    (tmp_path / "rows.csv").write_text("file,text,expected call\na.wav,Hello,none\n")
    assert open_dataset(tmp_path).kind == open_dataset(tmp_path / "rows.csv").kind == "table"
