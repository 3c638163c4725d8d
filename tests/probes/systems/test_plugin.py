"""What a plug-in may return. Anything else would be saved, and make its run unreadable."""

import pytest

import voiceprobe
from tests.support import write_systems
from voiceprobe.probes.exchange import Prediction

ANSWERS = {"raw": Prediction(raw=7), "transcript": Prediction(transcript=["fan", "on"])}


class Careless:
    def predict(self, request):
        return ANSWERS[request.turns[-1].text]


@pytest.mark.parametrize("field", ANSWERS)
def test_a_field_that_is_not_text_is_named(field, tmp_path, monkeypatch):
    (info := tmp_path / "careless-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: careless\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[voiceprobe.systems]\nodd = {__name__}:Careless\n")
    monkeypatch.syspath_prepend(tmp_path)
    write_systems('[careless]\ncaller = { kind = "plugin", entry_point = "odd" }')
    result = voiceprobe.run(text=field, system="careless")
    assert result.verdict == "failed"
    assert f" {field} " in result.error
