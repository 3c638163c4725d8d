import os

import pytest
from playwright.sync_api import sync_playwright

from tests.browser.driver import chromium_page, running_app


@pytest.fixture(scope="package")
def app(tmp_path_factory):
    folder = tmp_path_factory.mktemp("app")
    with running_app(folder, os.environ | {"VOICEPROBE_HOME": str(folder)}) as server:
        yield server


@pytest.fixture(autouse=True)
def fresh_workspace(request):
    """The shared server would start each test with the last one's choices."""
    if "app" in request.fixturenames:
        for name in "workspace.json", "playlists/present.json":
            (request.getfixturevalue("app").log.parent / name).unlink(missing_ok=True)


@pytest.fixture
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture
def page(playwright, app):
    with chromium_page(playwright, app.url) as opened:
        yield opened
        assert opened.get_by_test_id("stException").count() == 0
