"""A secret in a system's address or settings goes to that system, and nowhere else."""

import json
from dataclasses import replace

import pytest

import voiceprobe
from tests.mock_server import MODEL, MockServer, Raw, completion, failure
from tests.support import write_rows, write_systems
from voiceprobe.demo.cli.main import main
from voiceprobe.demo.share import redaction
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.runs.saved_systems import runnable_spec
from voiceprobe.probes.runtime.masking import MASK, masked, record_without
from voiceprobe.probes.suite.running import repeat_command
from voiceprobe.probes.systems import catalogue
from voiceprobe.tools_registry.errors import VoiceprobeError

IN_PATH, IN_BODY = "Zq7vTn3xWp9K", "open sesame"


class Gateway(MockServer):
    """It takes a key in its path, and quotes all that it was sent."""

    is_down = False

    def __enter__(self):
        self.url = super().__enter__().url.replace("/v1", f"/{IN_PATH}/v1")
        return self

    def answer_get(self, request):
        return super().answer_get(replace(request, path=request.path.removeprefix(f"/{IN_PATH}")))

    def answer_post(self, request):
        said = f"You sent {request.json.get('vendor')} to {request.path}"
        fails = self.is_down and "second" in str(request.json["messages"][-1])
        self.replies = [failure(400, said) if fails else said]
        assert request.path.startswith(f"/{IN_PATH}/")
        return super().answer_post(replace(request, path=request.path.removeprefix(f"/{IN_PATH}")))


