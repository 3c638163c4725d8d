"""What would otherwise pass for a bad model is an error."""

import json
import subprocess
import sys

import pytest

from tests.probes.systems.speechlm import tiny_text
from tests.probes.systems.speechlm.watching import SYSTEM, differ, edit_json, loaded, spoken, watch
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.runtime import extras
from voiceprobe.probes.systems.local import loading
from voiceprobe.probes.systems.spec import SpeechLMSpec
from voiceprobe.probes.systems.speechlm.model import SpeechLM
from voiceprobe.tools_registry.errors import VoiceprobeError

AUDIO, END = "<|AUDIO|>", "<|im_end|>"
LORA_FOLDERS = {"granite_speech": ".", "phi4_multimodal": "speech-lora"}


def with_template(folder, template):
    (folder / "chat_template.jinja").write_text(template)
    return folder


def test_the_families_and_the_adapter_import_nothing_heavy():
    script = (
        "import sys, voiceprobe.probes.systems.speechlm.model\n"
        "from voiceprobe.probes.systems.catalogue import presets\n"
        "from voiceprobe.probes.systems.readiness import readiness\n"
        "states = [readiness(spec).state for spec in presets().values()]\n"
        "print({'torch', 'transformers', 'peft', 'mistral_common'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"


def hide(monkeypatch, *modules):
    find = extras.find_spec
    monkeypatch.setattr(extras, "find_spec", lambda name: None if name in modules else find(name))


def test_missing_packages_are_named_before_any_download(monkeypatch):
    hide(monkeypatch, "mistral_common")
    monkeypatch.setattr(loading, "fetch_checkpoint", lambda *_: pytest.fail("it downloads"))
    with pytest.raises(VoiceprobeError, match=r"voxtral needs the speechlm extra .*mistral"):
        SpeechLM(
            SpeechLMSpec(model="someone/voxtral", family="voxtral", download_gb=0.1), "cpu"
        ).load()


def test_missing_packages_are_named_from_the_checkpoint_too(monkeypatch, tmp_path):
    hide(monkeypatch, "torchaudio", "peft")
    (tmp_path / "config.json").write_text('{"model_type": "granite_speech"}')
    with pytest.raises(VoiceprobeError, match=r"pip install (?=.*torchaudio)(?=.*peft)"):
        loaded(tmp_path)


@pytest.mark.parametrize(
    ("config", "family", "message"),
    [
        ('{"model_type": "llama"}', None, "'llama' is not a known .* qwen2_audio, .* voxtral"),
        ('{"model_type": "qwen2_audio"}', "qwen", "'qwen' is not a known family"),
        ('{"model_type": "voxtral"}', "qwen2_audio", "family voxtral, not qwen2_audio"),
        ('{"model_type": "phi4mm"}', None, "needs its own code.*refs/pr/70"),
        ("{", None, "Could not load"),
    ],
)
def test_a_checkpoint_of_another_kind_is_refused(tmp_path, config, family, message):
    (tmp_path / "config.json").write_text(config)
    with pytest.raises(VoiceprobeError, match=message):
        loaded(tmp_path, family=family)


def test_a_gemma_4_that_cannot_hear_is_refused(tiny_copy):
    folder = tiny_copy("gemma4")
    edit_json(folder / "config.json", audio_config=None)
    with pytest.raises(VoiceprobeError, match="has no audio encoder"):
        loaded(folder)


def test_a_processor_at_another_rate_is_refused(tiny_copy):
    path = tiny_copy("qwen2_audio") / "processor_config.json"
    extractor = json.loads(path.read_text())["feature_extractor"]
    edit_json(path, feature_extractor=extractor | {"sampling_rate": 12000})
    with pytest.raises(VoiceprobeError, match="takes audio at 12000 Hz"):
        loaded(path.parent)


@pytest.mark.parametrize(
    ("template", "start"),
    [
        (tiny_text.list_template(AUDIO, END), "[system]"),
        (tiny_text.string_template(END), "[system]"),
        (tiny_text.user_list_template(AUDIO, END), "[system]"),
        (tiny_text.system_dropping_template(AUDIO, END), "[user]"),
        (tiny_text.alternating_template(AUDIO, END), "[user]"),
    ],
    ids=["lists", "strings", "lists from the user", "drops the system", "refuses the system"],
)
def test_the_system_text_is_folded_only_where_the_template_needs_it(tiny_copy, template, start):
    folder = with_template(tiny_copy("qwen2_audio"), template)
    heard, read = watch(folder, spoken()), watch(folder, Turn("user", text="Up"), system="Act.")
    assert heard.prompt.startswith(start + SYSTEM)
    assert heard.audio_tokens == 25
    assert read.prompt.startswith(start + "Act.")


@pytest.mark.parametrize(
    ("template", "message"),
    [
        (AUDIO, "drops the system text"),
        (tiny_text.list_template("", END), "drops the audio"),
        ("{{ raise_exception('No chat here') }}", r"fails \(No chat here\)"),
    ],
)
def test_a_template_that_loses_something_is_refused_at_load(tiny_copy, template, message):
    with pytest.raises(VoiceprobeError, match=message):
        loaded(with_template(tiny_copy("qwen2_audio"), template))


def test_an_audio_token_in_the_text_is_refused(tiny_folder):
    with pytest.raises(VoiceprobeError, match="takes for audio"):
        watch(tiny_folder("qwen2_audio"), spoken(), system=f"Tools: play({AUDIO})")


def test_a_template_that_drops_the_assistant_is_refused(tiny_copy):
    template = tiny_text.list_template(AUDIO, END, messages="messages if message.role == 'user'")
    folder = with_template(tiny_copy("qwen2_audio"), template)
    with pytest.raises(VoiceprobeError, match="drops the assistant's text"):
        watch(folder, spoken(), Turn("assistant", text="Which fan?"), spoken())


def test_a_processor_that_makes_no_tokens_is_refused(tiny_folder, monkeypatch):
    processor = loaded(tiny_folder("qwen2_audio"))[1].processor
    monkeypatch.setattr(type(processor), "replace_audio_token", lambda *_, **__: "")
    with pytest.raises(VoiceprobeError, match="made no audio tokens"):
        watch(tiny_folder("qwen2_audio"), spoken())


def test_a_processor_that_makes_no_features_is_refused(tiny_folder, monkeypatch):
    processor = loaded(tiny_folder("qwen2_audio"))[1].processor
    monkeypatch.setattr(type(processor), "unused_input_names", ["input_features"])
    with pytest.raises(VoiceprobeError, match="made no audio features"):
        watch(tiny_folder("qwen2_audio"), spoken())


def test_the_limit_applies_to_joined_turns(tiny_folder):
    with pytest.raises(VoiceprobeError, match=r"Joined .* last 70\.50 s, .* at most 60 s"):
        watch(tiny_folder("audioflamingo3"), spoken(35), spoken(35))


@pytest.mark.parametrize(("model_type", "subfolder"), LORA_FOLDERS.items())
def test_the_lora_adapter_acts_on_audio_and_not_on_text(
    tiny_folder, tiny_copy, model_type, subfolder
):
    usual, stronger = tiny_folder(model_type), tiny_copy(model_type)
    edit_json(stronger / subfolder / "adapter_config.json", lora_alpha=64)
    text = Turn("user", text="Fan up")
    assert not differ(watch(usual, text), watch(stronger, text))
    assert differ(watch(usual, spoken()), watch(stronger, spoken()))


@pytest.mark.parametrize(("model_type", "subfolder"), LORA_FOLDERS.items())
def test_a_missing_lora_adapter_is_refused(tiny_copy, model_type, subfolder):
    folder = tiny_copy(model_type)
    (folder / subfolder / "adapter_config.json").unlink()
    with pytest.raises(VoiceprobeError, match="LoRA adapter for speech, which is not active"):
        loaded(folder)


@pytest.mark.parametrize(("model_type", "subfolder"), LORA_FOLDERS.items())
def test_a_lora_adapter_without_its_weights_is_refused(tiny_copy, model_type, subfolder):
    folder = tiny_copy(model_type)
    edit_json(folder / subfolder / "adapter_config.json", target_modules=["o_proj"])
    with pytest.raises(VoiceprobeError, match=r"lacks \d+ of its weights"):
        loaded(folder)


def test_an_adapter_does_not_hide_missing_base_weights(tiny_copy):
    path = tiny_copy("granite_speech") / "config.json"
    encoder = json.loads(path.read_text())["encoder_config"]
    edit_json(path, encoder_config=encoder | {"num_layers": 3})
    with pytest.raises(VoiceprobeError, match=r"lacks \d+ of its weights, such as .*encoder"):
        loaded(path.parent)


def test_a_granite_that_needs_no_adapter_runs_without_one(tiny_copy):
    folder = tiny_copy("granite_speech")
    (folder / "adapter_config.json").unlink()
    edit_json(folder / "config.json", has_lora_adapter=False)
    assert watch(folder, spoken()).audio_tokens > 0
