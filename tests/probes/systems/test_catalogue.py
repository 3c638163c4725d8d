import pytest

from tests.support import ROOT, write_systems
from voiceprobe.probes.runtime.devices import Gpu
from voiceprobe.probes.systems import readiness as readiness_module
from voiceprobe.probes.systems.catalogue import (
    catalogue,
    find_specs,
    presets,
    save_settings,
    save_system,
)
from voiceprobe.probes.systems.definitions import as_toml, read_definitions, revise
from voiceprobe.probes.systems.readiness import in_order_of_offer, readiness
from voiceprobe.probes.systems.speechlm.families import FAMILIES
from voiceprobe.tools_registry.errors import VoiceprobeError

SERVER = {"caller": {"kind": "server", "url": "http://127.0.0.1:8000/v1"}}


def test_version_1_opens_whole():
    write_systems((ROOT / "tests/fixtures/systems-v1.toml").read_text())
    smol, paper, ours = find_specs(["smol", "smol-paper", "ours"])
    assert (smol.decoding.max_tokens, smol.aids) == (64, presets()["smol"].aids)
    assert (paper.prompt, paper.language, paper.decoding.max_tokens) == ("audio2tool", "de", 64)
    assert (paper.aids.tool_shortlist, paper.aids.prompt_cache) == (False, True)
    assert (ours.recogniser.model, ours.caller.api_key_env) == ("turbo", "OUR_KEY")
    assert (ours.has_native_tools, ours.verified) == (False, "not verified")


def test_every_preset_reads_back_from_its_toml():
    for name, spec in presets().items():
        assert read_definitions(as_toml(spec), "text", {}) == {name: spec}
        assert read_definitions(as_toml(spec.plain()), "text", presets()) == {name: spec.plain()}


def test_a_key_a_family_and_the_baseline_label_stay_with_what_they_were_for():
    assert revise(presets()["openai-audio"], SERVER, "test").caller.api_key_env is None
    assert revise(presets()["voxtral"], {"caller": {"model": "a/b"}}, "test").caller.family is None
    assert not revise(presets()["instant"], SERVER, "test").baseline


def test_one_key_does_not_go_to_two_servers(monkeypatch):
    monkeypatch.setenv("VOICEPROBE_API_KEY", "sk-secret")
    with pytest.raises(VoiceprobeError, match="several servers"):
        find_specs(["http://127.0.0.1:1", "http://127.0.0.1:2"])


def test_a_mistyped_prompt_file_is_not_taken_for_the_prompt():
    with pytest.raises(VoiceprobeError, match="typo"):
        find_specs(["smol"], prompt="my prompts/typo.txt")


def test_every_family_has_a_preset_and_every_local_server_its_command():
    callers = [spec.caller for spec in presets().values()]
    assert {c.family for c in callers if c.kind == "speechlm"} == set(FAMILIES)
    served = [s for s in presets().values() if "127.0.0.1" in (getattr(s.caller, "url", "") or "")]
    assert len(served) >= 4
    assert all(spec.caller.url.split(":")[2][:4] in spec.serve for spec in served)


@pytest.mark.parametrize(
    ("name", "design", "has_server", "chats"),
    [
        ("instant", "cascade", False, False),
        ("voxtral", "SpeechLM", False, True),
        ("laptop-speechlm", "SpeechLM", True, True),
        ("ultravox", "server", True, True),
        ("gemini-live", "realtime API", True, True),
    ],
)
def test_a_system_says_what_it_is(name, design, has_server, chats):
    spec = presets()[name]
    assert (spec.design, spec.has_server) == (design, has_server)
    assert spec.chat_model == (spec.caller if chats else None)


def test_a_part_says_what_running_it_does_and_how_long_that_may_take():
    caller = presets()["openai-audio"].caller
    assert caller.actions == [
        "send the value of OPENAI_API_KEY to https://api.openai.com/v1",
        "contact https://api.openai.com/v1",
    ]
    assert caller.longest_wait_s == 3 * 120
    assert presets()["laptop-speechlm"].caller.actions == [
        "start llama.cpp with ggml-org/gemma-4-E2B-it-GGUF"
    ]