@pytest.fixture
def gateway(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [{"sample_id": word, "text": word, "calls": []} for word in ("first", "second")]
    write_rows(tmp_path / "rows.jsonl", rows)
    with Gateway() as server:
        server.is_down = True
        yield server


def define(folder, url, secret=IN_BODY):
    body = f'{{ top_k = 5, vendor = {{ logins = [{{ apiKey = "{secret}" }}] }} }}'
    caller = f'{{ kind = "server", url = "{url}", model = "{MODEL}", extra_body = {body} }}'
    (folder / "ours.toml").write_text(f'["at {url}"]\ncaller = {caller}\n')


def evaluate(system):
    return main(["eval", "rows.jsonl", "--as-text", "--system", system, "--out", "run", "--json"])


def assert_hidden(*texts):
    for text in texts:
        assert IN_PATH not in text
        assert IN_BODY not in text


def written(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".toml")
    return [path.read_text() for path in files]


@pytest.mark.parametrize("by_url", [False, True])
def test_a_secret_is_sent_and_never_stored_or_shown(gateway, tmp_path, capsys, by_url):
    define(tmp_path, gateway.url)
    system = gateway.url if by_url else "ours.toml"
    assert evaluate(system) == 1
    assert main(["report", "run", "--csv", "run.csv"]) == 0
    assert main(["run", "--text", "first", "--system", system, "--json"]) == 0
    main(["systems", system])
    main(["systems", system, "--json"])
    run = SavedRun(tmp_path / "run")
    assert_hidden(*written(tmp_path), *capsys.readouterr(), str(repeat_command(run, *run.systems)))
    stored = run.spec(*run.systems).caller
    assert stored.url.endswith("]/v1")
    assert by_url or stored.extra_body["top_k"] == 5
    assert by_url or gateway.requests[-1].json["vendor"] == {"logins": [{"apiKey": IN_BODY}]}
    gateway.is_down = False
    gateway.requests.clear()
    assert evaluate(system) == 0
    assert "first" not in {sent.json["messages"][-1]["content"] for sent in gateway.requests}


def test_another_secret_is_another_system(gateway, tmp_path, capsys):
    define(tmp_path, gateway.url)
    evaluate("ours.toml")
    define(tmp_path, gateway.url, "open barley")
    assert evaluate("ours.toml") == 2
    assert "extra_body.vendor.logins" in capsys.readouterr().err


def test_a_run_is_run_again_with_the_secrets_of_its_file(gateway, tmp_path):
    define(tmp_path, gateway.url)
    evaluate("ours.toml")
    run = SavedRun(tmp_path / "run")
    catalogue.named_with_secrets.clear()
    assert runnable_spec(run, *run.systems).secrets == {IN_PATH, IN_BODY}
    (tmp_path / "ours.toml").unlink()
    with pytest.raises(VoiceprobeError, match="runs do not store secrets"):
        runnable_spec(run, *run.systems)


def test_a_run_that_holds_secrets_in_clear_is_read_masked_and_resumes(gateway, tmp_path, capsys):
    define(tmp_path, gateway.url)
    evaluate("ours.toml")
    for file in tmp_path / "run/run.json", tmp_path / "run/results.jsonl":
        text = file.read_text().replace(masked(IN_BODY, "key"), IN_BODY)
        file.write_text(text.replace(masked(IN_PATH, "key"), IN_PATH))
        assert IN_BODY in file.read_text()
    voiceprobe.report("run", out="out/a.html", csv="out/a.csv")
    assert_hidden(*written(tmp_path / "out"))
    gateway.is_down = False
    assert evaluate("ours.toml") == 0
    assert len(list(SavedRun(tmp_path / "run").records())) == 2
    assert_hidden(*written(tmp_path), *capsys.readouterr())


class Talkative:
    def __init__(self, password, starts):
        self.password = password
        if not starts:
            raise ValueError(f"{password} is wrong")

    def predict(self, request):
        if request.turns[-1].text == "second":
            raise ValueError(f"{self.password} is wrong")
        return f"I have {self.password}"


@pytest.mark.parametrize("starts", ["true", "false"])
def test_a_plug_in_cannot_quote_its_secret(gateway, tmp_path, monkeypatch, capsys, starts):
    (info := tmp_path / "talkative-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: talkative\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[voiceprobe.systems]\ntalk = {__name__}:Talkative\n")
    monkeypatch.syspath_prepend(tmp_path)
    options = f'{{ password = "{IN_BODY}", starts = {starts} }}'
    caller = f'{{ kind = "plugin", entry_point = "talk", options = {options} }}'
    (tmp_path / "ours.toml").write_text(f"[ours]\ncaller = {caller}")
    assert evaluate("ours.toml") == (1 if starts == "true" else 2)
    main(["run", "--text", "first", "--system", "ours.toml", "--json"])
    shown = [*written(tmp_path), *capsys.readouterr()]
    assert "] is wrong" in "".join(shown)
    assert_hidden(*shown)


def test_a_value_that_the_label_holds_stays_in_the_answer():
    record = {"raw": f"unlock('{IN_PATH}', '{IN_BODY}')", "expect": {"door": IN_PATH}}
    raw = record_without({IN_PATH, IN_BODY}, record)["raw"]
    assert (IN_PATH in raw, IN_BODY in raw) == (True, False)


def test_a_visitor_is_shown_no_secret(monkeypatch):
    body = f'extra_body = {{ password = "{IN_BODY}" }}'
    url = f"http://gpu.example.org/{IN_PATH}/v1"
    write_systems(f'[ours]\ncaller = {{ kind = "server", url = "{url}", {body} }}')
    monkeypatch.setattr(redaction, "is_shared", lambda: True)
    shown = redaction.hidden(f"{masked(url)} refused {IN_BODY} and /{IN_PATH}/")
    assert shown == "(the host's server) refused (the host's secret) and /(the host's secret)/"


@pytest.mark.parametrize(
    "setting",
    [
        {"headers": {"X-Api-Key": "SECRET"}},
        {"headers": [["Authorization", "Bearer SECRET"]]},
        {"fields": [{"name": "access_token", "value": "SECRET"}]},
        {"auth": {"type": "basic", "word": "SECRET"}},
        {"command": ["--api-key", "SECRET"]},
        {"user": "sk-live-SECRET"},
        {"tenant": "x7SECRETq2Lm9Zr4Tb"},
        {"store": "postgres://ann:SECRET@db/calls"},
        {"hook": "https://example.com/call?token=SECRET&top=1"},
        {"url": "https://example.com/key/SECRET/v1"},
        {"url": "https://example.com/my-SECRET-words-go-here/v1"},
    ],
    ids=str,
)
def test_a_secret_is_known_by_its_name_or_its_look(setting):
    hidden = masked(setting)
    assert "SECRET" not in str(hidden)
    assert MASK.search(str(hidden))
    assert masked(hidden) == hidden != masked(json.loads(json.dumps(setting).replace("ET", "ES")))


def test_ordinary_settings_stay_readable():
    paths = ["v1beta/openai", "openai/deployments/gpt-4o-mini-2024-07-18", "compatible-mode/v1"]
    paths += ["hf-inference/models/openai/whisper-large-v3", "hf-inference/v1", "fireworks-ai/v1"]
    settings = {"top_k": 5, "max_tokens": 4096, "eos_token": "</s>", "stop_token_ids": [151645]}
    settings |= {"key_file": "a.pem", "model": "Qwen2AudioForConditionalGeneration"}
    settings |= {"urls": [f"https://example.com/{path}" for path in paths]}
    assert masked(settings) == settings
    assert not any(spec.secrets for spec in catalogue.presets().values())


@pytest.mark.parametrize("port", ["65536", "99999", "0", "-1", "80a"])
def test_an_impossible_port_is_refused(port):
    with pytest.raises(VoiceprobeError, match="from 1 to 65535"):
        catalogue.find_specs([f"http://127.0.0.1:{port}/v1"])


def test_a_run_resumes_though_its_models_name_is_masked(gateway, tmp_path, monkeypatch):
    gateway.models = [IN_PATH]
    answer = Raw(completion("NO_CALL").body | {"model": IN_PATH})
    monkeypatch.setattr(gateway, "answer_post", lambda request: answer)
    assert evaluate(gateway.url) == 0
    results = tmp_path / "run/results.jsonl"
    results.write_text(results.read_text().splitlines(keepends=True)[0])
    assert evaluate(gateway.url) == 0
    assert len(results.read_text().splitlines()) == 2
    assert main(["submit", "run", "--system", gateway.url, "--out", "entry.jsonl"]) == 0
    assert_hidden(*written(tmp_path))


def test_a_models_name_in_a_path_stays_and_any_token_goes():
    url = "http://127.0.0.1:8000/llama-3.1-8b-instruct/v1"
    assert masked({"url": url, "think_token": "<think>"}) == {"url": url, "think_token": "<think>"}
    assert "sesame" not in str(masked({"sessiontoken": "sesame"}))
