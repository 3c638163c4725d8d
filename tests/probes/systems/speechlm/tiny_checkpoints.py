"""For each family, its real model class and processor, tiny and random, saved to a folder."""

import torch
import transformers as tf

from tests.probes.systems.speechlm import tiny_text
from tests.probes.systems.speechlm.tiny_text import VOCABULARY_SIZE, byte_tokenizer

WIDTH = 32
QWEN_AUDIO = "<|audio_bos|><|AUDIO|><|audio_eos|>"
QWEN_END = "<|im_end|>"
GEMMA4_MARKERS = ("<|turn>", "<|tool_call>", "<tool_call|>", '<|"|>', "<|channel>", "<channel|>")

_LAYER = {
    "hidden_size": WIDTH,
    "intermediate_size": 2 * WIDTH,
    "num_hidden_layers": 1,
    "num_attention_heads": 2,
}
_TEXT = {
    **_LAYER,
    "num_key_value_heads": 2,
    "vocab_size": VOCABULARY_SIZE,
    "max_position_embeddings": 8192,
}
_WHISPER = {
    "d_model": WIDTH,
    "encoder_layers": 1,
    "encoder_attention_heads": 2,
    "encoder_ffn_dim": WIDTH,
}
_GEMMA_TEXT = {
    **_TEXT,
    "num_hidden_layers": 2,
    "layer_types": ["sliding_attention", "full_attention"],
    "head_dim": 16,
    "num_kv_shared_layers": 0,
}


def build(model_type, folder, **options):
    torch.manual_seed(0)
    folder.mkdir(exist_ok=True)
    model, processor = _BUILDERS[model_type](folder, **options)
    _keep_audio_audible(model)
    model.save_pretrained(folder)
    processor.save_pretrained(folder)
    return folder


def _keep_audio_audible(model):
    """The usual initial weights suit wide layers. Through narrow ones the audio dies away."""
    for name, weight in model.named_parameters():
        if "audio" in name and weight.ndim > 1 and weight.requires_grad:
            torch.nn.init.kaiming_normal_(weight, nonlinearity="linear")


def _whisper_extractor(window_s=30):
    return tf.WhisperFeatureExtractor(feature_size=128, chunk_length=window_s)


def _token_ids(tokenizer, *names):
    return {f"{name}_token_id": getattr(tokenizer, f"{name}_token_id") for name in names}


def _text_ids(tokenizer):
    return _token_ids(tokenizer, "bos", "eos", "pad")


def _qwen_tokenizer():
    # As on the Hub, the end of a turn need not be the tokenizer's own end token.
    return byte_tokenizer(
        QWEN_END,
        "<|im_start|>",
        eos_token="<|endoftext|>",
        audio_token="<|AUDIO|>",
        audio_bos_token="<|audio_bos|>",
        audio_eos_token="<|audio_eos|>",
        image_token="<|IMAGE|>",
        video_token="<|VIDEO|>",
        vision_bos_token="<|vision_bos|>",
        vision_eos_token="<|vision_eos|>",
    )


def _qwen2_audio(folder, window_s=30):
    tokenizer = _qwen_tokenizer()
    config = tf.Qwen2AudioConfig(
        audio_config={**_WHISPER, "max_source_positions": 50 * window_s},
        text_config={"model_type": "qwen2", **_TEXT},
        audio_token_index=tokenizer.audio_token_id,
    )
    # With no template given, the processor uses the one in transformers' source.
    processor = tf.Qwen2AudioProcessor(_whisper_extractor(window_s), tokenizer)
    return tf.Qwen2AudioForConditionalGeneration(config), processor


def _omni(config_class, model_class, processor_class, text, audio, vision):
    """Saved as the wrapper around the thinker, which is what the Hub holds."""
    tokenizer = _qwen_tokenizer()
    rope = {"rope_type": "default", "rope_theta": 10000.0, "mrope_section": [4, 2, 2]}
    thinker = {
        "text_config": {**_TEXT, "rope_parameters": rope, **text},
        "audio_config": {**_WHISPER, "output_dim": WIDTH, **audio},
        "vision_config": {
            "depth": 1,
            "hidden_size": WIDTH,
            "intermediate_size": WIDTH,
            "num_heads": 2,
            "out_hidden_size": WIDTH,
            **vision,
        },
        "audio_start_token_id": tokenizer.audio_bos_token_id,
        "vision_start_token_id": tokenizer.vision_bos_token_id,
        **_token_ids(tokenizer, "audio", "image", "video"),
    }
    processor = processor_class(
        tf.Qwen2VLImageProcessor(),
        tf.Qwen2VLVideoProcessor(),
        _whisper_extractor(),
        tokenizer,
        chat_template=tiny_text.user_list_template(QWEN_AUDIO, QWEN_END),
    )
    return model_class(config_class(thinker_config=thinker, enable_audio_output=False)), processor


