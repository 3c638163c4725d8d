"""`demo --share`, and what the app contacts: a real server, watched, and a real Chromium."""

import io
import os
import socket
import ssl
import subprocess
import sys
from contextlib import contextmanager
from urllib.parse import urlsplit

import httpx
import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser import watched
from tests.browser.driver import (
    PATIENCE_MS,
    blank_page,
    choose,
    press,
    running_app,
    settle,
    sign_in,
)
from tests.support import sample_audio, write_microphone_wav
from voiceprobe.probes.audio.clip import SAMPLE_RATE_HZ, Clip
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.systems.catalogue import DEFAULT_SYSTEM, presets
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.readiness import readiness
from voiceprobe.tools_registry.bundled import bundled_registry

PASSWORD = "open the door"
SHARE = ["--share", "--host", "127.0.0.1"]
# A word that only the bundled sample of that number holds.
OWN_WORDS = ["driver", "kitchen", "charge", "alarm", "passenger", "timer", "station", "bedroom"]
PATIENCE_S = PATIENCE_MS / 1000
# Streamlit can take a tab's icon from a font service, and a browser does not tell of that request.
NOTE_ICONS = """
window.icons = [];
new MutationObserver((changes) => {
  for (const { target } of changes) if (target.rel?.includes("icon")) icons.push(target.href);
}).observe(document, { subtree: true, attributeFilter: ["href"] });
"""


@contextmanager
def watched_app(folder, options=()):
    """Not in offline mode, which would hide a needless call. The Hub is a port that refuses."""
    if readiness(spec := presets()[DEFAULT_SYSTEM]).downloads:
        build_system(spec).load(bundled_registry())
    env = {k: v for k, v in os.environ.items() if not k.endswith(("_OFFLINE", "_TELEMETRY"))}
    with socket.socket() as hub:
        hub.bind(("127.0.0.1", 0))
        env |= {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}",
            "VOICEPROBE_HOME": str(folder),
            "VOICEPROBE_PASSWORD": PASSWORD,
        }
        with running_app(folder, env, watched.COMMAND, options) as server:
            server.contacts = (folder / watched.CONTACTS_FILE).read_text
            yield server


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shared")
    with watched_app(folder, SHARE) as server:
        server.trust = ssl.create_default_context(cafile=folder / "sharing/certificate.pem")
        yield server


def watch(page, app):
    """Gives a list that gathers the page's errors, and its requests to any other server."""
    faults = []

    def note(request):
        address = urlsplit(request.url)
        if address.scheme not in ("data", "blob") and address.netloc != urlsplit(app.url).netloc:
            faults.append(request.url)

    page.context.on("request", note)
    page.on("websocket", note)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    page.on("response", lambda reply: reply.status >= 500 and faults.append(reply.url))
    return faults


def client_of(app, page=None):
    """It checks the certificate. Given a page, it is that page's visitor."""
    cookies = {item["name"]: item["value"] for item in page.context.cookies()} if page else {}
    headers = {"origin": app.url, "x-xsrftoken": cookies.get("_streamlit_xsrf", "")}
    options = {"verify": app.trust, "trust_env": False, "timeout": PATIENCE_S}
    return httpx.Client(base_url=app.url, cookies=cookies, headers=headers, **options)


def open_socket(app, client, path, *protocols):
    cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
    return connect(
        app.url.replace("https", "wss") + path,
        ssl=app.trust,
        origin=app.url,
        subprotocols=protocols,
        additional_headers={"cookie": cookie},
        proxy=None,
        open_timeout=PATIENCE_S,
        max_queue=None,
    )


def session_given(line):
    line.send(BackMsg(rerun_script={}).SerializeToString())
    while not (message := ForwardMsg.FromString(line.recv(PATIENCE_S))).HasField("new_session"):
        pass
    return message.new_session.initialize.session_id


