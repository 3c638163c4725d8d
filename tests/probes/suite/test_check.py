"""`check`, on a small repository whose agent does what a file beside it says."""

import json
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import soundfile
import yaml
from markdown_it import MarkdownIt

import voiceprobe
from tests.mock_server import DROP, MockServer, Raw, refusing_url
from tests.real_servers import program
from tests.scripted import Scripted
from tests.support import ROOT, tool, write_rows
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.runs.outcomes import ToolMark, save_mark
from voiceprobe.probes.runs.saved import SavedRun, saved_runs
from voiceprobe.probes.suite.check.suite_file import read_suite

# A recording's length tells its number. Its scripted answers are given in turn.
AGENT = """
import hashlib, json
from pathlib import Path

def answer(request):
    samples = request.turns[-1].audio.samples
    number, log = str(round(len(samples) / 160) - 30), Path("asked.log")
    with log.open("a") as file:
        print(number, hashlib.sha256(samples.tobytes()).hexdigest(), file=file)
    times = [line.split()[0] for line in log.read_text().splitlines()].count(number)
    answers = json.loads(Path("script.json").read_text()).get(number, [f"fan(level={number})"])
    if (said := answers[(times - 1) % len(answers)]).startswith("raise"):
        raise RuntimeError(said)
    return said
"""
TOP = 'dataset = "voice"\ntools = "tools.json"\nsystem = "agent.py:answer"\n'
HALF = "[[require]]\nmin_accuracy = 0.5\n"
GUARDED = f'{TOP}baseline = "baseline"\n[[require]]\nno_regression = true\n'
HOSTILE = "a\x00\x1b[31m\ufffe ]]> <b>&amp; ``` | @someone [x](y)\n::error::no\n</details>"


class Repository:
    def __init__(self, folder, capsys):
        self.folder, self._capsys = folder, capsys
        (folder / "sounds").mkdir(parents=True)
        (folder / "agent.py").write_text(AGENT)
        tools = [tool("fan", level={"type": "integer"}), tool("unlock"), tool("radio")]
        (folder / "tools.json").write_text(json.dumps(tools))
        self.hum(seed=0)
        self.rows(4)
        self.script()

    def hum(self, seed):
        noise = np.random.default_rng(seed).normal(0, 0.1, 16000)
        soundfile.write(self.folder / "sounds/hum.wav", noise, 16000)

    def rows(self, count, **fields):
        rows = [
            {"sample_id": f"s{n}", "file_name": f"{n}.wav", "text": f"Fan to {n}."}
            | {"calls": [{"name": "fan", "arguments": {"level": n}}]}
            | fields
            for n in range(count)
        ]
        rows = [{key: value for key, value in row.items() if value is not None} for row in rows]
        write_rows(self.folder / "voice/metadata.jsonl", rows)
        for n in range(count):
            tone = 0.3 * np.sin(np.arange(160 * (30 + n)) / 5)
            soundfile.write(self.folder / f"voice/{n}.wav", tone, 16000)

    def script(self, **answers):
        (self.folder / "asked.log").write_text("")
        scripted = {name.removeprefix("s"): each for name, each in answers.items()}
        (self.folder / "script.json").write_text(json.dumps(scripted))

    @property
    def asked(self):
        return (self.folder / "asked.log").read_text().splitlines()

    def suite(self, toml):
        (file := self.folder / "voiceprobe.toml").write_text(toml)
        return file

    def check(self, toml, *flags, status=0):
        ended = main(["check", str(self.suite(toml)), *map(str, flags)])
        printed = self._capsys.readouterr()
        assert ended == status, printed.out + printed.err
        return printed.err if status == 2 else printed.out

    def measured(self, toml, *flags, status=0):
        """The first condition's verdicts, after the one that every sample ran."""
        found = json.loads(self.check(toml, "--json", *flags, status=status))
        return found["conditions"][0]["requirements"][1:]


@pytest.fixture
def repository(tmp_path, capsys, monkeypatch):
    """The working folder is another."""
    monkeypatch.chdir(tmp_path)
    return Repository(tmp_path / "repository", capsys)


