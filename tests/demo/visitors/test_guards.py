"""What a visitor cannot do, whatever the page sends."""

import io
import json
import subprocess
import threading
import zipfile
from pathlib import Path

import huggingface_hub
import pyarrow
import pytest
from pyarrow import parquet

from tests.running import measure_latency
from tests.scripted import Scripted
from tests.support import sample_audio
from voiceprobe.demo.share.server import begin_sharing
from voiceprobe.probes.api.functions import import_calls
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.tts import speak
from voiceprobe.probes.authoring import collect
from voiceprobe.probes.authoring.save_failure import keep
from voiceprobe.probes.datasets import shared_datasets
from voiceprobe.probes.datasets.opening import bundled_samples, open_dataset
from voiceprobe.probes.datasets.shared_datasets import make_offers
from voiceprobe.probes.datasets.speaker_attribution import second_speaker_of
from voiceprobe.probes.execution.jobs import MOST_JOBS_OF_A_VISITOR, find_job, known_jobs, start_job
from voiceprobe.probes.live import endpointer
from voiceprobe.probes.live.playlists.casting import Casting
from voiceprobe.probes.live.playlists.playlist import checked_moment
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.runs.folder import runs_folder
from voiceprobe.probes.runs.hashes import condition_setting
from voiceprobe.probes.runtime.downloads import DownloadError, fetch, fetch_checkpoint
from voiceprobe.probes.runtime.files import expanded
from voiceprobe.probes.runtime.folders import data_folder, hosts_folder
from voiceprobe.probes.runtime.path_allowlist import reached
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.runtime.visitors import acting_for, current_visitor, share
from voiceprobe.probes.suite.false_actions.stimuli import open_chatter
from voiceprobe.probes.suite.sweep.grid import speech_level_dbfs
from voiceprobe.probes.systems.asr.whisper_files import fetch_whisper
from voiceprobe.probes.systems.catalogue import catalogue, save_system
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import readiness
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import prepare
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError

PATIENCE_S = 120
AUDIO = sample_audio("direct/01").read_bytes()


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def mix(**condition):
    return prepare(bundled_samples()[0], Condition.from_dict(condition))


def cast(**fields):
    moment = {"sample": {"sample_id": "direct/01"}, "systems": [{"name": "team"}], **fields}
    return Casting(catalogue()).cast(checked_moment(moment))


def add_recordings(source):
    collect.start(folder := data_folder() / "datasets" / "mine", bundled_registry())
    collect.add_recordings(folder, Path(source))


def uploaded_row(**fields):
    row = json.dumps({"text": "Hello", **fields}).encode()
    (sample,) = open_dataset(shared_datasets.keep_uploads({"rows.jsonl": row})).samples
    prepare(sample, sample.condition or Condition())


def uploaded_table(file):
    table = f"file_name,text\n{file},Hello\n".encode()
    (sample,) = open_dataset(shared_datasets.keep_uploads({"rows.csv": table})).samples
    prepare(sample, Condition())


def import_logs(source):
    name = source if isinstance(source, str) else shared_datasets.keep_uploads(source)
    import_calls(name, out="datasets/calls")


def uploaded_trace(file):
    said = {"role": "user", "content": "Hello", "start": 0, "end": 0.5}
    import_logs({"call.json": json.dumps({"recording": file, "messages": [said]}).encode()})


def uploaded_manifest(file):
    row = {"audio_filepath": file, "offset": 0, "duration": 0.5}
    import_logs({"train.json": json.dumps(row).encode()})


