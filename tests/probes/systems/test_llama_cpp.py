"""A llama.cpp that voiceprobe starts: the real program, with a model of one random layer."""

import shutil
import subprocess
import sys
import time

import httpx
import psutil
import pytest

import voiceprobe
from tests.faults import test_broken_downloads as downloads
from tests.probes.systems.servers.test_real_programs import random_projector
from tests.real_servers import program, random_gguf
from tests.support import sample_audio, write_systems
from voiceprobe.probes.exchange import Request, Turn
from voiceprobe.probes.runs.saved_systems import check_named, remember_named
from voiceprobe.probes.runtime import visitors
from voiceprobe.probes.runtime.downloads import DownloadError
from voiceprobe.probes.runtime.pool import ModelPool, OutOfMemoryError
from voiceprobe.probes.systems.catalogue import find_specs, presets
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.servers import llama_cpp
from voiceprobe.probes.systems.spec import LlamaCppSpec, SystemSpec
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Registry

hub = downloads.hub
NO_TOOLS = Registry([])
HELLO = Request((Turn("user", text="Hello."),), NO_TOOLS)


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    program("llama-server")
    return random_gguf(tmp_path_factory.mktemp("gguf") / "one layer.gguf")


@pytest.fixture(autouse=True)
def pool(monkeypatch):
    monkeypatch.setattr(llama_cpp, "POOL", pool := ModelPool())
    yield pool
    while pool._drop_oldest():
        pass


def system(model, device="auto", **caller):
    write_systems(f'[ours]\ncaller = {{ kind = "llama.cpp", model = "{model}" }}')
    (spec,) = find_specs(["ours"], device=device)
    caller = spec.caller.model_copy(update=caller)
    decoding = spec.decoding.model_copy(update={"max_tokens": 3})
    return build_system(spec.model_copy(update={"caller": caller, "decoding": decoding}))


def servers(parent=None):
    children = psutil.Process(parent).children()
    return [c for c in children if c.name() == "llama-server" and c.status() != "zombie"]


def test_it_starts_once_on_loopback_behind_a_key_and_stops_when_dropped(model, pool, monkeypatch):
    monkeypatch.setenv("LLAMA_ARG_CHAT_TEMPLATE_FILE", "not-for-us.jinja")
    steps = []
    ours = system(model)
    ours.load(NO_TOOLS, lambda step, fraction=None: steps.append(step), hears=False)
    prediction = system(model).predict(HELLO)
    assert prediction.raw
    assert prediction.devices == {"caller": "cpu"}
    assert steps == [f"Loading {model} into llama.cpp"]
    assert ours.revisions()["caller"].endswith(" one layer.gguf")

    (server,) = servers()
    (address,) = [c.laddr for c in server.net_connections() if c.status == "LISTEN"]
    assert address.ip == "127.0.0.1"
    stranger = httpx.post(f"http://127.0.0.1:{address.port}/v1/chat/completions", trust_env=False)
    assert stranger.status_code == 401
    pool._drop_oldest()
    assert not server.is_running()


@pytest.mark.parametrize(
    ("preset", "template"),
    [
        ("laptop-speechlm", "gemma-4-E4B-it"),
        pytest.param("laptop-cascade", "Qwen3-8B", marks=pytest.mark.acceptance),
    ],
)
def test_a_preset_takes_a_recording_with_its_real_template(shared_data, tmp_path, preset, template):
    program("llama-server")
    text = (shared_data / "chat-templates" / f"{template}.jinja").read_text()
    random_gguf(tmp_path / "tiny-Q4_0.gguf", text)
    random_projector(tmp_path / "mmproj-tiny.gguf")
    caller = presets()[preset].caller
    write_systems(f"""[{preset}]
        caller = {{ model = "{tmp_path}", mmproj = {str(caller.mmproj).lower()} }}
        decoding = {{ max_tokens = 3 }}""")
    tools = shared_data / "barista/tools.json"
    result = voiceprobe.run(sample_audio("direct/01"), system=preset, tools=tools)
    assert result.to_dict()["raw"]
    assert result.to_dict()["tool_format"] == "native"
    assert (result.transcript is None) == caller.mmproj


def test_it_stops_when_voiceprobe_is_killed(model):
    system(model)
    script = (
        "import voiceprobe; voiceprobe.run(text='Hi', system='ours'); print(flush=True); input()"
    )
    write_systems(f"""[ours]
        caller = {{ kind = "llama.cpp", model = "{model}", native_tools = false }}
        decoding = {{ max_tokens = 1 }}""")
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe) as user:
        user.stdout.readline()
        (server,) = servers(user.pid)
        started = [server, *server.children()]
        user.kill()
    for _ in range(600):
        if not (left := [p for p in started if p.is_running() and p.status() != "zombie"]):
            break
        time.sleep(0.05)
    assert left == []


def test_a_server_that_died_is_started_again_but_never_by_a_visitor(model, monkeypatch):
    def kill():
        (server,) = servers()
        server.kill()
        while server.status() != "zombie" or server.num_threads() > 1:
            time.sleep(0.01)

    ours, never_started = system(model), system(model, context_tokens=512)
    first = ours.predict(HELLO).raw
    kill()
    assert ours.predict(HELLO).raw == first

    monkeypatch.setattr(visitors, "_identify", lambda: "aa11")
    assert ours.predict(HELLO).raw == first
    kill()
    for each in ours, never_started:
        with pytest.raises(VoiceprobeError, match="only its host can start llama"):
            each.load(NO_TOOLS, hears=False)
    assert servers() == []


