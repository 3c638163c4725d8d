"""The manual's commands parse, its examples use public names, and its links lead somewhere."""

import contextlib
import io
import re
import shlex
from functools import cache
from string import Template

import pytest

from tests.support import ROOT
from voiceprobe.demo.cli.main import _parser

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
CODE_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)
PRIVATE_IMPORT = re.compile(r"^ *(?:from|import) voiceprobe\.\w.*", re.MULTILINE)

parser = cache(_parser)


def code_blocks(text, *languages):
    return [code for language, code in CODE_BLOCK.findall(text) if language in languages]


def commands(text):
    """The arguments of each `voiceprobe` command, with the page's shell variables filled in."""
    script = "".join(code_blocks(text, "", "sh", "bash")).replace("\\\n", " ")
    variables = dict(re.findall(r'^(\w+)="(.*?)"', script, re.MULTILINE))
    start = r"(?:^ *|&& |^docker run .* |# there: )voiceprobe "
    found = re.findall(start + r"(.*?)(?= &&|$)", script, re.MULTILINE)
    return [shlex.split(Template(line).safe_substitute(variables), comments=True) for line in found]


def refused_commands(text):
    for arguments in commands(text):
        with contextlib.redirect_stderr(io.StringIO()) as printed:
            try:
                parser().parse_args(arguments)
            except SystemExit:
                yield f"{shlex.join(arguments)}: {printed.getvalue().splitlines()[-1]}"


def anchors(page):
    titles = re.findall(r"^#+ (.+)", CODE_BLOCK.sub("", page.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


def broken_links(page):
    prose = re.sub(r"`[^`]*`", "", CODE_BLOCK.sub("", page.read_text("utf-8")))
    links = re.findall(r"\]\((.+?)\)", prose) + re.findall(r"^\[.+\]: (.+)", prose, re.MULTILINE)
    for link in (link for link in links if "://" not in link):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def faults(page):
    text = page.read_text("utf-8")
    private = PRIVATE_IMPORT.findall("".join(code_blocks(text, "python")))
    return [*refused_commands(text), *private, *broken_links(page)]


def test_no_page_has_a_fault():
    assert sum(len(commands(page.read_text("utf-8"))) for page in PAGES) > 50
    assert [f"{page.relative_to(ROOT)}: {fault}" for page in PAGES for fault in faults(page)] == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("```\nvoiceprobe evaluate bundled\n```", "invalid choice: 'evaluate'"),
        ("```sh\nvoiceprobe mix a.wav  # --out b.wav\n```", "required: --out"),
        ("```sh\nvoiceprobe eval bundled \\\n  --limit few\n```", "--limit"),
        ("```sh\nvoiceprobe tools && voiceprobe tools --gone\n```", "arguments: --gone"),
        ('```sh\nS="--gone"\n```\n```sh\nvoiceprobe tools $S\n```', "arguments: --gone"),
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
