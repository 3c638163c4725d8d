"""What each kind of run prints, stores and reports, seen from outside.

`golden/data` holds what programs read, which must not change. `golden/text` holds what people read.
To rewrite both, and then read the diff: REWRITE_PINS=1 pytest tests/pins
"""

import functools
import json
import shutil
from pathlib import Path

import pytest

import voiceprobe
from tests.mock_server import MODEL, MockServer
from tests.pins.bench import command_line, furnish, working_in
from tests.pins.golden import check, json_text, page_text, steady, steady_text, words

BOTH = "--system steady --system shaky"
SYSTEMS = ["steady", "shaky"]
TAKE = "set/500.wav --tools set/tools.json --expect 'setFanSpeed(level=3)'"

# Each run's command, and the same in Python.
RUNS = {
    "eval": (
        "eval set --system steady --by speaker",
        lambda out: voiceprobe.evaluate("set", system="steady", by="speaker", out=out),
    ),
    "eval-noisy": (
        "eval set --system shaky --noise white --snr 15 --effect clipping=1 --fail-under 90%",
        None,
    ),
    "eval-two": (f"eval set {BOTH} --as-text", None),
    "score": (
        "score set predictions.jsonl",
        lambda out: voiceprobe.score("set", "predictions.jsonl", out=out),
    ),
    "sweep": (
        f"sweep set {BOTH} --noise white --snr 20,5,-15",
        lambda out: voiceprobe.sweep(
            "set", system=SYSTEMS, noise="white", snr_db=[20, 5, -15], out=out
        ),
    ),
    "cabins": (
        "sweep set --system steady --speech-level -20 "
        "--cabin parked=parked.wav --cabin fast=fast.wav",
        lambda out: voiceprobe.sweep(
            "set",
            system="steady",
            cabins={"parked": "parked.wav", "fast": "fast.wav"},
            speech_level=-20,
            out=out,
        ),
    ),
    "breakpoint": (
        f"breakpoint set {BOTH} --noise white --limit 3",
        lambda out: voiceprobe.breaking_point(
            "set", system=SYSTEMS, noise="white", limit=3, out=out
        ),
    ),
    "diagnose": (
        f"diagnose set {BOTH} --noise white --snr 5",
        lambda out: voiceprobe.diagnose("set", system=SYSTEMS, noise="white", snr_db=5, out=out),
    ),
    "voices": (
        f"voices set {BOTH}",
        lambda out: voiceprobe.voices("set", system=SYSTEMS, out=out),
    ),
    "wording": (
        f"wording set {BOTH} --as-text --limit 3",
        lambda out: voiceprobe.wording("set", system=SYSTEMS, as_text=True, limit=3, out=out),
    ),
    "false-actions": (
        f"false-actions set {BOTH} --trials 1 --kinds silence,noise,commands",
        lambda out: voiceprobe.false_actions(
            "set", system=SYSTEMS, trials=1, kinds=["silence", "noise", "commands"], out=out
        ),
    ),
    "false-actions-text": (
        "false-actions set --system steady --trials 2 --as-text",
        lambda out: voiceprobe.false_actions(
            "set", system="steady", trials=2, as_text=True, out=out
        ),
    ),
    "endpointing": (
        "endpointing bundled --where tier=direct --limit 2 --noise white --snr 20",
        lambda out: voiceprobe.endpointing(
            "bundled", where={"tier": ["direct"]}, limit=2, noise="white", snr_db=20, out=out
        ),
    ),
    "converse": (
        f"converse talk {BOTH}",
        lambda out: voiceprobe.converse("talk", system=SYSTEMS, out=out),
    ),
    "latency": (
        "latency set --system steady --limit 3",
        lambda out: voiceprobe.latency("set", system=["steady"], limit=3, out=out),
    ),
}
# Commands that store no run: the runs that each reads, the command, and the same in Python.
ANSWERS = {
    "run": (
        [],
        f"run {TAKE} --system steady --noise white --snr 10",
        lambda: voiceprobe.run(
            "set/500.wav",
            tools="set/tools.json",
            expect="setFanSpeed(level=3)",
            system="steady",
            noise="white",
            snr_db=10,
        ).to_dict(),
    ),
    "run-two": ([], f"run {TAKE} {BOTH} --noise white --snr 0", None),
    "compare": (
        ["eval", "eval-noisy"],
        "compare runs/eval runs/eval-noisy",
        lambda: voiceprobe.compare("runs/eval", "runs/eval-noisy"),
    ),
    "compare-gated": (
        ["eval", "eval-noisy"],
        "compare runs/eval runs/eval-noisy --fail-on-regression --fail-under 90%",
        lambda: voiceprobe.compare(
            "runs/eval", "runs/eval-noisy", fail_on_regression=True, fail_under=0.9
        ),
    ),
    "decide": (
        ["sweep", "false-actions"],
        "compare runs/sweep runs/false-actions "
        "--min-accuracy 60% --at-snr 5 --max-false-actions 50%",
        lambda: voiceprobe.decide(
            ["runs/sweep", "runs/false-actions"],
            min_accuracy=0.6,
            at_snr_db=5,
            max_false_actions=0.5,
        ),
    ),
}
WHOLE_RECORDS = 2


