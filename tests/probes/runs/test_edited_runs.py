"""A run with any one value of another type is read, or refused with a message."""

import json
import random
import shutil

import pytest

from tests.support import ROOT
from voiceprobe.demo.cli.main import main

FIXTURES = ROOT / "tests/fixtures"
OTHER_VALUES = (None, 7, "x", [7], {"x": 7})
RUNS = ("run-v2", "conversation-run-v2")


def places(value, path=()):
    inner = enumerate(value) if isinstance(value, list) else ()
    for key, item in value.items() if isinstance(value, dict) else inner:
        yield (*path, key), item
        yield from places(item, (*path, key))


def documents(file):
    text = file.read_text()
    return list(map(json.loads, text.splitlines() if file.suffix == ".jsonl" else [text]))


def edits(run):
    for name in "run.json", "results.jsonl":
        for path, value in places(documents(FIXTURES / run / name)[:1]):
            for other in OTHER_VALUES:
                if type(other) is not type(value):
                    yield name, path, other


def edited(run, folder, name, path, value):
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(FIXTURES / run, folder)
    holder = stored = documents(folder / name)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    (folder / name).write_text("".join(json.dumps(item) + "\n" for item in stored))
    return str(folder)


@pytest.mark.parametrize("run", RUNS)
@pytest.mark.parametrize("count", [10, pytest.param(None, marks=pytest.mark.acceptance)])
def test_no_edit_gives_a_traceback(run, count, tmp_path, capsys):
    tried, crashes = list(edits(run)), {}
    for edit in random.Random(0).sample(tried, count or len(tried)):
        folder = edited(run, tmp_path / "run", *edit)
        for command in (
            ["score", folder],
            ["compare", str(FIXTURES / run), folder],
            ["report", folder, "--out", str(tmp_path / "report.html")],
        ):
            try:
                if main(command) == 2:
                    break
            except Exception as error:
                crashes[edit[:2]] = command[0], edit[2], repr(error)
        capsys.readouterr()
    assert not crashes, "\n".join(map(str, crashes.items()))


@pytest.mark.parametrize(
    ("edit", "said"),
    [
        (("results.jsonl", (1, "timing_ms"), "x"), "line 2 is not a result. Expected `object`"),
        (("results.jsonl", (0, "score", "exact_match"), "1"), "got `str` at `score.exact_match`"),
        (("run.json", (0, "samples"), "4"), "got `str` at `samples`"),
    ],
)
def test_the_refusal_names_the_field(edit, said, tmp_path, capsys):
    assert main(["score", edited("run-v2", tmp_path / "run", *edit)]) == 2
    assert said in " ".join(capsys.readouterr().err.split())
