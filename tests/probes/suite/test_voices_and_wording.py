import numpy as np
import pytest

import voiceprobe
from tests import running
from tests.mock_server import failure
from tests.probes.authoring.test_speak import SpeechServer, piper, tone  # noqa: F401
from tests.probes.suite.test_wording_variants import TOOLS, command
from tests.running import wording
from tests.scripted import Scripted
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.blocks import Chart, Finding, Note
from voiceprobe.probes.datasets.sample import Dataset, Sample, SampleTurn, take_dataset
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.outcomes import ToolMark, save_mark
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite import voices
from voiceprobe.probes.suite.probe import blocks_of
from voiceprobe.probes.suite.wording import findings
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation

RIGHT, WRONG = "setVolume(level=15)", "setVolume(level=50)"
LABEL = Expectation.from_text(RIGHT)
SAID = "Set the volume to 15"
AS_TEXT = Condition(as_text=True)
LOW, HIGH = (decode_bytes(tone(pitch_hz).body, "tone") for pitch_hz in (200, 800))


class Answering(Scripted):
    def __init__(self, answer):
        super().__init__()
        self.answer = answer

    def predict(self, request):
        self.requests.append(request)
        return Prediction(raw=self.answer(request.turns[-1]))


def mishears_high_voices(turn):
    crossings = np.count_nonzero(np.diff(np.signbit(turn.audio.samples)))
    return WRONG if crossings > 200 else RIGHT


def words(run):
    return " ".join(str(block) for block in blocks_of(run) if isinstance(block, Finding | Note))


def values(rates):
    return {name: (rate["value"], rate["count"]) for name, rate in rates.items()}


def test_a_take_in_many_voices_is_kept_apart_from_them_and_resumes(tmp_path):
    take, out = take_dataset([LOW], SAID, TOOLS, LABEL), tmp_path / "run"
    with SpeechServer(lambda asked: tone(800 if asked["voice"] == "ann" else 200)) as server:
        options = {"voice": ("ann", "bob"), "engine": server.url, "out": out}
        for _ in range(2):
            system = Answering(mishears_high_voices)
            running.voices(take, [system], Condition(), **options)
        assert (len(server.requests), system.requests) == (6, [])
        with pytest.raises(VoiceprobeError, match="other settings"):
            running.voices(take, [system], Condition(), rate=[1], **options)
    run = SavedRun(out)
    speech = voices.findings(run)["systems"]["scripted"]["speech"]
    assert list(speech) == ["not stated", "synthetic"]
    assert values(speech["synthetic"]["by_speaker"]) == {"ann": (0, 3), "bob": (1, 3)}
    assert values(speech["synthetic"]["by_rate"]) == dict.fromkeys(["0.8", "1", "1.25"], (0.5, 2))
    assert speech["synthetic"]["accuracy"]["utterances"] == 1
    assert "this one command only" in words(run)
    assert len(list(out.rglob("*.wav"))) == 6
    assert isinstance(run.sample("audio#voice1@0.8").turns[0].clip(), Clip)
    (chart,) = (block for block in blocks_of(run) if isinstance(block, Chart))
    assert chart.draw().to_dict()