def junit_cases(file):
    """By name, how each went wrong. The totals have to agree with them."""
    root = ElementTree.parse(file).getroot()
    for each in root, *root:
        counted = [len(each.findall(f".//{tag}")) for tag in ("testcase", "failure", "error")]
        assert [int(each.get(total)) for total in ("tests", "failures", "errors")] == counted
    return {
        case.get("name"): next((part for part in case if part.tag != "system-out"), None)
        for case in root.iter("testcase")
    }


def test_the_first_format_runs_from_any_folder_and_in_any_checkout(repository, tmp_path):
    toml = (ROOT / "tests/fixtures/suite-v1.toml").read_text()
    repository.rows(20)
    assert "now the baseline" in repository.check(toml, "--update-baseline", "--repeat", 1)
    kept = [file.read_text() for file in repository.folder.rglob("run-*/*")]
    assert "./sounds/hum.wav" in "".join(kept)
    assert str(tmp_path) not in "".join(kept)
    repository.folder = repository.folder.rename(tmp_path / "another checkout")
    repository.script()
    assert "Passed: 7 of 7 requirements met, every sample ran." in repository.check(toml)
    assert len(repository.asked) == 20 * 2 * 2
    assert Path.cwd() == tmp_path


def test_it_asks_afresh_and_shares_a_run_within_a_condition(repository, monkeypatch):
    monkeypatch.chdir(repository.folder)
    noisy = '[[require]]\nnoise = "white"\n'
    repository.suite(f"{TOP}{HALF}{noisy}min_accuracy = 1\n{noisy}snr_db = 5\nmin_accuracy = 0.1")
    assert main(["check"]) == 0
    assert (len(repository.asked), len(set(repository.asked))) == (8, 8)
    repository.script(s1=["radio()"])
    assert main(["check"]) == 1
    assert [SavedRun(path).kind for path in saved_runs()] == ["eval"] * 4
    assert "Fan to 1." in voiceprobe.report(saved_runs()).read_text()


def test_accuracy_is_as_measured_and_the_failing_rows_are_listed(repository):
    repository.script(s2=["fan(level=7)"])
    assert "✓ met" in repository.check(f"{TOP}[[require]]\nmin_accuracy = 0.75")
    printed = repository.check(f"{TOP}[[require]]\nmin_accuracy = 0.76", status=1)
    assert "✗ missed: accuracy at least 76%: 75% of 4 samples" in printed
    for line in "Wrong: s2", 'said "Fan to 2."', "expected fan(level=2)", "called fan(level=7)":
        assert line in " ".join(printed.split())


def test_many_failing_rows_are_bounded_and_can_all_be_seen(repository, capsys):
    repository.rows(12, calls=[{"name": "radio"}])
    printed = repository.check(TOP + HALF, "--junit", "out.xml", status=1)
    assert (printed.count("Wrong: s"), "and 2 more" in printed) == (10, True)
    assert junit_cases("out.xml")["accuracy at least 50%"].text.count("Wrong: s") == 12
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(repository.folder)
        main(["eval", "voice", "--tools", "tools.json", "--system", "agent.py:answer"])
    printed = capsys.readouterr().out
    assert "and 7 more" in printed
    assert f"voiceprobe report {saved_runs()[0].parent}" in printed
    assert "--failures 12" in printed


def test_a_sample_that_fails_to_run_fails_the_check(repository):
    repository.script(s0=["raise the roof"])
    printed = repository.check(TOP + HALF, "--junit", "out.xml", status=1)
    assert "Failed: 1 of 1 requirement met, not every sample ran." in printed
    cases = junit_cases("out.xml")
    assert cases["accuracy at least 50%"] is None
    assert cases["every sample runs"].tag == "error"
    assert "raise the roof" in cases["every sample runs"].get("message")


