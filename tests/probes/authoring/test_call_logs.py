"""From call logs to a data set."""

import gzip
import json

import numpy as np
import pytest
import soundfile
import soxr

import voiceprobe.probes.authoring.call_logs.importer as importing
from tests.support import in_process, require, sample_audio, tool, write_rows
from tests.telephone_calls import barista_orders, boundary_errors_s, make_call
from voiceprobe import diagnose
from voiceprobe.probes.api.functions import import_calls
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.segment import Segment
from voiceprobe.probes.audio.tts import installed_piper
from voiceprobe.probes.authoring import collect
from voiceprobe.probes.authoring.call_logs.doubts import doubtful_first, doubts, repetitions
from voiceprobe.probes.authoring.collection import read_collection
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.tools_registry.errors import VoiceprobeError

RATE_HZ = 8000
TOOLS = [tool("fan", level={"type": "integer"}), tool("horn")]


def said(start_s, text="fan to three"):
    return {"role": "user", "content": text, "start": start_s, "end": start_s + 2.5}


def did(name="fan", arguments='{"level": 3}', **more):
    function = {"name": name, "arguments": arguments}
    calls = [{"id": name, "type": "function", "function": function}]
    return {"role": "assistant", "content": None, "tool_calls": calls, **more}


def write_call(folder, messages, name="call", side=1, hiss=0.0):
    """The caller speaks at 1, 9 and 17 s, and the agent at 5, 13 and 21 s."""
    voice = soxr.resample(decode_file(sample_audio("parametric/01")).samples, 16000, RATE_HZ)
    voice = voice[: int(2.5 * RATE_HZ)]
    sound = np.zeros((25 * RATE_HZ, 2), np.float32)
    sound[:, side] = np.random.default_rng(list(name.encode())).normal(0, hiss, len(sound))
    for number, start_s in enumerate(range(1, 22, 4)):
        sound[start_s * RATE_HZ :][: len(voice), (side + number) % 2] += voice / 2
    folder.mkdir(exist_ok=True)
    soundfile.write(folder / f"{name}.wav", sound, RATE_HZ, "ULAW")
    (folder / "tools.json").write_text(json.dumps(TOOLS))
    if messages:
        trace = {"recording": f"{name}.wav", "messages": messages}
        (folder / f"{name}.json").write_text(json.dumps(trace))
    return folder


@pytest.fixture
def logs(tmp_path):
    talk = [said(1, "honk"), did("horn", ""), said(9), did(), said(17, "fan to four"), did()]
    return write_call(tmp_path / "logs", talk)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "set"


@pytest.fixture
def no_whisper(monkeypatch):
    """For tests of where the turns are, which need not wait for their words."""
    monkeypatch.setattr(importing.Importer, "_transcribe", lambda self, call: None)


def test_a_real_trace_gives_each_turn_its_side_label_and_history(tmp_path, out):
    messages = [
        {"role": "system", "content": "You run a car."},
        {"role": "assistant", "content": [{"type": "text", "text": "Hello."}]},
        said(1, [{"type": "input_audio", "transcript": "fan up"}, {"type": "text", "text": "now"}]),
        did(),
        {"role": "tool", "tool_call_id": "fan", "content": '{"level": 3}'},
        did("horn", {}),
        {"role": "tool", "tool_call_id": "horn", "content": "beep"},
        {"role": "assistant", "content": "Done."},
        said(9, "thanks"),
        {"role": "assistant", "content": "Any time.", "tool_calls": None},
        said(17, "again please"),
        did(arguments='{"level": '),
        said(40, "hello?"),
    ]
    found = import_calls(write_call(tmp_path / "logs", messages), out=out)
    first, second, third = open_dataset(out).samples
    assert [str(call) for call in first.expectation.calls] == ["fan(level=3)", "horn()"]
    assert (first.turns[-1].text, first.context.system_prompt) == ("fan up now", "You run a car.")
    assert second.expectation.accepts_no_call
    assert [turn.results for turn in second.turns[2:4]] == [({"level": 3},), ("beep",)]
    assert second.turns[-1].audio == Segment(next((out / "audio").iterdir()), 9, 11.5, 1)
    assert third.expectation is None
    assert "the caller's turn 4" in found["notes"][0]
    assert "call/003 has no label" in found["notes"][1]
    assert [each.name for each in first.tools] == ["fan", "horn"]