@pytest.fixture(scope="module")
def furnished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pins").resolve()
    furnish(folder)
    return folder


@pytest.fixture
def folder(furnished, private_data_folder):
    with working_in(furnished):
        yield furnished


@functools.cache
def made(name, folder):
    return command_line(f"{RUNS[name][0]} --out runs/{name} --json")


def printed_json(printed):
    assert printed.out, printed.err
    return json.loads(printed.out)


def unplaced(summary):
    """Only the command line always says where the run is."""
    return summary | {"run": None}


def terminal_text(printed, folder):
    return words(
        steady_text(f"exit {printed.status}\n{printed.out}\nstderr:\n{printed.err}", folder)
    )


def records(path, folder):
    """The first few whole. Of each later one, what differs from the one before."""
    shown, before = [], {}
    for index, line in enumerate(path.read_text(encoding="utf-8").splitlines()):
        record = steady(json.loads(line), folder)
        shown.append(record if index < WHOLE_RECORDS else changes(before, record))
        before = record
    return "".join(f"{json.dumps(record, ensure_ascii=False)}\n" for record in shown)


def changes(before, after):
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    changed = {
        k: changes(before.get(k), v) for k, v in after.items() if k not in before or before[k] != v
    }
    return changed if list(before) == list(after) else changed | {"<keys>": " ".join(after)}


@pytest.mark.parametrize("name", RUNS)
def test_a_runs_data(name, folder):
    printed, run = made(name, folder), Path("runs", name)
    data = {
        "exit": printed.status,
        "--json": printed_json(printed),
        "run.json": json.loads((run / "run.json").read_text(encoding="utf-8")),
    }
    check(f"data/{name}.json", json_text(steady(data, folder)) + "\n")
    check(f"data/{name}.results.jsonl", records(run / "results.jsonl", folder))


@pytest.mark.parametrize("name", RUNS)
def test_a_resumed_runs_text(name, folder):
    made(name, folder)
    results = Path("runs", name, "results.jsonl")
    before = results.read_bytes()
    printed = command_line(f"{RUNS[name][0]} --out runs/{name}")
    check(f"text/{name}.terminal.txt", terminal_text(printed, folder))
    assert results.read_bytes() == before


@pytest.mark.parametrize("name", RUNS)
def test_a_runs_report(name, folder):
    made(name, folder)
    printed = command_line(f"report runs/{name} --out {name}.html")
    assert printed.status == 0, printed.err
    page = Path(f"{name}.html").read_text(encoding="utf-8")
    check(f"text/{name}.report.txt", steady_text(page_text(page), folder))


@pytest.mark.parametrize("name", [name for name, (_, function) in RUNS.items() if function])
def test_python_gives_the_same_summary(name, folder):
    printed = steady(printed_json(made(name, folder)), folder)
    summary = steady(RUNS[name][1](f"python/{name}").summary, folder)
    summary = json.loads(json.dumps(summary).replace(f"python/{name}", f"runs/{name}"))
    if isinstance(printed, list):
        assert list(map(unplaced, summary["systems"])) == list(map(unplaced, printed))
    else:
        assert unplaced(summary) == unplaced(printed)


@pytest.mark.parametrize("name", ANSWERS)
def test_an_answer(name, folder):
    runs, line, function = ANSWERS[name]
    for run in runs:
        made(run, folder)
    printed = command_line(f"{line} --json")
    answer = steady(printed_json(printed), folder)
    check(f"data/{name}.json", json_text({"exit": printed.status, "--json": answer}) + "\n")
    check(f"text/{name}.terminal.txt", terminal_text(command_line(line), folder))
    if function:
        assert steady(function(), folder) == answer


def test_judging(folder):
    made("eval", folder)
    shutil.copytree("runs/eval", "judged")
    imported = command_line("judge judged --import verdicts.csv --as ann")
    assert imported.status == 0, imported.err

    def verdict(request):
        choice = "fail" if b"Lock up the car" in request.body else "pass"
        return json.dumps({"verdict": choice, "reason": "As scripted."})

    with MockServer(verdict) as server:
        line = f"judge judged --judge {server.url} --model {MODEL}"
        printed = command_line(f"{line} --json")
        check("text/judge.terminal.txt", terminal_text(command_line(line), folder))
    lines = Path("judged/verdicts.jsonl").read_text(encoding="utf-8").splitlines()
    # A server is asked several things at once, so its verdicts come in any order.
    verdicts = sorted((steady(json.loads(line), folder) for line in lines), key=json.dumps)
    data = {
        "exit": printed.status,
        "--json": steady(printed_json(printed), folder),
        "verdicts.jsonl": verdicts,
    }
    check("data/judge.json", json_text(data) + "\n")
    assert command_line("report judged --out judge.html").status == 0
    page = Path("judge.html").read_text(encoding="utf-8")
    check("text/judge.report.txt", steady_text(page_text(page), folder))
