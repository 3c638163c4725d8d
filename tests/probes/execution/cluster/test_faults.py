"""Real workers and schedulers that come late, die or do not fit."""

import datetime
import json
import os
import signal

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

import voiceprobe
from tests.dask_cluster import DaskCluster, count_results, ending, results_in, text_rows, wait_until
from tests.mock_server import MockServer
from voiceprobe.probes.execution.cluster import dask_client, worker
from voiceprobe.tools_registry.errors import VoiceprobeError

pytestmark = pytest.mark.acceptance

METADATA = "import importlib.metadata; importlib.metadata.distribution"


def start(cluster, rows, *options, system="echo"):
    out = "--out", rows.parent / "run", "--cluster", cluster.address
    return cluster.command("eval", rows, "--system", system, *out, *options)


def says(client, words):
    wait_until(lambda: words in client.log.read_text() or not client.is_alive())
    assert words in client.log.read_text()


def assert_as_local(rows):
    local = voiceprobe.evaluate(rows, system="echo")
    assert results_in(rows.parent / "run") == results_in(local.folder)


def test_the_run_waits_for_workers_and_outlives_them_all(cluster, tmp_path):
    rows = text_rows(tmp_path, *"abcde", "wait", *"fghij")
    client = start(cluster, rows, "--batch", 2)
    says(client, "has no worker for echo. Waiting")
    first = cluster.worker()
    wait_until(lambda: cluster.stalled([first]))
    cluster.kill(first)
    (cluster.folder / "open").touch()
    says(client, "is gone")
    cluster.worker()
    ending(client, 0)
    assert_as_local(rows)


@pytest.mark.parametrize("has_nanny", [False, True])
def test_a_sample_that_kills_every_worker_is_one_failed_result(cluster, tmp_path, has_nanny):
    # The nanny's next worker has the same address, so Dask gives it the same task.
    options = ("--worker-port", "29871:29899") * has_nanny
    workers = [cluster.worker(*options, nanny=has_nanny) for _ in range(1 if has_nanny else 3)]
    cluster.joined(*workers)
    rows = text_rows(tmp_path, *"abcd", "die", *"efghijklmnop")
    assert ending(start(cluster, rows, "--batch", 3), 1).count("is gone") == 2
    records = results_in(tmp_path / "run")
    assert len(records) == 17
    (failed,) = (record for record in records if record["error"])
    assert failed["text"] == "die"
    assert "Two workers died" in failed["error"]


def test_the_last_worker_finishes_the_rest_before_a_killer_gets_it(cluster, tmp_path):
    cluster.joined(cluster.worker(), cluster.worker())
    ending(start(cluster, text_rows(tmp_path, *"abcd", "die", *"efghijklmnop")), 1)
    assert [r["text"] for r in results_in(tmp_path / "run") if r["error"]] == ["die"]


@pytest.mark.parametrize("fault", ["scheduler killed", "scheduler stopped", "Ctrl-C"])
def test_a_stopped_run_says_how_to_resume_and_does_so_locally(cluster, tmp_path, fault):
    rows, worker = text_rows(tmp_path, *"abcde", "wait", *"fgh"), cluster.worker()
    client = start(cluster, rows)
    wait_until(lambda: cluster.stalled([worker]) and count_results(tmp_path / "run"))
    if fault == "Ctrl-C":
        os.kill(client.pid, signal.SIGINT)
    else:
        os.kill(cluster.scheduler.pid, signal.SIGKILL if "killed" in fault else signal.SIGTERM)
    said = ending(client, 130 if fault == "Ctrl-C" else 2)
    assert f"--out {tmp_path / 'run'}" in said
    assert ("was lost" in said) == (fault != "Ctrl-C")
    saved = count_results(tmp_path / "run")
    assert (
        voiceprobe.evaluate(rows, system="echo", out=tmp_path / "run").summary["resumed"] == saved
    )
    assert_as_local(rows)


