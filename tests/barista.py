"""The example agents at the counter: real recordings of coffee orders, through the command."""

import json

from tests.support import voiceprobe
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.asr.whisper_files import find_whisper

NOISE = ("--noise", "babble", "--snr", "5")


def whisper_folder():
    """Whisper base as faster-whisper loads it, which `make models` has fetched."""
    return str(find_whisper("base"))


def take_orders(barista, system, out, count, *flags):
    """The records of a seeded draw. None may fail to run."""
    voiceprobe("eval", barista, "--system", system, "--limit", count, "--out", out, *flags)
    records = list(SavedRun(out).records())
    assert len(records) == count
    assert [record.error for record in records if record.failed_to_run] == []
    return records


def take_twenty_clean_and_in_noise(barista, system, folder, *flags):
    """Prints and returns how many were right, and how many had the right tool, in each."""
    found = {}
    for name, noise in {"clean": (), "babble at 5 dB": NOISE}.items():
        records = take_orders(barista, system, folder / name, 20, *noise, *flags)
        found[name] = {
            "right": sum(record.is_right for record in records),
            "right_tool": sum(record.score.tool_accuracy for record in records),
            "heard": [record.transcript for record in records],
        }
    clean, noisy = (each.pop("heard") for each in found.values())
    print(json.dumps(found))
    assert sum(map(bool, clean)) >= 18
    assert clean != noisy, "The noise never reached the agent."
    assert found["clean"]["right_tool"] >= 14
    return found
