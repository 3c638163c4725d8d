from urllib.parse import urlsplit

import psutil
from playwright.sync_api import expect


def test_it_listens_on_loopback_alone(app):
    connections = psutil.Process(app.pid).net_connections()
    assert {item.laddr.ip for item in connections if item.status == "LISTEN"} == {"127.0.0.1"}


def test_the_page_asks_no_other_host(page):
    hosts = set()
    page.on("request", lambda request: hosts.add(urlsplit(request.url).hostname))
    page.reload()
    page.get_by_role("button", name="Try a sample").click()
    expect(page.locator(".vp-word")).to_have_text("Correct")
    assert hosts - {None} == {"127.0.0.1"}
