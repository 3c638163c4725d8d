"""The streaming caller against an agent with a simple endpointer, on a clock that skips sleeps."""

import asyncio
from dataclasses import replace

import numpy as np
import pytest

from tests.virtual_clock import run_virtually
from voiceprobe.probes.audio import levels
from voiceprobe.probes.audio.clip import Clip
from voiceprobe.probes.audio.condition import Cabin, Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.mixing import mix, noise_around
from voiceprobe.probes.audio.vad import speech_spans
from voiceprobe.probes.audio.writing import write_audio
from voiceprobe.probes.datasets.sample import SampleTurn, spoken_sample
from voiceprobe.probes.findings.result import result_card
from voiceprobe.probes.systems.agents.session import Event, Session, responder
from voiceprobe.probes.systems.agents.streaming import HELLO_FILE
from voiceprobe.probes.systems.agents.streaming_spec import StreamingSpec
from voiceprobe.probes.systems.front_end import give
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec import SystemSpec
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Call

TOOLS = bundled_registry("smart_car")
CLEAN = Condition()


def fan(level):
    return Call("setFanSpeed", {"level": level})


def sound(*seconds):
    """Vowels and silences in turn."""
    vowel = np.sin(2 * np.pi * np.outer(np.arange(80000) / 16000, [220, 440, 660, 880])).mean(1)
    pieces = [vowel[: round(s * 16000)] * (0.6 * (1 - i % 2)) for i, s in enumerate(seconds)]
    return Clip(np.concatenate(pieces))


COMMAND = sound(0, 0.5, 1, 2)


class Agent(Session):
    """After 0.4 s of quiet it plays its next turn: numbers are waits, and the rest events."""

    def __init__(self, turns, greeting):
        super().__init__()
        self.turns, self.greeting = list(turns), greeting
        self.heard, self.results, self.tasks = [], [], []
        self.quiet_frames, self.one_at_a_time = None, asyncio.Lock()

    async def open(self):
        self.tasks.append(asyncio.create_task(self.play(self.greeting)))

    async def send_audio(self, samples):
        self.heard.append(samples)
        if levels.power(samples) > 0.003:
            self.quiet_frames = 0
        elif self.quiet_frames is not None:
            self.quiet_frames += 1
            if self.quiet_frames == 20 and self.turns:
                self.tasks.append(asyncio.create_task(self.play(self.turns.pop(0))))

    async def play(self, steps):
        async with self.one_at_a_time:
            for step in steps:
                if isinstance(step, int | float):
                    await asyncio.sleep(step)
                elif isinstance(step, Call):
                    self.events.put_nowait(Event("call", call=step))
                    if self.respond:
                        self.results.append(await self.respond(step))
                elif step == "audio":
                    self.events.put_nowait(Event("audio", audio=sound(2, 0.5).samples))
                else:
                    self.events.put_nowait(Event(*step.split(":")))

    async def send_text(self, text):
        raise AssertionError

    async def close(self):
        pass


@pytest.fixture
def ask(monkeypatch):
    monkeypatch.setattr(asyncio, "run", run_virtually)

    def run(*turns, clips=(COMMAND,), label="setFanSpeed(level=3)", greeting=(), **given):
        agent = run.agent = Agent(turns, greeting)

        class Spec(StreamingSpec):
            kind: str = "scripted"

            def session(self, system, request):
                agent.respond = responder(request) if given.get("waits_for_results") else None
                return agent

        spec = SystemSpec.model_construct(name="bot", caller=Spec(), **given.get("system", {}))
        sample = spoken_sample([clips[-1]], TOOLS, Expectation.from_text(label))
        earlier = [SampleTurn("user", clip) for clip in clips[:-1]]
        sample = replace(sample, turns=(*earlier, *sample.turns))
        run.trial = prepare(sample, given.get("condition", CLEAN))
        return run_prepared(run.trial, build_system(spec))

    return run


def test_time_runs_from_the_last_word_and_not_from_the_file_or_the_greeting(ask):
    result = ask(
        ["transcript:fan three", 0.3, fan(3), 0.2, "reply:Done.", "audio", "done"],
        greeting=["busy", 2, "reply:Welcome!", "audio", "done"],
    )
    assert (result.verdict, result.reply) == ("correct", "Done.")
    assert result.prediction.transcript == "fan three"
    timing_ms = result.to_record().timing_ms
    assert timing_ms == pytest.approx({"wait": 700, "first_audio": 900, "total": 700}, abs=21)
    assert result_card(result).time_ms == pytest.approx(timing_ms["total"])
    assert result.prediction.reply_audio.duration_s == 2.5
    # The greeting was heard out before the first word.
    assert speech_spans(Clip(np.concatenate(ask.agent.heard)))[0][0] > 4


def test_a_breath_after_the_last_word_does_not_shorten_the_wait(ask):
    breath = sound(0.3, 2).samples / 100
    result = ask([fan(3), "done"], clips=[Clip(np.concatenate([sound(0, 0.5, 1).samples, breath]))])
    assert result.prediction.timing_ms["total"] == pytest.approx(400, abs=21)


