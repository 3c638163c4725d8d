import json

import pytest

from tests.conversations import arena_set, write_arena_set
from tests.probes.datasets.test_hub import SOURCE, hub  # noqa: F401
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.readers.audio_arena import NO_PREAMBLE, Variant
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.tools_registry.errors import VoiceprobeError


@pytest.fixture
def folder(tmp_path):
    return write_arena_set(tmp_path / "table")


def rewrite(file, change):
    file.write_text(json.dumps([change(row) for row in json.loads(file.read_text())]))


def test_assistant_bench_has_its_history_prompt_and_free_text():
    dataset = arena_set()
    assert (dataset.kind, dataset.rules, len(dataset.samples)) == ("audio-arena", "arena", 31)
    twelfth = dataset.samples[12]
    assert [turn.role for turn in twelfth.turns] == ["user", "assistant"] * 12 + ["user"]
    assert twelfth.turns[9].results[0]["confirmation_id"] == "FL-3021"
    arguments = [item for call in twelfth.expectation.calls for item in call.arguments.items()]
    assert [name for name, value in arguments if value.free_text] == ["message", "subject", "body"]
    assert "2025" in twelfth.context.system_prompt.partition("KNOWLEDGE BASE**")[0]
    assert NO_PREAMBLE not in dataset.notes


def test_either_text_key_wrapped_tools_and_a_viewer_file_read_alike(folder, tmp_path):
    other = write_arena_set(tmp_path / "other", text_key="input")
    rewrite(other / "benchmark/tool_schemas.json", lambda t: {"type": "function", "function": t})
    (other / "metadata.jsonl").write_text('{"file_name": "audio/turn_000.ogg"}\n')
    for source in other, other / "benchmark", other / "benchmark/turns.json":
        one, two = (open_dataset(path).samples[1] for path in (folder, source))
        assert (two.turns[-1].text, two.tags["categories"]) == ("At nine.", ["basic"])
        assert two.turns[-1].audio == other / "audio/turn_001.ogg"
        assert (one.expectation, one.tools.fingerprint) == (two.expectation, two.tools.fingerprint)


def test_a_missing_preamble_is_said_and_can_be_given(folder):
    assert open_dataset(folder).notes == (NO_PREAMBLE,)
    given = open_dataset(folder, variant=Variant(preamble="It is May.\n"))
    assert given.samples[0].context.system_prompt == "It is May.\n\nWe open at eight."
    assert not given.notes


def test_a_human_speaker_is_chosen_by_name(folder):
    sample = open_dataset(folder, variant=Variant("person1")).samples[2]
    assert sample.turns[-1].audio == folder / "real_audio/person1/turn_002.ogg"
    assert (sample.tags["speaker"], sample.tags["speech"]) == ("person1", "human")
    with pytest.raises(VoiceprobeError, match="Choose from: person1"):
        open_dataset(folder, variant=Variant("person3"))


def test_audio_only_turns_hold_none_of_the_users_words(folder):
    chosen = open_dataset(folder, variant=Variant(is_audio_only=True))
    assert (
        chosen.samples
        == open_dataset(folder / "benchmark/hard_turns.json", chosen.samples[0].tools).samples
    )
    asked = [turn for turn in chosen.samples[3].turns if turn.role == "user"]
    assert [(turn.text, turn.audio.exists()) for turn in asked] == [(None, True)] * 4


def test_a_missing_clip_leaves_the_text(folder):
    (folder / "audio/turn_002.ogg").unlink()
    dataset = open_dataset(folder)
    assert [sample.has_audio for sample in dataset.samples] == [True, True, False, True]
    assert "turn_002" in dataset.notes[-1]
    with pytest.raises(VoiceprobeError, match=r"row 3 has no text, and .*turn_002"):
        open_dataset(folder, variant=Variant(is_audio_only=True))


def test_results_that_do_not_line_up_with_the_calls_are_refused(folder):
    uneven = {"required_function_call": [{"name": "book"}] * 2, "function_call_response": [{}]}
    rewrite(folder / "benchmark/turns.json", lambda row: row | uneven)
    with pytest.raises(VoiceprobeError, match="row 1 has 2 calls, and 1 results"):
        open_dataset(folder)


def test_the_hub_gives_the_knowledge_base_and_one_speakers_audio(folder, hub):  # noqa: F811
    files = {f"benchmark/{file.name}": file.read_text() for file in folder.glob("benchmark/*")}
    clips = {f"{place}/turn_000.wav": place for place in ("audio", "real_audio/person1")}
    hub.revisions["main"] = files | clips
    dataset = open_dataset(SOURCE, variant=Variant("person1"))
    dataset.fetch(dataset.samples, no_progress)
    assert dataset.samples[0].context.system_prompt == "We open at eight."
    assert [name for name in hub.downloaded if name in clips] == ["real_audio/person1/turn_000.wav"]
