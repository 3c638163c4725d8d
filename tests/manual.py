"""Reads the examples of a page of the manual, and runs them in order in the working folder.

| Block | Is |
|---|---|
| console | Commands after `$ `, each with its output. `...` stands for lines that are left out. |
| sh | Commands whose output is not shown |
| pycon, python | A doctest; a script |
| Any, with `# NAME.ext` as its first line | A file, which is saved |
| diff | An edit of the file that its first line names |

A command must succeed, unless `echo $?` follows it. A comment before a block marks it:
`<!-- not run: WHY -->`, or `<!-- varies: WHY -->` where another CPU may hear other words.
"""

import doctest
import io
import os
import re
import shlex
import subprocess
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from voiceprobe.demo.cli.main import main

BLOCK = re.compile(r"^(?:<!-- (not run|varies): .+? -->\n)?```(\w*)\n((?s:.*?))^```", re.MULTILINE)
_COMMAND = re.compile(r"^\$ ((?:.*\\\n)*.*)\n", re.MULTILINE)
_FILE = re.compile(r"# ([\w/.-]+\.\w+)\n")
_TIME = re.compile(r"[\d,.]+ ?m?s\b|\d{4}-\d\d-\d\d-\d{6}\S*")
# A terminal shows these in passing, on one line.
_PROGRESS = re.compile(r"^\w+ing\b.*(\.\.\.|%, about .+ left)\n", re.MULTILINE)
_LEAST_LIKENESS = 0.7


@dataclass
class Block:
    mark: str | None
    language: str
    code: str

    @property
    def steps(self):
        """Each command as it is written, and the output that the page shows for it."""
        if self.language == "console":
            parts = _COMMAND.split(self.code)[1:]
            return list(zip(parts[::2], parts[1::2], strict=True))
        lines = re.findall(r"^(?:.*\\\n)*.+", self.code, re.MULTILINE)
        return [(line, None) for line in lines] if self.language == "sh" else []


def blocks(text):
    return [Block(*found.groups()) for found in BLOCK.finditer(text)]


def run_page(text, rewrite=False):
    """Gives the page's text, with the real output if `rewrite`, and what did not hold."""
    faults = []

    def run(found):
        block = Block(*found.groups())
        if block.mark == "not run":
            return found[0]
        if not block.steps:
            faults.extend(_run_code(block))
            return found[0]
        refreshed = _run_commands(block, faults, rewrite)
        return found[0].replace(block.code, refreshed) if block.language == "console" else found[0]

    return BLOCK.sub(run, text), faults


def _run_code(block):
    if name := _FILE.match(block.code):
        Path(name[1]).write_text(block.code, "utf-8")
    elif block.language == "diff":
        header, *lines = block.code.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        file = Path(header.removeprefix("--- ").strip())
        if old not in (before := file.read_text("utf-8")):
            yield f"{file} lacks:\n{old}"
        file.write_text(before.replace(old, new), "utf-8")
    elif block.language == "python":
        exec(block.code, {})
    elif block.language == "pycon":
        example, report = doctest.DocTestParser().get_doctest(block.code, {}, "", "", 0), []
        doctest.DocTestRunner(verbose=False).run(example, out=report.append)
        yield from report


def _run_commands(block, faults, rewrite):
    refreshed, status, steps = "", 0, block.steps
    for (command, shown), (following, _) in zip(steps, [*steps[1:], ("", "")], strict=True):
        status, printed = (0, f"{status}\n") if command == "echo $?" else _execute(command)
        if status and following != "echo $?":
            faults.append(f"$ {command}\nended with {status}:\n{printed}")
        if shown is None:
            continue
        shown_now = _excerpt(printed, shown) if rewrite else shown
        if not _holds(shown_now, printed, varies=block.mark == "varies"):
            faults.append(f"$ {command}\nshows:\n{shown}\nbut prints:\n{printed}")
        refreshed += f"$ {command}\n{shown_now}"
    return refreshed


def _execute(command):
    program, *arguments = shlex.split(command.replace("\\\n", " "), comments=True)
    output = io.StringIO()
    if program == "cd":
        os.chdir(*arguments)
        return 0, ""
    if program == "voiceprobe":
        # In this process, so that the models load once.
        with redirect_stdout(output), redirect_stderr(output):
            status = main(arguments)
    else:
        ended = subprocess.run(command, shell=True, capture_output=True, text=True)
        status = ended.returncode
        output.write(ended.stdout + ended.stderr)
    printed = _PROGRESS.sub("", output.getvalue()).replace(f"{Path.cwd()}/", "")
    printed = printed.replace(os.environ["VOICEPROBE_HOME"], "~/.local/share/voiceprobe")
    return status, "".join(f"{line.rstrip()}\n" for line in printed.strip("\n").splitlines())


def _parts(shown):
    return re.split(r"^\.\.\.\n", shown, flags=re.MULTILINE)


def _holds(shown, printed, varies):
    """Times never count. Output that varies must have most of its words, with any numbers."""
    if varies:
        shown, printed = (re.sub(r"[-+]?\d[\d.,]*", "0", text) for text in (shown, printed))
        return _likeness(shown, _excerpt(printed, shown)) >= _LEAST_LIKENESS
    *parts, whole = ("".join(_TIME.sub("TIME", text).split()) for text in [*_parts(shown), printed])
    return re.fullmatch(".*".join(map(re.escape, parts)), whole) is not None


def _likeness(one, other):
    return SequenceMatcher(None, one.split(), other.split(), autojunk=False).ratio()


def _excerpt(printed, shown):
    """The lines of the output that are most like those shown, with `...` for the others."""
    if len(parts := _parts(shown)) == 1:
        return printed
    lines, taken, excerpt = printed.splitlines(keepends=True), 0, ""
    for part in filter(None, parts):
        spans = [
            (start, end)
            for start in range(taken, len(lines))
            for end in range(start + 1, min(start + part.count("\n") + 4, len(lines)) + 1)
            if lines[start].strip()
        ]
        if spans:
            start, end = max(spans, key=lambda span: _likeness(part, "".join(lines[slice(*span)])))
            excerpt += "...\n" * (start > taken) + "".join(lines[start:end])
            taken = end
    return excerpt + "...\n" * (taken < len(lines))
