"""Visitors spend none of the host's money unasked, and only so much of their disk."""

import json

import pytest

from tests.demo.visitors.conftest import CALLS, TOOLS
from tests.mock_server import MockServer, call, completion
from tests.running import evaluate
from tests.support import write_systems
from voiceprobe.demo.app.system_picker import system_labels
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.authoring.draft.writer import Writer
from voiceprobe.probes.authoring.speak.synthesis import open_engine
from voiceprobe.probes.datasets import shared_datasets
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.judging.judge import Judge
from voiceprobe.probes.runs.folder import RunFolder, new_run_path
from voiceprobe.probes.runtime import quota
from voiceprobe.probes.runtime.files import write_atomically
from voiceprobe.probes.runtime.folders import data_folder
from voiceprobe.probes.runtime.json_files import append_line
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.probes.runtime.visitors import acting_for, share
from voiceprobe.probes.systems import catalogue
from voiceprobe.probes.systems.definitions import checked_spec
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import readiness
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry


def test_a_keyed_system_sends_nothing_until_it_is_offered(host, ann):
    team, tools = catalogue.catalogue()["team"], Registry([])
    catalogue._offered.clear()
    system = build_system(team)
    for use in (
        lambda: system.load(tools),
        lambda: system.predict(None),
        lambda: Judge(team),
        lambda: Writer(team, tools),
    ):
        with pytest.raises(VoiceprobeError, match=r"off for visitors.*ask the host"):
            use()
    assert host.server.requests == []
    assert "the host's offer" in readiness(team).lacks[0]
    assert system_labels({"team": team}) == {"team": "team (cannot run here)"}
    catalogue.offer([team])
    build_system(team).load(tools)
    assert readiness(team).can_run


@pytest.mark.parametrize(
    ("caller", "is_off"),
    [
        ({"kind": "server", "url": "http://127.0.0.1:8000/v1"}, False),
        ({"kind": "server", "url": "http://localhost:8000/v1"}, False),
        ({"kind": "openai-realtime", "url": "ws://[::1]:8000"}, False),
        ({"kind": "server", "url": "http://127.0.0.1:8000/v1", "api_key_env": "KEY"}, True),
        ({"kind": "server", "url": "http://127.0.0.1:8000/v1", "model": "big:cloud"}, True),
        ({"kind": "server", "url": "http://gpu.invalid/v1"}, True),
        ({"kind": "gemini-live"}, True),
        ({"kind": "plugin", "entry_point": "ours"}, True),
    ],
)
def test_what_may_cost_is_off(caller, is_off, host):
    spec = checked_spec({"name": "one", "caller": caller}, "test")
    assert catalogue.is_withheld(spec.caller) == is_off
    share(None)
    assert not catalogue.is_withheld(spec.caller)


def test_a_keyed_recogniser_is_off_too(host, ann):
    write_systems(f"""
        [ears]
        recogniser = {{ kind = "server", url = "{host.server.url}", api_key_env = "TEAM_TOKEN" }}
        caller = {{ kind = "server", url = "{host.server.url}" }}
    """)
    with pytest.raises(VoiceprobeError, match="ears is off for visitors"):
        build_system(catalogue.catalogue()["ears"]).load(Registry([]))
    assert host.server.requests == []


def test_a_job_stops_at_the_quota_keeps_its_results_and_resumes(host, ann, monkeypatch):
    monkeypatch.setattr(quota, "_OWN_WAIT", (0, 0))
    rows = [{"text": f"Ring {number}.", "calls": CALLS, "tools": TOOLS} for number in range(40)]
    name = shared_datasets.keep_uploads({"rows.jsonl": "\n".join(map(json.dumps, rows)).encode()})
    ballast = shared_datasets.keep_uploads({"old.wav": bytes(900_000)})
    quota.set_quotas(0.00102)
    out = new_run_path()
    with MockServer([completion(calls=[call("ringBell")])]) as server:
        write_systems(f'[own]\ncaller = {{ kind = "server", url = "{server.url}", model = "m" }}')
        system = build_system(catalogue.catalogue()["own"])

        def run():
            dataset = open_dataset(name)
            job = start_job(
                "run",
                out,
                lambda progress: evaluate(
                    dataset, [system], Condition(), out=out, progress=progress
                ),
            )
            assert job.wait(60)
            return job, [record.status for record in RunFolder(out).records()]

        job, statuses = run()
        assert "your limit of 1.02 MB" in job.error and "What is finished is kept" in job.error
        assert 0 < len(statuses) < 40 and "error" not in statuses
        assert run()[1] == statuses
        shared_datasets.remove_own(ballast)
        job, statuses = run()
    assert (job.state, len(statuses), set(statuses)) == ("done", 40, {statuses[0]})
    assert shared_datasets.removable_names() == [f"runs/{out.name}"]
    shared_datasets.remove_own(f"runs/{out.name}")
    assert not out.exists()


def test_new_sign_ins_share_one_total(host):
    quota.set_quotas(0.001, 0.002)
    for visitor in "aa11", "bb22":
        with acting_for(visitor):
            shared_datasets.keep_uploads({"take.wav": bytes(900_000)})
    with acting_for("cc33"):
        with pytest.raises(VoiceprobeError, match="All visitors' work would pass the limit of 2"):
            shared_datasets.keep_uploads({"take.wav": bytes(900_000)})
        with pytest.raises(VoiceprobeError, match="All visitors' work"):
            append_line(data_folder() / "verdicts.jsonl", bytes(300_000))
        assert shared_datasets.own_names() == []
        with acting_for("aa11"):
            shared_datasets.remove_upload("uploads/take.wav")
        assert shared_datasets.keep_uploads({"take.wav": bytes(900_000)}) == "uploads/take.wav"


def test_visitors_never_fill_the_disk(host, ann, monkeypatch):
    monkeypatch.setattr(quota, "_KEPT_FREE_BYTES", 10**18)
    with pytest.raises(VoiceprobeError, match="disk is nearly full"):
        shared_datasets.keep_uploads({"take.wav": b"x"})


def test_every_whole_file_counts_and_may_always_shrink(host, ann):
    quota.set_quotas(0.001)
    write_atomically(file := data_folder() / "playlists/tour.json", bytes(900_000))
    for path in file, file.with_name("other.json"):
        with pytest.raises(VoiceprobeError, match="your limit of 1 MB"):
            write_atomically(path, bytes(1_100_000))
    assert [path.stat().st_size for path in file.parent.iterdir()] == [900_000]
    quota.set_quotas(0.0001)
    write_atomically(file, bytes(800_000))


def test_a_visitor_has_no_speech_endpoint(host, ann):
    with pytest.raises(VoiceprobeError, match="only its host"):
        open_engine(host.server.url, "tts", "TEAM_TOKEN", no_progress)
    assert host.server.requests == []