WAYS_TO_NAME = {
    "call logs": lambda folder: import_logs(f"{folder}/metadata.jsonl"),
    "data set": open_dataset,
    "noise": lambda folder: Condition(f"{folder}/take.ogg"),
    "noise folder": lambda folder: mix(noise=folder),
    "second speaker": lambda folder: second_speaker_of(f"{folder}/take.ogg"),
    "second speaker in a file": lambda folder: mix(second_speaker=f"{folder}/take.ogg"),
    "speech level": lambda folder: speech_level_dbfs(f"{folder}/take.ogg"),
    "chatter": lambda folder: (
        open_chatter(f"{folder}/take.ogg", bundled_registry()).samples[0].turns[0].clip()
    ),
    "recordings to label": add_recordings,
    "playlist's tools": lambda folder: cast(tools=f"{folder}/tools.json"),
    "playlist's data set": lambda folder: cast(sample={"sample_id": "one", "dataset": folder}),
}
WAYS_INSIDE_A_SET = {
    "trace": lambda folder: uploaded_trace(f"{folder}/take.ogg"),
    "manifest": lambda folder: uploaded_manifest(f"{folder}/take.ogg"),
    "segment": lambda folder: uploaded_row(file_name=f"{folder}/take.ogg", start=0.1, end=0.5),
    "file_name": lambda folder: uploaded_row(file_name=f"{folder}/take.ogg"),
    "tools": lambda folder: uploaded_row(tools=f"{folder}/tools.json"),
    "condition": lambda folder: uploaded_row(
        file_name=str(sample_audio("direct/01")), condition={"noise": f"{folder}/take.ogg"}
    ),
    "table": lambda folder: uploaded_table(f"{folder}/take.ogg"),
}


@pytest.mark.parametrize("way", WAYS_TO_NAME)
def test_an_offer_can_be_named_and_the_rest_of_the_disk_cannot(way, host, ann):
    WAYS_TO_NAME[way]("offered/bells")
    for number, name in enumerate(
        (str(host.private), "../../../private-folder", "offered/bells/../../private-folder")
    ):
        with acting_for(f"bb{number}"), pytest.raises(VoiceprobeError):
            WAYS_TO_NAME[way](name)


@pytest.mark.parametrize("way", WAYS_INSIDE_A_SET)
def test_an_uploaded_set_names_only_what_its_visitor_could(way, host, ann):
    WAYS_INSIDE_A_SET[way](host.offered)
    for name in host.private, "../../../../private-folder":
        with pytest.raises(VoiceprobeError):
            WAYS_INSIDE_A_SET[way](name)


def test_a_refusal_does_not_tell_whether_the_file_exists(host, ann):
    there, absent = host.private / "take.ogg", host.private / "no" / "take.ogg"
    assert expanded(there) == expanded(absent)
    assert expanded("..") == expanded("../..")


@pytest.mark.parametrize(
    "row",
    [
        {"audio_file": None, "required_function_call": None, "golden_text": "Hi", "input": "Hello"},
        {
            "audio_path": None,
            **{f"choice_{letter}": letter for letter in "abcd"},
            "id": "1",
            "question": "Which?",
            "answer_gt": "a",
            "task_name": "any",
        },
    ],
    ids=["Audio Arena", "MMSU"],
)
def test_a_reader_that_tries_several_places_does_not_tell_either(row, host, ann):
    def opened(audio):
        rows = [row | {next(iter(row)): str(audio)}]
        files = {"turns.json": json.dumps(rows).encode(), "tool_schemas.json": b'[{"name": "a"}]'}
        (sample,) = open_dataset(shared_datasets.keep_uploads(files)).samples
        return any(turn.audio and turn.audio.exists() for turn in sample.turns)

    assert opened(host.offered / "take.ogg")
    assert not opened(host.private / "absent.ogg")
    assert not opened(host.private / "take.ogg")


def test_audio_inside_an_upload_is_unpacked_among_the_visitors_files(host, ann):
    packed, archive = io.BytesIO(), io.BytesIO()
    row = {"prompt": "Why is fog grey?", "audio": {"bytes": AUDIO}}
    parquet.write_table(pyarrow.Table.from_pylist([row]), packed)
    with zipfile.ZipFile(archive, "w") as zipped:
        for subset in "commoneval", "wildvoice":
            zipped.writestr(f"{subset}/test-0.parquet", packed.getvalue())
    dataset = open_dataset(shared_datasets.keep_uploads({"bench.zip": archive.getvalue()}))
    dataset.fetch(dataset.samples, no_progress)
    assert [reached(s.turns[0].audio).read_bytes() for s in dataset.samples] == [AUDIO] * 2


