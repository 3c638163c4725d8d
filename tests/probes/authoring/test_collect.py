import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from tests.scripted import Scripted
from tests.support import write_rows
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.authoring import collect
from voiceprobe.probes.authoring.collection import JOURNAL_FILE, read_collection, undo
from voiceprobe.probes.authoring.draft.drafter import start_drafted
from voiceprobe.probes.datasets.native import read_native
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

FIXTURE = Path(__file__).parents[2] / "fixtures" / "collect-v1"
FAN = [{"name": "setFanSpeed", "arguments": {"level": 3}}]
ROWS = [
    {"sample_id": "fan", "text": "fan to three", "calls": FAN, "label": "templated", "x": [None]},
    {"sample_id": "chat", "text": "nice day", "calls": []},
    {
        "sample_id": "talk",
        "turns": [{"text": "fan up"}, {"role": "assistant", "text": "To?"}, {"text": "3", "y": 1}],
        "calls": FAN,
    },
]


@pytest.fixture
def folder(tmp_path):
    return write_rows(tmp_path / "set" / "metadata.jsonl", ROWS).parent


def stored(folder):
    return [json.loads(line) for line in (folder / "metadata.jsonl").read_text().splitlines()]


def row(folder, sample_id):
    return read_collection(folder).rows[sample_id]


def tone(pitch):
    return Clip(0.3 * np.sin(np.arange(4000) * pitch))


def record(folder, card_id, speaker, pitch, **tags):
    (card,) = (c for c in collect.cards_of(read_collection(folder)) if c.card_id == card_id)
    collect.record(folder, card, tone(pitch), speaker, tags)


def undo_last(folder):
    undo(folder, read_collection(folder).history[0].step_id)


def test_every_step_is_undone_and_no_recording_is_lost(folder):
    collect.accept(folder, row(folder, "fan"), "fan to four", "setFanSpeed(4)")
    four = [{"name": "setFanSpeed", "arguments": {"level": 4}}]
    assert stored(folder)[0] == ROWS[0] | {
        "text": "fan to four",
        "calls": four,
        "label": "accepted",
    }
    collect.reject(folder, row(folder, "chat"))
    assert collect.rejected_rows(read_collection(folder)) == {"chat": "nice day"}
    collect.restore(folder, "chat")
    assert stored(folder)[1] == ROWS[1]
    record(folder, "talk", "Ann", 0.1)
    record(folder, "talk", "Ann", 0.2)
    last = stored(folder)[2]["turns"][-1]
    assert last["y"] == 1 and (folder / last["file_name"]).read_bytes() == tone(0.2).to_wav_bytes()

    undo_last(folder)
    assert row(folder, "talk").audio.read_bytes() == tone(0.1).to_wav_bytes()
    for _ in range(4):
        undo_last(folder)
    assert stored(folder) == ROWS and not read_collection(folder).history
    assert len(list(folder.glob("audio/*.wav"))) == 2


def test_speakers_share_a_card_and_its_label_but_not_their_tags(folder):
    record(folder, "fan", "Ann", 0.1, accent="Scottish", window="open")
    record(folder, "fan", "Bo", 0.2, seat="rear")
    collect.accept(folder, row(folder, "fan@Bo"), call="none")
    ann, bo = read_native(folder).samples[:2]
    shared = {"label": "accepted", "x": [None], "utterance": "fan", "speech": "human"}
    assert ann.tags == shared | {"speaker": "Ann", "accent": "Scottish", "window": "open"}
    assert bo.tags == shared | {"speaker": "Bo", "seat": "rear"}
    assert str(ann.expectation) == str(bo.expectation) == "no call"

    collect.skip(folder, collect.next_card(read_collection(folder), "Ann"), "Ann")
    waiting = [collect.next_card(read_collection(folder), name).card_id for name in ("Ann", "Bo")]
    assert waiting == ["talk", "chat"]


def test_two_tabs_lose_nothing_and_cannot_write_over_each_other(folder):
    seen = list(read_collection(folder).rows.values())
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(lambda each: collect.accept(folder, each), seen))
    assert [each["label"] for each in stored(folder)] == ["accepted"] * 3
    with pytest.raises(VoiceprobeError, match="changed elsewhere"):
        collect.reject(folder, seen[0])
    first = read_collection(folder).steps[0]
    collect.reject(folder, row(folder, first.changes[0].sample_id))
    with pytest.raises(VoiceprobeError, match="later change first"):
        undo(folder, first.step_id)


def test_a_kill_between_the_journal_and_the_rows_leaves_the_step_untaken(folder):
    collect.reject(folder, row(folder, "fan"))
    write_rows(folder / "metadata.jsonl", ROWS)
    assert not read_collection(folder).history


