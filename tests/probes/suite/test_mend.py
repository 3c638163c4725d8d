"""A fix is chosen on half of a run's rows, and proved on the other half."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import soundfile

import voiceprobe
from tests.pins.bench import command_line
from tests.support import write_rows
from tests.test_front_ends_alike import finished, opened
from voiceprobe import Prediction, VoiceprobeError
from voiceprobe.probes.datasets.sample import Sample, SampleTurn
from voiceprobe.probes.runs.held_out import held_out_ids, paired_rates, paired_test
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.mend.misheard import misheard_words
from voiceprobe.probes.suite.mend.registry_file import edited_file, redescribed
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.systems.asr.vocabulary_file import read_vocabulary
from voiceprobe.tools_registry.formats import load_registry
from voiceprobe.tools_registry.tools import Registry

WHO = {"type": "object", "properties": {"who": {"type": "string"}}}
TOOLS = [
    {"name": "call", "description": "Reach somebody.", "parameters": WHO, "risk": "high"},
    {"name": "text", "description": "Reach somebody too.", "parameters": WHO, "x-owner": "Ops"},
    {"name": "find", "description": "Find somebody.", "parameters": WHO},
]
ROWS = 60


def said(number):
    """The verb, the name and the sentence. A third of the rows have a name of their own."""
    verb = ["call", "text", "find", "find"][number % 4]
    name = ["Siobhan O'Neill", "Tom", f"Zed{chr(97 + number // 3)}ka"][number % 3]
    return verb, name, f"Please {verb} {name} at desk {number}"


@pytest.fixture
def rows(tmp_path):
    """A row's number is the length of its audio, which is all that the agents below hear."""
    (folder := tmp_path / "set").mkdir()
    lines = []
    for number in range(ROWS):
        verb, name, text = said(number)
        soundfile.write(folder / f"{number}.wav", 0.2 * np.sin(np.arange(4000 + number)), 16000)
        calls = [{"name": verb, "arguments": {"who": name}}]
        lines.append({"file_name": f"{number}.wav", "text": text, "calls": calls})
        lines[-1]["sample_id"] = str(number)
    write_rows(folder / "metadata.jsonl", lines)
    (folder / "tools.json").write_text(json.dumps(TOOLS, indent="\t"))
    return folder


def knowing(*words):
    def agent(request):
        verb, name, text = said(len(request.turns[-1].audio.samples) - 4000)
        heard = name if name in (*words, "Tom") else "shivorn oh kneel"
        confidence = 0.9 if heard == name else 0.3
        call = f"{verb}(who={heard!r})"
        return Prediction(call, transcript=text.replace(name, heard), confidence=confidence)

    return agent


def reader(request):
    """It texts only if the description says so, and the word "anybody" draws every request."""
    verb, name, _ = said(int(request.turns[-1].text.split()[-1]))
    description = request.tools.get("text").description
    verb = "call" if verb == "text" and "message" not in description else verb
    return f"{'text' if 'anybody' in description else verb}(who={name!r})"


def shown(run):
    return repr(blocks_of(SavedRun(run.folder)))


def test_the_split_is_seeded_and_keeps_together_what_belongs_together():
    def row(name, text, **tags):
        return Sample(name, (SampleTurn(text=text),), Registry(()), tags=tags)

    families = [
        family
        for n in range(10)
        for family in (
            [
                row(f"a{n}", f"Go {n}!"),
                row(f"b{n}", f"go {n}"),
                row(f"c{n}", f"x{n}", grown_from=f"a{n}"),
            ],
            [row(f"d{n}", "yes", conversation=n), row(f"e{n}", f"y{n}", conversation=n)],
            [row(f"h{n}", "hello", call_id=f"c{n}"), row(f"i{n}", f"v{n}", call_id=f"c{n}")],
            [row(f"f{n}", f"z{n}", utterance=f"u{n}"), row(f"g{n}", f"w{n}", utterance=f"u{n}")],
        )
    ]
    samples = [sample for family in families for sample in family]
    held = held_out_ids(samples)
    assert all(len({each.sample_id in held for each in family}) == 1 for family in families)
    assert abs(2 * len(held) - len(samples)) <= 3
    assert held == held_out_ids(samples[::-1]) != held_out_ids(samples, seed=1)


def test_repeats_of_a_row_prove_no_more_and_the_rows_asked_for_would_settle_it(rows):
    results = list(SavedRun(voiceprobe.evaluate(rows, system=knowing()).folder).records())
    right, wrong = (next(r for r in results if r.is_right == state) for state in (True, False))

    def pairs(changes, repeats=1):
        sides = {1: (wrong, right), -1: (right, wrong), 0: (right, right)}
        named = ([r.updated(utterance=f"u{n}") for r in sides[c]] for n, c in enumerate(changes))
        return [tuple(pair) for pair in named] * repeats

    assert paired_test(pairs([1, 1, 0, 0], repeats=20))["verdict"] == "too_close"
    assert paired_test(pairs([1, -1, 0]))["more_rows"] is None
    for sign in 1, -1:
        clear = paired_rates(pairs([sign] * 6 + [0] * 84) + pairs([0] * 90, repeats=2))
        assert clear["verdict"] != "too_close"
        assert min(sign * bound for bound in clear["difference"]["interval"]) == 0
    close = paired_test(pairs(changes := [1] * 5 + [-1] + [0] * 14))
    chance, size = np.random.default_rng(0), len(changes) + close["more_rows"]
    verdicts = [paired_test(pairs(chance.choice(changes, size)))["verdict"] for _ in range(100)]
    assert close["verdict"] == "too_close" and 65 <= verdicts.count("better") <= 95