def test_a_run_from_elsewhere_starts_nothing_even_for_a_preset():
    theirs = presets()["laptop-speechlm"]
    with pytest.raises(VoiceprobeError, match=r"would start llama\.cpp with ggml-org/gemma"):
        check_named(theirs)
    remember_named([theirs])
    check_named(theirs)
    other = theirs.caller.model_copy(update={"mmproj": "/their/file"})
    with pytest.raises(VoiceprobeError, match="/their/file"):
        check_named(SystemSpec(name="theirs", caller=other))


def test_what_stops_it_is_named(model, tmp_path, monkeypatch):
    (broken := tmp_path / "broken.gguf").write_bytes(model.read_bytes()[:-1000])
    with pytest.raises(VoiceprobeError, match=r"stopped while loading .*not within the file"):
        system(broken).load(NO_TOOLS, hears=False)
    with pytest.raises(VoiceprobeError, match="does not exist"):
        system(tmp_path / "gone.gguf").load(NO_TOOLS, hears=False)
    with pytest.raises(VoiceprobeError, match="finds no MPS device"):
        system(model, device="mps").load(NO_TOOLS, hears=False)
    assert servers() == []
    long = Request((Turn("user", text="Hello. " * 300),), NO_TOOLS)
    with pytest.raises(VoiceprobeError, match=r"^llama\.cpp .*context_tokens"):
        system(model, context_tokens=256).predict(long)


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("brew", "brew install llama.cpp"),
        ("conda", "conda create --yes --prefix"),
        ("ls", "pixi global install llama.cpp"),
    ],
)
def test_a_missing_program_is_met_with_one_command(tmp_path, monkeypatch, manager, command):
    (tmp_path / manager).touch(0o755)
    for variable in "PATH", "HOME", "XDG_CACHE_HOME":
        monkeypatch.setenv(variable, str(tmp_path))
    with pytest.raises(VoiceprobeError, match=f"not installed. Install it with: .*{command}"):
        system("ggml-org/some-GGUF").load(NO_TOOLS, hears=False)


def test_only_the_chosen_file_is_downloaded_once_and_only_if_it_fits(model, hub, monkeypatch):
    monkeypatch.setitem(downloads._FILES, "tiny-Q4_0.gguf", model.read_bytes())
    monkeypatch.setitem(downloads._FILES, "tiny-BF16.gguf", b"not wanted")
    with pytest.raises(OutOfMemoryError):
        system("openai/tiny-GGUF", download_gb=10_000).load(NO_TOOLS, hears=False)
    assert hub.paths == []

    shown, ours = {}, system("openai/tiny-GGUF")
    ours.load(NO_TOOLS, lambda step, fraction=None: shown.update({step: fraction}), hears=False)
    assert shown["Downloading openai/tiny-GGUF"] == 1
    assert ours.revisions() == {"caller": f"{'c' * 40} tiny-Q4_0.gguf"}
    assert not any("BF16" in path for path in hub.paths)
    hub.paths.clear()
    assert system("openai/tiny-GGUF", context_tokens=512).predict(HELLO).raw
    assert hub.paths == []


GEMMA = ["g-BF16", "g-Q4_0", "g-Q8_0", "mtp-g-Q4_0", "mmproj-g-bf16", "mmproj-g-Q8_0"]
SPLIT = ["q-q4_k_m-00001-of-00002", "q-q4_k_m-00002-of-00002"]


@pytest.mark.parametrize(
    ("held", "settings", "chosen"),
    [
        (GEMMA, {}, ["g-Q4_0"]),
        ([*GEMMA, "g-Q4_K_M"], {"mmproj": True}, ["g-Q4_K_M", "mmproj-g-Q8_0"]),
        (GEMMA, {"quant": "q8_0", "mmproj": "mmproj-g-bf16.gguf"}, ["g-Q8_0", "mmproj-g-bf16"]),
        (SPLIT, {}, SPLIT),
        (["ours"], {}, ["ours"]),
        (GEMMA, {"quant": "Q5_K_M"}, "no GGUF file in Q5_K_M. It has g-BF16.gguf"),
        (["ours", "theirs"], {}, "Check `model` and `quant`"),
        (["ours"], {"mmproj": True}, "no mmproj file"),
        (SPLIT[:1], {}, "lacks q-q4_k_m-00002"),
    ],
)
def test_the_files_of_a_model_are_chosen(tmp_path, held, settings, chosen):
    for name in held:
        (tmp_path / f"{name}.gguf").touch()
    spec = LlamaCppSpec(model=str(tmp_path), **settings)
    if isinstance(chosen, str):
        with pytest.raises(DownloadError, match=chosen):
            llama_cpp.find_ggufs(spec)
    else:
        assert llama_cpp.find_ggufs(spec).names == [f"{name}.gguf" for name in chosen]


def test_a_copy_of_a_file_has_its_revision_and_a_changed_one_does_not(model, tmp_path):
    def revision(path):
        return llama_cpp.find_ggufs(LlamaCppSpec(model=str(path))).revision

    copy = shutil.copy(model, tmp_path)
    assert revision(copy) == revision(model)
    assert revision(random_gguf(copy, "{{ messages }}")) != revision(model)
