"""An agent that takes only audio: Whisper tiny, and rules with faults planted in them.

The true cause is known, since the rules can be given the true words: `misheard` if they then pass.
"""

import re
from collections import Counter

import pytest

import voiceprobe
from tests.support import require, write_rows
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.tts import installed_piper, speak
from voiceprobe.probes.authoring.speak import value_check
from voiceprobe.tools_registry.words import words_of

NAMES = ["Siobhan", "Niamh", "Saoirse", "Nguyen", "Joaquin", "Aoife", "Tadhg", "Xiomara", "Peter"]
ROWS = [
    *((f"Call {name} for me.", "call_contact", {"name": name}) for name in NAMES),
    *((f"Text {name} for me.", "text_contact", {"name": name}) for name in ("Peter", "Mary")),
    *((f"Set the volume to {level}.", "set_volume", {"level": level}) for level in (4, 7, 15, 40)),
    *((f"Turn the fan to {level}.", "set_fan", {"level": level}) for level in (3, 5, 9)),
    ("Call Mary, no wait, call Peter.", "call_contact", {"name": "Peter"}),
    ("Defog the windscreen.", "defog", {}),
    ("I cannot see through the glass.", "defog", {}),
]
TOOLS = [
    {
        "name": tool,
        "description": tool,
        "parameters": {
            "type": "object",
            "properties": {
                name: {"type": "string" if isinstance(value, str) else "integer"}
                for name, value in arguments.items()
            },
        },
    }
    for tool, arguments in {tool: arguments for _, tool, arguments in ROWS}.items()
]


def calls_for(text):
    """Planted: it calls when asked to text, the fan is one too high, and it takes no correction."""
    words = " ".join(words_of(text))
    if found := re.search(r"(?:call|text) (\w+)", words):
        return [{"name": "call_contact", "arguments": {"name": found[1].title()}}]
    if found := re.search(r"(volume|fan) \D*(\d+)", words):
        level = int(found[2]) + (found[1] == "fan")
        return [{"name": f"set_{found[1]}", "arguments": {"level": level}}]
    return [{"name": "defog", "arguments": {}}] if "defog" in words else []


@pytest.fixture(scope="module")
def hear():
    require(installed_piper(), "Piper is not installed")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(value_check, "_WHISPER_MODEL", "tiny")
        listener, heard = value_check.Listener("en", lambda *_: None), {}
    return lambda clip: heard.get(clip) or heard.setdefault(clip, listener.hear(clip))


def tally(rows, hear, folder, has_transcript, has_text):
    """How many causes were named rightly, wrongly, and not at all."""

    def agent(audio):
        heard = hear(Clip(audio))
        return {"calls": calls_for(heard)} | ({"transcript": heard} if has_transcript else {})

    if not (folder / "0.wav").exists():
        for number, clip in enumerate(speak([row[0] for row in rows], "en_GB-cori-high")):
            (folder / f"{number}.wav").write_bytes(clip.to_wav_bytes())
    listed, truth = [], {}
    for number, (text, tool, arguments) in enumerate(rows):
        calls = [{"name": tool, "arguments": arguments}]
        row = {"sample_id": str(number), "file_name": f"{number}.wav", "calls": calls}
        listed.append(row | ({"text": text} if has_text else {}))
        truth[str(number)] = "misheard" if calls_for(text) == calls else "misunderstood"
    file, out = write_rows(folder / "rows.jsonl", listed), folder / f"{has_transcript}-{has_text}"
    cases = voiceprobe.diagnose(file, tools=TOOLS, system=agent, out=out).summary["cases"]
    return Counter(
        {truth[case["sample_id"]]: "right", "unknown": "unknown"}.get(case["cause"], "wrong")
        for case in cases
    )


def test_a_misheard_name_is_told_from_a_planted_fault(hear, tmp_path):
    assert tally([ROWS[0], ROWS[15]], hear, tmp_path, True, True) == {"right": 2}


@pytest.mark.acceptance
def test_most_causes_are_named_and_none_wrongly(hear, tmp_path):
    found = {
        (has_transcript, has_text): tally(ROWS, hear, tmp_path, has_transcript, has_text)
        for has_transcript, has_text in [(True, True), (False, True), (True, False)]
    }
    print(found)
    assert not any(counts["wrong"] for counts in found.values())
    assert found[True, True]["right"] >= 0.85 * found[True, True].total()
    assert found[False, True]["right"] >= 0.5 * found[False, True].total()
    assert found[True, False]["right"] >= 0.2 * found[True, False].total()
