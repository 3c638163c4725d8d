from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.scripted import Scripted
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.datasets.opening import bundled_samples
from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.probes.live.takes import TakeLog
from voiceprobe.probes.runtime.progress import no_progress
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation


def attempt(log, system, snr_db=5, domains=()):
    trial = log.prepare(log.current, bundled_registry(*domains), Condition("white", snr_db))
    return log.attempt(log.current, trial, system)


def log_with_a_take():
    log = TakeLog()
    log.add(bundled_samples()[0], "sample")
    return log


def test_the_model_runs_only_for_something_new():
    log, system = log_with_a_take(), Scripted("honkHorn()")
    first = attempt(log, system)
    assert attempt(log, system) is first
    attempt(log, system, snr_db=4)
    attempt(log, system, snr_db=4, domains=["wearables"])
    assert attempt(log, system) is first
    assert [len(request.tools) for request in system.requests] == [152, 152, 13]


def test_two_askers_share_one_run():
    log, system = log_with_a_take(), Scripted("honkHorn()")
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda _: attempt(log, system), range(4)))
    assert len(system.requests) == 1


def test_a_new_label_rescores_every_result_of_the_take_without_the_model():
    log, system = log_with_a_take(), Scripted("honkHorn()")
    attempt(log, system)
    attempt(log, system, snr_db=0)
    assert [past.result.verdict for past in log.history] == ["wrong", "wrong"]
    log.relabel(log.current, Expectation.from_text("honkHorn()"))
    assert [past.result.verdict for past in log.history] == ["correct", "correct"]
    assert len(system.requests) == 2
    assert attempt(log, system, snr_db=1).result.verdict == "correct"


def test_a_label_is_left_out_where_its_tool_is_not_offered():
    log, system = log_with_a_take(), Scripted("findPairedPhone()")
    assert attempt(log, system, domains=["wearables"]).result.verdict == "valid"
    assert attempt(log, system).result.verdict == "wrong"


def test_a_data_sets_sample_is_fetched_and_keeps_only_tools_of_its_own():
    log, system, fetched = TakeLog(), Scripted("honkHorn()"), []
    lent = bundled_samples()[0]
    own = replace(lent, tools=bundled_registry("smart_home"))
    dataset = Dataset("set", (lent, own), fetch=lambda samples, _: fetched.extend(samples))
    for sample in dataset.samples:
        log.add_from(dataset, sample, "sample", no_progress)
        attempt(log, system, domains=["wearables"])
    assert fetched == [lent, own]
    assert [len(request.tools) for request in system.requests] == [13, 53]
    with pytest.raises(VoiceprobeError, match="no question"):
        log.add_from(dataset, replace(own, turns=()), "sample", no_progress)
