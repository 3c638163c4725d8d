"""A message names a flag in the terminal, a keyword in Python, and a control on a page."""

import ast
import re
from functools import cache

import pytest
from streamlit.testing.v1 import AppTest

import voiceprobe
from tests.support import ROOT
from voiceprobe.demo.cli.commands import class_of, commands
from voiceprobe.demo.cli.main import main
from voiceprobe.probes.options import naming, options_of
from voiceprobe.probes.runtime.naming import ON_A_PAGE, for_page, for_python
from voiceprobe.probes.suite.sweep.probe import Sweep

TERMINAL_ONLY = (
    "demo/cli/",
    "demo/share/server.py",
    "demo/share/tls.py",
    "probes/authoring/speak/cloning.py",
    "probes/checkup.py",
    "probes/findings/check.py",
    "probes/kinds.py",  # Its examples.
    "probes/runtime/naming.py",
    "probes/suite/check/",
    "probes/suite/speed.py",
)
NOT_ON_A_PAGE = (
    # A page always makes a new folder.
    "Give --out a new folder",
    "--fresh would move",
    # Only the terminal and Python print a fix's next step.
    "To use it: --",
    "add: --describe",
    "X --tools X",
    "with --out NEW, and then",
    # Pages have no such option, or word it themselves.
    "--references",
    "--metric chooses",
    "Give --channel left",
    "--tools FILE",
    # This is written to a file.
    "--system BEFORE --system AFTER",
    # Other programs' flags, and the server of tools, which no page can start.
    "conda-forge llama.cpp",
    "`voiceprobe mcp",
)


def every_option():
    return [each for command in commands() for each in options_of(class_of(command)).values()]


def texts_in(node):
    """Its strings, but for docstrings. An f-string is one, with X for each value."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "X" for part in node.values)
    elif isinstance(node, ast.Constant):
        yield from [node.value] * isinstance(node.value, str)
    elif not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)


@cache
def source_texts():
    files = (f for top in ("demo", "probes", "tools_registry") for f in (ROOT / top).rglob("*.py"))
    return [
        (file.relative_to(ROOT).as_posix(), text)
        for file in files
        for text in texts_in(ast.parse(file.read_text("utf-8")))
    ]


def test_no_message_that_can_reach_a_page_names_a_flag_or_a_command_there():
    flags = "|".join({flag for each in every_option() for flag in each.spellings})
    named = re.compile(rf"({flags})(?![\w-])|`voiceprobe [a-z]|: voiceprobe [a-z-]+ ")
    left = [
        f"{path}: {text}"
        for path, text in source_texts()
        if " " in text and named.search(text) and not path.startswith(TERMINAL_ONLY)
        if named.search(for_page(text)) and not any(part in text for part in NOT_ON_A_PAGE)
    ]
    assert left == [], "Reword these, or say in ON_A_PAGE what a page calls the flag."


def test_each_control_that_a_message_names_is_there():
    written = {text for path, text in source_texts() if not path.endswith("naming.py")}
    labels = re.findall("“(.+?)”", " ".join(ON_A_PAGE.values()))
    assert [label for label in labels if label not in written] == []


def test_no_help_line_names_a_flag_since_python_and_the_pages_show_it_too():
    faulty = [o.help for o in every_option() if re.search("--[a-z]", o.help + o.otherwise)]
    assert faulty == []


def test_one_message_names_the_flag_in_a_terminal_and_the_keyword_in_python(capsys, tmp_path):
    out = str(tmp_path / "run")
    assert main(["sweep", "bundled", "--speech-level=-26", "--out", out]) == 2
    assert "Name one with --cabin." in capsys.readouterr().err
    with pytest.raises(voiceprobe.VoiceprobeError, match=r"Name one with `cabins`\.$"):
        voiceprobe.sweep("bundled", speech_level=-26, out=out)


def test_a_page_names_an_option_by_its_label():
    with naming("labels"), pytest.raises(voiceprobe.VoiceprobeError, match=r"^“Build label” must"):
        Sweep("bundled", build="x" * 200)


@pytest.mark.parametrize(
    "text",
    [
        "Start it with: llama-server --model a.gguf --ctx-size 4096",
        "To repeat it: voiceprobe eval bundled --system instant",
        "There is no file my--tools, or sets/--tools, or --tools.json.",
    ],
)
def test_a_command_line_or_a_name_is_not_reworded_on_a_page(text):
    assert for_page(text) == text


def test_a_whole_command_keeps_its_flags_in_python():
    text = "Add --fresh. Or ask for it: voiceprobe eval bundled --fresh"
    worded = for_python(text, {"--fresh": "fresh=True"})
    assert worded == "Add fresh=True. Or ask for it: voiceprobe eval bundled --fresh"


def _probes_page():
    from voiceprobe.demo.app.pages import probes

    probes.show()


def test_the_form_of_a_sweep_words_its_refusal_and_its_tooltips_for_a_page():
    page = AppTest.from_function(_probes_page, default_timeout=120).run()
    page.text_input(key="sweep-speech_level").set_value("-26").run()
    tooltips = [each.help for each in (*page.text_input, *page.number_input, *page.multiselect)]
    shown = " ".join([each.proto.body for each in page.get("html")] + tooltips)
    assert "Name one under “Your own cabin" in shown
    assert "How loud a speaker is" in shown
    assert not re.search(r" --[a-z]", shown)
