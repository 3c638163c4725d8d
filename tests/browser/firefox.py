"""A real Firefox, over WebDriver BiDi. Playwright drives only a build of its own."""

import base64
import json
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.browser.driver import PATIENCE_MS
from tests.support import require

KEYS = {"ArrowRight": "\ue014"}
_PREFERENCES = {
    "media.navigator.permission.disabled": True,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


class Firefox:
    def __init__(self, socket):
        self._socket, self._numbers = socket, count(1)
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": 1440, "height": 900}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="interactive")

    def evaluate(self, script):
        target = {"context": self._tab}
        answer = self._ask("script.evaluate", expression=script, target=target, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"].get("value")

    def wait_for(self, selector, text=""):
        """Gives the middle of the first such element, once it is visible and the page rests."""
        script = f"""(() => {{
          if (!document.querySelector('[data-test-script-state="notRunning"]')) return "";
          const box = [...document.querySelectorAll({json.dumps(selector)})]
            .find((each) => each.textContent.includes({json.dumps(text)})
              && each.checkVisibility({{ visibilityProperty: true }}))?.getBoundingClientRect();
          return box ? JSON.stringify([box.x + box.width / 2, box.y + box.height / 2]) : "";
        }})()"""
        deadline_s = time.monotonic() + PATIENCE_MS / 1000
        while not (found := self.evaluate(script)):
            assert time.monotonic() < deadline_s, (
                selector,
                self.evaluate("document.body.innerText"),
            )
            time.sleep(0.1)
        return json.loads(found)

    def click(self, selector, text=""):
        x, y = map(round, self.wait_for(selector, text))
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": x, "y": y}, *presses])

    def press(self, key):
        value = KEYS.get(key, key)
        self._act("key", [{"type": kind, "value": value} for kind in ("keyDown", "keyUp")])

    def screenshot(self, path):
        picture = self._ask("browsingContext.captureScreenshot", context=self._tab)["data"]
        path.write_bytes(base64.b64decode(picture))

    def _act(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._ask("input.performActions", context=self._tab, actions=[source])

    def _ask(self, method, **params):
        self._socket.send(
            json.dumps({"id": next(self._numbers), "method": method, "params": params})
        )
        answer = json.loads(self._socket.recv(PATIENCE_MS / 1000))
        assert answer["type"] == "success", answer
        return answer["result"]


@contextmanager
def firefox(folder, env):
    """`env` decides which microphone it finds."""
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    require(program, "Firefox is not installed")
    (profile := folder / "firefox").mkdir()
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("\n".join(lines))
    command = [program, "--headless", "--no-remote", "--remote-debugging-port=0"]
    with (log := folder / "firefox.log").open("w") as output:
        env = env | {"HOME": str(folder)}
        browser = subprocess.Popen(
            [*command, "--profile", profile], env=env, stdout=output, stderr=output
        )
    try:
        deadline_s = time.monotonic() + PATIENCE_MS / 1000
        while not (address := re.search(r"BiDi listening on (ws://\S+)\n", log.read_text())):
            assert browser.poll() is None and time.monotonic() < deadline_s, log.read_text()
            time.sleep(0.1)
        with connect(f"{address[1]}/session", proxy=None, max_size=None) as socket:
            yield Firefox(socket)
    finally:
        browser.kill()
        browser.wait()
