"""The preset `smol`, with its real weights."""

import pytest

import voiceprobe
from tests.support import sample_audio, write_systems


@pytest.mark.parametrize(
    ("prompt", "limit"),
    [
        ("audio2tool", 1),
        pytest.param("default", None, marks=pytest.mark.acceptance),
        pytest.param("audio2tool", None, marks=pytest.mark.acceptance),
    ],
)
def test_every_constrained_call_is_valid(prompt, limit):
    run = voiceprobe.evaluate("bundled", system="smol", prompt=prompt, limit=limit)
    calls = sum(len(result.calls) for result in run.results)
    figures = {key: run.summary[key] for key in ("samples", "tool_accuracy", "exact_match")}
    print(f"smol, {prompt} prompt: {calls} calls, {run.summary['invalid']} invalid, {figures}")
    assert [result.problems for result in run.results if result.problems] == []
    assert {result.status for result in run.results} == {"ok"}
    # A model that never called would pass the lines above.
    assert calls >= (len(run.results) if prompt == "audio2tool" else 1)


def test_a_prompt_that_does_not_fit_says_so():
    result = voiceprobe.run(text="honk", system="smol", plain=True, prompt="tagged")
    assert result.status == "error"
    assert "8,192" in result.error


@pytest.mark.acceptance
def test_another_whisper_size_and_a_transformers_recogniser():
    write_systems(
        '[a]\nbase = "instant"\nrecogniser = { model = "tiny" }\n'
        '[b]\nbase = "instant"\n'
        'recogniser = { kind = "transformers", model = "openai/whisper-tiny" }'
    )
    for name in "ab":
        result = voiceprobe.run(sample_audio("direct/02"), system=name)
        assert result.calls == [voiceprobe.Call("runNetworkSpeedTest")]