def test_history_is_bounded(logs, out):
    import_calls(logs, out=out, history=1)
    assert [len(sample.turns) for sample in open_dataset(out).samples] == [1, 3, 3]


def test_importing_again_loses_no_review(logs, out):
    import_calls(logs, out=out)
    first, second, _ = read_collection(out).rows.values()
    collect.accept(out, first, "sound the horn", "none")
    collect.reject(out, second)
    before = (out / "metadata.jsonl").read_text()
    # Another day's call has the same name.
    write_call(logs / "later", [said(1), did()], hiss=0.001)
    found = import_calls(logs, out=out)
    assert (found["added"], found["already_there"]) == (1, 3)
    assert (out / "metadata.jsonl").read_text().startswith(before)


def test_a_late_trace_labels_the_turns_that_nobody_has_touched(logs, out, no_whisper):
    import_calls(logs / "call.wav", out=out, channel="right")
    rows = list(read_collection(out).rows.values())
    assert [row.sample.expectation for row in rows] == [None] * 3
    collect.accept(out, rows[0], "mine", "none")
    import_calls(logs, out=out)
    labels = [sample.tags["label"] for sample in open_dataset(out).samples]
    assert labels == ["accepted", "logged", "logged"]


def test_tools_given_later_become_the_sets(logs, out):
    tools = (logs / "tools.json").rename(logs.parent / "mine.json")
    assert "bundled tools are used" in import_calls(logs, out=out)["notes"][0]
    import_calls(logs, out=out, tools=tools)
    assert [each.name for each in open_dataset(out).samples[0].tools] == ["fan", "horn"]


def test_the_side_is_never_guessed(logs, out):
    with pytest.raises(VoiceprobeError, match="no trace shows which is the caller's"):
        import_calls(logs / "call.wav", out=out)
    assert not out.exists()
    assert "the sound is on channel 1" in import_calls(logs, out=out, channel="left")["notes"][0]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"recording": "bad.wav", "messages": [', "bad.json"),
        ("oops", "bad.json"),
        ('{"recording": "gone.wav", "messages": []}', "does not exist"),
        (json.dumps({"messages": [said(1000)]}), "no turn lies within"),
        (json.dumps({"messages": [{"role": "narrator"}]}), "narrator"),
    ],
)
def test_a_bad_log_is_named_and_the_others_come_in(logs, out, text, cause):
    write_call(logs, None, "bad", hiss=0.001)
    (logs / "bad.json").write_text(text)
    found = import_calls(logs, out=out, channel=1)
    (fault,) = found["faults"]
    assert (found["added"], cause in fault) == (3, True)


def test_eval_counts_the_labels_that_nobody_has_accepted(logs, out, tmp_path):
    in_process("import", logs, "--out", out)
    collect.accept(out, read_collection(out).rows["call/001"], None, None)
    printed = in_process("eval", out, "--as-text", "--out", tmp_path / "run").stdout
    sentence = "2 of 3 samples are labelled with the agent's own logged calls"
    assert sentence in " ".join(printed.split())
    in_process("report", tmp_path / "run")
    assert "2 of 3 samples are labelled" in (tmp_path / "run" / "report.html").read_text()
    assert '"unaccepted_logged_labels": 2' in in_process("eval", out, "--as-text", "--json").stdout


def test_a_sweep_says_so_too(logs, out, tmp_path):
    (agent := tmp_path / "agent.py").write_text("def honk(audio):\n    return 'horn()'\n")
    import_calls(logs, out=out)
    ran = in_process("sweep", out, "--system", f"{agent}:honk", "--out", tmp_path / "run")
    assert "3 of 3 samples are labelled with the agent's own" in " ".join(ran.stderr.split())


def test_turns_where_a_second_system_disagrees_come_first(logs, out, tmp_path):
    agent = tmp_path / "agent.py"
    agent.write_text("def honk(request):\n    return 'fan(level=3)'\n")
    talk = [said(1, "make it cool"), did(), said(9, "honk"), did("horn", "")]
    import_calls(write_call(logs, talk), out=out, second_system=f"{agent}:honk")
    first, second = doubtful_first(list(read_collection(out).rows.values()))
    assert (first.sample_id, str(first.sample.expectation)) == ("call/002", "horn()")
    assert "Its answer: fan(level=3)" in doubts(first)[0]
    assert doubts(second) == []


