"""The manual's examples run and print what it shows, its links lead somewhere, and it is short.

`REWRITE_PINS=1 pytest tests/test_docs.py -m ""` writes the real output into the pages.
"""

import ast
import contextlib
import io
import os
import re
import shlex
import shutil
import sys
import tomllib
from functools import cache
from pathlib import Path

import pytest

from tests.manual import BLOCK, blocks, run_page
from tests.support import ROOT
from voiceprobe.demo.cli.main import _parser

GUIDES = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "examples/README.md", *sorted((ROOT / "docs").rglob("*.md"))]
# The others send many recordings through Whisper.
QUICK = {"README", "tools", "agents", "ci", "python"}
PRIVATE_IMPORT = re.compile(r"^(?:>>>)? *((?:from|import) voiceprobe\.\w.*)", re.MULTILINE)

parser = cache(_parser)


def commands(text):
    """The arguments of each `voiceprobe` command."""
    script = "\n".join(command for block in blocks(text) for command, _ in block.steps)
    start = r"(?:^ *|&& |^docker run .* |# there: )voiceprobe "
    found = re.findall(start + r"(.*?)(?= &&?|$)", script.replace("\\\n", " "), re.MULTILINE)
    return [shlex.split(line, comments=True) for line in found]


def refused_commands(text):
    for arguments in commands(text):
        with (
            contextlib.redirect_stderr(io.StringIO()) as printed,
            contextlib.redirect_stdout(io.StringIO()),
        ):
            try:
                parser().parse_args(arguments)
            except SystemExit as ended:
                if ended.code:
                    yield f"{shlex.join(arguments)}: {printed.getvalue().splitlines()[-1]}"


def refused_code(text):
    for block in blocks(text):
        yield from PRIVATE_IMPORT.findall(block.code)
        try:
            {"python": ast.parse, "toml": tomllib.loads}.get(block.language, str)(block.code)
        except (SyntaxError, tomllib.TOMLDecodeError) as error:
            yield f"{block.language}: {error}"


def anchors(page):
    titles = re.findall(r"^#+ (.+)", BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def broken_links(page):
    prose = re.sub(r"`[^`]*`", "", BLOCK.sub("", page.read_text("utf-8")))
    links = re.findall(r"\]\((.+?)\)", prose) + re.findall(r"^\[.+\]: (.+)", prose, re.MULTILINE)
    for link in (link for link in links if "://" not in link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def faults(page):
    text = page.read_text("utf-8")
    return [*refused_commands(text), *refused_code(text), *broken_links(page)]


def test_no_page_has_a_fault():
    assert sum(len(commands(page.read_text("utf-8"))) for page in PAGES) > 50
    assert [f"{page.relative_to(ROOT)}: {fault}" for page in PAGES for fault in faults(page)] == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("```console\n$ voiceprobe evaluate bundled\n```", "invalid choice: 'evaluate'"),
        ("```sh\nvoiceprobe mix a.wav  # --out b.wav\n```", "required: --out"),
        ("```sh\nvoiceprobe eval bundled \\\n  --limit few\n```", "--limit"),
        ("```sh\nvoiceprobe tools && voiceprobe tools --gone\n```", "arguments: --gone"),
        ("<!-- not run: a GPU -->\n```toml\nkind = server\n```", "toml: Invalid value"),
        ("```sh\ndocker run --hostname voiceprobe voiceprobe demo --gone\n```", "--gone"),
        (
            "```python\nfrom voiceprobe.probes.trial import assess\n```",
            "from voiceprobe.probes.trial",
        ),
        ("[good](page.md#the-typed-rules) and [bad](gone.md)", "gone.md"),
        ("[bad](#comment)\n```sh\n# comment\n```", "#comment"),
        ("[bad][label]\n\n[label]: page.md#gone", "page.md#gone"),
    ],
)
def test_a_fault_is_found(tmp_path, text, fault):
    (page := tmp_path / "page.md").write_text(f"# The `typed` rules\n\n{text}\n")
    (found,) = faults(page)
    assert fault in found


def test_the_guides_are_few_and_short():
    assert len(GUIDES) <= 18
    assert sum(len(page.read_text("utf-8").split()) for page in GUIDES) <= 20_000
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page.name for page in GUIDES if f"(docs/{page.name})" not in readme] == []


def test_most_commands_of_the_guides_are_run():
    found = [block for page in GUIDES for block in blocks(page.read_text("utf-8"))]
    left_out = sum(len(block.steps) for block in found if block.mark == "not run")
    assert left_out < sum(len(block.steps) for block in found) / 3


@pytest.fixture
def new_clone(tmp_path, monkeypatch):
    """What the examples use of a clone whose environment is active."""
    shutil.copytree(ROOT / "examples", tmp_path / "clone/examples")
    monkeypatch.chdir(tmp_path / "clone")
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("COLUMNS", "100")


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.stem, marks=[] if page.stem in QUICK else pytest.mark.acceptance)
        for page in [ROOT / "README.md", *GUIDES]
        if any(block.mark != "not run" for block in blocks(page.read_text("utf-8")))
    ],
)
def test_the_examples_run_as_shown(new_clone, page):
    rewrite = bool(os.environ.get("REWRITE_PINS"))
    text, found = run_page(page.read_text("utf-8"), rewrite)
    assert not found, "\n".join(found)
    if rewrite:
        page.write_text(text, "utf-8")


@pytest.mark.parametrize(
    ("example", "holds"),
    [
        ("```console\n$ seq 3\n1\n...\n```", True),
        ("```console\n$ seq 3\n1\n```", False),
        ("```console\n$ seq 3\n...\n3\n...\n2\n```", False),
        ("```console\n$ echo 2 calls in 180 ms\n2 calls in 95 ms\n```", True),
        ("```console\n$ echo 2 calls\n3 calls\n```", False),
        ("<!-- varies: the CPU -->\n```console\n$ echo 2 calls\n3 calls\n```", True),
        ("<!-- varies: the CPU -->\n```console\n$ echo 2 calls\nno such file\n```", False),
        ("```sh\nvoiceprobe tools gone.json\n```", False),
        ("<!-- not run: a GPU -->\n```sh\nvoiceprobe tools gone.json\n```", True),
        ("```console\n$ false\n$ echo $?\n1\n```", True),
        ("```console\n$ true\n$ echo $?\n1\n```", False),
        ("```pycon\n>>> 1 + 1\n3\n```", False),
        ("```toml\n# a.toml\nn = 1\n```\n```diff\n--- a.toml\n-n = 2\n+n = 3\n```", False),
    ],
)
def test_an_example_that_is_out_of_date_is_found(new_clone, example, holds):
    assert (not run_page(example)[1]) == holds


def test_rewriting_keeps_the_part_that_was_shown(new_clone):
    page = "```console\n$ printf 'a\\nit fixed 2 rows\\nb'\n...\nit fixed {} rows\n...\n```"
    assert run_page(page.format(1), rewrite=True) == (page.format(2), [])