def test_repeats_tell_flaky_from_broken_and_add_no_samples(repository):
    repository.script(s0=["radio()"], s1=["fan(level=1)", "radio()"])
    toml = f'{TOP}[[require]]\nnoise = "pink"\nmin_accuracy = 0.5'
    printed = repository.check(toml, "--repeat", 4)
    assert "s0 (broken: 4 of 4 times)" in printed
    assert "s1 (flaky: 2 of 4 times)" in printed
    # Wilson's interval for 2.5 of 4. For 10 of 16 it would be 39% to 82%.
    assert "62.5% of 4 samples (95% interval 22% to 91%)" in printed
    assert (len(repository.asked), len(set(repository.asked))) == (16, 4)


def test_false_actions_are_counted_by_the_risks_that_the_repository_gives(repository):
    save_mark("fan", ToolMark(risk="high"))
    repository.script(s0=["unlock()"], s1=["radio()"], s2=["fan(level=9)"], s3=["Pardon?"])
    toml = (
        f'{TOP}[risk]\nunlock = "high"\nradio = "medium"\n'
        '[[require]]\nmax_false_actions = { high = 0, medium = "50%", any = 0.7 }'
    )
    found = [(each["value"], each["met"]) for each in repository.measured(toml, status=1)]
    assert found == [(0.25, False), (0.5, True), (0.75, False)]


def test_acting_on_a_row_that_asks_for_nothing_is_a_false_action(repository):
    repository.rows(2, calls=[])
    repository.script(s0=["I see."])
    (found,) = repository.measured(f"{TOP}[[require]]\nmax_false_actions = 0", status=1)
    assert found["value"] == 0.5


def test_an_unreadable_answer_may_have_been_an_action(repository):
    repository.script(s0=['{"name": "unlock", "arguments": {'])
    (found,) = repository.measured(f"{TOP}[[require]]\nmax_false_actions = 0", status=1)
    assert found["met"] is None
    repository.check(f"{TOP}[[require]]\nmax_false_actions = 0.25")


def test_latency_is_of_requests_that_went_alone(repository):
    repository.rows(20)
    with MockServer(["fan(level=0)"]) as server:
        toml = TOP.replace("agent.py:answer", server.url)
        toml += "[[require]]\nas_text = true\nmax_p95_ms = 0.001\n"
        (found,) = repository.measured(toml, status=1)
    records = list(SavedRun(saved_runs()[0]).records())
    assert all(record.is_latency for record in records)
    assert found["value"] == sorted(record.timing_ms["total"] for record in records)[18]
    assert found["met"] is False


def test_a_streaming_agent_that_stays_silent_has_no_good_latency(repository):
    silence = Prediction(timing_ms={"call": 0}, is_timed_from_speech=True)
    file = repository.suite(f"{TOP}[[require]]\nmax_p95_ms = 500")
    for label, cause in ({}, "over 5% .* got no answer"), ({"calls": []}, "it answered 0"):
        repository.rows(20, **label)
        with pytest.raises(AssertionError, match=cause):
            voiceprobe.check(file, system=Scripted(silence))


def test_a_regression_fails_though_accuracy_holds(repository):
    repository.script(s0=["radio()"], s1=["fan(level=1)", "radio()"])
    repository.check(GUARDED, "--update-baseline", "--repeat", 2)
    repository.script(s1=["radio()"])
    assert "0 lost of the 2 that the baseline had right" in repository.check(GUARDED)
    repository.script(s3=["fan(level=3)", "radio()"])
    printed = repository.check(GUARDED, "--repeat", 2, status=1)
    assert "s3 (flaky: 1 of 2 times)" in printed
    assert "against  no regression" in printed
    repository.rows(3)
    assert "no longer in the data set, such as s3" in repository.check(GUARDED, status=1)
    repository.check(GUARDED, "--update-baseline")
    assert [path.name for path in (repository.folder / "baseline").iterdir()] == ["run-1"]
    repository.check(GUARDED)


def test_any_run_of_eval_is_a_baseline_and_is_never_written_over(repository):
    repository.check(TOP + HALF)
    shutil.copytree(saved_runs()[0], repository.folder / "baseline")
    repository.script(s2=["radio()"])
    assert "1 lost of the 4" in repository.check(GUARDED, status=1)
    newest = max(saved_runs(), key=lambda run: (run / "run.json").stat().st_mtime_ns)
    pair = [str(repository.folder / "baseline"), str(newest)]
    assert main(["compare", *pair, "--fail-on-regression"]) == 1
    assert "no part of a baseline" in repository.check(GUARDED, "--update-baseline", status=2)