@pytest.mark.parametrize(
    ("earlier", "later", "is_repeat"),
    [
        ("call Siobhan", "Call Siobhan!", True),
        ("take me home", "please take me home now", True),
        ("call mum", "I said Tom", True),
        ("kitchen lights off", "no, the kitchen lights", True),
        ("turn on the kitchen lights", "turn on the bedroom lights", False),
        ("turn on the kitchen lights", "turn off the kitchen lights", False),
        ("set the fan to three", "set the fan to four", False),
        ("yes", "yes", False),
    ],
)
def test_a_caller_repeating_themselves(earlier, later, is_repeat):
    assert all(repetitions([earlier, later])) == is_repeat


def test_the_noise_between_turns_has_no_voice_in_it(tmp_path, out):
    # The trace misses two of the caller's turns, and all of the agent's.
    logs = write_call(tmp_path / "logs", [said(1), did()], hiss=0.003)
    found = import_calls(logs, out=out, channel=1, save_noise=True)
    (file,) = (out / "noise").iterdir()
    assert 4 < found["noise_s"] < 13
    assert np.abs(decode_file(file).samples).max() < 0.003 * 6
    in_process(
        "mix",
        sample_audio("parametric/01"),
        "--noise",
        found["noise"],
        "--out",
        tmp_path / "mix.wav",
    )


def test_digital_silence_is_no_noise(logs, out):
    assert (
        "digital silence"
        in in_process("import", logs, "--out", out, "--save-noise", status=1).stderr
    )
    assert not (out / "noise").exists()


def parts(dataset):
    audios = (sample.turns[-1].audio for sample in dataset.samples)
    return [(audio.start_s, audio.end_s, audio.channel) for audio in audios]


def test_a_nemo_manifest(logs, out):
    rows = [
        {"audio_filepath": "call.wav", "offset": start_s, "duration": 2, "text": "honk"}
        for start_s in (1, 9)
    ]
    manifest = write_rows(logs / "train.json", [rows[0] | {"calls": [], "lang": "en"}, rows[1]])
    dataset = open_dataset(manifest)
    assert parts(dataset) == [(1, 3, None), (9, 11, None)]
    assert dataset.samples[0].expectation.accepts_no_call
    assert dataset.samples[0].tags == {"language": "en"}
    assert [import_calls(manifest, out=out, channel=1)["added"] for _ in range(2)] == [2, 0]
    assert parts(open_dataset(out)) == [(1, 3, 1), (9, 11, 1)]


def test_lhotse_manifests(tmp_path, out):
    logs = write_call(tmp_path / "logs", None)
    source = {"type": "file", "channels": [0, 1], "source": "call.wav"}
    recording = {"id": "r", "sources": [source], "sampling_rate": RATE_HZ, "duration": 25}
    turn = {"id": "s", "recording_id": "r", "start": 1, "duration": 2, "channel": 1, "text": "honk"}
    cut = {"id": "c", "start": 8, "duration": 5, "channel": 1, "type": "MonoCut"}
    cut |= {"recording": recording, "supervisions": [turn]}
    (folder := logs / "manifests").mkdir()
    for name, row in {"recordings": recording, "supervisions": turn}.items():
        (folder / f"{name}.jsonl.gz").write_bytes(gzip.compress(json.dumps(row).encode()))
    assert parts(open_dataset(folder)) == [(1, 3, 1)]
    cuts = write_rows(folder / "cuts.jsonl", [cut, {"id": "m", "tracks": [], "type": "MixedCut"}])
    assert parts(open_dataset(cuts)) == [(9, 11, 1)]
    assert "Skipped cuts that are mixed" in import_calls(logs, out=out)["notes"][0]
    assert parts(open_dataset(out)) == [(9, 11, 1)]


def test_a_tables_start_and_end_cut_its_recording(logs):
    (logs / "turns.csv").write_text("file,start,end,channel\ncall.wav,1,3.5,right\ncall.wav,9,11,1")
    assert parts(open_dataset(logs / "turns.csv")) == [(1, 3.5, 1), (9, 11, 1)]