@pytest.mark.parametrize(
    ("prelude", "words"),
    [
        (f"{METADATA} = lambda _: type('Old', (), dict(version='0.0.1'))", "voiceprobe 0.0.1"),
        (f"{METADATA} = None", "has no voiceprobe"),
        (f"import sys; sys.modules['{worker.__name__}'] = None", "Install voiceprobe there again"),
        (
            "import voiceprobe.probes.systems.spec as s; s.PluginSpec.rules_version = 99",
            "version 99 of",
        ),
    ],
)
def test_another_installation_is_refused(cluster, tmp_path, prelude, words):
    cluster.joined(cluster.worker(prelude=prelude))
    rows = text_rows(tmp_path, "a")
    with pytest.raises(VoiceprobeError, match=f"The worker tcp://127.0.0.1.*{words}"):
        voiceprobe.evaluate(rows, system="echo", cluster=cluster.address, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_a_worker_with_other_weights_is_left_out(cluster, tmp_path):
    def with_weights(revision):
        patch = f"Pipeline.revisions = lambda self: {{'caller': '{revision}'}}"
        return cluster.worker(
            prelude=f"from voiceprobe.probes.systems.pipeline import Pipeline; {patch}"
        )

    rows, good = text_rows(tmp_path, "a", "wait", *"bcdef"), with_weights("ours")
    client = start(cluster, rows)
    wait_until(lambda: cluster.stalled([good]))
    with_weights("theirs")
    says(client, "revision theirs of echo's caller, and this run has ours")
    cluster.kill(good)
    says(client, "is gone")
    os.kill(client.pid, signal.SIGINT)
    ending(client, 130)
    saved = count_results(tmp_path / "run")
    assert "revision theirs" in ending(start(cluster, rows), 2)
    assert count_results(tmp_path / "run") == saved < 7


def test_a_worker_that_fails_everything_gets_few_samples(cluster, tmp_path):
    good = cluster.worker()
    client = start(cluster, text_rows(tmp_path, "a", "wait", *["b"] * 60), "--batch", 2)
    wait_until(lambda: cluster.stalled([good]))
    cluster.worker(prelude="import our_echo; our_echo.Echo.predict = None")
    says(client, "fails every sample")
    (cluster.folder / "open").touch()
    ending(client, 1)
    assert 10 <= sum(bool(record["error"]) for record in results_in(tmp_path / "run")) < 20


def test_a_model_that_kills_workers_as_it_loads_ends_the_run(cluster, tmp_path):
    cluster.worker(nanny=True)
    client = start(cluster, text_rows(tmp_path, "a"), system="dies-loading")
    assert "3 workers died while loading" in ending(client, 2)


def test_a_paused_worker_is_named(cluster, tmp_path):
    cluster.worker("--memory-limit", "10MB")
    says(start(cluster, text_rows(tmp_path, "a", "wait")), "--memory-limit 0")


def test_a_web_server_is_no_scheduler(monkeypatch):
    monkeypatch.setattr(dask_client, "_GREETING_TIMEOUT_S", 1)
    with MockServer() as server, pytest.raises(VoiceprobeError, match="No Dask scheduler answered"):
        voiceprobe.evaluate("bundled", limit=1, cluster=server.url.split("/")[2])


def test_tls(cluster, tmp_path):
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "dask")])
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    pem, cert, secret = serialization.Encoding.PEM, tmp_path / "cert.pem", tmp_path / "key.pem"
    cert.write_bytes(unsigned.sign(key, hashes.SHA256()).public_bytes(pem))
    form = serialization.PrivateFormat.PKCS8
    secret.write_bytes(key.private_bytes(pem, form, serialization.NoEncryption()))
    options = "--protocol", "tls", "--tls-ca-file", cert, "--tls-cert", cert, "--tls-key", secret
    files = {"CA_FILE": cert, "CLIENT__CERT": cert, "CLIENT__KEY": secret}
    env = {f"DASK_DISTRIBUTED__COMM__TLS__{name}": str(file) for name, file in files.items()}
    with DaskCluster(tmp_path / "tls", *options) as secure:
        secure.worker(*options)
        rows = text_rows(tmp_path, *"abc")
        assert secure.address.startswith("tls://")
        assert "CLIENT__CERT" in ending(start(secure, rows), 2)
        arguments = "eval", rows, "--system", "echo", "--cluster", secure.address, "--json"
        said = ending(secure.command(*arguments, **env), 0)
    assert json.loads(said[said.index("{") :])["errors"] == 0