def test_another_model_inherits_no_claim_and_no_aid_that_it_cannot_have():
    spec = revise(presets()["smol"], SERVER, "test")
    assert (spec.verified, spec.description) == ("not verified", "")
    assert spec.aids.switched_on == [
        "speech_gate",
        "vocabulary_hints",
        "short_window",
        "tool_shortlist",
    ]


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ("[a", "not valid TOML"),
        ("format_version = 9", "Upgrade"),
        ('prompt = "default"', "outside a table"),
        ("[a]", r"\[a\]: caller is missing"),
        ('[a]\nbase = "smoll"', "base 'smoll'"),
        ('[a]\ncaller = { model = "m" }', "has no kind"),
        ('[mine]\nBase = "instant"', "Base is not a known field"),
        ("[smol]\ndecoding = { temprature = 1 }", "decoding.temprature is not a known field"),
        ('[instant]\nprompt = "default"', "only a chat model"),
        ('[smol]\nprompt = "defualt"', "defualt"),
        ("[instant]\naids = { prompt_cache = true }", "prompt_cache does not apply"),
        ('[a]\ncaller = { kind = "server", url = "localhost:8000" }', "give an address"),
    ],
)
def test_a_fault_in_the_users_file_is_named(toml, cause):
    write_systems(toml)
    with pytest.raises(VoiceprobeError, match=rf"systems\.toml.*{cause}"):
        catalogue()


@pytest.mark.parametrize(
    "caller",
    [
        {"url": "http://me:sk-secret@127.0.0.1/v1"},
        {"url": "http://127.0.0.1", "api_key_env": "sk-secret"},
    ],
)
def test_a_key_in_the_wrong_place_is_refused_and_not_repeated(caller):
    with pytest.raises(VoiceprobeError) as refusal:
        save_system("a", {"caller": {"kind": "server", **caller}})
    assert "sk-secret" not in str(refusal.value)
    assert "a" not in catalogue()


def test_saving_keeps_the_rest_of_the_file():
    path = write_systems("# Mine.\n[smol]\nlanguage = 'de'\n")
    save_system("ours", SERVER)
    changes = {"prompt": "Be brief.\n{tools}", "decoding": {"top_p": 0.5}}
    edited = revise(catalogue()["smol"], changes, "test")
    save_settings(edited)
    assert path.read_text().startswith("# Mine.")
    assert catalogue()["smol"] == edited
    with pytest.raises(VoiceprobeError, match="already named"):
        save_system("ours", SERVER)


def test_models_go_to_the_urls_in_order_and_openais_key_nowhere_else(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
    one, _, two = find_specs(
        ["http://127.0.0.1:1", "instant", "http://127.0.0.1:2"], models=["a", "b"]
    )
    assert [(s.caller.model, s.caller.api_key_env) for s in (one, two)] == [
        ("a", None),
        ("b", None),
    ]


def test_readiness_names_what_is_lacking(monkeypatch):
    monkeypatch.delenv("OUR_KEY", raising=False)
    keyed = save_system("a", {"caller": SERVER["caller"] | {"api_key_env": "OUR_KEY"}})
    assert readiness(keyed).lacks == ["a key in OUR_KEY"]
    gone = save_system("c", {"caller": {"kind": "speechlm", "model": "./gone"}})
    assert readiness(gone).lacks == ["the folder ./gone"]
    huge = {"caller": {"kind": "transformers", "model": "a/b", "download_gb": 9000}}
    assert readiness(save_system("b", huge)).lacks[0].startswith("memory")


@pytest.mark.parametrize(("gpu_gb", "kind"), [(None, "matcher"), (2, "matcher"), (24, "speechlm")])
def test_a_speechlm_is_offered_first_where_a_gpu_fits_one(monkeypatch, gpu_gb, kind):
    cards = (Gpu("card", gpu_gb * 10**9),) if gpu_gb else ()
    monkeypatch.setattr(readiness_module, "gpus", lambda: cards)
    first = in_order_of_offer(presets().values())[0]
    assert first.caller.kind == kind
    assert (first.caller.download_gb or 0) < (gpu_gb or 1)


def test_a_table_that_turns_hints_off_gains_no_second_pass_unless_it_asks():
    for aids, has_it in ({}, False), ({"second_pass": True}, True):
        changes = {"aids": {"vocabulary_hints": False, **aids}}
        assert revise(presets()["instant"], changes, "test").aids.second_pass == has_it