def errors_with_no_trace(shared_data, folder, calls, orders_a_call):
    require(installed_piper(), "Piper is not installed")
    orders, errors = barista_orders(shared_data / "barista"), []
    for number in range(calls):
        own = orders[number * orders_a_call :][:orders_a_call]
        echo_db = None if number % 3 else -25
        call = make_call(
            folder, f"c{number}", own, trace=False, channel=number % 2, echo_db=echo_db
        )
        found = import_calls(call.recording, out=folder / "set", channel=call.channel)
        assert found["added"] == len(own)
        errors += boundary_errors_s(call, open_dataset(folder / "set").samples)
    return errors


def test_a_short_call_is_cut_and_transcribed(shared_data, tmp_path):
    assert max(errors_with_no_trace(shared_data, tmp_path, 1, 2)) <= 0.3
    _, second = open_dataset(tmp_path / "set").samples
    assert [turn.role for turn in second.turns] == ["assistant", "user"] * 2
    assert "mocha" in second.turns[-1].text.lower()
    assert (second.expectation, second.tags["label"]) == (None, "transcribed")


@pytest.mark.acceptance
def test_every_real_order_is_found_within_three_tenths_of_a_second(
    shared_data, tmp_path, no_whisper
):
    errors = errors_with_no_trace(shared_data, tmp_path, 12, 10)
    print(f"{len(errors)} turns: median {np.median(errors):.2f} s, worst {max(errors):.2f} s")
    assert max(errors) <= 0.3


@pytest.mark.parametrize("order", ["012345", "543210", "024135", "135024", "103254", "013245"])
def test_the_times_decide_which_answer_is_whose(tmp_path, out, order):
    talk = []
    for level, start_s in enumerate((1, 9, 17)):
        answer = did(arguments={"level": level}, start=start_s + 4, end=start_s + 6)
        talk += [said(start_s), answer]
    import_calls(write_call(tmp_path / "logs", [talk[int(n)] for n in order]), out=out)
    for level, sample in enumerate(open_dataset(out).samples):
        assert str(sample.expectation) == f"fan(level={level})"
        told = [call.arguments["level"] for turn in sample.turns for call in turn.calls]
        assert told == list(range(level))
    assert level == 2


def test_a_slow_answer_stays_with_its_request(tmp_path, out):
    talk = [said(1), did(start=13, end=15), said(9, "hello?")]
    import_calls(write_call(tmp_path / "logs", talk), out=out)
    assert [str(each.expectation) for each in open_dataset(out).samples] == ["fan(level=3)", "None"]


def test_a_label_may_count_hours_from_the_start_of_the_call(logs, out):
    trace = json.loads((logs / "call.json").read_text()) | {"started_at": "2026-03-05T14:30:00Z"}
    (logs / "call.json").write_text(json.dumps(trace))
    at = tool("remind", at={"type": "string"})
    import_calls(logs, out=out, tools=[*TOOLS, at])
    collect.accept(
        out, read_collection(out).rows["call/001"], None, 'remind(at=date("in 2 hours"))'
    )
    (call,) = open_dataset(out).samples[0].expectation.calls
    assert call.example().arguments == {"at": "2026-03-05T16:30:00+00:00"}


def test_a_manifest_with_no_channel_does_not_bring_the_agents_side(logs, out):
    def imported(name, *starts_s):
        rows = [{"audio_filepath": "call.wav", "offset": at_s, "duration": 2} for at_s in starts_s]
        return import_calls(write_rows(logs / f"{name}.jsonl", rows), out=out / name)

    assert imported("callers", 1, 9)["channels"] == {"1": 1}
    assert parts(open_dataset(out / "callers")) == [(1, 3, 1), (9, 11, 1)]
    assert "heard together" in imported("both", 1, 5)["notes"][0]


def test_a_later_turn_that_was_heard_in_full_is_diagnosed(tmp_path, out):
    require(installed_piper(), "Piper is not installed")
    asks = {"role": "assistant", "content": "Shall I?"}
    talk = [said(1, "honk"), did("horn", ""), said(9), did(), said(17, "again"), did()]
    write_call(tmp_path / "logs", talk, "done")
    write_call(tmp_path / "logs", [said(1, "fan"), asks, said(9), did()], "open", hiss=0.001)
    import_calls(tmp_path / "logs", out=out)

    def agent(audio):
        return {"calls": [], "transcript": "fan to three"}

    cases = diagnose(out, system=agent, where={"turn": "2"}, out=tmp_path / "run").summary["cases"]
    shown = {case["sample_id"]: "heard every word" in json.dumps(case) for case in cases}
    assert shown == {"done/002": True, "open/002": False}