def test_a_run_finds_its_noise_again_where_folders_are_links(host, ann, tmp_path, monkeypatch):
    """A run stores the real paths. On a server, a home folder is often a link to a larger disk."""
    (tmp_path / "disk").mkdir()
    (home := tmp_path / "linked-home").symlink_to(tmp_path / "disk")
    (offer := tmp_path / "linked-offer").symlink_to(host.offered)
    monkeypatch.setenv("VOICEPROBE_HOME", str(home))
    share(None)
    begin_sharing([offer])
    own = shared_datasets.keep_uploads({"hum.ogg": AUDIO})
    for noise in "offered/linked-offer", "offered/linked-offer/take.ogg", own:
        stored = condition_setting(Condition(noise))
        assert mix(**stored).mixes
    with acting_for("bb22"), pytest.raises(VoiceprobeError, match="no such file"):
        mix(**stored)
    with pytest.raises(VoiceprobeError):
        uploaded_row(tools=f"{host.private}/tools.json")


def test_visitors_cannot_reach_each_other_and_nobody_reaches_nothing(host):
    with acting_for("aa11"):
        name = shared_datasets.keep_uploads({"hum.ogg": AUDIO})
        path = expanded(name)
        assert path.is_file()
    with acting_for("bb22"):
        assert not any(expanded(each).exists() for each in (name, path, f"../aa11/{name}"))
        assert shared_datasets.own_names() == []
    assert not expanded(path).exists()
    with pytest.raises(VoiceprobeError, match="whose work"):
        runs_folder()


def test_only_a_visitors_own_sets_can_be_changed(host, ann):
    sample = bundled_samples()[0]
    assert keep(sample, Condition()).folder == hosts_folder() / "visitors/aa11/datasets/misses"
    for name in "offered/bells", host.private, "../runs", "uploads/x":
        with pytest.raises(VoiceprobeError, match="that you started"):
            keep(sample, Condition(), Path(name))
        with pytest.raises(VoiceprobeError, match="that you started"):
            collect.set_folder(str(name))


def test_a_folder_that_holds_the_visitors_work_cannot_be_offered(tmp_path):
    with pytest.raises(VoiceprobeError, match="visitors' own work"):
        make_offers([tmp_path], [])


def test_uploads_stay_in_their_folder_and_within_the_limit(host, ann, monkeypatch):
    rows = json.dumps({"file_name": "audio/a b.ogg", "text": "Hello"})
    archive = zipped({"set/metadata.jsonl": rows, "set/audio/a b.ogg": AUDIO})
    assert shared_datasets.keep_uploads({"../../My set.zip": archive}) == "uploads/My-set"
    assert shared_datasets.keep_uploads({"My set.zip": archive}) == "uploads/My-set-2"
    assert open_dataset("uploads/My-set").samples[0].turns[0].clip()
    for name in "../x", "/x", "a\\..\\..\\x":
        with pytest.raises(VoiceprobeError, match="outside its folder"):
            shared_datasets.keep_uploads({"bad.zip": zipped({name: "x"})})
    with pytest.raises(VoiceprobeError, match="cannot be unpacked"):
        shared_datasets.keep_uploads({"cut.zip": archive[:100]})
    monkeypatch.setattr(shared_datasets, "MOST_BYTES", 3 * len(AUDIO))
    with pytest.raises(VoiceprobeError, match="limit"):
        shared_datasets.keep_uploads({"third.ogg": AUDIO})
    shared_datasets.remove_upload("uploads/My-set-2")
    shared_datasets.remove_upload("uploads/..")
    assert shared_datasets.own_names() == ["uploads/My-set"]


def test_a_visitor_changes_settings_but_adds_no_system(host, ann):
    team = catalogue()["team"]
    build_system(revise(team, {"prompt": "Be brief. {tools}", "language": "de"}, "team"))
    for change in (
        {"caller": {"url": f"{host.server.url}/other"}},
        {"caller": {"api_key_env": "HOME"}},
        {"front_end": f"{host.private}/filter.py:run"},
        {"caller": {"kind": "plugin", "entry_point": "other"}},
    ):
        with pytest.raises(VoiceprobeError, match="only its host"):
            build_system(revise(team, change, "team"))
    with pytest.raises(VoiceprobeError, match="only its host"):
        save_system("mine", {"base": "instant"})


