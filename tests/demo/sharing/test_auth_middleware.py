"""The door, before an app that answers every address with who is asking."""

import re
import threading

import pytest
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from voiceprobe.demo.share.auth_middleware import MAX_FORM_BYTES, AuthMiddleware, SignIn
from voiceprobe.demo.share.ownership import VISITOR_HEADER
from voiceprobe.demo.share.rate_limit import (
    MAX_WRONG_IN_ALL,
    MAX_WRONG_PER_CLIENT,
    WINDOW_S,
    RateLimiter,
)
from voiceprobe.demo.share.session_cookie import LIFETIME_S, SessionCookies
from voiceprobe.probes.execution.jobs import start_job
from voiceprobe.probes.runtime.visitors import acting_for, current_visitor

ORIGIN = "https://testserver"
SOCKET = "wss://testserver/_stcore/stream"
PASSWORD = "caf\N{LATIN SMALL LETTER E WITH ACUTE} & 100% = open"


async def who(request):
    return JSONResponse([current_visitor(), *request.headers.getlist(VISITOR_HEADER)])


async def echo(socket):
    await socket.accept()
    async for text in socket.iter_text():
        await socket.send_text(text)
    await socket.close()


@pytest.fixture
def clock_s():
    return [0.0]


@pytest.fixture
def start(tmp_path, clock_s):
    def started():
        passes = SessionCookies(PASSWORD, b"secret", tmp_path / "signed-out")
        auth = SignIn(PASSWORD, passes, RateLimiter(lambda: clock_s[0]))
        routes = [
            Route("/{any:path}", who, methods=["GET", "PUT"]),
            WebSocketRoute("/{any:path}", echo),
        ]
        return Starlette(routes=routes, middleware=[Middleware(AuthMiddleware, auth)])

    return started


def browser(app, cookies=None, **options):
    headers = {"origin": ORIGIN, "accept": "text/html"}
    return TestClient(
        app, ORIGIN, headers=headers, cookies=cookies, follow_redirects=False, **options
    )


def sign_in(client, password=PASSWORD, **form):
    return client.post("/sign-in", data={"password": password, **form})


def visitor(app):
    client = browser(app)
    assert sign_in(client).status_code == 303
    return client


def assert_no_socket(client, **options):
    with pytest.raises(WebSocketDisconnect), client.websocket_connect(SOCKET, **options):
        pass


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/tools",
        "/static/js/index.js",
        "/media/abc.wav",
        "/component/x/index.html",
        "/_stcore/health",
        "/_stcore/upload_file/session/file",
        "/sign-in/",
        "/sign-out",
        "/a/route/added/later",
    ],
)
def test_without_a_pass_every_address_gives_the_form(start, path):
    client = browser(start())
    for method in "GET", "PUT", "POST", "DELETE", "OPTIONS":
        response = client.request(method, path)
        assert (response.status_code, 'type="password"' in response.text) == (401, True)
    assert "signed out" in client.get(path, headers={"accept": "*/*"}).text
    assert_no_socket(client)


def test_each_sign_in_is_a_new_visitor_with_a_guarded_cookie(start):
    app = start()
    cookie = sign_in(browser(app)).headers["set-cookie"]
    assert cookie.startswith("__Host-")
    assert {"HttpOnly", "Secure", "SameSite=lax", "Path=/"} <= set(cookie.split("; "))
    ann, bob = (visitor(app).get("/").json()[0] for _ in range(2))
    assert ann != bob
    assert re.fullmatch("[0-9a-f]{32}", ann)


def test_the_password_may_be_pasted_or_composed_otherwise_but_not_be_nearly_right(start):
    client = browser(start())
    for wrong in "", PASSWORD[:-1], PASSWORD.upper():
        refusal = sign_in(client, wrong)
        assert (refusal.status_code, dict(client.cookies)) == (401, {})
        assert "That is not the password" in refusal.text
    assert sign_in(client, " cafe\N{COMBINING ACUTE ACCENT} & 100% = open\n").status_code == 303


def test_a_second_tab_that_signs_in_stays_the_same_visitor(start):
    client = visitor(start())
    before = client.get("/").json()
    assert sign_in(client).status_code == client.get("/sign-in").status_code == 303
    assert client.get("/").json() == before


def test_a_pass_outlasts_a_restart_but_not_a_new_password(start, tmp_path):
    client = visitor(start())
    cookies = dict(client.cookies)
    assert browser(start(), cookies).get("/").json() == client.get("/").json()
    [value] = cookies.values()
    for password, secret in ("another one", b"secret"), (PASSWORD, b"another"):
        passes = SessionCookies(password, secret, tmp_path)
        assert passes.holder({passes.cookie_name: value}) is None


def test_a_pass_runs_out_only_when_unused(start, clock_s, monkeypatch):
    monkeypatch.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: int(clock_s[0]))
    client = visitor(start())
    first = client.get("/").json()
    for _ in range(2):
        clock_s[0] += LIFETIME_S - 1
        assert client.get("/").json() == first
    clock_s[0] += LIFETIME_S + 1
    assert client.get("/").status_code == 401