def test_a_vocabulary_for_an_agent_is_written_then_proved_and_a_threshold_added(rows):
    noise = {"noise": "white", "snr_db": [20]}
    first = voiceprobe.sweep(rows, system=knowing(), **noise)
    held = held_out_ids(SavedRun(first.folder).dataset.samples)
    written = voiceprobe.vocabulary(first)
    words = read_vocabulary(written.summary["file"])
    chosen = [said(n)[1] for n in range(ROWS) if str(n) not in held]
    assert set(words) == set(chosen) - {"Tom"}
    calls = 2 * chosen.count("Siobhan O'Neill")
    assert written.summary["misheard"][0] == {
        "word": "Siobhan O'Neill",
        "calls": calls,
        "rows": calls // 2,
        "heard_as": {"shivorn oh kneel": calls},
    }
    assert written.summary["held_out"] is None and "not tested" in shown(written)

    second = voiceprobe.sweep(rows, system=knowing(*words), **noise)
    proved = voiceprobe.vocabulary(first, after=second)
    right = proved.summary["held_out"]["right"]
    names = [said(int(n))[1] for n in held]
    assert (right["verdict"], right["rows"]) == ("better", len(held))
    assert (right["rose"], right["fell"]) == (2 * names.count("Siobhan O'Neill"), 0)
    unmended = voiceprobe.evaluate(rows, system=knowing())
    assert "changes nothing" in shown(voiceprobe.vocabulary(first, after=unmended))
    # The vocabulary leaves no mistake in the half that chose it, and new names are still misheard.
    both = voiceprobe.ask_back(proved, most_asked_percent=50)
    wrong = both.summary["together"]["wrong_actions"]
    assert wrong["before"]["value"] == pytest.approx(1 - names.count("Tom") / len(names))
    assert (wrong["after"]["value"], wrong["verdict"]) == (0, "better")
    with pytest.raises(VoiceprobeError, match="shares no held-out trial"):
        voiceprobe.vocabulary(
            first, after=voiceprobe.evaluate(rows, system=knowing(), noise="pink")
        )


@pytest.mark.parametrize(
    ("text", "wanted", "heard", "blamed"),
    [
        (None, "flat_white", "a flat wide please", {"flat white": "flat wide"}),
        (None, "twelve ounce", "a 12-ounce one", {}),
        (
            "Ring Niamh Ó Sé now",
            "niamh ó sé",
            "ring neve o'shea now",
            {"Niamh Ó Sé": "neve o'shea"},
        ),
        (
            "Go to the Rue Cler market",
            "id-7",
            "go to the rue claire market",
            {"Rue Cler": "rue claire"},
        ),
        ("Ring sixty-five", "x", "ring 6.5", {}),
        ("Ring the twenty one", "x", "ring a 21", {}),
        ("打电话给张伟", "张伟", "打电话给章为", {"张伟": "章为"}),
    ],
)
def test_what_is_blamed(text, wanted, heard, blamed, tmp_path):
    soundfile.write(tmp_path / "a.wav", 0.2 * np.sin(np.arange(4000)), 16000)
    calls = [{"name": "call", "arguments": {"who": wanted}}]
    rows = write_rows(tmp_path / "r.jsonl", [{"file_name": "a.wav", "text": text, "calls": calls}])
    run = voiceprobe.evaluate(
        rows, tools=TOOLS, system=lambda request: Prediction("call(who='?')", transcript=heard)
    )
    found = misheard_words([*SavedRun(run.folder).records()])
    assert {each["word"]: next(iter(each["heard_as"])) for each in found} == blamed


def test_whisper_gets_the_vocabulary_on_identical_audio(shared_data):
    first = voiceprobe.evaluate(shared_data / "barista", limit=4, noise="babble", snr_db=0)
    mended = SavedRun(voiceprobe.vocabulary(first).folder)
    before, after = ({r.sample_id: r for r in mended.records(name)} for name in mended.systems)
    assert mended.spec(mended.systems[1]).vocabulary == read_vocabulary(
        mended.path / "vocabulary.txt"
    )
    assert len(after) == 4 and not any(record.failed_to_run for record in after.values())
    assert all(before[name].levels == record.levels for name, record in after.items())