def take_of(visitor, number):
    """Each visitor has a sentence, and each take a length."""
    speech = decode_file(sample_audio(f"parametric/{visitor + 1:02}")).samples
    pause = np.zeros(SAMPLE_RATE_HZ * number // 50, np.float32)
    return Clip(np.concatenate([speech, pause]))


def recordings(page):
    return page.locator("audio").evaluate_all("players => players.map(player => player.src)")


def give_takes(app, pages, number):
    """All send theirs before any is waited for."""
    earlier = [recordings(page) for page in pages]
    for visitor, page in enumerate(pages):
        wav = take_of(visitor, number).to_wav_bytes()
        file = {"name": f"v{visitor}-t{number}.wav", "mimeType": "audio/wav", "buffer": wav}
        page.locator(".st-key-panel-say input[type=file]").first.set_input_files(file)
    for visitor, page in enumerate(pages):
        expect(page.locator(".vp-past")).to_have_count(number)
        expect(page.locator(".st-key-panel-heard")).to_contain_text(f"v{visitor}-t{number}.wav")
        # The players are drawn after the text, and until then they are the last take's, or absent.
        expect(page.locator("audio[src]")).to_have_count(2)
        for address in earlier[visitor][:1]:
            expect(page.locator("audio").first).not_to_have_js_property("src", address)
        with client_of(app, page) as client:
            played, _ = soundfile.read(io.BytesIO(client.get(recordings(page)[0]).content))
        sent = take_of(visitor, number).samples
        assert len(played) == len(sent)
        assert np.corrcoef(played, sent)[0, 1] > 0.99


@pytest.mark.parametrize(
    ("visitors", "takes"), [(2, 1), pytest.param(8, 10, marks=pytest.mark.acceptance)]
)
def test_visitors_at_once_see_their_own_takes_alone(playwright, shared, tmp_path, visitors, takes):
    wav = write_microphone_wav(tmp_path / "voice.wav", sample_audio("parametric/01"), pause_s=1)
    with blank_page(playwright, wav, ignore_https_errors=True) as first:
        browser = first.context.browser
        pages = [first, *(browser.new_page(ignore_https_errors=True) for _ in range(visitors - 1))]
        faults = [watch(page, shared) for page in pages]
        for page in pages:
            page.set_default_timeout(PATIENCE_MS)
            sign_in(page, shared.url, PASSWORD)
            choose(page, "Upload")
        for number in range(1, takes + 1):
            give_takes(shared, pages, number)

        sockets = []
        first.on("websocket", lambda opened: sockets.append(opened.url))
        choose(first, "Hands-free")
        first.get_by_role("switch", name="Microphone").click()
        expect(first.locator(".vp-past")).to_have_count(takes + 1)
        assert sockets[0].startswith("wss:")
        settle(first)

        for page, own_word in zip(pages, OWN_WORDS, strict=False):
            rows = [row.lower() for row in page.locator(".vp-past").all_text_contents()]
            said = [[word for word in OWN_WORDS if word in row] for row in rows]
            assert said == [[own_word]] * (takes + (page is first))
            assert page.get_by_test_id("stException").count() == 0
            check_recordings_are_private(shared, page, pages)
    assert faults == [[]] * visitors
    assert shared.contacts() == ""


def check_recordings_are_private(app, owner, pages):
    original, noisy = recordings(owner)
    for page in None, *pages:
        expected = 200 if page is owner else 404 if page else 401
        with client_of(app, page) as client:
            for address in original, noisy:
                reply = client.get(address)
                assert (reply.status_code, b"RIFF" in reply.content) == (expected, page is owner)


@pytest.mark.acceptance
def test_a_visitor_runs_a_benchmark_and_takes_its_files_away(playwright, shared):
    """Streamlit makes these files at the click, in a thread that is no tab's."""
    with blank_page(playwright, ignore_https_errors=True) as page:
        sign_in(page, f"{shared.url}/benchmark", PASSWORD)
        page.get_by_placeholder("All samples").fill("2")
        page.keyboard.press("Enter")
        press(page, "Start: 2 samples")
        press(page, "Export")
        for button in "Report", "Results as CSV":
            with page.expect_download() as saved:
                page.get_by_role("button", name=button).click()
            text = saved.value.path().read_text()
            assert "instant" in text and str(shared.log.parent) not in text
            with client_of(shared) as other:
                other.post("/sign-in", data={"password": PASSWORD})
                assert other.get(saved.value.url).status_code == 404


@pytest.fixture
def two_visitors(shared):
    with client_of(shared) as ann, client_of(shared) as bob:
        for client in ann, bob:
            client.post("/sign-in", data={"password": PASSWORD})
            client.get("/_stcore/health")
            client.headers["x-xsrftoken"] = client.cookies["_streamlit_xsrf"]
        yield ann, bob


def test_without_the_password_there_is_only_the_form(shared, two_visitors):
    with client_of(shared) as stranger:
        for path in "/", "/tools", "/favicon.png", "/_stcore/health", "/_stcore/host-config":
            assert two_visitors[0].get(path).status_code == 200
            reply = stranger.get(path, headers={"accept": "text/html"})
            assert (reply.status_code, "Sign in" in reply.text) == (401, True)
        with pytest.raises(InvalidStatus), open_socket(shared, stranger, "/_stcore/stream", "a"):
            pass
    assert PASSWORD not in shared.log.read_text()


def test_a_session_and_its_uploads_are_its_visitors_alone(shared, two_visitors):
    ann, bob = two_visitors
    with open_socket(shared, ann, "/_stcore/stream", "streamlit") as line:
        session = session_given(line)
        upload = f"/_stcore/upload_file/{session}/file"
        for client, status in (bob, 404), (ann, 204):
            assert client.put(upload, files={"file": b"sound"}).status_code == status
            assert client.delete(upload).status_code == status
    for client in bob, ann:
        with open_socket(shared, client, "/_stcore/stream", "streamlit", "-", session) as line:
            assert (session_given(line) == session) == (client is ann)
    for listing in "/media/", "/_stcore/metrics":
        assert ann.get(listing).status_code == 404


@pytest.mark.acceptance
@pytest.mark.parametrize("options", [[], SHARE], ids=["plain", "shared"])
def test_no_page_contacts_anything(playwright, tmp_path, options):
    with (
        watched_app(tmp_path, options) as app,
        blank_page(playwright, ignore_https_errors=True) as page,
    ):
        faults = watch(page, app)
        page.add_init_script(NOTE_ICONS)
        sign_in(page, app.url, PASSWORD) if options else page.goto(app.url)
        press(page, "Try a sample")
        expect(page.locator(".vp-word")).to_have_text("Correct")
        links = page.get_by_test_id("stTopNavLink")
        assert links.count() >= 9
        for number in range(links.count()):
            links.nth(number).click()
            settle(page)
            assert page.get_by_test_id("stException").count() == 0
        icons = page.evaluate("icons")
        assert icons
        assert [icon for icon in icons if not icon.startswith(("data:", f"{app.url}/"))] == []
        if not options:
            # What makes Streamlit ask the internet for the machine's address.
            address = app.url.replace("http", "ws") + "/_stcore/stream"
            with pytest.raises(InvalidStatus), connect(address, origin="http://a.test", proxy=None):
                pass
        # The host's own app looks for an Ollama, and for nothing else.
        host, port = os.environ["OLLAMA_HOST"].split(":")
        ollama = {f"socket.getaddrinfo {host}", f"socket.connect {(host, int(port))}"}
        assert (faults, set(app.contacts().splitlines())) == ([], set() if options else ollama)


def test_the_watcher_notes_and_stops_a_contact(tmp_path):
    watch = watched.watcher(tmp_path / "log")
    watch("socket.connect", (None, ("127.0.0.1", 80)))
    with pytest.raises(PermissionError):
        watch("socket.getaddrinfo", ("a.test", 443))
    assert len((tmp_path / "log").read_text().splitlines()) == 2


def test_telemetry_is_off_before_the_libraries_that_send_it_load(tmp_path):
    """ONNX Runtime sends from native code, unseen by the watcher, but first stores a device id."""
    env = {name: value for name, value in os.environ.items() if "TELEMETRY" not in name}
    code = """
import os, voiceprobe.probes, huggingface_hub.constants as hub
assert hub.HF_HUB_DISABLE_TELEMETRY and os.environ["ORT_DISABLE_TELEMETRY"] == "1"
import onnxruntime
"""
    home = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(tmp_path))
    subprocess.run([sys.executable, "-c", code], env=env | home, check=True)
    assert list(tmp_path.iterdir()) == []