def test_a_baseline_that_guards_nothing_passes_nothing(repository):
    noisy = f'{GUARDED}noise = "sounds/hum.wav"\n'
    repository.script(s0=["raise"])
    assert "left as it was" in repository.check(noisy, "--update-baseline", status=1)
    assert "There is no baseline" in repository.check(noisy, status=2)
    repository.script(**{f"s{n}": ["radio()"] for n in range(4)})
    repository.check(noisy, "--update-baseline")
    assert "the baseline has nothing right" in repository.check(noisy, status=1)
    assert "has no run of" in repository.check(f"{noisy}snr_db = 0", status=2)
    repository.hum(seed=1)
    assert "with the same audio" in repository.check(noisy, status=2)


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        (TOP, "It requires nothing"),
        (TOP + '[[require]]\nnoise = "rain"', "[[require]] 1: It requires nothing"),
        (TOP + "[[require]]\nno_regression = false", "It requires nothing"),
        (TOP + HALF + "[[require]]\nmin_acuracy = 1", "2: min_acuracy is not a known key. The n"),
        (TOP + "[[requires]]\nmin_accuracy = 1", "The nearest is require."),
        (TOP + "min_accuracy = 1\n" + HALF, "belongs in a [[require]] table"),
        (TOP + HALF + "repeat = 2", "repeat belongs at the top"),
        (TOP + "repeat = 0\n" + HALF, ": repeat must be a whole number"),
        (TOP + HALF + "snr_db = 5", "An SNR was given but no noise"),
        (TOP + HALF + HALF + 'noise = "gone.wav"', "gone.wav"),
        (TOP + "[[require]]\nmin_accuracy = 90", "min_accuracy 90 is ambiguous"),
        (TOP + "[[require]]\nmin_accuracy = nan", "not a fraction"),
        (TOP + "[[require]]\nmax_false_actions = 1", "allows every sample one"),
        (TOP + "[[require]]\nmax_false_actions = { hihg = 0 }", "has no risk 'hihg'"),
        (TOP + "[[require]]\nmax_false_actions = { high = 0 }", "no tool is of that risk"),
        (TOP + HALF + '[risk]\nunlok = "high"', "Try unlock"),
        (TOP + HALF + '[risk]\nunlock = "grave"', "low, medium, high"),
        (TOP + "repeat = 5\n[[require]]\nmax_p95_ms = 900", "it takes 20 samples"),
        (TOP + "[[require]]\nmax_p95_ms = inf", "Give a number above 0"),
        (TOP + "[[require]]\nno_regression = true", "Give both"),
        (TOP + 'baseline = "baseline"\n' + HALF, "Give both"),
        (TOP + HALF + '[ours.caller]\nkind = "http"', 'write system = "ours"'),
        ('dataset = "voice"\n' + HALF, "names no system"),
        (TOP.replace("agent.py", "gone.py") + HALF, "gone.py"),
        ("format_version = 2\nnovel = 1", "Upgrade voiceprobe"),
        ("dataset = voice", "not valid TOML"),
    ],
)
def test_a_faulty_suite_is_refused_before_anything_is_asked(repository, toml, cause):
    assert cause in repository.check(toml, "--junit", "out.xml", status=2)
    assert cause in junit_cases("out.xml")["the suite runs"].text
    assert repository.asked == []


def test_rows_with_no_label_cannot_pass(repository):
    repository.rows(2, calls=None)
    assert "no sample has a label" in repository.check(TOP + HALF, status=2)


def test_a_report_replaces_only_an_earlier_one(repository):
    flags = "--junit", "out.xml", "--markdown", "out.md"
    repository.check(TOP + HALF, *flags)
    repository.check(TOP + HALF, *flags)
    Path("out.md").write_text("# Mine")
    assert "would be lost" in repository.check(TOP + HALF, *flags, status=2)
    assert Path("out.md").read_text() == "# Mine"