def test_a_damaged_pass_is_none(tmp_path):
    passes = SessionCookies(PASSWORD, b"secret", tmp_path)
    value = passes.issue()
    assert passes.holder({passes.cookie_name: value}) == value[:32]
    for damaged in "", "..", value[:32], "0" * 32 + value[32:], value[:-4], value + "\u00e9":
        assert passes.holder({passes.cookie_name: damaged}) is None


def test_only_the_door_says_who_is_asking(start):
    client = visitor(start())
    own, told = client.get("/", headers=[(VISITOR_HEADER, "a"), (VISITOR_HEADER, "b")]).json()
    assert told == own


def test_signing_out_ends_copies_of_the_pass_and_open_tabs_for_good(start):
    app = start()
    client, other = visitor(app), visitor(app)
    cookies = dict(client.cookies)
    with client.websocket_connect(SOCKET) as socket:
        assert "Sign out?" in client.get("/sign-out").text
        socket.send_text("still in")
        assert socket.receive_text() == "still in"
        assert client.post("/sign-out").status_code == 303
        socket.send_text("too late")
        with pytest.raises(WebSocketDisconnect):
            socket.receive_text()
    assert not client.cookies
    for server in app, start():
        assert browser(server, cookies).get("/").status_code == 401
    assert other.get("/").status_code == 200


def test_signing_out_stops_the_jobs_that_nobody_could_stop_after_it(start, tmp_path):
    app, may_end, jobs = start(), threading.Event(), []

    def work(progress):
        may_end.wait(120)
        progress("Working")

    leaver, other = visitor(app), visitor(app)
    for number, client in enumerate([leaver, leaver, other]):
        with acting_for(client.get("/").json()[0]):
            jobs.append(start_job("Long", tmp_path / str(number), work))
    leaver.post("/sign-out")
    may_end.set()
    assert all(job.wait(120) for job in jobs)
    assert [job.state for job in jobs] == ["stopped", "stopped", "done"]


@pytest.mark.parametrize("origin", ["", "null", "http://testserver", "https://testserver:8888"])
def test_another_origin_can_change_nothing_and_open_no_socket(start, origin):
    client = visitor(start())
    client.headers["origin"] = origin
    refused = sign_in(client), client.post("/sign-out"), client.put("/anything")
    assert [response.status_code for response in refused] == [403] * 3
    assert_no_socket(client)


@pytest.mark.parametrize(
    "wanted",
    ["//other.invalid", "https://other.invalid", "/\\other.invalid", "/a\r\nX: y", '"><b>'],
)
def test_signing_in_leads_to_the_page_asked_for_and_never_elsewhere(start, wanted):
    app = start()
    assert 'value="/tools"' in browser(app).get("/tools").text
    assert sign_in(browser(app), next="/tools").headers["location"] == "/tools"
    assert wanted not in sign_in(browser(app), "wrong", next=wanted).text
    assert sign_in(browser(app), next=wanted).headers["location"] == "/"


def test_signing_in_keeps_the_query(start):
    app, link = start(), "/compare?before=a%2Fb&after=//c"
    assert f'value="{link.replace("&", "&amp;")}"' in browser(app).get(link).text
    for wanted, reached in (link, link), ("/runs?a\r\nb", "/runs"), ("//a?run=b", "/"):
        assert sign_in(browser(app), next=wanted).headers["location"] == reached


def test_a_long_or_garbled_form_is_refused(start):
    client = browser(start())
    assert sign_in(client, padding="x" * MAX_FORM_BYTES).status_code == 400
    assert client.post("/sign-in", content=b"password=\xff%ff%ed%a0%80&&=").status_code == 401


def test_after_wrong_guesses_even_the_right_one_must_wait_but_others_need_not(start, clock_s):
    app = start()
    inside, guesser = visitor(app), browser(app)
    for _ in range(MAX_WRONG_PER_CLIENT):
        assert sign_in(guesser, "wrong").status_code == 401
    clock_s[0] = 20
    refusal = sign_in(guesser)
    assert (refusal.status_code, refusal.headers["retry-after"]) == (429, "40")
    assert inside.get("/").status_code == 200
    assert sign_in(browser(app, client=("another", 1))).status_code == 303
    clock_s[0] = WINDOW_S
    assert sign_in(guesser).status_code == 303


def test_guesses_from_many_addresses_are_slowed_too():
    guesses = RateLimiter(lambda: 0)
    for number in range(MAX_WRONG_IN_ALL):
        assert guesses.wait_s(str(number)) == 0
        guesses.note_wrong(str(number))
    assert guesses.wait_s("new") == WINDOW_S


def test_nothing_is_framed_and_only_scripts_are_cached(start):
    app = start()
    client = visitor(app)
    recording = client.get(f"/media/{client.get('/').json()[0]}-abc.wav")
    assert recording.status_code == 200
    for response in recording, client.get("/"), browser(app).get("/static/app.js"):
        assert response.headers["cache-control"] == "no-store"
        assert "frame-ancestors 'none'" in response.headers["content-security-policy"]
    assert client.get("/static/app.js").headers["cache-control"].startswith("private")
