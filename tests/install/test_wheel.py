"""The wheel and a git URL, with no extra, away from the checkout."""

import re
import subprocess
import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import blank_page, chromium_page, running_app, settle, sign_in
from tests.install.environments import PACKAGES
from tests.support import DRIVER_TO_21
from voiceprobe.probes.runtime.extras import EXTRAS

pytestmark = pytest.mark.acceptance

IMPORT_EVERYTHING = """
import importlib, pkgutil, voiceprobe
for module in pkgutil.walk_packages(voiceprobe.__path__, "voiceprobe."):
    try:
        importlib.import_module(module.name)
    except ModuleNotFoundError as error:
        print(module.name, error.name)
"""


def test_the_wheel_holds_the_packages_and_nothing_else(clone, wheel):
    listing = ["git", "ls-files", *PACKAGES, "voiceprobe/*.py"]
    tracked = subprocess.check_output(listing, cwd=clone, text=True).splitlines()
    held = [name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name]
    assert set(held) == {"voiceprobe/" + name.removeprefix("voiceprobe/") for name in tracked}


def test_it_works_beside_a_project_with_packages_named_as_our_folders(installed):
    for name in PACKAGES:
        (installed.folder / name).mkdir()
        (installed.folder / name / "__init__.py").write_text("OWNER = 'the user'")
    script = (
        "import sys, demo, probes, tools_registry, voiceprobe\n"
        "run = voiceprobe.evaluate('bundled', limit=2, noise='highway', out='two')\n"
        "voiceprobe.report(run, out='two.html')\n"
        "print(voiceprobe.run('a.ogg', expect=sys.argv[1]).verdict, demo.OWNER)"
    )
    assert installed.python(script, DRIVER_TO_21) == "correct the user"


def test_the_commands_work(installed):
    states = {line["subject"]: line["state"] for line in installed.json("doctor", "--fetch")}
    assert states["Trial"] == "ok"
    assert {states[f"[{name}]"] for name in EXTRAS} == {"missing"}

    typed = installed.json("run", "--text", "fan speed three", "--expect", "setFanSpeed(level=3)")
    spoken = installed.json("run", "a.ogg", "--noise", "highway", "--expect", DRIVER_TO_21)
    assert typed["verdict"] == spoken["verdict"] == "correct"

    installed.run("voiceprobe", "eval", "bundled", "--limit", 4, "--out", "four")
    assert len((installed.folder / "four/results.jsonl").read_text().splitlines()) == 4
    installed.run("voiceprobe", "report", "four", "--out", "four.html")
    assert "instant" in (installed.folder / "four.html").read_text()


def test_python_works_and_needs_no_extra_to_import(installed):
    script = (
        "import sys, voiceprobe\n"
        "assert voiceprobe.__file__.startswith(sys.prefix)\n"
        "from voiceprobe import *\n"
        "print(run('a.ogg', expect=sys.argv[1]).verdict)"
    )
    assert installed.python(script, DRIVER_TO_21) == "correct"
    # Only the cluster's own modules, which nothing imports without it, may need an extra.
    failed = installed.python(IMPORT_EVERYTHING).splitlines()
    # This one is a script for a LiveKit agent's own Python, and is never imported in ours.
    failed.remove("voiceprobe.probes.systems.agents.livekit_bridge livekit")
    assert [line for line in failed if not re.match(r".*\.cluster\..* distributed$", line)] == []


def test_a_model_runs_through_torch(installed, with_torch):
    from tests.tiny_checkpoints import tiny_wav2vec2

    model = tiny_wav2vec2(installed.folder / "model")
    (installed.folder / "own.toml").write_text(
        f'[own]\nrecogniser = {{ kind = "transformers", model = "{model}" }}\n'
        'caller = { kind = "matcher", model = "Xenova/all-MiniLM-L6-v2" }'
    )
    assert installed.json("run", "a.ogg", "--system", "own.toml")["transcript"]


def test_every_page_of_the_app_is_drawn(installed, clone):
    paths = re.findall(r'"(\w+)": \(\w+, "', (clone / "demo/app/main.py").read_text())
    assert len(paths) >= 10
    with (
        running_app(installed.folder, installed.variables, command=["voiceprobe"]) as app,
        sync_playwright() as playwright,
        chromium_page(playwright, app.url) as page,
    ):
        page.get_by_role("button", name="Try a sample").click()
        expect(page.locator(".vp-word")).to_have_text("Correct")
        expect(page.locator(".vp-banner")).to_have_css("display", "flex")
        for path in paths[1:]:
            page.goto(f"{app.url}/{path}")
            page.locator("[class*=st-key-panel-]").first.wait_for()
            settle(page)
            assert page.url.endswith(path)
            assert page.get_by_test_id("stException").count() == 0, path


def test_the_app_can_be_shared(installed):
    password, local = "made up for a test", ["--share", "--host", "127.0.0.1"]
    variables = installed.variables | {"VOICEPROBE_PASSWORD": password}
    with (
        running_app(installed.folder, variables, ["voiceprobe"], local) as app,
        sync_playwright() as playwright,
        blank_page(playwright, ignore_https_errors=True) as page,
    ):
        sign_in(page, app.url, password)
        page.get_by_role("button", name="Try a sample").click()
        expect(page.locator(".vp-word")).to_have_text("Correct")


def test_a_git_url_installs_with_extras(environment, clone):
    # The pip that comes with Python 3.11 refuses a URL with no host after an @.
    url = clone.as_uri().replace("file://", "file://localhost")
    environment.install(f"voiceprobe[gemini,openai] @ git+{url}")
    assert environment.extras() == "gemini, openai"
    assert environment.json("run", "a.ogg", "--expect", DRIVER_TO_21)["verdict"] == "correct"