def _qwen2_5_omni(folder):
    classes = tf.Qwen2_5OmniConfig, tf.Qwen2_5OmniForConditionalGeneration, tf.Qwen2_5OmniProcessor
    return _omni(*classes, {"tie_word_embeddings": False}, {}, {"fullatt_block_indexes": [0]})


def _qwen3_omni(folder):
    return _omni(
        tf.Qwen3OmniMoeConfig,
        tf.Qwen3OmniMoeForConditionalGeneration,
        tf.Qwen3OmniMoeProcessor,
        text={"num_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": WIDTH},
        audio={"downsample_hidden_size": 8},
        vision={"deepstack_visual_indexes": [0]},
    )


def _audio_flamingo(folder):
    tokenizer = byte_tokenizer("<sound>", eos_token=QWEN_END)
    config = tf.AudioFlamingo3Config(
        audio_config=_LAYER,
        text_config={"model_type": "qwen2", **_TEXT},
        audio_token_id=tokenizer.convert_tokens_to_ids("<sound>"),
    )
    template = tiny_text.system_dropping_template("<sound>", QWEN_END)
    processor = tf.AudioFlamingo3Processor(
        _whisper_extractor(), tokenizer, template, max_audio_len=70
    )
    return tf.AudioFlamingo3ForConditionalGeneration(config), processor


def _voxtral(folder):
    tokenizer = tf.MistralCommonBackend(tiny_text.write_tekken(folder / "tekken.json"))
    config = tf.VoxtralConfig(
        # Four frames of the encoder are stacked into one of this intermediate size.
        audio_config={**_LAYER, "intermediate_size": 4 * WIDTH},
        text_config={"model_type": "llama", **_TEXT, "head_dim": 16},
        audio_token_id=24,
    )
    processor = tf.VoxtralProcessor(_whisper_extractor(), tokenizer)
    return tf.VoxtralForConditionalGeneration(config), processor


def _gemma_tokenizer(end, *markers, audio_token="<audio>"):
    # Gemma 3n tells text, image and audio tokens apart by their ranges of ids.
    return byte_tokenizer(
        end,
        *markers,
        "<bos>",
        eos_token="<eos>",
        bos_token="<bos>",
        boi_token="<boi>",
        boa_token="<boa>",
        eoi_token="<eoi>",
        image_token="<image>",
        eoa_token="<eoa>",
        audio_token=audio_token,
    )


def _gemma3n(folder):
    tokenizer = _gemma_tokenizer("<end_of_turn>")
    config = tf.Gemma3nConfig(
        text_config={
            **_GEMMA_TEXT,
            **_text_ids(tokenizer),
            "vocab_size_per_layer_input": tokenizer.eoi_token_id,
            "hidden_size_per_layer_input": 8,
            "laurel_rank": 4,
        },
        vision_config={
            "architecture": "test_resnet",
            "hidden_size": WIDTH,
            "vocab_offset": tokenizer.eoi_token_id,
            "vocab_size": 2,
        },
        audio_config={
            "hidden_size": WIDTH,
            "conf_num_attention_heads": 2,
            "conf_num_hidden_layers": 1,
            "sscp_conv_channel_size": (4, 4),
            "vocab_offset": tokenizer.eoa_token_id,
        },
        **_token_ids(tokenizer, "boi", "eoi", "image", "boa", "eoa", "audio"),
    )
    template = tiny_text.alternating_template("<audio>", "<end_of_turn>")
    processor = tf.Gemma3nProcessor(
        tf.Gemma3nAudioFeatureExtractor(), tf.SiglipImageProcessor(), tokenizer, template
    )
    return tf.Gemma3nForConditionalGeneration(config), processor


