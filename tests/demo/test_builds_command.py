"""Builds on the command line: labelling scored predictions, and comparing three."""

from tests.support import write_rows
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.runs.saved import SavedRun


def test_three_builds_of_one_system_are_compared_as_a_trend(tmp_path, capsys):
    runs = [str(tmp_path / label) for label in ("v1", "v2", "v3")]
    for run, answer in zip(runs, ["openFrontTrunk()", "Pardon?", "openFrontTrunk()"], strict=True):
        file = write_rows(
            tmp_path / "ours.jsonl", [{"sample_id": "direct/01", "prediction": answer}]
        )
        assert main(["score", "bundled", str(file), "--out", run, "--build", run[-2:]]) == 0
    assert SavedRun(tmp_path / "v2").build("ours") == "v2"
    capsys.readouterr()
    assert main(["compare", *runs]) == 0
    trend = capsys.readouterr().out
    assert "Over 3 builds" in trend
    assert all(label in trend for label in ("v1", "v2", "v3"))
    main(["compare", *runs, "--decide"])
    assert "Over 3 builds" not in capsys.readouterr().out
