"""Every family, through its real model class and processor."""

import pytest

from tests.probes.systems.speechlm.watching import SYSTEM, differ, loaded, speech, spoken, watch
from tests.support import tool
from voiceprobe.probes.exchange import Turn
from voiceprobe.probes.systems.chat.model import Constraint
from voiceprobe.probes.systems.speechlm.families import FAMILIES
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.formats import registry_from_data
from voiceprobe.tools_registry.parsing import parse_output
from voiceprobe.tools_registry.validation import validate

every_family = pytest.mark.parametrize("model_type", FAMILIES)
# The tiny Audio Flamingo allows 70 s, which is two whole windows.
LIMITS_S = {
    "qwen2_audio": 30,
    "qwen2_5_omni": 30,
    "audioflamingo3": 60,
    "gemma3n": 30,
    "gemma4": 30,
    "gemma4_unified": 30,
}
ONE_CLIP = {"audioflamingo3", "gemma3n", "granite_speech"}
FAN = registry_from_data(
    [tool("setFan", required=["speed"], speed={"type": "string", "enum": ["low", "high"]})], "fan"
)


def assert_hears(folder, **settings):
    first, again = (watch(folder, spoken(), **settings) for _ in range(2))
    other = watch(folder, spoken(sample_id="direct/02"), **settings)
    assert first.prompt == other.prompt, "only the audio may differ"
    assert first.logits.isfinite().all()
    assert not differ(first, again)
    assert differ(first, other)
    return first.reply


def assert_calls_validly(folder, **settings):
    constraint = Constraint(FAN, forces_call=True)
    reply = watch(folder, spoken(), constraint=constraint, max_tokens=64, **settings).reply
    calls = parse_output(reply.text).calls
    assert calls, reply
    assert validate(calls, FAN) == ()


@every_family
@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_the_audio_changes_the_logits(tiny_folder, model_type, dtype):
    reply = assert_hears(tiny_folder(model_type), dtype=dtype)
    assert reply.device == "cpu"
    assert reply.timing_ms["first_token"] > 0


@every_family
def test_the_prompt_has_the_system_text_then_the_audio_then_its_text(tiny_folder, model_type):
    folder = tiny_folder(model_type)
    prompt = watch(folder, spoken(text="Make a call.")).prompt
    audio_token = loaded(folder)[1].processor.audio_token
    assert prompt.count(SYSTEM) == 1
    assert prompt.index(SYSTEM) < prompt.index(audio_token) < prompt.index("Make a call.")


@every_family
def test_text_alone_is_answered(tiny_folder, model_type):
    seen = watch(tiny_folder(model_type), Turn("user", text="Fan up"), system="Be brief.")
    assert seen.audio_tokens == 0
    assert "Be brief." in seen.prompt
    assert "Fan up" in seen.prompt
    assert "'type'" not in seen.prompt


@every_family
def test_each_of_several_spoken_turns_is_heard(tiny_folder, model_type):
    def dialogue(first_id, last_id):
        turns = spoken(1, first_id), Turn("assistant", text="Which fan?"), spoken(2, last_id)
        return watch(tiny_folder(model_type), *turns)

    seen = dialogue("direct/01", "direct/02")
    assert "Which fan?" in seen.prompt
    assert differ(seen, dialogue("direct/03", "direct/02"))
    assert differ(seen, dialogue("direct/01", "direct/03"))
    says_joined = any("2 spoken turns were joined" in note for note in seen.reply.notes)
    assert says_joined == ("part 1 of the audio" in seen.prompt) == (model_type in ONE_CLIP)


@every_family
def test_turns_need_not_alternate(tiny_folder, model_type):
    turns = Turn("assistant", text="Hello."), Turn("user", text="The fan."), spoken()
    seen = watch(tiny_folder(model_type), *turns)
    assert seen.prompt.index(SYSTEM) < seen.prompt.index("Hello.") < seen.prompt.index("The fan.")
    assert seen.audio_tokens > 0


@every_family
def test_a_spoken_turn_of_the_assistant_is_heard(tiny_folder, model_type):
    first, second = (
        watch(tiny_folder(model_type), Turn("assistant", speech(1, sample_id)), spoken())
        for sample_id in ("direct/02", "direct/03")
    )
    assert differ(first, second)
    assert "That was the assistant speaking" in first.prompt
    assert "assistant's audio" in first.reply.notes[0]


@pytest.mark.parametrize(("model_type", "limit_s"), LIMITS_S.items())
def test_audio_past_the_limit_is_refused_with_both_lengths(tiny_folder, model_type, limit_s):
    folder = tiny_folder(model_type)
    assert watch(folder, spoken(limit_s)).audio_tokens > 0
    with pytest.raises(VoiceprobeError, match=f"lasts {limit_s}.50 s, .* at most {limit_s} s"):
        watch(folder, spoken(limit_s + 0.5))


@pytest.mark.parametrize("model_type", [name for name in FAMILIES if name not in LIMITS_S])
def test_a_family_with_no_limit_does_not_cut(tiny_folder, model_type):
    short, long = (watch(tiny_folder(model_type), spoken(seconds)) for seconds in (30, 45))
    assert long.audio_tokens > 1.4 * short.audio_tokens


@every_family
def test_the_shortest_clip_is_heard_and_a_shorter_one_refused(tiny_folder, model_type):
    seen = watch(tiny_folder(model_type), spoken(0.1))
    assert seen.audio_tokens > 0
    assert seen.logits.isfinite().all()
    with pytest.raises(VoiceprobeError, match=r"lasts 0\.030 s, .* at least 0\.1 s"):
        watch(tiny_folder(model_type), spoken(0.03))


@every_family
def test_constrained_decoding_gives_a_valid_call(tiny_folder, model_type):
    assert_calls_validly(tiny_folder(model_type))


@pytest.mark.parametrize("model_type", ["qwen2_audio", "qwen2_5_omni", "qwen3_omni_moe"])
def test_the_reply_stops_at_the_end_of_the_turn(tiny_folder, model_type):
    _, checkpoint = loaded(tiny_folder(model_type))
    end_id = checkpoint.tokenizer.convert_tokens_to_ids("<|im_end|>")

    def choose_the_end(module, arguments, logits):
        logits[..., end_id] = 100

    with checkpoint.model.lm_head.register_forward_hook(choose_the_end):
        reply = watch(tiny_folder(model_type), spoken(), max_tokens=5).reply
    assert (reply.text, reply.notes) == ("", ())


@pytest.mark.parametrize("model_type", ["gemma3n", "gemma4", "gemma4_unified"])
def test_the_prompt_has_one_start_token(tiny_folder, model_type):
    assert watch(tiny_folder(model_type), spoken()).prompt.count("<bos>") == 1


@pytest.mark.gpu
@every_family
def test_on_cuda_in_half_precision(tiny_folder, model_type):
    import torch

    if not torch.cuda.is_available():
        pytest.skip("no CUDA device")
    folder = tiny_folder(model_type)
    assert assert_hears(folder, device="cuda").device.startswith("cuda")
    assert loaded(folder, "cuda")[1].model.dtype in (torch.bfloat16, torch.float16)
    assert_calls_validly(folder, device="cuda")