def test_a_card_outlasts_its_last_recording(folder):
    record(folder, "fan", "Ann", 0.1, seat="driver", window="open")
    recorded = stored(folder)
    collect.reject(folder, row(folder, "fan"))
    assert stored(folder) == [ROWS[0] | {"utterance": "fan"}, *ROWS[1:]]
    assert collect.next_card(read_collection(folder), "Ann").card_id == "fan"
    assert collect.rejected_rows(read_collection(folder)) == {"fan": "fan to three"}
    collect.restore(folder, "fan")
    assert stored(folder) == recorded

    record(folder, "talk", "Ann", 0.2)
    record(folder, "talk", "Bob", 0.3)
    for sample_id in "talk", "talk@Bob":
        collect.reject(folder, row(folder, sample_id))
    assert stored(folder)[2:] == [ROWS[2] | {"sample_id": "talk@Bob", "utterance": "talk"}]
    collect.reject(folder, row(folder, "talk@Bob"))
    assert [card.card_id for card in collect.cards_of(read_collection(folder))] == ["fan", "chat"]


def test_rows_without_ids_keep_theirs_when_another_is_rejected(tmp_path):
    write_rows(tmp_path / "metadata.jsonl", [{"text": "one"}, {"text": "two"}])
    collect.reject(tmp_path, row(tmp_path, "line-1"))
    collect.reject(tmp_path, row(tmp_path, "line-2"))
    collect.restore(tmp_path, "line-2")
    assert stored(tmp_path) == [{"text": "two", "sample_id": "line-2"}]


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (lambda f: collect.accept(f, row(f, "fan"), call="fly()"), "breaks the registry"),
        (lambda f: collect.accept(f, row(f, "fan"), call="setFanSpeed(("), "cannot be read"),
        (lambda f: collect.accept(f, row(f, "fan"), words=" "), "needs words"),
        (lambda f: record(f, "fan", " ", 0.1), "needs a speaker"),
        (lambda f: record(f, "fan", "Ann", 0), "silent"),
        (lambda f: record(f, "fan", "Ann", 0.1, text="x"), "uses the name 'text'"),
        (lambda f: collect.add_recordings(f, f.parent), "holds the data set itself"),
        (lambda f: collect.start(f, bundled_registry()), "not empty"),
    ],
)
def test_a_bad_step_is_named_and_changes_nothing(folder, step, cause):
    with pytest.raises(VoiceprobeError, match=cause):
        step(folder)
    assert stored(folder) == ROWS and not (folder / JOURNAL_FILE).exists()


def test_a_folder_is_labelled_from_suggestions_and_is_not_changed(tmp_path):
    source, folder = tmp_path / "cabin", collect.set_folder("mine")
    source.mkdir()
    files = {f"{n}.wav": tone(n / 10).to_wav_bytes() for n in (1, 2, 3)} | {"bad.wav": b"no"}
    for name, content in files.items():
        (source / name).write_bytes(content)
    collect.start(folder, bundled_registry())
    for _ in range(2):
        (fault,) = collect.add_recordings(folder, source)
    assert "bad.wav" in fault and len(stored(folder)) == 3

    system = Scripted("setFanSpeed(level=3)", RuntimeError("down"), "setFanSpeed(level=1)")
    (fault,) = collect.suggest(folder, system)
    first, failed, _ = stored(folder)
    assert (first["calls"], first["label"], first["suggested_by"]) == (FAN, "suggested", "scripted")
    assert "2.wav" in fault and "calls" not in failed
    collect.accept(folder, row(folder, "1.wav"))
    assert [each.get("label") for each in stored(folder)] == ["accepted", None, "suggested"]

    for _ in range(2):
        undo_last(folder)
    assert len(collect.unlabelled(read_collection(folder))) == 3
    undo_last(folder)
    assert not stored(folder) and len(list(folder.glob("audio/*"))) == 3
    assert {path.name: path.read_bytes() for path in source.iterdir()} == files


def test_a_drafted_set_is_listed_and_can_be_reviewed():
    folder = collect.set_folder("drafted")
    start_drafted(folder, Registry([bundled_registry().get("setFanSpeed")]))
    first = collect.next_to_review(list(read_collection(folder).rows.values()))
    collect.accept(folder, first, first.request.text, str(first.sample.expectation))
    assert collect.own_sets() == ["drafted"] and first.tag("label") == "templated"
    assert stored(folder)[0] == first.fields | {"label": "accepted"}


def test_version_1_of_the_journal_is_undone_and_a_newer_one_is_refused(tmp_path):
    folder = shutil.copytree(FIXTURE, tmp_path / "set")
    actions = [step.action for step in read_collection(folder).history]
    assert actions == ["skip", "record", "reject", "correct"]
    for _ in actions:
        undo_last(folder)
    assert stored(folder) == ROWS
    write_rows(folder / JOURNAL_FILE, [{"format_version": 2}])
    with pytest.raises(VoiceprobeError, match="Upgrade voiceprobe"):
        read_collection(folder)


def test_reading_a_card_again_drops_the_label_of_a_misreading(folder):
    record(folder, "fan", "Ann", 0.1)
    record(folder, "fan", "Bob", 0.2)
    collect.accept(folder, row(folder, "fan@Bob"), "fan to four", "setFanSpeed(4)")
    record(folder, "fan", "Bob", 0.3)
    again = row(folder, "fan@Bob").fields
    assert (again["text"], again["calls"], again["label"]) == ("fan to three", FAN, "templated")
