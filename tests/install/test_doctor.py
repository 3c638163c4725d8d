"""What a user is told of the parts that an install lacks."""

import sys

from voiceprobe.probes.checkup import check_machine
from voiceprobe.probes.runtime import builds
from voiceprobe.probes.runtime.extras import how_to_add


def test_packages_of_an_extra_are_asked_for_as_that_extra_and_torch_is_kept(monkeypatch):
    monkeypatch.setattr(builds, "installed_build", lambda: builds.Build("2.9.1", (12, 8)))
    assert how_to_add("torchaudio", "peft", "mistral-common") == (
        "torchaudio and the speechlm extra "
        '(pip install torchaudio==2.9.1 "mistral-common>=1.11.5" "peft>=0.17" torch==2.9.1)'
    )


def test_doctor_says_how_to_add_each_absent_extra(monkeypatch):
    for module in "distributed", "google.genai":
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setenv("VOICEPROBE_PIPER", sys.executable)
    found = {finding.subject: finding for finding in check_machine()}
    assert found["Extras"].detail == "local, openai, piper, quantize, speechlm, utmos"
    assert found["[cluster]"].state == found["[gemini]"].state == "missing"
    assert 'the gemini extra (pip install "google-genai' in found["[gemini]"].detail
