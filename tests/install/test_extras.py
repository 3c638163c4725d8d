"""Each extra by itself: the refusal without it, the command that this gives, and then its work."""

import json
import re
import shlex
import socket

import pytest

from tests.dask_cluster import DaskCluster, ending, results_in
from tests.probes.systems.servers import conftest
from tests.probes.systems.servers import test_gemini_live as gemini
from tests.probes.systems.servers import test_openai_realtime as openai
from tests.probes.systems.servers.chats import KEY, KEY_VARIABLE, ROOM
from tests.probes.systems.servers.socket_server import socket_server
from tests.support import tool, write_rows

pytestmark = pytest.mark.acceptance
tls = conftest.tls


@pytest.fixture
def add(installed, wheel):
    """Does what a refusal says, which must come to the same as installing with the extra."""

    def add(extra, refusal):
        advice = re.search(rf"the {extra} extra \(pip install (.+?)\)", " ".join(refusal.split()))
        assert advice, refusal
        assert "Successfully installed" in installed.install(*shlex.split(advice[1]))
        assert "Successfully installed" not in installed.install(f"{wheel}[{extra}]")
        assert installed.extras().removeprefix("local, ") == extra

    return add


def refusal(environment, *arguments, **variables):
    return environment.run("voiceprobe", *arguments, status=2, **variables).stderr


def asking(environment, **caller):
    """The arguments that send the recording to this caller, with two tools."""
    lights = [
        tool(name, "Light a room.", **ROOM["properties"]) for name in ("light.on", "light_on")
    ]
    (environment.folder / "tools.json").write_text(json.dumps(lights))
    fields = ", ".join(f'{name} = "{value}"' for name, value in caller.items())
    # Unconstrained, random weights would write on until they were cut off, which is a failure.
    aids = "" if "url" in caller else "constrained_decoding = true"
    (environment.folder / "own.toml").write_text(
        f"[own]\ncaller = {{ {fields} }}\ndecoding = {{ max_tokens = 96 }}\naids = {{ {aids} }}"
    )
    return "run", "a.ogg", "--system", "own.toml", "--tools", "tools.json"


def check_service(environment, add, extra, kind, url):
    run = asking(environment, kind=kind, url=url, model="mock", api_key_env=KEY_VARIABLE)
    run, key = (*run, "--expect", "light.on(room=hall)"), {KEY_VARIABLE: KEY}
    add(extra, refusal(environment, *run, **key))
    assert environment.json(*run, **key)["verdict"] == "correct"


def test_openai(installed, add):
    with openai.service(openai.done(openai.CALL)) as (url, _):
        check_service(installed, add, "openai", "openai-realtime", url)


def test_gemini(installed, add, tls):
    def answer(message):
        if "setup" in message:
            return [{"setupComplete": {}}]
        return [gemini.CALL] if re.search("activity_?end", json.dumps(message), re.I) else ()

    with socket_server(answer, tls) as (url, _):
        check_service(installed, add, "gemini", "gemini-live", url)


def test_piper(installed, add):
    calls = [{"name": "setFanSpeed", "arguments": {"level": 3}}]
    write_rows(installed.folder / "rows.jsonl", [{"text": "Fan speed three.", "calls": calls}])
    speak = "speak", "rows.jsonl", "--out", "spoken", "--voice", "en_US-ljspeech-medium"
    add("piper", refusal(installed, *speak))
    spoken = installed.json(*speak)
    assert (spoken["new_clips"], spoken["checked"], len(spoken["lost"])) == (1, 1, 0)


def test_quantize(installed, with_torch, add):
    from tests.tiny_checkpoints import tiny_qwen3

    model = tiny_qwen3(installed.folder / "model", max_position_embeddings=8192)
    run, _, *options = asking(installed, kind="transformers", model=model, quantization="4bit")
    add("quantize", refusal(installed, run, "--text", "Lights.", *options))
    assert installed.json(run, "--text", "Lights.", *options)["error"] is None


def test_speechlm(installed, with_torch, add):
    from tests.probes.systems.speechlm.tiny_checkpoints import build

    run = asking(installed, kind="speechlm", model=build("voxtral", installed.folder / "model"))
    add("speechlm", refusal(installed, *run))
    assert installed.json(*run)["error"] is None
    # The families that use peft also need torchaudio or torchvision: `make speechlms` runs them.
    installed.python("from peft import LoraConfig")


def test_utmos(installed, with_torch, add):
    """With random weights."""
    import torch
    from utmos_pytorch.utmos_torch import UTMOSModel

    script = (
        "import voiceprobe\n"
        "from voiceprobe.probes.audio.decoding import decode_file\n"
        "from voiceprobe.probes.judging.spoken_replies import utmos\n"
        "try: print(utmos(decode_file('a.ogg')))\n"
        "except voiceprobe.VoiceprobeError as error: print(error)"
    )
    weights = {"VOICEPROBE_UTMOS": str(installed.folder)}
    add("utmos", installed.python(script, **weights))
    torch.save(UTMOSModel().state_dict(), installed.folder / "utmos_state_dict.pt")
    assert -10 < float(installed.python(script, **weights)) < 10


def test_cluster(installed, add):
    evaluate = "eval", "bundled", "--limit", 3, "--out", installed.folder / "three", "--cluster"
    with socket.create_server(("127.0.0.1", 0)) as unused:
        add("cluster", refusal(installed, *evaluate, f"127.0.0.1:{unused.getsockname()[1]}"))
    with DaskCluster(installed.folder / "dask", programs=installed.path / "bin") as cluster:
        cluster.joined(cluster.worker())
        ending(cluster.command(*evaluate, cluster.address), 0)
    assert [result["status"] for result in results_in(installed.folder / "three")] == ["ok"] * 3