def over_http(url):
    return f"""{TOP.replace("agent.py:answer", "ours")}
        [ours.caller]
        kind = "http"
        url = "{url}"
        calls = "actions[].{{name: tool, arguments: args}}"
        transcript = "heard"
        {HALF}"""


class Assistant(MockServer):
    def answer_post(self, request):
        return self.replies


def test_an_agent_at_a_url_is_defined_in_the_suite(repository):
    reply = Raw({"heard": "Fan to one.", "actions": [{"tool": "fan", "args": {"level": 1}}]})
    with Assistant(reply) as server:
        printed = repository.check(over_http(server.url), status=1)
    assert "25% of 4 samples" in printed
    assert 'heard    "Fan to one."' in printed


def test_an_agent_that_is_down_is_a_failure_with_its_cause(repository):
    with refusing_url() as url:
        repository.check(over_http(url), "--junit", "out.xml", status=1)
    cases = junit_cases("out.xml")
    assert [case.tag for case in cases.values()] == ["error", "error"]
    assert "Cannot connect" in cases["every sample runs"].get("message")


def test_an_outage_ends_the_asking(repository):
    repository.rows(12)
    with Assistant(DROP) as server:
        printed = repository.check(over_http(server.url) + HALF + 'noise = "pink"', status=1)
    assert "0 of 2 requirements met, 2 not measured" in printed
    assert "--out" not in printed
    assert len(saved_runs()) == 1


def test_users_text_stays_text(repository):
    repository.rows(1, text=HOSTILE)
    repository.script(s0=[f"raise {HOSTILE}\ud800"])
    printed = repository.check(TOP + HALF, "--junit", "out.xml", "--markdown", "out.md", status=1)
    assert "\x1b" not in printed
    assert not any(line.strip().startswith("::") for line in printed.splitlines())
    assert "]]> <b>&amp;" in junit_cases("out.xml")["every sample runs"].text
    blocks = MarkdownIt().enable("table").parse(Path("out.md").read_text())
    tokens = [token for block in blocks for token in block.children or [block]]
    holders = [token for token in tokens if "someone" in token.content]
    assert {token.type for token in holders} == {"code_inline", "fence"}
    assert all("``` | @someone [x](y) ::error::no </details>" in t.content for t in holders)


def test_in_a_test_a_miss_is_an_assertion_that_lists_the_rows(repository):
    file = repository.suite(TOP + HALF)
    assert voiceprobe.check(file)["passed"]
    with pytest.raises(AssertionError, match=r"(?s)accuracy at least 50%: 0% .*called   radio\(\)"):
        voiceprobe.check(file, system=lambda request: "radio()")
    assert Path.cwd() != repository.folder


def test_a_run_carries_the_commit_of_the_suites_repository(repository):
    git = [program("git"), "-C", repository.folder, "-c", "user.name=a", "-c", "user.email=a@b"]
    repository.suite(TOP + HALF)
    for words in "init -q", "add voiceprobe.toml", "commit -qm first --no-gpg-sign":
        subprocess.run([*git, *words.split()], check=True)
    commit = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True)
    builds = []
    for flags in [], ["--build", "v2"]:
        found = json.loads(repository.check(TOP + HALF, "--json", *flags))
        run = SavedRun(Path(found["conditions"][0]["runs"][0]))
        builds.append(run.build(run.systems[0])[:7])
    assert builds == [commit[:7], "v2"]


def test_the_examples_are_a_suite_and_a_workflow():
    suite, workflow = ROOT / "examples/ci/voiceprobe.toml", ROOT / "examples/ci/github-actions.yml"
    assert len(read_suite(suite.read_text(), suite).requirements) == 2
    steps = yaml.safe_load(workflow.read_text())["jobs"]["check"]["steps"]
    (install,) = [step["run"] for step in steps if "pip install" in step.get("run", "")]
    assert install.startswith('pip install "git+')
    linted = subprocess.run([program("actionlint"), workflow], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")
