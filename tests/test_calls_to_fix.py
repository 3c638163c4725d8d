"""From end to end: telephone calls come in, a sweep breaks them, and two fixes are proved."""

import json

import pytest

import voiceprobe
from tests.telephone_calls import barista_orders, boundary_errors_s, make_call
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.mend.proof import Mended

_MOST_OFF_S = 0.3


def mended(barista, folder, calls, turns, snrs_db):
    orders, logs = barista_orders(barista), folder / "logs"
    made = [
        make_call(logs, f"call-{n}", orders[n * turns : (n + 1) * turns], channel=n % 2)
        for n in range(calls)
    ]
    # Without its times, a trace leaves the turns to be found in the audio.
    for call in made:
        trace = json.loads(call.trace.read_text())
        for message in trace["messages"]:
            del message["start"], message["end"]
        call.trace.write_text(json.dumps(trace | {"user_channel": call.channel}))
    voiceprobe.import_calls(logs, out=folder / "calls", tools=barista / "tools.json", history=0)
    samples = open_dataset(str(folder / "calls")).samples
    errors_s = [error for call in made for error in boundary_errors_s(call, samples)]
    assert len(samples) == calls * turns
    assert max(errors_s) <= _MOST_OFF_S

    swept = voiceprobe.sweep(
        folder / "calls", plain=True, noise="babble", snr_db=snrs_db, out=folder / "sweep"
    )
    words = voiceprobe.vocabulary(swept, out=folder / "words")
    both = voiceprobe.ask_back(words, out=folder / "both")
    return max(errors_s), words, both


def proof_of(words, both):
    """Both fixes' figures, once it is sure that they rest on calls that chose neither."""
    run = SavedRun(both.folder)
    held_out = Mended(run).held_out
    assert held_out == Mended(SavedRun(words.folder)).held_out
    halves = {True: set(), False: set()}
    for sample in run.dataset.samples:
        halves[sample.sample_id in held_out].add(sample.tags["conversation"])
    assert all(halves.values())
    assert not halves[True] & halves[False]
    assert (words.folder / "vocabulary.txt").read_text().split()
    proof = both.summary["together"] or words.summary["held_out"]
    assert proof["right"]["rows"] == len(held_out)
    return proof


def test_a_few_calls_go_the_whole_way(shared_data, tmp_path):
    _, words, both = mended(shared_data / "barista", tmp_path, calls=4, turns=1, snrs_db=[0])
    assert proof_of(words, both)["right"]["before"]["value"] < 1


@pytest.mark.acceptance
def test_the_fixes_gain_on_the_other_half(shared_data, tmp_path):
    off_s, words, both = mended(shared_data / "barista", tmp_path, 24, 5, snrs_db=[15, 5])
    proof, alone = proof_of(words, both), words.summary["held_out"]
    print(f"Worst turn: {off_s:.2f} s. Ask below {both.summary['ask_below']}.")
    print(json.dumps({"vocabulary": alone, "with the threshold": proof}))
    assert alone["right"]["after"]["value"] > alone["right"]["before"]["value"]
    assert proof["wrong_actions"]["after"]["value"] < proof["wrong_actions"]["before"]["value"]
