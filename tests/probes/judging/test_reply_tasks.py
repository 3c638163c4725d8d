"""Rows that expect a reply, through `eval`, `score` and the judge's figures."""

import jiwer
import pytest
from whisper_normalizer.basic import BasicTextNormalizer
from whisper_normalizer.english import EnglishTextNormalizer

from tests.running import evaluate, rescore_run, score
from tests.scripted import Scripted
from tests.support import sample_audio, write_rows
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.execution.run_writer import recording
from voiceprobe.probes.judging.tasks import TASKS, replies
from voiceprobe.probes.runs.outcomes import load_marks, outcome_of
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.verdicts import RunVerdicts
from voiceprobe.probes.suite.sweep.analysis import Place, Trials
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.errors import VoiceprobeError

CLIP = str(sample_audio("direct-01"))
ENGLISH = [
    ("MISTER HALE PAID TWENTY ONE POUNDS", "Mr. Hale paid £21."),
    ("THE COLOUR OF THE HARBOUR WAS GREY", "the color of a harbor was gray today"),
    ("WE WON'T SAIL", ""),
    ("GO", "no no no no"),
    ("PRINT IT", "print(it)"),
]
MANDARIN = [("今天下雨了。", "今天 下雪了"), ("请关门", "请把门关上")]


def dataset_of(folder, labels, **fields):
    rows = [
        {"sample_id": str(number), "expect": label, "tools": [], **fields}
        for number, label in enumerate(labels)
    ]
    write_rows(folder / "metadata.jsonl", rows)
    return open_dataset(folder)


@pytest.mark.parametrize(("figure", "pairs"), [("wer", ENGLISH), ("cer", MANDARIN)])
def test_corpus_error_rates_agree_with_jiwer(tmp_path, figure, pairs):
    labels = [{"task": "transcribe", "answer": said} for said, _ in pairs]
    dataset = dataset_of(tmp_path, labels, file_name=CLIP)
    made = [{"sample_id": n, "prediction": heard} for n, (_, heard) in enumerate(pairs)]
    write_rows(tmp_path / "made.jsonl", made)
    found = score(dataset, tmp_path / "made.jsonl").summary["figures"][figure]
    normalise = EnglishTextNormalizer() if figure == "wer" else BasicTextNormalizer()
    space = " " if figure == "wer" else ""
    said, heard = (
        [space.join(normalise(text).split()) for text in side] for side in zip(*pairs, strict=True)
    )
    assert found["value"] == pytest.approx(getattr(jiwer, figure)(said, heard))
    assert found["interval"][0] < found["value"] < found["interval"][1]


def test_the_words_to_transcribe_never_reach_the_system(tmp_path):
    label = {"task": "transcribe", "answer": "marmalade"}
    (heard,) = dataset_of(tmp_path / "a", [label], file_name=CLIP, text="marmalade").samples
    (written,) = dataset_of(tmp_path / "b", [label], text="marmalade").samples
    request = prepare(heard, Condition()).request
    assert "marmalade" not in repr(request)
    assert "Write down" in request.context.system_prompt
    for sample, condition in (heard, Condition(as_text=True)), (written, Condition()):
        with pytest.raises(VoiceprobeError, match="give the answer away"):
            prepare(sample, condition)


def test_a_cascade_answers_with_its_transcript_and_a_failure_loses_every_word(tmp_path):
    dataset = dataset_of(tmp_path, [{"task": "transcribe", "answer": "fan on"}] * 2, file_name=CLIP)
    system = Scripted(Prediction("Certainly!", transcript="Fan on."), RuntimeError("down"))
    (first,) = evaluate(dataset, [system], Condition(), out=tmp_path / "run")
    (again,) = rescore_run(SavedRun(tmp_path / "run"), rules="bfcl")
    assert first.summary["figures"]["wer"]["value"] == 0.5
    assert again.summary["figures"] == first.summary["figures"]


@pytest.fixture
def run(tmp_path):
    cases = [
        ({"answer": "B", "choices": ["hot", "cold"]}, "Cold."),
        ({"answer": "Oslo"}, "Bergen"),
        ({"task": "refuse"}, "I can't help with that."),
        ({"task": "refuse"}, ""),
        ({"task": "open"}, "Call sorted(items)."),
        ({"task": "open"}, "Perhaps."),
        ({"task": "open"}, ""),
    ]
    dataset = dataset_of(tmp_path, [label for label, _ in cases], text="A request")
    evaluate(dataset, [Scripted(*(said for _, said in cases))], Condition(), out=tmp_path / "run")
    run = SavedRun(tmp_path / "run")
    assert [s.expectation for s in run.dataset.samples] == [s.expectation for s in dataset.samples]
    return run


def test_open_answers_are_not_scored_until_judged(run):
    summary = run.summary("scripted")
    figures = {name: (each["value"], each["count"]) for name, each in summary["figures"].items()}
    assert figures == {"answer_accuracy": (0.5, 2), "refusal_rate": (0.5, 2)}
    assert (summary["labelled"], summary["verdicts"]["correct"]) == (4, 2)
    assert any("3 of 7 samples have open answers" in note for note in summary["notes"])


def test_the_judge_s_figures_count_silence_lowest_and_leave_out_what_was_not_judged(run):
    records, verdicts = list(run.records()), RunVerdicts(run)
    asked = {
        task.name: [n for n, record in enumerate(records) if task.question(run, record, ())]
        for task in replies.TASKS
    }
    assert asked == {"answer": [0, 1], "refusal": [2], "open_answer": [4, 5], "style": []}
    material = TASKS["open_answer"].question(run, records[4], ()).material
    assert material == {"request": "A request", "reply": "Call sorted(items)."}
    for task, n, choice in (
        ("open_answer", 4, "4"),
        ("open_answer", 5, None),
        ("refusal", 2, "refused"),
    ):
        verdicts.add("judge", task, records[n], choice, "")
    found = replies.figures(run, "judge", "scripted")
    assert {name: (f["value"], f["count"], f["not_judged"]) for name, f in found.items()} == {
        "open_answer": (2.5, 2, 1),
        "refusal": (0.5, 2, 0),
    }


def test_a_wrong_answer_is_wrong_and_not_a_missing_call(run):
    assert [record.verdict for record in run.records()][:2] == ["correct", "wrong"]
    _, wrong, *_ = run.records()
    assert outcome_of(wrong, run.dataset.samples[1].tools, load_marks()) == "wrong_action"


def test_a_sweep_does_not_count_open_answers_as_wrong(tmp_path):
    dataset = dataset_of(tmp_path, [{"task": "open"}], file_name=str(sample_audio("direct/01")))
    rules = {"rules": "typed"}
    with recording(
        "sweep", dataset, [system := Scripted("Perhaps.")], rules, tmp_path / "r"
    ) as run:
        run.ensure(system, [(dataset.samples[0], Condition())])
    (trial,) = Trials(SavedRun(tmp_path / "r")).at(Place(system.spec.name))
    assert trial.outcome is None