def test_recordings_with_speakers_need_no_engine(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEPROBE_PIPER", "absent")
    rows = [
        (LOW, {"speaker": "Ada", "speech": "human"}),
        (HIGH, {"speaker": "Ben", "speech": "human"}),
        (LOW, {"speaker": "Cy"}),
        (tmp_path / "gone.wav", {"speaker": "Cy"}),
    ]
    samples = tuple(
        Sample(f"s{n}", (SampleTurn(audio=audio),), TOOLS, LABEL, tags=tags)
        for n, (audio, tags) in enumerate(rows)
    )
    run = running.voices(Dataset("own", samples), [Answering(mishears_high_voices)], Condition())
    found = voices.findings(run)["systems"]["scripted"]
    assert values(found["speech"]["human"]["by_speaker"]) == {"Ada": (1, 1), "Ben": (0, 1)}
    assert values(found["speech"]["not stated"]["by_speaker"]) == {"Cy": (1, 1)}
    assert found["failed"] == 1


def test_voices_says_what_a_take_lacks():
    for text, label, cause in (None, LABEL, "no words"), (SAID, None, "needs the right answer"):
        with pytest.raises(VoiceprobeError, match=cause):
            running.voices(take_dataset([LOW], text, TOOLS, label), [Scripted("")], Condition())


def test_a_system_that_takes_the_first_number_is_caught():
    def first_number(turn):
        numbers = [word for word in turn.text.replace(",", "").split() if word.isdigit()]
        return f"setVolume(level={numbers[0].replace('50', '15')})" if numbers else ""

    run = wording(command(SAID, RIGHT), [Answering(first_number)], AS_TEXT, variant=[])
    found = findings.findings(SavedRun(run.path))["systems"]["scripted"]["variants"]
    assert found["correction"]["took_rival"]["value"] == found["correction"]["broken"]["value"] == 1
    assert found["hesitation"]["broken"]["value"] == 0
    argument = found["sound_alike"]["by_argument"]["setVolume.level"]
    assert argument["confusions"] == [{"said": "50", "taken": "15", "count": 1}]
    assert (argument["errors"]["value"], argument["errors"]["utterances"]) == (0.5, 1)
    assert "It took the withdrawn value in 1." in words(run)


def test_a_run_is_finished_with_the_marks_that_it_began_with(tmp_path):
    def trials():
        options = {"text": "Set the fan speed to 3", "expect": "setFanSpeed(level=3)"}
        run = running.outcome("wording", system=Scripted(""), as_text=True, out=out, **options).run
        return [record.sample_id for record in run.records()]

    out = tmp_path / "run"
    save_mark("setFanSpeed", ToolMark(must_state=("level",)))
    whole, results = trials(), out / "results.jsonl"
    assert any("ambiguity" in sample_id for sample_id in whole)
    results.write_text(results.read_text().splitlines(keepends=True)[0])
    save_mark("setFanSpeed", ToolMark())
    assert trials() == whole
    # A finished run would pass for an answer about today's marks.
    with pytest.raises(VoiceprobeError, match="other settings"):
        trials()


def test_another_wrong_value_is_not_the_withdrawn_one():
    system = Scripted(RIGHT, "setVolume(level=1)")
    run = wording(command(SAID, RIGHT), [system], AS_TEXT, variant=["correction"])
    found = findings.findings(run)["systems"]["scripted"]["variants"]["correction"]
    assert (found["broken"]["value"], found["took_rival"]["value"]) == (1, 0)


@pytest.mark.parametrize(
    ("answer", "response"),
    [("How loud?", "asked"), ("", "did_nothing"), (WRONG, "guessed"), ("lampOn()", "other_action")],
)
def test_only_a_question_counts_as_asking(answer, response):
    run = wording(command(SAID, RIGHT), [Scripted(RIGHT, answer)], AS_TEXT, variant=["ambiguity"])
    found = findings.findings(run)["systems"]["scripted"]["variants"]["ambiguity"]
    assert [name for name in findings.RESPONSES if found[name]["value"]] == [response]


def test_variants_share_a_voice_and_one_that_is_not_spoken_is_no_finding():
    with SpeechServer(lambda asked: failure(400) if "50" in asked["input"] else tone()) as server:
        synthesis = {"voice": ("ann", "bob", "cy"), "engine": server.url}
        run = wording(command(SAID, RIGHT), [Scripted(RIGHT)], Condition(), **synthesis)
    assert len({request.json["voice"] for request in server.requests}) == 1
    found = findings.findings(run)
    assert list(found["unspoken"]) == ["text#sound_alike1"]
    assert "sound_alike" not in found["systems"]["scripted"]["variants"]
    assert found["finished"] == found["planned"] == 5


def test_with_nothing_to_drop_it_says_how_to_mark_a_value():
    with pytest.raises(VoiceprobeError, match=r"`must_state` TOOL\.ARG"):
        voiceprobe.wording(text="Fan to 3", expect="setFanSpeed(level=3)", variant="ambiguity")


@pytest.mark.acceptance
def test_piper_and_instant(piper):  # noqa: F811
    asked = {"text": "Set the volume to fifteen.", "expect": "setAudioVolume(level=15)"}
    spoken = voiceprobe.voices(**asked, voice="en_US-john-medium", rate=[1, 1.25])
    reworded = voiceprobe.wording(**asked, variant="sound-alike")
    assert all("volume" in each.transcript.lower() for each in spoken.results + reworded.results)
    assert (len(spoken.results), len(reworded.results)) == (2, 2)