def test_a_visitor_cannot_attach_an_agent(host, ann, tmp_path):
    (file := tmp_path / "agent.py").write_text("raise SystemError('It ran')")
    for caller in (
        {"kind": "python", "target": f"{file}:ours"},
        {"kind": "http", "url": host.server.url},
    ):
        with pytest.raises(VoiceprobeError, match="only its host"):
            build_system(SystemSpec.model_validate({"name": "mine", "caller": caller}))
    assert not host.server.requests


def test_nothing_is_downloaded(host, ann, monkeypatch):
    asked = []
    for name in "hf_hub_download", "list_repo_files", "HfApi":
        monkeypatch.setattr(huggingface_hub, name, lambda *a, **k: asked.append(a))
    monkeypatch.setenv("VOICEPROBE_ALLOW_DOWNLOADS", "1")
    monkeypatch.setattr("voiceprobe.probes.audio.tts.find_piper", lambda: "piper")
    for download in (
        lambda: fetch("nobody/nothing", ["config.json"]),
        lambda: fetch_checkpoint("nobody/nothing", download_gb=20),
        lambda: fetch_whisper("nobody/nothing"),
        lambda: speak(["Hello"], "xx_XX-nobody-low"),
        lambda: open_dataset("hf://nobody/nothing"),
    ):
        with pytest.raises(DownloadError, match="host must fetch"):
            download()
    assert not asked
    absent = revise(catalogue()["tuned"], {"caller": {"model": "nobody/nothing"}}, "tuned")
    assert "nobody/nothing (the host must fetch it)" in readiness(absent).lacks


def test_the_hosts_microphone_stays_shut(host, ann, monkeypatch):
    monkeypatch.setattr(endpointer, "microphone_blocks", lambda *_: pytest.fail("It opened."))
    with pytest.raises(VoiceprobeError, match="only its host"):
        endpointer.listen_once(1, print)


def test_the_latency_pass_starts_no_process(host, ann, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", lambda *_, **__: pytest.fail("It started."))
    with pytest.raises(VoiceprobeError, match="only its host can time"):
        measure_latency(open_dataset("offered/bells"), [build_system(catalogue()["team"])])


def test_a_takes_thread_acts_for_its_visitor(host, ann):
    seen = []

    class Watched(Scripted):
        def predict(self, request):
            seen.append(current_visitor())
            return super().predict(request)

    log, sample = TakeLog(), bundled_samples()[0]
    take = log.add(sample, "Sample")
    trial = log.prepare(take, sample.tools, Condition())
    log.start(take, trial, Watched("NO_CALL")).result(PATIENCE_S)
    assert seen == [ann]


def test_visitors_jobs_take_turns_and_are_their_own(host):
    order, begun, may_end = [], threading.Event(), threading.Event()

    def start(visitor, name):
        def work(progress):
            begun.set()
            may_end.wait(PATIENCE_S)
            order.append((name, current_visitor()))

        with acting_for(visitor):
            return start_job(name, runs_folder() / name, work)

    try:
        anns = [start("aa11", f"a{number}") for number in range(MOST_JOBS_OF_A_VISITOR + 1)]
        assert begun.wait(PATIENCE_S)
        bobs = [start("bb22", f"b{number}") for number in range(2)]
        assert "the most on a shared server" in anns[-1].error
        assert [job.jobs_ahead for job in (*anns[:3], *bobs)] == [0, 2, 4, 1, 3]
        with acting_for("bb22"):
            assert known_jobs() == bobs
            assert find_job(anns[0].folder) is None
            anns[1].stop()
            with pytest.raises(VoiceprobeError, match="not one of yours"):
                start_job("Theirs", anns[0].folder, print)
    finally:
        may_end.set()
    assert all(job.wait(PATIENCE_S) for job in (*anns, *bobs))
    assert [name for name, _ in order] == ["a0", "b0", "a1", "b1", "a2"]
    assert all(name[0] == visitor[0] for name, visitor in order)