def _gemma4(folder, prefix="Gemma4", text=None, audio=None):
    tokenizer = _gemma_tokenizer("<turn|>", *GEMMA4_MARKERS, audio_token="<|audio|>")
    text = {"vocab_size_per_layer_input": VOCABULARY_SIZE} if text is None else text
    audio = audio or {
        "hidden_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "subsampling_conv_channels": [128, 4],
        "output_proj_dims": WIDTH,
    }
    config = getattr(tf, f"{prefix}Config")(
        text_config={**_GEMMA_TEXT, **_text_ids(tokenizer), "global_head_dim": 16, **text},
        audio_config=audio,
        **_token_ids(tokenizer, "boi", "eoi", "image", "boa", "audio"),
    )
    processor = getattr(tf, f"{prefix}Processor")(
        getattr(tf, f"{prefix}AudioFeatureExtractor")(),
        getattr(tf, f"{prefix}ImageProcessor")(),
        tokenizer,
        getattr(tf, f"{prefix}VideoProcessor")(),
        tiny_text.list_template("<|audio|>", "<turn|>", start="{{ bos_token }}"),
    )
    return getattr(tf, f"{prefix}ForConditionalGeneration")(config), processor


def _gemma4_unified(folder):
    return _gemma4(folder, "Gemma4Unified", text={}, audio={"audio_embed_dim": 640})


def _random_lora(*targets):
    from peft import LoraConfig

    # An adapter as peft starts it changes nothing, and could not be told from none.
    return LoraConfig(r=2, target_modules=list(targets), init_lora_weights=False)


def _granite_speech(folder):
    tokenizer = byte_tokenizer("<|audio|>", eos_token="<|end_of_text|>")
    tokenizer.chat_template = tiny_text.string_template("<|end_of_text|>")
    config = tf.GraniteSpeechConfig(
        text_config={"model_type": "granite", **_TEXT, **_text_ids(tokenizer)},
        encoder_config={"num_layers": 2, "hidden_dim": WIDTH, "num_heads": 2},
        projector_config={
            "model_type": "blip_2_qformer",
            **_LAYER,
            "encoder_hidden_size": WIDTH,
            "cross_attention_frequency": 1,
        },
        audio_token_index=tokenizer.convert_tokens_to_ids("<|audio|>"),
    )
    model = tf.GraniteSpeechForConditionalGeneration(config)
    model.save_pretrained(folder)
    model.add_adapter(_random_lora("q_proj", "v_proj"))
    # Granite's own method would write the base weights again, under peft's names.
    model.save_pretrained = lambda path: tf.PreTrainedModel.save_pretrained(model, path)
    return model, tf.GraniteSpeechProcessor(tf.GraniteSpeechFeatureExtractor(), tokenizer)


def _phi4_multimodal(folder):
    tokenizer = byte_tokenizer(
        "<|end|>", eos_token="<|endoftext|>", image_token="<|image|>", audio_token="<|audio|>"
    )
    config = tf.Phi4MultimodalConfig(
        **_TEXT,
        **_text_ids(tokenizer),
        vision_config={**_LAYER, **_token_ids(tokenizer, "image")},
        audio_config={
            "hidden_size": WIDTH,
            "intermediate_size": WIDTH,
            "num_blocks": 1,
            "num_attention_heads": 2,
            "ext_pw_out_channel": WIDTH,
            "depthwise_separable_out_channel": WIDTH,
            "nemo_conv_channels": WIDTH,
            **_token_ids(tokenizer, "audio"),
        },
    )
    adapted = tf.Phi4MultimodalForCausalLM(config)
    adapted.add_adapter(_random_lora("qkv_proj"))
    adapted.save_pretrained(folder / "speech-lora")
    processor = tf.Phi4MultimodalProcessor(
        tf.Phi4MultimodalImageProcessor(),
        tf.Phi4MultimodalFeatureExtractor(),
        tokenizer,
        chat_template=tiny_text.list_template("<|audio|>", "<|end|>"),
    )
    return tf.Phi4MultimodalForCausalLM(config), processor


_BUILDERS = {
    "qwen2_audio": _qwen2_audio,
    "qwen2_5_omni": _qwen2_5_omni,
    "qwen3_omni_moe": _qwen3_omni,
    "audioflamingo3": _audio_flamingo,
    "voxtral": _voxtral,
    "gemma3n": _gemma3n,
    "gemma4": _gemma4,
    "gemma4_unified": _gemma4_unified,
    "granite_speech": _granite_speech,
    "phi4_multimodal": _phi4_multimodal,
}