def test_the_threshold_does_on_the_held_out_rows_what_the_aid_then_does(rows):
    agent = knowing("Siobhan O'Neill")
    first = voiceprobe.evaluate(rows, system=agent)
    asked = voiceprobe.ask_back(first, most_asked_percent=50)
    assert asked.summary["ask_below"] == 0.6 and asked.summary["trade"]["verdict"] == "better"
    assert "its confidence is below 0.6" in shown(asked)
    assert "when unsure pays: wrong high-risk actions fall from" in shown(asked)
    really = voiceprobe.evaluate(rows, system=agent, ask_below=0.6)
    assert [
        (r.sample_id, r.verdict, r.to_dict().get("withheld")) for r in asked.results[ROWS:]
    ] == [(r.sample_id, r.verdict, r.to_dict().get("withheld")) for r in really.results]
    assert "has changed" not in shown(asked)
    for with_threshold in asked, really:
        with pytest.raises(VoiceprobeError, match=r"below 0\.6 already"):
            voiceprobe.ask_back(with_threshold)
    assert "not recommended" in shown(voiceprobe.ask_back(first, most_asked_percent=5))
    assert "needless questions, by risk" in voiceprobe.report(asked).read_text("utf-8")


def test_a_threshold_that_suits_only_the_choosing_half_is_not_recommended(rows):
    plain = voiceprobe.evaluate(rows, system=(agent := knowing("Siobhan O'Neill")))
    held = held_out_ids(SavedRun(plain.folder).dataset.samples)

    def fickle(request):
        answer, number = agent(request), len(request.turns[-1].audio.samples) - 4000
        return (
            replace(answer, confidence=1.2 - answer.confidence) if str(number) in held else answer
        )

    asked = voiceprobe.ask_back(voiceprobe.evaluate(rows, system=fickle), most_asked_percent=50)
    assert (asked.summary["ask_below"], asked.summary["is_recommended"]) == (0.6, False)
    assert "does not pay" in shown(asked)


def test_a_description_is_edited_proved_and_exported(rows, tmp_path):
    first = voiceprobe.evaluate(rows, system=reader, as_text=True)
    held = held_out_ids(SavedRun(first.folder).dataset.samples)
    looked = voiceprobe.descriptions(first)
    (pair,) = looked.summary["confused"]
    assert pair["tools"] == ["text", "call"] and "Reach somebody too." in shown(looked)

    printed = command_line(f"descriptions {first.folder} --describe text=message --json").out
    found = json.loads(printed)
    assert found["held_out"]["right"]["rose"] == sum(int(n) % 4 == 1 for n in held)
    assert (found["confused_rows"]["after"]["value"], found["other_rows"]["fell"]) == (1, 0)
    original = (rows / "tools.json").read_text()
    assert Path(found["file"]).read_text() == original.replace("Reach somebody too.", "message")

    (edited := tmp_path / "new.json").write_text(original.replace("somebody too", "anybody"))
    harmful = voiceprobe.descriptions(first, tools=edited)
    assert harmful.summary["other_rows"]["verdict"] == "worse" and "does harm" in shown(harmful)
    for run in looked, harmful:
        assert not any(f'desk {number}"' in shown(run) for number in held)
    assert "desk " in shown(harmful)


def test_a_yaml_registry_keeps_its_comments_and_keys(tmp_path):
    text = (
        "tools:\n  # Ours.\n  - name: a\n    description: >\n      Old\n      words\n\n    x: 1\n"
    )
    (file := tmp_path / "t.yaml").write_text(f"{text}  - name: b\n  - {{name: c}}\n")
    wanted = redescribed(load_registry(file), {"a": 'Say "é": 1', "b": "B", "c": "C"})
    assert edited_file(file, wanted).decode() == (
        'tools:\n  # Ours.\n  - name: a\n    description: "Say \\"é\\": 1"\n\n    x: 1\n'
        '  - name: b\n    description: "B"\n  - {name: c, "description": "C"}\n'
    )


def test_what_cannot_be_mended_is_refused_before_a_folder_is_made(rows, tmp_path):
    first = voiceprobe.evaluate(rows, system=reader, as_text=True)
    lone = voiceprobe.evaluate(rows, system=knowing(), limit=1)
    for step, run, options, message in [
        ("ask_back", first, {}, "gave no confidence"),
        ("vocabulary", first, {}, "no transcript"),
        ("vocabulary", lone, {}, "too few rows"),
        ("vocabulary", rows, {}, "not a run's folder"),
        ("descriptions", first, {"describe": {"txt": "x"}}, "no tool named 'txt'"),
        ("descriptions", first, {"tools": [{"name": "call"}]}, "more than its description"),
        ("descriptions", first, {"describe": {"text": "x"}, "out": rows}, "has a tools.json"),
        ("descriptions", first, {"out": first.folder, "fresh": True}, "only read"),
    ]:
        with pytest.raises(VoiceprobeError, match=message):
            getattr(voiceprobe, step)(run, **{"out": tmp_path / "out"} | options)
    assert not (tmp_path / "out").exists()


def test_a_description_is_reworded_on_the_page(rows):
    looked = voiceprobe.descriptions(voiceprobe.evaluate(rows, system=reader, as_text=True))
    page = opened("probes", {"run": looked.folder.name}, chosen=["instant"])
    page.text_area(key=f"describe-{looked.folder.name}-text").set_value("Send a message.")
    finished(page, "Rerun with this wording")
    assert any("to 100%" in html.proto.body for html in page.get("html"))
    assert "tools.json" in [button.label for button in page.get("download_button")]
