"""The wheel, away from the checkout."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import chromium_page, running_app
from tests.support import DRIVER_TO_21, ROOT, sample_audio

PACKAGES = ("demo", "probes", "tools_registry")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a copy, so that nothing stale in the checkout gets in."""
    source = tmp_path_factory.mktemp("source")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, source / package, ignore=shutil.ignore_patterns("__py*"))
    for name in "voiceprobe.py", "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, source)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    subprocess.run(build, cwd=source, check=True, capture_output=True)
    return next(source.glob("dist/*.whl"))


def test_the_wheel_holds_every_file_of_the_packages(wheel):
    wanted = {
        path.relative_to(ROOT).as_posix()
        for package in PACKAGES
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    assert (wanted | {"voiceprobe.py"}) - set(zipfile.ZipFile(wheel).namelist()) == set()


@pytest.mark.acceptance
def test_the_wheel_works_in_a_new_environment(wheel, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    pip, command = tmp_path / "env/bin/pip", [str(tmp_path / "env/bin/voiceprobe")]
    subprocess.run([pip, "install", "-q", wheel, "-c", ROOT / "requirements.txt"], check=True)
    shutil.copy(sample_audio("parametric/01"), tmp_path / "a.ogg")
    run = [*command, "run", "a.ogg", "--expect", DRIVER_TO_21, "--json"]
    assert json.loads(subprocess.check_output(run, cwd=tmp_path))["verdict"] == "correct"
    with (
        running_app(tmp_path, command=command) as app,
        sync_playwright() as playwright,
        chromium_page(playwright, app.url) as page,
    ):
        page.get_by_role("button", name="Try a sample").click()
        expect(page.locator(".vp-word")).to_have_text("Correct")
        expect(page.locator(".vp-banner")).to_have_css("display", "flex")
    shutil.rmtree(tmp_path / "env")
