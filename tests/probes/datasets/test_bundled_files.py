"""The bundled samples' own files: their rows, their labels and their audio."""

import json
import re

import numpy as np
import pytest

from voiceprobe.probes.audio.clip import sample_count
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.tts import VOICES
from voiceprobe.probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.tools import Call
from voiceprobe.tools_registry.validation import validate

TIERS = (
    *("direct", "parametric", "multi_intent", "implicit"),
    *("needle", "correction", "multi_turn", "blended"),
)
WORD_COUNTS = {"direct": (2, 6), "parametric": (3, 12), "needle": (25, 60), "multi_turn": (20, 200)}
METADATA = (BUNDLED_SAMPLES_FOLDER / "metadata.jsonl").read_text(encoding="utf-8")
ROWS = [json.loads(line) for line in METADATA.splitlines()]


def turns(row):
    return row.get("turns", [row])


def rows_of(tier):
    return [row for row in ROWS if row["tier"] == tier]


def letters(text):
    return re.sub(r"\W", "", text.casefold())


FILE_NAMES = [turn["file_name"] for row in ROWS for turn in turns(row) if "file_name" in turn]


def test_there_are_eight_rows_for_each_tier():
    assert [(row["tier"], row["sample_id"]) for row in ROWS] == [
        (tier, f"{tier}/{number:02}") for tier in TIERS for number in range(1, 9)
    ]


@pytest.mark.parametrize("tier", TIERS)
def test_each_tier_has_three_voices_labelled_as_synthetic(tier):
    voices = {row["voice"] for row in rows_of(tier)}
    assert len(voices) >= 3
    assert voices <= set(VOICES)
    assert {row["speech"] for row in rows_of(tier)} == {"synthetic"}


@pytest.mark.parametrize("tier", WORD_COUNTS)
def test_requests_are_as_long_as_their_tier_says(tier):
    fewest, most = WORD_COUNTS[tier]
    for row in rows_of(tier):
        words = sum(len(turn["text"].split()) for turn in turns(row))
        assert fewest <= words <= most, row["sample_id"]


def test_conversations_end_with_the_user_and_only_the_user_is_heard():
    for row in rows_of("multi_turn"):
        assert row["turns"][-1]["role"] == "user"
        assert all(("file_name" in turn) == (turn["role"] == "user") for turn in row["turns"])


def test_a_blend_has_two_speakers():
    for row in rows_of("blended"):
        assert row["background_voice"] != row["voice"]
        assert row["background_text"] != row["text"]


def test_the_audio_folder_holds_just_the_named_files_in_under_5_mb():
    paths = list((BUNDLED_SAMPLES_FOLDER / "audio").glob("[!.]*"))
    assert sorted(f"audio/{path.name}" for path in paths) == sorted(FILE_NAMES)
    assert sum(path.stat().st_size for path in paths) < 5_000_000


@pytest.mark.parametrize("file_name", FILE_NAMES)
def test_a_file_has_unclipped_sound_between_quiet_ends(file_name):
    levels = np.abs(decode_file(BUNDLED_SAMPLES_FOLDER / file_name).samples)
    end = sample_count(0.2)
    assert levels[end:-end].mean() > 0.01
    assert levels.max() < 1
    assert max(levels[:end].max(), levels[-end:].max()) < 0.01


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["sample_id"])
def test_calls_are_valid_in_the_rows_domain(row):
    earlier = [call for turn in row.get("turns", ()) for call in turn.get("calls", ())]
    calls = [Call(**call) for call in (*earlier, *row["calls"])]
    assert row["calls"]
    assert (len(row["calls"]) > 1) == (row["tier"] == "multi_intent")
    assert validate(calls, bundled_registry(row["domain"])) == ()


def test_no_sentence_is_a_registry_example():
    examples = {letters(example) for tool in bundled_registry() for example in tool.examples}
    texts = [turn["text"] for row in ROWS for turn in turns(row)]
    texts += [row["background_text"] for row in rows_of("blended")]
    sentences = [sentence for text in texts for sentence in re.split(r"(?<=[.?!]) ", text)]
    repeated = [text for text in (*texts, *sentences) if letters(text) in examples]
    assert repeated == []