@pytest.mark.parametrize("work_s", [0.1, 3])
def test_both_calls_are_scored_when_it_ends_the_turn_at_a_pause(ask, work_s):
    result = ask(
        [work_s, fan(2), "done"], [work_s, fan(3), "done"], clips=[sound(0, 0.3, 1, 0.8, 0.5, 0.1)]
    )
    assert (result.verdict, result.calls) == ("wrong", (fan(2), fan(3)))
    is_early = work_s < 1
    note = "It called setFanSpeed 0.8 s before the speech had ended."
    assert (note in result.notes) == ("early" in result.prediction.timing_ms) == is_early
    assert result.prediction.timing_ms["total"] == pytest.approx(500 if is_early else 5100, abs=21)


def test_it_may_go_on_from_a_result_after_saying_done(ask):
    result = ask([fan(3), "done", 5, fan(1), "reply:Both.", "done"], waits_for_results=True)
    assert result.calls == (fan(3), fan(1))
    assert len(ask.agent.results) == 2


def test_only_the_last_turns_calls_are_scored_in_one_conversation(ask):
    result = ask([fan(1), "audio", "done"], [fan(3), "done"], clips=[COMMAND, COMMAND])
    assert (result.verdict, result.calls) == ("correct", (fan(3),))


def test_a_call_between_turns_is_noted_whichever_turn_it_follows(ask):
    late = ["done", 1.5, fan(1)]
    result = ask(late, ["done"], [fan(3), "done"], clips=[sound(0, 0.3, 1)] * 3)
    assert result.calls == (fan(3),)
    assert "Before it was spoken to, it called setFanSpeed(level=1)" in result.notes[-1]


def test_silence_is_a_choice_only_if_it_then_answers_a_hello(ask):
    result = ask([], ["reply:Yes.", "done"], label="none")
    assert (result.verdict, result.reply) == ("correct", "")
    assert "total" not in result.prediction.timing_ms
    assert "so it was listening" in result.notes[-1]
    assert speech_spans(decode_file(HELLO_FILE))


@pytest.mark.parametrize(
    ("turns", "cause"),
    [
        ([], "finished no answer in 10 s, and none to"),
        ([["reply:One moment."]], "and none to"),
        ([["reply:One moment.", 12.5, fan(3), "done"]], "only once all was quiet"),
        ([["transcript:fan"], ["transcript:hello"]], "and none to"),
        ([[12.5, fan(3), "done"]], "only once all was quiet"),
        ([["busy", fan(3)]], "had not finished 60 s after the words, though it had called"),
        ([["failed:It dropped the line."]], "It dropped the line."),
        ([["hidden:It hid a call.", "reply:Done.", "done"]], "It hid a call."),
    ],
)
def test_what_is_no_answer_fails_with_its_cause_though_no_call_was_wanted(ask, turns, cause):
    result = ask(*turns, label="none")
    assert result.verdict == "failed"
    assert cause in result.error


def test_noise_that_keeps_it_listening_after_its_call_is_stopped(ask, monkeypatch):
    hear = Agent.send_audio

    async def finish_in_silence(agent, samples):
        if not samples.any() and agent.heard[-1].any():
            agent.events.put_nowait(Event("done"))
        await hear(agent, samples)

    monkeypatch.setattr(Agent, "send_audio", finish_in_silence)
    result = ask(["busy", 2, fan(3), "hearing"], condition=Condition("white", 20))
    assert (result.verdict, result.calls) == ("correct", (fan(3),))
    assert result.prediction.timing_ms["total"] == pytest.approx(2400, abs=21)


def test_the_mix_is_sent_whole_amid_its_noise_and_all_passes_the_front_end(ask):
    halved = give(lambda samples, rate_hz: samples / 2)
    condition = Condition("white", 20)
    result = ask(["busy", 40, fan(3), "done"], condition=condition, system={"front_end": halved})
    assert result.prediction.timing_ms["total"] == pytest.approx(40400, abs=21)
    heard, (mixed,) = np.concatenate(ask.agent.heard) * 2, ask.trial.mixes
    assert np.array_equal(heard[16000 : 16000 + len(mixed.clip.samples)], mixed.clip.samples)
    for second in heard[:16000], heard[-16000:]:
        assert levels.power(second) == pytest.approx(levels.power(mixed.noise.samples), rel=0.1)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"effects": ["room=0.3", "speed=1.25", "clipping=12"]},
        {"second_speaker": {"source": "bundled:direct/01", "offset_s": -0.5}},
        {"snr_db": None, "cabin": Cabin("parked", -20)},
    ],
)
def test_the_noise_goes_on_with_no_seam(tmp_path, changes):
    hum = np.sin(2 * np.pi * 31 * np.arange(160000) / 16000) * 0.02
    write_audio(Clip(hum), tmp_path / "hum.wav")
    mixed = mix(COMMAND, Condition(**{"noise": tmp_path / "hum.wav", "snr_db": 20} | changes))
    before, after = noise_around(mixed, 800)
    whole = np.concatenate([before, (mixed.added_noise or mixed.noise).samples, after])
    assert np.abs(np.diff(whole)).max() < 0.02 * np.abs(whole).max()


def test_the_noise_around_goes_down_the_same_telephone_line():
    mixed = mix(COMMAND, Condition("white", 0, effects=["telephone"]))
    within = levels.power(mixed.clip.samples[-24000:])
    assert within < levels.power(mixed.added_noise.samples) / 2
    assert levels.power(noise_around(mixed, 24000)[1]) == pytest.approx(within, rel=0.1)
